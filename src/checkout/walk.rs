//! Finds the files to read. Links are never followed, and only regular files are ever opened.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, bail, ensure};
use ignore::Match;
use ignore::gitignore::Gitignore;

use super::Omission;
use super::git::{self, Repository, Tracked};
use super::kind::Content;
use super::omit::{self, Surroundings};
use super::selection::{printable, relative};
use super::{Checkout, File, Kind, Selection, absent, imported, text};
use crate::model::{Gap, Name};
use crate::paths;

const MAX_FOLDER_DEPTH: usize = 100;
/// The reviewer's answers name services, but are no evidence that the application uses them.
const OWN_CONFIGURATION: &str = "gdpr-review.yaml";

struct Walker<'a> {
    selection: &'a Selection,
    exclusions: Gitignore,
    /// Git's rules for the current folder, weakest first.
    ignores: Vec<Gitignore>,
    /// By path, for every repository met so far.
    tracked: BTreeMap<String, Tracked>,
    submodules: BTreeSet<String>,
    root: &'a Path,
    output: Option<PathBuf>,
    /// Folders of fixtures or mocks that were left out, but that shipped code might import.
    importable: Vec<String>,
    imported: &'a BTreeSet<String>,
    checkout: Checkout,
}

struct Entry {
    name: String,
    location: PathBuf,
    file_type: fs::FileType,
}

#[derive(Clone, Copy, Default)]
struct Position {
    around: Surroundings,
    depth: usize,
    /// In a `spec` folder, where only API descriptions are read.
    among_specs: bool,
    /// Git's rules ignore it, so only what git tracks is read.
    is_ignored: bool,
    /// In a folder that is left out for this reason, but for what the user asked for.
    left_out: Option<Omission>,
}

impl Checkout {
    pub fn walk(root: &Path, selection: &Selection) -> anyhow::Result<Checkout> {
        let (checkout, importable) = Checkout::walk_with(root, selection, &BTreeSet::new())?;
        let imported = imported::among(&importable, &checkout.files);
        if imported.is_empty() { Ok(checkout) } else { Ok(Checkout::walk_with(root, selection, &imported)?.0) }
    }

    fn walk_with(
        root: &Path,
        selection: &Selection,
        imported: &BTreeSet<String>,
    ) -> anyhow::Result<(Checkout, Vec<String>)> {
        let unreadable = || format!("cannot read {}; check its permissions", root.display());
        let root = root.canonicalize().with_context(unreadable)?;
        let mut walker = Walker {
            selection,
            exclusions: selection.exclusions()?,
            ignores: Vec::new(),
            tracked: BTreeMap::new(),
            submodules: BTreeSet::new(),
            root: &root,
            importable: Vec::new(),
            imported,
            output: selection.output.as_ref().and_then(|folder| folder.canonicalize().ok()),
            checkout: Checkout { name: root.file_name().map(printable).unwrap_or_default(), ..Checkout::default() },
        };
        if let Some(repository) = Repository::around(&root).filter(|found| walker.adopt(found, &root, "")) {
            walker.checkout.commit = repository.commit();
        }
        walker.entries(&root, "", &list(&root).with_context(unreadable)?, Position::default());
        walker.admit_absences();
        let mut checkout = walker.checkout;
        for inventory in &selection.inventories {
            checkout.add_inventory(&root, inventory)?;
        }
        checkout.files.sort_by_key(|file| file.path);
        Ok((checkout, walker.importable))
    }

    pub(super) fn add_inventory(&mut self, root: &Path, named: &Path) -> anyhow::Result<()> {
        let shown = named.display();
        ensure!(
            named.is_file(),
            "the inventory {shown} is not a file; correct --inventory or `inventory:` in {OWN_CONFIGURATION}"
        );
        let location = named.canonicalize().with_context(|| format!("cannot read the inventory {shown}"))?;
        let path = relative(root, &location);
        let kind = Kind::of(paths::name_of(&path)).unwrap_or(Kind::Text);
        if let Err(reason) = text::read(&location, kind) {
            bail!(
                "cannot read the inventory {shown}: {reason}; give it as .xlsx, .ods, .docx, Markdown, CSV, JSON, YAML or plain text"
            );
        }
        self.files.retain(|file| file.location != location);
        self.files.push(File {
            path: path.as_str().into(),
            location,
            kind,
            is_named_inventory: true,
            is_asked_for: true,
        });
        Ok(())
    }
}

