//! HTTP clients: the address says who receives the call.

use std::rc::Rc;

use super::sends::Exit;
use crate::catalogue::frameworks::Hint;
use crate::catalogue::models::{Effect, MODELS, Role};
use crate::catalogue::services::HOLE;
use crate::flow::Destination;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::fact::{ClassRef, Fact, Handle, Target};
use crate::flow::solver::Cell;
use crate::flow::value::{Contents, ITEMS, Value};
use crate::model::{EvidenceKind, Name};
use crate::syntax::{Expr, ExprKind};

impl<'a> Engine<'a> {
    pub fn call_http(&mut self, handle: &Rc<Handle>, site: &Site<'a>) -> Value {
        let effect = handle.effect.map(|effect| &MODELS[effect]);
        if let Some(Effect::Proxy { .. }) = effect {
            let clients = self.configure_request(handle, &site.receiver, site);
            return Value::any_of(Vec::from_iter(clients.clients().map(|client| self.proxy(client, &site.receiver))));
        }
        let is_request = match site.name {
            _ if handle.label.is_some() => true,
            _ if effect.is_some() && !handle.was_sent => matches!(effect, Some(Effect::Request { .. })),
            _ if handle.was_sent => site.hints.has(Hint::RequestPart),
            Some(_) => site.hints.has(Hint::Request),
            // The package or client itself is called, as `fetch` and `axios` are.
            None => !site.is_new() || self.is(handle.path, Hint::Request),
        };
        let added =
            site.name.filter(|_| !is_request && !handle.is_built).and_then(|it| self.read_cell(Cell::Extension(it)));
        if let Some(added) = added {
            let arguments = Vec::from_iter(site.values().cloned());
            return Value::any_of(Vec::from_iter(
                added.functions().map(|it| self.call_with(it, arguments.clone(), site.line)),
            ));
        }
        let result = match is_request {
            true => self.request(handle, site),
            false => self.configure_request(handle, &site.receiver, site),
        };
        // `curl.setopt(...)` and `xhr.open(...)` change the client that they are called on.
        let is_change = (site.hints.has(Hint::Mutator) || handle.is_built && self.semantics().configures_by_callback)
            && !is_request
            || site.name.is_some_and(|name| name == "open");
        match site.receiver_expr().filter(|_| is_change) {
            Some(client @ Expr { kind: ExprKind::Name(_), .. }) => self.store(client, result.clone()),
            // `session.headers.update(...)`.
            Some(part) => {
                if let Some((client, value)) =
                    self.client_behind(part).filter(|(_, it)| it.clients().any(|it| it.is_built))
                {
                    self.store(client, value.join(&result.content()));
                }
            }
            None => {}
        }
        result
    }

    /// The HTTP client that `client.defaults` or `client.headers` is a part of.
    fn client_behind(&mut self, part: &'a Expr) -> Option<(&'a Expr, Value)> {
        let value =
            Some(self.stored_in(part)).filter(|it| it.clients().any(|client| client.role == Some(Role::HTTP)))?;
        let outer = if let ExprKind::Member(object, _) = &part.kind { self.client_behind(object) } else { None };
        outer.or(Some((part, value)))
    }

    /// `axios.defaults.baseURL = ...`, on the library or on one of its clients.
    pub fn set_base_address(&mut self, object: &'a Expr, option: Name, address: &Value) {
        if !self.is(option, Hint::EndpointOption) {
            return;
        }
        self.run.uses.called |= self.stored_in(object).parameters;
        let Some((client, value)) = self.client_behind(object) else { return };
        let targets = self.targets(address, false);
        let pointed = |handle: &Handle| {
            Value::any_of(targets.iter().map(|target| Handle { target: Some(*target), ..handle.clone() }.into()))
        };
        for handle in value.clients().filter(|_| !targets.is_empty()) {
            match handle.is_built {
                true => self.store(client, value.clone().join(&pointed(handle))),
                false => self.add_to_cell(self.base_address_of(handle), &pointed(handle), object.line),
            }
        }
    }

    pub fn base_address_of(&self, handle: &Handle) -> Cell {
        let package = handle.path.split(['#', '.', '\\']).next().unwrap_or_default();
        Cell::BaseAddress(self.program.unit(self.current_module()), package.into())
    }

