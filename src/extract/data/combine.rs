//! Joins what each file declares into the checkout's entities and fields.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::classify::classify_all;
use super::lineage::{Family, Lineage, Located};
use super::shape::{Role, Slot};
use super::tables::{Declaration, Table, Tables};
use super::{Column, Declared, Entity, Schemas};
use crate::catalogue::Catalogue;
use crate::catalogue::vocabulary::Vocabulary;
use crate::model::{Confidence, Field, Origin};
use crate::units::Units;

/// A model with more has no further value objects opened.
const MOST_COLUMNS: usize = 1000;

/// `files` are those of one repository.
pub fn combine(mut files: Vec<Declared>, units: &Units, catalogue: &Catalogue) -> Schemas {
    super::revisions::sort(&mut files);
    let engines = ustr::UstrMap::from_iter(files.iter().filter_map(|it| Some((it.file, it.engine?))));
    let locate = |Declared { file, shapes, .. }| shapes.into_iter().map(move |shape| Located { file, shape });
    let mut shapes: Vec<Located> = files.into_iter().flat_map(locate).collect();
    super::ownership::settle(&mut shapes);
    let (stored, others) = group(&shapes, units);

    let vocabulary = &catalogue.vocabulary;
    let (entities, fields): (Vec<_>, Vec<_>) =
        stored.par_iter().map(|table| judge(table, Origin::Schema, vocabulary)).unzip();
    // A table of history declares no field of its own.
    let declared = stored.iter().zip(fields).filter(|(table, _)| !table.is_history);
    let mut fields = Vec::from_iter(declared.flat_map(|(_, fields)| fields));
    fields.par_extend(others.par_iter().flat_map_iter(|(origin, table)| judge(table, *origin, vocabulary).1));

    // A field that several classes inherit is reported once, as stored if any of them is.
    fields.sort_by_key(|field| (field.place, field.name, field.origin, Reverse(field.confidence), field.table));
    fields.dedup_by_key(|field| (field.place, field.name));
    let with_engine = |entity: Entity| Entity { engine: engines.get(&entity.place.file).copied(), ..entity };
    Schemas { fields, entities: entities.into_iter().flatten().map(with_engine).collect() }
}

/// The stored tables, then every other group of fields.
fn group(shapes: &[Located], units: &Units) -> (Vec<Table>, Vec<(Origin, Table)>) {
    let lineage = Lineage::of(shapes);
    let families: Vec<Family> = shapes.iter().map(|located| lineage.family(located)).collect();
    let has_own_users = families.iter().any(|family| family.implied().next().is_some());
    let (mut tables, mut others) = (Tables::new(units), Vec::new());
    let is_migration = |located: &&Located| located.shape.name.is_none() && located.shape.role != Role::Model;
    shapes.iter().filter(is_migration).for_each(|located| tables.migrate(located));
    for (located, family) in shapes.iter().zip(&families) {
        let alone = || {
            let mut table = Table::default();
            table.model = located.shape.name;
            declarations(family, &lineage).into_iter().for_each(|declaration| table.add(declaration));
            table
        };
        match family.role() {
            Role::Stock if has_own_users => {}
            Role::Model | Role::Stock => {
                tables.add_model(located, with_embedded(declarations(family, &lineage), located, &lineage))
            }
            Role::History => tables.add_model(located, versioned(family, &lineage)),
            Role::Mixin => others.push((Origin::Schema, alone())),
            Role::Collected(origin) => others.push((origin, alone())),
            _ => {}
        }
    }
    (tables.all, others)
}

fn declarations(family: &Family, lineage: &Lineage) -> Vec<Declaration> {
    let mut declarations = Vec::new();
    for member in &family.members {
        // Only the whole of a split Prisma schema tells a relation from an enum.
        let is_relation = |slot: &Slot| {
            member.file.ends_with(".prisma") && slot.declared_type.is_some_and(|it| lineage.is_prisma_model(it))
        };
        let slots = member.shape.slots.iter().filter(|slot| !is_relation(slot));
        declarations.extend(slots.map(|slot| Declaration::new(member, slot.clone())));
    }
    for (heir, slot) in family.implied() {
        if !declarations.iter().any(|declared| declared.slot.name == slot.name) {
            declarations.push(Declaration::new(heir, slot));
        }
    }
    declarations
}

