//! Like activities of different systems taken together, so that one map can show any number of systems.

use std::collections::BTreeMap;

use super::{gather, recipients};
use crate::assess::drafts::data;
use crate::model::{
    ActivityView, Column, Confidence, Name, RecipientView, Relation, RowInBrief, Sighting, with_system, within_system,
};

/// Up to this many systems, each one's own business has a box to itself.
const MOST_SYSTEMS_APART: usize = 8;
const DIFFERS: &str = "Differs by system";

/// Also gives each of `all` that is a system's, in brief.
pub fn activities(
    all: &[ActivityView],
    recipients: &[RecipientView],
    systems: usize,
) -> (Vec<ActivityView>, Vec<(Name, RowInBrief)>) {
    let is_own_business = |it: &ActivityView| it.is_core && it.system.is_some();
    let key = |it: &&ActivityView| match is_own_business(it) {
        true => (None, it.system.filter(|_| systems <= MOST_SYSTEMS_APART)),
        false => (Some(it.kind.clone()), None),
    };
    let groups = gather(all, key);
    let drawn =
        Vec::from_iter(groups.iter().map(|alike| if let [only] = alike[..] { only.clone() } else { together(alike) }));
    let drawn_as = BTreeMap::from_iter(groups.iter().zip(&drawn).map(|(alike, view)| (key(&alike[0]), &view.id)));
    let positions = BTreeMap::from_iter(recipients.iter().map(|it| &it.id).zip(0..));
    let in_brief = |it: &ActivityView| {
        let reached = it.recipients.iter().filter(|it| it.relation <= Relation::Unresolved);
        RowInBrief {
            id: within_system(&it.id).into(),
            name: own_name(it).into(),
            purpose: it.purpose.clone(),
            basis: it.decided.get(Column::Basis.key()).unwrap_or(&it.basis).clone(),
            is_basis_decided: it.is_basis_decided,
            is_deleted: it.is_deleted,
            drawn_as: drawn_as[&key(&it)].clone(),
            data: it.data.clone(),
            recipients: reached.filter_map(|it| positions.get(&it.id).copied()).collect(),
            decided: it.decided.clone(),
        }
    };
    let briefs = all.iter().filter_map(|it| Some((it.system?, in_brief(it)))).collect();
    (drawn, briefs)
}

fn own_name(activity: &ActivityView) -> &str {
    activity.name.strip_suffix(&with_system("", activity.system)).unwrap_or(&activity.name)
}

fn together(alike: &[&ActivityView]) -> ActivityView {
    let (first, each) = (alike[0], || alike.iter().copied());
    let systems = crate::assess::sorted(each().filter_map(|it| it.system));
    let system = systems.first().copied().filter(|_| systems.len() == 1);
    let name = if first.is_core { "own records" } else { own_name(first) };
    let shares = each().flat_map(|it| it.recipients.iter().map(|recipient| (it.system, recipient.clone())));
    let mut view = ActivityView {
        id: crate::model::qualified(system, &first.kind),
        system,
        name: with_system(name, system),
        data: data::grouped(&data::best(each().flat_map(sightings))),
        recipients: gather(shares, |(_, it)| it.id.clone()).iter().map(|shares| recipients::view(shares)).collect(),
        stores: each().flat_map(|it| it.stores.iter().copied()).collect(),
        places: each().filter_map(|it| it.places.first().copied()).collect(),
        confidence: each().map(|it| it.confidence).min().unwrap_or(first.confidence),
        is_deleted: each().all(|it| it.is_deleted),
        owner: first.owner.clone().filter(|_| each().all(|it| it.owner == first.owner)),
        ..first.clone()
    };
    view.decided.retain(|key, text| each().all(|it| it.decided.get(key) == Some(text)));
    view.remarks.retain(|key, text| each().all(|it| it.remarks.get(key) == Some(text)));
    let differs = if system.is_some() { "Differs by activity" } else { DIFFERS };
    if each().any(|it| it.purpose != first.purpose) {
        view.purpose = differs.into();
        view.decided.insert(Column::Purpose.key(), differs.into());
    }
    if each().any(|it| (&it.basis, it.is_basis_decided) != (&first.basis, first.is_basis_decided)) {
        let decided = each().filter(|it| it.is_basis_decided).flat_map(|it| it.relies_on.iter().copied());
        (view.bases, view.is_basis_decided, view.relies_on) = (Vec::new(), true, crate::assess::sorted(decided));
        view.decided.insert(Column::Basis.key(), differs.into());
    }
    view
}

/// Only their elements and whether each is a guess count.
fn sightings(activity: &ActivityView) -> impl Iterator<Item = Sighting> {
    activity.places.first().into_iter().flat_map(move |&place| {
        activity.data.elements.iter().map(move |&element| {
            let confidence =
                if activity.data.doubtful.contains(&element) { Confidence::Low } else { Confidence::Medium };
            Sighting { element, name: place.file, place, confidence, reach: None }
        })
    })
}
