//! A row's id opens with its system's name, so it changes when a system is renamed, when one checkout's record becomes
//! that of several systems, and when it goes back. This finds the rows that take its place, and so its edits.

use std::collections::{BTreeMap, BTreeSet};

use super::BaseRow;
use super::scope::cited_files;
use super::text::same_but_for_lines;
use crate::catalogue::activities::is_own_business;
use crate::model::{Cells, Column, SYSTEM_SEPARATOR, TableRow};

/// The cells that differ from one application to the next.
const TELLING: [Column; 5] =
    [Column::SourceFiles, Column::Data, Column::Recipients, Column::Processing, Column::DataTransferred];

/// One system's rows, by their ids within it.
type Rows<'a> = BTreeMap<&'a str, &'a Cells>;
/// Those whose id names no system are under "".
type Systems<'a> = BTreeMap<&'a str, Rows<'a>>;

/// The new ids, by the id of a row that we no longer write.
#[derive(Default)]
pub struct Heirs(BTreeMap<String, Vec<String>>);

impl Heirs {
    /// `is_system` tells `shop/payments` from `@scope/package`.
    pub fn find(base: &BTreeMap<String, BaseRow>, ours: &[TableRow], is_system: impl Fn(&str) -> bool) -> Heirs {
        let mut before = by_system(base.iter().map(|(id, row)| (id.as_str(), &row.cells)), &is_system);
        let mut now = by_system(ours.iter().map(|row| (row.id.as_str(), &row.cells)), &is_system);
        let (mut was_plain, mut is_plain) = (before.remove("").unwrap_or_default(), now.remove("").unwrap_or_default());
        was_plain.retain(|id, _| is_plain.remove(id).is_none());
        let mut heirs = Heirs::default();
        if now.is_empty() {
            heirs.of_last_system(&before, &is_plain);
        } else {
            before.retain(|name, _| now.remove(name).is_none());
            heirs.of_renamed(&before, &mut now);
            heirs.of_checkout(&was_plain, &now);
        }
        heirs
    }

    pub fn of(&self, id: &str) -> &[String] {
        self.0.get(id).map_or(&[], Vec::as_slice)
    }

    /// Gives each heir what we last wrote in the row that it follows.
    pub fn inherit(&self, base: &mut BTreeMap<String, BaseRow>, keeps_old: bool) {
        for (old, heirs) in &self.0 {
            let Some(row) = (if keeps_old { base.get(old).cloned() } else { base.remove(old) }) else { continue };
            base.extend(heirs.iter().map(|new| (new.clone(), row.clone())));
        }
    }

    fn add(&mut self, old: (&str, &str), new: (&str, &str)) {
        let id = |(system, id): (&str, &str)| match system {
            "" => id.to_owned(),
            _ => format!("{system}{SYSTEM_SEPARATOR}{id}"),
        };
        self.0.entry(id(old)).or_default().push(id(new));
    }

    /// A system that is gone lives on in a new one that has mostly the same rows, if no other has as many. That one is
    /// taken out of `new`.
    fn of_renamed(&mut self, gone: &Systems, new: &mut Systems) {
        let mut pairs = Vec::new();
        for (old, old_rows) in gone {
            for (new, new_rows) in new.iter() {
                let shared = rows_alike((old, old_rows), (new, new_rows));
                pairs.extend((shared * 2 > old_rows.len().max(new_rows.len())).then_some((*old, *new, shared)));
            }
        }
        let is_unrivalled = |(old, new, shared): &&(&str, &str, usize)| {
            pairs.iter().all(|other| (other.0 == *old) == (other.1 == *new) || other.2 < *shared)
        };
        for (old, name, _) in pairs.iter().filter(is_unrivalled) {
            gone[old].keys().for_each(|id| self.add((old, id), (name, id)));
            new.remove(name);
        }
    }

