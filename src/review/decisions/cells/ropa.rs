//! The decisions in the ROPA.

use super::{MOST_ADDED_ROWS, Table, compare, verdict};
use crate::catalogue::answers;
use crate::model::{ActivityView, Column, Configured, DataMap, Place, WORKBOOK};
use crate::prose;
use crate::review::decisions::activity::leaves_open;
use crate::review::decisions::{ActivityAnswer, Controller, Decisions, statement};
use crate::review::merge::EditedRow;
use crate::words::{same_name, slug};

/// What is typed in these changes how the row is assessed or worded.
const DECIDING: [Column; 11] = [
    Column::Function,
    Column::Purpose,
    Column::Basis,
    Column::SpecialCondition,
    Column::CriminalCondition,
    Column::People,
    Column::Data,
    Column::Recipients,
    Column::Retention,
    Column::Security,
    Column::JointControllers,
];
/// The other drafts only repeat these, and their suggestions go on following every decision.
const CARRIED: [Column; 3] = [Column::Countries, Column::Safeguards, Column::Dpia];

pub fn read(table: &mut Table, first: &DataMap, decisions: &mut Decisions) {
    organisation(table, &mut decisions.controller);
    let own = decisions.services.values().filter_map(|answer| answer.name.clone());
    let names = Vec::from_iter(first.drafts.recipients.iter().map(|recipient| recipient.name.clone()).chain(own));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let edits = table.edits;
    for row in &edits.changed {
        let view = first.drafts.activities.iter().find(|activity| activity.id == row.id);
        for column in DECIDING.into_iter().chain(CARRIED) {
            let Some(text) = row.cells.get(&column) else { continue };
            let generated = table.generated(row, column);
            let Some(said) = table.statement(row, column) else {
                if let Some(line) = statement::altered_suggestion(text, &generated) {
                    table.leave_unread(row, column, line.to_owned());
                }
                continue;
            };
            let cell = Cell { row, column, said, generated };
            let answer = decisions.activity_mut(&row.id);
            let configured = match column {
                _ if cell.is_remark() => Configured::Silent,
                Column::Basis if !answer.bases.is_empty() => {
                    let names = prose::list(answer.bases.iter().map(|basis| answers::basis_name(*basis)));
                    verdict(answers::bases(&cell.said).as_ref() == Ok(&answer.bases), names)
                }
                _ => compare(&cell.said, view.and_then(|view| configured(view, column)).as_ref()),
            };
            if DECIDING.contains(&column) {
                table.note(row, column, configured);
            }
            decide(table, answer, cell, &names);
        }
    }
    for row in edits.added.iter().take(MOST_ADDED_ROWS) {
        let mut answer = ActivityAnswer { stands_alone: true, is_own_row: true, ..ActivityAnswer::default() };
        for column in DECIDING.into_iter().chain(CARRIED) {
            if let Some(said) = table.own_statement(row, column) {
                let cell = Cell { row, column, said, generated: table.generated_anywhere(row, column) };
                decide(table, &mut answer, cell, &names);
            }
        }
        let Some(name) = answer.words.get(&Column::Function).or(answer.words.get(&Column::Purpose)) else { continue };
        let stem = Some(slug(&row.id)).filter(|id| !id.is_empty()).unwrap_or_else(|| slug(&format!("own {name}")));
        let is_taken =
            |id: &String| table.added.keys().chain(table.first.iter().map(|it| &it.id)).any(|it| same_name(it, id));
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let id = std::iter::once(stem.clone()).chain(numbered).find(|id| !is_taken(id)).unwrap_or_default();
        *decisions.activity_mut(&id) = answer;
        table.added.insert(id, row);
    }
}

/// The activity's own answer, else those for its stores.
fn configured(view: &ActivityView, column: Column) -> Option<String> {
    let of_stores = match column {
        Column::People => view.decided_people.clone(),
        Column::Retention => view.retention.iter().filter_map(|store| store.decided.clone()).collect(),
        _ => Vec::new(),
    };
    view.decided.get(column.key()).cloned().or_else(|| Some(of_stores.join("\n")).filter(|text| !text.is_empty()))
}

