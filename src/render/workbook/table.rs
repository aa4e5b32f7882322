//! The table on a sheet, wherever the reviewer has moved its rows and columns.
//!
//! Rows never move: formulas, comments and validations all over the workbook point at them.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use super::tabs::{Found, Header};
use super::{Record, fit, text};
use crate::model::{Cells, Column, TableRow};
use crate::office::{Book, Cell, LAST_COLUMN, LAST_ROW, Position, Sheet, Styles};
use crate::review::merge::text::same;
use crate::review::merge::{Action, Base, Heirs, Merged, TheirRow, headings};

const BODY_STYLE: &str = include_str!("../../../assets/body-style.xml");
const NOTES_WIDTH: f64 = 50.0;
const SYSTEM_WIDTH: f64 = 20.0;
/// A row with an id that follows more rows without one than this is a stray, not the table's end.
const WIDEST_GAP: u32 = 20;
/// How far down a renamed column is compared with what we wrote.
const ROWS_COMPARED: u32 = 200;
const SPLIT_NOTE: &str = "Your edits come from a row that covered several systems. Check that they hold for this one.";

pub struct Table<'a, 'bytes> {
    book: &'a mut Book<'bytes>,
    tab: usize,
    sheet: Sheet,
    record: &'a Record,
    header: Header,
    id_column: u32,
    commented_rows: BTreeSet<u32>,
    /// Whether each row, by its number, has a merged cell.
    is_merged: Vec<bool>,
    body_style: usize,
    written_rows: BTreeSet<u32>,
}

impl<'a, 'bytes> Table<'a, 'bytes> {
    pub fn new(book: &'a mut Book<'bytes>, found: Found, record: &'a Record, base: &Base) -> Result<Self> {
        let Found { tab, sheet, mut header } = found;
        if record.has_systems {
            header.columns.extend(headings::unchanged(&[Column::System], &texts_of(&sheet, header.row)));
        }
        // The other columns are recognised by the rows' ids, so that one goes first.
        recognise(&mut header, &sheet, &[Column::RowId], base);
        recognise(&mut header, &sheet, &record.all_columns(), base);
        let id_column = *header.columns.get(&Column::RowId).with_context(|| {
            let name = &book.tabs[tab].name;
            format!("its sheet \"{name}\" has no \"{}\" column, by which rows are matched", Column::RowId)
        })?;
        Ok(Table {
            commented_rows: book.commented_rows(tab)?,
            is_merged: merged_rows(&sheet),
            body_style: book.styles.import(&Styles::read(BODY_STYLE.into())?, 0)?,
            written_rows: BTreeSet::new(),
            book,
            tab,
            sheet,
            record,
            header,
            id_column,
        })
    }

    /// Those that the reviewer has deleted.
    pub fn missing_columns(&self) -> Vec<Column> {
        self.record.columns.iter().copied().filter(|column| !self.header.columns.contains_key(column)).collect()
    }

    pub fn reworded_headings(&self) -> Cells {
        headings::reworded(&self.header.columns, &texts_of(&self.sheet, self.header.row))
    }

    /// Gives each row whose id has changed with its system the new one, here and in `base`. If several rows take its
    /// place, the others begin as copies. With `keeps_old` all do, as systems outside the scope have yet to get theirs.
    pub fn hand_down(&mut self, base: &mut Base, ours: &[TableRow], keeps_old: bool) -> Result<()> {
        let heirs = Heirs::find(&base.rows, ours, |_| true);
        if base.rows.keys().all(|id| heirs.of(id).is_empty()) {
            return Ok(());
        }
        let (mut below, mut seen) = (self.end() + 1..=LAST_ROW, BTreeSet::new());
        for theirs in self.rows()? {
            let (Some(old), ids @ [_, ..]) = (base.rows.get(&theirs.id), heirs.of(&theirs.id)) else { continue };
            let is_first = seen.insert(theirs.id.clone());
            if is_first && ids.len() > 1 && old.is_worked_on(&theirs) {
                let notes = format!("{}\n{SPLIT_NOTE}", theirs.notes.unwrap_or_default());
                let column = self.ensure_column(Column::NeedsReview, NOTES_WIDTH)?;
                self.write(theirs.number, column, notes.trim())?;
            }
            let (moved, copied) = ids.split_at(usize::from(!keeps_old));
            for id in copied.iter().filter(|_| is_first) {
                let row = self.free_row(&mut below)?;
                self.copy(theirs.number, row)?;
                self.write(row, self.id_column, id)?;
            }
            moved.iter().try_for_each(|id| self.write(theirs.number, self.id_column, id))?;
        }
        heirs.inherit(&mut base.rows, keeps_old);
        Ok(())
    }

    /// A formula is copied as its result.
    fn copy(&mut self, from: u32, to: u32) -> Result<()> {
        let cells = Vec::from_iter(self.sheet.row(from).map(|(column, cell)| (column, cell.value.to_string())));
        for (column, value) in cells {
            let position = Position { row: to, column };
            if self.sheet.cells.get(&position).is_none_or(|cell| cell.formula.is_none()) {
                let style = self.sheet.style(Position { row: from, column })?.unwrap_or(self.body_style);
                self.sheet.set(position, &value, style)?;
            }
        }
        Ok(())
    }

