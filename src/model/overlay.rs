//! What the drafts say beyond the flags. Sentences are already worded for the configured regime,
//! and scope and dismissals are already applied. Services are named by their id.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Confidence, Element, FlagKind, Name, Place, RetentionRule, Severity, StorageKind};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Overlays {
    /// One for each kind of flag raised, most pressing first: 200 log lines are one decision.
    pub decisions: Vec<Decision>,
    /// Access, erasure, rectification and portability, in that order.
    pub rights: Vec<Readiness>,
    /// What makes erasure hard.
    pub erasure_obstacles: Vec<Note>,
    /// One for each of `Findings::stores`, in their order.
    pub retention: Vec<Retention>,
    /// Password hashing, field encryption and the like.
    pub security: Vec<Measure>,
    pub device_table: Vec<DeviceRow>,
    /// Services that touch the device for a purpose that is not strictly necessary.
    pub device_access: Vec<DeviceAccess>,
    /// The tools that ask for consent to it. A record of consent to something else is none.
    pub consent_tools: Vec<Place>,
    /// Messages that look like marketing.
    pub marketing: Vec<Marketing>,
    /// Present when the `childrens-code` flag is raised.
    pub children: Option<Children>,
    /// One for each AI service in use.
    pub ai: Vec<AiUse>,
    /// The DPIA criteria that the code meets anywhere; `assess::flags::screen` applies them to an activity.
    pub dpia: Vec<Criterion>,
    /// The lists that a screening must be verified against.
    pub dpia_lists: String,
    /// Present when the checkout holds a published privacy notice.
    pub notice: Option<Notice>,
    pub dismissed: Vec<DismissedFlag>,
    /// The names of the markets whose requirements were assessed.
    pub markets: Vec<String>,
    /// Those among them that the catalogue has no research for.
    pub markets_not_researched: Vec<String>,
    /// By requirement id: the facts behind its status.
    pub requirement_facts: BTreeMap<String, Vec<Note>>,
}

/// A sentence about this checkout, and where to look.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Decision {
    pub kind: FlagKind,
    pub title: String,
    /// Those of the gravest flag.
    pub severity: Severity,
    pub confidence: Confidence,
    /// How many flags it stands for.
    pub count: usize,
    /// What was seen across all of them, in a sentence or two.
    pub detail: String,
    pub next_step: String,
    /// Gravest first.
    pub places: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Right {
    Access,
    Erasure,
    Rectification,
    Portability,
}

