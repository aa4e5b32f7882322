//! The values of a class's members, and making and changing an instance.

use super::FunctionRef;
use super::calls::Site;
use super::engine::Engine;
use super::fact::{ClassRef, Fact};
use super::functions::{function_value, top_level};
use super::hierarchy::Member;
use super::names::THIS;
use super::solver::{Cell, Task};
use super::value::{Contents, ITEMS, Value};
use crate::catalogue::frameworks::Hint;
use crate::model::{Element, Name};
use crate::syntax::{Expr, ExprKind, Stmt};

impl<'a> Engine<'a> {
    pub fn class_member(&mut self, class: ClassRef, name: Name, receiver: &Value, line: u32) -> Option<Value> {
        let member = self.inherited(class, name);
        let inherited = self.value_of_member(class, &member, name, receiver, line);
        let is_settled = inherited.as_ref().is_some_and(|value| !self.is_abstract(value));
        let overriders =
            if self.may_have_subclasses(class) { self.overriders(class, name) } else { Default::default() };
        if !is_settled || !overriders.is_empty() || member.method.is_none() && !self.is_typed(&member, name) {
            self.run.uses.probed |= receiver.parameters;
        }
        let is_open = receiver.facts().iter().any(|fact| matches!(fact, Fact::Subclasses(base) if *base == class));
        if is_settled && !(is_open && member.method.is_some()) {
            return inherited;
        }
        if overriders.is_empty() {
            // A library implements an interface that is declared as its client.
            if self.class(class).is_type
                && let Some(proxy) = self.member_of_library_base(class, name, line)
            {
                return Some(proxy);
            }
            return inherited.or_else(|| self.member_of_library_base(class, name, line));
        }
        // Methods cannot repeat, so they are gathered without the cost of a join.
        let (mut methods, mut others) = (Vec::new(), Vec::from_iter(inherited.filter(|_| is_settled)));
        for &subclass in overriders.iter() {
            let member = self.inherited(subclass, name);
            match member.method.filter(|method| !self.declaration(*method).is_getter) {
                Some(method) => methods.push(Fact::Function(top_level(method))),
                None => others.extend(self.value_of_member(subclass, &member, name, receiver, line)),
            }
        }
        let methods = (!methods.is_empty()).then(|| Value::new(methods, Vec::new()));
        Some(Value::any_of(methods.into_iter().chain(others)))
    }

    fn is_typed(&self, member: &Member, name: Name) -> bool {
        let mut fields = member.holders.iter().flat_map(|holder| &self.class(*holder).fields);
        fields.any(|field| field.name == name && field.declared_type.is_some())
    }

    /// The member as the class's ancestors define it.
    pub fn super_member(&mut self, class: ClassRef, name: Name, receiver: &Value, line: u32) -> Value {
        let lineage = self.lineage(class);
        let member = self.declared_among(&lineage.classes[1..], name);
        let inherited = self.value_of_member(class, &member, name, receiver, line);
        inherited.or_else(|| self.member_of_library_base(class, name, line)).unwrap_or_default()
    }

    fn member_of_library_base(&mut self, class: ClassRef, name: Name, line: u32) -> Option<Value> {
        let clients = self.lineage(class).clients.clone();
        if clients.is_unknown() {
            return None;
        }
        // A model's queries are its ORM's, whichever vendor's trait it also has.
        let is_query = [Hint::Query, Hint::ModelQuery, Hint::DatabaseWrite].into_iter().any(|hint| self.is(name, hint))
            && self.entity_of(&Fact::Class(class).into()).is_some();
        // Nor are a controller's request and user.
        let is_frameworks = [Hint::Current, Hint::RequestObject, Hint::RequestPayload, Hint::Logger]
            .into_iter()
            .any(|hint| self.is(name, hint))
            && !self.is(name, Hint::Request)
            && self.semantics().reads_by_calling;
        (!is_query && !is_frameworks).then(|| self.member(&clients, name, None, line))
    }

    fn value_of_member(
        &mut self,
        class: ClassRef,
        member: &Member,
        name: Name,
        receiver: &Value,
        line: u32,
    ) -> Option<Value> {
        let method = member.method.map(|method| match self.declaration(method).is_getter {
            true => self.call_function(&top_level(method), &Site::of(receiver.clone(), Vec::new(), line)),
            false => function_value(method),
        });
        if member.holders.is_empty() {
            return method;
        }
        let mut found = Vec::from_iter(method);
        for &holder in &member.holders {
            for writer in self.program.index.property_writers.get(&(holder, name)).into_iter().flatten() {
                self.demand(Task::Summary(*writer));
            }
            found.extend(self.declared_field(holder, name));
            found.extend(self.read_cell(Cell::Field(holder, name)));
        }
        // A declared class says as much as the many classes that may have been given.
        let injected = self.read_cell(Cell::Injected(class, name));
        found.extend(injected.map(|it| if self.is_typed(member, name) { it.without_many_classes() } else { it }));
        Some(Value::any_of(found))
    }

