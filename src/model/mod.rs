//! The data map: plain, sorted and serialisable. Everything under `Findings` is `findings.json`,
//! whose keys are a promise to users.

mod check;
mod column;
mod drafts;
mod element;
mod field;
mod flag;
mod law;
mod overlay;
mod place;
mod recipient;
mod scan;
mod store;
mod system;
mod view;

pub use check::*;
pub use column::*;
pub use drafts::*;
pub use element::*;
pub use field::*;
pub use flag::*;
pub use law::*;
pub use overlay::*;
pub use place::*;
pub use recipient::*;
pub use scan::*;
pub use store::*;
pub use system::*;
pub use view::*;

use serde::{Deserialize, Serialize};

/// An interned string: cheap to copy, compare and hash, and ordered by its text.
pub type Name = ustr::Ustr;

pub const FORMAT_VERSION: u32 = 1;
pub const BANNER_TITLE: &str = "DRAFT - FOR REVIEW BY A QUALIFIED PERSON";
/// Stands wherever code cannot give the answer.
pub const UNKNOWN: &str = "UNKNOWN - reviewer to confirm";

pub const WORKBOOK: &str = "ropa-draft.xlsx";
pub const REGISTER: &str = "transfer-register.csv";

/// Everything that the outputs are made from.
#[derive(Debug, Default, Serialize)]
pub struct DataMap {
    pub findings: Findings,
    pub overlays: Overlays,
    pub drafts: Drafts,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Findings {
    pub format_version: u32,
    pub scan: Scan,
    /// These three are empty in the record of one checkout.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub systems: Vec<System>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub internal_flows: Vec<InternalFlow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub disagreements: Vec<Disagreement>,
    pub services: Vec<Recipient>,
    pub unresolved_destinations: Vec<UnresolvedDestination>,
    pub fields: Vec<Field>,
    pub stores: Vec<Store>,
    pub device_storage: Vec<DeviceStorage>,
    pub flags: Vec<Flag>,
    pub signals: Signals,
    pub activities: Vec<TableRow>,
    pub requirements: Vec<RequirementResult>,
    pub check: Check,
    pub coverage: Coverage,
}
