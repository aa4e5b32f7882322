//! C#'s classes, methods, properties and attributes.

use super::CSharp;
use crate::syntax::builder::{CONSTRUCTOR, Lowering, MAX_SHARING};
use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

fn has_modifier(node: Node, word: &str) -> bool {
    node.each("modifier").any(|modifier| modifier.text() == word)
}

impl CSharp<'_> {
    pub(super) fn class(&mut self, node: Node) {
        let name = node.field("name");
        let mut class = self.builder.open_class(name.map(Node::text), self.namespace, name.unwrap_or(node).line());
        class.is_type = node.is("interface_declaration");
        class.decorators = self.decorators(node);
        class.decorators.extend(node.is("record_declaration").then(|| variable(node.line(), RECORD)));
        let bases = Vec::from_iter(node.child("base_list").into_iter().flat_map(Node::children));
        class.bases = self.exprs(
            bases.iter().filter(|base| !base.is("argument_list")).map(|base| base.field("type").unwrap_or(*base)),
        );
        if let Some(parameters) = node.child("parameter_list") {
            let inherited = bases
                .iter()
                .find_map(|base| if base.is("argument_list") { Some(*base) } else { base.child("argument_list") });
            self.primary_constructor(parameters, inherited, &mut class);
        }
        node.field("body").into_iter().for_each(|body| self.members(body, &mut class));
        self.builder.close_class(class);
    }

    /// Its parameters are there for every member, as fields are.
    fn primary_constructor(&mut self, parameters: Node, inherited: Option<Node>, class: &mut Class) {
        let constructor = self.function(parameters, |it, function| {
            function.name = Some(CONSTRUCTOR.into());
            function.parameters = it.parameters(parameters);
            for parameter in &function.parameters {
                function.body.push(it.builder.keep(parameter));
                let kept = field(parameter.line, parameter.name, parameter.declared_type.clone(), None);
                class.fields.push(ClassField { decorators: parameter.decorators.clone(), ..kept });
            }
            function.body.extend(inherited.map(|list| {
                Stmt::Expr(call(at(list.line(), ExprKind::Super), it.arguments(Some(list)), list.end_line()))
            }));
        });
        class.methods.push(constructor);
    }

    fn members(&mut self, body: Node, class: &mut Class) {
        for node in body.children_and_errors() {
            match node.kind() {
                "field_declaration" => {
                    let Some(declaration) = node.child("variable_declaration") else { continue };
                    for (index, declarator) in declaration.each("variable_declarator").enumerate() {
                        let (marked, typed) =
                            if index < MAX_SHARING { (node, declaration) } else { (declarator, declarator) };
                        self.add_field(marked, typed, declarator, declarator.children().nth(1), class);
                    }
                }
                "property_declaration" => self.property(node, class),
                "enum_member_declaration" => {
                    class.fields.extend(
                        node.field("name")
                            .map(|name| field(name.line(), name.name(), None, Some(position(name.line(), 0)))),
                    );
                }
                "method_declaration"
                | "constructor_declaration"
                | "operator_declaration"
                | "conversion_operator_declaration" => {
                    class.methods.push(self.callable(node));
                }
                "extension_declaration" => {
                    let receiver = node.child("receiver_parameter").and_then(|receiver| self.parameter(receiver));
                    let methods =
                        node.child("extension_body").into_iter().flat_map(|body| body.each("method_declaration"));
                    for (index, method) in methods.enumerate() {
                        let id = self.callable(method);
                        let function = self.builder.function(id);
                        let untyped = |it: &Parameter| parameter(it.line, it.name, it.kind);
                        function.parameters.splice(
                            ..0,
                            if index < MAX_SHARING { receiver.clone() } else { receiver.as_ref().map(untyped) },
                        );
                        (function.is_extension, function.is_static) = (true, true);
                        class.methods.push(id);
                    }
                }
                "ERROR" => drop(self.nested(node, |it| it.members(node, class))),
                _ => drop(self.body(Some(node))),
            }
        }
    }

    fn add_field(&mut self, member: Node, typed: Node, named: Node, value: Option<Node>, class: &mut Class) {
        let Some(name) = named.field("name") else { return };
        let declared_type = self.optional(typed, "type");
        let value = value.map(|value| self.value_of_type(value, declared_type.as_ref()));
        class.methods.extend(value.iter().flat_map(functions_in));
        class.fields.push(ClassField {
            decorators: self.decorators(member),
            ..field(name.line(), name.name(), declared_type, value)
        });
    }

    /// One whose value is computed is a getter; any other is a field.
    fn property(&mut self, node: Node, class: &mut Class) {
        let accessors =
            || node.field("accessors").into_iter().flat_map(Node::children).filter(|it| it.field("body").is_some());
        let is_get = |accessor: &Node| accessor.field("name").is_some_and(|name| name.text() == "get");
        let getter = node
            .field("value")
            .filter(|value| value.is("arrow_expression_clause"))
            .or_else(|| accessors().find(is_get)?.field("body"));
        if getter.is_none() || accessors().any(|accessor| !is_get(&accessor)) {
            self.add_field(node, node, node, node.field("value"), class);
        }
        if let Some(body) = getter {
            class.methods.push(self.function(node, |it, function| {
                (function.name, function.is_getter) = (node.field("name").map(Node::name), true);
                function.returns = it.optional(node, "type");
                function.body = it.function_body(Some(body));
            }));
        }
    }

    pub(super) fn callable(&mut self, node: Node) -> FunctionId {
        self.function(node, |it, function| {
            function.is_static = has_modifier(node, "static") && !node.is("lambda_expression");
            let is_constructor = node.is("constructor_declaration") && !function.is_static;
            function.name = if is_constructor { Some(CONSTRUCTOR.into()) } else { node.field("name").map(Node::name) };
            function.decorators = it.decorators(node);
            function.returns = it.optional(node, "returns");
            if let Some(list) = node.fields("parameters").last() {
                function.is_extension = list.first().is_some_and(|first| has_modifier(first, "this"));
                function.parameters = it.parameters(list);
            }
            if let Some(initialiser) = node.child("constructor_initializer") {
                let line = initialiser.line();
                let is_base = initialiser.text().trim_start_matches([':', ' ']).starts_with("base");
                let callee = if is_base { at(line, ExprKind::Super) } else { member(line, this(line), CONSTRUCTOR) };
                function.body.push(Stmt::Expr(call(callee, it.arguments(initialiser.child("argument_list")), line)));
            }
            function.body.extend(it.function_body(node.field("body").or_else(|| node.child("block"))));
        })
    }

    fn function_body(&mut self, body: Option<Node>) -> Vec<Stmt> {
        match body {
            Some(value) if !value.is("block") => vec![Stmt::Return(self.expr(value))],
            block => self.body(block),
        }
    }

    fn parameters(&mut self, list: Node) -> Vec<Parameter> {
        if list.is("implicit_parameter") {
            return vec![parameter(list.line(), list.name(), ParameterKind::Single)];
        }
        let mut parameters = Vec::from_iter(list.each("parameter").filter_map(|node| self.parameter(node)));
        // The grammar puts `params T[] rest` directly in the list.
        parameters.extend(list.field("name").map(|name| parameter(name.line(), name.name(), ParameterKind::Rest)));
        parameters
    }

    fn parameter(&mut self, node: Node) -> Option<Parameter> {
        let name = node.field("name")?;
        let default = node.children().last().filter(|_| node.has_keyword("=")).map(|default| self.expr(default));
        let (declared_type, mut decorators) = (self.optional(node, "type"), self.decorators(node));
        let is_reference = node.text().split_whitespace().any(|word| word == "out" || word == "ref");
        decorators.extend(is_reference.then(|| variable(name.line(), REFERENCE)));
        Some(Parameter {
            declared_type,
            default,
            decorators,
            ..parameter(name.line(), name.name(), ParameterKind::Single)
        })
    }

    fn decorators(&mut self, node: Node) -> Vec<Expr> {
        let attribute = |attribute: Node| {
            let name = without_type_arguments(self.field(attribute, "name"));
            call(name, self.arguments(attribute.child("attribute_argument_list")), attribute.end_line())
        };
        node.each("attribute_list").flat_map(|list| list.each("attribute")).map(attribute).collect()
    }
}
