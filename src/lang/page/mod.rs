//! Finds the scripts and event handlers of pages, templates and components.

mod blade;
mod handlers;
mod holes;
mod razor;
mod tags;
mod template;

use std::ops::Range;

pub use blade::blade_code;
pub use handlers::{Attribute, Markup};
pub use holes::Holes;
pub use razor::razor_code;
pub use tags::without_template_syntax;
pub use template::{TEMPLATE_FUNCTION, with_template};

use super::javascript::grammar::{JAVASCRIPT, TSX, TYPESCRIPT};
use crate::lines;
use crate::syntax::parse::Dialect;

pub struct Script<'a> {
    pub text: &'a str,
    pub line: u32,
    pub dialect: &'static Dialect,
    /// Code that stands in an attribute runs as a function of its own.
    pub attribute: Option<Attribute>,
    /// Its lines open with Slim's or Haml's marks.
    pub is_marked: bool,
}

impl Script<'_> {
    pub fn new<'a>(text: &'a str, line: u32, dialect: &'static Dialect) -> Script<'a> {
        Script { text, line, dialect, attribute: None, is_marked: false }
    }
}

/// Bounds the search for the end of a `script` tag whose quotes or braces are never closed.
const MAX_SCRIPT_TAG_BYTES: usize = 4000;

const SCRIPT_HELPER: &str = "javascript_tag";

/// Comments of HTML and of the template languages, which may hold whole scripts.
const COMMENTS: [(&str, &str); 4] = [("<!--", "-->"), ("{{--", "--}}"), ("{# ", "#}"), ("{% comment", "endcomment")];

pub fn html_scripts(page: &str, markup: Markup) -> Vec<Script<'_>> {
    scripts_outside(page, COMMENTS.to_vec(), markup)
}

/// A script in one of PHP's own strings is not the page's.
pub fn php_scripts(page: &str) -> Vec<Script<'_>> {
    let last_code = page.rfind("<?php").filter(|start| !page[*start..].contains("?>"));
    scripts_outside(&page[..last_code.unwrap_or(page.len())], vec![COMMENTS[0], ("<?", "?>")], Markup::Template)
}

fn scripts_outside<'a>(page: &'a str, mut comments: Vec<(&str, &str)>, markup: Markup) -> Vec<Script<'a>> {
    let lower = page.to_ascii_lowercase();
    let mut scripts = Vec::new();
    let (mut at, mut counted, mut line) = (0, 0, 1);
    let (mut in_attributes, mut tag_end) = (Vec::new(), 0);
    while let Some(found) = memchr::memchr2(b'<', b'{', &lower.as_bytes()[at..]) {
        at += found;
        let rest = &lower[at..];
        if at >= tag_end && matches!(rest.as_bytes(), [b'<', b'a'..=b'z', ..]) {
            let found;
            (found, tag_end) = handlers::in_tag(&lower, at + 1, markup);
            in_attributes.extend(found);
        }
        if let Some(index) = comments.iter().position(|(opener, _)| rest.starts_with(opener)) {
            match rest.find(comments[index].1) {
                Some(length) => at += length,
                // Looking again for what is not there would be quadratic.
                None => drop(comments.remove(index)),
            }
        } else if rest.strip_prefix("<script").is_some_and(|rest| rest.starts_with([' ', '\t', '\n', '>'])) {
            let tag = &rest[..tag_length(rest)];
            let start = at + tag.len();
            let end = if tag.ends_with("/>") {
                start
            } else {
                lower[start..].find("</script").map_or(page.len(), |length| start + length)
            };
            line += lines::ended_in(&page[counted..start]);
            scripts.extend(dialect(tag).map(|dialect| Script::new(&page[start..end], line, dialect)));
            (at, counted) = (end - 1, start);
        }
        at = lower.ceil_char_boundary(at + 1);
    }
    scripts.retain(|script| !script.text.trim().is_empty());
    scripts.extend(numbered_handlers(page, 1, in_attributes));
    scripts
}

fn numbered_handlers(
    text: &str,
    mut line: u32,
    places: Vec<(Range<usize>, Attribute)>,
) -> impl Iterator<Item = Script<'_>> {
    let mut counted = 0;
    places.into_iter().map(move |(place, attribute)| {
        line += lines::ended_in(&text[counted..place.start]);
        counted = place.start;
        Script { attribute: Some(attribute), ..Script::new(&text[place], line, &JAVASCRIPT) }
    })
}

/// A `>` in quotes or in template syntax does not end the tag.
fn tag_length(tag: &str) -> usize {
    let bytes = tag.as_bytes();
    let mut quote = None;
    let mut braces = 0_usize;
    for (at, &byte) in bytes.iter().enumerate().take(MAX_SCRIPT_TAG_BYTES).skip(1) {
        match (byte, quote) {
            (b'{', _) => braces += 1,
            (b'}', _) => braces = braces.saturating_sub(1),
            _ if braces > 0 => {}
            (b'"' | b'\'', None) => quote = Some(byte),
            (_, Some(open)) if byte == open => quote = None,
            (b'>', None) if !b"-=?%".contains(&bytes[at - 1]) => return at + 1,
            _ => {}
        }
    }
    tag.find('>').map_or(tag.len(), |end| end + 1)
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let mut named = tag.match_indices(name).filter(|(at, _)| tag[..*at].ends_with([' ', '\t', '\n', '(', ',']));
    let value = named.find_map(|(at, _)| tag[at + name.len()..].trim_start().strip_prefix('='))?;
    value.trim_start_matches([' ', '"', '\'']).split(['"', '\'', ' ', '>', ')']).next()
}

