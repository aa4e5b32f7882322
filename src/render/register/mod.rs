//! `transfer-register.csv`. The template and the reviewer's copy are filled by the same merge.

mod grid;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use self::grid::{Grid, guessed_letters, is_saved_form};
use super::{Filled, Remarks};
use crate::model::{Cells, Column, DataMap, REGISTER, Recipient, SYSTEM_SEPARATOR, TableRow};
use crate::review::changes::is_under;
use crate::review::merge::headings::{self, Layout};
use crate::review::merge::text::on_one_line;
use crate::review::merge::{self, Action, Base, BaseRow, Edits, Heirs, Scopes, TheirRow};
use crate::words::same_name;

const TEMPLATE: &[u8] = include_bytes!("../../../assets/transfer-register-template.csv");

/// A register, matched with what we wrote last and what we would write now.
struct Register {
    grid: Grid,
    /// It has all ten columns.
    layout: Layout<usize>,
    /// Those that had to be put back.
    missing_columns: Vec<Column>,
    written: BTreeMap<String, BaseRow>,
    theirs: Vec<TheirRow>,
    ours: Vec<TableRow>,
}

impl Register {
    fn read(bytes: &[u8], base: &Base, map: &DataMap) -> Result<Register> {
        let mut grid = Grid::read(bytes)?;
        let ours: Vec<TableRow> =
            map.drafts.register.iter().filter(|row| !row.cells.is_empty()).map(inert_row).collect();
        let base = Base { rows: under_current_ids(&base.rows, &map.findings.services), ..base.clone() };
        let titles = grid.numbered_headings();
        let mut layout = headings::unchanged(&Column::REGISTER, &titles);
        // The other columns are recognised by the rows' services, so that one goes first.
        headings::recognise(&mut layout, &[Column::Service], &titles, &base, |_| Vec::new());
        let mut ids = identify(&grid, &layout, &base.rows, &ours);
        let cells = |at: usize| ids.iter().cloned().zip(grid.rows.iter().map(|row| row[at].clone())).collect();
        headings::recognise(&mut layout, &Column::REGISTER, &titles, &base, cells);

        let mut written = base.rows;
        hand_down(&mut grid, &mut ids, &mut written, &ours);
        let missing_columns =
            Vec::from_iter(Column::REGISTER.into_iter().filter(|column| !layout.contains_key(column)));
        for &column in &missing_columns {
            layout.insert(column, grid.headings.len());
            restore_column(&mut grid, column, &ids, &written);
        }
        let rows = grid.rows.iter().zip(ids).zip(&grid.lines);
        let theirs = rows.map(|((row, id), line)| TheirRow { number: *line, ..their_row(&layout, row, id, &written) });
        Ok(Register { theirs: theirs.collect(), grid, layout, missing_columns, written, ours })
    }
}

/// What the reviewer has done to the register.
pub fn edits(theirs: &[u8], base: &Base, map: &DataMap) -> Result<Edits> {
    let Register { written, theirs, ours, .. } = Register::read(theirs, base, map)?;
    Ok(Edits::of(&written, &theirs, &ours))
}

/// Brings the reviewer's register up to date, or the template if they have none. Also returns the next base.
pub fn fill(theirs: Option<&[u8]>, base: &Base, map: &DataMap, scopes: &Scopes) -> Result<(Filled, Base)> {
    let no_base = Base::default();
    let (source, base) = theirs.map_or((TEMPLATE, &no_base), |bytes| (bytes, base));
    let Register { mut grid, layout, missing_columns, written, theirs, ours } = Register::read(source, base, map)?;
    let narrowed = scopes.narrowed(base);
    let merged = merge::merge(&written, &theirs, &ours, narrowed);

    let banner = inert(&on_one_line(&super::shallow_banner(&map.findings.scan.banner)));
    let next = scopes.next_base(base, &banner);
    let is_banner = |cell: &&mut String| base.is_banner(cell) || !cell.is_empty() && is_saved_form(cell, &base.banner);
    if let Some(cell) = grid.above.iter_mut().flatten().find(is_banner) {
        cell.clone_from(&next.banner);
    }
    apply(&mut grid, &layout, &merged);
    let bytes = grid.write()?;
    ensure!(
        Grid::read(&bytes).is_ok_and(|saved| saved.headings == grid.headings),
        "it could not be read back once updated"
    );
    let is_narrowed = narrowed.is_some();
    let headings = headings::reworded(&layout, &grid.numbered_headings());
    let renamed_columns = headings::newly_reworded(&headings, base);
    let remarks = Remarks {
        place: REGISTER.into(),
        has_notes: false,
        rows: merged.remarks,
        missing_columns,
        renamed_columns,
        is_narrowed,
    };
    let warnings = Vec::from_iter(guessed_letters(source).map(|(line, word)| {
        format!(
            "{REGISTER} is not in UTF-8 and was read as Windows-1252, which gives \"{word}\" on line {line}. If that is \
             wrong, open the copy in previous/, save it over the register as \"CSV UTF-8\", and scan again"
        )
    }));
    Ok((Filled { bytes, remarks: vec![remarks], warnings }, Base { rows: merged.rows, headings, ..next }))
}

