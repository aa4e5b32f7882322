//! A call: what is called, and with what.

use std::rc::Rc;
use std::sync::LazyLock;

use super::assignment::variable_of;
use super::engine::Engine;
use super::expressions::POSITIONS;
use super::fact::{ClassRef, Closure, Datum, Fact};
use super::functions::{function_value, top_level};
use super::parameters::{FIELDS, RECEIVER};
use super::program::outermost;
use super::value::{Contents, ITEMS, Value};
use crate::catalogue::frameworks::{Hint, Hints};
use crate::catalogue::models::MODELS;
use crate::catalogue::vocabulary::Term;
use crate::model::{Confidence, Name};
use crate::syntax::{Call, Entry, Expr, ExprKind, Key, walk_body};

/// A method name that more classes than this share says too little about which one is called.
const MAX_NAMESAKES: usize = 3;

/// Each of more callees than this is followed for what it sends, but its result is taken from its summary.
const MANY_CALLEES: usize = 12;

static INVOKE: LazyLock<Name> = LazyLock::new(|| "invoke".into());

#[derive(Clone)]
pub struct Site<'a> {
    /// `None` for a call that a framework makes.
    pub call: Option<&'a Call>,
    /// The method or function, and the name that its receiver was read from.
    pub name: Option<Name>,
    pub owner: Option<Name>,
    pub hints: Hints,
    pub owner_hints: Hints,
    pub receiver: Value,
    pub arguments: Vec<Argument>,
    pub line: u32,
    /// Data with a later serial were named in the call itself.
    pub first_serial: u64,
    /// Nothing reads the result.
    pub is_for_effect: bool,
}

#[derive(Clone)]
pub struct Argument {
    pub name: Option<Name>,
    pub is_spread: bool,
    pub value: Value,
}

impl Argument {
    pub fn positional(value: Value) -> Argument {
        Argument { name: None, is_spread: false, value }
    }

    pub fn is_positional(&self) -> bool {
        self.name.is_none() && !self.is_spread
    }
}

impl<'a> Site<'a> {
    pub fn of(receiver: Value, arguments: Vec<Argument>, line: u32) -> Site<'a> {
        let (hints, owner_hints) = Default::default();
        let (call, name, owner) = (None, None, None);
        Site {
            call,
            name,
            owner,
            hints,
            owner_hints,
            receiver,
            arguments,
            line,
            first_serial: u64::MAX,
            is_for_effect: false,
        }
    }

    pub fn positional(&self, index: usize) -> Option<&Value> {
        self.arguments.iter().filter(|argument| argument.is_positional()).nth(index).map(|argument| &argument.value)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.arguments.iter().map(|argument| &argument.value)
    }

    pub fn receiver_expr(&self) -> Option<&'a Expr> {
        match &self.call?.callee.kind {
            ExprKind::Member(object, _) => Some(object),
            ExprKind::Super => Some(&self.call?.callee),
            _ => None,
        }
    }

    pub fn is_new(&self) -> bool {
        self.call.is_some_and(|call| call.is_new)
    }

    /// Keyword arguments, and the fields of option objects.
    pub fn options(&self) -> impl Iterator<Item = (Name, &Value)> {
        self.arguments.iter().flat_map(|argument| {
            let fields = argument.value.fields().iter().map(|(name, field)| (*name, field));
            argument.name.map(|name| (name, &argument.value)).into_iter().chain(fields)
        })
    }

    /// The same call, when we only guess what it reaches: nothing that it passes is sure to arrive.
    pub fn guessed(mut self) -> Site<'a> {
        let doubted = |datum: &Rc<Datum>| {
            let term = Term { confidence: datum.term.confidence.min(Confidence::Medium), ..datum.term };
            Rc::new(Datum { term, trail: datum.trail.clone(), ..**datum })
        };
        self.arguments.iter_mut().for_each(|argument| argument.value = argument.value.with_data(&doubted));
        self
    }

    /// All the arguments as one object.
    pub fn everything(&self) -> Value {
        let keyed = self.arguments.iter().map(|argument| (argument.name.unwrap_or(*ITEMS), argument.value.clone()));
        Value::new(Vec::new(), keyed.collect())
    }
}

