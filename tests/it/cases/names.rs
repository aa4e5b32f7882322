//! A misspelt name would make a `no …` line hold for ever, so names are checked against the references.

use std::fs;
use std::sync::LazyLock;

use serde_yaml::Value;

use crate::support::repository;

static ELEMENTS: LazyLock<Vec<String>> = LazyLock::new(|| keys(&reference("elements.yaml")));
static FLAGS: LazyLock<Vec<String>> = LazyLock::new(|| column(&reference("flags/rules.yaml")["kinds"], "kind"));
static REQUIREMENTS: LazyLock<Vec<String>> =
    LazyLock::new(|| column(&reference("requirements.yaml")["requirements"], "id"));
const REACHES: [&str; 3] = ["direct", "traced", "inherent"];
const RULES: [&str; 4] = ["no-inventory", "provider-not-listed", "fields-not-declared", "agreement-not-referenced"];

fn reference(name: &str) -> Value {
    serde_yaml::from_str(&fs::read_to_string(repository().join("references").join(name)).unwrap()).unwrap()
}

fn keys(map: &Value) -> Vec<String> {
    map.as_mapping().unwrap().keys().map(|key| key.as_str().unwrap().into()).collect()
}

fn column(rows: &Value, key: &str) -> Vec<String> {
    rows.as_sequence().unwrap().iter().map(|row| row[key].as_str().unwrap().into()).collect()
}

pub fn check(claim: &[&str]) -> Result<(), String> {
    match claim {
        ["sends", _, element, reaches @ ..] => {
            one_of("element", element, &ELEMENTS)?;
            reaches.iter().try_for_each(|reach| one_of("reach", reach, &REACHES))
        }
        ["field" | "path" | "contains", _, element, ..] => one_of("element", element, &ELEMENTS),
        ["leaves", element] => one_of("element", element, &ELEMENTS),
        ["flag", kind, ..] => one_of("flag", kind, &FLAGS),
        ["requirement", id, ..] => one_of("requirement", id, &REQUIREMENTS),
        ["finding", rule, ..] => one_of("rule", rule, &RULES),
        _ => Ok(()),
    }
}

fn one_of(what: &str, name: &str, known: &[impl AsRef<str>]) -> Result<(), String> {
    known.iter().any(|own| own.as_ref() == name).then_some(()).ok_or_else(|| format!("no {what} is called {name}"))
}

#[test]
fn a_misspelt_name_is_refused() {
    for claim in
        ["sends stripe emial", "sends stripe email drect", "flag pii-in-logs", "requirement REQ-X", "field a b"]
    {
        assert!(check(&Vec::from_iter(claim.split(' '))).is_err(), "{claim}");
    }
    assert_eq!(check(&["sends", "stripe", "email", "direct"]), Ok(()));
}