/// An edited cell in which the reviewer has said something.
struct Cell<'a> {
    row: &'a EditedRow,
    column: Column,
    said: String,
    generated: String,
}

impl Cell<'_> {
    fn text(&self) -> &str {
        &self.row.cells[&self.column]
    }

    /// What was said leaves the question open, or only stands beside the basis that we drafted.
    fn is_remark(&self) -> bool {
        match self.column {
            Column::Basis => {
                statement::keeps_draft(self.text(), &self.generated) && answers::bases(&self.said).is_err()
            }
            column => leaves_open(column, &self.said),
        }
    }

    /// In a list: the lines that the reviewer added, and those of ours that are left.
    fn added_and_kept(&self) -> (Option<String>, String) {
        let added = statement::added(self.text(), &self.generated);
        let is_kept = |line: &&str| !added.iter().flat_map(|text| text.lines()).any(|new| new == *line);
        let kept = Vec::from_iter(self.said.lines().filter(is_kept)).join("\n");
        (added, kept)
    }
}

/// `names` are those of all the recipients.
fn decide(table: &mut Table, answer: &mut ActivityAnswer, cell: Cell, names: &[&str]) {
    let Cell { row, column, .. } = cell;
    if answer.given_at.is_none() || column == Column::Data {
        answer.given_at = Some(Place::new(WORKBOOK.into(), row.number));
    }
    if cell.is_remark() {
        table.leave_unread(row, column, cell.said.clone());
        answer.remarks.insert(column, cell.said);
        return;
    }
    answer.remarks.remove(&column);
    let (added, kept) = cell.added_and_kept();
    match column {
        Column::Basis => answer.bases = table.accept(row, column, answers::bases(&cell.said)),
        // What is left of our own list must not come to rest on the reviewer's word.
        Column::Data => {
            let written = row.written.as_ref().and_then(|cells| cells.get(&column));
            let listed = written.map(|ours| answers::element_mentions(ours)).unwrap_or_default();
            let read = added.map(|text| table.accept(row, column, answers::elements(&text, &cell.generated)));
            let all = answers::element_mentions(&kept).into_iter().chain(read.into_iter().flatten());
            answer.data.extend(all.filter(|element| !listed.contains(element)));
        }
        Column::Recipients => {
            let read = added.map(|text| table.accept(row, column, answers::recipients(&text, names, &cell.generated)));
            let all = answers::subjects(&kept, names).into_iter().chain(read.into_iter().flatten());
            answer.recipients = all.map(|index| names[index].to_owned()).collect();
        }
        _ => {}
    }
    if column == Column::Basis && answers::is_only_bases(&cell.said) {
        answer.words.remove(&column);
    } else {
        answer.words.insert(column, cell.said);
    }
}

/// The organisation's details need typing in one row only. A notice may differ by activity, so it is the
/// organisation's only once every row has the same.
pub fn organisation(table: &mut Table, controller: &mut Controller) {
    let facts = [
        (Column::ControllerName, &mut controller.name, true),
        (Column::ControllerContact, &mut controller.contact, true),
        (Column::ControllerRepresentative, &mut controller.representative, true),
        (Column::Dpo, &mut controller.dpo, true),
        (Column::PrivacyNotice, &mut controller.privacy_notice, false),
    ];
    let edits = table.edits;
    let rows = table.first.iter().filter(|row| !edits.deleted.contains(&row.id)).count();
    for (column, fact, spreads) in facts {
        let typed = edits.changed.iter().filter_map(|row| Some((row, table.statement(row, column)?)));
        // A link may have a question mark, and "N/A" is an answer here.
        let is_open = |said: &str| !said.contains('/') && answers::is_open(said);
        let (open, typed): (Vec<_>, Vec<_>) = typed.partition(|(_, said)| is_open(said));
        open.into_iter().for_each(|(row, said)| table.leave_unread(row, column, said));
        for (row, said) in &typed {
            table.note(row, column, compare(said, fact.as_ref()));
        }
        let Some((_, said)) = typed.first() else { continue };
        let is_unanimous = typed.iter().all(|(_, other)| same_name(said, other));
        if is_unanimous && (typed.len() >= rows || spreads && fact.is_none()) {
            *fact = Some(said.clone());
        }
    }
}
