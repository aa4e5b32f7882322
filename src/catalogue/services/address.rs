//! Web addresses as code writes them: with holes, placeholders and credentials.

use std::net::IpAddr;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use crate::{secrecy, yaml};

/// Stands in a known string for a part that is only known at run time.
pub const HOLE: char = '\u{1}';

const MOST_AT_SIGNS: usize = 16;
/// Of a host without a dot, such as a container. A longer word before an `@` is a token.
const LONGEST_SERVICE_NAME: usize = 7;

/// A web address, reduced to what identifies its owner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// Lower case, without port or credentials. A label that is only known at run time is `*`.
    pub host: String,
    /// Used to tell products of one host apart; never written to an output.
    pub path: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Domains {
    local: Vec<String>,
    example_domains: Vec<String>,
    example_owners: Vec<String>,
    example_things: Vec<String>,
    tenants: Vec<String>,
    secret_names: Vec<String>,
    staging: Vec<String>,
    documentation: Vec<String>,
}

static DOMAINS: LazyLock<Domains> = LazyLock::new(|| yaml::reference!("domains.yaml"));

impl Address {
    /// Reads `scheme://host/path` or `//host/path`. `HOLE` and format placeholders (`%s`, `{x}`,
    /// `${x}`) may stand anywhere; without a known registrable domain or local name it is `None`.
    pub fn parse(text: &str) -> Option<Address> {
        let (scheme, rest) = text.trim_start().split_once("//")?;
        let is_scheme = |character: char| character.is_ascii_alphanumeric() || "+-_.:".contains(character);
        let has_scheme = scheme.ends_with([':', HOLE]) && scheme.chars().all(|next| is_scheme(next) || next == HOLE);
        (scheme.is_empty() || has_scheme).then(|| Address::of_host(rest))?
    }

    /// Reads `host`, `host:port` or `host/path`, as `parse` does after the scheme.
    pub fn of_host(text: &str) -> Option<Address> {
        let text = with_holes(without_login(&secrecy::without_named_secrets(without_plain_login(text.trim_end()))));
        let (authority, path) = text.split_at(text.find(['/', '?', '#']).unwrap_or(text.len()));
        // JDBC's properties follow the port.
        let authority = authority.split_once(';').filter(|_| !authority.contains('@')).map_or(authority, |it| it.0);
        let host = without_port(authority.rsplit('@').next()?)?.to_ascii_lowercase();
        if host.parse::<IpAddr>().is_ok() {
            return Some(Address { host, path: path.into() });
        }
        // In `https://api.example.com${path}` the hole is the path.
        let known = host.trim_end_matches(HOLE);
        let labels = known.strip_suffix('.').filter(|_| known == host).unwrap_or(known).split('.');
        let labels = labels.map(|label| is_label(label).then_some(if label.contains(HOLE) { "*" } else { label }));
        let address = Address { host: labels.collect::<Option<Vec<_>>>()?.join("."), path: path.into() };
        let is_whole = known == host || known.contains('.') || known == "localhost";
        (is_whole && address.host.len() <= 253 && address.names_an_owner()).then_some(address)
    }

    fn names_an_owner(&self) -> bool {
        let fixed = self.fixed_host();
        let is_bare_suffix = || {
            psl::suffix(fixed.as_bytes())
                .is_some_and(|suffix| suffix == fixed && suffix.typ() == Some(psl::Type::Icann))
        };
        !self.host.ends_with('*')
            && (self.is_local() || self.has_known_suffix() && !is_bare_suffix() || self.is_example())
    }

    fn has_known_suffix(&self) -> bool {
        psl::suffix(self.host.as_bytes()).is_some_and(|suffix| suffix.is_known())
    }

    /// The labels after the last one that is only known at run time.
    pub fn fixed_host(&self) -> &str {
        self.host.rsplit("*.").next().unwrap_or(&self.host)
    }

    /// The registrable domain, or the host where there is none.
    pub fn domain(&self) -> &str {
        let fixed = self.fixed_host();
        if fixed.parse::<IpAddr>().is_ok() { fixed } else { psl::domain_str(fixed).unwrap_or(fixed) }
    }

    /// The host as an output may repeat it: a label that looks like a key is `*`.
    pub fn shown(&self) -> String {
        match DOMAINS.secret_names.iter().find(|domain| self.is_under(domain) && self.host != **domain) {
            Some(domain) => format!("*.{domain}"),
            None => secrecy::host_without_key(&self.host),
        }
    }

