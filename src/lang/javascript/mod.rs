//! JavaScript, TypeScript and JSX.

mod declarations;
mod expressions;
pub mod grammar;
mod jsx;
mod modules;
mod patterns;
pub mod resolver;
mod statements;
mod types;

use super::Semantics;
use super::page::Holes;
use crate::syntax::builder::{Builder, Lowering};
use crate::syntax::form::*;
use crate::syntax::make::{Operation, at};
use crate::syntax::tree::Node;

pub static SEMANTICS: Semantics = Semantics {
    has_ambient_names: true,
    runs_in_browser: true,
    writes_declare: false,
    copies_collections: false,
    extends_collections: false,
    capitals_construct: false,
    prints_fields: true,
    has_default_exports: true,
    separates_methods: false,
    imports_globals: false,
    names_settings_by_file: false,
    builds_schemas_from_objects: true,
    assigns_columns: false,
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
    package_separator: Some('#'),
    member_separator: '.',
};

struct JavaScript<'a> {
    builder: &'a mut Builder,
    holes: &'a Holes,
    /// Inside a TypeScript namespace, what it exports.
    namespace: Option<Vec<Export>>,
}

pub fn lower(root: Node, holes: &Holes, builder: &mut Builder) -> Vec<Stmt> {
    JavaScript { builder, holes, namespace: None }.body(Some(root))
}

/// The code of an event attribute, as a function that nothing names.
pub fn lower_handler(root: Node, holes: &Holes, builder: &mut Builder) -> Vec<Stmt> {
    let mut lowering = JavaScript { builder, holes, namespace: None };
    let id = lowering.function(root, |this, function| this.statement(root, &mut function.body));
    vec![Stmt::Expr(at(root.line(), ExprKind::Function(id)))]
}

impl Lowering for JavaScript<'_> {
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
            "+" => Operation::Join,
            "||" | "??" | "|" => Operation::Choose,
            "&&" => Operation::Guard,
            _ => Operation::Compute,
        }
    }

    fn assignment_declares(&self, _: &Expr) -> bool {
        false
    }
}
