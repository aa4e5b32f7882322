//! Go's expressions and types. Pointers leave no trace, as every object is shared anyway.

use super::Go;
use crate::syntax::builder::Lowering;
use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

impl Go<'_> {
    pub(super) fn any_expression(&mut self, node: Node) -> Expr {
        let line = node.line();
        match node.kind() {
            "identifier" if self.receiver == Some(node.name()) => this(line),
            "identifier" | "type_identifier" | "package_identifier" => variable(line, node.name()),
            "selector_expression" => {
                let name = node.field("field").unwrap_or(node);
                member(name.line(), self.field(node, "operand"), name.name())
            }
            "qualified_type" => member(line, self.field(node, "package"), node.field("name").unwrap_or(node).name()),
            "index_expression" => subscript(self.field(node, "operand"), self.field(node, "index")),
            "call_expression" => self.call(node),
            "composite_literal" => {
                let declared = self.field(node, "type");
                node.field("body").map_or_else(|| unknown(line), |body| self.composite(body, declared))
            }
            "func_literal" => at(line, ExprKind::Function(self.callable(node))),
            "interpreted_string_literal" | "raw_string_literal" => self.string_with_holes(node, Self::inner),
            "int_literal" | "float_literal" => number(line, node.text()),
            "true" | "false" => at(line, ExprKind::Bool(node.is("true"))),
            "iota" => position(line, 0),
            "nil" => at(line, ExprKind::Null),
            "binary_expression" => self.binary(node),
            "unary_expression" => match node.operator() {
                "&" | "*" => self.field(node, "operand"),
                "<-" => any_item(self.field(node, "operand")),
                operator => unary(line, operator, self.field(node, "operand")),
            },
            "type_assertion_expression" => {
                let (value, declared_type, mut statements) =
                    (self.field(node, "operand"), self.optional(node, "type"), Vec::new());
                let held = self.builder.hold(value, declared_type, &mut statements);
                block(statements, held)
            }
            "slice_expression" | "type_conversion_expression" => self.field(node, "operand"),
            "generic_type" | "type_instantiation_expression" => self.field(node, "type"),
            "slice_type" | "array_type" | "implicit_length_array_type" => list(line, vec![self.field(node, "element")]),
            "map_type" | "channel_type" => list(line, vec![self.field(node, "value")]),
            "struct_type" => self.anonymous_struct(node),
            "parenthesized_expression"
            | "parenthesized_type"
            | "pointer_type"
            | "literal_element"
            | "type_elem"
            | "expression_list" => self.inner(node),
            _ => unknown(line),
        }
    }

    fn call(&mut self, node: Node) -> Expr {
        let (line, written) = (node.line(), node.field("function").map_or("", Node::text));
        let mut arguments = Vec::new();
        for argument in node.field("arguments").into_iter().flat_map(Node::children) {
            let is_spread = argument.is("variadic_argument");
            arguments.push(if is_spread { spread(self.inner(argument)) } else { positional(self.expr(argument)) });
        }
        let format = arguments.first().and_then(|first| first.value.as_str());
        let values = |arguments: Vec<Entry>| arguments.into_iter().map(|argument| argument.value);
        match (written, format) {
            ("fmt.Sprintf" | "fmt.Errorf", Some(format)) => formatted(line, &format, values(arguments).skip(1)),
            ("fmt.Print" | "fmt.Printf" | "fmt.Println", _) => printed(line, arguments, node.end_line()),
            ("fmt.Fprint" | "fmt.Fprintf" | "fmt.Fprintln", _) if arguments.first().is_some_and(is_terminal) => {
                printed(line, arguments.split_off(1), node.end_line())
            }
            ("string", _) if arguments.len() == 1 => arguments.remove(0).value,
            ("make", _) => list(line, Vec::new()),
            ("new", _) if arguments.len() == 1 => construct(arguments.remove(0).value, Vec::new(), line),
            ("append", _) if !arguments.is_empty() => {
                let earlier = arguments.remove(0).value;
                either(line, [earlier, list(line, values(arguments).collect())])
            }
            _ => {
                let types = self.exprs(node.field("type_arguments").into_iter().flat_map(Node::children));
                with_types(call(self.field(node, "function"), arguments, node.end_line()), types)
            }
        }
    }

    /// The items of a slice or a map may leave their own type out.
    fn composite(&mut self, body: Node, declared: Expr) -> Expr {
        let item_type = match &declared.kind {
            ExprKind::List(item) => item.first(),
            _ => None,
        };
        let mut entries = Vec::new();
        for element in body.children() {
            let written = element.field("key").and_then(Node::first);
            let key = match written {
                Some(name) if name.is("identifier") && item_type.is_none() => Key::Named(name.name()),
                Some(written) => key(self.expr(written)),
                None => Key::Positional,
            };
            let value = match element.field("value").unwrap_or(element).first() {
                Some(inner) if inner.is("literal_value") => {
                    let item_type = item_type.and_then(copy).unwrap_or_else(|| unknown(inner.line()));
                    self.nested(inner, |it| it.composite(inner, item_type))
                }
                value => value.map(|value| self.expr(value)),
            };
            entries.extend(value.map(|value| self.builder.entry(key, value)));
        }
        let is_keyed = entries.iter().any(|entry| !matches!(entry.key, Key::Positional));
        let is_map = entries.iter().any(|entry| matches!(entry.key, Key::Computed(_)))
            || body.first().and_then(|first| first.field("key")).is_some_and(|key| key.text().starts_with(['"', '`']));
        match declared.kind {
            ExprKind::Name(_) | ExprKind::Member(..) | ExprKind::Class(_) if !is_map => {
                construct(declared, entries, body.end_line())
            }
            _ if is_keyed => at(body.line(), ExprKind::Object(entries)),
            _ => list(body.line(), entries.into_iter().map(|entry| entry.value).collect()),
        }
    }
}

fn is_terminal(writer: &Entry) -> bool {
    matches!(writer.value.kind, ExprKind::Member(_, name) if name == "Stdout" || name == "Stderr")
}

/// `fmt` also formats, so its name alone cannot say that a call prints.
fn printed(line: u32, arguments: Vec<Entry>, end_line: u32) -> Expr {
    call(member(line, variable(line, "#stdout"), "Print"), arguments, end_line)
}