    /// The next of those `below` that holds nothing, made ready for use.
    fn free_row(&mut self, below: &mut impl Iterator<Item = u32>) -> Result<u32> {
        let is_free =
            |row: &u32| !(self.is_used(*row) || self.is_merged[*row as usize] || self.commented_rows.contains(row));
        let row = below.find(is_free).context("its record has no empty row left below it")?;
        for &column in self.header.columns.values() {
            self.sheet.set(Position { row, column }, "", self.body_style)?;
        }
        self.sheet.set_hidden(row, false)?;
        Ok(row)
    }

    /// For a workbook that began as one checkout's. One that the reviewer has deleted stays deleted.
    pub fn add_system_column(&mut self, base: &Base) -> Result<()> {
        let had_one = base.rows.values().any(|row| row.cells.contains_key(&Column::System));
        if self.record.has_systems && !had_one {
            self.ensure_column(Column::System, SYSTEM_WIDTH)?;
        }
        Ok(())
    }

    /// Each row that has an id, and each of the reviewer's own that is an activity.
    pub fn rows(&self) -> Result<Vec<TheirRow>> {
        let with_ids = BTreeSet::from_iter(self.rows_with_ids());
        let read = |number| {
            let columns =
                || self.header.columns.iter().map(|(column, at)| (*column, Position { row: number, column: *at }));
            let mut cells: Cells = columns().map(|(column, at)| (column, self.text(number, at.column))).collect();
            let id = cells.remove(&Column::RowId).filter(|_| with_ids.contains(&number)).unwrap_or_default();
            let notes = cells.remove(&Column::NeedsReview);
            let formulas = columns().filter(|(column, _)| cells.contains_key(column)).filter_map(|(column, at)| {
                Some((column, self.sheet.cells.get(&at).filter(|cell| cell.formula.is_some())?.value.to_string()))
            });
            let (id, results, annotated) = (id.trim().to_owned(), formulas.collect(), self.is_annotated(number)?);
            Ok(TheirRow { id, number, cells, results, notes, annotated })
        };
        with_ids.union(&self.own_rows()).copied().map(read).collect()
    }

    /// Below a gap, a row needs a business function: a line or two of text there is more likely a signature.
    fn own_rows(&self) -> BTreeSet<u32> {
        let (end, column) = (self.end(), |column| self.header.columns.get(&column).copied());
        let (function, purpose) = (column(Column::Function), column(Column::Purpose));
        let is_own = |(at, cell): &(&Position, &Cell)| {
            (Some(at.column) == function || Some(at.column) == purpose && at.row <= end)
                && at.row > self.header.row
                && !self.is_merged[at.row as usize]
                && cell.formula.is_none()
                && !is_blank(cell)
        };
        self.sheet.cells.iter().filter(is_own).map(|(at, _)| at.row).collect()
    }

    /// A formula that was filled down the column is no id.
    fn rows_with_ids(&self) -> impl Iterator<Item = u32> {
        let is_id = |(position, cell): &(&Position, &Cell)| {
            position.column == self.id_column
                && position.row > self.header.row
                && cell.formula.is_none()
                && !is_blank(cell)
        };
        self.sheet.cells.iter().filter(is_id).map(|(position, _)| position.row)
    }

    fn text(&self, row: u32, column: u32) -> String {
        self.sheet.cells.get(&Position { row, column }).map(text::read).unwrap_or_default()
    }

    fn is_theirs(&self, column: u32) -> bool {
        self.header.columns.values().all(|ours| *ours != column)
    }

    fn is_annotated(&self, row: u32) -> Result<bool> {
        Ok(self.sheet.row(row).any(|(column, cell)| self.is_theirs(column) && !is_blank(cell))
            || self.sheet.has_link_in(row)
            || self.commented_rows.contains(&row)
            || self.sheet.styles_in(row)?.into_values().any(|style| self.book.styles.look(style).is_coloured))
    }

    /// A formula that was filled down a column of theirs uses no rows.
    fn is_used(&self, row: u32) -> bool {
        self.sheet.row(row).any(|(column, cell)| !(is_blank(cell) || cell.formula.is_some() && self.is_theirs(column)))
    }

    /// The table's last row: that of the last id, or of the reviewer's own rows directly under it.
    fn end(&self) -> u32 {
        let mut last = self.header.row;
        for row in self.rows_with_ids() {
            last = if row - last <= WIDEST_GAP { row } else { last };
        }
        (last + 1..=LAST_ROW)
            .take_while(|row| self.is_used(*row) && !self.is_merged[*row as usize])
            .last()
            .unwrap_or(last)
    }

    /// Leaves a banner that the reviewer has reworded or removed.
    pub fn renew_banner(&mut self, base: &Base, banner: &str) -> Result<()> {
        let mut above = self.sheet.cells.iter().take_while(|(position, _)| position.row < self.header.row);
        match above.find(|(_, cell)| base.is_banner(&cell.value)) {
            Some((&Position { row, column }, _)) => self.write(row, column, banner),
            None => Ok(()),
        }
    }

