//! Files of SQL that delete rows by their age: a scheduled `DELETE`, or a table's time to live.

use super::{Position, Reader};
use crate::catalogue::signs::{Sign, lists};
use crate::checkout::Kind;
use crate::evidence::{Cause, Code, Deletion};
use crate::extract::deletions::{periods_in, table_deleted_by};
use crate::lines::Lines;
use crate::model::Disposal;

/// How far a statement is read, which keeps a dump linear.
const LONGEST_STATEMENT: usize = 2000;

pub(super) fn read(reader: &mut Reader, position: Position) {
    let source = reader.source;
    if source.file.kind != Kind::Sql {
        return;
    }
    let (text, lines) = (source.text.to_ascii_lowercase(), Lines::of(source.text));
    let deletes = text.match_indices("delete from").filter(|(at, _)| is_repeated(&text, *at));
    let expiries = text.match_indices("ttl ").map(|(at, _)| (at, Cause::Expiry));
    for (at, cause) in deletes.map(|(at, _)| (at, Cause::Age)).chain(expiries) {
        let opening = text[text.floor_char_boundary(at.saturating_sub(LONGEST_STATEMENT))..at].rsplit('\n').next();
        let Some(opening) = opening.filter(|opening| !opening.contains("--")) else { continue };
        let rest = &text[at..text.floor_char_boundary(at + LONGEST_STATEMENT)];
        let statement =
            rest.split(if cause == Cause::Age { &[';', '$'][..] } else { &[';', '\n'] }).next().unwrap_or_default();
        let periods = periods_in(statement);
        if periods.is_empty() || cause == Cause::Age && !statement.contains('<') && !statement.contains("> interval") {
            continue;
        }
        let table = if cause == Cause::Age { table_deleted_by(statement) } else { None };
        let is_one_column = cause == Cause::Expiry && (opening.contains("column") || statement.ends_with(','));
        let is_narrowed = is_one_column
            || statement
                .split(|it: char| !it.is_alphanumeric() && it != '_')
                .any(|word| matches!(word, "and" | "in" | "using") || cause == Cause::Expiry && word == "where");
        reader.seen.deletions.push(Deletion {
            place: reader.place(lines.at(at)),
            code: Code::None,
            targets: Vec::from_iter(table),
            cause,
            effect: Disposal::Deleted,
            all_rows: !is_narrowed && periods.len() == 1 && !lists(statement.into()).has("ended"),
            periods,
            is_configured: false,
            columns: Vec::new(),
        });
        reader.mark(Sign::Retention, lines.at(at), position);
    }
}

/// Whether the statement lies in a routine, a schedule or a query that code calls by name. Any other may run only once.
fn is_repeated(text: &str, at: usize) -> bool {
    let before = &text[text.floor_char_boundary(at.saturating_sub(4 * LONGEST_STATEMENT))..at];
    let openings = ["cron.schedule", " function ", " procedure ", "create event", "-- name:"];
    let Some(opening) = openings.iter().filter_map(|it| before.rfind(it)).max() else { return false };
    let since = &before[opening..];
    let is_quote = |(at, _): &(usize, &str)| !since[at + 1..].starts_with(char::is_numeric);
    match since.match_indices('$').filter(is_quote).count() / 2 {
        0 => !since.contains(';') || since.contains("begin") && !since.contains("\nend"),
        dollar_quotes => dollar_quotes == 1,
    }
}
