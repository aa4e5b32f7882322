//! Models and validators that are written as an object of fields: Drizzle, Sequelize, Mongoose, Zod and their like.

use rustc_hash::FxHashSet;
use ustr::UstrMap;

use super::column::{define, self_named};
use super::syntax::{chain, entries, identifier, one_or_many, option, property, receiver, unwrapped};
use crate::catalogue::columns::COLUMNS;
use crate::catalogue::schemas::SCHEMAS;
use crate::extract::data::shape::{Role, Shape, Slot};
use crate::model::{Name, Origin};
use crate::paths;
use crate::syntax::{Assign, Call, Entry, Expr, ExprKind, Key, Module};

pub struct Objects<'a> {
    module: &'a Module,
    shapes: Vec<Shape>,
    /// Objects already read as part of another.
    nested: FxHashSet<*const Entry>,
    /// The variable or key that each call is assigned to.
    names: Vec<(*const Call, Name)>,
    /// Variables that hold an object, which a model may spread or name.
    constants: UstrMap<&'a [Entry]>,
    /// From `model('User', userSchema)`.
    model_names: UstrMap<Name>,
}

impl<'a> Objects<'a> {
    pub fn new(module: &'a Module) -> Self {
        let (nested, constants, model_names) = Default::default();
        Objects { module, shapes: Vec::new(), nested, names: Vec::new(), constants, model_names }
    }

    pub fn assignment(&mut self, assign: &'a Assign) {
        let Some(name) = assign.target.last_name().filter(|name| !name.starts_with('#') && name != "exports") else {
            return;
        };
        self.constants.extend(entries(&assign.value).map(|fields| (name, fields)));
        self.names.clear();
        self.names.extend(chain(&assign.value).map(|(_, call)| (call as *const Call, name)));
        let keys = chain(&assign.value).filter_map(|(_, call)| entries(call.positional(0)?)).flatten();
        let tables = keys.filter(|entry| entry.value.root().last_name().is_some_and(|it| it == "defineTable"));
        for (key, value) in tables.filter_map(|entry| Some((entry.name()?, &entry.value))) {
            self.names.extend(chain(value).map(|(_, call)| (call as *const Call, key)));
        }
    }

    pub fn call(&mut self, callee: Name, call: &'a Call, line: u32) -> Option<()> {
        let objects = &SCHEMAS.objects;
        let first = call.positional(0)?;
        let (role, name, table, fields) = if objects.validators.contains(&callee) {
            let root = call.callee.root().last_name()?;
            let is_validator = objects.validator_modules.contains(&root) || root.ends_with("Schema");
            let on_server =
                self.module.path.split('/').any(|folder| objects.server_folders.iter().any(|it| it == folder));
            (
                Role::Collected(if on_server { Origin::Api } else { Origin::Form }),
                self.name_of(call),
                None,
                entries(first).filter(|_| is_validator)?,
            )
        } else if objects.unnamed_models.contains(&callee) {
            (Role::Model, self.name_of(call).or_else(|| self.file_stem()), None, self.object(first)?)
        } else if callee == "init" {
            let settings = entries(call.positional(1)?)?;
            property(settings, "sequelize").or(property(settings, "modelName")).or(property(settings, "tableName"))?;
            let name = option(call, "modelName").and_then(identifier).or(receiver(call)?.last_name());
            (Role::Model, name.or_else(|| self.file_stem()), option(call, "tableName"), self.object(first)?)
        } else if callee == "EntitySchema" {
            let fields = entries(option(call, "columns").or(option(call, "properties"))?)?;
            (Role::Model, option(call, "name").and_then(identifier), option(call, "tableName"), fields)
        } else if objects.named_models.contains(&callee) || callee.ends_with("Table") {
            return self.named_model(callee, call, line);
        } else {
            return None;
        };
        self.push(Shape { table: table.and_then(identifier), ..Shape::new(role, name, line, Vec::new()) }, fields)
    }

    fn named_model(&mut self, callee: Name, call: &'a Call, line: u32) -> Option<()> {
        // `table('users', {…})`, or `table({name: 'users', columns: {…}})`.
        let (given, second) = match entries(call.positional(0)?) {
            Some(settings) => (identifier(property(settings, "name")?)?, property(settings, "columns")?),
            None => (identifier(call.positional(0)?)?, call.positional(1)?),
        };
        // `type.object().schema({…})`.
        let wrapped =
            || chain(second).find(|(name, _)| name == "schema").and_then(|(_, it)| entries(it.positional(0)?));
        let Some(fields) = self.object(second).or_else(wrapped) else {
            self.model_names.extend(second.last_name().filter(|_| callee == "model").map(|schema| (schema, given)));
            self.names.extend(second.as_call().map(|schema| (schema as *const Call, given)));
            return None;
        };
        // Other libraries `define` things too, but not as a list of types.
        let is_type = |entry: &Entry| match &entry.value.kind {
            ExprKind::Object(options) => property(options, "type").is_some(),
            ExprKind::Name(name) => name.starts_with(char::is_uppercase),
            kind => matches!(kind, ExprKind::Call(_) | ExprKind::Member(..)),
        };
        if fields.iter().filter(|entry| is_type(entry)).count() * 2 < fields.len() || callee.starts_with("use") {
            return None;
        }
        let (name, table) = match callee.as_str() {
            "define" | "model" => (Some(given), option(call, "tableName").and_then(identifier)),
            // A table that is named as a class is needs no other name.
            _ if call.positional(1).is_none() && given.starts_with(char::is_uppercase) => (Some(given), Some(given)),
            _ => (self.name_of(call), Some(given)),
        };
        self.push(Shape { table, ..Shape::new(Role::Model, name, line, Vec::new()) }, fields)
    }

