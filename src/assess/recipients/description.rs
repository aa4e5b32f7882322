//! One recipient's mentions, made into a `Recipient`.

use std::collections::BTreeSet;

use super::gather::Gathered;
use super::own::OwnDomains;
use super::{location, sends};
use crate::assess::{Inputs, sorted};
use crate::catalogue::services::{Address, Service};
use crate::catalogue::wiring::WIRING;
use crate::evidence::{Mention, Subject, Weight};
use crate::model::{Citation, Confidence, CountrySource, EvidenceKind, Recipient, Status};

/// Each kind of evidence keeps this many places.
const MOST_EVIDENCE: usize = 25;

pub struct Description<'a> {
    inputs: &'a Inputs<'a>,
    gathered: &'a Gathered,
    subject: Subject,
    /// Those in scope; and those for development only when there are no others.
    mentions: Vec<&'a Mention>,
    weight: Weight,
}

impl<'a> Description<'a> {
    pub fn new(inputs: &'a Inputs, gathered: &'a Gathered, subject: Subject) -> Option<Description<'a>> {
        let in_scope = |mention: &&Mention| {
            inputs.evidence.covers(&mention.place.file)
                || mention.sends.iter().any(|send| sends::in_scope(send, inputs.evidence))
        };
        let mut mentions = Vec::from_iter(gathered.groups[&subject].iter().filter(in_scope));
        let weight = mentions.iter().map(|mention| mention.weight).max()?;
        mentions.retain(|mention| mention.weight > Weight::Development || weight == Weight::Development);
        Some(Description { inputs, gathered, subject, mentions, weight })
    }

    pub fn recipient(&self, own: &OwnDomains) -> Option<Recipient> {
        let services = &self.inputs.catalogue.services;
        let unknown;
        let service = match self.subject {
            Subject::Service(id) => &services[id],
            Subject::Domain(name) | Subject::Package(name) => {
                unknown = Service { id: name.to_string(), name: name.to_string(), ..Service::default() };
                &unknown
            }
        };
        let known = matches!(self.subject, Subject::Service(_));
        let all = &self.gathered.groups[&self.subject];
        let hosting = location::hosting(known.then_some(service), all, own, self.inputs);
        let hosts = self.hosts(service);
        let (countries, countries_from, region_evidence) =
            match self.inputs.answers.of(&service.id, &hosts).and_then(|answer| answer.countries) {
                Some(countries) => (crate::assess::sorted(countries), CountrySource::Reviewer, None),
                None => location::countries(service, all, hosting, &self.gathered.groups, services),
            };
        let evidence = self.evidence();
        let in_browser = self.mentions.iter().any(|mention| mention.in_browser);
        let models = BTreeSet::from_iter(self.mentions.iter().flat_map(|mention| &mention.models));
        // A server that fetches a font to draw a picture tells its host of nobody.
        let is_servers_asset = WIRING.kinds.assets.has(&service.kind)
            && all.iter().all(|it| !it.in_browser && it.sends.is_empty() && it.kind == EvidenceKind::Call);
        let download_only = (is_servers_asset || self.is_download_only()) && !self.inputs.answers.has_own(&service.id);
        Some(Recipient {
            id: service.id.clone(),
            name: service.name.clone(),
            known,
            status: match self.weight {
                Weight::Development => Status::Development,
                Weight::Sample | Weight::Declared => Status::Declared,
                Weight::Used => Status::Used,
            },
            hosts,
            ai: service.is_ai() || (!known || service.is_added) && self.stands_in_for_ai(),
            hosting,
            countries,
            countries_from,
            region_evidence,
            in_browser,
            download_only,
            outside_code: false,
            models: models.into_iter().map(|model| model.to_string()).collect(),
            confidence: self.confidence(known, evidence.first()?.kind),
            sends: if download_only { Vec::new() } else { sends::of(service, &self.mentions, self.inputs.evidence) },
            evidence,
            holds: Vec::new(),
            systems: Vec::new(),
            retention: sorted(self.mentions.iter().flat_map(|mention| mention.retention.iter().cloned())),
        })
    }

    /// Settings may also name it, but any other sign of use may be a send.
    fn is_download_only(&self) -> bool {
        let is_setting = |mention: &Mention| {
            matches!(mention.kind, EvidenceKind::Configuration | EvidenceKind::Environment)
                && mention.weight < Weight::Used
        };
        let all = &self.gathered.groups[&self.subject];
        all.iter().any(|mention| mention.is_download) && all.iter().all(|it| it.is_download || is_setting(it))
    }

    fn stands_in_for_ai(&self) -> bool {
        let services = &self.inputs.catalogue.services;
        self.gathered.redirected.iter().any(|(id, subject)| *subject == self.subject && services[*id].is_ai())
            || self.mentions.iter().any(|mention| !mention.models.is_empty())
    }

    fn confidence(&self, known: bool, strongest: EvidenceKind) -> Confidence {
        match (self.weight, known) {
            (Weight::Used, true) => Confidence::High,
            (Weight::Used, false) => Confidence::Medium,
            (Weight::Declared, true) => Confidence::Medium,
            (Weight::Sample, true) if strongest != EvidenceKind::Environment => Confidence::Medium,
            _ => Confidence::Low,
        }
    }

    fn evidence(&self) -> Vec<Citation> {
        let evidence =
            |mention: &&Mention| Citation { kind: mention.kind, place: mention.place, detail: mention.detail };
        strongest(self.mentions.iter().map(evidence).collect())
    }

    /// A claim on one path of a host is no claim on the host.
    fn hosts(&self, service: &Service) -> Vec<String> {
        let seen = self.mentions.iter().filter_map(|mention| mention.address()).filter(Address::is_public);
        let claimed = service.hosts.iter().filter(|host| !host.contains('/')).cloned();
        Vec::from_iter(BTreeSet::from_iter(claimed.chain(seen.map(|address| address.host))))
    }
}

pub fn strongest(mut all: Vec<Citation>) -> Vec<Citation> {
    all.sort();
    all.dedup_by_key(|evidence| (evidence.kind, evidence.place));
    all.chunk_by(|one, other| one.kind == other.kind)
        .flat_map(|kind| kind.iter().take(MOST_EVIDENCE))
        .cloned()
        .collect()
}
