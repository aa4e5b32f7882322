//! The things that can be known about a value.

use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::mem::discriminant;
use std::rc::Rc;

use super::scope::Scope;
use super::value::Value;
use super::{Destination, FunctionRef};
use crate::catalogue::models::{EffectId, Role};
use crate::catalogue::services::ServiceId;
use crate::catalogue::vocabulary::Term;
use crate::lang::Semantics;
use crate::model::{Confidence, Element, Hop, Name, Place};
use crate::syntax::{ClassId, ModuleId};

#[derive(Clone)]
pub enum Fact {
    Data(Rc<Datum>),
    /// A string, with `HOLE` for its unknown parts, and where it was written.
    Text(Name, Place),
    /// It comes from the environment variable or setting of this name.
    Setting(Name),
    Library(Rc<Handle>),
    Function(Rc<Closure>),
    Class(ClassRef),
    Instance(ClassRef),
    /// Beside an `Instance` that only a declared type speaks of: it may be of any subclass.
    Subclasses(ClassRef),
    /// It may be of so many classes that they are no longer kept.
    AnyClass,
    Module(ModuleId),
    /// A package that is only a folder.
    Package(Name),
    /// A whole row of this entity, or a query for such rows.
    Record(usize),
    /// The whole body or headers of a request, as spelt in the code.
    Request(Name),
    /// Part of an AI service's answer.
    Reply(ServiceId),
    /// A wrapper that shows nothing of what it holds until the named method is called.
    Masked(Rc<(Name, Value)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassRef {
    pub module: ModuleId,
    pub class: ClassId,
}

/// Personal data, from the place where the code names it.
#[derive(Clone)]
pub struct Datum {
    pub term: Term,
    pub field: Name,
    pub place: Place,
    pub function: FunctionRef,
    /// The variable that the statement which names it assigns to.
    pub assigned_to: Option<Name>,
    /// Counts up as data are named, so that a call can tell what its own arguments named.
    pub serial: u64,
    /// The calls and writes that took it into the cell that it was read from.
    pub trail: Box<[Hop]>,
}

pub struct Closure {
    pub function: FunctionRef,
    /// `None` for a top-level function or a method, which sees only its module.
    pub scope: Option<Rc<Scope>>,
    pub was_called: Cell<bool>,
}

/// Something from outside the checkout: a library, one of its members, or a client made with it.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Handle {
    pub path: Name,
    pub service: Option<ServiceId>,
    pub role: Option<Role>,
    /// What a model says that calling it does.
    pub effect: Option<EffectId>,
    /// It is the result of a call, or a member of one.
    pub is_built: bool,
    /// It is the result of an HTTP request.
    pub was_sent: bool,
    /// Nothing imports it.
    pub is_global: bool,
    pub in_browser: bool,
    pub target: Option<Target>,
    pub region: Option<(Name, Place)>,
    /// An AI model's name, or a queue's.
    pub label: Option<Name>,
}

/// Where an address leads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Target {
    /// `None` for the application's own or a private address.
    pub destination: Option<Destination>,
    pub host: Option<(Name, Place)>,
    /// The setting that holds the address, when no host is known.
    pub setting: Option<Name>,
}

impl Handle {
    pub fn at(path: Name) -> Handle {
        Handle { path, ..Handle::default() }
    }

    pub fn built(&self) -> Handle {
        Handle { is_built: true, effect: None, ..self.clone() }
    }

    /// An HTTP client that stands in for an interface of the application.
    pub fn is_proxy(&self) -> bool {
        self.label.is_some() && self.role == Some(Role::HTTP)
    }

    /// `None` for a whole package, where packages are not named as members are.
    pub fn last_name(&self, semantics: &Semantics) -> Option<Name> {
        let is_package = semantics.package_separator.is_some_and(|separator| !self.path.contains(separator));
        self.path.rsplit(['#', '.', '\\']).next().filter(|_| !is_package).map(Name::from)
    }

    /// Calling it can make something leave the application.
    pub fn is_client(&self) -> bool {
        self.service.is_some() || self.role.is_some()
    }

    /// The two differ at most in the members by which they were reached.
    fn sends_like(&self, other: &Handle) -> bool {
        Handle { path: other.path, ..self.clone() } == *other
    }
}

impl Fact {
    /// Whether a value needs only one of the two.
    #[inline]
    pub fn is_like(&self, other: &Fact) -> bool {
        match (self, other) {
            (Fact::Instance(a), Fact::Instance(b)) => a == b,
            _ => discriminant(self) == discriminant(other) && self.is_like_its_kind(other),
        }
    }

