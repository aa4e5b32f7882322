//! Which plain classes are stored: those that a repository or a context names, and what they hold in turn.

use ustr::UstrMap;

use super::lineage::{Lineage, Located};
use super::shape::{Role, Slot};
use crate::catalogue::languages;
use crate::checkout::Kind;
use crate::evidence::Link;
use crate::paths::name_of;

/// Gives such classes their roles, and turns the fields that hold another model into links.
pub fn settle(shapes: &mut Vec<Located>) {
    let (stores, rest) = std::mem::take(shapes).into_iter().partition(|it| it.shape.role == Role::Stores);
    let stores: Vec<Located> = stores;
    *shapes = rest;
    add_cascades(shapes);
    // Where no table is declared in a way that we read, the rows with a key are the best account of them.
    let has_tables = shapes.iter().any(|it| it.shape.role == Role::Migration);
    for Located { shape, .. } in shapes.iter_mut().filter(|it| it.shape.role == Role::Row) {
        let has_key = shape.slots.iter().any(|slot| slot.name.eq_ignore_ascii_case("id"));
        shape.role = if has_key && !has_tables { Role::Model } else { Role::Mixin };
    }
    let lineage = Lineage::of(shapes);
    let is_typed = |it: &Located| {
        Kind::of(name_of(&it.file))
            .and_then(languages::of_kind)
            .is_some_and(|it| crate::lang::semantics(it).lookup.is_some())
    };
    let position = |it: &Located| shapes.element_offset(it);
    let mut roles =
        Vec::from_iter(shapes.iter().map(|it| Some(it).filter(|it| is_typed(it)).map(|it| lineage.family(it).role())));
    let mut tables = Vec::new();
    for store in &stores {
        if let Some(index) = store.shape.name.and_then(|name| position(lineage.nearest(name, store)?)) {
            roles[index] = Some(Role::Model);
            tables.extend(store.shape.table.map(|table| (index, table)));
        }
    }
    let mut pending = Vec::from_iter((0..shapes.len()).filter(|index| roles[*index] == Some(Role::Model)));
    let mut models = UstrMap::default();
    while let Some(holder) = pending.pop() {
        models.extend(shapes[holder].shape.name.map(|name| (name, roles[holder] == Some(Role::Model))));
        let held =
            shapes[holder].shape.slots.iter().filter_map(|slot| lineage.nearest(slot.declared_type?, &shapes[holder]));
        for (class, index) in held.filter_map(|class| Some((class, position(class)?))) {
            if roles[index] == Some(Role::Undecided) {
                // One with a key has a table of its own; any other is kept inside its holder.
                let mut slots = lineage.family(class).members.into_iter().flat_map(|it| &it.shape.slots);
                roles[index] = Some(if slots.any(|slot| slot.name.eq_ignore_ascii_case("id")) {
                    Role::Model
                } else {
                    Role::Mixin
                });
                pending.push(index);
            }
        }
    }
    tables.into_iter().for_each(|(index, table)| shapes[index].shape.table = Some(table));
    for (Located { shape, .. }, role) in shapes.iter_mut().zip(roles) {
        let Some(role) = role else { continue };
        shape.role = role;
        for slot in shape.slots.iter_mut().filter(|_| matches!(role, Role::Model | Role::Mixin)) {
            match slot.declared_type.and_then(|target| Some((target, *models.get(&target)?))) {
                Some((target, true)) if !slot.is_many => _ = slot.link.get_or_insert(Link { target, on_delete: None }),
                Some((_, true)) => slot.is_constraint = true,
                _ => {}
            }
        }
    }
}

/// Hands each cascade that is declared apart from its classes to the one that owns the rows.
fn add_cascades(shapes: &mut Vec<Located>) {
    let cascades = Vec::from_iter(shapes.extract_if(.., |it| matches!(it.shape.role, Role::Cascade { .. })));
    let lineage = Lineage::of(shapes);
    let resolve = |cascade: &Located| {
        let (class, relation) = (lineage.nearest(cascade.shape.name?, cascade)?, cascade.shape.slots.first()?);
        let mut slots = lineage.family(class).members.into_iter().flat_map(|it| &it.shape.slots);
        let held = relation.declared_type.or_else(|| slots.find(|it| it.name == relation.name)?.declared_type)?;
        let other = lineage.nearest(held, cascade)?;
        let is_owner = cascade.shape.role == Role::Cascade { is_owner: true };
        let (owner, owned) = if is_owner { (class, other) } else { (other, class) };
        let slot =
            Slot { deletes: owned.shape.name, is_constraint: true, ..Slot::new(owned.shape.name?, owner.shape.line) };
        Some((shapes.element_offset(owner)?, slot))
    };
    for (owner, slot) in Vec::from_iter(cascades.iter().filter_map(resolve)) {
        shapes[owner].shape.slots.push(slot);
    }
}
