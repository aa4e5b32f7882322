//! The evidence of several systems, each as its own scan found it.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::Evidence;
use super::inventory::Document;
use crate::model::{Name, Place, SYSTEM_SEPARATOR, Scan};
use crate::review::config::Configuration;
use crate::review::decisions::Decisions;
use crate::review::merge::Edits;

/// What a record is made from.
#[derive(Serialize, Deserialize)]
pub enum Gathered {
    #[serde(rename = "evidence")]
    Checkout(Box<Evidence>),
    #[serde(rename = "organisation")]
    Organisation(Box<Organisation>),
}

#[derive(Serialize, Deserialize)]
pub struct Organisation {
    pub scan: Scan,
    /// Sorted by name.
    pub systems: Vec<SystemEvidence>,
    /// They are for every system. One that was named takes the place of the systems' own.
    pub inventories: Vec<Document>,
}

#[derive(Serialize, Deserialize)]
pub struct SystemEvidence {
    pub name: Name,
    /// Where it lies in a folder that was scanned whole: empty, or ending in `/`.
    pub folder: String,
    pub configuration: Option<Configuration>,
    /// What was typed in its own ROPA and register.
    pub edits: Option<(Edits, Edits)>,
    /// The same for its processor's record.
    #[serde(default)]
    pub processor_edits: Edits,
    pub evidence: Evidence,
    /// Read from its configuration and `edits`.
    #[serde(skip)]
    pub decisions: Decisions,
}

impl SystemEvidence {
    /// It goes by `usual_name`, unless `decisions` give it one.
    pub fn new(usual_name: &str, evidence: Evidence, answers: Option<(Configuration, Decisions)>) -> SystemEvidence {
        let (configuration, decisions) = answers.unzip();
        let decisions = decisions.unwrap_or_default();
        let name = decisions.system.clone().unwrap_or_else(|| usual_name.trim().replace(SYSTEM_SEPARATOR, "-"));
        let name = if name.is_empty() { "unnamed".into() } else { name.into() };
        let (folder, edits, processor_edits) = Default::default();
        SystemEvidence { name, folder, configuration, edits, processor_edits, evidence, decisions }
    }

    /// One of its own places, as the organisation's record gives it.
    pub fn place(&self, place: Place) -> Place {
        let file = if self.folder.is_empty() { place.file } else { format!("{}{}", self.folder, place.file).into() };
        Place { system: Some(self.name), file, line: place.line }
    }
}

impl Organisation {
    /// Each system comes with the folder that it was read from.
    pub fn new(scan: Scan, systems: Vec<(String, SystemEvidence)>, inventories: Vec<Document>) -> Result<Organisation> {
        let mut by_name = BTreeMap::new();
        for (folder, system) in systems {
            let name = system.name;
            if let Some((other, _)) = by_name.insert(name.to_lowercase(), (folder.clone(), system)) {
                bail!(
                    "{other} and {folder} both hold a system called `{name}`, so nothing was written. Leave one out, or \
                     give it another name with `system:` in its gdpr-review.yaml and scan it again"
                );
            }
        }
        Ok(Organisation { scan, systems: by_name.into_values().map(|(_, system)| system).collect(), inventories })
    }
}

impl Gathered {
    pub fn evidence(&self) -> Vec<&Evidence> {
        match self {
            Gathered::Checkout(evidence) => vec![evidence],
            Gathered::Organisation(all) => all.systems.iter().map(|system| &system.evidence).collect(),
        }
    }

    pub fn systems(&self) -> &[SystemEvidence] {
        match self {
            Gathered::Checkout(_) => &[],
            Gathered::Organisation(all) => &all.systems,
        }
    }

    pub fn systems_mut(&mut self) -> &mut [SystemEvidence] {
        match self {
            Gathered::Checkout(_) => &mut [],
            Gathered::Organisation(all) => &mut all.systems,
        }
    }
}
