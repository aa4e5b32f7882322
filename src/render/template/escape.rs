//! Keeps text as text in each format that we write.

use minijinja::Value;

#[derive(Clone, Copy)]
pub enum Format {
    Markdown,
    Html,
    Plain,
}

impl Format {
    pub fn of(template_name: &str) -> Format {
        match template_name.rsplit('.').next() {
            Some("md") => Format::Markdown,
            Some("html") => Format::Html,
            _ => Format::Plain,
        }
    }

    /// A value as it is written out. What a filter or macro has already escaped is left alone.
    pub fn value(self, value: &Value) -> String {
        if value.is_none() {
            String::new()
        } else if value.is_safe() {
            value.to_string()
        } else {
            self.text(&value.to_string())
        }
    }

    /// A path or an identifier. No Markdown span is safe for every character both in a table and out
    /// of one, so the rare text that holds one of those is written as ordinary text.
    pub fn code(self, text: &str) -> String {
        match self {
            Format::Markdown if text.is_empty() || text.contains(['`', '|', '<']) => self.text(text),
            Format::Markdown => format!("`{}`", one_line(text)),
            Format::Html => format!("<code>{}</code>", self.text(text)),
            Format::Plain => one_line(text),
        }
    }

    /// A narrow column then breaks it between folders, and not inside a name or a line's number.
    pub fn path(self, text: &str) -> String {
        match self {
            Format::Html => format!("<code>{}</code>", self.text(text).replace('/', "/<wbr>")),
            _ => self.code(text),
        }
    }

    fn text(self, text: &str) -> String {
        match self {
            Format::Markdown => markdown(&one_line(text)),
            Format::Html => html(&printable(text)),
            Format::Plain => printable(text),
        }
    }
}

/// Without control characters other than line ends, or the marks that reverse the direction of text.
fn printable(text: &str) -> String {
    let reorders = |character| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let unprintable = |character: char| character.is_control() && character != '\n' || reorders(character);
    text.replace('\t', " ").replace(unprintable, "\u{fffd}")
}

fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

fn html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}

/// Escapes only what could be read as markup, so that `user_id` and `AT&T` read well unrendered too.
fn markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (index, character) in text.char_indices() {
        let (before, after) = (&text[..index], &text[index + character.len_utf8()..]);
        let ends_marker = after.is_empty() || after.starts_with([' ', character]);
        let is_markup = match character {
            '\\' | '`' | '*' | '[' | ']' | '|' | '~' | '$' => true,
            '_' => !(before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric)),
            '&' => after.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || next == '#').starts_with(';'),
            '>' => before.trim_start().is_empty(),
            '#' | '-' | '+' | '=' => ends_marker && before.trim_start().is_empty(),
            '.' | ')' => ends_marker && before.trim_start().parse::<u32>().is_ok(),
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        match character {
            '<' => escaped.push_str("&lt;"),
            _ => escaped.push(character),
        }
    }
    escaped
}
