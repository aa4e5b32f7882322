//! Article 9 and 10 data, free text that may hold it, and business contacts.

use std::collections::BTreeMap;

use super::raise::{Draft, Raised};
use super::{Review, few_names, sorted};
use crate::assess::stores::Record;
use crate::catalogue::signs::lists;
use crate::catalogue::vocabulary::describe;
use crate::model::{Confidence, Element, Field, Name, Origin, Place, Reach, Severity};
use crate::words;

const OPEN_ENDED: [Element; 3] = [Element::Message, Element::File, Element::Photo];
const CONTACT_DETAILS: [Element; 3] = [Element::Name, Element::Email, Element::Phone];

/// Returns where special category data is named with more than a guess.
pub(super) fn assess(review: &Review, raised: &mut Raised) -> Vec<Place> {
    open_ended(review, raised);
    for store in review.personal().filter(|store| is_about_organisations(review, store)) {
        let contacts: Vec<&Field> =
            store.fields.iter().filter(|field| CONTACT_DETAILS.contains(&field.element)).collect();
        let draft = Draft::new("business", store.name, contacts.iter().map(|field| field.place));
        raised.raise(draft.with("names", few_names(contacts.iter().map(|field| field.name))));
    }
    let mut special = Vec::new();
    for (element, mentions) in mentions(review) {
        let is_special = describe(element).article == Some(9);
        let confidence = mentions.iter().map(|(confidence, ..)| *confidence).max();
        let draft = Draft {
            confidence,
            severity: (confidence == Some(Confidence::Low)).then_some(Severity::Medium),
            names: vec![describe(element).label.clone()],
            ..Draft::new(if is_special { "special" } else { "criminal" }, element, mentions.iter().map(|it| it.1))
        };
        // A migration repeats its model's fields under other spellings.
        let is_repeat =
            |place: &Place| lists(place.file).has("migration") && !lists(mentions[0].1.file).has("migration");
        let names = Vec::from_iter(mentions.iter().filter(|(_, place, _)| !is_repeat(place)).map(|(.., name)| *name));
        // So does a form or a call that spells a model's field without its model.
        let is_bare =
            |name: &Name| names.iter().any(|it| it.rsplit_once('.').is_some_and(|(_, own)| own == name.as_str()));
        let names = few_names(names.iter().copied().filter(|name| !is_bare(name)));
        if raised.raise(draft.with("names", names)).is_some() && is_special {
            special.extend(mentions.iter().filter(|(confidence, ..)| *confidence > Confidence::Low).map(|it| it.1));
        }
    }
    sorted(special)
}

/// Where each Article 9 or 10 element is held or sent, surest first.
fn mentions(review: &Review) -> BTreeMap<Element, Vec<(Confidence, Place, Name)>> {
    let is_sensitive = |element| describe(element).article.is_some();
    let mut mentions: BTreeMap<Element, Vec<_>> = BTreeMap::new();
    for field in review.findings.fields.iter().filter(|field| is_sensitive(field.element)) {
        let name = field.entity.map_or(field.name, |entity| format!("{entity}.{}", field.name).as_str().into());
        mentions.entry(field.element).or_default().push((field.confidence, field.place, name));
    }
    // A record that is named for its topic holds it, even in nothing but links and dates.
    for store in &review.findings.stores {
        for element in store.elements.iter().filter(|element| is_sensitive(**element)) {
            mentions.entry(*element).or_insert_with(|| vec![(Confidence::Medium, store.place, store.entity)]);
        }
    }
    let sends = review.recipients().flat_map(|recipient| &recipient.sends);
    for send in sends.filter(|send| is_sensitive(send.element) && send.reach != Reach::Inherent) {
        mentions.entry(send.element).or_default().push((send.confidence, send.place, send.field));
    }
    mentions.values_mut().for_each(|found| found.sort_by_key(|(confidence, ..)| std::cmp::Reverse(*confidence)));
    mentions
}

/// By store; forms stand in when the checkout declares none.
fn open_ended(review: &Review, raised: &mut Raised) {
    let from = |origin| {
        review.findings.fields.iter().filter(move |it| it.origin == origin && OPEN_ENDED.contains(&it.element))
    };
    let origin = if from(Origin::Schema).next().is_some() { Origin::Schema } else { Origin::Form };
    let mut grouped: BTreeMap<Name, Vec<&Field>> = BTreeMap::new();
    from(origin).for_each(|field| grouped.entry(field.entity.unwrap_or(field.place.file)).or_default().push(field));
    for (holder, mut fields) in grouped {
        fields.sort_by_key(|field| lists(field.place.file).has("migration"));
        let draft = Draft::new("free-text", holder, fields.iter().map(|field| field.place));
        raised.raise(draft.with("names", few_names(fields.iter().map(|field| field.name))));
    }
}

fn is_about_organisations(review: &Review, store: &Record) -> bool {
    let head = words::split(&store.name).pop().unwrap_or_default();
    let mut columns = review.stores.graph.tables[store.table].entity.into_iter().flat_map(|entity| &entity.columns);
    lists(head.as_str().into()).has("organisation") || columns.any(|column| lists(column.name).has("company-detail"))
}
