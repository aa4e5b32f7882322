//! Which providers keep the database.

use super::{Record, Stores};
use crate::assess::{Inputs, sorted};
use crate::catalogue::stores::{Engine, STORES};
use crate::catalogue::vocabulary::describe;
use crate::model::{Citation, Confidence, EvidenceKind, Field, Hosting, Name, Reach, Recipient, Send, Status};
use crate::words::stems;

/// Fills `holds`. A provider holds only the tables of a repository that names it, and of an engine that it runs.
pub fn assign(inputs: &Inputs, stores: &Stores, services: &mut [Recipient]) {
    let (hosts, units) = (&STORES.hosts, &inputs.evidence.units);
    let ranks = Vec::from_iter(services.iter().map(|service| rank(inputs, stores, service)));
    let mut known = std::collections::BTreeMap::new();
    for store in &stores.records {
        let repository = units.repository_of(&store.place.file);
        let engine = stores.graph.tables[store.table].entity.and_then(|entity| entity.engine);
        let usual: &Vec<usize> = known.entry((repository, engine)).or_insert_with(|| {
            let suits = |index: &usize| {
                services[*index].evidence.iter().any(|it| units.repository_of(&it.place.file) == repository)
                    && engine.zip(engine_of(&services[*index])).is_none_or(|(wanted, own)| wanted == own)
            };
            let best = (0..services.len()).filter(suits).filter_map(|index| ranks[index]).max();
            (0..services.len()).filter(suits).filter(|index| best.is_some() && ranks[*index] == best).collect()
        });
        let holders = match hosts.files.iter().find(|(ending, _)| store.place.file.ends_with(ending.as_str())) {
            Some((_, id)) => Vec::from_iter(services.iter().position(|service| service.id == *id)),
            None => usual.clone(),
        };
        holders.into_iter().for_each(|index| services[index].holds.push(store.name));
    }
    for service in services.iter_mut().filter(|service| !service.holds.is_empty()) {
        service.holds = sorted(std::mem::take(&mut service.holds));
        // No code calls a database's host; the file that sets it up is the sign of its use.
        if service.evidence.iter().any(|it| it.kind == EvidenceKind::Infrastructure) {
            service.status = Status::Used;
        }
    }
}

/// How firmly the code shows that it keeps the application's tables, if it does at all.
fn rank(inputs: &Inputs, stores: &Stores, service: &Recipient) -> Option<(bool, Status)> {
    let hosts = &STORES.hosts;
    let kind = inputs.catalogue.services.by_id(&service.id)?.kind.as_str();
    let is_second_choice = hosts.second_choices.contains(&service.id);
    let is_database = kind == "database"
        && (!is_second_choice || service.status == Status::Used && !is_for_something_else(service, stores));
    let names_a_database = |it: &Citation| {
        matches!(it.kind, EvidenceKind::Infrastructure | EvidenceKind::Environment | EvidenceKind::Configuration)
            && hosts.words.occurs_in(&stems(&it.detail))
    };
    let is_named = matches!(kind, "database" | "hosting") && service.evidence.iter().any(names_a_database);
    let is_running =
        service.status > Status::Development && service.hosting != Hosting::SelfHosted && !service.download_only;
    ((is_database || is_named) && is_running && !hosts.not_for_tables.contains(&service.id))
        .then_some((is_named || !is_second_choice, service.status))
}

/// The one engine that it runs, if it is known to run no other.
fn engine_of(service: &Recipient) -> Option<Name> {
    let mut engines = STORES.engines.iter();
    let is_named = |engine: &&Engine| service.evidence.iter().any(|it| engine.words.occurs_in(&stems(&it.detail)));
    engines
        .clone()
        .find(|engine| engine.hosts.contains(&service.id))
        .or_else(|| engines.find(is_named))
        .map(|it| it.name)
}

/// A platform that is called for its files or its sign-in, and shows no sign of keeping tables.
fn is_for_something_else(service: &Recipient, stores: &Stores) -> bool {
    let hosts = &STORES.hosts;
    let said = |it: &Citation| stems(it.detail.rsplit('#').next().unwrap_or_default());
    let is_other = |it: &Citation| it.kind == EvidenceKind::Call && hosts.other_uses.occurs_in(&said(it));
    let shows_tables = |it: &Citation| match it.kind {
        EvidenceKind::Call => !is_other(it) && hosts.for_tables.occurs_in(&said(it)),
        _ => hosts.poolers.occurs_in(&said(it)),
    };
    let has_schema = stores.records.iter().any(|it| it.place.file.split('/').any(|folder| folder == service.id));
    service.evidence.iter().any(is_other) && !service.evidence.iter().any(shows_tables) && !has_schema
}

/// What a host is given by keeping the tables: each element once, at the first column that holds it.
pub fn held_as_sends(service: &Recipient, records: &[Record]) -> Vec<Send> {
    let held = records.iter().filter(|record| service.holds.binary_search(&record.name).is_ok());
    let mut fields =
        Vec::from_iter(held.flat_map(|record| &record.fields).filter(|it| it.confidence > Confidence::Low));
    fields.sort_by_key(|field| (field.element, std::cmp::Reverse(field.confidence)));
    fields.dedup_by_key(|field| field.element);
    let send = |field: &Field| Send {
        element: field.element,
        reach: Reach::Traced,
        place: field.place,
        field: field.name,
        matched: field.name,
        strength: describe(field.element).strength,
        confidence: field.confidence,
        in_page: false,
        path: Vec::new(),
    };
    fields.into_iter().map(send).collect()
}
