//! Fills in the organisation's own workbook. Only empty cells are written to.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::blocks::{self, Block, Text};
use crate::catalogue::record::{Part, RECORD, RecordColumn};
use crate::office::{Book, DAMAGED, LAST_ROW, Position, Sheet};
use crate::prose;
use crate::render::workbook::{self, fit, text};
use crate::review::merge::text::on_one_line;
use crate::words::same_name;

const ROWS_SEARCHED: u32 = 100;
const COLUMNS_SEARCHED: u32 = 200;
const LONGEST_HEADING: usize = 300;
/// Fewer could be a coincidence.
const FEWEST_HEADINGS: usize = 2;
/// This many in a line leave no doubt of the layout.
const CERTAIN_HEADINGS: usize = 4;
const HIGHLIGHT: &str = "FFF7C2";
/// What Article 30(1) asks of every record.
const MANDATORY: [&str; 9] =
    ["controller", "contact", "purpose", "people", "data", "recipients", "countries", "retention", "security"];

type Matched = BTreeMap<Position, &'static RecordColumn>;

pub struct OwnTemplate<'a> {
    book: Book<'a>,
    tab: usize,
    sheet: Sheet,
    heading_row: u32,
    /// By their place in the heading row.
    headings: Matched,
    /// The empty cells of a block of contact details above it.
    contacts: Matched,
}

impl<'a> OwnTemplate<'a> {
    /// `settled` gives our heading for some of theirs.
    pub fn open(bytes: &'a [u8], settled: &BTreeMap<String, String>) -> Result<OwnTemplate<'a>> {
        let settled = resolve(settled)?;
        let book = workbook::open(bytes).map_err(|error| anyhow!("{error}. Save it as an .xlsx workbook"))?;
        let (mut best, mut form) = (None::<(usize, usize, Sheet, Matched)>, None);
        for tab in (0..book.tabs.len()).filter(|tab| !book.tabs[*tab].is_hidden) {
            let Some(sheet) = book.sheet(tab)? else { continue };
            let matched = matches(&sheet, &settled);
            if count(&fullest(&matched, |position| position.column)) >= CERTAIN_HEADINGS {
                form.get_or_insert(tab);
            }
            let headings = fullest(&matched, |position| position.row);
            let score = count(&headings);
            if score >= FEWEST_HEADINGS && best.as_ref().is_none_or(|(most, ..)| score > *most) {
                best = Some((score, tab, sheet, headings));
            }
        }
        if let Some(tab) = form.filter(|_| best.as_ref().is_none_or(|(score, ..)| *score < CERTAIN_HEADINGS)) {
            bail!(
                "it has one sheet for each activity, as the CNIL's register has (see its sheet `{}`), and only a layout \
                 with one row for each activity can be filled in",
                book.tabs[tab].name
            );
        }
        let (_, tab, sheet, headings) = best.context(
            "no row has headings that were recognised, such as `Purpose of processing`. Say what yours mean under \
             template_columns in gdpr-review.yaml",
        )?;
        let heading_row = headings.keys().next().context(DAMAGED)?.row;
        let contacts = contacts(&sheet, heading_row);
        Ok(OwnTemplate { book, tab, sheet, heading_row, headings, contacts })
    }

    /// In the order in which `fill` expects them.
    pub fn columns(&self) -> Vec<&'static RecordColumn> {
        self.headings.values().chain(self.contacts.values()).copied().collect()
    }

    pub fn unmatched(&self) -> Vec<String> {
        let row = self.heading_row;
        let others =
            self.sheet.row(row).filter(|(column, _)| !self.headings.contains_key(&Position { row, column: *column }));
        others.map(|(_, cell)| on_one_line(cell.value.trim())).filter(|heading| !heading.is_empty()).collect()
    }

