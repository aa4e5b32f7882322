//! The review folder across scans: merges, safety, `init`, `diff` and `gdpr-review.yaml`.

mod combine;
mod config;
mod decisions;
mod diff;
mod export;
mod folder;
mod formats;
mod register;
mod resaved;
mod scopes;
mod sheets;
mod workbook;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{DATE, Project, Run};

const WORKBOOK: &str = "ropa-draft.xlsx";
const REGISTER: &str = "transfer-register.csv";
const SCHEMA: &str = "CREATE TABLE users (id int, email text, password_hash text);\n";
const PAY: &str = "require('stripe')('k').customers.create({ email: user.email });\n";
const PAY_WITH_PHONE: &str = "require('stripe')('k').customers.create({ email: user.email, phone: user.phone });\n";
const SUPPORT: &str = "require('node-zendesk').createClient({}).users.create({ user: { phone: user.phone } });\n";
const TRACK: &str = "require('mixpanel').init('k').people.set(user.id, { $email: user.email });\n";
const SHIP: &str = "fetch('https://api.parcelwing.io/labels', { body: user.postcode });\n";

fn shop() -> Project {
    Project::new(&[("schema.sql", SCHEMA), ("pay.js", PAY), ("track.js", TRACK), ("ship.js", SHIP)])
}

fn scanned_shop() -> Project {
    let project = shop();
    project.scan();
    project
}

/// A new recipient, a new element for an old one, and a new stored field.
fn change_the_code(project: &Project) {
    project.write("support.js", SUPPORT);
    project.write("pay.js", PAY_WITH_PHONE);
    project.write("schema.sql", SCHEMA.replace("id int,", "id int, date_of_birth date,"));
}

fn rescan(project: &Project) -> Run {
    project.run(&["scan", "--date", DATE])
}

/// Every file under `folder`, by relative path.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files =
        ignore::WalkBuilder::new(folder).standard_filters(false).build().map(|entry| entry.unwrap().into_path());
    let read = |path: PathBuf| (path.strip_prefix(folder).unwrap().to_owned(), fs::read(&path).unwrap());
    files.filter(|path| path.is_file()).map(read).collect()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

/// After a change to the code, a scan must exit 2, say these things and change nothing.
#[track_caller]
fn assert_refused(project: &Project, parts: &[&str]) {
    change_the_code(project);
    let before = contents(&project.output(""));
    let run = rescan(project);
    assert_eq!(run.code, 2, "{}", run.stdout);
    assert_has(&run.stderr, parts);
    assert!(!run.stderr.contains("panicked"), "{}", run.stderr);
    assert!(contents(&project.output("")) == before, "the folder changed");
}
