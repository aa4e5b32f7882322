//! Calling the project's own functions: by their summary, again with the caller's arguments, or merged.

use std::rc::Rc;

use super::FunctionRef;
use super::calls::{Argument, Site};
use super::contexts::Context;
use super::engine::{Engine, Frame};
use super::fact::{Closure, Fact};
use super::inputs::{Inputs, Relevance, Slots};
use super::names::THIS;
use super::parameters::{Uses, slot_bit};
use super::program::outermost;
use super::solver::{Cell, Task};
use super::summaries::Outcome;
use super::value::{Contents, Value};
use crate::syntax::{ExprKind, FunctionId, Parameter, REFERENCE};

/// Calls followed with their arguments, one inside another. Deeper ones are merged.
const MAX_CALL_DEPTH: usize = 48;
/// So are the calls that one task leads to after this many steps.
const MAX_STEPS_OF_A_RUN: u64 = 300_000;

const MAX_MERGED_CLASSES: usize = 3;

pub fn top_level(function: FunctionRef) -> Rc<Closure> {
    Rc::new(Closure { function, scope: None, was_called: false.into() })
}

pub fn function_value(function: FunctionRef) -> Value {
    Fact::Function(top_level(function)).into()
}

fn is_reference(parameter: &Parameter) -> bool {
    parameter.decorators.iter().any(|mark| matches!(mark.kind, ExprKind::Name(name) if name == REFERENCE))
}

impl<'a> Engine<'a> {
    pub fn closure(&mut self, id: FunctionId) -> Value {
        let function = FunctionRef { module: self.current_module(), function: id };
        if outermost(self.module(function.module), id) == id {
            return function_value(function);
        }
        let closure = Rc::new(Closure { function, scope: Some(self.frame().scope.clone()), was_called: false.into() });
        self.frame_mut().closures.push(closure.clone());
        Fact::Function(closure).into()
    }

    /// Calls a function, and lets the caller see what it changed or threw.
    pub fn call_function(&mut self, closure: &Rc<Closure>, site: &Site<'a>) -> Value {
        let outcome = self.outcome(closure, site);
        for (slot, value) in outcome.changed {
            if slot == 0 {
                self.change_receiver(site, value);
            } else if let Some(target) = site.call.and_then(|call| call.positional(slot - 1)) {
                self.store(target, value);
            }
        }
        self.link_call(closure.function, site, false);
        self.add_thrown(&outcome.thrown);
        outcome.result
    }

    pub fn call_with(&mut self, closure: &Rc<Closure>, arguments: Vec<Value>, line: u32) -> Value {
        let arguments = arguments.into_iter().map(Argument::positional).collect();
        self.call_function(closure, &Site::of(Value::default(), arguments, line))
    }

    pub fn outcome(&mut self, closure: &Rc<Closure>, site: &Site<'a>) -> Outcome {
        let function = closure.function;
        self.budget.step();
        self.report.calls.insert((self.frame().function, function));
        let inputs = self.inputs(function, site);
        if closure.scope.is_some() {
            let followed = self.run_with(closure, inputs.slots.clone(), Relevance::Effect, site.line);
            return followed.unwrap_or_else(|| self.merged(function, &inputs, site));
        }
        let summary = self.summary(function);
        let uses = Uses { kept: if site.is_for_effect { 0 } else { summary.uses.kept }, ..summary.uses };
        self.run.uses.add(uses, |used| inputs.passed(used));
        let outcome = match self.relevance(function, &uses, &inputs) {
            Relevance::Nothing => {
                let mut outcome = summary.applied_to(&inputs);
                // Guesses are not worth a run, but the result may still be made of them.
                let guesses = inputs.data_in(summary.in_result());
                if !guesses.is_unknown() {
                    outcome.result = outcome.result.join(&guesses);
                }
                outcome
            }
            relevance => match self.run_with(closure, inputs.reduced(&summary.uses), relevance, site.line) {
                Some(mut outcome) => {
                    let changed = outcome.changed.iter_mut().filter(|(slot, _)| *slot == 0).map(|(_, it)| it);
                    let result = Some(&mut outcome.result).filter(|_| summary.returns_receiver);
                    changed.chain(result).for_each(|receiver| *receiver = inputs.restored(receiver));
                    outcome
                }
                None if relevance == Relevance::Classes => summary.applied_to(&inputs),
                None => self.merged(function, &inputs, site),
            },
        };
        summary.marked_for(&inputs, outcome)
    }

