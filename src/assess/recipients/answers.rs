//! What the reviewer has said of each recipient, and the recipients that only the reviewer knows of.

use super::sends;
use crate::assess::Inputs;
use crate::catalogue::services::{Holds, Service, ServiceAnswer, Services};
use crate::model::{
    Citation, Confidence, CountrySource, EvidenceKind, Hosting, Reach, Recipient, RecipientView, Send, Status,
};
use crate::review::decisions::Decisions;
use crate::words::same_name;

pub struct ServiceAnswers<'a> {
    services: &'a Services,
    all: Vec<Given<'a>>,
}

struct Given<'a> {
    key: &'a str,
    /// The catalogue's entry for it.
    entry: Option<&'a Service>,
    answer: &'a ServiceAnswer,
}

impl<'a> ServiceAnswers<'a> {
    pub fn new(decisions: &'a Decisions, services: &'a Services) -> ServiceAnswers<'a> {
        let given = |(key, answer): (&'a String, _)| Given {
            key,
            entry: services.answered_by(key, answer).map(|id| &services[id]),
            answer,
        };
        ServiceAnswers { services, all: decisions.services.iter().map(given).collect() }
    }

    /// The answers about this very service, by its id first.
    fn own(&self, id: &str, hosts: &[String]) -> impl Iterator<Item = &Given<'a>> {
        let by_id = self.all.iter().filter(move |given| given.key.eq_ignore_ascii_case(id));
        let by_other_name = self.all.iter().filter(move |given| {
            given.entry.is_some_and(|entry| entry.id == id) || hosts.iter().any(|host| host == given.key)
        });
        by_id.chain(by_other_name)
    }

    /// Those for its range of products, the narrowest first, and for its company.
    fn wider(&self, id: &str) -> Vec<&Given<'a>> {
        let Some(service) = self.services.by_id(id) else { return Vec::new() };
        let covers = |given: &&Given| {
            let mut keys = [given.key].into_iter().chain(given.entry.map(|entry| entry.id.as_str()));
            !given.answer.is_own_row && keys.any(|key| service.is_covered_by(key))
        };
        let mut wider = Vec::from_iter(self.all.iter().filter(covers));
        wider.sort_by_key(|given| same_name(given.key, service.owner()));
        wider
    }

    pub fn has_own(&self, id: &str) -> bool {
        self.own(id, &[]).next().is_some()
    }

    /// `id` may also be the setting that holds an address.
    pub fn of(&self, id: &str, hosts: &[String]) -> Option<ServiceAnswer> {
        // What a system says of a company stands over what the organisation says of one product.
        let by = |is_systems| {
            self.merged(id, hosts, |given| given.answer.given_at.is_some_and(|it| it.system.is_some()) == is_systems)
        };
        match (by(true), by(false)) {
            (Some(systems), Some(wider)) => Some(systems.or(&wider)),
            (systems, wider) => systems.or(wider),
        }
    }

    fn merged(&self, id: &str, hosts: &[String], counts: impl Fn(&&Given) -> bool) -> Option<ServiceAnswer> {
        let own = self.own(id, hosts).filter(&counts).map(|given| given.answer).fold(
            None,
            |merged: Option<ServiceAnswer>, answer| {
                Some(merged.map_or_else(|| answer.clone(), |merged| merged.or(answer)))
            },
        );
        let is_database = self.services.by_id(id).is_some_and(|service| service.kind == "database");
        self.wider(id).into_iter().filter(counts).fold(own, |merged, given| {
            let mut merged = merged.unwrap_or_default().or_company(given.answer);
            merged.holds = merged.holds.or_else(|| given.answer.holds.clone().filter(|_| is_database));
            Some(merged)
        })
    }

    /// The ids of the recipients that the reviewer means by a name, which may be a company's.
    pub fn called<'r>(&self, name: &str, recipients: &'r [RecipientView]) -> Vec<&'r str> {
        let key = name.to_lowercase();
        let entry = self.services.answered_by(&key, &ServiceAnswer::default()).map(|id| &self.services[id]);
        let is_it = |recipient: &&RecipientView| {
            [&recipient.id, &recipient.name].iter().any(|own| same_name(own, name))
                || entry.is_some_and(|entry| entry.id == recipient.id)
                || self.services.by_id(&recipient.id).is_some_and(|service| service.is_covered_by(&key))
        };
        recipients.iter().filter(is_it).map(|recipient| recipient.id.as_str()).collect()
    }

    /// The keys of the answers that bear on it.
    pub fn keys(&self, id: &str, hosts: &[String]) -> Vec<&'a str> {
        self.own(id, hosts).chain(self.wider(id)).map(|given| given.key).collect()
    }
}

