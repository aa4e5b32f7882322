//! What a call gives a function, and whether that is more than the function's summary assumes.

use super::FunctionRef;
use super::calls::Site;
use super::engine::Engine;
use super::expressions::list;
use super::fact::Fact;
use super::parameters::{FIELDS, Parameters, RECEIVER, Uses, field_bit, slot_bit};
use super::value::{Contents, Value};
use crate::model::Name;
use crate::syntax::{Expr, Function, ParameterKind};

/// Of a larger input, only the data is taken to reach the outcome of a call that is not followed.
const SMALL_INPUT: usize = 24;

/// The receiver, then each parameter.
pub type Slots = Vec<Option<Value>>;

pub struct Inputs {
    pub slots: Slots,
    /// The receiver is that of the function being summarised, so their fields are the same inputs.
    shares_receiver: bool,
}

/// What following a call with its own arguments could add to the summary.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relevance {
    Nothing,
    /// Only the classes of its objects differ from what the summary assumes.
    Classes,
    Outcome,
    Effect,
    /// The arguments say where data goes, so the call should not be mixed with others.
    Destination,
}

impl Inputs {
    pub fn slot(&self, slot: usize) -> Option<&Value> {
        self.slots.get(slot)?.as_ref()
    }

    pub fn given(&self) -> impl Iterator<Item = (usize, &Value)> {
        self.slots.iter().enumerate().filter_map(|(slot, value)| Some((slot, value.as_ref()?)))
    }

    fn fields(&self) -> &[(Name, Value)] {
        self.slot(0).map_or(&[], Value::fields)
    }

    fn values_of(&self, used: Parameters) -> impl Iterator<Item = &Value> {
        let slots = self.given().filter(move |(slot, _)| used & slot_bit(*slot) != 0).map(|(_, value)| value);
        let fields = self.fields().iter().filter(move |(name, _)| used & FIELDS != 0 && used & field_bit(*name) != 0);
        slots.chain(fields.map(|(_, value)| value))
    }

    /// The caller's own inputs that are in those which the callee uses.
    pub fn passed(&self, used: Parameters) -> Parameters {
        if used == 0 {
            return 0;
        }
        let of_fields = match self.slot(0).filter(|_| used & FIELDS != 0) {
            Some(receiver) if self.shares_receiver => used & FIELDS | receiver.own_parameters() & !RECEIVER,
            receiver => receiver.map_or(0, |receiver| receiver.parameters),
        };
        self.values_of(used).fold(of_fields, |all, value| all | value.parameters)
    }

    /// Any of those inputs, or any part of one.
    pub fn selected(&self, used: Parameters) -> Value {
        let estimate = |value: &Value| match value.size() <= SMALL_INPUT && value.classes().count() <= 1 {
            true => value.clone().join(&value.kinds_of_data()),
            false => value.only(|fact| fact.is_address() || fact.is_client()).join(&value.kinds_of_data()),
        };
        Value::any_of(self.values_of(used).filter(|value| value.matters()).map(estimate)).constant(false)
    }

    pub fn data_in(&self, kept: Parameters) -> Value {
        let guessed = self.values_of(kept & !RECEIVER).filter(|value| value.holds(Contents::DATA));
        Value::any_of(guessed.map(|value| value.only(Fact::is_content)))
    }

    /// Without the receiver's fields that lead nowhere, so that more calls are alike.
    pub fn reduced(&self, uses: &Uses) -> Slots {
        let mut slots = self.slots.clone();
        if let Some(receiver) = slots[0].as_mut().filter(|it| uses.any() & RECEIVER == 0 && !it.fields().is_empty()) {
            let used = receiver.fields().iter().filter(|(name, _)| uses.any() & field_bit(*name) != 0).cloned();
            *receiver = Value::new(receiver.facts().to_vec(), used.collect()).with_parameters(receiver.parameters);
        }
        slots
    }

    /// The receiver after a call, with the fields that `reduced` left out.
    pub fn restored(&self, receiver: &Value) -> Value {
        let missing = self.fields().iter().filter(|(name, _)| receiver.field(*name).is_none());
        let fields = missing.chain(receiver.fields()).cloned().collect();
        Value::new(receiver.facts().to_vec(), fields).with_parameters(receiver.parameters)
    }
}

impl<'a> Engine<'a> {
    pub fn inputs(&mut self, function: FunctionRef, site: &Site<'a>) -> Inputs {
        let gathered = self.with_gathered_keywords(function, site);
        let mut slots = bind(self.declaration(function), gathered.as_ref().unwrap_or(site));
        slots[0] = slots[0].take().map(|receiver| self.narrowed(receiver, function));
        Inputs { slots, shares_receiver: self.is_own_receiver(&site.receiver) }
    }