impl<'a> Engine<'a> {
    pub fn call(&mut self, call: &'a Call, line: u32) -> Value {
        let mut site =
            Site { call: Some(call), first_serial: self.serial, ..Site::of(Value::default(), Vec::new(), line) };
        if matches!(call.callee.kind, ExprKind::Name(_) | ExprKind::Global(_) | ExprKind::Member(..)) {
            site.name = call.callee.last_name();
        }
        site.owner = site.receiver_expr().and_then(Expr::last_name);
        site.hints = site.name.map(|name| self.hints(name)).unwrap_or_default();
        site.owner_hints = site.owner.map(|owner| self.hints(owner)).unwrap_or_default();
        let callee = self.callee(&mut site, call);

        // What a call adds to a variable is, for the inventory rule, assigned to it.
        let mutated = match site.hints.has(Hint::ArgumentMutator) {
            true => call.positional(0),
            false => site.receiver_expr().filter(|_| site.hints.has(Hint::Mutator)),
        };
        let outer = self.frame().assigning;
        self.frame_mut().assigning = outer.or(mutated.and_then(variable_of));
        site.arguments = self.arguments(&call.arguments);
        self.note_given_addresses(&site, call);
        self.name_keyed_argument(&mut site, call);
        self.name_set_argument(&mut site, &callee);
        if site.hints.has(Hint::SignsIn) {
            site.arguments.iter_mut().for_each(|it| it.value = it.value.without_data());
        }
        self.frame_mut().assigning = outer;

        self.run.uses.called |= callee.parameters;
        // `new(x).call` in a base class runs the code of whichever subclass it is called on.
        if matches!(call.callee.kind, ExprKind::This) && self.declaration(self.frame().function).is_static {
            self.note_sunk(site.everything().parameters);
        }
        let was_logging = self.run.is_logging;
        self.run.is_logging |= self.report_log(&site, &callee);
        let result = self.dispatch(&callee, &site);
        self.run.is_logging = was_logging;
        self.pass_message(&site);
        let result = self.with_type_argument(result, &site);
        let result = self.with_rendered(result, &site, &callee);
        match site.name.filter(|_| !call.is_new) {
            Some(_) if site.hints.has(Hint::Derived) && !callee.functions().any(|own| self.hides_nothing(own)) => {
                result.without_data()
            }
            Some(name) => self.named_by_call(result, &site.receiver, name, site.owner, line),
            None => result,
        }
    }

    /// Whether we see all that a function does. Otherwise its name may say that it masks its argument,
    /// as `slice` and `replace` can without our knowing.
    fn hides_nothing(&mut self, function: &Closure) -> bool {
        let mut is_plain = true;
        walk_body(&self.declaration(function.function).body, &mut |expr| match &expr.kind {
            ExprKind::Call(call) => is_plain &= self.is(call.callee.last_name(), Hint::Lossless),
            ExprKind::Index(..) => is_plain = false,
            // `x || ''` hides nothing, as `x ? '***' : ''` may.
            ExprKind::Either(choices) => {
                is_plain &= !matches!(choices.first().map(|it| &it.kind), Some(ExprKind::Test(..)))
            }
            _ => {}
        });
        is_plain
    }

