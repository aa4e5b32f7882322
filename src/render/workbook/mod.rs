//! `ropa-draft.xlsx`. The template and the reviewer's copy are filled by the same merge.

mod base;
pub(super) mod fit;
#[cfg(test)]
mod layout;
mod table;
mod tabs;
pub(super) mod text;

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use self::table::Table;
use self::tabs::Found;
use super::{Filled, Remarks, Undecided};
use crate::model::{Column, DataMap, TableRow, WORKBOOK};
use crate::office::{Book, DAMAGED, Package, Sheet};
use crate::review::merge::{self, Base, Edits, Scopes, headings};

const TEMPLATE: &[u8] = include_bytes!("../../../assets/ropa-template.xlsx");
const PROCESSOR_TEMPLATE: &[u8] = include_bytes!("../../../assets/processor-template.xlsx");
const SYSTEMS_TEMPLATE: &[u8] = include_bytes!("../../../assets/ropa-systems-template.xlsx");
const PROCESSOR_SYSTEMS_TEMPLATE: &[u8] = include_bytes!("../../../assets/processor-systems-template.xlsx");
const UNPACKED_MIB: u64 = 256;

/// A sheet that a scan fills.
struct Record {
    /// Also its key in the stored base, whatever the reviewer renames it to.
    sheet: &'static str,
    columns: &'static [Column],
    /// It has a System column before those.
    has_systems: bool,
}

impl Record {
    /// With the two that a rescan needs.
    fn all_columns(&self) -> Vec<Column> {
        let system = self.has_systems.then_some(Column::System);
        [system.as_slice(), self.columns, &[Column::NeedsReview, Column::RowId]].concat()
    }

    fn holding(&self, rows: &[TableRow]) -> Record {
        Record { has_systems: rows.iter().any(|row| row.cells.contains_key(&Column::System)), ..*self }
    }
}

const ROPA: Record = Record { sheet: "ROPA", columns: &Column::ROPA, has_systems: false };
const PROCESSOR: Record = Record { sheet: "Processor record", columns: &Column::PROCESSOR, has_systems: false };

const NO_RECORD: &str = "it has no sheet with the ROPA's headings";

/// What the reviewer has done to the ROPA.
pub fn edits(theirs: &[u8], ours: &[TableRow]) -> Result<Edits> {
    edits_to(&ROPA, theirs, ours)?.context(NO_RECORD)
}

pub fn processor_edits(theirs: &[u8], ours: &[TableRow]) -> Result<Edits> {
    Ok(edits_to(&PROCESSOR, theirs, ours)?.unwrap_or_default())
}

/// `None` when the workbook has no such sheet.
fn edits_to(record: &Record, theirs: &[u8], ours: &[TableRow]) -> Result<Option<Edits>> {
    let mut book = open(theirs)?;
    let Some(found) = tabs::find(&book, record)? else { return Ok(None) };
    let mut base = base::read(&book)?.remove(record.sheet).unwrap_or_default();
    let (record, ours) = (record.holding(ours), Vec::from_iter(ours.iter().map(text::storable_row)));
    let mut table = Table::new(&mut book, found, &record, &base)?;
    table.hand_down(&mut base, &ours, false)?;
    Ok(Some(Edits::of(&base.rows, &table.rows()?, &ours)))
}

