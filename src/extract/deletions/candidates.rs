//! The calls and statements of a function that may delete, anonymise or retire records.

use rustc_hash::FxHashSet;

use super::targets;
use super::values::{Values, Written, returned};
use crate::catalogue::signs::{lists, noun};
use crate::extract::chain::{Link, links};
use crate::model::{Disposal, Name};
use crate::syntax::{BranchKind, Call, Entry, Expr, ExprKind, Function, Key, Stmt};

/// More than this in one function is generated code, and each costs a search of the function.
const MOST_IN_A_FUNCTION: usize = 200;

pub struct Candidate<'m> {
    /// The whole chain or statement.
    pub whole: &'m Expr,
    form: Form<'m>,
    pub effect: Disposal,
    /// The tests of the branches around it, each with whether it is made for every turn of a loop.
    pub guards: Vec<(&'m Expr, bool)>,
    /// A choice comes before it in its loop. The shared form does not show whether that ends the turn.
    pub may_be_skipped: bool,
    /// It is one of several things that its loop may do with a row.
    pub is_one_outcome: bool,
    /// It stands in an annotation, and the function's parameters are bound to it.
    pub is_declared: bool,
}

#[derive(Clone, Copy)]
enum Form<'m> {
    Call(Link<'m>),
    /// `DELETE FROM`, or an `UPDATE` that blanks a person's details, and the text that it opens with.
    Statement(Name),
    /// An assignment to a person's e-mail address, in code that retires their account.
    Overwrite,
    /// What Laravel's `prunable` returns.
    Pruned,
}

impl<'m> Candidate<'m> {
    /// The tables that its rows were read from, which is too loose a sign for anything but a rule of retention.
    pub fn sources(&self, whole: Written<'m>, values: &Values<'_, 'm>) -> Vec<String> {
        let Form::Call(link) = self.form else { return Vec::new() };
        targets::sources(link, whole, values)
    }

    pub fn targets(&self, whole: Written<'m>, values: &Values<'_, 'm>, subject: Name) -> Vec<String> {
        match self.form {
            Form::Call(link) => targets::of(link, whole, values, subject),
            Form::Statement(text) => Vec::from_iter(targets::of_statement(&text)),
            Form::Overwrite => Vec::from_iter(self.whole.last_name().and_then(|name| noun(&name))),
            Form::Pruned => Vec::from_iter(subject.split('.').next().and_then(noun)),
        }
    }

    /// `deleteOldSessions`, whose query may be in generated code.
    pub fn says_old(&self) -> bool {
        matches!(self.form, Form::Call(link) if ["old", "aged"].iter().any(|list| lists(link.name).has(list)))
    }

    /// An update is a rule of retention at most, and no erasure.
    pub fn counts_only_by_age(&self) -> bool {
        matches!(self.form, Form::Call(link) if !lists(link.name).has("deleting"))
            || matches!(self.form, Form::Statement(_)) && self.effect != Disposal::Deleted
    }
}

/// `subject` is the function's name, after its class's.
/// `constant` gives the text that a name stands for.
pub fn in_function<'m>(
    function: &'m Function,
    subject: &dyn Fn() -> Name,
    constant: &dyn Fn(&'m Expr) -> Option<&'m Expr>,
) -> Vec<Candidate<'m>> {
    let mut search = Search {
        subject,
        constant,
        found: Vec::new(),
        met: FxHashSet::default(),
        guards: Vec::new(),
        loops: 0,
        forks: 0,
        has_chosen: false,
    };
    for mark in function.decorators.iter().filter(|mark| mark.as_call().is_some()) {
        mark.walk(&mut |expr| statement(expr).into_iter().for_each(|text| search.add_statement(expr, text)));
    }
    search.found.iter_mut().for_each(|candidate| candidate.is_declared = true);
    search.body(&function.body);
    if function.name.is_some_and(|name| name == "prunable") {
        returned(&function.body, &mut |query| search.add(query, Form::Pruned, Disposal::Deleted));
    }
    search.found
}

struct Search<'a, 'm> {
    subject: &'a dyn Fn() -> Name,
    constant: &'a dyn Fn(&'m Expr) -> Option<&'m Expr>,
    found: Vec<Candidate<'m>>,
    met: FxHashSet<*const Call>,
    guards: Vec<(&'m Expr, bool)>,
    loops: usize,
    /// The choices around it, within a loop, that act in more than one arm.
    forks: usize,
    has_chosen: bool,
}

