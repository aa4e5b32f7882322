//! Which tables are about people, and which people.

use std::collections::VecDeque;

use super::graph::{Graph, Table, TableId};
use crate::catalogue::columns::COLUMNS;
use crate::catalogue::stores::STORES;
use crate::catalogue::vocabulary::{self, Whose};
use crate::evidence::Rows;
use crate::model::{About, Confidence, Element, Field};
use crate::prose;
use crate::words::{self, stems};

/// Through how many links a store that names nobody takes the people of another.
const LONGEST_INHERITANCE: usize = 3;

#[derive(Clone)]
pub struct Subject {
    pub about: About,
    pub confidence: Confidence,
    /// Empty when the schema does not name them.
    pub people: Vec<String>,
}

/// One result for each table; `fields` are the personal columns of each.
pub fn subjects(graph: &Graph, fields: &[Vec<Field>]) -> Vec<Option<Subject>> {
    let tables = &graph.tables;
    let mut subjects: Vec<Option<Subject>> = vec![None; tables.len()];
    let mut referrers = vec![Vec::new(); tables.len()];
    for (id, table) in tables.iter().enumerate() {
        table.links.iter().filter(|link| !link.is_actor).for_each(|link| referrers[link.target].push(id));
        let is_sure = fields[id].iter().any(|field| field.confidence == Confidence::High);
        subjects[id] = (table.rows == Rows::People || !table.who.is_empty()).then(|| Subject {
            about: if table.rows == Rows::People { About::Person } else { About::Linked },
            confidence: if is_sure || !table.who.is_empty() { Confidence::High } else { Confidence::Medium },
            people: people_of(table),
        });
    }
    share_households(graph, &referrers, &mut subjects);
    // The people that links lead to come first; then those who are only named; then whoever made the row.
    spread(graph, &referrers, &mut subjects);
    for (id, subject) in subjects.iter_mut().enumerate() {
        let named = fields[id]
            .iter()
            .filter_map(role_of)
            .filter(|_| tables[id].rows != Rows::People && tables[id].who.is_empty());
        let is_said = STORES.utterances.ends(&stems(&tables[id].name))
            && !tables[id].links.is_empty()
            && tables[id].rows == Rows::Other;
        if subject.is_none() && (is_said || fields[id].iter().any(|field| identifies(field, &tables[id]))) {
            *subject = Some(Subject { about: About::Linked, confidence: Confidence::Medium, people: Vec::new() });
        }
        if let Some(Subject { people, .. }) = subject {
            named.for_each(|role| people.extend(Some(role).filter(|role| !people.contains(role))));
        }
    }
    for (id, table) in tables.iter().enumerate().filter(|(_, table)| table.rows != Rows::People) {
        let makers = table.links.iter().filter(|link| tables[link.target].rows == Rows::People);
        let makers = distinct(makers.flat_map(|link| people_of(&tables[link.target])));
        match &mut subjects[id] {
            Some(subject) if subject.people.is_empty() => subject.people = makers,
            none @ None if !makers.is_empty() && table.rows != Rows::Machines => {
                *none = Some(Subject { about: About::Linked, confidence: Confidence::Low, people: makers });
            }
            _ => {}
        }
    }
    spread(graph, &referrers, &mut subjects);
    // A message in somebody's chat, or a version of their document, is taken to be theirs.
    for _ in 0..LONGEST_INHERITANCE {
        for (id, table) in tables.iter().enumerate() {
            if subjects[id].as_ref().is_some_and(|subject| subject.people.is_empty()) {
                let owners = table.links.iter().flat_map(|link| &subjects[link.target]);
                let mut people = distinct(owners.flat_map(|owner| owner.people.iter().cloned()));
                let has = |element| fields[id].iter().any(|field| field.element == element);
                if has(Element::UserAgent) && !has(Element::Email) && table.links.is_empty() {
                    people.push(STORES.visitors.clone());
                }
                subjects[id].iter_mut().for_each(|subject| subject.people = people.clone());
            }
        }
    }
    subjects
}

/// A family's accounts, and the entries in them, are its members'.
fn share_households(graph: &Graph, referrers: &[Vec<TableId>], subjects: &mut [Option<Subject>]) {
    let tables = &graph.tables;
    for home in (0..tables.len()).filter(|id| STORES.households.whole(&stems(&tables[*id].name)).is_some()) {
        let members = referrers[home].iter().map(|id| &tables[*id]).filter(|table| table.rows == Rows::People);
        let people = distinct(members.flat_map(people_of));
        let mut pending = Vec::from_iter(Some(home).filter(|_| !people.is_empty()));
        while let Some(id) = pending.pop() {
            if subjects[id].is_none() && tables[id].rows != Rows::Machines {
                let people = people.clone();
                subjects[id] = Some(Subject { about: About::Linked, confidence: Confidence::Medium, people });
                pending.extend(&referrers[id]);
            }
        }
    }
}

