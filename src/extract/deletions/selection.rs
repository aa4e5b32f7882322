//! How a deletion chooses its rows: whether by their age, and after how long.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::periods;
use super::tested::{names_in, tested_columns};
use super::values::{Values, Written};
use crate::catalogue::signs::{Lists, lists, noun};
use crate::evidence::FunctionRef;
use crate::evidence::Period;
use crate::extract::settings;
use crate::model::Name;
use crate::syntax::{Entry, Expr, ExprKind, Stmt};

/// How many expressions that feed a deletion are read, and through how many calls.
pub(super) const MOST_EXPRESSIONS: usize = 48;
pub(super) const MOST_CALLS: usize = 3;
/// More than this are not one rule's.
const MOST_PERIODS: usize = 3;

#[derive(Default)]
pub struct Selection {
    pub periods: BTreeSet<Period>,
    /// Something is named as a length of time, so a setting may give it.
    pub names_a_period: bool,
    /// The table that its SQL reads.
    pub table: Option<String>,
    /// What may be columns in the conditions of the query that tests the age, as `stems` joins them.
    pub tested: BTreeSet<String>,
    /// It speaks of the clock, or of when a row was made or ends, and not only of some date.
    tells_age: bool,
    compares_here: bool,
    compares_in_callee: bool,
}

impl Selection {
    /// Reads `starts`, and whatever feeds them. `bound` is what callers give to a query that an annotation declares.
    pub fn of<'m>(starts: &[Written<'m>], mut bound: Vec<Written<'m>>, values: &Values<'_, 'm>) -> Selection {
        let mut selection = Selection::default();
        let (mut pending, mut parameters) = (Vec::from_iter(starts.iter().map(|start| (*start, 0))), Vec::new());
        let mut seen = FxHashSet::from_iter(starts.iter().map(|start| std::ptr::from_ref(start.expr)));
        let mut next = 0;
        while let Some(&(whole, calls)) = pending.get(next).filter(|_| next < MOST_EXPRESSIONS) {
            let mut feeding = Vec::new();
            let has_period = selection.read(whole, values, |part| {
                let mut held = values.of(part);
                if held.is_empty() && calls == 0 {
                    parameters.push(part);
                }
                let setting = values.program.setting_read(part);
                held.extend(setting.and_then(|read| values.program.setting(read.variable, part.function)));
                feeding.extend(held.into_iter().map(|it| (it, calls)));
                // `Where(row => row.Created < cutoff)`.
                if let ExprKind::Function(function) = part.expr.kind {
                    let function = FunctionRef { function, ..part.function };
                    if let [Stmt::Return(expr)] = &values.program.function(function).body[..] {
                        feeding.push((Written { expr, function }, calls));
                    }
                }
                let is_deletion = part.expr.last_name().is_some_and(|name| lists(name).has("deleting"));
                if calls < MOST_CALLS && !is_deletion {
                    feeding.extend(values.results(part).into_iter().map(|it| (it, calls + 1)));
                }
            });
            if compares_times(whole, has_period, values) {
                *(if calls == 0 { &mut selection.compares_here } else { &mut selection.compares_in_callee }) = true;
                selection.tested.extend(tested_columns(whole.expr));
            }
            next += 1;
            // Callers say how long, but not why: many delete one person's rows through the same function.
            if next >= pending.len() + feeding.len() && selection.compares_here && selection.periods.is_empty() {
                let is_time =
                    |it: &Written<'m>| it.expr.last_name().into_iter().chain(values.type_of(*it)).any(is_moment_name);
                let given = parameters.drain(..).filter(is_time).flat_map(|it| values.arguments(it));
                feeding.extend(given.chain(bound.drain(..)).map(|it| (it, 0)));
            }
            pending.extend(feeding.into_iter().filter(|(it, _)| seen.insert(it.expr)));
        }
        if selection.periods.len() > MOST_PERIODS {
            selection.periods.clear();
        }
        selection
    }

    /// Returns whether it states a period. The parts of one are not followed: `7 * DAY` does not state a day.
    fn read<'m>(&mut self, whole: Written<'m>, values: &Values<'_, 'm>, mut follow: impl FnMut(Written<'m>)) -> bool {
        let (mut spent, mut has_period) = (FxHashSet::<*const Expr>::default(), false);
        whole.expr.walk(&mut |expr| {
            if spent.contains(&std::ptr::from_ref(expr)) {
                return;
            }
            let stated = periods::stated(whole.at(expr), values);
            let is_product = matches!(&expr.kind, ExprKind::Test(operator, _) if operator == "*");
            if !stated.is_empty() || is_product {
                expr.walk(&mut |part| _ = spent.insert(part));
            } else {
                follow(whole.at(expr));
            }
            has_period |= !stated.is_empty();
            self.periods.extend(stated);
            self.table = self.table.take().or_else(|| selected_table(expr));
        });
        whole.expr.walk(&mut |expr| {
            self.names_a_period |= is_setting_of_a_period(whole.at(expr), values);
            self.tells_age |= names_in(expr).any(|name| lists(name).has("ageing"));
        });
        has_period
    }

    pub fn is_by_age(&self) -> bool {
        let has_period = self.names_a_period || !self.periods.is_empty();
        self.compares_here && (has_period || self.tells_age) || self.compares_in_callee && has_period
    }
}

