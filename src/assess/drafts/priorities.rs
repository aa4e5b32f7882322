//! What the reviewer should decide, most pressing first.

use std::cmp::Reverse;

use super::data;
use crate::catalogue::vocabulary::describe;
use crate::model::{
    ActivityView, Answer, Basis, Check, Confidence, Decision, FlagKind, Organisation, Overlays, Priority, Reach,
    RecipientView, Relation, Role, Severity, Sighting, Standing, Topic, Verdict,
};

pub fn rank(check: &Check, overlays: &Overlays, recipients: &[RecipientView], others: Vec<Priority>) -> Vec<Priority> {
    let flags = overlays.decisions.iter().enumerate().map(|(index, decision)| Priority {
        topic: Topic::Flags(index),
        severity: decision.severity,
        confidence: decision.confidence,
        places: decision.places.clone(),
    });
    let mut priorities: Vec<Priority> =
        of_recipients(recipients).chain(flags).chain(notice(overlays)).chain(others).collect();
    priorities.sort_by_key(|priority| {
        let is_special = is_special(priority, overlays);
        Reverse((is_special || can_lead(priority, overlays), priority.severity, is_special, priority.confidence))
    });
    if check.verdict == Verdict::Fail {
        let severity = check.severity.unwrap_or(Severity::Medium);
        let inventory = Priority {
            topic: Topic::Inventory,
            severity,
            confidence: Confidence::High,
            places: check.findings.iter().filter_map(|finding| finding.sent.sites.first().copied()).collect(),
        };
        let graver = |it: &Priority| severity < Severity::High && is_special(it, overlays);
        priorities.insert(priorities.iter().rposition(graver).map_or(0, |last| last + 1), inventory);
    }
    priorities
}

/// Article 9 or 10 data is never ranked below a finding of medium priority.
fn is_special(priority: &Priority, overlays: &Overlays) -> bool {
    let kind = if let Topic::Flags(index) = priority.topic { Some(overlays.decisions[index].kind) } else { None };
    matches!(kind, Some(FlagKind::SpecialCategory | FlagKind::CriminalOffence))
}

/// A best guess or a slight matter waits behind the rest. So does device access when missing
/// consent, which names the same services, is raised too.
fn can_lead(priority: &Priority, overlays: &Overlays) -> bool {
    let lacks_consent =
        |decision: &Decision| decision.kind == FlagKind::ConsentMissing && decision.severity == Severity::High;
    let is_repeat = matches!(priority.topic, Topic::Flags(index) if overlays.decisions[index].kind == FlagKind::Pecr6)
        && overlays.decisions.iter().any(lacks_consent);
    priority.confidence > Confidence::Low && priority.severity > Severity::Low && !is_repeat
}

fn notice(overlays: &Overlays) -> Option<Priority> {
    let notice = overlays.notice.as_ref()?;
    notice.differs().then(|| Priority {
        topic: Topic::Notice,
        severity: Severity::Medium,
        confidence: Confidence::Medium,
        places: notice.places.clone(),
    })
}

/// Where the reviewer's own answers need another look.
pub fn of_decisions(organisation: &Organisation, activities: &[ActivityView]) -> Vec<Priority> {
    let is_barred = |basis: &Basis| matches!(basis, Basis::LegitimateInterests | Basis::RecognisedLegitimateInterests);
    let barred = data::indices(activities, |it| {
        organisation.public_authority == Answer::Yes && it.is_basis_decided && it.relies_on.iter().any(is_barred)
    });
    let topics = [
        (!barred.is_empty()).then_some(Topic::BarredBases(barred)),
        organisation.approval.is_stale.then_some(Topic::StaleApproval),
    ];
    let priority =
        |topic| Priority { topic, severity: Severity::Medium, confidence: Confidence::High, places: Vec::new() };
    topics.into_iter().flatten().map(priority).collect()
}

/// How grave one recipient makes a topic, if it concerns it at all.
type Concern = fn(&RecipientView) -> Option<Severity>;

fn of_recipients(recipients: &[RecipientView]) -> impl Iterator<Item = Priority> {
    let gather = |topic: fn(Vec<usize>) -> Topic, concern: Concern| {
        let concern = |view: &RecipientView| concern(view).filter(|_| view.relation <= Relation::Unresolved);
        let mut concerned = data::indices(recipients, |view| concern(view).is_some());
        concerned.sort_by_key(|index| Reverse(concern(&recipients[*index])));
        Some(Priority {
            severity: concern(&recipients[*concerned.first()?])?,
            confidence: Confidence::Medium,
            places: concerned.iter().filter_map(|index| recipients[*index].places.first().copied()).collect(),
            topic: topic(concerned),
        })
    };
    [
        gather(Topic::SensitiveSends, sensitive),
        gather(Topic::AiProviders, ai_provider),
        gather(Topic::Transfers, unsafeguarded),
        gather(Topic::UnknownRecipients, unidentified),
        gather(Topic::JointControllers, joint),
        gather(Topic::StaleConfirmations, |view| view.confirmed.is_stale.then_some(Severity::Medium)),
    ]
    .into_iter()
    .flatten()
}

fn founded(view: &RecipientView) -> impl Iterator<Item = &Sighting> {
    view.sent.iter().filter(|sent| sent.confidence > Confidence::Low)
}

/// Code is seen to send it more than an opaque id.
fn is_sent_details(view: &RecipientView) -> bool {
    founded(view).any(|sent| sent.reach != Some(Reach::Inherent) && data::is_telling(sent.element))
}

fn sensitive(view: &RecipientView) -> Option<Severity> {
    // That the database holds it is the flag on the data itself.
    founded(view)
        .any(|sent| describe(sent.element).article.is_some() && view.holds.is_empty())
        .then_some(Severity::High)
}

fn ai_provider(view: &RecipientView) -> Option<Severity> {
    let severity = if is_sent_details(view) { Severity::High } else { Severity::Medium };
    (view.ai && view.confirmed.agreement.is_none()).then_some(severity)
}

fn unsafeguarded(view: &RecipientView) -> Option<Severity> {
    let open = view.transfer.needs_safeguard && view.confirmed.agreement.is_none() && !view.confirmed.covers_transfer;
    let no_framework = view.transfer.routes.iter().any(|route| route.standing == Some(Standing::Other));
    let severity = if no_framework && is_sent_details(view) { Severity::High } else { Severity::Medium };
    open.then_some(severity)
}

fn unidentified(view: &RecipientView) -> Option<Severity> {
    let severity = match view.relation {
        _ if !is_sent_details(view) => Severity::Low,
        Relation::Used => Severity::High,
        _ => Severity::Medium,
    };
    (!view.known && view.confirmed.on.is_none() && !view.sent.is_empty()).then_some(severity)
}

fn joint(view: &RecipientView) -> Option<Severity> {
    (view.role == Role::Joint && view.confirmed.agreement.is_none()).then_some(Severity::Medium)
}
