//! Pug, Slim and Haml, whose elements nest by indentation.

use super::blank::{address_in, balanced};
use super::{Attribute, Item, Tag};
use crate::catalogue::services::HOLE;
use crate::lines;

const KEYWORDS: [&str; 16] = [
    "if", "else", "unless", "each", "for", "while", "case", "when", "default", "block", "extends", "include", "mixin",
    "append", "prepend", "doctype",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Pug,
    Slim,
    Haml,
}

impl Dialect {
    /// A comment or a filter, under which nothing is markup.
    fn opens_block(self, line: &str) -> bool {
        match self {
            Dialect::Pug => line.starts_with("//") || line.starts_with(':') || line == "-",
            Dialect::Slim => line.starts_with('/') || line.strip_suffix(':').is_some_and(|name| name == word(line)),
            Dialect::Haml => line.starts_with(['/', ':']) || line.starts_with("-#"),
        }
    }
}

pub fn read(text: &str, dialect: Dialect) -> Vec<Item> {
    let mut reader = Reader { dialect, rest: text, line: 1, items: Vec::new(), open: Vec::new() };
    while !reader.rest.is_empty() {
        let indent = indentation(reader.rest);
        reader.advance(indent);
        if !reader.rest.starts_with('\n') {
            reader.close_from(indent);
            reader.statement(indent);
        }
        reader.rest_of_line();
    }
    reader.close_from(0);
    reader.items
}

struct Reader<'a> {
    dialect: Dialect,
    rest: &'a str,
    line: u32,
    items: Vec<Item>,
    /// Elements that are not yet closed, with their indentation.
    open: Vec<(usize, String)>,
}

impl<'a> Reader<'a> {
    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += lines::ended_in(taken);
        self.rest = rest;
        taken
    }

    fn rest_of_line(&mut self) {
        self.advance(self.rest.find('\n').map_or(self.rest.len(), |end| end + 1));
    }

    fn close_from(&mut self, indent: usize) {
        while let Some((_, name)) = self.open.pop_if(|(opened_at, _)| *opened_at >= indent) {
            self.items.push(Item::End(name));
        }
    }

    /// Leaves the reader before the end of the statement's last line.
    fn statement(&mut self, indent: usize) {
        if self.dialect.opens_block(self.rest.split('\n').next().unwrap_or_default().trim_end()) {
            self.block(indent);
            return;
        }
        if self.rest.starts_with('<') {
            return self.html();
        }
        while let Some(mut tag) = self.tag() {
            let has_block = self.rest.starts_with('.');
            let block = if has_block { self.block(indent) } else { "" };
            let is_code = matches!(tag.name.as_str(), "script" | "style");
            if tag.name == "style" {
                tag.css = block.into();
            }
            let line = tag.line;
            self.open.push((indent, tag.name.clone()));
            self.items.push(Item::Start(tag));
            if !is_code {
                self.text(block.trim_start_matches('.'), line + 1);
            }
            if !self.rest.starts_with(": ") {
                break;
            }
            self.advance(2);
        }
        if let Some(text) = self.rest.strip_prefix([' ', '|']) {
            self.text(text.split('\n').next().unwrap_or_default(), self.line);
        } else if self.dialect == Dialect::Haml && self.rest.starts_with(char::is_alphabetic) {
            self.text(self.rest.split('\n').next().unwrap_or_default(), self.line);
        }
    }

    fn html(&mut self) {
        for mut item in super::html::read(&interpolated(self.rest.split('\n').next().unwrap_or_default())) {
            match &mut item {
                Item::Start(tag) => {
                    tag.line = self.line;
                    tag.attributes.iter_mut().for_each(|attribute| attribute.line = self.line);
                }
                Item::Text { line, .. } => *line = self.line,
                Item::End(_) => {}
            }
            self.items.push(item);
        }
    }

    fn text(&mut self, text: &str, line: u32) {
        if !text.trim().is_empty() {
            self.items.push(Item::Text { text: interpolated(text.trim()), line });
        }
    }

    /// Takes the rest of this line and the lines indented under it.
    fn block(&mut self, indent: usize) -> &'a str {
        let mut lines = self.rest.split('\n');
        let first = lines.next().map_or(0, str::len);
        let inside = lines.take_while(|line| line.trim().is_empty() || indentation(line) > indent);
        self.advance(first + inside.map(|line| line.len() + 1).sum::<usize>())
    }

    fn tag(&mut self) -> Option<Tag> {
        let mark = if self.dialect == Dialect::Haml { "%" } else { "" };
        let name = self.rest.strip_prefix(mark).map_or("", word);
        let is_element = name.starts_with(char::is_alphabetic) || self.rest.starts_with(['.', '#']);
        if !is_element || self.dialect == Dialect::Pug && KEYWORDS.contains(&name) {
            return None;
        }
        self.advance(if name.is_empty() { 0 } else { mark.len() + name.len() });
        let name = if name.is_empty() { "div".into() } else { name.to_lowercase() };
        let mut tag = Tag { name, line: self.line, ..Tag::default() };
        loop {
            let shorthand = self.rest.strip_prefix(['.', '#']).map_or("", word);
            if !shorthand.is_empty() {
                if self.advance(shorthand.len() + 1).starts_with('#') {
                    tag.attributes.push(Attribute { name: "id".into(), value: shorthand.into(), line: self.line });
                }
            } else if let Some(list) = self.attribute_list() {
                tag.attributes.extend(attributes(list, self.line - lines::ended_in(list)));
            } else {
                return Some(tag);
            }
        }
    }

    /// Takes attributes in brackets, or one of Slim's bare ones.
    fn attribute_list(&mut self) -> Option<&'a str> {
        let brackets: &[[u8; 2]] = match self.dialect {
            Dialect::Pug => &[*b"()"],
            Dialect::Haml => &[*b"()", *b"{}"],
            Dialect::Slim => &[*b"()", *b"{}", *b"[]"],
        };
        let spaces = if self.dialect == Dialect::Slim { indentation(self.rest) } else { 0 };
        let rest = &self.rest[spaces..];
        if let Some(length) = brackets.iter().find_map(|[opening, closing]| balanced(rest, *opening, *closing)) {
            return Some(&self.advance(spaces + length)[spaces + 1..spaces + length - 1]);
        }
        let value = rest[word(rest).len()..].strip_prefix('=').filter(|_| spaces > 0 && !word(rest).is_empty())?;
        Some(self.advance(self.rest.len() - value.len() + expression_length(value)))
    }
}

