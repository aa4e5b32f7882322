//! Finds whatever a name stands for in a scan's findings.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::model::{
    Column, Confidence, DeviceStorage, Element, Field, Findings, Flag, Name, Reach, Recipient, Send, Status, Store,
    TableRow, within_system,
};
use crate::words::stems;

const MOST_SUGGESTIONS: usize = 5;
const LEAST_SIMILARITY: f64 = 0.8;

/// Everything that goes by the name; one word can be both a field and an element.
#[derive(Serialize)]
pub struct Matches<'a> {
    pub services: Vec<Service<'a>>,
    pub stores: Vec<StoreMatch<'a>>,
    pub activities: Vec<Activity<'a>>,
    pub fields: Vec<&'a Field>,
    /// All the sends of a destination that was named; of any other, those of the data that was named.
    pub destinations: Vec<Sends<'a>>,
    /// `destinations` holds every send spelt like the field, as a send does not say which record it came from.
    by_spelling: bool,
    pub flags: Vec<&'a Flag>,
    pub device_storage: Vec<&'a DeviceStorage>,
}

#[derive(Serialize)]
pub struct Service<'a> {
    #[serde(flatten)]
    recipient: &'a Recipient,
    /// What it is sent or keeps, and what it only may be.
    data: BTreeSet<Element>,
    doubtful: BTreeSet<Element>,
    /// Those of the stores that it keeps.
    people: BTreeSet<&'a String>,
    /// The rows that name it.
    activities: Vec<&'a TableRow>,
}

#[derive(Serialize)]
pub struct StoreMatch<'a> {
    #[serde(flatten)]
    store: &'a Store,
    hosts: Vec<&'a str>,
}

#[derive(Serialize)]
pub struct Activity<'a> {
    #[serde(flatten)]
    row: &'a TableRow,
    stores: Vec<Name>,
}

impl<'a> Service<'a> {
    fn new(recipient: &'a Recipient, findings: &'a Findings) -> Service<'a> {
        let held = || findings.stores.iter().filter(|store| recipient.holds.contains(&store.key()));
        let sure = recipient.sends.iter().filter(|send| send.confidence > Confidence::Low).map(|send| send.element);
        let data = BTreeSet::from_iter(sure.chain(held().flat_map(|store| store.elements.iter().copied())));
        let names_it = |row: &&TableRow| {
            let cell = row.record.as_ref().unwrap_or(&row.cells).get(&Column::Recipients);
            cell.is_some_and(|text| text.contains(&recipient.name))
        };
        Service {
            doubtful: recipient.sends.iter().map(|send| send.element).filter(|it| !data.contains(it)).collect(),
            people: held().flat_map(|store| &store.people).collect(),
            activities: findings.activities.iter().filter(names_it).collect(),
            recipient,
            data,
        }
    }
}

#[derive(Serialize)]
pub struct Sends<'a> {
    name: &'a str,
    /// `name` is the setting that holds the address.
    unresolved: bool,
    /// Sends that take the same path are told together.
    paths: Vec<Vec<&'a Send>>,
    /// What it gets by its nature.
    inherent: BTreeSet<Element>,
}

impl<'a> Matches<'a> {
    pub fn find(findings: &'a Findings, name: &str) -> Option<Matches<'a>> {
        let wanted = name.to_lowercase();
        let is_named = |names: Vec<String>| names.iter().any(|name| name.to_lowercase() == wanted);
        let services = findings.services.iter().filter(|service| is_named(of_service(service)));
        let services = services.map(|service| Service::new(service, findings)).collect();
        let stores = Vec::from_iter(findings.stores.iter().filter(|store| is_named(of_store(store))).map(|store| {
            let hosts = findings.services.iter().filter(|service| service.holds.contains(&store.key()));
            StoreMatch { store, hosts: hosts.map(|host| host.name.as_str()).collect() }
        }));
        let activities = findings.activities.iter().filter(|row| is_named(of_activity(row))).map(|row| Activity {
            row,
            stores: findings.stores.iter().filter(|it| it.activity == row.id).map(|store| store.entity).collect(),
        });
        let mut fields: Vec<_> = findings.fields.iter().filter(|field| is_named(of_field(field))).collect();
        // A store's migrations repeat its columns, so each is told once, where the store itself is declared if it is there.
        if let Some(StoreMatch { store, .. }) = stores.first() {
            let mut seen = BTreeSet::new();
            fields.sort_by_key(|field| (field.origin, field.place.file != store.place.file));
            fields.retain(|field| seen.insert((field.origin, stems(&field.name))));
        }
        let spellings: BTreeSet<Name> = fields.iter().map(|field| field.name).filter(|_| name.contains('.')).collect();
        let sends = |name, unresolved, whole: bool, sends: &'a [Send]| {
            let chosen =
                sends.iter().filter(|send| whole || is_named(of_send(send)) || spellings.contains(&send.field));
            Sends::new(name, unresolved, chosen)
        };
        let to_services = findings.services.iter().filter_map(|service| {
            let whole = is_named(of_service(service));
            sends(&service.name, false, whole, &service.sends)
                .filter(|_| whole || service.status != Status::Development)
        });
        let to_settings = findings.unresolved_destinations.iter().filter_map(|destination| {
            sends(&destination.setting, true, is_named(vec![destination.setting.to_string()]), &destination.sends)
        });
        let matches = Matches {
            destinations: to_services.chain(to_settings).collect(),
            flags: findings.flags.iter().filter(|flag| is_named(of_flag(flag))).collect(),
            device_storage: findings
                .device_storage
                .iter()
                .filter(|item| is_named(vec![item.key.to_string()]))
                .collect(),
            by_spelling: !spellings.is_empty(),
            activities: activities.collect(),
            services,
            stores,
            fields,
        };
        let Matches { services, stores, activities, fields, destinations, flags, device_storage, .. } = &matches;
        let records = services.len() + stores.len() + activities.len();
        (records + fields.len() + destinations.len() + flags.len() + device_storage.len() > 0).then_some(matches)
    }
}

