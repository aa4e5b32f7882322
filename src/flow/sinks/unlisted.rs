//! Clients that the catalogue lacks, known by the key or the address that they are given.

use super::sends::Exit;
use crate::catalogue::clients::CLIENTS;
use crate::catalogue::frameworks::Hint;
use crate::catalogue::models::Role;
use crate::catalogue::wiring::WIRING;
use crate::flow::Destination;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::fact::{Fact, Handle, Target};
use crate::flow::packages::Package;
use crate::flow::value::{Contents, Value};
use crate::model::{EvidenceKind, Name};

impl Handle {
    pub fn sending_to(self, destination: Destination) -> Handle {
        self.pointed(Target { destination: Some(destination), host: None, setting: None })
    }

    fn pointed(self, target: Target) -> Handle {
        match target.destination {
            Some(Destination::Service(id)) => Handle { service: Some(id), role: None, target: Some(target), ..self },
            _ => Handle { role: Some(Role::UNLISTED), target: Some(target), ..self },
        }
    }
}

impl<'a> Engine<'a> {
    /// The client that a call of an unknown library makes, if it is given a key, an address or another client.
    pub fn build_unlisted(&mut self, library: &Handle, site: &Site<'a>) -> Option<Value> {
        let is_maker = self.is_construction(site) || site.hints.has(Hint::Setup);
        if library.is_global || !is_maker && site.receiver_expr().is_some() {
            return None;
        }
        let package = self.libraries.packages.of(self.language(), &library.path)?;
        let has_api_key = is_maker && site.options().any(|(option, _)| CLIENTS.key_options.of(&option));
        if !has_api_key && (package.is_doubted || site.name.is_some_and(|name| CLIENTS.has_local_word(&name))) {
            return None;
        }
        let mut targets = if is_maker { self.endpoints_among(site, package) } else { Vec::new() };
        let key = self.key_among(site, is_maker).or_else(|| self.is_connected(site, package).then_some(None));
        if let Some(variable) = key.filter(|_| targets.is_empty()) {
            // The catalogue may know the key, though not this package for it.
            let by_option = || {
                site.options()
                    .filter(|(it, _)| CLIENTS.key_options.of(it))
                    .find_map(|(it, _)| self.services().by_brand(&it))
            };
            let issuer = variable.and_then(|variable| self.services().by_env(&variable)).or_else(by_option);
            targets.extend(library.clone().sending_to(issuer.map_or(package.recipient, Destination::Service)).target);
        }
        let clients = Vec::from_iter(targets.into_iter().map(|target| library.built().pointed(target)));
        if clients.is_empty() {
            // It may be told its address afterwards.
            let is_client = self.is_construction(site) && site.hints.has(Hint::ClientName) && site.arguments.is_empty();
            return is_client.then(|| Handle { role: Some(Role::UNLISTED), ..library.built() }.into());
        }
        // A plain function may be given its key and the data at once.
        if !is_maker {
            self.report_unlisted(&clients[0], site);
        }
        Some(Value::any_of(clients.into_iter().map(Value::from)))
    }

    /// If the call is given a key: the variable that holds it, when that is known.
    fn key_among(&mut self, site: &Site<'a>, is_maker: bool) -> Option<Option<Name>> {
        let variable_of = |value: &Value| {
            value.facts().iter().find_map(|fact| match fact {
                Fact::Setting(name) if CLIENTS.is_credential(&name.to_ascii_uppercase()) => Some(*name),
                _ => None,
            })
        };
        // One of our objects is not a list of options, whatever its fields are called.
        let holds_object = site.positional(0).is_some_and(|first| first.classes().next().is_some());
        let is_built_anew = is_maker && !holds_object && (self.is_construction(site) || site.receiver_expr().is_none());
        let is_plain = |value: &Value| {
            !value.holds(Contents::FUNCTION | Contents::OBJECT) && !matches!(value.facts(), [Fact::Library(_)])
        };
        let named = site.options().find_map(|(option, value)| {
            let variable = variable_of(value);
            let is_key = match variable {
                Some(_) if CLIENTS.key_options.of(&option) => true,
                Some(variable) => {
                    is_maker && CLIENTS.is_secret_option(&option) && !CLIENTS.issuers(&variable).is_empty()
                }
                None => is_built_anew && is_plain(value) && CLIENTS.key_options.of(&option),
            };
            is_key.then_some(variable)
        });
        // Without an option's name to go by, only an API key says enough.
        let first = site.positional(0).and_then(variable_of).filter(|it| is_maker && CLIENTS.key_options.of(it));
        named.or(first.map(Some))
    }

