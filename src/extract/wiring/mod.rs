//! How the application is wired: manifests, environment, configuration, infrastructure and pages.
//!
//! Manifests, pages and Terraform name services outright. Everything else is read as `Setting`s,
//! which mean something only once the whole checkout is known.

mod amounts;
mod choices;
mod code;
pub mod container;
mod data_files;
mod environment;
mod extensions;
mod manifests;
mod meaning;
mod metadata;
mod modules;
mod pages;
mod polling;
mod proxies;
mod setting;
mod stores;
mod terraform;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

pub use amounts::Amounts;
use setting::Setting;
pub use setting::property_variable;

use super::{Source, tree};
use crate::catalogue::Catalogue;
use crate::checkout::{Folder, Kind};
use crate::evidence::{Configured, Mention, Own, Subject, Weight};
use crate::lang::{Packages, PathAlias, Workspace};
use crate::model::Name;
use crate::units::{UnitId, Units};

/// What one file states.
#[derive(Default)]
pub struct Stated {
    mentions: Vec<Mention>,
    settings: Vec<Setting>,
    /// The dependencies that bring stock configuration with them.
    frameworks: Vec<&'static str>,
    /// With their ecosystems.
    dependencies: Vec<(&'static str, Name)>,
    /// If it has dependencies: its path, and the folders in which they may be described.
    manifest: Option<(Name, Vec<Folder>)>,
    own: Own,
    workspace: Option<(Name, Workspace)>,
    /// The path of a Go module, and its folder.
    go_module: Option<(Name, Name)>,
    /// What a project file imports for all its code, with that file.
    shared_imports: Vec<(Name, Name)>,
    compiler: Option<modules::CompilerConfig>,
    infrastructure: terraform::Infrastructure,
}

#[derive(Debug, Default)]
pub struct Wiring {
    /// The values that environment samples and deployment files give to variables. They may be
    /// secrets: only a host, a region or a driver's name is ever taken from one.
    pub environment: BTreeMap<Name, Vec<(UnitId, Name)>>,
    pub declared: Declared,
    pub configured: Configured,
    /// Why the repository as a whole was not fully read.
    pub gap: Option<String>,
}

/// That by which a library that the catalogue lacks can be told to be a client.
#[derive(Debug, Default)]
pub struct Declared {
    /// By ecosystem.
    pub dependencies: BTreeMap<&'static str, BTreeSet<Name>>,
    pub profiles: metadata::Profiles,
    /// Every variable, whether or not it has a value.
    pub variables: BTreeSet<Name>,
}

/// Reasons why the file was not fully read go to `gaps`.
pub fn read(source: Source, gaps: &mut Vec<String>) -> Stated {
    let mut stated = Stated::default();
    match source.file.kind {
        Kind::Env => environment::read(source, &mut stated),
        Kind::Json | Kind::Yaml | Kind::Toml => {
            gaps.extend(read_tree(source, &mut stated).err().map(|error| error.to_string()))
        }
        Kind::Text => manifests::read_lines(source, &mut stated),
        Kind::Build => {
            manifests::read_lines(source, &mut stated);
            environment::read_other(source, &mut stated);
            proxies::read_lines(source, &mut stated);
            data_files::read_platform_name(source, &mut stated);
        }
        Kind::Xml => {
            manifests::read_xml(source, &mut stated);
            environment::read_xml(source, &mut stated);
        }
        Kind::Terraform => gaps.extend(terraform::read(source, &mut stated).err()),
        Kind::Stylesheet => pages::read_styles(source, source.text, 1, &mut stated),
        Kind::Page | Kind::Component | Kind::Pug | Kind::Php => pages::read(source, &mut stated),
        _ => {}
    }
    if let Some(module) = source.module {
        manifests::read_setup(source, module, &mut stated);
        code::read(source, module, &mut stated);
        polling::read(source, module, &mut stated);
    }
    if matches!(source.file.kind, Kind::Sql | Kind::Prisma) || source.file.path.contains("migrat") {
        extensions::read(source, &mut stated);
    }
    stated.manifest = (!stated.dependencies.is_empty()).then(|| (source.file.path, source.file.folders_above()));
    stated
}

fn read_tree(source: Source, stated: &mut Stated) -> Result<(), tree::Error> {
    let reader = manifests::tree_reader(source.file.name()).or_else(|| modules::tree_reader(source.file.name()));
    match reader {
        Some(reader) => {
            tree::parse(source.file.kind, source.text)?.iter().for_each(|root| reader(source, root, stated))
        }
        None => data_files::read(source, stated)?,
    }
    Ok(())
}

/// Takes out of one repository's files what they say of where imports lead.
pub fn take_packages(files: &mut [Stated]) -> Packages {
    let workspaces = files.iter_mut().filter_map(|stated| stated.workspace.take()).collect();
    let compilers = Vec::from_iter(files.iter_mut().filter_map(|stated| stated.compiler.take()));
    let go_modules = files.iter().filter_map(|stated| stated.go_module).collect();
    let shared_imports = files.iter().flat_map(|stated| &stated.shared_imports).copied().collect();
    Packages { go_modules, shared_imports, aliases: modules::aliases(&compilers, &workspaces), workspaces }
}

/// `files` are those of one repository.
pub fn combine(files: Vec<Stated>, units: &Units, catalogue: &Catalogue) -> Wiring {
    let mut wiring = Wiring::default();
    match crate::contain::quietly(|| metadata::profiles(&files, units, &catalogue.services)) {
        Ok(profiles) => wiring.declared.profiles = profiles,
        Err(bug) => wiring.gap = Some(format!("{bug} stopped us reading its lock files and installed packages")),
    }
    let (mut settings, mut frameworks) = (Vec::new(), Vec::new());
    let mut infrastructure = terraform::Infrastructure::default();
    for stated in files {
        wiring.configured.mentions.extend(stated.mentions);
        wiring.configured.own.domains.extend(stated.own.domains);
        wiring.configured.own.names.extend(stated.own.names);
        settings.extend(stated.settings);
        frameworks.extend(stated.frameworks);
        for (ecosystem, name) in stated.dependencies {
            wiring.declared.dependencies.entry(ecosystem).or_default().insert(name);
        }
        infrastructure.absorb(stated.infrastructure);
    }
    wiring.configured.mentions.extend(infrastructure.mentions(&catalogue.services));
    wiring.declared.variables.extend(settings.iter().filter_map(Setting::variable_name).map(Name::from));
    meaning::interpret(&settings, &frameworks, units, &catalogue.services, &mut wiring);
    wiring
}
