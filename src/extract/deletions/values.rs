//! What a name or a call stands for: a variable's assignments, a constant, a function's result, a caller's argument.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use ustr::UstrMap;

use super::declarations::{self, Declarations};
use crate::catalogue::signs::lists;
use crate::evidence::FunctionRef;
use crate::extract::chain::links;
use crate::extract::settings::{self, Read};
use crate::extract::wiring::Amounts;
use crate::model::Name;
use crate::paths;
use crate::syntax::{BranchKind, ClassField, Expr, ExprKind, Function, Language, Module, Stmt, TOP_LEVEL, walk_body};

/// How many assignments of one variable, definitions of one constant or callers of one function are consulted.
const MOST_VALUES: usize = 12;

/// An expression, and the function that it is written in.
#[derive(Clone, Copy)]
pub struct Written<'m> {
    pub expr: &'m Expr,
    pub function: FunctionRef,
}

impl<'m> Written<'m> {
    /// A part of it.
    pub fn at(self, expr: &'m Expr) -> Written<'m> {
        Written { expr, ..self }
    }
}

/// The values given to each name, in order. A call that changes a local query or date counts as one.
#[derive(Default)]
pub struct Assigned<'m> {
    values: UstrMap<Vec<&'m Expr>>,
    /// For a value that is given in one arm of a choice, the arm's last line.
    arm_ends: FxHashMap<*const Expr, u32>,
}

impl<'m> Assigned<'m> {
    fn of(body: &'m [Stmt]) -> Assigned<'m> {
        let mut assigned = Assigned::default();
        walk_body(body, &mut |expr| {
            if let ExprKind::Assign(assign) = &expr.kind
                && let ExprKind::Name(name) = assign.target.kind
            {
                assigned.values.entry(name).or_default().push(&assign.value);
            }
        });
        assigned.add_changes(body);
        assigned.values.values_mut().for_each(|values| values.sort_by_key(|value| value.root().line));
        assigned
    }

    fn add_changes(&mut self, body: &'m [Stmt]) {
        for statement in body {
            match statement {
                Stmt::Expr(expr) if expr.as_call().is_some() => {
                    let said = expr.last_name().map(lists).unwrap_or_default();
                    let changes = ["narrowing", "adjusting", "backwards"].iter().any(|list| said.has(list));
                    if let (ExprKind::Name(name), true) = (&expr.root().kind, changes && !said.has("deleting")) {
                        self.values.get_mut(name).into_iter().for_each(|values| values.push(expr));
                    }
                }
                Stmt::Branch { arms, kind, .. } => {
                    arms.iter().filter(|_| *kind == BranchKind::Choice).for_each(|arm| self.add_arm(arm));
                    arms.iter().for_each(|arm| self.add_changes(arm));
                }
                _ => {}
            }
        }
    }

    fn add_arm(&mut self, arm: &'m [Stmt]) {
        let mut end = 0;
        walk_body(&arm[arm.len().saturating_sub(1)..], &mut |expr| end = end.max(expr.line));
        for statement in arm {
            if let Stmt::Expr(Expr { kind: ExprKind::Assign(assign), .. }) = statement {
                self.arm_ends.insert(&assign.value, end);
            }
        }
    }

    /// Those made up to a line, latest first.
    pub fn before(&self, name: Name, line: u32) -> impl Iterator<Item = &'m Expr> {
        let values = self.values.get(&name).map_or(&[][..], Vec::as_slice);
        values[..values.partition_point(|value| value.root().line <= line)].iter().rev().copied()
    }

    /// Back to the last one that starts afresh, and is sure to have been made.
    fn current(&self, name: Name, line: u32) -> Vec<&'m Expr> {
        let mut values = Vec::new();
        for value in self.before(name, line).take(MOST_VALUES) {
            values.push(value);
            let mut builds_on_itself = false;
            value.walk(&mut |part| builds_on_itself |= matches!(part.kind, ExprKind::Name(own) if own == name));
            if !builds_on_itself && self.arm_ends.get(&std::ptr::from_ref(value)).is_none_or(|end| line <= *end) {
                break;
            }
        }
        values
    }
}

/// The code of one repository.
pub struct Program<'m> {
    pub modules: &'m [Module],
    /// Caller and callee, sorted.
    calls: &'m [(FunctionRef, FunctionRef)],
    pub amounts: &'m Amounts,
    declarations: OnceLock<Declarations<'m>>,
    constants: OnceLock<UstrMap<Vec<Written<'m>>>>,
    callers: OnceLock<FxHashMap<FunctionRef, Vec<FunctionRef>>>,
}