    /// Evaluates the receiver into `site`, and returns what is called.
    fn callee(&mut self, site: &mut Site<'a>, call: &'a Call) -> Value {
        if let (ExprKind::This, Some(class)) = (&call.callee.kind, self.enclosing_class()) {
            // In a static method it is the class that the method was called on.
            let called_on =
                self.variable(*super::names::THIS).unwrap_or_default().only(|it| matches!(it, Fact::Class(_)));
            let is_static = self.declaration(self.frame().function).is_static && !called_on.is_unknown();
            return if is_static { called_on } else { Fact::Class(class).into() };
        }
        let Some(object) = site.receiver_expr() else {
            let callee = self.receiver(&call.callee);
            return self.contents_of_module(callee);
        };
        site.receiver = if site.hints.has(Hint::BuiltIn) { self.evaluate(object) } else { self.receiver(object) };
        match (site.name, self.enclosing_class().filter(|_| matches!(object.kind, ExprKind::Super))) {
            (Some(name), Some(class)) => self.super_member(class, name, &site.receiver, site.line),
            (None, Some(class)) => self.constructor(class, 1).map(function_value).unwrap_or_default(),
            (Some(_), None) if site.hints.has(Hint::Invoker) && site.receiver.is_function() => site.receiver.clone(),
            (Some(name), None) => self.member(&site.receiver, name, site.owner, site.line),
            (None, None) => Value::default(),
        }
    }

    /// Evaluates the way to a method. Along it, `client.message` is part of a client and not data.
    pub fn receiver(&mut self, expr: &'a Expr) -> Value {
        let value = self.receiver_as_declared(expr);
        if value.is_unknown() && !value.is_constant {
            return self.client_by_name(expr).unwrap_or_default().with_parameters(value.parameters);
        }
        value
    }

    fn receiver_as_declared(&mut self, expr: &'a Expr) -> Value {
        let ExprKind::Member(object, name) = &expr.kind else { return self.evaluate(expr) };
        self.nesting += 1;
        let owner = self.receiver(object);
        self.nesting -= 1;
        let value = self.member(&owner, *name, object.last_name(), expr.line);
        if value.is_client() {
            return value;
        }
        self.named_as_member(value, &owner, *name, object.last_name(), expr.line)
    }

    pub fn enclosing_class(&self) -> Option<ClassRef> {
        let function = self.frame().function;
        self.program.class_of(super::FunctionRef {
            function: outermost(self.module(function.module), function.function),
            ..function
        })
    }

    pub fn arguments(&mut self, entries: &'a [Entry]) -> Vec<Argument> {
        let mut arguments = Vec::with_capacity(entries.len());
        for Entry { key, value } in entries {
            match key {
                Key::Named(name) => {
                    arguments.push(Argument { name: Some(*name), is_spread: false, value: self.keyed(*name, value) })
                }
                Key::Spread => unpack(self.evaluate(value), &mut arguments),
                Key::Positional | Key::Computed(_) => arguments.push(Argument::positional(self.evaluate(value))),
            }
        }
        arguments
    }

    /// In `form.append('email', x)` the first argument is a key.
    fn name_keyed_argument(&mut self, site: &mut Site<'a>, call: &'a Call) {
        if (site.hints.has(Hint::Mutator) || site.hints.has(Hint::RequestPart))
            && let ([key, source], [_, argument]) = (call.arguments.as_slice(), site.arguments.as_mut_slice())
            && let Some(key) = key.value.as_str().filter(|key| !key.contains(' '))
        {
            argument.value = self.named_by_key(argument.value.clone(), key, None, &source.value, site.first_serial);
        }
    }

    fn dispatch(&mut self, callee: &Value, site: &Site<'a>) -> Value {
        let (result, resolution) = self.resolve_call(callee, site);
        if self.trace.is_at(|| self.place(site.line)) {
            self.trace.note(self.program, site, callee, resolution);
        }
        result
    }

