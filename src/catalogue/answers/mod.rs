//! Reads the words that a reviewer types, by `references/answers.yaml`. A text that is not wholly understood stays
//! text, and settles nothing.

mod clauses;
pub mod schedule_1;
#[cfg(test)]
mod tests;
mod topics;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use chrono::{Months, NaiveDate};
pub use clauses::{Reading, Text, once_each};
use serde::Deserialize;
pub use topics::*;

use super::{countries, vocabulary};
use crate::model::{Basis, Column, Element, Suggestion};
use crate::words::{self, PhraseMap, same_name};
use crate::yaml;

pub static ANSWERS: LazyLock<Answers> = LazyLock::new(|| yaml::reference!("answers.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answers {
    stale_after_months: u32,
    placeholders: Vec<String>,
    open_wording: Terms,
    open_openings: Terms,
    negations: Terms,
    hedges: Terms,
    clause_openers: Terms,
    fillers: Terms,
    denial_fillers: Terms,
    joiners: Terms,
    in_place: Terms,
    instruments: Terms,
    frameworks: Terms,
    in_place_fillers: Terms,
    signatures: Terms,
    number_labels: Terms,
    assessed: Terms,
    nothing: Terms,
    nothing_fillers: Terms,
    awaited: Terms,
    owed: Terms,
    bases: BTreeMap<Basis, BasisInfo>,
    basis_fillers: Terms,
    basis_scopes: Terms,
    condition_names: Terms,
    pub public_authority: [Suggestion; 2],
    countries: BTreeMap<String, Vec<String>>,
    country_initials: BTreeMap<String, String>,
    ambiguous_places: Terms,
    country_fillers: Terms,
    cities: BTreeMap<String, Terms>,
    pub establishment: Terms,
    data_fillers: Terms,
    pub recipient_asides: BTreeMap<String, String>,
    recipient_fillers: Terms,
    elements: BTreeMap<Element, Vec<String>>,
    headings: BTreeMap<Column, Vec<String>>,
    pub notice_asides: Terms,
    pub notice_conditions: Terms,
    pub notice_origins: Terms,
    pub notice_beyond: Terms,
    pub notice_laws: Terms,
    pub notice_transfers: Terms,
    pub notice_exceptions: Terms,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BasisInfo {
    article: String,
    names: Terms,
    pub plain: String,
    pub rights: Vec<String>,
}

/// Phrases that are matched word for word.
#[derive(Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Terms(Vec<Vec<String>>);

impl From<Vec<String>> for Terms {
    fn from(phrases: Vec<String>) -> Terms {
        Terms(phrases.iter().map(|phrase| split(phrase)).collect())
    }
}

impl Terms {
    fn of(phrases: &[&str]) -> Terms {
        Terms(phrases.iter().map(|phrase| split(phrase)).filter(|words| !words.is_empty()).collect())
    }

    /// The length of the longest phrase that `words` start with.
    pub fn opening(&self, words: &[String]) -> Option<usize> {
        self.0.iter().filter(|phrase| words.starts_with(phrase)).map(Vec::len).max()
    }

    pub fn occur_in(&self, words: &[String]) -> bool {
        (0..words.len()).any(|start| self.opening(&words[start..]).is_some())
    }
}

/// Prose, unlike an identifier, is not split at its capitals.
pub fn split(text: &str) -> Vec<String> {
    words::split(&text.to_lowercase())
}

/// Such as "TBC" or "?".
pub fn is_placeholder(text: &str) -> bool {
    !text.contains(char::is_alphanumeric) || ANSWERS.placeholders.iter().any(|open| same_name(open, text))
}

/// Both are `YYYY-MM-DD`.
pub fn is_stale(confirmed_on: &str, today: &str) -> bool {
    let lapses = confirmed_on.parse::<NaiveDate>().ok();
    let lapses = lapses.and_then(|date| date.checked_add_months(Months::new(ANSWERS.stale_after_months)));
    lapses.is_some_and(|date| date.to_string().as_str() < today)
}

pub fn basis_info(basis: Basis) -> &'static BasisInfo {
    &ANSWERS.bases[&basis]
}

pub fn basis_name(basis: Basis) -> String {
    ANSWERS.bases[&basis].names.0[0].join(" ")
}

/// As in `6(1)(b)`.
pub fn basis_article(basis: Basis) -> String {
    format!("6(1)({})", ANSWERS.bases[&basis].article)
}

fn element_names() -> impl Iterator<Item = (String, Element)> {
    vocabulary::elements().flat_map(|(element, info)| {
        let others = ANSWERS.elements.get(&element).into_iter().flatten().cloned();
        [element.to_string(), info.label.to_lowercase()].into_iter().chain(others).map(move |name| (name, element))
    })
}

static ELEMENT_NAMES: LazyLock<PhraseMap<Element>> = LazyLock::new(|| {
    let mut names = PhraseMap::default();
    element_names().for_each(|(name, element)| names.insert(&name, element));
    names
});

/// The other ways of writing a kind of data or a country, each with the way that the drafts write it.
pub fn spellings() -> BTreeMap<String, &'static str> {
    let elements = element_names().map(|(name, element)| (name, vocabulary::describe(element).label.as_str()));
    let others = ANSWERS.countries.iter().flat_map(|(code, names)| names.iter().map(move |name| (name, code)));
    let places = others.chain(&ANSWERS.country_initials);
    elements.chain(places.filter_map(|(name, code)| Some((name.clone(), countries::name(code)?)))).collect()
}

/// By its id or its label: `bank_account`, `Bank account`.
pub fn element(text: &str) -> Result<Element, String> {
    ELEMENT_NAMES.whole(&words::stems(&text.to_lowercase())).ok_or_else(|| {
        let ids = Vec::from_iter(vocabulary::elements().map(|(element, _)| element.to_string()));
        format!("`{text}` is not a kind of personal data; use one of {}", ids.join(", "))
    })
}

/// Whether a heading is a usual way of saying what the column holds.
pub fn is_heading_of(column: Column, heading: &str) -> bool {
    let short = |heading: &'_ str| heading.split('(').next().unwrap_or_default().to_owned();
    let others = ANSWERS.headings.get(&column).into_iter().flatten().map(String::as_str);
    others.chain([column.heading()]).any(|known| same_name(&short(known), &short(heading)))
}
