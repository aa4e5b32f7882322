//! Reading a property. It carries only what is known of that field, never the rest of its owner.

use super::engine::Engine;
use super::fact::Fact;
use super::links::PAYLOAD;
use super::parameters::{ARGUMENTS, Parameters, field_bit};
use super::value::Value;
use crate::catalogue::frameworks::Hint;
use crate::extract::settings;
use crate::lang::Symbol;
use crate::model::Name;

impl<'a> Engine<'a> {
    /// `owner` is the name that `object` was read from.
    pub fn member(&mut self, object: &Value, name: Name, owner: Option<Name>, line: u32) -> Value {
        let field = object.field(name).cloned();
        let has_field = field.is_some();
        let mut found = field;
        for fact in object.facts() {
            let value = match fact {
                Fact::Library(handle) if handle.was_sent && !self.is(name, Hint::RequestPart) => None,
                Fact::Library(handle) => Some(self.libraries.member(self.language(), handle, name)),
                Fact::Module(module) => self.export(*module, name),
                Fact::Package(folder) => self.submodule(Symbol::Package(*folder), name),
                Fact::Class(class) | Fact::Instance(class) if !has_field => {
                    let declared = self.class_member(*class, name, object, line);
                    // A wrapper's type stands for what it holds.
                    declared.or_else(|| self.is(name, Hint::Unwrapper).then(|| object.clone()))
                }
                Fact::Record(entity) if self.column(*entity, name).is_some() => {
                    self.related_record(*entity, name).filter(|_| !has_field)
                }
                Fact::Masked(masked) => (masked.0 == name).then(|| fact.clone().into()),
                Fact::Reply(_) => (!self.is(name, Hint::Bookkeeping)).then(|| fact.clone().into()),
                Fact::Data(_) | Fact::Text(..) | Fact::Setting(_) | Fact::Record(_) => {
                    self.is(name, Hint::Transparent).then(|| fact.clone().into())
                }
                _ => None,
            };
            if let Some(value) = value {
                found = Some(Value::any_of(found.into_iter().chain([value])));
            }
        }
        if let Some(written) = self.entity_of(object).filter(|_| !has_field).and_then(|it| self.read_column(it, name)) {
            found = Some(written.join(&found.unwrap_or_default()));
        }
        if !has_field && object.classes().next().is_none() {
            self.run.uses.probed |= object.parameters;
        }
        let is_declared = found.as_ref().is_some_and(|value| {
            has_field || value.facts().iter().any(|fact| !matches!(fact, Fact::Library(handle) if !handle.is_client()))
        });
        let value = match found {
            Some(value) if is_declared => value,
            found => self.conventional_member(object, name, owner, line).or(found).unwrap_or_default(),
        };
        let value = self.payload_in(object, name).into_iter().fold(value, Value::join);
        // An object that may be a caller's may hold anything.
        let is_constant = if has_field { value.is_constant && object.parameters == 0 } else { value.is_constant };
        value.with_parameters(self.parameters_of_member(object, name)).constant(is_constant || object.is_constant)
    }

    /// The receiver's fields are inputs of their own, and its methods none unless a subclass replaces them.
    fn parameters_of_member(&mut self, object: &Value, name: Name) -> Parameters {
        let own = self.program.class_of(self.run.frames[0].function).filter(|_| self.is_own_receiver(object));
        let Some(class) = own else { return object.parameters };
        let is_fixed = self.inherited(class, name).method.is_some()
            && (!self.may_have_subclasses(class) || self.overriders(class, name).is_empty());
        let others = object.parameters & ARGUMENTS;
        if is_fixed { 0 } else { others | field_bit(name) }
    }

    /// What the application's own code sent, if `object` is a request and `name` its body.
    pub fn payload_in<'v>(&mut self, object: &'v Value, name: Name) -> Option<&'v Value> {
        object.field(*PAYLOAD).filter(|_| self.is(name, Hint::RequestPayload))
    }

    /// What a property usually is, when no declaration says.
    fn conventional_member(&mut self, object: &Value, name: Name, owner: Option<Name>, line: u32) -> Option<Value> {
        let (hints, owner_hints) = (self.hints(name), owner.map(|owner| self.hints(owner)).unwrap_or_default());
        if settings::is_holder(owner_hints) && self.is_setting_name(name) {
            return Some(self.setting(name, line));
        }
        if let Some(setting) = hints.has(Hint::AddressName).then(|| self.nested_setting(object, name, line)).flatten() {
            return Some(setting);
        }
        if owner_hints.has(Hint::RequestObject) && hints.has(Hint::RequestContent) {
            return Some(Fact::Request(format!("{}.{name}", owner?).into()).into());
        }
        if owner_hints.has(Hint::Database) {
            return self.entity_named(name).map(|entity| Fact::Record(entity).into());
        }
        if hints.has(Hint::Transparent) {
            let entity = self.entity_of(object).filter(|entity| self.column(*entity, name).is_none());
            return entity.map(|entity| Fact::Record(entity).into());
        }
        if hints.has(Hint::AddressName) && hints.has(Hint::SuppliedAddress) {
            return Some(Fact::Setting(name).into());
        }
        (hints.has(Hint::AddressName) && owner_hints.has(Hint::SuppliedAddress))
            .then(|| Fact::Setting(format!("{}.{name}", owner.unwrap_or_default()).into()).into())
    }

    /// A property read as a value, whose name may say what the value is.
    pub fn read_member(&mut self, object: &Value, name: Name, owner: Option<Name>, line: u32) -> Value {
        let value = self.member(object, name, owner, line);
        self.named_as_member(value, object, name, owner, line)
    }

    fn related_record(&mut self, entity: usize, name: Name) -> Option<Value> {
        let target = self.entity_named(self.column(entity, name)?.link.as_ref()?.target)?;
        // `owner_id` links to a record without being one.
        (!name.to_ascii_lowercase().ends_with("id")).then(|| Fact::Record(target).into())
    }
}
