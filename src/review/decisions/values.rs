//! The values that only `gdpr-review.yaml` has.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserializer;

use crate::catalogue::{answers, countries};
use crate::checkout::Selection;
use crate::model::FORMAT_VERSION;
use crate::yaml;
use crate::yaml::checked::{filled, list, loose_list, one_or_many, optional};

/// By country, the parts of it that can be a market of their own.
static SUBDIVISIONS: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| yaml::reference!("subdivisions.yaml"));

pub fn version<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    optional(from, |text| match text.parse() {
        Ok(version @ 1..=FORMAT_VERSION) => Ok(version),
        Ok(version) if version > FORMAT_VERSION => {
            Err(format!("version {version} needs a newer gdpr-review; upgrade it"))
        }
        _ => Err(format!("`{text}` is not a version; write {FORMAT_VERSION}")),
    })
}

pub fn paths<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    list(from, |path| filled(&path.replace('\\', "/")))
}

pub fn globs<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    list(from, |glob| {
        let selection = Selection { excludes: vec![filled(glob)?], ..Selection::default() };
        selection.exclusions().map(|_| glob.to_owned()).map_err(|error| error.to_string())
    })
}

pub fn markets<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    list(from, |text| {
        let code = text.to_uppercase();
        let Some((country, part)) = code.split_once('-') else { return countries::code(text) };
        let is_known = SUBDIVISIONS.get(country).is_some_and(|parts| parts.iter().any(|known| known == part));
        is_known
            .then(|| code.clone())
            .ok_or_else(|| format!("`{text}` is not a market; use a country's code, or a state's as in US-CA"))
    })
}

/// Text for the drafts to repeat. "TBC" and the like leave the question open.
pub fn statement<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    Ok(optional(from, filled)?.filter(|text| !answers::is_placeholder(text)))
}

/// A statement, unless its wording leaves the question open.
pub fn settled<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    Ok(statement(from)?.filter(|text| !answers::is_open(text)))
}

/// A statement, for what is as naturally a list: each item becomes a line.
pub fn statements<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let mut items = one_or_many(from, filled)?.unwrap_or_default();
    items.retain(|text| !answers::is_placeholder(text));
    Ok(Some(items.join("\n")).filter(|text| !text.is_empty()))
}

pub fn names<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    loose_list(from, filled).map(Option::unwrap_or_default)
}

/// Text that names one lawful basis or more.
pub fn basis<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let checked = one_or_many(from, |text| match text {
        _ if answers::is_placeholder(text) => Ok(None),
        _ if !answers::names_basis(text) => Err(format!(
            "`{text}` is not a lawful basis; use consent, contract, legal obligation, vital interests, public task or \
             legitimate interests, or an article such as 6(1)(b)"
        )),
        _ => Ok(Some(text.to_owned())),
    })?;
    Ok(checked.into_iter().flatten().flatten().reduce(|all, next| format!("{all}; {next}")))
}

pub fn system<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    optional(from, |name| {
        let is_plain = !name.contains(|letter: char| letter == crate::model::SYSTEM_SEPARATOR || letter.is_control());
        let name = filled(name.trim())?;
        is_plain.then_some(name).ok_or_else(|| "a system's name must be one line without a slash".into())
    })
}
