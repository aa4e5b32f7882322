//! The fields, flags, stores and sends that the page lists. Each list is bounded, and keeps what matters most.

use std::cmp::Reverse;
use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::anchors;
use crate::catalogue::vocabulary::describe;
use crate::model::{CategoryView, DataMap, Field, Findings, Flag, Place, Reach, RecipientView, Relation, Send};

const FIELDS: usize = 1000;
const STORES: usize = 1000;
const FLAGS: usize = 300;
/// Up to this many systems, each keeps a row of every kind, so that the page can be narrowed to it.
const MOST_SYSTEMS_LISTED: usize = 100;
const FIELDS_OF_A_CATEGORY: usize = 8;
/// Shared out among the recipients, though each keeps a send of every element that it gets.
const SENDS: usize = 600;
const SENDS_OF_A_RECIPIENT: usize = 30;

#[derive(Serialize)]
pub struct Listings<'a> {
    fields: Listing<FieldRow<'a>>,
    flags: Listing<FlagRow<'a>>,
    stores: Listing<StoreRow>,
    /// In the order of `Drafts::categories`.
    category_fields: Vec<Listing<&'a Field>>,
    /// In the order of `Drafts::recipients`.
    sends: Vec<Listing<SendRow<'a>>>,
}

#[derive(Serialize)]
struct Listing<T> {
    rows: Vec<T>,
    total: usize,
}

#[derive(Serialize)]
struct FieldRow<'a> {
    #[serde(flatten)]
    field: &'a Field,
    /// An index into `Drafts::categories`.
    category: Option<usize>,
    article: Option<u8>,
}

#[derive(Serialize)]
struct FlagRow<'a> {
    #[serde(flatten)]
    flag: &'a Flag,
    anchor: String,
}

#[derive(Serialize)]
struct StoreRow {
    /// Into `Findings::stores`, and into `Drafts::people`.
    index: usize,
    people: Vec<usize>,
}

/// The surest send of one field.
#[derive(Serialize)]
struct SendRow<'a> {
    #[serde(flatten)]
    send: &'a Send,
    /// The other calls that send it.
    repeats: Vec<Place>,
}

impl<T> Listing<T> {
    /// The first row of each kind, and as many of the next as the limit allows, in their own order.
    fn varied<K: Eq + Hash>(limit: usize, mut rows: Vec<T>, kind: impl Fn(&T) -> K) -> Listing<T> {
        let total = rows.len();
        let mut unseen: FxHashSet<K> = rows.iter().map(&kind).collect();
        let mut spare = 0..limit.saturating_sub(unseen.len());
        rows.retain(|row| unseen.remove(&kind(row)) || spare.next().is_some());
        Listing { rows, total }
    }
}

impl<'a> Listings<'a> {
    pub fn of(DataMap { findings, drafts, .. }: &'a DataMap) -> Listings<'a> {
        let mut fields: Vec<_> = findings.fields.iter().map(|field| FieldRow::of(field, &drafts.categories)).collect();
        fields.sort_by_key(|row| (row.article.is_none(), Reverse(row.field.confidence), row.field.origin));
        let of_category = |index| {
            let own = fields.iter().filter(|row| row.category == Some(index)).map(|row| row.field);
            Listing::varied(FIELDS_OF_A_CATEGORY, own.collect(), |field| field.element)
        };
        let anchors = anchors::distinct("flag", findings.flags.iter().map(|flag| &flag.id));
        let mut flags =
            Vec::from_iter(findings.flags.iter().zip(anchors).map(|(flag, anchor)| FlagRow { flag, anchor }));
        flags.sort_by_key(|row| Reverse((row.flag.severity, row.flag.confidence)));
        let mut stores = Vec::from_iter((0..findings.stores.len()).map(|index| StoreRow { index, people: Vec::new() }));
        for (kind, people) in drafts.people.iter().enumerate() {
            people.stores.iter().for_each(|index| stores[*index].people.push(kind));
        }
        stores.sort_by_key(|row| (findings.stores[row.index].about, &findings.stores[row.index].label));
        let is_few = findings.systems.len() <= MOST_SYSTEMS_LISTED;
        let share = (SENDS / drafts.recipients.len().max(1)).min(SENDS_OF_A_RECIPIENT);
        Listings {
            category_fields: (0..drafts.categories.len()).map(of_category).collect(),
            fields: Listing::varied(FIELDS, fields, |row| {
                (row.field.place.system.filter(|_| is_few), row.field.element)
            }),
            flags: Listing::varied(FLAGS, flags, |row| (row.flag.system.filter(|_| is_few), row.flag.kind)),
            stores: Listing::varied(STORES, stores, |row| {
                (findings.stores[row.index].place.system.filter(|_| is_few), row.people.first().copied())
            }),
            sends: drafts.recipients.iter().map(|recipient| sends(recipient, findings, share)).collect(),
        }
    }
}

impl<'a> FieldRow<'a> {
    fn of(field: &'a Field, categories: &[CategoryView]) -> FieldRow<'a> {
        let category = categories.iter().position(|category| category.group.elements.contains(&field.element));
        FieldRow { field, category, article: describe(field.element).article }
    }
}

fn sends<'a>(recipient: &RecipientView, findings: &'a Findings, share: usize) -> Listing<SendRow<'a>> {
    let found = if recipient.relation == Relation::Unresolved {
        let mut destinations = findings.unresolved_destinations.iter();
        destinations.find(|destination| destination.setting == recipient.name).map(|destination| &destination.sends)
    } else {
        findings.services.iter().find(|service| service.id == recipient.id).map(|service| &service.sends)
    };
    let mut sends: Vec<_> = found.into_iter().flatten().collect();
    sends.sort_by_key(|send| {
        let is_ordinary = describe(send.element).article.is_none();
        (is_ordinary, send.reach == Reach::Inherent, Reverse((send.strength, send.confidence)), send.reach)
    });
    let (mut rows, mut row_of) = (Vec::<SendRow>::new(), FxHashMap::default());
    for send in sends {
        let index = *row_of.entry((send.element, send.field)).or_insert(rows.len());
        match rows.get_mut(index) {
            Some(row) => row.repeats.extend(Some(send.place).filter(|place| *place != row.send.place)),
            None => rows.push(SendRow { send, repeats: Vec::new() }),
        }
    }
    Listing::varied(share, rows, |row| row.send.element)
}
