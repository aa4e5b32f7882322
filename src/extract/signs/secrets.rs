//! Where credentials are written. No part of a value is kept.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

use crate::catalogue::services::Address;
use crate::catalogue::signs::{SECRETS, lists};
use crate::checkout::Kind;
use crate::evidence::Secret;
use crate::extract::Source;
use crate::model::{Confidence, Place};
use crate::secrecy::{SHORTEST_KEY, looks_random};
use crate::{lines, words};

/// How far around a hint we look, which keeps a long line linear.
const WINDOW: usize = 256;
const ADDRESS: &str = "://";

static HINTS: LazyLock<AhoCorasick> = LazyLock::new(|| {
    let listed =
        SECRETS.prefixes.iter().chain(&SECRETS.test_prefixes).chain(&SECRETS.names).chain([&SECRETS.private_key]);
    let mut builder = AhoCorasick::builder();
    builder.ascii_case_insensitive(true).match_kind(MatchKind::LeftmostLongest);
    builder.build(listed.map(String::as_str).chain([ADDRESS])).expect("the hints are few and short")
});

pub fn read(source: Source) -> Vec<Secret> {
    let Source { file, text, .. } = source;
    let mut secrets: Vec<Secret> = Vec::new();
    if matches!(file.kind, Kind::Stylesheet | Kind::Csv) || lists(file.path).has("translations") {
        return secrets;
    }
    let is_prose = matches!(file.kind, Kind::Markdown | Kind::Text);
    let is_sample = is_prose || lists(file.path).has("sample");
    let (mut line, mut counted) = (1, 0);
    for hint in HINTS.find_iter(text) {
        let before = &text[text.floor_char_boundary(hint.start().saturating_sub(WINDOW))..hint.start()];
        let after = &text[hint.end()..text.floor_char_boundary(hint.end() + WINDOW)];
        let Some((subject, confidence)) = judge(file.kind, before, &text[hint.range()], after) else { continue };
        line += lines::ended_in(&text[counted..hint.start()]);
        counted = hint.start();
        let opening = before.rsplit('\n').next().unwrap_or_default();
        if confidence == Confidence::Low && (is_prose || opening.trim_start().starts_with(['#', '/', '*'])) {
            continue;
        }
        let is_sample = is_sample || opening.starts_with([' ', '\t']) && in_sample_class(source, line);
        let confidence = if is_sample { Confidence::Low } else { confidence };
        match secrets.last_mut().filter(|last| last.place.line == line) {
            Some(same) if confidence != Confidence::Medium => same.confidence = confidence,
            Some(_) => {}
            None => secrets.push(Secret { place: Place::new(file.path, line), subject: subject.into(), confidence }),
        }
    }
    secrets
}

/// `class DevelopmentConfig`.
fn in_sample_class(source: Source, line: u32) -> bool {
    let classes = source.module.map_or(&[][..], |module| &module.classes);
    let above = classes[..classes.partition_point(|class| class.line <= line)].last();
    above.and_then(|class| class.name).is_some_and(|name| lists(name).has("sample"))
}

fn judge(kind: Kind, before: &str, hint: &str, after: &str) -> Option<(String, Confidence)> {
    let is_among = |prefixes: &[String]| prefixes.iter().any(|prefix| prefix == hint);
    if hint == ADDRESS {
        Some(("a password in a connection string".into(), in_address(after)?))
    } else if hint == SECRETS.private_key {
        let body = run(after.trim_start().trim_start_matches("\\n"), is_key_character);
        (before.contains("BEGIN") && body.len() > 2 * SHORTEST_KEY).then(|| ("a private key".into(), Confidence::High))
    } else if is_among(&SECRETS.prefixes) || is_among(&SECRETS.test_prefixes) {
        let value = run(after, is_key_character);
        let is_key = !before.ends_with(is_name_character) && (looks_random(value) || is_access_key_id(hint, value));
        let is_sample = is_among(&SECRETS.test_prefixes) || holds(value, &SECRETS.placeholders);
        is_key.then(|| ("a provider's key".into(), if is_sample { Confidence::Low } else { Confidence::High }))
    } else {
        let is_name = SECRETS.names.iter().any(|name| name.eq_ignore_ascii_case(hint));
        let start = &before[before.trim_end_matches(is_name_character).len()..];
        let name = format!("{start}{hint}");
        let is_public = || words::split(&name).iter().any(|word| SECRETS.public.contains(word));
        let in_query = before[..before.len() - start.len()].ends_with(['?', '&', ';']);
        let value =
            assigned(kind, after, in_query, !name.contains(char::is_lowercase)).filter(|_| is_name && !is_public())?;
        let confidence = of_value(&name, value)?;
        // A name that is itself random may be part of a secret, and a query is never repeated.
        Some((if in_query || looks_random(&name) { "a key in an address or string".into() } else { name }, confidence))
    }
}

