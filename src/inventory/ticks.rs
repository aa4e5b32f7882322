//! Tables with a column for each kind of data, and a tick where a provider receives it.

use super::cell::{self, Cell};
use super::outline::Row;
use super::table::MAX_COLUMNS;
use crate::catalogue::inventory::passage::Passage;
use crate::catalogue::inventory::{DATA, GRAMMAR, Grammar, Role};

const LONGEST_MARK: usize = 8;

#[derive(Default)]
pub struct Matrix<'a> {
    /// Those that are headed by a kind of data and hold nothing but marks, with their headings.
    columns: Vec<(usize, &'a str)>,
    /// Beside ticks, an X is a cross.
    has_ticks: bool,
}

pub fn matrix<'a>(header: &'a Row, rows: &[Row]) -> Matrix<'a> {
    let names_data = |heading: &str| {
        DATA.find(&Passage::new(heading).words).next().is_some()
            && !matches!(cell::heading_label(heading), Some(Role::Agreement | Role::Clauses))
    };
    let cells = |column: usize| rows.iter().filter_map(move |row| row.cells.get(column));
    let holds_marks = |column: usize| {
        cells(column).all(|cell| cell.len() <= LONGEST_MARK) && cells(column).any(|cell| is_tick(cell) || is_mark(cell))
    };
    let headings = header.cells.iter().map(String::as_str).enumerate().take(MAX_COLUMNS);
    let columns = Vec::from_iter(headings.filter(|(column, heading)| holds_marks(*column) && names_data(heading)));
    Matrix { has_ticks: columns.iter().flat_map(|(column, _)| cells(*column)).any(|cell| is_tick(cell)), columns }
}

impl Matrix<'_> {
    /// What the row's ticks declare.
    pub fn data(&self, row: &Row) -> impl Iterator<Item = Cell> {
        let says_yes = |cell: &String| if self.has_ticks { is_tick(cell) } else { is_mark(cell) };
        let ticked = self.columns.iter().filter(move |(column, _)| row.cells.get(*column).is_some_and(says_yes));
        ticked.map(|(_, heading)| Cell::new(Role::Data, heading))
    }
}

fn is_tick(cell: &str) -> bool {
    GRAMMAR.has(&Passage::new(cell).words, Grammar::Yes)
}

fn is_mark(cell: &str) -> bool {
    matches!(cell.trim(), "x" | "X" | "[x]" | "•" | "●")
}
