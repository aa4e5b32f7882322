//! Tells the application's own writing from dependencies, build output and tests.

use std::collections::BTreeMap;
use std::path::Path;

use super::text::{HEAD_BYTES, start_of};
use super::{File, Kind, test_code};
use crate::catalogue::files::{FILES, Omission, Patterns};

/// A line of code that nobody would write by hand.
const MINIFIED_LINE_BYTES: usize = 2000;
/// Smaller files are more likely to set a library up than to be a copy of it.
const LIBRARY_BYTES: usize = 40 << 10;
const PLUGIN_BYTES: usize = 8 << 10;
/// Where a file's opening comment is looked for.
const BANNER_LINES: usize = 12;

/// What the folders between the nearest manifest and a file say about it.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    source: bool,
    routes: bool,
    assets: bool,
    parent: Parent,
}

/// The folder that something stands directly in.
#[derive(Clone, Copy, Default, PartialEq)]
enum Parent {
    /// The top of the checkout or of a project.
    #[default]
    Top,
    /// `src`, where tests and their helpers often have a folder.
    Sources,
    /// Its folders are named after parts of the product.
    Features,
    Other,
}

impl Surroundings {
    pub fn inside(self, folder: &str, entries: &[&str]) -> Surroundings {
        if holds(entries, &FILES.manifests) {
            return Surroundings::default();
        }
        let source = FILES.folders.source.matches(folder) || entries.contains(&"__init__.py");
        Surroundings {
            source: self.source || source,
            routes: self.routes || FILES.folders.routes.matches(folder) || holds(entries, &FILES.router_files),
            assets: FILES.folders.assets.matches(folder) || self.assets && (!source || folder == "lib"),
            parent: match folder {
                "src" => Parent::Sources,
                _ if FILES.folders.features.matches(folder) => Parent::Features,
                _ => Parent::Other,
            },
        }
    }
}

fn holds(entries: &[&str], patterns: &Patterns) -> bool {
    entries.iter().any(|entry| patterns.matches(entry))
}

fn lookup(table: &BTreeMap<Omission, Patterns>, name: &str) -> Option<Omission> {
    table.iter().find(|(_, patterns)| patterns.matches(name)).map(|(omission, _)| *omission)
}

pub fn by_folder_name(name: &str) -> Option<Omission> {
    lookup(&FILES.folders.always, name)
}

/// For a folder whose name alone does not settle it.
pub fn by_folder_entries(name: &str, location: &Path, entries: &[&str], around: Surroundings) -> Option<Omission> {
    if entries.contains(&"pyvenv.cfg") || entries.contains(&"conda-meta") {
        return Some(Omission::Dependencies);
    }
    if is_test_source_set(name, entries, around) || test_code::is_test_project(location, entries) {
        return Some(Omission::Tests);
    }
    let is_tool_output = FILES.folders.tool_output.get(name).is_some_and(|marks| holds(entries, marks));
    let omission = lookup(&FILES.folders.usually, name).or(is_tool_output.then_some(Omission::BuildOutput))?;
    let is_own = match omission {
        _ if holds(entries, &FILES.installed) => false,
        _ if holds(entries, &FILES.route_files) && !name.starts_with("test") => true,
        Omission::Tests
            if around.source && FILES.folders.fixtures.matches(name) && !test_code::holds_stand_ins(location) =>
        {
            true
        }
        Omission::Tests => may_be_feature(name, entries, around) && !test_code::holds_tests(location),
        _ if around.assets => false,
        Omission::BuildOutput if is_hand_written(entries, around) => true,
        _ => {
            around.source || around.parent == Parent::Features || entries.contains(&"__init__.py") || name == "vendors"
        }
    };
    (!is_own).then_some(omission)
}

/// Fixtures or mocks that use no test framework: the application's own, if it imports them.
pub fn may_be_shipped(name: &str, location: &Path) -> bool {
    FILES.folders.test_doubles.matches(name) && !test_code::holds_tests(location)
}

