//! Which of a repository's code runs together. Each such process has an engine of its own.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::lang;
use crate::syntax::{Language, Module, ModuleId};
use crate::units::{UnitId, Units};

/// Every message is offered to every process, so the smallest share an engine.
const MAX_PROCESSES: usize = 16;

/// The code of one language in units that import one another.
#[derive(Default)]
pub struct Process {
    /// In order.
    pub modules: Vec<ModuleId>,
    pub expressions: u64,
}

impl Process {
    pub fn has(&self, module: ModuleId) -> bool {
        self.modules.binary_search(&module).is_ok()
    }

    /// Largest first. `sizes` has each module's expressions.
    pub fn find(modules: &[Module], sizes: &[u64], units: &Units) -> Vec<Process> {
        let mut parts = BTreeMap::<(Language, UnitId), Process>::new();
        for ((module, size), id) in modules.iter().zip(sizes).zip(0..) {
            let semantics = lang::semantics(module.language);
            // Where a name needs no import, imports do not show what runs together.
            let is_open = semantics.lookup.is_some() || semantics.imports_globals;
            let unit = if is_open { units.repository_of(&module.path) } else { units.of(&module.path) };
            parts.entry((module.language, unit)).or_default().add(Process { modules: vec![id], expressions: *size });
        }
        let keys = Vec::from_iter(parts.keys().copied());
        let mut leaders = Vec::from_iter(0..keys.len());
        for (own, (language, unit)) in keys.iter().enumerate() {
            for other in units.dependencies(*unit).filter_map(|other| keys.binary_search(&(*language, other)).ok()) {
                let (own, other) = (leader(&mut leaders, own), leader(&mut leaders, other));
                leaders[own] = other;
            }
        }
        let mut joined = BTreeMap::<usize, Process>::new();
        for (position, part) in parts.into_values().enumerate() {
            joined.entry(leader(&mut leaders, position)).or_default().add(part);
        }
        let mut processes = Vec::from_iter(joined.into_values());
        processes.sort_by_key(|process| Reverse(process.expressions));
        for small in processes.split_off(MAX_PROCESSES.min(processes.len())) {
            processes[MAX_PROCESSES - 1].add(small);
        }
        processes.iter_mut().for_each(|process| process.modules.sort_unstable());
        processes
    }

    fn add(&mut self, other: Process) {
        self.modules.extend(other.modules);
        self.expressions += other.expressions;
    }
}

/// The find of a union-find.
fn leader(leaders: &mut [usize], mut member: usize) -> usize {
    while leaders[member] != member {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    member
}
