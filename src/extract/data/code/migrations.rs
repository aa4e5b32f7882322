//! Migrations that build tables in code: Laravel, Knex, Kysely, Sequelize, TypeORM, Alembic and their like.

use ustr::UstrMap;

use super::column::{define, link, on_delete, self_named, type_of};
use super::objects::Objects;
use super::syntax::{
    chain, entries, identifier, links, one_or_many, option, property, receiver, table_name, unwrapped,
};
use crate::catalogue::columns::COLUMNS;
use crate::catalogue::schemas::SCHEMAS;
use crate::extract::data::shape::{Role, Shape, Slot, is_identifier};
use crate::extract::data::{Link, definitions};
use crate::model::Name;
use crate::syntax::{Assign, BLOCK, Call, Entry, Expr, ExprKind, Function, Module, Stmt};
use crate::words;

pub struct Migrations<'a> {
    module: &'a Module,
    pub shapes: Vec<Shape>,
    /// Variables that stand for a table, or hold its name.
    tables: UstrMap<Name>,
    /// Variables that hold several names, or each of them in turn.
    lists: UstrMap<Vec<Name>>,
    /// A grid of a user interface has columns to add too.
    is_migration: bool,
}

impl<'a> Migrations<'a> {
    pub fn new(module: &'a Module) -> Self {
        let fields = module.classes.iter().flat_map(|class| &class.fields);
        let lists = fields.clone().filter_map(|field| Some((field.name, names_in(field.value.as_ref()?)?))).collect();
        let tables = fields.filter_map(|field| Some((field.name, identifier(field.value.as_ref()?)?))).collect();
        let is_migration =
            module.functions.iter().filter_map(|it| it.name).any(|it| SCHEMAS.migrations.doing.contains(&it));
        Migrations { module, shapes: Vec::new(), tables, lists, is_migration }
    }

    pub fn assignment(&mut self, assign: &Assign) {
        let listed = match &assign.value.kind {
            _ if !self.is_migration => None,
            ExprKind::Index(list, _) => names_in(list).or_else(|| self.lists.get(&list.last_name()?).cloned()),
            _ => names_in(&assign.value),
        };
        self.lists.extend(assign.target.last_name().zip(listed));
        if let Some(variable) = assign.target.last_name()
            && let Some(table) = identifier(&assign.value).or_else(|| self.table_in(&assign.value))
        {
            self.tables.insert(variable, table);
        }
    }

    pub fn call(&mut self, callee: Name, call: &'a Call, line: u32) -> Option<()> {
        let names = &SCHEMAS.migrations;
        if names.tables.contains(&callee) {
            return self.table(callee, call, line);
        }
        if matches!(callee.as_str(), "add_foreign_key" | "add_reference" | "add_belongs_to") {
            let (table, other) = (self.table_name(call.positional(0)?)?, identifier(call.positional(1)?)?);
            let slot =
                if callee == "add_foreign_key" { foreign_key(other, call, line) } else { reference(other, call, line) };
            return self.push(Role::Migration, table, line, vec![slot]);
        }
        let is_column_change = [&names.add, &names.drop, &names.rename].iter().any(|list| list.contains(&callee));
        if is_column_change {
            // The table is named earlier in the chain, by a variable, or by the first argument.
            let outer = receiver(call).and_then(|it| self.table_in(it).or_else(|| self.table_name(it.root())));
            let table = outer.or_else(|| self.table_name(call.positional(0).filter(|_| self.is_migration)?))?;
            return self.change(table, callee, call, usize::from(outer.is_none()), line);
        }
        let is_drop = names.drop_table.contains(&callee);
        if !is_drop && !names.rename_table.contains(&callee) || !is_about_tables(callee, call) {
            return None;
        }
        let first = call.positional(0)?;
        let in_turn = first.last_name().and_then(|variable| self.lists.get(&variable)).cloned();
        for table in in_turn.or_else(|| Some(vec![self.table_name(first)?]))? {
            let role = if is_drop { Role::DropTable } else { Role::RenameTable(self.new_name(call, table)?) };
            self.push(role, table, line, Vec::new());
        }
        Some(())
    }

    /// One of a list that a loop creates: `{tableName: 'users', create: t => {…}}`.
    pub fn listed_table(&mut self, settings: &[Entry]) -> Option<()> {
        let closure = settings.iter().find_map(|entry| match entry.value.kind {
            ExprKind::Function(id) if !SCHEMAS.migrations.undoing.contains(&entry.name()?) => {
                Some(&self.module.functions[id as usize])
            }
            _ => None,
        })?;
        let table = ["tableName", "table", "name"].iter().find_map(|key| identifier(property(settings, key)?))?;
        let (parameter, mut statements) = (closure.parameters.first()?.name, Vec::new());
        leaves(&closure.body, &mut statements);
        let own = statements.into_iter().filter(|it| it.root().last_name() == Some(parameter));
        let columns = own.filter_map(|it| chain(it).last()).filter(|(method, _)| COLUMNS.is_column_type(method));
        (columns.count() > 1 && definitions::may_be_in(&self.module.path))
            .then(|| self.builder(table, closure, false))?
    }

