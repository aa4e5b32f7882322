//! The result of the inventory check.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Element, Gap, Name, Place, Severity};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Check {
    pub verdict: Verdict,
    pub severity: Option<Severity>,
    pub reason: String,
    pub deep: bool,
    pub findings: Vec<CheckFinding>,
    /// What `--deep` would find as well.
    pub advice: Vec<CheckFinding>,
    /// The providers that receive personal data, as judged.
    pub providers: Vec<JudgedProvider>,
    pub not_judged: Vec<UnjudgedProvider>,
    pub inventories: Vec<Inventory>,
    pub entries: Vec<InventoryEntry>,
    /// Where an inventory says that an agreement exists, for the ROPA and the register to cite.
    pub agreements: Vec<StatedAgreement>,
    /// A Markdown table of the unlisted providers, when there is no list to add them to.
    pub starter: Option<String>,
    #[serde(flatten)]
    pub unread: Unread,
}

/// Where a gate may have missed a call or an entry.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Unread {
    pub not_fully_read: Vec<Gap>,
    pub not_analysed: Vec<OtherLanguage>,
    pub no_code_read: bool,
    /// These were read and their calls judged, so they fail no gate.
    pub not_fully_traced: Vec<Gap>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OtherLanguage {
    pub language: String,
    pub files: usize,
    /// The first few of them.
    pub examples: Vec<Name>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    Fail,
    #[default]
    NotApplicable,
}

impl Verdict {
    /// By the gravest finding, if there is one.
    pub fn of(severity: Option<Severity>, is_any_judged: bool) -> Verdict {
        match severity {
            Some(_) => Verdict::Fail,
            None if is_any_judged => Verdict::Pass,
            None => Verdict::NotApplicable,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    NoInventory,
    ProviderNotListed,
    FieldsNotDeclared,
    AgreementNotReferenced,
}

/// The rule's id.
impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckFinding {
    pub rule: Rule,
    pub severity: Severity,
    /// `None` for `no-inventory`.
    pub service: Option<String>,
    pub message: String,
    #[serde(flatten)]
    pub sent: Sent,
    /// The incomplete or stale entry, or the mention.
    pub entry: Option<Place>,
}

/// Personal data, and the calls that send it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sent {
    pub elements: Vec<Element>,
    /// As spelt in the code.
    pub fields: Vec<Name>,
    pub sites: Vec<Place>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JudgedProvider {
    pub service: String,
    pub name: String,
    pub standing: ListingState,
    pub entry: Option<Place>,
    #[serde(flatten)]
    pub sent: Sent,
    pub paste: Option<Paste>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ListingState {
    NotListed,
    Incomplete,
    Complete,
}

/// An entry in the shape of the inventory's own, to go above the line given.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Paste {
    #[serde(flatten)]
    pub place: Place,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UnjudgedProvider {
    /// `None` for an address known only at run time, whose setting is the `name`.
    pub service: Option<String>,
    pub name: String,
    pub reason: String,
    pub elements: Vec<Element>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inventory {
    pub file: Name,
    pub fault: Option<Fault>,
}

/// Why an inventory could not be read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fault {
    pub line: u32,
    /// It names the line too.
    pub problem: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InventoryEntry {
    pub name: String,
    pub service: Option<String>,
    #[serde(flatten)]
    pub place: Place,
    pub status: EntryStatus,
    pub declares: Vec<Element>,
    pub agreement: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EntryStatus {
    #[default]
    Current,
    Former,
    Planned,
    Disclaimed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StatedAgreement {
    pub service: String,
    #[serde(flatten)]
    pub place: Place,
}