    /// The same for its domain, which under a platform's suffix may be a key too.
    pub fn shown_domain(&self) -> String {
        Address { host: self.domain().into(), path: String::new() }.shown()
    }

    /// Whether the host is `domain` or one of its sub-domains. A `*` in `domain` is any one label.
    pub fn is_under(&self, domain: &str) -> bool {
        let mut labels = self.host.rsplit('.');
        domain.rsplit('.').all(|wanted| labels.next().is_some_and(|label| label == wanted || wanted == "*"))
    }

    /// A third party could be there: not loopback, private, single-label or reserved for examples.
    pub fn is_public(&self) -> bool {
        !self.is_local() && !self.is_example()
    }

    /// On the machine or network that the application runs on.
    pub fn is_local(&self) -> bool {
        match self.host.parse() {
            Ok(IpAddr::V4(ip)) => ip.is_loopback() || ip.is_private() || ip.is_link_local() || ip.is_unspecified(),
            Ok(IpAddr::V6(ip)) => {
                ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local() || ip.is_unspecified()
            }
            Err(_) => !self.host.contains('.') || DOMAINS.local.iter().any(|domain| self.is_under(domain)),
        }
    }

    /// On the application's own network, but not its own machine.
    pub fn is_neighbour(&self) -> bool {
        let is_own =
            self.host.parse().map_or(self.host == "localhost", |ip: IpAddr| ip.is_loopback() || ip.is_unspecified());
        self.is_local() && !is_own
    }

    /// The site of one of a platform's customers, such as `shop.herokuapp.com`.
    pub fn is_tenant(&self) -> bool {
        DOMAINS.tenants.iter().any(|platform| self.is_under(platform) && self.fixed_host().len() > platform.len())
    }

    pub fn is_staging(&self) -> bool {
        let name = self.host.rsplit_once('.').map_or("", |(name, _)| name);
        name.split(['.', '-']).any(|word| DOMAINS.staging.iter().any(|staging| staging == word))
    }

    pub fn is_documentation(&self) -> bool {
        let first = self.host.split('.').next().unwrap_or_default();
        self.host != self.domain() && DOMAINS.documentation.iter().any(|label| label == first)
    }

    /// A stand-in that somebody is meant to replace, such as `your-domain.com`.
    pub fn is_example(&self) -> bool {
        if let Ok(IpAddr::V4(ip)) = self.host.parse() {
            return ip.is_documentation();
        }
        let label = self.domain().split('.').next().unwrap_or_default().replace(['-', '_'], "");
        let is_thing = |rest: &str| DOMAINS.example_things.iter().any(|thing| thing == rest);
        label.contains("example")
            || DOMAINS.example_owners.iter().filter_map(|owner| label.strip_prefix(owner.as_str())).any(is_thing)
            || DOMAINS.example_domains.iter().any(|domain| self.is_under(domain))
    }
}

/// What follows `user:password@` or `token@`. Either may hold an unescaped `@`, `/`, `?` or `#`, so the host is
/// after the last `@` that is not plainly part of a path or a query.
fn without_login(text: &str) -> &str {
    let (authority, _) = text.split_at(text.find(['/', '?', '#']).unwrap_or(text.len()));
    if !text.contains('@') || !opens_login(authority) {
        return text;
    }
    let ends_login = |(login, rest): &(&str, &str)| {
        let beyond = login.get(authority.len()..).unwrap_or_default();
        // At the end of a query, a domain may be a mailbox's.
        let host = &rest[..rest.find(['/', ':']).unwrap_or(if beyond.contains('?') { 0 } else { rest.len() })];
        let has_port = rest[host.len()..].strip_prefix(':').is_some_and(|port| port.starts_with(char::is_numeric));
        let is_surely_host = !host.contains(['&', '?'])
            && (has_port
                || host.starts_with(['$', HOLE])
                || Address::of_host(host).is_some_and(|host| host.is_public()));
        // `?from=a@b.org`, `/@scope/name` and `repository.git@main`.
        let is_later_part =
            beyond.contains('?') && beyond.contains('=') || beyond.ends_with('/') || beyond.ends_with(".git");
        is_surely_host || !is_later_part && !beyond.contains(char::is_whitespace)
    };
    let mut splits = text.rmatch_indices('@').take(MOST_AT_SIGNS).map(|(at, _)| (&text[..at], &text[at + 1..]));
    splits.find(ends_login).map_or(text, |(_, rest)| rest)
}

