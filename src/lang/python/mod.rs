//! Python.

mod declarations;
mod expressions;
pub mod grammar;
mod patterns;
pub mod resolver;
mod statements;
mod strings;

use super::Semantics;
use crate::model::Name;
use crate::syntax::builder::{Builder, Lowering};
use crate::syntax::form::*;
use crate::syntax::make::Operation;
use crate::syntax::tree::Node;

pub static SEMANTICS: Semantics = Semantics {
    has_ambient_names: true,
    runs_in_browser: false,
    writes_declare: false,
    copies_collections: false,
    extends_collections: true,
    capitals_construct: true,
    prints_fields: false,
    has_default_exports: false,
    separates_methods: false,
    imports_globals: false,
    names_settings_by_file: false,
    builds_schemas_from_objects: false,
    assigns_columns: true,
    has_structural_interfaces: false,
    has_overloads: false,
    has_accessors: false,
    reads_by_calling: false,
    configures_by_callback: false,
    gathers_keywords: false,
    renders_by_convention: false,
    builds_log_entries: false,
    has_property_files: false,
    lookup: None,
    package_separator: None,
    member_separator: '.',
};

struct Python<'a> {
    builder: &'a mut Builder,
    scope: Scope,
}

#[derive(Default)]
struct Scope {
    /// What the nearest method calls its `self` or `cls`.
    receiver: Option<Name>,
    /// Named by `global` or `nonlocal`.
    outer: Vec<Name>,
    is_class: bool,
}

pub fn lower(root: Node, builder: &mut Builder) -> Vec<Stmt> {
    Python { builder, scope: Scope::default() }.body(Some(root))
}

impl Lowering for Python<'_> {
    fn builder(&mut self) -> &mut Builder {
        self.builder
    }

    fn lower_expression(&mut self, node: Node) -> Expr {
        self.any_expression(node)
    }

    fn lower_statement(&mut self, node: Node, out: &mut Vec<Stmt>) {
        self.any_statement(node, out);
    }

    fn operation(operator: &str) -> Operation {
        match operator {
            "+" | "%" => Operation::Join,
            "or" | "|" => Operation::Choose,
            "and" => Operation::Guard,
            _ => Operation::Compute,
        }
    }

    fn assignment_declares(&self, target: &Expr) -> bool {
        matches!(target.kind, ExprKind::Name(name) if !self.scope.outer.contains(&name))
    }
}
