//! Calls that were already followed, so that a function is run once for each shape of its arguments.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHasher};

use super::fact::{Closure, Datum, Fact};
use super::solver::{Node, Solver};
use super::summaries::Outcome;
use super::value::{Contents, Value};

/// Calls whose data differ only in where they were named are each followed up to this many times,
/// which gives a send several paths. Later ones find nothing new, and reuse an earlier outcome.
const MAX_RUNS_OF_A_SHAPE: usize = 2;
const BYTES_PER_CONTEXT: usize = 320;
/// Most parts of a value are shared with others.
const BYTES_PER_VALUE: usize = 24;

#[derive(Default)]
pub struct Contexts(FxHashMap<u64, Vec<Followed>>);

struct Followed {
    data: Vec<Rc<Datum>>,
    outcome: Outcome,
    node: Node,
}

/// A function with its arguments.
pub struct Context {
    shape: u64,
    /// In an order that two contexts of one shape share.
    data: Vec<Rc<Datum>>,
}

impl Context {
    pub fn of(closure: &Closure, slots: &[Option<Value>]) -> Context {
        let mut hasher = FxHasher::default();
        (closure.function, closure.scope.as_ref().map(|scope| scope.version()), slots).hash(&mut hasher);
        let mut data = Vec::new();
        for value in slots.iter().flatten() {
            value.visit(Contents::DATA, &mut |fact| {
                if let Fact::Data(datum) = fact {
                    data.push(datum.clone());
                }
            });
        }
        Context { shape: hasher.finish(), data }
    }
}

impl Contexts {
    /// The caller becomes a reader of all that the earlier run read.
    pub fn recall(&mut self, context: &Context, solver: &mut Solver) -> Option<Outcome> {
        let runs = self.0.get_mut(&context.shape)?;
        runs.retain(|run| !solver.is_stale(run.node));
        let is_same = |run: &&Followed| run.data.iter().zip(&context.data).all(|(a, b)| a.place == b.place);
        let run = runs.iter().find(is_same).or(runs.get(MAX_RUNS_OF_A_SHAPE - 1))?;
        solver.read(run.node);
        let this_callers = |datum: &Rc<Datum>| {
            let position = run.data.iter().position(|earlier| Rc::ptr_eq(earlier, datum));
            position.and_then(|position| context.data.get(position)).unwrap_or(datum).clone()
        };
        let is_identical = run.data.iter().zip(&context.data).all(|(a, b)| Rc::ptr_eq(a, b));
        Some(if is_identical { run.outcome.clone() } else { run.outcome.map(|value| value.with_data(&this_callers)) })
    }

    /// Returns an estimate of the bytes that this holds on to.
    pub fn remember(&mut self, context: Context, outcome: Outcome, node: Node) -> usize {
        let bytes = BYTES_PER_CONTEXT + BYTES_PER_VALUE * outcome.values().map(Value::size).sum::<usize>();
        let runs = self.0.entry(context.shape).or_default();
        runs.reserve_exact(1);
        runs.push(Followed { data: context.data, outcome, node });
        bytes
    }
}