/// Adds the services that are outside the code, and the data that the reviewer says each gets.
pub fn add_stated(inputs: &Inputs, recipients: &mut Vec<Recipient>) {
    for given in inputs.answers.all.iter().filter(|given| given.answer.is_outside_code()) {
        let id = given.entry.map_or(given.key, |entry| &entry.id);
        match recipients.iter_mut().find(|recipient| recipient.id == id) {
            Some(seen) if seen.status == Status::Used => {}
            Some(seen) => take_as_used(seen),
            None if given.answer.only_if_seen => {}
            None => recipients.push(outside_code(id, given, inputs)),
        }
    }
    for recipient in recipients {
        if let Some(answer) = inputs.answers.of(&recipient.id, &recipient.hosts) {
            add_data(&answer, &mut recipient.sends);
            // A host that is only declared in the code is in use, if it holds something.
            if answer.holds.is_some_and(|holds| holds != Holds::Only(Vec::new())) && recipient.status < Status::Used {
                take_as_used(recipient);
            }
        }
    }
}

fn take_as_used(seen: &mut Recipient) {
    (seen.status, seen.outside_code, seen.confidence) = (Status::Declared, true, Confidence::High);
}

pub fn add_data(answer: &ServiceAnswer, sent: &mut Vec<Send>) {
    let Some(place) = answer.given_at else { return };
    for &element in &answer.data {
        if !sent.iter().any(|send| send.element == element && send.confidence > Confidence::Low) {
            sent.push(Send { reach: Reach::Stated, confidence: Confidence::High, ..sends::assumed(element, place) });
        }
    }
    sent.sort();
}

fn outside_code(id: &str, given: &Given, inputs: &Inputs) -> Recipient {
    let entry = given.entry.cloned().unwrap_or_else(|| Service { name: id.into(), ..Service::default() });
    let answer = inputs.answers.of(id, &[]).unwrap_or_default();
    let countries_from = match answer.countries {
        Some(_) => CountrySource::Reviewer,
        None if entry.countries.is_empty() => CountrySource::Unknown,
        None => CountrySource::Catalogue,
    };
    let citation = |place| Citation { kind: EvidenceKind::Configuration, place, detail: given.key.into() };
    let inherent = |place| entry.inherent.iter().map(move |element| sends::assumed(*element, place));
    Recipient {
        id: id.into(),
        name: answer.name.unwrap_or_else(|| entry.name.clone()),
        known: true,
        status: Status::Declared,
        outside_code: true,
        holds: Vec::new(),
        systems: Vec::new(),
        retention: Vec::new(),
        ai: entry.is_ai(),
        hosting: Hosting::Vendor,
        countries: crate::assess::sorted(answer.countries.unwrap_or_else(|| entry.countries.clone())),
        countries_from,
        region_evidence: None,
        in_browser: false,
        download_only: false,
        models: Vec::new(),
        confidence: Confidence::High,
        evidence: Vec::from_iter(given.answer.given_at.map(citation)),
        sends: given.answer.given_at.into_iter().flat_map(inherent).collect(),
        hosts: entry.hosts.iter().filter(|host| !host.contains('/')).cloned().collect(),
    }
}
