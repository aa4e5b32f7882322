//! Calls of code that we cannot see. The result carries the arguments and the receiver, as
//! formatting, hashing and building do, unless the name says otherwise.

use super::calls::{Argument, Site};
use super::engine::Engine;
use super::fact::Fact;
use super::links::PAYLOAD;
use super::sinks::has_placeholder;
use super::value::{Contents, ITEMS, Value};
use super::{Channel, Usage};
use crate::catalogue::frameworks::Hint;
use crate::syntax::{Expr, ExprKind};

impl<'a> Engine<'a> {
    pub fn call_library(&mut self, site: &Site<'a>) -> Value {
        let has = |hint| site.hints.has(hint);
        if let Some(client) = self.selector_on_unknown_session(site) {
            return client;
        }
        self.report_vendor_part(site);
        self.report_identity_provider(site);
        if self.request_on_unknown_client(site) || self.notify(site) {
            return Value::default();
        }
        // A generated client sends through the connection that it is given.
        if has(Hint::Connector) && !has(Hint::Delegate) {
            let is_proxy = |fact: &Fact| matches!(fact, Fact::Library(it) if it.is_proxy());
            return site
                .positional(0)
                .map(|connection| connection.only(is_proxy).detached().constant(false))
                .unwrap_or_default();
        }
        if has(Hint::StorageMethod) && site.receiver_expr().is_some() {
            self.report_channel(Channel::Storage, site.name.unwrap_or_default(), site);
        }
        if let Some(filled) = self.fill(site) {
            return filled;
        }
        if has(Hint::Matcher) && site.receiver.is_function() {
            let cases = site.values().chain([&site.receiver]).flat_map(Value::functions);
            return Value::any_of(Vec::from_iter(cases.map(|case| self.call_with(case, Vec::new(), site.line))));
        }
        let has_callback = site.values().any(Value::is_function);
        if has_callback && (has(Hint::Mapper) || has(Hint::Iterator)) {
            return self.call_back(site);
        }
        if let Some(value) = self.run_sql(site).or_else(|| self.contained_instance(site)) {
            return value;
        }
        if let Some(value) = self.query(site).or_else(|| self.look_up(site)) {
            return value;
        }
        // The answer to a call that goes out holds none of what was sent.
        let is_answer = site.name.is_some_and(|name| name == "getBody")
            && site.owner.is_some_and(|owner| owner.ends_with("esponse"))
            && !site.receiver.facts().iter().any(|fact| matches!(fact, Fact::Reply(_)));
        if has(Hint::Outbound) && !site.is_new() || is_answer {
            return Value::default();
        }
        if let Some(parts) = split_mail_address(site) {
            return parts;
        }
        if has(Hint::Measure) {
            let replies = site.receiver.only(|fact| matches!(fact, Fact::Reply(_)));
            return replies.detached().constant(true);
        }
        let payload = site.name.and_then(|name| self.payload_in(&site.receiver, name)).cloned();
        if site.owner_hints.has(Hint::RequestObject) && has(Hint::RequestContent) {
            let name = format!("{}.{}()", site.owner.unwrap_or_default(), site.name.unwrap_or_default());
            let request = Value::from(Fact::Request(name.into())).with_parameters(site.receiver.parameters);
            return request.join(&payload.unwrap_or_default());
        }
        if let Some(payload) = payload {
            return payload;
        }
        self.mutate(site).or_else(|| self.read_undeclared(site)).unwrap_or_else(|| self.carried(site))
    }

