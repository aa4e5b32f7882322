//! Records about people, and how long they are kept.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Confidence, Element, Name, Place};

/// A table or model of the current schema whose rows say something about an individual.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Store {
    /// The class or model's name, else the table's.
    pub entity: Name,
    pub table: Option<Name>,
    #[serde(flatten)]
    pub place: Place,
    pub confidence: Confidence,
    pub about: About,
    /// What it holds, in plain words: "loan renewals".
    pub label: String,
    /// `people`, as one phrase.
    pub who: String,
    pub people: Vec<String>,
    pub elements: Vec<Element>,
    /// The id of its ROPA row.
    pub activity: String,
    pub retention: Vec<RetentionRule>,
    /// The stores whose deletion deletes its rows, by a cascade that is declared.
    pub deleted_with: Vec<Name>,
    /// The columns by which one person's rows can be found.
    pub keys: Vec<Name>,
    /// The reviewer says so of its people.
    pub vulnerable: bool,
    /// How long the reviewer says that its rows are kept.
    pub decided_retention: Option<String>,
    /// And what starts that period.
    #[serde(default)]
    pub decided_trigger: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum About {
    /// A row stands for one individual.
    Person,
    /// A row concerns one, by its own fields or a chain of links.
    Linked,
}

/// Code that deletes or anonymises rows by their age.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RetentionRule {
    /// `None` when only a setting gives it.
    pub days: Option<Days>,
    /// As the code states it: "24 months".
    pub period: Option<String>,
    /// Their age is the only condition.
    pub all_rows: bool,
    /// The columns that choose the rows, when it is not all of them.
    #[serde(default)]
    pub chosen_by: Vec<Name>,
    pub effect: Disposal,
    #[serde(flatten)]
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Disposal {
    Deleted,
    Anonymised,
    /// Marked as deleted, which leaves the row in place.
    Marked,
}

/// How long infrastructure files tell a host to keep something.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct HostRetention {
    pub of: Hosted,
    pub days: Days,
    #[serde(flatten)]
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hosted {
    Logs,
    Backups,
    Files,
}

/// A length of time. It is written as a number of days, with a fraction only when it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Days {
    pub seconds: u64,
}

impl Days {
    pub const SECONDS: u64 = 86_400;

    pub fn whole(days: u64) -> Days {
        Days { seconds: days.saturating_mul(Days::SECONDS) }
    }
}

impl Serialize for Days {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.seconds % Days::SECONDS {
            0 => serializer.serialize_u64(self.seconds / Days::SECONDS),
            _ => serializer.serialize_f64(self.seconds as f64 / Days::SECONDS as f64),
        }
    }
}

impl<'de> Deserialize<'de> for Days {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Days, D::Error> {
        Ok(Days { seconds: (f64::deserialize(deserializer)? * Days::SECONDS as f64).round() as u64 })
    }
}
