//! What makes a table a record about people: `references/stores.yaml`, which explains each list.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::vocabulary::by_element;
use crate::model::{Element, Hosted, Name};
use crate::words::{PhraseMap, Phrases};
use crate::yaml;

pub static STORES: LazyLock<Stores> = LazyLock::new(|| yaml::reference!("stores.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stores {
    pub actors: Phrases,
    pub keys_of_users: Phrases,
    pub households: Phrases,
    pub utterances: Phrases,
    pub machinery: Phrases,
    pub animal_columns: Phrases,
    pub choices: Phrases,
    pub secrets: Phrases,
    #[serde(deserialize_with = "by_element")]
    pub facts: PhraseMap<Element>,
    #[serde(deserialize_with = "by_element")]
    pub text_facts: PhraseMap<Element>,
    pub free_text: FreeText,
    pub documents: Documents,
    pub not_content: Phrases,
    #[serde(deserialize_with = "by_element")]
    pub topics: PhraseMap<Element>,
    #[serde(deserialize_with = "by_element")]
    pub weak_topics: PhraseMap<Element>,
    pub record_words: Phrases,
    pub plurals: BTreeMap<String, String>,
    pub shelved: Phrases,
    pub visitors: String,
    pub hosts: Hosts,
    pub engines: Vec<Engine>,
    pub hosted: BTreeMap<String, Hosted>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FreeText {
    pub names: Phrases,
    pub descriptions: Phrases,
    pub types: Phrases,
    pub short_types: Phrases,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Documents {
    pub types: Phrases,
    pub preferences: Phrases,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hosts {
    pub not_for_tables: Vec<String>,
    pub second_choices: Vec<String>,
    pub other_uses: Phrases,
    pub for_tables: Phrases,
    pub poolers: Phrases,
    pub words: Phrases,
    pub empty_resources: Phrases,
    pub files: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Engine {
    pub name: Name,
    pub marks: Vec<String>,
    pub hosts: Vec<String>,
    #[serde(default)]
    pub words: Phrases,
}

impl Stores {
    /// The engine of the tables that a file declares.
    pub fn engine_in(&self, text: &str) -> Option<Name> {
        self.engines.iter().find(|engine| engine.marks.iter().any(|mark| text.contains(mark))).map(|engine| engine.name)
    }
}
