//! Where something was seen, and how sure we are of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Name;

/// A line of a file. The path is relative to the checkout, with `/`; lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    /// Set only in a record of several systems.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub system: Option<Name>,
    pub file: Name,
    pub line: u32,
}

impl Place {
    pub fn new(file: Name, line: u32) -> Place {
        Place { system: None, file, line }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.system.iter().try_for_each(|system| write!(formatter, "{system}: "))?;
        write!(formatter, "{}:{}", self.file, self.line)
    }
}

/// `High`: the code makes it explicit. `Medium`: a strong signal. `Low`: a best guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Confidence {
    Low,
    Medium,
    High,
}

impl fmt::Display for Confidence {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Low,
    Medium,
    High,
}
