//! The applications and packages of a checkout, and which of them can see another's tables and settings.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::paths::{folder_of, folders_above, name_of};

const MANIFESTS: [&str; 12] = [
    "package.json",
    "composer.json",
    "pyproject.toml",
    "setup.py",
    "requirements.txt",
    "Pipfile",
    "Gemfile",
    "go.mod",
    "pom.xml",
    "build.gradle",
    "build.gradle.kts",
    "Cargo.toml",
];
/// What is in these folders serves the applications around them, though it may have a manifest.
const SHARED_FOLDERS: [&str; 11] = [
    "infra",
    "infrastructure",
    "deploy",
    "deployment",
    "terraform",
    "cdk",
    "ops",
    "docker",
    "db",
    "database",
    "migrations",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId(u32);

/// How one unit is related to another, nearest first. Siblings that import nothing from each other are not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    Same,
    Dependency,
    /// By how many folders.
    Encloses(usize),
    Dependent,
    Inside,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Unit {
    folder: String,
    repository: UnitId,
    /// Directly or not.
    dependencies: BTreeSet<UnitId>,
}

/// A unit is a folder with a manifest, or a repository's root. The checkout's root is the first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Units {
    units: Vec<Unit>,
    by_folder: BTreeMap<String, UnitId>,
}

impl Units {
    /// `repositories` are the folders below the root that are repositories of their own.
    pub fn find<'a>(files: impl Iterator<Item = &'a str>, repositories: &'a [String]) -> Units {
        let with_manifest = files.filter(|file| MANIFESTS.contains(&name_of(file)) || file.ends_with(".csproj"));
        let packages = with_manifest.map(folder_of).filter(|folder| !SHARED_FOLDERS.contains(&name_of(folder)));
        let folders = BTreeSet::from_iter(packages.chain(repositories.iter().map(String::as_str)).chain([""]));
        let by_folder =
            BTreeMap::from_iter(folders.iter().zip(0..).map(|(folder, id)| (folder.to_string(), UnitId(id))));
        let unit = |folder: &str| {
            let root =
                [folder].into_iter().chain(folders_above(folder)).find(|it| repositories.iter().any(|own| own == it));
            Unit { folder: folder.into(), repository: by_folder[root.unwrap_or("")], dependencies: BTreeSet::new() }
        };
        Units { units: folders.into_iter().map(unit).collect(), by_folder }
    }

    pub fn of(&self, file: &str) -> UnitId {
        folders_above(file).find_map(|folder| self.by_folder.get(folder)).copied().unwrap_or_default()
    }

    /// The unit at the root of the file's repository.
    pub fn repository_of(&self, file: &str) -> UnitId {
        self.unit(self.of(file)).repository
    }

    pub fn folder(&self, id: UnitId) -> &str {
        &self.unit(id).folder
    }

    pub fn dependencies(&self, id: UnitId) -> impl Iterator<Item = UnitId> {
        self.unit(id).dependencies.iter().copied()
    }

    /// Notes that code in the first unit of each pair imports code in the second.
    pub fn add_imports(&mut self, imports: &BTreeSet<(UnitId, UnitId)>) {
        for (unit, id) in self.units.iter_mut().zip(0..) {
            let mut pending = vec![UnitId(id)];
            while let Some(next) = pending.pop() {
                let direct = imports.range((next, UnitId(0))..=(next, UnitId(u32::MAX))).map(|(_, imported)| *imported);
                pending.extend(direct.filter(|imported| unit.dependencies.insert(*imported)));
            }
        }
    }

    /// What `other` is to `own`.
    pub fn relation(&self, own: UnitId, other: UnitId) -> Option<Relation> {
        let (from, to) = (self.unit(own), self.unit(other));
        let levels = |inner: &Unit, outer: &Unit| folders_above(&inner.folder).position(|it| it == outer.folder);
        if own == other {
            Some(Relation::Same)
        } else if from.repository != to.repository {
            None
        } else if from.dependencies.contains(&other) {
            Some(Relation::Dependency)
        } else if let Some(levels) = levels(from, to) {
            Some(Relation::Encloses(levels))
        } else if to.dependencies.contains(&own) {
            Some(Relation::Dependent)
        } else {
            levels(to, from).map(|_| Relation::Inside)
        }
    }

    /// Of things that belong to units, those that `own` sees first.
    pub fn nearest<T>(&self, own: UnitId, things: impl IntoIterator<Item = (UnitId, T)>) -> Vec<T> {
        let related = things.into_iter().filter_map(|(unit, thing)| Some((self.relation(own, unit)?, thing)));
        let related = Vec::from_iter(related);
        let best = related.iter().map(|(relation, _)| *relation).min();
        related.into_iter().filter(|(relation, _)| Some(*relation) == best).map(|(_, thing)| thing).collect()
    }

    fn unit(&self, id: UnitId) -> &Unit {
        &self.units[id.0 as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_unit_sees_its_dependencies_then_what_encloses_it_and_never_a_stranger() {
        let files = ["a/shop/package.json", "a/clinic/setup.py", "a/lib/package.json", "a/infra/package.json"];
        let repositories = ["a".to_owned(), "b".to_owned()];
        let mut units = Units::find(files.into_iter(), &repositories);
        let [shop, clinic, lib, root, other] =
            ["a/shop/src/x.js", "a/clinic/x.py", "a/lib/x.js", "a/infra/x.ts", "b/x.js"].map(|file| units.of(file));
        units.add_imports(&BTreeSet::from([(shop, lib)]));

        let seen = |from, among: &[UnitId]| units.nearest(from, among.iter().map(|unit| (*unit, *unit)));
        assert_eq!(seen(shop, &[other, clinic, root, lib, shop]), [shop]);
        assert_eq!(seen(shop, &[other, clinic, root, lib]), [lib]);
        assert_eq!(seen(shop, &[other, clinic, root]), [root]);
        assert_eq!(seen(shop, &[other, clinic]), []);
        assert_eq!(seen(lib, &[clinic, shop]), [shop]);
    }
}
