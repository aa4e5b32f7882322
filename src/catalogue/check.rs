//! The wording of the inventory check, from `references/check.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::model::Rule;
use crate::yaml;

pub static WORDING: LazyLock<Wording> = LazyLock::new(|| yaml::reference!("check.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    pub rules: BTreeMap<Rule, RuleText>,
    pub messages: Messages,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleText {
    pub title: String,
    pub remedy: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Messages {
    pub no_inventory: Message,
    pub not_listed: Message,
    pub former: Message,
    pub planned: Message,
    pub disclaimed: Message,
    pub no_fields: Message,
    pub omitted_fields: Message,
    pub no_agreement: Message,
    pub mention_fields: Message,
    pub mention_agreement: Message,
    pub no_integration: String,
    pub nothing_named: String,
    pub passed: String,
    pub unlisted: Message,
    pub incomplete: Message,
    pub unreadable: Message,
    pub unreadable_title: String,
    pub no_code: String,
    pub incomplete_reading: Message,
    pub other_languages: Message,
    pub partial: Message,
    pub unread_title: String,
    pub untraced_title: String,
    pub untraced: Message,
    pub unread_language: Message,
    pub unread_file: Message,
    pub see_also: Message,
    pub self_hosted: String,
    pub download_only: String,
    pub development: String,
    pub only_deep: String,
    pub only_opaque: String,
    pub no_sends: String,
    pub unresolved: String,
}

/// A sentence with `{blanks}`.
#[derive(Deserialize)]
pub struct Message(String);

impl Message {
    pub fn fill(&self, values: &[(&str, &str)]) -> String {
        let value_of = |blank: &str| values.iter().find(|(name, _)| *name == blank).map_or("", |(_, value)| value);
        let parts = self.0.split(['{', '}']).enumerate();
        parts.map(|(index, part)| if index % 2 == 0 { part } else { value_of(part) }).collect()
    }
}
