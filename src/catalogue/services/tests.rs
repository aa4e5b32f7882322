//! The embedded entries are valid, and the look-ups find them.

use std::collections::HashMap;

use super::*;
use crate::catalogue::countries;

const FAMILIES: [&str; 11] =
    ["google", "geocoding", "aws", "mail", "storage", "oauth", "log", "llm", "queue", "broadcast", "search"];

/// Hosted services whose operator's country could not be established.
const HOME_UNKNOWN: [&str; 9] = [
    "mediawiki",
    "wordpress",
    "esm-sh",
    "libravatar",
    "polyfill-io",
    "serper",
    "shields-io",
    "stop-forum-spam",
    "usesend",
];

fn embedded() -> Services {
    Services::load(&BTreeMap::new())
}

fn faults(service: &Service) -> Vec<&'static str> {
    let is_slug = service.id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    let mut codes = service.countries.iter().chain(&service.established).chain(service.regional_hosts.values());
    let mut hosts = service.hosts.iter().chain(service.regional_hosts.keys());
    let is_host = |claim: &String| {
        Address::of_host(&format!("a.{claim}"))
            .is_some_and(|at| at.is_public() && at.host[2..] == *claim.replace(&at.path, ""))
    };
    let keys_in = |map: &BTreeMap<String, _>, known: &[&str]| map.keys().all(|key| known.contains(&key.as_str()));
    let rules = [
        (is_slug && !service.id.is_empty(), "the id is not kebab-case"),
        (!service.name.is_empty() && !service.purpose.is_empty(), "it needs a name and a purpose"),
        (KINDS.contains(&service.kind), "unknown kind"),
        (codes.all(|code| code == "EU" || countries::name(code).is_some()), "unknown country"),
        (hosts.all(is_host), "a host is not a public, lower-case host"),
        (keys_in(&service.packages, &index::ECOSYSTEMS), "unknown ecosystem"),
        (keys_in(&service.drivers, &FAMILIES), "unknown family of drivers"),
        (service.cookie_durations.keys().all(|key| service.cookies.contains(key)), "a duration has no cookie"),
        (
            service.established.is_some()
                || service.hosting == UsualHosting::SelfHosted
                || HOME_UNKNOWN.contains(&service.id.as_str()),
            "a hosted service needs its home country",
        ),
        (
            (service.source.status == SourceStatus::Read) != service.source.urls.is_empty(),
            "only a read source has urls",
        ),
    ];
    rules.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault).collect()
}

fn claims(service: &Service) -> Vec<String> {
    let regional = Vec::from_iter(service.regional_hosts.keys().cloned());
    let lists = [
        ("host", &service.hosts),
        ("host", &regional),
        ("model", &service.models),
        ("env", &service.env),
        ("terraform", &service.terraform),
        ("global", &service.globals),
    ];
    // An import that is spelt as a package would clash with one.
    let space = |language: &Language| match crate::catalogue::languages::naming(*language) {
        naming if naming.imports_packages => naming.ecosystem.clone(),
        _ => format!("{language:?}"),
    };
    let imports = Vec::from_iter(service.imports.iter().map(|(language, names)| (space(language), names)));
    let keyed = service.packages.iter().chain(&service.drivers).chain(imports.iter().map(|(key, names)| (key, *names)));
    let keyed = keyed.map(|(space, names)| (space.as_str(), names));
    let named = lists
        .into_iter()
        .chain(keyed)
        .flat_map(|(space, names)| names.iter().map(move |name| format!("{space} {name}")));
    named.chain([format!("id {}", service.id)]).collect()
}

#[test]
fn every_entry_is_valid() {
    let services = embedded();
    let found = services.all().iter().map(|service| (&service.id, faults(service)));
    assert_eq!(Vec::from_iter(found.filter(|(_, faults)| !faults.is_empty())), []);
}

#[test]
fn nothing_is_claimed_twice() {
    let services = embedded();
    let mut owners = HashMap::new();
    let mut clashes = Vec::new();
    for (position, service) in services.all().iter().enumerate() {
        for claim in claims(service) {
            if let Some(other) = owners.insert(claim.clone(), position).filter(|other| *other != position) {
                clashes.push(format!("{claim}: {} and {}", services.all()[other].id, service.id));
            }
        }
    }
    assert_eq!(clashes, [""; 0]);
}

#[test]
fn the_longest_claim_wins() {
    let services = embedded();
    let id = |found: Option<ServiceId>| found.map_or("", |id| services[id].id.as_str());
    let at = |text| id(services.by_address(&Address::parse(text).unwrap()));
    assert_eq!(at("https://www.google.com/recaptcha/api.js"), "google-recaptcha");
    assert_eq!(at("https://{bucket}.s3.eu-west-2.amazonaws.com"), "amazon-s3");
    assert_eq!(at("https://notstripe.com"), "");
    assert_eq!(id(services.by_import(Language::JavaScript, "aws-sdk#S3.putObject")), "amazon-s3");
    assert_eq!(id(services.by_import(Language::JavaScript, "posthog-js/react#usePostHog")), "posthog");
    assert_eq!(id(services.by_import(Language::JavaScript, "stripe.js")), "");
    assert_eq!(id(services.by_import(Language::Python, "google.cloud.storage.Client")), "google-cloud-storage");
    assert_eq!(id(services.by_import(Language::Php, "aws\\ses\\SesClient")), "amazon-ses");
    assert_eq!(id(services.by_package("pypi", "Sentry_SDK")), "sentry");
    assert_eq!(id(services.by_env("NEXT_PUBLIC_AWS_S3_BUCKET")), "amazon-s3");
    assert_eq!(id(services.by_model("gpt-4o")), "openai");
    assert_eq!(id(services.by_cookie("_ga_1A2B")), "google-analytics");
}

#[test]
fn the_reviewer_corrects_and_adds_entries() {
    let answers = "{stripe.com: {purpose: Fees}, parcelwing.io: {name: Parcel Wing, packages: [parcel-wing]}}";
    let services = Services::load(&yaml::parse(answers).unwrap());
    assert_eq!(services.by_id("stripe").unwrap().purpose, "Fees");
    let added = services.by_address(&Address::of_host("api.parcelwing.io").unwrap()).unwrap();
    assert_eq!(services[added].name, "Parcel Wing");
    assert_eq!(services.by_import(Language::Python, "parcel_wing.Client"), Some(added));
}
