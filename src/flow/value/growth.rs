//! What counts as a value having grown. So little does that the analysis ends.

use super::{Contents, Value};
use crate::flow::fact::Fact;

/// A cell that holds this many strings has not grown by one more, unless that is a new address.
const FEW_TEXTS: usize = 6;
/// Below this depth, or once it is large, a cell grows only by a new kind of data or a new destination,
/// so that recursive structures end.
const GROWTH_DEPTH: u8 = 3;
const GROWTH_SIZE: usize = 40;

impl Value {
    /// The two joined, if that says more than this one does.
    pub fn grown_by(&self, other: &Value) -> Option<Value> {
        let is_loosened = self.is_constant && !other.is_constant;
        if !is_loosened && !other.adds_to(self, 0) {
            return None;
        }
        // A bound may have taken the addition away again.
        Some(self.clone().join(other)).filter(|joined| is_loosened || joined.adds_to(self, 0))
    }

    fn adds_to(&self, old: &Value, depth: u8) -> bool {
        let Some(node) = self.node.as_ref().filter(|_| !self.is_same(old)) else { return false };
        if depth == GROWTH_DEPTH || old.is_saturated() {
            return self.has_new_send(old);
        }
        let has_room = old.texts().count() < FEW_TEXTS;
        let is_new = |fact: &Fact| match fact {
            Fact::Text(..) if has_room => {
                depth < 2 && !old.facts().iter().any(|known| known.is_like(fact)) || fact.is_new_to(old.facts())
            }
            _ => old.is_unknown() && depth == 0 || fact.is_new_to(old.facts()),
        };
        let unknown = Value::default();
        node.facts.iter().any(is_new)
            || node.fields.iter().any(|(name, field)| field.adds_to(old.field(*name).unwrap_or(&unknown), depth + 1))
    }

    /// Whether it holds a kind of data or a destination that `old` holds nowhere.
    pub fn has_new_send(&self, old: &Value) -> bool {
        self.leads().iter().any(|fact| fact.is_new_to(old.leads()))
    }

    /// One datum of each kind that it holds anywhere, which is all that an estimate needs.
    pub fn kinds_of_data(&self) -> Value {
        let is_data = |fact: &&Fact| fact.is_content() || matches!(fact, Fact::Request(_));
        self.rebuilt(self.leads().iter().filter(is_data).cloned().collect(), Vec::new())
    }

    /// Whether it is so large that only a new kind of data or a new destination can make it grow.
    pub fn is_saturated(&self) -> bool {
        self.size() > GROWTH_SIZE
    }

    fn leads(&self) -> &[Fact] {
        let wanted = Contents::SURE_DATA | Contents::ADDRESS | Contents::CLIENT;
        let Some(node) = self.node.as_ref().filter(|_| self.holds(wanted)) else { return &[] };
        node.leads.get_or_init(|| {
            let own = node.facts.iter().filter(|fact| Contents::of(fact).0 & wanted.0 != 0);
            let mut leads = Vec::new();
            for fact in own.chain(node.fields.iter().flat_map(|(_, field)| field.leads())) {
                if fact.is_new_to(&leads) {
                    leads.push(fact.clone());
                }
            }
            leads.into()
        })
    }
}
