//! What we wrote last, against which a rescan tells the reviewer's edits from the code's changes.
//! It is stored in the workbook and in the folder, so its keys are a promise to users.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::text::same;
use super::{TheirRow, row};
use crate::model::{BANNER_TITLE, Cells, Column};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Base {
    pub banner: String,
    /// All that the table's rows were drawn from; empty for the whole checkout.
    #[serde(default)]
    pub scope: Option<Vec<String>>,
    pub rows: BTreeMap<String, BaseRow>,
    /// The headings that the reviewer has reworded.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub headings: Cells,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BaseRow {
    /// What a person would call the row.
    pub name: String,
    pub standing: Standing,
    /// The last suggestion that each cell took, or that the reviewer chose not to take.
    pub cells: Cells,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub conflicts: BTreeMap<Column, Conflict>,
    /// What a cell would have said but for a decision in another. Should it be edited, this is what was suggested.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub undecided: Cells,
    /// What `gdpr-review.yaml` said of an edited cell, when it agreed or the reviewer chose to keep both.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub configured: Cells,
    /// The note on each cell that yielded no decision, even once the reviewer has deleted it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub unread: Cells,
    /// The note on a row whose contents were moved to another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moved: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    #[default]
    Present,
    /// The reviewer deleted it.
    Deleted,
    /// Its code is gone, and it is marked so.
    Gone,
    /// Its code is gone, and the reviewer has cleared the mark.
    Adopted,
}

impl BaseRow {
    /// Whether the reviewer has put something into the row.
    pub fn is_worked_on(&self, theirs: &TheirRow) -> bool {
        let is_edited = theirs.cells.iter().any(|(column, text)| !row::holds(&self.cells, *column, text));
        is_edited || theirs.annotated || !row::notes(self, theirs, []).is_empty()
    }
}

impl Standing {
    pub fn has_lost_code(self) -> bool {
        matches!(self, Standing::Gone | Standing::Adopted)
    }
}

/// An edited cell under which the code has changed, or with which `gdpr-review.yaml` disagrees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conflict {
    /// The reviewer's text.
    pub kept: String,
    pub suggested: String,
    /// As written in `Needs review`.
    pub note: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub configured: Option<String>,
}

impl Base {
    /// Whether `text` is the banner as we wrote it, which a rescan may bring up to date.
    pub fn is_banner(&self, text: &str) -> bool {
        if self.banner.is_empty() { text.starts_with(BANNER_TITLE) } else { same(text, &self.banner) }
    }
}
