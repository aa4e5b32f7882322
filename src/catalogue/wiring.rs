//! `references/wiring.yaml`: what configuration means. The file explains each key.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;

use super::files::Patterns;
use super::frameworks::Channel;
use crate::model::Element;
use crate::words::Phrases;
use crate::{words, yaml};

pub static WIRING: LazyLock<Rules> = LazyLock::new(|| yaml::reference!("wiring.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub files: Files,
    pub keys: Keys,
    pub variable_prefixes: Vec<String>,
    pub facilities: Vec<Facility>,
    pub option_lists: List,
    pub stock_options: List,
    pub provider_lists: List,
    pub registration_lists: List,
    pub provider_classes: BTreeMap<String, String>,
    pub framework_packages: FrameworkPackages,
    pub log_adapters: List,
    pub named_stores: NamedStores,
    pub proxy_keys: ProxyKeys,
    pub proxy_directives: List,
    pub switches: BTreeMap<String, Switch>,
    pub polling: BTreeMap<String, String>,
    pub stock: Vec<Stock>,
    pub stock_domains: List,
    pub website_labels: List,
    pub development_hosts: Vec<String>,
    pub platforms: Vec<Platform>,
    pub sql_extensions: BTreeMap<String, String>,
    pub umbrellas: BTreeMap<String, Vec<String>>,
    pub object_storage: String,
    pub kinds: Kinds,
    pub client_helpers: List,
    browser_files: Vec<String>,
    browser_folders: List,
    server_folders: List,
    pub browser_packages: List,
    pub server_packages: List,
    pub signing_in: List,
    pub loading: BTreeMap<String, List>,
    pub loading_relations: List,
    pub loading_helpers: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Files {
    pub configuration: List,
    pub configuration_files: List,
    pub properties: Patterns,
    pub translations: List,
    pub deployment: List,
    pub deployment_in_yaml: Vec<String>,
    pub deployment_in_json: Vec<String>,
    pub production: List,
    pub sample: List,
    pub development: List,
    pub aside: List,
    pub marks: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keys {
    pub address: List,
    pub selector: List,
    pub session_cookie: List,
    pub region: List,
    pub endpoint: List,
    pub base: List,
    pub modules: List,
    pub page: List,
    pub link: List,
    pub service: List,
    pub credential: Vec<String>,
    pub own: List,
    pub own_whole: List,
    pub name_suffixes: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Facility {
    pub family: String,
    pub channel: Option<Channel>,
    pub setting: Option<String>,
    pub words: List,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedStores {
    pub file: String,
    pub selected_by: List,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProxyKeys {
    pub under: List,
    pub ends: List,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Switch {
    pub keys: List,
    pub service: String,
    #[serde(default)]
    pub adds: Vec<Element>,
    #[serde(default)]
    pub copies: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stock {
    pub package: String,
    pub in_samples: Vec<String>,
    pub in_code: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrameworkPackages {
    pub words: List,
    pub except: List,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Platform {
    pub service: String,
    pub files: Patterns,
    #[serde(default)]
    pub keys: Vec<String>,
    /// Providers' names that make the file another platform's.
    #[serde(default)]
    pub unless: List,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kinds {
    pub compatible: List,
    pub trackers: List,
    pub suppliers: List,
    pub configured_once: List,
    pub tooling: List,
    pub assets: List,
    pub pluggable: List,
}

/// Names, or phrases of lower-case words.
#[derive(Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct List {
    items: Vec<String>,
    phrases: OnceLock<Phrases>,
}

impl From<Vec<String>> for List {
    fn from(items: Vec<String>) -> List {
        List { items, phrases: OnceLock::new() }
    }
}

impl List {
    pub fn has(&self, name: &str) -> bool {
        self.items.iter().any(|item| item == name)
    }

    pub fn is_in(&self, words: &[String]) -> bool {
        self.phrases().occurs_in(words)
    }

    pub fn ends(&self, words: &[String]) -> bool {
        self.phrases().ends(words)
    }

    fn phrases(&self) -> &Phrases {
        self.phrases.get_or_init(|| {
            let mut phrases = Phrases::default();
            self.items.iter().for_each(|item| *phrases.entry(&words::split(item)) = ());
            phrases
        })
    }
}

impl Rules {
    pub fn facility(&self, key: &[String]) -> Option<&Facility> {
        self.facilities.iter().find(|facility| facility.words.is_in(key))
    }

    /// Whether the service `product` is one of the products of the cloud `umbrella`.
    pub fn is_product_of(&self, product: &str, umbrella: &str) -> bool {
        let prefixes = self.umbrellas.get(umbrella).map_or(&[][..], Vec::as_slice);
        !self.umbrellas.contains_key(product) && prefixes.iter().any(|prefix| product.starts_with(prefix))
    }

    pub fn has_browser_ending(&self, path: &str) -> bool {
        self.browser_files.iter().any(|ending| path.ends_with(ending))
    }

    /// Whether a script at this path runs in a browser.
    pub fn is_browser_file(&self, path: &str) -> bool {
        self.has_browser_ending(path)
            || path.split('/').any(|folder| self.browser_folders.has(folder))
                && !path.split('/').any(|folder| self.server_folders.has(folder))
    }

    /// Whether a file is in the documentation, the examples or the project's tooling.
    pub fn is_aside(&self, path: &str) -> bool {
        path.split_once('/').is_some_and(|(top, _)| self.files.aside.has(top))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::services::Services;

    #[test]
    fn every_service_named_is_in_the_catalogue() {
        let services = Services::load(&BTreeMap::new());
        let platforms = WIRING.platforms.iter().map(|platform| &platform.service);
        let others = WIRING.umbrellas.keys().chain(WIRING.sql_extensions.values()).chain([&WIRING.object_storage]);
        for id in platforms.chain(others) {
            assert!(services.by_id(id).is_some(), "{id}");
        }
    }
}