    /// It may be made from the old one: `'archived_' . $table`.
    fn new_name(&self, call: &Call, old: Name) -> Option<Name> {
        let (variable, new) = (call.positional(0)?.last_name(), call.positional(1)?);
        match &new.kind {
            ExprKind::Text(parts) if variable.is_some() && parts.iter().any(|part| part.last_name() == variable) => {
                let written: String = parts.iter().map(|part| part.as_str().unwrap_or(old).as_str()).collect();
                is_identifier(&written).then(|| written.as_str().into())
            }
            _ => self.table_name(new),
        }
    }

    fn table(&mut self, callee: Name, call: &'a Call, line: u32) -> Option<()> {
        let first = call.positional(0).filter(|_| is_about_tables(callee, call))?;
        if let Some(columns) = option(call, "columns").filter(|_| callee == "Table") {
            let slots = one_or_many(columns).iter().filter_map(|column| self_named(column, self.module)).collect();
            return self.push(Role::Migration, identifier(option(call, "name")?)?, line, slots);
        }
        // Packages let their users name the table; `create_roles_table.php` gives the usual name.
        let by_file = || Some(self.module.path.rsplit_once("create_")?.1.split_once("_table")?.0.into());
        let table = self.table_name(first).or_else(|| by_file().filter(|name: &Name| is_identifier(name)))?;
        let slots = match &call.keyword(BLOCK).or(call.positional(1))?.kind {
            ExprKind::Function(id) => {
                return self.builder(table, &self.module.functions[*id as usize], call.keyword(BLOCK).is_some());
            }
            // Without a receiver, it is a model's own `createTable`.
            ExprKind::Object(fields) if receiver(call).is_some() && callee != "table" => {
                Objects::new(self.module).slots(fields, None)
            }
            _ => call
                .arguments
                .iter()
                .filter_map(|it| self_named(it.value.as_call().and(Some(&it.value))?, self.module))
                .collect(),
        };
        self.push(Role::Migration, table, line, slots)
    }

    /// `addColumn`, `dropColumn` or `renameColumn`, whose own arguments start at `start`.
    fn change(&mut self, table: Name, callee: Name, call: &'a Call, start: usize, line: u32) -> Option<()> {
        let names = &SCHEMAS.migrations;
        let first = call.positional(start)?;
        let rest: Vec<&Expr> = (start + 1..start + 3).filter_map(|index| call.positional(index)).collect();
        if names.add.contains(&callee) {
            let slots = match (identifier(first), entries(first)) {
                (Some(name), _) => {
                    let rest: Vec<_> = rest.iter().map(|it| unwrapped(it, self.module)).collect();
                    Vec::from_iter(define(name, first.line, &rest, self.module))
                }
                (_, Some(fields)) => Objects::new(self.module).slots(fields, None),
                _ => one_or_many(first).iter().filter_map(|column| self_named(column, self.module)).collect(),
            };
            return self.push(Role::Migration, table, line, slots);
        }
        let untyped = |expr: &Expr| Some(Slot::new(identifier(expr)?, expr.line));
        self.push(Role::DropColumns, table, line, one_or_many(first).iter().filter_map(untyped).collect());
        let renamed = untyped(rest.first().filter(|_| names.rename.contains(&callee))?)?;
        self.push(Role::Migration, table, line, vec![renamed])
    }

    /// A closure that is handed the table: `$table->string('email')->nullable()`.
    fn builder(&mut self, table: Name, closure: &'a Function, is_block: bool) -> Option<()> {
        let parameter = closure.parameters.first()?.name;
        let (mut statements, before) = (Vec::new(), self.shapes.len());
        leaves(&closure.body, &mut statements);
        for statement in statements.into_iter().filter(|it| it.root().last_name() == Some(parameter)) {
            let Some((method, call)) = chain(statement).last() else { continue };
            let names = &SCHEMAS.migrations;
            if names.drop.contains(&method) || names.rename.contains(&method) {
                self.change(table, method, call, 0, call.callee.line);
            } else if let Some(slot) = self.built_column(statement, method, call) {
                // Rails' `t.string :email, :phone`.
                let lists_names = is_block && method != "column" && slot.link.is_none();
                let others = (1..).map_while(|index| identifier(call.positional(index).filter(|_| lists_names)?));
                let slots = [slot.name].into_iter().chain(others).map(|name| Slot { name, ..slot.clone() });
                self.push(Role::Migration, table, slot.line, slots.collect());
            }
        }
        (self.shapes.len() > before).then_some(())
    }

