//! The reviewer's decisions about activities: first what belongs to each, then what is said of it.

use super::groups::{Grouping, RowKey};
use super::placement::Row;
use crate::assess::Inputs;
use crate::assess::stores::Stores;
use crate::catalogue::activities::{self, ActivityId};
use crate::catalogue::answers::{self, ANSWERS};
use crate::model::{ActivityView, Answer, Basis, Column, Confidence, RecipientView, Sighting, Suggestion};
use crate::review::decisions::ActivityAnswer;
use crate::{prose, words};

/// What the reviewer has put into one row.
pub struct Contents<'a> {
    pub key: RowKey,
    pub stands_alone: bool,
    /// As indices into `Stores::records`.
    pub stores: Vec<usize>,
    /// The ids of those listed under `services`, and of those only named in a cell.
    pub services: Vec<&'a str>,
    pub mentioned: Vec<&'a str>,
}

/// Defines the reviewer's rows, and gives each store to the first of them that lists it.
pub fn regroup<'a>(
    grouping: &mut Grouping,
    inputs: &Inputs,
    stores: &Stores,
    recipients: &'a [RecipientView],
) -> Vec<Contents<'a>> {
    let mut all = Vec::new();
    for (id, answer) in &inputs.decisions.activities {
        let Some(key) = known_row(grouping, id).or_else(|| answer.stands_alone.then(|| define(grouping, id))) else {
            continue;
        };
        let is_mentioned = |it: &&RecipientView| answer.recipients.iter().any(|name| words::same_name(name, &it.name));
        all.push(Contents {
            key,
            stands_alone: answer.stands_alone,
            stores: crate::assess::sorted(answer.stores.iter().flat_map(|name| stores.called(name))),
            services: answer.services.iter().flat_map(|name| inputs.answers.called(name, recipients)).collect(),
            mentioned: recipients.iter().filter(is_mentioned).map(|recipient| recipient.id.as_str()).collect(),
        });
    }
    for contents in all.iter().rev() {
        contents.stores.iter().for_each(|store| grouping.rows[*store] = (contents.key, Confidence::High));
    }
    let core = ActivityId::of(activities::CORE);
    for (index, group) in grouping.groups.iter_mut().enumerate() {
        let first = group.records.first().map(|record| grouping.rows[*record].0);
        let is_its = |record: &usize| grouping.rows[*record].0 == RowKey { activity: core, group: index };
        group.records = (0..grouping.rows.len()).filter(is_its).collect();
        grouping.moved.extend(first.filter(|_| group.records.is_empty()).map(|key| (index, key)));
    }
    all
}

/// What a row held before the reviewer regrouped anything.
pub struct FormerRow {
    id: String,
    stores: Vec<usize>,
    services: Vec<String>,
}

impl FormerRow {
    pub fn new(id: String, row: &Row) -> FormerRow {
        let services = row.shares.iter().map(|share| share.outlet.view.id.clone()).collect();
        FormerRow { id, stores: row.stores.to_vec(), services }
    }
}

/// Tells each activity which of the rows that are no more it has taken over. `rows` go with `activities`.
pub fn trace_moves(former: Vec<FormerRow>, rows: &[&Row], activities: &mut [ActivityView]) {
    for old in former {
        let by_store = rows.iter().position(|row| row.stores.iter().any(|store| old.stores.contains(store)));
        let has_service =
            |row: &&Row| row.shares.iter().any(|it| it.is_listed && old.services.contains(&it.outlet.view.id));
        let heir = by_store.or_else(|| rows.iter().position(has_service));
        if let Some(heir) = heir.filter(|_| activities.iter().all(|activity| activity.id != old.id)) {
            activities[heir].absorbs.push(old.id);
        }
    }
}

fn known_row(grouping: &Grouping, id: &str) -> Option<RowKey> {
    let core = ActivityId::of(activities::CORE);
    let groups = (1..grouping.groups.len()).map(|group| RowKey { activity: core, group });
    ActivityId::all().map(RowKey::from).chain(groups).find(|key| words::same_name(&grouping.id(*key), id))
}

fn define(grouping: &mut Grouping, id: &str) -> RowKey {
    // A key that is respelt must not become another row.
    grouping.defined.push(words::slug(id));
    RowKey { activity: ActivityId::of(activities::OUTSIDE_CODE), group: grouping.defined.len() }
}

