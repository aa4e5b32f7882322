//! Which of a function's inputs a value comes from, and what the function does with each.

use super::value::{Contents, Value};
use crate::model::Name;

/// One bit for the receiver, one for each parameter, and the rest for the receiver's fields. Inputs
/// that share a bit are only followed more often than they need be.
pub type Parameters = u32;

const SLOTS: u32 = 12;
pub const RECEIVER: Parameters = 1;
pub const FIELDS: Parameters = Parameters::MAX << SLOTS;

pub const ARGUMENTS: Parameters = !RECEIVER & !FIELDS;

/// The receiver has the first slot.
pub fn slot_bit(slot: usize) -> Parameters {
    1 << (slot as u32).min(SLOTS - 1)
}

pub fn field_bit(name: Name) -> Parameters {
    // Cheap, and unlike the interner's own hash the same on every machine.
    let ends =
        [name.len() / 2, name.len().saturating_sub(1), 0].map(|at| name.as_bytes().get(at).copied().unwrap_or(0));
    let hash = ends.iter().fold(name.len() as u32, |hash, byte| hash * 31 + u32::from(*byte));
    1 << (SLOTS + hash % (Parameters::BITS - SLOTS))
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Uses {
    /// Their data reaches a sink or a column.
    pub sunk: Parameters,
    /// They say where a sink leads: an address, a key, a topic or a template's name.
    pub selecting: Parameters,
    /// They are called, or have a method called.
    pub called: Parameters,
    /// They are written to a cell.
    pub stored: Parameters,
    /// They reach the result, the receiver or another parameter.
    pub kept: Parameters,
    /// A member is read from them whose value their declared type, if any, does not give.
    pub probed: Parameters,
}

impl Uses {
    /// Adds what the caller's own inputs undergo in a call that uses its inputs so.
    pub fn add(&mut self, callee: Uses, passed: impl Fn(Parameters) -> Parameters) {
        self.sunk |= passed(callee.sunk);
        self.selecting |= passed(callee.selecting);
        self.called |= passed(callee.called);
        self.stored |= passed(callee.stored);
        self.probed |= passed(callee.probed);
    }

    /// Each input that has one of the function's effects has all, and the receiver's fields are no longer told apart.
    pub fn widened(&self) -> Uses {
        let widen = |used: Parameters| if used & FIELDS == 0 { used } else { used | FIELDS };
        let effects = widen(self.sunk | self.selecting | self.called | self.stored);
        let [sunk, selecting, called, stored] =
            [self.sunk, self.selecting, self.called, self.stored].map(|used| if used == 0 { 0 } else { effects });
        Uses { sunk, selecting, called, stored, kept: widen(self.kept) | effects, probed: widen(self.probed) | effects }
    }

    /// The inputs that lead anywhere.
    pub fn any(&self) -> Parameters {
        self.sunk | self.selecting | self.called | self.stored | self.kept
    }

    /// Whether the function could send or store more with this input than its summary shows.
    pub fn has_effect(&self, input: Parameters, value: &Value) -> bool {
        let is = |used: Parameters| used & input != 0;
        is(self.sunk) && value.holds(Contents::SURE_DATA)
            || is(self.selecting) && value.holds(Contents::ADDRESS | Contents::TEXT | Contents::CLIENT)
            || is(self.called) && value.holds(Contents::CLIENT | Contents::FUNCTION)
            || is(self.stored) && value.holds(Contents::RELEVANT)
    }
}
