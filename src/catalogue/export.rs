//! What the exported documents need to know beside the record: `references/export.yaml`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::answers::Terms;
use crate::model::Element;
use crate::yaml;

pub static EXPORT: LazyLock<Export> = LazyLock::new(|| yaml::reference!("export.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Export {
    pub period_events: Terms,
    pub interest_openers: Vec<String>,
    pub harms: Vec<Harm>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Harm {
    elements: Vec<Element>,
    harm: String,
}