/// The same, but only where the text cannot open with a host. Then a `key=` before the `@` is part of the password;
/// after a host, it is a secret of its own, and may hold an `@`.
fn without_plain_login(text: &str) -> &str {
    let opening = text.split(['/', '?', '#', ';', ',']).next().unwrap_or_default();
    if opening.contains('@') || without_port(&with_holes(opening)).is_none() { without_login(text) } else { text }
}

/// Whether what stands before the first `/`, `?` or `#` is no host, and so the start of a login.
fn opens_login(authority: &str) -> bool {
    // The colon of `[::1]` or `${HOST:-db}` starts no password.
    let is_whole = |user: &str| user.matches(['[', '{', '<']).count() == user.matches([']', '}', '>']).count();
    let Some((user, said)) = authority.split_once(':').filter(|(user, _)| is_whole(user)) else {
        let is_service_name =
            authority.len() <= LONGEST_SERVICE_NAME && !authority.contains(|it: char| it.is_ascii_uppercase());
        return !is_service_name && authority != "localhost" && !with_holes(authority).contains(['.', ':', HOLE]);
    };
    let password = said.split('@').next().unwrap_or_default();
    let is_written_out = with_holes(password).contains(|character| character != HOLE)
        || password.strip_prefix('$').is_some_and(|rest| rest.contains(char::is_lowercase) && !rest.starts_with('{'));
    let is_host = user.contains(['.', '{', '<']) || user == "localhost";
    is_written_out && !(is_host && !said.contains('@') && without_port(&with_holes(authority)).is_some())
}

/// A connection string, or a list of them, without its passwords. It can then be split at characters that a
/// password may hold.
pub fn without_passwords(list: &str) -> String {
    static SCHEMELESS_LOGIN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?:(jdbc:oracle:\w+:)\w+/|[\w.-]+:(?:[^/\s]|/[^/])).*@").expect("the pattern is valid")
    });
    // `smtp.acme.io:587/?from=me@acme.io` opens with a host, and its `@` is a mailbox's.
    static HOST_THEN_OPTION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^[\w-]+(?:\.[\w-]+){2,}:\d+[/,;?][^@]*=[\w.+-]+@[^@]*$").expect("the pattern is valid")
    });
    let each_address = |list: &str, change: fn(&str) -> &str| {
        let mut addresses = list.split("://");
        Vec::from_iter(addresses.next().into_iter().chain(addresses.map(change))).join("://")
    };
    let has_scheme = |(start, _): (&str, &str)| !start.contains('@') && !list.contains("@tcp(");
    if !list.split_once("://").is_some_and(has_scheme) && !list.starts_with("mailto:") {
        let list = secrecy::without_named_secrets(list);
        return if HOST_THEN_OPTION.is_match(&list) {
            list.into()
        } else {
            SCHEMELESS_LOGIN.replace(&list, "$1").into()
        };
    }
    each_address(&secrecy::without_named_secrets(&each_address(list, without_plain_login)), |address| {
        let rest = without_login(address);
        let authority = rest.split(['/', '?', '#', ',']).next().unwrap_or_default();
        authority.rfind('@').map_or(rest, |at| &rest[at + 1..])
    })
}

fn is_label(label: &str) -> bool {
    !label.is_empty() && label.chars().all(|next| next.is_ascii_alphanumeric() || matches!(next, '-' | '_' | HOLE))
}

/// `None` when what follows the colon is no port: it may be the start of a password.
fn without_port(authority: &str) -> Option<&str> {
    if let Some(bracketed) = authority.strip_prefix('[') {
        return bracketed.split(']').next().filter(|inside| inside.parse::<IpAddr>().is_ok());
    }
    let (host, port) = authority.split_once(':').unwrap_or((authority, ""));
    port.chars().all(|next| next.is_ascii_digit() || next == HOLE).then_some(host)
}

