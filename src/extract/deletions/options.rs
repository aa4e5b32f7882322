//! The default of a command's option: `prune --days`.

use super::values::{Values, Written};
use crate::catalogue::signs::lists;
use crate::model::Name;
use crate::syntax::{Expr, ExprKind, walk_body};

/// For `options["days"]` and `$this->option('days')`, what the same file declares.
pub fn default_of<'m>(read: Written<'m>, values: &Values<'_, 'm>) -> Option<f64> {
    let is_options = |expr: &Expr| expr.last_name().is_some_and(|name| lists(name).has("options"));
    let name = match &read.expr.kind {
        ExprKind::Member(owner, name) if is_options(owner) => *name,
        ExprKind::Call(call) if is_options(read.expr) => call.positional(0)?.as_str()?,
        _ => return None,
    };
    let module = &values.program.modules[read.function.module as usize];
    let mut found = None;
    let fields = module.classes.iter().flat_map(|class| &class.fields);
    for signature in fields.filter_map(|field| field.value.as_ref()?.as_str()) {
        // Laravel's `prune {--days=30 : How long}`.
        let stated = signature.split_once(&format!("{{--{name}=")).and_then(|(_, rest)| rest.split([' ', '}']).next());
        found = found.or_else(|| stated?.parse().ok());
    }
    for function in &module.functions {
        walk_body(&function.body, &mut |expr| found = found.or_else(|| declared(expr, name)));
    }
    found
}

/// `add_argument("--days", default=30)`, `addOption('days', null, $mode, 'How long', 30)`.
fn declared(expr: &Expr, name: Name) -> Option<f64> {
    let call = expr.as_call().filter(|_| expr.last_name().is_some_and(|name| lists(name).has("options")))?;
    let mut spellings = (0..2).filter_map(|index| call.positional(index)?.as_str());
    spellings
        .find(|it| it.trim_start_matches('-').split(' ').next().is_some_and(|it| it.replace('-', "_") == *name))?;
    match call.keyword("default").or_else(|| (2..).map_while(|index| call.positional(index)).last())?.kind {
        ExprKind::Number(number) => Some(number),
        ExprKind::Str(text) => text.parse().ok(),
        _ => None,
    }
}