    fn request(&mut self, handle: &Handle, site: &Site<'a>) -> Value {
        let mut targets = match handle.effect.map(|effect| &MODELS[effect]) {
            _ if handle.was_sent || handle.label.is_some() => Vec::new(),
            Some(Effect::Request { address }) if !address.0.is_empty() => {
                self.targets(&site.part(address), self.semantics().configures_by_callback)
            }
            _ => self.request_targets(handle, site),
        };
        if targets.is_empty() && self.semantics().configures_by_callback {
            targets.extend(site.values().flat_map(Value::clients).filter_map(|request| request.target));
        }
        if targets.is_empty() {
            self.note_selecting(site.receiver.parameters);
            targets.extend(handle.target);
        }
        if targets.is_empty() && !handle.was_sent {
            let based = self.read_cell(self.base_address_of(handle)).unwrap_or_default();
            targets.extend(based.clients().filter_map(|client| client.target));
        }
        let data = self.without_transport_options(handle, site).join(&site.receiver.content());
        let leads_nowhere = targets.iter().all(|target| target.destination.is_none()) && !handle.was_sent;
        let is_own = leads_nowhere && self.request_own_route(site);
        let mut exit = Exit { is_download: self.is_download(handle, site), ..Exit::of(site) };
        if is_own || !handle.was_sent && self.place_request(&mut targets, &data, site, &mut exit) {
            let sends = self.sends_with_records(&data, exit);
            let place = self.place(site.line);
            self.report.placed.extend(sends.iter().map(|send| (place, send.element)));
        }
        self.report_targets(&targets, EvidenceKind::Call, &data, exit);
        let reply = targets.iter().find_map(|target| match target.destination? {
            destination @ Destination::Service(id) if self.is_ai(destination) => Some(Fact::Reply(id)),
            _ => None,
        });
        let response =
            Value::from(Handle { was_sent: true, target: targets.first().copied(), label: None, ..handle.built() });
        response.join(&reply.map(Value::from).unwrap_or_default())
    }

    /// A client each of whose methods is a request, as one made from an annotated interface is.
    pub fn proxy(&mut self, handle: &Handle, earlier: &Value) -> Value {
        Value::from(Handle { label: Some(handle.path), ..handle.built() }).with_parameters(earlier.parameters)
    }

    /// The clients that a class is: those that it inherits from, at the address that its decorators give.
    pub fn declared_clients(&mut self, class: ClassRef, mut clients: Value) -> Value {
        for decorator in &self.class(class).decorators {
            let address = match decorator.as_call() {
                Some(call) if clients.is_client() && self.is(decorator.last_name(), Hint::EndpointOption) => {
                    call.positional(0).map(|it| self.evaluate(it))
                }
                Some(_) if self.class(class).is_type => match self.modelled(decorator) {
                    Some((Effect::Proxy { address, name, settings }, library, site)) => {
                        clients = self.proxy(&library, &clients);
                        let name = site.part(name).text().unwrap_or_default();
                        let mut keys = settings.iter().map(|key| Name::from(&key.replace("{}", &name)));
                        let configured = keys.find(|key| self.is_setting_name(*key));
                        Some(configured.map_or_else(|| site.part(address), |key| self.setting(key, site.line)))
                    }
                    _ => None,
                },
                _ => None,
            };
            let targets = address.map(|address| self.targets(&address, true)).unwrap_or_default();
            if !targets.is_empty() {
                let pointed = |client: &Rc<Handle>| {
                    Vec::from_iter(
                        targets.iter().map(|it| Handle { target: Some(*it), ..Handle::clone(client) }.into()),
                    )
                };
                clients = Value::any_of(clients.clients().flat_map(pointed));
            }
        }
        clients
    }