impl<'a> Sends<'a> {
    fn new(name: &'a str, unresolved: bool, sends: impl Iterator<Item = &'a Send>) -> Option<Sends<'a>> {
        let (mut paths, mut inherent) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        for send in sends {
            if send.reach == Reach::Inherent {
                inherent.insert(send.element);
            } else {
                paths.entry((send.place, &send.path)).or_default().push(send);
            }
        }
        let paths: Vec<_> = paths.into_values().collect();
        (paths.len() + inherent.len() > 0).then_some(Sends { name, unresolved, paths, inherent })
    }
}

pub fn near_names(findings: &Findings, name: &str) -> Vec<String> {
    let sends = findings.services.iter().flat_map(|service| &service.sends);
    let names = findings.services.iter().flat_map(of_service);
    let names = names.chain(findings.fields.iter().flat_map(of_field)).chain(sends.flat_map(of_send));
    let names =
        names.chain(findings.stores.iter().flat_map(of_store)).chain(findings.activities.iter().flat_map(of_activity));
    let names = names.chain(findings.flags.iter().flat_map(of_flag));
    let names = names.chain(findings.unresolved_destinations.iter().map(|destination| destination.setting.to_string()));
    let names = names.chain(findings.device_storage.iter().map(|item| item.key.to_string()));
    nearest(name, names)
}

/// Those that hold `name` or are spelt much like it, nearest first.
pub fn nearest(name: &str, names: impl Iterator<Item = String>) -> Vec<String> {
    let names: BTreeMap<String, String> = names.map(|name| (name.to_lowercase(), name)).collect();
    let wanted = name.to_lowercase();
    let mut near: Vec<_> = names
        .into_iter()
        .map(|(lower, name)| (strsim::jaro_winkler(&wanted, &lower), lower.contains(&wanted), name))
        .filter(|(similarity, holds_it, _)| *holds_it || *similarity >= LEAST_SIMILARITY)
        .collect();
    near.sort_by(|one, other| other.0.total_cmp(&one.0));
    near.into_iter().take(MOST_SUGGESTIONS).map(|(_, _, name)| name).collect()
}

fn of_service(service: &Recipient) -> Vec<String> {
    [&service.id, &service.name].into_iter().chain(&service.hosts).cloned().collect()
}

fn of_store(store: &Store) -> Vec<String> {
    store.table.into_iter().chain([store.entity, store.key()]).map(|name| name.to_string()).collect()
}

fn of_activity(row: &TableRow) -> Vec<String> {
    [&row.id, &row.function, within_system(&row.id)].map(str::to_owned).into()
}

fn of_field(field: &Field) -> Vec<String> {
    let owners = [field.entity, field.table].into_iter().flatten();
    let qualified = owners.flat_map(|owner| [owner.to_string(), format!("{owner}.{}", field.name)]);
    qualified.chain([field.name.to_string(), field.element.to_string()]).collect()
}

fn of_send(send: &Send) -> Vec<String> {
    vec![send.field.to_string(), send.element.to_string()]
}

fn of_flag(flag: &Flag) -> Vec<String> {
    vec![flag.id.clone(), within_system(&flag.id).into(), flag.kind.to_string()]
}