/// Replaces `{x}`, `${x}`, `{{ x }}`, `<x>`, `%s`, `%(x)s`, `$X` and `*`.
fn with_holes(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find(['{', '<', '%', '$', '*']) {
        result.push_str(&rest[..start]);
        result.push(HOLE);
        let (marker, after) = rest[start..].split_at(1);
        let beyond =
            |closing: char| after.split_once(closing).map_or("", |(_, after)| after.trim_start_matches(closing));
        rest = match marker {
            "{" => beyond('}'),
            "<" => beyond('>'),
            "%" if after.starts_with('(') => beyond(')').trim_start_matches(['s', 'd']),
            "%" => after.strip_prefix(['s', 'd']).unwrap_or(after),
            "$" => after.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || next == '_'),
            _ => after,
        };
    }
    result + rest
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing;

    fn host(text: &str) -> Option<String> {
        Address::parse(&text.replace('§', "\u{1}")).map(|address| address.host)
    }

    #[test]
    fn finds_the_host_around_holes_and_credentials() {
        for (text, expected) in [
            ("https://API.Stripe.com:443/v1?x=a@b", "api.stripe.com"),
            ("//cdn.acme.io§", "cdn.acme.io"),
            ("smtp://a@b.org:secret@smtp.acme.io:§", "smtp.acme.io"),
            ("https://%s.api.acme.io/{id}", "*.api.acme.io"),
            ("https://${bucket}.s3.{region}.amazonaws.com", "*.s3.*.amazonaws.com"),
            ("https://§.s3.amazonaws.com", "*.s3.amazonaws.com"),
            ("postgres://app:Wr3n@quill7.me/9x@db.acme.io/app", "db.acme.io"),
            ("amqp://app:a@b.me?{9#@db:5672", "db"),
            ("x://u:12/w@a.io", "a.io"),
            ("postgres://${USER}:Wr3n@quill7.me/9x@db.acme.io/app", "db.acme.io"),
            ("postgres://app:Wr3n@quill7.me/@db.acme.io", "db.acme.io"),
            ("https://u:key@acme.io/find?email=a@b.org", "acme.io"),
            ("https://u:key@acme.io/@scope/name", "acme.io"),
            ("https://§:§@acme.io/users/a@b.org", "acme.io"),
            ("https://acme.io:443/users/a@b.org", "acme.io"),
            ("https://Zm9v/YmFy+cXV4@git.acme.io/a.git", "git.acme.io"),
            ("amqp://app:a@b.me?c=d@rabbit:5672", "rabbit"),
            ("postgres://app:$ecr@t.me/9 x@db.acme.io/app", "db.acme.io"),
            ("jdbc:sqlserver://db.acme.io:1433;user=a;password=b@c.me/d;ssl=true", "db.acme.io"),
            ("http://api/users/a@b.org", "api"),
            ("http://[::1]:80/", "::1"),
            ("http://search:9200", "search"),
        ] {
            assert_eq!(host(text).as_deref(), Some(expected), "{text}");
        }
        for text in [
            "https://§/a",
            "https://api.§",
            "https://§.co.uk",
            "see https://a.io",
            "// note here",
            "x://u:p@a.me/w@§",
            "https://${HOST}:443/users/a@b.org",
        ] {
            assert_eq!(host(text), None, "{text}");
        }
    }

    #[test]
    fn a_connection_string_loses_its_password_and_keeps_its_host() {
        for (text, expected) in [
            ("host=db.acme.io password=a b.me c user=app", "host=db.acme.io password= user=app"),
            ("cache.acme.io:6380,password=a,b.me,ssl=True", "cache.acme.io:6380,password=,ssl=True"),
            ("Pwd='a;b=c.me';Server=db.acme.io", "Pwd=;Server=db.acme.io"),
            ("https://a.io/?api_key=b(c.me),https://d.io", "https://a.io/?api_key=,https://d.io"),
            ("app:a (b.me)@tcp(db.acme.io:3306)/app", "tcp(db.acme.io:3306)/app"),
            ("jdbc:oracle:thin:app/a b.me@db.acme.io:1521/app", "jdbc:oracle:thin:db.acme.io:1521/app"),
            ("https://a b.me c@git.acme.io/a", "https://git.acme.io/a"),
            ("smtp.acme.io:587/?from=me@b.org", "smtp.acme.io:587/?from=me@b.org"),
            ("Shop <hello@acme.io>", "Shop <hello@acme.io>"),
        ] {
            assert_eq!(without_passwords(text), expected);
        }
    }

    #[test]
    fn local_and_example_hosts_are_not_public() {
        let is_public = |host| Address::of_host(host).unwrap().is_public();
        for host in ["localhost", "10.0.0.1", "db.internal", "shop.test", "api.example.com", "your-domain.com"] {
            assert!(!is_public(host), "{host}");
        }
        assert!(is_public("www.gov.uk") && is_public("myfitnesspal.com") && is_public("93.184.216.34"));
    }

    proptest! {
        #![proptest_config(testing::repeatable(256))]

        #[test]
        fn a_host_holds_no_credential_path_or_query(text in r"(\.com|%s|[a-cé.:@/?{}$<>()%\x01\[\]]){0,16}") {
            if let Some(address) = Address::of_host(&text) {
                prop_assert!(address.host.chars().all(|next| next.is_ascii_alphanumeric() || ".*:".contains(next)));
            }
        }
    }
}
