//! Kotlin's expressions and types.

use super::Kotlin;
use crate::syntax::builder::Lowering;
use crate::syntax::escapes;
use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

impl Kotlin<'_> {
    pub(super) fn any_expression(&mut self, node: Node) -> Expr {
        let line = node.line();
        match node.kind() {
            "identifier" => match node.text() {
                "null" => at(line, ExprKind::Null),
                "true" | "false" => at(line, ExprKind::Bool(node.text() == "true")),
                name => variable(line, name.trim_matches('`')),
            },
            "this_expression" if self.has_receiver && node.child("identifier").is_none() => {
                variable(line, IMPLICIT_RECEIVER)
            }
            "this_expression" => this(line),
            "super_expression" => at(line, ExprKind::Super),
            "navigation_expression" => match node.children().last().unwrap_or(node) {
                name if matches!(name.text(), "class" | "java") => self.inner(node),
                name => under_operator(self.inner(node), |object| member(name.line(), object, name.name())),
            },
            "index_expression" => {
                let object = self.inner(node);
                subscript(object, node.children().nth(1).map_or_else(|| unknown(line), |index| self.expr(index)))
            }
            "call_expression" => self.call(node),
            "lambda_literal" => self.lambda(node, false),
            "anonymous_function" => at(line, ExprKind::Function(self.callable(node))),
            "object_literal" => construct(self.class(node), Vec::new(), node.end_line()),
            "string_literal" | "multiline_string_literal" => self.string(node),
            "number_literal" | "float_literal" => number(line, node.text().trim_end_matches('L')),
            "binary_expression" => self.binary(node),
            "unary_expression" if node.operator() == "!!" => self.field(node, "argument"),
            "unary_expression" => unary(line, node.operator(), self.field(node, "argument")),
            "is_expression" | "in_expression" | "range_expression" => test(line, "in", self.exprs(node.children())),
            "infix_expression" => self.infix(node),
            "as_expression" => self.field(node, "left"),
            "collection_literal" => list(line, self.exprs(node.children())),
            "if_expression" | "when_expression" | "try_expression" | "block" => {
                let statements = self.body(Some(node));
                self.builder.value_of(line, statements)
            }
            "return_expression" | "throw_expression" => {
                block(vec![perhaps(None, self.body(Some(node)))], at(line, ExprKind::Null))
            }
            "user_type" => {
                let mut names = node.each("identifier").take(MAX_TYPE_NAMES);
                let first = variable(line, names.next().unwrap_or(node).name());
                let name = names.fold(first, |outer, name| member(line, outer, name.name()));
                generic(name, self.exprs(node.child("type_arguments").into_iter().flat_map(Node::children)))
            }
            "parenthesized_expression"
            | "annotated_expression"
            | "labeled_expression"
            | "annotated_lambda"
            | "property_delegate"
            | "interpolation"
            | "callable_reference"
            | "nullable_type"
            | "parenthesized_type"
            | "type_projection" => node.children().last().map_or_else(|| unknown(line), |inner| self.expr(inner)),
            _ => unknown(line),
        }
    }

    /// The grammar leaves `$name` in a one-line string as two pieces of text.
    fn string(&mut self, node: Node) -> Expr {
        let (mut parts, mut follows_dollar) = (Vec::new(), false);
        for part in node.children() {
            let (line, written) = (part.line(), part.text());
            let name_length =
                written.find(|next: char| !next.is_alphanumeric() && next != '_').unwrap_or(written.len());
            match part.kind() {
                "interpolation" => parts.push(self.expr(part)),
                "escape_sequence" => parts.push(string(line, &escapes::decode(written, true))),
                _ if follows_dollar && written.starts_with(|first: char| first.is_alphabetic() || first == '_') => {
                    parts.pop();
                    parts.extend([variable(line, &written[..name_length]), string(line, &written[name_length..])]);
                }
                _ => parts.push(string(line, written)),
            }
            follows_dollar = written == "$";
        }
        interpolated(node.line(), parts)
    }

    /// `key to value` is an entry of a map.
    fn infix(&mut self, node: Node) -> Expr {
        let (line, parts) = (node.line(), Vec::from_iter(node.children()));
        let [left, name, right] = parts[..] else { return unknown(line) };
        let (left, right) = (self.expr(left), self.expr(right));
        match name.text() {
            "to" if left.as_str().is_some() => at(line, ExprKind::Object(vec![Entry { key: key(left), value: right }])),
            "to" => list(line, vec![left, right]),
            _ => call(member(line, left, name.name()), vec![positional(right)], node.end_line()),
        }
    }

    pub(super) fn arguments(&mut self, list: Node) -> Vec<Entry> {
        let argument = |argument: Node| {
            let value = argument.children().last()?;
            Some(match argument.first().filter(|_| argument.has_keyword("=")) {
                _ if value.is("spread_expression") => spread(self.inner(value)),
                Some(name) => named(name.name(), self.expr(value)),
                None => positional(self.expr(value)),
            })
        };
        list.children().filter_map(argument).collect()
    }

    fn call(&mut self, node: Node) -> Expr {
        let lambda = node.child("annotated_lambda").and_then(|lambda| lambda.child("lambda_literal"));
        // `f(a) { b }` is written as a call of `f(a)`.
        let has_own_list = node.child("value_arguments").is_some();
        let inner = node.first().filter(|inner| inner.is("call_expression") && !has_own_list).unwrap_or(node);
        let (callee, end_line) = (self.inner(inner), node.end_line());
        let mut arguments = inner.child("value_arguments").map(|list| self.arguments(list)).unwrap_or_default();
        let types = self.exprs(inner.child("type_arguments").into_iter().flat_map(Node::children));
        under_operator(callee, |callee| {
            let name = Some(&callee).filter(|it| it.as_call().is_none()).and_then(Expr::last_name).unwrap_or_default();
            let is_bare = matches!(callee.kind, ExprKind::Name(_));
            match (name.as_str(), lambda, callee.kind) {
                ("let" | "also" | "apply" | "run" | "use", Some(lambda), ExprKind::Member(subject, _)) => {
                    self.scoped(&name, *subject, lambda)
                }
                // `phone.let(Texts::send)`.
                ("let", None, ExprKind::Member(subject, _)) if arguments.len() == 1 => {
                    call(arguments.remove(0).value, vec![positional(*subject)], end_line)
                }
                ("with", Some(lambda), _) if is_bare && arguments.len() == 1 => {
                    self.scoped("run", arguments.remove(0).value, lambda)
                }
                (
                    "lazy" | "run" | "runCatching" | "runBlocking" | "withContext" | "coroutineScope",
                    Some(lambda),
                    _,
                ) => call(self.lambda(lambda, false), Vec::new(), end_line),
                ("buildString" | "buildList" | "buildMap", Some(lambda), _) => {
                    self.scoped("apply", list(callee.line, Vec::new()), lambda)
                }
                ("mapOf" | "mutableMapOf" | "hashMapOf" | "linkedMapOf", ..) => {
                    at(callee.line, ExprKind::Object(arguments.into_iter().flat_map(entries_of).collect()))
                }
                ("listOf" | "mutableListOf" | "listOfNotNull" | "setOf" | "mutableSetOf" | "arrayOf", ..) => {
                    list(callee.line, arguments.into_iter().map(|argument| argument.value).collect())
                }
                (_, _, kind) => {
                    arguments.extend(lambda.map(|lambda| positional(self.lambda(lambda, false))));
                    let is_class = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
                    with_types(
                        if is_class { construct } else { call }(at(callee.line, kind), arguments, end_line),
                        types,
                    )
                }
            }
        })
    }

    /// A scope function calls its lambda with its subject, and gives back the result or the subject.
    fn scoped(&mut self, name: &str, subject: Expr, lambda: Node) -> Expr {
        let (function, mut statements) = (self.lambda(lambda, matches!(name, "apply" | "run")), Vec::new());
        if !matches!(name, "also" | "apply") {
            return call(function, vec![positional(subject)], lambda.end_line());
        }
        let held = self.builder.hold(subject, None, &mut statements);
        statements.push(Stmt::Expr(call(function, vec![positional(again(&held))], lambda.end_line())));
        block(statements, held)
    }
}

/// No type's whole name has more parts.
const MAX_TYPE_NAMES: usize = 16;

fn entries_of(argument: Entry) -> Vec<Entry> {
    match argument.value.kind {
        ExprKind::Object(entries) => entries,
        _ => vec![spread(argument.value)],
    }
}

/// The grammar reads `!a.b()` as `(!a).b()`.
fn under_operator(mut operand: Expr, apply: impl FnOnce(Expr) -> Expr) -> Expr {
    match &mut operand.kind {
        ExprKind::Test(operator, operands) if *operator == "!" && operands.len() == 1 => {
            let inner = operands.remove(0);
            operands.push(apply(inner));
            operand
        }
        _ => apply(operand),
    }
}
