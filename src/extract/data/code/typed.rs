//! Classes and structs whose fields are their columns: JPA, GORM, EF Core, Ent, Exposed and their like.
//!
//! Such a class often bears no mark of being stored. Whatever stores it names it, in a `Role::Stores`.

use super::column::{define, on_delete, target_of};
use super::syntax::{chain, identifier, returned};
use crate::catalogue::schemas::SCHEMAS;
use crate::catalogue::vocabulary::{self, Owner};
use crate::extract::data::Link;
use crate::extract::data::shape::{Role, Shape, Slot};
use crate::model::{Name, Origin};
use crate::syntax::{Call, Class, ClassField, Expr, ExprKind, Module, walk_body};
use crate::words::stems;

pub fn read(class: &Class, module: &Module) -> Option<Shape> {
    let name = class.name.filter(|_| !class.is_type)?;
    let bases = Vec::from_iter(class.bases.iter().filter_map(Expr::last_name));
    let (role, slots) = match built_columns(class, &bases, module) {
        Some(slots) => (Role::Model, slots),
        None => (
            role(class, &bases, module),
            class.fields.iter().filter_map(|it| slot(it, class, &bases, module)).collect(),
        ),
    };
    let table = super::classes::table(class, module).or_else(|| table_by_method(class, module));
    let says_something = !slots.is_empty() || !bases.is_empty();
    says_something.then(|| Shape { table, bases, ..Shape::new(role, Some(name), class.line, slots) })
}

fn role(class: &Class, bases: &[Name], module: &Module) -> Role {
    let (names, typed) = (&SCHEMAS.classes, &SCHEMAS.typed);
    let own = || class.decorators.iter().filter_map(Expr::last_name);
    let parameters = class.constructor.into_iter().flat_map(|id| &module.functions[id as usize].parameters);
    let marks = class.fields.iter().flat_map(|it| &it.decorators).chain(parameters.flat_map(|it| &it.decorators));
    let marks = Vec::from_iter(marks.filter_map(Expr::last_name));
    let is_library_base = |base: &Expr| matches!(&base.kind, ExprKind::Member(package, _) if package.last_name().is_some_and(|it| typed.model_marks.contains(&it)));
    let is_exchanged = class.name.is_some_and(|name| typed.exchanged.ends(&stems(&name)));
    if own().any(|mark| names.mixins.contains(&mark)) {
        Role::Mixin
    } else if own().any(|mark| typed.models.contains(&mark))
        || marks.iter().any(|mark| typed.model_marks.contains(mark))
        || bases.iter().any(|base| typed.bases.contains(base))
        || class.bases.iter().any(is_library_base)
        || typed.item_keys.iter().any(|keys| keys.iter().all(|key| class.fields.iter().any(|it| it.name == *key)))
    {
        Role::Model
    } else if marks.iter().any(|mark| typed.row_marks.contains(mark)) {
        Role::Row
    } else if is_exchanged {
        Role::Collected(Origin::Api)
    } else {
        Role::Undecided
    }
}

fn slot(field: &ClassField, class: &Class, bases: &[Name], module: &Module) -> Option<Slot> {
    let is_skipped = |mark: &Expr| {
        let is_dash = mark.as_call().and_then(|call| call.positional(0)?.as_str()).is_some_and(|it| it == "-");
        let typed = &SCHEMAS.typed;
        let is_of_storage = |name| typed.model_marks.contains(&name) || typed.row_marks.contains(&name);
        mark.last_name().is_some_and(|name| typed.not_stored.contains(&name) || is_dash && is_of_storage(name))
    };
    let is_constant = !field.name.contains(char::is_lowercase) && field.value.is_some();
    if is_constant
        || field.name.starts_with('_')
        || bases.contains(&field.name)
        || field.decorators.iter().any(is_skipped)
    {
        return None;
    }
    let (declared_type, is_many) = field.declared_type.as_ref().map(innermost).unwrap_or_default();
    let definitions = Vec::from_iter(field.decorators.iter().chain(&field.declared_type));
    let marked = define(field.name, field.line, &definitions, module)?;
    let typed = Slot::typed(field.name, field.line, declared_type);
    let link = marked.link.map(|link| Link { on_delete: link.on_delete.or_else(|| action_in(field)), ..link });
    let told = typed.told.or(marked.told).or_else(|| told_by_column(field));
    let slot = Slot { declared_type, told, link, is_many, ..marked };
    let cascades = tag_options(field).any(|it| it.to_ascii_lowercase().ends_with("ondelete:cascade"));
    let has_key = || class.fields.iter().any(|key| key.name.strip_suffix("ID") == Some(field.name.as_str()));
    Some(match declared_type.filter(|_| cascades) {
        // GORM's constraint stands at either end of a relation.
        Some(target) if has_key() => {
            Slot { link: Some(Link { target, on_delete: Some(crate::evidence::OnDelete::Cascade) }), ..slot }
        }
        Some(owned) => Slot { deletes: Some(owned), ..slot },
        None => slot,
    })
}

/// The parts of `gorm:"column:phone;not null"`.
fn tag_options(field: &ClassField) -> impl Iterator<Item = Name> {
    field.decorators.iter().filter_map(Expr::as_call).flat_map(|it| &it.arguments).filter_map(|it| it.value.as_str())
}