    /// The project's own code comes first, then a library's model, then a guess from the name.
    fn resolve_call(&mut self, callee: &Value, site: &Site<'a>) -> (Value, &'static str) {
        if let Some(setting) = self.read_setting(site) {
            return (setting, "reads a setting");
        }
        self.call_on_page(site);
        if site.receiver.facts().iter().any(|fact| matches!(fact, Fact::AnyClass)) && !callee.is_function() {
            self.note_undispatched(site);
        }
        if let Some(result) = self.call_object(callee, site) {
            return (result, "calls an object's `invoke`");
        }
        // No class of the project implements its own interface for an HTTP client, as a library's does.
        if site.hints.has(Hint::Request) && callee.is_function() && self.is_abstract(callee) {
            self.run.uses.called |= site.values().fold(0, |all, value| all | value.parameters);
            if self.send_prepared(site) {
                return (Value::default(), "sends a prepared request");
            }
        }
        if !callee.is_function()
            && let Some(result) = self.call_accessor(site).or_else(|| self.call_extension(site))
        {
            return (result, "uses a field, or is an extension");
        }
        let is_method = callee.is_function() && self.semantics().separates_methods;
        let wide = (callee.functions().count() > MANY_CALLEES).then(|| Site { is_for_effect: true, ..site.clone() });
        let (mut results, mut is_modelled) = (Vec::new(), false);
        for fact in callee.facts() {
            match fact {
                Fact::Function(closure) => {
                    for overload in self.overloads(closure, site) {
                        match &wide {
                            Some(wide) => add_result(&mut results, self.outcome(&overload, wide).result),
                            None => results.push(self.call_function(&overload, site)),
                        }
                    }
                }
                Fact::Class(class) => results.push(self.construct(*class, site)),
                Fact::Masked(masked) if site.name == Some(masked.0) => {
                    let shown = masked.1.clone().with_parameters(callee.parameters);
                    let holder = site.owner.and_then(|owner| Some((owner, self.term(owner, None)?)));
                    results.push(match holder {
                        Some((name, term)) => self.with_term(shown, term, name, site.line),
                        None => shown,
                    });
                }
                // A proxy implements the interface that declares the method.
                Fact::Library(handle) if !is_method || handle.is_proxy() => {
                    is_modelled |= handle.effect.is_some();
                    let modelled = handle.effect.and_then(|effect| self.apply(&MODELS[effect], Some(handle), site));
                    results.extend(modelled.or_else(|| self.call_client(handle, callee, site)));
                }
                _ => {}
            }
        }
        if !results.is_empty() {
            return (
                if results.len() > 1 { Value::any_of(results).without_many_classes() } else { results.remove(0) },
                "followed into the callee",
            );
        }
        if let Some(result) = self.enqueue(site) {
            return (result, "queues a job");
        }
        if let Some(result) = self.call_by_convention(site) {
            return (result, "guessed to be a method of that name");
        }
        let guess = site.name.filter(|_| !is_modelled).and_then(|name| self.hints.guess(self.language(), name));
        match guess.and_then(|effect| self.apply(&MODELS[effect], None, site)) {
            Some(result) => (result, "guessed from its name"),
            None => (self.call_library(site), "not resolved, so its result carries what it was given"),
        }
    }

    /// Kotlin's `operator fun invoke`.
    fn call_object(&mut self, callee: &Value, site: &Site<'a>) -> Option<Value> {
        let [Fact::Instance(class), ..] = callee.facts() else { return None };
        let name = Some(*INVOKE).filter(|_| self.semantics().has_accessors && !site.arguments.is_empty())?;
        self.inherited(*class, name).method?;
        let method = self.member(callee, name, None, site.line).only(|fact| matches!(fact, Fact::Function(_)));
        Some(self.dispatch(&method, &Site { call: None, receiver: callee.clone(), ..site.clone() }))
    }

    /// Whether anything is lost is known only when all the methods of that name have their summaries.
    fn note_undispatched(&mut self, site: &Site<'a>) {
        let has_data = site.values().any(|value| value.holds(Contents::SURE_DATA));
        if let Some(name) = site.name.filter(|name| has_data && !name.starts_with("__")) {
            self.undispatched.insert((self.current_module(), name));
        }
    }

