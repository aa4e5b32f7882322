//! What the map joins: categories to activities, and activities to recipients.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Serialize, Serializer};

use crate::model::{Drafts, RecipientView};

/// An index into the list of that name in `Drafts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Category(usize),
    Activity(usize),
    Recipient(usize),
}

/// The `data-key` of its box in the page.
impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Key::Category(index) => write!(formatter, "c{index}"),
            Key::Activity(index) => write!(formatter, "a{index}"),
            Key::Recipient(index) => write!(formatter, "r{index}"),
        }
    }
}

/// The keys whose choice lights up a line.
#[derive(Clone, Default)]
pub struct LitBy(BTreeSet<Key>);

impl Serialize for LitBy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.iter().map(Key::to_string).collect::<Vec<_>>().join(" "))
    }
}

#[derive(Default)]
pub struct Link {
    pub lit_by: LitBy,
    /// It carries Article 9 or 10 data.
    pub is_sensitive: bool,
}

#[derive(Default)]
pub struct Graph {
    pub links: BTreeMap<(Key, Key), Link>,
}

impl Graph {
    /// A recipient lights only the categories that it is sent, not all that its activity holds.
    pub fn of(drafts: &Drafts, drawn: &[usize]) -> Graph {
        let position = |own: &RecipientView| drawn.iter().copied().find(|index| drafts.recipients[*index].id == own.id);
        let mut graph = Graph::default();
        for (index, activity) in drafts.activities.iter().enumerate() {
            let through = Key::Activity(index);
            let sent = activity.recipients.iter().filter_map(|own| Some((Key::Recipient(position(own)?), &own.data)));
            let sent: Vec<_> = sent.collect();
            for (to, _) in &sent {
                graph.add(&[through, *to], false);
            }
            let held = drafts.categories.iter().zip(0..).filter(|(category, _)| category.activities.contains(&index));
            for (category, number) in held {
                let (from, is_sensitive) = (Key::Category(number), category.article.is_some());
                graph.add(&[from, through], is_sensitive);
                for (to, data) in &sent {
                    if data.elements.iter().any(|element| category.group.elements.contains(element)) {
                        graph.add(&[from, through, *to], is_sensitive);
                    }
                }
            }
        }
        graph
    }

    fn add(&mut self, route: &[Key], is_sensitive: bool) {
        for step in route.windows(2) {
            let link = self.links.entry((step[0], step[1])).or_default();
            link.lit_by.0.extend(route);
            link.is_sensitive |= is_sensitive;
        }
    }

    pub fn targets(&self, key: Key) -> impl Iterator<Item = Key> {
        self.links.keys().filter(move |(from, _)| *from == key).map(|(_, to)| *to)
    }
}
