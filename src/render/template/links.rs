//! Turns the names in a sentence of HTML into links.

use std::collections::BTreeMap;

use minijinja::Value;
use minijinja::value::Serde;

use super::escape::Format;

/// `addresses` are by name. The longest name wins, and only where it stands as a whole.
pub fn linked(text: Value, addresses: Serde<BTreeMap<String, String>>) -> Value {
    let escaped = |text: &str| Format::Html.value(&Value::from(text));
    let html = Format::Html.value(&text);
    let targets = addresses.0.iter().map(|(name, address)| (escaped(name), address));
    let targets = Vec::from_iter(targets.filter(|(name, _)| !name.is_empty() && html.contains(name)));
    let (mut written, mut rest) = (String::new(), html.as_str());
    while let Some(first) = rest.chars().next() {
        let is_whole = |name: &str| rest.strip_prefix(name).is_some_and(|after| !goes_on(after.chars()));
        let found = targets.iter().filter(|(name, _)| is_whole(name) && !goes_on(written.chars().rev()));
        let length = if let Some((name, address)) = found.max_by_key(|(name, _)| name.len()) {
            written += &format!(r#"<a href="{}">{name}</a>"#, escaped(address));
            name.len()
        } else {
            let markup = [('<', '>'), ('&', ';')].into_iter().find(|(opening, _)| *opening == first);
            let length = markup.and_then(|(_, closing)| rest.find(closing)).map_or(first.len_utf8(), |end| end + 1);
            written += &rest[..length];
            length
        };
        rest = &rest[length..];
    }
    Value::from_safe_string(written)
}

/// Whether the letters beside a name make it part of a longer word, host or path.
fn goes_on(mut beside: impl Iterator<Item = char>) -> bool {
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    beside.next().is_some_and(|it| is_letter(it) || "./-".contains(it) && beside.next().is_some_and(is_letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_name_outside_markup_becomes_a_link() {
        let names = [("Zed", "#1"), ("Zed Pay", "#2"), ("code", "#3"), ("amp", "#4"), ("A&B", "#5")];
        let addresses = Serde(BTreeMap::from(names.map(|(name, address)| (name.to_owned(), address.to_owned()))));
        let text = Value::from_safe_string("Zed Pay, Zeds, a/Zed.js, <code>Zed</code> &amp; A&amp;B.".into());
        assert_eq!(
            linked(text, addresses).to_string(),
            r##"<a href="#2">Zed Pay</a>, Zeds, a/Zed.js, <code><a href="#1">Zed</a></code> &amp; <a href="#5">A&amp;B</a>."##
        );
    }
}