/// Brings the reviewer's workbook up to date, or the template if they have none.
pub fn fill(theirs: Option<&[u8]>, map: &DataMap, scopes: &Scopes) -> Result<Filled> {
    let source = theirs.unwrap_or(if map.findings.systems.is_empty() { TEMPLATE } else { SYSTEMS_TEMPLATE });
    let book = open(source)?;
    let ropa = tabs::find(&book, &ROPA)?.context(NO_RECORD)?;
    let stored = base::read(&book)?;
    let banner = text::storable(&super::shallow_banner(&map.findings.scan.banner));
    let mut filling =
        Filling { book, scopes, banner, bases: stored.clone(), remarks: Vec::new(), written: BTreeMap::new() };
    let ropa_tab = ropa.tab;
    filling.fill(ropa, &ROPA, &map.findings.activities)?;

    let rows = map.drafts.processor_record.as_deref();
    if rows.is_some() || stored.contains_key(PROCESSOR.sheet) {
        let mut found = tabs::find(&filling.book, &PROCESSOR)?.filter(|found| found.tab != ropa_tab);
        if found.is_none() && rows.is_some() {
            filling.bases.remove(PROCESSOR.sheet);
            let template =
                if map.findings.systems.is_empty() { PROCESSOR_TEMPLATE } else { PROCESSOR_SYSTEMS_TEMPLATE };
            let tab = filling.book.add_copy(&open(template)?)?;
            found = tabs::open(&filling.book, tab, &PROCESSOR)?;
        }
        found.map(|found| filling.fill(found, &PROCESSOR, rows.unwrap_or_default())).transpose()?;
    }

    let Filling { mut book, bases, remarks, written, .. } = filling;
    let mut bytes = source.to_vec();
    if !written.is_empty() || bases != stored {
        base::write(&mut book, &bases)?;
        bytes = book.save()?;
        if let Err(error) = read_back(&bytes, &written, &bases) {
            bail!(Undecided(format!(
                "the updated workbook could not be read back ({error:#}). Nothing was changed. \
                 Save it again in Excel or LibreOffice and scan again"
            )));
        }
    }
    Ok(Filled { bytes, remarks, warnings: Vec::new() })
}

pub(super) fn open(bytes: &[u8]) -> Result<Book<'_>> {
    Book::open(Package::open(bytes, UNPACKED_MIB)?)
}

/// A workbook that the next scan would refuse or misread must never take the place of a good one.
fn read_back(bytes: &[u8], written: &BTreeMap<usize, Sheet>, bases: &base::Bases) -> Result<()> {
    let book = open(bytes)?;
    ensure!(base::read(&book)? == *bases, "its hidden sheet differs");
    for (tab, expected) in written {
        ensure!(
            *tab < book.tabs.len() && book.sheet(*tab)?.context(DAMAGED)?.cells == expected.cells,
            "a cell differs"
        );
    }
    Ok(())
}

struct Filling<'a> {
    book: Book<'a>,
    scopes: &'a Scopes,
    banner: String,
    bases: base::Bases,
    remarks: Vec<Remarks>,
    /// By tab.
    written: BTreeMap<usize, Sheet>,
}

impl Filling<'_> {
    fn fill(&mut self, found: Found, record: &Record, rows: &[TableRow]) -> Result<()> {
        let tab = found.tab;
        let place = format!("{WORKBOOK}, sheet {}", self.book.tabs[tab].name);
        let (mut base, record) = (self.bases.remove(record.sheet).unwrap_or_default(), &record.holding(rows));
        let mut table = Table::new(&mut self.book, found, record, &base)?;
        let rows: Vec<TableRow> = rows.iter().map(text::storable_row).collect();
        let is_narrowed = self.scopes.narrowed(&base).is_some();
        table.hand_down(&mut base, &rows, is_narrowed)?;
        table.add_system_column(&base)?;
        let theirs = table.rows()?;
        let narrowed = self.scopes.narrowed(&base);
        let merged = merge::merge(&base.rows, &theirs, &rows, narrowed);

        let (missing_columns, headings) = (table.missing_columns(), table.reworded_headings());
        let renamed_columns = headings::newly_reworded(&headings, &base);
        let next = self.scopes.next_base(&base, &self.banner);
        table.renew_banner(&base, &next.banner)?;
        table.apply(&theirs, &merged)?;
        self.written.extend(table.finish()?.map(|sheet| (tab, sheet)));
        self.bases.insert(record.sheet.to_owned(), Base { rows: merged.rows, headings, ..next });
        self.remarks.push(Remarks {
            place,
            has_notes: true,
            rows: merged.remarks,
            missing_columns,
            renamed_columns,
            is_narrowed,
        });
        Ok(())
    }
}
