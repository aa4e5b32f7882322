//! Kotlin, which is lowered to the same language as Java.

mod declarations;
mod expressions;
mod statements;

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::syntax::builder::{Builder, Lowering};
use crate::syntax::form::*;
use crate::syntax::make::Operation;
use crate::syntax::parse::{Dialect, Mask, overwrite};
use crate::syntax::tree::{Grammar, Node};

pub static KOTLIN: Dialect = Dialect {
    grammar: LazyLock::new(|| Grammar::new(tree_sitter_kotlin_ng::LANGUAGE)),
    misread: &[],
    stumbling_blocks: &[empty_arrays, trailing_commas, modifiers_as_names, RECENT_SYNTAX, BODIES_ON_ONE_LINE],
    fallback: None,
};

const RECENT_SYNTAX: Mask = overwrite! {
    // A guard in `when`.
    r"[\n{;][ \t]*(?:!?is [\w.<>*?]+|else)( if [^\n{}]*?)[ \t]*->" => b' ',
    r"(?m)^[ \t]*(context\(\w+:[^()]*\))" => b' ',
    r#"[\s(=](\${2,})""# => b' ',
};

/// The grammar wants a line end or a semicolon after a class's last member.
const BODIES_ON_ONE_LINE: Mask = overwrite! {
    r"(?m)\b(?:class|object|interface)\b[^\n{}]*\{[^\n]*\b(?:val|var|fun) [^\n]*[^;\s]( )\}[ \t]*\r?$" => b';',
};

struct Kotlin<'a> {
    builder: &'a mut Builder,
    /// `this` is the receiver of an extension or a scope function, and not the class.
    has_receiver: bool,
    /// The parameters and variables of the declaration being lowered.
    variables: ustr::UstrSet,
}

pub fn lower(root: Node, builder: &mut Builder) -> Vec<Stmt> {
    Kotlin { builder, has_receiver: false, variables: Default::default() }.body(Some(root))
}

impl Lowering for Kotlin<'_> {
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
            "?:" => Operation::Choose,
            _ => Operation::Compute,
        }
    }

    fn assignment_declares(&self, _: &Expr) -> bool {
        false
    }
}

/// Kotlin's own functions, and the logger that an annotation or a library's base class provides.
pub fn is_ambient(name: &str) -> bool {
    name.ends_with("Of") || matches!(name, "print" | "println" | "log" | "logger")
}

/// An annotation's `[]`.
fn empty_arrays(text: &str, masked: &mut Cow<[u8]>) {
    text.match_indices("[]").for_each(|(start, _)| masked.to_mut()[start..start + 2].copy_from_slice(b"_0"));
}

/// After the last type argument or index.
fn trailing_commas(text: &str, masked: &mut Cow<[u8]>) {
    for (comma, _) in
        text.match_indices(',').filter(|(comma, _)| text[comma + 1..].trim_start().starts_with(['>', ']']))
    {
        masked.to_mut()[comma] = b' ';
    }
}

/// `public = true`.
fn modifiers_as_names(text: &str, masked: &mut Cow<[u8]>) {
    for word in ["public =", "private =", "internal =", "override =", "open =", "final =", "external ="] {
        text.match_indices(word).for_each(|(start, _)| masked.to_mut()[start] = b'_');
    }
}
