//! The reviewer's own words, made fit for a reader outside engineering.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Request;
use crate::catalogue::answers::{self, ANSWERS};
use crate::catalogue::export::EXPORT;
use crate::model::{
    ActivityView, Cells, Column, CountrySource, Organisation, RecipientView, Standing, Store, within_system,
};
use crate::review::decisions::statement;
use crate::words::same_name;

/// A store's own people, unless the reviewer has given its activity others.
pub fn subjects<'a>(store: &'a Store, activity: Option<&'a ActivityView>) -> Vec<&'a str> {
    let own = Vec::from_iter(store.people.iter().map(String::as_str));
    let Some((activity, said)) = activity.and_then(|it| Some((it, it.decided.get(Column::People.key())?))) else {
        return own;
    };
    let lines = Vec::from_iter(said.lines().map(|line| line.trim_end_matches('.')));
    let is_kept = |name: &&str| {
        activity.decided_people.iter().any(|it| it == name)
            || lines
                .iter()
                .any(|line| line.split([',', ';']).flat_map(|it| it.split(" and ")).any(|it| same_name(it, name)))
    };
    if own.iter().all(is_kept) { own } else { lines }
}

/// What the cells say beside what was generated.
pub fn statements(cells: &Cells, generated: &Cells) -> BTreeMap<&'static str, String> {
    let edited = cells.iter().filter(|(column, text)| generated.get(column) != Some(text));
    let said = edited.filter_map(|(column, text)| {
        Some((column.key(), statement::of(*column, text, generated.get(column).map_or("", String::as_str))?))
    });
    said.collect()
}

/// A line of ours that the reviewer amended may still cite code: "(api/users.js:12)". Whatever only looks like that,
/// or comes from the configuration, stays.
pub fn without_our_citations(text: &str, activity: &ActivityView, request: &Request) -> String {
    let (map, decisions) = (request.map, request.decisions_for(activity));
    let answers = decisions.activity(within_system(&activity.id)).into_iter().flat_map(|answer| answer.words.values());
    let configured = Vec::from_iter(answers.chain(&decisions.defaults.security).chain(&decisions.defaults.retention));
    let rows = map.findings.activities.iter().chain(map.drafts.processor_record.iter().flatten());
    let generated = Vec::from_iter(rows.filter(|row| row.id == activity.id).flat_map(|row| row.cells.values()));
    without_places(text, |file| {
        let is_in = |texts: &[&String]| texts.iter().any(|text| text.contains(&format!("{file}:")));
        !is_in(&configured) && (is_in(&generated) || activity.places.iter().any(|place| &*place.file == file))
    })
}

fn without_places(text: &str, is_cited: impl Fn(&str) -> bool) -> String {
    let is_place =
        |item: &str| item.rsplit_once(':').is_some_and(|(file, line)| line.parse::<u32>().is_ok() && is_cited(file));
    let mut parts = text.split(" (");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        // A path may have brackets of its own.
        let mut ends = part.match_indices(')').map(|(at, _)| at);
        match ends.find(|end| part[..*end].split(", ").next().is_some_and(is_place)) {
            Some(end) => text + &part[end + 1..],
            None => format!("{text} ({part}"),
        }
    })
}

/// Of a `Third countries` cell. "None, it all stays in the UK" does not; "None except India" does.
fn tells_of_transfer(text: &str, organisation: &Organisation) -> bool {
    let is_home = |code: &str| code == "GB" && organisation.uk || code == "EU" && organisation.eu;
    !answers::opens_with_none(text) || answers::country_mentions(text).iter().any(|(_, code)| !is_home(code))
}

/// "A year after the class", unlike "A year".
pub fn names_event(period: &str) -> bool {
    period.lines().all(|line| EXPORT.period_events.occur_in(&answers::split(line)))
}

/// What is pursued, from "Legitimate interests for preventing fraud".
pub fn interest(basis: &str) -> Option<String> {
    basis.split([';', '\n']).find_map(|clause| {
        let rest = &clause[clause.to_ascii_lowercase().find("legitimate interest")?..];
        let openers = EXPORT.interest_openers.iter().filter_map(|opener| Some(rest.find(opener)? + opener.len()));
        let interest = rest[openers.min()?..].trim().trim_end_matches('.');
        (!answers::is_placeholder(interest) && !answers::is_only_bases(interest)).then(|| interest.to_owned())
    })
}

/// A cell of recipients, without the lines of ours that name nobody who is known to get data.
pub fn without_asides(text: &str) -> String {
    let is_aside = |line: &&str| ANSWERS.recipient_asides.values().any(|opening| line.starts_with(opening));
    Vec::from_iter(text.lines().filter(|line| !is_aside(line))).join("\n")
}

/// What was typed of an activity's transfers, and the recipients abroad that it leaves to be told of.
#[derive(Serialize)]
pub struct Transfers<'a> {
    countries: Told<'a>,
    safeguards: Told<'a>,
    /// The countries say that there is a transfer.
    goes_abroad: bool,
    /// The safeguards say that one is in place.
    is_safeguarded: bool,
}

#[derive(Serialize)]
struct Told<'a> {
    typed: Option<String>,
    /// By id.
    untold: Vec<&'a str>,
}

impl<'a> Transfers<'a> {
    /// Words in a cell settle only the recipients that they name, unless they name none.
    pub fn of<'b>(
        said: impl Fn(Column) -> Option<&'b str>,
        recipients: &[&'a RecipientView],
        organisation: &Organisation,
    ) -> Transfers<'a> {
        let abroad = Vec::from_iter(recipients.iter().filter(|it| it.transfer.standing != Some(Standing::Domestic)));
        let names = Vec::from_iter(abroad.iter().map(|it| it.name.as_str()));
        let told = |typed: Option<&str>, settles: bool, can_be_general: bool| {
            let named = typed.filter(|_| settles).map(|text| answers::subjects(text, &names));
            let is_told =
                |index: usize| named.as_ref().is_some_and(|it| it.contains(&index) || it.is_empty() && can_be_general);
            let untold = (0..abroad.len()).filter(|index| !is_told(*index)).map(|index| abroad[index].id.as_str());
            Told { typed: typed.map(str::to_owned), untold: untold.collect() }
        };
        let (countries, safeguards) = (said(Column::Countries), said(Column::Safeguards));
        let all_names = Vec::from_iter(recipients.iter().map(|it| it.name.as_str()));
        let is_safeguarded = safeguards.is_some_and(|text| answers::says_in_place(text, &all_names));
        let is_placed = abroad.iter().any(|it| it.transfer.countries_from == CountrySource::Reviewer);
        Transfers {
            countries: told(countries, true, !is_placed),
            safeguards: told(safeguards, is_safeguarded, true),
            goes_abroad: countries.is_some_and(|text| tells_of_transfer(text, organisation)),
            is_safeguarded,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_citations_of_code_are_taken_out() {
        let text = "Polls: a year (app/(web)/a.ts:12). Tax (six years) (b.sql:3, HIGH) (a.example:8443)";
        let is_cited = |file: &str| ["app/(web)/a.ts", "b.sql"].contains(&file);
        assert_eq!(without_places(text, is_cited), "Polls: a year. Tax (six years) (a.example:8443)");
    }

    #[test]
    fn an_interest_is_more_than_the_name_of_its_basis() {
        assert_eq!(interest("Contract; Legitimate interests for preventing fraud.").unwrap(), "preventing fraud");
        for text in ["Contract for buyers; legitimate interests", "Legitimate interests - Article 6(1)(f)"] {
            assert_eq!(interest(text), None, "{text}");
        }
    }
}
