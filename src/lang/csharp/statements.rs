//! C#'s statements and patterns.

use super::CSharp;
use crate::syntax::builder::{Lowering, MAX_SHARING};
use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

impl CSharp<'_> {
    pub(super) fn any_statement(&mut self, node: Node, out: &mut Vec<Stmt>) {
        let line = node.line();
        match node.kind() {
            "compilation_unit"
            | "block"
            | "declaration_list"
            | "global_statement"
            | "local_declaration_statement"
            | "expression_statement"
            | "finally_clause"
            | "using_statement"
            | "lock_statement"
            | "checked_statement"
            | "unsafe_statement"
            | "labeled_statement"
            | "ERROR" => {
                self.statements(node, |child| child.is("local_function_statement"), out);
            }
            "namespace_declaration" | "file_scoped_namespace_declaration" => {
                let (outer, name) = (self.namespace, node.field("name").map_or("", Node::text));
                self.namespace = Some(outer.map_or_else(|| name.into(), |outer| format!("{outer}.{name}").into()));
                self.builder.module.namespace = self.builder.module.namespace.or(self.namespace);
                node.children_and_errors()
                    .filter(|child| child.role() != "name")
                    .for_each(|child| self.statement(child, out));
                self.namespace = if node.is("namespace_declaration") { outer } else { self.namespace };
            }
            "using_directive" => {
                let Some(path) = node.children().last() else { return };
                let binding = node
                    .field("name")
                    .filter(|_| node.has_keyword("="))
                    .map_or(Binding::Everything, |alias| Binding::Whole { local: alias.name() });
                let name = path.text().trim_start_matches("global::").into();
                if node.text().starts_with("global") && matches!(binding, Binding::Everything) {
                    self.builder.module.exports.push(Export { name, local: name });
                }
                self.builder.import(line, name, binding);
            }
            "class_declaration"
            | "interface_declaration"
            | "struct_declaration"
            | "record_declaration"
            | "enum_declaration" => self.class(node),
            "local_function_statement" => {
                let function = at(line, ExprKind::Function(self.callable(node)));
                out.extend(node.field("name").map(|name| self.builder.declare(name.name(), function)));
            }
            "variable_declaration" => {
                for (index, declarator) in node.each("variable_declarator").enumerate() {
                    let declared_type = (index < MAX_SHARING).then(|| self.field(node, "type"));
                    let value = declarator
                        .children()
                        .nth(1)
                        .map_or_else(|| unknown(line), |value| self.value_of_type(value, declared_type.as_ref()));
                    out.extend(
                        declarator.field("name").map(|name| self.builder.declare_typed(name, value, declared_type)),
                    );
                }
            }
            "return_statement" => out.push(Stmt::Return(self.inner_or_null(node))),
            "yield_statement" => out.push(perhaps(None, vec![Stmt::Return(self.inner_or_null(node))])),
            "throw_statement" => out.push(Stmt::Throw(self.inner(node))),
            "if_statement" => out.push(self.if_else(node)),
            "for_statement" | "while_statement" | "do_statement" => {
                node.fields("initializer").for_each(|start| self.statement(start, out));
                let (test, mut body) = (self.optional(node, "condition"), self.body(node.field("body")));
                node.fields("update").for_each(|update| self.statement(update, &mut body));
                out.push(repeated(test, body));
            }
            "foreach_statement" => {
                let (item, mut body) = (any_item(self.field(node, "right")), Vec::new());
                let (left, declared_type) = (node.field("left").unwrap_or(node), self.optional(node, "type"));
                match left.kind() {
                    "identifier" => body.push(self.builder.declare_typed(left, item, declared_type)),
                    _ => self.bind(left, item, &mut body),
                }
                body.extend(self.body(node.field("body")));
                out.push(repeated(None, body));
            }
            "try_statement" => {
                let block = self.body(node.field("body"));
                let handlers = node.each("catch_clause").map(|clause| self.handler(clause)).collect();
                out.push(attempt(block, handlers, Vec::new()));
                out.extend(self.body(node.child("finally_clause")));
            }
            "switch_statement" => {
                let subject = self.field(node, "value");
                self.cases(subject, node.field("body").unwrap_or(node).each("switch_section"), out);
            }
            _ => evaluate(self.expr(node), out),
        }
    }

    fn handler(&mut self, clause: Node) -> Vec<Stmt> {
        let caught = clause.child("catch_declaration").unwrap_or(clause);
        let declared_type = self.optional(caught, "type");
        let error = caught
            .field("name")
            .map(|name| self.builder.declare_typed(name, at(name.line(), ExprKind::Caught), declared_type));
        error.into_iter().chain(self.body(clause.field("body"))).collect()
    }

    pub(super) fn cases<'a>(&mut self, subject: Expr, cases: impl Iterator<Item = Node<'a>>, out: &mut Vec<Stmt>) {
        let subject = self.builder.hold(subject, None, out);
        let mut arms = Vec::new();
        for case in cases {
            let mut arm = Vec::new();
            for part in case.children() {
                match part.kind() {
                    kind if kind.ends_with("pattern") => self.bind(part, again(&subject), &mut arm),
                    _ if case.is("switch_section") => self.statement(part, &mut arm),
                    _ => arm.push(Stmt::Expr(self.expr(part))),
                }
            }
            arms.push(arm);
        }
        arms.push(Vec::new());
        out.push(choice(Some(subject), arms));
    }

    /// Declares the variables of a pattern or a deconstruction.
    pub(super) fn bind(&mut self, pattern: Node, value: Expr, out: &mut Vec<Stmt>) {
        self.nested(pattern, |it| {
            let (whole, line) = (it.builder.hold(value, None, out), pattern.line());
            match pattern.kind() {
                "identifier" => out.push(it.builder.declare_typed(pattern, whole, None)),
                "constant_pattern" => out.push(Stmt::Expr(test(line, "case", vec![it.inner(pattern)]))),
                "parenthesized_variable_designation" | "tuple_expression" | "positional_pattern_clause" => {
                    for (index, part) in pattern.children().enumerate() {
                        it.bind(part, subscript(again(&whole), position(line, index)), out);
                    }
                }
                "subpattern" if pattern.children().count() == 2 => {
                    let property = member(line, whole, pattern.first().unwrap_or(pattern).name());
                    it.bind(pattern.children().last().unwrap_or(pattern), property, out);
                }
                _ => {
                    for part in pattern.children().filter(|part| part.role() != "type") {
                        let declared_type = it.optional(pattern, "type");
                        match part.kind() {
                            "identifier" if part.role() == "name" => {
                                out.push(it.builder.declare_typed(part, again(&whole), declared_type))
                            }
                            "identifier" if !pattern.is("argument") => {}
                            _ => it.bind(part, again(&whole), out),
                        }
                    }
                }
            }
        });
    }
}
