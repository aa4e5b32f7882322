//! Says how the calls on one line were resolved: `GDPR_REVIEW_TRACE=src/mail.ts:42 gdpr-review scan`.

use std::collections::BTreeSet;

use super::calls::Site;
use super::fact::Fact;
use super::program::Program;
use super::value::{Contents, Value};
use crate::model::Place;

const VARIABLE: &str = "GDPR_REVIEW_TRACE";

pub struct Trace {
    place: Option<Place>,
    lines: BTreeSet<String>,
}

impl Trace {
    pub fn from_environment() -> Trace {
        let parse = |text: String| {
            let (file, line) = text.rsplit_once(':')?;
            Some(Place::new(file.into(), line.parse().ok()?))
        };
        Trace { place: std::env::var(VARIABLE).ok().and_then(parse), lines: BTreeSet::new() }
    }

    pub fn is_at(&self, place: impl FnOnce() -> Place) -> bool {
        self.place.is_some_and(|traced| traced == place())
    }

    pub fn note(&mut self, program: &Program, site: &Site, callee: &Value, resolution: &str) {
        let [receiver, callee, given] = [&site.receiver, callee, &site.everything()].map(|it| describe(program, it));
        let name = site.name.unwrap_or_default();
        self.lines
            .insert(format!("{name}(): {resolution}\n  receiver: {receiver}\n  callee: {callee}\n  given: {given}"));
    }

    /// Each different run of the line once, then the work done.
    pub fn print(&self, work: impl std::fmt::Display) {
        if let Some(Place { file, line, .. }) = self.place {
            self.lines.iter().for_each(|text| eprintln!("{file}:{line}: {text}"));
            eprintln!("{file}:{line}: {} different calls; the analysis took {work}", self.lines.len());
        }
    }
}

/// Strings may be secrets, so they are never shown.
fn describe(program: &Program, value: &Value) -> String {
    let mut parts = BTreeSet::new();
    let mut add = |fact: &Fact| {
        parts.insert(match fact {
            Fact::Data(datum) => format!("{:?} from {}:{}", datum.term.element, datum.place.file, datum.place.line),
            Fact::Text(_, place) if fact.is_address() => format!("an address from {}:{}", place.file, place.line),
            Fact::Text(..) => "a string".into(),
            Fact::Setting(name) => format!("setting {name}"),
            Fact::Library(handle) if handle.is_client() => format!("client {}", handle.path),
            Fact::Library(handle) => format!("library {}, which the references do not know to send", handle.path),
            Fact::Function(closure) => {
                let line = program.function(closure.function).line;
                format!("function at {}:{line}", program.module(closure.function.module).path)
            }
            Fact::Class(class) => format!("class {}", program.class(*class).name.unwrap_or_default()),
            Fact::Instance(class) => format!("instance of {}", program.class(*class).name.unwrap_or_default()),
            Fact::Subclasses(_) => "or of a subclass".into(),
            Fact::AnyClass => "an instance of one of many classes".into(),
            Fact::Module(module) => format!("module {}", program.module(*module).path),
            Fact::Package(folder) => format!("package {folder}"),
            Fact::Record(entity) => format!("row of {}", program.entity(*entity).name),
            Fact::Request(_) => "a whole request".into(),
            Fact::Reply(_) => "an AI service's answer".into(),
            Fact::Masked(_) => "a masked value".into(),
        });
    };
    value.facts().iter().for_each(&mut add);
    value.visit(Contents::DATA | Contents::ADDRESS | Contents::CLIENT, &mut add);
    parts.extend((value.parameters != 0).then(|| "whatever a caller passes".into()));
    if parts.is_empty() { "nothing known".into() } else { Vec::from_iter(parts).join(", ") }
}