fn inert_row(row: &TableRow) -> TableRow {
    TableRow { function: inert(&row.function), ..row.with_texts(inert) }
}

/// Keeps a spreadsheet from taking text for a formula, also where it splits the line at semicolons.
pub(super) fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    let mut could_start_cell = true;
    for character in text.trim().chars() {
        if could_start_cell && matches!(character, '=' | '+' | '-' | '@') {
            safe.push('\'');
        }
        safe.push(if character.is_control() && character != '\n' { ' ' } else { character });
        could_start_cell = matches!(character, ';' | ',' | '\n') || could_start_cell && character == '"';
    }
    safe
}

/// An unknown host that has since been given a name keeps its row.
fn under_current_ids(rows: &BTreeMap<String, BaseRow>, services: &[Recipient]) -> BTreeMap<String, BaseRow> {
    let mut rows = rows.clone();
    for service in services {
        let is_former_id = |id: &&String| {
            let has_host = service.hosts.iter().any(|host| is_under(host, id));
            has_host && id.contains('.') && services.iter().all(|other| other.id != **id)
        };
        let former = rows.keys().find(is_former_id).filter(|_| !rows.contains_key(&service.id)).cloned();
        if let Some(row) = former.and_then(|id| rows.remove(&id)) {
            rows.insert(service.id.clone(), row);
        }
    }
    rows
}

/// An address that is set at run time has a row for each system, which follows the one that it had before.
fn hand_down(grid: &mut Grid, ids: &mut Vec<String>, written: &mut BTreeMap<String, BaseRow>, ours: &[TableRow]) {
    // A package's id may have a slash too, but its files are not cited under what stands before that.
    let rows = written.iter().map(|(id, row)| (id, &row.cells)).chain(ours.iter().map(|row| (&row.id, &row.cells)));
    let systems = BTreeSet::from_iter(rows.filter_map(|(id, cells)| {
        let (name, _) = id.split_once(SYSTEM_SEPARATOR)?;
        cells.get(&Column::SourceFiles)?.starts_with(&format!("{name}: ")).then_some(name)
    }));
    let heirs = Heirs::find(written, ours, |name| systems.contains(name));
    for index in 0..ids.len() {
        let [first, others @ ..] = heirs.of(&ids[index]) else { continue };
        ids[index].clone_from(first);
        for id in others {
            ids.push(id.clone());
            grid.rows.push(grid.rows[index].clone());
            grid.lines.push(grid.lines[index]);
        }
    }
    heirs.inherit(written, false);
}

