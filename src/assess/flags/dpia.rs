//! DPIA screening. Code cannot show scale, so a result is only ever a reason to ask.

use std::collections::BTreeMap;

use super::raise::{Draft, Raised};
use super::{NAMES_SHOWN, Review, evidence_of, sorted};
use crate::catalogue::flags::{DpiaCriterion, FLAGS, Finding, MetBy, OVERLAYS};
use crate::catalogue::signs::{Sign, lists};
use crate::catalogue::vocabulary::describe;
use crate::model::{
    Answer, Confidence, Criterion, Element, FlagKind, Name, Overlays, Place, Regime, Screening, Severity,
};
use crate::prose;

/// Screens one activity, by its data, its services' ids, its stores and its source files.
pub fn screen(
    overlays: &Overlays,
    elements: &[Element],
    services: &[&str],
    stores: &[Name],
    files: &[Name],
) -> Screening {
    let is_met = |criterion: &&Criterion| match criterion {
        Criterion { elements: own, .. } if !own.is_empty() => own.iter().any(|element| elements.contains(element)),
        Criterion { services: own, .. } if !own.is_empty() => own.iter().any(|id| services.contains(&id.as_str())),
        Criterion { stores: own, .. } if !own.is_empty() => own.iter().any(|store| stores.contains(store)),
        Criterion { places, .. } => places.is_empty() || places.iter().any(|place| files.contains(&place.file)),
    };
    let criteria: Vec<Criterion> = overlays.dpia.iter().filter(is_met).cloned().collect();
    let are_several = sorted(criteria.iter().map(|criterion| criterion.number)).len() > 1;
    let indicated =
        criteria.iter().filter_map(|criterion| criterion.alone).chain(are_several.then_some(Confidence::Medium)).max();
    let id = match indicated {
        Some(_) => "dpia-indicated",
        None if criteria.is_empty() => "dpia-none",
        None => "dpia-one",
    };
    let values = [
        ("confidence", indicated.map(|confidence| confidence.to_string()).unwrap_or_default()),
        ("criteria", named(&criteria)),
        ("dpia_lists", overlays.dpia_lists.clone()),
    ];
    Screening { indicated, text: FLAGS.word(&FLAGS.phrases[id], Regime::default(), &values), criteria }
}

/// Screens each store, recipient and deciding file, with one flag for each set of criteria met.
pub(super) fn assess(review: &Review, raised: &mut Raised, overlays: &mut Overlays) {
    overlays.dpia_lists = raised.phrase("dpia-lists", &[]);
    overlays.dpia = OVERLAYS.dpia.iter().filter_map(|rule| criterion(review, raised, rule)).collect();
    let mut grouped: BTreeMap<String, (Confidence, Vec<String>, Vec<Place>)> = BTreeMap::new();
    let mut consider = |name: &str, place: Option<Place>, screening: Screening| {
        if let Some(confidence) = screening.indicated {
            let (_, names, places) =
                grouped.entry(named(&screening.criteria)).or_insert((confidence, Vec::new(), Vec::new()));
            names.push(name.to_owned());
            places.extend(place);
        }
    };
    for store in review.personal() {
        let elements: Vec<Element> = store.fields.iter().map(|field| field.element).collect();
        // A schema file may hold every store, so only a store named for vulnerable people brings its file.
        let own_file = lists(store.name).has("vulnerable").then_some(store.place.file);
        consider(&store.name, Some(store.place), screen(overlays, &elements, &[], &[store.name], own_file.as_slice()));
    }
    for recipient in review.recipients() {
        let elements: Vec<Element> = recipient.sends.iter().map(|send| send.element).collect();
        let files: Vec<Name> = evidence_of(recipient).map(|place| place.file).filter(|_| recipient.ai).collect();
        consider(
            &recipient.name,
            evidence_of(recipient).next(),
            screen(overlays, &elements, &[&recipient.id], &[], &files),
        );
    }
    // What no store or recipient accounts for: a form's field, a decision made by rules.
    for criterion in overlays.dpia.iter().filter(|criterion| criterion.alone.is_some()) {
        if let Some(confidence) = criterion.alone.filter(|_| !grouped.keys().any(|met| met.contains(&criterion.label)))
        {
            let files = sorted(criterion.places.iter().map(|place| place.file.to_string()));
            let names = if files.is_empty() { vec![raised.phrase("whole-service", &[])] } else { files };
            grouped.insert(criterion.label.clone(), (confidence, names, criterion.places.clone()));
        }
    }
    for (criteria, (confidence, names, places)) in grouped {
        let draft = Draft::new("dpia", &criteria, places)
            .with("criteria", criteria)
            .with("users", prose::few(names, NAMES_SHOWN));
        let severity = (confidence > Confidence::Low).then_some(Severity::High);
        raised.raise(Draft { confidence: Some(confidence), severity, ..draft.on_project() });
    }
}

