//! Data that is written to a database column whose own name says nothing, and read again elsewhere.

use crate::catalogue::frameworks::Hint;
use crate::evidence::{Column, Stored};
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::expressions::list;
use crate::flow::fact::Fact;
use crate::flow::solver::Cell;
use crate::flow::value::{Contents, Value};
use crate::model::{Confidence, Name};
use crate::syntax::ExprKind;

/// How deep in a call's arguments a column's name is looked for.
const MAX_KEY_DEPTH: u32 = 4;
/// The field of selected rows that has their entity's name, and their columns' names in order.
const ORDER: &str = "#order";

/// A column that is named for its content, or holds a key, needs no cell.
fn is_open(column: &Column) -> bool {
    column.link.is_none() && column.name != "id" && column.term.is_none_or(|term| term.confidence == Confidence::Low)
}

/// For each of an `INSERT`'s values, which parameter gives it, if one does.
fn parameter_positions(sql: &str) -> Vec<Option<usize>> {
    let values = sql.to_ascii_lowercase().find("values").and_then(|at| sql[at..].split_once('(')?.1.rsplit_once(')'));
    let mut next = 0..;
    let position = |value: &str| match value.trim() {
        value if value.starts_with('$') => value[1..].parse::<usize>().ok()?.checked_sub(1),
        value if value.starts_with(['?', '%', ':', '@']) => next.next(),
        _ => None,
    };
    values.into_iter().flat_map(|(values, _)| values.split(',')).map(position).collect()
}

