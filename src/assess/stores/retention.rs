//! The deletions that reach each table.

use super::graph::{Graph, TableId};
use crate::catalogue::signs::noun;
use crate::evidence::{Cause, Deletion, Entity};
use crate::model::RetentionRule;
use crate::paths;
use crate::words::stems;

/// A time to live that names no table belongs to the one declared above it, or to that of its file.
pub fn table_of(deletion: &Deletion, graph: &Graph) -> Option<TableId> {
    let file = deletion.place.file;
    let declared_above = || {
        let declared = graph.tables.iter().enumerate().filter_map(|(id, table)| Some((table.entity?.place, id)));
        declared.filter(|(place, _)| place.file == file && *place <= deletion.place).max().map(|(_, id)| id)
    };
    let named = || deletion.targets.iter().find_map(|target| graph.with_noun(target, file));
    let of_file = || graph.with_noun(&noun(paths::name_of(&file).split('.').next()?)?, file);
    named().or_else(|| (deletion.cause == Cause::Expiry).then(|| declared_above().or_else(of_file))?)
}

/// One for each period. A deletion whose period is neither stated nor a setting is no rule that we can give.
pub fn rules<'a>(entity: &Entity, deletions: impl Iterator<Item = &'a Deletion>) -> Vec<RetentionRule> {
    let mut rules = Vec::new();
    for deletion in deletions.filter(|deletion| deletion.cause != Cause::Request) {
        let periods = deletion.periods.iter().map(Some).chain(deletion.is_configured.then_some(None));
        let columns = entity.columns.iter().map(|column| column.name).filter(|name| !name.eq_ignore_ascii_case("id"));
        let chosen_by = columns.filter(|name| !deletion.all_rows && deletion.columns.contains(&stems(name).concat()));
        rules.extend(periods.map(|period| RetentionRule {
            days: period.map(|period| period.length),
            period: period.map(|period| period.words.clone()),
            all_rows: deletion.all_rows,
            chosen_by: chosen_by.clone().collect(),
            effect: deletion.effect,
            place: deletion.place,
        }));
    }
    rules.sort_by_key(|rule| (rule.days.is_none(), rule.days, rule.effect, !rule.all_rows, rule.place));
    rules.dedup_by_key(|rule| (rule.days, rule.effect));
    // The function that is handed the period is the same rule as its caller's.
    let has_period = rules.first().is_some_and(|rule| rule.days.is_some());
    rules.retain(|rule| rule.days.is_some() || !has_period);
    rules
}
