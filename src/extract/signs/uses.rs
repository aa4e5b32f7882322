//! An import is poor evidence of a security measure. The line that uses what it imports is cited instead.

use super::Reader;
use crate::catalogue::flags::OVERLAYS;

const KEYWORDS: [&str; 10] = ["use", "using", "import", "from", "as", "type", "const", "let", "var", "require"];

pub(super) fn cite(reader: &mut Reader) {
    let text = reader.source.text;
    let is_measure = |sign| OVERLAYS.security.iter().any(|rule| rule.sign == sign);
    for mark in reader.seen.marks.iter_mut().filter(|mark| is_measure(mark.sign)) {
        let mut lines = (1..).zip(text.lines().map(str::trim)).skip(mark.place.line.saturating_sub(1) as usize);
        let Some(names) = lines.next().filter(|(_, line)| is_import(line)).map(|(_, line)| bound_by(line)) else {
            continue;
        };
        let uses = |(_, line): &(u32, &str)| {
            !is_import(line) && !line.starts_with(['/', '*', '#']) && identifiers(line).any(|it| names.contains(&it))
        };
        mark.place.line = lines.find(uses).map_or(mark.place.line, |(number, _)| number);
    }
}

fn is_import(line: &str) -> bool {
    ["use ", "using ", "import ", "from "].iter().any(|opening| line.starts_with(opening))
        || line.contains("= require(") && !line.contains(").")
}

/// `Hash` of `use Support\Hash;`, and both names of `import { hash, compare } from 'bcrypt'`.
fn bound_by(import: &str) -> Vec<&str> {
    let listed = import.strip_prefix("from ").and_then(|rest| rest.split_once(" import ")).map_or(import, |it| it.1);
    let unquoted = listed.split(['"', '\'']).next().unwrap_or_default();
    let last_parts = unquoted.split([' ', ',']).filter_map(|path| identifiers(path).last());
    last_parts.filter(|name| !KEYWORDS.contains(name)).collect()
}

fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| !next.is_alphanumeric() && next != '_').filter(|word| !word.is_empty())
}
