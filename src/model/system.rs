//! What only a record of several systems has.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{
    Confidence, CountrySource, Data, Findings, Group, Hosting, Name, Place, Relation, Role, Send, Severity, Status,
    Store, Verdict,
};

/// Between a system's name and that of a row, flag, store or setting of its own.
pub const SYSTEM_SEPARATOR: char = '/';

/// `shop/payments`.
pub fn qualified(system: Option<Name>, name: &str) -> String {
    system.map_or_else(|| name.to_owned(), |system| format!("{system}{SYSTEM_SEPARATOR}{name}"))
}

/// `payments`, from `shop/payments` or from itself.
pub fn within_system(id: &str) -> &str {
    id.split_once(SYSTEM_SEPARATOR).map_or(id, |(_, rest)| rest)
}

/// "payments (shop)".
pub fn with_system(text: &str, system: Option<Name>) -> String {
    system.map_or_else(|| text.to_owned(), |system| format!("{text} ({system})"))
}

/// One repository of the organisation's, as it was last scanned.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct System {
    pub name: Name,
    pub commit: Option<String>,
    /// `YYYY-MM-DD`.
    pub date: String,
    pub is_stale: bool,
    pub scope: Vec<String>,
    pub tool_version: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UseBySystem {
    pub system: Name,
    pub status: Status,
    pub hosting: Hosting,
    pub countries: Vec<String>,
    pub countries_from: CountrySource,
}

/// Calls from one of the organisation's systems to another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InternalFlow {
    pub from: Name,
    pub to: Name,
    /// The host, or the setting that holds the address.
    pub address: Name,
    /// `High` on the reviewer's word. At `Low` the address is still listed as a possible recipient.
    pub confidence: Confidence,
    pub evidence: Vec<Place>,
    pub sends: Vec<Send>,
}

/// A system's own answer, which holds for it, and the organisation's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Disagreement {
    pub system: Name,
    /// As in `gdpr-review.yaml`: `services.stripe.countries`.
    pub key: String,
    pub own: String,
    pub organisation: String,
}

/// One system, apart from the others.
#[derive(Clone, Debug, Serialize)]
pub struct SystemView {
    #[serde(flatten)]
    pub system: System,
    pub activities: Vec<RowInBrief>,
    /// Each with its index in `Drafts::recipients`.
    pub recipients: Vec<(usize, UseView)>,
    pub stores: usize,
    pub flags: usize,
    /// Of personal data.
    pub categories: Vec<Group>,
    pub has_sensitive_data: bool,
    /// It has stores, and nobody is known to host them.
    pub lacks_host: bool,
    pub unread_database: Option<Place>,
    pub verdict: Verdict,
    /// For the verdict.
    pub reason: String,
    /// Most pressing first.
    pub concerns: Vec<Concern>,
}

#[derive(Clone, Debug, Serialize)]
pub struct RowInBrief {
    pub id: String,
    pub name: String,
    pub purpose: String,
    /// The reviewer's words, else the names of the bases.
    pub basis: String,
    pub is_basis_decided: bool,
    pub is_deleted: bool,
    /// The id of the activity that stands for it in `Drafts::overview`.
    pub drawn_as: String,
    pub data: Data,
    /// Those in use, as indices into `Drafts::recipients`.
    pub recipients: Vec<usize>,
    /// The reviewer's words, by the key of their column.
    pub decided: std::collections::BTreeMap<&'static str, String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Concern {
    pub title: String,
    pub severity: Severity,
    pub detail: String,
}

/// What one system has to do with a recipient.
#[derive(Clone, Debug, Serialize)]
pub struct UseView {
    pub system: Name,
    pub relation: Relation,
    pub countries: Vec<String>,
    pub countries_from: CountrySource,
    pub data: Data,
    pub is_host: bool,
    pub role: Role,
    pub needs_safeguard: bool,
    /// The reviewer has confirmed one.
    pub is_covered: bool,
    pub place: Option<Place>,
}

impl Store {
    /// How `holds` and the drafts name it.
    pub fn key(&self) -> Name {
        self.place.system.map_or(self.entity, |_| qualified(self.place.system, &self.entity).into())
    }
}

impl Findings {
    /// The stores under names that tell one system's `users` from another's.
    pub fn distinct_stores(&self) -> Cow<'_, [Store]> {
        if self.systems.is_empty() {
            return Cow::Borrowed(&self.stores);
        }
        let distinct = |store: &Store| Store {
            entity: store.key(),
            table: store.table.or(Some(store.entity)),
            label: with_system(&store.label, store.place.system),
            ..store.clone()
        };
        self.stores.iter().map(distinct).collect()
    }
}
