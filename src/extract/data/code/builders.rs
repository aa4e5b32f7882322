//! Tables that code defines through a builder or a literal which no other reader knows, found by their shape.

use ustr::UstrMap;

use super::column::{deletes_related, on_delete, target_of};
use super::syntax::{chain, identifier, one_or_many, receiver, table_name};
use crate::catalogue::columns::COLUMNS;
use crate::catalogue::schemas::SCHEMAS;
use crate::extract::data::shape::{Role, Shape, Slot};
use crate::extract::data::{Link, OnDelete, definitions};
use crate::extract::tree::{self, Node, Value};
use crate::model::Name;
use crate::syntax::{Call, Expr, ExprKind, Function, Module, Stmt};
use crate::words::stems;

/// A field's options lie no deeper than this below the literal that holds its table.
const MAX_DEPTH: usize = 6;

pub fn read(function: &Function, module: &Module) -> Vec<Shape> {
    let mut builder = Builder {
        module,
        shapes: Vec::new(),
        table: None,
        model: None,
        waiting: Vec::new(),
        literals: UstrMap::default(),
    };
    builder.statements(&function.body);
    let class = function.class.and_then(|id| module.classes[id as usize].name);
    let is_migration = function.name.is_some_and(|name| SCHEMAS.migrations.doing.contains(&name));
    if let ([only], Some(model)) = (&mut builder.shapes[..], builder.model) {
        (only.role, only.name) = (Role::Model, Some(model));
    }
    // A class that describes its one table is that table's model.
    if let ([only], Some(class), false) = (&mut builder.shapes[..], class, is_migration)
        && only.name.is_none()
        && only.table.is_some_and(|table| stems(&table).iter().any(|word| class.to_lowercase().contains(word.as_str())))
        && !stems(&module.path).iter().any(|word| word.starts_with("migrat"))
    {
        (only.role, only.name) = (Role::Model, Some(class));
    }
    builder.shapes.retain(|shape| !shape.slots.is_empty());
    builder.shapes
}

struct Builder<'a> {
    module: &'a Module,
    shapes: Vec<Shape>,
    /// The table that was named last, while columns that follow belong to it.
    table: Option<Name>,
    /// The class that it says it maps: `setEntity(Speaker::class)`.
    model: Option<Name>,
    /// Columns whose table has yet to be named.
    waiting: Vec<Slot>,
    literals: UstrMap<&'a Expr>,
}

impl<'a> Builder<'a> {
    fn statements(&mut self, body: &'a [Stmt]) {
        for statement in body {
            match statement {
                Stmt::Expr(expr) | Stmt::Return(expr) => self.statement(expr),
                Stmt::Branch { arms, .. } => arms.iter().for_each(|arm| self.statements(arm)),
                Stmt::Throw(_) => {}
            }
        }
    }

    fn statement(&mut self, whole: &'a Expr) {
        match &whole.kind {
            ExprKind::Assign(assign) => {
                let target = assign.target.last_name();
                self.literals.extend(target.map(|name| (name, &assign.value)));
                match &assign.value.kind {
                    ExprKind::Object(_) => self.literal(&assign.value, target.filter(|_| is_keyed(&assign.target))),
                    _ => self.statement(&assign.value),
                }
            }
            ExprKind::Object(_) => self.literal(whole, None),
            ExprKind::Call(_) => {
                let mut calls = Vec::from_iter(chain(whole));
                calls.reverse();
                calls.into_iter().for_each(|(method, call)| self.call(method, call, whole));
            }
            _ => {}
        }
    }

    /// `$schema['users'] = ['fields' => […]]`, `module.exports = {attributes: {…}}`.
    fn literal(&mut self, literal: &Expr, key: Option<Name>) {
        let mut node = node_of(literal, 0);
        if let Some(key) = key {
            let entry = tree::Entry { key: key.to_string(), line: literal.line, node };
            node = Node { line: literal.line, value: Value::Map(vec![entry]) };
        }
        let is_migration =
            self.module.functions.iter().filter_map(|it| it.name).any(|it| SCHEMAS.migrations.doing.contains(&it));
        self.shapes.extend(definitions::read(&node, &self.module.path).into_iter().filter(|_| !is_migration));
    }

    fn call(&mut self, method: Name, call: &'a Call, whole: &Expr) {
        let (words, line) = (stems(&method), call.callee.line);
        let says = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
        if SCHEMAS.definitions.not_defining.occurs_in(&words) {
            return;
        }
        if says(&["foreign"]) {
            return self.foreign_key(call, whole).unwrap_or_default();
        }
        if let Some(class) = call.positional(0).filter(|it| matches!(it.kind, ExprKind::Global(_)))
            && words.len() == 2
            && says(&["set"])
            && says(&["entity", "model"])
        {
            self.model = class.last_name();
        }
        let first = call.positional(0).and_then(table_name);
        let defines = says(&["table", "collection", "column", "field"]);
        let listed = call.arguments.iter().filter(|_| defines).find_map(|argument| {
            let value = argument.value.last_name().and_then(|name| self.literals.get(&name).copied());
            let node = node_of(value.unwrap_or(&argument.value), 0);
            let is_one = says(&["column", "field"]) && !method.ends_with('s');
            definitions::column(&node).filter(|_| is_one).map(|slot| vec![slot]).or_else(|| definitions::columns(&node))
        });
        match (first, listed) {
            (Some(table), Some(slots)) if !says(&["field"]) => self.add(table, line, slots),
            (None, Some(slots)) => match self.table.filter(|_| slots.len() == 1) {
                Some(table) => self.add(table, line, slots),
                None => self.waiting.extend(slots),
            },
            (Some(table), None) if says(&["table"]) => {
                let slots = std::mem::take(&mut self.waiting);
                self.table = slots.is_empty().then_some(table);
                self.add(table, line, slots);
            }
            _ => match (self.column(&words, method, call, whole), self.table) {
                (Some(slot), Some(table)) => self.add(table, line, vec![slot]),
                (slot, _) => self.waiting.extend(slot),
            },
        }
    }

