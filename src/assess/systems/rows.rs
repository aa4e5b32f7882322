//! What a system's rows say in the organisation's record, beyond what they would say alone.

use super::Part;
use crate::model::{Column, DataMap, Organisation, TableRow};
use crate::review::decisions::statement;
use crate::review::merge::Edits;

/// The System cell of a row that belongs to none.
const NO_SYSTEM: &str = "Outside the scanned systems";
/// No decision is read from these cells of the ROPA, so only their text can be carried over.
const AS_TYPED: [Column; 6] =
    [Column::Source, Column::Storage, Column::PrivacyNotice, Column::Dpia, Column::Lia, Column::Rights];

impl Part<'_> {
    /// Fills the System cell of its rows once they have been worded, and those that were typed in its own workbook.
    pub fn complete_rows(&self, map: &mut DataMap) {
        let name = self.name().map_or(NO_SYSTEM, |name| name.as_str());
        let rows = map.findings.activities.iter_mut().chain(map.drafts.processor_record.iter_mut().flatten());
        rows.filter(|row| !row.cells.is_empty()).for_each(|row| _ = row.cells.insert(Column::System, name.into()));
        let Some(system) = self.system else { return };
        system.edits.iter().for_each(|(ropa, _)| carry_over(ropa, &AS_TYPED, &mut map.findings.activities));
        if let Some(rows) = &mut map.drafts.processor_record {
            carry_over(&system.processor_edits, &Column::PROCESSOR, rows);
        }
    }
}

fn carry_over(edits: &Edits, columns: &[Column], rows: &mut [TableRow]) {
    for edited in &edits.changed {
        let Some(row) = rows.iter_mut().find(|row| row.id == edited.id) else { continue };
        for (column, typed) in edited.cells.iter().filter(|(column, _)| columns.contains(column)) {
            let Some(cell) = row.cells.get_mut(column) else { continue };
            // What was ours there is still ours, even if we would no longer write it.
            let written = edited.written.as_ref().and_then(|cells| cells.get(column)).map_or("", String::as_str);
            let ours = format!("{cell}\n{written}");
            if statement::of(*column, typed, &ours).is_some() {
                cell.clone_from(typed);
                row.replaced.insert(*column, ours);
            }
        }
    }
}

/// Exports take these from the organisation unless a row has its own, so a system's are given to its rows.
pub fn keep_own_answers(DataMap { findings, drafts, .. }: &mut DataMap, wider: &Organisation) {
    let own = &drafts.organisation;
    let answers = [
        (Column::ControllerName, &own.name, &wider.name),
        (Column::ControllerContact, &own.contact, &wider.contact),
        (Column::ControllerRepresentative, &own.representative, &wider.representative),
        (Column::Dpo, &own.dpo, &wider.dpo),
        (Column::JointControllers, &own.joint_controllers, &wider.joint_controllers),
        (Column::PrivacyNotice, &own.privacy_notice, &wider.privacy_notice),
        (Column::Retention, &own.retention, &wider.retention),
        (Column::Security, &own.security, &wider.security),
    ];
    let differing = answers.iter().filter(|(_, own, wider)| own != wider);
    for (column, text) in differing.filter_map(|(column, own, _)| Some((column, own.as_ref()?))) {
        for (activity, row) in drafts.activities.iter_mut().zip(&findings.activities) {
            let is_edited = row.record.as_ref().is_some_and(|record| record.get(column) != row.cells.get(column));
            if !is_edited && !row.replaced.contains_key(column) {
                activity.decided.entry(column.key()).or_insert_with(|| text.clone());
            }
        }
    }
}
