//! What the drafts say: activities, lawful bases, transfers and what to decide first.

mod activities;
mod clues;
pub(super) mod data;
mod decided;
pub mod dismissals;
mod groups;
pub(super) mod people;
mod placement;
pub(super) mod priorities;
pub(super) mod recipients;
pub(super) mod transfers;

use std::collections::BTreeSet;

use super::Inputs;
use super::stores::Stores;
use crate::catalogue::answers;
use crate::catalogue::signs::Sign;
use crate::model::{
    Approval, BANNER_TITLE, Drafts, Findings, Organisation, Overlays, Place, Regime, Relation, Scan, Status, System,
};
use crate::prose;
use crate::review::decisions::{ActsAs, Approved, Controller, Decisions};

const BANNER_TEXT: &str = include_str!("../../../templates/drafts/banner.txt");
const SHORT_COMMIT: usize = 12;
const LANGUAGES_NAMED: usize = 3;
const SYSTEMS_NAMED: usize = 6;

/// Fills the banner, and arranges the findings as views. `render::documents` words the rows from those.
pub fn assess(inputs: &Inputs, findings: &mut Findings, overlays: &Overlays, stores: &Stores) -> Drafts {
    findings.scan.banner = banner(findings);
    let dismissals = dismissals::views(inputs, findings, overlays);
    // Logged fields have joined the others since those were sifted.
    findings.fields.retain(|field| !dismissals::cover(inputs.decisions, field));
    let outlets =
        recipients::outlets(inputs, (&findings.services, &findings.unresolved_destinations), &findings.check, stores);
    let clues = placement::clues(&outlets);
    let mut grouping = groups::Grouping::new(stores, &clues);
    for (store, (key, _)) in findings.stores.iter_mut().zip(&grouping.rows) {
        people::name(store, key.activity.kind(), inputs.decisions);
    }
    let recipients: Vec<_> = outlets.iter().map(|outlet| outlet.view.clone()).collect();
    let mut former = Vec::new();
    if inputs.decisions.activities.values().any(|answer| !answer.stores.is_empty() || !answer.services.is_empty()) {
        let placed = placement::place(&findings.fields, (stores, &grouping, &[]), &outlets, &clues, overlays);
        former.extend(placed.iter().map(|(key, row)| decided::FormerRow::new(grouping.id(*key), row)));
    }
    let decided = decided::regroup(&mut grouping, inputs, stores, &recipients);
    findings.stores.iter_mut().zip(&grouping.rows).for_each(|(store, (key, _))| store.activity = grouping.id(*key));
    let placed = placement::place(&findings.fields, (stores, &grouping, &decided), &outlets, &clues, overlays);
    let context =
        activities::Context { inputs, overlays, stores: &findings.stores, tables: stores, grouping: &grouping };
    let mut activities: Vec<_> = placed.iter().map(|(key, row)| activities::view(*key, row, &context)).collect();
    decided::trace_moves(former, &Vec::from_iter(placed.values()), &mut activities);
    let organisation = organisation(inputs.decisions, &findings.scan.date);
    let in_use = recipients.iter().filter(|recipient| recipient.relation == Relation::Used);
    let downloads = findings.services.iter().filter(|service| service.download_only && service.status == Status::Used);
    Drafts {
        destinations: transfers::destinations(in_use, inputs.decisions.regime()),
        priorities: priorities::rank(
            &findings.check,
            overlays,
            &recipients,
            priorities::of_decisions(&organisation, &activities),
        ),
        organisation,
        categories: data::categories(&findings.fields, &activities, &recipients),
        downloads: downloads.filter_map(|source| Some((source.name.clone(), source.evidence.first()?.place))).collect(),
        dismissals,
        people: people::kinds(&findings.stores),
        unread_database: unread_database(inputs),
        guessed_domains: super::recipients::guessed_own_domains(inputs),
        activities,
        recipients,
        ..Drafts::default()
    }
}

/// Where a repository uses a database, if none of its tables was understood.
fn unread_database(inputs: &Inputs) -> Option<Place> {
    let evidence = inputs.evidence;
    let repository = |place: Place| evidence.units.repository_of(&place.file);
    let understood = BTreeSet::from_iter(evidence.schemas.entities.iter().map(|entity| repository(entity.place)));
    let mut uses = evidence.signs.of(Sign::Database).iter().map(|mark| mark.place);
    uses.find(|place| evidence.covers(&place.file) && !understood.contains(&repository(*place)))
}

pub(super) fn banner(Findings { scan, systems, check, .. }: &Findings) -> String {
    let unread = &check.unread;
    let commit = scan.commit.as_deref().map(|commit| format!(" (commit {commit:.SHORT_COMMIT$})")).unwrap_or_default();
    let scope = if scan.scope.is_empty() { "whole repository".to_owned() } else { prose::list(&scan.scope) };
    let Scan { date, repository, .. } = scan;
    let text = BANNER_TEXT.trim_end();
    let languages = prose::few(unread.not_analysed.iter().map(|other| &other.language), LANGUAGES_NAMED);
    let unread = if languages.is_empty() { languages } else { format!("\nNot analysed: code in {languages}") };
    let scanned = if systems.is_empty() {
        format!("Repository scanned: {repository}{commit}\nScope: {scope}")
    } else {
        let names =
            |wanted: fn(&&System) -> bool| prose::few(systems.iter().filter(wanted).map(|it| it.name), SYSTEMS_NAMED);
        let lines = [
            ("Systems scanned", names(|_| true)),
            ("Scanned only in part", names(|system| !system.scope.is_empty())),
            ("Stale scans", names(|system| system.is_stale)),
        ];
        let lines =
            lines.iter().filter(|(_, names)| !names.is_empty()).map(|(label, names)| format!("{label}: {names}"));
        Vec::from_iter(lines).join("\n")
    };
    format!("{BANNER_TITLE}\n\n{text}\n\nGenerated: {date}\n{scanned}{unread}")
}

pub(super) fn organisation(decisions: &Decisions, today: &str) -> Organisation {
    let Controller { name, contact, representative, dpo, joint_controllers, privacy_notice } =
        decisions.controller.clone();
    let Approved { by, on, next_review } = decisions.approved.clone();
    let is_old = || on.as_ref().is_some_and(|date| answers::is_stale(date, today));
    let is_stale = next_review.as_ref().map_or_else(is_old, |due| due.as_str() < today);
    Organisation {
        name,
        contact,
        representative,
        dpo,
        joint_controllers,
        privacy_notice,
        uk: decisions.regime() != Regime::Eu,
        eu: decisions.regime() != Regime::Uk,
        is_processor: decisions.acts_as() != ActsAs::Controller,
        children_likely: decisions.answers.children_likely,
        public_authority: decisions.answers.public_authority,
        retention: decisions.defaults.retention.clone(),
        security: decisions.defaults.security.clone(),
        approval: Approval { by, on, next_review, is_stale },
    }
}
