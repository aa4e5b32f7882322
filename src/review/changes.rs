//! The difference between two scans. Lines and files are never compared, so moved code is no change.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::model::{
    Element, Field, Findings, Flag, Name, Origin, Place, Reach, Recipient, Scan, Send, Status, Unread, within_system,
};

#[derive(Serialize)]
pub struct Changes<'a> {
    earlier: &'a Scan,
    later: &'a Scan,
    added: Additions<'a>,
    removed: Additions<'a>,
    systems_added: Vec<Name>,
    systems_removed: Vec<Name>,
    /// Recipients that are in both scans, and differ.
    altered: Vec<Alteration<'a>>,
    is_empty: bool,
    /// By the later scan, so a change there would not show.
    pub unread: Unread,
}

/// What one scan has and the other lacks.
#[derive(Serialize)]
struct Additions<'a> {
    recipients: Vec<Party<'a>>,
    /// Found nowhere in the other scan.
    elements: Vec<Sighting>,
    /// Stored fields of an element that both scans have.
    fields: Vec<&'a Field>,
    /// Countries to which the other scan sends nothing.
    countries: BTreeMap<&'a str, Vec<&'a str>>,
    flags: Vec<&'a Flag>,
}

/// A service, or an address known only at run time.
#[derive(Serialize)]
struct Party<'a> {
    name: &'a str,
    service: Option<&'a Recipient>,
    elements: Vec<Sighting>,
    #[serde(skip)]
    sends: &'a [Send],
}

#[derive(Serialize)]
struct Sighting {
    element: Element,
    places: Vec<Place>,
}

#[derive(Serialize)]
struct Alteration<'a> {
    name: &'a str,
    gained: Vec<Sighting>,
    lost: Vec<Sighting>,
    /// Before and after.
    countries: Option<[BTreeSet<&'a str>; 2]>,
    status: Option<Status>,
}

impl<'a> Changes<'a> {
    /// `None` for scans of different scope, where every difference might be the scope's.
    pub fn between(earlier: &'a Findings, later: &'a Findings) -> Option<Changes<'a>> {
        if BTreeSet::from_iter(&earlier.scan.scope) != BTreeSet::from_iter(&later.scan.scope) {
            return None;
        }
        let (added, removed) = (Additions::of(later, earlier), Additions::of(earlier, later));
        let before = parties(earlier);
        let altered: Vec<_> = parties(later).iter().filter_map(|party| Alteration::of(party, &before)).collect();
        let beyond = |scan: &Findings, other: &Findings| {
            let known = BTreeSet::from_iter(other.systems.iter().map(|system| system.name));
            Vec::from_iter(scan.systems.iter().map(|system| system.name).filter(|name| !known.contains(name)))
        };
        let (systems_added, systems_removed) = (beyond(later, earlier), beyond(earlier, later));
        let is_empty = added.is_empty() && removed.is_empty() && altered.is_empty();
        let unread = Unread::of(later, &later.check.inventories);
        Some(Changes {
            earlier: &earlier.scan,
            later: &later.scan,
            added,
            removed,
            systems_added,
            systems_removed,
            altered,
            is_empty,
            unread,
        })
    }

    /// A new recipient, or an element that is new to the application or to a recipient.
    pub fn has_new_recipient_or_element(&self) -> bool {
        !self.added.recipients.is_empty()
            || !self.added.elements.is_empty()
            || self.altered.iter().any(|alteration| !alteration.gained.is_empty())
    }
}