impl<'m> Program<'m> {
    pub fn new(modules: &'m [Module], calls: &'m [(FunctionRef, FunctionRef)], amounts: &'m Amounts) -> Program<'m> {
        let (declarations, constants, callers) = Default::default();
        Program { modules, calls, amounts, declarations, constants, callers }
    }

    pub fn language(&self, at: FunctionRef) -> Language {
        self.modules[at.module as usize].language
    }

    fn declarations(&self) -> &Declarations<'m> {
        self.declarations.get_or_init(|| Declarations::of(self.modules))
    }

    fn constants(&self, name: Name) -> Option<&Vec<Written<'m>>> {
        self.constants.get_or_init(|| self.gather_constants()).get(&name)
    }

    /// The setting that a call reads.
    pub fn setting_read(&self, call: Written<'m>) -> Option<Read<'m>> {
        settings::key_read(self.language(call.function), call.expr.as_call()?)
    }

    /// Where code defines a setting: `exports.days` in the file `keep` for `keep.exports.days`, else by its last part.
    pub fn setting(&self, key: Name, from: FunctionRef) -> Option<Written<'m>> {
        let by_path = || {
            let mut parts = key.split('.');
            let (file, first) = (parts.next()?, parts.next()?);
            let is_in_file = |it: &&Written| {
                paths::name_of(&self.modules[it.function.module as usize].path).split('.').next() == Some(file)
            };
            let mut groups = self.constants(first.into())?.iter().filter(is_in_file);
            groups.find_map(|group| parts.clone().try_fold(*group, |group, part| property(group, part)))
        };
        let by_name = || self.constant(key.rsplit('.').next()?.into(), from);
        by_path().or_else(by_name).filter(|it| it.function.module != from.module)
    }

    pub fn function(&self, at: FunctionRef) -> &'m Function {
        &self.modules[at.module as usize].functions[at.function as usize]
    }

    /// Top-level variables, class constants, and the keys of a file of settings.
    fn gather_constants(&self) -> UstrMap<Vec<Written<'m>>> {
        let mut constants = UstrMap::<Vec<Written>>::default();
        for (module, id) in self.modules.iter().zip(0..) {
            let function = FunctionRef { module: id, function: TOP_LEVEL };
            let mut define = |name, expr| constants.entry(name).or_default().push(Written { expr, function });
            let fields = module.classes.iter().flat_map(|class| &class.fields);
            fields.for_each(|field| {
                value_of(field, module.language).into_iter().for_each(|value| define(field.name, value))
            });
            let holds_settings = settings::is_settings_file(&module.path);
            walk_body(module.functions.first().map_or(&[], |top| &top.body), &mut |expr| match &expr.kind {
                ExprKind::Assign(assign) => {
                    assign.target.last_name().into_iter().for_each(|it| define(it, &assign.value))
                }
                ExprKind::Object(entries) if holds_settings => entries.iter().for_each(|entry| {
                    entry.name().into_iter().for_each(|it| define(it, default_in(&entry.value).unwrap_or(&entry.value)))
                }),
                // A schema of the environment: `KEEP_DAYS: z.number().default(30)`.
                ExprKind::Object(entries) => {
                    for (name, entry) in entries.iter().filter_map(|it| Some((it.name()?, it))) {
                        let default = default_in(&entry.value).filter(|_| settings::is_variable(&name));
                        default.into_iter().for_each(|default| define(name, default));
                    }
                }
                ExprKind::Call(call) if expr.last_name().is_some_and(|name| name == "define") => call
                    .positional(0)
                    .and_then(Expr::as_str)
                    .zip(call.positional(1))
                    .into_iter()
                    .for_each(|(it, value)| define(it, value)),
                _ => {}
            });
        }
        constants
    }

    /// The file's own, else that of a file which it imports, else the only one.
    pub fn constant(&self, name: Name, from: FunctionRef) -> Option<Written<'m>> {
        let all = self.constants(name)?;
        let is_imported = |it: &&Written| {
            let stem = paths::name_of(&self.modules[it.function.module as usize].path).split('.').next();
            let mut imports = self.modules[from.module as usize].imports.iter();
            imports.any(|import| import.source.rsplit(['/', '.', '\\']).next() == stem)
        };
        let first = all.partition_point(|it| it.function.module < from.module);
        let own = Vec::from_iter(all[first..].iter().take_while(|it| it.function.module == from.module).take(2));
        // Elsewhere, a name such as `days` could be anything.
        let is_distinct = !name.contains(char::is_lowercase) || names_a_length(name);
        let candidates = match own.is_empty() {
            false => own,
            true if !is_distinct || all.len() > MOST_VALUES => return None,
            true if all.len() == 1 => vec![&all[0]],
            true => all.iter().filter(is_imported).collect(),
        };
        if let [only] = candidates[..] { Some(*only) } else { None }
    }

    /// The functions of the project that a call may run, or else the model's scope that it names.
    pub fn callees(&self, call: Written<'m>) -> Vec<FunctionRef> {
        let name = call.expr.as_call().and(call.expr.last_name());
        let from = &self.calls[self.calls.partition_point(|(caller, _)| *caller < call.function)..];
        let called = from.iter().take_while(move |(caller, _)| *caller == call.function).map(|(_, callee)| *callee);
        let called = Vec::from_iter(called.filter(|callee| name.is_some() && self.function(*callee).name == name));
        let Some(name) = name.filter(|_| called.is_empty()) else { return called };
        Vec::from_iter(self.declarations().scope(name, call.expr.root().last_name()))
    }

    fn callers(&self, function: FunctionRef) -> &[FunctionRef] {
        let callers = self.callers.get_or_init(|| {
            let mut callers = FxHashMap::<_, Vec<_>>::default();
            self.calls.iter().for_each(|(caller, callee)| callers.entry(*callee).or_default().push(*caller));
            callers
        });
        callers.get(&function).map_or(&[], |all| &all[..all.len().min(MOST_VALUES)])
    }
}

