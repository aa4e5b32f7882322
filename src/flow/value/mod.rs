//! A value: a bounded set of facts, and a value for each field that is known.
//!
//! Past a bound, fields are merged into their owner. That blurs which field holds what, but loses
//! no element.

mod contents;
mod growth;
mod trimming;

pub use contents::Contents;

use std::borrow::Cow;
use std::cell::{Cell, OnceCell};
use std::hash::{BuildHasher, Hash, Hasher};
use std::rc::Rc;
use std::sync::LazyLock;

use rustc_hash::FxBuildHasher;

use super::fact::{ClassRef, Closure, Datum, Fact, Handle};
use super::parameters::Parameters;
use crate::model::{Name, Place};

const MAX_DEPTH: u8 = 7;
/// In facts and fields. Only a table of constants may be larger than the first.
const MAX_SIZE: u32 = 800;
const MAX_CONSTANT_SIZE: u32 = 3000;
/// The places that one kind of data in a value is remembered to come from.
const MAX_ORIGINS: usize = 3;
const FEW_CLASSES: usize = 6;
const MAX_FIELDS: usize = 300;
/// Beyond this a value takes only facts that could lead to a new send.
const MANY_FACTS: usize = 20;
/// Beyond this it takes only data of a new kind.
const MAX_FACTS: usize = 400;
thread_local! {
    static HAS_OVERFLOWED: Cell<bool> = const { Cell::new(false) };
    static PARTS_BUILT: Cell<u64> = const { Cell::new(0) };
}

/// How many facts and fields this thread has put into values.
pub fn parts_built() -> u64 {
    PARTS_BUILT.get()
}

/// Whether a value has lost a fact that could have led to a send, since this was last asked.
pub fn take_overflow(leave: bool) -> bool {
    HAS_OVERFLOWED.replace(leave)
}

/// The field for items whose position or key is unknown.
pub static ITEMS: LazyLock<Name> = LazyLock::new(|| "[]".into());

/// The default is a value of which nothing is known.
#[derive(Clone, Default)]
pub struct Value {
    node: Option<Rc<Node>>,
    /// Those of the function being summarised that any part of the value comes from.
    pub parameters: Parameters,
    /// It is fixed by the code or its configuration, so it is not personal whatever it is called.
    pub is_constant: bool,
}

struct Node {
    facts: Vec<Fact>,
    fields: Vec<(Name, Value)>,
    contents: Contents,
    depth: u8,
    size: u32,
    hash: OnceCell<u64>,
    /// Each kind of data and each destination that it holds at any depth.
    leads: OnceCell<Box<[Fact]>>,
    /// `None` inside when trimming changes nothing. What is kept stays shared, which makes later joins free.
    trimmed: OnceCell<Option<Rc<Node>>>,
}

impl From<Fact> for Value {
    fn from(fact: Fact) -> Value {
        Value::new(vec![fact], Vec::new())
    }
}

impl From<Handle> for Value {
    fn from(handle: Handle) -> Value {
        Fact::Library(Rc::new(handle)).into()
    }
}

impl Value {
    pub const CONSTANT: Value = Value { node: None, parameters: 0, is_constant: true };

    pub fn new(mut facts: Vec<Fact>, mut fields: Vec<(Name, Value)>) -> Value {
        if fields.len() > MAX_FIELDS {
            HAS_OVERFLOWED
                .set(HAS_OVERFLOWED.get() || fields[MAX_FIELDS..].iter().any(|(_, it)| it.holds(Contents::FUNCTION)));
            fields.drain(MAX_FIELDS..).for_each(|(_, excess)| excess.collect_into(&mut facts));
        }
        let parameters = fields.iter().fold(0, |all, (_, field)| all | field.parameters);
        if facts.is_empty() && fields.is_empty() {
            return Value { parameters, ..Value::default() };
        }
        PARTS_BUILT.set(PARTS_BUILT.get() + (facts.len() + fields.len()) as u64);
        let contents = facts.iter().fold(Contents::default(), |all, fact| all | Contents::of(fact));
        let size = 1 + (facts.len() + fields.len()) as u32;
        let (hash, leads, trimmed) = Default::default();
        let mut node = Node { facts, fields, contents, depth: 1, size, hash, leads, trimmed };
        for child in node.fields.iter().filter_map(|(_, field)| field.node.as_ref()) {
            node.contents = node.contents | child.contents;
            node.depth = node.depth.max(child.depth + 1);
            node.size += child.size - 1;
        }
        let is_table = node.contents.0 & (Contents::DATA | Contents::OBJECT).0 == 0;
        let limit = if is_table { MAX_CONSTANT_SIZE } else { MAX_SIZE };
        let (depth, too_large) = (node.depth, node.depth > MAX_DEPTH || node.size > limit);
        let value = Value { node: Some(Rc::new(node)), parameters, is_constant: false };
        if too_large && depth > 1 { value.cut_to(depth - 1) } else { value }
    }

