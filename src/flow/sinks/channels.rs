//! Mail, storage and queues through a framework, whose provider is named elsewhere or in its options.

use super::sends::Exit;
use crate::catalogue::frameworks::Hint;
use crate::catalogue::models::{Effect, MODELS};
use crate::catalogue::services::ServiceId;
use crate::flow::calls::{Argument, Site};
use crate::flow::engine::Engine;
use crate::flow::fact::{Fact, Handle, Target};
use crate::flow::functions::top_level;
use crate::flow::naming::is_in_capitals;
use crate::flow::value::{Contents, Value};
use crate::flow::{Channel, Contact, Destination};
use crate::model::{EvidenceKind, Name};
use crate::syntax::Function;

impl<'a> Engine<'a> {
    pub fn call_channel(&mut self, handle: &Handle, channel: Channel, site: &Site<'a>) -> Value {
        if channel == Channel::Queue {
            return self.call_queue(handle, site);
        }
        if channel == Channel::Log {
            return self.call_logger(handle, site);
        }
        let server = self.server_given(handle, site);
        if site.hints.has(Hint::ChannelSend) && !self.is_construction(site) {
            self.report_channel_at(server.or(handle.target), channel, handle.path, site);
            return Value::default();
        }
        if server.is_some() {
            let client = Value::from(Handle { target: server, ..handle.built() });
            if let Some(variable) = site.receiver_expr().filter(|_| handle.is_built) {
                self.store(variable, client.clone());
            }
            return client;
        }
        if channel == Channel::Storage && self.is(site.positional(0).and_then(Value::text), Hint::LocalDisk) {
            return Value::default();
        }
        if channel == Channel::Mail {
            let named = self.with_known_host(handle, site);
            let site = named.as_ref().unwrap_or(site);
            if let Some(service) = self.mail_provider(site) {
                return self.make_client(&Handle { service: Some(service), role: None, ..handle.clone() }, site);
            }
            let host = named.as_ref().map(|site| self.targets(&site.arguments[0].value, true)).unwrap_or_default();
            if let Some(target) = host.first() {
                return Handle { target: Some(*target), ..handle.built() }.into();
            }
            // Another transport may name a provider, which says nothing of this one's host.
            if let Some(open) = self.open_mail_host(site) {
                return Value::any_of([None, Some(open)].map(|target| Handle { target, ..handle.built() }.into()));
            }
        }
        if site.hints.has(Hint::Connector) {
            return handle.built().into();
        }
        let given = site.everything().join(&site.receiver.keeping(&Fact::is_content));
        let message = Value::from(handle.built()).join(&given.keeping(&Fact::is_content)).constant(false);
        if let Some(variable) = site.receiver_expr().filter(|_| site.hints.has(Hint::Mutator)) {
            self.store(variable, message.clone());
        }
        message
    }

    /// The host that is written for the call. One that a setting gives is found with the other settings.
    fn server_given(&mut self, handle: &Handle, site: &Site<'a>) -> Option<Target> {
        let Effect::Address { address } = &MODELS[handle.effect?] else { return None };
        let host = Some(site.part(address)).filter(|it| !it.facts().iter().any(|it| matches!(it, Fact::Setting(_))))?;
        self.targets(&host, true).into_iter().find(|target| target.destination.is_some())
    }

    fn call_queue(&mut self, handle: &Handle, site: &Site<'a>) -> Value {
        let publishes = handle.effect.map(|effect| matches!(MODELS[effect], Effect::Publish { .. }));
        if publishes.unwrap_or(site.hints.has(Hint::QueueProducer)) {
            self.report_channel(Channel::Queue, handle.path, site);
        }
        handle.built().into()
    }