impl<'m> Search<'_, 'm> {
    fn body(&mut self, body: &'m [Stmt]) {
        let outer = self.guards.len();
        for statement in body {
            match statement {
                Stmt::Expr(whole) | Stmt::Return(whole) | Stmt::Throw(whole) => self.expression(whole),
                Stmt::Branch { kind, test, arms } => {
                    test.iter().for_each(|test| self.expression(test));
                    let (before, is_loop) = (self.guards.len(), *kind == BranchKind::Loop);
                    self.guards.extend(test.iter().filter(|_| !is_loop).map(|test| (test, self.loops > 0)));
                    self.loops += usize::from(is_loop);
                    let acting = arms.iter().filter(|arm| !arm.is_empty()).count();
                    let is_fork = self.loops > 0 && *kind == BranchKind::Choice && acting > 1;
                    self.forks += usize::from(is_fork);
                    arms.iter().for_each(|arm| self.body(arm));
                    self.forks -= usize::from(is_fork);
                    self.loops -= usize::from(is_loop);
                    self.has_chosen = self.loops > 0 && (self.has_chosen || *kind == BranchKind::Choice);
                    // In a loop, a branch with nothing in it is a `continue`, which guards what follows.
                    if self.loops == 0 || !arms.iter().all(Vec::is_empty) {
                        self.guards.truncate(before);
                    }
                }
            }
        }
        self.guards.truncate(outer);
    }

    fn expression(&mut self, whole: &'m Expr) {
        let mut statement_holder = None;
        whole.walk(&mut |expr| match &expr.kind {
            ExprKind::Call(call) => {
                let is_statement = |it: &Entry| statement(&it.value).is_some();
                statement_holder = statement_holder.or(call.arguments.iter().any(is_statement).then_some(expr));
                let runs_sql = call.callee.last_name().is_some_and(|name| lists(name).has("running-sql"));
                let mut named = call.arguments.iter().take(2).filter(|_| runs_sql).map(|it| &it.value);
                if let Some(text) = named.find_map(|name| statement((self.constant)(name)?)) {
                    self.add_statement(expr, text);
                }
                self.call(expr);
            }
            ExprKind::Str(_) | ExprKind::Text(_) => {
                let is_repeat = |text| self.found.last().is_some_and(|last| matches!(last.form, Form::Statement(same) if same == text && last.whole.line.abs_diff(expr.line) < 2));
                if let Some(text) = statement(expr).filter(|text| !is_repeat(*text)) {
                    self.add_statement(statement_holder.unwrap_or(expr), text);
                }
            }
            ExprKind::Assign(assign) => {
                if let ExprKind::Member(owner, name) = &assign.target.kind
                    && lists(*name).has("email")
                    && ["retiring", "erasing"].iter().any(|list| lists((self.subject)()).has(list))
                {
                    self.add(owner, Form::Overwrite, Disposal::Anonymised);
                }
            }
            _ => {}
        });
    }

    fn call(&mut self, whole: &'m Expr) {
        let acting = |link: &Link| {
            link.call.is_some_and(|call| !call.is_new)
                && (lists(link.name).has("deleting")
                    || lists(link.name).has("discarding")
                    || link.name.starts_with("update"))
        };
        let Some((link, call)) = links(whole).find(acting).and_then(|link| Some((link, link.call?))) else { return };
        let effect = match lists(link.name) {
            said if said.has("anonymising") => Some(Disposal::Anonymised),
            said if said.has("soft-deleted") || said.has("discarding") => Some(Disposal::Marked),
            said if said.has("deleting") => Some(Disposal::Deleted),
            _ => {
                links(whole).filter(|it| !lists(it.name).has("narrowing")).find_map(|it| effect_of(&it.call?.arguments))
            }
        };
        if let Some(effect) = effect.filter(|_| self.met.insert(call)) {
            self.add(whole, Form::Call(link), effect);
        }
    }

    fn add_statement(&mut self, whole: &'m Expr, text: Name) {
        let effect = if text.starts_with(['U', 'u']) { Disposal::Anonymised } else { Disposal::Deleted };
        self.add(whole, Form::Statement(text), effect);
    }

    fn add(&mut self, whole: &'m Expr, form: Form<'m>, effect: Disposal) {
        if self.found.len() < MOST_IN_A_FUNCTION {
            self.found.push(Candidate {
                whole,
                form,
                effect,
                guards: self.guards.clone(),
                may_be_skipped: self.has_chosen,
                is_one_outcome: self.forks > 0,
                is_declared: false,
            });
        }
    }
}

fn statement(expr: &Expr) -> Option<Name> {
    let opening = match &expr.kind {
        ExprKind::Text(parts) => parts.first()?.as_str()?,
        _ => expr.as_str()?,
    };
    let mut text = opening.as_str().trim_start();
    while let Some((_, rest)) = text.strip_prefix("--").and_then(|comment| comment.split_once('\n')) {
        text = rest.trim_start();
    }
    if text.starts_with("WITH ") || text.starts_with("with ") {
        text = &text[text.find("DELETE").or_else(|| text.find("delete from"))?..];
    }
    let (verb, rest) = text.split_at_checked(6).filter(|(_, rest)| rest.starts_with(char::is_whitespace))?;
    let disposes = matches!(verb, "DELETE" | "delete") || matches!(verb, "UPDATE" | "update") && blanks_a_detail(rest);
    (disposes && targets::of_statement(text).is_some()).then(|| text.into())
}

/// `visits SET ip = NULL WHERE …`.
fn blanks_a_detail(update: &str) -> bool {
    let update = update.to_ascii_lowercase();
    let changes = update.split("where").next().unwrap_or_default().split(',');
    changes.filter_map(|change| change.split_once('=')).any(|(column, value)| {
        let column = column.split_whitespace().last().unwrap_or_default();
        matches!(value.trim(), "null" | "''") && lists(column.into()).has("identifying")
    })
}

/// What an update does that sets these columns.
fn effect_of(entries: &[Entry]) -> Option<Disposal> {
    entries.iter().find_map(|entry| {
        let column = if let Key::Computed(key) = &entry.key { key.last_name() } else { entry.name() };
        let said = column.map(lists).unwrap_or_default();
        match &entry.value.kind {
            _ if said.has("narrowing") => None,
            ExprKind::Object(inner) => effect_of(inner),
            ExprKind::Null | ExprKind::Str(_) if said.has("identifying") => Some(Disposal::Anonymised),
            ExprKind::Null | ExprKind::Bool(false) => None,
            _ => (said.has("soft-deleted") || entry.name().is_some_and(|key| key == "deleted"))
                .then_some(Disposal::Marked),
        }
    })
}
