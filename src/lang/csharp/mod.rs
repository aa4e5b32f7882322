//! C#.

mod declarations;
mod expressions;
mod statements;

use std::borrow::Cow;
use std::sync::LazyLock;

use super::Semantics;
use super::link::Lookup;
use crate::model::Name;
use crate::syntax::builder::{Builder, Lowering};
use crate::syntax::form::*;
use crate::syntax::make::Operation;
use crate::syntax::parse::Dialect;
use crate::syntax::tree::{Grammar, Node};

pub static CSHARP: Dialect = Dialect {
    grammar: LazyLock::new(|| Grammar::new(tree_sitter_c_sharp::LANGUAGE)),
    misread: &[conditional_lines],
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
    reads_by_calling: false,
    configures_by_callback: true,
    gathers_keywords: false,
    renders_by_convention: false,
    builds_log_entries: true,
    has_property_files: true,
    lookup: Some(Lookup {
        sees_members: true,
        sees_outer_namespaces: true,
        shares_imports: true,
        loads_constants: false,
        is_ambient: |_| false,
        before: |_, _| {},
        after: |_| {},
    }),
    package_separator: None,
    member_separator: '.',
};

struct CSharp<'a> {
    builder: &'a mut Builder,
    namespace: Option<Name>,
    /// What the `?.` being lowered is applied to.
    subject: Option<Expr>,
}

pub fn lower(root: Node, builder: &mut Builder) -> Vec<Stmt> {
    CSharp { builder, namespace: None, subject: None }.body(Some(root))
}

impl Lowering for CSharp<'_> {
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
            "??" => Operation::Choose,
            _ => Operation::Compute,
        }
    }

    fn assignment_declares(&self, _: &Expr) -> bool {
        false
    }
}

/// The grammar passes over every arm of an `#if` but the first, and any of them may be the one that is built.
fn conditional_lines(text: &str, masked: &mut Cow<[u8]>) {
    if text.contains("#if") {
        let is_directive = |line: &[u8]| ["#if", "#el", "#endif"].iter().any(|word| line.starts_with(word.as_bytes()));
        let lines = masked.to_mut().split_mut(|byte| *byte == b'\n');
        lines.filter(|line| is_directive(line.trim_ascii_start())).for_each(|line| line.fill(b' '));
    }
}
