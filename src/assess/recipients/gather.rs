//! Puts what configuration states and what code does into one list of mentions for each recipient.

use std::collections::{BTreeMap, BTreeSet};

use super::own::OwnDomains;
use super::{Groups, channels, compatible, stand_ins, switches};
use crate::assess::Inputs;
use crate::catalogue::services::{Address, Service, ServiceId, Services};
use crate::catalogue::wiring::WIRING;
use crate::evidence::{Configured, Contact, Destination, Mention, Subject, Weight};
use crate::model::{Citation, EvidenceKind, Name, Send};
use crate::words;

#[derive(Default)]
pub struct Gathered {
    pub groups: Groups,
    /// By the name of the setting that holds the address.
    pub unresolved: BTreeMap<Name, Vec<(Citation, Vec<Send>)>>,
    /// Services whose SDK is used only to reach another.
    pub redirected: BTreeMap<ServiceId, Subject>,
}

/// No repository's configuration says anything of another's calls.
pub fn gather(inputs: &Inputs) -> Gathered {
    let mut all = Gathered::default();
    for configured in &inputs.evidence.configured {
        let Gathered { groups, unresolved, redirected } = gather_repository(inputs, configured);
        groups.into_iter().for_each(|(subject, mentions)| all.groups.entry(subject).or_default().extend(mentions));
        unresolved.into_iter().for_each(|(setting, sends)| all.unresolved.entry(setting).or_default().extend(sends));
        all.redirected.extend(redirected);
    }
    all
}

fn gather_repository(inputs: &Inputs, configured: &Configured) -> Gathered {
    let own = &OwnDomains::new(inputs, std::slice::from_ref(configured));
    let services = &inputs.catalogue.services;
    let mut gathered = Gathered::default();
    let mut mentions = configured.mentions.clone();
    for contact in inputs.evidence.contacts_in(configured.repository) {
        match (subject_of(contact, services), contact.destination) {
            (Some(subject), _) => mentions.push(mention_of(contact, subject, services)),
            (None, Destination::Setting(name)) if !contact.sends.is_empty() || may_send(contact) => {
                gathered.unresolved.entry(name).or_default().push((citation(contact), contact.sends.clone()))
            }
            (None, _) => {}
        }
    }
    mentions.iter_mut().for_each(|mention| take_as_answered(mention, services));
    sign_in_to_products(&mut mentions, services);
    gathered.redirected = compatible::redirect(&mut mentions, inputs, configured, own);
    for mention in mentions.into_iter().filter(|mention| !reads_documentation(mention)) {
        let kept =
            platform_behind(&mention, own, services).or_else(|| (!is_own(&mention, own, services)).then_some(mention));
        if let Some(mention) = kept {
            gathered.groups.entry(mention.subject).or_default().push(mention);
        }
    }
    stand_ins::set_aside(&mut gathered.groups);
    channels::resolve(inputs, configured, &mut gathered);
    switches::apply(inputs, configured, &mut gathered.groups);
    gathered
}

/// The reviewer may have named an unknown host or package since the evidence was gathered.
fn take_as_answered(mention: &mut Mention, services: &Services) {
    let answered = match mention.subject {
        Subject::Domain(domain) => {
            mention.address().or_else(|| Address::of_host(&domain)).and_then(|address| services.by_address(&address))
        }
        Subject::Package(name) => services.by_any_import(&name),
        Subject::Service(_) => None,
    };
    mention.subject = answered.filter(|id| services[*id].is_added).map_or(mention.subject, Subject::Service);
}

/// A cloud's SDK signs in once for all its products. In a file that calls only one of them, it does so for that one.
fn sign_in_to_products(mentions: &mut [Mention], services: &Services) {
    let mut called = BTreeMap::<Name, BTreeSet<ServiceId>>::new();
    for mention in mentions.iter().filter(|mention| mention.kind == EvidenceKind::Call) {
        called.entry(mention.place.file).or_default().extend(mention.subject.service());
    }
    for mention in mentions.iter_mut().filter(|it| WIRING.signing_in.is_in(&words::split(&it.detail))) {
        let Some(cloud) = mention.subject.service().filter(|_| mention.kind == EvidenceKind::Call) else { continue };
        let is_product = |id: &&ServiceId| WIRING.is_product_of(&services[**id].id, &services[cloud].id);
        if let [product] = Vec::from_iter(called[&mention.place.file].iter().filter(is_product))[..] {
            mention.subject = Subject::Service(*product);
        }
    }
}

