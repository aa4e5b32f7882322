//! PHP's functions, classes and types.

use super::Php;
use super::{bare, docblock};
use crate::syntax::builder::Lowering;
use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

impl Php<'_> {
    pub(super) fn declaration(&mut self, node: Node) -> Option<Stmt> {
        let name = node.field("name")?;
        let value = match node.kind() {
            "function_definition" => at(name.line(), ExprKind::Function(self.callable(node))),
            _ => self.class(node),
        };
        Some(self.builder.declare(name.name(), value))
    }

    pub(super) fn callable(&mut self, node: Node) -> FunctionId {
        self.function(node, |this, function| {
            function.name = node.field("name").map(Node::name);
            function.decorators = this.decorators(node);
            function.returns =
                this.type_in(node, "return_type").or_else(|| docblock::tagged_type(node, "return", None, &this.names));
            parameters(node).for_each(|parameter| this.parameter(node, parameter, function));
            let captured =
                node.child("anonymous_function_use_clause").into_iter().flat_map(|clause| clause.each("by_ref"));
            let outer = std::mem::replace(&mut this.outer, captured.map(bare).collect());
            match node.field("body") {
                Some(block) if block.is("compound_statement") => this.statement(block, &mut function.body),
                Some(value) => function.body.push(Stmt::Return(this.expr(value))),
                None => {}
            }
            this.outer = outer;
        })
    }

    fn parameter(&mut self, owner: Node, node: Node, function: &mut Function) {
        let Some(ClassField { name, declared_type, mut decorators, line, .. }) = self.parameter_as_field(owner, node)
        else {
            return;
        };
        if node.is("property_promotion_parameter") {
            let property = member(line, at(line, ExprKind::This), name);
            function.body.push(Stmt::Expr(self.builder.assign(property, variable(line, name), false, None)));
        }
        let kind = if node.is("variadic_parameter") { ParameterKind::Rest } else { ParameterKind::Single };
        let default = self.optional(node, "default_value");
        decorators.extend(node.field("reference_modifier").map(|_| variable(line, REFERENCE)));
        function.parameters.push(Parameter { name, kind, declared_type, default, decorators, line });
    }

    fn parameter_as_field(&mut self, owner: Node, node: Node) -> Option<ClassField> {
        let written = node.field("name")?;
        let name = bare(written);
        let declared_type =
            self.type_in(node, "type").or_else(|| docblock::tagged_type(owner, "param", Some(&name), &self.names));
        Some(ClassField { name, declared_type, value: None, decorators: self.decorators(node), line: written.line() })
    }

    fn decorators(&mut self, node: Node) -> Vec<Expr> {
        let mut decorators = docblock::annotations(node, &self.names);
        for attribute in node.field("attributes").into_iter().flat_map(Node::children).flat_map(Node::children) {
            let class = self.class_reference(attribute.first().unwrap_or(attribute));
            decorators.push(match attribute.field("parameters") {
                None => class,
                list => call(class, self.arguments(list), attribute.end_line()),
            });
        }
        decorators
    }

    pub(super) fn type_in(&mut self, node: Node, field: &str) -> Option<Expr> {
        let declared = node.field(field)?;
        let written = declared.text();
        let names = written.split(['|', '&', '?', '(', ')']).map(str::trim).filter(|name| !name.is_empty());
        let names = names.chain(written.starts_with('?').then_some("null"));
        let mut options: Vec<Expr> = names.map(|name| self.names.class(declared.line(), name)).collect();
        if options.len() == 1 { options.pop() } else { Some(either(declared.line(), options)) }
    }

    pub(super) fn class(&mut self, node: Node) -> Expr {
        let id = self.builder.reserve_class();
        let name = node.field("name");
        let members = || node.field("body").into_iter().flat_map(Node::children);
        let traits = members().filter(|member| member.is("use_declaration"));
        let clauses = node.each("base_clause").chain(traits).chain(node.each("class_interface_clause"));
        let bases = clauses.flat_map(Node::children).filter(|base| !base.is("use_list"));
        let mut class = Class {
            name: name.map(Node::name),
            is_type: node.is("interface_declaration"),
            bases: bases.map(|base| self.class_reference(base)).collect(),
            decorators: self.decorators(node),
            line: name.unwrap_or(node).line(),
            ..Class::default()
        };
        members().for_each(|member| self.class_member(member, &mut class));
        self.builder.finish_class(id, class, "__construct")
    }

    fn class_member(&mut self, node: Node, class: &mut Class) {
        match node.kind() {
            // A method without a body would hide the one that implements it.
            "method_declaration" if node.field("body").is_some() => {
                class.methods.push(self.callable(node));
                parameters(node).for_each(|parameter| self.hooks(parameter, class));
                let promoted = parameters(node).filter(|parameter| parameter.is("property_promotion_parameter"));
                class.fields.extend(promoted.filter_map(|parameter| self.parameter_as_field(node, parameter)));
            }
            "property_declaration" | "const_declaration" => {
                self.hooks(node, class);
                let elements = node.children().filter(|element| element.kind().ends_with("_element"));
                class.fields.extend(
                    elements.filter_map(|element| {
                        Some(self.class_field(node, element.first()?, element.children().nth(1)))
                    }),
                );
            }
            "enum_case" => {
                class.fields.extend(node.field("name").map(|name| self.class_field(node, name, node.field("value"))))
            }
            _ => {}
        }
    }

    /// Each hook is a method, which a `set` hook's `$value` enters as the property itself.
    fn hooks(&mut self, property: Node, class: &mut Class) {
        let Some(hooks) = property.child("property_hook_list") else { return };
        let Some(name) = property.child("property_element").unwrap_or(property).field("name").map(bare) else { return };
        for hook in hooks.each("property_hook").filter(|hook| hook.field("body").is_some()) {
            let (id, line) = (self.callable(hook), hook.line());
            let is_set = hook.child("name").is_some_and(|kind| kind.text() == "set");
            let given = parameters(hook).next().and_then(|it| it.field("name")).map_or("value".into(), bare);
            let value =
                self.builder.assign(variable(line, given), member(line, at(line, ExprKind::This), name), true, None);
            let function = self.builder.function(id);
            function.name = Some(format!("${name}::{}", if is_set { "set" } else { "get" }).into());
            function.body.splice(..0, is_set.then_some(Stmt::Expr(value)));
            class.methods.push(id);
        }
    }

    fn class_field(&mut self, declaration: Node, name: Node, value: Option<Node>) -> ClassField {
        ClassField {
            name: bare(name),
            declared_type: self
                .type_in(declaration, "type")
                .or_else(|| docblock::tagged_type(declaration, "var", None, &self.names)),
            value: value.map(|value| self.expr(value)),
            decorators: self.decorators(declaration),
            line: name.line(),
        }
    }
}

fn parameters(function: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    function.field("parameters").into_iter().flat_map(Node::children)
}
