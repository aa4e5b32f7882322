//! Queues and events: publishing to a topic is a call of each of its listeners.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::catalogue::models::{Effect, Slot};
use crate::flow::calls::{Argument, Site, unpack};
use crate::flow::engine::Engine;
use crate::flow::expressions::POSITIONS;
use crate::flow::fact::{Closure, Fact, Handle};
use crate::flow::functions::top_level;
use crate::flow::solver::Cell;
use crate::flow::value::{Contents, ITEMS, Value};
use crate::model::Name;
use crate::syntax::{Expr, ExprKind, ModuleId};
use crate::words;

/// By the last part of a topic, since a task may be named by its path from any package.
#[derive(Default)]
pub struct Listeners(FxHashMap<Name, Vec<Listener>>);

#[derive(Clone)]
struct Listener {
    topic: Topic,
    handler: Rc<Closure>,
}

/// Publishing to a topic from a module, as other processes hear of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Publication {
    topic: Topic,
    pub module: ModuleId,
    is_guess: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Topic {
    name: Name,
    /// For a guessed event with a plain name such as `change`: what its emitter is called, and where.
    emitter: Option<(Option<Name>, Option<ModuleId>)>,
    /// It is a dotted path, of which a publisher gives only the end.
    is_path: bool,
}

impl Topic {
    pub fn named(name: Name) -> Topic {
        Topic { name, emitter: None, is_path: false }
    }

    pub fn at_path(name: Name) -> Topic {
        Topic { is_path: true, ..Topic::named(name) }
    }

    fn key(&self) -> Name {
        self.name.rsplit('.').next().map_or(self.name, Name::from)
    }

    fn hears(&self, published: &Topic) -> bool {
        let is_end = || self.name.strip_suffix(published.name.as_str()).is_some_and(|rest| rest.ends_with('.'));
        (self.name == published.name || self.is_path && is_end())
            && self.emitter.zip(published.emitter).is_none_or(|(own, other)| own == other)
    }
}

impl<'a> Engine<'a> {
    /// What a topic or a token is called: its text, its class, or else the name of what holds it.
    pub fn labels(&mut self, value: &Value, written: Option<&Expr>) -> Vec<Name> {
        self.note_selecting(value.parameters);
        let classes = value.classes().filter_map(|class| self.class(class).name);
        let labels = Vec::from_iter(value.texts().map(|(text, _)| text).chain(classes));
        let is_named = |expr: &&Expr| labels.is_empty() && value.parameters == 0 && expr.as_call().is_none();
        written.filter(is_named).and_then(Expr::last_name).map_or(labels, |name| vec![name])
    }

    pub fn topics(&mut self, slot: &Slot, library: Option<&Handle>, site: &Site<'a>) -> Vec<Topic> {
        if slot.0.is_empty() {
            self.note_selecting(site.receiver.parameters);
            return Vec::from_iter(library.and_then(|client| client.label).map(Topic::named));
        }
        let value = site.part(slot);
        // A variable's name is no topic, unless a library says that this is where one goes.
        let written = site.written(slot).filter(|it| library.is_some() || matches!(it.kind, ExprKind::Member(..)));
        let is_own = site.receiver_expr().is_none_or(|receiver| matches!(receiver.kind, ExprKind::This));
        let emitter = (site.owner, is_own.then(|| self.current_module()));
        let is_plain = |name: Name| library.is_none() && value.text().is_some() && words::split(&name).len() < 2;
        let topic = |name| Topic { emitter: is_plain(name).then_some(emitter), ..Topic::named(name) };
        self.labels(&value, written).into_iter().map(topic).collect()
    }

    /// `new Queue('mail')`.
    pub fn named_client(&mut self, library: &Handle, topic: &Slot, site: &Site<'a>) -> Option<Value> {
        let labels = self.labels(&site.part(topic), site.written(topic));
        let clients = labels.into_iter().map(|label| Handle { label: Some(label), ..library.built() }.into());
        Some(Value::any_of(clients)).filter(|clients| !clients.is_unknown())
    }

    pub fn subscribe(&mut self, topic: &Slot, handler: &Value, library: Option<&Handle>, site: &Site<'a>) {
        let handlers = self.callables(handler, library.is_some());
        if library.is_some() {
            self.run.uses.stored |= handler.parameters;
        }
        if !handlers.is_empty() {
            for topic in self.topics(topic, library, site) {
                handlers.iter().for_each(|handler| self.add_listener(topic, handler.clone()));
            }
        }
    }

    /// The functions that a value stands for: itself, `[object, 'method']`, or one that a string names.
    pub fn callables(&mut self, value: &Value, may_be_named: bool) -> Vec<Rc<Closure>> {
        let by_name = match (value.field("0".into()), value.field("1".into()).and_then(Value::text), value.text()) {
            (Some(object), Some(method), _) => self.member(object, method, None, 0),
            (_, _, Some(function)) if may_be_named => self.qualified(function),
            _ => Value::default(),
        };
        value.functions().chain(by_name.functions()).cloned().collect()
    }

