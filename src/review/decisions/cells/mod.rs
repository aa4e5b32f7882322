//! Reads decisions back from the workbook and the register.
//!
//! A decision must reach every cell but the one that it was typed in: were that cell generated from itself, the next
//! merge would take it for ours and the decision would be lost. So the checkout is assessed twice. The first time is
//! without the cells, and gives what is suggested for each cell that decides something. The second gives all else.

mod agreements;
mod countries;
mod register;
mod ropa;

use std::collections::BTreeMap;

use super::{Controller, Decisions, statement};
use crate::catalogue::answers::{self, Reading};
use crate::model::{Cells, Column, Configured, DataMap, Place, REGISTER, TableRow, WORKBOOK};
use crate::review::merge::text::same;
use crate::review::merge::{EditedRow, Edits};
use crate::words;

/// The work of a review grows faster than its rows, and a register may be used to list any number of suppliers.
pub const MOST_ADDED_ROWS: usize = 300;

/// The decisions, with those of the cells among them.
pub struct ReadBack<'a> {
    pub decisions: Decisions,
    ropa: Table<'a>,
    register: Table<'a>,
}

struct Table<'a> {
    edits: &'a Edits,
    /// The rows of the first assessment.
    first: Vec<TableRow>,
    /// By row, the cells that a decision was read from.
    sources: BTreeMap<String, BTreeMap<Column, Configured>>,
    /// By the number of the row, the words that no decision was read from.
    unread: BTreeMap<u32, Cells>,
    /// The reviewer's own rows, by the ids that they have as decisions.
    added: BTreeMap<String, &'a EditedRow>,
}

impl<'a> ReadBack<'a> {
    /// `first` was assessed from `configured` alone.
    pub fn new(configured: &Decisions, first: &DataMap, ropa: &'a Edits, register: &'a Edits) -> ReadBack<'a> {
        let mut decisions = configured.clone();
        let (mut ropa, mut register) =
            (Table::new(ropa, &first.findings.activities), Table::new(register, &first.drafts.register));
        register::read(&mut register, first, &mut decisions);
        countries::read(&mut ropa, &register, first, &mut decisions);
        agreements::read(&mut ropa, &register, first, &mut decisions);
        ropa::read(&mut ropa, first, &mut decisions);
        ReadBack { decisions, ropa, register }
    }

    /// Gives the rows of the second assessment their `record`, and prepares them for the merge.
    pub fn complete(&self, second: &mut DataMap) {
        second.findings.activities.iter_mut().for_each(|row| self.ropa.complete(row));
        self.complete_register(second);
        second.drafts.activities.iter_mut().for_each(|it| it.is_deleted = self.ropa.edits.deleted.contains(&it.id));
    }

    pub fn complete_register(&self, second: &mut DataMap) {
        second.drafts.register.iter_mut().for_each(|row| self.register.complete(row));
    }

    /// No note is ever written in a row of the reviewer's own.
    pub fn unread_in_own_rows(&self) -> Vec<(Place, &String)> {
        let tables = [(WORKBOOK, &self.ropa), (REGISTER, &self.register)].into_iter();
        Vec::from_iter(tables.flat_map(|(file, table)| {
            table.edits.added.iter().flat_map(move |row| {
                let unread = table.unread.get(&row.number).into_iter().flat_map(Cells::values);
                unread.map(move |words| (Place::new(file.into(), row.number), words))
            })
        }))
    }
}

/// The organisation's details, with those that were typed in any row of the ROPA.
pub fn controller(configured: &Controller, first: &DataMap, ropa: &Edits) -> Controller {
    let mut controller = configured.clone();
    ropa::organisation(&mut Table::new(ropa, &first.findings.activities), &mut controller);
    controller
}