    /// Its name and table, then its column and its target in either order; the columns may be lists.
    fn foreign_key(&mut self, call: &Call, whole: &Expr) -> Option<()> {
        let (third, fourth) = (call.positional(2)?, call.positional(3)?);
        let is_list = |expr: &Expr| matches!(expr.kind, ExprKind::List(_));
        let (column, target) = if is_list(fourth) && !is_list(third) { (fourth, third) } else { (third, fourth) };
        // When two actions are given by position, the second is for updates.
        let by_position = || action_in(call.positional(6).and(call.positional(5)).unwrap_or(whole));
        let link = Link { target: table_name(target)?, on_delete: on_delete(whole).or_else(by_position) };
        let slot = Slot::constraint(identifier(one_or_many(column).first()?)?, whole.line, link);
        self.add(table_name(call.positional(1)?)?, whole.line, vec![slot]);
        Some(())
    }

    /// `field('email', 'string')`, `string('email')`, `manyToOne('owner', User::class)`.
    fn column(&self, words: &[String], method: Name, call: &Call, whole: &Expr) -> Option<Slot> {
        let names = &SCHEMAS.definitions;
        let (name, line) = (identifier(call.positional(0)?)?, call.callee.line);
        let target = || target_of(call.positional(1)?, self.module);
        if names.to_many.ends(words) {
            let deletes = Some(target()?).filter(|_| deletes_related(whole));
            return deletes.map(|_| Slot { deletes, is_constraint: true, ..Slot::new(name, line) });
        }
        if names.to_one.ends(words) {
            let link = Link { target: target()?, on_delete: on_delete(whole).or_else(|| action_in(whole)) };
            return Some(Slot { link: Some(link), ..Slot::new(name, line) });
        }
        let second = call.positional(1).and_then(|it| it.as_str().or(it.last_name()));
        // `bindparam("email", String)` has the same shape, but speaks of no field.
        let is_named_so = words.iter().any(|word| names.field_lists.has(word));
        let declared =
            second.filter(|_| is_named_so).into_iter().chain([method]).find(|it| COLUMNS.is_column_type(it))?;
        receiver(call)?;
        Some(Slot::typed(name, line, Some(declared)))
    }

    fn add(&mut self, table: Name, line: u32, slots: Vec<Slot>) {
        match self.shapes.last_mut().filter(|shape| shape.table == Some(table)) {
            Some(shape) => shape.slots.extend(slots),
            None => self.shapes.push(Shape::of_table(Role::Migration, table, line, slots)),
        }
    }
}

/// `$schema['users']`, but not `module.exports` or `this.fields`.
fn is_keyed(target: &Expr) -> bool {
    matches!(&target.kind, ExprKind::Member(holder, _) if holder.last_name().is_some_and(|name| definitions::may_be_in(&name)))
}

/// An action of SQL that is given by position.
fn action_in(whole: &Expr) -> Option<OnDelete> {
    let mut action = None;
    whole.walk(&mut |expr| {
        let written = expr.as_str().filter(|text| matches!(text.as_str(), "CASCADE" | "SET NULL" | "RESTRICT"));
        action = action.or(written.map(|text| OnDelete::of(&text)));
    });
    action
}

/// A call stands for the type that opens its chain, as in `$this->string(80)->notNull()`.
fn node_of(expr: &Expr, depth: usize) -> Node {
    let value = match &expr.kind {
        _ if depth > MAX_DEPTH => Value::Null,
        ExprKind::Object(entries) => {
            let entry = |entry: &crate::syntax::Entry| {
                let (key, line) = (entry.name()?.to_string(), entry.value.root().line);
                Some(tree::Entry { key, line, node: node_of(&entry.value, depth + 1) })
            };
            Value::Map(entries.iter().filter_map(entry).collect())
        }
        ExprKind::List(items) => Value::List(items.iter().map(|item| node_of(item, depth + 1)).collect()),
        ExprKind::Bool(value) => Value::Scalar(value.to_string()),
        ExprKind::Text(parts) => {
            return parts.first().map_or(Node { line: expr.line, value: Value::Null }, |it| node_of(it, depth + 1));
        }
        _ => {
            let name = chain(expr).last().map(|(name, _)| name).or(expr.as_str()).or(expr.last_name());
            name.map_or(Value::Null, |name| Value::Scalar(name.to_string()))
        }
    };
    Node { line: expr.line, value }
}
