//! The known services, and every way that a checkout can name one.

mod address;
mod answer;
mod brands;
mod entry;
mod index;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};
use ustr::UstrMap;

pub use address::{Address, HOLE, without_passwords};
pub use answer::{Holds, ServiceAnswer, elements as listed_elements};
pub use entry::*;
use index::Index;
pub use index::package_key;

use crate::model::Name;
use crate::syntax::Language;
use crate::words::same_name;
use crate::{catalogue::wiring::WIRING, digest, yaml};

/// All of `references/services`, as `build.rs` has joined it.
const ENTRIES: &str = include_str!(concat!(env!("OUT_DIR"), "/services.json"));

pub static KINDS: LazyLock<Vec<String>> = LazyLock::new(|| yaml::reference!("service-kinds.yaml"));

/// An entry of `Services`, by its id, so that stored evidence does not depend on the entries' order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ServiceId(Name);

impl ServiceId {
    pub fn name(self) -> &'static str {
        self.0.as_str()
    }
}

pub struct Services {
    entries: Vec<Service>,
    positions: UstrMap<usize>,
    index: Index,
    brands: OnceLock<brands::Brands>,
}

impl std::ops::Index<ServiceId> for Services {
    type Output = Service;

    fn index(&self, id: ServiceId) -> &Service {
        &self.entries[self.positions[&id.0]]
    }
}

impl Services {
    /// The embedded entries, corrected and extended by the reviewer's.
    pub fn load(answers: &BTreeMap<String, ServiceAnswer>) -> Services {
        let entries: Vec<Service> =
            serde_json::from_str(ENTRIES).unwrap_or_else(|error| panic!("references/services is invalid: {error}"));
        let mut services = Services {
            entries: Vec::new(),
            positions: UstrMap::default(),
            index: Index::default(),
            brands: OnceLock::new(),
        };
        for service in entries {
            services.add(service);
        }
        for (key, answer) in answers {
            services.apply(key, answer);
        }
        services
    }

    fn add(&mut self, service: Service) -> ServiceId {
        let id = ServiceId(service.id.as_str().into());
        self.index.add(&service, id);
        self.positions.insert(id.0, self.entries.len());
        self.entries.push(service);
        id
    }

    fn apply(&mut self, key: &str, answer: &ServiceAnswer) {
        let is_company = || self.entries.iter().any(|service| service.is_covered_by(key));
        let id = match self.answered_by(key, answer) {
            Some(id) => id,
            None if answer.hosts.is_empty() && answer.packages.is_empty() && is_company() => return,
            None => {
                let hosts = Vec::from_iter(Address::of_host(key).filter(Address::is_public).map(|it| it.host));
                let id =
                    self.add(Service { id: key.into(), name: key.into(), hosts, is_added: true, ..Service::default() });
                self.index.add_everywhere(key, id);
                id
            }
        };
        let service = &mut self.entries[self.positions[&id.0]];
        service.correct(answer);
        self.index.add(service, id);
        answer.packages.iter().for_each(|package| self.index.add_everywhere(package, id));
    }

    /// The entry that an answer is about. `key` is an id, a name, or a domain or package that the catalogue may have
    /// learnt since it was written.
    pub fn answered_by(&self, key: &str, answer: &ServiceAnswer) -> Option<ServiceId> {
        let has_name = |service: &&Service| {
            // A company's other names stand for the entry that bears its own.
            let of_company =
                service.company_aliases.iter().chain(&service.entities).filter(|_| service.company.is_none());
            [&service.id, &service.name]
                .into_iter()
                .chain(&service.aliases)
                .chain(of_company)
                .any(|it| same_name(it, key))
        };
        // One that says how it is reached is the reviewer's own, whatever else has its name.
        let may_be_name = answer.hosts.is_empty() && answer.packages.is_empty();
        self.id_of(key)
            .or_else(|| self.by_address(&Address::of_host(key).filter(Address::is_public)?))
            .or_else(|| self.id_of(&may_be_name.then(|| self.entries.iter().find(has_name))??.id))
            .or_else(|| self.by_any_import(key))
    }

    pub fn all(&self) -> &[Service] {
        &self.entries
    }

