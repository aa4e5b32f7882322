//! Gives each store its activity, and splits the application's own business into groups of stores.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::clues::Clues;
use crate::assess::stores::{Record, Stores, Table, TableId};
use crate::catalogue::activities::{self, ActivityId};
use crate::catalogue::stores::STORES;
use crate::evidence::{OnDelete, Rows};
use crate::model::{Confidence, Element, Name};
use crate::paths;
use crate::words::stems;

/// How many links are followed from a store to its group's centre.
const LONGEST_LINE: usize = 24;
/// How many of the largest groups a lone store is compared with.
const MOST_GROUPS: usize = 64;
const NEAR_FOLDERS: usize = 2;
/// A thing with members is a team when this many tables refer to it that are not named after it.
const REFERRERS_OF_A_TEAM: usize = 3;

/// With more stores than this, two are too few for a row of their own.
const MANY_STORES: usize = 20;

/// The activity that a table's own name or folder points to.
type Placed = Option<(ActivityId, Confidence)>;

/// Which row of the ROPA something belongs to. Rows are written in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowKey {
    pub activity: ActivityId,
    /// An index into `Grouping::groups`, or one more than an index into `Grouping::defined`; otherwise zero.
    pub group: usize,
}

impl From<ActivityId> for RowKey {
    fn from(activity: ActivityId) -> RowKey {
        RowKey { activity, group: 0 }
    }
}

/// Stores that serve one part of the business.
pub struct Group {
    /// The words of the table that the others belong to, or those that their names open with. Empty for the
    /// stores that belong to no group.
    pub words: Vec<String>,
    pub centre: Option<Name>,
    /// As indices into `Stores::records`.
    pub records: Vec<usize>,
}

pub struct Grouping {
    /// For each record.
    pub rows: Vec<(RowKey, Confidence)>,
    /// Largest first.
    pub groups: Vec<Group>,
    /// The ids of the rows that the reviewer has defined.
    pub defined: Vec<String>,
    /// By group, where the reviewer has put all of its stores.
    pub moved: BTreeMap<usize, RowKey>,
}

impl Grouping {
    pub fn new(stores: &Stores, clues: &Clues) -> Grouping {
        let (tables, core) = (&stores.graph.tables, ActivityId::of(activities::CORE));
        let records = BTreeMap::from_iter(stores.records.iter().map(|record| (record.table, record)));
        let own =
            Vec::from_iter((0..tables.len()).map(|id| by_own_words(stores, id, records.get(&id).copied(), clues)));
        let hubs = hubs(tables, &own);
        let parents = Vec::from_iter((0..tables.len()).map(|id| parent(tables, id, &hubs, &records)));
        let mut parts = vec![0_usize; tables.len()];
        records.keys().filter_map(|id| parents[*id]).for_each(|parent| parts[parent] += 1);
        let mut rows = Vec::new();
        let mut by_centre = BTreeMap::<TableId, Vec<usize>>::new();
        for (index, record) in stores.records.iter().enumerate() {
            // Links may run in a circle.
            let line = Vec::from_iter(std::iter::successors(Some(record.table), |id| parents[*id]).take(LONGEST_LINE));
            let (activity, confidence) = line.iter().find_map(|id| own[*id]).unwrap_or((core, Confidence::Low));
            // A table that only records who made its rows is no business of its own.
            let is_slight = record.confidence == Confidence::Low && line.len() == 1 && parts[record.table] == 0;
            // Nor is one that is named for the account holders and belongs to nothing else: `user_skills`.
            let is_of_accounts = line.len() == 1
                && parts[record.table] == 0
                && tables[record.table].links.iter().any(|link| {
                    let (person, words) = (&tables[link.target], stems(&tables[record.table].name));
                    person.rows == Rows::People
                        && is_account(&own[link.target])
                        && words.starts_with(&stems(&person.name))
                })
                && record.fields.iter().all(|field| field.element == Element::UserId);
            let activity = if activity == core && (is_slight || is_of_accounts) {
                ActivityId::of(activities::ACCOUNTS)
            } else {
                activity
            };
            if activity == core {
                let circle = line.get(LONGEST_LINE / 2..).filter(|_| line.len() == LONGEST_LINE);
                let top =
                    circle.map_or(line.last(), |circle| circle.iter().max_by_key(|id| (parts[**id], Reverse(**id))));
                by_centre.entry(*top.unwrap_or(&record.table)).or_default().push(index);
            }
            rows.push((RowKey::from(activity), confidence));
        }
        // A team with nothing but its members is part of keeping accounts.
        by_centre.retain(|centre, records| {
            let is_team = hubs[*centre] && tables[*centre].rows == Rows::Things && records.len() <= 2;
            records
                .iter()
                .filter(|_| is_team)
                .for_each(|record| rows[*record].0 = ActivityId::of(activities::ACCOUNTS).into());
            !is_team
        });
        let groups = gather(tables, by_centre);
        for (index, group) in groups.iter().enumerate() {
            group.records.iter().for_each(|record| rows[*record].0.group = index);
        }
        Grouping { rows, groups, defined: Vec::new(), moved: BTreeMap::new() }
    }