/// Adds the fields of the value objects that a model keeps inside its own rows.
fn with_embedded(mut all: Vec<Declaration>, model: &Located, lineage: &Lineage) -> Vec<Declaration> {
    // A class may hold itself, so each is opened once for each property that holds it.
    let (mut opened, mut next) = (rustc_hash::FxHashSet::default(), 0);
    while let Some(Declaration { slot, .. }) = all.get(next).filter(|_| all.len() < MOST_COLUMNS) {
        let within = Some(slot.name);
        let class = slot
            .declared_type
            .filter(|it| slot.link.is_none() && !slot.is_constraint && opened.insert((slot.name, *it)));
        if let Some(class) = class.and_then(|it| lineage.nearest(it, model)).filter(|it| it.shape.role == Role::Mixin) {
            let parts = declarations(&lineage.family(class), lineage).into_iter();
            all.extend(parts.map(|part| Declaration { slot: Slot { within, ..part.slot }, ..part }));
        }
        next += 1;
    }
    all
}

/// The columns that a table of history copies. Its rows outlive whatever they refer to.
fn versioned(family: &Family, lineage: &Lineage) -> Vec<Declaration> {
    let left_out = &family.members[0].shape.slots;
    let mut copied = declarations(family, lineage);
    copied.retain(|it| !it.slot.is_constraint && !left_out.iter().any(|slot| slot.name == it.slot.name));
    copied.iter_mut().flat_map(|it| &mut it.slot.link).for_each(|link| link.on_delete = None);
    copied
}

/// The table as an entity, and a field for each declaration of a personal column. A dropped table gives neither.
fn judge(table: &Table, origin: Origin, vocabulary: &Vocabulary) -> (Option<Entity>, Vec<Field>) {
    let mut columns: Vec<Merged> = table.columns.values().filter_map(|indices| Merged::of(table, indices)).collect();
    columns.sort_by_key(|column| (column.main.place(), column.slot.name, column.slot.within));
    let slots: Vec<&Slot> = columns.iter().map(|column| &column.slot).collect();
    let name = table.model.or(table.table);
    let (mut rows, terms) = classify_all(name, origin, &slots, vocabulary);
    // What its rows once were says nothing of them now.
    let current = Vec::from_iter(columns.iter().filter(|it| !it.main.is_dropped).map(|it| &it.slot));
    if current.len() < slots.len() {
        rows = classify_all(name, origin, &current, vocabulary).0;
    }

    if columns.iter().all(|column| column.main.is_dropped) {
        return (None, Vec::new());
    }
    let (mut fields, mut kept) = (Vec::new(), Vec::new());
    for (Merged { slot, main, declarations }, term) in columns.into_iter().zip(terms) {
        fields.extend(declarations.iter().filter_map(|declaration| {
            Some(Field {
                place: declaration.place(),
                name: declaration.slot.name,
                element: term?.element,
                entity: declaration.class.or(name),
                table: table.table,
                origin,
                // We cannot know that the migration which drops it has run.
                confidence: if main.is_dropped { Confidence::Low } else { term?.confidence },
            })
        }));
        if !main.is_dropped {
            let Slot { name, declared_type, link, .. } = slot;
            let others = declarations.iter().filter(|it| !it.is_dropped && !std::ptr::eq(**it, main));
            let repeats = others.map(|it| (it.slot.name, it.place())).collect();
            kept.push(Column { name, place: main.place(), repeats, term, declared_type, link });
        }
    }
    let dependants = table.declarations.iter().filter_map(|declaration| declaration.slot.deletes).collect();
    let entity =
        |(name, place)| Entity { name, table: table.table, place, rows, columns: kept, dependants, engine: None };
    (name.zip(table.place).map(entity), fields)
}

/// All that a column's declarations say of it.
struct Merged<'a> {
    slot: Slot,
    /// The model's, else the first migration's that still stands.
    main: &'a Declaration,
    declarations: Vec<&'a Declaration>,
}

impl<'a> Merged<'a> {
    fn of(table: &'a Table, indices: &[usize]) -> Option<Self> {
        let all = || indices.iter().map(|index| &table.declarations[*index]);
        let declarations: Vec<_> = all().filter(|it| !it.slot.is_constraint).collect();
        let main = *declarations.iter().min_by_key(|it| (it.is_dropped, it.class.is_none()))?;
        let latest_first = || all().rev().map(|it| &it.slot);
        let link = latest_first().filter_map(|slot| slot.link).min_by_key(|link| link.on_delete.is_none());
        let slot = Slot {
            declared_type: main.slot.declared_type.or_else(|| latest_first().find_map(|slot| slot.declared_type)),
            told: latest_first().find_map(|slot| slot.told),
            link,
            ..main.slot.clone()
        };
        Some(Merged { slot, main, declarations })
    }
}
