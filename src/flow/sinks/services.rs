//! Vendors' SDKs, and the libraries that pick or wrap one.

use std::rc::Rc;

use super::sends::Exit;
use crate::catalogue::frameworks::Hint;
use crate::catalogue::models::{MODELS, Role};
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::fact::{Fact, Handle};
use crate::flow::value::{Contents, Value};
use crate::flow::{Contact, Destination};
use crate::model::{Element, EvidenceKind, Name};
use crate::syntax::{Binding, Expr, ExprKind};

impl<'a> Engine<'a> {
    pub fn report_imports(&mut self) {
        let module = self.current_module();
        for import in self.module(module).imports.iter().filter(|import| !import.type_only) {
            let mut library = match import.binding {
                Binding::Nothing if self.semantics().imports_globals => self.qualified(import.source),
                _ => self.import(module, import.source),
            };
            if let (Binding::Member { member, .. }, [Fact::Library(handle)]) = (&import.binding, library.facts()) {
                library = self.libraries.member(self.language(), &handle.clone(), *member);
            }
            self.report_import(&library, import.line);
            if !library.is_client() {
                self.report_sign_in_provider(import.source, import.line);
            }
        }
    }

    pub fn report_import(&mut self, library: &Value, line: u32) {
        for handle in library.clients() {
            if let Some(service) = handle.service {
                self.report.contacts.add(self.contact(
                    Destination::Service(service),
                    EvidenceKind::Import,
                    handle.path,
                    line,
                ));
            } else {
                self.report_widget(handle, line);
            }
        }
    }

    pub fn call_service(&mut self, handle: &Handle, site: &Site<'a>) -> Value {
        let clients = self.configured_clients(handle, site, self.is_construction(site));
        Value::any_of(clients.into_iter().map(|client| self.use_client(client, site)))
    }

    fn use_client(&mut self, client: Handle, site: &Site<'a>) -> Value {
        let given = site.everything().join(&site.receiver.content());
        if self.is_construction(site) {
            // A client or a command sends what it was given only when it is used.
            self.report_service(&client, EvidenceKind::Call, None, Exit::of(site), None);
            let helpers =
                site.everything().keeping(&|fact| self.is_model(fact)).item().item().only(|fact| fact.is_client());
            // The key that a client is made with is the application's own.
            let is_own_key = |fact: &Fact| {
                site.hints.has(Hint::Connector)
                    && matches!(fact, Fact::Data(it) if matches!(it.term.element, Element::AuthSecret | Element::Password | Element::Username))
            };
            let is_whole = |fact: &Fact| match fact {
                Fact::Instance(class) => !site.hints.has(Hint::Connector) && self.is_only_data(*class),
                _ => matches!(fact, Fact::Record(_)),
            };
            let kept = given.keeping(&|fact| fact.is_content() && !is_own_key(fact) || is_whole(fact));
            return Value::from(client).join(&helpers).join(&kept).constant(false);
        }
        self.report_service(&client, EvidenceKind::Call, Some(&given), Exit::of(site), site.name.or(Some(client.path)));
        self.run_attached_job(&site.receiver, site);
        self.pass_client_to_callbacks(&client, site);
        let is_generation = !site.owner_hints.has(Hint::Bookkeeping);
        match client.service.filter(|_| site.hints.has(Hint::Answer)) {
            Some(id) if self.services()[id].kind == "ai" && (is_generation || client.label.is_some()) => {
                Fact::Reply(id).into()
            }
            Some(_) => Value::default(),
            None => Value::from(client).join(&self.attached_job(site)),
        }
    }

    /// `Sentry.withScope((scope) => ...)`.
    fn pass_client_to_callbacks(&mut self, client: &Handle, site: &Site<'a>) {
        let named = site.options().filter(|(name, _)| self.is(*name, Hint::PassesClient)).map(|(_, option)| option);
        let callbacks: Vec<_> = named.chain(site.values().filter(|_| site.hints.has(Hint::PassesClient))).collect();
        for callback in callbacks.into_iter().flat_map(Value::functions) {
            self.call_with(callback, vec![client.clone().into()], site.line);
        }
    }

    /// A parameter or property that is named after an SDK which the checkout imports, as `this.stripe`
    /// is, when nothing else is known of it.
    pub fn client_by_name(&mut self, expr: &Expr) -> Option<Value> {
        let name = match &expr.kind {
            ExprKind::Name(name) => *name,
            ExprKind::Member(object, name) if matches!(object.kind, ExprKind::This) => *name,
            // A plug-in of a library's client.
            ExprKind::Member(object, name) if self.is(object.last_name(), Hint::Connector) => *name,
            _ => return None,
        };
        let plain = name.trim_start_matches(['$', '_', '@']);
        let brand = plain.strip_suffix("Client").or_else(|| plain.strip_suffix("_client")).unwrap_or(plain);
        let service = self.libraries.imported_service(self.language(), brand)?;
        Some(Handle { service: Some(service), is_built: true, ..Handle::at(name) }.into())
    }

