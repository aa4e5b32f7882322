//! Go's statements.

use super::{Go, imports};
use crate::syntax::builder::{Lowering, MAX_SHARING};
use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

impl Go<'_> {
    pub(super) fn any_statement(&mut self, node: Node, out: &mut Vec<Stmt>) {
        let line = node.line();
        match node.kind() {
            "source_file" => self.statements(node, |child| child.is("function_declaration"), out),
            "block"
            | "statement_list"
            | "expression_statement"
            | "go_statement"
            | "defer_statement"
            | "labeled_statement"
            | "import_declaration"
            | "import_spec_list"
            | "type_declaration"
            | "var_declaration"
            | "var_spec_list"
            | "const_declaration"
            | "ERROR" => {
                node.children_and_errors().for_each(|child| self.statement(child, out));
            }
            "package_clause" => {
                let export = node.first().map(|name| Export { name: name.name(), local: name.name() });
                self.builder.module.exports.extend(export);
            }
            "import_spec" => self.import(node),
            "type_spec" | "type_alias" => self.type_declaration(node),
            "method_declaration" => self.method(node),
            "function_declaration" => {
                let function = at(line, ExprKind::Function(self.callable(node)));
                out.extend(node.field("name").map(|name| self.builder.declare(name.name(), function)));
            }
            "var_spec" | "const_spec" => {
                let declared_type = self.optional(node, "type");
                let targets = node.fields("name").map(|name| variable(name.line(), name.name())).collect();
                let values = self.list(node.field("value"));
                self.assign_all(targets, values, true, declared_type, out);
            }
            "assignment_statement" if node.operator() != "=" => evaluate(self.augmented(node), out),
            // `*out = value` changes what the caller passed, as `Object.assign` does.
            "assignment_statement" if node.field("left").is_some_and(is_pointer_target) => {
                let operands = [self.field(node, "left"), self.field(node, "right")].map(positional);
                out.push(Stmt::Expr(call(member(line, unknown(line), "assign"), operands.into(), node.end_line())));
            }
            "assignment_statement" | "short_var_declaration" | "receive_statement" => {
                let (targets, values) = (self.list(node.field("left")), self.list(node.field("right")));
                self.assign_all(targets, values, !node.is("assignment_statement"), None, out);
            }
            "send_statement" => {
                let (channel, value) = (self.field(node, "channel"), self.field(node, "value"));
                out.push(Stmt::Expr(self.builder.assign(any_item(channel), value, false, None)));
            }
            "return_statement" => self.return_statement(node, out),
            "if_statement" => {
                out.extend(self.body(node.field("initializer")));
                out.push(self.if_else(node));
            }
            "for_statement" => self.repetition(node, out),
            "expression_switch_statement" | "type_switch_statement" | "select_statement" => self.cases(node, out),
            "label_name" => {}
            _ => evaluate(self.expr(node), out),
        }
    }

    fn import(&mut self, node: Node) {
        let Some(path) = self.field(node, "path").as_str() else { return };
        let binding = match node.field("name").map(Node::text) {
            Some("_") => Binding::Nothing,
            Some(".") => Binding::Everything,
            name => Binding::Whole { local: name.unwrap_or_else(|| imports::likely_name(&path)).into() },
        };
        self.builder.import(node.line(), path, binding);
    }

    fn list(&mut self, node: Option<Node>) -> Vec<Expr> {
        match node {
            Some(list) if list.is("expression_list") => self.exprs(list.children()),
            one => self.exprs(one.into_iter()),
        }
    }

    fn assign_all(
        &mut self,
        mut targets: Vec<Expr>,
        mut values: Vec<Expr>,
        declares: bool,
        declared_type: Option<Expr>,
        out: &mut Vec<Stmt>,
    ) {
        if targets.len() > 1 && values.len() == 1 {
            let status = targets.pop_if(|last| is_error(last) || is_named(last, &["ok", "_", "found", "exists"]));
            if targets.len() > 1 {
                let whole = self.builder.hold(values.remove(0), None, out);
                values.extend((0..targets.len()).map(|index| subscript(again(&whole), position(whole.line, index))));
            }
            targets.extend(status);
        }
        if targets.is_empty() {
            return values.into_iter().for_each(|value| evaluate(value, out));
        }
        let declared_type = declared_type.filter(|_| targets.len() <= MAX_SHARING);
        let mut values = values.into_iter();
        for target in targets {
            let mut value = values.next().unwrap_or_else(|| unknown(target.line));
            // The error of a call tells of the failure, and seldom repeats what the call was given.
            if is_named(&target, &["_"])
                || is_error(&target) && value.as_call().is_some() && !is_named(value.root(), &["errors"])
            {
                evaluate(std::mem::replace(&mut value, unknown(target.line)), out);
            }
            if !is_named(&target, &["_"]) {
                out.push(Stmt::Expr(self.builder.assign(target, value, declares, declared_type.clone())));
            }
        }
    }

    fn return_statement(&mut self, node: Node, out: &mut Vec<Stmt>) {
        let (line, mut values) = (node.line(), self.list(node.first()));
        if values.is_empty() {
            values.extend(self.results.names.iter().map(|name| variable(line, *name)));
        }
        let kept = self.results.kept.max(1).min(values.len());
        values.drain(kept..).for_each(|error| evaluate(error, out));
        out.push(Stmt::Return(match values.len() {
            2.. => list(line, values),
            _ => values.pop().unwrap_or_else(|| at(line, ExprKind::Null)),
        }));
    }

    fn repetition(&mut self, node: Node, out: &mut Vec<Stmt>) {
        let (mut test, mut body) = (None, Vec::new());
        let clause = node.children().find(|child| child.role() != "body");
        match clause {
            Some(range) if range.is("range_clause") => {
                let (line, item) = (range.line(), any_item(self.field(range, "right")));
                let targets = self.list(range.field("left"));
                // One variable is a list's index, or a channel's item.
                let values = if targets.len() > 1 { vec![unknown(line), item] } else { vec![item] };
                self.assign_all(targets, values, true, None, &mut body);
            }
            Some(clause) if clause.is("for_clause") => {
                out.extend(self.body(clause.field("initializer")));
                test = self.optional(clause, "condition");
            }
            condition => test = condition.map(|condition| self.expr(condition)),
        }
        body.extend(self.body(node.field("body")));
        body.extend(self.body(clause.and_then(|clause| clause.field("update"))));
        out.push(repeated(test, body));
    }

    fn cases(&mut self, node: Node, out: &mut Vec<Stmt>) {
        out.extend(self.body(node.field("initializer")));
        let subject = self.optional(node, "value").map(|subject| self.builder.hold(subject, None, out));
        let mut arms = Vec::new();
        for case in node.children().filter(|child| child.kind().ends_with("_case")) {
            let labels = self.list(case.field("value"));
            let mut arm = Vec::from_iter((!labels.is_empty()).then(|| Stmt::Expr(test(case.line(), "case", labels))));
            if let (Some(alias), Some(subject)) = (node.field("alias").and_then(Node::first), &subject) {
                let declared_type = self.optional(case, "type");
                arm.push(self.builder.declare_typed(alias, again(subject), declared_type));
            }
            arm.extend(self.body(case.field("communication")));
            arm.extend(self.body(case.child("statement_list")));
            arms.push(arm);
        }
        arms.extend(node.child("default_case").is_none().then(Vec::new));
        out.push(choice(subject, arms));
    }
}

fn is_pointer_target(targets: Node) -> bool {
    targets.text().strip_prefix('*').is_some_and(|name| name.chars().all(|next| next.is_alphanumeric() || next == '_'))
}

fn is_named(expr: &Expr, names: &[&str]) -> bool {
    matches!(expr.kind, ExprKind::Name(name) if names.contains(&name.as_str()))
}

fn is_error(target: &Expr) -> bool {
    matches!(target.kind, ExprKind::Name(name) if name.starts_with("err") || name.ends_with("Err"))
}
