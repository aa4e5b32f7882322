//! The state of the analysis of one process, and the running of its tasks.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::FunctionRef;
use super::budget::Budget;
use super::contexts::Contexts;
use super::fact::{ClassRef, Closure};
use super::hierarchy::Hierarchy;
use super::libraries::{HintCache, Imports, Libraries};
use super::links::Listeners;
use super::names::Modules;
use super::naming::Terms;
use super::parameters::{Parameters, Uses};
use super::processes::Process;
use super::program::{Program, outermost};
use super::report::Report;
use super::scope::Scope;
use super::solver::{Cell, Node, Solver, Task};
use super::summaries::Summary;
use super::trace::Trace;
use super::value::{Value, take_overflow};
use crate::catalogue::frameworks::{Hint, Hints};
use crate::catalogue::services::Services;
use crate::lang::{self, Semantics};
use crate::model::{Gap, Hop, Name, Place};
use crate::syntax::{Call, Function, Language, Module, ModuleId, TOP_LEVEL};

/// Expressions, statements and calls inside one another. Deeper work is queued, which keeps the
/// analysis within its stack.
const MAX_NESTING: u32 = 1000;

pub struct Engine<'a> {
    pub program: &'a Program<'a>,
    pub process: &'a Process,
    /// The cells whose growth other processes have yet to hear of.
    pub outbox: Vec<Cell>,
    pub solver: Solver,
    pub budget: Budget,
    pub report: Report,
    pub trace: Trace,
    pub run: Run,

    pub summaries: FxHashMap<FunctionRef, Rc<Summary>>,
    pub contexts: Contexts,
    pub modules: Modules,
    pub hierarchy: Hierarchy,
    pub libraries: Libraries<'a>,
    pub listeners: Listeners,
    pub terms: Terms,
    pub hints: HintCache,
    /// The closures that have been run in place, and so need no summary.
    pub closures_run: FxHashSet<FunctionRef>,
    /// Methods that were given personal data on a receiver of too many possible classes.
    pub undispatched: FxHashSet<(ModuleId, Name)>,

    pub nesting: u32,
    /// Counts up for each datum and scope.
    pub serial: u64,
}

/// One run of a task, with the calls that it leads to.
#[derive(Default)]
pub struct Run {
    pub frames: Vec<Frame>,
    pub uses: Uses,
    pub first_step: u64,
    /// Inside the project's own logger, whose caller is the place to report.
    pub is_logging: bool,
    /// Its arguments are some caller's, so what it gives its receiver is not true of every instance.
    pub has_callers_data: bool,
    /// They are several callers', so one's data may meet another's address.
    pub is_merged: bool,
}

/// One running function.
pub struct Frame {
    pub function: FunctionRef,
    pub scope: Rc<Scope>,
    /// The call that started it, and what that call gave it.
    pub site: Option<Hop>,
    pub given: Vec<Value>,
    pub returned: Option<Value>,
    /// What has been thrown and not caught, under the name of its class.
    pub thrown: Value,
    /// What the running handler may take.
    pub caught: Value,
    /// Closures made here. Those that nothing calls are run at the end, as a framework may call them.
    pub closures: Vec<Rc<Closure>>,
    /// Earlier values of the variables set inside a branch, to undo each arm.
    pub journal: Vec<(Name, Option<Value>)>,
    pub open_branches: u32,
    /// Variables whose value was changed in place, which a caller sees.
    pub mutated: Vec<Name>,
    /// Variables that were given another object.
    pub reassigned: FxHashSet<Name>,
    /// The variable being assigned, and the innermost variable, property or key being given a value.
    pub assigning: Option<Name>,
    pub naming: Option<Name>,
    /// The running call whose result nothing reads, as it is a whole statement. It is only compared.
    pub statement: *const Call,
    /// The class whose field is being initialised.
    pub class: Option<ClassRef>,
}

impl Frame {
    pub fn new(function: FunctionRef, scope: Rc<Scope>) -> Frame {
        Frame {
            function,
            scope,
            site: None,
            given: Vec::new(),
            returned: None,
            thrown: Value::default(),
            caught: Value::default(),
            closures: Vec::new(),
            journal: Vec::new(),
            open_branches: 0,
            mutated: Vec::new(),
            reassigned: FxHashSet::default(),
            assigning: None,
            naming: None,
            statement: std::ptr::null(),
            class: None,
        }
    }
}

