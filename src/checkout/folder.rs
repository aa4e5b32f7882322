//! Looks into folders that the walk leaves out, such as `node_modules`, without leaving the checkout.

use std::fs;
use std::path::{Path, PathBuf};

use super::{File, text};

const MAX_NAMES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Folder {
    root: PathBuf,
    location: PathBuf,
}

impl File {
    /// From its own folder up to the root, as `paths::folders_above` gives their paths.
    pub fn folders_above(&self) -> Vec<Folder> {
        // A named inventory may be anywhere.
        let depth = if self.is_named_inventory { 0 } else { self.path.split('/').count() };
        let locations = Vec::from_iter(self.location.ancestors().skip(1).take(depth));
        let Some(root) = locations.last() else { return Vec::new() };
        locations.iter().map(|location| Folder { root: root.into(), location: location.into() }).collect()
    }
}

impl Folder {
    pub fn folder(&self, path: &str) -> Option<Folder> {
        let location = self.resolve(path.as_ref()).filter(|location| location.is_dir())?;
        Some(Folder { root: self.root.clone(), location })
    }

    /// Sorted. A folder with too many has none, since which come first depends on the disk.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.location).into_iter().flatten().take(MAX_NAMES + 1).flatten();
        let mut names = Vec::from_iter(entries.map(|entry| entry.file_name().to_string_lossy().into_owned()));
        names.sort();
        if names.len() > MAX_NAMES { Vec::new() } else { names }
    }

    /// The first `limit` bytes of a regular file, as text.
    pub fn read(&self, path: &str, limit: usize) -> Option<String> {
        text::start_of(&self.resolve(path.as_ref())?, limit)
    }

    /// Links are followed while they end in the checkout: pnpm installs every package as one.
    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        let is_plain = path.components().all(|part| matches!(part, std::path::Component::Normal(_)));
        is_plain.then(|| self.location.join(path))?.canonicalize().ok().filter(|it| it.starts_with(&self.root))
    }
}
