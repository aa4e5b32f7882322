//! Linking, for the languages in which a name's meaning is not told by its own file.
//!
//! In Go, Ruby, Java, Kotlin and C#, a bare name may be a member that the class inherits, a declaration in
//! another file of its package, or a library's. Once every file is lowered, each such name is replaced by
//! what it stands for: a member of `this`, a class by its whole name, or an import. The parts of a class
//! that is written in several files are joined too. What is left reads as any other module does.

mod declarations;
mod libraries;
mod names;
pub mod resolver;
mod rewrite;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::declarations::Declarations;
use self::names::Names;
use super::{Packages, semantics};
use crate::catalogue::services::Services;
use crate::model::Name;
use crate::syntax::{Language, Module, ModuleId};
use crate::units::{UnitId, Units};

/// How a language finds what a bare name means.
pub struct Lookup {
    /// The members of the enclosing classes, and of what they inherit from, need no receiver.
    pub sees_members: bool,
    /// Code in `a.b` sees what `a` declares.
    pub sees_outer_namespaces: bool,
    /// The imports that a file exports, and those of a project file, hold for the whole project.
    pub shares_imports: bool,
    /// A library's classes need no import.
    pub loads_constants: bool,
    /// Inside a function with an implicit receiver, such a name is still not the receiver's.
    pub is_ambient: fn(&str) -> bool,
    /// The language's own steps, on either side of the shared ones.
    pub before: fn(&mut [Module], &Packages),
    pub after: fn(&mut [Module]),
}

/// `modules` are those of one repository.
pub fn link(modules: &mut [Module], packages: &Packages, units: &Units, services: &Services) {
    for language in Language::ALL {
        let Some(lookup) = &semantics(language).lookup else { continue };
        if modules.iter().any(|module| module.language == language) {
            (lookup.before)(modules, packages);
            link_language(modules, language, lookup, packages, units, services);
            (lookup.after)(modules);
        }
    }
}

fn link_language(
    modules: &mut [Module],
    language: Language,
    lookup: &Lookup,
    packages: &Packages,
    units: &Units,
    services: &Services,
) {
    declarations::join_parts(modules, language, units);
    let shared =
        if lookup.shares_imports { shared_imports(modules, language, packages, units) } else { Default::default() };
    // What a class inherits decides what the names in its methods mean, so bases are linked first.
    for rewrite in [rewrite::bases, rewrite::code] {
        let declarations = Declarations::of(modules, language);
        let own = modules.par_iter_mut().enumerate().filter(|(_, module)| module.language == language);
        own.for_each(|(id, module)| {
            let shared = shared.get(&units.of(&module.path)).map_or(&[][..], Vec::as_slice);
            let names = Names::new(module, id as ModuleId, shared, &declarations, lookup, services);
            rewrite(module, names);
        });
    }
    declarations::gather_bases(modules, language);
}

fn shared_imports(
    modules: &[Module],
    language: Language,
    packages: &Packages,
    units: &Units,
) -> FxHashMap<UnitId, Vec<Name>> {
    let own = modules.iter().filter(|module| module.language == language);
    let exported = own.flat_map(|module| module.exports.iter().map(|export| (module.path, export.name)));
    let mut shared = FxHashMap::<UnitId, Vec<Name>>::default();
    for (file, namespace) in exported.chain(packages.shared_imports.iter().copied()) {
        shared.entry(units.of(&file)).or_default().push(namespace);
    }
    shared
}
