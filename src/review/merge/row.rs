//! The merge of one row, cell by cell.

use super::base::Conflict;
use super::difference;
use super::text::{clipped, on_one_line, same, same_but_for_lines};
use super::{Action, BaseRow, Outcome, RemarkKind, Standing, TheirRow};
use crate::model::{Cells, Column, Configured, TableRow, UNKNOWN};

/// Recognised by its words on later scans, so it cannot be reworded.
const GONE_NOTE: &str = "No longer found in the code. Delete this row, or clear this note to keep it.";
/// Lets a note on every column fit in one cell.
const SUGGESTION_CHARACTERS: usize = 1200;
const QUOTED_CHARACTERS: usize = 80;

pub fn holds(cells: &Cells, column: Column, text: &str) -> bool {
    same(cells.get(&column).map_or("", String::as_str), text)
}

/// Whether the reviewer's cell holds nothing but what we wrote or suggested.
pub fn is_untouched(old: &BaseRow, settled: &Cells, column: Column, kept: &str) -> bool {
    let is_asked_back = old.standing == Standing::Deleted && kept.trim().is_empty();
    is_asked_back
        || holds(settled, column, kept)
        || old.conflicts.get(&column).is_some_and(|conflict| same(&conflict.suggested, kept))
}

/// A row that the code still gives rise to.
pub fn follow(old: &BaseRow, theirs: &TheirRow, new: &TableRow) -> Outcome {
    let mut base = BaseRow { name: new.function.clone(), cells: settled(old, theirs), ..BaseRow::default() };
    let (mut cells, mut remarks) = (Cells::new(), Vec::new());
    for (&column, suggested) in &new.cells {
        let Some(kept) = theirs.cells.get(&column) else { continue };
        let is_followed = is_untouched(old, &base.cells, column, kept);
        if is_followed && !same(kept, suggested) {
            cells.insert(column, suggested.clone());
        }
        if is_followed || same_but_for_lines(kept, suggested) {
            base.cells.insert(column, suggested.clone());
            base.undecided.extend(new.undecided.get(&column).map(|text| (column, text.clone())));
        } else {
            remarks.extend(edited(old, theirs, new, column, &mut base));
        }
    }
    let mut unread = Vec::new();
    for (&column, words) in &new.unread {
        let words = clipped(&on_one_line(words).replace(char::is_control, " "), QUOTED_CHARACTERS);
        let note = format!("{column} - kept as text, and settles nothing: no decision was read from \"{words}\"");
        let is_deleted = theirs.notes.as_ref().is_some_and(|notes| !notes.contains(&note));
        if !is_deleted || old.unread.get(&column) != Some(&note) {
            unread.push(note.clone());
            remarks.push(RemarkKind::Unread { heading: column, words });
        }
        base.unread.insert(column, note);
    }
    let notes = notes(old, theirs, base.conflicts.values().map(|it| &it.note).chain(&unread).map(String::as_str));
    Outcome { action: Action::Update { cells, notes }, base, remarks }
}

/// An edited cell stays. Enters it in the next base, and says whether it needs another look.
fn edited(old: &BaseRow, theirs: &TheirRow, new: &TableRow, column: Column, base: &mut BaseRow) -> Option<RemarkKind> {
    let (kept, suggested, decision) = (&theirs.cells[&column], &new.cells[&column], new.decisions.get(&column));
    base.cells.extend(old.undecided.get(&column).filter(|_| decision.is_some()).map(|text| (column, text.clone())));
    let mut raise = |note: String, configured: Option<&String>| {
        let note = format!("{column} - {}", clipped(&note.replace(char::is_control, " "), SUGGESTION_CHARACTERS));
        let (kept, suggested, configured) = (kept.clone(), suggested.clone(), configured.cloned());
        base.conflicts.insert(column, Conflict { kept, suggested, note, configured });
    };
    let disputed = old.conflicts.get(&column).filter(|conflict| conflict.configured.is_some());
    let overruled = disputed.filter(|conflict| is_dealt_with(column, conflict, theirs));
    let accepted = overruled.and_then(|conflict| conflict.configured.as_ref()).or(old.configured.get(&column));
    let last = base.cells.get(&column).map_or(UNKNOWN, String::as_str);
    match decision {
        Some(Configured::Disagrees(said)) if accepted != Some(said) => {
            let configured = on_one_line(said);
            raise(format!("differs from gdpr-review.yaml, which says: {configured}"), Some(said));
            return Some(RemarkKind::Disagreement { heading: column, kept: on_one_line(kept), configured });
        }
        Some(Configured::Agrees(said) | Configured::Disagrees(said)) => {
            _ = base.configured.insert(column, said.clone())
        }
        // The suggestion has changed only because the answer was taken out of the configuration.
        Some(Configured::Silent) if disputed.is_some() || accepted.is_some() => {}
        _ if same_but_for_lines(last, suggested) => {}
        _ => {
            let change = difference::between(column, last, suggested);
            raise(change.clone(), None);
            let (kept, suggested) = (on_one_line(kept), on_one_line(suggested));
            return Some(RemarkKind::Conflict { heading: column, kept, suggested, change });
        }
    }
    base.cells.insert(column, suggested.clone());
    None
}

