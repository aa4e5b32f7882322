//! Makes the organisation's data map of its parts.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use rayon::prelude::*;

use super::overlays::{self, fold};
use super::places::{Located, Source};
use super::recipients::{self, Shares};
use super::{Assessor, Part, gather, overview, rows};
use crate::assess::drafts::{self, data, people, priorities, transfers};
use crate::assess::{check, sorted};
use crate::evidence::SystemEvidence;
use crate::model::{
    ActivityView, Answer, Concern, Coverage, DataMap, Drafts, FORMAT_VERSION, Findings, Name, Organisation, Overlays,
    REGISTER, Recipient, Regime, Relation, System, SystemView, WORKBOOK,
};
use crate::review::decisions::Decisions;

/// A scan that is older than this when the record is made is stale.
const STALE_AFTER_DAYS: i64 = 90;

impl<'a> Assessor<'a> {
    /// Enough of the joined map to read the reviewer's tables against: its rows and recipients.
    pub fn outline(&self, shared: &Decisions, parts: &[Part<'a>]) -> DataMap {
        let outline = |part: &Part<'a>| {
            let DataMap { findings, drafts, .. } = &part.map;
            let mut map = DataMap::default();
            let without_evidence = |it: &Recipient| Recipient { evidence: Vec::new(), sends: Vec::new(), ..it.clone() };
            map.findings.services = findings.services.iter().map(without_evidence).collect();
            (map.findings.activities, map.drafts.recipients) = (findings.activities.clone(), drafts.recipients.clone());
            (part.system, map)
        };
        let mut maps = self.located(shared, parts.par_iter().map(outline).collect());
        let mut joined = DataMap::default();
        joined.findings.services = recipients::services(take(&mut maps, |map| &mut map.findings.services));
        joined.findings.activities = concatenate(&mut maps, |map| &mut map.findings.activities);
        joined.drafts.recipients = recipients::views(take(&mut maps, |map| &mut map.drafts.recipients));
        joined
    }

    /// The register is left to be worded.
    pub fn join(&self, shared: &Decisions, mut parts: Vec<Part>) -> DataMap {
        let unmatched = parts.last().map(|rest| rest.unmatched.clone()).unwrap_or_default();
        parts.retain(|part| {
            part.system.is_some() || !part.map.drafts.activities.is_empty() || !part.map.drafts.recipients.is_empty()
        });
        let organisation = self.organisation_of(shared, &parts);
        let mut findings =
            Findings { format_version: FORMAT_VERSION, scan: self.organisation.scan.clone(), ..Findings::default() };
        let shared_files = self.shared_files(shared);
        let mut views = Vec::new();
        for part in &mut parts {
            let Some(system) = part.system else { continue };
            part.flows.locate(Source { system, shared_files: &shared_files });
            findings.internal_flows.append(&mut part.flows);
            findings.disagreements.append(&mut part.disagreements);
            views.push(self.view(system, &part.map));
            rows::keep_own_answers(&mut part.map, &organisation);
        }
        findings.systems = views.iter().map(|view| view.system.clone()).collect();
        let mut maps = self.located(shared, parts.into_iter().map(|part| (part.system, part.map)).collect());
        for (view, (_, map)) in views.iter_mut().zip(&maps) {
            view.unread_database = map.drafts.unread_database;
        }

        let facts;
        (findings.requirements, facts) = overlays::requirements(&maps);
        let overlays = Overlays { requirement_facts: facts, ..overlays::join(&mut maps) };
        self.join_findings(&mut findings, &mut maps);
        let recipients = recipients::views(take(&mut maps, |map| &mut map.drafts.recipients));
        let positions = BTreeMap::from_iter(views.iter().map(|view| view.system.name).zip(0..));
        for (index, recipient) in recipients.iter().enumerate() {
            recipient.uses.iter().for_each(|it| views[positions[&it.system]].recipients.push((index, it.clone())));
        }
        let regime = if !organisation.eu {
            Regime::Uk
        } else if organisation.uk {
            Regime::Both
        } else {
            Regime::Eu
        };
        let processed = maps.iter_mut().filter_map(|(_, map)| map.drafts.processor_record.take());
        let processor_record = processed.reduce(|all, more| all.into_iter().chain(more).collect());
        let dismissals = gather(concatenate(&mut maps, |map| &mut map.drafts.dismissals), |it| it.id.clone());
        let guesses = gather(concatenate(&mut maps, |map| &mut map.drafts.guessed_domains), |it| it.domain.clone());
        let downloads = gather(concatenate(&mut maps, |map| &mut map.drafts.downloads), |(name, _)| name.clone());
        let mut downloads = fold(downloads, |_, _| {});
        downloads.retain(|(name, _)| recipients.iter().all(|recipient| recipient.name != *name));
        let activities = concatenate(&mut maps, |map| &mut map.drafts.activities);
        let (together, briefs) = overview::activities(&activities, &recipients, views.len());
        briefs.into_iter().for_each(|(system, row)| views[positions[&system]].activities.push(row));
        let common = Drafts {
            destinations: transfers::destinations(recipients.iter().filter(|it| it.relation == Relation::Used), regime),
            people: people::kinds(&findings.stores),
            dismissals: fold(dismissals, |all, other| all.removed = all.removed.or(other.removed)),
            guessed_domains: fold(guesses, |all, mut other| all.places.append(&mut other.places)),
            unread_database: views.iter().find_map(|view| view.unread_database),
            systems: views,
            organisation,
            recipients,
            downloads,
            unmatched,
            ..Drafts::default()
        };
        let with = |activities: Vec<ActivityView>, common: Drafts| Drafts {
            categories: data::categories(&findings.fields, &activities, &common.recipients),
            priorities: priorities::rank(
                &findings.check,
                &overlays,
                &common.recipients,
                priorities::of_decisions(&common.organisation, &activities),
            ),
            activities,
            ..common
        };
        let overview = with(together, common.clone());
        let drafts = Drafts { processor_record, overview: Some(Box::new(overview)), ..with(activities, common) };
        DataMap { findings, overlays, drafts }
    }

