//! The record of several systems. Each is assessed alone, exactly as a single checkout is, so that one's consent tool,
//! region or table never answers for another's. Their data maps are then joined.

mod flows;
mod former;
mod join;
mod overlays;
mod overview;
mod places;
mod recipients;
mod rows;

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use self::flows::Addresses;
use super::recipients::ServiceAnswers;
use super::{Inputs, data_map};
use crate::catalogue::Catalogue;
use crate::evidence::{EntityNames, Evidence, Organisation, SystemEvidence};
use crate::model::{DataMap, Disagreement, InternalFlow, Name, Place, SYSTEM_SEPARATOR, Unmatched};
use crate::prose;
use crate::review::decisions::Decisions;
use crate::review::decisions::layers::{self, Difference, Shared, SystemNames};
use crate::words::same_name;

const SYSTEMS_NAMED: usize = 4;

pub struct Assessor<'a> {
    organisation: &'a Organisation,
    catalogue: &'a Catalogue,
    deep: bool,
    names: SystemNames,
    no_code: Evidence,
}

/// One system's share of the record, or else that of whatever the organisation does in none of them.
pub struct Part<'a> {
    pub system: Option<&'a SystemEvidence>,
    /// Its own answers, and the organisation's beneath them.
    pub decisions: Decisions,
    /// As if it were the only checkout.
    pub map: DataMap,
    flows: Vec<InternalFlow>,
    disagreements: Vec<Disagreement>,
    /// The keys under `services` that bear on one of its recipients.
    answered: BTreeSet<String>,
    unmatched: Vec<Unmatched>,
}

impl Part<'_> {
    pub fn name(&self) -> Option<Name> {
        self.system.map(|system| system.name)
    }
}

