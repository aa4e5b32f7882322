//! Kotlin's classes, functions and properties.

use ustr::UstrSet;

use super::Kotlin;
use crate::lang::java::annotations;
use crate::model::Name;
use crate::syntax::builder::{CONSTRUCTOR, Lowering};
use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

pub fn is_type(node: &Node) -> bool {
    node.kind().ends_with("_type") && !node.is("type_test")
}

/// The child that is a value, among those that describe it.
pub fn value_in<'a>(node: Node<'a>, skipped: usize) -> Option<Node<'a>> {
    let is_description = |child: &Node| {
        is_type(child)
            || child.kind().ends_with("variable_declaration")
            || child.kind().starts_with("type_")
            || matches!(child.kind(), "modifiers" | "getter" | "setter" | "annotation")
    };
    node.children().filter(|child| !is_description(child)).nth(skipped)
}

impl Kotlin<'_> {
    pub(super) fn class(&mut self, node: Node) -> Expr {
        let (name, namespace) = (node.field("name"), self.builder.module.namespace);
        let mut class = self.builder.open_class(name.map(Node::text), namespace, name.unwrap_or(node).line());
        let had_receiver = std::mem::take(&mut self.has_receiver);
        class.is_type = node.has_keyword("interface");
        class.decorators = self.decorators(node.child("modifiers"));
        let is_data = node.child("modifiers").is_some_and(|it| it.children().any(|word| word.text() == "data"));
        class.decorators.extend(is_data.then(|| variable(node.line(), RECORD)));
        let bases = Vec::from_iter(
            node.child("delegation_specifiers")
                .into_iter()
                .flat_map(Node::children)
                .filter_map(|it| it.children().last()),
        );
        class.bases =
            self.exprs(bases.iter().filter_map(|base| if is_type(base) { Some(*base) } else { base.first() }));
        let body = node.child("class_body").or_else(|| node.child("enum_class_body"));
        let inherited = bases.iter().find_map(|base| base.child("value_arguments")).filter(|it| it.first().is_some());
        self.primary_constructor(node, inherited, body, &mut class);
        body.into_iter().for_each(|body| self.members(body, false, &mut class));
        self.has_receiver = had_receiver;
        self.builder.close_class(class)
    }

    /// It keeps its `val` parameters, calls the base's constructor, and runs the `init` blocks. Other
    /// parameters become fields too if a property's value could use them.
    fn primary_constructor(&mut self, node: Node, inherited: Option<Node>, body: Option<Node>, class: &mut Class) {
        let written = node.child("primary_constructor").and_then(|it| it.child("class_parameters"));
        let blocks = Vec::from_iter(body.into_iter().flat_map(|body| body.each("anonymous_initializer")));
        if written.is_none() && inherited.is_none() && blocks.is_empty() {
            return;
        }
        let properties = || body.into_iter().flat_map(|body| body.each("property_declaration"));
        let used = UstrSet::from_iter(
            properties().flat_map(Node::descendants).filter(|it| it.is("identifier")).map(Node::name),
        );
        let declared = UstrSet::from_iter(properties().filter_map(name_of).map(Node::name));
        let constructor = self.function(node, |it, function| {
            function.name = Some(CONSTRUCTOR.into());
            for written in written.into_iter().flat_map(Node::children) {
                let Some(parameter) = it.parameter(written, written.child("modifiers"), value_in(written, 1)) else {
                    continue;
                };
                let is_property = written.has_keyword("val") || written.has_keyword("var");
                let is_used = used.contains(&parameter.name);
                if is_property || is_used {
                    function.body.push(it.builder.keep(&parameter));
                }
                if is_property || is_used && !declared.contains(&parameter.name) {
                    let kept = field(parameter.line, parameter.name, parameter.declared_type.clone(), None);
                    class.fields.push(ClassField { decorators: parameter.decorators.clone(), ..kept });
                }
                function.parameters.push(parameter);
            }
            if let Some(arguments) = inherited {
                let callee = at(arguments.line(), ExprKind::Super);
                function.body.push(Stmt::Expr(call(callee, it.arguments(arguments), arguments.end_line())));
            }
            blocks.iter().for_each(|block| function.body.extend(it.body(block.first())));
        });
        class.methods.push(constructor);
    }

    /// A companion object's members are the class's own static ones.
    fn members(&mut self, body: Node, is_static: bool, class: &mut Class) {
        for node in body.children_and_errors() {
            self.variables.clear();
            match node.kind() {
                "property_declaration" => self.property(node, class),
                "function_declaration" | "secondary_constructor" => {
                    let method = self.callable(node);
                    self.builder.function(method).is_static = is_static;
                    class.methods.push(method);
                }
                "enum_entry" => {
                    let line = node.line();
                    let built = node.child("value_arguments").map(|list| {
                        construct(variable(line, class.name.unwrap_or_default()), self.arguments(list), line)
                    });
                    let value = built.unwrap_or_else(|| position(line, 0));
                    class
                        .fields
                        .extend(node.child("identifier").map(|name| field(line, name.name(), None, Some(value))));
                    node.child("class_body").into_iter().for_each(|_| drop(self.nested(node, |it| it.class(node))));
                }
                "companion_object" | "ERROR" => {
                    let inner = node.child("class_body").unwrap_or(node);
                    self.nested(inner, |it| it.members(inner, node.is("companion_object"), class));
                }
                "anonymous_initializer" => {}
                _ => drop(self.body(Some(node))),
            }
        }
    }

    fn property(&mut self, node: Node, class: &mut Class) {
        let Some(name) = name_of(node) else { return };
        if let Some(getter) = node.child("getter").filter(|getter| getter.child("function_body").is_some()) {
            let id = self.callable(getter);
            let function = self.builder.function(id);
            (function.name, function.is_getter) = (Some(name.name()), true);
            return class.methods.push(id);
        }
        let declared_type = node.child("variable_declaration").and_then(|it| self.type_in(it));
        let value = value_in(node, 0).map(|value| self.expr(value));
        class.methods.extend(value.iter().flat_map(functions_in));
        let decorators = self.decorators(node.child("modifiers"));
        class.fields.push(ClassField { decorators, ..field(name.line(), name.name(), declared_type, value) });
    }

    pub(super) fn type_in(&mut self, node: Node) -> Option<Expr> {
        node.children().find(is_type).map(|declared| self.expr(declared))
    }

    pub(super) fn callable(&mut self, node: Node) -> FunctionId {
        self.function(node, |it, function| {
            let is_constructor = node.is("secondary_constructor");
            function.name = if is_constructor { Some(CONSTRUCTOR.into()) } else { node.field("name").map(Node::name) };
            function.decorators = it.decorators(node.child("modifiers"));
            let before =
                node.children().take_while(|child| !child.is("function_value_parameters") && !node.is("getter"));
            if let Some(extended) = before.filter(is_type).last() {
                let receiver = parameter(extended.line(), IMPLICIT_RECEIVER.into(), ParameterKind::Single);
                function.parameters.push(Parameter { declared_type: Some(it.expr(extended)), ..receiver });
                function.is_extension = true;
            }
            function.returns =
                node.children().filter(is_type).nth(usize::from(function.is_extension)).map(|returns| it.expr(returns));
            let written = Vec::from_iter(node.child("function_value_parameters").into_iter().flat_map(Node::children));
            for (index, one) in written.iter().enumerate().filter(|(_, one)| one.is("parameter")) {
                let modifiers = written[..index].last().copied().filter(|before| before.is("parameter_modifiers"));
                let default = written.get(index + 1).copied().filter(|after| !after.kind().starts_with("parameter"));
                function.parameters.extend(it.parameter(*one, modifiers, default));
            }
            if let Some(arguments) = node.child("constructor_delegation_call") {
                let line = arguments.line();
                let callee = if arguments.text().starts_with("super") {
                    at(line, ExprKind::Super)
                } else {
                    member(line, this(line), CONSTRUCTOR)
                };
                function.body.push(Stmt::Expr(call(
                    callee,
                    it.arguments(arguments.child("value_arguments").unwrap_or(arguments)),
                    line,
                )));
            }
            let had_receiver = it.has_receiver;
            it.has_receiver |= function.is_extension;
            match node.child("function_body").map_or(node.child("block"), Node::first) {
                Some(value) if !value.is("block") => function.body.push(Stmt::Return(it.expr(value))),
                block => function.body.extend(it.body(block)),
            }
            it.has_receiver = had_receiver;
        })
    }

    fn parameter(&mut self, node: Node, modifiers: Option<Node>, default: Option<Node>) -> Option<Parameter> {
        let name = node.child("identifier")?;
        self.variables.insert(name.name());
        let is_rest = modifiers.is_some_and(|modifiers| modifiers.children().any(|it| it.text() == "vararg"));
        Some(Parameter {
            declared_type: self.type_in(node),
            default: default.map(|default| self.expr(default)),
            decorators: self.decorators(modifiers),
            ..parameter(name.line(), name.name(), if is_rest { ParameterKind::Rest } else { ParameterKind::Single })
        })
    }

    fn decorators(&mut self, modifiers: Option<Node>) -> Vec<Expr> {
        let annotation = |node: Node| {
            let arguments = node.child("value_arguments").map(|list| self.arguments(list));
            let name = if arguments.is_some() { self.inner(node) } else { self.expr(node) };
            annotations::annotation(name, arguments.unwrap_or_default(), node.end_line())
        };
        let written = modifiers.into_iter().flat_map(|modifiers| modifiers.each("annotation"));
        written.filter_map(|node| node.children().last()).map(annotation).collect()
    }

    /// `has_receiver` makes its first parameter `this`, as `apply` and `run` do.
    pub(super) fn lambda(&mut self, node: Node, has_receiver: bool) -> Expr {
        let id = self.function(node, |it, function| {
            let single = |name: Name| parameter(node.line(), name, ParameterKind::Single);
            for (index, written) in node.child("lambda_parameters").into_iter().flat_map(Node::children).enumerate() {
                let name = written.child("identifier").map_or_else(|| format!("#{index}").into(), Node::name);
                function.parameters.push(Parameter { declared_type: it.type_in(written), ..single(name) });
                it.variables.insert(name);
                if written.is("multi_variable_declaration") {
                    it.bind(written, variable(node.line(), name), &mut function.body);
                }
            }
            if function.parameters.is_empty() {
                function.parameters.push(single(if has_receiver { IMPLICIT_RECEIVER } else { "it" }.into()));
            }
            let had_receiver = it.has_receiver;
            it.has_receiver |= has_receiver;
            let statements = node.children_and_errors().filter(|child| !child.is("lambda_parameters"));
            statements.for_each(|statement| it.statement(statement, &mut function.body));
            deliver_last(&mut function.body, &mut Stmt::Return);
            it.has_receiver = had_receiver;
        });
        at(node.line(), ExprKind::Function(id))
    }
}

fn name_of(property: Node) -> Option<Node> {
    property.child("variable_declaration")?.child("identifier")
}