impl<'a> Additions<'a> {
    fn of(scan: &'a Findings, other: &Findings) -> Additions<'a> {
        let (own, others) = (parties(scan), parties(other));
        let elements = sightings_beyond(everywhere(scan, &own), everywhere(other, &others));

        // A system's name tells its findings apart only if both scans know it. Else it may be one under another name.
        let [own_systems, other_systems] =
            [scan, other].map(|it| BTreeSet::from_iter(it.systems.iter().map(|it| it.name)));
        let is_regrouped = own_systems.is_empty() != other_systems.is_empty();
        let known = |system: Option<Name>| system.filter(|it| own_systems.contains(it) && other_systems.contains(it));
        let stored_as = |field: &Field| {
            let owner = field.table.or(field.entity);
            (field.origin == Origin::Schema).then(|| (known(field.place.system), owner, field.name))
        };
        let mut stored: BTreeSet<_> = other.fields.iter().filter_map(stored_as).collect();
        let is_listed = |field: &Field| elements.iter().any(|sighting| sighting.element == field.element);
        let fields = scan
            .fields
            .iter()
            .filter(|field| !is_listed(field) && stored_as(field).is_some_and(|key| stored.insert(key)));
        let fields = fields.collect();

        let mut countries: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        let reached: BTreeSet<&str> = others.iter().flat_map(Party::countries).collect();
        for party in &own {
            for country in party.countries().filter(|country| !reached.contains(country)) {
                countries.entry(country).or_default().push(party.name);
            }
        }

        let raised_as = |flag: &Flag| match is_regrouped {
            // Its id was made from a path that began elsewhere.
            true => (None, format!("{} {} {}", flag.kind, flag.subject, flag.file.unwrap_or_default())),
            false => (known(flag.system), within_system(&flag.id).to_owned()),
        };
        let raised = BTreeSet::from_iter(other.flags.iter().map(raised_as));
        let flags = scan.flags.iter().filter(|flag| !raised.contains(&raised_as(flag))).collect();
        let recipients = own.into_iter().filter(|party| !others.iter().any(|other| party.is(other))).collect();
        Additions { recipients, elements, fields, countries, flags }
    }

    fn is_empty(&self) -> bool {
        self.recipients.is_empty()
            && self.elements.is_empty()
            && self.fields.is_empty()
            && self.countries.is_empty()
            && self.flags.is_empty()
    }
}

impl<'a> Alteration<'a> {
    fn of(party: &Party<'a>, earlier: &[Party<'a>]) -> Option<Alteration<'a>> {
        let before: Vec<&Party> = earlier.iter().filter(|other| party.is(other)).collect();
        let status_before = before.iter().map(|party| party.status()).max()?;
        let sent_before = || before.iter().flat_map(|party| party.sent());
        let countries = [before.iter().flat_map(|party| party.countries()).collect(), party.countries().collect()];
        let alteration = Alteration {
            name: party.name,
            gained: sightings_beyond(party.sent(), sent_before()),
            lost: sightings_beyond(sent_before(), party.sent()),
            countries: Some(countries).filter(|[before, after]| before != after),
            status: Some(party.status()).filter(|status| *status != status_before),
        };
        let is_same = alteration.gained.is_empty() && alteration.lost.is_empty();
        (!is_same || alteration.countries.is_some() || alteration.status.is_some()).then_some(alteration)
    }
}

impl<'a> Party<'a> {
    fn new(name: &'a str, service: Option<&'a Recipient>, sends: &'a [Send]) -> Party<'a> {
        let elements = sightings_beyond(sends.iter().map(|send| (send.element, send.place)), []);
        Party { name, service, elements, sends }
    }

    /// A host that was unknown in one scan is the service that claims it in the other.
    fn is(&self, other: &Party) -> bool {
        let (Some(own), Some(other)) = (self.service, other.service) else {
            // One checkout's settings have no system in front.
            let is_same = self.name == other.name
                || self.name == within_system(other.name)
                || within_system(self.name) == other.name;
            return self.service.is_none() && other.service.is_none() && is_same;
        };
        let shares = |host: &String| other.hosts.iter().any(|other| is_under(host, other) || is_under(other, host));
        let goes_by_domain = |service: &Recipient| !service.known || service.id.contains('.');
        own.id == other.id || goes_by_domain(own) != goes_by_domain(other) && own.hosts.iter().any(shares)
    }

    /// What the code sends. What a service gets anyway is the catalogue's knowledge, not a change in the code.
    fn sent(&self) -> impl Iterator<Item = (Element, Place)> + use<'a> {
        self.sends.iter().filter(|send| send.reach != Reach::Inherent).map(|send| (send.element, send.place))
    }

    fn countries(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.service.into_iter().flat_map(|service| &service.countries).map(String::as_str)
    }

    fn status(&self) -> Status {
        self.service.map_or(Status::Used, |service| service.status)
    }
}

/// Whether `host` is `domain` or one of its sub-domains.
pub fn is_under(host: &str, domain: &str) -> bool {
    host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

fn parties(findings: &Findings) -> Vec<Party<'_>> {
    let services = findings.services.iter().filter(|service| service.status != Status::Development);
    let unresolved = findings.unresolved_destinations.iter();
    (services.map(|service| Party::new(&service.name, Some(service), &service.sends)))
        .chain(unresolved.map(|destination| Party::new(&destination.setting, None, &destination.sends)))
        .collect()
}

fn everywhere(findings: &Findings, parties: &[Party]) -> Vec<(Element, Place)> {
    findings
        .fields
        .iter()
        .map(|field| (field.element, field.place))
        .chain(parties.iter().flat_map(Party::sent))
        .collect()
}

/// The elements of `seen` that are not in `known`, each with its places.
fn sightings_beyond(
    seen: impl IntoIterator<Item = (Element, Place)>,
    known: impl IntoIterator<Item = (Element, Place)>,
) -> Vec<Sighting> {
    let known: BTreeSet<Element> = known.into_iter().map(|(element, _)| element).collect();
    let mut places: BTreeMap<Element, Vec<Place>> = BTreeMap::new();
    for (element, place) in seen.into_iter().filter(|(element, _)| !known.contains(element)) {
        places.entry(element).or_default().push(place);
    }
    places.into_iter().map(|(element, places)| Sighting { element, places }).collect()
}
