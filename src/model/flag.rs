//! Flags, signals and requirements.

use serde::{Deserialize, Serialize};

use super::{Confidence, Name, Place, Severity};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Flag {
    /// Stable when lines move.
    pub id: String,
    pub kind: FlagKind,
    /// The element, entity or service concerned.
    pub subject: String,
    pub severity: Severity,
    pub confidence: Confidence,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub system: Option<Name>,
    /// Null for a flag on the whole project.
    pub file: Option<Name>,
    pub line: Option<u32>,
    pub end_line: Option<u32>,
    /// The kind's name for a reader: "Personal data in logs".
    #[serde(default)]
    pub title: String,
    /// What was seen, in one plain sentence.
    pub detail: String,
    pub next_step: String,
    pub evidence: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FlagKind {
    PiiInLog,
    PiiInUrl,
    Secret,
    NoRetention,
    HardToErase,
    SpecialCategory,
    IncidentalSpecialCategory,
    CriminalOffence,
    BusinessContact,
    #[serde(rename = "pecr-6")]
    Pecr6,
    #[serde(rename = "pecr-22")]
    Pecr22,
    ConsentMissing,
    ChildrensCode,
    AutomatedDecision,
    ModelTraining,
    Dpia,
}

/// The kind's id, as in `findings.json`.
impl std::fmt::Display for FlagKind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Signals {
    pub erasure: Vec<Place>,
    pub export: Vec<Place>,
    pub rectification: Vec<Place>,
    pub consent_management: Vec<Place>,
    pub age_gate: Vec<Place>,
    pub retention_logic: Vec<Place>,
    pub special_category: Vec<Place>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RequirementResult {
    pub id: String,
    pub status: RequirementStatus,
    pub places: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RequirementStatus {
    EvidenceFound,
    TriggerWithoutEvidence,
    NoTrigger,
    NotVisible,
}
