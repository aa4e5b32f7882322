//! The records about people: which tables they are, whom they concern, what they hold, and for how long.

mod answers;
mod contents;
mod graph;
mod hosts;
mod people;
mod retention;

use rustc_hash::FxHashMap;

pub use self::graph::{Graph, Table, TableId};
pub use self::hosts::held_as_sends;
use self::people::Subject;
pub use self::people::label;
use super::drafts::dismissals;
use super::{Inputs, sorted};
use crate::catalogue::answers::once_each;
use crate::catalogue::vocabulary::describe;
use crate::evidence::{Column, Deletion, Entity};
use crate::model::{About, Answer, Confidence, Element, Field, Findings, Name, Origin, Place, Store};

/// What `Findings::stores` was made from.
pub struct Stores<'a> {
    pub graph: Graph<'a>,
    /// In the order of `Findings::stores`.
    pub records: Vec<Record>,
    /// For each table, as indices into `Signs::deletions`.
    deletions: Vec<Vec<usize>>,
    inputs: &'a Inputs<'a>,
}

pub struct Record {
    pub table: TableId,
    pub name: Name,
    pub place: Place,
    pub confidence: Confidence,
    /// Each personal column once, the inherited ones too.
    pub fields: Vec<Field>,
}

/// Fills `stores`, but for what depends on their activity, and each service's `holds`, and adds to `fields` the columns that only their record shows to be personal.
pub fn assess<'a>(inputs: &'a Inputs<'a>, findings: &mut Findings) -> Stores<'a> {
    let evidence = inputs.evidence;
    let mut graph = Graph::new(&evidence.schemas.entities, &evidence.units);
    let answered = answers::apply(inputs.decisions, &mut graph);
    let mut columns = Columns::new(inputs);
    let mut fields =
        Vec::from_iter(graph.tables.iter().map(|table| table.entity.map(|it| columns.own(it)).unwrap_or_default()));
    let mut stated = Vec::new();
    for ((table, answer), own) in graph.tables.iter().zip(&answered).zip(&mut fields) {
        let added = table.entity.zip(*answer).map(|(entity, answer)| answers::stated_fields(entity, answer, own));
        own.extend(added.iter().flatten().cloned());
        stated.push(added.unwrap_or_default());
    }
    let subjects = people::subjects(&graph, &fields);
    let mut deletions = vec![Vec::new(); graph.tables.len()];
    for (index, deletion) in evidence.signs.deletions.iter().enumerate() {
        retention::table_of(deletion, &graph).into_iter().for_each(|table| deletions[table].push(index));
    }
    let mut stores = Stores { graph, records: Vec::new(), deletions, inputs };

    let has_short_text = contents::tells_text_apart(&evidence.schemas.entities);
    let mut found = Vec::new();
    for (id, table) in stores.graph.tables.iter().enumerate() {
        let (Some(entity), Some(subject)) = (table.entity, &subjects[id]) else { continue };
        let mut fields = std::mem::take(&mut fields[id]);
        let named = ustr::UstrSet::from_iter(fields.iter().map(|field| field.name));
        let unnamed = entity.columns.iter().filter(|column| column.term.is_none() && !named.contains(&column.name));
        for column in unnamed.filter(|_| subject.confidence > Confidence::Low) {
            let judged = contents::by_record(column, table, has_short_text);
            fields.extend(judged.and_then(|(element, confidence)| columns.derive(entity, column, element, confidence)));
        }
        if evidence.covers(&entity.place.file) || fields.iter().any(|field| evidence.covers(&field.place.file)) {
            let mut store = stores.describe(id, entity, &subjects, &fields);
            store.people = once_each(store.people.iter().map(|name| inputs.decisions.people_called(name)));
            store.vulnerable = answered[id].is_some_and(|answer| answer.vulnerable == Answer::Yes);
            store.decided_retention = answered[id].and_then(|answer| answer.retention.clone());
            store.decided_trigger = answered[id].and_then(|answer| answer.trigger.clone());
            findings.fields.append(&mut stated[id]);
            found.push((
                store,
                Record { table: id, name: entity.name, place: entity.place, confidence: subject.confidence, fields },
            ));
        }
    }
    found.sort_by_key(|(store, _)| (store.place, store.entity));
    (findings.stores, stores.records) = found.into_iter().unzip();
    findings.fields.extend(columns.derived.into_iter().filter(|field| evidence.covers(&field.place.file)));
    findings.fields.sort_by_key(|field| (field.place, field.name, std::cmp::Reverse(field.confidence)));
    findings.fields.dedup_by_key(|field| (field.place, field.name));
    hosts::assign(inputs, &stores, &mut findings.services);
    for service in &mut findings.services {
        if let Some(holds) = inputs.answers.of(&service.id, &service.hosts).and_then(|answer| answer.holds) {
            service.holds = stores.held(&holds);
        }
    }
    // Whatever is kept about vulnerable people is theirs, in whichever store.
    let vulnerable = sorted(
        findings.stores.iter().filter(|it| it.vulnerable && it.about == About::Person).flat_map(|it| it.people.clone()),
    );
    findings
        .stores
        .iter_mut()
        .for_each(|store| store.vulnerable |= store.people.iter().any(|it| vulnerable.contains(it)));
    stores
}

