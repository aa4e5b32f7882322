//! Replaces template expressions with `HOLE`, keeping every line where it was.

use crate::catalogue::services::HOLE;

/// Opening, closing, and whether it is a comment. A longer opening comes before its prefix.
const DELIMITERS: [(&str, &str, bool); 12] = [
    ("{{--", "--}}", true),
    ("{{!--", "--}}", true),
    ("{% comment", "endcomment %}", true),
    ("{#", "#}", true),
    ("<%#", "%>", true),
    ("{{{", "}}}", false),
    ("{{", "}}", false),
    ("{!!", "!!}", false),
    ("{%", "%}", false),
    ("<%", "%>", false),
    ("<?", "?>", false),
    ("@php\n", "@endphp", false),
];

/// A bracket that is not closed within this many bytes is taken as text.
const LONGEST_BRACKETS: usize = 2000;
/// So is one nested deeper than this, which bounds how often a byte is read.
const DEEPEST_BRACKETS: i32 = 16;

/// For PHP, Blade, Twig, Jinja, EJS, Handlebars and Vue.
pub fn delimited(text: &str, is_blade: bool) -> String {
    let mut never_closed = [false; DELIMITERS.len()];
    replace(text, b"{<@", |rest| {
        let Some(index) = DELIMITERS.iter().position(|(opening, ..)| rest.starts_with(opening)) else {
            return is_blade.then(|| directive(rest)).flatten().map(Piece::Expression);
        };
        let (opening, closing, is_comment) = DELIMITERS[index];
        if opening == "<?" {
            return Some(Piece::Expression(php_block(rest)));
        }
        if never_closed[index] {
            return None;
        }
        let end = rest[opening.len()..].find(closing);
        never_closed[index] = end.is_none();
        let length = opening.len() + end? + closing.len();
        Some(if is_comment { Piece::Comment(length) } else { Piece::Expression(length) })
    })
}

/// For Svelte and Astro. Only an attribute's braces are blanked whole, as others may hold markup.
pub fn braces(text: &str) -> String {
    let front_matter = text.strip_prefix("---").and_then(|rest| rest.find("\n---")).map_or(0, |end| end + 7);
    let body = replace(&text[front_matter..], b"{<", |rest| {
        if let Some(closing) =
            [("<script", "</script"), ("<style", "</style")].iter().find(|tag| rest.starts_with(tag.0))
        {
            return Some(Piece::Verbatim(rest.find(closing.1).unwrap_or(rest.len())));
        }
        let length = balanced(rest, b'{', b'}')?;
        let holds_markup =
            rest.as_bytes()[..length].windows(2).any(|pair| pair[0] == b'<' && pair[1].is_ascii_alphabetic());
        (!holds_markup || rest.starts_with("{/*")).then_some(Piece::Expression(length))
    });
    text[..front_matter].matches('\n').chain([body.as_str()]).collect()
}

/// What starts at a marker, by its length.
enum Piece {
    Expression(usize),
    Comment(usize),
    Verbatim(usize),
}

fn replace(text: &str, markers: &[u8], mut recognise: impl FnMut(&str) -> Option<Piece>) -> String {
    let mut blanked = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.bytes().position(|byte| markers.contains(&byte)) {
        blanked.push_str(&rest[..start]);
        rest = &rest[start..];
        let piece = recognise(rest).unwrap_or(Piece::Verbatim(1));
        let (Piece::Expression(length) | Piece::Comment(length) | Piece::Verbatim(length)) = piece;
        let (source, after) = rest.split_at(length);
        match piece {
            Piece::Verbatim(_) => blanked.push_str(source),
            Piece::Comment(_) => blanked.extend(source.matches('\n')),
            Piece::Expression(_) => {
                blanked.push_str(address_in(source));
                blanked.push(HOLE);
                blanked.extend(source.matches('\n'));
            }
        }
        rest = after;
    }
    blanked + rest
}

/// The literal start of a web address that an expression quotes, which says whose the resource is.
pub fn address_in(expression: &str) -> &str {
    // Thymeleaf writes `@{address}` and `|text|`.
    let mut quoted = expression.split(['\'', '"', '`']).skip(1).map(|part| part.trim_start_matches(['@', '{', '|']));
    let address = quoted.find(|part| ["https://", "http://", "//"].iter().any(|start| part.starts_with(start)));
    let ends = |character: char| character.is_whitespace() || "${}<>#|".contains(character);
    address.and_then(|address| address.split(ends).next()).unwrap_or_default()
}

/// The last block of a file need not be closed, and an XML declaration in a string does not close it.
fn php_block(text: &str) -> usize {
    let mut previous = 2;
    for (end, _) in text.match_indices("?>").filter(|(end, _)| *end >= 2) {
        if !text[previous..end].contains("<?xml") {
            return end + 2;
        }
        previous = end;
    }
    text.len()
}

/// The length of a Blade directive with arguments, such as `@if ($user->admin)`.
fn directive(text: &str) -> Option<usize> {
    let after_name = text.strip_prefix('@')?.trim_start_matches(|character: char| character.is_ascii_alphabetic());
    let arguments = after_name.strip_prefix(' ').unwrap_or(after_name);
    Some(text.len() - arguments.len() + balanced(arguments, b'(', b')')?)
}

/// The length of the bracketed group that `text` starts with.
pub fn balanced(text: &str, opening: u8, closing: u8) -> Option<usize> {
    let mut depth = 0;
    for (offset, byte) in text.bytes().take(LONGEST_BRACKETS).enumerate() {
        depth += i32::from(byte == opening) - i32::from(byte == closing);
        if !(1..=DEEPEST_BRACKETS).contains(&depth) {
            return (depth == 0 && offset > 0).then_some(offset + 1);
        }
    }
    None
}
