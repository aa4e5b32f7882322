//! Strings, as far as they can be known: enough to tell where an address leads.

use super::engine::Engine;
use super::fact::{Fact, origin};
use super::sinks::{Exit, writes_tag};
use super::value::{Contents, Value, add_fact};
use crate::catalogue::services::HOLE;
use crate::model::{Name, Place};
use crate::syntax::Expr;

const MAX_LENGTH: usize = 240;
/// Beyond this many ways for a string to start, only addresses are kept.
const MAX_ALTERNATIVES: usize = 12;

/// An address, key or name, and not a sentence.
fn is_worth_keeping(text: &str) -> bool {
    text.len() <= 4 * MAX_LENGTH
        && !text.bytes().take_while(|byte| *byte != b'=').any(|byte| byte.is_ascii_whitespace())
}

impl<'a> Engine<'a> {
    pub fn literal(&mut self, text: Name, line: u32) -> Value {
        // An empty string is where a value starts, not what it will be.
        if text.is_empty() {
            return Value::default();
        }
        if !is_worth_keeping(&text) {
            if writes_tag(&text) {
                self.report_written_tags(&text, &Value::default(), Exit::at(line, self.serial));
            }
            return Value::CONSTANT;
        }
        let value = Value::from(Fact::Text(text, self.place(line))).constant(true);
        if value.holds(Contents::ADDRESS) {
            self.note_address(&value, line, self.serial);
        }
        value
    }

    pub fn concatenation(&mut self, parts: &'a [Expr], whole: &'a Expr) -> Value {
        let first_serial = self.serial;
        let place = self.place(whole.line);
        let mut prefixes = vec![(String::new(), place)];
        let mut facts = Vec::new();
        let (mut parameters, mut is_constant) = (0, true);
        // The whole text and the data in its `src` attributes, if it writes any.
        let has_source = parts.iter().filter_map(Expr::as_str).any(|text| writes_tag(&text));
        let mut markup = has_source.then(|| (String::new(), Value::default()));
        for part in parts {
            if let Some(text) = part.as_str() {
                markup.iter_mut().for_each(|(markup, _)| markup.push_str(&text));
                prefixes.iter_mut().for_each(|(prefix, _)| append(prefix, &text));
                continue;
            }
            let value = self.evaluate_for(None, part);
            parameters |= value.parameters;
            is_constant &= value.is_constant;
            if let Some((markup, data)) = &mut markup {
                if is_in_source(markup) {
                    *data = value.content().join(data);
                }
                match value.text().filter(|_| value.holds(Contents::ADDRESS)) {
                    Some(address) => markup.push_str(&address),
                    None => markup.push(HOLE),
                }
            }
            let before = prefixes[0].0.as_str();
            if value.holds(Contents::DATA) {
                let content = value.content();
                self.note_data_in_address(before, &content, whole.line, first_serial);
                content.facts().iter().for_each(|fact| add_fact(&mut facts, fact));
            }
            // Only the start of a string says where it leads.
            let is_start = before.is_empty() || before.ends_with("//");
            let kept = |fact: &&Fact| is_start && matches!(fact, Fact::Setting(_));
            value.facts().iter().filter(kept).for_each(|fact| add_fact(&mut facts, fact));
            prefixes = extended(prefixes, &value, is_start);
        }
        if let Some((markup, data)) = markup {
            self.report_written_tags(
                &markup,
                &data,
                Exit { subject: Some(whole), ..Exit::at(whole.line, first_serial) },
            );
        }
        for (text, place) in prefixes.into_iter().filter(|(text, _)| is_worth_keeping(text)) {
            add_fact(&mut facts, &Fact::Text(text.into(), place));
        }
        let value = Value::new(facts, Vec::new()).with_parameters(parameters).constant(is_constant);
        if value.holds(Contents::ADDRESS) && parts.first().is_some_and(|first| first.as_str().is_some()) {
            self.note_address(&value, whole.line, first_serial);
        }
        value
    }
}

/// Whether markup ends inside the value of a `src` attribute.
fn is_in_source(markup: &str) -> bool {
    let tail = &markup[markup.floor_char_boundary(markup.len().saturating_sub(MAX_LENGTH))..];
    tail.rsplit_once(" src=").is_some_and(|(_, value)| !value.contains([' ', '>']))
}

fn append(prefix: &mut String, text: &str) {
    if prefix.len() < MAX_LENGTH {
        prefix.push_str(&text[..text.floor_char_boundary(MAX_LENGTH)]);
    }
}

/// Each prefix followed by each text that the value may be. Past the host, one is enough.
fn extended(mut prefixes: Vec<(String, Place)>, value: &Value, is_start: bool) -> Vec<(String, Place)> {
    let is_exact = value.is_constant && value.texts().count() == 1;
    if value.text().is_none() || !(is_start || is_exact || value.text().is_some_and(|text| text.starts_with('/'))) {
        prefixes.iter_mut().for_each(|(prefix, _)| prefix.push(HOLE));
        return prefixes;
    }
    let combined = prefixes.iter().flat_map(|(prefix, place)| {
        value.texts().take(if is_start { usize::MAX } else { 1 }).map(move |(text, written)| {
            let mut longer = prefix.clone();
            append(&mut longer, &text);
            (longer, if is_start { written } else { *place })
        })
    });
    let mut kept = Vec::new();
    for (text, place) in combined {
        if kept.len() < MAX_ALTERNATIVES {
            kept.push((text, place));
        } else if let Some(new) = origin(&text)
            && kept.iter().all(|(known, _)| origin(known) != Some(new))
        {
            kept.push((text, place));
        }
    }
    kept
}
