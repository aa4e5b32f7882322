//! Replaces each name of a module by what it stands for.

use ustr::UstrSet;

use super::names::{Meaning, Names, Position};
use crate::model::Name;
use crate::syntax::make::{at, member, this, variable};
use crate::syntax::*;

/// No class's whole name has more parts.
const LONGEST_CHAIN: usize = 12;

struct Rewriter<'a> {
    names: Names<'a>,
    /// The variables of each function, and the function that it is written in.
    variables: Vec<(UstrSet, Option<FunctionId>)>,
    function: Option<FunctionId>,
    class: Option<ClassId>,
}

pub fn bases(module: &mut Module, names: Names) {
    let mut rewriter = Rewriter { names, variables: Vec::new(), function: None, class: None };
    for class in &mut module.classes {
        rewriter.class = class.outer;
        class.bases.iter_mut().for_each(|base| rewriter.expr(base, Position::Type));
    }
    rewriter.add_imports(module);
}

pub fn code(module: &mut Module, names: Names) {
    let variables = module.functions.iter().map(|function| (variables_of(function), function.parent)).collect();
    let mut rewriter = Rewriter { names, variables, function: None, class: None };
    let mut classes: Vec<Option<ClassId>> = Vec::new();
    for (function, id) in module.functions.iter_mut().zip(0..) {
        classes.push(function.class.or_else(|| classes[function.parent? as usize]));
        (rewriter.function, rewriter.class) = (Some(id), classes[id as usize]);
        rewriter.function(function);
    }
    for (class, id) in module.classes.iter_mut().zip(0..) {
        (rewriter.function, rewriter.class) = (None, Some(id));
        class.decorators.iter_mut().for_each(|decorator| rewriter.decorator(decorator));
        for field in &mut class.fields {
            rewriter.declaration(&mut field.declared_type, &mut field.decorators, &mut field.value);
        }
    }
    rewriter.add_imports(module);
    for import in module.imports.iter_mut().filter(|import| matches!(import.binding, Binding::Everything)) {
        import.binding = Binding::Nothing;
    }
}

fn variables_of(function: &Function) -> UstrSet {
    let mut variables = UstrSet::from_iter(function.parameters.iter().map(|parameter| parameter.name));
    walk_body(&function.body, &mut |expr| match &expr.kind {
        ExprKind::Assign(assign) if assign.declares => variables.extend(assign.target.last_name()),
        _ => {}
    });
    variables
}

/// `a`, `b` and `c` of `a.b.c`.
fn chain_of(mut expr: &Expr) -> Option<Vec<Name>> {
    let mut chain = Vec::new();
    while let (ExprKind::Member(object, name), true) = (&expr.kind, chain.len() < LONGEST_CHAIN) {
        chain.push(*name);
        expr = object;
    }
    let ExprKind::Name(root) = expr.kind else { return None };
    chain.push(root);
    chain.reverse();
    Some(chain)
}

/// What is left of a chain without its last so many members.
fn inside(expr: &mut Expr, members: usize) -> &mut Expr {
    match (members, &expr.kind) {
        (1.., ExprKind::Member(..)) => match &mut expr.kind {
            ExprKind::Member(object, _) => inside(object, members - 1),
            _ => unreachable!("it was a member a line ago"),
        },
        _ => expr,
    }
}

