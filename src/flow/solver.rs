//! Who has read what, and what must therefore be run again. It runs nothing itself.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};

use rustc_hash::FxHashMap;

use super::FunctionRef;
use super::fact::ClassRef;
use super::links::Publication;
use super::value::Value;
use crate::model::Name;
use crate::syntax::ModuleId;
use crate::units::UnitId;

/// A task whose inputs are still growing after this many runs is left as it is, and listed.
const MAX_RUNS: u8 = 48;

/// Code that is run on its own, owing nothing to the calls that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    TopLevel(ModuleId),
    /// A module's imports and decorators.
    Declarations(ModuleId),
    /// A function with unknown parameters.
    Summary(FunctionRef),
    /// A function with the arguments of all the calls that were not followed one by one.
    Merged(FunctionRef),
    /// Finds the handlers of a route that was asked with this method.
    Route(ModuleId, usize, Option<Name>),
    /// Calls this process's listeners with what another published.
    Delivery(Publication),
    /// A route's handler with what the application's own code sends to it.
    Request(FunctionRef),
    /// The declared value and type of a field.
    Initialiser(ClassRef, Name),
    /// What a name stands for that a module imports.
    Import(ModuleId, Name),
    /// A constant that is visible without an import.
    Constant(ModuleId, Name),
}

/// A place where values meet, whichever of its writers and readers is run first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Of a module, or of a page that is rendered with it.
    Variable(ModuleId, Name),
    /// What a class's own methods put in a field, and its static value.
    Field(ClassRef, Name),
    /// The clients, addresses and collaborators that other code gives to instances of exactly this class.
    Injected(ClassRef, Name),
    Column(usize, Name),
    /// What an injection container hands out for a token.
    Binding(Name),
    /// A method that the application adds to a library.
    Extension(Name),
    /// The base address that is set on a whole library.
    BaseAddress(UnitId, Name),
    /// By slot, for `Task::Merged`.
    Argument(FunctionRef, usize),
    /// For `Task::Route`.
    Request(ModuleId, usize, Option<Name>),
    /// The arguments of a publication, for other processes.
    Published(Publication),
    /// The same, from other processes, for `Task::Delivery`.
    Received(Publication),
    /// For `Task::Request`.
    Payload(FunctionRef),
    /// It holds no value: `Listeners` has the handlers.
    Topic(Name),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(u32);

#[derive(Clone, Copy, Default, PartialEq)]
enum Status {
    #[default]
    New,
    Current,
    /// A task that waits in the queue, or a context that may no longer be used.
    Stale,
}

#[derive(Default)]
struct State {
    task: Option<Task>,
    status: Status,
    runs: u8,
    /// How many tasks had finished when this one first did.
    rank: Option<u32>,
    is_running: bool,
    value: Option<Value>,
    readers: Vec<Node>,
}

#[derive(Default)]
pub struct Solver {
    nodes: Vec<State>,
    tasks: FxHashMap<Task, Node>,
    cells: FxHashMap<Cell, Node>,
    /// By rank. It is worked through in rounds, so that a callee has grown before its callers run again.
    queue: BTreeSet<(u32, Node)>,
    last_taken: (u32, Node),
    finished: u32,
    /// The tasks and contexts being run, innermost last.
    running: Vec<Node>,
    /// Counts the reads of something that was not finished, so that callers can tell what is safe to cache.
    early_reads: u64,
    abandoned: Vec<Task>,
}

impl Solver {
    pub fn task(&mut self, task: Task) -> Node {
        *self.tasks.entry(task).or_insert_with(|| add(&mut self.nodes, Some(task)))
    }

    pub fn cell(&mut self, cell: Cell) -> Node {
        *self.cells.entry(cell).or_insert_with(|| add(&mut self.nodes, None))
    }

    pub fn known_cell(&self, cell: Cell) -> Option<Node> {
        self.cells.get(&cell).copied()
    }

    /// A node for one run of a function with particular arguments.
    pub fn context(&mut self) -> Node {
        add(&mut self.nodes, None)
    }

    pub fn is_new(&self, node: Node) -> bool {
        self.state(node).runs == 0
    }

    pub fn is_stale(&self, node: Node) -> bool {
        self.state(node).status == Status::Stale
    }

    /// It has been run to its end at least once.
    pub fn is_finished(&self, node: Node) -> bool {
        self.state(node).runs > u8::from(self.state(node).is_running)
    }

    pub fn peek(&self, node: Node) -> Option<&Value> {
        self.state(node).value.as_ref()
    }

