//! The inventory check, for a person and for machines.

mod github;
mod sarif;

use std::collections::BTreeSet;

use serde::Serialize;

use super::Document;
use super::template::{render, template};
use crate::catalogue::check::WORDING;
use crate::model::{Check, CheckFinding, DataMap, Gap, Name, Place, Rule, Scan, Severity};
use crate::prose;

const UNTRACED_SHOWN: usize = 5;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// For a person: what is wrong, where, and the row to paste
    Text,
    /// The `check` object of findings.json
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// GitHub Actions annotations, then the text
    Github,
}

/// What the command line adds to the result.
pub struct Run {
    /// The least severity that fails the command.
    pub fail_on: Severity,
    pub fail_on_unread: bool,
    /// The checkout's path from the working directory: empty, or ending in `/`.
    pub prefix: String,
}

#[derive(Serialize)]
struct Context<'a> {
    check: &'a Check,
    scan: &'a Scan,
    /// The verdict is a failure, but not one that `--fail-on` stops at.
    is_tolerated: bool,
    /// `--fail-on-unread` fails the command.
    fails_on_unread: bool,
    /// A code fence longer than any in the rows to paste.
    fence: String,
}

impl Context<'_> {
    fn new<'a>(map: &'a DataMap, run: Option<&Run>) -> Context<'a> {
        let check = &map.findings.check;
        let fails_on_unread = run.is_some_and(|run| run.fail_on_unread) && check.unread.exists();
        let is_tolerated = !fails_on_unread && check.severity.zip(run).is_some_and(|(found, run)| found < run.fail_on);
        let rows = check.providers.iter().filter_map(|provider| provider.paste.as_ref().map(|paste| &paste.text));
        let longest = rows.chain(&check.starter).flat_map(|text| text.split(|c| c != '`')).map(str::len).max();
        let fence = "`".repeat(longest.unwrap_or_default().max(2) + 1);
        Context { check, scan: &map.findings.scan, is_tolerated, fails_on_unread, fence }
    }
}

/// `inventory-check.md`.
pub fn document(map: &DataMap) -> anyhow::Result<Document> {
    let templates = [template!("check/inventory-check.md"), template!("banner.md"), template!("unread.md")];
    Ok(Document { name: "inventory-check.md", text: render(&templates, &Context::new(map, None))? })
}

/// What `check` prints.
pub fn report(map: &DataMap, format: Format, run: &Run) -> anyhow::Result<String> {
    let check = &map.findings.check;
    // A CI service obeys workflow commands in any output, whichever format was asked for.
    let text = || render(&[template!("check/check.txt")], &Context::new(map, Some(run))).map(|it| github::inert(&it));
    match format {
        Format::Text => text(),
        Format::Json => Ok(serde_json::to_string_pretty(check)?),
        Format::Sarif => Ok(serde_json::to_string_pretty(&sarif::log(check, run))?),
        Format::Github => Ok(github::annotations(check, run) + &text()?),
    }
}

/// Something that the verdict did not see.
struct Blind {
    place: Option<Place>,
    title: &'static str,
    message: String,
    /// Otherwise it was read, and is only noted.
    is_unread: bool,
}

/// The widest first, since a CI service shows only the first few.
fn blind_spots(check: &Check) -> Vec<Blind> {
    let (messages, unread) = (&WORDING.messages, &check.unread);
    let blind = |file: Option<Name>, message| Blind {
        place: file.map(|file| Place::new(file, 1)),
        title: &messages.unread_title,
        message,
        is_unread: true,
    };
    let languages = unread.not_analysed.iter().map(|other| {
        let files = prose::count(other.files, "file");
        blind(
            other.examples.first().copied(),
            messages.unread_language.fill(&[("name", &other.language), ("files", &files)]),
        )
    });
    let files = unread.not_fully_read.iter().map(|Gap { file, reason }| {
        let inventory = check.inventories.iter().find(|inventory| inventory.file == *file);
        match inventory.and_then(|inventory| inventory.fault.as_ref()) {
            Some(fault) => Blind {
                place: Some(Place::new(*file, fault.line)),
                title: &messages.unreadable_title,
                message: messages.unreadable.fill(&[("file", file), ("problem", reason)]),
                is_unread: true,
            },
            None => blind(Some(*file), messages.unread_file.fill(&[("file", file), ("reason", reason)])),
        }
    });
    let no_code = unread.no_code_read.then(|| blind(None, messages.no_code.clone()));
    // One for all of them, so that they crowd out no advice.
    let untraced = unread.not_fully_traced.first().map(|first| {
        let files = BTreeSet::from_iter(unread.not_fully_traced.iter().map(|gap| gap.file));
        let message = messages.untraced.fill(&[("files", &prose::few(&files, UNTRACED_SHOWN))]);
        Blind { title: &messages.untraced_title, is_unread: false, ..blind(Some(first.file), message) }
    });
    no_code.into_iter().chain(languages).chain(files).chain(untraced).collect()
}

/// Where to make the change: the entry at fault, or else the first call.
fn anchor(finding: &CheckFinding) -> Option<Place> {
    let entry = finding.entry.filter(|_| finding.rule > Rule::ProviderNotListed);
    entry.or(finding.sent.sites.first().copied())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_was_not_traced_in_full_is_only_noted() {
        let mut map = DataMap::default();
        map.findings.check.unread.not_fully_traced = vec![Gap { file: "loop.js".into(), reason: "a limit".into() }];
        let run = Run { fail_on: Severity::High, fail_on_unread: true, prefix: String::new() };
        for (format, expected) in [
            (Format::Text, "not traced in full\n  loop.js: a limit"),
            (Format::Github, "::notice file=loop.js"),
            (Format::Sarif, r#""level": "note""#),
        ] {
            let report = report(&map, format, &run).unwrap();
            assert!(report.contains(expected) && !report.contains("exit code is 1"), "{report}");
        }
    }
}