impl<'a> Engine<'a> {
    pub fn column(&self, entity: usize, name: Name) -> Option<&'a Column> {
        self.program.entity(entity).columns.iter().find(|column| column.name == name)
    }

    pub fn read_column(&mut self, entity: usize, name: Name) -> Option<Value> {
        self.column(entity, name).filter(|column| is_open(column))?;
        self.read_cell(Cell::Column(entity, name))
    }

    /// What has been written to any column of a row.
    pub fn read_columns(&mut self, entity: usize) -> Vec<(Name, Value)> {
        let columns = self.program.entity(entity).columns.iter();
        columns.filter_map(|column| Some((column.name, self.read_column(entity, column.name)?))).collect()
    }

    pub fn write_column(&mut self, entity: usize, name: Name, value: &Value, line: u32) {
        let matters = value.parameters != 0 || value.holds(Contents::SURE_DATA);
        let column = self.column(entity, name).filter(|column| matters && is_open(column));
        if let Some(column) = column.filter(|_| !self.varies_by_row(entity, name)) {
            // Not even a guess at a message is worth carrying so far.
            let is_sure = |fact: &Fact| matches!(fact, Fact::Data(it) if it.term.confidence > Confidence::Low);
            let sure = value.keeping(&is_sure).pruned(&mut |part| !part.holds(Contents::DATA)).constant(false);
            self.run.uses.sunk |= value.parameters;
            // A merged call mixes its callers' data, which is too little to call a column personal.
            for fact in sure.facts().iter().filter(|_| !self.run.has_callers_data) {
                if let Fact::Data(datum) = fact {
                    self.report.stored.insert(Stored { column: column.place, name, element: datum.term.element });
                }
            }
            self.add_to_cell(Cell::Column(entity, name), &sure, line);
        }
    }

    /// In a table of many kinds of row, `value` is one kind's e-mail address and another's key.
    fn varies_by_row(&mut self, entity: usize, name: Name) -> bool {
        let mut columns = self.program.entity(entity).columns.iter();
        self.is(name, Hint::GenericColumn) && columns.any(|column| self.is(column.name, Hint::KindColumn))
    }

    /// `{data: {target: x}}`, `target=x`.
    pub fn write_columns(&mut self, entity: usize, values: &Value, line: u32) {
        self.run.uses.sunk |= values.parameters;
        self.write_keys(entity, values, line, 0);
    }

    fn write_keys(&mut self, entity: usize, values: &Value, line: u32, depth: u32) {
        for (key, value) in values.fields().iter().filter(|(_, value)| value.holds(Contents::DATA)) {
            // Prisma's `data` wraps the row, though a column may be called that too.
            let wraps_row = value.fields().iter().any(|(inner, _)| self.column(entity, *inner).is_some());
            if self.column(entity, *key).is_some() && !wraps_row {
                self.write_column(entity, *key, value, line);
            } else if depth < MAX_KEY_DEPTH && !self.is(*key, Hint::Condition) {
                self.write_keys(entity, value, line, depth + 1);
            }
        }
    }

    /// A call whose first argument is SQL: stores what it writes, and returns the rows that it selects.
    pub fn run_sql(&mut self, site: &Site<'a>) -> Option<Value> {
        // Go's drivers take a context first.
        let first = usize::from(matches!(site.call?.positional(0)?.kind, ExprKind::Name(name) if name == "ctx"));
        let sql = match &site.call?.positional(first)?.kind {
            ExprKind::Text(parts) => parts.first()?.as_str()?,
            ExprKind::Str(sql) => *sql,
            _ => return None,
        };
        let verb = sql.trim_start().get(..7)?.to_ascii_lowercase();
        if !["select ", "insert ", "update "].contains(&verb.replace('\n', " ").as_str()) {
            return None;
        }
        let is_word = |character: char| character.is_alphanumeric() || "_*".contains(character);
        let words: Vec<&str> = sql.split(|character| !is_word(character)).filter(|word| !word.is_empty()).collect();
        let find =
            |keywords: &[&str]| words.iter().position(|word| keywords.iter().any(|it| word.eq_ignore_ascii_case(it)));
        let table = find(&["from", "into", "update"])? + 1;
        let entity = self.entity_named((*words.get(table)?).into())?;
        let is_select = verb.starts_with('s');
        let named = if is_select {
            &words[1..table]
        } else {
            &words[table + 1..find(&["values", "where"]).unwrap_or(words.len()).max(table + 1)]
        };
        let columns: Vec<Name> =
            named.iter().map(|word| Name::from(word)).filter(|it| self.column(entity, *it).is_some()).collect();
        if is_select {
            return Some(self.selected(entity, named.contains(&"*") && named.len() == 2, &columns));
        }
        let bound = site.positional(first + 1).cloned().unwrap_or_default();
        let mut positions = parameter_positions(&sql).into_iter();
        for (order, column) in columns.into_iter().enumerate() {
            let Some(index) = positions.next().unwrap_or(Some(order)) else { continue };
            let value = bound.field(column).or_else(|| bound.field(index.to_string().into()));
            self.write_column(
                entity,
                column,
                value
                    .or(site.positional(first + index + 1).filter(|_| bound.fields().is_empty()))
                    .unwrap_or(&Value::default()),
                site.line,
            );
        }
        Some(Value::default())
    }

    fn selected(&mut self, entity: usize, is_whole: bool, columns: &[Name]) -> Value {
        if is_whole {
            return Fact::Record(entity).into();
        }
        let fields = columns.iter().filter_map(|column| Some((*column, self.read_column(entity, *column)?)));
        // Some drivers return the rows themselves, and others a result that has them.
        let row = Value::new(Vec::new(), fields.collect());
        let rows = row.with_field("rows".into(), row.clone().list_of());
        if self.hints.guess(self.language(), "scan".into()).is_none() {
            return rows;
        }
        let table = self.program.entity(entity);
        let text = |name: Name| Value::from(Fact::Text(name, table.place));
        rows.with_field(ORDER.into(), list(columns.iter().copied().map(text).collect()).join(&text(table.name)))
    }

    /// `rows.Scan(&a, &b)` gives each argument the column that was selected in its place.
    pub fn scan_row(&mut self, site: &Site<'a>) -> Option<Value> {
        let (order, call) = (site.receiver.field(ORDER.into())?, site.call?);
        let entity = self.entity_named(order.text()?).filter(|_| order.fields().len() == call.arguments.len())?;
        for ((_, column), target) in order.fields().iter().zip(&call.arguments) {
            let value = self.read_member(&Fact::Record(entity).into(), column.text()?, None, site.line);
            self.store(&target.value, value);
        }
        Some(Value::default())
    }
}
