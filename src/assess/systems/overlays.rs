//! The systems' overlays as one. What is found in one system never closes a question for another.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::recipients::Shares;
use super::{SYSTEMS_NAMED, gather, in_systems};
use crate::assess::sorted;
use crate::model::{
    AiUse, Children, Confidence, Criterion, DataMap, Decision, Measure, Name, Note, Notice, Overlays, Readiness,
    Relation, RequirementResult, RequirementStatus,
};
use crate::prose;

/// Enough to start from, as in a single system.
const MOST_PLACES: usize = 20;

/// Takes the overlays out of the maps, and points their activities at the joined measures.
pub fn join(maps: &mut Shares<DataMap>) -> Overlays {
    let mut all = Overlays { security: measures(maps), rights: rights(maps), ..Overlays::default() };
    let asks_consent = |it: &Overlays| it.device_access.is_empty() || !it.consent_tools.is_empty();
    let all_ask_consent = maps.iter().all(|(_, map)| asks_consent(&map.overlays));
    let (mut decisions, mut notices, mut children) = (Vec::new(), Vec::new(), Vec::new());
    for (system, map) in maps {
        let mut own = std::mem::take(&mut map.overlays);
        let located = |note: Note| Note { text: in_systems(*system, &note.text), ..note };
        decisions.extend(own.decisions.into_iter().map(|decision| (*system, decision)));
        notices.extend(own.notice);
        children
            .extend(own.children.map(|it| Children { reasons: it.reasons.into_iter().map(located).collect(), ..it }));
        all.erasure_obstacles.extend(own.erasure_obstacles.into_iter().map(located));
        all.retention.append(&mut own.retention);
        all.device_table.append(&mut own.device_table);
        all.device_access.append(&mut own.device_access);
        all.consent_tools.extend(own.consent_tools.into_iter().filter(|_| all_ask_consent));
        all.marketing.append(&mut own.marketing);
        all.ai.append(&mut own.ai);
        all.dpia.append(&mut own.dpia);
        all.dpia_lists = own.dpia_lists;
        all.dismissed.append(&mut own.dismissed);
        all.markets.append(&mut own.markets);
        all.markets_not_researched.append(&mut own.markets_not_researched);
    }
    let mut decisions = Vec::from_iter(gather(decisions, |(_, it)| it.kind).into_iter().map(decision));
    decisions.sort_by_key(|it| (Reverse(it.severity), it.confidence == Confidence::Low));
    let cookies = gather(all.device_table, |it| {
        (it.key, it.kind, it.provider.clone(), it.purpose.clone(), it.consent.map(|it| it as u8))
    });
    Overlays {
        decisions,
        device_table: fold(cookies, |row, mut other| {
            row.from_catalogue &= other.from_catalogue;
            row.places.append(&mut other.places);
        }),
        device_access: fold(gather(all.device_access, |it| it.service.clone()), |_, _| {}),
        children: fold([children], |all, mut other| all.reasons.append(&mut other.reasons)).pop(),
        ai: fold(gather(all.ai, |it| it.service.clone()), add_ai_use),
        dpia: fold(gather(all.dpia, |it| it.label.clone()), add_criterion),
        notice: fold([notices], add_notice).pop(),
        markets: sorted(all.markets),
        markets_not_researched: sorted(all.markets_not_researched),
        ..all
    }
}

/// The first of each group, with the others added to it.
pub fn fold<T>(groups: impl IntoIterator<Item = Vec<T>>, add: impl Fn(&mut T, T)) -> Vec<T> {
    let fold = |group: Vec<T>| {
        group.into_iter().reduce(|mut first, other| {
            add(&mut first, other);
            first
        })
    };
    groups.into_iter().filter_map(fold).collect()
}

/// The gravest system speaks for the rest.
fn decision(mut shares: Shares<Decision>) -> Decision {
    shares.sort_by_key(|(_, it)| Reverse((it.severity, it.confidence, it.count)));
    let (system, gravest) = &shares[0];
    let others = prose::few(shares[1..].iter().filter_map(|(system, _)| *system), SYSTEMS_NAMED);
    let also = if others.is_empty() { others } else { format!(" Also raised in {others}.") };
    Decision {
        count: shares.iter().map(|(_, it)| it.count).sum(),
        detail: in_systems(*system, &gravest.detail) + &also,
        places: shares.iter().flat_map(|(_, it)| it.places.iter().copied()).collect(),
        ..gravest.clone()
    }
}

/// Their places tell which systems have them.
fn measures(maps: &mut Shares<DataMap>) -> Vec<Measure> {
    let mut all: Vec<Measure> = Vec::new();
    for (_, map) in maps {
        let positions = Vec::from_iter(map.overlays.security.iter().map(|own| {
            let position = all.iter().position(|it| it.label == own.label).unwrap_or(all.len());
            match all.get_mut(position) {
                Some(known) => known.places.extend(own.places.first()),
                None => all.push(own.clone()),
            }
            position
        }));
        let indices = map.drafts.activities.iter_mut().flat_map(|activity| &mut activity.security);
        indices.for_each(|index| *index = positions[*index]);
    }
    all
}

