//! Text that looks like a key, and how to name a thing without repeating the key in it.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

pub const SHORTEST_KEY: usize = 16;
const FEWEST_CHANGES: usize = 6;
/// A host has no capitals to tell by, and its keys are often shorter.
const SHORTEST_LABEL: usize = 12;
/// No word that a host is named with is longer.
const LONGEST_WORD: usize = 23;
/// Stands for what is withheld, as it does for a part of a host that is not known.
const MASK: &str = "*";

/// Long, and changing between digits and letter cases far more often than words do.
pub fn looks_random(value: &str) -> bool {
    let (changes, share) = (changes(value), if value.contains(char::is_numeric) { 5 } else { 2 });
    value.len() >= SHORTEST_KEY && changes >= FEWEST_CHANGES && changes * share >= value.len()
}

fn changes(value: &str) -> usize {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
    let pairs = value.as_bytes().windows(2).filter(|pair| pair.iter().all(u8::is_ascii_alphanumeric));
    pairs.filter(|pair| class(&pair[0]) != class(&pair[1])).count()
}

fn digits(value: &str) -> usize {
    value.bytes().filter(u8::is_ascii_digit).count()
}

/// Empties `password=…` and its like. An unquoted value may hold anything, so it runs to the next pair or address.
pub fn without_named_secrets(text: &str) -> Cow<'_, str> {
    static NAMED: LazyLock<Regex> = LazyLock::new(|| {
        let name = r"(?i:pass(?:word|wd|phrase)?|pwd|secret|token|key|signature) ?=";
        let value = r#"(?:'[^']*'|"[^"]*"|\{[^}]*\})?.*?"#;
        let next = r"[;&][A-Za-z][\w .]*=|[, ][A-Za-z_]+=|[, ] ?[a-z+]+://|$";
        Regex::new(&format!("(?s)({name}){value}({next})")).expect("the pattern is valid")
    });
    let (mut kept, mut at) = (String::new(), 0);
    while let Some(found) = text.contains('=').then(|| NAMED.captures_at(text, at)).flatten() {
        let (Some(name), Some(next)) = (found.get(1), found.get(2)) else { break };
        kept += &text[at..name.end()];
        at = next.start();
    }
    if at == 0 { text.into() } else { (kept + &text[at..]).into() }
}

/// For a name with version numbers in it, such as a model's: only whole words are taken for keys.
pub fn without_random_words(name: &str) -> String {
    let is_separator = |character: char| !character.is_ascii_alphanumeric();
    let parts = name.split_inclusive(is_separator).map(|part| part.split_at(part.trim_end_matches(is_separator).len()));
    parts.flat_map(|(word, separator)| [if looks_random(word) { MASK } else { word }, separator]).collect()
}

/// `cache_sk_live_4eC39HqLyjWDarjtT1zdp7dc` becomes `cache_sk_live_*`.
pub fn name_without_key(name: &str) -> String {
    let name = &*without_named_secrets(name);
    if let Some((start, _)) = name.rsplit_once('@').and_then(|(login, _)| login.split_once(':')) {
        return format!("{}:{MASK}", name_without_key(start));
    }
    let is_separator = |character: char| !character.is_ascii_alphanumeric();
    // `oauth2RedirectState` changes case often too, but most of it is words.
    let is_key = |text: &str| {
        let runs = text.split(|character: char| !character.is_ascii_lowercase()).map(str::len);
        looks_random(text) && (digits(text) > 2 || runs.filter(|length| *length > 2).sum::<usize>() * 2 < text.len())
    };
    let words = name.split_inclusive(is_separator).take_while(|part| {
        let word = part.trim_end_matches(is_separator);
        word.len() < SHORTEST_LABEL && changes(word) < 2 && digits(word) < 2
    });
    let (words, rest) = name.split_at(words.map(str::len).sum());
    let has_key =
        is_key(rest) || rest.split(is_separator).any(|part| is_key(part) || is_random_label(part) && digits(part) > 2);
    if has_key { [words, MASK].concat() } else { name.to_owned() }
}