impl<'a> Engine<'a> {
    /// Runs every function of the process once.
    pub fn new(program: &'a Program<'a>, process: &'a Process, imports: &'a Imports, budget: Budget) -> Engine<'a> {
        let mut engine = Engine {
            program,
            process,
            outbox: Vec::new(),
            solver: Solver::default(),
            budget,
            report: Report::default(),
            trace: Trace::from_environment(),
            run: Run::default(),
            summaries: FxHashMap::default(),
            contexts: Contexts::default(),
            modules: Modules::default(),
            hierarchy: Hierarchy::default(),
            libraries: Libraries::new(program, imports),
            listeners: Listeners::default(),
            terms: Terms::default(),
            hints: HintCache::default(),
            closures_run: FxHashSet::default(),
            undispatched: FxHashSet::default(),
            nesting: 0,
            serial: 0,
        };
        engine.metered(Engine::start);
        engine
    }

    fn start(&mut self) {
        let (process, modules) = (self.process, self.process.modules.iter().copied());
        // What containers and decorators declare is known first, which saves running their users twice.
        let providers = self.program.index.providers.iter().filter(|function| process.has(function.module));
        for task in modules.clone().map(Task::Declarations).chain(providers.map(|function| task_of(*function))) {
            self.contained(task.module(), |engine| _ = engine.demand(task));
        }
        modules.for_each(|module| self.contained(module, |engine| engine.explore(module)));
    }

    /// Works off the queue.
    pub fn work(&mut self) {
        self.metered(|engine| {
            while let Some(task) = engine.solver.next_task(engine.budget.is_overdrawn()) {
                engine.contained(task.module(), |engine| engine.perform(task));
            }
        });
    }

    fn metered(&mut self, work: impl FnOnce(&mut Self)) {
        self.budget.resume();
        work(self);
        self.budget.pause();
    }

    pub fn finish(mut self) -> Report {
        self.budget.resume();
        for task in self.solver.abandoned().to_vec() {
            self.note_gap(task.module(), "its values were still growing when we stopped following them");
        }
        self.report_undispatched();
        self.trace.print(&self.budget);
        self.report
    }

    fn contained(&mut self, module: ModuleId, work: impl FnOnce(&mut Self)) {
        if let Err(bug) = crate::contain::quietly(|| work(self)) {
            (self.run, self.nesting) = (Run::default(), 0);
            self.solver.leave_all();
            self.note_gap(module, &format!("{bug} stopped us following its values"));
        }
    }

    /// Runs every function of a module at least once.
    fn explore(&mut self, id: ModuleId) {
        let module = self.module(id);
        let functions =
            || (0..).zip(&module.functions).map(|(function, it)| (FunctionRef { module: id, function }, it));
        for (function, declaration) in functions() {
            if outermost(module, function.function) == function.function {
                self.demand(task_of(function));
            }
            if let Some(parent) = declaration.parent.filter(|parent| *parent != TOP_LEVEL) {
                self.report.calls.insert((FunctionRef { module: id, function: parent }, function));
            }
        }
        for (function, _) in functions().skip(1) {
            if !self.closures_run.contains(&function) {
                self.demand(Task::Summary(function));
            }
        }
    }

    /// Runs a task that has never been run: at once if the stack allows, else later.
    pub fn demand(&mut self, task: Task) -> Node {
        let node = self.solver.task(task);
        if self.solver.is_new(node) && self.has_stack_left() {
            self.perform(task);
        } else if self.solver.is_new(node) {
            self.solver.enqueue(node);
        }
        if !self.solver.is_finished(node) {
            self.solver.note_early_read();
        }
        node
    }

    /// What a task has worked out so far.
    pub fn result_of(&mut self, task: Task) -> Option<Value> {
        let node = self.demand(task);
        self.solver.read(node)
    }

    fn perform(&mut self, task: Task) {
        let node = self.solver.task(task);
        let function = match task {
            Task::Summary(function) | Task::Merged(function) | Task::Request(function) => function,
            _ => FunctionRef { module: task.module(), function: TOP_LEVEL },
        };
        self.solver.enter(node);
        let overflowed_before = take_overflow(false);
        let result = self.in_own_run(function, |engine| engine.run_task(task, node));
        if take_overflow(overflowed_before) {
            self.note_gap(task.module(), "a value may be more clients, addresses or functions than we keep");
        }
        self.solver.leave();
        if let Some(result) = result {
            self.solver.write(node, result);
        }
    }

    fn run_task(&mut self, task: Task, node: Node) -> Option<Value> {
        match task {
            Task::TopLevel(module) => self.run_top_level(module),
            Task::Declarations(module) => self.run_declarations(module),
            Task::Summary(function) => self.summarise(function, node),
            Task::Merged(function) => self.run_merged(function),
            Task::Route(module, route, method) => self.run_route(module, route, method),
            Task::Request(function) => self.run_handler(function),
            Task::Delivery(publication) => self.run_delivery(publication),
            Task::Initialiser(class, name) => return self.initialise(class, name),
            Task::Import(module, name) => return self.resolve_import(module, name),
            Task::Constant(module, name) => return self.evaluate_constant(module, name),
        }
        None
    }

    /// Does something as if it were written at the top level of a module.
    pub fn in_module<T>(&mut self, module: ModuleId, action: impl FnOnce(&mut Self) -> T) -> T {
        self.in_own_run(FunctionRef { module, function: TOP_LEVEL }, action)
    }

    fn in_own_run<T>(&mut self, function: FunctionRef, action: impl FnOnce(&mut Self) -> T) -> T {
        let (frames, first_step) = (vec![Frame::new(function, self.new_scope(None))], self.budget.steps());
        let outer = std::mem::replace(&mut self.run, Run { frames, first_step, ..Run::default() });
        self.nesting += 1;
        let result = action(self);
        self.nesting -= 1;
        self.run = outer;
        // Steps taken here are not the outer run's.
        self.run.first_step += self.budget.steps() - first_step;
        result
    }

    pub fn steps_of_run(&self) -> u64 {
        self.budget.steps() - self.run.first_step
    }

    pub fn new_scope(&mut self, parent: Option<Rc<Scope>>) -> Rc<Scope> {
        self.serial += 1;
        Scope::new(self.serial, parent)
    }

    pub fn has_stack_left(&self) -> bool {
        self.nesting < MAX_NESTING
    }

    pub fn note_gap(&mut self, module: ModuleId, reason: &str) {
        self.report.gaps.insert(Gap { file: self.module(module).path, reason: reason.into() });
    }

    pub fn note_sunk(&mut self, parameters: Parameters) {
        self.run.uses.sunk |= parameters;
    }

    pub fn note_selecting(&mut self, parameters: Parameters) {
        self.run.uses.selecting |= parameters;
    }

    pub fn frame(&self) -> &Frame {
        self.run.frames.last().expect("code runs inside a frame")
    }

    pub fn frame_mut(&mut self) -> &mut Frame {
        self.run.frames.last_mut().expect("code runs inside a frame")
    }

    pub fn module(&self, id: ModuleId) -> &'a Module {
        self.program.module(id)
    }

    pub fn current_module(&self) -> ModuleId {
        self.frame().function.module
    }

    pub fn language(&self) -> Language {
        self.module(self.current_module()).language
    }

    pub fn semantics(&self) -> &'static Semantics {
        lang::semantics(self.language())
    }

    pub fn declaration(&self, function: FunctionRef) -> &'a Function {
        self.program.function(function)
    }

    pub fn services(&self) -> &'a Services {
        &self.program.repository.catalogue.services
    }

    pub fn place(&self, line: u32) -> Place {
        Place::new(self.module(self.current_module()).path, line)
    }

    /// A line of `function`, under the name of the nearest function that has one.
    pub fn hop(&self, function: FunctionRef, line: u32) -> Hop {
        let module = self.module(function.module);
        let own = Some(&module.functions[function.function as usize]);
        let mut outwards = std::iter::successors(own, |inner| Some(&module.functions[inner.parent? as usize]));
        let name = outwards.find_map(|function| function.name).filter(|name| !name.starts_with('#'));
        Hop { place: Place::new(module.path, line), function: name }
    }

    pub fn hints(&mut self, name: impl Into<Option<Name>>) -> Hints {
        self.hints.of(self.language(), name.into())
    }

    pub fn is(&mut self, name: impl Into<Option<Name>>, hint: Hint) -> bool {
        self.hints(name).has(hint)
    }
}

fn task_of(function: FunctionRef) -> Task {
    if function.function == TOP_LEVEL { Task::TopLevel(function.module) } else { Task::Summary(function) }
}
