//! What stores or reads information on people's devices, and whether consent is asked for.

use std::collections::BTreeMap;

use super::raise::{Draft, Raised};
use super::{NAMES_SHOWN, Review, evidence_of};
use crate::catalogue::flags::{OVERLAYS, Purpose};
use crate::catalogue::services::Service;
use crate::catalogue::signs::Sign;
use crate::model::{
    Answer, Confidence, Consent, DeviceAccess, DeviceRow, EvidenceKind, Name, Place, Recipient, Severity, StorageKind,
    UNKNOWN,
};
use crate::review::decisions::CookieAnswer;
use crate::{prose, words};

/// A cookie that a setting names as the session's has the purpose of one called this.
const SESSION: &str = "session";

pub(super) fn assess(review: &Review, raised: &mut Raised) -> Vec<DeviceAccess> {
    let mut accesses = Vec::new();
    let mut users: Vec<(Confidence, String, Place)> = Vec::new();
    let mut replays = review.places(&[Sign::SessionReplay]);
    let in_its_files =
        |recipient: &Recipient, replay: &Place| evidence_of(recipient).any(|place| place.file == replay.file);
    let recorders = Vec::from_iter(review.services_of(&OVERLAYS.replay_kinds));
    for (recipient, service) in review.services() {
        let is_embedded = recipient.evidence.iter().any(|evidence| evidence.kind == EvidenceKind::Embed);
        let kind = OVERLAYS.device_kinds.get(&service.kind).filter(|kind| kind.always || recipient.in_browser);
        let kind = kind.filter(|kind| !kind.embedded || is_embedded && !service.cookies.is_empty());
        let can_record = recorders.iter().any(|recorder| recorder.id == recipient.id);
        let recorded =
            Vec::from_iter(replays.iter().copied().filter(|replay| can_record && in_its_files(recipient, replay)));
        let is_statistical = recorded.is_empty() && kind.is_some_and(|kind| kind.statistical);
        let (draft, confidence) = match kind {
            Some(kind) => (Draft::new("device-service", &recipient.id, evidence_of(recipient)), kind.confidence),
            None if recorded.is_empty() => continue,
            None => (Draft::new("device-replay", &recipient.id, recorded), Confidence::High),
        };
        let confidence = confidence.min(recipient.confidence);
        let draft = Draft { confidence: Some(confidence), names: vec![recipient.name.clone()], ..draft };
        let Some(place) = raised.raise(draft).map(|flag| flag.evidence[0]) else { continue };
        let name = [("name", recipient.name.clone())];
        users.push((confidence, recipient.name.clone(), place));
        accesses.push(DeviceAccess {
            service: recipient.id.clone(),
            name: recipient.name.clone(),
            requirement: raised.phrase("device-requirement", &name),
            question: is_statistical.then(|| raised.phrase("statistics-question", &name)),
            place,
        });
    }
    replays.retain(|replay| !recorders.iter().any(|recorder| in_its_files(recorder, replay)));
    if !replays.is_empty() {
        let name = raised.phrase("unnamed-recorder", &[]);
        let flag = raised.raise(Draft { names: vec![name.clone()], ..Draft::new("device-replay", &name, replays) });
        users.extend(flag.map(|flag| (Confidence::Medium, name, flag.evidence[0])));
    }
    let mut own_keys = keys(review);
    own_keys.retain(|(key, _), _| vendor_of(review, key).is_none());
    for ((key, _), places) in own_keys {
        let answer = answer_for(review, &key).cloned().unwrap_or_default();
        let guess = purpose_of(&key).filter(|purpose| purpose.consent == Consent::Needed);
        if answer.necessary == Answer::Yes || answer.necessary == Answer::Unknown && guess.is_none() {
            continue;
        }
        let purpose = answer.purpose.or(guess.map(|guess| guess.purpose.clone()));
        let purpose = purpose.unwrap_or_else(|| raised.phrase("unnecessary-purpose", &[]));
        let confidence = if answer.necessary == Answer::No { Confidence::High } else { Confidence::Low };
        let name = raised.phrase("device-key", &[("key", key.to_string())]);
        let draft =
            Draft { names: vec![name.clone()], confidence: Some(confidence), ..Draft::new("device-key", key, places) };
        let flag = raised.raise(draft.with("purpose", purpose.to_lowercase()));
        users.extend(flag.map(|flag| (confidence, name, flag.evidence[0])));
    }
    consent(review, raised, users);
    accesses
}

fn consent(review: &Review, raised: &mut Raised, mut users: Vec<(Confidence, String, Place)>) {
    for mark in review.marks(Sign::PreTicked) {
        raised.raise(Draft {
            anchor: mark.place.file.to_string(),
            ..Draft::new("pre-ticked", mark.subject, [mark.place])
        });
    }
    users.sort_by_key(|(confidence, ..)| std::cmp::Reverse(*confidence));
    let has_tool = review.shows(Sign::ConsentTool) || consent_services(review).next().is_some();
    let Some((surest, ..)) = users.first().filter(|_| !has_tool) else { return };
    let mut draft = Draft::new("device-consent", "device", users.iter().map(|(.., place)| *place)).on_project();
    if *surest == Confidence::Low {
        (draft.severity, draft.confidence) = (Some(Severity::Medium), Some(Confidence::Low));
    }
    raised.raise(draft.with("users", prose::few(users.iter().map(|(_, name, _)| name), NAMES_SHOWN)));
}

pub(super) fn consent_services<'a>(review: &Review<'a>) -> impl Iterator<Item = Place> + use<'a> {
    review.services_of(&OVERLAYS.consent_kinds).filter_map(|recipient| evidence_of(recipient).next())
}

