//! Go.

mod declarations;
mod expressions;
mod imports;
mod interfaces;
mod statements;

use std::sync::LazyLock;

use ustr::UstrMap;

use super::Semantics;
use super::link::Lookup;
use crate::model::Name;
use crate::paths::folder_of;
use crate::syntax::builder::{Builder, Lowering};
use crate::syntax::form::*;
use crate::syntax::make::Operation;
use crate::syntax::parse::{Dialect, Mask, overwrite};
use crate::syntax::tree::{Grammar, Node};

pub static GO: Dialect = Dialect {
    grammar: LazyLock::new(|| Grammar::new(tree_sitter_go::LANGUAGE)),
    misread: &[],
    stumbling_blocks: &[RECENT_SYNTAX],
    fallback: None,
};

const RECENT_SYNTAX: Mask = overwrite! {
    // `new` of a value.
    r#"\b(new)\((?:["\d]|true\b|false\b|[\w.]+\()"# => b'_',
};

pub static SEMANTICS: Semantics = Semantics {
    has_ambient_names: true,
    runs_in_browser: false,
    writes_declare: false,
    copies_collections: false,
    extends_collections: false,
    capitals_construct: false,
    prints_fields: true,
    has_default_exports: false,
    separates_methods: false,
    imports_globals: false,
    names_settings_by_file: false,
    builds_schemas_from_objects: false,
    assigns_columns: false,
    has_structural_interfaces: true,
    has_overloads: false,
    has_accessors: true,
    reads_by_calling: false,
    configures_by_callback: true,
    gathers_keywords: false,
    renders_by_convention: false,
    builds_log_entries: true,
    has_property_files: true,
    lookup: Some(Lookup {
        sees_members: false,
        sees_outer_namespaces: false,
        shares_imports: false,
        loads_constants: false,
        is_ambient: |_| false,
        before: imports::localise,
        after: interfaces::add_implemented,
    }),
    package_separator: Some('#'),
    member_separator: '.',
};

struct Go<'a> {
    builder: &'a mut Builder,
    /// What the method being lowered calls its receiver.
    receiver: Option<Name>,
    /// The results of the function being lowered.
    results: declarations::Results,
    /// The types that the file declares or adds methods to.
    classes: UstrMap<ClassId>,
}

pub fn lower(root: Node, builder: &mut Builder) -> Vec<Stmt> {
    builder.module.namespace = Some(format!("/{}", folder_of(&builder.module.path)).into());
    Go { builder, receiver: None, results: Default::default(), classes: UstrMap::default() }.body(Some(root))
}

impl Lowering for Go<'_> {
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