    fn is_model(&self, fact: &Fact) -> bool {
        matches!(fact, Fact::Library(handle) if handle.service.is_some_and(|id| self.services()[id].is_ai()))
    }

    /// Reports a use of a service's client, with the data given to it.
    pub fn report_service(
        &mut self,
        client: &Handle,
        kind: EvidenceKind,
        given: Option<&Value>,
        exit: Exit,
        method: Option<Name>,
    ) {
        let Some(service) = client.service else { return };
        let entry = &self.services()[service];
        // An AI client pointed at another host speaks the vendor's protocol to somebody else.
        let elsewhere = client.target.and_then(|target| target.destination).filter(|destination| {
            entry.kind == "ai"
                && entry.hosts.len() + entry.regional_hosts.len() > 0
                && matches!(destination, Destination::Host(_))
        });
        let mut contact =
            self.contact(elsewhere.unwrap_or(Destination::Service(service)), kind, client.path, exit.line);
        if let Some(given) = given {
            contact.sends = self.sends_to(&entry.kind, method, given, exit);
        }
        let host = client.target.and_then(|target| target.host);
        self.report.used_addresses.extend(host.map(|(_, written)| written));
        let models = client.label.into_iter().filter(|_| entry.is_ai()).collect();
        let in_browser = contact.in_browser || client.in_browser;
        self.report.contacts.add(Contact { host, region: client.region, models, in_browser, ..contact });
    }

    /// `boto3.client('ses')`.
    pub fn call_selector(&mut self, handle: &Rc<Handle>, family: Name, site: &Site<'a>) -> Option<Value> {
        let driver = site
            .positional(0)
            .or_else(|| site.options().find(|(name, _)| *name == "service_name").map(|(_, value)| value));
        self.note_selecting(driver.map_or(0, |driver| driver.parameters));
        let Some(driver) = driver.and_then(Value::text) else {
            return Some(self.make_client(handle, site));
        };
        let service = self.services().by_driver(&family, &driver)?;
        Some(self.make_client(&Handle { service: Some(service), role: None, ..handle.built() }, site))
    }

    /// A call that only makes a client, from its options.
    pub fn make_client(&mut self, handle: &Handle, site: &Site<'a>) -> Value {
        let clients = self.configured_clients(handle, site, true);
        for client in &clients {
            self.report_service(client, EvidenceKind::Call, None, Exit::of(site), None);
        }
        Value::any_of(clients.into_iter().map(Value::from))
    }

    /// `session.client('ses')`, on a session that we could not identify.
    pub fn selector_on_unknown_session(&mut self, site: &Site<'a>) -> Option<Value> {
        let name = site.name?;
        site.positional(0)?.text()?;
        MODELS.selector_families(name).find_map(|family| self.call_selector(&Rc::new(Handle::at(name)), family, site))
    }

    /// `generateText({model, prompt})` sends to the service of its model.
    pub fn call_wrapper(&mut self, handle: &Handle, site: &Site<'a>) -> Value {
        let given = site.everything();
        self.note_selecting(given.parameters);
        let mut clients: Vec<Handle> = Vec::new();
        let tools =
            Value::any_of(site.options().filter(|(name, _)| self.is(*name, Hint::Tools)).map(|(_, it)| it.clone()));
        let offered = given.pruned(&mut |part| !tools.is_unknown() && part.is_same(&tools));
        offered.visit(Contents::CLIENT, &mut |fact| match fact {
            Fact::Library(client) if self.is_model(fact) => clients.push(Handle::clone(client)),
            _ => {}
        });
        let mut unlisted = Vec::new();
        for (_, model) in site.options().filter(|(name, _)| self.is(*name, Hint::ModelOption)) {
            model.visit(Contents::CLIENT, &mut |fact| match fact {
                Fact::Library(client) if client.role == Some(Role::UNLISTED) => unlisted.extend(client.target),
                _ => {}
            });
        }
        self.report_targets_of_kind(&unlisted, Some("ai"), EvidenceKind::Call, &given, Exit::of(site));
        if clients.is_empty() {
            let named = self.models_in(&given, 0).into_iter().chain(site.positional(0).and_then(Value::text));
            let by_name = |model: Name| {
                let prefixed =
                    model.split_once(['/', ':']).and_then(|(driver, _)| self.services().by_driver("llm", driver));
                let service = prefixed.or_else(|| self.services().by_model(&model))?;
                Some(Handle { service: Some(service), role: None, label: Some(model), ..handle.built() })
            };
            clients.extend(named.filter_map(by_name));
        }
        if clients.is_empty() {
            // A prompt template or a message, which carries its data to a later call.
            return Value::from(handle.built()).join(&given.content()).join(&site.receiver.content()).constant(false);
        }
        Value::any_of(clients.iter().map(|client| self.call_service(client, site)).collect::<Vec<_>>())
    }
}