    pub fn constant(self, is_constant: bool) -> Value {
        Value { is_constant, ..self }
    }

    pub fn with_parameters(mut self, parameters: Parameters) -> Value {
        self.parameters |= parameters;
        self
    }

    /// For a value that outlives the call in which it was made.
    pub fn detached(&self) -> Value {
        let mut value = if self.fields().iter().any(|(_, field)| field.parameters != 0) {
            let fields = self.fields().iter().map(|(name, field)| (*name, field.detached()));
            self.rebuilt(self.facts().to_vec(), fields.collect())
        } else {
            self.clone()
        };
        value.parameters = 0;
        value
    }

    /// Those of its parameters that no field accounts for.
    pub fn own_parameters(&self) -> Parameters {
        self.fields().iter().fold(self.parameters, |own, (_, field)| own & !field.parameters)
    }

    pub fn without_own(&self, parameters: Parameters) -> Value {
        Value { parameters: self.parameters & !(self.own_parameters() & parameters), ..self.clone() }
    }

    /// With what each part's parameters stand for in their place.
    pub fn substituted(&self, given: &mut impl FnMut(Parameters) -> Value) -> Value {
        if self.parameters == 0 {
            return self.clone();
        }
        let fields = self.fields().iter().map(|(name, field)| (*name, field.substituted(given)));
        Value::new(self.facts().to_vec(), fields.collect()).join(&given(self.own_parameters()))
    }

    pub fn is_unknown(&self) -> bool {
        self.node.is_none()
    }

    pub fn holds(&self, contents: Contents) -> bool {
        self.node.as_ref().is_some_and(|node| node.contents.0 & contents.0 != 0)
    }

    pub fn facts(&self) -> &[Fact] {
        self.node.as_ref().map_or(&[], |node| &node.facts)
    }

    pub fn fields(&self) -> &[(Name, Value)] {
        self.node.as_ref().map_or(&[], |node| &node.fields)
    }

    pub fn field(&self, name: Name) -> Option<&Value> {
        self.fields().iter().find(|(key, _)| *key == name).map(|(_, field)| field)
    }

    pub fn texts(&self) -> impl Iterator<Item = (Name, Place)> {
        self.facts().iter().filter_map(|fact| match fact {
            Fact::Text(text, place) => Some((*text, *place)),
            _ => None,
        })
    }

    pub fn text(&self) -> Option<Name> {
        self.texts().next().map(|(text, _)| text)
    }

    /// The field that it names, if it is one whole string.
    pub fn key(&self) -> Option<Name> {
        self.text().filter(|text| !text.contains(crate::catalogue::services::HOLE) && self.texts().count() == 1)
    }

    pub fn clients(&self) -> impl Iterator<Item = &Rc<Handle>> {
        self.facts().iter().filter_map(|fact| match fact {
            Fact::Library(handle) if handle.is_client() => Some(handle),
            _ => None,
        })
    }

    pub fn is_client(&self) -> bool {
        self.facts().iter().any(Fact::is_client)
    }

    pub fn functions(&self) -> impl Iterator<Item = &Rc<Closure>> {
        self.facts().iter().filter_map(|fact| match fact {
            Fact::Function(closure) => Some(closure),
            _ => None,
        })
    }

    pub fn is_function(&self) -> bool {
        self.functions().next().is_some()
    }

    /// Visits the facts of every part of the value that holds some of `contents`.
    pub fn visit(&self, contents: Contents, visitor: &mut impl FnMut(&Fact)) {
        if self.holds(contents) {
            self.facts().iter().for_each(&mut *visitor);
            self.fields().iter().for_each(|(_, field)| field.visit(contents, visitor));
        }
    }

    pub fn carries(&self, datum: &Datum) -> bool {
        let is_it =
            |fact: &Fact| matches!(fact, Fact::Data(own) if own.place == datum.place && own.is_same_kind(datum));
        self.holds(Contents::DATA)
            && (self.facts().iter().any(is_it) || self.fields().iter().any(|(_, field)| field.carries(datum)))
    }

    /// One or the other.
    pub fn join(self, other: &Value) -> Value {
        let joined = match (&self.node, &other.node) {
            (_, None) => self.node,
            (None, _) => other.node.clone(),
            (Some(a), Some(b)) if Rc::ptr_eq(a, b) => self.node,
            (Some(a), Some(b)) => a.joined(b).map_or(self.node, |joined| joined.node),
        };
        Value {
            node: joined,
            parameters: self.parameters | other.parameters,
            is_constant: self.is_constant && other.is_constant,
        }
    }

