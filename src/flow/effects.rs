//! Carries out what a library's model says of a call.

use super::Channel;
use super::calls::{Argument, Site};
use super::engine::Engine;
use super::fact::{Fact, Handle};
use super::sinks::Exit;
use super::value::{Contents, Value};
use crate::catalogue::models::{Effect, Slot, Start, Step};
use crate::catalogue::vocabulary::{Term, describe};
use crate::model::{Confidence, Element, EvidenceKind, Name, StorageKind};
use crate::syntax::Expr;

impl<'a> Site<'a> {
    /// The parts of the call that a slot names, as arguments.
    pub fn parts(&self, slot: &Slot) -> Vec<Argument> {
        let mut parts = Vec::new();
        for (start, steps) in &slot.0 {
            let value = match *start {
                Start::Receiver => Some(&self.receiver),
                Start::Position(index) => self.positional(index),
                Start::Keyword(name) => self.options().find(|(key, _)| *key == name).map(|(_, value)| value),
                Start::From(first) => {
                    let is_skipped =
                        |(index, argument): &(usize, &Argument)| *index < first && argument.is_positional();
                    parts.extend(
                        self.arguments.iter().enumerate().filter(|it| !is_skipped(it)).map(|(_, it)| it.clone()),
                    );
                    continue;
                }
            };
            let inside = |value: Value, step: &Step| match step {
                Step::Items => Some(value.item()),
                Step::Key(key) if value.parameters == 0 => value.field(*key).cloned(),
                Step::Key(key) => {
                    Some(value.field(*key).cloned().unwrap_or_default().with_parameters(value.parameters))
                }
            };
            parts
                .extend(value.and_then(|value| steps.iter().try_fold(value.clone(), inside)).map(Argument::positional));
        }
        parts
    }

    pub fn part(&self, slot: &Slot) -> Value {
        Value::any_of(self.parts(slot).into_iter().map(|argument| argument.value))
    }

    /// The first of those parts as it is written.
    pub fn written(&self, slot: &Slot) -> Option<&'a Expr> {
        slot.0.iter().filter(|(_, steps)| steps.is_empty()).find_map(|(start, _)| match start {
            Start::Receiver => self.receiver_expr(),
            Start::Position(index) | Start::From(index) => self.call?.positional(*index),
            Start::Keyword(name) => self.call?.keyword(name),
        })
    }
}

impl<'a> Engine<'a> {
    /// Returns the call's result, or `None` if it is still to be treated as any other call. Without a
    /// `library`, the effect is only a guess from the call's name.
    pub fn apply(&mut self, effect: &Effect, library: Option<&Handle>, site: &Site<'a>) -> Option<Value> {
        match effect {
            Effect::Request { address } if library.is_none() => self.request_at(&site.part(address), site),
            // These belong to the client, which reads them itself.
            Effect::Request { .. } | Effect::Address { .. } | Effect::Proxy { .. } | Effect::Log {} => None,
            Effect::Configure { .. } => self.configure_client(effect, site),
            Effect::Make { client, address, elements } => {
                let made = self.client_at(*client, &site.part(address))?;
                Some(made.join(&self.implied_data(elements, site)))
            }
            Effect::Locate { host } => self.address_at(&site.part(host), site),
            Effect::Choose { family, driver } => {
                self.choose(*family, driver, library, site);
                None
            }
            Effect::Bind { section } => {
                self.bind_section(section, site);
                None
            }
            Effect::Convert { from } => self.convert(from, site),
            Effect::Fill { from, into } => {
                self.add_to(into, &site.part(from).keeping(&Fact::is_content), site);
                None
            }
            Effect::Scan {} => self.scan_row(site),
            Effect::Cookie { name } => {
                self.report_storage(StorageKind::Cookie, &site.part(name), site.line);
                None
            }
            Effect::Extend { name, function } => self.extend_library(&site.part(name), &site.part(function), site.line),
            Effect::Name { topic } => self.named_client(library?, topic, site),
            Effect::Publish { .. } => {
                self.publish(effect, library, site);
                None
            }
            Effect::Subscribe { topic, handler, .. } => {
                self.subscribe(topic, &site.part(handler), library, site);
                None
            }
            Effect::Provide { token, value } => {
                self.provide_by_call(token, value, site);
                None
            }
            Effect::Inject { token } => self.inject_by_call(token, site),
            Effect::Render { template, variables, into } => {
                let printed = self.render(template, variables, site)?;
                self.add_to(into, &printed, site);
                Some(printed).filter(|_| into.0.is_empty())
            }
            Effect::Omit { from, keys } => omit(from, keys, site),
            Effect::Pick { from, keys, except } => self.pick(from, keys, site).or_else(|| omit(from, except, site)),
            Effect::Mask { value, until } => {
                let hidden = site.part(value);
                let masked = Value::from(Fact::Masked((*until, hidden.detached()).into()));
                Some(masked.with_parameters(hidden.parameters).constant(true))
            }
            Effect::Link { parameters } => {
                self.report_data_in_address(&site.part(parameters).content(), site.line, site.first_serial);
                None
            }
            Effect::Supply { handler, position, elements } => {
                self.supply(&site.part(handler), *position, elements, site);
                None
            }
            Effect::Return { value } => Some(site.part(value)).filter(|value| !value.is_unknown()),
            Effect::Send { channel: None, elements } => {
                let data = self.implied_data(elements, site);
                self.report_service(library?, EvidenceKind::Call, Some(&data), Exit::at(site.line, u64::MAX), None);
                None
            }
            Effect::Send { channel: Some(channel), elements } => {
                self.send_for_model(*channel, elements, site);
                None
            }
            Effect::Trace {} => self.traced_by(library?, site),
        }
    }