    pub fn unplaced(&self) -> Vec<&'static str> {
        let placed = self.columns();
        let is_missing = |column: &&RecordColumn| placed.iter().all(|placed| placed.key != column.key);
        let mandatory = RECORD.columns.iter().filter(|column| MANDATORY.contains(&&*column.key));
        mandatory.filter(is_missing).map(|column| &*column.heading).collect()
    }

    pub fn fill(mut self, blocks: &[Block]) -> Result<Vec<u8>> {
        let rows = blocks.iter().find_map(Block::rows).map_or(&[][..], |rows| &rows[1..]);
        let columns = Vec::from_iter(self.headings.keys().map(|position| position.column));
        let banner = blocks::banner(blocks);
        let first = self.free_rows(rows.len() as u32 + 2 * u32::from(banner.is_some()))?;
        // Where the new rows have no looks of their own, they take those of the last row of theirs.
        let model = self.sheet.styles_in(first - 1)?.into_iter().filter(|_| first - 1 > self.last_heading_row());
        let model = BTreeMap::from_iter(model);
        for (row, cells) in (first..).zip(rows) {
            for (column, cell) in columns.iter().zip(cells) {
                self.write(Position { row, column: *column }, cell, model.get(column).copied())?;
            }
            self.sheet.set_hidden(row, false)?;
        }
        let contacts = Vec::from_iter(self.contacts.keys().copied());
        for (position, cell) in contacts.iter().zip(rows.first().map_or(&[][..], |cells| &cells[columns.len()..])) {
            self.write(*position, cell, None)?;
        }
        let end = first + rows.len() as u32;
        let written = BTreeSet::from_iter((first..end).chain(contacts.iter().map(|position| position.row)));
        fit::rows(&mut self.sheet, &written, &self.book.styles)?;
        let heading = Position { row: self.heading_row, column: columns[0] };
        if let Some(banner) = banner {
            self.sheet.set(Position { row: end + 1, ..heading }, &banner.plain(), 0)?;
        }
        self.book.extend_table(self.tab, &mut self.sheet, heading, Position { row: end - 1, ..heading })?;
        self.book.put(self.tab, &self.sheet)?;
        self.book.save()
    }

    fn write(&mut self, position: Position, cell: &Text, model: Option<usize>) -> Result<()> {
        let style = self.sheet.style(position)?.or(model).unwrap_or(0);
        let style = self.book.styles.wrapping(style, cell.is_open().then_some(HIGHLIGHT))?;
        self.sheet.set(position, &text::storable(&cell.plain()), style)
    }

    fn last_heading_row(&self) -> u32 {
        let tall = self.sheet.merged.iter().filter(|area| area.first.row == self.heading_row);
        tall.map(|area| area.last.row).fold(self.heading_row, u32::max)
    }

    /// The first of that many rows in a run that hold nothing, but for a number or a formula in a column of theirs.
    fn free_rows(&self, needed: u32) -> Result<u32> {
        let is_ours = |column| self.headings.contains_key(&Position { row: self.heading_row, column });
        let filled = self.sheet.cells.iter().filter(|(position, cell)| {
            is_ours(position.column) || cell.formula.is_none() && cell.value.trim().parse::<f64>().is_err()
        });
        let merged = self.sheet.merged.iter().filter(|area| (area.first.column..=area.last.column).any(is_ours));
        let taken = filled.map(|(position, _)| (position.row, position.row));
        let mut first = self.last_heading_row() + 1;
        for (from, to) in BTreeSet::from_iter(taken.chain(merged.map(|area| (area.first.row, area.last.row)))) {
            if from < first + needed {
                first = first.max(to + 1);
            }
        }
        ensure!(first + needed <= LAST_ROW, "its sheet has no empty rows left");
        Ok(first)
    }
}

/// `None` for a column that is to be left empty.
fn resolve(settled: &BTreeMap<String, String>) -> Result<Vec<(&str, Option<&'static RecordColumn>)>> {
    let mut resolved = Vec::new();
    for (theirs, ours) in settled {
        let column = RECORD.named(ours);
        ensure!(
            column.is_some() || ours.is_empty() || same_name(ours, "none"),
            "template_columns gives `{ours}` for `{theirs}`, which is not a heading of the record; use none, {}",
            prose::list(RECORD.columns.iter().map(|column| &column.heading)).replace(" and ", " or ")
        );
        resolved.push((theirs.as_str(), column));
    }
    Ok(resolved)
}

fn matches(sheet: &Sheet, settled: &[(&str, Option<&'static RecordColumn>)]) -> Matched {
    let near = sheet.cells.iter().take_while(|(position, _)| position.row <= ROWS_SEARCHED);
    let near =
        near.filter(|(position, cell)| position.column <= COLUMNS_SEARCHED && cell.value.len() <= LONGEST_HEADING);
    let meant = |heading: &str| match settled.iter().find(|(theirs, _)| same_name(theirs, heading)) {
        Some((_, column)) => *column,
        None => RECORD.meant_by(heading),
    };
    near.filter_map(|(position, cell)| Some((*position, meant(&cell.value)?))).collect()
}

/// How many different things these headings ask of an activity.
fn count(matched: &Matched) -> usize {
    BTreeSet::from_iter(matched.values().filter(|it| it.part != Part::Organisation).map(|column| &column.key)).len()
}

/// The first of the rows, or columns, with the most headings.
fn fullest(matched: &Matched, line: fn(&Position) -> u32) -> Matched {
    let mut lines: BTreeMap<u32, Matched> = BTreeMap::new();
    for (position, column) in matched {
        lines.entry(line(position)).or_default().insert(*position, column);
    }
    lines.into_values().rev().max_by_key(count).unwrap_or_default()
}

/// The cell after a label such as `Controller`, or after the label `Name` under one.
fn contacts(sheet: &Sheet, heading_row: u32) -> Matched {
    let after = |label: Position| {
        let last = sheet.merged.iter().find(|area| area.contains(label)).map_or(label, |area| area.last);
        let next = Position { column: last.column + 1, ..label };
        let is_covered = sheet.merged.iter().any(|area| area.contains(next) && area.first != next);
        Some(next).filter(|next| !is_covered && !sheet.cells.contains_key(next) && next.column <= COLUMNS_SEARCHED)
    };
    let above = sheet.cells.iter().take_while(|(position, _)| position.row < heading_row);
    let place = |(label, cell): (&Position, &crate::office::Cell)| {
        let column = RECORD.named(&cell.value).filter(|column| column.part == Part::Organisation)?;
        let below = Position { row: label.row + 1, ..*label };
        match sheet.cells.get(&below).filter(|_| below.row < heading_row) {
            // The block is headed "Name and contact details" in the ICO's template.
            Some(cell) if RECORD.asks_for_a_name(&cell.value) => {
                Some((after(below)?, if column.key == "contact" { RECORD.named("controller")? } else { column }))
            }
            // A label by itself on the line above the headings is as likely a band over them.
            _ if below.row == heading_row && !cell.value.trim_end().ends_with(':') => None,
            _ => Some((after(*label)?, column)),
        }
    };
    above.filter_map(place).collect()
}