    pub fn apply(&mut self, theirs: &[TheirRow], merged: &Merged) -> Result<()> {
        // Put back if it was deleted, since conflicts have nowhere else to show.
        let notes_column = self.ensure_column(Column::NeedsReview, NOTES_WIDTH)?;
        let mut below = self.end() + 1..=LAST_ROW;
        for (row, action) in theirs.iter().map(|row| row.number).zip(&merged.actions) {
            match action {
                Action::Keep => {}
                Action::Update { cells, notes } => {
                    self.write_cells(row, cells)?;
                    self.write(row, notes_column, notes)?;
                }
                Action::Remove => {
                    Vec::from_iter(self.header.columns.values().copied())
                        .into_iter()
                        .try_for_each(|column| self.write(row, column, ""))?;
                    self.sheet.set_hidden(row, true)?;
                }
            }
        }
        for activity in &merged.added {
            let row = self.free_row(&mut below)?;
            self.write_cells(row, &activity.cells)?;
            self.write(row, self.id_column, &activity.id)?;
        }
        Ok(())
    }

    /// Adds it after the last, unless the table has it.
    fn ensure_column(&mut self, wanted: Column, width: f64) -> Result<u32> {
        if let Some(column) = self.header.columns.get(&wanted) {
            return Ok(*column);
        }
        let (row, column) = (self.header.row, self.sheet.cells.keys().map(|used| used.column).max().unwrap_or(0) + 1);
        ensure!(column <= LAST_COLUMN, "its record has no \"{wanted}\" column, and no room for one");
        let style = self.sheet.style(Position { row, column: self.id_column })?.unwrap_or_default();
        self.sheet.set(Position { row, column }, wanted.heading(), style)?;
        self.sheet.set_width(column, width)?;
        self.written_rows.insert(row);
        self.header.columns.insert(wanted, column);
        Ok(column)
    }

    fn write_cells(&mut self, row: u32, cells: &Cells) -> Result<()> {
        for (column, text) in cells {
            if let Some(at) = self.header.columns.get(column) {
                self.write(row, *at, text)?;
            }
        }
        Ok(())
    }

    /// Never over a formula, which other parts of the file keep track of.
    fn write(&mut self, row: u32, column: u32, text: &str) -> Result<()> {
        let position = Position { row, column };
        let has_formula = self.sheet.cells.get(&position).is_some_and(|cell| cell.formula.is_some());
        if has_formula || same(&self.text(row, column), text) {
            return Ok(());
        }
        self.written_rows.insert(row);
        self.sheet.set(position, text, self.sheet.style(position)?.unwrap_or(self.body_style))
    }

    /// Fits the rows to their text and the filter to the rows. Returns the sheet, if it has changed.
    pub fn finish(mut self) -> Result<Option<Sheet>> {
        if self.written_rows.is_empty() {
            return Ok(None);
        }
        fit::rows(&mut self.sheet, &self.written_rows, &self.book.styles)?;
        let heading = Position { row: self.header.row, column: self.id_column };
        let column = self.sheet.row(heading.row).map(|(column, _)| column).max().unwrap_or(heading.column);
        let unmerged = (heading.row + 1..=self.end()).take_while(|row| !self.is_merged[*row as usize]);
        let last = Position { row: unmerged.last().unwrap_or(heading.row), column };
        self.book.extend_table(self.tab, &mut self.sheet, heading, last)?;
        self.book.put(self.tab, &self.sheet)?;
        Ok(Some(self.sheet))
    }
}

fn texts_of(sheet: &Sheet, row: u32) -> Vec<(u32, &str)> {
    sheet.row(row).map(|(column, cell)| (column, &*cell.value)).collect()
}

fn recognise(header: &mut Header, sheet: &Sheet, columns: &[Column], base: &Base) {
    let text = |row, column| sheet.cells.get(&Position { row, column }).map(text::read).unwrap_or_default();
    let (ids, rows) = (header.columns.get(&Column::RowId).copied(), header.row + 1..header.row + ROWS_COMPARED);
    let id = |row| ids.map(|column| text(row, column).trim().to_owned()).unwrap_or_default();
    let cells = |column| rows.clone().map(|row| (id(row), text(row, column))).collect();
    headings::recognise(&mut header.columns, columns, &texts_of(sheet, header.row), base, cells);
}

fn is_blank(cell: &Cell) -> bool {
    cell.formula.is_none() && cell.value.trim().is_empty()
}

fn merged_rows(sheet: &Sheet) -> Vec<bool> {
    let mut areas = sheet.merged.clone();
    areas.sort_by_key(|area| area.first);
    let (mut is_merged, mut next) = (vec![false; LAST_ROW as usize + 1], 0);
    for area in areas {
        (area.first.row.max(next)..=area.last.row).for_each(|row| is_merged[row as usize] = true);
        next = next.max(area.last.row + 1);
    }
    is_merged
}
