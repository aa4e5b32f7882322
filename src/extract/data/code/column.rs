//! One field from the expressions that define it: its decorators, its value and its declared type.

use super::syntax::{chain, entries, identifier, one_or_many, option, property, receiver, unwrapped};
use crate::catalogue::columns::COLUMNS;
use crate::catalogue::schemas::SCHEMAS;
use crate::extract::data::shape::{Role, Shape, Slot, is_identifier};
use crate::extract::data::{Link, OnDelete};
use crate::model::Name;
use crate::syntax::{Entry, Expr, ExprKind, Module};
use crate::words;

/// `definitions` come best first. A list of other rows is no column, and counts only if they are deleted with this one.
pub fn define(name: Name, line: u32, definitions: &[&Expr], module: &Module) -> Option<Slot> {
    let calls = || definitions.iter().flat_map(|definition| chain(definition));
    if !is_identifier(&name) {
        return None;
    }
    let deletes = dependant(definitions, module);
    // Sequelize lets the key of a relation carry the relation's decorator.
    if calls().any(|(call, _)| SCHEMAS.links.collections.contains(&call)) && !calls().any(|(call, _)| call == "Column")
    {
        return deletes.map(|_| Slot { deletes, is_constraint: true, ..Slot::new(name, line) });
    }
    let mut slot = Slot::typed(name, line, definitions.iter().find_map(|definition| type_of(definition, module)));
    slot.told = slot.told.or_else(|| calls().find_map(|(call, _)| COLUMNS.told_by(&call)));
    Some(Slot { link: link(definitions, module), deletes, ..slot })
}

/// `OneToMany(targetEntity: Line::class, cascade: ['remove'])`, `relationship("Line", cascade="all, delete-orphan")`.
fn dependant(definitions: &[&Expr], module: &Module) -> Option<Name> {
    let links = &SCHEMAS.links;
    definitions.iter().find(|definition| deletes_related(definition))?;
    let mut target = None;
    for definition in definitions {
        settings(definition, &mut |name, value, is_call| {
            let names_target = match is_call {
                true => links.collections.contains(&name) || links.calls.contains(&name),
                false => links.options.contains(&name),
            };
            target = target.or_else(|| target_of(value.filter(|_| names_target)?, module));
        });
    }
    let declared = || {
        let mut innermost = None;
        definitions.last()?.walk(&mut |part| innermost = part.as_str().or(part.last_name()).or(innermost));
        innermost.filter(|name| is_identifier(name))
    };
    target.or_else(declared)
}

/// `User.hasMany(Note, {onDelete: 'CASCADE'})`, `Note.belongsTo(User, {onDelete: 'CASCADE'})`.
pub fn association(expr: &Expr, module: &Module) -> Option<Shape> {
    let (call, method) = (expr.as_call()?, expr.last_name()?);
    let is_owner = SCHEMAS.links.owning.contains(&method);
    option(call, "onDelete")
        .filter(|_| is_owner || method == "belongsTo")
        .and_then(action_of)
        .filter(|it| *it == OnDelete::Cascade)?;
    let (own, other) = (receiver(call)?.last_name()?, target_of(call.positional(0)?, module)?);
    let (owner, owned) = if is_owner { (own, other) } else { (other, own) };
    let slot = Slot { deletes: Some(owned), is_constraint: true, ..Slot::new(owned, expr.line) };
    Some(Shape::of_table(Role::Association, owner, expr.line, vec![slot]))
}

/// A project's `AutoOneToOneField` is a link as its base is.
fn is_link_call(name: Name) -> bool {
    let calls = &SCHEMAS.links.calls;
    let is_kind_of = |base: &Name| base.starts_with(char::is_uppercase) && name.ends_with(base.as_str());
    calls.contains(&name) || name.starts_with(char::is_uppercase) && calls.iter().any(is_kind_of)
}

/// Whether the definition of a relation has the ORM delete the rows at its other end.
pub fn deletes_related(definition: &Expr) -> bool {
    let links = &SCHEMAS.links;
    let says_delete = |value: &Expr| {
        let said = one_or_many(value).iter().filter_map(|it| it.as_str().or(it.last_name()));
        said.flat_map(|text| words::split(&text)).any(|word| links.deleting_cascades.has(&word))
    };
    let mut deletes = false;
    settings(definition, &mut |name, value, _| {
        deletes |= name == "cascade" && value.is_some_and(says_delete)
            || links.orphan_removal.contains(&name) && value.is_none_or(|it| matches!(it.kind, ExprKind::Bool(true)));
    });
    deletes
}