fn criterion(review: &Review, raised: &Raised, rule: &'static DpiaCriterion) -> Option<Criterion> {
    let decisions = review.inputs.decisions;
    let mut met = Criterion {
        label: rule.label.clone(),
        source: if decisions.regime() == Regime::Eu { rule.eu.clone() } else { rule.uk.clone() },
        number: rule.number,
        alone: rule.alone,
        elements: Vec::new(),
        services: Vec::new(),
        stores: Vec::new(),
        places: Vec::new(),
    };
    // A dismissed flag takes its element out of the screening.
    let is_flagged = |element: Element| {
        let mut flags = raised.of(FlagKind::SpecialCategory).chain(raised.of(FlagKind::CriminalOffence));
        describe(element).article.is_some() && flags.any(|flag| flag.subject == element.to_string())
    };
    match &rule.met_by {
        MetBy::Elements { elements } => {
            hold(review, &mut met, |it| elements.contains(&it) && (describe(it).article.is_none() || is_flagged(it)));
        }
        MetBy::Finding(Finding::SensitiveData) => hold(review, &mut met, is_flagged),
        MetBy::Kinds { kinds } => {
            let used = review.services_of(kinds).filter_map(|it| Some((it.id.clone(), evidence_of(it).next()?)));
            (met.services, met.places) = used.unzip();
        }
        MetBy::Finding(Finding::VulnerableStores) => {
            let stores = review.findings.stores.iter().filter(|store| store.vulnerable);
            (met.stores, met.places) = stores.map(|store| (store.entity, store.place)).unzip();
        }
        MetBy::Sign { sign } => met.places = review.places(&[*sign]),
        MetBy::Finding(Finding::Decisions) => {
            let flags = || raised.of(FlagKind::AutomatedDecision);
            met.places = flags().map(|flag| flag.evidence[0]).collect();
            met.alone = met.alone.min(flags().map(|flag| flag.confidence).max());
        }
        MetBy::Finding(Finding::VulnerablePeople) if decisions.answers.children_likely == Answer::Yes => {
            return Some(Criterion { alone: Some(Confidence::Low), ..met });
        }
        MetBy::Finding(Finding::VulnerablePeople) => {
            let stores = review.personal().filter(|store| lists(store.name).has("vulnerable"));
            met.places = stores.map(|store| store.place).chain(review.places(&[Sign::YoungAudience])).collect();
        }
    }
    (!met.places.is_empty()).then_some(met)
}

/// Notes where the wanted elements are held or sent.
fn hold(review: &Review, met: &mut Criterion, is_wanted: impl Fn(Element) -> bool) {
    let held = review.findings.fields.iter().map(|field| (field.element, field.place));
    let sent = review.recipients().flat_map(|recipient| &recipient.sends).map(|send| (send.element, send.place));
    let (elements, places): (Vec<_>, Vec<_>) = held.chain(sent).filter(|(element, _)| is_wanted(*element)).unzip();
    (met.elements, met.places) = (sorted(elements), sorted(places));
}

fn named(criteria: &[Criterion]) -> String {
    criteria.iter().map(|criterion| criterion.label.as_str()).collect::<Vec<_>>().join("; ")
}