    /// If the checkout's rows cite the files of only one system, the others have been added since.
    fn of_checkout(&mut self, old: &Rows, new: &Systems) {
        if old.is_empty() {
            return;
        }
        let is_cited = |(system, rows): &(&&str, &Rows)| {
            rows.values().any(|row| old.values().any(|former| files_shared(former, (system, row), new) > 0))
        };
        let cited = Vec::from_iter(new.iter().filter(is_cited).take(2));
        for (system, rows) in if cited.len() == 1 { cited } else { new.iter().collect() } {
            // A row that names a system is the organisation's own, or what was left when the others went.
            let is_free = |(_, row): &(&&str, &&Cells)| row.get(&Column::System).is_none_or(|name| name == system);
            for (id, row) in rows {
                let candidates = old.iter().filter(is_free).map(|(id, former)| (*id, *former));
                let former = nearest(id, row, candidates, |former| files_shared(former, (system, row), new));
                former.into_iter().for_each(|former| self.add(("", former), (system, id)));
            }
        }
    }

    /// The folder holds only one of its repositories now, whose files the rows cite.
    fn of_last_system(&mut self, gone: &Systems, new: &Rows) {
        let shared = |system, old: &Rows| -> usize {
            old.values().flat_map(|row| new.values().map(move |plain| files_shared(plain, (system, row), gone))).sum()
        };
        let counted = gone.iter().map(|(system, old)| (shared(system, old), system, old));
        let Some((1.., system, old)) = counted.max_by_key(|(shared, ..)| *shared) else { return };
        for (id, row) in new {
            let candidates = old.iter().map(|(id, former)| (*id, *former));
            let former = nearest(id, row, candidates, |former| files_shared(row, (system, former), gone));
            former.into_iter().for_each(|former| self.add((system, former), ("", id)));
        }
    }
}

fn by_system<'a>(rows: impl Iterator<Item = (&'a str, &'a Cells)>, is_system: impl Fn(&str) -> bool) -> Systems<'a> {
    let mut systems = Systems::new();
    for (id, cells) in rows {
        let (system, id) = id.split_once(SYSTEM_SEPARATOR).filter(|(name, _)| is_system(name)).unwrap_or(("", id));
        systems.entry(system).or_default().insert(id, cells);
    }
    systems
}

/// The register's cells name the system.
fn rows_alike((old, old_rows): (&str, &Rows), (new, new_rows): (&str, &Rows)) -> usize {
    let is_same = |(one, other): (&String, &String)| {
        same_but_for_lines(&one.replace(&format!("{old}: "), ""), &other.replace(&format!("{new}: "), ""))
    };
    let is_alike = |one: &Cells, other: &Cells| {
        TELLING.iter().all(|column| one.get(column).zip(other.get(column)).is_none_or(is_same))
    };
    old_rows.iter().filter(|(id, cells)| new_rows.get(*id).is_some_and(|other| is_alike(cells, other))).count()
}

/// The one with the same id. But the ids of an application's own business go by the sizes of its parts, so those are
/// matched by their files and names.
fn nearest<'a>(
    id: &str,
    row: &Cells,
    mut candidates: impl Iterator<Item = (&'a str, &'a Cells)>,
    files_shared: impl Fn(&Cells) -> usize,
) -> Option<&'a str> {
    if !is_own_business(id) {
        return candidates.find(|(other, _)| *other == id).map(|(other, _)| other);
    }
    let ranked = candidates.filter(|(other, _)| is_own_business(other)).map(|(other, cells)| {
        let is_namesake = row.get(&Column::Function).is_some_and(|name| cells.get(&Column::Function) == Some(name));
        let files = files_shared(cells);
        (files > 0, is_namesake, files, other == id, other)
    });
    ranked.filter(|(shares_files, is_namesake, ..)| *shares_files || *is_namesake).max().map(|(.., other)| other)
}

/// How many of the files that a checkout's row cites, from its top, are those that a system's row cites, from its own.
fn files_shared(whole: &Cells, (system, part): (&str, &Cells), all: &Systems) -> usize {
    let is_its = |path: &&str| {
        let folders = cited_files(part).filter_map(|file| path.strip_suffix(file));
        let mut names = folders.filter(|it| it.is_empty() || it.ends_with('/')).map(|it| it.rsplit('/').nth(1));
        names.any(|name| name.is_none_or(|name| name == system || !all.contains_key(name)))
    };
    BTreeSet::from_iter(cited_files(whole).filter(is_its)).len()
}