/// The keys seen in the code, then those that frameworks and the vendors in the browser are known to set.
pub(super) fn table(review: &Review, raised: &Raised) -> Vec<DeviceRow> {
    let mut rows = Vec::new();
    for ((key, kind), places) in keys(review) {
        rows.push(match vendor_of(review, &key) {
            // The code sets this one itself, for however long it chooses.
            Some(service) => {
                DeviceRow { kind, duration: None, from_catalogue: false, ..vendor_row(key, service, places) }
            }
            None => own_row(key, kind, places, raised),
        });
    }
    let evidence = review.inputs.evidence;
    let named = Vec::from_iter(evidence.configured.iter().flat_map(|it| &it.session_cookies));
    for (key, place) in named.iter().filter(|(_, place)| evidence.covers(&place.file)) {
        if !rows.iter().any(|row| row.key == *key) {
            rows.push(DeviceRow { key: *key, ..own_row(SESSION.into(), StorageKind::Cookie, vec![*place], raised) });
        }
    }
    for (key, place) in evidence.signs.cookies.iter().filter(|(_, place)| evidence.covers(&place.file)) {
        let unit = |place: &Place| evidence.units.of(&place.file);
        let is_renamed = key.to_lowercase().contains("sess") && named.iter().any(|(_, at)| unit(at) == unit(place));
        if !is_renamed && !rows.iter().any(|row| row.key == *key) {
            rows.push(DeviceRow { from_catalogue: true, ..own_row(*key, StorageKind::Cookie, vec![*place], raised) });
        }
    }
    for (recipient, service) in review.services().filter(|(recipient, _)| recipient.in_browser) {
        for key in service.cookies.iter().map(|key| Name::from(key.as_str())) {
            if !rows.iter().any(|row| row.key == key) {
                rows.push(vendor_row(key, service, evidence_of(recipient).take(1).collect()));
            }
        }
    }
    for (key, answer) in &review.inputs.decisions.cookies {
        if !rows.iter().any(|row| row.key.eq_ignore_ascii_case(key)) {
            rows.push(own_row(key.as_str().into(), StorageKind::Cookie, Vec::from_iter(answer.given_at), raised));
        }
    }
    rows.into_iter().map(|row| answer_for(review, &row.key).into_iter().fold(row, decided)).collect()
}

fn answer_for<'a>(review: &Review<'a>, key: &str) -> Option<&'a CookieAnswer> {
    review.inputs.decisions.cookies.iter().find(|(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, answer)| answer)
}

fn decided(row: DeviceRow, answer: &CookieAnswer) -> DeviceRow {
    let consent = match answer.necessary {
        Answer::Yes => Some(Consent::Exempt),
        Answer::No => Some(Consent::Needed),
        Answer::Unknown => None,
    };
    DeviceRow {
        is_decided: true,
        is_purpose_decided: answer.purpose.is_some(),
        is_duration_decided: answer.duration.is_some(),
        is_consent_decided: consent.is_some(),
        confidence: if answer.purpose.is_some() && consent.is_some() { Confidence::High } else { row.confidence },
        purpose: answer.purpose.clone().unwrap_or(row.purpose),
        duration: answer.duration.clone().or(row.duration),
        consent: consent.or(row.consent),
        ..row
    }
}

fn own_row(key: Name, kind: StorageKind, places: Vec<Place>, raised: &Raised) -> DeviceRow {
    let purpose = purpose_of(&key);
    DeviceRow {
        key,
        kind,
        provider: raised.phrase("own-provider", &[]),
        is_own: true,
        purpose: purpose.map_or(UNKNOWN, |purpose| &purpose.purpose).to_owned(),
        consent: purpose.map(|purpose| purpose.consent),
        duration: None,
        confidence: Confidence::Low,
        from_catalogue: false,
        is_decided: false,
        is_purpose_decided: false,
        is_duration_decided: false,
        is_consent_decided: false,
        places,
    }
}

fn vendor_row(key: Name, service: &Service, places: Vec<Place>) -> DeviceRow {
    let consent = if OVERLAYS.device_kinds.contains_key(&service.kind) {
        Some(Consent::Needed)
    } else {
        OVERLAYS.necessary_kinds.contains(&service.kind).then_some(Consent::Exempt)
    };
    DeviceRow {
        key,
        kind: StorageKind::Cookie,
        provider: service.name.clone(),
        is_own: false,
        purpose: service.purpose.clone(),
        consent,
        duration: service.cookie_durations.get(key.as_str()).cloned(),
        confidence: Confidence::Medium,
        from_catalogue: true,
        is_decided: false,
        is_purpose_decided: false,
        is_duration_decided: false,
        is_consent_decided: false,
        places,
    }
}

fn keys(review: &Review) -> BTreeMap<(Name, StorageKind), Vec<Place>> {
    let mut keys: BTreeMap<_, Vec<Place>> = BTreeMap::new();
    review
        .findings
        .device_storage
        .iter()
        .for_each(|item| keys.entry((item.key, item.kind)).or_default().push(item.place));
    keys
}

/// Only a vendor in use: a short key may be anyone's.
fn vendor_of<'a>(review: &Review<'a>, key: &str) -> Option<&'a Service> {
    let services = &review.inputs.catalogue.services;
    let service = &services[services.by_cookie(key)?];
    review.recipients().any(|recipient| recipient.id == service.id).then_some(service)
}

fn purpose_of(key: &str) -> Option<&'static Purpose> {
    let words = words::split(key);
    OVERLAYS.purposes.iter().find(|purpose| purpose.words.iter().any(|phrase| words::contain(&words, phrase)))
}
