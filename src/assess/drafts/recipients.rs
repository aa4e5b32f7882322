//! Each recipient, joined with what the catalogue, the reviewer and the inventory say of it.

use std::cmp::Reverse;

use super::{data, transfers};
use crate::assess::Inputs;
use crate::assess::stores::{Stores, held_as_sends};
use crate::catalogue::answers;
use crate::catalogue::services::{Service, ServiceAnswer, SourceStatus};
use crate::catalogue::vocabulary::describe;
use crate::catalogue::wiring::WIRING;
use crate::model::{
    Check, Citation, Confidence, Confirmed, CountrySource, Element, EvidenceKind, Hosting, Reach, Recipient,
    RecipientView, Relation, Role, Send, Sighting, Standing, Status, Strength, Transfer, UnresolvedDestination,
};

/// A way out of the application: a service, or an address known only at run time.
pub struct Outlet<'a> {
    pub view: RecipientView,
    pub sends: &'a [Send],
    pub evidence: &'a [Citation],
    /// What goes with every use of it, as an address goes with every e-mail.
    pub inherent: Vec<Element>,
}

pub fn outlets<'a>(
    inputs: &Inputs,
    (services, unresolved): (&'a [Recipient], &'a [UnresolvedDestination]),
    check: &Check,
    stores: &Stores,
) -> Vec<Outlet<'a>> {
    let no_entry = Service::default();
    let mut outlets = Vec::new();
    for service in services.iter().filter(|service| service.status != Status::Development && !service.download_only) {
        let entry = inputs.catalogue.services.by_id(&service.id).unwrap_or(&no_entry);
        let answer = inputs.answers.of(&service.id, &service.hosts);
        let view = view(service, entry, answer.as_ref(), inputs, check, stores);
        outlets.push(Outlet {
            view,
            sends: &service.sends,
            evidence: &service.evidence,
            inherent: entry.inherent.clone(),
        });
    }
    for destination in unresolved {
        let answer = inputs.answers.of(&destination.setting, &[]);
        let answer = answer.as_ref();
        let mut view = view(&as_service(destination, answer, stores), &no_entry, answer, inputs, check, stores);
        if !view.known {
            view.relation = Relation::Unresolved;
        }
        outlets.push(Outlet { view, sends: &destination.sends, evidence: &destination.evidence, inherent: Vec::new() });
    }
    outlets.sort_by_key(|outlet| rank(&outlet.view));
    outlets
}

/// Those in use that are sent the most come first.
pub fn rank(view: &RecipientView) -> impl Ord + use<> {
    (view.relation, Reverse(view.sent.iter().map(weight).sum::<u32>()))
}

/// How much an element's leaving should count when recipients are ranked.
fn weight(sent: &Sighting) -> u32 {
    let element = describe(sent.element);
    match element.strength {
        _ if sent.confidence == Confidence::Low => 1,
        _ if element.article.is_some() => 20,
        _ if !data::is_telling(sent.element) => 1,
        Strength::Strong => 6,
        _ if sent.reach == Some(Reach::Inherent) => 2,
        _ => 4,
    }
}

fn view(
    service: &Recipient,
    entry: &Service,
    answer: Option<&ServiceAnswer>,
    inputs: &Inputs,
    check: &Check,
    stores: &Stores,
) -> RecipientView {
    let answer = &answer.cloned().unwrap_or_default();
    let role = answer.role.unwrap_or(entry.role);
    let transfer = transfers::of_service(service, entry, answer, inputs.decisions.regime());
    let key = inputs.answers.keys(&service.id, &service.hosts).first().map(|key| key.to_string());
    let parties = [&service.name, entry.owner(), answer.entity.as_deref().unwrap_or_default()];
    let confirmed = Confirmed { key, ..confirmed(answer, &parties, &transfer, inputs.today) };
    let held = held_as_sends(service, &stores.records);
    let sent = data::of_sends(held.iter().chain(&service.sends));
    let mut evidence: Vec<_> = service.evidence.iter().collect();
    evidence.sort();
    if evidence.first().is_some_and(|best| best.kind <= EvidenceKind::Address) {
        evidence.retain(|item| item.kind < EvidenceKind::Environment);
    }
    let stated = check.agreements.iter().find(|agreement| agreement.service == service.id);
    let is_detail = |sent: &Sighting| {
        sent.reach != Some(Reach::Inherent)
            && sent.confidence > Confidence::Low
            && !matches!(sent.element, Element::Message | Element::File | Element::UserId)
    };
    RecipientView {
        is_given_details: sent.iter().any(is_detail),
        supplies_data: WIRING.kinds.suppliers.has(&entry.kind),
        is_abroad_by_default: transfer.countries_from == CountrySource::Catalogue
            && transfer.needs_safeguard
            && matches!(role, Role::Processor | Role::Mixed),
        uses: Vec::new(),
        id: service.id.clone(),
        name: service.name.clone(),
        relation: match (service.hosting, service.status) {
            (Hosting::SelfHosted, _) => Relation::SelfHosted,
            (_, Status::Used) => Relation::Used,
            _ if service.outside_code => Relation::Used,
            _ => Relation::Declared,
        },
        known: service.known,
        outside_code: service.outside_code,
        is_own_row: answer.is_own_row && service.evidence.iter().all(|item| Some(item.place) == answer.given_at),
        company: entry.company.clone(),
        sourced: entry.source.status == SourceStatus::Read,
        kind: answer.kind.clone().filter(|_| entry.kind.is_empty()).unwrap_or_else(|| entry.kind.clone()),
        placed_as: answer.kind.clone().unwrap_or_else(|| entry.kind.clone()),
        purpose: answer.purpose.clone().or_else(|| Some(entry.purpose.clone())).filter(|purpose| !purpose.is_empty()),
        role,
        ai: service.ai,
        models: service.models.clone(),
        in_browser: service.in_browser,
        holds: service.holds.clone(),
        retention: service.retention.clone(),
        hosting_unknown: service.known && service.hosting == Hosting::Unknown && answer.entity.is_none(),
        data: data::grouped(&sent),
        sent,
        confidence: row_confidence(service, &transfer, role_confidence(role, entry, answer)),
        transfer,
        confirmed,
        stated_agreement: stated.map(|agreement| agreement.place),
        places: data::one_per_file(data::calls(service.sends.iter()).chain(evidence.iter().map(|item| item.place))),
    }
}

