//! Which records a deleting call is about.

use super::values::{Assigned, Values, Written};
use crate::catalogue::signs::{Lists, RULES, lists, noun};
use crate::extract::chain::{Link, links};
use crate::model::Name;
use crate::syntax::{Expr, ExprKind};
use crate::words;

const ASSIGNMENTS_TRIED: usize = 4;
/// How many expressions are read to learn where some rows came from.
const MOST_SOURCES: usize = 8;

/// What the method's name, else its receiver, else its argument, else the class around it says is deleted.
pub(super) fn of<'m>(link: Link<'m>, whole: Written<'m>, values: &Values<'_, 'm>, subject: Name) -> Vec<String> {
    let (line, assigned) = (whole.expr.line, &*values.assigned(whole.function));
    let declared = link.object.map(|object| values.type_of(whole.at(object))).unwrap_or_default();
    let is_repository = declared.iter().any(|name| lists(*name).has("repository"));
    let declared = declared.into_iter().filter(|_| is_repository);
    let receiver = link.object.into_iter().flat_map(links).map(|link| link.name).chain(declared.clone());
    let receiver = receiver.map(lists).collect::<Lists>();
    let argument = link.call.and_then(|call| call.positional(0));
    let is_route = argument.and_then(Expr::as_str).is_some_and(|text| text.contains('/'));
    if is_route || lists(link.name).has("asking") || receiver.has("not-records") || !reaches_a_store(link, receiver) {
        return Vec::new();
    }
    if let Some(named) = in_method(&link.name) {
        // `deleteUserFromTeam` ends a membership.
        return if lists(link.name).has("leaving") { Vec::new() } else { vec![named] };
    }
    // `Delete(&Visit{})`, `delete()->from(Visit::TABLE)`.
    let built = argument.filter(|it| it.as_call().is_some_and(|call| call.is_new) && link.name == "Delete");
    let from = links(whole.expr).take_while(|later| later.name != link.name).find(|later| later.name == "from");
    let said = built.and_then(Expr::last_name).and_then(|class| noun(&class)).or_else(|| link_noun(from?));
    if let Some(stored) = said.or_else(|| declared.filter(|name| name.len() > 1).find_map(|name| noun(&name))) {
        return [stored].into_iter().chain(link.object.and_then(table_of)).collect();
    }
    // What `deleteByDate` is given is no record.
    let argument = argument.filter(|_| !lists(link.name).has("conditions") || lists(link.name).has("table-picking"));
    let named_by = |expr: Option<&Expr>| expr.map(|expr| named_by(expr, line, assigned)).filter(|it| !it.is_empty());
    let is_own = link.object.is_some_and(|object| matches!(object.root().kind, ExprKind::This));
    let of_class = || Vec::from_iter(subject.split_once('.').filter(|_| is_own).and_then(|(class, _)| noun(class)));
    named_by(link.object.filter(|_| !is_unit_of_work(link))).or_else(|| named_by(argument)).unwrap_or_else(of_class)
}

/// The classes at the start of the chains that its receiver or argument comes from, nearest first.
pub(super) fn sources<'m>(link: Link<'m>, whole: Written<'m>, values: &Values<'_, 'm>) -> Vec<String> {
    let (mut found, mut pending) = (Vec::new(), Vec::from_iter(link.object.map(|it| whole.at(it))));
    for index in 0..MOST_SOURCES {
        let Some(&chain) = pending.get(index) else { break };
        let root = chain.at(chain.expr.root());
        let module = &values.program.modules[root.function.module as usize];
        let class = || module.classes[values.program.function(root.function).class? as usize].name;
        let is_own_query = links(chain.expr).last().is_some_and(|first| lists(first.name).has("narrowing"));
        let named = if is_own_query { class() } else { root.expr.last_name() };
        found.extend(named.filter(|name| name.starts_with(char::is_uppercase)).and_then(|name| noun(&name)));
        pending.extend(values.of(root));
        let calls = links(chain.expr).filter_map(|link| link.object).chain([chain.expr]);
        pending.extend(calls.flat_map(|call| values.results(chain.at(call))));
    }
    found
}