    /// Nothing in the request varies, so it cannot tell the host of anybody.
    fn is_download(&mut self, handle: &Handle, site: &Site<'a>) -> bool {
        let said = site.options().find(|(name, _)| *name == "method").map(|(_, method)| method);
        let said =
            said.or(site.positional(0).filter(|_| site.name.is_some_and(|name| name.eq_ignore_ascii_case("request"))));
        // A request that was built earlier has been judged there.
        if site.positional(0).is_some_and(|first| first.clients().any(|request| request.was_sent)) {
            return true;
        }
        let fetches = match said {
            Some(method) => method.text().is_some_and(|method| method.eq_ignore_ascii_case("get")),
            None => self.is(site.name.or(Some(handle.path)), Hint::Download),
        };
        let options = self.without_transport_options(handle, site);
        let mut is_paging = |before: &str| {
            let parameter = before.strip_suffix('=').and_then(|it| it.rsplit(['?', '&']).next());
            self.is(parameter.map(Name::from), Hint::Paging)
        };
        let mut is_whole_address = |fact: &Fact| matches!(fact, Fact::Text(text, _) if text.contains("://") && text.rsplit(HOLE).skip(1).all(&mut is_paging));
        fetches
            && !site.receiver.holds(Contents::DATA)
            && options.fields().iter().all(|(_, it)| is_fixed(it, &mut is_whole_address))
    }

    fn without_transport_options(&mut self, handle: &Handle, site: &Site<'a>) -> Value {
        let not_sent = MODELS.options(self.language(), &handle.path).map_or(&[][..], |options| &options.not_sent);
        let mut sent = site.clone();
        sent.arguments.retain(|argument| !self.is(argument.name, Hint::TransportOption));
        // The first two may be the address and the body, whose keys mean anything.
        // A library that names options which are not sent takes its body as an option.
        let has_body =
            not_sent.is_empty() && site.name.is_some_and(|name| matches!(name.as_str(), "post" | "put" | "patch"));
        for argument in
            sent.arguments.iter_mut().skip(if has_body { 2 } else { 0 }).filter(|argument| argument.is_positional())
        {
            for (name, _) in argument
                .value
                .clone()
                .fields()
                .iter()
                .filter(|(name, _)| not_sent.contains(name) || self.is(*name, Hint::TransportOption))
            {
                argument.value = argument.value.with_field(*name, Value::CONSTANT);
            }
        }
        sent.everything()
    }

    /// The address is the first argument, the second after a method, or an option.
    fn request_targets(&mut self, handle: &Handle, site: &Site<'a>) -> Vec<Target> {
        let is_method =
            |first: &Value| first.texts().all(|(text, _)| text.bytes().all(|byte| byte.is_ascii_alphabetic()));
        let takes_method = site
            .name
            .is_some_and(|name| ["request", "open", "stream"].iter().any(|word| name.to_lowercase().starts_with(word)));
        let first = site.positional(0).filter(|first| first.fields().is_empty() || !first.facts().is_empty());
        let second = site.positional(1).filter(|_| takes_method && first.is_some_and(is_method));
        let mut targets = Vec::new();
        for address in first.into_iter().chain(second) {
            targets.extend(self.targets(address, false));
            targets.extend(address.clients().filter_map(|request| request.target));
        }
        // Beside an address, a `url` is part of the data.
        let is_addressed = first.is_some_and(|first| !takes_method || !is_method(first)) || second.is_some();
        if !is_addressed {
            let options = site.arguments.iter().filter(|argument| argument.name.is_some() || argument.is_positional());
            for argument in options {
                let own = argument.name.map(|name| (name, argument.value.clone()));
                for (name, address) in own.iter().chain(argument.value.fields().iter().filter(|_| own.is_none())) {
                    if self.is(*name, Hint::UrlOption) {
                        targets.extend(self.targets(address, name.starts_with("host")));
                    }
                }
            }
        }
        if targets.is_empty() {
            targets = self.base_targets(handle, site);
        }
        targets
    }

    fn base_targets(&mut self, handle: &Handle, site: &Site<'a>) -> Vec<Target> {
        let known = MODELS.options(self.language(), &handle.path).map_or(&[][..], |options| &options.base_address);
        let mut is_usual = |name: Name| {
            (name.starts_with("base") || name.starts_with("Base") || name.starts_with("prefix"))
                && self.is(name, Hint::EndpointOption)
        };
        let bases: Vec<_> = site.options().filter(|(name, _)| known.contains(name) || is_usual(*name)).collect();
        bases.into_iter().flat_map(|(_, base)| self.targets(base, false)).collect()
    }