    fn carried(&mut self, site: &Site<'a>) -> Value {
        let has = |hint| site.hints.has(hint);
        let (is_same_thing, is_same_text) = (has(Hint::Serialiser) || has(Hint::BuiltIn), has(Hint::TextKeeper));
        // What wraps an AI model, to retry or to log its calls, stands for that model.
        let wraps_model = site.options().any(|(name, option)| option.is_client() && self.is(name, Hint::ModelOption));
        let is_delegate = has(Hint::Delegate) || wraps_model;
        let survives = |fact: &Fact| match fact {
            Fact::Data(_) | Fact::Reply(_) | Fact::Function(_) => true,
            Fact::Record(_) | Fact::Instance(_) | Fact::Subclasses(_) | Fact::Request(_) => {
                is_same_thing || is_delegate
            }
            Fact::Text(..) => (is_same_text || is_same_thing || is_delegate) && fact.is_address(),
            Fact::Setting(_) => is_same_text || is_same_thing || is_delegate,
            Fact::Library(handle) => is_delegate && handle.is_client(),
            Fact::Class(_) | Fact::Module(_) | Fact::Package(_) | Fact::Masked(_) | Fact::AnyClass => false,
        };
        let surviving = |value: &Value| match value.holds(Contents::DATA | Contents::RELEVANT | Contents::OBJECT) {
            // A library that is given a request mostly reads its headers.
            true if value.field(*PAYLOAD).is_some() && !has(Hint::BodyReader) => {
                value.with_field(*PAYLOAD, Value::default()).keeping(&survives)
            }
            true => value.keeping(&survives),
            false => Value::default().with_parameters(value.parameters),
        };
        // A method of one of our objects that we cannot see does not return all that the object holds.
        let is_object = site.receiver.facts().iter().any(|fact| matches!(fact, Fact::Instance(_)));
        let mut result = if is_object && !is_same_thing { Value::default() } else { surviving(&site.receiver) };
        if site
            .name
            .is_some_and(|name| matches!(name.as_str(), "items" | "entries" | "values" | "pop" | "shift" | "at"))
        {
            result = result.item();
        }
        // A library's service that is handed one of our objects answers about it, and does not repeat it.
        let is_field =
            |it: &Expr| matches!(&it.kind, ExprKind::Member(owner, _) if matches!(owner.kind, ExprKind::This));
        let is_collaborator = self.semantics().lookup.is_some() && site.receiver_expr().is_some_and(is_field);
        for argument in &site.arguments {
            let is_kept_back = is_collaborator && !is_same_thing && argument.value.classes().next().is_some();
            let value = if is_kept_back { Value::default() } else { surviving(&argument.value) };
            result = match argument.name {
                // An options class keeps its keys, which may tell a service what their values are.
                Some(name) if site.is_new() && self.semantics().has_accessors => {
                    result.with_field(name, value.constant(argument.value.is_constant))
                }
                Some(_) if value.is_unknown() => result.with_parameters(value.parameters),
                Some(name) => result.with_field(name, value),
                None => result.join(&value),
            };
        }
        if is_same_text && !is_same_thing && !result.fields().is_empty() {
            result = result.only(|_| true).join(&result.content());
        }
        let format = result.texts().find(|(text, _)| has_placeholder(text)).filter(|_| result.holds(Contents::DATA));
        if let Some((_, written)) = format.filter(|(_, it)| is_same_text && it.file == self.place(site.line).file) {
            self.note_address(&result, written.line, site.first_serial);
        }
        let inputs = || site.values().chain(site.receiver_expr().map(|_| &site.receiver));
        result.constant(
            (is_same_text || is_same_thing) && inputs().next().is_some() && inputs().all(|value| value.is_constant),
        )
    }

    /// `items.map(f)`, `array_map(f, items)`, `promise.then(f)`.
    fn call_back(&mut self, site: &Site<'a>) -> Value {
        let collections = site.values().filter(|value| !value.is_function()).chain([&site.receiver]);
        let collection = Value::any_of(collections.cloned()).constant(false);
        let is_list = !collection.has_named_fields();
        let is_promise = site.name.is_some_and(|name| name == "then");
        let item = if is_list && !is_promise { collection.item() } else { collection.clone() };
        let is_reduction = site.name.is_some_and(|name| name.ends_with("reduce"));
        let given = vec![Argument::positional(item.clone()); 1 + usize::from(is_reduction)];
        let callbacks = site.values().flat_map(Value::functions);
        let (call, mut results) = (Site::of(Value::default(), given, site.line), Vec::new());
        for callback in callbacks {
            let outcome = self.outcome(callback, &call);
            self.add_thrown(&outcome.thrown);
            // `items.forEach((item) => { item.owner = … })` changes the items.
            let changed = outcome
                .changed
                .into_iter()
                .find(|(slot, it)| *slot == 1 && is_list && !is_promise && it.has_new_send(&item));
            if let (Some((_, item)), Some(items)) = (changed, site.receiver_expr()) {
                self.store(items, site.receiver.clone().join(&item.list_of()));
            }
            results.push(outcome.result);
        }
        if site.hints.has(Hint::Mapper) { Value::any_of(results) } else { item }
    }

    /// `app(Mailer::class)`, `inject(Mailer)`.
    fn contained_instance(&mut self, site: &Site<'a>) -> Option<Value> {
        let class = site.positional(0).filter(|_| site.hints.has(Hint::Container))?;
        let is_model = site.owner_hints.has(Hint::Database) || self.entity_of(class).is_some();
        // `get` is far more often a map's.
        let is_container =
            !site.hints.has(Hint::Lookup) || site.owner.is_some_and(|it| it.to_lowercase().contains("container"));
        let bound =
            (is_container || class.holds(Contents::OBJECT)).then(|| self.bound_to(class, site.call?.positional(0)));
        let instance = bound.flatten().unwrap_or_else(|| self.instance_of(class, None));
        Some(instance).filter(|instance| !instance.is_unknown() && !is_model)
    }

