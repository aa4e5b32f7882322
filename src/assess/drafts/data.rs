//! Personal data by category, and the strongest evidence of each element.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::catalogue::vocabulary::describe;
use crate::model::{
    ActivityView, CategoryView, Confidence, Data, Element, Field, Group, Place, Reach, RecipientView, Send, Sighting,
    Strength,
};

const FIELDS_SHOWN: usize = 3;

/// The best evidence first: sure before doubtful, stored before collected, a model before the
/// migration that made it, and a person's details before an id.
pub fn sort_best_first(fields: &mut [&Field]) {
    fields.sort_by_cached_key(|field| {
        let is_history = is_in_migration(field);
        (
            field.confidence == Confidence::Low,
            field.origin,
            is_history,
            !is_telling(field.element),
            Reverse(field.confidence),
        )
    });
}

pub fn is_in_migration(field: &Field) -> bool {
    field.place.file.to_lowercase().contains("migration")
}

/// Each field once, however many files declare it.
pub fn distinct<'a>(fields: impl Iterator<Item = &'a Field>) -> Vec<&'a Field> {
    let mut fields: Vec<&Field> = fields.collect();
    sort_best_first(&mut fields);
    let mut seen = FxHashSet::default();
    fields.retain(|field| seen.insert((field.place.system, field.entity, field.name)));
    fields
}

/// It says something of a person, unlike an id or a token.
pub fn is_telling(element: Element) -> bool {
    describe(element).strength > Strength::Opaque || matches!(element, Element::Message | Element::File)
}

pub fn of_field(field: &Field) -> Sighting {
    let name = field.entity.map_or(field.name, |entity| format!("{entity}.{}", field.name).into());
    Sighting { element: field.element, name, place: field.place, confidence: field.confidence, reach: None }
}

pub fn of_sends<'a>(sends: impl Iterator<Item = &'a Send>) -> Vec<Sighting> {
    best(strongest_first(sends).map(|send| Sighting {
        element: send.element,
        name: send.field,
        place: send.place,
        confidence: send.confidence,
        reach: Some(send.reach),
    }))
}

/// Where code is seen to send something.
pub fn calls<'a>(sends: impl Iterator<Item = &'a Send>) -> impl Iterator<Item = Place> {
    strongest_first(sends).filter(|send| send.reach != Reach::Inherent).map(|send| send.place)
}

fn strongest_first<'a>(sends: impl Iterator<Item = &'a Send>) -> impl Iterator<Item = &'a Send> {
    let mut sends: Vec<_> = sends.collect();
    sends.sort_by_key(|send| {
        let weight = (send.confidence > Confidence::Low, send.strength, is_telling(send.element), send.confidence);
        (send.reach == Reach::Inherent, Reverse(weight), send.reach)
    });
    sends.into_iter()
}

/// For each element, its first sighting that is more than a guess; the guesses come last.
pub fn best(sightings: impl Iterator<Item = Sighting>) -> Vec<Sighting> {
    let mut best: Vec<Sighting> = Vec::new();
    for sighting in sightings {
        match best.iter_mut().find(|kept| kept.element == sighting.element) {
            Some(kept) if kept.confidence == Confidence::Low && sighting.confidence > Confidence::Low => {
                *kept = sighting
            }
            Some(_) => {}
            None => best.push(sighting),
        }
    }
    best.sort_by_key(|sighting| sighting.confidence == Confidence::Low);
    best
}

pub fn grouped(sightings: &[Sighting]) -> Data {
    let elements = |wanted: fn(&&Sighting) -> bool| -> BTreeSet<Element> {
        sightings.iter().filter(wanted).map(|sighting| sighting.element).collect()
    };
    Data {
        elements: Vec::from_iter(elements(|_| true)),
        open: Vec::from_iter(elements(|sighting| describe(sighting.element).is_open)),
        groups: groups(elements(|sighting| sighting.confidence > Confidence::Low)),
        doubtful: Vec::from_iter(elements(|sighting| sighting.confidence == Confidence::Low)),
        sensitive: Vec::from_iter(elements(|sighting| describe(sighting.element).article.is_some())),
    }
}

/// Article 9 and 10 data first.
pub fn groups(elements: BTreeSet<Element>) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for element in elements {
        let category = describe(element).category.as_str();
        match groups.iter_mut().find(|group| group.category == category) {
            Some(group) => group.elements.push(element),
            None => groups.push(Group { category, elements: vec![element] }),
        }
    }
    groups.sort_by_key(|group| describe(group.elements[0]).article.is_none());
    groups
}

pub fn categories(fields: &[Field], activities: &[ActivityView], recipients: &[RecipientView]) -> Vec<CategoryView> {
    let elements = activities.iter().flat_map(|activity| &activity.data.elements).copied().collect();
    let view = |group: Group| {
        let holds = |data: &Data| data.elements.iter().any(|element| group.elements.contains(element));
        let own = distinct(fields.iter().filter(|field| group.elements.contains(&field.element)));
        let sent = recipients.iter().flat_map(|recipient| &recipient.sent);
        let sent = sent.filter(|sent| group.elements.contains(&sent.element)).map(|sent| sent.confidence);
        CategoryView {
            article: describe(group.elements[0]).article,
            confidence: own.iter().map(|field| field.confidence).chain(sent).max().unwrap_or(Confidence::Low),
            field_count: own.len(),
            fields: examples(own),
            activities: indices(activities, |activity| holds(&activity.data)),
            recipients: indices(recipients, |recipient| holds(&recipient.data)),
            group,
        }
    };
    groups(elements).into_iter().map(view).collect()
}

fn examples(fields: Vec<&Field>) -> Vec<Field> {
    let mut seen = BTreeSet::new();
    let (firsts, repeats): (Vec<_>, Vec<_>) =
        fields.into_iter().partition(|field| field.confidence > Confidence::Low && seen.insert(field.element));
    firsts.into_iter().chain(repeats).take(FIELDS_SHOWN).cloned().collect()
}

pub fn one_per_file(places: impl Iterator<Item = Place>) -> Vec<Place> {
    let mut files = FxHashSet::default();
    places.filter(|place| files.insert((place.system, place.file))).collect()
}

pub fn indices<T>(items: &[T], wanted: impl Fn(&T) -> bool) -> Vec<usize> {
    (0..items.len()).filter(|index| wanted(&items[*index])).collect()
}