fn people_of(table: &Table) -> Vec<String> {
    let role = || ["Profile", "_profiles", "_profile"].iter().find_map(|ending| table.name.strip_suffix(ending));
    let name = role().filter(|role| !role.is_empty()).unwrap_or(&table.name);
    if table.who.is_empty() { vec![label(name)] } else { table.who.clone() }
}

/// A row that belongs to a person's record is about them too. One that belongs to a thing is not: a poll has a
/// maker, but its options say nothing of them.
fn spread(graph: &Graph, referrers: &[Vec<TableId>], subjects: &mut [Option<Subject>]) {
    let passes_on = |id: TableId, subjects: &[Option<Subject>]| {
        matches!(graph.tables[id].rows, Rows::People | Rows::Other)
            && subjects[id].as_ref().is_some_and(|subject| subject.confidence > Confidence::Low)
    };
    let mut level = VecDeque::from_iter((0..subjects.len()).filter(|id| passes_on(*id, subjects)));
    while !level.is_empty() {
        let reached = level.drain(..).flat_map(|id| &referrers[id]).copied().filter(|id| subjects[*id].is_none());
        let found = Vec::from_iter(distinct(reached).into_iter().map(|id| {
            let table = &graph.tables[id];
            let parents = table.links.iter().filter(|link| !link.is_actor && passes_on(link.target, subjects));
            let people =
                distinct(parents.flat_map(|link| &subjects[link.target]).flat_map(|it| it.people.iter().cloned()));
            (id, Subject { about: About::Linked, confidence: Confidence::Medium, people })
        }));
        for (id, subject) in found {
            subjects[id] = Some(subject);
            level.extend(Some(id).filter(|id| passes_on(*id, subjects)));
        }
    }
}

/// A thing's own picture, text or secret is nobody's.
fn identifies(field: &Field, table: &Table) -> bool {
    let (rows, is_link) = (table.rows, table.links.iter().any(|link| link.column == field.name));
    let is_actor = field.element == Element::UserId && stems(&field.name).iter().any(|word| STORES.actors.has(word));
    let is_impersonal = is_link
        || is_actor
        || matches!(field.element, Element::Password | Element::AuthSecret | Element::Preference | Element::Region);
    let is_content = matches!(field.element, Element::Photo | Element::Message | Element::File | Element::Address);
    field.confidence > Confidence::Low && !is_impersonal && (rows == Rows::Other || rows == Rows::Things && !is_content)
}

/// `licensees`, from `licenseeEmail`.
fn role_of(field: &Field) -> Option<String> {
    let words = stems(&field.name);
    let role = vocabulary::core(&words).get(..1).filter(|_| words.len() > 1)?;
    let is_person = Whose::of(role) == Whose::Person && !STORES.actors.ends(role)
        || role[0].ends_with("ee") && COLUMNS.names_a_role(role);
    let names_them = matches!(field.element, Element::Name | Element::Email | Element::Phone);
    (is_person && names_them && role[0].len() > 2).then(|| label(&role[0]))
}

/// `loan renewals`, from `LoanRenewalEntity`.
pub fn label(name: &str) -> String {
    let mut words = words::split(name);
    while words.len() > 1
        && words.last().is_some_and(|last| matches!(last.as_str(), "entity" | "model" | "table" | "schema"))
    {
        words.pop();
    }
    // `sessions_old`.
    if words.last().is_some_and(|last| STORES.shelved.has(last) && last != "archive" && last != "backup") {
        words.rotate_right(1);
    }
    if let Some(noun) = words.last_mut() {
        let is_plural = stems(noun).first() != Some(noun) || noun.starts_with(char::is_numeric) || noun.ends_with("ed");
        *noun = STORES
            .plurals
            .get(noun)
            .cloned()
            .unwrap_or_else(|| if is_plural { noun.clone() } else { prose::plural(noun) });
    }
    words.join(" ")
}

fn distinct<T: Clone + Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = std::collections::BTreeSet::new();
    items.filter(|item| seen.insert(item.clone())).collect()
}
