//! Code that deletes records: which records, and whether because of their age. It runs once a repository's
//! calls are known, since a period is often a constant or an argument from another file.

mod candidates;
mod conditions;
mod declarations;
mod expiries;
mod options;
mod periods;
mod selection;
mod targets;
mod tested;
mod values;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use self::candidates::Candidate;
use self::selection::Selection;
use self::values::{Program, Values, Written};
use super::signs::name_of;
use super::wiring::Amounts;
use crate::catalogue::signs::{RULES, Sign, is_person, lists};
use crate::evidence::{Cause, Code, Deletion, Entity, FunctionRef, Mark, Signs};
use crate::model::{Name, Place};
use crate::paths;
use crate::syntax::{Expr, ExprKind, Module};
use crate::words::stems;

pub use periods::in_text as periods_in;
pub use targets::of_statement as table_deleted_by;

/// The deletions and their marks, for each module that has any. `calls` are sorted.
pub fn read(
    modules: &[Module],
    calls: &[(FunctionRef, FunctionRef)],
    amounts: &Amounts,
    entities: &[Entity],
) -> Vec<Signs> {
    let program = Program::new(modules, calls, amounts);
    let columns = &entities.iter().flat_map(|entity| &entity.columns).map(|it| stems(&it.name).concat()).collect();
    let read = |(id, module): (usize, &Module)| {
        let mut reader = Reader { values: Values::new(&program), columns, module: id as u32, seen: Signs::default() };
        if !["invented-people", "migration"].iter().any(|list| lists(module.path).has(list)) {
            (0..module.functions.len() as u32).for_each(|function| reader.function(function));
        }
        reader.settings();
        Some(reader.seen).filter(|seen| !seen.marks.is_empty() || !seen.deletions.is_empty())
    };
    modules.par_iter().enumerate().filter_map(read).collect()
}

struct Reader<'a, 'm> {
    values: Values<'a, 'm>,
    /// Of every table, as `stems` joins them.
    columns: &'a FxHashSet<String>,
    module: u32,
    seen: Signs,
}

impl<'m> Reader<'_, 'm> {
    fn module(&self) -> &'m Module {
        &self.values.program.modules[self.module as usize]
    }

    fn subject(&self, function: u32) -> Name {
        name_of(self.module(), function).unwrap_or_else(|| paths::name_of(&self.module().path).into())
    }

    fn function(&mut self, id: u32) {
        let function = FunctionRef { module: self.module, function: id };
        let constant = |name: &'m Expr| match name.kind {
            ExprKind::Name(_) | ExprKind::Global(_) | ExprKind::Member(..) => {
                let held = self.values.of(Written { expr: name, function }).pop();
                held.filter(|held| held.function != function).map(|held| held.expr)
            }
            _ => None,
        };
        for candidate in
            candidates::in_function(self.values.program.function(function), &|| self.subject(id), &constant)
        {
            self.record(&candidate, function);
        }
    }

    fn record(&mut self, candidate: &Candidate<'m>, function: FunctionRef) {
        let subject = self.subject(function.function);
        let whole = Written { expr: candidate.whole, function };
        let mut targets = candidate.targets(whole, &self.values, subject);
        if targets.first().is_none_or(|first| RULES.lexicon.in_text(first).has("not-records")) {
            return;
        }
        let for_each_row = candidate.guards.iter().filter(|(_, in_loop)| *in_loop).map(|(test, _)| whole.at(test));
        let starts = Vec::from_iter([whole].into_iter().chain(for_each_row));
        let bound = (0..self.values.program.function(function).parameters.len()).filter(|_| candidate.is_declared);
        let bound = bound.flat_map(|index| self.values.given(function, index)).collect();
        let selection = Selection::of(&starts, bound, &self.values);
        let own_name = lists(subject);
        let is_named_so = (own_name.has("aged") || own_name.has("old-records"))
            && (own_name.has("tidying") || own_name.has("housekeeping"));
        // A loop that works through overdue rows, and drops those that it cannot handle, keeps nothing for a period.
        let is_incidental = || {
            let names = own_name | lists(self.module().path);
            candidate.is_one_outcome
                && !["tidying", "housekeeping", "aged"].iter().any(|list| names.has(list))
                && !candidate.guards.iter().any(|(test, _)| tested::speaks_of_time(test))
        };
        let is_by_age = selection.is_by_age() && !is_incidental()
            || candidate.says_old() && !selection.periods.is_empty()
            || is_named_so && !candidate.counts_only_by_age();
        if is_by_age {
            self.mark(Sign::Retention, whole, subject);
        } else if candidate.counts_only_by_age() {
            return;
        } else if targets.iter().any(|target| is_person(target)) && !own_name.has("invitation") {
            // Withdrawing an invitation removes someone who never joined.
            self.mark(Sign::Erasure, whole, subject);
        }
        let periods = Vec::from_iter(selection.periods.into_iter().filter(|_| is_by_age));
        let all_rows = is_by_age
            && starts.len() == 1
            && !candidate.may_be_skipped
            && conditions::is_age_alone(whole, &targets[0], &self.values);
        if is_by_age {
            targets.extend(selection.table.into_iter().chain(candidate.sources(whole, &self.values)));
        }
        self.seen.deletions.push(Deletion {
            place: self.place(whole.expr),
            code: Code::Function(function.function),
            targets,
            cause: if is_by_age { Cause::Age } else { Cause::Request },
            effect: candidate.effect,
            is_configured: is_by_age && periods.is_empty() && selection.names_a_period,
            all_rows: all_rows && periods.len() < 2,
            periods,
            columns: selection.tested.into_iter().filter(|it| is_by_age && self.columns.contains(it)).collect(),
        });
    }

    fn place(&self, expr: &Expr) -> Place {
        Place::new(self.module().path, expr.line)
    }

    fn mark(&mut self, sign: Sign, written: Written, subject: Name) {
        let code = Code::Function(written.function.function);
        if !self.seen.marks.iter().rev().take_while(|mark| mark.code == code).any(|mark| mark.sign == sign) {
            self.seen.marks.push(Mark { sign, place: self.place(written.expr), subject, code });
        }
    }
}