    /// `createTransport({service: 'Loops'})`, as if it had been given that service's host.
    fn with_known_host(&mut self, handle: &Handle, site: &Site<'a>) -> Option<Site<'a>> {
        let services = &MODELS.options(self.language(), &handle.path)?.services;
        let (name, place) = self.option(&site.everything(), Hint::DriverOption, 0)?.texts().next()?;
        let host = Fact::Text(*services.get(&name.to_lowercase().replace(' ', ""))?, place);
        let host = Argument { name: Some("host".into()), is_spread: false, value: Value::from(host).constant(true) };
        Some(Site { arguments: [host].into_iter().chain(site.arguments.iter().cloned()).collect(), ..site.clone() })
    }

    /// The variable that gives a transport its host, when the checkout gives it no public one.
    fn open_mail_host(&mut self, site: &Site<'a>) -> Option<Target> {
        site.name.filter(|name| name.contains("Transport"))?;
        let (options, mut has_vendors_key) = (site.everything(), false);
        options.visit(Contents::ADDRESS, &mut |fact| {
            has_vendors_key |= matches!(fact, Fact::Setting(name) if self.services().by_env(name).is_some());
        });
        let host = self.option(&options, Hint::EndpointOption, 0).filter(|_| !has_vendors_key)?;
        self.targets(&host, true)
            .into_iter()
            .find(|it| matches!(it.destination, Some(Destination::Setting(name)) if is_in_capitals(name)))
    }

    /// The provider that a transport is given: by its host, its name, or its own client.
    fn mail_provider(&mut self, site: &Site<'a>) -> Option<ServiceId> {
        let options = site.everything();
        let mut found = None;
        options.visit(Contents::CLIENT, &mut |fact| {
            if let Fact::Library(client) = fact {
                found = found.or(client.service);
            }
        });
        let driver = self.option(&options, Hint::DriverOption, 0).and_then(|driver| driver.text());
        let is_transport = site.name.is_some_and(|name| name.contains("SMTP") || name.contains("Transport"));
        let host = self.option(&options, Hint::EndpointOption, 0).or_else(|| site.positional(0).cloned());
        let targets = host.filter(|_| is_transport).map(|host| self.targets(&host, true)).unwrap_or_default();
        let by_host = targets.iter().find_map(|target| match target.destination? {
            Destination::Service(id) => Some(id),
            _ => None,
        });
        found.or(by_host).or_else(|| self.services().by_driver("mail", &driver?.to_lowercase()))
    }

    /// `$user->notify(new Welcome)`, when the notification can be a mail.
    pub fn notify(&mut self, site: &Site<'a>) -> bool {
        let is_mail = site.hints.has(Hint::Notifier)
            && site.values().any(|value| !self.built_messages(value, site.line).is_empty());
        if is_mail {
            self.report_channel(Channel::Mail, site.name.unwrap_or_default(), site);
        }
        is_mail
    }

    /// A framework indexes what a method of this name returns.
    pub fn report_indexed(&mut self, method: &Function, document: &Value) {
        if let Some(name) = method.name.filter(|name| self.is(*name, Hint::SearchDocument)) {
            let site = Site::of(Value::default(), vec![Argument::positional(document.clone())], method.line);
            self.report_channel(Channel::Search, name, &site);
        }
    }

    /// A template shows only some fields of a record, so whole records are not counted here.
    pub fn report_channel(&mut self, channel: Channel, detail: Name, site: &Site<'a>) {
        self.report_channel_at(None, channel, detail, site);
    }

    fn report_channel_at(&mut self, target: Option<Target>, channel: Channel, detail: Name, site: &Site<'a>) {
        let mut built: Vec<_> = site.values().flat_map(|value| self.built_messages(value, site.line)).collect();
        // The facility may be given a template's name and render it itself.
        if let Some(render) = self.hints.guess(self.language(), "view".into()).filter(|_| channel == Channel::Mail) {
            built.extend(self.apply(&MODELS[render], None, site));
        }
        let own_template = (channel == Channel::Mail).then(|| self.render_own_template(site)).flatten();
        let mut given = site.everything().pruned(&mut |part| self.entity_of(part).is_some());
        // Such a mailer's class may name the addressee once, for all its mails.
        if own_template.is_some() && given.field("to".into()).is_none() {
            given = given.with_field("to".into(), Value::default());
        }
        built.extend(own_template);
        let addressed =
            if site.receiver.is_client() { site.receiver.keeping(&Fact::is_content) } else { Value::default() };
        let given = given.join(&Value::any_of(built).content()).join(&addressed);
        let mut sends = self.sends(&given, Exit::of(site));
        let kind = match channel {
            Channel::Mail => "mail",
            Channel::Storage => "storage",
            Channel::Queue | Channel::Log | Channel::Search => "",
        };
        self.add_implied(kind, site.name, &given, site.line, &mut sends);
        let destination = target.and_then(|target| target.destination).unwrap_or(Destination::Channel(channel));
        let contact = self.contact(destination, EvidenceKind::Call, detail, site.line);
        self.report.contacts.add(Contact { sends, host: target.and_then(|target| target.host), ..contact });
    }

    /// What a message class of the project puts in its mail.
    fn built_messages(&mut self, message: &Value, line: u32) -> Vec<Value> {
        let mut built = Vec::new();
        for fact in message.facts() {
            let Fact::Instance(class) = fact else { continue };
            for method in self.methods_with(*class, Hint::MessageMethod) {
                built.push(self.call_function(&top_level(method), &Site::of(message.clone(), Vec::new(), line)));
            }
        }
        built
    }
}
