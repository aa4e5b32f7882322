//! What each flag says, and what brings each legal overlay into play.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::signs::Sign;
use crate::model::{Confidence, Consent, Element, FlagKind, Regime, Severity};
use crate::yaml;

pub static FLAGS: LazyLock<Flags> = LazyLock::new(|| yaml::reference!("flags/rules.yaml"));
pub static OVERLAYS: LazyLock<OverlayRules> = LazyLock::new(|| yaml::reference!("flags/overlays.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flags {
    terms: BTreeMap<String, ByRegime>,
    pub kinds: Vec<KindInfo>,
    pub rules: BTreeMap<String, Rule>,
    pub phrases: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ByRegime {
    uk: String,
    eu: String,
    both: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KindInfo {
    pub kind: FlagKind,
    pub title: String,
    pub many: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub kind: FlagKind,
    pub severity: Severity,
    pub confidence: Confidence,
    #[serde(default)]
    pub is_aside: bool,
    pub detail: String,
    pub next_step: String,
}

impl Flags {
    pub fn title(&self, kind: FlagKind) -> &str {
        self.kinds.iter().find(|info| info.kind == kind).map_or("", |info| &info.title)
    }

    /// Fills each `{name}` once, so that braces in a value stay text.
    pub fn word(&self, text: &str, regime: Regime, values: &[(&str, String)]) -> String {
        let mut parts = text.split('{');
        let mut worded = parts.next().unwrap_or_default().to_owned();
        for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
            worded += match (values.iter().find(|(key, _)| *key == name), regime) {
                (Some((_, value)), _) => value,
                (None, Regime::Uk) => &self.terms[name].uk,
                (None, Regime::Eu) => &self.terms[name].eu,
                (None, Regime::Both) => &self.terms[name].both,
            };
            worded += rest;
        }
        worded
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OverlayRules {
    pub device_kinds: BTreeMap<String, DeviceKind>,
    pub replay_kinds: Vec<String>,
    pub necessary_kinds: Vec<String>,
    pub message_kinds: Vec<String>,
    pub campaign_kinds: Vec<String>,
    pub passing_kinds: Vec<String>,
    pub consent_kinds: Vec<String>,
    pub generative_kinds: Vec<String>,
    pub purposes: Vec<Purpose>,
    pub security: Vec<SecuritySign>,
    pub encrypted_columns: String,
    pub grave: Vec<Element>,
    pub slight: Vec<Element>,
    pub in_urls: Vec<Element>,
    pub not_enough_for_a_store: Vec<Element>,
    pub dpia: Vec<DpiaCriterion>,
    pub notice: BTreeMap<Element, Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeviceKind {
    pub confidence: Confidence,
    #[serde(default)]
    pub statistical: bool,
    #[serde(default)]
    pub embedded: bool,
    #[serde(default)]
    pub always: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Purpose {
    pub purpose: String,
    pub consent: Consent,
    pub words: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecuritySign {
    pub sign: Sign,
    pub label: String,
    pub plain: Option<String>,
    #[serde(default)]
    pub elements: Vec<Element>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DpiaCriterion {
    pub label: String,
    pub number: u8,
    pub alone: Option<Confidence>,
    pub met_by: MetBy,
    pub uk: String,
    pub eu: String,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum MetBy {
    Elements { elements: Vec<Element> },
    Kinds { kinds: Vec<String> },
    Sign { sign: Sign },
    Finding(Finding),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    SensitiveData,
    Decisions,
    VulnerablePeople,
    /// By the reviewer's answers.
    VulnerableStores,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uk_law_is_named_only_through_the_terms() {
        let of_rules = FLAGS.rules.values().flat_map(|rule| [&rule.detail, &rule.next_step]);
        let of_kinds = FLAGS.kinds.iter().flat_map(|info| info.many.iter().chain([&info.title]));
        let for_the_eu = FLAGS.terms.values().map(|term| &term.eu).chain(OVERLAYS.dpia.iter().map(|it| &it.eu));
        for text in of_rules.chain(of_kinds).chain(for_the_eu).chain(FLAGS.phrases.values()) {
            assert!(["PECR", "ICO", "DPA 2018", "UK"].iter().all(|law| !text.contains(law)), "{text}");
        }
    }

    #[test]
    fn every_kind_has_a_title_and_a_row_in_the_manual() {
        let manual = include_str!("../../docs/flags.md");
        for (id, rule) in &FLAGS.rules {
            assert!(!FLAGS.title(rule.kind).is_empty(), "{id}");
            let kind = serde_json::to_value(rule.kind).unwrap();
            assert!(manual.contains(&format!("| `{}` |", kind.as_str().unwrap())), "{id}");
        }
    }
}