impl<'a> Stores<'a> {
    pub fn deletions_of(&self, table: TableId) -> impl Iterator<Item = &'a Deletion> {
        let all = &self.inputs.evidence.signs.deletions;
        self.deletions[table].iter().map(move |index| &all[*index])
    }

    pub fn deleted_by(&self, deletion: &Deletion) -> Option<TableId> {
        retention::table_of(deletion, &self.graph)
    }

    fn describe(&self, id: TableId, entity: &Entity, subjects: &[Option<Subject>], fields: &[Field]) -> Store {
        let tables = &self.graph.tables;
        let Subject { about, confidence, people } =
            subjects[id].clone().expect("only a table with a subject is a store");
        let owners = self.graph.deleted_with(id).into_iter().filter(|owner| subjects[*owner].is_some());
        let to_people =
            tables[id].links.iter().filter(|link| subjects[link.target].is_some() && about == About::Linked);
        let is_key = |field: &&Field| matches!(field.element, Element::Email | Element::Username | Element::Phone);
        let mut keys = Vec::from_iter(to_people.map(|link| link.column));
        let is_linked = !keys.is_empty();
        keys.extend(fields.iter().filter(is_key).map(|field| field.name));
        let topic = contents::topic(&entity.name).filter(|_| {
            confidence > Confidence::Low && !fields.iter().any(|it| describe(it.element).article.is_some())
        });
        let topic = topic.filter(|_| {
            self.inputs.decisions.dismiss.iter().all(|it| !it.id.starts_with(&format!("{}.", entity.name)))
        });
        Store {
            entity: entity.name,
            table: entity.table,
            place: entity.place,
            confidence,
            about,
            label: label(&entity.name),
            who: String::new(),
            people,
            elements: sorted(
                fields.iter().map(|field| field.element).chain(topic).chain(is_linked.then_some(Element::UserId)),
            ),
            activity: String::new(),
            retention: retention::rules(entity, self.deletions_of(id)),
            deleted_with: sorted(owners.map(|owner| tables[owner].name)),
            keys,
            vulnerable: false,
            decided_retention: None,
            decided_trigger: None,
        }
    }
}

/// Turns columns into fields, leaving out those that the reviewer has dismissed.
struct Columns<'a> {
    inputs: &'a Inputs<'a>,
    declared: FxHashMap<(Place, Name), &'a Field>,
    /// Every declaration of the columns that the schema alone did not show to be personal.
    derived: Vec<Field>,
}

impl<'a> Columns<'a> {
    fn new(inputs: &'a Inputs<'a>) -> Columns<'a> {
        let declared = inputs.evidence.schemas.fields.iter().map(|field| ((field.place, field.name), field)).collect();
        Columns { inputs, declared, derived: Vec::new() }
    }

    /// Those that are personal whatever the table is linked to.
    fn own(&mut self, entity: &Entity) -> Vec<Field> {
        let stored = &self.inputs.evidence.flows.stored;
        let judge = |column: &Column| {
            let is_open = column.term.is_none_or(|term| term.confidence == Confidence::Low);
            match (contents::by_writes(column, entity.rows, stored).filter(|_| is_open), column.term) {
                (Some(element), _) => self.derive(entity, column, element, Confidence::Medium),
                (None, term) => self.field(entity, column, term?.element, term?.confidence),
            }
        };
        entity.columns.iter().filter_map(judge).collect()
    }

    fn field(&self, entity: &Entity, column: &Column, element: Element, confidence: Confidence) -> Option<Field> {
        let (place, name, table) = (column.place, column.name, entity.table);
        let field =
            Field { place, name, element, entity: Some(entity.name), table, origin: Origin::Schema, confidence };
        let as_declared = self.declared.get(&(place, name)).copied();
        let is_dismissed =
            [&field].into_iter().chain(as_declared).any(|it| dismissals::cover(self.inputs.decisions, it));
        (!is_dismissed).then_some(field)
    }

    fn derive(&mut self, entity: &Entity, column: &Column, element: Element, confidence: Confidence) -> Option<Field> {
        let field = self.field(entity, column, element, confidence)?;
        let repeats = column.repeats.iter().map(|&(name, place)| Field { name, place, ..field.clone() });
        self.derived.extend(repeats.chain([field.clone()]));
        Some(field)
    }
}