    /// What is running now will be run again if the node changes.
    pub fn read(&mut self, node: Node) -> Option<Value> {
        let reader = self.running.last().copied();
        let state = self.state_mut(node);
        state.readers.extend(reader.filter(|reader| state.readers.last() != Some(reader)));
        state.value.clone()
    }

    /// Adds to a node's value, and returns whether it grew.
    pub fn write(&mut self, node: Node, value: Value) -> bool {
        let state = self.state_mut(node);
        let Some(grown) = state.value.as_ref().map_or(Some(value.clone()), |old| old.grown_by(&value)) else {
            return false;
        };
        // Readers have taken an empty cell for an unknown value already.
        let is_news = state.value.is_some() || !grown.is_unknown();
        state.value = Some(grown);
        if is_news {
            self.changed(node);
        }
        is_news
    }

    /// Queues the tasks that read the node, directly or through contexts, which become stale.
    pub fn changed(&mut self, node: Node) {
        let mut readers = std::mem::take(&mut self.state_mut(node).readers);
        while let Some(reader) = readers.pop() {
            let state = self.state_mut(reader);
            if state.task.is_some() {
                self.enqueue(reader);
            } else {
                state.status = Status::Stale;
                readers.extend(std::mem::take(&mut state.readers));
            }
        }
    }

    pub fn enqueue(&mut self, task: Node) {
        if std::mem::replace(&mut self.state_mut(task).status, Status::Stale) != Status::Stale {
            self.queue.insert((self.state(task).rank.unwrap_or(self.finished), task));
        }
    }

    /// In a hurry, a task is run again only once.
    pub fn next_task(&mut self, is_hurried: bool) -> Option<Task> {
        let most_runs = if is_hurried { 2 } else { MAX_RUNS };
        while let Some(&next) = self.queue.range((Excluded(self.last_taken), Unbounded)).next().or(self.queue.first()) {
            self.queue.remove(&next);
            self.last_taken = next;
            match self.state(next.1) {
                State { task, runs, .. } if *runs >= most_runs => self.abandoned.extend(*task),
                State { task, status: Status::Stale, .. } => return *task,
                _ => {}
            }
        }
        None
    }

    pub fn enter(&mut self, node: Node) {
        let state = self.state_mut(node);
        (state.status, state.is_running) = (Status::Current, true);
        state.runs += 1;
        self.running.push(node);
    }

    pub fn leave(&mut self) {
        if let Some(node) = self.running.pop() {
            let state = &mut self.nodes[node.0 as usize];
            state.is_running = false;
            if state.task.is_some() && state.rank.is_none() {
                self.finished += 1;
                state.rank = Some(self.finished);
            }
        }
    }

    /// After a panic, which skipped each `leave`.
    pub fn leave_all(&mut self) {
        while !self.running.is_empty() {
            self.leave();
        }
    }

    pub fn note_early_read(&mut self) {
        self.early_reads += 1;
    }

    pub fn early_reads(&self) -> u64 {
        self.early_reads
    }

    pub fn abandoned(&self) -> &[Task] {
        &self.abandoned
    }

    fn state(&self, node: Node) -> &State {
        &self.nodes[node.0 as usize]
    }

    fn state_mut(&mut self, node: Node) -> &mut State {
        &mut self.nodes[node.0 as usize]
    }
}

fn add(nodes: &mut Vec<State>, task: Option<Task>) -> Node {
    nodes.push(State { task, ..State::default() });
    Node(nodes.len() as u32 - 1)
}

impl Task {
    pub fn module(self) -> ModuleId {
        match self {
            Task::TopLevel(module) | Task::Declarations(module) => module,
            Task::Import(module, _) | Task::Constant(module, _) | Task::Route(module, ..) => module,
            Task::Delivery(publication) => publication.module,
            Task::Summary(function) | Task::Merged(function) | Task::Request(function) => function.module,
            Task::Initialiser(class, _) => class.module,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flow::fact::Fact;

    #[test]
    fn growth_reaches_a_task_through_the_context_that_read_it() {
        let mut solver = Solver::default();
        let (task, context, cell) =
            (solver.task(Task::TopLevel(0)), solver.context(), solver.cell(Cell::Topic("t".into())));
        solver.enter(task);
        solver.read(context);
        solver.enter(context);
        solver.read(cell);
        solver.leave_all();

        assert!(solver.write(cell, Fact::Module(1).into()));
        assert!(solver.is_stale(context));
        assert_eq!(solver.next_task(false), Some(Task::TopLevel(0)));
        assert!(!solver.write(cell, Fact::Module(1).into()));
        assert_eq!(solver.next_task(false), None);
    }
}
