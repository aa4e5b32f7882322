//! Identifiers and paths as lower-case words, so that rules match whole words only.

mod patterns;
mod phrases;

pub use patterns::Patterns;
pub use phrases::{PhraseMap, Phrases, stems};

/// `lastLoginIP`, `last_login_ip` and `last-login/ip` all give `last`, `login`, `ip`.
/// A run of digits is a word of its own.
pub fn split(text: &str) -> Vec<String> {
    if text.is_ascii() { split_ascii(text) } else { split_any(text) }
}

/// Nearly all names are, and every one of them is split.
fn split_ascii(text: &str) -> Vec<String> {
    let (bytes, mut words, mut start) = (text.as_bytes(), Vec::new(), 0);
    for end in 1..=bytes.len() {
        let (previous, current) = (bytes[end - 1], bytes.get(end).copied().unwrap_or_default());
        if !previous.is_ascii_alphanumeric() {
            start = end;
        } else if !current.is_ascii_alphanumeric()
            || current.is_ascii_digit() != previous.is_ascii_digit()
            || current.is_ascii_uppercase()
                && (previous.is_ascii_lowercase() || bytes.get(end + 1).is_some_and(u8::is_ascii_lowercase))
        {
            words.push(text[start..end].to_ascii_lowercase());
            start = end;
        }
    }
    words
}

fn split_any(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut word = String::new();
    let mut previous = ' ';
    let mut characters = text.chars().peekable();
    while let Some(current) = characters.next() {
        let ends_acronym = || characters.clone().next().is_some_and(char::is_lowercase);
        let boundary = !current.is_alphanumeric()
            || current.is_numeric() != previous.is_numeric()
            || current.is_uppercase() && (previous.is_lowercase() || ends_acronym());
        if boundary && !word.is_empty() {
            words.push(std::mem::take(&mut word));
        }
        if current.is_alphanumeric() {
            word.extend(current.to_lowercase());
        }
        previous = current;
    }
    if !word.is_empty() {
        words.push(word);
    }
    words
}

/// Whether `phrase`, lower-case words with spaces between them, is a run of `words`.
pub fn contain(words: &[String], phrase: &str) -> bool {
    (0..words.len()).any(|start| {
        let mut rest = words[start..].iter();
        phrase.split(' ').all(|wanted| rest.next().is_some_and(|word| word == wanted))
    })
}

/// For headings and names, which people retype with other capitals and punctuation.
pub fn same_name(left: &str, right: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    letters(left).eq(letters(right))
}

/// `Payroll Ltd.` gives `payroll-ltd`.
pub fn slug(text: &str) -> String {
    let lower = text.to_lowercase();
    Vec::from_iter(lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())).join("-")
}

/// `FirstName` for `first_name` or `firstName`.
pub fn pascal_case(name: &str) -> String {
    let capitalised = |word: String| {
        let mut letters = word.chars();
        String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters))
    };
    split(name).into_iter().map(capitalised).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_every_naming_style() {
        for name in ["lastLoginIP", "last_login_ip", "LAST-LOGIN/IP", "$LastLoginIp"] {
            assert_eq!(split(name), ["last", "login", "ip"]);
        }
        assert_eq!(split("IPAddress2"), ["ip", "address", "2"]);
    }

    proptest::proptest! {
        #![proptest_config(crate::testing::repeatable(512))]

        #[test]
        fn ascii_is_split_as_any_text_is(text in "[abAB01_ -]{0,12}") {
            proptest::prop_assert_eq!(split_ascii(&text), split_any(&text));
        }
    }

    #[test]
    fn phrases_match_whole_words_in_order() {
        let words = split("deleteUserAccount");
        assert!(contain(&words, "user account"));
        assert!(!contain(&words, "delete account"));
        assert!(!contain(&words, "count"));
    }
}
