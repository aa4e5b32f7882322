//! What `gdpr-review.yaml` accepts, and what it says of what it does not.

use super::*;
use crate::catalogue::services::ServiceAnswer;
use crate::model::{Answer, Regime, Role};
use crate::review::decisions::Controller;

fn parse(text: &str) -> Result<Decisions, yaml::Fault> {
    Decisions::parse(text, FILE_NAME)
}

#[test]
fn a_file_without_answers_is_the_default() {
    for text in [
        "",
        "# nothing yet\n",
        "---\n",
        "regime:\nmarkets:\ncontroller:\nservices:\n  stripe:\n    role:\nterms:\ndismiss:\n",
    ] {
        let config = parse(text).unwrap();
        assert!(config.regime() == Regime::Uk && config.services.is_empty() && config.markets.is_empty(), "{text}");
    }
}

#[test]
fn values_are_read_as_they_were_typed() {
    let config = parse(
        "regime: EU\nmarkets: [NO, us-ca]\ncontroller: {name: 007, contact: yes, dpo: ''}\n\
         answers: {children_likely: NO}\nown_domains: ['https://Shop.example/', '*.fernbank.io']\n\
         services: {Stripe: {countries: [no], dpf: true, role: Processor, confirmed_on: 2026-3-1}}",
    )
    .unwrap();
    assert_eq!((config.regime(), config.answers.children_likely), (Regime::Eu, Answer::No));
    assert_eq!(config.markets, ["NO", "US-CA"]);
    assert_eq!(config.own_domains, ["shop.example", "fernbank.io"]);
    let Controller { name, contact, dpo, .. } = config.controller;
    assert_eq!([name, contact, dpo], [Some("007".into()), Some("yes".into()), None]);
    let stripe = ServiceAnswer {
        countries: Some(vec!["NO".into()]),
        dpf: Some("true".into()),
        role: Some(Role::Processor),
        confirmed_on: Some("2026-03-01".into()),
        given_at: Some(Place::new(FILE_NAME.into(), 6)),
        ..ServiceAnswer::default()
    };
    assert_eq!(config.services["stripe"], stripe);
}

#[test]
fn every_usual_spelling_of_a_decision_means_the_same() {
    let plain = "activities: {a: {basis: legitimate interests, stores: [loans, fines], people: \"Members\\nGuests\"}}\n\
                 stores: {b: {vulnerable: yes, elements: [bank_account, email]}}\n\
                 services: {c: {outside_code: yes, holds: all, established: NO, trains: no}}";
    let variants = [
        ("legitimate interests", "Legitimate_Interest"),
        ("legitimate interests", "\"Article 6(1)(F)\""),
        ("legitimate interests", "[Art. 6.1.f]"),
        ("legitimate interests", "legitimate-interests (6(1)(f) UK GDPR)"),
        ("[loans, fines]", "'loans, fines'"),
        ("\"Members\\nGuests\"", "[Members, Guests]"),
        ("people:", "retention: TBC, people:"),
        ("vulnerable: yes", "vulnerable: TRUE"),
        ("[bank_account, email]", "[Bank account, E-mail]"),
        ("holds: all", "holds: [ALL]"),
        ("established: NO", "established: no"),
        ("trains: no", "trains: false"),
        ("{c:", "{C:"),
    ];
    for (usual, variant) in variants {
        assert_eq!(parse(&plain.replace(usual, variant)).unwrap(), parse(plain).unwrap(), "{variant}");
    }
    assert_eq!(parse(plain).unwrap().activities["a"].bases, [crate::model::Basis::LegitimateInterests]);
}

#[test]
fn a_long_list_of_terms_is_read_in_full() {
    let terms = String::from_iter((0..20_000).map(|number| format!("  a{number}: email\n")));
    assert_eq!(parse(&format!("terms:\n{terms}")).unwrap().terms.len(), 20_000);
}

#[test]
fn a_fault_has_its_line_and_its_remedy() {
    let unclosed = format!("regime: uk\nterms: {}", "{a: ".repeat(100_000));
    let faults = [
        (unclosed.as_str(), 2, "brackets are open"),
        ("regme: uk", 1, "unknown key `regme`, expected one of"),
        ("\nregime: france", 2, "unknown value `france`, expected one of `uk`, `eu`, `both`"),
        ("novelty: 1\nformat_version: 2", 2, "newer gdpr-review"),
        ("markets:\n  - GB\n  - UK", 3, "GB (the United Kingdom)"),
        ("markets: [US-ZZ]", 1, "as in US-CA"),
        ("regime: uk\nmarkets:\nregime: eu", 3, "repeated key `regime`"),
        ("markets: GB", 1, "square brackets"),
        ("services:\n  stripe:\n    countries: [Ireland]", 3, "`Ireland` is not a country code"),
        ("services:\n  stripe:\n    confirmed_on: 01/03/2026", 3, "year first"),
        ("services:\n  stripe:\n    confirmed_on: 01-03-26", 3, "year first"),
        ("services:\n  stripe:\n    kind: money", 3, "payments"),
        ("services:\n  stripe: {dpf: a}\n  Stripe: {dpf: b}", 3, "given twice"),
        ("own_domains: [a.com b.com]", 1, "commas between"),
        ("excludes:\n  - 'a[b'", 2, ".gitignore"),
        ("excludes:\n  - *.js", 2, "quotation marks"),
        ("controller:\n\tname: A", 2, "Indent with spaces"),
        ("controller: Fernbank", 1, "such as `name:`"),
        ("terms:\n  ref: secret", 2, "`national_id`"),
        ("activities:\n  a:\n    basis: consnet", 3, "not a lawful basis"),
        ("activities:\n  a:\n    basis: [contract, 6(1)(z)]", 3, "such as 6(1)(b)"),
        ("activities:\n  a: {purpose: Tools, books}", 2, "unknown key `books`"),
        ("activities:\n  - a", 2, "name: value"),
        ("stores:\n  a:\n    elements: [helth]", 3, "not a kind of personal data"),
        ("stores:\n  a:\n    vulnerable: very", 3, "`yes`"),
        ("services:\n  a:\n    established: Luxembourg", 3, "not a country code"),
        ("services:\n  a:\n    holds: {users: yes}", 3, "a value or a list"),
        ("approved:\n  on: 1 March", 2, "year first"),
        ("dismiss:\n  - id: a", 2, "add the missing key `reason`"),
    ];
    for (text, line, remedy) in faults {
        let fault = parse(text).unwrap_err();
        assert!(fault.line == Some(line) && fault.message.contains(remedy), "{text}: {fault:?}");
    }
}
