//! Classifies the fields of a table, form or API shape, each with the others in view.

use std::collections::BTreeMap;

use super::Rows;
use super::shape::Slot;
use super::view::{View, can_hold, is_person, is_sensitive};
use crate::catalogue::columns::COLUMNS;
use crate::catalogue::vocabulary::{self, Owner, Term, Vocabulary, Whose};
use crate::model::{Confidence, Element, Name, Origin, Strength};
use crate::words::stems;

/// What the rows are, and one result for each slot.
pub fn classify_all(
    name: Option<Name>,
    origin: Origin,
    slots: &[&Slot],
    vocabulary: &Vocabulary,
) -> (Rows, Vec<Option<Term>>) {
    let mut groups = BTreeMap::<Option<Name>, Vec<&Slot>>::new();
    slots.iter().for_each(|slot| groups.entry(slot.within).or_default().push(slot));
    let whole = View::of(name, origin, groups.get(&None).map_or(&[], Vec::as_slice), false);
    let nested = groups
        .iter()
        .filter_map(|(within, slots)| Some(((*within)?, View::of(*within, origin, slots, whole.has_person))));
    let nested: BTreeMap<Name, View> = nested.collect();
    let entity = Owner::named(&name.unwrap_or_default());
    let judge = |slot: &&Slot| {
        let view = slot.within.map_or(&whole, |within| &nested[&within]);
        vocabulary.own_term(&slot.name, &entity).or_else(|| classify(slot, view).filter(|term| suits(origin, term)))
    };
    (whole.rows, slots.iter().map(judge).collect())
}

/// Nearly every request names a user's ID, and an environment's passwords are the application's.
fn suits(origin: Origin, term: &Term) -> bool {
    match origin {
        Origin::Schema => true,
        Origin::Env => term.strength == Strength::Strong || term.element == Element::Name && term.matched != "name",
        _ => term.element != Element::UserId,
    }
}

fn classify(slot: &Slot, view: &View) -> Option<Term> {
    let words = stems(&slot.name);
    if slot.link.is_some_and(|link| is_person(&link.target)) {
        return Some(Term::new(Element::UserId, Confidence::High, &words));
    }
    let as_value = view.named_after.filter(|_| COLUMNS.value_columns.whole(vocabulary::core(&words)).is_some());
    let by_name = by_name(slot, view);
    let plainly = as_value.or(by_name.filter(|term| term.confidence == Confidence::High));
    let term = plainly
        .or_else(|| by_type(slot, &words, view))
        .or(by_name)
        .or_else(|| by_table(slot, &words, view))
        .or_else(|| by_look_up(&words, view))?;
    (can_hold(slot, &term) && is_a_persons(term.element, view)).then_some(term)
}

fn is_a_persons(element: Element, view: &View) -> bool {
    match element {
        Element::Email | Element::Phone | Element::Name => true,
        _ if view.is_machine => false,
        // The password of a shared link is nobody's.
        Element::Password => view.owner.whose != Whose::Thing || view.is_account,
        Element::Address => !view.has_other_addresses,
        Element::Region => view.owner.whose != Whose::Thing || view.records_visits || view.has_person,
        Element::Coordinates => {
            let is_address = view.owner.words == ["address"] && !view.has_other_addresses;
            view.records_visits || (view.has_person || is_address) && !view.is_place
        }
        _ => true,
    }
}

fn by_name(slot: &Slot, view: &View) -> Option<Term> {
    let beside_contact = || {
        let unsaid = Owner { whose: Whose::Unsaid, ..view.owner.clone() };
        vocabulary::classify(&slot.name, &unsaid)
            .filter(|term| view.has_contact || view.has_person && term.element == Element::File)
    };
    vocabulary::classify(&slot.name, &view.owner).or_else(|| (view.owner.whose != Whose::Thing).then(beside_contact)?)
}

fn by_type(slot: &Slot, words: &[String], view: &View) -> Option<Term> {
    let element = slot.told?;
    let counts = match element {
        Element::Photo => view.owner.whose == Whose::Person,
        // A table of files is no shared thing when each is somebody's.
        Element::File => view.has_person && (view.owner.whose != Whose::Thing || view.owner.words.ends_with(words)),
        _ => !vocabulary::is_the_applications(words),
    };
    counts.then(|| Term::new(element, Confidence::Medium, words))
}

fn by_table(slot: &Slot, words: &[String], view: &View) -> Option<Term> {
    let core = vocabulary::core(words);
    let listed = view.lists.iter().find_map(|list| list.whole(words).or_else(|| list.whole(core)));
    let is_content = slot.link.is_none() && !COLUMNS.bookkeeping.ends(words);
    let topic = view.named_after.filter(|term| view.has_subjects && is_content && is_sensitive(term.element));
    let of_role = core.split_last().filter(|(last, role)| *last == "name" && view.roles.iter().any(|it| it == role));
    listed.or(of_role.map(|_| Element::Name)).map(|element| Term::new(element, Confidence::Medium, core)).or(topic)
}

/// A person's `religion_id` says their religion, though another table spells it out.
fn by_look_up(words: &[String], view: &View) -> Option<Term> {
    let (_, subject) = words.split_last().filter(|(last, _)| *last == "id" && view.owner.whose == Whose::Person)?;
    let term = vocabulary::classify(&subject.join(" "), &view.owner)?;
    (term.element == Element::Gender || is_sensitive(term.element))
        .then_some(Term { confidence: Confidence::Medium, ..term })
}