/// A submodule's `.git` is a file that points into its parent's `modules` folder.
fn is_own_repository(entry: &Entry) -> bool {
    let is_submodule = || text::start_of(&entry.location, text::HEAD_BYTES).is_some_and(|it| it.contains("/modules/"));
    entry.name == ".git" && (entry.file_type.is_dir() || entry.file_type.is_file() && !is_submodule())
}

fn list(folder: &Path) -> io::Result<Vec<Entry>> {
    let entry = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        Ok(Entry { name: printable(&entry.file_name()), location: entry.path(), file_type: entry.file_type()? })
    };
    fs::read_dir(folder)?.map(entry).collect()
}

impl Walker<'_> {
    fn entries(&mut self, folder: &Path, prefix: &str, entries: &[Entry], position: Position) {
        let inherited = self.ignores.len();
        if !prefix.is_empty() && entries.iter().any(is_own_repository) {
            self.checkout.repositories.push(prefix.trim_end_matches('/').into());
        }
        if entries.iter().any(|entry| entry.name == ".gitignore") {
            self.ignores.extend(git::rules_in(folder));
        }
        if entries.iter().any(|entry| entry.name == ".gitmodules") {
            // An entry may outlive its submodule; where there is an index, that knows.
            let named = git::submodules_in(folder).into_iter().map(|path| paths::joined("", &path));
            let current = named.filter(|path| self.tracked.is_empty() || folder.join(path).is_dir());
            self.submodules.extend(current.map(|path| format!("{prefix}{path}")));
        }
        for entry in entries {
            let is_folder = entry.file_type.is_dir();
            let is_bookkeeping = matches!(entry.name.as_str(), ".git" | ".hg" | ".svn" | OWN_CONFIGURATION);
            let path = format!("{prefix}{}", entry.name);
            let is_ignored = position.is_ignored || git::is_ignored(&self.ignores, &entry.location, is_folder);
            if is_bookkeeping || is_ignored && !self.is_tracked(&path) && !self.leads_to_scope(&path) {
                continue;
            }
            let omission = if self.exclusions.matched(&path, is_folder).is_ignore() {
                Some(Omission::Excluded)
            } else if is_folder {
                self.folder(entry, &path, Position { is_ignored, ..position })
            } else if entry.file_type.is_file() {
                self.file(entry, &path, position)
            } else if let Some(reason) = absent::behind_link(self.root, &entry.name, &entry.location) {
                self.checkout.coverage.not_fully_read.push(Gap { file: path.as_str().into(), reason: reason.into() });
                None
            } else {
                Some(Omission::Links)
            };
            if let Some(omission) = omission {
                self.checkout.coverage.leave_out(omission.label(), if is_folder { path + "/" } else { path }.into());
            }
        }
        self.ignores.truncate(inherited);
    }

    /// Takes on a repository's rules and tracked files for `folder`, unless it is no part of it.
    fn adopt(&mut self, repository: &Repository, folder: &Path, prefix: &str) -> bool {
        let (rules, tracked) = (repository.rules_above(folder), repository.tracked(folder));
        if rules.is_none() && tracked.is_empty() {
            return false;
        }
        self.ignores = rules.unwrap_or_default();
        for entry in tracked {
            let path = format!("{prefix}{}", entry.path);
            self.submodules.extend(entry.is_submodule.then(|| path.clone()));
            self.tracked.insert(path.clone(), Tracked { path, ..entry });
        }
        true
    }

    fn is_tracked(&self, path: &str) -> bool {
        let folder = format!("{path}/");
        self.tracked.contains_key(path)
            || self.submodules.contains(path)
            || self.tracked.range(folder.clone()..).next().is_some_and(|(next, _)| next.starts_with(&folder))
    }

    fn leads_to_scope(&self, path: &str) -> bool {
        self.selection.scope.iter().any(|scope| Path::new(scope).starts_with(path))
    }

    /// By `--scope`, or by an exclude such as `!BloodTest.php`. One with a wildcard only undoes other excludes.
    fn is_asked_for(&self, path: &str, is_folder: bool) -> bool {
        self.leads_to_scope(path)
            || matches!(self.exclusions.matched(path, is_folder), Match::Whitelist(rule) if !rule.original().contains(['*', '?']))
    }

    /// Review folders are not counted as left out, so that a rescan gives the same figures.
    fn folder(&mut self, folder: &Entry, path: &str, position: Position) -> Option<Omission> {
        let is_asked_for = self.is_asked_for(path, true);
        let is_passed_through = self.selection.brings_back_below(path);
        let by_name = position.left_out.or(omit::by_folder_name(&folder.name)).filter(|_| !is_asked_for);
        if by_name.is_some() && !is_passed_through {
            return by_name;
        }
        let entries = self.list_or_admit(folder, path, position)?;
        let names: Vec<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
        if self.output.as_ref() == Some(&folder.location) || omit::is_review_folder(&folder.location, &names) {
            return None;
        }
        let by_entries = || omit::by_folder_entries(&folder.name, &folder.location, &names, position.around);
        let omission = by_name.or_else(by_entries).filter(|_| !is_asked_for && !self.imported.contains(path));
        if omission.is_some() && by_name.is_none() && omit::may_be_shipped(&folder.name, &folder.location) {
            self.importable.push(path.into());
        }
        let is_specs = omission.is_some() && by_name.is_none() && folder.name.starts_with("spec");
        if omission.is_some() && !is_specs && !is_passed_through {
            return omission;
        }
        let inside = Position {
            around: position.around.inside(&folder.name, &names),
            depth: position.depth + 1,
            among_specs: position.among_specs && !is_asked_for || is_specs,
            left_out: omission.filter(|_| !is_specs),
            is_ignored: position.is_ignored && !self.selection.scope.iter().any(|scope| scope == path),
        };
        let prefix = format!("{path}/");
        if names.contains(&".git") || self.submodules.contains(path) {
            // One repository's rules do not reach into another.
            let outer = std::mem::take(&mut self.ignores);
            self.adopt(&Repository::at(&folder.location), &folder.location, &prefix);
            self.entries(&folder.location, &prefix, &entries, Position { is_ignored: false, ..inside });
            self.ignores = outer;
        } else {
            self.entries(&folder.location, &prefix, &entries, inside);
        }
        None
    }

    fn list_or_admit(&mut self, folder: &Entry, path: &str, position: Position) -> Option<Vec<Entry>> {
        let reason = match list(&folder.location) {
            Ok(entries) if position.depth < MAX_FOLDER_DEPTH => return Some(entries),
            Ok(_) => format!("it is more than {MAX_FOLDER_DEPTH} folders deep"),
            Err(error) => format!("the folder could not be opened ({})", error.kind()),
        };
        self.checkout.coverage.not_fully_read.push(Gap { file: path.into(), reason });
        None
    }

    fn file(&mut self, file: &Entry, path: &str, position: Position) -> Option<Omission> {
        let is_asked_for = self.is_asked_for(path, false);
        let omission = position.left_out.or_else(|| omit::by_file(&file.name, &file.location));
        if let Some(omission) = omission.filter(|_| !is_asked_for) {
            return Some(omission);
        }
        match Content::of(&file.name, &file.location) {
            Some(Content::Readable(kind))
                if !position.among_specs || is_asked_for || omit::is_api_description(&file.location, kind) =>
            {
                let (path, location) = (path.into(), file.location.clone());
                self.checkout.files.push(File { path, location, kind, is_named_inventory: false, is_asked_for });
            }
            _ if position.among_specs => return Some(Omission::Tests),
            Some(Content::Foreign(language)) if self.selection.covers(path) => {
                self.checkout.coverage.pass_over(language, path.into());
            }
            _ => {}
        }
        None
    }

    /// Lists what is not on the disk, unless it would have been left out anyway.
    fn admit_absences(&mut self) {
        let coverage = &mut self.checkout.coverage;
        let left_out: BTreeSet<&str> = coverage.left_out_paths.values().flatten().map(Name::as_str).collect();
        for (path, reason) in absent::find(self.root, &self.submodules, self.tracked.values()) {
            let path = printable(paths::joined("", &path).as_ref());
            let folder = format!("{path}/");
            let is_left_out = folder.match_indices('/').any(|(end, _)| left_out.contains(&folder[..=end]));
            if !is_left_out && !self.exclusions.matched_path_or_any_parents(&path, true).is_ignore() {
                coverage.not_fully_read.push(Gap { file: path.into(), reason: reason.into() });
            }
        }
    }
}
