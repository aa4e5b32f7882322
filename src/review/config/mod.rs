//! Finds and reads `gdpr-review.yaml`, and words its faults for someone who does not know YAML.

mod graft;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

pub use self::graft::graft;
use super::decisions::{Decisions, values};
use crate::conflicts::{self, Conflict};
use crate::model::Place;
use crate::review::decode;
use crate::yaml;

pub const FILE_NAME: &str = "gdpr-review.yaml";
const LARGEST_BYTES: u64 = 1 << 20;
const MOST_OPEN_BRACKETS: usize = 200;
const SYNTAX_REMEDY: &str = "Indent with spaces, put a space after each key's colon, and put quotation marks around \
                             text that has a colon, a comma or a leading symbol";

/// The text of a `gdpr-review.yaml`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Configuration {
    /// The file's name, by which the drafts cite an answer.
    name: String,
    text: String,
    /// By `--config`.
    pub is_named: bool,
}

impl Configuration {
    /// Reads `explicit`, else the checkout's own file if it has one.
    pub fn read(root: &Path, explicit: Option<&Path>) -> Result<Option<(Configuration, Decisions)>> {
        let path = explicit.map_or_else(|| root.join(FILE_NAME), Path::to_owned);
        let shown = path.display();
        if explicit.is_none() {
            let Ok(metadata) = path.symlink_metadata() else {
                let misnamed = path.with_extension("yml");
                ensure!(!misnamed.exists(), "{} would not be read; rename it to {FILE_NAME}", misnamed.display());
                return Ok(None);
            };
            ensure!(!metadata.is_symlink(), "{shown} is a link, which is not followed; name its target with --config");
        }
        let metadata =
            fs::metadata(&path).with_context(|| format!("cannot find {shown} (check the path after --config)"))?;
        ensure!(metadata.is_file() && metadata.len() <= LARGEST_BYTES, "{shown} must be a text file of at most 1 MiB");
        let bytes = fs::read(&path).with_context(|| format!("cannot read {shown} (check its permissions)"))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let configuration =
            Configuration { name, text: decode(&bytes).replace("\r\n", "\n"), is_named: explicit.is_some() };
        let decisions = configuration.decisions(&path)?;
        Ok(Some((configuration, decisions)))
    }

    pub fn has_text_of(&self, other: &Configuration) -> bool {
        self.text == other.text
    }

    /// A fault is reported as one in `path`.
    pub fn decisions(&self, path: &Path) -> Result<Decisions> {
        Decisions::parse(&self.text, &self.name).map_err(|fault| match fault.line {
            Some(line) => anyhow!("{}, line {line}: {}", path.display(), fault.message),
            None => anyhow!("{}: {}", path.display(), fault.message),
        })
    }
}

impl Decisions {
    pub fn load(root: &Path, explicit: Option<&Path>) -> Result<Decisions> {
        Ok(Configuration::read(root, explicit)?.map(|(_, decisions)| decisions).unwrap_or_default())
    }

    /// `file` is the name by which the drafts cite an answer.
    pub fn parse(text: &str, file: &str) -> Result<Decisions, yaml::Fault> {
        /// Read first, so that a newer file is reported as such rather than by its newer keys.
        #[derive(Default, Deserialize)]
        #[serde(default, expecting = "lines of the form `key: value`")]
        struct Versioned {
            #[serde(deserialize_with = "values::version")]
            format_version: Option<u32>,
        }
        conflicts::in_data(text).map_err(|Conflict(line)| yaml::Fault {
            line: Some(line as usize),
            message: "this is a marker of an unfinished git merge; resolve the conflict".into(),
        })?;
        check_brackets(text)?;
        let checked = yaml::locate::<serde::de::IgnoredAny>(text);
        checked.map_err(|fault| yaml::Fault { message: format!("{}. {SYNTAX_REMEDY}", fault.message), ..fault })?;
        let decisions = yaml::locate::<Option<Versioned>>(text).and_then(|_| yaml::locate::<Option<Decisions>>(text));
        let mut decisions = decisions.map_err(|fault| plainer(fault, text))?.unwrap_or_default();
        let places = Places::of(text, file);
        places.note("activities", &mut decisions.activities, |answer| &mut answer.given_at);
        places.note("stores", &mut decisions.stores, |answer| &mut answer.given_at);
        places.note("cookies", &mut decisions.cookies, |answer| &mut answer.given_at);
        places.note("services", &mut decisions.services, |answer| &mut answer.given_at);
        decisions.services = decisions.services.into_iter().map(|(id, answer)| (id.to_lowercase(), answer)).collect();
        Ok(decisions)
    }
}

/// Where each entry of each section stands.
struct Places {
    file: crate::model::Name,
    lines: BTreeMap<Vec<String>, usize>,
}

impl Places {
    fn of(text: &str, file: &str) -> Places {
        Places { file: file.into(), lines: yaml::keys(text).into_iter().map(|key| (key.path, key.line)).collect() }
    }

    /// Drops the entries that answer nothing, and tells each of the others its place.
    fn note<T: Default + PartialEq>(
        &self,
        section: &str,
        entries: &mut BTreeMap<String, T>,
        given_at: impl Fn(&mut T) -> &mut Option<Place>,
    ) {
        entries.retain(|_, answer| *answer != T::default());
        for (key, answer) in entries {
            let line = self.lines.get(&[section.to_owned(), key.clone()][..]).map_or(1, |line| *line as u32);
            *given_at(answer) = Some(Place::new(self.file, line));
        }
    }
}

/// The parser's time grows with the square of the brackets left open.
fn check_brackets(text: &str) -> Result<(), yaml::Fault> {
    let mut open = 0;
    let overfull = text.lines().position(|line| {
        line.bytes().any(|byte| {
            open = (open + usize::from(b"[{".contains(&byte))).saturating_sub(usize::from(b"]}".contains(&byte)));
            open > MOST_OPEN_BRACKETS
        })
    });
    let message = format!("more than {MOST_OPEN_BRACKETS} brackets are open; close them");
    overfull.map_or(Ok(()), |index| Err(yaml::Fault { line: Some(index + 1), message }))
}

fn plainer(fault: yaml::Fault, text: &str) -> yaml::Fault {
    const WORDS: [(&str, &str); 10] = [
        ("unknown field", "unknown key"),
        ("unknown variant", "unknown value"),
        ("missing field", "add the missing key"),
        ("duplicate field", "remove the repeated key"),
        ("invalid type: string", "found"),
        ("invalid type: sequence", "found a list"),
        ("invalid type: map", "found a key and a colon"),
        ("invalid type: unit value", "found null"),
        ("invalid type:", "found"),
        ("expected a sequence", "expected a list, each item on a line that starts with `- `"),
    ];
    let message = WORDS.iter().fold(fault.message.clone(), |message, (jargon, plain)| message.replace(jargon, plain));
    yaml::Fault { line: repetition(&fault, text).or(fault.line), message }
}

/// The parser blames a repeated key on the first line of its block.
fn repetition(fault: &yaml::Fault, text: &str) -> Option<usize> {
    let key = format!("{}:", fault.message.split_once("duplicate field `")?.1.split('`').next()?);
    let block = (1..).zip(text.lines()).skip(fault.line?.saturating_sub(1));
    block.filter(|(_, line)| line.trim_start().starts_with(&key)).nth(1).map(|(number, _)| number)
}
