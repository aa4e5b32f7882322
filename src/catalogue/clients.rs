//! `references/flow/clients.yaml`, which explains each key.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::Deserialize;

use super::languages::naming;
use super::wiring::WIRING;
use crate::syntax::Language;
use crate::words::{self, Patterns};
use crate::yaml;

pub static CLIENTS: LazyLock<ClientRules> = LazyLock::new(|| yaml::reference!("flow/clients.yaml"));

/// A shorter name is too often something else's.
const SHORTEST_BRAND: usize = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClientRules {
    credential_endings: Vec<String>,
    credential_starts: Vec<String>,
    key_properties: Patterns,
    pub key_options: Patterns,
    pub login_options: Patterns,
    secret_options: Patterns,
    pub protocol_words: Patterns,
    provider_packages: Vec<String>,
    sign_in_packages: Vec<String>,
    own_sign_ins: Patterns,
    pub beside_vendor: Patterns,
    plain_address_words: Vec<String>,
    affixes: Vec<String>,
    local_words: Patterns,
    local_stems: Vec<String>,
    local_packages: Vec<String>,
    transports: Vec<String>,
    client_names: Patterns,
    client_phrases: Patterns,
    general_phrases: Patterns,
    local_phrases: Patterns,
    service_phrases: Patterns,
}

/// What a package's name and metadata say that it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nature {
    Unknown,
    /// It describes work inside the application, and needs no network.
    Local,
    /// It either needs a network or calls itself a client.
    Likely,
    /// It does both.
    Client,
}

impl ClientRules {
    /// Whether a variable holds a key that some service gave out.
    pub fn is_credential(&self, variable: &str) -> bool {
        let is_key = self.credential_endings.iter().any(|ending| variable.ends_with(ending));
        (is_key || self.after_credential(variable).is_some()) && !self.has_local_word(variable)
    }

    /// `MARROWPAY` of `API_KEY_MARROWPAY`.
    fn after_credential<'a>(&self, variable: &'a str) -> Option<&'a str> {
        let rest = self.credential_starts.iter().find_map(|start| variable.strip_prefix(start));
        rest.filter(|rest| !self.key_properties.of(rest))
    }

    pub fn is_secret_option(&self, option: &str) -> bool {
        self.secret_options.of(option) && !self.has_local_word(option)
    }

    pub fn is_provider(&self, package: &str) -> bool {
        self.provider_packages.iter().any(|start| package.starts_with(start)) && !self.brands(package).is_empty()
    }

    /// The start of a library's path that names a sign-in provider, and that provider.
    pub fn sign_in_provider<'a>(&self, path: &'a str) -> Option<(&'a str, &'a str)> {
        let rest = self.sign_in_packages.iter().find_map(|start| path.strip_prefix(start))?;
        let provider = rest.split(['#', '.', '/']).next().filter(|name| !self.own_sign_ins.of(name))?;
        Some((&path[..path.len() - rest.len() + provider.len()], provider))
    }

    /// `config.baseUrl` does not say whose address it is, as `casework.url` does.
    pub fn is_plain_address(&self, name: &str) -> bool {
        words::split(name).iter().all(|word| self.plain_address_words.contains(word))
    }

    /// `apiKey`, `withApiKey` and `setApiKey`, but not `hashApiKey`.
    pub fn takes_key(&self, method: &str) -> bool {
        let words = words::split(method);
        self.key_options.of(method) && (words.len() <= 2 || ["with", "set"].contains(&words[0].as_str()))
    }

    pub fn is_local(&self, language: Language, package: &str) -> bool {
        let is_listed = |start: &str| self.local_packages.iter().any(|local| local.eq_ignore_ascii_case(start));
        package.starts_with("node:") || naming(language).starts(package).any(is_listed)
    }

    pub fn is_transport(&self, package: &str) -> bool {
        self.transports.iter().any(|transport| transport.eq_ignore_ascii_case(package))
    }

    pub fn says_client(&self, package: &str, description: &str) -> bool {
        self.client_names.of(package) || self.client_phrases.of(description)
    }

    /// Whether it speaks to any host.
    pub fn is_general(&self, package: &str, description: &str) -> bool {
        self.is_transport(package) || self.protocol_words.of(package) || self.general_phrases.of(description)
    }

    pub fn says_local(&self, description: &str) -> bool {
        self.local_phrases.of(description) && !self.service_phrases.of(description)
    }

    /// By their scope or vendor, or else by their first word.
    pub fn share_maker(&self, one: &str, other: &str) -> bool {
        fn maker(name: &str) -> &str {
            name.split_once('/').or_else(|| name.split_once(['-', '_'])).map_or(name, |(maker, _)| maker)
        }
        maker(one) == maker(other) && !self.affixes.iter().any(|affix| affix == maker(one))
    }

    pub fn has_local_word(&self, name: &str) -> bool {
        let lower = name.to_ascii_lowercase();
        self.local_words.of(name) || self.local_stems.iter().any(|stem| lower.contains(stem))
    }

    /// The brands of a package whose name may open with a host or a reversed domain.
    pub fn brands_in(&self, language: Language, package: &str) -> BTreeSet<String> {
        self.brands(naming(language).maker_in(package))
    }

    /// What a package's maker may be called: `daytonaio` and `daytona` for `@daytonaio/sdk`.
    pub fn brands(&self, package: &str) -> BTreeSet<String> {
        let mut brands = BTreeSet::new();
        for part in package.split(['/', '\\']) {
            let whole = String::from_iter(words::split(part).into_iter().filter(|word| !self.affixes.contains(word)));
            brands.extend(self.affixes.iter().filter_map(|affix| whole.strip_suffix(affix)).map(String::from));
            brands.insert(whole);
        }
        brands.retain(|brand| brand.len() >= SHORTEST_BRAND);
        brands
    }

    /// Whose key a variable may hold: `upstash` and `upstashredis` for `UPSTASH_REDIS_TOKEN`. The first word
    /// may also be the project's own.
    pub fn issuers(&self, variable: &str) -> Vec<String> {
        let plain = WIRING.variable_prefixes.iter().find_map(|prefix| variable.strip_prefix(prefix));
        let plain = plain.unwrap_or(variable);
        let in_order = self.after_credential(plain).map_or(plain.into(), |issuer| format!("{issuer}_KEY"));
        let parts = Vec::from_iter(in_order.split('_').map(str::to_ascii_lowercase));
        let is_credential = |part: &String| part == "api" || self.secret_options.of(part);
        let name = &parts[..parts.iter().position(is_credential).unwrap_or(parts.len() - 1)];
        let starts = (1..=name.len()).map(|end| name[..end].concat());
        starts.chain(name.get(1..).map(<[String]>::concat)).filter(|issuer| issuer.len() >= SHORTEST_BRAND).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_and_a_package_meet_at_the_makers_name() {
        let meet = |package, variable| CLIENTS.issuers(variable).iter().any(|it| CLIENTS.brands(package).contains(it));
        assert!(meet("@daytonaio/sdk", "DAYTONA_API_KEY") && meet("@ai-sdk/baseten", "SHOP_BASETEN_API_KEY"));
        assert!(meet("parallel-web", "NEXT_PUBLIC_PARALLEL_TOKEN") && meet("sentry_sdk", "SENTRY_DSN"));
        assert!(meet("alphavantage", "API_KEY_ALPHA_VANTAGE") && !CLIENTS.is_credential("API_KEY_HEADER"));
        assert!(!meet("google-libphonenumber", "GOOGLE_API_KEY") && !meet("api", "API_KEY"));
    }
}