    /// Lists the calls with personal data that were not followed, though a method of their name sends what it is given.
    pub fn report_undispatched(&mut self) {
        for (module, name) in std::mem::take(&mut self.undispatched) {
            let namesakes = self.program.index.methods.get(&name).into_iter().flatten();
            let methods = self.program.nearest(module, namesakes.map(|method| (method.module, *method)));
            let mut summaries = methods.iter().filter_map(|method| self.summaries.get(method));
            if summaries.any(|summary| summary.uses.sunk & !(RECEIVER | FIELDS) != 0) {
                self.note_gap(module, &format!("a call of `{name}` could be that of too many classes to follow"));
            }
        }
    }

    /// A method of the project whose class we could not tell from the receiver.
    fn call_by_convention(&mut self, site: &Site<'a>) -> Option<Value> {
        let name = site.name.filter(|_| site.receiver_expr().is_some())?;
        if let [Fact::Class(facade)] = site.receiver.facts()
            && let Some(accessor) = self.methods_with(*facade, Hint::FacadeAccessor).first()
        {
            let behind = self.call_with(&top_level(*accessor), Vec::new(), site.line);
            let receiver = self.instance_of(&behind, None);
            let callee = self.member(&receiver, name, None, site.line);
            return Some(self.dispatch(&callee, &Site { receiver, ..site.clone() }));
        }
        let is_known = site.receiver.holds(Contents::OBJECT) && self.entity_of(&site.receiver).is_some()
            || site.receiver.facts().iter().any(|fact| match fact {
                Fact::Library(handle) => !handle.is_global,
                _ => matches!(fact, Fact::Class(_) | Fact::Module(_)),
            });
        let inner = name.trim_start_matches('_').trim_start_matches(char::is_uppercase);
        let is_compound = inner.contains(|letter: char| letter == '_' || letter.is_uppercase());
        let is_common = [Hint::Query, Hint::Serialiser, Hint::BuiltIn, Hint::Lookup, Hint::Getter, Hint::Mutator];
        // Where types are declared, a call without arguments on an object of no known class is a library's.
        let is_typed =
            self.semantics().lookup.is_some() && !self.semantics().reads_by_calling && site.arguments.is_empty();
        if is_known || is_typed || !is_compound || is_common.iter().any(|hint| site.hints.has(*hint)) {
            return None;
        }
        let (program, module) = (self.program, self.current_module());
        let namesakes = program.index.methods.get(&name)?;
        let methods = program.nearest(module, namesakes.iter().map(|method| (method.module, *method)));
        if methods.len() > MAX_NAMESAKES {
            self.note_undispatched(site);
        }
        if methods.is_empty() || methods.len() > MAX_NAMESAKES {
            return None;
        }
        let site = Site { call: None, ..site.clone() }.guessed();
        let results: Vec<_> = methods.into_iter().map(|method| self.call_function(&top_level(method), &site)).collect();
        Some(Value::any_of(results))
    }
}

/// Of very many results, a large one counts only if it could lead to a send that the other large ones could not.
fn add_result(results: &mut Vec<Value>, result: Value) {
    match results.first_mut() {
        Some(all) if all.is_saturated() && result.is_saturated() => {
            *all = all.grown_by(&result).unwrap_or_else(|| all.clone()).trimmed().with_parameters(result.parameters);
        }
        _ if result.is_saturated() => results.insert(0, result.trimmed()),
        _ => results.push(result),
    }
}

/// Turns a spread into the arguments that it is known to hold, and what else it may.
pub fn unpack(spread: Value, arguments: &mut Vec<Argument>) {
    let mut rest = spread.only(|_| true);
    for (name, value) in spread.fields() {
        if *name == *ITEMS {
            rest = rest.join(value);
        } else {
            let name = Some(*name).filter(|name| !POSITIONS.contains(name));
            arguments.push(Argument { name, is_spread: false, value: value.clone() });
        }
    }
    arguments.push(Argument { name: None, is_spread: true, value: rest });
}