/// Whoever knows a hook's or a tunnel's random sub-domain can post to it. A registered name is public.
pub fn host_without_key(host: &str) -> String {
    let is_private = |suffix: psl::Suffix| suffix.typ() == Some(psl::Type::Private);
    let public_labels = psl::suffix(host.as_bytes()).map_or(usize::MAX, |suffix| {
        suffix.as_bytes().split(|byte| *byte == b'.').count() + usize::from(!is_private(suffix))
    });
    let own_labels = host.split('.').count().saturating_sub(public_labels);
    let is_key = |label: &str| {
        let joined = label.replace('-', "");
        let is_short_key = |word: &str| word.len() >= SHORTEST_LABEL * 2 / 3 && changes(word) > 3;
        label.split(['-', '_']).any(|word| is_random_label(word) || is_short_key(word) || word.len() > LONGEST_WORD)
            || joined.len() >= 2 * SHORTEST_KEY && joined.bytes().all(|it| it.is_ascii_hexdigit())
    };
    let labels = host
        .split('.')
        .enumerate()
        .map(|(index, label)| if index < own_labels && is_key(label) { MASK } else { label });
    labels.collect::<Vec<_>>().join(".")
}

/// No word has so many digits among its letters, or so few vowels.
fn is_random_label(label: &str) -> bool {
    let consonants = label.split(['a', 'e', 'i', 'o', 'u', 'y']).map(|run| run.len() - digits(run));
    let inner_digits = digits(label.trim_matches(|end: char| end.is_ascii_digit()));
    let vowels = label.matches(['a', 'e', 'i', 'o', 'u']).count();
    let is_odd = inner_digits > 1
        || changes(label) > 2
        || digits(label) > 4
        || consonants.max() > Some(6)
        || vowels * 4 < label.len();
    label.len() >= SHORTEST_LABEL && is_odd
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_its_key_and_nothing_else() {
        for (name, shown) in [
            ("cache_sk_live_4eC39HqLyjWDarjtT1zdp7dc", "cache_sk_live_*"),
            ("token:550e8400-e29b-41d4-a716-446655440000", "token:*"),
            ("QwErTzUiOpAsDfGhJkLyXcVb", "*"),
            ("db:app:hunter@db.acme.io", "db:*"),
        ] {
            assert_eq!(name_without_key(name), shown);
        }
        for name in
            ["oauth2RedirectUrlState", "sentryReplaySession", "__Secure-next-auth.session-token", "ui.v2.sidebarOpen"]
        {
            assert_eq!(name_without_key(name), name);
        }
    }

    #[test]
    fn a_model_keeps_its_version() {
        assert_eq!(without_random_words("ft:gpt-4o:4eC39HqLyjWDarjtT1zdp7dc"), "ft:gpt-4o:*");
        assert_eq!(without_random_words("Meta-Llama-3.1-8B-Instruct-FP8"), "Meta-Llama-3.1-8B-Instruct-FP8");
    }

    #[test]
    fn a_host_loses_its_key_and_nothing_else() {
        for (host, shown) in [
            ("eo4xk2m9qzt7wbn.hooks.kelpwire.io", "*.hooks.kelpwire.io"),
            ("550e8400-e29b-41d4-a716-446655440000.kelpwire.io", "*.kelpwire.io"),
            ("a7f3c9e1.kelpwire.io", "*.kelpwire.io"),
            ("ouhaveriqozelimatunebakodifa.kelpwire.io", "*.kelpwire.io"),
            ("xqzvtkwnrplmhgfdsbcj.supabase.co", "*.supabase.co"),
        ] {
            assert_eq!(host_without_key(host), shown);
        }
        for host in [
            "generativelanguage.googleapis.com",
            "aws-0-eu-west-2.pooler.supabase.com",
            "x7k2m9qzt7wbn4.com",
            "93.184.216.34",
        ] {
            assert_eq!(host_without_key(host), host);
        }
    }
}
