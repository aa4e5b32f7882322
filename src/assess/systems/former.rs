//! A folder of repositories was once assessed as one checkout, in which the largest part of anybody's business had the
//! id `service` and the others ids such as `service-invoice`. Its answers go on meaning those parts.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rayon::prelude::*;

use super::Assessor;
use crate::catalogue::activities::{CORE, is_own_business};
use crate::evidence::SystemEvidence;
use crate::model::ActivityView;
use crate::review::decisions::Decisions;
use crate::review::decisions::layers::Shared;
use crate::words::{slug, stems};

/// What follows `service-` in the id of the stores that belong to no part.
const REMAINDER: &str = "other";

impl Assessor<'_> {
    /// Returns the keys that it has placed.
    pub(super) fn place_former_keys(&self, shared: &Decisions, sorted: &mut Shared) -> BTreeSet<String> {
        let systems = &self.organisation.systems;
        let is_former = |key: &&String| self.names.split(key).0.is_none() && is_own_business(&slug(key));
        let keys = Vec::from_iter(shared.activities.keys().filter(is_former));
        if keys.is_empty() || systems.iter().all(|system| system.folder.is_empty()) {
            return BTreeSet::new();
        }
        let business = |system: &SystemEvidence| {
            let rows = self.assess(Some(system), &Decisions::default()).drafts.activities.into_iter();
            Vec::from_iter(rows.filter(|row| is_own_business(&row.id)).map(|row| (system.name.as_str(), row)))
        };
        let rows: Vec<_> = systems.par_iter().flat_map_iter(business).collect();
        let main = rows.iter().map(|(_, row)| row).filter(|row| row.id == CORE);
        let largest = main.min_by_key(|row| (Reverse(row.stores.len()), &row.name));
        let mut placed = BTreeSet::new();
        for key in keys {
            let meant = rows.iter().filter(|(_, row)| largest.is_some_and(|largest| had_id(row, &slug(key), largest)));
            let meant = Vec::from_iter(meant.map(|(system, row)| (*system, row.id.as_str())));
            if !meant.is_empty() {
                sorted.narrow(key, &meant);
                placed.insert(key.clone());
            }
        }
        placed
    }
}

fn had_id(row: &ActivityView, id: &str, largest: &ActivityView) -> bool {
    let Some(part) = id.strip_prefix(CORE).and_then(|rest| rest.strip_prefix('-')) else {
        return row.name == largest.name;
    };
    let is_named = || row.stores.iter().any(|store| stems(store).starts_with(&stems(part)));
    row.id == id
        || row.id == CORE && row.name != largest.name && (is_named() || part == REMAINDER && row.stores.len() == 1)
}
