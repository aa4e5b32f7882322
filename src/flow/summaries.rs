//! What a function does for any caller.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::FunctionRef;
use super::aliases::Link;
use super::engine::Engine;
use super::inputs::Inputs;
use super::parameters::{ARGUMENTS, Parameters, RECEIVER, Uses, slot_bit};
use super::solver::{Node, Task};
use super::value::Value;

const EXACT_REVISIONS: u8 = 1;
const FEW_LINKS: usize = 8;

#[derive(Default)]
pub struct Summary {
    pub uses: Uses,
    /// How often the uses have grown.
    revisions: u8,
    /// As in a builder's `return this`.
    pub returns_receiver: bool,
    /// Which of its inputs, its result and modules' variables are one object afterwards.
    pub links: Vec<Link>,
    outcome: Outcome,
    /// The same, with each part marked with the inputs that it comes from.
    marked: Outcome,
}

/// What a caller sees of a call.
#[derive(Clone, Default)]
pub struct Outcome {
    pub result: Value,
    pub thrown: Value,
    /// The receiver and the arguments that the call changed, by slot.
    pub changed: Vec<(usize, Value)>,
}

impl Engine<'_> {
    /// As far as it is known: the caller is run again when it grows.
    pub fn summary(&mut self, function: FunctionRef) -> Rc<Summary> {
        let node = self.demand(Task::Summary(function));
        self.solver.read(node);
        self.summaries.get(&function).cloned().unwrap_or_default()
    }

    pub fn summarise(&mut self, function: FunctionRef, node: Node) {
        let slots = 0..=self.declaration(function).parameters.len();
        let unknown = slots.map(|slot| Some(Value::default().with_parameters(slot_bit(slot))));
        let mut marked = self.run_function(unknown.collect(), true);
        // That an input is still itself afterwards takes no second run to see.
        let returns_receiver = self.is_own_receiver(&marked.result);
        if returns_receiver {
            marked.result = marked.result.without_own(RECEIVER);
        }
        marked.changed.iter_mut().for_each(|(slot, value)| *value = value.without_own(slot_bit(*slot)));
        let kept = marked.values().fold(self.run.uses.kept, |all, value| all | value.parameters);
        let uses = Uses { kept, ..self.run.uses };
        let (links, outcome) = (self.lasting_links(), marked.map(Value::detached));
        let new = Summary { uses, revisions: 0, returns_receiver, links, outcome, marked };
        let (grown, is_news) = match self.summaries.get(&function) {
            Some(old) => (old.grown_by(&new), true),
            None => {
                let is_news = Summary::default().grown_by(&new).is_some();
                (Some(new), is_news)
            }
        };
        if let Some(summary) = grown {
            self.summaries.insert(function, Rc::new(summary));
            if is_news {
                self.solver.changed(node);
            }
        }
    }
}

impl Summary {
    fn grown_by(&self, new: &Summary) -> Option<Summary> {
        let mut uses = Uses { kept: self.uses.kept | new.uses.kept, ..self.uses };
        uses.add(new.uses, |parameters| parameters);
        // In a large cycle of calls, the uses would otherwise creep round it one bit at a time.
        let revisions = self.revisions + u8::from(uses != self.uses);
        if revisions > EXACT_REVISIONS && uses != self.uses {
            uses = uses.widened();
        }
        let returns_receiver = self.returns_receiver || new.returns_receiver;
        let mut links = self.links.clone();
        // A recursive function over a tree links ever longer paths, which tell us nothing new.
        links.extend(new.links.iter().filter(|link| self.links.len() < FEW_LINKS && !self.links.contains(link)));
        let mut has_grown =
            (uses, returns_receiver, links.len()) != (self.uses, self.returns_receiver, self.links.len());
        let mut grow = |old: &mut Value, new: &Value| {
            if let Some(grown) = old.grown_by(new) {
                (*old, has_grown) = (grown, true);
            }
        };
        let mut outcome = self.outcome.clone();
        grow(&mut outcome.result, &new.outcome.result);
        grow(&mut outcome.thrown, &new.outcome.thrown);
        for (slot, value) in &new.outcome.changed {
            if !outcome.changed.iter().any(|(known, _)| known == slot) {
                outcome.changed.push((*slot, Value::default()));
            }
            outcome.changed.iter_mut().filter(|(known, _)| known == slot).for_each(|(_, old)| grow(old, value));
        }
        has_grown.then(|| Summary { uses, revisions, returns_receiver, links, outcome, marked: new.marked.clone() })
    }