    /// A collection of a content system: `{slug: 'members', fields: [{name: 'email', type: 'email'}]}`.
    pub fn collection(&mut self, settings: &'a [Entry], line: u32) -> Option<()> {
        let table = identifier(property(settings, "slug")?)?;
        let fields = one_or_many(property(settings, "fields")?).iter();
        let slots: Vec<Slot> = fields.filter_map(|field| self_named(field, self.module)).collect();
        let is_stored = property(settings, "access").or(property(settings, "auth")).or(property(settings, "admin"));
        self.shapes.extend(is_stored.map(|_| Shape::of_table(Role::Model, table, line, slots)));
        None
    }

    pub fn finish(mut self) -> Vec<Shape> {
        for shape in self.shapes.iter_mut().filter(|shape| shape.role == Role::Model) {
            let Some(variable) = shape.name else { continue };
            let bare = variable.strip_suffix("Schema").filter(|bare| !bare.is_empty()).map(Name::from);
            shape.name = self.model_names.get(&variable).copied().or(bare).or(shape.name);
        }
        self.shapes
    }

    /// The fields of an object, with those of the objects nested in it.
    pub fn slots(&mut self, fields: &'a [Entry], within: Option<Name>) -> Vec<Slot> {
        let mut slots = Vec::new();
        for entry in fields {
            match (&entry.key, group(&entry.value)) {
                (Key::Named(name), Some(inner)) => {
                    self.nested.insert(inner.as_ptr());
                    slots.extend(self.slots(inner, Some(*name)));
                }
                (Key::Named(name), None) => {
                    let slot = define(*name, entry.value.root().line, &[&entry.value], self.module);
                    slots.extend(slot.map(|slot| Slot { within, ..slot }));
                }
                (Key::Spread, _) => {
                    let shared = self.object(&entry.value).unwrap_or_default().iter();
                    let define = |it: &Entry| define(it.name()?, it.value.root().line, &[&it.value], self.module);
                    slots.extend(shared.filter_map(define).map(|slot| Slot { within, ..slot }));
                }
                _ => {}
            }
        }
        slots
    }

    fn push(&mut self, shape: Shape, fields: &'a [Entry]) -> Option<()> {
        if self.nested.contains(&fields.as_ptr()) {
            return None;
        }
        let slots = self.slots(fields, None);
        // Editors and parsers have a `Schema` too.
        let is_typed = || slots.iter().filter_map(|slot| slot.declared_type).any(|name| COLUMNS.is_column_type(&name));
        (shape.role != Role::Model || is_typed()).then(|| self.shapes.push(Shape { slots, ..shape }))
    }

    fn object(&self, expr: &'a Expr) -> Option<&'a [Entry]> {
        match &unwrapped(expr, self.module).kind {
            ExprKind::Object(fields) => Some(fields),
            ExprKind::Name(name) => self.constants.get(name).copied(),
            _ => None,
        }
    }

    fn name_of(&self, call: &Call) -> Option<Name> {
        self.names.iter().rev().find(|(named, _)| std::ptr::eq(*named, call)).map(|(_, name)| *name)
    }

    fn file_stem(&self) -> Option<Name> {
        paths::name_of(&self.module.path).split('.').next().map(Name::from)
    }
}

/// The fields inside a value that is a group of them, not one column.
fn group(value: &Expr) -> Option<&[Entry]> {
    let objects = &SCHEMAS.objects;
    match &value.kind {
        ExprKind::List(items) => group(items.first()?),
        ExprKind::Object(fields) => {
            let is_option = |entry: &&Entry| entry.name().is_some_and(|key| objects.column_options.contains(&key));
            match property(fields, "type") {
                // A field that is itself called `type` has options of its own.
                Some(inner) if entries(inner).is_some_and(|it| property(it, "type").is_some()) => Some(fields),
                Some(inner) => group(inner),
                None => fields.iter().find(is_option).is_none().then_some(fields),
            }
        }
        _ => chain(value).find_map(|(name, call)| {
            if objects.validators.contains(&name) || objects.unnamed_models.contains(&name) {
                entries(call.positional(0)?)
            } else {
                group(call.positional(0).filter(|inner| SCHEMAS.wrappers.contains(&name) && inner.as_call().is_some())?)
            }
        }),
    }
}