    pub fn add_listener(&mut self, topic: Topic, handler: Rc<Closure>) {
        let known = self.listeners.0.entry(topic.key()).or_default();
        if !known.iter().any(|it| it.topic == topic && it.handler.function == handler.function) {
            known.push(Listener { topic, handler });
            let cell = self.solver.cell(Cell::Topic(topic.key()));
            self.solver.changed(cell);
        }
    }

    pub fn publish(&mut self, effect: &Effect, library: Option<&Handle>, site: &Site<'a>) {
        let Effect::Publish { topic, payload, under, position, packed } = effect else { return };
        let mut arguments = site.parts(payload);
        if !arguments.iter().any(|argument| argument.value.matters()) {
            return;
        }
        if *packed {
            std::mem::take(&mut arguments).into_iter().for_each(|pack| unpack(pack.value, &mut arguments));
        } else if let Some(path) = under {
            let nest = |inner, key: &str| Value::new(Vec::new(), vec![(key.into(), inner)]);
            arguments = vec![Argument::positional(path.rsplit('.').fold(site.part(payload), nest))];
        }
        arguments.splice(..0, vec![Argument::positional(Value::default()); *position]);
        let topics = self.topics(topic, library, site);
        // The topic may be a caller's, and then so is the knowledge of who listens.
        if site.part(topic).parameters != 0 || topic.0.is_empty() && site.receiver.parameters != 0 {
            self.note_sunk(site.part(payload).parameters);
        }
        for topic in topics {
            // `dispatch('name', x)` does not hand the name on.
            let is_name =
                |argument: &Argument| argument.value.fields().is_empty() && argument.value.text() == Some(topic.name);
            let given: Vec<_> = arguments.iter().skip_while(|argument| is_name(argument)).cloned().collect();
            self.deliver(topic, &given, library.is_none(), site.line);
            if self.has_other_processes() && topic.emitter.is_none_or(|(_, module)| module.is_none()) {
                let publication = Publication { topic, module: self.current_module(), is_guess: library.is_none() };
                self.publish_elsewhere(publication, &given, site.line);
            }
        }
    }

    fn publish_elsewhere(&mut self, publication: Publication, arguments: &[Argument], line: u32) {
        let mut positions = POSITIONS.iter().copied();
        let key = |it: &Argument| it.name.or_else(|| positions.next().filter(|_| !it.is_spread)).unwrap_or(*ITEMS);
        let fields = arguments.iter().map(key).zip(arguments.iter().map(|argument| argument.value.clone()));
        let packed = Value::new(Vec::new(), fields.collect());
        self.note_sunk(packed.parameters);
        if packed.holds(Contents::SURE_DATA) {
            self.add_to_cell(Cell::Published(publication), &packed, line);
        }
    }

    pub fn run_delivery(&mut self, publication: Publication) {
        let mut arguments = Vec::new();
        unpack(self.read_cell(Cell::Received(publication)).unwrap_or_default(), &mut arguments);
        // The call is the last hop of each datum's trail.
        let mut line = None;
        for argument in &arguments {
            argument.value.visit(Contents::DATA, &mut |fact| {
                if let Fact::Data(datum) = fact {
                    line = line.or(datum.trail.last().map(|hop| hop.place.line));
                }
            });
        }
        self.deliver(publication.topic, &arguments, publication.is_guess, line.unwrap_or(1));
    }

    /// The functions that take a message of this class.
    pub fn listeners_of(&mut self, class: Name) -> Vec<Rc<Closure>> {
        self.read_cell(Cell::Topic(class));
        let registered = self.listeners.0.get(&class).into_iter().flatten().map(|it| it.handler.clone());
        let typed = self.program.index.typed_listeners.get(&class).into_iter().flatten();
        registered.chain(typed.map(|method| top_level(*method))).collect()
    }

    /// Returns whether anything listens.
    pub fn deliver(&mut self, topic: Topic, arguments: &[Argument], is_guess: bool, line: u32) -> bool {
        self.read_cell(Cell::Topic(topic.key()));
        let module = self.current_module();
        let listeners = self.listeners.0.get(&topic.key()).into_iter().flatten().filter(|it| it.topic.hears(&topic));
        let mut handlers: Vec<_> = listeners.map(|listener| listener.handler.clone()).collect();
        if arguments.first().is_some_and(|event| event.value.facts().iter().any(|it| matches!(it, Fact::Instance(_)))) {
            let typed = self.program.index.typed_listeners.get(&topic.name).into_iter().flatten();
            handlers.extend(typed.map(|method| top_level(*method)));
        }
        // A broker joins applications; an event that we only guess at stays within one.
        handlers.retain(|handler| !is_guess || self.program.are_related(module, handler.function.module));
        let site = Site::of(Value::default(), arguments.to_vec(), line);
        let site = if is_guess { site.guessed() } else { site };
        handlers.iter().for_each(|handler| self.run_job(handler, &site));
        !handlers.is_empty()
    }
}
