//! Signs of what the application does about privacy: rights, retention, consent, security, secrets.

mod choices;
mod code;
mod decisions;
mod notices;
mod pages;
mod request_logs;
mod routes;
mod secrets;
mod sql;
mod uses;

use rustc_hash::FxHashSet;

pub use code::name_of;

use super::Source;
use crate::catalogue::signs::{self, FRAMEWORK_COOKIES, Lists, RULES, Sign, Site, Surroundings};
use crate::evidence::{Code, Exposure, Mark, Signs};
use crate::model::{Name, Place};

/// What one file shows.
pub type Seen = Signs;

pub fn read(source: Source) -> Seen {
    let mut reader = Reader { source, seen: Signs::default(), marked: FxHashSet::default() };
    let file = Position::file(source);
    reader.look(Site::File, source.file.path, 1, file);
    if let Some(module) = source.module {
        code::read(&mut reader, module, file);
    }
    uses::cite(&mut reader);
    pages::read(&mut reader, file);
    sql::read(&mut reader, file);
    reader.seen.secrets = secrets::read(source);
    notices::read(&mut reader, file);
    reader.seen
}

pub fn combine(files: impl IntoIterator<Item = Seen>) -> Signs {
    let mut all = Signs::default();
    for seen in files {
        all.marks.extend(seen.marks);
        all.deletions.extend(seen.deletions);
        all.in_urls.extend(seen.in_urls);
        all.request_logs.extend(seen.request_logs);
        all.secrets.extend(seen.secrets);
        all.cookies.extend(seen.cookies);
        all.notice_words.extend(seen.notice_words);
        all.notice_sentences.extend(seen.notice_sentences);
    }
    all.marks.sort_by_key(|mark| (mark.sign, mark.place));
    all
}

/// Where in a file the reader is.
#[derive(Clone, Copy)]
struct Position {
    subject: Name,
    code: Code,
    around: Surroundings,
}

impl Position {
    fn file(source: Source) -> Position {
        let around = Surroundings { names: signs::lists(source.file.path), imports: Lists::default() };
        Position { subject: source.file.name().into(), code: Code::None, around }
    }
}

struct Reader<'a> {
    source: Source<'a>,
    seen: Signs,
    /// A sign is marked once for each subject.
    marked: FxHashSet<(Sign, Name, Code)>,
}

impl Reader<'_> {
    fn place(&self, line: u32) -> Place {
        Place::new(self.source.file.path, line)
    }

    fn mark(&mut self, sign: Sign, line: u32, position: Position) {
        if self.marked.insert((sign, position.subject, position.code)) {
            self.seen.marks.push(Mark {
                sign,
                place: self.place(line),
                subject: position.subject,
                code: position.code,
            });
        }
    }

    fn apply(&mut self, site: Site, text: &str, lists: Lists, line: u32, position: Position) {
        RULES.signs(site, text, lists, position.around).for_each(|sign| self.mark(sign, line, position));
    }

    fn look(&mut self, site: Site, name: Name, line: u32, position: Position) {
        self.apply(site, &name, signs::lists(name), line, position);
    }

    /// An import, a class's full name or a setting's value.
    fn look_for_framework(&mut self, name: Name, line: u32) {
        let place = self.place(line);
        self.seen.cookies.extend(FRAMEWORK_COOKIES.get(&name).into_iter().flatten().map(|key| (*key, place)));
    }

    /// As `look`, for text that is unlikely to come again.
    fn look_once(&mut self, site: Site, text: &str, line: u32, position: Position) {
        self.apply(site, text, RULES.lexicon.in_text(text), line, position);
    }
}
