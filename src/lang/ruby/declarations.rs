//! Ruby's classes, modules, methods and blocks.

use super::Ruby;
use crate::model::Name;
use crate::syntax::builder::{CONSTRUCTOR, Lowering};
use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

impl Ruby<'_> {
    /// The calls in a class's body, such as `has_many :orders`, are its decorators, and their blocks its methods.
    pub(super) fn class(&mut self, node: Node) {
        let name = node.field("name").map(|name| name.text().trim_start_matches(':').replace("::", "."));
        let mut class = self.builder.open_class(name.as_deref(), None, node.line());
        let outer = (std::mem::take(&mut self.variables), self.method.take());
        let base = node.field("superclass").and_then(Node::first).map(|base| self.expr(base));
        self.members(node.field("body"), false, &mut class);
        // What a class includes comes before what it inherits.
        match base {
            Some(Expr { kind: ExprKind::Call(call), .. }) => class.fields.extend(struct_fields(&call)),
            Some(Expr { kind: ExprKind::Index(versioned, _), .. }) => class.bases.push(*versioned),
            base => class.bases.extend(base),
        }
        (self.variables, self.method) = outer;
        self.builder.close_class(class);
    }

    fn members(&mut self, body: Option<Node>, is_static: bool, class: &mut Class) {
        for node in body.into_iter().flat_map(Node::children_and_errors) {
            self.nested(node, |it| it.member(node, is_static, class));
        }
    }

    fn member(&mut self, node: Node, is_static: bool, class: &mut Class) {
        let called = node.field("method").filter(|_| node.field("receiver").is_none()).map_or("", Node::text);
        let arguments = || node.field("arguments").into_iter().flat_map(Node::children);
        let block_body = node.field("block").and_then(|block| block.field("body"));
        match (node.kind(), called) {
            ("method" | "singleton_method", _) => {
                let id = self.method(node);
                self.builder.function(id).is_static = is_static || node.is("singleton_method");
                class.methods.push(id);
            }
            ("singleton_class", _) => self.members(node.field("body"), true, class),
            ("class" | "module", _) => self.class(node),
            ("if" | "unless" | "then" | "else" | "begin" | "ERROR", _) => self.members(Some(node), is_static, class),
            (_, "included" | "class_methods" | "concerning") => {
                self.members(block_body, called == "class_methods", class)
            }
            (_, "include" | "extend" | "prepend") => class.bases.extend(self.exprs(arguments())),
            (_, "attr_reader" | "attr_accessor" | "cattr_accessor" | "mattr_accessor" | "class_attribute") => {
                for name in arguments().filter(|name| name.is("simple_symbol")) {
                    let (line, plain) = (name.line(), &name.text()[1..]);
                    class.methods.push(self.reader(name, plain.into(), member(line, this(line), format!("@{plain}"))));
                }
            }
            (_, "delegate") => self.delegations(node, class),
            ("alias", _) => self.alias(node, node.children().collect(), class),
            (_, "alias_method" | "alias_attribute") => self.alias(node, arguments().collect(), class),
            _ if arguments().any(|argument| argument.kind().ends_with("method")) => {
                self.members(node.field("arguments"), is_static, class)
            }
            ("assignment", _) if node.first().is_some_and(|target| target.is("constant")) => self.constant(node, class),
            ("identifier" | "heredoc_body", _) => {}
            _ => {
                let statement = self.expr(node);
                class.methods.extend(functions_in(&statement));
                class.decorators.push(as_decorator(statement));
            }
        }
    }

    fn constant(&mut self, node: Node, class: &mut Class) {
        let Some(name) = node.first() else { return };
        if !self.struct_class(name, node.field("right")) {
            let value = self.field(node, "right");
            class.methods.extend(functions_in(&value));
            class.fields.push(field(name.line(), name.name(), None, Some(value)));
        }
    }

    /// `Point = Struct.new(:x, :y)` and `Data.define`. Returns whether it is one.
    pub(super) fn struct_class(&mut self, name: Node, value: Option<Node>) -> bool {
        let is_maker =
            |value: &Node| value.field("receiver").is_some_and(|maker| matches!(maker.text(), "Struct" | "Data"));
        let Some(value) = value.filter(is_maker) else { return false };
        let mut class = self.builder.open_class(Some(name.text()), None, name.line());
        let names = value.field("arguments").into_iter().flat_map(|list| list.each("simple_symbol"));
        class.fields.extend(names.map(|name| field(name.line(), name.text()[1..].into(), None, None)));
        self.members(value.field("block").and_then(|block| block.field("body")), false, &mut class);
        self.builder.close_class(class);
        true
    }

    fn reader(&mut self, node: Node, name: Name, value: Expr) -> FunctionId {
        self.function(node, |_, function| (function.name, function.body) = (Some(name), vec![Stmt::Return(value)]))
    }

    /// `delegate :email, to: :user`.
    fn delegations(&mut self, node: Node, class: &mut Class) {
        let arguments = self.arguments(node.field("arguments"));
        let option = |key: &str| arguments.iter().find(|it| it.name().is_some_and(|name| name == key));
        let Some(holder) = option("to").and_then(|to| to.value.as_str()).filter(|_| option("prefix").is_none()) else {
            return;
        };
        for name in arguments.iter().filter(|it| it.name().is_none()).filter_map(|it| it.value.as_str()) {
            let line = node.line();
            let target = call(member(line, this(line), holder), Vec::new(), line);
            class.methods.push(self.forwarder(node, name, member(line, target, name)));
        }
    }

    fn alias(&mut self, node: Node, names: Vec<Node>, class: &mut Class) {
        let [new, old] = names[..] else { return };
        let [new, old] = [new, old].map(|name| Name::from(name.text().trim_matches([':', '"', '\''])));
        class.methods.push(self.forwarder(node, new, member(node.line(), this(node.line()), old)));
    }

    /// A method that hands all its arguments to another.
    fn forwarder(&mut self, node: Node, name: Name, callee: Expr) -> FunctionId {
        let id = self.reader(node, name, call(callee, forwarded(node.line()), node.line()));
        self.builder.function(id).parameters = forwarding(node.line());
        id
    }

    pub(super) fn method(&mut self, node: Node) -> FunctionId {
        self.function(node, |it, function| {
            let name = node.field("name").map_or("", Node::text);
            let name = Name::from(if name == "initialize" { CONSTRUCTOR } else { name });
            let outer = (std::mem::take(&mut it.variables), it.method.replace((name, false)));
            function.name = Some(name);
            it.parameters_and_body(node, function);
            if it.method.is_some_and(|(_, has_block)| has_block) {
                function.parameters.push(parameter(node.line(), BLOCK.into(), ParameterKind::Single));
            }
            (it.variables, it.method) = outer;
        })
    }

    /// A block or a lambda, whose one parameter may go unnamed.
    pub(super) fn closure(&mut self, node: Node) -> Expr {
        let id = self.function(node, |it, function| {
            let is_unnamed =
                |part: Node| part.is("identifier") && matches!(part.text(), "_1" | "it") && part.role() != "method";
            let unnamed = node.descendants().take(SEARCHED_FOR_UNNAMED).find(|part| is_unnamed(*part));
            if let (Some(name), None) = (unnamed, node.field("parameters")) {
                function.parameters.push(it.parameter(name, ParameterKind::Single));
            }
            it.parameters_and_body(node, function);
        });
        at(node.line(), ExprKind::Function(id))
    }

    fn parameter(&mut self, name: Node, kind: ParameterKind) -> Parameter {
        self.variables.insert(name.name());
        parameter(name.line(), name.name(), kind)
    }

    fn parameters_and_body(&mut self, node: Node, function: &mut Function) {
        for (index, written) in node.field("parameters").into_iter().flat_map(Node::children).enumerate() {
            let (name, line) = (written.field("name").unwrap_or(written), written.line());
            match written.kind() {
                "splat_parameter" => function.parameters.push(self.parameter(name, ParameterKind::Rest)),
                "hash_splat_parameter" => function.parameters.push(self.parameter(name, ParameterKind::Keywords)),
                "forward_parameter" => function.parameters.extend(forwarding(line)),
                "block_parameter" => {
                    let block = self.block_parameter(line);
                    self.bind(name, block, &mut function.body);
                }
                "destructured_parameter" => {
                    function.parameters.push(parameter(line, format!("#{index}").into(), ParameterKind::Single));
                    self.bind(written, variable(line, format!("#{index}")), &mut function.body);
                }
                _ => {
                    let default = self.optional(written, "value");
                    function.parameters.push(Parameter { default, ..self.parameter(name, ParameterKind::Single) });
                }
            }
        }
        let body = node.field("body");
        function.body.extend(self.body(if node.is("lambda") {
            body.and_then(|block| block.field("body"))
        } else {
            body
        }));
        if function.name.is_none_or(|name| name != CONSTRUCTOR) {
            deliver_last(&mut function.body, &mut Stmt::Return);
        }
    }

    pub(super) fn block_parameter(&mut self, line: u32) -> Expr {
        self.method.iter_mut().for_each(|(_, has_block)| *has_block = true);
        variable(line, BLOCK)
    }
}

/// A block that leaves its parameter unnamed is short.
const SEARCHED_FOR_UNNAMED: usize = 60;

/// The parameters that `...` stands for.
fn forwarding(line: u32) -> Vec<Parameter> {
    vec![parameter(line, "*".into(), ParameterKind::Rest), parameter(line, "**".into(), ParameterKind::Keywords)]
}

pub fn forwarded(line: u32) -> Vec<Entry> {
    ["*", "**"].map(|name| spread(variable(line, name))).into()
}

fn struct_fields(maker: &Call) -> impl Iterator<Item = ClassField> {
    maker.arguments.iter().filter_map(|it| Some(field(it.value.line, it.value.as_str()?, None, None)))
}

/// Without the receiver that a bare call has inside a class.
fn as_decorator(mut statement: Expr) -> Expr {
    if let ExprKind::Call(call) = &mut statement.kind
        && let ExprKind::Member(receiver, name) = &call.callee.kind
        && matches!(receiver.kind, ExprKind::This)
    {
        call.callee = variable(call.callee.line, *name);
    }
    statement
}
