//! Rights readiness: which rights have code, what that code misses, and what makes erasure hard.

use std::collections::{BTreeMap, BTreeSet};

use super::raise::{Draft, Raised};
use super::{NAMES_SHOWN, Review, evidence_of, few_names, is_with};
use crate::assess::stores::{Record, TableId};
use crate::catalogue::flags::OVERLAYS;
use crate::catalogue::signs::{Sign, lists};
use crate::catalogue::vocabulary::describe;
use crate::evidence::{Mark, OnDelete, Reached, Rows};
use crate::model::{self, Confidence, Element, FlagKind, Hosting, Name, Note, Readiness, Recipient, Right};
use crate::{prose, words};

/// A detail kept in this many stores is easy to miss in one.
const MANY_COPIES: usize = 3;

pub(super) fn assess(review: &Review, raised: &mut Raised) -> (Vec<Readiness>, Vec<Note>) {
    let rights = vec![
        readiness(review, Right::Access, Sign::Export),
        readiness(review, Right::Erasure, Sign::Erasure),
        readiness(review, Right::Rectification, Sign::Rectification),
        readiness(review, Right::Portability, Sign::Export),
    ];
    let erasure = &rights[1];
    let stores = Vec::from_iter(review.personal());
    let stores = || stores.iter().copied();
    if !review.shows(Sign::Erasure) {
        raise_for(raised, "no-erasure", stores());
    }
    raise_for(raised, "erasure-stores", stores().filter(|store| erasure.stores_not_reached.contains(&store.name)));
    let missed = review.recipients().filter(|recipient| erasure.recipients_not_reached.contains(&recipient.name));
    let places: Vec<_> = missed.filter_map(|recipient| evidence_of(recipient).next()).collect();
    if !places.is_empty() {
        let names = prose::few(&erasure.recipients_not_reached, NAMES_SHOWN);
        raised.raise(Draft::new("erasure-recipients", "recipients", places).with("recipients", names).on_project());
    }
    obstacles(review, raised);
    let notes =
        raised.of(FlagKind::HardToErase).map(|flag| Note { text: flag.detail.clone(), places: flag.evidence.clone() });
    (rights, notes.collect())
}

fn readiness(review: &Review, right: Right, sign: Sign) -> Readiness {
    let marks: Vec<&Mark> = review.marks(sign).collect();
    let mut readiness = Readiness {
        right,
        places: review.places(&[sign]),
        confidence: if marks.is_empty() { Confidence::Low } else { Confidence::Medium },
        stores_reached: Vec::new(),
        stores_not_reached: Vec::new(),
        recipients_not_reached: Vec::new(),
        lacking: Vec::new(),
    };
    let evidence = review.inputs.evidence;
    let reach = match right {
        Right::Erasure => &evidence.functions.erasure,
        Right::Access | Right::Portability => &evidence.functions.export,
        Right::Rectification => return readiness,
    };
    if reach.functions.is_empty() {
        return readiness;
    }
    let erased = (right == Right::Erasure).then(|| erased(review, &marks, reach));
    let is_reached =
        |store: &Record| erased.as_ref().map_or(reach.entities.contains(&store.name), |it| it.contains(&store.table));
    readiness.stores_reached =
        review.stores.records.iter().filter(|store| is_reached(store)).map(|store| store.name).collect();
    readiness.stores_not_reached =
        review.personal().filter(|store| !is_reached(store)).map(|store| store.name).collect();
    let contacts = Vec::from_iter(evidence.flows.contacts.iter().filter(|it| reach.functions.contains(&it.function)));
    let is_reached = |recipient| contacts.iter().any(|contact| is_with(review, contact, recipient));
    let missed = review.recipients().filter(|recipient| may_keep_data(review, recipient) && !is_reached(*recipient));
    readiness.recipients_not_reached = missed.map(|recipient| recipient.name.clone()).collect();
    readiness
}

fn erased(review: &Review, marks: &[&Mark], reach: &Reached) -> BTreeSet<TableId> {
    let deletions = reach.deletions.iter().filter_map(|index| review.inputs.evidence.signs.deletions.get(*index));
    let deleted = deletions.filter_map(|deletion| review.stores.deleted_by(deletion));
    // `anonymiseUser` reaches its user, however it goes about it.
    let graph = &review.stores.graph;
    let named = marks.iter().flat_map(|mark| {
        let people = words::split(&mark.subject).into_iter().filter(|word| lists(word.as_str().into()).has("person"));
        people.filter_map(|word| graph.named(&word, mark.place.file))
    });
    graph.cascading_from(deleted.chain(named))
}

/// It is sent something that identifies a person, and not only what any request carries.
fn may_keep_data(review: &Review, recipient: &Recipient) -> bool {
    let known = review.inputs.catalogue.services.by_id(&recipient.id);
    let passes = known.is_some_and(|service| OVERLAYS.passing_kinds.contains(&service.kind));
    let identifies = |send: &model::Send| send.confidence > Confidence::Low && !OVERLAYS.slight.contains(&send.element);
    !passes && recipient.hosting != Hosting::SelfHosted && recipient.sends.iter().any(identifies)
}

fn obstacles(review: &Review, raised: &mut Raised) {
    let stores = Vec::from_iter(review.personal());
    let stores = || stores.iter().copied();
    let graph = &review.stores.graph;
    let marked =
        BTreeSet::from_iter(review.marks(Sign::SoftDelete).filter_map(|it| graph.named(&it.subject, it.place.file)));
    let is_only_marked = |store: &&Record| {
        let mut columns = graph.tables[store.table].entity.into_iter().flat_map(|entity| &entity.columns);
        (marked.contains(&store.table) || columns.any(|column| lists(column.name).has("soft-deleted")))
            && store.fields.iter().any(|field| matches!(field.element, Element::Name | Element::Email))
    };
    let blocks = |store: &&Record| {
        let mut links = graph.tables[store.table].links.iter();
        links.any(|link| link.on_delete == Some(OnDelete::Refuse) && graph.tables[link.target].rows == Rows::People)
    };
    raise_for(raised, "soft-delete", stores().filter(is_only_marked));
    raise_for(raised, "erasure-links", stores().filter(blocks));
    raise_for(raised, "erasure-history", stores().filter(|store| lists(store.name).has("append-only")));

    let mut copies: BTreeMap<Element, BTreeMap<Name, model::Place>> = BTreeMap::new();
    for (store, field) in stores().flat_map(|store| store.fields.iter().map(move |field| (store, field))) {
        if matches!(field.element, Element::Email | Element::Phone | Element::Address) {
            copies.entry(field.element).or_default().entry(store.name).or_insert(field.place);
        }
    }
    for (element, holders) in copies.into_iter().filter(|(_, holders)| holders.len() >= MANY_COPIES) {
        let draft = Draft {
            names: vec![describe(element).label.clone()],
            ..Draft::new("erasure-copies", element, holders.values().copied())
        };
        raised.raise(draft.with("stores", few_names(holders.into_keys())).on_project());
    }
}

fn raise_for<'a>(raised: &mut Raised, rule: &'static str, stores: impl Iterator<Item = &'a Record>) {
    let (names, places): (Vec<Name>, Vec<model::Place>) = stores.map(|store| (store.name, store.place)).unzip();
    if !names.is_empty() {
        raised.raise(Draft::new(rule, "stores", places).with("stores", few_names(names)).on_project());
    }
}