    pub fn declared_field(&mut self, class: ClassRef, name: Name) -> Option<Value> {
        self.class(class).fields.iter().find(|field| field.name == name)?;
        Some(self.result_of(Task::Initialiser(class, name)).unwrap_or_default())
    }

    pub fn initialise(&mut self, class: ClassRef, name: Name) -> Option<Value> {
        let field = self.class(class).fields.iter().rfind(|field| field.name == name)?;
        self.frame_mut().class = Some(class);
        self.set_local(*THIS, Fact::Instance(class).into());
        let value = field.value.as_ref().map(|value| self.evaluate_for(Some(name), value));
        let injected = self.injected(name, &field.decorators, field.declared_type.as_ref());
        let value = Value::any_of(value.into_iter().chain(injected));
        let value = match self.bound_setting(class, field) {
            Some(setting) => setting.join(&value).constant(true),
            None => self.named_by_binding(value, name, &field.decorators, field.line),
        };
        Some(match &field.declared_type {
            Some(declared_type) => self.with_type(value, declared_type),
            None => value,
        })
    }

    /// In a class's body, an earlier attribute may be read by its bare name.
    pub fn sibling_field(&mut self, name: Name) -> Option<Value> {
        let class = self.frame().class.filter(|_| self.frame().naming != Some(name))?;
        self.declared_field(class, name).filter(|value| !value.is_unknown())
    }

    /// The receiver as a method sees it: of the method's own class, unless it is known to be of a subclass.
    pub fn narrowed(&mut self, receiver: Value, method: FunctionRef) -> Value {
        let Some(own) = self.program.class_of(method) else { return receiver };
        if matches!(receiver.facts(), [Fact::Instance(class) | Fact::Class(class)] if *class == own) {
            return receiver;
        }
        let fits = |fact: &&Fact| match fact {
            Fact::Instance(class) | Fact::Class(class) => self.extends(*class, own),
            _ => !matches!(fact, Fact::Subclasses(_)),
        };
        let mut facts: Vec<Fact> = receiver.facts().iter().filter(fits).cloned().collect();
        if !facts.iter().any(|fact| matches!(fact, Fact::Instance(_) | Fact::Class(_))) {
            facts.push(if self.declaration(method).is_static { Fact::Class(own) } else { Fact::Instance(own) });
        }
        // The clients and addresses of its rivals are mixed with its own, which its class's cells still have.
        let has_rivals = self.class(own).path.is_some() && receiver.classes().any(|class| !self.extends(class, own));
        let is_mixed = |field: &Value| has_rivals && !field.holds(Contents::DATA);
        let fields = receiver.fields().iter().filter(|(_, field)| !is_mixed(field));
        Value::new(facts, fields.cloned().collect()).with_parameters(receiver.parameters)
    }

    /// After a method has changed the object that it was called on.
    pub fn change_receiver(&mut self, site: &Site<'a>, changed: Value) {
        let Some(target) = site.receiver_expr() else { return };
        let before = &site.receiver;
        let is_static = matches!(before.facts(), [Fact::Class(_)]);
        let is_own = matches!(target.kind, ExprKind::This | ExprKind::Super);
        // A collaborator, or a module's object, is usually one object for all its users.
        let is_shared = match target.root().kind {
            ExprKind::Name(name) => self.frame().scope.owner_of(name).is_none(),
            _ => !is_own,
        };
        let mut fields = Vec::new();
        for (name, field) in changed.fields() {
            let earlier = before.field(*name);
            if earlier.is_some_and(|earlier| earlier.is_same(field) && earlier.parameters == field.parameters) {
                fields.push((*name, field.clone()));
                continue;
            }
            let is_buffer = is_shared && changed.classes().any(|class| self.is_buffer(class, *name));
            if is_static || is_buffer {
                self.write_field(&changed, *name, field, site.line);
            } else if is_own {
                self.remember_property(*name, &wiring_in(field), site.line);
            } else if field.is_client() {
                self.inject(&changed, *name, field, site.line);
            }
            // What a shared object files under one caller's key is not there for the next caller.
            let is_filed = is_shared && !is_buffer && field.field(*ITEMS).is_some();
            let is_housekeeping = is_shared && field.parameters == 0 && !field.holds(Contents::RELEVANT);
            fields
                .extend(if is_filed || is_housekeeping { earlier } else { Some(field) }.map(|it| (*name, it.clone())));
        }
        if is_static || fields.is_empty() {
            return;
        }
        let after =
            Value::new(before.facts().to_vec(), fields).with_parameters(before.parameters | changed.own_parameters());
        match (&target.kind, self.frame().scope.get(*THIS)) {
            // A collaborator's state is nothing to those who call the object that holds it.
            (ExprKind::Member(holder, name), Some(own)) if matches!(holder.kind, ExprKind::This) => {
                self.set_local(*THIS, own.with_field(*name, after));
            }
            _ => self.store(target, after),
        }
    }

    /// A list to which the class's own methods append.
    fn is_buffer(&self, class: ClassRef, field: Name) -> bool {
        self.program.index.buffers.contains(&(class, field))
    }