/// The data that an activity uses on the reviewer's word.
pub fn data(answer: &ActivityAnswer) -> impl Iterator<Item = Sighting> {
    answer.given_at.into_iter().flat_map(|place| {
        let name = |element| format!("{element}").as_str().into();
        answer.data.iter().map(move |&element| Sighting {
            element,
            name: name(element),
            place,
            confidence: Confidence::High,
            reach: None,
        })
    })
}

/// Puts the reviewer's words in place of ours.
pub fn apply(view: &mut ActivityView, key: RowKey, inputs: &Inputs) {
    let (decisions, kind, unanswered) = (inputs.decisions, key.activity.kind(), ActivityAnswer::default());
    let answer = decisions.activity(&view.id).unwrap_or(&unanswered);
    if kind.id == activities::OUTSIDE_CODE && key.group > 0 {
        view.name = view.id.replace('-', " ");
        view.function = prose::capital(&view.name);
        if !view.stores.is_empty() {
            let core = ActivityId::of(activities::CORE).kind();
            (view.bases, view.interest, view.for_customers) = (core.bases.clone(), core.interest.clone(), true);
        }
    }
    let said = |column| answer.words.get(&column).cloned();
    if let Some(name) = said(Column::Function).or(said(Column::Purpose).filter(|_| answer.is_own_row)) {
        (view.function, view.name) = (name.clone(), name.replace('\n', " "));
    }
    if let Some(purpose) = said(Column::Purpose) {
        (view.purpose, view.confidence) = (purpose.trim_end_matches('.').to_owned(), Confidence::High);
    }
    view.decided = answer.words.iter().map(|(column, text)| (column.key(), text.clone())).collect();
    view.remarks = answer.remarks.iter().map(|(column, text)| (column.key(), text.clone())).collect();
    view.owner = answer.owner.clone().or_else(|| decisions.defaults.owner.clone());
    view.is_own_row = answer.is_own_row;
    // The default trigger goes with the default period, and with no other.
    let default_trigger = decisions.defaults.trigger.clone().filter(|_| said(Column::Retention).is_none());
    view.trigger = answer.trigger.clone().or(default_trigger);
    let is_named = |people: &&String| {
        decisions.stores.values().flat_map(|it| &it.who).any(|who| who.lines().any(|it| it == *people))
    };
    view.decided_people = view.people.iter().filter(is_named).cloned().collect();
    view.places.extend(answer.given_at.filter(|_| view.places.is_empty()));

    // What an authority does as an employer or a buyer is not among its tasks.
    if decisions.answers.public_authority == Answer::Yes && !kind.adults_only {
        view.bases = for_public_authority(&view.bases);
    }
    view.is_basis_decided = !answer.bases.is_empty() || said(Column::Basis).is_some();
    if view.is_basis_decided {
        (view.bases, view.relies_on) = (Vec::new(), answer.bases.clone());
    } else {
        view.relies_on = Vec::from_iter(view.bases.first().map(|suggestion| suggestion.basis));
    }
    let mut credible = view.bases.iter().map(|suggestion| suggestion.basis).chain(view.relies_on.iter().copied());
    let is_balanced = credible.any(|basis| basis == Basis::LegitimateInterests);
    view.is_interest_decided = answer.interest.is_some();
    view.interest = answer.interest.clone().or(view.interest.take().filter(|_| is_balanced));
    let names = prose::list(view.relies_on.iter().map(|basis| answers::basis_name(*basis)));
    view.basis = if names.is_empty() { said(Column::Basis).unwrap_or_default() } else { names };
}

fn for_public_authority(usual: &[Suggestion]) -> Vec<Suggestion> {
    let [task, outside_tasks] = &ANSWERS.public_authority;
    let stays_first = |it: &&Suggestion| matches!(it.basis, Basis::Consent | Basis::LegalObligation);
    let others = usual.iter().map(|it| if it.basis == outside_tasks.basis { outside_tasks } else { it });
    let mut all = Vec::from_iter(usual.first().filter(stays_first).into_iter().chain([task]).cloned());
    let kept = all.len() - 1;
    all.extend(others.skip(kept).cloned());
    all.iter_mut().skip(1).for_each(|alternative| alternative.confidence = None);
    all
}