impl<'a> Assessor<'a> {
    pub fn new(organisation: &'a Organisation, catalogue: &'a Catalogue, deep: bool) -> Assessor<'a> {
        let names = SystemNames::new(organisation.systems.iter().map(|system| system.name.as_str()));
        Assessor { organisation, catalogue, deep, names, no_code: Evidence::none(organisation.scan.clone()) }
    }

    /// A part for each system, then one for the rest. `shared` are the organisation's answers.
    pub fn parts(&self, shared: &Decisions) -> Vec<Part<'a>> {
        let (addresses, (sorted, placed)) = (Addresses::new(&self.organisation.systems, shared), self.sorted(shared));
        let part = |system| self.of_system(system, shared, &sorted, &addresses);
        let mut parts: Vec<Part> = self.organisation.systems.par_iter().map(part).collect();
        let mut unplaced = shared.clone();
        unplaced.activities.retain(|key, _| !placed.contains(key));
        parts.push(self.of_the_rest(&unplaced, &parts));
        parts
    }

    /// Each system's own answers, and the organisation's beneath them.
    pub fn decisions(&self, shared: &Decisions) -> BTreeMap<Name, Decisions> {
        let (sorted, _) = self.sorted(shared);
        let layered = |it: &SystemEvidence| (it.name, it.decisions.clone().over(&wider(it, &sorted)).0);
        self.organisation.systems.iter().map(layered).collect()
    }

    /// Also gives the keys under `activities` that were found to be about particular systems.
    fn sorted(&self, shared: &Decisions) -> (Shared<'_>, BTreeSet<String>) {
        let mut sorted = Shared::new(shared, &self.names);
        let placed = self.place_former_keys(shared, &mut sorted);
        (sorted, placed)
    }

    pub fn assess(&self, system: Option<&SystemEvidence>, decisions: &Decisions) -> DataMap {
        let evidence = system.map_or(&self.no_code, |system| &system.evidence);
        let mut inputs = Inputs::new(evidence, decisions, self.catalogue, self.deep);
        inputs.today = &self.organisation.scan.date;
        inputs.folder = system.map_or("", |system| &system.folder);
        let shared = &self.organisation.inventories;
        if shared.iter().any(|document| document.is_named) {
            inputs.inventories.clear();
        }
        inputs.inventories.extend(shared);
        data_map(&inputs)
    }

    fn of_system(
        &self,
        system: &'a SystemEvidence,
        shared: &Decisions,
        sorted: &Shared,
        addresses: &Addresses,
    ) -> Part<'a> {
        let wider = wider(system, sorted);
        let mut own = system.decisions.clone();
        own.places_mut().flatten().for_each(|place| *place = system.place(*place));
        let (mut decisions, mut differences) = own.clone().over(&wider);
        let flows = addresses.flows_from(system, self.catalogue, &mut decisions);
        let mut map = self.assess(Some(system), &decisions);
        let unmatched = std::mem::take(&mut map.drafts.unmatched);

        // A row that the organisation makes of certain stores and services belongs only to the systems that have some.
        let hollow = map.drafts.activities.iter().filter(|it| it.stores.is_empty() && it.recipients.is_empty());
        let hollow = Vec::from_iter(hollow.filter(|row| own.activity(&row.id).is_none()).map(|row| row.id.clone()));
        let is_particular = |id: &str| shared.activities.contains_key(&crate::model::qualified(Some(system.name), id));
        let mut is_changed = false;
        for (id, answer) in &mut decisions.activities {
            if answer.stands_alone && hollow.iter().any(|row| same_name(row, id)) && !is_particular(id) {
                (answer.stands_alone, is_changed) = (false, true);
            }
        }
        if is_changed {
            map = self.assess(Some(system), &decisions);
        }

        let [own, wider] = [&own, &wider].map(|it| ServiceAnswers::new(it, &self.catalogue.services));
        let services = map.findings.services.iter().map(|service| (service.id.as_str(), &service.hosts[..]));
        let settings = map.findings.unresolved_destinations.iter().map(|it| (it.setting.as_str(), &[][..]));
        let mut answered = BTreeSet::new();
        for (id, hosts) in services.chain(settings) {
            answered.extend(wider.keys(id, hosts).into_iter().map(str::to_owned));
            let both = own.of(id, hosts).and_then(|own| Some((own, wider.of(id, hosts)?)));
            differences.extend(both.into_iter().flat_map(|(own, wider)| layers::differences(id, own, &wider)));
        }
        let disagreement =
            |Difference { key, own, wider }| Disagreement { system: system.name, key, own, organisation: wider };
        let disagreements = differences.into_iter().map(disagreement).collect();
        Part { system: Some(system), decisions, map, flows, disagreements, answered, unmatched }
    }

    /// The activities and services that the organisation tells of, and that no system has.
    fn of_the_rest(&self, shared: &Decisions, systems: &[Part]) -> Part<'a> {
        let mut decisions = shared.clone();
        let rows = BTreeSet::from_iter(systems.iter().flat_map(|part| &part.map.drafts.activities).map(|it| &it.id));
        let is_general = |key: &str| self.names.split(key).0.is_none();
        decisions.activities.retain(|key, _| is_general(key) && !rows.iter().any(|id| same_name(id, key)));
        // Such a key is about a system that is not among these.
        for (_, answer) in decisions.activities.iter_mut().filter(|(key, _)| key.contains(SYSTEM_SEPARATOR)) {
            answer.stands_alone = false;
        }
        decisions.services.retain(|key, _| is_general(key));
        for (key, answer) in &mut decisions.services {
            let mut listed = decisions.activities.values().flat_map(|activity| &activity.services);
            answer.only_if_seen =
                systems.iter().any(|part| part.answered.contains(key)) && !listed.any(|name| same_name(name, key));
        }
        decisions.stores.retain(|key, _| is_general(key));
        decisions.cookies.clear();
        let mut map = self.assess(None, &decisions);
        let unmatched = self.unmatched(shared, std::mem::take(&mut map.drafts.unmatched), systems);
        let (flows, disagreements, answered) = Default::default();
        Part { system: None, decisions, map, flows, disagreements, answered, unmatched }
    }

    /// An answer for all systems is about nothing only if it is so in each of them.
    fn unmatched(&self, shared: &Decisions, mut general: Vec<Unmatched>, systems: &[Part]) -> Vec<Unmatched> {
        general.retain_mut(|answer| {
            if answer.name.contains(SYSTEM_SEPARATOR) || self.names.has(&answer.name) {
                return self.names.split(&answer.name).0.is_none() && !self.names.has(&answer.name);
            }
            let is_same = |it: &&Unmatched| (it.kind, &it.name) == (answer.kind, &answer.name);
            let in_each: Option<Vec<_>> = systems.iter().map(|part| part.unmatched.iter().find(is_same)).collect();
            let near = in_each.iter().flatten().flat_map(|it| it.near.iter().cloned());
            answer.near = crate::review::lookup::nearest(&answer.name, near);
            in_each.is_some()
        });
        let is_particular = |key: &&String| self.names.split(key).0.is_some();
        let keys = (shared.activities.iter().map(|(key, answer)| (key, answer.given_at)))
            .chain(shared.services.iter().map(|(key, answer)| (key, answer.given_at)))
            .chain(shared.stores.iter().map(|(key, answer)| (key, answer.given_at)));
        let particular = BTreeSet::<Option<Place>>::from_iter(keys.filter(|it| is_particular(&it.0)).map(|it| it.1));
        let in_systems = systems.iter().flat_map(|part| &part.unmatched);
        general.extend(in_systems.filter(|it| particular.contains(&it.place)).cloned());
        let known = || self.organisation.systems.iter().map(|system| system.name.to_string());
        general.extend(shared.systems.keys().filter(|name| !self.names.has(name)).map(|name| Unmatched {
            kind: "system",
            name: name.clone(),
            place: None,
            near: crate::review::lookup::nearest(name, known()),
        }));
        general.sort_by_key(|answer| answer.place);
        general
    }
}

/// What the organisation's answers say of it.
fn wider(system: &SystemEvidence, shared: &Shared) -> Decisions {
    let entities = &system.evidence.schemas.entities;
    shared.for_system(&system.name, |name| {
        name.map_or(!entities.is_empty(), |it| EntityNames::new(entities).find(it).is_some())
    })
}

/// Those that share a key, in the order of the first of each.
pub(super) fn gather<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let (mut positions, mut groups) = (BTreeMap::new(), Vec::<Vec<T>>::new());
    for item in items {
        let position = *positions.entry(key(&item)).or_insert(groups.len());
        if position == groups.len() {
            groups.push(Vec::new());
        }
        groups[position].push(item);
    }
    groups
}

/// "In app and shop: …".
pub(super) fn in_systems(systems: impl IntoIterator<Item = Name>, text: &str) -> String {
    let names = prose::few(super::sorted(systems), SYSTEMS_NAMED);
    if names.is_empty() { text.to_owned() } else { format!("In {names}: {text}") }
}