    /// Gives a field this value for every reader, as a static one has.
    pub fn write_field(&mut self, owner: &Value, name: Name, value: &Value, line: u32) {
        for class in owner.classes() {
            let holder = self.inherited(class, name).holders.first().copied().unwrap_or(class);
            self.write_cell(Cell::Field(holder, name), value, line);
        }
    }

    /// Lets other methods of the class see the property. What a caller passed in stays with that call.
    pub fn remember_property(&mut self, name: Name, value: &Value, line: u32) {
        let (root, current) = (self.run.frames[0].function, self.frame().function);
        let is_in_root = current.module == root.module
            && super::program::outermost(self.module(root.module), current.function) == root.function;
        let Some(class) = self.program.class_of(root).filter(|_| is_in_root && !self.run.has_callers_data) else {
            return;
        };
        if self.program.index.property_writers.contains_key(&(class, name)) {
            self.add_to_cell(Cell::Field(class, name), value, line);
        } else {
            self.inject(&Fact::Instance(class).into(), name, value, line);
        }
    }

    /// `func WithBase(url string) Option { return func(c *Client) { c.base = url } }` wires the class's instances.
    pub fn set_by_option(&mut self, object: &'a Expr, name: Name, value: &Value, line: u32) {
        let own = self.frame().function;
        let Some(maker) = self.declaration(own).parent.map(|function| FunctionRef { function, ..own }) else { return };
        if let ([Stmt::Return(made)], ExprKind::Name(_)) = (&self.declaration(maker).body[..], &object.kind)
            && matches!(made.kind, ExprKind::Function(id) if id == own.function)
            && let instance = self.stored_in(object)
            && instance.classes().next().is_some()
        {
            self.note_selecting(value.parameters);
            self.inject(&instance, name, value, line);
        }
    }

    /// An instance often reaches its users through a container that we cannot see into, so what it is
    /// wired with once is taken to be there for every method.
    fn inject(&mut self, instance: &Value, name: Name, field: &Value, line: u32) {
        let wiring = wiring_in(field);
        if !wiring.is_unknown() {
            instance.classes().for_each(|class| self.add_to_cell(Cell::Injected(class, name), &wiring, line));
        }
    }

    pub fn construct(&mut self, class: ClassRef, site: &Site<'a>) -> Value {
        let instance = Value::from(Fact::Instance(class));
        let built = match self.constructor(class, 0) {
            Some(constructor) => {
                let (written, site) = (site, Site::of(instance.clone(), site.arguments.clone(), site.line));
                let overloads = self.overloads(&top_level(constructor), &site);
                let built =
                    overloads.iter().filter_map(|it| self.outcome(it, &site).receiver().cloned()).collect::<Vec<_>>();
                overloads.iter().for_each(|it| self.link_call(it.function, written, true));
                let built = if built.is_empty() { instance } else { Value::any_of(built) };
                self.with_initialised(built, &overloads, &site)
            }
            // A data class, a model or a library's subclass keeps what it is given.
            None => {
                let is_declared = self.class(class).path.is_some();
                let fields = self.class(class).fields.iter().filter(|field| !is_declared || field.value.is_none());
                let mut names = fields.map(|field| field.name);
                let call = site.call.filter(|call| call.arguments.len() == site.arguments.len());
                site.arguments.iter().enumerate().fold(instance, |instance, (position, argument)| {
                    let in_order = || names.next().filter(|_| is_declared || argument.value.fields().is_empty());
                    let Some(name) = argument.name.or_else(in_order) else { return instance.join(&argument.value) };
                    if let Some(call) = call {
                        self.link_field(call, name, &call.arguments[position].value, &argument.value);
                    }
                    instance.with_field(self.field_behind(&instance, name), argument.value.clone())
                })
            }
        };
        let only_class = Value::from(Fact::Instance(class));
        if let Some(entity) = self.entity_of(&only_class) {
            self.write_columns(entity, &built, site.line);
        }
        let is_wiring = Contents::CLIENT | Contents::ADDRESS | Contents::FUNCTION | Contents::OBJECT;
        for (name, field) in built.fields().iter().filter(|(_, field)| field.holds(is_wiring)) {
            self.inject(&only_class, *name, field, site.line);
        }
        // An error's messages are the application's words to a person, not the person's own.
        let is_error =
            self.class(class).name.is_some_and(|name| name.ends_with("Error") || name.ends_with("Exception"));
        let is_message = |fact: &Fact| matches!(fact, Fact::Data(datum) if datum.term.element == Element::Message);
        if is_error { built.keeping(&|fact| !is_message(fact)) } else { built }
    }
}

/// The clients, addresses and collaborators that a field is.
fn wiring_in(field: &Value) -> Value {
    field.only(|fact| match fact {
        Fact::Function(closure) => closure.scope.is_none(),
        Fact::Instance(_) | Fact::Setting(_) => true,
        _ => fact.is_client() || fact.is_address(),
    })
}