    /// Whether it is built with something short of an API key that only a client needs.
    fn is_connected(&self, site: &Site<'a>, package: Package) -> bool {
        let is_named_client = site.hints.has(Hint::ClientName);
        if !self.is_construction(site) && !is_named_client {
            return false;
        }
        let given = || site.values().chain(site.options().map(|(_, value)| value));
        let is_secret =
            |fact: &Fact| matches!(fact, Fact::Setting(it) if CLIENTS.is_credential(&it.to_ascii_uppercase()));
        let logs_in = || {
            site.options().any(|(option, _)| CLIENTS.login_options.of(&option))
                || given().flat_map(Value::facts).any(is_secret)
        };
        let has_transport = || given().flat_map(Value::clients).any(|client| client.role == Some(Role::HTTP));
        package.is_likely && logs_in() || is_named_client && !package.speaks_to_any() && has_transport()
    }

    /// A component that imports a client shows its widget, which needs no call.
    pub fn report_widget(&mut self, library: &Handle, line: u32) {
        let Some(Destination::Package(name)) = library.target.and_then(|target| target.destination) else { return };
        let file = self.place(line).file;
        if WIRING.has_browser_ending(&file) {
            self.report.contacts.add(self.contact(
                Destination::Package(name),
                EvidenceKind::Import,
                library.path,
                line,
            ));
        }
    }

    /// A public host counts for any library, and a configured address for what is called a client.
    fn endpoints_among(&mut self, site: &Site<'a>, package: Package) -> Vec<Target> {
        let is_client = site.hints.has(Hint::ClientName) || site.receiver.is_client();
        let named = site.options().filter(|(name, _)| self.is(*name, Hint::EndpointOption)).map(|(_, value)| value);
        let addresses = Vec::from_iter(named.chain(site.positional(0).filter(|_| is_client)));
        let mut targets = Vec::from_iter(addresses.into_iter().flat_map(|address| self.targets(address, false)));
        targets.retain(|target| target.destination.is_some() && (is_client || target.host.is_some()));
        for target in targets.iter_mut().filter(|it| matches!(it.destination, Some(Destination::Setting(_)))) {
            target.destination = if package.speaks_to_any() { target.destination } else { Some(package.recipient) };
        }
        let wrapped = site.values().flat_map(Value::clients).filter_map(|client| client.target);
        targets.extend(wrapped.filter(|target| target.destination == Some(package.recipient)));
        targets
    }

    /// We cannot tell which of its calls send, so each is taken to, and each may return another client.
    pub fn call_unlisted(&mut self, client: &Handle, site: &Site<'a>) -> Option<Value> {
        let sets_up = !client.is_built && site.hints.has(Hint::Setup) && !site.hints.has(Hint::Answer);
        if client.target.is_some() && !sets_up && !self.is_construction(site) {
            self.report_unlisted(client, site);
            return Some(if site.hints.has(Hint::Answer) { Value::default() } else { client.built().into() });
        }
        let package = self.libraries.packages.of(self.language(), &client.path)?;
        let mut targets = self.endpoints_among(site, package);
        if targets.is_empty() {
            targets.push(client.target?);
        }
        // To set one up is to use it: an error tracker is never called again.
        self.report_targets(&targets, EvidenceKind::Call, &Value::default(), Exit::of(site));
        let clients = Value::any_of(targets.into_iter().map(|target| client.built().pointed(target).into()));
        if let Some(holder) = site.receiver_expr().filter(|_| client.target.is_none()) {
            self.store(holder, clients.clone());
        }
        Some(clients.join(&site.everything().content()).constant(false))
    }

    fn report_unlisted(&mut self, client: &Handle, site: &Site<'a>) {
        let given = site.everything().join(&site.receiver.content());
        // Should the host prove to be the project's own, the package still names another system there.
        let package = self.libraries.packages.of(self.language(), &client.path).map(|package| package.recipient);
        let is_named = matches!(package, Some(Destination::Package(name)) if !CLIENTS.protocol_words.of(&name));
        let at_host =
            client.target.filter(|target| is_named && matches!(target.destination, Some(Destination::Host(_))));
        let targets = Vec::from_iter(
            client.target.into_iter().chain(at_host.map(|target| Target { destination: package, ..target })),
        );
        self.report_targets(&targets, EvidenceKind::Call, &given, Exit::of(site));
    }
}
