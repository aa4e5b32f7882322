//! Turns evidence into the data map: recipients, stores, the check's verdict, flags and the drafts' rows.
//! Sees no file and no code.

pub mod check;
pub mod drafts;
pub mod flags;
pub mod recipients;
pub mod requirements;
mod stores;
pub mod systems;
mod unmatched;
mod withhold;

use crate::catalogue::Catalogue;
use crate::contain::Bug;
use crate::evidence::Evidence;
use crate::evidence::inventory::Document;
use crate::model::{Coverage, DataMap, FORMAT_VERSION, Findings, Scan};
use crate::review::decisions::Decisions;

pub struct Inputs<'a> {
    pub evidence: &'a Evidence,
    pub decisions: &'a Decisions,
    pub catalogue: &'a Catalogue,
    /// The check also judges traced sends.
    pub deep: bool,
    /// The date of the drafts, by which an answer is stale or not.
    pub today: &'a str,
    /// Where the system lies in a folder that was scanned whole: empty, or ending in `/`.
    folder: &'a str,
    inventories: Vec<&'a Document>,
    answers: recipients::ServiceAnswers<'a>,
}

impl<'a> Inputs<'a> {
    pub fn new(evidence: &'a Evidence, decisions: &'a Decisions, catalogue: &'a Catalogue, deep: bool) -> Inputs<'a> {
        let answers = recipients::ServiceAnswers::new(decisions, &catalogue.services);
        let (today, inventories) = (&evidence.scan.date, evidence.inventories.iter().collect());
        Inputs { evidence, decisions, catalogue, deep, today, folder: "", inventories, answers }
    }
}

pub fn data_map(inputs: &Inputs) -> DataMap {
    let covered = |file: &str| inputs.evidence.covers(file);
    let (services, unresolved_destinations) = recipients::assess(inputs);
    let mut findings = Findings {
        format_version: FORMAT_VERSION,
        scan: Scan { date: inputs.today.into(), ..inputs.evidence.scan.clone() },
        services,
        unresolved_destinations,
        fields: inputs
            .evidence
            .schemas
            .fields
            .iter()
            .filter(|field| covered(&field.place.file) && !drafts::dismissals::cover(inputs.decisions, field))
            .cloned()
            .collect(),
        device_storage: inputs
            .evidence
            .flows
            .device_storage
            .iter()
            .filter(|item| covered(&item.place.file))
            .cloned()
            .collect(),
        coverage: coverage(inputs.evidence),
        ..Findings::default()
    };
    withhold::keys(&mut findings, &inputs.catalogue.services);
    let stores = stores::assess(inputs, &mut findings);
    findings.check = check::assess(inputs, &findings, &stores);
    let mut overlays = flags::assess(inputs, &mut findings, &stores);
    let mut drafts = drafts::assess(inputs, &mut findings, &overlays, &stores);
    requirements::assess(inputs, &mut findings, &mut overlays, &drafts);
    drafts.unmatched = unmatched::answers(inputs, &findings, &overlays, &drafts, &stores);
    DataMap { findings, overlays, drafts }
}

fn coverage(evidence: &Evidence) -> Coverage {
    // A bug may have lost every call in its file, which is as bad as not reading it.
    let limited = evidence.flows.gaps.iter().filter(|gap| !Bug::is_given_in(&gap.reason));
    Coverage { not_fully_traced: sorted(limited.cloned()), ..evidence.coverage.clone() }
}

/// In order, each once.
fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items.dedup();
    items
}
