//! Where personal data comes from: the names that the code gives its values.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::effects::implied;
use super::engine::Engine;
use super::fact::{Datum, Fact};
use super::value::{Contents, Value};
use crate::catalogue::frameworks::Hint;
use crate::catalogue::vocabulary::Term;
use crate::model::{Confidence, Element, Name};
use crate::syntax::{Expr, ExprKind};

/// What names have been found to mean, so that each is looked up once.
#[derive(Default)]
pub struct Terms {
    by_name: FxHashMap<(NameId, Option<NameId>), Option<Term>>,
    /// Whether a name is a key of the argument rule at that address.
    pub argument_keys: FxHashMap<(usize, NameId), bool>,
    pub entities: FxHashMap<(crate::units::UnitId, Name), Option<usize>>,
}

/// A name as a key of the busiest maps. A `Name` keeps its hash behind a pointer, and reading it misses the cache.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NameId(usize);

impl From<Name> for NameId {
    fn from(name: Name) -> NameId {
        NameId(name.as_char_ptr() as usize)
    }
}

pub fn is_in_capitals(name: Name) -> bool {
    name.len() > 2 && name.starts_with(char::is_uppercase) && !name.bytes().any(|byte| byte.is_ascii_lowercase())
}

impl<'a> Engine<'a> {
    fn key_term(&mut self, name: Name, owner: Option<Name>) -> Option<Term> {
        let vocabulary = &self.program.repository.catalogue.vocabulary;
        *self.terms.by_name.entry((name.into(), owner.map(NameId::from))).or_insert_with(|| {
            let owner = owner.filter(|owner| !owner.starts_with('#'));
            vocabulary.in_code(&name, owner.as_deref()).filter(|_| !name.starts_with('#') && !name.ends_with("__"))
        })
    }

    /// An id holds none of the data of the object that it was worked out from.
    pub fn as_identifier(&mut self, value: Value, name: Name) -> Value {
        if value.holds(Contents::DATA) && self.is(name, Hint::Identifier) { value.without_data() } else { value }
    }

    /// What the name of a variable or property says.
    pub fn term(&mut self, name: Name, owner: Option<Name>) -> Option<Term> {
        // Capitals mark a constant, except in the variables that a web server sets for a request.
        self.key_term(name, owner)
            .filter(|term| matches!(term.element, Element::Ip | Element::UserAgent) || !is_in_capitals(name))
    }

    pub fn named_as_member(
        &mut self,
        value: Value,
        object: &Value,
        name: Name,
        owner: Option<Name>,
        line: u32,
    ) -> Value {
        let value = self.as_identifier(value, name);
        let stored = self.entity_of(object).and_then(|entity| self.column(entity, name)?.term);
        let class = object.facts().iter().find_map(|fact| match fact {
            Fact::Instance(class) => self.class(*class).name,
            _ => None,
        });
        let owner = class.filter(|_| owner.is_none()).or(owner);
        let by_name = self.term(name, owner).or_else(|| self.term(name, Some(class?)));
        match stored.filter(|term| term.element != Element::UserId).or(by_name) {
            // `client.messages` is part of the client; `reply.email` is not.
            Some(_) if value.is_client() && name.ends_with('s') && !name.ends_with("ss") => value,
            // The `address` of an `emailAddress` is that same e-mail address.
            Some(_)
                if value.facts().iter().any(|fact| matches!(fact, Fact::Data(_)))
                    && self.is(name, Hint::Transparent) =>
            {
                value
            }
            Some(term) => {
                // PHP's `$this->name` is the property, though the class has a method `name` too.
                let is_property = self.semantics().separates_methods && !self.semantics().has_accessors;
                let is_other = |fact: &Fact| fact.is_client() || is_property && matches!(fact, Fact::Function(_));
                self.with_term(value.keeping(&|fact| !is_other(fact)), term, name, line)
            }
            // `product.name` stays impersonal when it is put in a variable called `name`.
            None if value.is_unknown() && self.term(name, None).is_some() => value.constant(true),
            None if is_in_capitals(name)
                && !value.holds(Contents::DATA)
                && owner.is_some_and(|owner| owner.starts_with(char::is_uppercase)) =>
            {
                value.constant(true)
            }
            None => value,
        }
    }

    /// In `channel.slack.token` the token is kept in a row, so it is somebody's and not the application's.
    pub fn named_as_stored_token(&mut self, value: Value, object: &Expr, name: Name, line: u32) -> Value {
        if name != "token" || value.holds(Contents::SURE_DATA) {
            return value;
        }
        let holders = std::iter::successors(Some(object), |link| match &link.kind {
            ExprKind::Member(inner, _) => Some(inner),
            _ => None,
        });
        let is_stored = holders
            .skip(1)
            .filter_map(Expr::last_name)
            .any(|holder| !self.is(holder, Hint::Settings) && self.entity_named(holder).is_some());
        if is_stored { self.with_term(value, implied(Element::AuthSecret, name), name, line) } else { value }
    }

