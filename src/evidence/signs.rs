//! Signs of what the application does about privacy: rights, retention, consent, security, secrets.

use serde::{Deserialize, Serialize};

use crate::catalogue::signs::Sign;
use crate::model::{Confidence, Days, Disposal, Element, Name, Place};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Signs {
    /// Sorted by sign, then place.
    pub marks: Vec<Mark>,
    pub deletions: Vec<Deletion>,
    /// Route parameters and query keys that name personal data.
    pub in_urls: Vec<Exposure>,
    pub request_logs: Vec<Exposure>,
    pub secrets: Vec<Secret>,
    /// Cookies that a framework in use sets by default.
    pub cookies: Vec<(Name, Place)>,
    /// The words of the published privacy notice and its annexes.
    pub notice_words: Vec<String>,
    /// Their sentences, list items and table rows, without markup.
    pub notice_sentences: Vec<(Place, String)>,
}

impl Signs {
    pub fn of(&self, sign: Sign) -> &[Mark] {
        let start = self.marks.partition_point(|mark| mark.sign < sign);
        &self.marks[start..self.marks.partition_point(|mark| mark.sign <= sign)]
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Mark {
    pub sign: Sign,
    pub place: Place,
    /// The function, class or field concerned, else the file's name.
    pub subject: Name,
    pub code: Code,
}

/// The code that a mark stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Code {
    /// By its index among the functions of its file.
    Function(u32),
    Class(u32),
    /// A route's handler, which may be in another file.
    Named(Name),
    None,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Exposure {
    pub place: Place,
    pub name: Name,
    pub element: Element,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Deletion {
    pub place: Place,
    pub code: Code,
    /// What may be deleted, as `noun` gives it, likeliest first.
    pub targets: Vec<String>,
    pub cause: Cause,
    pub effect: Disposal,
    /// Empty when the code does not state one.
    pub periods: Vec<Period>,
    /// A setting gives the period, with no default.
    pub is_configured: bool,
    /// Their age is the only condition.
    pub all_rows: bool,
    /// The columns of any table that its query names, as `stems` joins them.
    #[serde(default)]
    pub columns: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Period {
    pub length: Days,
    /// In the code's own unit: "24 months".
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Request,
    Age,
    /// The store itself drops the record.
    Expiry,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Secret {
    pub place: Place,
    /// The setting's name, or the kind of credential.
    pub subject: Name,
    /// `Low` for a sample.
    pub confidence: Confidence,
}