    fn is_like_its_kind(&self, other: &Fact) -> bool {
        match (self, other) {
            (Fact::Data(a), Fact::Data(b)) => a.is_same_kind(b) && a.function == b.function,
            (Fact::Text(a, _), Fact::Text(b, _))
            | (Fact::Setting(a), Fact::Setting(b))
            | (Fact::Package(a), Fact::Package(b)) => a == b,
            (Fact::Library(a), Fact::Library(b)) => Rc::ptr_eq(a, b) || a == b,
            (Fact::Function(a), Fact::Function(b)) => a.function == b.function,
            (Fact::Class(a), Fact::Class(b)) | (Fact::Subclasses(a), Fact::Subclasses(b)) => a == b,
            (Fact::Masked(a), Fact::Masked(b)) => a.0 == b.0 && a.1.grown_by(&b.1).is_none(),
            (Fact::Module(a), Fact::Module(b)) => a == b,
            (Fact::Record(a), Fact::Record(b)) => a == b,
            (Fact::Request(_), Fact::Request(_)) | (Fact::AnyClass, Fact::AnyClass) => true,
            (Fact::Reply(a), Fact::Reply(b)) => a == b,
            _ => false,
        }
    }

    /// Of two like data the surer is kept, then the later, which is nearer to the call.
    #[inline]
    pub fn covers(&self, other: &Fact) -> bool {
        let rank = |datum: &Datum| (datum.term.confidence, datum.serial);
        self.is_like(other) && !matches!((self, other), (Fact::Data(old), Fact::Data(new)) if rank(new) > rank(old))
    }

    /// Whether it could lead to a send that none of the known facts could. There are only so many such
    /// facts in a program, which is why values stop growing.
    pub fn is_new_to(&self, known: &[Fact]) -> bool {
        match self {
            Fact::Data(new) => !known.iter().any(
                |old| matches!(old, Fact::Data(old) if new.is_same_kind(old) && new.term.confidence <= old.term.confidence),
            ),
            Fact::Text(new, _) => origin(new).is_some_and(|host| {
                !known.iter().any(|old| matches!(old, Fact::Text(old, _) if old == new || origin(old) == Some(host)))
            }),
            Fact::Library(new) => {
                new.is_client() && !known.iter().any(|old| matches!(old, Fact::Library(old) if new.sends_like(old)))
            }
            _ => !known.iter().any(|old| self.is_like(old)),
        }
    }

    pub fn is_address(&self) -> bool {
        matches!(self, Fact::Text(text, _) if text.contains("//"))
    }

    pub fn is_client(&self) -> bool {
        matches!(self, Fact::Library(handle) if handle.is_client())
    }

    /// What survives formatting, hashing and any other library call.
    pub fn is_content(&self) -> bool {
        matches!(self, Fact::Data(_) | Fact::Reply(_))
    }
}

/// The host of an address.
pub fn origin(address: &str) -> Option<&str> {
    address.split_once("//")?.1.split(['/', '?', crate::catalogue::services::HOLE]).next()
}

impl Datum {
    /// A bare `name` or `sessionId` is so often a thing's that, away from the call, it is only noise.
    pub fn is_guess(&self) -> bool {
        self.term.confidence == Confidence::Low && self.term.element != Element::Message
    }

    pub fn is_same_kind(&self, other: &Datum) -> bool {
        (self.term.element, self.term.strength) == (other.term.element, other.term.strength)
    }
}

/// Hashes the shape of a fact: not where a datum was named, nor what a closure captured.
impl Hash for Fact {
    fn hash<H: Hasher>(&self, state: &mut H) {
        discriminant(self).hash(state);
        match self {
            Fact::Data(datum) => (datum.term.element, datum.term.strength, datum.term.confidence).hash(state),
            Fact::Text(name, _) | Fact::Setting(name) | Fact::Package(name) | Fact::Request(name) => name.hash(state),
            Fact::Library(handle) => handle.hash(state),
            Fact::Function(closure) => closure.function.hash(state),
            Fact::Class(class) | Fact::Instance(class) | Fact::Subclasses(class) => class.hash(state),
            Fact::Masked(masked) => masked.hash(state),
            Fact::AnyClass => {}
            Fact::Module(module) => module.hash(state),
            Fact::Record(entity) => entity.hash(state),
            Fact::Reply(service) => service.hash(state),
        }
    }
}
