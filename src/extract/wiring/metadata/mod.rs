//! What lock files and installed packages say of the direct dependencies.

mod formats;
mod shelves;

use std::collections::BTreeMap;

use self::formats::Entry;
use self::shelves::Shelves;
use super::Stated;
use crate::catalogue::clients::{CLIENTS, Nature};
use crate::catalogue::services::{Address, ServiceId, Services};
use crate::model::Name;
use crate::units::Units;
use crate::{paths, words};

/// A package, and those of its maker that it is split into.
const MAX_PARTS: usize = 12;

#[derive(Debug)]
pub struct Profile {
    pub nature: Nature,
    /// The known service whose site is its home page.
    pub service: Option<ServiceId>,
    /// What its imports start with, where the ecosystem records that.
    pub namespaces: Vec<Name>,
}

/// By ecosystem and name.
pub type Profiles = BTreeMap<(&'static str, Name), Profile>;

/// `files` are those of one repository. Of the manifests that declare a package, the first is asked.
pub fn profiles(files: &[Stated], units: &Units, services: &Services) -> Profiles {
    let (mut profiles, mut shelves) = (Profiles::new(), Shelves::default());
    for stated in files {
        let Some((path, folders)) = &stated.manifest else { continue };
        let root = units.folder(units.repository_of(path));
        let depth = paths::folders_above(path).position(|folder| folder == root).unwrap_or_default();
        let folders = folders.get(..=depth).unwrap_or_default();
        for &(ecosystem, name) in &stated.dependencies {
            if profiles.contains_key(&(ecosystem, name)) {
                continue;
            }
            let parts = parts_of(&name, |part| shelves.find(folders, ecosystem, part));
            let Some(own) = parts.first() else { continue };
            let is_declared = |part: &Entry| stated.dependencies.iter().any(|(_, name)| *name == part.name);
            let covered =
                parts.iter().filter(|part| !part.namespaces.is_empty() && (*part == own || !is_declared(part)));
            let namespaces = covered.flat_map(|part| part.namespaces.iter().map(|it| Name::from(it))).collect();
            let is_listed = parts.iter().any(|part| services.by_package(ecosystem, &part.name).is_some());
            // The catalogue has said which of this maker's libraries send.
            let nature = if is_listed { Nature::Unknown } else { nature_of(own, &parts) };
            profiles.insert((ecosystem, name), Profile { nature, service: service_of(own, services), namespaces });
        }
    }
    profiles
}

/// The package first, then those of the same maker that it requires, at any depth.
fn parts_of(name: &str, mut find: impl FnMut(&str) -> Option<Entry>) -> Vec<Entry> {
    let (mut names, mut parts, mut next) = (vec![name.to_owned()], Vec::new(), 0);
    while let Some(name) = names.get(next).cloned() {
        next += 1;
        let Some(part) = find(&name) else { continue };
        for required in part.requires.iter().filter(|required| CLIENTS.share_maker(&name, required)) {
            if names.len() < MAX_PARTS && !names.contains(required) {
                names.push(required.clone());
            }
        }
        parts.push(Entry { name, ..part });
    }
    parts
}

fn nature_of(own: &Entry, parts: &[Entry]) -> Nature {
    let calls_out = |part: &&Entry| part.requires.iter().any(|required| CLIENTS.is_transport(required));
    let says_client = |part: &Entry| CLIENTS.says_client(&part.name, &part.description);
    let networked = Vec::from_iter(parts.iter().filter(calls_out));
    if CLIENTS.is_general(&own.name, &own.description) {
        Nature::Unknown
    } else if networked.iter().any(|part| says_client(own) || says_client(part)) {
        Nature::Client
    } else if !networked.is_empty() || says_client(own) {
        Nature::Likely
    } else if CLIENTS.says_local(&own.description) {
        Nature::Local
    } else {
        Nature::Unknown
    }
}

/// A home page may be on a code host, or a company's with many products, so the package must name the service too.
fn service_of(package: &Entry, services: &Services) -> Option<ServiceId> {
    let service = services.by_address(&Address::parse(&package.home_page)?)?;
    let spoken = words::slug(&format!("{} {}", package.name, package.description));
    format!("-{spoken}-").contains(&format!("-{}-", words::slug(&services[service].name))).then_some(service)
}
