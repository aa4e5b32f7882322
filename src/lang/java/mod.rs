//! Java. Kotlin shares its semantics and its annotations.

pub mod annotations;
mod declarations;
mod expressions;
mod statements;

use std::sync::LazyLock;

use super::Semantics;
use super::link::Lookup;
use crate::syntax::builder::{Builder, Lowering};
use crate::syntax::form::*;
use crate::syntax::make::Operation;
use crate::syntax::parse::{Dialect, Mask, overwrite};
use crate::syntax::tree::{Grammar, Node};

pub static JAVA: Dialect = Dialect {
    grammar: LazyLock::new(|| Grammar::new(tree_sitter_java::LANGUAGE)),
    misread: &[],
    stumbling_blocks: &[RECENT_SYNTAX],
    fallback: None,
};

const RECENT_SYNTAX: Mask = overwrite! {
    r"(?m)^(import\s+module\s+[\w.]+;)" => b' ',
    // After other statements of a constructor.
    r"[;}]\s*(super|this)\(" => b'_',
    // A record pattern's qualifier, and a second pattern in one case.
    r"\b(?:instanceof|case)\s+((?:\w+\.)+)[A-Z]\w*\(" => b' ',
    r"\bcase\s+[\w.]+\s+_((?:\s*,\s*[\w.]+\s+_)+)" => b' ',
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
    reads_by_calling: false,
    configures_by_callback: true,
    gathers_keywords: false,
    renders_by_convention: false,
    builds_log_entries: true,
    has_property_files: true,
    lookup: Some(Lookup {
        sees_members: true,
        sees_outer_namespaces: false,
        shares_imports: false,
        loads_constants: false,
        is_ambient: super::kotlin::is_ambient,
        before: |_, _| {},
        after: |_| {},
    }),
    package_separator: None,
    member_separator: '.',
};

struct Java<'a> {
    builder: &'a mut Builder,
}

pub fn lower(root: Node, builder: &mut Builder) -> Vec<Stmt> {
    Java { builder }.body(Some(root))
}

impl Lowering for Java<'_> {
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
            _ => Operation::Compute,
        }
    }

    fn assignment_declares(&self, _: &Expr) -> bool {
        false
    }
}