    /// `None` when the call cannot be followed on its own.
    fn run_with(&mut self, closure: &Closure, slots: Slots, relevance: Relevance, line: u32) -> Option<Outcome> {
        let function = closure.function;
        let context = Context::of(closure, &slots);
        if let Some(outcome) = self.contexts.recall(&context, &mut self.solver) {
            closure.was_called.set(true);
            return Some(outcome);
        }
        if !self.may_follow(closure, relevance, !closure.was_called.replace(true)) {
            return None;
        }
        let mut frame = Frame::new(function, self.new_scope(closure.scope.clone()));
        frame.site = Some(self.hop(self.frame().function, line));
        frame.given = slots.iter().flatten().filter(|value| value.holds(Contents::DATA)).cloned().collect();
        let node = self.solver.context();
        self.solver.read(node);
        self.solver.enter(node);
        self.run.frames.push(frame);
        let before = self.steps_of_run();
        let outcome = self.run_function(slots, false);
        let steps = self.steps_of_run() - before;
        self.budget.charge(function, steps);
        self.run.frames.pop();
        self.solver.leave();
        if closure.scope.is_some() {
            self.closures_run.insert(function);
        }
        let remembered = if closure.scope.is_some() { outcome.clone() } else { outcome.map(Value::detached) };
        let bytes = self.contexts.remember(context, remembered, node);
        self.budget.hold(bytes);
        Some(outcome)
    }

    fn may_follow(&mut self, closure: &Closure, relevance: Relevance, is_first_call: bool) -> bool {
        let frames = &self.run.frames;
        if frames.len() > MAX_CALL_DEPTH
            || !self.has_stack_left()
            || frames.iter().skip(1).any(|frame| frame.function == closure.function)
        {
            return false;
        }
        // A closure sees its captured variables only when it is run in place, so each gets one such run.
        if closure.scope.is_some() && is_first_call {
            return true;
        }
        if self.budget.is_spent() {
            let reason = "the scan's budget was spent, so its calls were followed together with other callers'";
            self.note_gap(self.run.frames[0].function.module, reason);
            return false;
        }
        self.steps_of_run() < MAX_STEPS_OF_A_RUN && self.budget.allows(closure.function, relevance)
    }

    /// Adds the arguments to those of the function's other unfollowed calls. No send is lost, but one
    /// caller's data may be paired with another's address.
    fn merged(&mut self, function: FunctionRef, inputs: &Inputs, site: &Site) -> Outcome {
        let summary = self.summary(function);
        self.run.uses.add(summary.uses, |used| inputs.passed(used));
        let effects = Uses { kept: 0, ..summary.uses };
        if self.relevance(function, &effects, inputs) >= Relevance::Effect {
            for (slot, value) in inputs.reduced(&effects).into_iter().enumerate() {
                if let Some(value) = value.filter(|_| slot == 0 || effects.any() & slot_bit(slot) != 0) {
                    self.merge_argument(function, slot, &value, site.line);
                }
            }
            let task = self.solver.task(Task::Merged(function));
            if self.solver.is_new(task) {
                self.solver.enqueue(task);
            }
        }
        let is_statement = site.call.is_some_and(|call| std::ptr::eq(call, self.frame().statement));
        summary.estimated_for(inputs, !site.is_for_effect && !is_statement).map(Value::trimmed)
    }