fn confirmed(answer: &ServiceAnswer, parties: &[&str], transfer: &Transfer, today: &str) -> Confirmed {
    let sort = |text: &Option<String>| match text {
        Some(said) if answers::says_in_place(said, parties) => (text.clone(), None),
        _ => (None, text.clone()),
    };
    let [(agreement, agreement_remark), (dpf, dpf_remark), (safeguard, safeguard_remark)] =
        [&answer.agreement, &answer.dpf, &answer.safeguard].map(sort);
    // An agreement that holds the standard clauses need not be given twice.
    let in_agreement = agreement.clone().filter(|text| answer.safeguard.is_none() && answers::names_instrument(text));
    let safeguard = safeguard.or(in_agreement);
    Confirmed {
        key: None,
        purpose: answer.purpose.is_some(),
        role: answer.role.is_some(),
        entity: answer.entity.clone(),
        established: answer.established.is_some(),
        holds: answer.holds.is_some(),
        data: answer.data_as_typed.clone(),
        destination: answer.destination.clone(),
        covers_transfer: safeguard.is_some() || dpf.is_some() && transfer.standing == Some(Standing::UnitedStates),
        agreement,
        dpf,
        safeguard,
        agreement_remark,
        dpf_remark,
        safeguard_remark,
        trains: answer.trains.unwrap_or_default(),
        on: answer.confirmed_on.clone(),
        is_stale: answer.confirmed_on.as_ref().is_some_and(|date| answers::is_stale(date, today)),
    }
}

fn role_confidence(role: Role, entry: &Service, answer: &ServiceAnswer) -> Confidence {
    match role {
        Role::Unknown => Confidence::Low,
        _ if answer.role.is_some() => Confidence::High,
        Role::Processor | Role::Controller if entry.source.supports.iter().any(|fact| fact == "role") => {
            Confidence::High
        }
        _ => Confidence::Medium,
    }
}

/// A row is as sure as its least sure part.
fn row_confidence(service: &Recipient, transfer: &Transfer, role: Confidence) -> Confidence {
    if service.hosting == Hosting::SelfHosted {
        return service.confidence.min(Confidence::Medium);
    }
    let destination = match transfer.countries_from {
        _ if transfer.countries.is_empty() => Confidence::Low,
        CountrySource::Reviewer => Confidence::High,
        CountrySource::Code if transfer.home_abroad.is_none() && !transfer.is_home_unknown => Confidence::High,
        _ => Confidence::Medium,
    };
    service.confidence.min(destination).min(role)
}

/// An address set at run time, as a service of which only the reviewer can know anything.
fn as_service(destination: &UnresolvedDestination, answer: Option<&ServiceAnswer>, stores: &Stores) -> Recipient {
    let countries = answer.and_then(|answer| answer.countries.clone());
    Recipient {
        id: destination.setting.to_string(),
        name: answer.and_then(|answer| answer.name.clone()).unwrap_or_else(|| destination.setting.to_string()),
        known: answer.is_some_and(|answer| answer.name.is_some()),
        status: Status::Used,
        hosts: Vec::new(),
        ai: false,
        hosting: Hosting::Vendor,
        countries_from: if countries.is_some() { CountrySource::Reviewer } else { CountrySource::Unknown },
        countries: countries.unwrap_or_default(),
        region_evidence: None,
        in_browser: false,
        download_only: false,
        outside_code: false,
        models: Vec::new(),
        confidence: if answer.is_some() { Confidence::High } else { Confidence::Low },
        evidence: destination.evidence.clone(),
        sends: destination.sends.clone(),
        holds: answer.and_then(|answer| Some(stores.held(answer.holds.as_ref()?))).unwrap_or_default(),
        retention: Vec::new(),
        systems: Vec::new(),
    }
}
