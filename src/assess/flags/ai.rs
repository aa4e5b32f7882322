//! What becomes of an AI service's answers, training, automated decisions, and the EU AI Act's transparency duties.

use std::collections::BTreeMap;

use super::raise::{Draft, Raised};
use super::{Review, evidence_of, is_with, sorted};
use crate::catalogue::flags::OVERLAYS;
use crate::catalogue::services::Service;
use crate::catalogue::signs::{Lists, Sign, lists};
use crate::evidence::{Contact, FunctionRef, ReplyUse, Usage};
use crate::model::{AiUse, Confidence, EvidenceKind, Name, Note, Place, Recipient};

pub(super) fn assess(review: &Review, raised: &mut Raised) -> Vec<AiUse> {
    let mut raise_all = |rule, sign| -> Vec<Place> {
        let drafts = review
            .marks(sign)
            .map(|mark| Draft { anchor: mark.place.file.to_string(), ..Draft::new(rule, mark.subject, [mark.place]) });
        drafts.filter_map(|draft| raised.raise(draft).map(|flag| flag.evidence[0])).collect()
    };
    let training = raise_all("training", Sign::Training);
    raise_all("rule-decision", Sign::Decision);
    let services = review.services().filter(|(recipient, _)| recipient.ai);
    services.map(|(recipient, service)| use_of(review, raised, recipient, service, &training)).collect()
}

fn use_of(review: &Review, raised: &mut Raised, recipient: &Recipient, service: &Service, training: &[Place]) -> AiUse {
    let inputs = review.inputs;
    let covered = |place: Place| inputs.evidence.covers(&place.file);
    let replies = inputs
        .evidence
        .flows
        .replies
        .iter()
        .filter(|it| inputs.catalogue.services[it.service].id == service.id && covered(it.place));
    let replies: Vec<&ReplyUse> = replies.collect();
    let calls = inputs
        .evidence
        .flows
        .contacts
        .iter()
        .filter(|contact| contact.kind == EvidenceKind::Call && covered(contact.place));
    let calls: Vec<&Contact> = calls.filter(|contact| is_with(review, contact, recipient)).collect();
    let used = |usage| sorted(replies.iter().filter(|reply| reply.usage == usage).map(|reply| reply.place));
    let decisions = decisions(review, raised, recipient, &replies, &calls);
    let mut transparency = transparency(review, raised, service, &calls);
    if !decisions.is_empty() {
        transparency.push(Note { text: raised.phrase("ai-high-risk", &[]), places: decisions.clone() });
    }
    AiUse {
        service: recipient.id.clone(),
        outputs_logged: used(Usage::Logged),
        outputs_stored: used(Usage::Stored),
        training: training
            .iter()
            .copied()
            .filter(|at| evidence_of(recipient).any(|place| place.file == at.file))
            .collect(),
        decisions,
        transparency,
    }
}

/// One flag for each function in which an answer sets or settles an outcome.
fn decisions(
    review: &Review,
    raised: &mut Raised,
    recipient: &Recipient,
    replies: &[&ReplyUse],
    calls: &[&Contact],
) -> Vec<Place> {
    let mut found: BTreeMap<(Name, Name), (Confidence, Place)> = BTreeMap::new();
    let mut note = |confidence, place: Place, function| {
        let surest = found.entry((place.file, subject(review, function, place))).or_insert((confidence, place));
        *surest = if confidence > surest.0 { (confidence, place) } else { *surest };
    };
    for reply in replies.iter().filter(|reply| reply.usage != Usage::Logged) {
        let (target, function) =
            (reply.target.map(lists).unwrap_or_default(), lists(subject(review, reply.function, reply.place)));
        let is_about_people = (function | lists(reply.place.file)).has("assessed");
        if target.has("decision") || function.has("decision") || is_about_people && target.has("outcome") {
            note(Confidence::Medium, reply.place, reply.function);
        }
    }
    for call in calls {
        let said = lists(subject(review, call.function, call.place));
        if said.has("decision") && !call.sends.is_empty() || said.has("assessed") && said.has("assessing") {
            note(Confidence::Low, call.place, call.function);
        }
    }
    let drafts = found.into_iter().map(|((file, function), (confidence, place))| Draft {
        anchor: format!("{file}\n{}", recipient.id),
        confidence: Some(confidence),
        ..Draft::new("ai-decision", function, [place]).with("service", &recipient.name)
    });
    drafts.filter_map(|draft| raised.raise(draft).map(|flag| flag.evidence[0])).collect()
}

fn transparency(review: &Review, raised: &Raised, service: &Service, calls: &[&Contact]) -> Vec<Note> {
    let of_call = |call: &Contact| call.models.iter().copied().chain([call.detail]).map(lists).collect::<Lists>();
    let around = |call: &Contact| lists(call.place.file) | lists(subject(review, call.function, call.place));
    let generates = |call: &Contact| {
        OVERLAYS.generative_kinds.contains(&service.kind)
            && !of_call(call).has("not-generative")
            && !around(call).has("moderating")
    };
    let note = |id, applies: &dyn Fn(&Contact) -> bool| {
        let places = sorted(calls.iter().filter(|call| applies(call)).map(|call| call.place));
        (!places.is_empty()).then(|| Note { text: raised.phrase(id, &[]), places })
    };
    let notes = [
        note("ai-conversation", &|call| generates(call) && around(call).has("conversation")),
        note("ai-generation", &generates),
        note("ai-emotion", &|call| (of_call(call) | around(call)).has("emotion")),
    ];
    notes.into_iter().flatten().collect()
}

fn subject(review: &Review, function: FunctionRef, place: Place) -> Name {
    review.inputs.evidence.functions.name(function).unwrap_or(place.file)
}
