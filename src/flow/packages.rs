//! The imported packages that are a third party's, and that the references say nothing of.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Destination;
use super::program::Program;
use crate::catalogue::clients::{CLIENTS, Nature};
use crate::catalogue::languages::naming;
use crate::lang::Imported;
use crate::model::Name;
use crate::syntax::Language;

#[derive(Clone, Copy)]
pub struct Package {
    /// Who receives its calls, should it be a client.
    pub recipient: Destination,
    /// The application holds its maker's key, or its metadata says so: it is a client wherever it is used.
    pub is_client: bool,
    /// Its name or metadata half says so, and any credential settles it.
    pub is_likely: bool,
    /// Its name or description suggests local work, or no manifest declares it, so only an API key shows it to be a client.
    pub is_doubted: bool,
}

impl Package {
    /// It is the client of a protocol, so its address names the recipient.
    pub fn speaks_to_any(self) -> bool {
        matches!(self.recipient, Destination::Package(name) if CLIENTS.protocol_words.of(&name))
    }
}

#[derive(Default)]
pub struct Packages {
    by_start: FxHashMap<(Language, Name), Package>,
    /// The dependency that each recorded namespace belongs to.
    owners: FxHashMap<(Language, Name), Name>,
}

impl Packages {
    pub fn find(program: &Program) -> Packages {
        let (services, declared) = (&program.repository.catalogue.services, program.repository.declared);
        let variables = declared.variables.iter().chain(&program.index.variable_names);
        let mut keys = FxHashMap::<String, Name>::default();
        for variable in variables.filter(|variable| CLIENTS.is_credential(variable)) {
            for issuer in CLIENTS.issuers(variable) {
                keys.entry(issuer).and_modify(|known| *known = *variable.min(known)).or_insert(*variable);
            }
        }
        let (mut packages, mut installed) = (Packages::default(), FxHashMap::<(&str, String), Name>::default());
        for (ecosystem, names) in &declared.dependencies {
            let Some(language) = Language::ALL.into_iter().find(|it| naming(*it).ecosystem == *ecosystem) else {
                continue;
            };
            for name in names.iter().rev() {
                installed
                    .extend(CLIENTS.brands_in(language, name).into_iter().map(|brand| ((*ecosystem, brand), *name)));
                let namespaces = declared.profiles.get(&(*ecosystem, *name)).into_iter().flat_map(|it| &it.namespaces);
                packages.owners.extend(namespaces.map(|namespace| ((language, *namespace), *name)));
            }
        }
        let namespaces =
            program.repository.modules.iter().filter_map(|it| it.namespace?.as_str().split(['\\', '.']).next());
        let namespaces = FxHashSet::from_iter(namespaces);
        // Several packages of one maker are one recipient, named by the first.
        let mut by_brand = FxHashMap::default();
        for ((language, import), is_given_key) in packages.imported(program) {
            let (naming, brands) = (naming(language), CLIENTS.brands_in(language, &import));
            let ecosystem = naming.ecosystem.as_str();
            let owner = packages.owners.get(&(language, import)).copied();
            let dependency =
                owner.or_else(|| brands.iter().find_map(|it| installed.get(&(ecosystem, it.clone())).copied()));
            // What no manifest declares is the project's own, behind an alias that we could not follow.
            let is_own = dependency.is_none() && declared.dependencies.contains_key(ecosystem);
            let claimed = services.by_import(language, &import);
            // Elsewhere an import need not be spelt as its package is.
            let is_namespace = || namespaces.contains(import.as_str());
            if is_own && (naming.imports_packages || is_namespace())
                || CLIENTS.is_local(language, &import)
                || claimed.is_some_and(|id| !services[id].is_added)
            {
                continue;
            }
            let name = dependency.filter(|_| !naming.imports_packages).unwrap_or(import);
            let listed = claimed.or_else(|| services.by_package(ecosystem, &name));
            let key = brands.iter().find_map(|brand| Some((brand.clone(), *keys.get(brand)?)));
            let issuer = key.as_ref().and_then(|(_, variable)| services.by_env(variable));
            // The catalogue knows the maker's libraries, and this part of its name is not among them.
            let has_own_sdk = |id| {
                let service = &services[id];
                !service.is_added
                    && (service.imports.contains_key(&language)
                        || service.packages.contains_key(ecosystem) && naming.imports_packages)
            };
            if issuer.or(listed).is_some_and(has_own_sdk) {
                continue;
            }
            // A namespace that nothing records is not the guessed dependency's, if that records its own.
            let profile =
                declared.profiles.get(&(ecosystem, name)).filter(|it| owner.is_some() || it.namespaces.is_empty());
            let nature = profile.map_or(Nature::Unknown, |profile| profile.nature);
            let service = listed.or(issuer).or(profile.and_then(|profile| profile.service));
            let own = service.map_or(Destination::Package(name), Destination::Service);
            let is_described = nature == Nature::Client;
            let is_doubted = is_own || nature == Nature::Local || CLIENTS.has_local_word(&import) && !is_described;
            let is_client = !is_doubted
                && !CLIENTS.protocol_words.of(&name)
                && (is_described || key.is_some() || is_given_key || CLIENTS.is_provider(&import));
            let is_likely =
                nature == Nature::Likely || CLIENTS.says_client(&name, "") && !CLIENTS.is_general(&name, "");
            let recipient = key.map_or(own, |(brand, _)| *by_brand.entry(brand).or_insert(own));
            packages.by_start.insert((language, import), Package { recipient, is_client, is_likely, is_doubted });
        }
        packages
    }

    pub fn of(&self, language: Language, path: &str) -> Option<Package> {
        self.by_start.get(&(language, Name::from_existing(self.start_of(language, path))?)).copied()
    }

    /// The part of a path that says whose it is.
    fn start_of<'a>(&self, language: Language, path: &'a str) -> &'a str {
        let is_recorded =
            |start: &&str| Name::from_existing(start).is_some_and(|it| self.owners.contains_key(&(language, it)));
        let recorded = (!self.owners.is_empty()).then(|| naming(language).starts(path).find(is_recorded));
        recorded.flatten().unwrap_or_else(|| naming(language).package_of(path))
    }

    /// With whether code gives a key to the package itself, as in `vendor.api_key = …`.
    fn imported(&self, program: &Program) -> BTreeMap<(Language, Name), bool> {
        let modules = program.repository.modules.iter().zip(0..);
        let imports = modules.flat_map(|(module, id)| module.imports.iter().map(move |import| (id, import.source)));
        // Sorted, since only the first of a unit's modules is asked where an import leads.
        let inline = BTreeSet::from_iter(program.index.inline_imports.iter().copied());
        let (mut packages, mut seen) = (BTreeMap::new(), FxHashSet::default());
        // What shares its start with the project's own namespaces is generated, or built beside it.
        let linked =
            program.repository.modules.iter().filter(|module| crate::lang::semantics(module.language).lookup.is_some());
        let own =
            FxHashSet::from_iter(linked.filter_map(|it| Some(naming(it.language).package_of(it.namespace?.as_str()))));
        for (id, source) in imports.chain(inline) {
            let (language, is_given_key) =
                (program.module(id).language, program.index.given_keys.contains(&(id, source)));
            if seen.insert((language, program.unit(id), source, is_given_key))
                && let Imported::Library(path) = program.resolver(id).import(id, source)
                && !own.contains(naming(language).package_of(&path))
            {
                *packages.entry((language, self.start_of(language, &path).into())).or_default() |= is_given_key;
            }
        }
        packages
    }
}
