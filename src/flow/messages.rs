//! What passes from one process to another: plain data, as over a network or through a database.

use std::rc::Rc;

use super::engine::Engine;
use super::fact::{Datum, Fact};
use super::solver::{Cell, Task};
use super::value::Value;
use crate::model::{Name, Place};

/// What a cell that other processes read has grown to.
pub struct Message {
    cell: Cell,
    content: Content,
}

/// A value without its functions, classes and clients. Unlike a value, it can cross threads.
#[derive(Default)]
struct Content {
    data: Vec<Datum>,
    texts: Vec<(Name, Place)>,
    settings: Vec<Name>,
    records: Vec<usize>,
    fields: Vec<(Name, Content)>,
    is_constant: bool,
}

impl Content {
    fn of(value: &Value) -> Content {
        let fields = value.fields().iter().map(|(name, field)| (*name, Content::of(field))).collect();
        let mut content = Content { fields, is_constant: value.is_constant, ..Content::default() };
        for fact in value.facts() {
            match fact {
                Fact::Data(datum) => content.data.push(Datum::clone(datum)),
                Fact::Text(text, place) => content.texts.push((*text, *place)),
                Fact::Setting(name) => content.settings.push(*name),
                Fact::Record(entity) => content.records.push(*entity),
                _ => {}
            }
        }
        content
    }

    fn value(&self) -> Value {
        let facts = (self.data.iter().map(|datum| Fact::Data(Rc::new(datum.clone()))))
            .chain(self.texts.iter().map(|(text, place)| Fact::Text(*text, *place)))
            .chain(self.settings.iter().copied().map(Fact::Setting))
            .chain(self.records.iter().copied().map(Fact::Record));
        let fields = self.fields.iter().map(|(name, field)| (*name, field.value()));
        Value::new(facts.collect(), fields.collect()).constant(self.is_constant)
    }
}

impl Engine<'_> {
    pub fn has_other_processes(&self) -> bool {
        self.program.processes.len() > 1
    }

    /// Tells those who read a cell without the solver knowing: other processes, and tasks that have never run.
    pub fn announce(&mut self, cell: Cell) {
        let is_read_elsewhere = match cell {
            Cell::Column(..) | Cell::Published(..) => self.has_other_processes(),
            Cell::Variable(module, _) => !self.process.has(module) && self.module(module).is_page,
            Cell::Request(module, ..) => !self.process.has(module),
            _ => false,
        };
        if !is_read_elsewhere {
            self.start_reader(cell);
        } else if !self.outbox.contains(&cell) {
            self.outbox.push(cell);
        }
    }

    fn start_reader(&mut self, cell: Cell) {
        let task = match cell {
            Cell::Request(module, route, method) => Task::Route(module, route, method),
            Cell::Received(publication) => Task::Delivery(publication),
            Cell::Payload(handler) => Task::Request(handler),
            _ => return,
        };
        let node = self.solver.task(task);
        if self.solver.is_new(node) {
            self.solver.enqueue(node);
        }
    }

    pub fn take_messages(&mut self) -> Vec<Message> {
        let message = |cell| {
            let value = self.solver.peek(self.solver.known_cell(cell)?)?;
            Some(Message { cell, content: Content::of(value) })
        };
        std::mem::take(&mut self.outbox).into_iter().filter_map(message).collect()
    }

    pub fn receive(&mut self, message: &Message) {
        let cell = match message.cell {
            Cell::Variable(module, _) | Cell::Request(module, ..) if !self.process.has(module) => return,
            Cell::Published(publication) => Cell::Received(publication),
            cell => cell,
        };
        let node = self.solver.cell(cell);
        self.solver.write(node, message.content.value());
        self.start_reader(cell);
    }
}
