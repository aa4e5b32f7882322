//! The rows and sections of the drafts.

use serde::Serialize;

use super::{
    ActivityView, CategoryView, Destination, DismissalView, GuessedDomain, Organisation, Priority, RecipientView,
    TableRow,
};

/// What the drafts say that `findings.json` does not hold.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Drafts {
    pub register: Vec<TableRow>,
    /// Present when the organisation acts as a processor.
    pub processor_record: Option<Vec<TableRow>>,
    pub organisation: Organisation,
    /// What to decide, most pressing first.
    pub priorities: Vec<Priority>,
    /// In the ROPA's order.
    pub activities: Vec<ActivityView>,
    /// Article 9 and 10 data first.
    pub categories: Vec<CategoryView>,
    /// Those that are sent the most come first. Tools for development are left out.
    pub recipients: Vec<RecipientView>,
    /// The services that a server only downloads from, and where.
    pub downloads: Vec<(String, super::Place)>,
    /// Where the recipients in use are.
    pub destinations: Vec<Destination>,
    pub people: Vec<super::PeopleView>,
    /// Where a database is used, when no schema was understood.
    pub unread_database: Option<super::Place>,
    pub dismissals: Vec<DismissalView>,
    pub unmatched: Vec<Unmatched>,
    pub guessed_domains: Vec<GuessedDomain>,
    /// In the order of `Findings::systems`.
    pub systems: Vec<super::SystemView>,
    /// In a record of several systems: the same with like activities taken together, so that a map can hold them.
    #[serde(skip)]
    pub overview: Option<Box<Drafts>>,
}

/// An answer that is about nothing in the scan, most likely by a slip of the pen.
#[derive(Clone, Debug, Serialize)]
pub struct Unmatched {
    /// What it should have named: `service`, `store`, `activity`, `cookie` or `basis`.
    pub kind: &'static str,
    pub name: String,
    pub place: Option<super::Place>,
    /// The nearest names that there are.
    pub near: Vec<String>,
}

impl Drafts {
    pub fn in_overview(&self) -> &Drafts {
        self.overview.as_deref().unwrap_or(self)
    }
}