    /// A query returns rows, never its own arguments.
    fn query(&mut self, site: &Site<'a>) -> Option<Value> {
        let has = |hint| site.hints.has(hint);
        if let Some(entity) = self.table_in(site).or_else(|| self.entity_in_name(site)) {
            return Some(Fact::Record(entity).into());
        }
        if !has(Hint::Query) && !has(Hint::ModelQuery) && !has(Hint::DatabaseWrite) {
            // Any other method of a model's class that we cannot see is a scope: its arguments only choose the rows.
            let is_scope =
                matches!(site.receiver.facts(), [Fact::Class(_)]) && !has(Hint::Serialiser) && !has(Hint::Setup);
            let is_positional = site.arguments.iter().all(|it| it.is_positional() && it.value.fields().is_empty());
            let entity = if is_scope && is_positional { self.entity_of(&site.receiver) } else { None };
            return entity.map(|entity| Fact::Record(entity).into());
        }
        if let Some(rows) = self.rows_of_repository(&site.receiver) {
            if let Some(entity) = self.entity_of(&rows).filter(|_| has(Hint::DatabaseWrite)) {
                self.write_columns(entity, &site.everything(), site.line);
            }
            return Some(rows);
        }
        let of_receiver = self.entity_of(&site.receiver);
        let of_argument = site.positional(0).filter(|first| matches!(first.facts(), [Fact::Class(_)]));
        let entity = of_receiver.or_else(|| self.entity_of(of_argument?));
        let is_row = of_receiver.is_some() && matches!(site.receiver.facts(), [Fact::Instance(_), ..]);
        let is_database = site.owner_hints.has(Hint::Database) || entity.is_some() && !(is_row && has(Hint::Lookup));
        if !has(Hint::Query) && !is_database {
            return None;
        }
        if has(Hint::DatabaseWrite) {
            self.report_reply(&site.everything(), Usage::Stored, site.line, site.name);
            entity.into_iter().for_each(|entity| self.write_columns(entity, &site.everything(), site.line));
        }
        let projection = site.options().find(|(name, _)| self.is(*name, Hint::Projection));
        let is_narrowed = projection.is_some() || has(Hint::Projection) && of_argument.is_none();
        Some(entity.filter(|_| !is_narrowed).map(|entity| Fact::Record(entity).into()).unwrap_or_default())
    }

    /// Devise's `current_user`, and `client.User.Query()` where the client is generated.
    fn entity_in_name(&mut self, site: &Site<'a>) -> Option<usize> {
        let name = match site.arguments.is_empty() {
            true if site.hints.has(Hint::Current) => site.name?.split_once('_')?.1.into(),
            true if site.hints.has(Hint::QueryStart) => site.owner.filter(|it| it.starts_with(char::is_uppercase))?,
            _ => return None,
        };
        let is_unexplained = matches!(site.receiver_expr()?.kind, ExprKind::This) || site.receiver.is_unknown();
        self.entity_named(name).filter(|_| is_unexplained)
    }

    /// What the inherited methods of `interface People extends JpaRepository<Person, Long>` return.
    fn rows_of_repository(&mut self, repository: &Value) -> Option<Value> {
        let class = repository.classes().next().filter(|class| self.class(*class).is_type)?;
        self.lineage(class).classes.iter().find_map(|ancestor| {
            let mut generics = self.class(*ancestor).bases.iter().filter_map(Expr::as_call);
            let stored = generics.find(|it| self.is(it.callee.last_name(), Hint::Database))?.positional(0)?;
            Some(self.in_module(ancestor.module, |it| it.instance_of_type(stored))).filter(|rows| !rows.is_unknown())
        })
    }

    /// `knex('users')`, `db.insert(users)`.
    fn table_in(&mut self, site: &Site<'a>) -> Option<usize> {
        let call = site.call.filter(|call| site.hints.has(Hint::Table) && call.arguments.len() == 1)?;
        let mut chain = std::iter::successors(Some(&call.callee), |link| match &link.kind {
            ExprKind::Member(object, _) => Some(object),
            // After `select(a, b)` the rows are not whole.
            ExprKind::Call(earlier) if earlier.arguments.is_empty() => Some(&earlier.callee),
            _ => None,
        });
        chain.find(|link| self.is(link.last_name(), Hint::Database) && link.as_call().is_none())?;
        let table = call.positional(0).filter(|_| self.entity_of(&site.receiver).is_none())?;
        self.entity_named(table.as_str().or_else(|| table.last_name())?)
    }

