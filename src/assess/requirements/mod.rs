//! Which requirements the configured markets bring, and what the code shows about each.

use super::Inputs;
use crate::catalogue::requirements::{Fact, Finding, REQUIREMENTS, Requirement};
use crate::catalogue::{activities, countries};
use crate::model::{
    Drafts, Findings, Note, Origin, Overlays, Place, RecipientView, Regime, Relation, RequirementResult,
    RequirementStatus, Role, Status,
};
use crate::review::decisions::Decisions;

/// Enough to start from; a trigger such as "personal data" has thousands.
const MOST_PLACES: usize = 10;

/// Comes last, since the flags and the drafts are among the triggers.
pub fn assess(inputs: &Inputs, findings: &mut Findings, overlays: &mut Overlays, drafts: &Drafts) {
    let markets = markets(inputs.decisions);
    overlays.markets = markets.iter().map(|market| name(market)).collect();
    let unresearched = markets.iter().filter(|market| scope_name(market).is_none());
    overlays.markets_not_researched = unresearched.map(|market| name(market)).collect();
    for requirement in &REQUIREMENTS.requirements {
        let wanted = REQUIREMENTS.scopes[&requirement.scope].market.as_deref();
        if wanted.is_none_or(|wanted| markets.iter().any(|market| brings(market, wanted))) {
            let (status, notes) = judge(requirement, |fact| {
                let drafted = fact.findings.iter().flat_map(|finding| drafted(*finding, overlays, drafts));
                places(fact, inputs, findings).into_iter().chain(drafted).take(MOST_PLACES).collect()
            });
            let places = super::sorted(notes.iter().flat_map(|note| note.places.iter().copied()));
            findings.requirements.push(RequirementResult { id: requirement.id.clone(), status, places });
            overlays.requirement_facts.insert(requirement.id.clone(), notes);
        }
    }
    findings.requirements.sort_by(|a, b| a.id.cmp(&b.id));
}

fn markets(decisions: &Decisions) -> Vec<String> {
    let code = |market: &String| Some(market.to_uppercase()).filter(|code| code != "UK").unwrap_or_else(|| "GB".into());
    match decisions.regime() {
        _ if !decisions.markets.is_empty() => decisions.markets.iter().map(code).collect(),
        Regime::Uk => vec!["GB".into()],
        Regime::Eu => vec!["EU".into()],
        Regime::Both => vec!["GB".into(), "EU".into()],
    }
}

fn brings(market: &str, wanted: &str) -> bool {
    let country = market.split('-').next().unwrap_or(market);
    wanted == market || wanted == country || wanted == "EU" && countries::in_eea(country)
}

fn scope_name(market: &str) -> Option<&'static str> {
    let scope = REQUIREMENTS.scopes.values().find(|scope| scope.market.as_deref() == Some(market))?;
    Some(&scope.name)
}

fn name(market: &str) -> String {
    scope_name(market).or_else(|| countries::name(market)).unwrap_or(market).to_owned()
}

fn judge(requirement: &Requirement, places: impl Fn(&Fact) -> Vec<Place>) -> (RequirementStatus, Vec<Note>) {
    let found = |facts: &[String]| -> Vec<Note> {
        let notes = facts.iter().map(|fact| &REQUIREMENTS.facts[fact]);
        let notes = notes.map(|fact| Note { text: fact.label.clone(), places: places(fact) });
        notes.filter(|note| !note.places.is_empty()).collect()
    };
    let (triggers, evidence, against) =
        (found(&requirement.trigger), found(&requirement.evidence), found(&requirement.against));
    if !triggers.is_empty() && !against.is_empty() {
        (RequirementStatus::TriggerWithoutEvidence, [triggers, against].concat())
    } else if !evidence.is_empty() {
        (RequirementStatus::EvidenceFound, evidence)
    } else if triggers.is_empty() {
        (RequirementStatus::NoTrigger, Vec::new())
    } else if requirement.evidence.is_empty() {
        (RequirementStatus::NotVisible, triggers)
    } else {
        (RequirementStatus::TriggerWithoutEvidence, triggers)
    }
}

fn places(fact: &Fact, inputs: &Inputs, findings: &Findings) -> Vec<Place> {
    let marks = fact.signs.iter().flat_map(|sign| inputs.evidence.signs.of(*sign)).map(|mark| mark.place);
    let flags = findings.flags.iter().filter(|flag| fact.flags.contains(&flag.kind));
    let used = findings.services.iter().filter(|recipient| recipient.status == Status::Used);
    let services = used.clone().filter(|recipient| {
        let known = inputs.catalogue.services.by_id(&recipient.id);
        fact.services.contains(&recipient.id) || known.is_some_and(|service| fact.kinds.contains(&service.kind))
    });
    let held = findings.fields.iter().filter(|field| field.origin != Origin::Env).map(|field| field.place);
    let sent = used.flat_map(|recipient| &recipient.sends).map(|send| send.place);
    marks
        .filter(|place| inputs.evidence.covers(&place.file))
        .chain(flags.filter_map(|flag| flag.evidence.first().copied()))
        .chain(services.filter_map(|recipient| recipient.evidence.first()).map(|evidence| evidence.place))
        .chain(fact.personal_data.then(|| held.chain(sent)).into_iter().flatten())
        .take(MOST_PLACES)
        .collect()
}

fn drafted(finding: Finding, overlays: &Overlays, drafts: &Drafts) -> Vec<Place> {
    let recipients = |wanted: fn(&RecipientView) -> bool| {
        let in_use =
            drafts.recipients.iter().filter(|recipient| recipient.relation == Relation::Used && wanted(recipient));
        in_use.filter_map(|recipient| recipient.places.first().copied()).collect()
    };
    fn has_agreement(recipient: &RecipientView) -> bool {
        let confirmed = &recipient.confirmed;
        confirmed.agreement.is_some() || confirmed.agreement_remark.is_none() && recipient.stated_agreement.is_some()
    }
    match finding {
        Finding::Recipients => recipients(|_| true),
        Finding::Transfers => recipients(|recipient| recipient.transfer.needs_safeguard),
        Finding::Agreements => recipients(has_agreement),
        Finding::MissingAgreements => {
            recipients(|it| !has_agreement(it) && !matches!(it.role, Role::Controller | Role::Joint))
        }
        Finding::Invitations => {
            let invitations = drafts.activities.iter().filter(|activity| activity.id == activities::INVITATIONS);
            invitations.flat_map(|activity| activity.places.clone()).collect()
        }
        Finding::NoticeGaps => {
            overlays.notice.iter().filter(|it| it.differs()).flat_map(|it| it.places.clone()).collect()
        }
    }
}