    /// For a call that passes nothing of interest.
    pub fn applied_to(&self, inputs: &Inputs) -> Outcome {
        self.added_to(inputs, self.outcome.clone())
    }

    /// For a call that cannot be followed: each part of the outcome may be the whole of any input that it
    /// comes from.
    pub fn estimated_for(&self, inputs: &Inputs, is_result_read: bool) -> Outcome {
        let mut selections = FxHashMap::default();
        let mut selected = |used| selections.entry(used).or_insert_with(|| inputs.selected(used)).clone();
        let result = if is_result_read { &self.marked } else { &self.outcome }.result.clone();
        let marked = Outcome { result, thrown: Value::default(), changed: self.marked.changed.clone() };
        let mut estimate = marked.map(|value| value.substituted(&mut selected));
        // Joining a large object is dear, and a change that could lead to no send is not worth it.
        estimate.changed.retain(|(slot, change)| {
            let is_callers = |input: &Value| change.parameters & ARGUMENTS & !input.parameters != 0;
            inputs
                .slot(*slot)
                .is_none_or(|input| !input.is_saturated() || is_callers(input) || change.has_new_send(input))
        });
        self.added_to(inputs, Outcome { thrown: self.outcome.thrown.clone(), ..estimate })
    }

    /// The inputs that the result itself, and not one of its fields, is made from.
    pub fn in_result(&self) -> Parameters {
        self.marked.result.own_parameters()
    }

    /// Says which of the caller's own inputs each part of an outcome may come from.
    pub fn marked_for(&self, inputs: &Inputs, mut outcome: Outcome) -> Outcome {
        let own = |slot| inputs.slot(slot).map_or(0, |value| value.parameters);
        let from = |marked: &Value| inputs.passed(marked.parameters);
        outcome.result.parameters |= from(&self.marked.result) | if self.returns_receiver { own(0) } else { 0 };
        outcome.thrown.parameters |= if outcome.thrown.is_unknown() { 0 } else { from(&self.marked.thrown) };
        for (slot, value) in &mut outcome.changed {
            let marked = self.marked.changed.iter().filter(|(changed, _)| changed == slot);
            value.parameters |= marked.fold(own(*slot), |all, (_, marked)| all | from(marked));
        }
        outcome
    }

    /// A summary's changes add to what the caller's own values held.
    fn added_to(&self, inputs: &Inputs, mut outcome: Outcome) -> Outcome {
        for (slot, change) in &mut outcome.changed {
            *change = inputs.slot(*slot).cloned().unwrap_or_default().join(change);
        }
        if let Some(receiver) = inputs.slot(0).filter(|_| self.returns_receiver) {
            outcome.result = receiver.clone().join(&outcome.result);
        }
        outcome
    }
}

impl Outcome {
    pub fn receiver(&self) -> Option<&Value> {
        self.changed.iter().find(|(slot, _)| *slot == 0).map(|(_, receiver)| receiver)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        [&self.result, &self.thrown].into_iter().chain(self.changed.iter().map(|(_, value)| value))
    }

    pub fn map(&self, mut change: impl FnMut(&Value) -> Value) -> Outcome {
        Outcome {
            result: change(&self.result),
            thrown: if self.thrown.is_unknown() { Value::default() } else { change(&self.thrown) },
            changed: self.changed.iter().map(|(slot, value)| (*slot, change(value))).collect(),
        }
    }
}
