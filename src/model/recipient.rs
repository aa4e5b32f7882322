//! Who receives personal data, and what.

use serde::{Deserialize, Serialize};

use super::{Confidence, Element, HostRetention, Name, Place, Strength};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recipient {
    /// The catalogue's id, or else an unknown host's registrable domain or an unknown client's package.
    pub id: String,
    pub name: String,
    pub known: bool,
    pub status: Status,
    pub hosts: Vec<String>,
    pub ai: bool,
    pub hosting: Hosting,
    /// ISO codes, or `EU` where a vendor names no member state. Empty when unknown or self-hosted.
    pub countries: Vec<String>,
    pub countries_from: CountrySource,
    /// Where the code sets the region.
    pub region_evidence: Option<Place>,
    /// It is loaded or called in the user's browser, so it can touch the device.
    pub in_browser: bool,
    /// A server only downloads public data from it, so it receives nothing about anybody.
    #[serde(default)]
    pub download_only: bool,
    /// The reviewer says that it is in use, though the code does not show it.
    #[serde(default)]
    pub outside_code: bool,
    /// Names of AI models seen in calls to it.
    pub models: Vec<String>,
    /// That it is a recipient at all.
    pub confidence: Confidence,
    pub evidence: Vec<Citation>,
    pub sends: Vec<Send>,
    /// The stores that it keeps, as the host of a database.
    #[serde(default)]
    pub holds: Vec<Name>,
    #[serde(default)]
    pub retention: Vec<HostRetention>,
    /// In a record of several systems, how each uses it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub systems: Vec<super::UseBySystem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Development,
    Declared,
    Used,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hosting {
    Vendor,
    #[serde(rename = "self")]
    SelfHosted,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CountrySource {
    Reviewer,
    Code,
    Catalogue,
    Unknown,
}

/// A place that shows a recipient.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Citation {
    pub kind: EvidenceKind,
    #[serde(flatten)]
    pub place: Place,
    /// The package, host, variable or resource type that names the service.
    pub detail: Name,
}

/// Strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EvidenceKind {
    /// An SDK or HTTP call.
    Call,
    /// A script, pixel, font, image or frame that a page loads.
    Embed,
    Import,
    /// An API address in code, whose call we could not find.
    Address,
    Configuration,
    Infrastructure,
    Environment,
    Manifest,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Send {
    pub element: Element,
    pub reach: Reach,
    /// The call that leaves the application.
    #[serde(flatten)]
    pub place: Place,
    /// As spelt in the code.
    pub field: Name,
    /// The word of the vocabulary that `field` matched.
    pub matched: Name,
    pub strength: Strength,
    pub confidence: Confidence,
    /// Made by a snippet or a tag in an HTML page or template, which only `check --deep` judges.
    pub in_page: bool,
    /// From where the data is named to the call, both included.
    pub path: Vec<Hop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    Direct,
    Traced,
    Inherent,
    /// The reviewer says so; its place is that of the answer.
    Stated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hop {
    #[serde(flatten)]
    pub place: Place,
    /// The named function that the line is in.
    pub function: Option<Name>,
}

/// Calls to an address known only at run time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UnresolvedDestination {
    /// The environment variable, setting or variable that holds the address.
    pub setting: Name,
    /// The calls, which count even when nothing in them could be traced.
    #[serde(default)]
    pub evidence: Vec<Citation>,
    pub sends: Vec<Send>,
}
