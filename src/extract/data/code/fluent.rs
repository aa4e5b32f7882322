//! What EF Core's model builder says of a class: its table, and which rows are deleted with which.

use rustc_hash::FxHashMap;

use super::column::on_delete;
use super::syntax::{chain, identifier, unwrapped};
use crate::extract::data::OnDelete;
use crate::extract::data::shape::{Role, Shape, Slot};
use crate::model::Name;
use crate::syntax::{Expr, ExprKind, Module, walk_body};

pub fn read(module: &Module) -> Vec<Shape> {
    let (mut closures, mut settings) = (FxHashMap::default(), Vec::new());
    for (function, id) in module.functions.iter().zip(0..) {
        walk_body(&function.body, &mut |expr| match expr.as_call().zip(expr.last_name()) {
            // `Entity<Person>(person => …)`.
            Some((call, name)) if name == "Entity" => {
                if let Some(ExprKind::Function(closure)) = call.positional(0).map(|it| &it.kind) {
                    closures.extend(call.types.first().map(|class| (*closure, class)));
                }
            }
            Some((_, name)) if name == "ToTable" || name == "OnDelete" => settings.push((expr, function, id)),
            _ => {}
        });
    }
    let shapes = settings.into_iter().filter_map(|(expr, function, id)| {
        let in_chain = chain(expr).find(|(name, _)| name == "Entity").and_then(|(_, call)| call.types.first());
        // `Configure(EntityTypeBuilder<Person> builder)`.
        let by_parameter = || function.parameters.first()?.declared_type.as_ref()?.as_call()?.positional(0);
        let class = in_chain.or(closures.get(&id).copied()).or_else(by_parameter)?.last_name()?;
        if expr.last_name()? == "OnDelete" {
            return cascade(expr, class, module);
        }
        let table = expr.as_call()?.positional(0).and_then(identifier);
        Some(Shape { table, ..Shape::new(Role::Stores, Some(class), expr.line, Vec::new()) })
    });
    shapes.collect()
}

/// `HasMany(c => c.Orders).WithOne().OnDelete(Cascade)`, or the same from the other end.
fn cascade(expr: &Expr, class: Name, module: &Module) -> Option<Shape> {
    on_delete(expr).filter(|action| *action == OnDelete::Cascade)?;
    let called = |wanted: &str| chain(expr).find(|(name, _)| name == wanted).map(|(_, call)| call);
    let (relation, is_owner) = match (called("HasMany"), called("WithMany")) {
        (Some(many), _) => (many, true),
        (None, Some(_)) => (called("HasOne")?, false),
        // Of two that have one each, the one with the key is the dependant.
        (None, None) => (called("HasOne")?, called("HasForeignKey")?.types.first()?.last_name()? != class),
    };
    let other = relation.types.first().and_then(Expr::last_name);
    let property = relation.positional(0).and_then(|it| identifier(it).or(unwrapped(it, module).last_name()));
    let slot = Slot::typed(property.or(other)?, expr.line, other);
    Some(Shape::new(Role::Cascade { is_owner }, Some(class), expr.line, vec![slot]))
}