pub struct Values<'a, 'm> {
    pub program: &'a Program<'m>,
    assigned: RefCell<FxHashMap<FunctionRef, Rc<Assigned<'m>>>>,
}

impl<'a, 'm> Values<'a, 'm> {
    pub fn new(program: &'a Program<'m>) -> Self {
        Values { program, assigned: RefCell::default() }
    }

    pub fn assigned(&self, function: FunctionRef) -> Rc<Assigned<'m>> {
        let of_body = || Rc::new(Assigned::of(&self.program.function(function).body));
        self.assigned.borrow_mut().entry(function).or_insert_with(of_body).clone()
    }

    /// What a variable or constant holds where it is read. A parameter holds nothing here; see `arguments`.
    pub fn of(&self, read: Written<'m>) -> Vec<Written<'m>> {
        let constant = |name| Vec::from_iter(self.program.constant(name, read.function));
        let name = match read.expr.kind {
            ExprKind::Name(name) => name,
            ExprKind::Global(name) => return constant(name),
            ExprKind::Member(ref owner, name) => {
                let is_fixed = matches!(owner.kind, ExprKind::This) || !name.contains(char::is_lowercase);
                let group = self.of(read.at(owner)).pop().and_then(|group| property(group, &name));
                let is_constant = is_fixed || names_a_length(name);
                let held = if group.is_none() && is_constant { constant(name) } else { Vec::from_iter(group) };
                let is_own = held.is_empty() && matches!(owner.kind, ExprKind::This);
                return if is_own { Vec::from_iter(self.moment_in(name, read.function)) } else { held };
            }
            _ => return Vec::new(),
        };
        for function in self.outwards(read.function) {
            let line =
                if function.function == TOP_LEVEL && function != read.function { u32::MAX } else { read.expr.line };
            let values = self.assigned(function).current(name, line);
            if !values.is_empty() {
                return values.into_iter().map(|expr| Written { expr, function }).collect();
            }
            if self.program.function(function).parameters.iter().any(|parameter| parameter.name == name) {
                return Vec::from_iter(self.iterated_by(function));
            }
        }
        constant(name)
    }

    /// The time that one method of a class works out and leaves in a property for the others.
    fn moment_in(&self, property: Name, from: FunctionRef) -> Option<Written<'m>> {
        let class = self.outwards(from).find_map(|at| self.program.function(at).class)?;
        let mut given = Vec::new();
        for &function in &self.program.modules[from.module as usize].classes[class as usize].methods {
            let function = FunctionRef { function, ..from };
            walk_body(&self.program.function(function).body, &mut |expr| {
                if let ExprKind::Assign(assign) = &expr.kind
                    && matches!(&assign.target.kind, ExprKind::Member(it, name) if *name == property && matches!(it.kind, ExprKind::This))
                {
                    given.push(Written { expr: &assign.value, function });
                }
            });
        }
        let [only] = given[..] else { return None };
        links(only.expr).any(|link| lists(link.name).has("clock") || lists(link.name).has("earlier")).then_some(only)
    }

    fn outwards(&self, function: FunctionRef) -> impl Iterator<Item = FunctionRef> {
        std::iter::successors(Some(function), |inner| {
            Some(FunctionRef { function: self.program.function(*inner).parent?, ..*inner })
        })
    }

    /// The names in the declared type of a field or a parameter, what it holds first.
    pub fn type_of(&self, read: Written<'m>) -> Vec<Name> {
        let (ExprKind::Name(name) | ExprKind::Member(_, name)) = read.expr.kind else { return Vec::new() };
        let module = &self.program.modules[read.function.module as usize];
        let parameters = self.outwards(read.function).flat_map(|at| &self.program.function(at).parameters);
        let of_parameter = parameters.filter(|it| it.name == name).find_map(|it| it.declared_type.as_ref());
        let of_field = || declarations::field(module, read.function.function, name)?.declared_type.as_ref();
        of_parameter.or_else(of_field).map(|it| self.program.declarations().names_in_type(it)).unwrap_or_default()
    }

    /// `query` in `query.each(row => …)`, and the whole of `Model.findInBatches(conditions, rows => …)`.
    fn iterated_by(&self, closure: FunctionRef) -> Option<Written<'m>> {
        let own = self.program.function(closure);
        let function = FunctionRef { function: own.parent.filter(|_| own.name.is_none())?, ..closure };
        let mut found = None;
        walk_body(&self.program.function(function).body, &mut |expr| {
            let Some(link) = links(expr).next().filter(|link| lists(link.name).has("iterating")) else { return };
            let arguments = expr.as_call().map_or(&[][..], |call| &call.arguments);
            // Kotlin may wrap the closure: `Consumer { … }`.
            let given = arguments.iter().map(|it| it.value.as_call().and_then(|it| it.arguments.first()).unwrap_or(it));
            if given.into_iter().any(|it| matches!(it.value.kind, ExprKind::Function(id) if id == closure.function)) {
                let has_conditions = matches!(arguments[0].value.kind, ExprKind::Object(_));
                found = if has_conditions { Some(expr) } else { link.object };
            }
        });
        Some(Written { expr: found?, function })
    }

    /// What callers pass for a parameter, or else its default.
    pub fn arguments(&self, read: Written<'m>) -> Vec<Written<'m>> {
        let ExprKind::Name(name) = read.expr.kind else { return Vec::new() };
        let declared =
            |at: FunctionRef| Some((at, self.program.function(at).parameters.iter().position(|it| it.name == name)?));
        let Some((at, index)) = self.outwards(read.function).find_map(declared) else { return Vec::new() };
        self.given(at, index)
    }

    /// The same, by its position.
    pub fn given(&self, at: FunctionRef, index: usize) -> Vec<Written<'m>> {
        let (callee, mut given) = (self.program.function(at), Vec::new());
        let name = callee.parameters[index].name;
        for &function in self.program.callers(at) {
            walk_body(&self.program.function(function).body, &mut |expr| {
                if let Some(call) = expr.as_call().filter(|_| callee.name.is_some() && expr.last_name() == callee.name)
                {
                    given.extend(call.keyword(&name).or(call.positional(index)).map(|expr| Written { expr, function }));
                }
            });
        }
        given.truncate(MOST_VALUES);
        let default = callee.parameters[index].default.as_ref().filter(|_| given.is_empty());
        given.extend(default.map(|expr| Written { expr, function: at }));
        given
    }

    /// What a call of the project's own function returns.
    pub fn results(&self, call: Written<'m>) -> Vec<Written<'m>> {
        let mut results = Vec::new();
        for function in self.program.callees(call).into_iter().take(2) {
            returned(&self.program.function(function).body, &mut |expr| results.push(Written { expr, function }));
        }
        results
    }
}