/// `None` for data and templates. Consent tools hold scripts back under types such as `text/plain`.
fn dialect(tag: &str) -> Option<&'static Dialect> {
    let media_type = attribute(tag, "type").unwrap_or_default();
    let is_script = ["script", "module", "plain", "babel", "jsx", "partytown", "opt-in", "{", "<"]
        .iter()
        .any(|word| media_type.contains(word));
    (media_type.is_empty() || is_script).then(|| match attribute(tag, "lang") {
        Some("ts" | "typescript") => &TYPESCRIPT,
        Some("tsx") => &TSX,
        _ => &JAVASCRIPT,
    })
}

/// Astro's code between `---` lines, which is TypeScript, as its other scripts are.
pub fn astro_scripts(component: &str) -> Vec<Script<'_>> {
    let front = component.trim_start().strip_prefix("---").and_then(|rest| rest.split_once("\n---"));
    let (code, markup) = front.unwrap_or(("", component));
    let line_of_end = |bytes_after: usize| lines::ended_in(&component[..component.len() - bytes_after]);
    let offset = line_of_end(markup.len());
    let front = front.map(|_| Script::new(code, offset - lines::ended_in(code), &TYPESCRIPT));
    let rest = html_scripts(markup, Markup::Component).into_iter();
    front
        .into_iter()
        .chain(rest.map(|script| Script { line: script.line + offset, dialect: &TYPESCRIPT, ..script }))
        .collect()
}

/// What is indented under Haml's `:javascript`, Slim's `javascript:`, a `script` element or Rails' `javascript_tag`.
pub fn filter_scripts(page: &str) -> Vec<Script<'_>> {
    let (mut scripts, mut at) = (Vec::new(), 0);
    let mut lines = page.split_inclusive('\n').zip(1..).peekable();
    while let Some((line, number)) = lines.next() {
        at += line.len();
        let opening = line.trim();
        let is_element = opening.trim_start_matches('%').split([' ', '(', '[', '{', '#', '.']).next() == Some("script");
        let is_helper = opening.starts_with('=') && opening.contains(SCRIPT_HELPER);
        if matches!(opening, ":javascript" | "javascript:") || is_helper || is_element && dialect(opening).is_some() {
            let start = at;
            while let Some((inner, _)) = lines.next_if(|(inner, _)| is_under(inner, line)) {
                at += inner.len();
            }
            scripts.push(Script {
                is_marked: is_element || is_helper,
                ..Script::new(&page[start..at], number + 1, &JAVASCRIPT)
            });
        }
    }
    scripts.retain(|script| !script.text.trim().is_empty());
    scripts
}

/// ERB's `<%= javascript_tag do %>`, up to the `end` that closes it.
pub fn helper_scripts(page: &str) -> Vec<Script<'_>> {
    let (mut scripts, mut open, mut line, mut at) = (Vec::new(), None, 1, 0);
    for piece in page.split_inclusive("%>") {
        let (before, code) = piece.rsplit_once("<%").unwrap_or((piece, ""));
        let words =
            Vec::from_iter(code.split(|next: char| !next.is_alphanumeric() && next != '_').filter(|it| !it.is_empty()));
        let opens = words.contains(&"do") || matches!(words.first(), Some(&("if" | "unless" | "case")));
        let end = at + before.len();
        (line, at) = (line + lines::ended_in(piece), at + piece.len());
        open = match open {
            None => (opens && !code.starts_with('#') && words.contains(&SCRIPT_HELPER)).then_some((at, line, 0)),
            Some((start, first, 0)) if words == ["end"] => {
                scripts.push(Script::new(&page[start..end], first, &JAVASCRIPT));
                None
            }
            Some((start, first, depth)) => Some((start, first, depth + i32::from(opens) - i32::from(words == ["end"]))),
        };
    }
    scripts
}

/// The text of a script in Slim or Haml, without its lines of Ruby and the marks that open its own.
pub fn without_line_marks(script: &str) -> String {
    let code = script.split('\n').map(|line| match line.trim_start() {
        text if text.starts_with("| ") || text.starts_with("' ") || text == "|" => &text[1..],
        text if text.starts_with("- ") || text.starts_with("= ") || text == ":plain" => "",
        text => text,
    });
    Vec::from_iter(code).join("\n")
}

fn is_under(inner: &str, outer: &str) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    inner.trim().is_empty() || indent(inner) > indent(outer)
}

/// Pug's `script.` with the lines indented under it, and its handlers.
pub fn pug_scripts(page: &str) -> Vec<Script<'_>> {
    let mut scripts = Vec::new();
    let mut lines = page.split_inclusive('\n').zip(1..).peekable();
    let mut at = 0;
    while let Some((line, number)) = lines.next() {
        at += line.len();
        let tag = line.trim();
        let is_script = tag == "script." || tag.starts_with("script(") && tag.ends_with(").");
        if !is_script && !tag.starts_with("//") {
            let (found, _) = handlers::in_tag(&line.to_ascii_lowercase(), 0, Markup::Pug);
            scripts.extend(numbered_handlers(line, number, found));
            continue;
        }
        let start = at;
        while let Some((inner, _)) = lines.next_if(|(inner, _)| is_under(inner, line)) {
            at += inner.len();
        }
        let dialect = dialect(tag).filter(|_| is_script);
        scripts.extend(dialect.map(|dialect| Script::new(&page[start..at], number + 1, dialect)));
    }
    scripts
}
