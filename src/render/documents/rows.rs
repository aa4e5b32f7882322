//! The cells of the ROPA, the processor's record and the transfer register.

use std::collections::BTreeMap;

use minijinja::Value;
use serde::Serialize;

use super::{Context, Template, WORDS};
use crate::model::{ActivityView, Cells, Column, DataMap, Drafts, TableRow};
use crate::render::template::{self, template};

const ROPA: &[Template] = &[template!("drafts/ropa.txt"), WORDS];
const REGISTER: &[Template] = &[template!("drafts/register.txt"), WORDS];

/// Words the views of `map.drafts` as `activities`, `processor_record` and `register`.
pub fn fill_rows(map: &mut DataMap) -> anyhow::Result<()> {
    let context = template::prepare(&Context::of(map));
    word_activities(map, &context)?;
    word_register(&mut map.drafts, &context)
}

/// For one system of several, whose register is the organisation's.
pub fn fill_activities(map: &mut DataMap) -> anyhow::Result<()> {
    word_activities(map, &template::prepare(&Context::of(map)))
}

pub fn fill_register(map: &mut DataMap) -> anyhow::Result<()> {
    let context = template::prepare(&BTreeMap::from([("organisation", &map.drafts.organisation)]));
    word_register(&mut map.drafts, &context)
}

fn word_activities(map: &mut DataMap, context: &Value) -> anyhow::Result<()> {
    let drafts = &mut map.drafts;
    let activities: Vec<_> = drafts.activities.iter().collect();
    map.findings.activities = record(context, &Column::ROPA, &activities)?;
    if drafts.organisation.is_processor {
        let for_customers: Vec<_> = activities.iter().copied().filter(|activity| activity.for_customers).collect();
        let rows = if for_customers.is_empty() { &activities } else { &for_customers };
        drafts.processor_record = Some(record(context, &Column::PROCESSOR, rows)?);
    }
    Ok(())
}

fn word_register(drafts: &mut Drafts, context: &Value) -> anyhow::Result<()> {
    let cells = worded(REGISTER, context, &Column::REGISTER, &drafts.recipients, " ")?;
    let rows = drafts.recipients.iter().zip(cells);
    let rows = rows.map(|(it, cells)| row(&it.id, &cells[&Column::Service].clone(), cells, it.is_own_row));
    drafts.register = rows.collect();
    Ok(())
}

fn record(context: &Value, columns: &[Column], activities: &[&ActivityView]) -> anyhow::Result<Vec<TableRow>> {
    let rows = activities.iter().zip(worded(ROPA, context, columns, activities, "\n")?);
    Ok(rows
        .map(|(activity, cells)| TableRow {
            absorbs: activity.absorbs.clone(),
            ..row(&activity.id, &activity.function, cells, activity.is_own_row)
        })
        .collect())
}

/// We have no cells for a row that the reviewer added.
fn row(id: &str, function: &str, cells: Cells, is_own: bool) -> TableRow {
    let cells = if is_own { Cells::new() } else { cells };
    TableRow { id: id.into(), function: function.into(), cells, ..TableRow::default() }
}

/// Each column is worded by the macro that has its key. `separator` joins the lines of a cell.
fn worded(
    templates: &[Template],
    context: &Value,
    columns: &[Column],
    views: &[impl Serialize],
    separator: &str,
) -> anyhow::Result<Vec<Cells>> {
    let macros = Vec::from_iter(columns.iter().map(|column| column.key()));
    let joined =
        |cell: &String| Vec::from_iter(cell.lines().map(str::trim).filter(|it| !it.is_empty())).join(separator);
    let rows = template::table(templates, context, &macros, views)?;
    Ok(rows.iter().map(|cells| columns.iter().copied().zip(cells.iter().map(joined)).collect()).collect())
}