    /// The group whose centre a form, a request or a path is named after, else the largest.
    pub fn row_of(&self, activity: ActivityId, names: &[&str]) -> RowKey {
        self.named_row(activity, names).unwrap_or_else(|| self.row(activity, 0))
    }

    /// `None` when the activity has several groups, and the names say none.
    pub fn named_row(&self, activity: ActivityId, names: &[&str]) -> Option<RowKey> {
        let named = |name: &&str| {
            // The top of a path names a project, not its subject.
            let words = stems(&name[name.rmatch_indices('/').nth(NEAR_FOLDERS).map_or(0, |(at, _)| at)..]);
            let is_in = |group: &Group| {
                !group.words.is_empty() && words.windows(group.words.len()).any(|run| run == group.words)
            };
            self.groups.iter().position(is_in)
        };
        let is_split = activity.kind().id == activities::CORE && self.groups.len() > 1;
        let group = if is_split { names.iter().find_map(named)? } else { 0 };
        Some(self.row(activity, group))
    }

    fn row(&self, activity: ActivityId, group: usize) -> RowKey {
        let moved = self.moved.get(&group).filter(|_| activity.kind().id == activities::CORE);
        moved.copied().unwrap_or(RowKey { activity, group })
    }

    /// The group that opens with the last word of a service's name: `calendar_connections` for Google Calendar.
    pub fn named_for(&self, service: &str) -> Option<RowKey> {
        let word = stems(service).pop()?;
        let group = self.groups.iter().position(|group| group.words.first() == Some(&word))?;
        Some(self.moved.get(&group).copied().unwrap_or(RowKey { activity: ActivityId::of(activities::CORE), group }))
    }

    /// The largest group keeps the activity's own id, so that a reviewer's edits stay attached.
    pub fn id(&self, key: RowKey) -> String {
        let own = &key.activity.kind().id;
        if own == activities::OUTSIDE_CODE && key.group > 0 {
            return self.defined[key.group - 1].clone();
        }
        match self.groups.get(key.group).filter(|_| key.group > 0) {
            None => own.clone(),
            Some(group) if group.words.is_empty() => format!("{own}-other"),
            Some(group) => format!("{own}-{}", group.words.join("-")),
        }
    }
}

fn by_own_words(stores: &Stores, id: TableId, record: Option<&Record>, clues: &Clues) -> Placed {
    let table = &stores.graph.tables[id];
    // `ProjectMember` and `ChatSession` are the project's and the chat's, whatever their last words suggest.
    let is_anothers = table
        .links
        .iter()
        .map(|link| &stores.graph.tables[link.target])
        .any(|other| other.rows != Rows::People && other.name != table.name && is_named_after(table, other));
    let by_name = clues.specific(&table.name).or_else(|| clues.broad(&table.name).filter(|_| !is_anothers));
    let signs_in = || {
        let has_password = record?.fields.iter().any(|field| field.element == Element::Password);
        ActivityId::find(|kind| {
            has_password && table.rows == Rows::People && kind.elements.contains(&Element::Password)
        })
    };
    // A migration's name tells of one change, not of every table in it.
    let by_setting = || signs_in().or_else(|| clues.specific_in_path(paths::folder_of(&table.file)));
    by_name.map(|it| (it, Confidence::Medium)).or_else(|| Some((by_setting()?, Confidence::Low)))
}

/// `LoanRenewal` and `user_loans` are both named after `Loan`.
fn is_named_after(table: &Table, other: &Table) -> bool {
    let words = stems(&table.name);
    let mut spellings =
        other.entity.and_then(|entity| entity.table).into_iter().chain([other.name]).map(|it| stems(&it));
    spellings.any(|own| !own.is_empty() && (words.starts_with(&own) || words.ends_with(&own)))
}

fn is_account(placed: &Placed) -> bool {
    placed.is_some_and(|(it, _)| it.kind().id == activities::ACCOUNTS)
}