/// The table of `DELETE FROM users`, or the class of `DELETE App\User u`.
pub fn of_statement(sql: &str) -> Option<String> {
    let mut words = sql.split_whitespace().skip(1);
    let first = words.next()?;
    let is_update = words.clone().take(2).any(|word| word.eq_ignore_ascii_case("set"));
    let table = match first.eq_ignore_ascii_case("from") {
        true => words.next()?,
        false => Some(first).filter(|it| it.contains('\\') || is_update)?,
    };
    noun(table.rsplit(['.', '\\', ':']).next()?)
}

/// The table that a chain names, then the one that its variable was read from.
fn named_by(expr: &Expr, line: u32, assigned: &Assigned) -> Vec<String> {
    let own = table_of(expr);
    let is_variable = links(expr).all(|link| link.object.is_none() || link_noun(link).is_none());
    let source = match expr.root().kind {
        ExprKind::Name(variable) if is_variable => source_of(variable, line, assigned),
        _ => None,
    };
    // A `user` read from `UserGroups` is one of those.
    let misleads = |own: &String| source.as_ref().is_some_and(|source| source.split(' ').any(|word| word == own));
    own.filter(|own| !misleads(own)).into_iter().chain(source.clone()).collect()
}

/// The table that a variable was read from, through a loop's collection or one other variable.
fn source_of(variable: Name, line: u32, assigned: &Assigned) -> Option<String> {
    assigned.before(variable, line).take(ASSIGNMENTS_TRIED).find_map(|value| {
        let through = match value.root().kind {
            ExprKind::Name(other) if links(value).count() == 1 => assigned.before(other, value.line).next(),
            _ => None,
        };
        through.and_then(table_of).or_else(|| table_of(value))
    })
}

/// `session.delete(record)`.
fn is_unit_of_work(link: Link) -> bool {
    let takes_a_record = link.call.and_then(|call| call.positional(0)).is_some_and(|it| it.last_name().is_some());
    takes_a_record && link.object.and_then(Expr::last_name).is_some_and(|name| name == "session")
}

/// `users.delete(id)` on a map and `team.users.remove(user)` delete no record.
fn reaches_a_store(link: Link, receiver: Lists) -> bool {
    let root = link.object.and_then(|object| links(object).last());
    let is_model = root.is_some_and(|root| root.name.starts_with(char::is_uppercase));
    let argument = link.call.and_then(|call| call.positional(0));
    if lists(link.name).has("removing") {
        let is_set = link.object.and_then(Expr::last_name).is_some_and(|name| name.starts_with(char::is_uppercase));
        is_model
            || link.object.and_then(Expr::last_name).is_some_and(|name| lists(name).has("data-layer"))
            || receiver.has("repository")
            || is_set && receiver.has("context")
    } else if link.name == "delete" && argument.is_some_and(|it| !matches!(it.kind, ExprKind::Object(_))) {
        // SQLAlchemy's `delete(Visit)`.
        let is_of_class = link.object.is_none()
            && argument.and_then(Expr::last_name).is_some_and(|name| name.starts_with(char::is_uppercase));
        is_model || is_of_class || is_unit_of_work(link) || receiver.has("data-layer")
    } else {
        true
    }
}

/// `user` in `deleteInactiveUsersByDate`.
fn in_method(method: &str) -> Option<String> {
    let lexicon = &RULES.lexicon;
    let words = words::split(method);
    let verb = words.iter().position(|word| lexicon.in_text(word).has("deleting"))?;
    let object = words[verb + 1..].iter().take_while(|word| !lexicon.in_text(word).has("conditions"));
    noun(&lexicon.others(&object.cloned().collect::<Vec<_>>(), lexicon.list("aged") | lexicon.list("old")).join(" "))
}

fn table_of(expr: &Expr) -> Option<String> {
    match expr.as_str() {
        Some(table) => noun(&table),
        None => links(expr).find_map(link_noun),
    }
}

fn link_noun(link: Link) -> Option<String> {
    let said = lists(link.name);
    let argument = link.call.and_then(|call| call.positional(0));
    match argument {
        _ if link.call.is_some() && (said.has("narrowing") || said.has("aged") || said.has("iterating"))
            || said.has("key") =>
        {
            None
        }
        Some(table) if said.has("table-picking") => match &table.kind {
            // `Visit::TABLE`.
            ExprKind::Member(class, name)
                if !name.contains(char::is_lowercase) && matches!(class.kind, ExprKind::Global(_)) =>
            {
                noun(&class.last_name()?)
            }
            _ => noun(&table.as_str().or_else(|| table.last_name())?),
        },
        _ => noun(&link.name),
    }
}