    fn built_column(&self, statement: &Expr, method: Name, call: &Call) -> Option<Slot> {
        let names = &SCHEMAS.migrations;
        let has = |wanted: &str| chain(statement).any(|(name, _)| name == wanted);
        if method.starts_with("drop") || names.not_columns.contains(&method) || has("change") || has("alter") {
            return None;
        }
        let first = call.positional(0).and_then(|first| one_or_many(first).first());
        if method.to_ascii_lowercase().ends_with("morphs") {
            return Some(Slot::new(format!("{}_id", identifier(first?)?).as_str().into(), call.callee.line));
        }
        if matches!(method.as_str(), "references" | "belongs_to") {
            return Some(reference(identifier(first?)?, call, call.callee.line));
        }
        let by_model = || Some(format!("{}_id", words::split(&first?.last_name()?).join("_")).as_str().into());
        let name = first.and_then(identifier).or_else(|| names.default_names.get(&method).copied());
        let name: Name = name.or_else(|| by_model().filter(|_| method == "foreignIdFor"))?;
        let by_convention = || {
            let target = name.strip_suffix("_id").filter(|_| method.starts_with("foreign"))?.into();
            Some(Link { target, on_delete: on_delete(statement) })
        };
        let link = link(&[statement], self.module).or_else(by_convention);
        if method == "foreign" {
            return Some(Slot::constraint(name, call.callee.line, link?));
        }
        let specific = call
            .positional(1)
            .filter(|_| method == "specificType" || method == "column")
            .and_then(|it| type_of(it, self.module));
        Some(Slot { link, ..Slot::typed(name, call.callee.line, specific.or(Some(method))) })
    }

    fn table_in(&self, expr: &Expr) -> Option<Name> {
        let (_, call) = chain(expr).find(|(name, _)| SCHEMAS.migrations.tables.contains(name) && name != "create")?;
        self.table_name(call.positional(0)?)
    }

    fn table_name(&self, expr: &Expr) -> Option<Name> {
        match &expr.kind {
            ExprKind::Name(name) => self.tables.get(name).copied(),
            // `TableName.Users` is named well enough by itself.
            ExprKind::Member(_, name) => {
                self.tables.get(name).copied().or(Some(*name).filter(|name| name.starts_with(char::is_uppercase)))
            }
            _ => table_name(expr),
        }
    }

    fn push(&mut self, role: Role, table: Name, line: u32, slots: Vec<Slot>) -> Option<()> {
        let is_empty = slots.is_empty() && matches!(role, Role::Migration | Role::DropColumns);
        (!is_empty).then(|| self.shapes.push(Shape::of_table(role, table, line, slots)))
    }
}

/// Rails' `t.references :author, foreign_key: {to_table: :users, on_delete: :cascade}`.
fn reference(name: Name, call: &Call, line: u32) -> Slot {
    let key = call.keyword("foreign_key");
    let target = key.and_then(entries).and_then(|key| identifier(property(key, "to_table")?)).unwrap_or(name);
    let link = call.keyword("polymorphic").is_none().then(|| Link { target, on_delete: key.and_then(on_delete) });
    Slot { link, ..Slot::new(format!("{name}_id").into(), line) }
}

/// Rails' `add_foreign_key "orders", "users"`, whose column is named after one row of the second table.
fn foreign_key(target: Name, call: &Call, line: u32) -> Slot {
    let plural = |ending, singular| Some(format!("{}{singular}_id", target.strip_suffix(ending)?).into());
    let usual = || {
        [("ies", "y"), ("sses", "ss"), ("s", ""), ("", "")]
            .into_iter()
            .find_map(|(ending, singular)| plural(ending, singular))
    };
    let column = call.keyword("column").and_then(identifier).or_else(usual).unwrap_or(target);
    let on_delete =
        call.keyword("on_delete").and_then(Expr::as_str).map(|action| crate::evidence::OnDelete::of(&action));
    Slot::constraint(column, line, Link { target, on_delete })
}

fn names_in(list: &Expr) -> Option<Vec<Name>> {
    let ExprKind::List(items) = &list.kind else { return None };
    items.iter().map(identifier).collect()
}

/// `create`, `table`, `drop` and `rename` are everyday names, so they count only on a schema.
fn is_about_tables(callee: Name, call: &Call) -> bool {
    let on_schema = links(&call.callee).filter_map(Expr::last_name).any(|name| name.ends_with("chema"));
    on_schema || callee.contains("Table") || callee.ends_with("_table")
}

/// The statements' expressions, through any branches.
fn leaves<'a>(body: &'a [Stmt], found: &mut Vec<&'a Expr>) {
    for statement in body {
        match statement {
            Stmt::Expr(expr) | Stmt::Return(expr) => found.push(expr),
            Stmt::Branch { arms, .. } => arms.iter().for_each(|arm| leaves(arm, found)),
            Stmt::Throw(_) => {}
        }
    }
}