/// `retentionDays`, `notice_days`: distinct enough to mean the same wherever it is read.
fn names_a_length(name: Name) -> bool {
    lists(name).has("keeping") || lists(name).has("unit") && crate::words::split(&name).len() > 1
}

/// A field's own value, or the setting that a container puts in it: `@Value("${keep.days}")`.
fn value_of(field: &ClassField, language: Language) -> Option<&Expr> {
    let given = field.decorators.iter().filter_map(|mark| mark.as_call()?.positional(0));
    let is_setting = |given: &&Expr| given.as_call().and_then(|call| settings::key_read(language, call)).is_some();
    given.into_iter().find(is_setting).or(field.value.as_ref())
}

fn default_in(schema: &Expr) -> Option<&Expr> {
    links(schema).find(|link| link.name == "default")?.call?.positional(0)
}

fn property<'m>(group: Written<'m>, key: &str) -> Option<Written<'m>> {
    let ExprKind::Object(entries) = &group.expr.kind else { return None };
    entries.iter().find(|entry| entry.name().is_some_and(|name| name == key)).map(|entry| group.at(&entry.value))
}

pub fn returned<'m>(body: &'m [Stmt], visit: &mut impl FnMut(&'m Expr)) {
    for statement in body {
        match statement {
            Stmt::Return(expr) => visit(expr),
            Stmt::Branch { arms, .. } => arms.iter().for_each(|arm| returned(arm, visit)),
            _ => {}
        }
    }
}
