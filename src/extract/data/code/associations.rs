//! Models that describe themselves by calls in their body, as Active Record's and Mongoid's do.

use super::syntax::identifier;
use crate::catalogue::schemas::SCHEMAS;
use crate::extract::data::Link;
use crate::extract::data::shape::{Role, Shape, Slot};
use crate::model::Name;
use crate::syntax::{Call, Class, Expr, ExprKind};

pub fn read(class: &Class) -> Option<Shape> {
    let bases = Vec::from_iter(class.bases.iter().filter_map(Expr::last_name));
    let is_base = |base: &Expr| {
        let names = [base.root().last_name(), base.last_name()];
        names.into_iter().flatten().any(|name| SCHEMAS.typed.association_bases.contains(&name))
    };
    let mut slots = Vec::from_iter(class.decorators.iter().filter_map(|it| slot(it.last_name()?, it.as_call()?)));
    slots.extend(class.decorators.iter().filter_map(stored_keys).flatten());
    let role = match class.bases.iter().any(is_base) {
        true => Role::Model,
        // A concern, whose associations are those of the models that include it.
        false if slots.iter().any(|slot| slot.is_constraint) => Role::Undecided,
        false => return None,
    };
    let table = class.decorators.iter().find_map(|statement| match &statement.kind {
        ExprKind::Assign(assign) if assign.target.last_name()? == "table_name" => identifier(&assign.value),
        _ => None,
    });
    Some(Shape { table, bases, ..Shape::new(role, class.name, class.line, slots) })
}

/// The keys of a JSON column: `store_accessor :details, :phone` and `store :details, accessors: [:phone]`.
fn stored_keys(statement: &Expr) -> Option<Vec<Slot>> {
    let call = statement.as_call()?;
    let keys = match statement.last_name()?.as_str() {
        "store_accessor" => Vec::from_iter((1..).map_while(|index| call.positional(index))),
        "store" => vec![call.keyword("accessors")?],
        _ => return None,
    };
    let keys = keys.into_iter().flat_map(super::syntax::one_or_many);
    Some(keys.filter_map(|key| Some(Slot::new(identifier(key)?, key.line))).collect())
}

fn slot(method: Name, call: &Call) -> Option<Slot> {
    let (name, line) = (identifier(call.positional(0)?)?, call.callee.line);
    let option = |key| call.keyword(key).and_then(Expr::as_str);
    let target = option("class_name").and_then(|class| class.rsplit(':').next().map(Name::from)).unwrap_or(name);
    match method.as_str() {
        "belongs_to" if call.keyword("polymorphic").is_none() => {
            let column = option("foreign_key").unwrap_or_else(|| format!("{name}_id").into());
            Some(Slot::constraint(column, line, Link { target, on_delete: None }))
        }
        "has_many" | "has_one" if call.keyword("through").is_none() => {
            option("dependent").filter(|action| action.starts_with("destroy") || action.starts_with("delete"))?;
            Some(Slot { deletes: Some(target), is_constraint: true, ..Slot::new(name, line) })
        }
        "field" => Some(Slot::typed(name, line, call.keyword("type").and_then(Expr::last_name))),
        _ => None,
    }
}
