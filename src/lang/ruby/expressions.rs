//! Ruby's expressions. A symbol is a string, and an instance variable a member of `this` that keeps its `@`.

use super::Ruby;
use crate::syntax::builder::Lowering;
use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

impl Ruby<'_> {
    pub(super) fn any_expression(&mut self, node: Node) -> Expr {
        let line = node.line();
        match node.kind() {
            "identifier" => self.bare_name(node),
            "constant" => variable(line, node.name()),
            "global_variable" => at(line, ExprKind::Global(node.name())),
            "instance_variable" | "class_variable" => member(line, this(line), node.name()),
            "self" => this(line),
            "scope_resolution" => {
                let name = node.field("name").unwrap_or(node).name();
                self.optional(node, "scope")
                    .map_or_else(|| at(line, ExprKind::Global(name)), |scope| member(line, scope, name))
            }
            "element_reference" => {
                let object = self.field(node, "object");
                let index = node.children().nth(1).map_or_else(|| unknown(line), |index| self.expr(index));
                // As a member, the key of `ENV["HOST"]` would be taken for a nested constant.
                let is_of_constant = node.field("object").is_some_and(|it| it.is("constant"));
                match is_of_constant && index.as_str().is_some_and(|key| key.starts_with(char::is_uppercase)) {
                    true => call(member(line, object, "fetch"), vec![positional(index)], line),
                    false => subscript(object, index),
                }
            }
            "call" | "super" => self.call(node),
            "yield" => call(self.block_parameter(line), self.arguments(node.first()), node.end_line()),
            "lambda" => self.closure(node),
            "assignment" => self.assignment(node),
            "operator_assignment" => {
                let Some(left) = node.field("left") else { return unknown(line) };
                let operator = node.operator().trim_end_matches('=');
                let operands = vec![again(&self.place(left)), self.field(node, "right")];
                self.assign(left, operation(line, Self::operation(operator), operator, operands))
            }
            // `list << item` changes the list.
            "binary" if node.operator() == "<<" => {
                let target = node.field("left").map_or_else(|| unknown(line), |left| self.expr(left));
                call(member(line, target, "push"), vec![positional(self.field(node, "right"))], node.end_line())
            }
            "binary" => self.binary(node),
            "unary" => unary(line, node.operator(), self.field(node, "operand")),
            "conditional" => self.ternary(node),
            "range" if node.field("begin").is_none() => test(line, "<=", self.exprs(node.children())),
            "range" if node.field("end").is_none() => test(line, ">=", self.exprs(node.children())),
            "range" => test(line, "..", self.exprs(node.children())),
            "string" | "bare_string" | "bare_symbol" | "delimited_symbol" | "subshell" => {
                self.string_with_holes(node, Self::expr)
            }
            "chained_string" => interpolated(line, self.exprs(node.children())),
            "heredoc_beginning" => {
                while self.heredocs.pop_front_if(|body| body.line() < line).is_some() {}
                self.heredocs.pop_front().map_or_else(|| unknown(line), |body| self.string_with_holes(body, Self::expr))
            }
            "simple_symbol" | "hash_key_symbol" => string(line, node.text().trim_start_matches(':')),
            "hash" => at(line, ExprKind::Object(self.arguments(Some(node)))),
            "array" | "string_array" | "symbol_array" | "right_assignment_list" => {
                list(line, self.exprs(node.children()))
            }
            "splat_argument" => any_item(self.inner(node)),
            "pattern" => self.inner(node),
            "integer" | "float" => number(line, node.text()),
            "true" | "false" => at(line, ExprKind::Bool(node.is("true"))),
            "nil" => at(line, ExprKind::Null),
            "return" | "next" => block(vec![perhaps(None, self.body(Some(node)))], at(line, ExprKind::Null)),
            "if"
            | "unless"
            | "if_modifier"
            | "unless_modifier"
            | "case"
            | "case_match"
            | "begin"
            | "rescue_modifier"
            | "parenthesized_statements"
            | "interpolation"
            | "while"
            | "until"
            | "for"
            | "method"
            | "class"
            | "module" => {
                let statements = self.body(Some(node));
                self.builder.value_of(line, statements)
            }
            _ => unknown(line),
        }
    }

    fn assignment(&mut self, node: Node) -> Expr {
        let (line, Some(left)) = (node.line(), node.field("left")) else { return unknown(node.line()) };
        if left.is("constant") && self.struct_class(left, node.field("right")) {
            return unknown(line);
        }
        let value = self.field(node, "right");
        if !left.is("left_assignment_list") {
            return self.assign(left, value);
        }
        let mut statements = Vec::new();
        self.bind(left, value, &mut statements);
        block(statements, unknown(line))
    }

    /// A block assigns to the variables around it, so only a variable's first assignment declares it.
    pub(super) fn assign(&mut self, target: Node, value: Expr) -> Expr {
        let declares =
            matches!(target.kind(), "identifier" | "hash_key_symbol") && self.variables.insert(target.name());
        // A constant outside any class is there for every file.
        let target = match target.kind() {
            "constant" => at(target.line(), ExprKind::Global(target.name())),
            "hash_key_symbol" => variable(target.line(), target.name()),
            _ => self.place(target),
        };
        self.builder.assign(target, value, declares, None)
    }

    /// What is assigned to: `a.b.c` is a chain of properties there, and not of calls.
    fn place(&mut self, node: Node) -> Expr {
        if let Some(setting) = super::rails::custom_setting(node) {
            return setting;
        }
        let is_plain = node.is("call") && node.field("arguments").is_none() && node.field("block").is_none();
        let lowered =
            self.nested(node, |it| match (node.field("receiver").filter(|_| is_plain), node.field("object")) {
                (Some(receiver), _) => {
                    member(node.line(), it.place(receiver), node.field("method").unwrap_or(node).name())
                }
                (_, Some(object)) => {
                    let object = it.place(object);
                    subscript(
                        object,
                        node.children().nth(1).map_or_else(|| unknown(node.line()), |index| it.expr(index)),
                    )
                }
                _ => it.expr(node),
            });
        lowered.unwrap_or_else(|| unknown(node.line()))
    }
}
