//! What the references say of a library's path or of a bare name, looked up once for each.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::fact::{Fact, Handle};
use super::names::DEFAULT;
use super::naming::NameId;
use super::packages::Packages;
use super::program::Program;
use super::value::Value;
use crate::catalogue::frameworks::{FRAMEWORKS, Hints};
use crate::catalogue::models::{Effect, EffectId, MODELS};
use crate::catalogue::services::{ServiceId, Services};
use crate::lang::{self, Imported};
use crate::model::Name;
use crate::syntax::Language;

/// A library's path is not followed further than this; no rule is as long.
const MAX_PATH_LENGTH: usize = 120;

/// What the repository as a whole imports.
pub struct Imports {
    packages: Packages,
    /// The services whose SDK the code imports, by id, written as one word.
    services: FxHashMap<(Language, Name), ServiceId>,
}

impl Imports {
    pub fn find(program: &Program) -> Imports {
        let services = &program.repository.catalogue.services;
        let mut imported = FxHashMap::default();
        let mut claims = FxHashMap::default();
        for (module, id) in program.repository.modules.iter().zip(0..) {
            for source in module.imports.iter().map(|import| import.source) {
                let claim = claims.entry((module.language, source));
                let Some(service) = *claim.or_insert_with(|| services.by_import(module.language, &source)) else {
                    continue;
                };
                let entry = &services[service];
                // A network's name is as often a person's account on it.
                let is_distinct = !entry.ordinary_word && !matches!(entry.kind.as_str(), "social" | "developer");
                if is_distinct && matches!(program.resolver(id).import(id, source), Imported::Library(_)) {
                    imported.insert((module.language, entry.id.replace('-', "").into()), service);
                }
            }
        }
        Imports { packages: Packages::find(program), services: imported }
    }
}

pub struct Libraries<'a> {
    services: &'a Services,
    pub packages: &'a Packages,
    imported: &'a FxHashMap<(Language, Name), ServiceId>,
    values: FxHashMap<(Language, Name, bool), Value>,
    paths: FxHashMap<(Language, Name, Name), Name>,
}

impl<'a> Libraries<'a> {
    pub fn new(program: &Program<'a>, imports: &'a Imports) -> Libraries<'a> {
        Libraries {
            services: &program.repository.catalogue.services,
            packages: &imports.packages,
            imported: &imports.services,
            values: FxHashMap::default(),
            paths: FxHashMap::default(),
        }
    }

    pub fn imported_service(&self, language: Language, id: &str) -> Option<ServiceId> {
        self.imported.get(&(language, Name::from_existing(id)?)).copied()
    }

    /// The library, or the member of one, at this path.
    pub fn at(&mut self, language: Language, path: Name, is_global: bool) -> Value {
        let (services, packages) = (self.services, &self.packages);
        let look_up = || {
            let is_browser = is_global && lang::semantics(language).runs_in_browser;
            let global_service = is_browser.then(|| services.by_global(&path.replace('#', "."))).flatten();
            // A name that nothing imports counts only if it could not be an ordinary variable.
            let imported = services.by_import(language, &path).filter(|id| !is_global || !services[*id].ordinary_word);
            let service = global_service.or(imported);
            let role = MODELS.role(language, &path).filter(|_| service.is_none());
            let effect = MODELS.effect(language, &path);
            let in_browser = global_service.is_some();
            let handle = Handle { service, role, effect, is_global, in_browser, ..Handle::at(path) };
            match packages.of(language, &path).filter(|it| it.is_client && !handle.is_client() && !is_global) {
                Some(package) => handle.sending_to(package.recipient).into(),
                None => handle.into(),
            }
        };
        self.values.entry((language, path, is_global)).or_insert_with(look_up).clone()
    }

    pub fn member(&mut self, language: Language, handle: &Rc<Handle>, name: Name) -> Value {
        if name == *DEFAULT || handle.path.len() > MAX_PATH_LENGTH && !handle.is_built {
            return Fact::Library(handle.clone()).into();
        }
        if handle.is_global && matches!(handle.path.as_str(), "window" | "globalThis" | "self" | "global") {
            return self.at(language, name, true);
        }
        let path = *self.paths.entry((language, handle.path, name)).or_insert_with(|| {
            let semantics = lang::semantics(language);
            let separator = semantics.package_separator.filter(|separator| !handle.path.contains(*separator));
            // A long chain of a builder's calls keeps its start, which says whose it is, and its latest call.
            let shorter =
                handle.path.rsplit_once(semantics.member_separator).filter(|_| handle.path.len() > MAX_PATH_LENGTH);
            let start = shorter.map_or(handle.path.as_str(), |(start, _)| start);
            format!("{start}{}{name}", separator.unwrap_or(semantics.member_separator)).into()
        });
        let member = self.at(language, path, handle.is_global);
        // A longer path may name one product of a vendor, but a built client keeps what it was given.
        let is_refined = !handle.is_built && member.clients().any(|own| own.in_browser == handle.in_browser);
        match member.facts() {
            [Fact::Library(own)] if handle.is_client() && !is_refined => {
                Handle { path, effect: own.effect, ..Handle::clone(handle) }.into()
            }
            _ => member,
        }
    }
}

/// What bare names suggest.
#[derive(Default)]
pub struct HintCache(FxHashMap<(Language, NameId), (Hints, Option<EffectId>)>);

impl HintCache {
    pub fn of(&mut self, language: Language, name: Option<Name>) -> Hints {
        name.map(|name| self.look_up(language, name).0).unwrap_or_default()
    }

    /// What a call of this name usually does, when its library is not known.
    pub fn guess(&mut self, language: Language, name: Name) -> Option<EffectId> {
        self.look_up(language, name).1
    }

    pub fn provides(&mut self, language: Language, name: Name) -> bool {
        self.guess(language, name).is_some_and(|effect| matches!(MODELS[effect], Effect::Provide { .. }))
    }

    fn look_up(&mut self, language: Language, name: Name) -> (Hints, Option<EffectId>) {
        let found = || (FRAMEWORKS.hints_in(language, &name), MODELS.guess(language, &name));
        *self.0.entry((language, name.into())).or_insert_with(found)
    }
}