#[derive(Clone, Debug, Serialize)]
pub struct Readiness {
    pub right: Right,
    /// Empty when no such code was found.
    pub places: Vec<Place>,
    pub confidence: Confidence,
    /// Entities that this code appears to reach.
    pub stores_reached: Vec<Name>,
    /// Entities that this code does not appear to reach. Empty for rectification, or without code.
    pub stores_not_reached: Vec<Name>,
    /// Likewise, the names of recipients that are sent personal data.
    pub recipients_not_reached: Vec<String>,
    /// In a record of several systems, those that have no such code.
    pub lacking: Vec<Name>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Retention {
    /// As in `Store`.
    pub entity: Name,
    pub place: Place,
    pub label: String,
    pub rules: Vec<RetentionRule>,
    /// In the reviewer's words.
    pub decided: Option<String>,
    pub trigger: Option<String>,
    /// Without a rule: code that deletes some rows by age, after a period that it does not state.
    pub clean_up: Option<Place>,
    /// The stores that it refers to itself, among those of `Store::deleted_with`.
    pub deleted_with: Vec<Name>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Measure {
    /// "Password hashing".
    pub label: String,
    /// The label for a reader who need not know where it was seen.
    pub plain: String,
    /// What it protects, and so which activities it belongs to. Empty when it is general.
    pub elements: Vec<Element>,
    pub places: Vec<Place>,
}

/// A row of the table that starts a cookie notice.
#[derive(Clone, Debug, Serialize)]
pub struct DeviceRow {
    pub key: Name,
    pub kind: StorageKind,
    /// A vendor's name, or "This application".
    pub provider: String,
    pub is_own: bool,
    /// The likely purpose, or `UNKNOWN`.
    pub purpose: String,
    pub consent: Option<Consent>,
    /// How long the vendor's cookie usually lasts: "2 years" or "session".
    pub duration: Option<String>,
    pub confidence: Confidence,
    /// The vendor is known to set it; the key itself was not seen in the code.
    pub from_catalogue: bool,
    /// The reviewer has answered for it.
    pub is_decided: bool,
    pub is_purpose_decided: bool,
    pub is_duration_decided: bool,
    pub is_consent_decided: bool,
    /// Where it is set, or where its vendor is loaded.
    pub places: Vec<Place>,
}

/// Whether storing something on a device needs consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Consent {
    Needed,
    /// It is strictly necessary.
    Exempt,
    /// An exception for preferences may apply.
    Preference,
}

#[derive(Clone, Debug, Serialize)]
pub struct DeviceAccess {
    pub service: String,
    pub name: String,
    /// For a lawful basis cell: "PECR Regulation 6: consent is needed before ...".
    pub requirement: String,
    /// Whether the UK's statistical exception applies, where it might.
    pub question: Option<String>,
    pub place: Place,
}

#[derive(Clone, Debug, Serialize)]
pub struct Marketing {
    /// The function, class or template that sends it, or a marketing service's name.
    pub subject: String,
    /// The service that carries it, where known.
    pub service: Option<String>,
    /// For a lawful basis cell: "PECR Regulation 22: consent is needed unless ...".
    pub requirement: String,
    pub place: Place,
}

#[derive(Clone, Debug, Serialize)]
pub struct Children {
    /// Why children may be likely to use the service.
    pub reasons: Vec<Note>,
    /// Names the Age Appropriate Design Code, unless the regime is `eu`.
    pub next_step: String,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct AiUse {
    pub service: String,
    pub outputs_logged: Vec<Place>,
    pub outputs_stored: Vec<Place>,
    pub training: Vec<Place>,
    pub decisions: Vec<Place>,
    /// What the EU AI Act may ask of this use.
    pub transparency: Vec<Note>,
}

/// An activity meets it by holding one of `elements`, or else by using one of `services` or `stores`, or else
/// through a file of `places`: the first of these lists that is not empty decides. With
/// all of them empty, every activity meets it.
#[derive(Clone, Debug, Serialize)]
pub struct Criterion {
    /// "Innovative technology, including AI".
    pub label: String,
    /// Which lists have it: "ICO list; EDPB criterion 8".
    pub source: String,
    /// The EDPB's number for it; criteria with one number count once.
    pub number: u8,
    /// It raises the question of a DPIA without a second criterion, at this confidence.
    pub alone: Option<Confidence>,
    pub elements: Vec<Element>,
    pub services: Vec<String>,
    pub stores: Vec<Name>,
    pub places: Vec<Place>,
}

/// The DPIA screening of one activity.
#[derive(Clone, Debug, Serialize)]
pub struct Screening {
    /// Set when the criteria met call for a DPIA to be considered.
    pub indicated: Option<Confidence>,
    pub criteria: Vec<Criterion>,
    /// The result in a sentence or two, fit for the ROPA's "DPIA reference" cell. Scale is left unknown.
    pub text: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Notice {
    pub places: Vec<Place>,
    /// Names of recipients in use that the notice does not mention.
    pub recipients_not_mentioned: Vec<String>,
    /// Categories, each with its elements: "Contact details (phone)".
    pub categories_not_mentioned: Vec<String>,
    /// The vendors that it names, and that neither the code nor the reviewer does.
    pub not_in_code: Vec<Note>,
    pub other_countries: Vec<OtherCountry>,
}

impl Notice {
    pub fn differs(&self) -> bool {
        !(self.recipients_not_mentioned.is_empty()
            && self.categories_not_mentioned.is_empty()
            && self.not_in_code.is_empty()
            && self.other_countries.is_empty())
    }
}

/// The notice puts a recipient somewhere else than the record does.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OtherCountry {
    pub recipient: String,
    /// Country codes.
    pub in_notice: Vec<String>,
    pub in_record: Vec<String>,
    pub countries_from: super::CountrySource,
    pub place: Place,
}

#[derive(Clone, Debug, Serialize)]
pub struct DismissedFlag {
    pub id: String,
    pub title: String,
    pub subject: String,
    pub reason: String,
}
