//! Ruby's calls, which need neither a receiver nor brackets.

use super::declarations::forwarded;
use super::{Ruby, rails};
use crate::syntax::builder::Lowering;
use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

/// Methods that every object has, which are as good as functions.
const KERNEL: [&str; 14] = [
    "puts",
    "print",
    "p",
    "pp",
    "warn",
    "format",
    "sprintf",
    "require",
    "require_relative",
    "raise",
    "URI",
    "Array",
    "String",
    "Integer",
];

impl Ruby<'_> {
    /// A variable, or else a call without arguments.
    pub(super) fn bare_name(&mut self, name: Node) -> Expr {
        match self.variables.contains(&name.name()) {
            true => variable(name.line(), name.name()),
            false => self.invoke(None, name, Vec::new(), name.end_line()),
        }
    }

    pub(super) fn call(&mut self, node: Node) -> Expr {
        if let Some(setting) = rails::custom_setting(node) {
            return setting;
        }
        let (line, name) = (node.line(), node.field("method").unwrap_or(node));
        let (receiver, mut arguments) = (self.optional(node, "receiver"), self.arguments(node.field("arguments")));
        let may_route = receiver.is_none() && rails::is_routes(&self.builder.module.path);
        let outer = self.route_prefix.len();
        self.route_prefix.extend(may_route.then(|| rails::prefix(name, &arguments)).flatten());
        arguments.extend(node.field("block").map(|block| named(BLOCK, self.closure(block))));
        self.route_prefix.truncate(outer);
        if let Some(route) = may_route.then(|| rails::route(&self.route_prefix, name, &mut arguments)).flatten() {
            return route;
        }
        let first = arguments.first().and_then(|first| first.value.as_str());
        let is_symbol = node.field("arguments").and_then(Node::first).is_some_and(|it| it.is("simple_symbol"));
        match (receiver, name.text(), first) {
            (_, "super", _) if name.is("super") => {
                let method = self.method.map(|(name, _)| name).unwrap_or_default();
                call(member(line, at(line, ExprKind::Super), method), arguments, node.end_line())
            }
            (None, "lambda" | "proc", _) if arguments.len() == 1 => arguments.remove(0).value,
            (Some(class), "new", _) if arguments.len() == 1 && class.last_name().is_some_and(|it| it == "Proc") => {
                arguments.remove(0).value
            }
            (Some(receiver), "tap", _) if arguments.len() == 1 && node.field("block").is_some() => {
                let mut statements = Vec::new();
                let held = self.builder.hold(receiver, None, &mut statements);
                statements.push(Stmt::Expr(call(arguments.remove(0).value, vec![positional(again(&held))], line)));
                block(statements, held)
            }
            (receiver, "send" | "__send__", Some(method)) if is_symbol => call(
                member(line, receiver.unwrap_or_else(|| this(line)), method),
                arguments.split_off(1),
                node.end_line(),
            ),
            (None, "format" | "sprintf", Some(format)) => {
                formatted(line, &format, arguments.into_iter().skip(1).map(|it| it.value))
            }
            (Some(receiver), "class" | "freeze" | "dup" | "presence", _) if arguments.is_empty() => receiver,
            // `user.try(:email)` is `user.email`.
            (Some(receiver), "try" | "try!" | "public_send", Some(method)) => {
                call(member(line, receiver, method), arguments.split_off(1), node.end_line())
            }
            (Some(receiver), "dig", Some(_)) if arguments.len() < MAX_DUG_KEYS => {
                arguments.into_iter().fold(receiver, |inner, key| subscript(inner, key.value))
            }
            (Some(receiver), ..) if node.field("method").is_none() => call(receiver, arguments, node.end_line()),
            (receiver, ..) => self.invoke(receiver, name, arguments, node.end_line()),
        }
    }

    fn invoke(&mut self, receiver: Option<Expr>, name: Node, arguments: Vec<Entry>, end_line: u32) -> Expr {
        let line = name.line();
        let is_own = self.builder.class.is_some() && !KERNEL.contains(&name.text());
        let called = match receiver.or_else(|| is_own.then(|| this(line))) {
            Some(class) if name.text() == "new" => construct(Expr { line, ..class }, arguments, end_line),
            Some(receiver) => call(member(line, receiver, name.name()), arguments, end_line),
            None => call(variable(line, name.name()), arguments, end_line),
        };
        // A question's answer holds none of the data that it is about.
        if name.text().ends_with('?') { test(line, "?", vec![called]) } else { called }
    }

    /// Of a call, or the pairs of a hash.
    pub(super) fn arguments(&mut self, list: Option<Node>) -> Vec<Entry> {
        let mut entries = Vec::new();
        for node in list.into_iter().flat_map(Node::children) {
            let line = node.line();
            match (node.kind(), node.first()) {
                ("pair", Some(name)) => {
                    let key = key(self.expr(name));
                    // `email:` alone stands for `email: email`.
                    let value = self.optional(node, "value").unwrap_or_else(|| self.bare_name(name));
                    entries.push(self.builder.entry(key, value));
                }
                ("splat_argument" | "hash_splat_argument", None) => entries.push(spread(variable(line, node.name()))),
                ("splat_argument" | "hash_splat_argument", _) => entries.push(spread(self.inner(node))),
                ("forward_argument", _) => entries.extend(forwarded(line)),
                ("block_argument", Some(symbol)) if symbol.is("simple_symbol") => {
                    entries.push(named(BLOCK, self.symbol_block(symbol)))
                }
                ("block_argument", None) => entries.push(named(BLOCK, self.block_parameter(line))),
                ("block_argument", _) => entries.push(named(BLOCK, self.inner(node))),
                ("heredoc_body", _) => {}
                _ => entries.push(positional(self.expr(node))),
            }
        }
        entries
    }

    /// `&:email` is `{ |it| it.email }`.
    fn symbol_block(&mut self, symbol: Node) -> Expr {
        let line = symbol.line();
        let id = self.function(symbol, |_, function| {
            function.parameters.push(parameter(line, "#0".into(), ParameterKind::Single));
            function.body.push(Stmt::Return(call(
                member(line, variable(line, "#0"), &symbol.text()[1..]),
                Vec::new(),
                line,
            )));
        });
        at(line, ExprKind::Function(id))
    }
}

/// Each key nests the form one level deeper.
const MAX_DUG_KEYS: usize = 8;
