//! Tells which folders of fixtures or mocks the shipped code imports. Those are shipped too.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rayon::prelude::*;
use regex::Regex;

use super::{File, text};
use crate::paths;

/// Imports open a file. One that is further down, or indented, is usually behind a switch for development.
const READ_BYTES: usize = 16 << 10;

/// The path or namespace that a line imports. A bare string is a line of Go's import block.
static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    let quoted = r#"(?:(?:import|export|\}|const|let|var|require)[^'"\n]*?(?:from|require\w*)?|\t(?:\w+ )?)[ (]*['"]([^'"\n]+)['"][);]*[ \t]*(?:(?://|#).*)?$"#;
    let bare = r"(?:from|import|use|using) (?:static )?([\w.\\]+)";
    Regex::new(&format!(r"(?mR)^\x{{feff}}?(?:{quoted}|{bare})")).expect("the pattern is valid")
});

pub fn among(folders: &[String], files: &[File]) -> BTreeSet<String> {
    let imported_by = |file: &File| {
        let head = text::start_of(&file.location, READ_BYTES).unwrap_or_default();
        let named = Vec::from_iter(folders.iter().filter(|folder| head.contains(paths::name_of(folder))));
        let is_imported = |folder: &&String| {
            let mut sources = IMPORT.captures_iter(&head).filter_map(|found| found.get(1).or(found.get(2)));
            sources.any(|source| leads_into(source.as_str(), &file.path, folder))
        };
        Vec::from_iter(named.into_iter().filter(is_imported).cloned())
    };
    files.par_iter().filter(|file| file.kind.is_code() && !folders.is_empty()).flat_map_iter(imported_by).collect()
}

fn leads_into(source: &str, importer: &str, folder: &str) -> bool {
    let (name, parent) = (paths::name_of(folder), paths::folder_of(folder));
    if source.starts_with("./") || source.starts_with("../") {
        return format!("{}/", paths::joined(paths::folder_of(importer), source)).starts_with(&format!("{folder}/"));
    }
    let segments = Vec::from_iter(source.split(['/', '.', '\\']));
    let Some(index) = segments.iter().position(|segment| *segment == name) else { return false };
    // An alias or a root namespace stands for a folder that holds the importer too.
    let is_beside = parent.is_empty() || importer.starts_with(&format!("{parent}/"));
    index <= 1 && is_beside || index > 0 && segments[index - 1].eq_ignore_ascii_case(paths::name_of(parent))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_is_found_however_its_line_ends() {
        for (opening, ending) in [("", ";\n"), ("\u{feff}", ";\r\n"), ("", " // the season's games\n")] {
            let text = format!("{opening}import games from './fixtures/games'{ending}");
            assert_eq!(&IMPORT.captures(&text).unwrap()[1], "./fixtures/games");
        }
    }
}
