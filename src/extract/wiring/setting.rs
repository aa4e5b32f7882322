//! A key and its value, whichever format they were written in.

use super::Weight;
use crate::catalogue::languages;
use crate::catalogue::services::without_passwords;
use crate::catalogue::wiring::WIRING;
use crate::checkout::File;
use crate::extract::settings::is_variable;
use crate::model::{Name, Place};
use crate::words;

/// Anything longer is a certificate, a script or prose.
const LONGEST_TEXT: usize = 1000;

#[derive(Debug)]
pub struct Setting {
    /// The variable's name; or the keys, callees and file name that lead to the value.
    pub path: Vec<String>,
    /// Without its passwords. With `variable`, the value when that is not set.
    pub value: String,
    /// The environment variable that the value is read from.
    pub variable: Option<String>,
    pub origin: Origin,
    pub weight: Weight,
    pub place: Place,
}

impl Setting {
    /// The variable that it reads, or that it is.
    pub fn variable_name(&self) -> Option<&str> {
        self.variable.as_ref().or(self.path.last().filter(|name| is_variable(name))).map(String::as_str)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It gives an environment variable its value.
    Environment,
    Configuration,
    /// Code that is not configuration as such, but sets up a facility.
    Code,
}

/// Collects the settings of one file.
pub struct Collector<'a> {
    settings: &'a mut Vec<Setting>,
    /// Leads to the values that are being read.
    pub path: Vec<String>,
    pub origin: Origin,
    weight: Weight,
    file: Name,
}

impl<'a> Collector<'a> {
    pub fn new(file: &File, settings: &'a mut Vec<Setting>) -> Collector<'a> {
        Collector {
            settings,
            path: Vec::new(),
            origin: Origin::Configuration,
            weight: weight_of(file),
            file: file.path,
        }
    }

    pub fn place(&self, line: u32) -> Place {
        Place::new(self.file, line)
    }

    pub fn enter(&mut self, key: &str) {
        const LONGEST_KEY: usize = 80;
        self.path.push(key[..key.floor_char_boundary(LONGEST_KEY)].into());
    }

    pub fn leave(&mut self) {
        self.path.pop();
    }

    /// The file's, unless one of the outer keys opens a block for development.
    pub fn weight(&self) -> Weight {
        let is_development = |key: &String| WIRING.files.development.has(&key.to_ascii_lowercase());
        if self.path.iter().take(3).any(is_development) { Weight::Development } else { self.weight }
    }

    pub fn variable(&mut self, name: &str, value: &str, line: u32) {
        let value = reference_in(value).map_or(value, |(_, default)| default);
        self.push(vec![name.into()], value, None, Origin::Environment, line);
    }

    /// `value` may refer to a variable, as Compose, Symfony and Spring write it.
    pub fn text(&mut self, value: &str, line: u32) {
        // What an ERB tag prints into an address is not known.
        if let Some((before, (_, after))) = value
            .split_once("<%")
            .filter(|(before, _)| before.contains("//"))
            .and_then(|(it, rest)| Some((it, rest.rsplit_once("%>")?)))
        {
            return self.value(&format!("{before}{}{after}", crate::catalogue::services::HOLE), None, line);
        }
        let (variable, value) = reference_in(value).map_or((None, value), |(name, default)| (Some(name), default));
        self.value(value, variable, line);
    }

    pub fn value(&mut self, value: &str, variable: Option<&str>, line: u32) {
        const DEEPEST_KEYS: usize = 8;
        let path = self.path[self.path.len().saturating_sub(DEEPEST_KEYS)..].to_vec();
        self.push(path, value, variable, self.origin, line);
    }

    fn push(&mut self, path: Vec<String>, value: &str, variable: Option<&str>, origin: Origin, line: u32) {
        let value = without_passwords(if value.len() > LONGEST_TEXT { "" } else { value.trim() });
        let (variable, weight, place) = (variable.map(String::from), self.weight(), self.place(line));
        self.settings.push(Setting { path, value, variable, origin, weight, place });
    }
}

/// The variable and default of `${X}`, `${X:-default}`, `<%= ENV["X"] %>` or `%env(resolve:X)%`.
fn reference_in(value: &str) -> Option<(&str, &str)> {
    if let Some((_, rest)) = value.strip_prefix("<%=").and_then(|code| code.split_once("ENV")) {
        let mut quoted = rest.split(['"', '\'']).skip(1).step_by(2);
        return Some((quoted.next().filter(|name| is_variable(name))?, quoted.next().unwrap_or_default()));
    }
    let shell = value.strip_prefix("${").and_then(|rest| rest.strip_suffix('}')).filter(|inside| !inside.contains('}'));
    let (name, default) = match shell {
        Some(inside) => inside.split_once([':', '-']).unwrap_or((inside, "")),
        None => (value.strip_prefix("%env(")?.strip_suffix(")%")?.rsplit(':').next()?, ""),
    };
    is_variable(name).then(|| (name, default.trim_start_matches('-')))
}

/// `.env.development` and `config/packages/dev/x.yaml` say nothing of production.
pub fn weight_of(file: &File) -> Weight {
    let mut segments = file.path.rsplit('/');
    let name = words::split(segments.next().unwrap_or_default());
    let is_code = languages::of_kind(file.kind).is_some();
    // `.dev.vars` is where Wrangler keeps the variables that production has too.
    let is_development = WIRING.files.development.is_in(&name) && !file.name().starts_with(".dev.vars")
        || segments.next().is_some_and(|folder| WIRING.files.development.has(folder))
        || WIRING.is_aside(&file.path);
    if is_development {
        Weight::Development
    } else if WIRING.files.sample.is_in(&name) && !WIRING.files.production.is_in(&name) && !is_code
        || file.name() == ".env"
    {
        Weight::Sample
    } else {
        Weight::Declared
    }
}

/// `TEXTS_BASE_URL` for `texts.base-url` and `Texts:BaseUrl`: the variable that would override a property.
pub fn property_variable(key: &str) -> String {
    words::split(key).join("_").to_ascii_uppercase()
}