fn indentation(text: &str) -> usize {
    text.len() - text.trim_start_matches([' ', '\t']).len()
}

fn word(text: &str) -> &str {
    text.split(|character: char| !character.is_alphanumeric() && !"-_".contains(character)).next().unwrap_or_default()
}

fn attributes(list: &str, first_line: u32) -> Vec<Attribute> {
    let is_separator = |character: char| character.is_whitespace() || character == ',';
    let mut attributes = Vec::new();
    let mut rest = list.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let line = first_line + lines::ended_in(&list[..list.len() - rest.len()]);
        let (name, after) = rest.split_at(rest.find(|next| is_separator(next) || next == '=').unwrap_or(rest.len()));
        // Ruby's `src: value` and `:src => value`, or `src=value`.
        let operand = |operator| after.trim_start().strip_prefix(operator);
        let assigned = operand("=>").or(operand("=")).or(name.ends_with(':').then_some(after)).map(str::trim_start);
        let name = if name.ends_with(':') || operand("=>").is_some() { name.trim_matches(':') } else { name };
        let (value, after) = assigned.map_or(("", after), |value| value.split_at(expression_length(value)));
        attributes.push(Attribute {
            name: name.trim_matches(['!', '\'', '"']).to_lowercase(),
            value: literal(value),
            line,
        });
        rest = after.trim_start_matches(is_separator);
    }
    attributes
}

/// An expression ends at a comma, or at a space that no operator stands beside.
fn expression_length(text: &str) -> usize {
    const OPERATORS: [char; 8] = ['+', '?', ':', '|', '&', '=', '<', '>'];
    let (mut quote, mut depth) = (None, 0);
    for (offset, character) in text.char_indices() {
        match (quote, character) {
            (Some(open), _) => quote = (open != character).then_some(open),
            (_, '\'' | '"' | '`') => quote = Some(character),
            (_, '(' | '[' | '{') => depth += 1,
            (_, ')' | ']' | '}') => depth -= 1,
            (_, ',' | '\n') if depth <= 0 => return offset,
            (_, ' ') if depth <= 0 && !text[..offset].ends_with(' ') => {
                let (before, after) = text.split_at(offset);
                if !before.trim_end().ends_with(OPERATORS) && !after.trim_start().starts_with(OPERATORS) {
                    return offset;
                }
            }
            _ => {}
        }
    }
    text.len()
}

fn literal(expression: &str) -> String {
    let quoted = ['\'', '"', '`']
        .into_iter()
        .find_map(|quote| expression.strip_prefix(quote)?.strip_suffix(quote).filter(|inside| !inside.contains(quote)));
    match quoted {
        Some(text) => interpolated(text),
        None if expression.is_empty() => String::new(),
        None => format!("{}{HOLE}", address_in(expression)),
    }
}

/// Blanks `#{x}`, `!{x}` and `${x}`.
fn interpolated(text: &str) -> String {
    let mut blanked = String::new();
    for piece in text.split_inclusive('}') {
        match piece.split_once('{').and_then(|(before, _)| before.strip_suffix(['#', '!', '$'])) {
            Some(before) => blanked.extend(before.chars().chain([HOLE])),
            None => blanked.push_str(piece),
        }
    }
    blanked
}