    fn pick(&mut self, from: &Slot, keys: &Slot, site: &Site<'a>) -> Option<Value> {
        let (source, owner) = (site.part(from), site.written(from).and_then(Expr::last_name));
        // In `permit(:phone, tags: [])` the keyword lists no further keys.
        let listed = site.parts(keys).into_iter().filter(|it| it.name.is_none() || it.value.holds(Contents::TEXT));
        let keys = keys_in(&Value::any_of(listed.map(|it| it.value)))?.into_iter();
        Some(Value::new(Vec::new(), keys.map(|key| (key, self.read_member(&source, key, owner, site.line))).collect()))
    }

    /// `mapper.Map<Card>(person)` copies the fields that the class has, and no others.
    fn convert(&mut self, from: &Slot, site: &Site<'a>) -> Option<Value> {
        let made = self.instance_of_type(site.call?.types.first()?);
        let (source, lineage) = (site.part(from), self.lineage(made.classes().next()?));
        let program = self.program;
        let names = lineage.classes.iter().flat_map(|class| &program.class(*class).fields).map(|field| field.name);
        let mut fields = Vec::from_iter(names.map(|name| (name, self.read_member(&source, name, None, site.line))));
        fields.retain(|(_, field)| field.holds(Contents::DATA));
        Some(Value::new(made.facts().to_vec(), fields).with_parameters(source.parameters))
    }

    /// Adds to the argument that a call writes to.
    fn add_to(&mut self, output: &Slot, value: &Value, site: &Site<'a>) {
        if let Some(target) = site.written(output).filter(|_| value.parameters != 0 || value.holds(Contents::DATA)) {
            let target = self.written_to(target);
            let earlier = self.stored_in(target);
            self.store(target, earlier.join(value));
        }
    }

    fn implied_data(&mut self, elements: &[Element], site: &Site<'a>) -> Value {
        let field = site.name.unwrap_or_default();
        Value::any_of(Vec::from_iter(elements.iter().map(|it| self.datum(implied(*it, field), field, site.line))))
    }

    /// What a framework sends by itself once a model asks for it. The first argument may name more.
    fn send_for_model(&mut self, channel: Channel, elements: &[Element], site: &Site<'a>) {
        let field = site.name.unwrap_or_default();
        let named = site.positional(0).and_then(Value::text).and_then(|name| Some((self.term(name, None)?, name)));
        let terms = elements.iter().map(|element| (implied(*element, field), field)).chain(named);
        let arguments = terms.map(|(term, name)| Argument::positional(self.datum(term, name, site.line))).collect();
        self.report_channel(channel, field, &Site::of(Value::default(), arguments, site.line));
    }

    /// Calls back with data that the library itself collects.
    fn supply(&mut self, handler: &Value, position: usize, elements: &[Element], site: &Site<'a>) {
        let data = self.implied_data(elements, site);
        let mut arguments = vec![Value::default(); position];
        arguments.push(data);
        handler.functions().for_each(|function| drop(self.call_with(function, arguments.clone(), site.line)));
    }

    /// What a tracer wraps, and the tracer, so that calling the result reaches both.
    fn traced_by(&mut self, tracer: &Handle, site: &Site<'a>) -> Option<Value> {
        let wrapped = site.positional(0)?;
        self.run.uses.called |= wrapped.parameters;
        let both =
            wrapped.only(|fact| fact.is_client() || matches!(fact, Fact::Function(_))).join(&tracer.built().into());
        Some(both).filter(|_| tracer.service.is_some())
    }
}

fn omit(from: &Slot, keys: &Slot, site: &Site) -> Option<Value> {
    let removed = |value: Value, key| value.with_field(key, Value::CONSTANT);
    Some(keys_in(&site.part(keys))?.into_iter().fold(site.part(from), removed))
}

pub fn implied(element: Element, matched: Name) -> Term {
    Term { element, strength: describe(element).strength, confidence: Confidence::Medium, matched }
}

/// The strings in a value, if it is fixed and has any.
fn keys_in(value: &Value) -> Option<Vec<Name>> {
    let mut keys = Vec::new();
    value.visit(Contents::TEXT, &mut |fact| {
        if let Fact::Text(key, _) = fact {
            keys.push(*key);
        }
    });
    Some(keys).filter(|keys| !keys.is_empty() && value.is_constant)
}