    fn join_findings(&self, findings: &mut Findings, maps: &mut Shares<DataMap>) {
        findings.services = recipients::services(take(maps, |map| &mut map.findings.services));
        findings.unresolved_destinations = concatenate(maps, |map| &mut map.findings.unresolved_destinations);
        findings.fields = concatenate(maps, |map| &mut map.findings.fields);
        findings.stores = concatenate(maps, |map| &mut map.findings.stores);
        findings.device_storage = concatenate(maps, |map| &mut map.findings.device_storage);
        findings.flags = concatenate(maps, |map| &mut map.findings.flags);
        findings.activities = concatenate(maps, |map| &mut map.findings.activities);
        macro_rules! signals {
            ($($key:ident),+) => { $(findings.signals.$key = concatenate(maps, |map| &mut map.findings.signals.$key);)+ };
        }
        signals!(erasure, export, rectification, consent_management, age_gate, retention_logic, special_category);
        findings.coverage.no_code_read = true;
        let mut checks = Vec::new();
        for (system, map) in maps.iter_mut().filter_map(|(system, map)| Some(((*system)?, map))) {
            add_coverage(&mut findings.coverage, std::mem::take(&mut map.findings.coverage));
            checks.push((system, std::mem::take(&mut map.findings.check)));
        }
        findings.check = check::join(checks, &self.organisation.inventories, self.catalogue, findings);
        findings.scan.banner = drafts::banner(findings);
    }

    fn shared_files(&self, shared: &Decisions) -> BTreeSet<Name> {
        let answers = Vec::from_iter(shared.clone().places_mut().flatten().map(|place| place.file));
        let inventories = self.organisation.inventories.iter().map(|document| document.file);
        inventories.chain(answers).chain([WORKBOOK, REGISTER].map(Name::from)).collect()
    }

    fn located(&self, shared: &Decisions, maps: Vec<(Option<&SystemEvidence>, DataMap)>) -> Shares<DataMap> {
        let shared_files = &self.shared_files(shared);
        let locate = |(system, mut map): (Option<&SystemEvidence>, DataMap)| {
            system.into_iter().for_each(|system| map.locate(Source { system, shared_files }));
            (system.map(|system| system.name), map)
        };
        maps.into_par_iter().map(locate).collect()
    }