/// Gradle's and Maven's `src/integrationTest/java`.
fn is_test_source_set(name: &str, entries: &[&str], around: Surroundings) -> bool {
    around.parent == Parent::Sources
        && FILES.folders.test_source_sets.matches(name)
        && entries.iter().any(|entry| matches!(*entry, "java" | "kotlin" | "groovy" | "scala"))
}

/// Output stands beside its project's manifest; a folder with a manifest anywhere else is a project.
fn is_hand_written(entries: &[&str], around: Surroundings) -> bool {
    let is_source = |entry: &&str| FILES.hand_written.matches(entry) && !entry.ends_with(".d.ts");
    // A compiler may copy `src` into its output, but then without a manifest.
    let is_project = holds(entries, &FILES.manifests) && (around.parent != Parent::Top || entries.contains(&"src"));
    is_project || entries.iter().any(is_source)
}

/// A test's name where tests are not usually kept: `pages/api/test/`, `src/features/tests/`.
fn may_be_feature(name: &str, entries: &[&str], around: Surroundings) -> bool {
    let has_route = entries
        .iter()
        .any(|entry| entry.starts_with('[') || !entry.ends_with(".py") && FILES.route_files.matches(entry));
    let is_routed = has_route || around.routes && FILES.folders.route_words.matches(name);
    is_routed
        || match around.parent {
            Parent::Features => !name.to_lowercase().starts_with("mock"),
            _ if FILES.folders.test_doubles.matches(name) => false,
            Parent::Top => false,
            Parent::Sources => !matches!(name, "test" | "tests" | "spec" | "specs"),
            Parent::Other => around.source || name == "testing",
        }
}

pub fn by_file(name: &str, location: &Path) -> Option<Omission> {
    by_file_name(name)
        .or_else(|| (FILES.test_like.matches(name) && test_code::is_test(location)).then_some(Omission::Tests))
}

/// `lang/de/auth.php` beside `lang/en/auth.php`, if it holds only wording.
fn is_translation(location: &Path, text: &str) -> bool {
    const BEHAVIOUR: [&str; 7] = ["->", "::", "$_", "curl_", "<script", "src=", "function "];
    let original = || {
        let (folder, name) = (location.parent()?, location.file_name()?);
        let (all, language) = (folder.parent()?, folder.file_name()?.to_str()?);
        let is_other = FILES.folders.translations.matches(all.file_name()?.to_str()?)
            && !language.starts_with("en")
            && !BEHAVIOUR.iter().any(|mark| text.contains(mark));
        FILES.folders.english.iter().filter(|_| is_other).find(|english| all.join(english).join(name).is_file())
    };
    original().is_some()
}

pub fn by_file_name(name: &str) -> Option<Omission> {
    lookup(&FILES.files, name)
}

/// An OpenAPI document describes the application, though it is often kept in `spec/`.
pub fn is_api_description(location: &Path, kind: Kind) -> bool {
    let declares = |line: &str| {
        let key = line.trim_start_matches([' ', '\t', '{', '"']).split(['"', ':']).next();
        matches!(key, Some("openapi" | "swagger" | "asyncapi"))
    };
    matches!(kind, Kind::Json | Kind::Yaml)
        && start_of(location, HEAD_BYTES).is_some_and(|head| head.lines().any(declares))
}

/// Our own output, known by its `findings.json` whatever the folder is called.
pub fn is_review_folder(location: &Path, entries: &[&str]) -> bool {
    let is_ours = |head: String| head.contains("\"format_version\"") && head.contains("\"catalogue_digest\"");
    entries.contains(&"findings.json") && start_of(&location.join("findings.json"), HEAD_BYTES).is_some_and(is_ours)
}

