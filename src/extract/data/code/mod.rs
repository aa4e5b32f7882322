//! Shapes from a program, in one pass over its shared form.

mod associations;
mod builders;
mod classes;
mod column;
mod fluent;
mod migrations;
mod objects;
mod requests;
mod syntax;
mod typed;

use migrations::Migrations;
use objects::Objects;
use requests::Handler;
use rustc_hash::FxHashSet;

use super::shape::{Role, Shape, Slot, slot_at_path};
use super::{definitions, environment, forms, graphql, sql};
use crate::catalogue::schemas::SCHEMAS;
use crate::catalogue::services::HOLE;
use crate::extract::settings;
use crate::lang;
use crate::model::{Name, Origin};
use crate::syntax::{Call, Element, Expr, ExprKind, Function, Module, walk_body};

pub fn read(module: &Module, text: &str) -> Vec<Shape> {
    let mut reader = Reader {
        module,
        shapes: module
            .classes
            .iter()
            .flat_map(|class| {
                [classes::read(class, module), classes::history(class, module), requests::held_rules(class)]
            })
            .flatten()
            .chain(module.classes.iter().flat_map(|class| classes::join_tables(class, module)))
            .collect(),
        objects: Objects::new(module),
        migrations: Migrations::new(module),
        handler: Handler::default(),
        controls: Vec::new(),
        variables: Vec::new(),
        has_sql: sql::may_shape_a_table(text),
    };
    let functions = || module.functions.iter().filter(|function| !undoes_a_migration(function, module));
    for function in functions() {
        reader.handler = Handler::new(function, module);
        walk_body(&function.body, &mut |expr| reader.visit(expr));
        let class = function.class.and_then(|id| module.classes[id as usize].name);
        reader.shapes.extend(std::mem::take(&mut reader.handler).finish(class));
    }
    let Reader { mut shapes, objects, migrations, controls, variables, .. } = reader;
    shapes.extend(objects.finish().into_iter().chain(migrations.shapes));
    if lang::semantics(module.language).lookup.is_some() {
        shapes.extend(typed::stored(module).into_iter().chain(fluent::read(module)));
        shapes.extend(module.classes.iter().flat_map(|class| &class.bases).filter_map(installed_model));
    } else if definitions::may_be_in(&module.path) {
        let known: FxHashSet<(Name, u32)> =
            shapes.iter().flat_map(|shape| &shape.slots).map(|slot| (slot.name, slot.line)).collect();
        let unknown_part = |mut shape: Shape| {
            if shape.slots.iter().any(|slot| known.contains(&(slot.name, slot.line))) {
                shape.slots.retain(|slot| slot.is_constraint && shape.role == Role::Migration);
            }
            Some(shape).filter(|shape| !shape.slots.is_empty())
        };
        shapes.extend(functions().flat_map(|function| builders::read(function, module)).filter_map(unknown_part));
    }
    shapes.extend(Shape::collected(Origin::Form, controls).into_iter().chain(Shape::collected(Origin::Env, variables)));
    shapes
}

fn undoes_a_migration(function: &Function, module: &Module) -> bool {
    let mut enclosing = std::iter::successors(Some(function), |it| Some(&module.functions[it.parent? as usize]));
    enclosing.any(|function| function.name.is_some_and(|name| SCHEMAS.migrations.undoing.contains(&name)))
}

struct Reader<'a> {
    module: &'a Module,
    shapes: Vec<Shape>,
    objects: Objects<'a>,
    migrations: Migrations<'a>,
    handler: Handler,
    controls: Vec<Slot>,
    variables: Vec<Slot>,
    has_sql: bool,
}

impl<'a> Reader<'a> {
    fn visit(&mut self, expr: &'a Expr) {
        if let Some(read) = settings::variable_read(self.module.language, expr) {
            self.variables.extend(environment::variable(&read.variable, expr.line));
        }
        match &expr.kind {
            ExprKind::Assign(assign) => {
                self.objects.assignment(assign);
                self.migrations.assignment(assign);
                self.handler.assignment(assign);
            }
            ExprKind::Call(call) => {
                self.shapes.extend(column::association(expr, self.module));
                call.callee.last_name().into_iter().for_each(|name| self.call(name, call, expr.line))
            }
            ExprKind::Member(object, name) => self.handler.member(expr, object, *name),
            ExprKind::Object(entries) => {
                self.objects.collection(entries, expr.line);
                self.migrations.listed_table(entries);
            }
            ExprKind::Element(element) => self.controls.extend(control(element, expr.line)),
            ExprKind::List(items) => {
                self.shapes.extend(items.iter().filter_map(installed_model));
            }
            ExprKind::Str(_) | ExprKind::Text(_) if self.has_sql => {
                let text = text_of(expr);
                if sql::may_shape_a_table(&text) {
                    self.shapes.extend(sql::read(&text, expr.line));
                }
            }
            _ => {}
        }
    }

    fn call(&mut self, callee: Name, call: &'a Call, line: u32) {
        self.handler.call(callee, call);
        if matches!(callee.as_str(), "CreateTable" | "AddForeignKey") {
            self.shapes.extend(typed::foreign_keys(call, self.module));
        }
        let takes_objects = lang::semantics(self.module.language).builds_schemas_from_objects;
        if self.migrations.call(callee, call, line).is_none() && takes_objects {
            self.objects.call(callee, call, line);
        }
        let Some(first) = call.positional(0) else { return };
        let holder = syntax::receiver(call).and_then(Expr::last_name);
        if takes_objects && SCHEMAS.forms.registrars.contains(&callee) && holder.is_none_or(is_form) {
            self.controls.extend(first.as_str().and_then(|path| slot_at_path(&path, line)));
        } else if matches!(callee.as_str(), "gql" | "graphql" | "buildSchema") {
            let text = text_of(first).replace(HOLE, "");
            if graphql::may_define_types(&text) {
                self.shapes.extend(graphql::read(&text, first.line).0);
            }
        }
    }
}

fn is_form(name: Name) -> bool {
    name.to_ascii_lowercase().contains("form") || name == "methods"
}

fn control(element: &Element, line: u32) -> Option<Slot> {
    let tag = element.tag.as_str().or(element.tag.last_name())?;
    if element.attributes.is_empty() || !forms::is_control(&tag.to_ascii_lowercase()) {
        return None;
    }
    forms::control(line, |key| {
        let mut attributes = element.attributes.iter();
        let found = attributes.find(|it| it.name().is_some_and(|name| name.eq_ignore_ascii_case(key)))?;
        found.value.as_str().map(|value| value.as_str())
    })
}

/// The table that a framework's application brings, from its entry in the settings or a class's base.
fn installed_model(item: &Expr) -> Option<Shape> {
    let model = SCHEMAS.classes.installed.get(&item.as_str().or_else(|| item.last_name())?)?;
    let slots = model.columns.iter().map(|name| Slot::new(*name, item.line)).collect();
    Some(Shape { table: Some(model.table), ..Shape::new(Role::Stock, Some(model.name), item.line, slots) })
}

/// A string, with a hole for each part that is only known at run time.
fn text_of(expr: &Expr) -> String {
    match &expr.kind {
        ExprKind::Str(text) => text.to_string(),
        ExprKind::Text(parts) => parts.iter().map(text_of).collect(),
        ExprKind::Call(_) => syntax::table_name(expr).map_or(HOLE.into(), |table| table.to_string()),
        _ => HOLE.into(),
    }
}
