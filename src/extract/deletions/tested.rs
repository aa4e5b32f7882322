//! The columns that a query puts conditions on.

use rustc_hash::FxHashSet;

use crate::catalogue::signs::{RULES, lists};
use crate::model::Name;
use crate::syntax::{Entry, Expr, ExprKind};
use crate::words::{self, stems};

/// Of one string. A longer one is a script.
const MOST_WORDS: usize = 400;

/// Every word that could be one, as `stems` joins it. What the query only selects or sorts by is left out.
pub fn tested_columns(query: &Expr) -> Vec<String> {
    let (mut found, mut aside) = (Vec::new(), FxHashSet::<*const Expr>::default());
    query.walk(&mut |expr| {
        if aside.contains(&std::ptr::from_ref(expr)) || matches!(expr.kind, ExprKind::Name(_)) {
            return;
        }
        let arranges =
            |name: Option<Name>| name.is_some_and(|name| lists(name).has("arranging") && !name.starts_with("find"));
        for entry in entries(expr).iter().filter(|entry| arranges(entry.name()) || arranges(expr.last_name())) {
            entry.value.walk(&mut |part| _ = aside.insert(part));
        }
        found.extend(names_in(expr).flat_map(in_text));
    });
    found
}

/// Its own name or text, and its keys.
pub fn names_in(expr: &Expr) -> impl Iterator<Item = Name> {
    entries(expr).iter().filter_map(Entry::name).chain(expr.as_str()).chain(expr.last_name())
}

pub fn speaks_of_time(test: &Expr) -> bool {
    let is_of_time = |name| super::selection::is_moment_name(name) || lists(name).has("aged");
    let mut speaks = false;
    test.walk(&mut |expr| speaks |= names_in(expr).any(is_of_time));
    speaks
}

pub fn entries(expr: &Expr) -> &[Entry] {
    match &expr.kind {
        ExprKind::Object(entries) => entries,
        ExprKind::Call(call) => &call.arguments,
        _ => &[],
    }
}

/// In a key, a piece of SQL or a derived query: `created__lt`, `findByCreatedBeforeAndDone`.
fn in_text(text: Name) -> Vec<String> {
    let conditions = text.split_once("WHERE").or(text.split_once("where ")).map_or(text.as_str(), |(_, rest)| rest);
    let code = conditions.lines().filter_map(|line| line.split("--").next());
    let parts = code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let columns = |part: &str| {
        let words = words::split(part);
        let runs = words.split(|word| RULES.lexicon.in_text(word).has("joining-conditions"));
        Vec::from_iter(runs.map(|run| stems(&run.join(" ")).concat()).chain([stems(part).concat()]))
    };
    let mut all = Vec::new();
    for part in parts.filter(|part| !part.is_empty()).take(MOST_WORDS) {
        // `is_anonymous` is one column, but `findByAnonymous` names another.
        let is_compound = part.contains("__") || part.contains("By");
        all.extend(if is_compound { columns(part) } else { vec![stems(part).concat()] });
    }
    all
}