pub fn by_content(file: &File, text: &str) -> Option<Omission> {
    let is_asset = matches!(file.kind, Kind::JavaScript | Kind::Stylesheet);
    if !is_asset && !file.kind.is_code() || FILES.generated.still_read.matches(file.name()) {
        return None;
    }
    if file.kind == Kind::Php && is_translation(&file.location, text) {
        return Some(Omission::Translations);
    }
    let banner = banner(text);
    let says = |marks: &[String]| marks.iter().any(|mark| banner.contains(mark));
    if says(&FILES.generated.marks) || states_its_origin(&banner) && says(&FILES.generated.warnings) {
        return Some(Omission::Generated);
    }
    let is_shelved = || {
        file.path.split('/').any(|folder| FILES.folders.assets.matches(folder) || FILES.folders.shelves.matches(folder))
    };
    let is_large = |bytes| text.len() > bytes && is_shelved();
    let (has_version, has_terms) = (states_version(&banner), states_terms(&banner));
    let is_copy = || match is_named_after_library(file.name()) {
        true => has_version || is_minified(file, text) || is_large(LIBRARY_BYTES),
        false => has_terms && is_minified(file, text) || has_terms && has_version && is_large(PLUGIN_BYTES),
    };
    (is_asset && is_copy()).then_some(Omission::Dependencies)
}

/// The comments that open a file, in lower case.
fn banner(text: &str) -> String {
    let head = &text[..text.floor_char_boundary(MINIFIED_LINE_BYTES)];
    let head = head.trim_start_matches("<?php").trim_start();
    match head.strip_prefix("/*") {
        Some(comment) => comment.split("*/").next().unwrap_or_default().to_lowercase(),
        None => {
            let comments = head.lines().take(BANNER_LINES).take_while(|line| line.starts_with(['/', '#']));
            comments.collect::<Vec<_>>().join("\n").to_lowercase()
        }
    }
}

/// "This file was generated", but not "invoices generated by this module".
fn states_its_origin(banner: &str) -> bool {
    let generated = &FILES.generated;
    banner.split(['\n', '.', ',', ':', ';', '!']).any(|sentence| {
        let mut words = sentence.split(|next: char| !next.is_alphabetic()).filter(|word| !word.is_empty());
        let verb = words.find(|word| generated.subjects.iter().all(|subject| subject != word));
        generated.origins.iter().any(|origin| Some(origin.as_str()) == verb)
    })
}

/// A published library opens with its version; an application's files seldom state one.
fn states_version(banner: &str) -> bool {
    let is_version = |word: &str| {
        let numbers = word.trim_end_matches('.').split('.');
        numbers.clone().count() == 3 && numbers.into_iter().all(|number| matches!(number.len(), 1 | 2))
    };
    // `@since` tells when a file joined its project.
    let mut lines = banner.lines().filter(|line| !line.contains("@since"));
    lines.any(|line| line.split(|c: char| !c.is_ascii_digit() && c != '.').any(is_version))
}

/// `/*!` asks minifiers to keep a notice.
fn states_terms(banner: &str) -> bool {
    banner.starts_with('!') || ["licen", "copyright", "(c)", "©"].iter().any(|word| banner.contains(word))
}

fn is_named_after_library(name: &str) -> bool {
    let name = name.to_lowercase();
    let ends_name = |rest: &str| {
        rest.starts_with('.') || rest.starts_with('-') && rest[1..].starts_with(|c: char| c.is_ascii_digit())
    };
    FILES.libraries.iter().any(|library| name.strip_prefix(library).is_some_and(ends_name))
}

/// Most of it is on very long lines of statements. One long string, such as an image, is not enough.
pub fn is_minified(file: &File, text: &str) -> bool {
    let is_dense = |line: &&str| {
        line.len() > MINIFIED_LINE_BYTES && line.bytes().filter(|byte| b";{(".contains(byte)).count() * 100 > line.len()
    };
    match file.kind {
        Kind::JavaScript | Kind::Stylesheet if file.name().contains(".min.") => true,
        Kind::JavaScript => text.lines().filter(is_dense).map(str::len).sum::<usize>() * 2 > text.len(),
        _ => false,
    }
}