/// A row whose code is gone, or has been moved to the row `heir`. It stays only if the reviewer has put something into it.
pub fn outlive(old: &BaseRow, theirs: &TheirRow, heir: Option<&str>) -> Outcome {
    let standing = match old.standing {
        _ if is_adopted(old, theirs) => Standing::Adopted,
        Standing::Gone => Standing::Gone,
        _ if old.is_worked_on(theirs) => Standing::Gone,
        _ => return Outcome { action: Action::Remove, base: old.clone(), remarks: Vec::new() },
    };
    let marked = standing == Standing::Gone;
    let moved = heir.filter(|_| marked).map(|id| {
        format!(
            "Moved by gdpr-review.yaml to the row with the ID {id}. Copy your answers there, as they no longer count \
             here. Then delete this row, or clear this note to keep it."
        )
    });
    let remark = heir.map_or(RemarkKind::CodeGone, |id| RemarkKind::Moved { to: id.to_owned() });
    Outcome {
        action: Action::Update {
            cells: Cells::new(),
            notes: notes(old, theirs, marked.then_some(moved.as_deref().unwrap_or(GONE_NOTE))),
        },
        base: BaseRow { name: old.name.clone(), standing, cells: settled(old, theirs), moved, ..BaseRow::default() },
        remarks: Vec::from_iter(marked.then_some(remark)),
    }
}

/// Its code is gone, and the reviewer has cleared the mark that says so.
pub fn is_adopted(old: &BaseRow, theirs: &TheirRow) -> bool {
    let is_mark_cleared =
        theirs.notes.as_ref().is_some_and(|notes| !notes.contains(old.moved.as_deref().unwrap_or(GONE_NOTE)));
    old.standing == Standing::Adopted || old.standing == Standing::Gone && is_mark_cleared
}

/// The base's cells, moved on to each suggestion that the reviewer has seen and dealt with.
pub fn settled(old: &BaseRow, theirs: &TheirRow) -> Cells {
    let dealt_with = old.conflicts.iter().filter(|(column, conflict)| is_dealt_with(**column, conflict, theirs));
    let mut cells = old.cells.clone();
    cells.extend(dealt_with.map(|(column, conflict)| (*column, conflict.suggested.clone())));
    cells
}

fn is_dealt_with(column: Column, conflict: &Conflict, theirs: &TheirRow) -> bool {
    match &theirs.notes {
        Some(notes) => !notes.contains(&conflict.note),
        None => theirs.cells.get(&column).is_some_and(|text| !same(text, &conflict.kept)),
    }
}

/// Whatever the reviewer wrote in `Needs review`, then our notes in place of our last ones.
pub fn notes<'a>(old: &BaseRow, theirs: &TheirRow, ours: impl IntoIterator<Item = &'a str>) -> String {
    let last = old.conflicts.values().map(|conflict| &conflict.note).chain(old.unread.values()).chain(&old.moved);
    let last = last.map(String::as_str).chain([GONE_NOTE]);
    let own = last.fold(theirs.notes.clone().unwrap_or_default(), |text, note| text.replace(note, ""));
    ours.into_iter().fold(own.trim().to_owned(), |text, note| format!("{text}\n{note}")).trim_start().to_owned()
}
