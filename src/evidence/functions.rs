//! What `assess` needs to know of the checkout's functions.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::FunctionRef;
use crate::model::Name;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Functions {
    /// Of those that hold a contact, a leak or the use of a reply, sorted. An anonymous one goes by the
    /// name of the function around it.
    pub names: Vec<(FunctionRef, Name)>,
    pub erasure: Reached,
    pub export: Reached,
    /// The entities that the code which imports files names.
    #[serde(default)]
    pub imported: BTreeSet<Name>,
}

impl Functions {
    pub fn name(&self, function: FunctionRef) -> Option<Name> {
        let found = self.names.binary_search_by_key(&function, |(function, _)| *function);
        found.ok().map(|index| self.names[index].1)
    }
}

/// What the code behind a right, as far as it is in scope, calls directly or not.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Reached {
    pub functions: BTreeSet<FunctionRef>,
    /// The entities that those functions name.
    pub entities: BTreeSet<Name>,
    /// Their deletions, as indices into `Signs::deletions`.
    pub deletions: Vec<usize>,
}
