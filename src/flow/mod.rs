//! Follows values from where the code names them to where they leave. Sees only the shared form.
//!
//! `docs/flow.md` describes the algorithm and why it ends. In short:
//!
//! - Every function is run once with unknown parameters, which gives its *summary*. A call that passes
//!   something relevant runs the function again in that *context*; any other call uses the summary.
//! - What outlives a call is kept in *cells*. The `solver` knows who read each cell and summary, and
//!   runs those readers again when it grows, until nothing does.
//! - Code that does not import each other is analysed in parallel, as `processes` that exchange `messages`.
//! - When the `budget` is spent, the calls of a function are *merged* and followed together.

mod accessors;
mod aliases;
mod assignment;
mod budget;
mod calls;
mod cells;
mod classes;
mod contexts;
mod effects;
mod engine;
mod exceptions;
mod expressions;
mod fact;
mod functions;
mod hierarchy;
mod inputs;
mod libraries;
mod library;
mod links;
mod members;
mod messages;
mod names;
mod naming;
mod overloads;
mod packages;
mod parameters;
mod processes;
mod program;
mod report;
mod rounds;
mod scope;
mod settings;
mod sinks;
mod solver;
mod statements;
mod strings;
mod summaries;
#[cfg(test)]
mod tests;
mod trace;
mod types;
mod value;
mod writers;

pub use program::Repository;

use crate::evidence::{Channel, Contact, Destination, Flows, FunctionRef, Leak, ReplyUse, Stored, Usage};

pub fn follow(repository: Repository) -> Flows {
    follow_within(repository, budget::Budget::for_size)
}

fn follow_within(repository: Repository, budget: impl FnOnce(u64) -> budget::Budget) -> Flows {
    let program = program::Program::new(repository);
    rounds::run(&program, &budget(program.expressions)).into_flows()
}