/// Though nothing in it was traced.
fn may_send(contact: &Contact) -> bool {
    !contact.is_download && !WIRING.is_aside(&contact.place.file)
}

pub fn citation(contact: &Contact) -> Citation {
    Citation { kind: contact.kind, place: contact.place, detail: contact.detail }
}

fn subject_of(contact: &Contact, services: &Services) -> Option<Subject> {
    match contact.destination {
        Destination::Service(id) => Some(Subject::Service(id)),
        Destination::Package(name) => Some(Subject::Package(name)),
        Destination::Host(host) => Subject::at(&Address::of_host(&host)?, services),
        // `slackWebhookUrl` says whose address it holds.
        Destination::Setting(name) => {
            let variable = words::split(&name).join("_").to_uppercase();
            services.by_env(&name).or_else(|| services.by_env(&variable)).map(Subject::Service)
        }
        Destination::Channel(_) => None,
    }
}

pub fn mention_of(contact: &Contact, subject: Subject, services: &Services) -> Mention {
    let weight = match contact.kind {
        _ if WIRING.is_aside(&contact.place.file) => Weight::Development,
        EvidenceKind::Address if !contact.in_browser => Weight::Declared,
        _ => Weight::Used,
    };
    let called = match contact.destination {
        Destination::Host(host) => Some((host, contact.place)),
        _ => None,
    };
    let is_browser_sdk = matches!(subject, Subject::Service(id) if is_browser_sdk(contact, &services[id]));
    Mention {
        host: contact.host.or(called),
        region: contact.region,
        models: contact.models.clone(),
        in_browser: contact.in_browser || is_browser_sdk,
        is_download: contact.is_download && !contact.in_browser && !is_in_browser_file(contact),
        sends: contact.sends.clone(),
        ..Mention::new(subject, contact.kind, contact.place, &contact.detail, weight)
    }
}

fn is_in_browser_file(contact: &Contact) -> bool {
    contact.may_run_in_browser && WIRING.is_browser_file(&contact.place.file)
}

/// By the name of the package, or because a component imports a tracker.
fn is_browser_sdk(contact: &Contact, service: &Service) -> bool {
    if contact.kind != EvidenceKind::Import || !contact.may_run_in_browser || service.is_ai() {
        return false;
    }
    let package = contact.detail.split('#').next().unwrap_or_default();
    let words = words::split(package);
    let watches_pages = WIRING.kinds.trackers.has(&service.kind) || service.kind == "monitoring";
    let is_in_component = watches_pages && is_in_browser_file(contact);
    let is_snippet = package.ends_with("-js") && !service.globals.is_empty();
    !WIRING.server_packages.is_in(&words) && (WIRING.browser_packages.is_in(&words) || is_in_component || is_snippet)
}

/// Whether it names no recipient, as the address is the application's own.
fn is_own(mention: &Mention, own: &OwnDomains, services: &Services) -> bool {
    match (mention.subject, mention.address()) {
        (Subject::Domain(domain), None) => own.includes_host(&domain),
        (Subject::Domain(_), Some(address)) => own.includes(&address),
        (Subject::Service(id), Some(address)) => own.is_stated(&address) && services.by_address(&address) == Some(id),
        // Any other host is a recipient under its own name.
        (Subject::Package(_), Some(address)) => address.is_public() && !own.includes(&address),
        (Subject::Package(_) | Subject::Service(_), None) => false,
    }
}

/// The application's own address on a platform shows who hosts it, and no more.
fn platform_behind(mention: &Mention, own: &OwnDomains, services: &Services) -> Option<Mention> {
    let address = mention.address().filter(|address| own.includes(address) && !own.is_stated(address))?;
    let platform = Subject::Service(services.platform_of(&address)?);
    let is_its_site = address.is_tenant() || mention.subject == platform && mention.weight == Weight::Used;
    let weight = mention.weight.min(Weight::Declared);
    is_its_site.then(|| Mention::new(platform, EvidenceKind::Address, mention.place, &mention.detail, weight))
}

/// A server that fetches a page of a manual, or redirects to one, tells its publisher of nobody.
fn reads_documentation(mention: &Mention) -> bool {
    mention.kind == EvidenceKind::Call
        && !mention.in_browser
        && mention.sends.is_empty()
        && mention.address().is_some_and(|address| address.is_documentation())
}
