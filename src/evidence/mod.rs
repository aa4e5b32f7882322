//! What a scan learnt from a checkout, before anything is judged.
//!
//! It is plain data, and all that `assess` is given. It holds names, places and hosts, and the wording
//! of the documents that the project publishes (its inventories and privacy notice). It holds no code,
//! no string from code and no value of a setting, since any of those may be a secret.

mod configured;
mod data;
mod flows;
mod functions;
pub mod inventory;
mod mention;
mod signs;
pub mod stored;
mod systems;
mod wording;

use serde::{Deserialize, Serialize};

pub use configured::*;
pub use data::*;
pub use flows::*;
pub use functions::*;
pub use mention::*;
pub use signs::*;
pub use systems::*;

use crate::model::{Coverage, Notice, Scan};
use crate::paths;
use crate::units::{UnitId, Units};

/// It describes the whole checkout, whatever the scope. Its services are those of the catalogue that
/// `scan.catalogue_digest` names, with the reviewer's additions.
#[derive(Debug, Serialize, Deserialize)]
pub struct Evidence {
    pub scan: Scan,
    pub coverage: Coverage,
    pub schemas: Schemas,
    pub units: Units,
    /// One for each repository.
    pub configured: Vec<Configured>,
    pub signs: Signs,
    pub flows: Flows,
    pub functions: Functions,
    /// Only those named outright, if any was.
    pub inventories: Vec<inventory::Document>,
    /// Stands in for the notice's wording, once that has been left out. It has no places if there is no notice.
    #[serde(default)]
    pub compared_notice: Option<Notice>,
    /// It was stored by a version that kept neither that nor `inventories`.
    #[serde(default = "is_older")]
    pub lacks_documents: bool,
}

fn is_older() -> bool {
    true
}

impl Evidence {
    /// Of what an organisation does in no checkout.
    pub fn none(scan: Scan) -> Evidence {
        let (coverage, schemas, configured, signs, flows, functions, inventories) = Default::default();
        let units = Units::find(std::iter::empty(), &[]);
        Evidence {
            scan,
            coverage,
            schemas,
            units,
            configured,
            signs,
            flows,
            functions,
            inventories,
            compared_notice: None,
            lacks_documents: false,
        }
    }

    pub fn contacts_in(&self, repository: UnitId) -> impl Iterator<Item = &Contact> {
        self.flows.contacts.iter().filter(move |contact| self.units.repository_of(&contact.place.file) == repository)
    }

    /// Whether findings in this file are reported.
    pub fn covers(&self, file: &str) -> bool {
        paths::is_in_scope(file, &self.scan.scope)
    }
}
