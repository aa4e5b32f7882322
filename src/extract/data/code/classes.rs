//! Models, forms and transfer objects that are written as classes.

use super::column::{define, target_of, type_of};
use super::syntax::{chain, entries, identifier, one_or_many, option};
use crate::catalogue::schemas::SCHEMAS;
use crate::extract::data::shape::{Role, Shape, Slot};
use crate::extract::data::view::is_person;
use crate::extract::data::{Link, OnDelete};
use crate::lang;
use crate::model::{Name, Origin};
use crate::syntax::{Class, ClassField, Expr, ExprKind, Module};

pub fn read(class: &Class, module: &Module) -> Option<Shape> {
    match lang::semantics(module.language) {
        semantics if semantics.reads_by_calling => return super::associations::read(class),
        semantics if semantics.lookup.is_some() => return super::typed::read(class, module),
        _ => {}
    }
    let name = class.name.filter(|_| !class.is_type)?;
    let (role, slots) = match lang::semantics(module.language).assigns_columns {
        true => assigned(class, module)?,
        false => decorated(class, module).or_else(|| active_record(class))?,
    };
    let bases = class.bases.iter().filter_map(Expr::last_name).collect();
    let table = table(class, module).or_else(|| by_convention(class, module).filter(|_| role == Role::Model));
    Some(Shape { table, bases, ..Shape::new(role, Some(name), class.line, slots) })
}

/// The table in which django-simple-history keeps a model's earlier versions.
pub fn history(class: &Class, module: &Module) -> Option<Shape> {
    let mut values = class.fields.iter().filter_map(|field| field.value.as_ref());
    let records = values.find(|value| value.last_name().is_some_and(|name| name == "HistoricalRecords"))?;
    let (call, model) = (records.as_call()?, class.name.filter(|_| !is_set(class, module, "abstract"))?);
    let left_out = call.keyword("excluded_fields").into_iter().flat_map(listed).collect();
    let shape = Shape::new(Role::History, Some(format!("Historical{model}").into()), records.line, left_out);
    Some(Shape { table: call.keyword("table_name").and_then(identifier), bases: vec![model], ..shape })
}

/// The tables that Django makes for a model's many-to-many links to people.
pub fn join_tables(class: &Class, module: &Module) -> Vec<Shape> {
    let join = |field: &ClassField| {
        let call =
            field.value.as_ref().filter(|it| it.last_name().is_some_and(|it| it == "ManyToManyField"))?.as_call()?;
        let target = target_of(call.keyword("to").or(call.positional(0))?, module)?;
        let (owner, table) = (class.name?, table(class, module).or_else(|| by_convention(class, module))?);
        let key = |target: Name| Slot {
            link: Some(Link { target, on_delete: Some(OnDelete::Cascade) }),
            ..Slot::new(format!("{}_id", target.to_lowercase()).into(), field.line)
        };
        (is_person(&target) && call.keyword("through").is_none()).then(|| {
            Shape::of_table(
                Role::Migration,
                format!("{table}_{}", field.name).into(),
                field.line,
                vec![key(owner), key(target)],
            )
        })
    };
    class.fields.iter().filter_map(join).collect()
}

/// TypeORM, MikroORM, Doctrine and class-validator mark each property.
fn decorated(class: &Class, module: &Module) -> Option<(Role, Vec<Slot>)> {
    let names = &SCHEMAS.classes;
    let marks =
        |decorators: &[Expr], test: &dyn Fn(Name) -> bool| decorators.iter().filter_map(Expr::last_name).any(test);
    let is_model = marks(&class.decorators, &|name| names.models.contains(&name));
    let is_mixin = marks(&class.decorators, &|name| names.mixins.contains(&name));
    let is_column = |name| {
        names.columns.contains(&name)
            || SCHEMAS.links.collections.contains(&name)
            || (is_model || is_mixin) && names.weak_columns.contains(&name)
    };
    let is_rule = |name: Name| names.validators.contains(&name) || name.starts_with("Is");
    let marked = |test: &dyn Fn(Name) -> bool| -> Vec<Slot> {
        let fields = class.fields.iter().filter(|field| marks(&field.decorators, test));
        fields.filter_map(|field| decorated_slot(field, module)).collect()
    };
    let columns = marked(&is_column);
    if !columns.is_empty() || is_model && !class.bases.is_empty() {
        // A model without a decorator of its own extends the library's base class.
        let extends_model = class.bases.iter().filter_map(Expr::last_name).any(|base| base.ends_with("Model"));
        return Some((if is_model || extends_model { Role::Model } else { Role::Mixin }, columns));
    }
    Some((Role::Collected(Origin::Api), marked(&is_rule))).filter(|(_, slots)| !slots.is_empty())
}

