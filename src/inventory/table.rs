//! Works out a table's header, its column of names, and which way round it runs.

use std::sync::Arc;

use super::cell::{self, Cell};
use super::name::{self, Head, Likeness};
use super::outline::{Line, Row, Table};
use super::ticks;
use crate::catalogue::inventory::passage::Passage;
use crate::catalogue::inventory::{Brands, COMMON, Role};
use crate::evidence::inventory::{Form, RowStyle};

/// Rows enough to tell which column holds the names.
const SAMPLE_ROWS: usize = 30;
/// Columns past this hold no name, data or agreement.
pub const MAX_COLUMNS: usize = 256;

pub enum Part {
    /// A row with one filled cell: a title, a note or a subheading.
    Caption(Line),
    /// The first cell holds the name.
    Provider { line: u32, cells: Vec<Cell>, form: Form },
    /// Labels down the left and one provider's values beside them. Its name, if there, is first.
    Vertical { line: u32, cells: Vec<Cell> },
    /// A row that names no provider.
    Details { line: u32, cells: Vec<Cell> },
}

pub fn read(table: &Table, brands: &Brands) -> Vec<Part> {
    if is_vertical(&table.rows) {
        return read_vertical(&table.rows);
    }
    let (preamble, rows) = table.rows.split_at(preamble_length(&table.rows, brands));
    let caption = |row: &Row| Line { text: row.filled().cloned().collect::<Vec<_>>().join(", "), number: row.number };
    let mut parts: Vec<Part> = preamble.iter().map(caption).map(Part::Caption).collect();
    // A file may hold several tables, each with its header.
    for rows in rows.chunk_by(|_, next| !is_header(next)) {
        let has_header = is_header(&rows[0]) || is_loose_header(&rows[0], brands);
        let (header, rows) = rows.split_at(usize::from(has_header));
        let (columns, name_column) = columns(header.first(), rows, brands);
        let matrix = header.first().map(|header| ticks::matrix(header, rows)).unwrap_or_default();
        for row in rows.iter().filter(|row| row.filled().next().is_some()) {
            read_row(row, &columns, name_column, table.style, brands, &mut parts);
            if let Some(Part::Provider { cells, .. }) = parts.last_mut() {
                cells.extend(matrix.data(row));
            }
        }
    }
    parts
}

/// The title and notes above the header.
fn preamble_length(rows: &[Row], brands: &Brands) -> usize {
    let names_nobody =
        |row: &&Row| row.filled().count() < 3 || row.filled().all(|cell| likeness(cell, brands) < Likeness::Known);
    rows.iter().take(SAMPLE_ROWS).take_while(names_nobody).position(is_header).unwrap_or_default()
}

fn is_name(role: Role) -> bool {
    matches!(role, Role::Name | Role::Service)
}

/// It has a heading for the name, and another heading.
pub fn is_header(row: &Row) -> bool {
    let first = row.filled().find(|cell| cell.contains(char::is_alphabetic));
    let labels = row.filled().filter(|cell| cell::heading_label(cell).is_some()).count();
    first.is_some_and(|cell| cell::exact_label(cell).is_some())
        && labels >= 2
        && labels * 2 >= row.filled().count()
        && row.filled().any(|cell| cell::exact_label(cell).is_some_and(is_name))
        && row.filled().all(|cell| !cell.contains(',') || cell.len() > 30)
}

/// A first row that holds some heading and no provider.
fn is_loose_header(row: &Row, brands: &Brands) -> bool {
    let opens_with_a_name = row.cells.first().is_some_and(|cell| likeness(cell, brands) > Likeness::None);
    let is_heading = |cell: &String| matches!(cell::exact_label(cell), Some(Role::Data | Role::Purpose | Role::Name));
    row.filled().count() > 1
        && row.filled().all(|cell| likeness(cell, brands) < Likeness::Company)
        && (row.filled().any(is_heading)
            || !opens_with_a_name && row.filled().any(|cell| cell::heading_label(cell).is_some()))
}

fn likeness(cell: &str, brands: &Brands) -> Likeness {
    name::likeness(Head::of(cell).text, brands)
}

