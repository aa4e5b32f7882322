//! The columns of the exported record, and how other people's workbooks head them: `references/record.yaml`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::yaml;

pub static RECORD: LazyLock<Record> = LazyLock::new(|| yaml::reference!("record.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub columns: Vec<RecordColumn>,
    fillers: Vec<String>,
    barriers: Vec<String>,
    name_labels: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordColumn {
    /// Its name in `templates/export/record.md`.
    pub key: String,
    pub heading: String,
    #[serde(default)]
    pub part: Part,
    #[serde(skip_serializing)]
    names: Vec<String>,
    /// These count only as a whole heading.
    #[serde(default, skip_serializing)]
    bare_names: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// The same for every activity.
    Organisation,
    #[default]
    Activity,
    /// Left out of our own layout when no activity has anything in it.
    Optional,
    /// Only written where a template asks for it.
    Asked,
}

impl Record {
    /// The column that the heading is a name of, as a whole. It may give the name in two languages.
    pub fn named(&self, heading: &str) -> Option<&RecordColumn> {
        let whole = |text: &str| {
            let words = self.words(text);
            let is_named = |column: &&RecordColumn| {
                let mut names = column.names.iter().chain(&column.bare_names).chain([&column.heading]);
                names.any(|name| self.words(name) == words)
            };
            self.columns.iter().find(is_named).filter(|_| !words.is_empty())
        };
        whole(heading).or_else(|| whole(heading.lines().next()?)).or_else(|| {
            let (first, second) = heading.split_once('/')?;
            whole(first).filter(|column| whole(second).is_some_and(|other| other.key == column.key))
        })
    }

    /// Also a heading that holds one column's name among other words, unless those make it something else.
    pub fn meant_by(&self, heading: &str) -> Option<&RecordColumn> {
        self.named(heading).or_else(|| {
            let words = self.words(heading);
            let mut found = Vec::new();
            for column in &self.columns {
                let names = column.names.iter().map(|name| self.words(name));
                let held = names.filter(|name| words.windows(name.len().max(1)).any(|run| run == name));
                found.extend(held.map(|name| (name, column)));
            }
            let (name, column) = found.iter().max_by_key(|(name, _)| name.len())?;
            let is_barrier = |word: &String| self.barriers.iter().any(|barrier| self.words(barrier) == [word.as_str()]);
            let is_barred = words.iter().any(|word| !name.contains(word) && is_barrier(word));
            let is_alone =
                found.iter().all(|(other, its)| its.key == column.key || other.iter().all(|word| name.contains(word)));
            (is_alone && !is_barred).then_some(*column)
        })
    }

    pub fn asks_for_a_name(&self, label: &str) -> bool {
        self.name_labels.iter().any(|name| self.words(name) == self.words(label))
    }

    /// Without brackets, numbering, accents, plurals and fillers.
    fn words(&self, heading: &str) -> Vec<String> {
        let outside = heading.split('(').enumerate().map(|(index, part)| match part.split_once(')') {
            Some((_, after)) => after,
            None if index == 0 => part,
            None => "",
        });
        let text = String::from_iter(outside).to_lowercase();
        let text =
            String::from_iter(text.trim_start_matches(|letter: char| !letter.is_alphabetic()).chars().map(unaccented));
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        let words = words.filter(|word| !word.is_empty() && !self.fillers.iter().any(|filler| filler == word));
        words
            .map(|word| {
                word.trim_end_matches('s')
                    .replace("ae", "a")
                    .replace("oe", "o")
                    .replace("ue", "u")
                    .replace("iz", "is")
                    .replace('ß', "ss")
            })
            .collect()
    }
}

fn unaccented(letter: char) -> char {
    match letter {
        'à' | 'â' | 'ä' => 'a',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' | 'ö' => 'o',
        'ù' | 'û' | 'ü' => 'u',
        'ç' => 'c',
        _ => letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Column;

    fn key(heading: &str) -> &'static str {
        RECORD.meant_by(heading).map_or("", |column| &column.key)
    }

    #[test]
    fn headings_are_matched_by_meaning() {
        let headings = [
            ("3. Finalité(s) du traitement", "purpose"),
            ("Délais prévus pour l'effacement des données", "retention"),
            ("Catégories de données traitées", "data"),
            ("Transferts vers des pays tiers", "countries"),
            ("Mesures de sécurité organisationnelles et techniques", "security"),
            ("Kategorien von Empfaengern", "recipients"),
            ("Kategorien betroffener Personen", "people"),
            ("LÖSCHFRISTEN*", "retention"),
            ("Rechtsgrundlage / Legal basis", "basis"),
            ("How long do we keep it?", "retention"),
            ("Main purposes of this system", "purpose"),
            ("Link to retention and erasure policy document", "policy"),
            ("Retention policy review date", ""),
            ("Has a personal data breach occurred?", ""),
            ("Retention owner", ""),
            ("Budget code", ""),
            ("", ""),
        ];
        for (heading, expected) in headings {
            assert_eq!(key(heading), expected, "{heading}");
        }
    }

    #[test]
    fn each_name_belongs_to_one_column_and_each_heading_of_the_workbook_is_one() {
        for column in &RECORD.columns {
            for name in column.names.iter().chain(&column.bare_names).chain([&column.heading]) {
                assert_eq!(key(name), column.key, "{name}");
            }
        }
        for column in Column::ROPA.into_iter().filter(|column| *column != Column::SourceFiles) {
            assert!(RECORD.named(column.heading()).is_some(), "{column}");
        }
    }
}
