//! `references/files.yaml`: what the names of files and folders say about them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::yaml;

pub static FILES: LazyLock<Files> = LazyLock::new(|| yaml::reference!("files.yaml"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    JavaScript,
    TypeScript,
    Tsx,
    Python,
    Php,
    Go,
    Ruby,
    Java,
    Kotlin,
    CSharp,
    /// Vue, Svelte and Astro.
    Component,
    /// HTML, and templates with HTML's syntax: Blade, Twig, Jinja, EJS, Handlebars.
    Page,
    Pug,
    Stylesheet,
    Sql,
    Prisma,
    Graphql,
    Terraform,
    /// `.env` and its samples.
    Env,
    Json,
    Yaml,
    Toml,
    Xml,
    Csv,
    /// Excel and OpenDocument. Like the next, it is read only as an inventory.
    Spreadsheet,
    WordProcessor,
    /// MDX included.
    Markdown,
    /// Plain text, `requirements.txt` included.
    Text,
    /// Other manifests and settings, known by name: `Gemfile`, `go.mod`, Gradle, `Dockerfile`, INI.
    Build,
}

/// Why something is left out on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Omission {
    Dependencies,
    BuildOutput,
    Tests,
    Temporary,
    LockFiles,
    Generated,
    Excluded,
    Links,
    Translations,
}

impl Omission {
    pub fn label(self) -> &'static str {
        match self {
            Omission::Dependencies => "dependencies and copied libraries",
            Omission::BuildOutput => "build output",
            Omission::Tests => "tests, fixtures and mocks",
            Omission::Temporary => "temporary files",
            Omission::LockFiles => "lock files",
            Omission::Generated => "generated files",
            Omission::Excluded => "excluded by request",
            Omission::Translations => "translations of a file that was read in English",
            Omission::Links => "links and special files",
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Files {
    pub names: Vec<Named>,
    pub extensions: BTreeMap<Kind, Vec<String>>,
    pub interpreters: BTreeMap<Kind, Vec<String>>,
    pub other_interpreters: BTreeMap<String, Vec<String>>,
    pub sample_extensions: Vec<String>,
    pub last_resorts: BTreeMap<Kind, Vec<String>>,
    pub not_analysed: BTreeMap<String, Vec<String>>,
    pub folders: Folders,
    pub route_files: Patterns,
    pub router_files: Patterns,
    pub manifests: Patterns,
    pub hand_written: Patterns,
    pub installed: Patterns,
    pub files: BTreeMap<Omission, Patterns>,
    pub test_like: Patterns,
    pub test_marks: TestMarks,
    pub generated: Generated,
    pub libraries: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Named {
    pub kind: Kind,
    pub names: Patterns,
    /// A known extension wins: `.env.js` is a script.
    #[serde(default)]
    pub unless_extension: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Folders {
    pub always: BTreeMap<Omission, Patterns>,
    pub usually: BTreeMap<Omission, Patterns>,
    pub tool_output: BTreeMap<String, Patterns>,
    pub features: Patterns,
    pub source: Patterns,
    pub routes: Patterns,
    pub route_words: Patterns,
    pub test_doubles: Patterns,
    pub fixtures: Patterns,
    pub assets: Patterns,
    pub shelves: Patterns,
    pub translations: Patterns,
    pub english: Vec<String>,
    pub test_source_sets: Patterns,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TestMarks {
    pub anywhere: Vec<String>,
    pub made_up: Vec<String>,
    pub opening: Vec<String>,
    pub projects: Vec<String>,
    pub together: Vec<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Generated {
    pub still_read: Patterns,
    pub marks: Vec<String>,
    pub origins: Vec<String>,
    pub subjects: Vec<String>,
    pub warnings: Vec<String>,
}

/// Names in which `*` is any run of characters and `?` any one. They are matched directly, since
/// compiling them as globs would cost more than a small scan does.
#[derive(Deserialize)]
pub struct Patterns(Vec<String>);

impl Patterns {
    pub fn matches(&self, name: &str) -> bool {
        self.0.iter().any(|pattern| wildcard(pattern.as_bytes(), name.as_bytes()))
    }
}

fn wildcard(pattern: &[u8], name: &[u8]) -> bool {
    match (pattern, name) {
        ([b'*', rest @ ..], _) if !rest.iter().any(|byte| b"*?".contains(byte)) => name.ends_with(rest),
        ([b'*', rest @ ..], _) => (0..=name.len()).any(|skipped| wildcard(rest, &name[skipped..])),
        ([wanted, rest @ ..], [found, name @ ..]) => (wanted == found || *wanted == b'?') && wildcard(rest, name),
        _ => pattern.is_empty() && name.is_empty(),
    }
}