/// `retention_days`, `env.LOG_DAYS`, `setting('days_to_live')`.
fn is_setting_of_a_period<'m>(read: Written<'m>, values: &Values<'_, 'm>) -> bool {
    let language = values.program.language(read.function);
    let (name, is_setting) = match &read.expr.kind {
        ExprKind::Name(name) | ExprKind::Global(name) => (*name, !name.contains(char::is_lowercase)),
        ExprKind::Member(owner, name) => {
            (*name, !name.contains(char::is_lowercase) || settings::holds_settings(language, owner))
        }
        ExprKind::Call(call) => {
            let Some(key) = call.positional(0).and_then(Expr::as_str) else { return false };
            (key, settings::key_read(language, call).is_some())
        }
        _ => return false,
    };
    lists(name).has("keeping") || is_setting && lists(name).has("unit")
}

fn compares_times<'m>(whole: Written<'m>, has_period: bool, values: &Values<'_, 'm>) -> bool {
    let (mut said, mut compares, mut is_reversed) = (Lists::default(), false, false);
    let keys = |entries: &[Entry]| entries.iter().filter_map(|entry| entry.name().map(lists)).collect::<Lists>();
    whole.expr.walk(&mut |expr| match &expr.kind {
        ExprKind::Name(name) | ExprKind::Member(_, name) => said = said | lists(*name),
        ExprKind::Str(text) => {
            said = said | lists(*text);
            is_reversed |= text.contains('>');
            compares |= ["> interval", "> INTERVAL"].iter().any(|it| text.contains(it));
            compares |= text
                .match_indices('<')
                .any(|(at, _)| text[at + 1..].chars().next().is_none_or(|it| " =:?$%".contains(it)));
        }
        ExprKind::Test(operator, sides) => {
            let is_age = |side: &Expr| matches!(&side.kind, ExprKind::Test(operator, _) if operator == "-");
            let is_limit =
                |side| is_setting_of_a_period(whole.at(side), values) || matches!(side.kind, ExprKind::Number(_));
            is_reversed |= operator.starts_with('>') && sides.len() == 1;
            compares |= operator.starts_with('<')
                || operator.starts_with('>')
                    && has_period
                    && (sides.first().is_some_and(is_age) || sides.last().is_some_and(is_limit));
        }
        ExprKind::Object(entries) => {
            said = said | keys(entries);
            // `['created <' => $limit]`.
            compares |= entries.iter().filter_map(Entry::name).any(|key| key.trim_end_matches('=').ends_with('<'));
        }
        ExprKind::Call(call) => said = said | keys(&call.arguments),
        _ => {}
    });
    // `30.days.ago` is as good a limit for the newest rows.
    let is_implied = said.has("earlier") && !is_reversed && !said.has("later");
    (compares || said.has("less") || is_implied) && (has_period || said.has("time"))
}

fn selected_table(expr: &Expr) -> Option<String> {
    let text: String = match &expr.kind {
        ExprKind::Str(text) => text.to_string(),
        ExprKind::Text(parts) => {
            let written = |part: &Expr| part.as_str().or_else(|| part.as_call()?.positional(0)?.as_str());
            parts.iter().filter_map(written).map(|text| text.as_str()).collect()
        }
        _ => return None,
    };
    let mut words = text.split_whitespace();
    words.next().filter(|verb| verb.eq_ignore_ascii_case("select"))?;
    noun(words.skip_while(|word| !word.eq_ignore_ascii_case("from")).nth(1)?.rsplit(['.', '\\']).next()?)
}

pub(super) fn is_moment_name(name: Name) -> bool {
    ["earlier", "time", "unit", "keeping", "span"].iter().any(|list| lists(name).has(list))
}