    /// Whether the value is the receiver of the function being summarised, and not only made from it.
    pub fn is_own_receiver(&self, value: &Value) -> bool {
        let own = || self.program.class_of(self.run.frames[0].function);
        value.parameters & RECEIVER != 0 && own().is_some_and(|own| value.classes().any(|class| class == own))
    }

    pub fn relevance(&mut self, function: FunctionRef, uses: &Uses, inputs: &Inputs) -> Relevance {
        let mut relevance = Relevance::Nothing;
        for (slot, value) in inputs.given().filter(|(slot, _)| uses.any() & slot_bit(*slot) != 0) {
            let is_other_object = self.is_other_object(function, slot, value);
            relevance = relevance.max(self.relevance_of(uses, slot_bit(slot), value, is_other_object));
        }
        for (name, value) in inputs.fields() {
            let is_other_object = value.holds(Contents::OBJECT) && uses.probed & field_bit(*name) != 0;
            relevance = relevance.max(self.relevance_of(uses, field_bit(*name), value, is_other_object));
        }
        // A subclass may give the method other members to work with.
        let own = self.program.class_of(function);
        if uses.probed & RECEIVER != 0 && inputs.slot(0).is_some_and(|it| it.classes().any(|class| Some(class) != own))
        {
            let has_data = inputs.given().any(|(_, value)| value.holds(Contents::SURE_DATA));
            let has_effect = has_data && (uses.sunk | uses.selecting | uses.called) & FIELDS != 0;
            relevance = relevance.max(if has_effect { Relevance::Effect } else { Relevance::Classes });
        }
        relevance
    }

    fn relevance_of(&mut self, uses: &Uses, input: Parameters, value: &Value, is_other_object: bool) -> Relevance {
        if uses.selecting & input != 0 && value.holds(Contents::ADDRESS) {
            Relevance::Destination
        } else if uses.has_effect(input, value) || uses.sunk & input != 0 && is_other_object && self.holds_record(value)
        {
            Relevance::Effect
        } else if uses.kept & input != 0 && value.holds(Contents::RELEVANT) {
            Relevance::Outcome
        } else if is_other_object && (uses.kept | uses.stored | uses.probed & uses.any()) & input != 0 {
            Relevance::Classes
        } else {
            Relevance::Nothing
        }
    }

    /// It holds an object that is more than the function's summary assumes.
    fn is_other_object(&self, function: FunctionRef, slot: usize, value: &Value) -> bool {
        if !value.holds(Contents::OBJECT) {
            return false;
        }
        if value.fields().iter().any(|(_, field)| field.holds(Contents::OBJECT)) {
            return true;
        }
        let declared = slot.checked_sub(1).and_then(|index| self.declaration(function).parameters.get(index));
        let declared = declared.and_then(|parameter| parameter.declared_type.as_ref()).and_then(Expr::last_name);
        value.facts().iter().any(|fact| match fact {
            Fact::Instance(class) | Fact::Class(class) if slot == 0 => Some(*class) != self.program.class_of(function),
            Fact::Instance(class) => declared.is_none() || self.class(*class).name != declared,
            _ => matches!(fact, Fact::Class(_) | Fact::Module(_)),
        })
    }
}

fn bind(function: &Function, site: &Site) -> Slots {
    let mut positional = site.arguments.iter().filter(|argument| argument.is_positional());
    let spread = site.arguments.iter().find(|argument| argument.is_spread).map(|argument| &argument.value);
    let is_parameter = |name| function.parameters.iter().any(|parameter| parameter.name == name);
    let parameters = function.parameters.iter().map(|parameter| {
        let given = match parameter.kind {
            ParameterKind::Single => {
                let by_name = site.arguments.iter().find(|argument| argument.name == Some(parameter.name));
                return by_name
                    .or_else(|| positional.next())
                    .map(|argument| argument.value.clone())
                    .or(spread.cloned());
            }
            ParameterKind::Rest => list(positional.by_ref().map(|argument| argument.value.clone()).collect()),
            ParameterKind::Keywords => {
                let named = site.arguments.iter().filter_map(|argument| Some((argument.name?, argument.value.clone())));
                Value::new(Vec::new(), named.filter(|(name, _)| !is_parameter(*name)).collect())
            }
        };
        Some(given.join(spread.unwrap_or(&Value::default())))
    });
    [function.class.map(|_| site.receiver.clone())].into_iter().chain(parameters).collect()
}
