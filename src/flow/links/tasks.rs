//! Jobs that are the project's own function or class: queueing one is a call of it, and a send to its broker.

use std::rc::Rc;

use super::events::Topic;
use crate::catalogue::frameworks::Hint;
use crate::flow::Channel;
use crate::flow::calls::{Argument, Site, unpack};
use crate::flow::engine::Engine;
use crate::flow::fact::{Closure, Fact};
use crate::flow::functions::top_level;
use crate::flow::value::{Contents, Value};

impl<'a> Engine<'a> {
    /// `task.delay(x)`, `SendReceipt::dispatch(x)`, `queue.enqueue(task, x)`.
    pub fn enqueue(&mut self, site: &Site<'a>) -> Option<Value> {
        let is_task = |value: &Value| value.holds(Contents::FUNCTION | Contents::OBJECT);
        let first = usize::from(site.hints.has(Hint::Scheduled));
        let (task, arguments) = match site.positional(first) {
            Some(task) if site.hints.has(Hint::EnqueueArgument) && is_task(task) && !is_task(&site.receiver) => {
                (task, &site.arguments[first + 1..])
            }
            _ if site.hints.has(Hint::Enqueue) => (&site.receiver, site.arguments.get(first..)?),
            _ => return None,
        };
        let mut job = Site::of(Value::default(), job_arguments(site, arguments), site.line);
        // `Enqueue<Mailer>(mailer => mailer.Send(x))`.
        if let Some(subject) = site.call.and_then(|call| call.types.first()) {
            job.arguments.insert(0, Argument::positional(self.instance_of_type(subject)));
        }
        let (mut was_run, mut was_heard) = (false, false);
        for fact in task.facts() {
            if let Fact::Class(class) = fact
                && let Some(method) = self.methods_with(*class, Hint::Performer).first()
            {
                self.run_job(&top_level(*method), &Site { receiver: Fact::Instance(*class).into(), ..job.clone() });
                was_run = true;
                continue;
            }
            let (class, instance) = match fact {
                Fact::Function(closure) => {
                    self.run_job(closure, &job);
                    was_run = true;
                    continue;
                }
                Fact::Class(class) => (*class, self.construct(*class, &job)),
                Fact::Instance(class) => (*class, task.clone()),
                _ => continue,
            };
            if let Some(method) = self.methods_with(class, Hint::JobMethod).first() {
                self.run_job(&top_level(*method), &Site::of(instance, Vec::new(), site.line));
                was_run = true;
            } else if let Some(event) = self.class(class).name {
                was_heard |= self.deliver(Topic::named(event), &[Argument::positional(instance)], false, site.line);
            }
        }
        // In a browser, `dispatch` is a store's.
        if was_run && !self.semantics().runs_in_browser && !site.hints.has(Hint::InProcess) {
            self.report_channel(Channel::Queue, site.name.unwrap_or_default(), site);
        }
        (was_run || was_heard).then(Value::default)
    }

    /// Whoever queued it sees neither its result nor its errors.
    pub fn run_job(&mut self, job: &Rc<Closure>, site: &Site<'a>) {
        let declaration = self.declaration(job.function);
        let mut site = Site { is_for_effect: true, ..site.clone() };
        // A bound task is given itself first.
        if declaration.class.is_none() && declaration.parameters.first().is_some_and(|first| first.name == "self") {
            site.arguments.insert(0, Argument::positional(Value::default()));
        }
        self.outcome(job, &site);
    }

    /// The function in `task({run})`, which a hosted queue's client keeps for later.
    pub fn attached_job(&mut self, site: &Site<'a>) -> Value {
        let jobs =
            site.options().filter(|(name, job)| self.is(*name, Hint::JobMethod) && job.holds(Contents::FUNCTION));
        Value::new(Vec::new(), jobs.map(|(name, job)| (name, job.clone())).collect())
    }

    pub fn run_attached_job(&mut self, task: &Value, site: &Site<'a>) {
        for job in task.fields().iter().flat_map(|(_, field)| field.functions()) {
            self.call_with(job, site.positional(0).into_iter().cloned().collect(), site.line);
        }
    }
}

fn job_arguments(site: &Site, arguments: &[Argument]) -> Vec<Argument> {
    if !site.hints.has(Hint::PackedEnqueue) {
        return arguments.to_vec();
    }
    let packs = arguments.iter().filter(|argument| argument.name.is_none_or(|name| name.ends_with("args")));
    let mut unpacked = Vec::new();
    packs.for_each(|pack| unpack(pack.value.clone(), &mut unpacked));
    unpacked
}
