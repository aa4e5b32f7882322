//! Code that deletes records: which records, and whether because of their age. It runs once a repository's
//! calls are known, since a period is often a constant or an argument from another file.

mod candidates;
mod conditions;
mod expiries;
mod periods;
mod selection;
mod targets;
mod values;

use rayon::prelude::*;

use self::candidates::Candidate;
use self::selection::Selection;
use self::values::{Program, Values, Written};
use super::signs::name_of;
use crate::catalogue::signs::{RULES, Sign, is_person, lists};
use crate::evidence::{Cause, Code, Deletion, FunctionRef, Mark, Signs};
use crate::model::{Name, Place};
use crate::paths;
use crate::syntax::{Expr, Module};

pub use periods::in_text as periods_in;
pub use targets::of_statement as table_deleted_by;

/// The deletions and their marks, for each module that has any. `calls` are sorted.
pub fn read(modules: &[Module], calls: &[(FunctionRef, FunctionRef)]) -> Vec<Signs> {
    let program = Program::new(modules, calls);
    let read = |(id, module): (usize, &Module)| {
        let mut reader = Reader { values: Values::new(&program), module: id as u32, seen: Signs::default() };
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
        for candidate in candidates::in_function(self.values.program.function(function), &|| self.subject(id)) {
            self.record(&candidate, function);
        }
    }

    fn record(&mut self, candidate: &Candidate<'m>, function: FunctionRef) {
        let subject = self.subject(function.function);
        let mut targets = candidate.targets(&self.values.assigned(function), subject);
        if targets.first().is_none_or(|first| RULES.lexicon.in_text(first).has("not-records")) {
            return;
        }
        let whole = Written { expr: candidate.whole, function };
        let for_each_row = candidate.guards.iter().filter(|(_, in_loop)| *in_loop).map(|(test, _)| whole.at(test));
        let starts = Vec::from_iter([whole].into_iter().chain(for_each_row));
        let selection = Selection::of(&starts, &self.values);
        let own_name = lists(subject);
        let is_named_so = (own_name.has("aged") || own_name.has("old-records"))
            && (own_name.has("tidying") || own_name.has("housekeeping"));
        let is_by_age = selection.is_by_age() || is_named_so && !candidate.counts_only_by_age();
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
        targets.extend(selection.table.filter(|_| is_by_age));
        self.seen.deletions.push(Deletion {
            place: self.place(whole.expr),
            code: Code::Function(function.function),
            targets,
            cause: if is_by_age { Cause::Age } else { Cause::Request },
            effect: candidate.effect,
            is_configured: is_by_age && periods.is_empty() && selection.names_a_period,
            all_rows: all_rows && periods.len() < 2,
            periods,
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
