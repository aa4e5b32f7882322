//! Ruby.

mod calls;
mod declarations;
mod expressions;
mod rails;
mod statements;

use std::sync::LazyLock;

use super::Semantics;
use super::link::Lookup;
use crate::model::Name;
use crate::syntax::builder::{Builder, Lowering};
use crate::syntax::form::*;
use crate::syntax::make::Operation;
use crate::syntax::parse::Dialect;
use crate::syntax::tree::{Grammar, Node};

pub static RUBY: Dialect = Dialect {
    grammar: LazyLock::new(|| Grammar::new(tree_sitter_ruby::LANGUAGE)),
    misread: &[],
    stumbling_blocks: &[],
    fallback: None,
};

pub static SEMANTICS: Semantics = Semantics {
    has_ambient_names: true,
    runs_in_browser: false,
    writes_declare: false,
    copies_collections: false,
    extends_collections: false,
    capitals_construct: false,
    prints_fields: false,
    has_default_exports: false,
    separates_methods: true,
    imports_globals: false,
    names_settings_by_file: false,
    builds_schemas_from_objects: false,
    assigns_columns: false,
    has_structural_interfaces: false,
    has_overloads: true,
    has_accessors: true,
    reads_by_calling: true,
    configures_by_callback: true,
    gathers_keywords: true,
    renders_by_convention: true,
    builds_log_entries: true,
    has_property_files: true,
    lookup: Some(Lookup {
        sees_members: true,
        sees_outer_namespaces: false,
        shares_imports: false,
        loads_constants: true,
        is_ambient: |_| false,
        before: |_, _| {},
        after: |_| {},
    }),
    package_separator: None,
    member_separator: '.',
};

struct Ruby<'a> {
    builder: &'a mut Builder,
    /// A name that is not among these is a call.
    variables: ustr::UstrSet,
    /// The method being lowered, and whether it has been seen to use its block.
    method: Option<(Name, bool)>,
    /// In a file of routes, the path that the blocks around a route give it.
    route_prefix: String,
    /// The text of each heredoc, in order, which stands after the statement that opens it.
    heredocs: std::collections::VecDeque<Node<'a>>,
}

pub fn lower<'a>(root: Node<'a>, builder: &'a mut Builder) -> Vec<Stmt> {
    let heredocs = root.descendants().filter(|node| node.is("heredoc_body")).collect();
    Ruby { builder, variables: Default::default(), method: None, route_prefix: String::new(), heredocs }
        .body(Some(root))
}

impl Lowering for Ruby<'_> {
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
            "+" | "%" | "<<" => Operation::Join,
            "||" | "or" | "|" => Operation::Choose,
            "&&" | "and" => Operation::Guard,
            _ => Operation::Compute,
        }
    }

    fn assignment_declares(&self, _: &Expr) -> bool {
        false
    }
}
