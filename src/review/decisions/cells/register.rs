//! The decisions in the transfer register.

use super::{MOST_ADDED_ROWS, Table, compare, countries};
use crate::catalogue::answers;
use crate::catalogue::services::ServiceAnswer;
use crate::model::{Answer, Column, Configured, DataMap, Place, REGISTER, RecipientView};
use crate::review::decisions::Decisions;
use crate::review::merge::EditedRow;
use crate::words::{same_name, slug};

const DECIDING: [Column; 5] =
    [Column::ServicePurpose, Column::DataTransferred, Column::Destination, Column::Dpf, Column::Fallback];

pub fn read(table: &mut Table, first: &DataMap, decisions: &mut Decisions) {
    let edits = table.edits;
    for row in &edits.changed {
        let Some(recipient) = first.drafts.recipients.iter().find(|recipient| recipient.id == row.id) else { continue };
        for column in DECIDING {
            let Some(said) = table.statement(row, column) else { continue };
            table.note(row, column, against_configuration(column, &said, recipient));
            let answer = decisions.services.entry(row.id.to_lowercase()).or_default();
            if answer.given_at.is_none() || column == Column::DataTransferred {
                answer.given_at = Some(Place::new(REGISTER.into(), row.number));
            }
            decide(table, answer, row, &recipient.name, column, said);
        }
    }
    for row in edits.added.iter().take(MOST_ADDED_ROWS) {
        let Some(name) = table.own_statement(row, Column::Service) else { continue };
        let is_listed =
            |recipient: &RecipientView| same_name(&recipient.name, &name) || same_name(&recipient.id, &name);
        let statements = DECIDING.into_iter().filter_map(|column| Some((column, table.own_statement(row, column)?)));
        let statements = Vec::from_iter(statements);
        // A line with nothing but a first cell is as likely a title or a signature.
        if statements.is_empty() || first.drafts.recipients.iter().any(is_listed) {
            continue;
        }
        // So is "Reviewed by Sam, 12 March".
        if !statements.iter().any(|(column, said)| describes_recipient(*column, said)) {
            table.leave_unread(row, Column::Service, name);
            continue;
        }
        let mut answer = ServiceAnswer {
            name: Some(name.clone()),
            outside_code: Some(Answer::Yes),
            is_own_row: true,
            given_at: Some(Place::new(REGISTER.into(), row.number)),
            ..ServiceAnswer::default()
        };
        statements.into_iter().for_each(|(column, said)| decide(table, &mut answer, row, &name, column, said));
        let configured = decisions.services.remove(&slug(&name)).unwrap_or_default();
        decisions.services.insert(slug(&name), answer.or(&configured));
    }
}

fn describes_recipient(column: Column, said: &str) -> bool {
    match column {
        Column::DataTransferred => !answers::element_mentions(said).is_empty(),
        Column::Destination => answers::countries(said, &[]).is_ok() || !answers::country_mentions(said).is_empty(),
        _ => false,
    }
}

fn decide(table: &mut Table, answer: &mut ServiceAnswer, row: &EditedRow, name: &str, column: Column, said: String) {
    if matches!(column, Column::Dpf | Column::Fallback) && !answers::says_in_place(&said, &[name]) {
        table.leave_unread(row, column, said.clone());
    }
    match column {
        Column::ServicePurpose => answer.purpose = Some(said),
        Column::DataTransferred => {
            let reading = answers::elements(&said, &table.generated(row, column));
            answer.data.extend(table.accept(row, column, reading));
            answer.data_as_typed = Some(said);
        }
        Column::Dpf => answer.dpf = Some(said),
        Column::Fallback => answer.safeguard = Some(said),
        _ => match table.accept(row, column, answers::countries(&said, &[name])) {
            codes if codes.is_empty() => answer.destination = Some(said),
            codes => answer.countries = Some(codes),
        },
    }
}

fn against_configuration(column: Column, said: &str, recipient: &RecipientView) -> Configured {
    let confirmed = &recipient.confirmed;
    match column {
        Column::ServicePurpose => compare(said, recipient.purpose.as_ref().filter(|_| confirmed.purpose)),
        Column::Destination => answers::countries(said, &[&recipient.name])
            .map_or(Configured::Silent, |codes| countries::compare(&codes, recipient)),
        Column::Dpf => compare(said, confirmed.dpf.as_ref().or(confirmed.dpf_remark.as_ref())),
        Column::Fallback => compare(said, confirmed.safeguard.as_ref().or(confirmed.safeguard_remark.as_ref())),
        _ => Configured::Silent,
    }
}