impl Rewriter<'_> {
    fn add_imports(self, module: &mut Module) {
        let mut found = Vec::from_iter(self.names.imports);
        found.sort();
        module.imports.extend(found.into_iter().map(|((source, name), line)| {
            let binding = name.map_or(Binding::Nothing, |name| Binding::Member { local: name, member: name });
            Import { source, binding, type_only: false, line }
        }));
    }

    fn function(&mut self, function: &mut Function) {
        for parameter in &mut function.parameters {
            self.declaration(&mut parameter.declared_type, &mut parameter.decorators, &mut parameter.default);
        }
        self.declaration(&mut function.returns, &mut function.decorators, &mut None);
        self.body(&mut function.body);
    }

    fn declaration(&mut self, declared_type: &mut Option<Expr>, decorators: &mut [Expr], value: &mut Option<Expr>) {
        declared_type.iter_mut().for_each(|declared| self.expr(declared, Position::Type));
        decorators.iter_mut().for_each(|decorator| self.decorator(decorator));
        value.iter_mut().for_each(|value| self.expr(value, Position::Value));
    }

    fn decorator(&mut self, decorator: &mut Expr) {
        match &mut decorator.kind {
            ExprKind::Call(call) => {
                self.expr(&mut call.callee, Position::Type);
                self.entries(&mut call.arguments, Position::Value);
            }
            _ => self.expr(decorator, Position::Type),
        }
    }

    fn body(&mut self, body: &mut [Stmt]) {
        for statement in body {
            match statement {
                Stmt::Expr(expr) | Stmt::Return(expr) | Stmt::Throw(expr) => self.expr(expr, Position::Value),
                Stmt::Branch { test, arms, .. } => {
                    test.iter_mut().for_each(|test| self.expr(test, Position::Value));
                    arms.iter_mut().for_each(|arm| self.body(arm));
                }
            }
        }
    }

    fn entries(&mut self, entries: &mut [Entry], position: Position) {
        for Entry { key, value } in entries {
            if let Key::Computed(key) = key {
                self.expr(key, position);
            }
            self.expr(value, position);
        }
    }

    fn expr(&mut self, expr: &mut Expr, position: Position) {
        if let Some(chain) = chain_of(expr) {
            return self.chain(expr, chain, position);
        }
        let inner = if position == Position::Type { position } else { Position::Value };
        match &mut expr.kind {
            ExprKind::Member(object, _) => self.expr(object, inner),
            ExprKind::Index(object, index) => [object, index].into_iter().for_each(|part| self.expr(part, inner)),
            ExprKind::Call(call) => {
                let is_type = call.is_new || position == Position::Type;
                self.expr(&mut call.callee, if is_type { Position::Type } else { Position::Callee });
                self.entries(&mut call.arguments, inner);
                call.types.iter_mut().for_each(|declared| self.expr(declared, Position::Type));
            }
            ExprKind::Object(entries) => self.entries(entries, inner),
            ExprKind::List(items) | ExprKind::Text(items) | ExprKind::Either(items) | ExprKind::Test(_, items) => {
                items.iter_mut().for_each(|item| self.expr(item, inner));
            }
            ExprKind::Assign(assign) => {
                [&mut assign.target, &mut assign.value].into_iter().for_each(|part| self.expr(part, inner));
                assign.declared_type.iter_mut().for_each(|declared| self.expr(declared, Position::Type));
            }
            ExprKind::Block(body, value) => {
                self.body(body);
                self.expr(value, inner);
            }
            _ => {}
        }
    }

    fn is_variable(&self, name: Name) -> bool {
        let mut outwards = std::iter::successors(self.function, |inner| self.variables[*inner as usize].1);
        // What the top level declares is hidden by a class's members.
        let is_seen = |function: FunctionId| function != TOP_LEVEL || self.class.is_none();
        outwards.any(|function| is_seen(function) && self.variables[function as usize].0.contains(&name))
    }

    fn chain(&mut self, expr: &mut Expr, chain: Vec<Name>, position: Position) {
        let (root, length, line) = (chain[0], chain.len(), expr.root().line);
        let position = if position == Position::Callee && length > 1 { Position::Value } else { position };
        let is_method = position == Position::Callee && self.names.is_method(self.class, root);
        if position != Position::Type && !is_method && self.is_variable(root) {
            return;
        }
        let class = |path| at(line, ExprKind::Global(path));
        let has_receiver = |it: &Self| position != Position::Type && it.is_variable(IMPLICIT_RECEIVER.into());
        let (linked, covered) = match self.names.meaning(self.class, position, chain, line) {
            Meaning::OwnMember => (member(line, this(line), root), 1),
            Meaning::MemberOf(path) => (member(line, class(path), root), 1),
            Meaning::Class(path, covered) => (class(path), covered),
            Meaning::Unknown
                if !root.starts_with(char::is_uppercase) && has_receiver(self) && !self.names.is_ambient(root) =>
            {
                (member(line, variable(line, IMPLICIT_RECEIVER), root), 1)
            }
            Meaning::Bound | Meaning::Unknown => return,
        };
        *inside(expr, length - covered) = linked;
    }
}