/// What the column's own name says, where that is not the field's.
fn told_by_column(field: &ClassField) -> Option<crate::model::Element> {
    let is_column = |mark: &&Expr| mark.last_name().is_some_and(|name| SCHEMAS.typed.row_marks.contains(&name));
    let marked = field.decorators.iter().filter(is_column).filter_map(Expr::as_call);
    let mut marked = marked.filter_map(|it| it.keyword("name").or(it.positional(0))?.as_str()).map(|it| it.as_str());
    let column = marked.next().or_else(|| tag_options(field).find_map(|it| it.as_str().strip_prefix("column:")))?;
    let owner = Owner::named("");
    let term = vocabulary::classify(column, &owner).filter(|_| vocabulary::classify(&field.name, &owner).is_none())?;
    (term.confidence == crate::model::Confidence::High).then_some(term.element)
}

/// Hibernate's `@OnDelete(action = CASCADE)`.
fn action_in(field: &ClassField) -> Option<crate::evidence::OnDelete> {
    let mark = field.decorators.iter().find(|mark| mark.last_name().is_some_and(|name| name == "OnDelete"))?;
    Some(crate::evidence::OnDelete::of(&mark.as_call()?.keyword("action")?.last_name()?))
}

/// `Order` of `List<Order>`, and whether there are several.
fn innermost(declared: &Expr) -> (Option<Name>, bool) {
    let inner = match &declared.kind {
        ExprKind::List(items) => items.last(),
        ExprKind::Call(generic) => generic.arguments.last().map(|argument| &argument.value),
        _ => None,
    };
    inner.map_or((declared.last_name(), false), |inner| (innermost(inner).0, true))
}

/// GORM's `TableName`.
fn table_by_method(class: &Class, module: &Module) -> Option<Name> {
    let mut methods = class.methods.iter().map(|id| &module.functions[*id as usize]);
    identifier(returned(&methods.find(|method| method.name.is_some_and(|name| name == "TableName"))?.body)?)
}

/// Ent's `field.String("email")` and Exposed's `varchar("email", 80)`.
fn built_columns(class: &Class, bases: &[Name], module: &Module) -> Option<Vec<Slot>> {
    bases.iter().find(|base| SCHEMAS.typed.builder_bases.contains(base))?;
    let lists = class.methods.iter().filter_map(|id| returned(&module.functions[*id as usize].body));
    let listed = lists
        .flat_map(super::syntax::one_or_many)
        .filter(|it| it.root().last_name().is_some_and(|root| root != "index"));
    let column = |built: &Expr| {
        let (method, call) = chain(built).last()?;
        let (name, line) = (identifier(call.positional(0)?)?, call.callee.line);
        let target = || target_of(call.positional(1)?.root(), module);
        match method.as_str() {
            "To" => (on_delete(built) == Some(crate::evidence::OnDelete::Cascade)).then(|| Slot {
                deletes: target(),
                is_constraint: true,
                ..Slot::new(name, line)
            }),
            "From" | "reference" | "optReference" => Some(Slot {
                link: Some(Link { target: target()?, on_delete: on_delete(built) }),
                ..Slot::new(name, line)
            }),
            _ => Some(Slot::typed(name, line, Some(method))),
        }
    };
    let slots = Vec::from_iter(class.fields.iter().filter_map(|it| it.value.as_ref()).chain(listed).filter_map(column));
    (!slots.is_empty()).then_some(slots)
}

/// The classes that a module stores: `DbSet<User>`, `JpaRepository<User, Long>`, `AutoMigrate(&User{})`.
pub fn stored(module: &Module) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let mut add = |class: Option<&Expr>| {
        let named = class.and_then(|class| Some((class.last_name()?, class.line)));
        shapes.extend(named.map(|(name, line)| Shape::new(Role::Stores, Some(name), line, Vec::new())));
    };
    let is_holder =
        |call: &&Call| call.callee.last_name().is_some_and(|name| SCHEMAS.typed.holders.occurs_in(&stems(&name)));
    let fields = module.classes.iter().flat_map(|class| &class.fields).filter_map(|it| it.declared_type.as_ref());
    let getters = module.functions.iter().filter(|it| it.is_getter).filter_map(|it| it.returns.as_ref());
    let declared = module.classes.iter().flat_map(|class| &class.bases).chain(fields).chain(getters);
    declared.filter_map(Expr::as_call).filter(is_holder).for_each(|generic| add(generic.positional(0)));
    for function in &module.functions {
        walk_body(&function.body, &mut |expr| match expr.as_call().zip(expr.last_name()) {
            Some((call, name)) if SCHEMAS.typed.registrars.contains(&name) => {
                let built =
                    call.arguments.iter().map(|it| &it.value).filter(|it| it.as_call().is_some_and(|it| it.is_new));
                call.types.iter().chain(built).for_each(|class| add(Some(class)));
            }
            _ => {}
        });
    }
    shapes
}

/// An EF Core migration's `CreateTable`. The models have the columns, but only this says what a deletion does.
pub fn foreign_keys(call: &Call, module: &Module) -> Option<Shape> {
    let key = |call: &Call| {
        let column = super::syntax::unwrapped(call.keyword("column")?, module);
        let on_delete = call.keyword("onDelete").and_then(Expr::last_name).map(|it| crate::evidence::OnDelete::of(&it));
        let link = Link { target: identifier(call.keyword("principalTable")?)?, on_delete };
        Some(Slot::constraint(column.as_str().or(column.last_name())?, call.callee.line, link))
    };
    let mut slots = Vec::from_iter(key(call));
    if let Some(ExprKind::Function(id)) = call.keyword("constraints").map(|it| &it.kind) {
        walk_body(&module.functions[*id as usize].body, &mut |expr| slots.extend(expr.as_call().and_then(key)));
    }
    let table =
        identifier(call.keyword("table").or(call.keyword("name").filter(|_| call.keyword("column").is_none()))?)?;
    (!slots.is_empty()).then(|| Shape::of_table(Role::Migration, table, call.callee.line, slots))
}
