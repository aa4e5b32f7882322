//! Making a value smaller without losing an element.

use std::rc::Rc;

use super::{Contents, HAS_OVERFLOWED, Value, add_fact};
use crate::flow::fact::Fact;

const SMALL_VALUE: usize = 32;
const LARGE_VALUE: usize = 100;
/// A table of addresses is worth more room.
const LARGE_TABLE: usize = 640;

impl Value {
    /// For a value that leaves a function. A large one loses the objects inside it that hold neither data
    /// nor a destination, as their classes' cells have the rest, and then its deepest structure.
    pub fn trimmed(&self) -> Value {
        if self.size() <= SMALL_VALUE || self.is_constant || !self.holds(Contents::DATA | Contents::OBJECT) {
            return self.clone();
        }
        let Some(node) = &self.node else { return self.clone() };
        let smaller = node.trimmed.get_or_init(|| {
            let smaller = self.made_small().node.filter(|it| !Rc::ptr_eq(it, node))?;
            smaller.trimmed.get_or_init(|| None);
            Some(smaller)
        });
        Value { node: Some(smaller.as_ref().unwrap_or(node).clone()), ..*self }
    }

    fn made_small(&self) -> Value {
        let mut value = self.without_idle_objects();
        while let Some(node) = value.node.as_ref().filter(|it| it.size as usize > LARGE_VALUE && it.depth > 2) {
            if node.depth <= 4 && value.holds(Contents::ADDRESS) && node.size as usize <= LARGE_TABLE {
                break;
            }
            value = value.cut_to(node.depth - 1);
        }
        value
    }

    fn without_idle_objects(&self) -> Value {
        let trim = |field: &Value| match field.classes().next() {
            _ if field.fields().is_empty() || !field.holds(Contents::OBJECT) => field.clone(),
            Some(_) if !field.holds(Contents::SURE_DATA | Contents::ADDRESS) => field.only(|_| true),
            _ => field.without_idle_objects(),
        };
        let fields = Vec::from_iter(self.fields().iter().map(|(name, field)| (*name, trim(field))));
        let is_unchanged = fields.iter().zip(self.fields()).all(|((_, new), (_, old))| new.is_same(old));
        if is_unchanged { self.clone() } else { self.rebuilt(self.facts().to_vec(), fields) }
    }

    pub(super) fn cut_to(&self, depth: u8) -> Value {
        if self.node.as_ref().is_none_or(|node| node.depth <= depth) {
            return self.clone();
        }
        let (mut facts, mut fields) = (Vec::new(), Vec::new());
        if depth == 1 {
            self.collect_into(&mut facts);
        } else {
            facts.extend_from_slice(self.facts());
            fields.extend(self.fields().iter().map(|(name, field)| (*name, field.cut_to(depth - 1))));
        }
        self.rebuilt(facts, fields)
    }

    pub(super) fn collect_into(&self, facts: &mut Vec<Fact>) {
        self.facts().iter().for_each(|fact| add_fact(facts, fact));
        for (_, field) in self.fields() {
            field.visit(Contents::DATA | Contents::CLIENT | Contents::ADDRESS, &mut |fact| match fact {
                Fact::Text(text, _) if text.contains("://") => HAS_OVERFLOWED.set(true),
                Fact::Library(client) if client.service.is_some() || client.target.is_some() => {
                    HAS_OVERFLOWED.set(true)
                }
                _ if Contents::of(fact).0 & Contents::DATA.0 != 0 => add_fact(facts, fact),
                _ => {}
            });
        }
    }
}
