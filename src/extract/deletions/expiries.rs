//! A store's time to live, and settings that state how long records are kept.

use super::tested::entries;
use super::values::Written;
use super::{Reader, periods};
use crate::catalogue::signs::{Sign, lists, noun};
use crate::evidence::{Cause, Code, Deletion, FunctionRef};
use crate::extract::chain::links;
use crate::model::{Disposal, Name};
use crate::syntax::{Entry, Expr, ExprKind, TOP_LEVEL, walk_body};

/// What a group of options applies to.
#[derive(Clone, Copy, Default)]
struct Holder {
    /// `loginSchema` in `loginSchema.index(…)`.
    schema: Option<Name>,
    is_index: bool,
    /// It is a date that only some rows have, such as `deletedAt`.
    is_optional_date: bool,
}

impl Holder {
    fn of(expr: &Expr) -> Option<Holder> {
        let is_expiry =
            |entry: &Entry| entry.name().is_some_and(|key| key == "expires" || lists(key).has("time-to-live"));
        let options =
            entries(expr).iter().find(|it| it.value.as_call().is_none() && entries(&it.value).iter().any(is_expiry))?;
        let call = links(expr).next();
        let indexed = entries(expr).first().filter(|_| call.is_some()).map_or(&[][..], |first| entries(&first.value));
        let is_index =
            call.map(|it| it.name).or(options.name()).is_some_and(|name| name.to_lowercase().ends_with("index"));
        Some(Holder {
            schema: call.filter(|_| is_index).and_then(|it| it.object?.last_name()),
            is_index,
            is_optional_date: indexed
                .iter()
                .chain([options])
                .filter_map(Entry::name)
                .any(|key| lists(key).has("ended")),
        })
    }
}

impl<'m> Reader<'_, 'm> {
    /// Every value that is given to a variable, key or field.
    pub(super) fn settings(&mut self) {
        let (module, id) = (self.module(), self.module);
        let mut holder = Holder::default();
        let mut visit = |expr: &'m Expr, function: u32, named: Option<Name>| {
            let written = Written { expr, function: FunctionRef { module: id, function } };
            let entries = entries(expr);
            let assigned =
                if let ExprKind::Assign(it) = &expr.kind { it.target.last_name().zip(Some(&it.value)) } else { None };
            let keyed = entries.iter().filter_map(|entry| Some((entry.name()?, &entry.value)));
            for (name, value) in keyed.chain(assigned).chain(named.zip(Some(expr))) {
                self.setting(name, written.at(value), entries, holder);
            }
            holder = Holder::of(expr).unwrap_or(holder);
        };
        for field in module.classes.iter().filter(|class| !class.is_type).flat_map(|class| &class.fields) {
            field.value.iter().for_each(|value| visit(value, TOP_LEVEL, Some(field.name)));
            field.decorators.iter().for_each(|it| it.walk(&mut |expr| visit(expr, TOP_LEVEL, None)));
        }
        for (function, id) in module.functions.iter().zip(0..) {
            walk_body(&function.body, &mut |expr| visit(expr, id, None));
        }
    }

    /// A time to live on a store, or a setting that states how long records are kept.
    fn setting(&mut self, name: Name, value: Written<'m>, beside: &[Entry], holder: Holder) {
        let (said, path) = (lists(name), self.module().path);
        // Caches have an `expireAfter` too.
        let uses_mongo = || self.module().imports.iter().any(|it| it.source.to_ascii_lowercase().contains("mongo"));
        let is_time_to_live = said.has("time-to-live") || name.eq_ignore_ascii_case("expireAfter") && uses_mongo();
        // `expires` is also an option of cookies and tokens.
        let is_of_a_field = || holder.is_index || beside.iter().filter_map(Entry::name).any(|key| key == "type");
        if is_time_to_live || name == "expires" && lists(path).has("model-file") && is_of_a_field() {
            let period = periods::of_setting(&name, value, &self.values);
            if is_time_to_live || period.is_some() {
                self.seen.deletions.push(Deletion {
                    place: self.place(value.expr),
                    code: Code::Function(value.function.function),
                    targets: Vec::from_iter(holder.schema.and_then(|schema| noun(&schema))),
                    cause: Cause::Expiry,
                    effect: Disposal::Deleted,
                    is_configured: period.is_none() && !matches!(value.expr.kind, ExprKind::Number(_)),
                    periods: Vec::from_iter(period),
                    columns: Vec::new(),
                    all_rows: !holder.is_optional_date
                        && !beside.iter().filter_map(Entry::name).any(|key| lists(key).has("narrowing")),
                });
                self.mark(Sign::Retention, value, self.subject(value.function.function));
            }
        } else if said.has("keeping") && periods::number(value, &self.values).is_some() {
            self.mark(Sign::Retention, value, self.subject(value.function.function));
        }
    }
}