    /// Makes a client, or adds to a request that is not sent yet.
    pub fn configure_request(&mut self, handle: &Handle, earlier: &Value, site: &Site<'a>) -> Value {
        let mut targets = self.base_targets(handle, site);
        if let Some(Effect::Address { address }) = handle.effect.map(|effect| &MODELS[effect]) {
            let address = site.part(address);
            targets.extend(self.targets(&address, self.semantics().configures_by_callback));
            targets.extend(address.clients().filter_map(|wrapped| wrapped.target));
        }
        let is_connection = site.name.is_some_and(|name| name.ends_with("Connection"));
        for argument in site.arguments.iter().filter(|argument| argument.is_positional()) {
            // curl's options are keyed by constants, so their values are unnamed items.
            for address in [&argument.value].into_iter().chain(argument.value.field(*ITEMS)) {
                targets.extend(self.targets(address, is_connection));
            }
        }
        let carried = earlier.content().join(&site.everything().content()).constant(false);
        let clients = match targets.is_empty() {
            true => Value::from(handle.built()),
            false => Value::any_of(
                targets.into_iter().map(|target| Handle { target: Some(target), ..handle.built() }.into()),
            ),
        };
        clients.join(&carried)
    }

    /// A client of the library at `path`, which sends to an address or where another client does.
    pub fn client_at(&mut self, path: Name, address: &Value) -> Option<Value> {
        let client = self.libraries.at(self.language(), path, false).clients().next()?.built();
        let mut targets = self.targets(address, false);
        targets.extend(address.clients().filter_map(|other| other.target));
        let pointed = targets.iter().map(|target| Handle { target: Some(*target), ..client.clone() }.into());
        let clients = if targets.is_empty() { client.clone().into() } else { Value::any_of(pointed) };
        Some(clients.join(&address.content()))
    }

    /// A method that a library adds to addresses: `"https://…".PostJsonAsync(body)`.
    pub fn request_at(&mut self, address: &Value, site: &Site<'a>) -> Option<Value> {
        let (targets, data) = (self.targets(address, false), site.everything().join(&address.content()));
        self.report_targets(&targets, EvidenceKind::Call, &data, Exit::of(site));
        (!targets.is_empty()).then(Value::default)
    }

    /// Whatever a prepared request is handed to sends it.
    pub fn send_prepared(&mut self, site: &Site<'a>) -> bool {
        if !self.semantics().configures_by_callback || !site.hints.has(Hint::Request) {
            return false;
        }
        let mut clients = site.values().flat_map(Value::clients);
        let prepared = clients.find(|it| it.role == Some(Role::HTTP) && it.target.is_some() && !it.was_sent);
        prepared.map(|request| self.request(&request.built(), site)).is_some()
    }

    /// `this.http.post('https://...')`, on a client that we could not identify.
    pub fn request_on_unknown_client(&mut self, site: &Site<'a>) -> bool {
        if self.send_prepared(site) {
            return true;
        }
        if !site.hints.has(Hint::UnboundRequest) || site.is_new() {
            return false;
        }
        // `get` and `delete` are far more often a map's or a model's.
        if !site.hints.has(Hint::ModelQuery) {
            self.note_selecting(site.positional(0).map_or(0, |first| first.parameters));
            self.note_sunk(site.everything().parameters);
        }
        let is_whole = |value: &Value| value.texts().any(|(text, _)| text.starts_with("http") && text.contains("://"));
        let is_request =
            site.values().take(2).take(if site.name.is_some_and(|name| name == "get") { 1 } else { 2 }).any(is_whole);
        if is_request {
            self.request(&Handle { role: Some(Role::HTTP), ..Handle::default() }, site);
        } else if site.positional(0).and_then(Value::text).is_some_and(|path| path.starts_with('/'))
            && !site.values().any(|value| value.holds(Contents::FUNCTION))
        {
            self.request_own_route(site);
        }
        is_request
    }
}

fn is_fixed(value: &Value, is_whole_address: &mut impl FnMut(&Fact) -> bool) -> bool {
    let is_plain = !value.is_unknown() && value.facts().iter().all(&mut *is_whole_address);
    value.is_constant
        || value.is_function()
        || is_plain && value.fields().iter().all(|(_, field)| is_fixed(field, is_whole_address))
}