fn rights(maps: &Shares<DataMap>) -> Vec<Readiness> {
    let with_data = maps.iter().filter(|(system, map)| system.is_some() && !map.drafts.activities.is_empty());
    let each = with_data.flat_map(|(system, map)| {
        map.overlays.rights.iter().cloned().map(|mut readiness| {
            if readiness.places.is_empty() {
                let sent =
                    map.drafts.recipients.iter().filter(|it| it.relation == Relation::Used && it.holds.is_empty());
                readiness.lacking.extend(*system);
                readiness.recipients_not_reached.extend(sent.map(|recipient| recipient.name.clone()));
            }
            readiness
        })
    });
    let mut joined = fold(gather(each, |it| it.right as u8), |all, mut other| {
        all.confidence = all.confidence.max(other.confidence);
        all.places.extend(other.places.first());
        all.stores_reached.append(&mut other.stores_reached);
        all.stores_not_reached.append(&mut other.stores_not_reached);
        all.recipients_not_reached.append(&mut other.recipients_not_reached);
        all.lacking.append(&mut other.lacking);
    });
    joined.iter_mut().for_each(|it| it.recipients_not_reached = sorted(it.recipients_not_reached.drain(..)));
    // Exports ask for each right, whatever was found.
    if joined.is_empty() {
        maps.first().map(|(_, map)| map.overlays.rights.clone()).unwrap_or_default()
    } else {
        joined
    }
}

fn add_ai_use(all: &mut AiUse, mut other: AiUse) {
    all.outputs_logged.append(&mut other.outputs_logged);
    all.outputs_stored.append(&mut other.outputs_stored);
    all.training.append(&mut other.training);
    all.decisions.append(&mut other.decisions);
    other.transparency.retain(|note| all.transparency.iter().all(|known| known.text != note.text));
    all.transparency.append(&mut other.transparency);
}

fn add_criterion(all: &mut Criterion, mut other: Criterion) {
    all.alone = all.alone.max(other.alone);
    all.elements = sorted(all.elements.drain(..).chain(other.elements));
    all.services = sorted(all.services.drain(..).chain(other.services));
    all.stores.append(&mut other.stores);
    all.places.extend(other.places.first());
}

fn add_notice(all: &mut Notice, mut other: Notice) {
    if !all.differs() {
        std::mem::swap(&mut all.places, &mut other.places);
    }
    all.places.append(&mut other.places);
    all.recipients_not_mentioned = sorted(all.recipients_not_mentioned.drain(..).chain(other.recipients_not_mentioned));
    all.categories_not_mentioned = sorted(all.categories_not_mentioned.drain(..).chain(other.categories_not_mentioned));
    all.not_in_code.append(&mut other.not_in_code);
    all.other_countries.append(&mut other.other_countries);
}

/// Each requirement stands as it does in the systems that leave most to do, and has their facts.
pub fn requirements(maps: &Shares<DataMap>) -> (Vec<RequirementResult>, BTreeMap<String, Vec<Note>>) {
    let weight = |status| match status {
        RequirementStatus::NoTrigger => 0,
        RequirementStatus::EvidenceFound => 1,
        RequirementStatus::NotVisible => 2,
        RequirementStatus::TriggerWithoutEvidence => 3,
    };
    let each = maps.iter().flat_map(|(system, map)| map.findings.requirements.iter().map(move |it| (*system, map, it)));
    let (mut results, mut facts) = (Vec::new(), BTreeMap::new());
    for mut alike in gather(each, |(.., result)| &result.id) {
        let worst = alike.iter().map(|(.., result)| weight(result.status)).max();
        alike.retain(|(.., result)| Some(weight(result.status)) == worst);
        let id = &alike[0].2.id;
        let notes = alike.iter().flat_map(|(system, map, _)| {
            map.overlays.requirement_facts.get(id).into_iter().flatten().map(move |note| (*system, note))
        });
        let note = |alike: Vec<(Option<Name>, &Note)>| {
            let systems = prose::few(alike.iter().filter_map(|(system, _)| *system), SYSTEMS_NAMED);
            let text = &alike[0].1.text;
            Note {
                text: if systems.is_empty() { text.clone() } else { format!("{text} (in {systems})") },
                places: alike.iter().filter_map(|(_, note)| note.places.first().copied()).take(MOST_PLACES).collect(),
            }
        };
        let notes = Vec::from_iter(gather(notes, |(_, note)| &note.text).into_iter().map(note));
        let places = sorted(notes.iter().flat_map(|note| note.places.iter().copied()));
        results.push(RequirementResult { id: id.clone(), status: alike[0].2.status, places });
        facts.insert(id.clone(), notes);
    }
    results.sort_by(|one, other| one.id.cmp(&other.id));
    (results, facts)
}