    /// A detail that the organisation has not given is its systems', if those that give one agree.
    fn organisation_of(&self, shared: &Decisions, parts: &[Part]) -> Organisation {
        let each = || parts.iter().map(|part| &part.map.drafts.organisation);
        let mut joined = drafts::organisation(shared, &self.organisation.scan.date);
        macro_rules! agreed {
            ($($key:ident),+) => {$(
                if let (None, [only]) = (&joined.$key, &sorted(each().filter_map(|it| it.$key.clone()))[..]) {
                    joined.$key = Some(only.clone());
                }
            )+};
        }
        agreed!(name, contact, representative, dpo);
        // One system that children use is enough to need a notice for them.
        let answers = sorted(each().map(|it| it.children_likely));
        joined.children_likely = match answers[..] {
            [Answer::Yes, ..] | [_] => answers[0],
            _ => Answer::Unknown,
        };
        if let (Answer::Unknown, [only]) = (joined.public_authority, &sorted(each().map(|it| it.public_authority))[..])
        {
            joined.public_authority = *only;
        }
        (joined.uk, joined.eu) = (each().any(|it| it.uk), each().any(|it| it.eu));
        joined.is_processor = each().any(|it| it.is_processor);
        joined
    }

    fn view(&self, system: &SystemEvidence, DataMap { findings, overlays, drafts }: &DataMap) -> SystemView {
        let scan = &system.evidence.scan;
        let dates = scan.date.parse::<NaiveDate>().ok().zip(self.organisation.scan.date.parse::<NaiveDate>().ok());
        let concerns = overlays.decisions.iter();
        SystemView {
            system: System {
                name: system.name,
                commit: scan.commit.clone(),
                date: scan.date.clone(),
                is_stale: dates.is_some_and(|(scanned, today)| (today - scanned).num_days() > STALE_AFTER_DAYS),
                scope: scan.scope.clone(),
                tool_version: scan.tool_version.clone(),
            },
            activities: Vec::new(),
            recipients: Vec::new(),
            stores: findings.stores.len(),
            categories: drafts.categories.iter().map(|category| category.group.clone()).collect(),
            has_sensitive_data: drafts.categories.iter().any(|category| category.article.is_some()),
            lacks_host: !findings.stores.is_empty() && drafts.recipients.iter().all(|it| it.holds.is_empty()),
            unread_database: None,
            verdict: findings.check.verdict,
            reason: findings.check.reason.clone(),
            flags: findings.flags.len(),
            concerns: concerns
                .map(|it| Concern { title: it.title.clone(), severity: it.severity, detail: it.detail.clone() })
                .collect(),
        }
    }
}

fn take<T>(maps: &mut Shares<DataMap>, list: fn(&mut DataMap) -> &mut Vec<T>) -> Shares<T> {
    let own = |(system, map): &mut (Option<Name>, DataMap)| std::iter::repeat(*system).zip(std::mem::take(list(map)));
    maps.iter_mut().flat_map(own).collect()
}

fn concatenate<T>(maps: &mut Shares<DataMap>, list: fn(&mut DataMap) -> &mut Vec<T>) -> Vec<T> {
    maps.iter_mut().flat_map(|(_, map)| std::mem::take(list(map))).collect()
}

fn add_coverage(all: &mut Coverage, mut own: Coverage) {
    for (language, count) in own.languages {
        let total = all.languages.entry(language).or_default();
        (total.files, total.lines) = (total.files + count.files, total.lines + count.lines);
    }
    for (language, paths) in own.not_analysed_paths {
        paths.into_iter().for_each(|path| all.pass_over(&language, path));
    }
    for (reason, paths) in own.left_out_paths {
        paths.into_iter().for_each(|path| all.leave_out(&reason, path));
    }
    all.not_fully_read.append(&mut own.not_fully_read);
    all.not_fully_traced.append(&mut own.not_fully_traced);
    all.no_code_read &= own.no_code_read;
}
