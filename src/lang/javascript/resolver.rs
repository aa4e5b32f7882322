//! Which file a JavaScript import names: relative paths, a tsconfig's aliases and workspaces.

use std::collections::BTreeMap;

use crate::lang::resolver::{Files, Imported, Resolver, Symbol};
use crate::model::Name;
use crate::paths::{folder_of, folders_above, joined};
use crate::syntax::ModuleId;

const SCRIPT_ENDINGS: [&str; 15] = [
    "",
    ".ts",
    ".tsx",
    ".js",
    ".jsx",
    ".mjs",
    ".cjs",
    ".mts",
    ".vue",
    ".svelte",
    "/index.ts",
    "/index.tsx",
    "/index.js",
    "/index.jsx",
    "/index.mjs",
];
/// Aliases that bundlers and frameworks define outside any tsconfig, and the folders that they stand for.
const USUAL_ALIASES: [(&str, &[&str]); 5] = [
    ("@/", &["src", "", "resources/js", "app"]),
    ("~/", &["src", "", "app"]),
    ("~~/", &[""]),
    ("$lib/", &["src/lib"]),
    ("src/", &["src"]),
];

/// What a repository's manifests say of where imports lead.
#[derive(Debug, Default)]
pub struct Packages {
    /// The namespaces that a project file imports for all its code, each after that file's path.
    pub shared_imports: Vec<(Name, Name)>,
    pub aliases: Vec<PathAlias>,
    /// The repository's own npm packages, by name.
    pub workspaces: BTreeMap<Name, Workspace>,
    /// The folders of its own Go modules, by module path.
    pub go_modules: BTreeMap<Name, Name>,
}

/// One entry of a tsconfig's or jsconfig's `paths`, after `extends`; `baseUrl` is the pattern `*`.
#[derive(Debug)]
pub struct PathAlias {
    /// The folder that it applies in, without a trailing slash; empty for the root.
    pub folder: String,
    /// With at most one `*`.
    pub pattern: String,
    /// Relative to the checkout's root.
    pub targets: Vec<String>,
}

#[derive(Debug)]
pub struct Workspace {
    pub folder: String,
    /// From `exports`, `main` and `module`: a sub-path (`.`, `./x`, `./*`) and its file, relative to
    /// the checkout's root.
    pub entries: Vec<(String, String)>,
}

pub struct Imports<'a> {
    files: Files<'a>,
    packages: &'a Packages,
}

impl Resolver for Imports<'_> {
    fn import(&self, from: ModuleId, source: Name) -> Imported {
        let is_local = source.starts_with(['.', '/', '~', '#']) || source.starts_with("@/");
        match self.script(self.files.path(from), &source).filter(|id| *id != from) {
            Some(module) => Imported::Own(Symbol::Module(module)),
            None if is_local && !source.starts_with("//") => Imported::Missing,
            None => Imported::Library(source.strip_prefix("node:").map_or(source, Name::from)),
        }
    }

    fn submodule(&self, _: Symbol, _: Name) -> Option<Symbol> {
        None
    }

    fn global(&self, _: ModuleId, _: Name) -> Option<Symbol> {
        None
    }

    fn settings(&self, _: ModuleId, _: &str) -> Option<ModuleId> {
        None
    }
}

impl<'a> Imports<'a> {
    pub fn new(files: Files<'a>, packages: &'a Packages) -> Imports<'a> {
        Imports { files, packages }
    }

    fn script(&self, importer: &str, source: &str) -> Option<ModuleId> {
        if source.starts_with('.') {
            return self.script_at(&joined(folder_of(importer), source));
        }
        self.aliased(importer, source).or_else(|| self.in_workspace(source)).or_else(|| {
            let (rest, roots) =
                USUAL_ALIASES.iter().find_map(|(alias, roots)| Some((source.strip_prefix(alias)?, roots)))?;
            let in_folder = |folder| roots.iter().find_map(|root| self.script_at(&joined(&joined(folder, root), rest)));
            folders_above(importer).find_map(in_folder)
        })
    }

    fn aliased(&self, importer: &str, source: &str) -> Option<ModuleId> {
        let applies = |folder: &str| folders_above(importer).any(|above| above == folder);
        let matches = self.packages.aliases.iter().filter_map(|alias| Some((alias, wildcard(&alias.pattern, source)?)));
        let files = matches.filter(|(alias, _)| applies(&alias.folder)).filter_map(|(alias, part)| {
            let file = alias.targets.iter().find_map(|target| self.script_at(&joined("", &target.replace('*', part))));
            Some(((alias.folder.len(), alias.pattern.len()), file?))
        });
        files.max().map(|(_, file)| file)
    }

    fn in_workspace(&self, source: &str) -> Option<ModuleId> {
        let segments = if source.starts_with('@') { 2 } else { 1 };
        let end = source.match_indices('/').nth(segments - 1).map_or(source.len(), |(index, _)| index);
        let workspace = self.packages.workspaces.get(&Name::from(&source[..end]))?;
        let sub_path = format!(".{}", &source[end..]);
        let declared = workspace
            .entries
            .iter()
            .find_map(|(pattern, file)| self.script_at(&joined("", &file.replace('*', wildcard(pattern, &sub_path)?))));
        // An entry point often names built output, which is not read; its source is usually beside it.
        let source_in = |folder| self.script_at(&joined(&joined(&workspace.folder, folder), &sub_path));
        declared.or_else(|| ["", "src", "lib"].into_iter().find_map(source_in))
    }

    fn script_at(&self, path: &str) -> Option<ModuleId> {
        // TypeScript names a neighbour by the `.js` file that it will become.
        let stem = [".js", ".jsx", ".mjs"].iter().find_map(|ending| path.strip_suffix(ending));
        let mut candidate = String::new();
        [path].into_iter().chain(stem).find_map(|stem| {
            SCRIPT_ENDINGS.iter().find_map(|ending| {
                candidate.clear();
                candidate.extend([stem, ending]);
                self.files.at(candidate.trim_start_matches('/'))
            })
        })
    }
}

/// The part of `text` that the pattern's `*` stands for.
fn wildcard<'t>(pattern: &str, text: &'t str) -> Option<&'t str> {
    match pattern.split_once('*') {
        Some((before, after)) => text.strip_prefix(before)?.strip_suffix(after),
        None => (pattern == text).then_some(""),
    }
}
