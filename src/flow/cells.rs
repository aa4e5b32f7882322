//! Reading and writing cells, and the path that data takes with it into one.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::engine::Engine;
use super::fact::{Datum, Fact};
use super::solver::Cell;
use super::value::{Contents, Value};
use crate::model::{Element, Hop};

/// A longer path keeps its two ends.
const MAX_TRAIL: usize = 64;

impl Engine<'_> {
    pub fn read_cell(&mut self, cell: Cell) -> Option<Value> {
        let node = self.solver.cell(cell);
        self.solver.read(node)
    }

    pub fn write_cell(&mut self, cell: Cell, value: &Value, line: u32) {
        self.run.uses.stored |= value.parameters;
        self.add_to_cell(cell, value, line);
    }

    /// The same, but what callers pass is not wanted there.
    pub fn add_to_cell(&mut self, cell: Cell, value: &Value, line: u32) {
        let node = self.solver.cell(cell);
        if self.solver.peek(node).is_some_and(|old| old.is_saturated() && !old.is_constant && !value.has_new_send(old))
        {
            return;
        }
        // Ids are in every shared object, and are named again wherever they are used.
        let keeps_ids = matches!(cell, Cell::Argument(..));
        let is_worth_keeping = |fact: &Fact| !matches!(fact, Fact::Data(datum) if datum.is_guess() || !keeps_ids && datum.term.element == Element::UserId);
        let value =
            &if value.holds(Contents::DATA) { value.keeping(&is_worth_keeping) } else { value.clone() }.trimmed();
        if value.holds(Contents::DATA) && self.solver.peek(node).is_some_and(|old| old.grown_by(value).is_none()) {
            return;
        }
        // Many fields often hold one datum, whose path is then made and kept once.
        let made = RefCell::new(FxHashMap::default());
        let stored = |datum: &Rc<Datum>| {
            made.borrow_mut().entry(Rc::as_ptr(datum)).or_insert_with(|| self.stored_datum(datum, line)).clone()
        };
        let lasting = value.detached().with_data(&stored);
        if self.solver.write(node, lasting) {
            self.announce(cell);
        }
    }

    /// Whoever reads it will not have the calls that brought it here on their stack.
    fn stored_datum(&self, datum: &Rc<Datum>, line: u32) -> Rc<Datum> {
        let mut trail = Vec::from_iter(self.calls_passed(datum).chain([self.hop(self.frame().function, line)]));
        trail.dedup_by_key(|hop| hop.place);
        if trail.len() > MAX_TRAIL {
            trail.drain(MAX_TRAIL / 2..trail.len() - MAX_TRAIL / 2);
        }
        Rc::new(Datum { trail: trail.into(), assigned_to: None, serial: 0, ..**datum })
    }

    /// The way from where a datum was named to the running function.
    pub fn calls_passed(&self, datum: &Datum) -> impl Iterator<Item = Hop> {
        let passed = self.run.frames.iter().filter(|frame| frame.given.iter().any(|given| given.carries(datum)));
        datum.trail.iter().copied().chain(passed.filter_map(|frame| frame.site))
    }
}
