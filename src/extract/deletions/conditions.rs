//! Whether a deletion covers every row of a certain age.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::periods;
use super::selection::{MOST_CALLS, MOST_EXPRESSIONS, is_moment_name};
use super::values::{Values, Written};
use crate::catalogue::signs::{Lists, RULES, lists, noun};
use crate::evidence::FunctionRef;
use crate::extract::chain::links;
use crate::syntax::{Entry, Expr, ExprKind, Stmt};
use crate::words;

/// Whether age is the only condition. Any word of the query that is not understood counts as another, so that
/// doubt gives "some rows".
pub fn is_age_alone<'m>(query: Written<'m>, target: &str, values: &Values<'_, 'm>) -> bool {
    let mut conditions =
        Conditions { values, target, times: BTreeSet::new(), has_other: false, seen: FxHashSet::default() };
    conditions.visit(query);
    !conditions.has_other && conditions.times.len() == 1
}

struct Conditions<'a, 'b, 'm> {
    values: &'a Values<'b, 'm>,
    target: &'a str,
    /// The columns of time that it names.
    times: BTreeSet<String>,
    has_other: bool,
    seen: FxHashSet<*const Expr>,
}

impl<'m> Conditions<'_, '_, 'm> {
    fn visit(&mut self, written: Written<'m>) {
        self.has_other |= self.seen.len() > 4 * MOST_EXPRESSIONS;
        if self.has_other || !self.seen.insert(written.expr) || self.is_moment(written, 0) {
            return;
        }
        match &written.expr.kind {
            ExprKind::Name(name) => match &self.values.of(written)[..] {
                held if !held.is_empty() && !lists(*name).has("data-layer") && !self.is_target(name) => {
                    held.iter().for_each(|value| self.visit(*value))
                }
                // A row that was read earlier is known by its query.
                held if self.is_target(name) && held.iter().any(|it| it.function == written.function) => {
                    held.iter().for_each(|value| self.visit(*value))
                }
                _ if lists(*name).has("key") => self.has_other = true,
                _ => self.name(name),
            },
            ExprKind::Global(_) => written.expr.last_name().into_iter().for_each(|name| self.name(&name)),
            ExprKind::Member(object, name) => {
                // `self.flip_set` is one owner's rows.
                self.has_other |= name.ends_with("_set") || lists(*name).has("singling-out");
                self.name(name);
                self.visit(written.at(object));
            }
            ExprKind::Index(object, _) => self.visit(written.at(object)),
            ExprKind::Call(call) => {
                let callees = self.values.program.callees(written);
                let bodies = Vec::from_iter(callees.iter().map(|it| (*it, self.values.program.function(*it))));
                match (&bodies[..], &call.callee.kind) {
                    ([], _) => self.visit(written.at(&call.callee)),
                    // A query that is derived from a method's name.
                    ([(_, own)], _) if own.body.is_empty() && own.decorators.is_empty() => {
                        self.visit(written.at(&call.callee))
                    }
                    ([(function, own)], ExprKind::Member(object, _)) if let [Stmt::Return(expr)] = &own.body[..] => {
                        self.visit(Written { expr, function: *function });
                        self.visit(written.at(object));
                    }
                    _ => self.has_other = true,
                }
                if !written.expr.last_name().is_some_and(|name| lists(name).has("arranging")) {
                    self.entries(written, &call.arguments);
                }
            }
            ExprKind::Object(entries) => self.entries(written, entries),
            ExprKind::List(parts) | ExprKind::Text(parts) | ExprKind::Either(parts) | ExprKind::Test(_, parts) => {
                parts.iter().for_each(|part| self.visit(written.at(part)))
            }
            ExprKind::Str(text) => {
                let is_word = |it: char| it.is_alphanumeric() || it == '_';
                text.split(|it| !is_word(it)).for_each(|word| self.name(word));
            }
            // `Where(row => row.Created < cutoff)`.
            ExprKind::Function(function) => {
                let function = FunctionRef { function: *function, ..written.function };
                match &self.values.program.function(function).body[..] {
                    [Stmt::Return(expr)] if matches!(&expr.kind, ExprKind::Test(it, _) if it.starts_with('<')) => {
                        self.visit(Written { expr, function })
                    }
                    _ => self.has_other = true,
                }
            }
            ExprKind::This | ExprKind::Number(_) => {}
            _ => self.has_other = true,
        }
    }

    fn entries(&mut self, written: Written<'m>, entries: &'m [Entry]) {
        for entry in entries.iter().filter(|entry| !entry.name().is_some_and(|key| lists(key).has("arranging"))) {
            entry.name().into_iter().for_each(|key| self.name(&key));
            self.visit(written.at(&entry.value));
        }
    }

    fn is_target(&self, name: &str) -> bool {
        noun(name).is_some_and(|named| named == self.target || named.replace(' ', "") == self.target)
    }

    /// `findByCreatedBeforeAndDone` names two columns.
    fn name(&mut self, name: &str) {
        let words = words::split(name);
        if words.len() > 1 && words.iter().any(|word| word == "and" || word == "or") {
            return words.split(|word| word == "and" || word == "or").for_each(|part| self.name(&part.join("_")));
        }
        let lexicon = &RULES.lexicon;
        let lists = |names: &[&str]| names.iter().map(|list| lexicon.list(list)).collect::<Lists>();
        let own = lexicon.others(&words, lists(&["earlier", "deleting", "clock", "unit", "query-syntax"]));
        let said = lexicon.in_text(&own.join(" "));
        let is_plumbing = lexicon
            .others(&own, lists(&["plumbing", "data-layer"]))
            .iter()
            .all(|it| it.len() < 2 || it.starts_with(char::is_numeric));
        if is_plumbing || self.is_target(name) {
        } else if said.has("time") && !said.has("ended") {
            self.times.insert(own.concat());
        } else {
            self.has_other = true;
        }
    }

    /// `now() - timedelta(days=30)`, and whatever is assigned one.
    fn is_moment(&self, written: Written<'m>, depth: usize) -> bool {
        match &written.expr.kind {
            _ if depth > MOST_CALLS => false,
            ExprKind::Test(operator, _) => matches!(operator.as_str(), "-" | "+" | "*"),
            ExprKind::Name(name) => match &self.values.of(written)[..] {
                [] => is_moment_name(*name) && !self.is_target(name),
                held => held.iter().all(|value| self.is_moment(*value, depth + 1)),
            },
            ExprKind::Call(_) => {
                let is_clock = |name| ["clock", "backwards", "adjusting"].iter().any(|list| lists(name).has(list));
                let results = self.values.results(written);
                let mut parts = links(written.expr).filter_map(|link| link.object).chain([written.expr]);
                parts.any(|part| part.as_call().is_some() && !periods::stated(written.at(part), self.values).is_empty())
                    || links(written.expr)
                        .all(|link| is_clock(link.name) || link.object.is_none() && is_moment_name(link.name))
                    || !results.is_empty() && results.iter().all(|value| self.is_moment(*value, depth + 1))
            }
            _ => false,
        }
    }
}