    /// It is this very value, and not only an equal one.
    pub fn is_same(&self, other: &Value) -> bool {
        match (&self.node, &other.node) {
            (Some(a), Some(b)) => Rc::ptr_eq(a, b),
            (a, b) => a.is_none() && b.is_none(),
        }
    }

    /// How many facts and fields it is made of.
    pub fn size(&self) -> usize {
        self.node.as_ref().map_or(0, |node| node.size as usize)
    }

    /// It is a caller's, or holds something that could lead to a send.
    pub fn matters(&self) -> bool {
        self.parameters != 0 || self.holds(Contents::RELEVANT | Contents::OBJECT)
    }

    pub fn classes(&self) -> impl Iterator<Item = ClassRef> {
        self.facts().iter().filter_map(|fact| match fact {
            Fact::Class(class) | Fact::Instance(class) => Some(*class),
            _ => None,
        })
    }

    pub fn any_of(values: impl IntoIterator<Item = Value>) -> Value {
        let mut values = values.into_iter().fuse();
        let two = values.by_ref().take(2).reduce(|all, value| all.join(&value)).unwrap_or_default();
        let Some(third) = values.next() else { return two };
        let (mut facts, mut fields) = (two.facts().to_vec(), two.fields().to_vec());
        let (mut parameters, mut is_constant) = (two.parameters, two.is_constant);
        for value in [third].into_iter().chain(values) {
            value.facts().iter().for_each(|fact| add_fact(&mut facts, fact));
            value.fields().iter().for_each(|(name, field)| add_field(&mut fields, *name, field));
            (parameters, is_constant) = (parameters | value.parameters, is_constant && value.is_constant);
        }
        Value::new(facts, fields).with_parameters(parameters).constant(is_constant)
    }

    pub fn with_field(&self, name: Name, value: Value) -> Value {
        let mut fields = self.fields().to_vec();
        let is_constant = self.is_constant && value.is_constant;
        match fields.iter_mut().find(|(key, _)| *key == name) {
            Some((_, field)) => *field = value,
            None => fields.push((name, value)),
        }
        self.rebuilt(self.facts().to_vec(), fields).constant(is_constant)
    }

    /// The same fields, with only the wanted facts at every depth.
    pub fn keeping(&self, wanted: &impl Fn(&Fact) -> bool) -> Value {
        if self.has_only(wanted) {
            return self.clone();
        }
        let facts = self.facts().iter().filter(|fact| wanted(fact)).cloned();
        let fields = self.fields().iter().map(|(name, field)| (*name, field.keeping(wanted)));
        self.rebuilt(facts.collect(), fields.collect())
    }

    fn has_only(&self, wanted: &impl Fn(&Fact) -> bool) -> bool {
        self.facts().iter().all(wanted) && self.fields().iter().all(|(_, field)| field.has_only(wanted))
    }

    /// An object that may be of very many classes is better taken for an unknown one.
    pub fn without_many_classes(self) -> Value {
        if self.classes().count() <= FEW_CLASSES {
            return self;
        }
        self.keeping(&|fact| !matches!(fact, Fact::Instance(_) | Fact::Subclasses(_))).join(&Fact::AnyClass.into())
    }

    pub fn without_data(&self) -> Value {
        self.keeping(&|fact| !matches!(fact, Fact::Data(_) | Fact::Request(_)))
    }

    /// The same value with each datum exchanged for another.
    pub fn with_data(&self, exchange: &impl Fn(&Rc<Datum>) -> Rc<Datum>) -> Value {
        if !self.holds(Contents::DATA) {
            return self.clone();
        }
        let facts = self.facts().iter().map(|fact| match fact {
            Fact::Data(datum) => Fact::Data(exchange(datum)),
            other => other.clone(),
        });
        let fields = self.fields().iter().map(|(name, field)| (*name, field.with_data(exchange)));
        self.rebuilt(facts.collect(), fields.collect())
    }

    /// The wanted facts of the value itself, without its fields.
    pub fn only(&self, wanted: impl Fn(&Fact) -> bool) -> Value {
        if self.fields().is_empty() && self.facts().iter().all(&wanted) {
            return self.clone();
        }
        self.rebuilt(self.facts().iter().filter(|fact| wanted(fact)).cloned().collect(), Vec::new())
    }

    /// The data anywhere in the value, as when it is made into a string.
    pub fn content(&self) -> Value {
        let mut facts = Vec::new();
        self.visit(Contents::DATA, &mut |fact| {
            if fact.is_content() || matches!(fact, Fact::Request(_)) {
                add_fact(&mut facts, fact);
            }
        });
        self.rebuilt(facts, Vec::new())
    }