/// People, and the teams that people are members of. Nearly everything links to one, so that makes no group.
fn hubs(tables: &[Table], own: &[Placed]) -> Vec<bool> {
    let mut hubs =
        Vec::from_iter(tables.iter().zip(own).map(|(table, own)| table.rows == Rows::People || is_account(own)));
    let mut referrers = vec![0; tables.len()];
    for table in tables {
        let others = table.links.iter().filter(|link| !is_named_after(table, &tables[link.target]));
        others.for_each(|link| referrers[link.target] += 1);
    }
    for table in tables {
        let linked = || table.links.iter().map(|link| (link.target, &tables[link.target]));
        let is_membership = stems(&table.name).iter().any(|word| word.starts_with("member"))
            || linked().any(|(id, person)| {
                person.rows == Rows::People && is_account(&own[id]) && is_named_after(table, person)
            });
        let teams =
            linked().filter(|(_, team)| is_membership && team.rows == Rows::Things && is_named_after(table, team));
        teams.for_each(|(id, _)| hubs[id] |= referrers[id] >= REFERRERS_OF_A_TEAM);
    }
    hubs
}

/// The table that this one is part of.
fn parent(tables: &[Table], id: TableId, hubs: &[bool], records: &BTreeMap<TableId, &Record>) -> Option<TableId> {
    let links = tables[id].links.iter().filter(|link| link.target != id && !link.is_actor);
    let ranked = links.enumerate().filter_map(|(order, link)| {
        let target = &tables[link.target];
        let is_namesake = target.rows != Rows::People && is_named_after(&tables[id], target);
        let cascades = link.on_delete == Some(OnDelete::Cascade);
        // A list of choices, such as `categories`, is referred to but owns nothing.
        let owns = cascades || records.contains_key(&link.target) && link.on_delete != Some(OnDelete::Detach);
        (is_namesake || owns && !hubs[link.target]).then_some(((is_namesake, cascades, Reverse(order)), link.target))
    });
    ranked.max().map(|(_, target)| target)
}

/// Trees whose names open with the same word are one group. A store that is still alone joins the group of its
/// module or of the person whom it is about, else the rest.
fn gather(tables: &[Table], by_centre: BTreeMap<TableId, Vec<usize>>) -> Vec<Group> {
    let least = if by_centre.values().map(Vec::len).sum::<usize>() > MANY_STORES { 3 } else { 2 };
    let mut trees = Vec::from_iter(by_centre);
    trees.sort_by_key(|(centre, records)| (Reverse(records.len()), tables[*centre].name.len(), tables[*centre].name));
    let (mut groups, mut by_word) = (Vec::<(TableId, Group)>::new(), BTreeMap::<String, usize>::new());
    for (centre, records) in trees {
        let (table, words) = (&tables[centre], stems(&tables[centre].name));
        let word = words.first().filter(|word| *word != "user" && word.len() > 2);
        if let Some((_, group)) = word.and_then(|word| by_word.get(word)).map(|index| &mut groups[*index]) {
            if group.centre.is_none() || group.records.len() == 1 && !words.starts_with(&group.words) {
                group.words.truncate(group.words.iter().zip(&words).take_while(|(one, other)| one == other).count());
                group.centre = None;
            }
            group.records.extend(records);
        } else {
            by_word.extend(word.map(|word| (word.clone(), groups.len())));
            groups.push((centre, Group { words, centre: Some(table.name), records }));
        }
    }
    for index in (0..groups.len()).rev() {
        let (id, Group { records, .. }) = &groups[index];
        let (table, module) = (&tables[*id], stems(&tables[*id].file));
        let is_home = |(other, group): &(TableId, Group)| {
            let is_about = table.links.iter().any(|link| link.target == *other && !link.is_actor)
                && tables[*other].rows == Rows::People;
            other != id
                && !group.records.is_empty()
                && (is_about || group.records.len() > 1 && module.contains(&group.words.concat()))
        };
        if let Some(home) = groups.iter().take(MOST_GROUPS).position(is_home).filter(|_| records.len() == 1) {
            let records = std::mem::take(&mut groups[index].1.records);
            groups[home].1.records.extend(records);
        }
    }
    let groups = groups.into_iter().map(|(_, group)| group).filter(|group| !group.records.is_empty());
    let (mut groups, mut small): (Vec<_>, Vec<_>) = groups.partition(|group| group.records.len() >= least);
    if small.len() > 1 {
        let records = small.drain(..).flat_map(|group| group.records).collect();
        groups.push(Group { words: Vec::new(), centre: None, records });
    }
    groups.append(&mut small);
    groups.sort_by_key(|group| (Reverse(group.records.len()), group.words.is_empty(), group.words.clone()));
    // The first takes whatever no clue places, so it is a part of the business and not a remainder.
    let is_business = |group: &Group| group.words.first().is_some_and(|word| !STORES.shelved.has(word));
    if let Some(main) = groups.iter().position(is_business) {
        groups[..=main].rotate_right(1);
    }
    groups
}