fn decorated_slot(field: &ClassField, module: &Module) -> Option<Slot> {
    let gives_type = |decorator: &&Expr| decorator.last_name().is_some_and(|name| SCHEMAS.wrappers.contains(&name));
    let typing = field.decorators.iter().filter(gives_type).chain(&field.declared_type);
    let declared_type = typing.into_iter().find_map(|it| type_of(it, module));
    let definitions: Vec<&Expr> = field.decorators.iter().chain(&field.declared_type).collect();
    Some(Slot { declared_type, ..define(field.name, field.line, &definitions, module)? })
}

/// Eloquent's models name some of their columns in lists.
fn active_record(class: &Class) -> Option<(Role, Vec<Slot>)> {
    let names = &SCHEMAS.classes;
    let is_base =
        |base: &Expr| matches!(base.kind, ExprKind::Global(name) if names.active_record_bases.contains(&name));
    let lists = class.fields.iter().filter(|field| names.active_record_lists.contains(&field.name));
    let has_list = lists.clone().any(|field| field.name != "hidden" && field.name != "casts");
    let mut slots: Vec<Slot> = Vec::new();
    for list in lists.filter_map(|field| field.value.as_ref()) {
        let casts = entries(list).unwrap_or_default().iter();
        let casts = casts.filter_map(|cast| Some(Slot::typed(cast.name()?, cast.value.line, identifier(&cast.value))));
        for slot in listed(list).chain(casts) {
            match slots.iter_mut().find(|known| known.name == slot.name) {
                Some(known) => known.declared_type = known.declared_type.or(slot.declared_type),
                None => slots.push(slot),
            }
        }
    }
    // Other frameworks' classes cast values too, so casts alone leave it to the bases.
    let role = if has_list || class.bases.iter().any(is_base) { Role::Model } else { Role::Undecided };
    (role == Role::Model || !slots.is_empty()).then_some((role, slots))
}

fn listed(list: &Expr) -> impl Iterator<Item = Slot> {
    one_or_many(list).iter().filter_map(|item| Some(Slot::new(identifier(item)?, item.line)))
}

/// Django, SQLAlchemy, Peewee, Pydantic and the form libraries all declare fields as class attributes.
fn assigned(class: &Class, module: &Module) -> Option<(Role, Vec<Slot>)> {
    let origin = class.fields.iter().find_map(evidence);
    let has_key =
        |field: &ClassField| field.value.as_ref().and_then(|it| it.as_call()?.keyword("primary_key")).is_some();
    let is_stored = origin == Some(Origin::Schema) || class.fields.iter().any(has_key);
    if origin.is_none() && class.bases.is_empty() || class.name.is_some_and(|name| name == "Meta") {
        return None;
    }
    // Django's proxy is another name for its base's table.
    if is_set(class, module, "proxy") {
        return None;
    }
    let is_abstract = ["__abstract__", "abstract"].iter().any(|key| is_set(class, module, key));
    let is_mixin = class.bases.is_empty() || class.name.is_some_and(|name| name.ends_with("Mixin"));
    let role = match origin {
        _ if is_abstract || is_stored && is_mixin => Role::Mixin,
        _ if is_stored => Role::Model,
        Some(origin) => Role::Collected(origin),
        None => Role::Undecided,
    };
    let is_field = |field: &&ClassField| {
        let is_made = field.value.as_ref().is_some_and(|value| value.as_call().is_some());
        let is_annotated = field.declared_type.is_some() && (origin.is_none() || evidence(field).is_some());
        (is_made || is_annotated) && field.name.contains(char::is_lowercase) && !field.name.starts_with("__")
    };
    let slot = |field: &ClassField| {
        let made = field.value.iter().filter(|value| value.as_call().is_some());
        let is_helper = |(name, _): (Name, _)| name.ends_with("anager") || name.ends_with("property");
        made.clone().flat_map(chain).all(|call| !is_helper(call)).then_some(())?;
        define(field.name, field.line, &made.chain(&field.declared_type).collect::<Vec<_>>(), module)
    };
    let mut slots: Vec<Slot> = class.fields.iter().filter(is_field).filter_map(slot).collect();
    let from_model = setting(class, module, |name| name == "fields").filter(|_| !is_stored);
    let from_model: Vec<Slot> = from_model.into_iter().flat_map(listed).collect();
    let unseen = |slot: &Slot| !class.fields.iter().any(|field| field.name == slot.name);
    slots.extend(from_model.into_iter().filter(unseen));
    Some((role, slots))
}

