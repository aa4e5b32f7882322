//! Writes the review folder without losing anything that a person wrote. Everything is read and
//! merged before anything is written, so a refusal leaves the folder as it was.

mod disk;
mod state;

use std::path::Path;

use anyhow::{Result, anyhow};

use self::disk::{Folder, Replacement};
use self::state::State;
use super::{Document, Filled, Remarks, Undecided, changes, register, workbook};
use crate::conflicts::Conflict;
use crate::model::{DataMap, FORMAT_VERSION, Findings, REGISTER, WORKBOOK};
use crate::review::merge::{Base, Edits, RemarkKind, Scopes};
use crate::review::stored;
use crate::{digest, prose};

pub const FINDINGS: &str = "findings.json";
const REPAIR: &str = "Repair it or put back a good copy; to start afresh, move it out of the folder";

/// A file of the folder, as it is and as it will be.
struct Output {
    name: &'static str,
    old: Option<Vec<u8>>,
    new: Vec<u8>,
    /// The reviewer's edits were carried into `new`.
    merged: bool,
}

/// What the terminal should say about the folder.
pub struct Messages {
    /// Files that were merged or set aside.
    pub notices: Vec<String>,
    pub warnings: Vec<String>,
}

/// The workbook and the register, brought up to date.
#[derive(Default)]
struct Tables {
    outputs: Vec<Output>,
    remarks: Vec<Remarks>,
    warnings: Vec<String>,
    /// The register's next base.
    register: Base,
}

/// A review folder, locked from when its tables are read until they are written.
pub struct Review {
    folder: Folder,
    last: State,
    workbook: Option<Vec<u8>>,
    register: Option<Vec<u8>>,
}

impl Review {
    pub fn open(path: &Path) -> Result<Review> {
        let folder = Folder::open(path)?;
        folder.ensure_closed(WORKBOOK)?;
        folder.ensure_closed(REGISTER)?;
        Review::of(folder)
    }

    /// For a command that writes nothing to the folder.
    pub fn read(path: &Path) -> Result<Review> {
        Review::of(Folder::unlocked(path))
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Whether either table has been saved since we wrote it.
    pub fn is_edited(&self) -> bool {
        let tables = [(WORKBOOK, &self.workbook), (REGISTER, &self.register)];
        tables.iter().any(|(name, bytes)| bytes.as_ref().is_some_and(|bytes| !self.last.is_generated(name, bytes)))
    }

    pub fn file(&self, name: &str) -> Result<Option<Vec<u8>>> {
        self.folder.read(name)
    }

    /// The tables that a spreadsheet has open, and may hold unsaved edits to.
    pub fn open_tables(&self) -> impl Iterator<Item = &'static str> {
        [WORKBOOK, REGISTER].into_iter().filter(|name| self.folder.ensure_closed(name).is_err())
    }

    /// What the reviewer has done to the processor's record.
    pub fn processor_edits(&self, map: &DataMap) -> Result<Edits> {
        let (Some(bytes), Some(rows)) = (&self.workbook, &map.drafts.processor_record) else {
            return Ok(Edits::default());
        };
        workbook::processor_edits(bytes, rows).map_err(|error| refusal(&self.folder, WORKBOOK, &error, REPAIR))
    }

    fn of(folder: Folder) -> Result<Review> {
        let last = read_state(&folder)?;
        Ok(Review { workbook: folder.read(WORKBOOK)?, register: folder.read(REGISTER)?, folder, last })
    }

    /// What the reviewer has done to the ROPA and to the register. The rows of `map` must have been worded.
    pub fn edits(&self, map: &DataMap) -> Result<(Edits, Edits)> {
        let read = |name, bytes: &Option<Vec<u8>>, edits: &dyn Fn(&[u8]) -> Result<Edits>| {
            let edited = bytes.as_deref().filter(|bytes| !self.last.is_generated(name, bytes));
            edited.map_or(Ok(Edits::default()), edits).map_err(|error| refusal(&self.folder, name, &error, REPAIR))
        };
        Ok((
            read(WORKBOOK, &self.workbook, &|bytes| workbook::edits(bytes, &map.findings.activities))?,
            read(REGISTER, &self.register, &|bytes| register::edits(bytes, &self.last.register, map))?,
        ))
    }
}