    /// Any one item of a list or map. What is known of a whole collection is true of its items.
    pub fn item(&self) -> Value {
        if self.fields().is_empty() {
            return self.clone();
        }
        // A library may hand us one item in place of its list, so named fields stay as they are too.
        let named = self.fields().iter().filter(|(name, _)| is_named(*name)).cloned();
        let own = self.rebuilt(self.facts().to_vec(), named.collect());
        Value::any_of([own].into_iter().chain(self.fields().iter().map(|(_, field)| field.clone())))
    }

    /// The item under a key that is not known. One part of a request is not the whole of it.
    pub fn item_by_unknown_key(&self) -> Value {
        self.item().keeping(&|fact| !matches!(fact, Fact::Request(_)))
    }

    /// It is an object, and not only a list.
    pub fn has_named_fields(&self) -> bool {
        self.fields().iter().any(|(name, _)| is_named(*name))
    }

    /// Without the parts, at any depth, that `unwanted` picks.
    pub fn pruned(&self, unwanted: &mut impl FnMut(&Value) -> bool) -> Value {
        let mut fields = self.fields().to_vec();
        fields.retain(|(_, field)| !unwanted(field));
        fields.iter_mut().for_each(|(_, field)| *field = field.pruned(unwanted));
        self.rebuilt(self.facts().to_vec(), fields)
    }

    pub fn list_of(self) -> Value {
        let is_constant = self.is_constant;
        Value::new(Vec::new(), vec![(*ITEMS, self)]).constant(is_constant)
    }

    fn rebuilt(&self, facts: Vec<Fact>, fields: Vec<(Name, Value)>) -> Value {
        Value::new(facts, fields).with_parameters(self.parameters).constant(self.is_constant)
    }
}

impl Node {
    /// `None` if `other` adds nothing. Sharing what did not change makes the next join of the two free.
    fn joined(&self, other: &Node) -> Option<Value> {
        let mut facts = Cow::Borrowed(self.facts.as_slice());
        for fact in other.facts.iter().filter(|new| !self.facts.iter().any(|old| old.covers(new))) {
            add_fact(facts.to_mut(), fact);
        }
        let mut fields = Cow::Borrowed(self.fields.as_slice());
        for (position, (name, added)) in other.fields.iter().enumerate() {
            // Two versions of one object mostly have their fields in the same order.
            let in_place = Some(position).filter(|it| fields.get(*it).is_some_and(|(own, _)| own == name));
            let Some(position) = in_place.or_else(|| fields.iter().position(|(own, _)| own == name)) else {
                fields.to_mut().push((*name, added.clone()));
                continue;
            };
            let old = &fields[position].1;
            let new = old.clone().join(added);
            if !new.is_same(old) || (new.parameters, new.is_constant) != (old.parameters, old.is_constant) {
                fields.to_mut()[position].1 = new;
            }
        }
        let is_changed = matches!(facts, Cow::Owned(_)) || matches!(fields, Cow::Owned(_));
        is_changed.then(|| Value::new(facts.into_owned(), fields.into_owned()))
    }
}

fn is_named(field: Name) -> bool {
    field != *ITEMS && !field.starts_with(|first: char| first.is_ascii_digit())
}

pub fn add_fact(facts: &mut Vec<Fact>, fact: &Fact) {
    if let Some(own) = facts.iter_mut().find(|own| own.is_like(fact)) {
        if !own.covers(fact) {
            *own = fact.clone();
        }
        return;
    }
    if let Fact::Data(new) = fact {
        let mut alike = facts.iter_mut().filter(|own| matches!(own, Fact::Data(old) if old.is_same_kind(new)));
        // The last place is for the latest, which may be the one at the call.
        if let Some(last) = alike.nth(MAX_ORIGINS - 1) {
            if matches!(last, Fact::Data(old) if old.serial < new.serial || old.term.confidence < new.term.confidence) {
                *last = fact.clone();
            }
            return;
        }
    } else if facts.len() >= MANY_FACTS && !fact.is_new_to(facts) {
        return;
    }
    if facts.len() < MAX_FACTS || matches!(fact, Fact::Data(_)) {
        facts.push(fact.clone());
    } else {
        HAS_OVERFLOWED.set(true);
    }
}

pub fn add_field(fields: &mut Vec<(Name, Value)>, name: Name, value: &Value) {
    match fields.iter_mut().find(|(key, _)| *key == name) {
        Some((_, field)) => *field = std::mem::take(field).join(value),
        None => fields.push((name, value.clone())),
    }
}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let of_node = |node: &Rc<Node>| *node.hash.get_or_init(|| FxBuildHasher.hash_one((&node.facts, &node.fields)));
        (self.node.as_ref().map(of_node), self.is_constant).hash(state);
    }
}
