//! What a whole table says about its fields: `references/columns.yaml`, which explains each list.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::vocabulary::by_element;
use crate::model::Element;
use crate::words::{PhraseMap, Phrases, stems};
use crate::yaml;

pub static COLUMNS: LazyLock<Columns> = LazyLock::new(|| yaml::reference!("columns.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Columns {
    pub decoration: Phrases,
    pub transfer_decoration: Phrases,
    pub containers: Phrases,
    pub extensions: Phrases,
    role_endings: Vec<String>,
    not_roles: Phrases,
    pub organisation_columns: Phrases,
    pub particulars: Vec<Element>,
    pub sign_in_columns: Phrases,
    pub things_if_named: Phrases,
    pub thing_columns: Phrases,
    pub value_columns: Phrases,
    types: BTreeMap<Sort, Phrases>,
    text_types: Phrases,
    type_decoration: Phrases,
    #[serde(deserialize_with = "by_element")]
    telling_types: PhraseMap<Element>,
    pub numbers: Vec<Element>,
    pub times: Vec<Element>,
    pub look_ups: Vec<Element>,
    pub tables: Vec<TableRule>,
    pub visit_columns: Phrases,
    #[serde(deserialize_with = "by_element")]
    pub postal: PhraseMap<Element>,
    #[serde(deserialize_with = "by_element")]
    pub visits: PhraseMap<Element>,
    #[serde(deserialize_with = "by_element")]
    pub correspondence: PhraseMap<Element>,
    #[serde(deserialize_with = "by_element")]
    pub monitoring: PhraseMap<Element>,
    pub bookkeeping: Phrases,
}

/// Types that cannot hold text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Flag,
    Number,
    Time,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableRule {
    pub names: Phrases,
    #[serde(default)]
    pub needs_person: bool,
    #[serde(deserialize_with = "by_element")]
    pub columns: PhraseMap<Element>,
}

impl Columns {
    pub fn sort_of(&self, declared_type: &str) -> Option<Sort> {
        let words = stems(declared_type.trim_end_matches(char::is_numeric));
        let words = self.type_decoration.trim_end(&words);
        let is_text = self.telling_types.whole(words).is_some();
        self.types.iter().find(|(_, names)| !is_text && names.ends(words)).map(|(sort, _)| *sort)
    }

    /// `text` for `TextField`.
    pub fn type_words(&self, declared_type: &str) -> Vec<String> {
        self.type_decoration.trim_end(&stems(declared_type)).to_vec()
    }

    /// Whether the noun that ends a name is formed as those for people are: `guarantor`, `licensee`.
    pub fn names_a_role(&self, words: &[String]) -> bool {
        let has_ending = |noun: &String| self.role_endings.iter().any(|ending| noun.ends_with(ending.as_str()));
        words.last().is_some_and(has_ending) && !self.not_roles.ends(words)
    }

    pub fn is_column_type(&self, declared_type: &str) -> bool {
        self.text_types.ends(&stems(declared_type)) || self.sort_of(declared_type).is_some()
    }

    /// What a type or validator says that its field holds: `EmailField`, `IsIBAN`.
    pub fn told_by(&self, type_or_validator: &str) -> Option<Element> {
        self.telling_types.whole(self.type_decoration.trim_end(&stems(type_or_validator)))
    }
}
