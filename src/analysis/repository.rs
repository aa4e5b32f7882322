//! Joins what the files of one repository say. Nothing passes between repositories.

use std::collections::BTreeSet;

use crate::catalogue::Catalogue;
use crate::evidence::{Configured, Flows, Schemas, Signs};
use crate::extract::{data, deletions, wiring};
use crate::flow;
use crate::lang::Resolvers;
use crate::syntax::Module;
use crate::units::{UnitId, Units};

#[derive(Default)]
pub struct Sources {
    pub modules: Vec<Module>,
    pub declared: Vec<data::Declared>,
    pub stated: Vec<wiring::Stated>,
}

pub struct Analysed {
    pub modules: Vec<Module>,
    /// Which units import which.
    pub imports: BTreeSet<(UnitId, UnitId)>,
    pub schemas: Schemas,
    pub configured: Configured,
    pub flows: Flows,
    pub deletions: Vec<Signs>,
}

pub fn analyse(root: UnitId, sources: Sources, mut units: Units, catalogue: &Catalogue) -> Analysed {
    let Sources { mut modules, declared, mut stated } = sources;
    let packages = wiring::take_packages(&mut stated);
    crate::lang::link(&mut modules, &packages, &units, &catalogue.services);
    let resolvers = Resolvers::new(&modules, &packages);
    let imports = imports_between_units(&modules, &resolvers, &units);
    units.add_imports(&imports);
    let amounts = wiring::Amounts::of(&stated);
    let (schemas, wiring) =
        rayon::join(|| data::combine(declared, &units, catalogue), || wiring::combine(stated, &units, catalogue));
    let mut flows = flow::follow(flow::Repository {
        modules: &modules,
        resolvers: &resolvers,
        units: &units,
        entities: &schemas.entities,
        environment: &wiring.environment,
        declared: &wiring.declared,
        catalogue,
    });
    drop(resolvers);
    flows.gaps.extend(wiring.gap.map(|reason| crate::model::Gap { file: ".".into(), reason }));
    let deletions = deletions::read(&modules, &flows.calls, &amounts, &schemas.entities);
    let configured = Configured { repository: root, ..wiring.configured };
    Analysed { modules, imports, schemas, configured, flows, deletions }
}

fn imports_between_units<'a>(
    modules: &'a [Module],
    resolvers: &Resolvers<'a>,
    units: &Units,
) -> BTreeSet<(UnitId, UnitId)> {
    let of_module = Vec::from_iter(modules.iter().map(|module| units.of(&module.path)));
    let mut imports = BTreeSet::new();
    if of_module.iter().any(|unit| *unit != of_module[0]) {
        for ((module, id), own) in modules.iter().zip(0..).zip(&of_module) {
            let imported = resolvers.dependencies(module, id).map(|other| of_module[other as usize]);
            imports.extend(imported.filter(|unit| unit != own).map(|unit| (*own, unit)));
        }
    }
    imports
}