/// Writes the documents, `findings.json`, the workbook, the register and `changes.md`.
pub fn write(review: Review, map: &DataMap, mut documents: Vec<Document>) -> Result<Messages> {
    let Review { folder, last, workbook, register } = review;
    let (path, old_tables) = (folder.path(), [(WORKBOOK, workbook), (REGISTER, register)]);
    let last_findings = folder.read(FINDINGS)?;
    let earlier = last_findings.as_deref().and_then(|bytes| stored::findings(bytes).ok());
    let scan = &map.findings.scan;
    let scopes =
        Scopes { now: scan.scope.clone(), last: earlier.as_ref().map(|it| it.scan.scope.clone()).unwrap_or_default() };

    let (tables, findings) = rayon::join(
        || merge_tables(&folder, &last, old_tables, map, &scopes),
        || serde_json::to_string_pretty(&map.findings),
    );
    let Tables { mut outputs, remarks, mut warnings, register } = tables?;
    if remarks.iter().any(|table| table.is_narrowed) {
        warnings.push(format!(
            "{} holds a review of more than {}. Rows of the workbook and the register that rest on other code are left as \
             they are, but the other drafts now cover only this scope. Give each scope its own folder with --out",
            path.display(),
            prose::list(&scan.scope)
        ));
    }
    // A combined record is named after its controller, whose name may be given later.
    let is_same_kind = |other: &&Findings| !other.systems.is_empty() && !map.findings.systems.is_empty();
    let other = earlier.as_ref().filter(|other| !is_same_kind(other)).map(|it| &it.scan.repository);
    if let Some(other) = other.filter(|other| **other != scan.repository) {
        warnings.push(format!(
            "{} held a review of {other}, and now holds one of {}. If that is another application, put back any edited \
             files from previous/ and give it its own folder with --out",
            path.display(),
            scan.repository
        ));
    }
    if last_findings.is_some() || outputs.iter().any(|output| output.old.is_some()) {
        documents.push(changes::document(earlier.as_ref(), &map.findings, &remarks)?);
    }
    for Document { name, text } in documents {
        outputs.push(Output { name, old: folder.read(name)?, new: text.into(), merged: false });
    }
    outputs.push(Output { name: FINDINGS, old: last_findings, new: (findings? + "\n").into(), merged: false });

    let mut notices = commit(&folder, &last, outputs, register, &map.findings.scan.date)?;
    let rows = remarks.iter().flat_map(|table| &table.rows);
    let conflicts = rows.filter(|remark| matches!(remark.kind, RemarkKind::Conflict { .. })).count();
    if conflicts > 0 {
        let (cells, list) = (prose::count(conflicts, "cell"), folder.path_of(changes::FILE_NAME));
        notices.push(format!("The suggestion has changed under {cells} that you edited; see {}", list.display()));
    }
    let rows = remarks.iter().flat_map(|table| &table.rows);
    let disagreements = rows.filter(|remark| matches!(remark.kind, RemarkKind::Disagreement { .. })).count();
    if disagreements > 0 {
        let (cells, list) = (prose::count(disagreements, "cell"), folder.path_of(changes::FILE_NAME));
        notices.push(format!("gdpr-review.yaml disagrees with {cells} that you edited; see {}", list.display()));
    }
    let rows = remarks.iter().flat_map(|table| &table.rows);
    let unread = rows.filter(|remark| matches!(remark.kind, RemarkKind::Unread { .. })).count();
    if unread > 0 {
        let (cells, list) = (prose::count(unread, "cell"), folder.path_of(changes::FILE_NAME));
        notices.push(format!("No decision was read from {cells} that you edited; see {}", list.display()));
    }
    Ok(Messages { notices, warnings })
}

fn read_state(folder: &Folder) -> Result<State> {
    let Some(bytes) = folder.read(state::FILE_NAME)? else { return Ok(State::default()) };
    let remedy = "Restore it, or delete it: your edits are kept either way";
    stored::parse(&bytes).map_err(|error| refusal(folder, state::FILE_NAME, &error, remedy))
}

fn merge_tables(
    folder: &Folder,
    last: &State,
    old: [(&'static str, Option<Vec<u8>>); 2],
    map: &DataMap,
    scopes: &Scopes,
) -> Result<Tables> {
    let mut tables = Tables::default();
    let is_narrowed = scopes.narrowed(&last.register).is_some();
    for (name, old) in old {
        let merged = old.as_deref().is_some_and(|bytes| !last.is_generated(name, bytes));
        // A file that nobody has touched is started afresh, unless it has rows that this scan cannot give.
        let theirs = old.as_deref().filter(|_| merged || is_narrowed);
        let filled = match name {
            WORKBOOK => workbook::fill(theirs, map, scopes),
            _ => register::fill(theirs, &last.register, map, scopes).map(|(filled, base)| {
                tables.register = base;
                filled
            }),
        };
        let Filled { bytes, remarks, warnings } = filled.map_err(|error| refusal(folder, name, &error, REPAIR))?;
        tables.outputs.push(Output { name, old, new: bytes, merged });
        tables.remarks.extend(remarks);
        tables.warnings.extend(warnings);
    }
    Ok(tables)
}

fn commit(folder: &Folder, last: &State, outputs: Vec<Output>, register: Base, date: &str) -> Result<Vec<String>> {
    let generated = outputs.iter().filter(|output| !output.merged);
    let generated = generated.map(|output| (output.name.to_owned(), digest::of_files([&output.new[..]]))).collect();
    let next = serde_json::to_string_pretty(&State { format_version: FORMAT_VERSION, generated, register })? + "\n";
    let (mut notices, mut replacements) = (Vec::new(), Vec::new());
    for output in outputs.into_iter().filter(|output| output.old.as_ref() != Some(&output.new)) {
        notices.extend(set_aside(folder, last, &output, date)?);
        replacements.push(Replacement { name: output.name, bytes: output.new, precious: output.merged });
    }
    // Last, so that a scan killed before it makes the next one take our text for an edit, never the reverse.
    replacements.push(Replacement { name: state::FILE_NAME, bytes: next.into(), precious: false });
    folder.replace(&replacements)?;
    Ok(notices)
}

fn refusal(folder: &Folder, name: &str, error: &anyhow::Error, remedy: &str) -> anyhow::Error {
    let path = folder.path_of(name);
    if error.is::<Undecided>() {
        return anyhow!("cannot update {}: {error}", path.display());
    }
    let remedy = if error.is::<Conflict>() { "Resolve the conflict and scan again" } else { remedy };
    anyhow!("cannot read {}: {error:#}. Nothing was changed. {remedy}", path.display())
}

/// Keeps a dated copy of a file that a person changed, and says so.
fn set_aside(folder: &Folder, last: &State, output: &Output, date: &str) -> Result<Option<String>> {
    let name = output.name;
    let Some(old) = output.old.as_deref().filter(|old| !last.is_generated(name, old)) else { return Ok(None) };
    let copy = folder.keep_copy(name, old, date)?;
    Ok(Some(if output.merged {
        format!("Your edits to {name} are kept. The file as you left it is {}", copy.display())
    } else {
        format!("{name} had been edited and is written afresh. Your version is set aside as {}", copy.display())
    }))
}