pub fn type_of(expr: &Expr, module: &Module) -> Option<Name> {
    let inner = |expr| type_of(expr, module);
    match &unwrapped(expr, module).kind {
        ExprKind::Object(options) => inner(property(options, "type")?),
        ExprKind::List(types) | ExprKind::Either(types) => types.iter().find_map(inner),
        ExprKind::Str(name) => Some(*name).filter(|name| is_identifier(name)),
        ExprKind::Call(_) => {
            let (name, call) = chain(unwrapped(expr, module)).last()?;
            if !SCHEMAS.wrappers.contains(&name) {
                return Some(name);
            }
            // A leading string is the column's name, unless it stands alone.
            let is_alone = call.positional(1).is_none_or(|next| entries(next).is_some());
            let first = call.positional(0).filter(|first| is_alone || first.as_str().is_none());
            option(call, "type").or(first).or(call.positional(1)).and_then(inner)
        }
        _ => unwrapped(expr, module).last_name().filter(|name| !SCHEMAS.wrappers.contains(name)),
    }
}

pub fn link(definitions: &[&Expr], module: &Module) -> Option<Link> {
    let links = &SCHEMAS.links;
    let mut target = None;
    for definition in definitions {
        settings(definition, &mut |name, value, is_call| {
            if if is_call { is_link_call(name) } else { links.options.contains(&name) } {
                target = target.or_else(|| target_of(value?, module));
            }
        });
    }
    // `#[ManyToOne] private User $owner` leaves the target to the declared type.
    let declared = || {
        let (last, marks) = definitions.split_last()?;
        marks
            .iter()
            .filter_map(|mark| mark.last_name())
            .any(|name| links.calls.contains(&name))
            .then(|| type_of(last, module))?
    };
    Some(Link { target: target.or_else(declared)?, on_delete: definitions.iter().find_map(|it| on_delete(it)) })
}

pub fn on_delete(definition: &Expr) -> Option<OnDelete> {
    let mut action = None;
    settings(definition, &mut |name, value, _| {
        if SCHEMAS.links.on_delete.contains(&name) {
            action = value.and_then(action_of);
        } else if let Some(named) = name.strip_suffix("OnDelete") {
            action = Some(OnDelete::of(named));
        }
    });
    // Django also takes it as the second argument.
    let positional =
        || definition.as_call()?.positional(1)?.last_name().filter(|name| !name.contains(char::is_lowercase));
    action.or_else(|| positional().map(|name| OnDelete::of(&name)))
}

/// Visits each `name(value)` and `name: value` in an expression, saying whether it is a call.
fn settings(expr: &Expr, visit: &mut impl FnMut(Name, Option<&Expr>, bool)) {
    expr.walk(&mut |expr| {
        if let Some((name, call)) = expr.last_name().zip(expr.as_call()) {
            visit(name, call.positional(0), true);
        }
        let options: &[Entry] = expr.as_call().map(|call| &call.arguments[..]).or(entries(expr)).unwrap_or_default();
        for option in options {
            option.name().into_iter().for_each(|name| visit(name, Some(&option.value), false));
        }
    });
}

fn action_of(expr: &Expr) -> Option<OnDelete> {
    expr.as_str().or(expr.last_name()).map(|action| OnDelete::of(&action))
}

/// `users.id`, `"auth.User"`, `() => User` and `{model: 'users'}` each name a table or model.
pub fn target_of(expr: &Expr, module: &Module) -> Option<Name> {
    let expr = unwrapped(expr, module);
    let path = match &expr.kind {
        ExprKind::Object(options) => {
            return target_of(["model", "tableName", "table"].iter().find_map(|key| property(options, key))?, module);
        }
        ExprKind::Member(object, name) => format!("{}.{name}", object.last_name().unwrap_or_default()),
        _ => expr.as_str().or(expr.last_name())?.to_string(),
    };
    let mut parts = path.rsplit(['.', '\\']);
    let last = parts.next()?;
    let target = if last.starts_with(char::is_uppercase) { last } else { parts.next().unwrap_or(last) };
    let target = Some(Name::from(target)).filter(|target| is_identifier(target) && target != "id")?;
    Some(SCHEMAS.links.aliases.get(&target).copied().unwrap_or(target))
}

/// `Column('email', String)`, `ForeignKeyConstraint(['user_id'], ['users.id'])` or `{name: 'email', type: 'text'}`.
pub fn self_named(expr: &Expr, module: &Module) -> Option<Slot> {
    let Some(call) = expr.as_call() else {
        return define(identifier(property(entries(expr)?, "name")?)?, expr.line, &[expr], module);
    };
    let first = call.positional(0)?;
    match expr.last_name()?.as_str() {
        "Column" => define(identifier(first)?, expr.line, &[expr], module),
        "TableColumn" => self_named(first, module),
        "ForeignKeyConstraint" => {
            let head = |list| one_or_many(list).first();
            let target = target_of(head(call.positional(1)?)?, module)?;
            let link = Link { target, on_delete: call.keyword("ondelete").and_then(action_of) };
            Some(Slot::constraint(identifier(head(first)?)?, expr.line, link))
        }
        _ => None,
    }
}
