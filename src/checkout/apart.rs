//! A folder that holds several repositories, each of which is read as if it had been scanned alone.

use std::collections::{BTreeMap, BTreeSet};

use super::{Checkout, Selection};
use crate::model::Name;
use crate::paths::is_in_scope;

impl Checkout {
    /// The folders of the repositories that are systems of their own. A single one is part of the checkout around it.
    pub fn systems(&self) -> Vec<String> {
        let is_inside =
            |inner: &String, outer: &String| inner != outer && is_in_scope(inner, std::slice::from_ref(outer));
        let is_outermost = |folder: &&String| !self.repositories.iter().any(|outer| is_inside(folder, outer));
        let mut folders = Vec::from_iter(self.repositories.iter().filter(is_outermost).cloned());
        folders.sort();
        if folders.len() > 1 { folders } else { Vec::new() }
    }

    /// Forgets every other path, but for an inventory that was named.
    pub fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.files.retain(|file| file.is_named_inventory || is_kept(&file.path));
        self.repositories.retain(|folder| is_kept(folder));
        let coverage = &mut self.coverage;
        coverage.not_fully_read.retain(|gap| is_kept(&gap.file));
        let retain = |paths: &mut BTreeMap<String, BTreeSet<Name>>| {
            paths.values_mut().for_each(|paths| paths.retain(|path| is_kept(path)));
            paths.retain(|_, paths| !paths.is_empty());
            paths.iter().map(|(key, paths)| (key.clone(), paths.len())).collect()
        };
        coverage.not_analysed = retain(&mut coverage.not_analysed_paths);
        coverage.left_out = retain(&mut coverage.left_out_paths);
    }

    /// Nothing but these inventories, by paths from `root`.
    pub fn of_inventories(root: &std::path::Path, inventories: &[std::path::PathBuf]) -> anyhow::Result<Checkout> {
        let mut checkout = Checkout::default();
        inventories.iter().try_for_each(|inventory| checkout.add_inventory(root, inventory))?;
        Ok(checkout)
    }
}

impl Selection {
    /// The scope as seen from a folder of the checkout; `None` if the folder lies outside it.
    pub fn scope_within(&self, folder: &str) -> Option<Vec<String>> {
        let inside = self.scope.iter().filter_map(|path| path.strip_prefix(folder)?.strip_prefix('/'));
        let inside = Vec::from_iter(inside.map(str::to_owned));
        if self.covers(folder) { Some(Vec::new()) } else { Some(inside).filter(|inside| !inside.is_empty()) }
    }
}