fn columns(header: Option<&Row>, rows: &[Row], brands: &Brands) -> (Arc<[Role]>, Option<usize>) {
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    let width = header.into_iter().chain(sample).map(|row| row.cells.len()).max().unwrap_or_default().min(MAX_COLUMNS);
    let label = |column: usize| header.and_then(|row| cell::heading_label(row.cells.get(column)?));
    let count = |column: usize, least: Likeness| {
        sample.iter().filter(|row| row.cells.get(column).is_some_and(|cell| likeness(cell, brands) >= least)).count()
    };
    let headed = |role: Role| (0..width).filter(move |column| label(*column) == Some(role));
    let best = |columns: &mut dyn Iterator<Item = usize>, least: Likeness| {
        let counted = columns.map(|column| (count(column, least), std::cmp::Reverse(column)));
        counted.max().filter(|(count, _)| *count > 0).map(|(_, column)| column.0)
    };
    let name_column = best(&mut headed(Role::Name), Likeness::Possible)
        .or_else(|| {
            best(&mut (0..width).filter(|column| label(*column) < Some(Role::Data) || *column == 0), Likeness::Company)
        })
        .or_else(|| headed(Role::Name).next())
        .or_else(|| {
            best(&mut (0..width).filter(|column| label(*column).is_none_or(is_name)).take(2), Likeness::Possible)
        });
    let role = |column| if name_column == Some(column) { Role::Name } else { label(column).unwrap_or(Role::Notes) };
    ((0..width).map(role).collect(), name_column)
}

fn read_row(
    row: &Row,
    columns: &Arc<[Role]>,
    name_column: Option<usize>,
    style: RowStyle,
    brands: &Brands,
    parts: &mut Vec<Part>,
) {
    let name = name_column.and_then(|column| row.cells.get(column)).filter(|name| {
        let passage = Passage::new(name);
        !passage.words.is_empty() || !passage.links.is_empty()
    });
    let is_caption = row.filled().count() == 1
        && row.cells.iter().take(2).any(|cell| !cell.is_empty())
        && name.is_none_or(|name| likeness(name, brands) == Likeness::None);
    if is_caption {
        return parts.push(Part::Caption(Line { text: row.filled().cloned().collect(), number: row.number }));
    }
    let others = row.cells.iter().enumerate().filter(|(column, _)| Some(*column) != name_column);
    let others = others.map(|(column, text)| Cell::new(columns.get(column).copied().unwrap_or(Role::Notes), text));
    match (name, parts.last_mut()) {
        (Some(name), _) => {
            let cells = [Cell::new(Role::Name, name)].into_iter().chain(others).collect();
            let form = Form::Row { style, columns: columns.clone(), name_column: name_column.unwrap_or_default() };
            parts.push(Part::Provider { line: row.number, cells, form });
        }
        // A merged cell leaves the name on the first of its rows only.
        (None, Some(Part::Provider { cells, .. })) => cells.extend(others),
        (None, _) => parts.push(Part::Details { line: row.number, cells: others.collect() }),
    }
}

/// Labels run down the first column, and one of them is for the data, the purpose or the agreement.
fn is_vertical(rows: &[Row]) -> bool {
    let rows: Vec<&Row> = rows.iter().filter(|row| row.filled().count() > 1).take(SAMPLE_ROWS).collect();
    let labels: Vec<Role> = rows.iter().filter_map(|row| cell::line_label(&row.cells[0])).collect();
    let heads_columns = rows.first().is_some_and(|row| {
        row.cells[1..]
            .iter()
            .any(|cell| matches!(cell::exact_label(cell), Some(Role::Name | Role::Data | Role::Purpose)))
    });
    let is_telling = labels.iter().any(|role| matches!(role, Role::Data | Role::Agreement | Role::Purpose));
    is_telling && labels.len() * 2 > rows.len() && !heads_columns
}

fn read_vertical(rows: &[Row]) -> Vec<Part> {
    // `| Field | Details |` is no part of the entry.
    let is_heading =
        |cell: &String| cell::exact_label(cell) == Some(Role::Notes) || COMMON.cover(&Passage::new(cell).words);
    let has_header = rows.len() > 1 && rows[0].cells.get(1).is_some_and(is_heading);
    let rows = &rows[usize::from(has_header)..];
    let roles: Vec<Role> = rows
        .iter()
        .map(|row| row.cells.first().and_then(|cell| cell::heading_label(cell)).unwrap_or(Role::Notes))
        .collect();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or_default().min(MAX_COLUMNS);
    let column = |column: usize| {
        let values = rows.iter().zip(&roles).filter_map(|(row, role)| Some(Cell::new(*role, row.cells.get(column)?)));
        let mut cells: Vec<Cell> = values.collect();
        cells.sort_by_key(|cell| (cell.role != Role::Name, cell.role != Role::Service));
        Part::Vertical { line: rows[0].number, cells }
    };
    (1..width).map(column).collect()
}
