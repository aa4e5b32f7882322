//! What a file is, by its name or else by its first line.

use std::collections::BTreeMap;
use std::path::Path;

use super::text::start_of;
use crate::catalogue::files::{FILES, Kind};
use crate::catalogue::languages;

const FIRST_LINE_BYTES: usize = 256;
/// The language of a script whose interpreter we do not know.
const OTHER_SCRIPTS: &str = "other scripting languages";

/// What can be done with a file.
pub enum Content {
    Readable(Kind),
    /// Code that no reader understands, and its language.
    Foreign(&'static str),
}

impl Kind {
    pub fn of(file_name: &str) -> Option<Kind> {
        let lower = file_name.to_lowercase();
        Kind::of_lower_case(&lower).or_else(|| {
            let (name, extension) = lower.rsplit_once('.')?;
            let sampled =
                FILES.sample_extensions.iter().any(|sample| sample == extension).then(|| Kind::of_lower_case(name))?;
            sampled.or_else(|| key_of(&FILES.last_resorts, extension).copied())
        })
    }

    fn of_lower_case(name: &str) -> Option<Kind> {
        let by_extension = by_extension(&FILES.extensions, name).copied();
        let named = FILES
            .names
            .iter()
            .find(|named| !(named.unless_extension && by_extension.is_some()) && named.names.matches(name));
        named.map(|named| named.kind).or(by_extension)
    }

    /// Its name in the coverage table.
    pub fn label(self) -> &'static str {
        match self {
            Kind::JavaScript => "JavaScript",
            Kind::TypeScript | Kind::Tsx => "TypeScript",
            Kind::Python => "Python",
            Kind::Php => "PHP",
            Kind::Go => "Go",
            Kind::Ruby => "Ruby",
            Kind::Java => "Java",
            Kind::Kotlin => "Kotlin",
            Kind::CSharp => "C#",
            Kind::Component => "Vue, Svelte and Astro",
            Kind::Page | Kind::Pug => "HTML and templates",
            Kind::Stylesheet => "Stylesheets",
            Kind::Sql => "SQL",
            Kind::Prisma => "Prisma",
            Kind::Graphql => "GraphQL",
            Kind::Terraform => "Terraform",
            Kind::Env => "Environment files",
            Kind::Json => "JSON",
            Kind::Yaml => "YAML",
            Kind::Toml => "TOML",
            Kind::Xml => "XML",
            Kind::Csv => "CSV",
            Kind::Spreadsheet | Kind::WordProcessor => "Office documents (as inventories only)",
            Kind::Markdown => "Markdown",
            Kind::Text => "Plain text",
            Kind::Build => "Other configuration",
        }
    }

    /// It has no text until it is unpacked.
    pub fn is_office(self) -> bool {
        matches!(self, Kind::Spreadsheet | Kind::WordProcessor)
    }

    pub(super) fn is_code(self) -> bool {
        languages::of_kind(self).is_some()
    }
}

impl Content {
    pub fn of(name: &str, location: &Path) -> Option<Content> {
        let by_name = Kind::of(name).map(Content::Readable).or_else(|| other_language(name).map(Content::Foreign));
        by_name.or_else(|| Content::of_first_line(start_of(location, FIRST_LINE_BYTES)?.trim_start().lines().next()?))
    }

    fn of_first_line(line: &str) -> Option<Content> {
        if line.starts_with("<?php") {
            return Some(Content::Readable(Kind::Php));
        }
        let command = line.strip_prefix("#!")?.trim_start();
        // `env`, its options or a runner such as `npx` may come first.
        let mut programs = command.split_whitespace().filter_map(|word| word.rsplit(['/', '\\']).next()).map(|name| {
            name.trim_end_matches(".exe").trim_end_matches(|last: char| last.is_ascii_digit() || last == '.')
        });
        let known = programs.find_map(|program| match key_of(&FILES.interpreters, program) {
            Some(kind) => Some(Content::Readable(*kind)),
            None => key_of(&FILES.other_interpreters, program).map(|language| Content::Foreign(language)),
        });
        known.or(command.starts_with('/').then_some(Content::Foreign(OTHER_SCRIPTS)))
    }
}

/// The programming language of a file that no reader understands.
pub fn other_language(file_name: &str) -> Option<&'static str> {
    by_extension(&FILES.not_analysed, &file_name.to_lowercase()).map(String::as_str)
}

/// In any language.
pub fn is_code_name(file_name: &str) -> bool {
    Kind::of(file_name).is_some_and(Kind::is_code) || other_language(file_name).is_some()
}

fn by_extension<'a, K>(table: &'a BTreeMap<K, Vec<String>>, name: &str) -> Option<&'a K> {
    key_of(table, name.rsplit_once('.')?.1)
}

fn key_of<'a, K>(table: &'a BTreeMap<K, Vec<String>>, wanted: &str) -> Option<&'a K> {
    table.iter().find(|(_, known)| known.iter().any(|known| known == wanted)).map(|(key, _)| key)
}