    /// Objects of ever more classes would each take the merged call through their own methods.
    fn merge_argument(&mut self, function: FunctionRef, slot: usize, value: &Value, line: u32) {
        let node = self.solver.cell(Cell::Argument(function, slot));
        let known = self.solver.peek(node).cloned().unwrap_or_default();
        let has_room = known.classes().count() < MAX_MERGED_CLASSES;
        let mut own =
            value.only(|fact| has_room || !matches!(fact, Fact::Instance(_) | Fact::Class(_) | Fact::Subclasses(_)));
        if !has_room && value.classes().any(|class| known.classes().all(|kept| kept != class)) {
            own = own.join(&Fact::AnyClass.into());
        }
        let fields = value.fields().iter().filter(|(_, field)| field.holds(Contents::RELEVANT | Contents::TEXT));
        let is_plain = |fact: &Fact| !matches!(fact, Fact::Instance(_) | Fact::Subclasses(_));
        let fields =
            fields.map(|(name, field)| (*name, if has_room { field.clone() } else { field.keeping(&is_plain) }));
        let value = Value::new(own.facts().to_vec(), fields.collect()).constant(value.is_constant);
        self.add_to_cell(Cell::Argument(function, slot), &value, line);
    }

    pub fn run_merged(&mut self, function: FunctionRef) {
        let slots = 0..=self.declaration(function).parameters.len();
        let slots = slots.map(|slot| self.read_cell(Cell::Argument(function, slot))).collect();
        (self.run.has_callers_data, self.run.is_merged) = (true, true);
        self.run_function(slots, false);
    }

    /// Runs the function of the current frame.
    pub fn run_function(&mut self, slots: Slots, any_caller: bool) -> Outcome {
        let function = self.frame().function;
        let declaration = self.declaration(function);
        let mut slots = slots.into_iter();
        let receiver = slots.next().flatten().unwrap_or_default();
        if let Some(class) = self.program.class_of(function) {
            let own = if receiver.classes().next().is_some() {
                receiver
            } else {
                self.any_instance(class).with_parameters(receiver.parameters)
            };
            self.set_local(*THIS, own);
        }
        for (parameter, given) in declaration.parameters.iter().zip(slots) {
            let value = self.parameter_value(parameter, given, any_caller);
            self.set_local(parameter.name, value);
        }
        let wrappers = self.run_wrappers(declaration);
        self.run_body(&declaration.body);
        let mut result = self.frame_mut().returned.take().unwrap_or_default();
        if let Some(returns) = declaration.returns.as_ref().filter(|_| result.is_unknown()) {
            result = self.with_type(result, returns);
        }
        if self.gets_own_token() && !result.holds(Contents::SURE_DATA) {
            result = result.constant(true);
        }
        self.report_indexed(declaration, &result);
        self.report_to_tracers(&wrappers, &result, declaration.line);
        let (frame, copies_collections) = (self.frame(), self.semantics().copies_collections);
        let names = [*THIS].into_iter().chain(declaration.parameters.iter().map(|parameter| parameter.name));
        let changed = names.enumerate().filter_map(|(slot, name)| {
            let is_reference = slot > 0 && is_reference(&declaration.parameters[slot - 1]);
            let value = (is_reference || frame.mutated.contains(&name)).then(|| frame.scope.get(name))??;
            (is_reference || !copies_collections || value.holds(Contents::OBJECT)).then_some((slot, value))
        });
        Outcome { result, thrown: frame.thrown.clone(), changed: changed.collect() }.map(Value::trimmed)
    }

    fn parameter_value(&mut self, parameter: &'a Parameter, given: Option<Value>, any_caller: bool) -> Value {
        let is_open = any_caller || given.is_none();
        let default = parameter.default.as_ref().filter(|_| is_open);
        let default = default.map(|default| self.evaluate_for(Some(parameter.name), default));
        let injected = is_open
            .then(|| self.injected(parameter.name, &parameter.decorators, parameter.declared_type.as_ref()))
            .flatten();
        let value = Value::any_of(given.into_iter().chain(default).chain(injected));
        let value = self.named_by_binding(value, parameter.name, &parameter.decorators, parameter.line);
        match parameter.declared_type.as_ref().filter(|_| value.fields().is_empty()) {
            Some(declared_type) => self.with_type(value, declared_type),
            None => value,
        }
    }
}