/// The id of each row's service, or nothing for a row of the reviewer's own.
fn identify(
    grid: &Grid,
    layout: &Layout<usize>,
    written: &BTreeMap<String, BaseRow>,
    ours: &[TableRow],
) -> Vec<String> {
    let cell = |row: &[String], column| layout.get(&column).map(|at| row[*at].clone()).unwrap_or_default();
    let known = written.iter().map(|(id, row)| (id, &row.name)).chain(ours.iter().map(|row| (&row.id, &row.function)));
    let mut ids: Vec<String> = Vec::new();
    let mut taken = BTreeSet::new();
    for row in &grid.rows {
        let service = cell(row, Column::Service);
        let namesakes = known.clone().filter(|(_, name)| same_name(name, &service) || is_saved_form(&service, name));
        let id = namesakes.map(|(id, _)| id).min_by_key(|id| taken.contains(id));
        taken.extend(id);
        ids.push(id.cloned().unwrap_or_default());
    }
    // "Acme" amended to "Acme Payments Ltd" is still our row.
    for (index, row) in grid.rows.iter().enumerate() {
        let is_as_written =
            |old: &BaseRow, column| old.cells.get(&column).is_some_and(|text| is_saved_form(&cell(row, column), text));
        // With its source files cleared, the other cells must vouch for it.
        let is_mostly_as_written = |old: &BaseRow| {
            let same = Column::REGISTER.into_iter().filter(|column| is_as_written(old, *column)).count();
            cell(row, Column::SourceFiles).trim().is_empty() && same * 2 >= Column::REGISTER.len()
        };
        let is_amended = |(id, old): &(&String, &BaseRow)| {
            !taken.contains(id)
                && cell(row, Column::Service).to_lowercase().contains(&old.name.to_lowercase())
                && (is_as_written(old, Column::SourceFiles) || is_mostly_as_written(old))
        };
        if let Some((id, _)) = written.iter().find(is_amended).filter(|_| ids[index].is_empty()) {
            ids[index].clone_from(id);
            taken.insert(id);
        }
    }
    ids
}

/// The register keeps its ten columns: one that is missing comes back as we last wrote it.
fn restore_column(grid: &mut Grid, column: Column, ids: &[String], written: &BTreeMap<String, BaseRow>) {
    grid.headings.push(column.heading().into());
    for (row, id) in grid.rows.iter_mut().zip(ids) {
        row.push(written.get(id).and_then(|old| old.cells.get(&column)).cloned().unwrap_or_default());
    }
}

fn their_row(layout: &Layout<usize>, row: &[String], id: String, written: &BTreeMap<String, BaseRow>) -> TheirRow {
    let cell = |(column, at): (&Column, &usize)| {
        let original = written.get(&id).and_then(|old| old.cells.get(column));
        (*column, original.filter(|text| is_saved_form(&row[*at], text)).unwrap_or(&row[*at]).clone())
    };
    let cells: Cells = layout.iter().map(cell).collect();
    let filled = |text: &&String| !text.trim().is_empty();
    let annotated = row.iter().filter(filled).count() > cells.values().filter(filled).count();
    TheirRow { id, cells, annotated, ..TheirRow::default() }
}

fn apply(grid: &mut Grid, layout: &Layout<usize>, merged: &merge::Merged) {
    let filled = |mut row: Vec<String>, cells: &Cells| {
        cells.iter().for_each(|(column, text)| row[layout[column]].clone_from(text));
        row
    };
    let kept = grid.rows.iter().zip(&merged.actions).filter_map(|(row, action)| match action {
        Action::Keep => Some(row.clone()),
        Action::Update { cells, .. } => Some(filled(row.clone(), cells)),
        Action::Remove => None,
    });
    let added = merged.added.iter().map(|row| filled(vec![String::new(); grid.headings.len()], &row.cells));
    grid.rows = kept.chain(added).collect();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_has_the_ten_columns() {
        assert_eq!(Grid::read(TEMPLATE).unwrap().headings, Column::REGISTER.map(Column::heading));
    }

    #[test]
    fn our_row_is_found_among_many_of_theirs() {
        let theirs = String::from_iter((0..50_000).map(|number| format!("Theirs {number},\n")));
        let grid = Grid::read(format!("Service,Purpose\n{theirs}Acme,\n").as_bytes()).unwrap();
        let written = BTreeMap::from([("acme".into(), BaseRow { name: "Acme".into(), ..BaseRow::default() })]);
        assert_eq!(
            identify(&grid, &[(Column::Service, 0)].into(), &written, &[]).iter().position(|id| !id.is_empty()),
            Some(50_000)
        );
    }

    #[test]
    fn nothing_can_start_a_formula() {
        assert_eq!(inert("=cmd|x.js:1"), "'=cmd|x.js:1");
        assert_eq!(inert("\t@scope/a.js:1\n+b.js;-c.js"), "'@scope/a.js:1\n'+b.js;'-c.js");
        assert_eq!(inert("UNKNOWN - e-mail, a@b"), "UNKNOWN - e-mail, a@b");
    }
}