/// `models.CharField()` makes its class a model, and `forms.CharField()` a form.
fn evidence(field: &ClassField) -> Option<Origin> {
    let calls = field.value.iter().chain(&field.declared_type).filter(|it| it.as_call().is_some());
    calls.into_iter().find_map(|call| {
        // A column of a page's grid has no type.
        let arguments = || (0..3).filter_map(|index| call.as_call()?.positional(index));
        let is_typed = || {
            arguments().any(|it| it.as_str().is_none()) || call.as_call().and_then(|it| it.keyword("type_")).is_some()
        };
        let name = call.last_name().filter(|name| name != "Column" || is_typed())?;
        let is_field =
            name.ends_with("Field") || SCHEMAS.links.calls.contains(&name) || call.root().last_name()? != "models";
        let library = call.root().last_name().filter(|_| is_field && name.starts_with(char::is_uppercase));
        let mut origins = SCHEMAS.classes.evidence.iter();
        let found = origins.find(|(_, names)| names.contains(&name) || library.is_some_and(|it| names.contains(&it)));
        found.map(|(origin, _)| *origin)
    })
}

fn is_set(class: &Class, module: &Module, key: &str) -> bool {
    setting(class, module, |name| name == key).is_some_and(|it| matches!(it.kind, ExprKind::Bool(true)))
}

/// The value of an attribute of the class, or of its nested `Meta`.
fn setting<'a>(class: &'a Class, module: &'a Module, is_wanted: impl Fn(Name) -> bool) -> Option<&'a Expr> {
    let nested = class.fields.iter().filter_map(|field| match field.value.as_ref()?.kind {
        ExprKind::Class(id) => Some(&module.classes[id as usize].fields),
        _ => None,
    });
    nested.flatten().chain(&class.fields).filter(|field| is_wanted(field.name)).find_map(|field| field.value.as_ref())
}

/// Django names a table after its application's folder and its model.
fn by_convention(class: &Class, module: &Module) -> Option<Name> {
    let mut made = class.fields.iter().filter_map(|field| field.value.as_ref());
    made.find(|value| value.root().last_name().is_some_and(|root| root == "models") && value.as_call().is_some())?;
    let application = module.path.rsplit('/').skip_while(|part| !part.starts_with("models")).nth(1)?;
    Some(format!("{application}_{}", class.name?.to_lowercase()).as_str().into())
}

pub fn table(class: &Class, module: &Module) -> Option<Name> {
    let names = &SCHEMAS.classes;
    let by_decorator = class.decorators.iter().flat_map(chain).filter(|(name, _)| names.models.contains(name));
    let mut by_decorator = by_decorator.filter_map(|(_, call)| {
        let named = ["name", "tableName", "collection"].iter().find_map(|key| option(call, key));
        identifier(named.or(call.positional(0))?)
    });
    by_decorator.next().or_else(|| identifier(setting(class, module, |name| names.table_attributes.contains(&name))?))
}
