//! The privacy notice that a checkout publishes, if it holds one.

use super::{Position, Reader};
use crate::catalogue::inventory::passage::without_addresses;
use crate::catalogue::signs::{Lists, RULES, Sign, lists};
use crate::checkout::Kind;
use crate::model::Place;
use crate::words;

/// These tags part the words of one sentence or row. Any other ends it.
const INLINE_TAGS: [&str; 10] = ["a", "b", "i", "em", "strong", "span", "link", "td", "th", "code"];
/// A longer run of text is not a sentence, and is left out.
const LONGEST_SENTENCE: usize = 1000;

pub(super) fn read(reader: &mut Reader, position: Position) {
    let source = reader.source;
    // `privacy/page.tsx` and `privacy/index.md` are named by their folder.
    let name: Vec<&str> = source.file.path.rsplit('/').take(2).collect();
    let said = name.iter().map(|part| lists((*part).into())).collect::<Lists>();
    let is_notice = said.has("notice-file") && !lists(source.file.name().into()).has("control");
    if !is_notice && !said.has("notice-annex") {
        return;
    }
    let is_document =
        matches!(source.file.kind, Kind::Markdown | Kind::Text) && lists(source.file.name().into()).has("notice-file");
    if is_notice && (is_document || RULES.lexicon.in_text(source.text).has("notice-wording")) {
        reader.mark(Sign::Notice, 1, position);
    } else if is_notice {
        return;
    }
    let has_secret = |line: u32| reader.seen.secrets.iter().any(|secret| secret.place.line == line);
    let lines = Vec::from_iter((1..).zip(source.text.lines()).filter(|(line, _)| !has_secret(*line)));
    let placed = |(line, text)| (Place::new(source.file.path, line), text);
    reader.seen.notice_sentences = sentences(&lines).into_iter().map(placed).collect();
    // Brands are written as one word, so their capitals do not split them.
    reader.seen.notice_words = lines.iter().flat_map(|(_, text)| words::split(&text.to_lowercase())).collect();
}

/// Each with the line on which it starts. Prose may be wrapped, so a line's end alone ends nothing.
fn sentences(lines: &[(u32, &str)]) -> Vec<(u32, String)> {
    let mut all: Vec<(u32, String)> = Vec::new();
    let (mut is_open, mut tag) = (false, None::<String>);
    for &(number, line) in lines.iter().filter(|(_, line)| !line.starts_with("import ")) {
        let line = line.trim();
        is_open &=
            !line.is_empty() && !line.starts_with(['-', '*', '|', '#', '"']) && !line.starts_with(char::is_numeric);
        let mut letters = line.chars().chain([' ']).peekable();
        while let Some(letter) = letters.next() {
            let next = letters.peek().copied().unwrap_or(' ');
            let shown = match (&mut tag, letter) {
                (Some(inside), '>') => {
                    let name = inside.split([' ', '/']).find(|part| !part.is_empty()).unwrap_or_default();
                    is_open &= INLINE_TAGS.iter().any(|inline| inline.eq_ignore_ascii_case(name));
                    tag = None;
                    ' '
                }
                (Some(inside), _) => {
                    inside.push(letter);
                    continue;
                }
                (None, '<') if next.is_alphabetic() || matches!(next, '/' | '!') => {
                    tag = Some(String::new());
                    continue;
                }
                (None, _) => letter,
            };
            if !is_open && shown.is_alphanumeric() {
                all.push((number, String::new()));
                is_open = true;
            }
            if let Some((_, text)) = all.last_mut().filter(|_| is_open) {
                // The stops of "U.S." and "Inc." end nothing.
                let is_short = || {
                    text.rsplit([' ', '.']).next().is_some_and(|word| word.len() < 2 || matches!(word, "Inc" | "Ltd"))
                };
                is_open = !(next == ' ' && (matches!(shown, '!' | '?') || shown == '.' && !is_short()));
                text.push(shown);
            }
        }
        is_open &= !line.starts_with('#');
    }
    all.retain(|(_, text)| text.len() <= LONGEST_SENTENCE);
    all.into_iter().map(|(line, text)| (line, without_addresses(&text.replace("&apos;", "'")))).collect()
}
