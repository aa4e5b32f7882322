//! Java's classes, methods and annotations.

use super::{Java, annotations};
use crate::syntax::builder::{CONSTRUCTOR, Lowering, MAX_SHARING};
use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

impl Java<'_> {
    /// A class of any kind; for an anonymous one, `node` is its body.
    pub(super) fn class(&mut self, node: Node, base: Option<Expr>) -> Expr {
        let name = node.field("name");
        let namespace = self.builder.module.namespace;
        let mut class = self.builder.open_class(name.map(Node::text), namespace, name.unwrap_or(node).line());
        class.is_type = node.is("interface_declaration");
        class.decorators = self.decorators(node);
        class.decorators.extend(node.is("record_declaration").then(|| variable(node.line(), RECORD)));
        let lists =
            node.field("interfaces").into_iter().chain(node.child("extends_interfaces")).filter_map(Node::first);
        class.bases.extend(base);
        class.bases.extend(self.exprs(node.field("superclass").into_iter().chain(lists).flat_map(Node::children)));
        if let Some(components) = node.field("parameters") {
            self.record(components, &mut class);
        }
        self.members(node.field("body").unwrap_or(node), &mut class);
        self.builder.close_class(class)
    }

    /// A record's components are its fields, and its constructor's parameters.
    fn record(&mut self, components: Node, class: &mut Class) {
        let parameters = self.parameters(Some(components));
        class.fields.extend(parameters.iter().map(|it| ClassField {
            decorators: it.decorators.clone(),
            ..field(it.line, it.name, it.declared_type.clone(), None)
        }));
    }

    fn members(&mut self, body: Node, class: &mut Class) {
        for node in body.children_and_errors() {
            match node.kind() {
                "field_declaration" | "constant_declaration" => {
                    let is_shared = node.fields("declarator").count() <= MAX_SHARING;
                    let (declared_type, decorators) = if is_shared {
                        (self.optional(node, "type"), self.decorators(node))
                    } else {
                        Default::default()
                    };
                    for declarator in node.fields("declarator") {
                        let Some(name) = declarator.field("name") else { continue };
                        let value = self.field_value(declarator.field("value"), class);
                        let decorators = decorators.clone();
                        class.fields.push(ClassField {
                            decorators,
                            ..field(name.line(), name.name(), declared_type.clone(), value)
                        });
                    }
                }
                "enum_constant" => {
                    let (line, arguments) = (node.line(), self.arguments(node.field("arguments")));
                    let value = if arguments.is_empty() {
                        position(line, 0)
                    } else {
                        construct(variable(line, class.name.unwrap_or_default()), arguments, line)
                    };
                    class.fields.extend(node.field("name").map(|name| field(line, name.name(), None, Some(value))));
                    node.field("body").into_iter().for_each(|body| drop(self.nested(body, |it| it.class(body, None))));
                }
                "method_declaration"
                | "constructor_declaration"
                | "compact_constructor_declaration"
                | "static_initializer"
                | "block" => {
                    class.methods.push(self.callable(node));
                }
                "enum_body_declarations" | "ERROR" => drop(self.nested(node, |it| it.members(node, class))),
                _ => drop(self.body(Some(node))),
            }
        }
    }

    /// A lambda that a field starts with sees the class's members, as a method does.
    fn field_value(&mut self, value: Option<Node>, class: &mut Class) -> Option<Expr> {
        let value = self.expr(value?);
        class.methods.extend(functions_in(&value));
        Some(value)
    }

    pub(super) fn callable(&mut self, node: Node) -> FunctionId {
        self.function(node, |it, function| {
            let is_constructor = node.is("constructor_declaration");
            function.name = if is_constructor { Some(CONSTRUCTOR.into()) } else { node.field("name").map(Node::name) };
            function.is_static = node.child("modifiers").is_some_and(|modifiers| modifiers.has_keyword("static"));
            function.decorators = it.decorators(node);
            function.returns = it.optional(node, "type");
            function.parameters = it.parameters(node.field("parameters"));
            function.body = match node.field("body") {
                Some(body) if !matches!(body.kind(), "block" | "constructor_body") => vec![Stmt::Return(it.expr(body))],
                None if node.is("block") => it.body(Some(node)),
                body => it.body(body.or_else(|| node.child("block"))),
            };
        })
    }

    fn parameters(&mut self, list: Option<Node>) -> Vec<Parameter> {
        let written = match list {
            Some(one) if one.is("identifier") => vec![one],
            list => list.into_iter().flat_map(Node::children).collect(),
        };
        let lower = |node: Node| {
            let is_rest = node.is("spread_parameter");
            let name = node
                .child("variable_declarator")
                .unwrap_or(node)
                .field("name")
                .or(node.is("identifier").then_some(node))?;
            let kind = if is_rest { ParameterKind::Rest } else { ParameterKind::Single };
            let (declared_type, decorators) = (self.optional(node, "type"), self.decorators(node));
            Some(Parameter { declared_type, decorators, ..parameter(name.line(), name.name(), kind) })
        };
        written.into_iter().filter_map(lower).collect()
    }

    fn decorators(&mut self, node: Node) -> Vec<Expr> {
        self.exprs(node.child("modifiers").into_iter().flat_map(Node::children))
    }

    pub(super) fn annotation(&mut self, node: Node) -> Expr {
        let argument = |argument: Node| match argument.field("key") {
            Some(key) => named(key.name(), self.field(argument, "value")),
            None => positional(self.expr(argument)),
        };
        let arguments = node.field("arguments").into_iter().flat_map(Node::children).map(argument).collect();
        annotations::annotation(self.field(node, "name"), arguments, node.end_line())
    }
}
