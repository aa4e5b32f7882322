//! Merges a table three ways: what we wrote last, what the reviewer has, and what we would write
//! now. Rows are matched by id and cells by column, so their order never matters.

mod base;
mod difference;
mod edits;
pub mod headings;
mod heirs;
mod row;
mod scope;
pub mod text;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

pub use base::{Base, BaseRow, Standing};
pub use edits::{EditedRow, Edits};
pub use heirs::Heirs;
pub use scope::Scopes;
use serde::Serialize;

use crate::model::{Cells, Column, TableRow};

/// A row as the reviewer left it.
#[derive(Clone, Debug, Default)]
pub struct TheirRow {
    /// Empty, or unknown to us, in a row of their own.
    pub id: String,
    /// Where it is in the file, from 1.
    pub number: u32,
    /// Those of our columns that the table still has.
    pub cells: Cells,
    /// What the formulas among them last came to.
    pub results: Cells,
    /// `Needs review`. Without that column, editing a cell again is what settles its conflict.
    pub notes: Option<String>,
    /// It carries a comment, a colour, or text in a column of theirs.
    pub annotated: bool,
}

#[derive(Debug, PartialEq)]
pub enum Action {
    Keep,
    /// Write these cells, and make `Needs review` say this.
    Update {
        cells: Cells,
        notes: String,
    },
    Remove,
}

/// Something in a row that the reviewer should know of.
#[derive(Debug, PartialEq, Serialize)]
pub struct Remark {
    pub id: String,
    pub row: String,
    #[serde(flatten)]
    pub kind: RemarkKind,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RemarkKind {
    Conflict { heading: Column, kept: String, suggested: String, change: String },
    Disagreement { heading: Column, kept: String, configured: String },
    Unread { heading: Column, words: String },
    CodeGone,
    Moved { to: String },
    StaysDeleted,
    Copied,
}

#[derive(Debug)]
pub struct Merged<'a> {
    /// One for each of their rows.
    pub actions: Vec<Action>,
    pub added: Vec<&'a TableRow>,
    /// The base of the next merge.
    pub rows: BTreeMap<String, BaseRow>,
    pub remarks: Vec<Remark>,
}

/// What becomes of one row that they have.
struct Outcome {
    action: Action,
    base: BaseRow,
    remarks: Vec<RemarkKind>,
}

/// With a `narrowed` scope, a row that rests on code outside it is left as it is.
pub fn merge<'a>(
    base: &BTreeMap<String, BaseRow>,
    theirs: &[TheirRow],
    ours: &'a [TableRow],
    narrowed: Option<&[String]>,
) -> Merged<'a> {
    let actions = theirs.iter().map(|_| Action::Keep).collect();
    let mut merged = Merged { actions, added: Vec::new(), rows: BTreeMap::new(), remarks: Vec::new() };
    let unknown = BaseRow::default();
    let is_held = |row: &BaseRow| narrowed.is_some_and(|scope| !scope::lies_within(row, scope));
    merged.rows.extend(base.iter().filter(|(_, row)| is_held(row)).map(|(id, row)| (id.clone(), row.clone())));
    // A row without cells is the reviewer's own, and already in the table.
    let ours = Vec::from_iter(ours.iter().filter(|row| !row.cells.is_empty()));
    let (by_id, written) = (ById::new(theirs), BTreeSet::from_iter(ours.iter().map(|row| &row.id)));
    for &new in ours.iter().filter(|new| !base.get(&new.id).is_some_and(is_held)) {
        let old = base.get(&new.id);
        match (by_id.original(&new.id, old.map_or(&new.cells, |old| &old.cells)), old) {
            (Some(index), _) => {
                let mut outcome = row::follow(old.unwrap_or(&unknown), &theirs[index], new);
                if by_id.0[new.id.as_str()].len() > 1 {
                    outcome.remarks.push(RemarkKind::Copied);
                }
                merged.record(index, &new.id, outcome);
            }
            (None, Some(old)) if !old.standing.has_lost_code() => {
                merged.remarks.push(Remark {
                    id: new.id.clone(),
                    row: new.function.clone(),
                    kind: RemarkKind::StaysDeleted,
                });
                merged.rows.insert(new.id.clone(), BaseRow { standing: Standing::Deleted, ..old.clone() });
            }
            (None, _) => {
                merged.added.push(new);
                let row = BaseRow {
                    name: new.function.clone(),
                    cells: new.cells.clone(),
                    undecided: new.undecided.clone(),
                    ..BaseRow::default()
                };
                merged.rows.insert(new.id.clone(), row);
            }
        }
    }
    for (id, old) in base.iter().filter(|(id, old)| !is_held(old) && !written.contains(id)) {
        match by_id.original(id, &old.cells) {
            Some(index) => {
                let heir = ours.iter().find(|new| new.absorbs.contains(id)).map(|new| new.id.as_str());
                merged.record(index, id, row::outlive(old, &theirs[index], heir));
            }
            // Deleting a row whose code has gone only agrees with the code; should that return, so does the row.
            None if old.standing.has_lost_code() => {}
            None => _ = merged.rows.insert(id.clone(), BaseRow { standing: Standing::Deleted, ..old.clone() }),
        }
    }
    merged
}

/// Their rows, each with its index.
struct ById<'a>(BTreeMap<&'a str, Vec<(usize, &'a TheirRow)>>);

impl<'a> ById<'a> {
    fn new(theirs: &'a [TheirRow]) -> ById<'a> {
        let mut rows = BTreeMap::<_, Vec<_>>::new();
        theirs.iter().enumerate().for_each(|(index, row)| rows.entry(row.id.as_str()).or_default().push((index, row)));
        ById(rows)
    }

    /// Among rows that share an id, the one most like what we wrote. The copies are the reviewer's own.
    fn original(&self, id: &str, written: &Cells) -> Option<usize> {
        let likeness =
            |row: &TheirRow| row.cells.iter().filter(|(column, text)| row::holds(written, **column, text)).count();
        self.0.get(id)?.iter().min_by_key(|(_, row)| Reverse(likeness(row))).map(|(index, _)| *index)
    }
}

impl Merged<'_> {
    fn record(&mut self, index: usize, id: &str, outcome: Outcome) {
        let name = &outcome.base.name;
        self.remarks.extend(outcome.remarks.into_iter().map(|kind| Remark {
            id: id.to_owned(),
            row: name.clone(),
            kind,
        }));
        if outcome.action != Action::Remove {
            self.rows.insert(id.to_owned(), outcome.base);
        }
        self.actions[index] = outcome.action;
    }
}
