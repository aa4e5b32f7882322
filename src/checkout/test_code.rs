//! Tells tests from code that only has a test's name: `BloodTest.php`, `features/tests/`.

use std::fs;
use std::path::Path;

use super::text::start_of;
use super::{Omission, omit};
use crate::catalogue::files::FILES;
use crate::words;

const READ_BYTES: usize = 256 << 10;
/// A folder of tests shows what it is within this many entries.
const SAMPLED_ENTRIES: usize = 200;

/// Whether the file uses a test framework, or declares a test as one would find it.
pub fn is_test(location: &Path) -> bool {
    let (marks, text) = (&FILES.test_marks, start_of(location, READ_BYTES).unwrap_or_default());
    let is_comment = |line: &&str| ["# ", "//", "/*", "*"].iter().any(|opening| line.starts_with(opening));
    let code = Vec::from_iter(text.lines().map(str::trim_start).filter(|line| !is_comment(line)));
    let has = |mark: &String| code.iter().any(|line| line.contains(mark));
    marks.anywhere.iter().any(has)
        || marks.opening.iter().any(|mark| code.iter().any(|line| line.starts_with(mark)))
        || marks.together.iter().any(|marks| marks.iter().all(has))
}

/// Whether the folder is a .NET project that a test runner runs, whatever it is called.
pub fn is_test_project(folder: &Path, entries: &[&str]) -> bool {
    let projects = Vec::from_iter(entries.iter().filter(|entry| entry.ends_with(".csproj")));
    let is_marked = |text: String| FILES.test_marks.projects.iter().any(|mark| text.contains(mark));
    !projects.is_empty() && projects.iter().all(|name| start_of(&folder.join(name), READ_BYTES).is_some_and(is_marked))
}

/// Whether there is a test in the folder or below it, or else no code at all.
pub fn holds_tests(folder: &Path) -> bool {
    holds(folder, is_test)
}

/// The same, or code that speaks of made-up data. A football club's fixtures do not.
pub fn holds_stand_ins(folder: &Path) -> bool {
    holds(folder, |location| {
        let text = start_of(location, READ_BYTES).unwrap_or_default();
        is_test(location) || words::split(&text).iter().any(|word| FILES.test_marks.made_up.contains(word))
    })
}

fn holds(folder: &Path, is_test: impl Fn(&Path) -> bool) -> bool {
    let (mut folders, mut left, mut has_code) = (vec![folder.to_owned()], SAMPLED_ENTRIES, false);
    while let Some(folder) = folders.pop() {
        let mut entries: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().collect();
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries.into_iter().take(left) {
            left -= 1;
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_code = super::kind::is_code_name(&name);
            if entry.file_type().is_ok_and(|file_type| file_type.is_dir()) {
                folders.push(entry.path());
            } else if omit::by_file_name(&name) == Some(Omission::Tests) || is_code && is_test(&entry.path()) {
                return true;
            }
            has_code |= is_code;
        }
    }
    !has_code
}
