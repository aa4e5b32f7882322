//! PHP.

mod declarations;
mod docblock;
mod expressions;
pub mod grammar;
mod names;
pub mod resolver;
mod statements;
mod values;

use super::Semantics;
use crate::model::Name;
use crate::syntax::builder::{Builder, Lowering};
use crate::syntax::form::*;
use crate::syntax::make::Operation;
use crate::syntax::tree::Node;

pub static SEMANTICS: Semantics = Semantics {
    has_ambient_names: false,
    runs_in_browser: false,
    writes_declare: true,
    copies_collections: true,
    extends_collections: false,
    capitals_construct: false,
    prints_fields: false,
    has_default_exports: false,
    separates_methods: true,
    imports_globals: true,
    names_settings_by_file: true,
    builds_schemas_from_objects: false,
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
    package_separator: None,
    member_separator: '\\',
};

struct Php<'a> {
    builder: &'a mut Builder,
    names: names::Names,
    /// The current function's `global` variables, and those that it captures by reference.
    outer: Vec<Name>,
}

pub fn lower(root: Node, builder: &mut Builder) -> Vec<Stmt> {
    Php { builder, names: names::Names::default(), outer: Vec::new() }.body(Some(root))
}

impl Lowering for Php<'_> {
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
            // `+` merges arrays as well as adding numbers.
            "." | "+" => Operation::Join,
            "||" | "or" | "OR" | "??" | "|" => Operation::Choose,
            "&&" | "and" | "AND" => Operation::Guard,
            _ => Operation::Compute,
        }
    }

    fn assignment_declares(&self, target: &Expr) -> bool {
        matches!(target.kind, ExprKind::Name(name) if !self.outer.contains(&name))
    }
}

/// A variable's name without `$` or `&`.
fn bare(variable: Node) -> Name {
    variable.text().trim_start_matches(['&', ' ', '$']).into()
}