    /// `form.get('email')` reads a property.
    fn look_up(&mut self, site: &Site<'a>) -> Option<Value> {
        let (object, key, owner) = match site.name? {
            name if name == "getattr" || name == "data_get" => {
                (site.positional(0)?, site.positional(1)?, site.call?.positional(0)?.last_name())
            }
            _ if site.hints.has(Hint::Lookup) && site.receiver_expr().is_some() => {
                (&site.receiver, site.positional(0)?, site.owner)
            }
            _ => return None,
        };
        // A library's constant, such as `ClaimTypes.Email`, is named for the key that it holds.
        let written = site.call.and_then(|call| call.positional(0)).filter(|_| key.text().is_none());
        let is_constant = |it: &&Expr| matches!(&it.kind, ExprKind::Member(class, _) if class.last_name().is_some_and(|it| it.ends_with("Types") || it.ends_with("Names")));
        match key.text().filter(|_| key.is_constant).or_else(|| written.filter(is_constant)?.last_name()) {
            Some(key) => {
                let value = self.read_member(object, key, owner, site.line);
                if let Some(map) = site.receiver_expr().filter(|_| site.name.is_some_and(|name| name == "pop")) {
                    self.store(map, object.with_field(key, Value::CONSTANT));
                }
                Some(value)
            }
            None => site
                .name
                .filter(|name| *name == "get" || object.holds(Contents::CLIENT))
                .map(|_| object.item_by_unknown_key()),
        }
    }

    /// `list.push(x)`, `Object.assign(target, x)`.
    fn mutate(&mut self, site: &Site<'a>) -> Option<Value> {
        let by_argument = site.hints.has(Hint::ArgumentMutator);
        let (target, earlier) = match by_argument {
            true => (site.call?.positional(0)?, site.positional(0)?),
            false => (site.receiver_expr().filter(|_| site.hints.has(Hint::Mutator))?, &site.receiver),
        };
        let rest = Site { arguments: site.arguments[usize::from(by_argument)..].to_vec(), ..site.clone() };
        let mut kept_under = None;
        let changed = if let Some(handle) = earlier.clients().next().filter(|_| by_argument) {
            self.configure_request(handle, earlier, &rest)
        } else if site.name.is_some_and(|name| matches!(name.as_str(), "assign" | "update" | "extend" | "merge")) {
            rest.arguments.iter().fold(earlier.clone(), |all, argument| match argument.name {
                Some(name) => all.with_field(name, argument.value.clone()),
                None => all.join(&argument.value),
            })
        } else {
            let key = rest.positional(0).filter(|key| key.text().is_some() && rest.arguments.len() == 2);
            let added = Value::any_of(rest.values().skip(usize::from(key.is_some())).cloned());
            let key = *kept_under.insert(key.and_then(Value::key).unwrap_or(*ITEMS));
            earlier.clone().join(&Value::new(Vec::new(), vec![(key, added)]))
        };
        // What a framework's base class does with an argument is not a change to our object.
        let is_own_object = matches!(target.kind, ExprKind::This) && !self.semantics().extends_collections;
        let target = self.written_to(target);
        if !is_own_object && !self.is_shared_library_object(target) {
            self.store(target, changed.clone());
            if let (Some(_), Some(item), Some(given)) =
                (kept_under, site.call.and_then(|it| it.arguments.last()), site.arguments.last())
            {
                self.link(target, kept_under, &item.value, &given.value);
            }
        }
        Some(changed)
    }

    /// A module's `db` or `router` does not keep what `insert` or `push` is given, as a list would.
    fn is_shared_library_object(&mut self, target: &Expr) -> bool {
        let ExprKind::Name(name) = target.root().kind else { return false };
        // What a function returns is changed only through a link, which has this test of its own.
        if target.as_call().is_some_and(|call| matches!(call.callee.kind, ExprKind::Name(_))) {
            return false;
        }
        self.frame().scope.owner_of(name).is_none()
            && self
                .origin_of(self.current_module(), name)
                .is_some_and(|it| !self.program.index.variables[&it].is_collection)
    }
}

/// What follows the `@` is a domain, which names no person.
fn split_mail_address(site: &Site) -> Option<Value> {
    site.name.filter(|name| name.ends_with("split") || *name == "explode")?;
    site.positional(0)?.text().filter(|separator| *separator == "@")?;
    let whole = site.receiver.content().join(&site.everything().content());
    Some(super::expressions::list(vec![whole, Value::CONSTANT]))
}
