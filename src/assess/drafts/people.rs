//! The kinds of people, set against the data that is kept about them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::data;
use crate::catalogue::activities::ActivityKind;
use crate::model::{PeopleView, Store};
use crate::prose;
use crate::review::decisions::Decisions;

/// A store that the schema ties to nobody is about the usual people of its activity.
pub fn name(store: &mut Store, activity: &ActivityKind, decisions: &Decisions) {
    if store.people.is_empty() {
        let own = activity.in_own_words.as_ref().map(|words| words.people.replace("{records}", &store.label));
        let (first, rest) = activity.individuals.split_at(1);
        store.people.push(decisions.people_called(&own.unwrap_or_else(|| first.to_lowercase() + rest)));
    }
    store.who = prose::list(&store.people);
}

/// Those about whom most is kept come first.
pub fn kinds(stores: &[Store]) -> Vec<PeopleView> {
    let mut by_name = BTreeMap::<&str, Vec<usize>>::new();
    for (index, store) in stores.iter().enumerate() {
        store.people.iter().for_each(|name| by_name.entry(name).or_default().push(index));
    }
    let view = |(name, mut own): (&str, Vec<usize>)| {
        own.sort_by_key(|index| (stores[*index].about, Reverse(stores[*index].elements.len())));
        let elements = own.iter().flat_map(|index| stores[*index].elements.iter().copied()).collect();
        PeopleView { name: name.to_owned(), groups: data::groups(elements), stores: own }
    };
    let mut kinds = Vec::from_iter(by_name.into_iter().map(view));
    kinds.sort_by_key(|kind| (stores[kind.stores[0]].about, Reverse(kind.stores.len())));
    kinds
}