    pub fn id_of(&self, id: &str) -> Option<ServiceId> {
        Name::from_existing(id).filter(|id| self.positions.contains_key(id)).map(ServiceId)
    }

    pub fn by_id(&self, id: &str) -> Option<&Service> {
        self.id_of(id).map(|id| &self[id])
    }

    /// Of the embedded entries alone, whatever the platform's line ends.
    pub fn digest(&self) -> String {
        digest::of_files([ENTRIES.as_bytes()])[..16].into()
    }

    pub fn by_address(&self, address: &Address) -> Option<ServiceId> {
        self.index.hosts.find(address, if address.is_tenant() { address.domain().len() } else { 0 })
    }

    /// The platform that hosts a customer's site.
    pub fn platform_of(&self, address: &Address) -> Option<ServiceId> {
        self.index
            .hosts
            .find(address, 0)
            .filter(|id| self[*id].kind == "hosting" || self[*id].kind == "cdn" && address.is_tenant())
    }

    /// The service that a library's name belongs to, by the longest claim. `path` is an import and
    /// the members read from it: `@aws-sdk/client-s3#S3Client`, `aws-sdk#SES`, `firebase/auth`,
    /// `google.cloud.storage.Client`, `Aws\Ses\SesClient`.
    pub fn by_import(&self, language: Language, path: &str) -> Option<ServiceId> {
        let naming = super::languages::naming(language);
        let path = naming.comparable(path);
        self.index.imports.get(&language)?.longest(&path, |offset, _| naming.is_boundary(&path, offset))
    }

    /// The same, for a path whose language is not known.
    pub fn by_any_import(&self, path: &str) -> Option<ServiceId> {
        Language::ALL.into_iter().find_map(|language| self.by_import(language, path))
    }

    /// `ecosystem` is `npm`, `pypi`, `composer`, `gem`, `go`, `maven`, `cargo` or `nuget`.
    pub fn by_package(&self, ecosystem: &str, name: &str) -> Option<ServiceId> {
        let claims = self.index.packages.get(ecosystem)?;
        claims.longest(&index::package_key(name), |_, byte| ecosystem == "go" && byte == b'/')
    }

    /// `family` is `aws`, `mail`, `storage`, `oauth`, `log`, `llm`, `queue`, `broadcast` or `search`.
    pub fn by_driver(&self, family: &str, driver: &str) -> Option<ServiceId> {
        self.index.drivers.get(family)?.whole(&driver.to_ascii_lowercase())
    }

    /// The driver that a longer name starts with: `google` for `google_oauth2`, `github` for `GitHubEnterprise`.
    pub fn by_driver_in(&self, family: &str, name: &str) -> Option<ServiceId> {
        const MOST_WORDS: usize = 3;
        let words = crate::words::split(name);
        let starts = (1..=words.len().min(MOST_WORDS)).rev().map(|length| words[..length].concat());
        [name.to_owned()].into_iter().chain(starts).find_map(|driver| self.by_driver(family, &driver))
    }

    pub fn by_model(&self, model: &str) -> Option<ServiceId> {
        self.index.models.starting(&model.to_ascii_lowercase())
    }

    /// A credential or an address may have a project's own prefix too: `SHOP_STRIPE_KEY`.
    pub fn by_env(&self, variable: &str) -> Option<ServiceId> {
        let plain = WIRING.variable_prefixes.iter().find_map(|prefix| variable.strip_prefix(prefix));
        let is_connection = ["_KEY", "_TOKEN", "_SECRET", "_DSN", "_WEBHOOK", "_WEBHOOK_URL", "_API_URL"]
            .iter()
            .any(|end| variable.ends_with(end));
        let unprefixed =
            variable.match_indices('_').take(if is_connection { 2 } else { 0 }).map(|(at, _)| &variable[at + 1..]);
        plain.into_iter().chain([variable]).chain(unprefixed).find_map(|name| self.index.env.starting(name))
    }

    pub fn by_terraform(&self, resource_type: &str) -> Option<ServiceId> {
        self.index.terraform.starting(resource_type)
    }

    pub fn by_global(&self, name: &str) -> Option<ServiceId> {
        self.index.globals.whole(name)
    }

    pub fn by_cookie(&self, key: &str) -> Option<ServiceId> {
        self.index.cookies.whole(key)
    }
}
