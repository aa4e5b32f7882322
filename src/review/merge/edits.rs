//! What the reviewer has done to a table since we last wrote it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::text::same_but_for_lines;
use super::{BaseRow, ById, TheirRow, row};
use crate::model::{Cells, SYSTEM_SEPARATOR, TableRow};

/// A combined record stores those of each system's own tables, so its keys are a promise to users.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Edits {
    /// Our rows that have an edited cell.
    pub changed: Vec<EditedRow>,
    /// The reviewer's own: new rows, copies of ours, and those that were kept when their code went.
    pub added: Vec<EditedRow>,
    pub deleted: BTreeSet<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EditedRow {
    /// Empty in a row of their own, unless they gave it one or it once was ours.
    pub id: String,
    pub number: u32,
    /// Only the edited ones, with a formula's result in its place.
    pub cells: Cells,
    /// What we last wrote in the row, unless that is lost.
    pub written: Option<Cells>,
}

impl Edits {
    /// `ours` need not follow any of the edits. They stand in for a base that is lost.
    pub fn of(base: &BTreeMap<String, BaseRow>, theirs: &[TheirRow], ours: &[TableRow]) -> Edits {
        let mut edits = Edits::default();
        let (by_id, mut originals) = (ById::new(theirs), BTreeMap::new());
        let ours = BTreeMap::from_iter(ours.iter().map(|row| (&row.id, &row.cells)));
        for id in BTreeSet::from_iter(base.keys().chain(ours.keys().copied())) {
            let (old, new) = (base.get(id), ours.get(id).copied());
            let Some(generated) = old.map(|old| &old.cells).or(new) else { continue };
            let Some(index) = by_id.original(id, generated) else {
                edits.deleted.extend(old.filter(|old| !old.standing.has_lost_code()).map(|_| id.clone()));
                continue;
            };
            originals.insert(id, index);
            let row = &theirs[index];
            let written = old.map(|old| row::settled(old, row));
            if new.is_none() && old.is_some_and(|old| row::is_adopted(old, row)) {
                edits.added.push(EditedRow { written, ..whole(row) });
                continue;
            }
            let mut edited = EditedRow { written, ..whole(row) };
            edited.cells.retain(|column, _| match (old, &edited.written) {
                (Some(old), Some(written)) => !row::is_untouched(old, written, *column, &row.cells[column]),
                _ => generated.get(column).is_some_and(|ours| !same_but_for_lines(ours, &row.cells[column])),
            });
            edits.changed.extend(Some(edited).filter(|edited| !edited.cells.is_empty()));
        }
        for (_, row) in theirs.iter().enumerate().filter(|(index, row)| originals.get(&row.id) != Some(index)) {
            let is_copy = originals.contains_key(&row.id);
            edits.added.push(EditedRow { id: if is_copy { String::new() } else { row.id.clone() }, ..whole(row) });
        }
        edits
    }

    pub fn is_empty(&self) -> bool {
        self.changed.is_empty() && self.added.is_empty() && self.deleted.is_empty()
    }

    /// Those to each system's rows, under the ids that the rows have within it. The reviewer's own rows belong to none.
    pub fn by_system(&self) -> BTreeMap<Option<&str>, Edits> {
        fn split(id: &str) -> (Option<&str>, String) {
            id.split_once(SYSTEM_SEPARATOR).map_or((None, id.into()), |(system, rest)| (Some(system), rest.into()))
        }
        let mut all = BTreeMap::from([(None, Edits { added: self.added.clone(), ..Edits::default() })]);
        for row in &self.changed {
            let (system, id) = split(&row.id);
            all.entry(system).or_default().changed.push(EditedRow { id, ..row.clone() });
        }
        for (system, id) in self.deleted.iter().map(|id| split(id)) {
            all.entry(system).or_default().deleted.insert(id);
        }
        all
    }
}

fn whole(row: &TheirRow) -> EditedRow {
    let mut cells = row.cells.clone();
    cells.extend(row.results.clone());
    EditedRow { id: row.id.clone(), number: row.number, cells, written: None }
}