/// `user:password@host`.
fn in_address(after: &str) -> Option<Confidence> {
    let authority = run(after, |character| !character.is_whitespace() && !"/'\"`,;)".contains(character));
    let (login, host) = authority.rsplit_once('@')?;
    let (_, password) = login.split_once(':')?;
    if password.len() < 3 || holds(password, &SECRETS.placeholders) {
        return None;
    }
    let is_public = Address::of_host(host).is_some_and(|address| address.is_public());
    let is_real = looks_random(password) || is_public && !holds(password, &SECRETS.samples) && password != "pass";
    Some(if is_real { Confidence::High } else { Confidence::Low })
}

/// The literal that follows a setting's name: after `=`, `:` or `=>`, or as a default after a comma.
fn assigned(kind: Kind, after: &str, in_query: bool, is_constant: bool) -> Option<&str> {
    let rest = after.trim_start_matches(['"', '\'', ']']);
    let is_default = is_constant && rest.len() < after.len();
    let rest = rest.trim_start_matches(' ');
    let operators = ["=>", ": str =", ": string =", "=", ":", "||", "??"];
    let operator =
        operators.into_iter().chain(is_default.then_some(",")).find(|operator| rest.starts_with(operator))?;
    let rest = rest[operator.len()..].trim_start_matches(' ');
    match rest.chars().next()? {
        quote @ ('"' | '\'' | '`') if !in_query => Some(rest[1..].split_once(quote)?.0),
        _ if in_query => Some(run(rest, is_key_character)),
        _ if matches!(kind, Kind::Env | Kind::Yaml | Kind::Build) => rest.split(['\n', '#']).next().map(str::trim_end),
        _ => None,
    }
}

fn of_value(name: &str, value: &str) -> Option<Confidence> {
    let is_sample = holds(value, &SECRETS.samples);
    let is_reference =
        value.contains(ADDRESS) || value.starts_with(['/', '.', '@', '!', '*', '&']) || value.contains(['|', '(']);
    let stands_in = holds(value, &SECRETS.placeholders) && !(value.len() >= 3 * SHORTEST_KEY && looks_random(value));
    if value.len() < 6
        || value.contains(char::is_whitespace)
        || is_reference && !looks_random(value)
        || value.contains(ADDRESS)
        || stands_in
        || SECRETS.hashes.iter().any(|prefix| value.starts_with(prefix))
    {
        return None;
    }
    if looks_random(value) {
        return Some(if is_sample { Confidence::Low } else { Confidence::Medium });
    }
    // `RESET_PASSWORD = 'reset_password'` is a label, and `password: 'Kennwort'` a translation.
    let (named, said) = (words::split(name), words::split(value));
    let is_label = said.iter().any(|word| named.contains(word)) && !value.contains(char::is_numeric);
    let is_setting = !name.contains(char::is_lowercase) && named.last().is_some_and(|word| word != "token");
    let has_digits = value.contains(char::is_numeric) && value.contains(char::is_alphabetic);
    (!is_label && (is_setting && is_sample || has_digits && (is_setting || named.contains(&"password".into()))))
        .then_some(Confidence::Low)
}

fn is_access_key_id(prefix: &str, value: &str) -> bool {
    value.len() == SHORTEST_KEY
        && [prefix, value].concat().bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit())
}

fn holds(value: &str, marks: &[String]) -> bool {
    let value = value.to_ascii_lowercase();
    marks.iter().any(|mark| value.contains(mark))
}

fn run(text: &str, keeps: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(keeps).len()]
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn is_key_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_-+/=".contains(character)
}
