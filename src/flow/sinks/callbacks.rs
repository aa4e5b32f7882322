//! Functions that a client is given in order to fill in what it sends: `post(url) { |request| … }`.

use crate::catalogue::models::Role;
use crate::flow::calls::{Argument, Site};
use crate::flow::engine::Engine;
use crate::flow::fact::{Fact, Handle};
use crate::flow::value::{Contents, Value};

impl<'a> Engine<'a> {
    /// Calls each function among the arguments with `subject`. Returns what they return or make of it.
    pub fn run_callbacks(&mut self, site: &Site<'a>, subject: &Value) -> Value {
        let mut gathered = Vec::new();
        for callback in site
            .values()
            .flat_map(Value::functions)
            .filter(|_| self.semantics().configures_by_callback)
            .collect::<Vec<_>>()
        {
            // A container may pass itself first.
            let count = self.declaration(callback.function).parameters.len();
            let mut arguments = vec![Argument::positional(Value::default()); count.saturating_sub(1)];
            arguments.push(Argument::positional(subject.clone()));
            let outcome = self.outcome(callback, &Site::of(Value::default(), arguments, site.line));
            gathered.extend(outcome.changed.into_iter().map(|(_, changed)| changed).chain([outcome.result]));
        }
        // A vendor's library calls the functions that it is configured with, and sends what they return.
        let (gathered, mut suppliers) = (Value::any_of(gathered), Vec::new());
        if subject.clients().any(|client| client.service.is_some()) {
            gathered.visit(Contents::FUNCTION, &mut |fact| {
                if let Fact::Function(supplier) = fact {
                    suppliers.push(supplier.clone());
                }
            });
        }
        let supplied = Vec::from_iter(suppliers.iter().map(|it| self.call_with(it, Vec::new(), site.line).content()));
        supplied.iter().fold(gathered, Value::join).keeping(&|fact| !matches!(fact, Fact::Function(_)))
    }

    /// The call, with what its callbacks give the client as one more argument.
    pub fn with_callbacks_run(&mut self, client: &Handle, site: &Site<'a>) -> Option<Site<'a>> {
        if !self.semantics().configures_by_callback || client.was_sent || !site.values().any(Value::is_function) {
            return None;
        }
        let subject = match client.role {
            Some(Role::HTTP) => self.configure_request(client, &Value::default(), site).only(Fact::is_client),
            Some(Role::LOG) => return None,
            _ => client.built().into(),
        };
        let value = self.run_callbacks(site, &subject);
        let mut site = site.clone();
        site.arguments.push(Argument { name: Some("#filled".into()), is_spread: false, value });
        Some(site)
    }
}
