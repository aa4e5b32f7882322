//! The last look at the code: names the functions that the flows point at, and finds what the code
//! behind a right reaches. After this the modules can be dropped.

use std::collections::BTreeSet;

use ustr::{UstrMap, UstrSet};

use crate::catalogue::signs::Sign;
use crate::evidence::{Code, EntityNames, Evidence, FunctionRef, Functions, Mark, Reached};
use crate::extract::signs::name_of;
use crate::model::Name;
use crate::syntax::{ExprKind, Module, TOP_LEVEL, walk_body};

/// `modules` are those that the evidence's `FunctionRef`s index.
pub fn describe(modules: &[Module], evidence: &Evidence) -> Functions {
    let flows = &evidence.flows;
    let pointed_at = (flows.contacts.iter().map(|contact| contact.function))
        .chain(flows.logs.iter().chain(&flows.urls).map(|leak| leak.function))
        .chain(flows.replies.iter().map(|reply| reply.function));
    let named = |at: FunctionRef| Some((at, name_of(modules.get(at.module as usize)?, at.function)?));
    let by_path = (0..).zip(modules).map(|(index, module)| (module.path, index)).collect();
    let graph = CallGraph { modules, by_path, evidence, entities: EntityNames::new(&evidence.schemas.entities) };
    Functions {
        names: BTreeSet::from_iter(pointed_at).into_iter().filter_map(named).collect(),
        erasure: graph.reached(Sign::Erasure),
        export: graph.reached(Sign::Export),
        imported: graph.reached(Sign::FileImport).entities,
    }
}

struct CallGraph<'a> {
    modules: &'a [Module],
    by_path: UstrMap<u32>,
    evidence: &'a Evidence,
    entities: EntityNames,
}

impl CallGraph<'_> {
    fn reached(&self, sign: Sign) -> Reached {
        let signs = &self.evidence.signs;
        let marks = signs.of(sign).iter().filter(|mark| self.evidence.covers(&mark.place.file));
        let functions = self.called_from(&self.starts(marks));
        let is_reached = |file: Name, code: Code| match (self.by_path.get(&file), code) {
            (Some(&module), Code::Function(function)) => functions.contains(&FunctionRef { module, function }),
            _ => false,
        };
        let deletions = signs.deletions.iter().enumerate().filter(|(_, it)| is_reached(it.place.file, it.code));
        Reached {
            deletions: deletions.map(|(index, _)| index).collect(),
            entities: self.names_in(&functions).iter().filter_map(|name| self.entities.find(name)).collect(),
            functions,
        }
    }

    fn starts<'m>(&self, marks: impl Iterator<Item = &'m Mark>) -> BTreeSet<FunctionRef> {
        let (mut starts, mut handlers) = (BTreeSet::new(), UstrSet::default());
        for mark in marks {
            let Some(&module) = self.by_path.get(&mark.place.file) else { continue };
            let at = |function: &u32| FunctionRef { module, function: *function };
            match mark.code {
                Code::Function(id) => starts.extend([at(&id)]),
                Code::Class(id) => {
                    let class = self.modules[module as usize].classes.get(id as usize);
                    starts.extend(class.into_iter().flat_map(|class| &class.methods).map(at))
                }
                Code::Named(name) => handlers.extend([name]),
                Code::None => {}
            }
        }
        // A handler is followed only when one function has its name.
        let mut named: UstrMap<Vec<FunctionRef>> = UstrMap::default();
        for (module, functions) in (0..).zip(self.modules.iter().map(|module| &module.functions)) {
            for (function, name) in (0..).zip(functions).filter_map(|(id, function)| Some((id, function.name?))) {
                if handlers.contains(&name) {
                    named.entry(name).or_default().push(FunctionRef { module, function });
                }
            }
        }
        starts.extend(named.into_values().filter(|functions| functions.len() == 1).flatten());
        starts
    }

    /// From these functions and their direct callers, since a route often does the rest of the job.
    fn called_from(&self, starts: &BTreeSet<FunctionRef>) -> BTreeSet<FunctionRef> {
        let calls = &self.evidence.flows.calls;
        let callers = calls.iter().filter(|(caller, callee)| starts.contains(callee) && caller.function != TOP_LEVEL);
        let mut pending: Vec<FunctionRef> = callers.map(|(caller, _)| *caller).chain(starts.iter().copied()).collect();
        let mut reached = BTreeSet::new();
        while let Some(function) = pending.pop() {
            if reached.insert(function) {
                let from = &calls[calls.partition_point(|(caller, _)| *caller < function)..];
                pending.extend(from.iter().take_while(|(caller, _)| *caller == function).map(|(_, callee)| *callee));
            }
        }
        reached
    }

    /// Every name and key that the functions use, and the tables of their queries.
    fn names_in(&self, functions: &BTreeSet<FunctionRef>) -> UstrSet {
        let mut names = UstrSet::default();
        let function = |at: &FunctionRef| self.modules.get(at.module as usize)?.functions.get(at.function as usize);
        for function in functions.iter().filter_map(function) {
            walk_body(&function.body, &mut |expr| match &expr.kind {
                ExprKind::Object(entries) => names.extend(entries.iter().filter_map(|entry| entry.name())),
                ExprKind::Str(text) if text.contains(' ') => {
                    let words: Vec<&str> = text.split_whitespace().collect();
                    let tables = words.windows(2).filter(|pair| matches!(pair[0], "FROM" | "JOIN" | "from" | "join"));
                    names.extend(tables.map(|pair| Name::from(pair[1])));
                }
                _ => names.extend(expr.as_str().or_else(|| expr.last_name())),
            });
        }
        names
    }
}