    /// A key names its value when the value's own expression says nothing else.
    pub fn named_by_key(
        &mut self,
        value: Value,
        key: Name,
        owner: Option<Name>,
        source: &Expr,
        first_serial: u64,
    ) -> Value {
        let Some(bare) = self.key_term(key, None).or_else(|| self.key_term(key, owner)) else { return value };
        let term = self.key_term(key, owner).filter(|term| term.confidence > bare.confidence).unwrap_or(bare);
        let is_literal = matches!(source.kind, ExprKind::Str(_) | ExprKind::Null | ExprKind::Element(_))
            || matches!(&source.kind, ExprKind::List(items) if items.is_empty())
            || matches!(&source.kind, ExprKind::Object(entries) if entries.is_empty());
        // A server's own `User-Agent` names its software, unless it passes on the one that it was sent.
        if key.eq_ignore_ascii_case("user-agent")
            && source.as_call().is_some()
            && !self.is(source.last_name(), Hint::Lookup)
            && !self.is(source.root().last_name(), Hint::RequestObject)
        {
            return value.without_data().constant(true);
        }
        // People often sign in by their address, so `email: user.username` sends one.
        let is_vaguer = |datum: &Datum| (term.element, datum.term.element) == (Element::Email, Element::Username);
        let is_named_here =
            |datum: &Datum| datum.serial > first_serial && datum.function == self.frame().function && !is_vaguer(datum);
        let is_named = value.facts().iter().any(|fact| matches!(fact, Fact::Data(datum) if is_named_here(datum)));
        // In `name: plan.title` the value has a name of its own, and it is not a person's.
        let is_guess = term.confidence == Confidence::Low && !matches!(source.kind, ExprKind::Name(_));
        if is_literal || is_named || is_guess || value.is_client() {
            return value;
        }
        if value.holds(Contents::DATA) {
            return self.with_term(value, term, key, source.line);
        }
        // In `email: {value: x}` no field speaks for itself, so the key speaks for the whole.
        self.with_term(value.only(|_| true), term, key, source.line).join(&value)
    }

    /// The name by which a parameter or field is read from a request, if it says more than the code's own.
    pub fn bound_term(&mut self, own: Name, decorators: &[Expr]) -> Option<(Term, Name)> {
        let mut binders =
            decorators.iter().filter_map(Expr::as_call).filter(|it| self.is(it.callee.last_name(), Hint::Binder));
        let key = binders.find_map(|it| it.positional(0).or(it.keyword("name")).or(it.keyword("Name"))?.as_str())?;
        let term = self.key_term(key, None).filter(|term| term.confidence > Confidence::Low)?;
        self.term(own, None).is_none().then_some((term, key))
    }

    pub fn named_by_binding(&mut self, value: Value, own: Name, decorators: &[Expr], line: u32) -> Value {
        match self.bound_term(own, decorators) {
            Some((term, key)) => self.with_term(value, term, key, line),
            None => value,
        }
    }

    /// A getter names its result as a property does.
    pub fn named_by_call(
        &mut self,
        value: Value,
        receiver: &Value,
        name: Name,
        owner: Option<Name>,
        line: u32,
    ) -> Value {
        let value = self.as_identifier(value, name);
        let (is_getter, is_read) = (self.is(name, Hint::Getter), self.semantics().reads_by_calling);
        match self.term(name, owner).filter(|term| is_getter || term.confidence > Confidence::Low) {
            Some(term) if value.is_client() && !is_getter && !(is_read && term.confidence == Confidence::High) => value,
            Some(_) => self.named_as_member(value, receiver, name, owner, line),
            None => value,
        }
    }

    /// Adds what a name says of the value, unless the value is known to be something else.
    pub fn with_term(&mut self, value: Value, term: Term, field: Name, line: u32) -> Value {
        let is_other_thing = value.facts().iter().any(|fact| {
            matches!(fact, Fact::Function(_) | Fact::Class(_) | Fact::Module(_) | Fact::Package(_) | Fact::Record(_))
                || term.confidence < Confidence::High && matches!(fact, Fact::Instance(_) | Fact::Reply(_))
        });
        // `email = {to, subject}` is a message, whose fields speak for themselves.
        let is_structure = value.has_named_fields();
        // What is known to be an e-mail address does not become a name by being called `name`.
        let is_better_known = term.confidence == Confidence::Low && value.holds(Contents::DATA);
        // Nor does a name become a sign-in name.
        let is_name =
            |fact: &Fact| matches!(fact, Fact::Data(datum) if datum.term.element == Element::Name && !datum.is_guess());
        let is_better_known = is_better_known || term.element == Element::Username && value.facts().iter().any(is_name);
        if term.element == Element::AuthSecret && self.gets_own_token() {
            return value.constant(true);
        }
        if value.is_constant || is_other_thing || is_structure || is_better_known {
            return value;
        }
        let datum = self.datum(term, field, line);
        value.join(&datum)
    }

    /// Whether the running function signs the application in, so that its tokens are no person's.
    pub fn gets_own_token(&self) -> bool {
        self.program.index.own_grants.contains(&self.frame().function)
    }

    pub fn datum(&mut self, term: Term, field: Name, line: u32) -> Value {
        self.serial += 1;
        let frame = self.frame();
        let (function, assigned_to) = (frame.function, frame.assigning);
        let (place, serial) = (self.place(line), self.serial);
        let datum = Datum { term, field, place, function, assigned_to, serial, trail: Box::default() };
        Fact::Data(Rc::new(datum)).into()
    }
}
