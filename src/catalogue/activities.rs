//! The activities that a ROPA can have. `references/activities.yaml` explains each key.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::model::{Element, Suggestion};
use crate::yaml;

pub static ACTIVITIES: LazyLock<Vec<ActivityKind>> = LazyLock::new(|| yaml::reference!("activities.yaml"));
pub static FILLERS: LazyLock<Vec<String>> = LazyLock::new(|| yaml::reference!("activity-fillers.yaml"));

/// Takes whatever nothing else claims.
pub const CORE: &str = "service";
pub const ACCOUNTS: &str = "accounts";
pub const HOSTING: &str = "hosting";
pub const INTEGRATIONS: &str = "integrations";
pub const INVITATIONS: &str = "invitations";
pub const MARKETING: &str = "marketing";
pub const OPERATIONS: &str = "operations";
pub const OUTSIDE_CODE: &str = "outside-code";
pub const PAGE_CONTENT: &str = "page-content";

/// Whether a row's id is that of a part of the application's own business: `service`, or one such as `service-loan`.
pub fn is_own_business(id: &str) -> bool {
    id == CORE || id.starts_with(&format!("{CORE}-")) && ActivityId::all().all(|it| it.kind().id != id)
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ActivityKind {
    pub id: String,
    pub function: String,
    pub name: String,
    pub purpose: String,
    pub individuals: String,
    pub source: Option<String>,
    pub is_second_hand: bool,
    pub usual_source: Option<String>,
    pub kinds: Vec<String>,
    pub borrows: Vec<String>,
    pub browser_kinds: Vec<String>,
    pub carriers: Vec<String>,
    pub uses_carriers: bool,
    pub words: Vec<String>,
    pub words_beside_service: Vec<String>,
    pub broad_words: Vec<String>,
    pub file_names: Vec<String>,
    pub elements: Vec<Element>,
    pub adults_only: bool,
    pub for_customers: bool,
    pub bases: Vec<Suggestion>,
    pub bases_with_device: Vec<Suggestion>,
    pub interest: Option<String>,
    pub in_own_words: Option<OwnWords>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnWords {
    pub function: String,
    pub purpose: String,
    pub few: String,
    pub many: String,
    pub broad_purpose: String,
    pub alike: String,
    pub others: String,
    pub people: String,
}

/// An index into `ACTIVITIES`, so it orders rows as the ROPA does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ActivityId(usize);

impl ActivityId {
    pub fn all() -> impl Iterator<Item = ActivityId> {
        (0..ACTIVITIES.len()).map(ActivityId)
    }

    pub fn find(wanted: impl Fn(&ActivityKind) -> bool) -> Option<ActivityId> {
        ACTIVITIES.iter().position(wanted).map(ActivityId)
    }

    /// For the ids that this module names.
    pub fn of(id: &str) -> ActivityId {
        ActivityId::find(|activity| activity.id == id).expect("references/activities.yaml has every id that code names")
    }

    pub fn kind(self) -> &'static ActivityKind {
        &ACTIVITIES[self.0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::services::Services;
    use crate::model::Basis;

    #[test]
    fn every_kind_of_service_has_one_home() {
        for service in Services::load(&Default::default()).all() {
            let claims = ACTIVITIES.iter().flat_map(|activity| activity.kinds.iter().chain(&activity.carriers));
            assert_eq!(claims.filter(|kind| **kind == service.kind).count(), 1, "{}", service.kind);
        }
    }

    #[test]
    fn every_activity_can_fill_its_row() {
        for activity in ACTIVITIES.iter() {
            assert_eq!(ACTIVITIES.iter().filter(|other| other.id == activity.id).count(), 1);
            assert!(activity.id == OUTSIDE_CODE || activity.bases[0].confidence.is_some(), "{}", activity.id);
            let balanced = activity.bases.iter().any(|suggestion| suggestion.basis == Basis::LegitimateInterests);
            assert_eq!(activity.interest.is_some(), balanced, "{}", activity.id);
        }
        for id in
            [CORE, ACCOUNTS, HOSTING, INTEGRATIONS, INVITATIONS, MARKETING, OPERATIONS, OUTSIDE_CODE, PAGE_CONTENT]
        {
            assert_eq!(ActivityId::of(id).kind().id, id);
        }
    }
}