impl<'a> Table<'a> {
    fn new(edits: &'a Edits, first: &[TableRow]) -> Table<'a> {
        let (sources, unread, added) = Default::default();
        Table { edits, first: first.to_vec(), sources, unread, added }
    }

    fn first_cells(&self, id: &str) -> Option<&Cells> {
        self.first.iter().find(|row| row.id == id).map(|row| &row.cells)
    }

    /// What the reviewer has said in a cell of one of our rows.
    fn statement(&self, row: &EditedRow, column: Column) -> Option<String> {
        let text = row.cells.get(&column)?;
        if !row.written.as_ref().is_some_and(|written| written.contains_key(&column))
            && text.lines().any(statement::is_drafted)
        {
            return None;
        }
        statement::of(column, text, &self.generated(row, column))
    }

    /// All that we may have written in a cell of one of our rows.
    fn generated(&self, row: &EditedRow, column: Column) -> String {
        let generated = row.written.iter().chain(self.first_cells(&row.id)).filter_map(|cells| cells.get(&column));
        Vec::from_iter(generated.map(String::as_str)).join("\n")
    }

    /// The same for a row of their own, which may have begun as a copy of any of ours.
    fn generated_anywhere(&self, row: &EditedRow, column: Column) -> String {
        let rows = self.first.iter().map(|row| &row.cells).chain(&row.written);
        Vec::from_iter(rows.filter_map(|cells| cells.get(&column)).map(String::as_str)).join("\n")
    }

    /// What the reviewer has said in a row of their own.
    fn own_statement(&self, row: &EditedRow, column: Column) -> Option<String> {
        let text = row.cells.get(&column)?;
        // A copied name or purpose is still what the row is about.
        let is_subject = matches!(
            column,
            Column::Function
                | Column::Purpose
                | Column::Service
                | Column::ServicePurpose
                | Column::Destination
                | Column::DataTransferred
        );
        statement::of(column, text, &if is_subject { String::new() } else { self.generated_anywhere(row, column) })
    }

    fn leave_unread(&mut self, row: &EditedRow, column: Column, words: String) {
        self.unread.entry(row.number).or_default().insert(column, words);
    }

    /// What was read from a cell. If that is nothing, the reviewer is told.
    fn accept<T>(&mut self, row: &EditedRow, column: Column, reading: Reading<T>) -> Vec<T> {
        reading.map_err(|words| self.leave_unread(row, column, words)).unwrap_or_default()
    }

    fn decides(&self, id: &str, column: Column) -> bool {
        self.sources.get(id).is_some_and(|row| row.contains_key(&column))
    }

    fn note(&mut self, row: &EditedRow, column: Column, configured: Configured) {
        self.sources.entry(row.id.clone()).or_default().insert(column, configured);
    }

    fn complete(&self, row: &mut TableRow) {
        if row.cells.is_empty() {
            row.record = self.added.get(&row.id).map(|added| added.cells.clone());
            return;
        }
        let edited = self.edits.changed.iter().find(|edited| edited.id == row.id);
        // A row that only a decision gives rise to has no first assessment.
        let first = self.first_cells(&row.id).or_else(|| edited?.written.as_ref());
        row.decisions = self.sources.get(&row.id).cloned().unwrap_or_default();
        row.unread = edited.and_then(|edited| self.unread.get(&edited.number)).cloned().unwrap_or_default();
        for (column, undecided) in first.into_iter().flatten() {
            if row.decisions.contains_key(column) {
                row.cells.insert(*column, undecided.clone());
            } else if row.cells.get(column).is_some_and(|text| !same(text, undecided)) {
                row.undecided.insert(*column, undecided.clone());
            }
        }
        let mut record = row.cells.clone();
        record.extend(edited.into_iter().flat_map(|edited| edited.cells.clone()));
        row.record = Some(record).filter(|_| !self.edits.deleted.contains(&row.id));
    }
}

/// A cell that adds to what is configured does not disagree with it, unless it adds a negation.
fn compare(said: &str, configured: Option<&String>) -> Configured {
    let Some(configured) = configured else { return Configured::Silent };
    let typed = answers::split(said);
    let agrees =
        configured.lines().map(answers::split).all(|line| line.is_empty() || words::contain(&typed, &line.join(" ")))
            && answers::has_denial(said) == answers::has_denial(configured);
    verdict(agrees, configured.clone())
}

/// Of the verdicts on a cell that speaks of several recipients.
fn worst(verdicts: Vec<Configured>) -> Option<Configured> {
    verdicts.into_iter().max_by_key(|it| matches!(it, Configured::Disagrees(_)))
}

fn verdict(agrees: bool, configured: String) -> Configured {
    if agrees { Configured::Agrees(configured) } else { Configured::Disagrees(configured) }
}
