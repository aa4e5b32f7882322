//! Recognises a system under a new name, so that its rows keep their edits.

use std::collections::BTreeMap;

use super::BaseRow;
use super::text::same_but_for_lines;
use crate::model::{Cells, Column, SYSTEM_SEPARATOR, TableRow};

/// The cells that differ from one application to the next.
const TELLING: [Column; 4] = [Column::SourceFiles, Column::Data, Column::Recipients, Column::Processing];

/// One system's rows, by their ids within it.
type Rows<'a> = BTreeMap<&'a str, &'a Cells>;

/// The new id of each row whose system is gone, where one new system has mostly the same rows, and no other has as many.
pub fn find(base: &BTreeMap<String, BaseRow>, ours: &[TableRow]) -> BTreeMap<String, String> {
    let before = by_system(base.iter().map(|(id, row)| (id.as_str(), &row.cells)));
    let now = by_system(ours.iter().map(|row| (row.id.as_str(), &row.cells)));
    let mut pairs = Vec::new();
    for (old, old_rows) in before.iter().filter(|(name, _)| !now.contains_key(*name)) {
        for (new, new_rows) in now.iter().filter(|(name, _)| !before.contains_key(*name)) {
            let shared = shared(old_rows, new_rows);
            pairs.extend((shared * 2 > old_rows.len().max(new_rows.len())).then_some((*old, *new, shared)));
        }
    }
    let is_unrivalled = |(old, new, shared): &&(&str, &str, usize)| {
        pairs.iter().all(|other| (other.0 == *old) == (other.1 == *new) || other.2 < *shared)
    };
    let renamed = pairs.iter().filter(is_unrivalled).flat_map(|(old, new, _)| {
        before[old]
            .keys()
            .map(move |id| (format!("{old}{SYSTEM_SEPARATOR}{id}"), format!("{new}{SYSTEM_SEPARATOR}{id}")))
    });
    renamed.collect()
}

fn by_system<'a>(rows: impl Iterator<Item = (&'a str, &'a Cells)>) -> BTreeMap<&'a str, Rows<'a>> {
    let mut systems = BTreeMap::<_, Rows>::new();
    for ((system, id), cells) in rows.filter_map(|(id, cells)| Some((id.split_once(SYSTEM_SEPARATOR)?, cells))) {
        systems.entry(system).or_default().insert(id, cells);
    }
    systems
}

fn shared(old: &Rows, new: &Rows) -> usize {
    let is_alike = |one: &Cells, other: &Cells| {
        TELLING
            .iter()
            .all(|column| one.get(column).zip(other.get(column)).is_none_or(|(a, b)| same_but_for_lines(a, b)))
    };
    old.iter().filter(|(id, cells)| new.get(*id).is_some_and(|other| is_alike(cells, other))).count()
}
