//! Columns that are personal data though their names do not say so: by what is written to them, by the
//! subject of their record, or because people can write anything in them.

use super::graph::Table;
use crate::catalogue::columns::{COLUMNS, Sort};
use crate::catalogue::stores::STORES;
use crate::catalogue::vocabulary::{self, Whose, describe};
use crate::evidence::{Column, Entity, Rows, Stored};
use crate::model::{Confidence, Element};
use crate::words::{Phrases, stems};

/// What code is seen to write to the column.
pub fn by_writes(column: &Column, rows: Rows, stored: &[Stored]) -> Option<Element> {
    let from = &stored[stored.partition_point(|it| (it.column, it.name) < (column.place, column.name))..];
    let mut elements =
        from.iter().take_while(|it| (it.column, it.name) == (column.place, column.name)).map(|it| it.element);
    let holds_text = column.declared_type.is_none_or(|declared| COLUMNS.sort_of(&declared).is_none());
    let is_key = [&COLUMNS.bookkeeping, &STORES.choices].iter().any(|names| names.ends(&stems(&column.name)));
    // A team is often named after whoever made it.
    let counts = |element: &Element| match element {
        Element::UserId | Element::Password | Element::AuthSecret | Element::Region => false,
        Element::Name
        | Element::Username
        | Element::Photo
        | Element::Message
        | Element::File
        | Element::Coordinates => rows != Rows::Things,
        _ => true,
    };
    elements.find(counts).filter(|_| holds_text && !is_key && rows != Rows::Machines)
}

/// The Article 9 or 10 element that a record's name announces.
pub fn topic(name: &str) -> Option<Element> {
    let words = stems(name);
    let listed = || STORES.topics.occurrences(&words).next().map(|(_, element)| element);
    let is_neutral =
        |word: &String| STORES.record_words.has(word) || Whose::of(std::slice::from_ref(word)) == Whose::Person;
    let in_no_other_sense = || {
        let (range, element) = STORES.weak_topics.occurrences(&words).next()?;
        words[..range.start].iter().chain(&words[range.end..]).all(is_neutral).then_some(element)
    };
    vocabulary::topic_in(&words)
        .or_else(listed)
        .or_else(in_no_other_sense)
        .filter(|element| describe(*element).article.is_some())
}

/// For a column of a record about people.
pub fn by_record(column: &Column, table: &Table, has_short_text: bool) -> Option<(Element, Confidence)> {
    let words = stems(&column.name);
    let holds_text = column.declared_type.is_none_or(|declared| COLUMNS.sort_of(&declared).is_none());
    if holds_text
        && STORES.secrets.ends(vocabulary::core(&words))
        && !vocabulary::is_the_applications(&words)
        && column.link.is_none()
        && table.rows != Rows::Things
    {
        return Some((Element::AuthSecret, Confidence::Low));
    }
    if table.links.iter().any(|link| link.column == column.name) || COLUMNS.bookkeeping.ends(&words) {
        return None;
    }
    if let Some(element) = topic(&table.name) {
        return Some((element, Confidence::Medium));
    }
    if let Some(fact) = fact(column, &words, table.rows, holds_text) {
        return Some(fact);
    }
    if !holds_text || [&STORES.not_content, &STORES.choices].iter().any(|names| names.ends(vocabulary::core(&words))) {
        return None;
    }
    if has_type(column, &STORES.documents.types) {
        let is_choice =
            STORES.documents.preferences.occurs_in(&words) || STORES.documents.preferences.ends(&stems(&table.name));
        return Some((if is_choice { Element::Preference } else { Element::Message }, Confidence::Low));
    }
    match STORES.free_text.names.ends(vocabulary::core(&words)) {
        true if table.rows != Rows::Things => Some((Element::Message, Confidence::Medium)),
        // A thing's details and other long text describe the thing.
        true => (!STORES.free_text.descriptions.ends(&words)).then_some((Element::Message, Confidence::Low)),
        false if table.rows == Rows::Things => None,
        false => {
            (has_short_text && has_type(column, &STORES.free_text.types)).then_some((Element::Message, Confidence::Low))
        }
    }
}

/// Sums of money, whereabouts and names, which are a person's only because the record is.
fn fact(column: &Column, words: &[String], rows: Rows, holds_text: bool) -> Option<(Element, Confidence)> {
    let is_measure = matches!(column.declared_type.and_then(|it| COLUMNS.sort_of(&it)), Some(Sort::Flag | Sort::Time));
    if column.link.is_some() || is_measure || vocabulary::opens_with_verb(words) {
        return None;
    }
    // A thing that is somebody's, such as an event, may have a place and a time zone of its own.
    let confidence = if rows == Rows::Things { Confidence::Low } else { Confidence::Medium };
    if let Some((_, element)) = STORES.facts.ending(words) {
        return Some((element, Confidence::Medium));
    }
    let listed = STORES.text_facts.ending(words).map(|(_, element)| (element, confidence));
    let is_plain = rows != Rows::Things && !has_type(column, &STORES.documents.types);
    let names_somebody =
        is_plain && column.declared_type.is_some() && words.len() == 1 && Whose::of(words) == Whose::Person;
    let is_address = rows == Rows::People && words.last().is_some_and(|last| last == "address");
    let guess = names_somebody.then_some(Element::Name).or(is_address.then_some(Element::Address));
    listed.or(guess.map(|element| (element, Confidence::Low))).filter(|_| holds_text)
}

/// Whether the schema tells long text from short, so that the long kind is chosen on purpose.
pub fn tells_text_apart(entities: &[Entity]) -> bool {
    let count = |types| entities.iter().flat_map(|it| &it.columns).filter(|column| has_type(column, types)).count();
    count(&STORES.free_text.short_types) >= count(&STORES.free_text.types)
}

fn has_type(column: &Column, types: &Phrases) -> bool {
    column.declared_type.is_some_and(|declared| types.ends(&COLUMNS.type_words(&declared)))
}
