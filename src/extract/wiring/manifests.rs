//! The dependencies that manifests declare.

use super::setting::weight_of;
use super::{Mention, Stated, Subject, Weight, modules};
use crate::catalogue::services::Address;
use crate::catalogue::wiring::WIRING;
use crate::extract::Source;
use crate::extract::markup::{self, Item};
use crate::extract::tree::Node;
use crate::model::{EvidenceKind, Place};
use crate::syntax::{ExprKind, Module, walk_body};
use crate::words;

pub type TreeReader = fn(Source, &Node, &mut Stated);

struct Manifest<'a> {
    source: Source<'a>,
    ecosystem: &'static str,
    stated: &'a mut Stated,
}

impl Manifest<'_> {
    fn add(&mut self, name: &str, line: u32, is_development: bool) {
        self.stated.dependencies.push((self.ecosystem, name.into()));
        let stock = WIRING.stock.iter().find(|stock| stock.package == name);
        self.stated.frameworks.extend(stock.map(|stock| stock.package.as_str()));
        let services = &self.source.catalogue.services;
        let Some(id) = services.by_package(self.ecosystem, name).or_else(|| services.by_framework_package(name)) else {
            return;
        };
        let weight = if is_development { Weight::Development } else { weight_of(self.source.file) };
        let place = Place::new(self.source.file.path, line);
        let mention = Mention::new(Subject::Service(id), EvidenceKind::Manifest, place, name, weight);
        let provides = WIRING.log_adapters.is_in(&words::split(name)).then_some(crate::evidence::Channel::Log);
        self.stated.mentions.push(Mention { provides, ..mention });
    }

    /// A map whose keys are packages, or a list of Python requirements.
    fn add_all(&mut self, packages: Option<&Node>, is_development: bool) {
        let Some(packages) = packages else { return };
        for entry in packages.entries() {
            self.add(entry.node.text("package").unwrap_or(&entry.key), entry.line, is_development);
        }
        for item in packages.items() {
            self.add_requirement(item.as_str().unwrap_or_default(), item.line, is_development);
        }
    }

    /// An extra such as `django-anymail[mailgun]` says which provider a wrapper is installed for.
    fn add_requirement(&mut self, text: &str, line: u32, is_development: bool) {
        let text = text.trim_start();
        let (name, rest) = text.split_at(
            text.find(|next: char| !next.is_ascii_alphanumeric() && !"-_.".contains(next)).unwrap_or(text.len()),
        );
        self.add(name, line, is_development);
        let extras = rest.strip_prefix('[').and_then(|rest| rest.split(']').next()).unwrap_or_default();
        let services = &self.source.catalogue.services;
        let facility = WIRING.facility(&words::split(name)).filter(|_| !is_development);
        for id in extras.split(',').filter_map(|extra| services.by_driver(&facility?.family, extra.trim())) {
            let place = Place::new(self.source.file.path, line);
            let weight = weight_of(self.source.file);
            self.stated.mentions.push(Mention::new(Subject::Service(id), EvidenceKind::Manifest, place, name, weight));
        }
    }

    /// A package deep in a workspace may be named after the vendor that it wraps.
    fn identify(&mut self, name: Option<&str>, homepage: Option<&str>) {
        if self.source.file.path.matches('/').count() <= 1 {
            self.stated.own.names.extend(name.map(String::from));
            let address = homepage.and_then(Address::parse).filter(|at| !at.path.trim_matches('/').contains('/'));
            self.stated.own.domains.extend(address.map(|address| address.domain().into()));
        }
    }
}

fn is_development(group: &str) -> bool {
    WIRING.files.development.is_in(&words::split(group)) || group == "docs"
}

pub fn tree_reader(file_name: &str) -> Option<TreeReader> {
    Some(match file_name {
        "package.json" => |source, root, stated| {
            stated.workspace = modules::workspace(source.file, root);
            let sections = ["dependencies", "optionalDependencies", "peerDependencies", "devDependencies"];
            read_sections(Manifest { source, ecosystem: "npm", stated }, root, &sections);
        },
        "composer.json" => |source, root, stated| {
            read_sections(Manifest { source, ecosystem: "composer", stated }, root, &["require", "require-dev"]);
        },
        "Pipfile" => |source, root, stated| {
            read_sections(Manifest { source, ecosystem: "pypi", stated }, root, &["packages", "dev-packages"]);
        },
        "Cargo.toml" => |source, root, stated| {
            for table in [root].into_iter().chain(root.get("workspace")) {
                read_sections(
                    Manifest { source, ecosystem: "cargo", stated },
                    table,
                    &["dependencies", "dev-dependencies"],
                );
            }
        },
        "libs.versions.toml" => {
            |source, root, stated| read_version_catalogue(Manifest { source, ecosystem: "maven", stated }, root)
        }
        "pyproject.toml" => |source, root, stated| read_pyproject(Manifest { source, ecosystem: "pypi", stated }, root),
        _ => return None,
    })
}

fn read_sections(mut manifest: Manifest, root: &Node, sections: &[&str]) {
    manifest.identify(root.text("name"), root.text("homepage"));
    sections.iter().for_each(|section| manifest.add_all(root.get(section), is_development(section)));
}

fn read_pyproject(mut manifest: Manifest, root: &Node) {
    let poetry = root.get("tool").and_then(|tool| tool.get("poetry"));
    for project in root.get("project").into_iter().chain(poetry) {
        let urls = project.get("urls").and_then(|urls| urls.text("Homepage").or(urls.text("homepage")));
        manifest.identify(project.text("name"), project.text("homepage").or(urls));
        manifest.add_all(project.get("dependencies"), false);
        manifest.add_all(project.get("dev-dependencies"), true);
    }
    let groups = [
        root.get("dependency-groups"),
        root.get("project").and_then(|project| project.get("optional-dependencies")),
        poetry.and_then(|poetry| poetry.get("group")),
    ];
    for group in groups.into_iter().flatten().flat_map(Node::entries) {
        manifest.add_all(group.node.get("dependencies").or(Some(&group.node)), is_development(&group.key));
    }
}

/// Gradle's list of the libraries that its modules may use.
fn read_version_catalogue(mut manifest: Manifest, root: &Node) {
    for library in root.get("libraries").map_or(&[][..], Node::entries) {
        let node = &library.node;
        let parts =
            node.as_str().or(node.text("module")).into_iter().chain(node.text("group")).chain(node.text("name"));
        manifest.add(&Vec::from_iter(parts.flat_map(|part| part.split(':')).take(2)).join(":"), library.line, false);
    }
}

/// For each block that is open, whether it or one around it is for development.
type Blocks = Vec<bool>;

/// Manifests that are read line by line.
pub fn read_lines(source: Source, stated: &mut Stated) {
    let (name, path) = (source.file.name(), source.file.path);
    let (ecosystem, reader): (_, fn(&mut Manifest, u32, &str, &mut Blocks)) = match name {
        "Gemfile" => ("gem", gemfile_line),
        "go.mod" => ("go", go_line),
        "setup.cfg" => ("pypi", requirement_line),
        _ if name.ends_with(".gemspec") => ("gem", gemfile_line),
        _ if name.contains(".gradle") => ("maven", gradle_line),
        _ if path.contains("requirements") && !name.ends_with(".rst") => ("pypi", requirement_line),
        _ => return,
    };
    let mut manifest = Manifest { source, ecosystem, stated };
    let mut blocks = Blocks::new();
    for (line, text) in (1..).zip(source.text.lines().map(str::trim)) {
        if !text.starts_with('#') && !text.starts_with("//") {
            reader(&mut manifest, line, text, &mut blocks);
        }
    }
}

fn first_quoted(text: &str) -> &str {
    text.split(['\'', '"']).nth(1).unwrap_or_default()
}

fn requirement_line(manifest: &mut Manifest, line: u32, text: &str, blocks: &mut Blocks) {
    // `setup.cfg` lists each group under a key of its own.
    match text.strip_suffix('=') {
        Some(group) => *blocks = vec![is_development(group)],
        None => manifest.add_requirement(text, line, blocks.last() == Some(&true)),
    }
}

fn gemfile_line(manifest: &mut Manifest, line: u32, text: &str, blocks: &mut Blocks) {
    let is_for_development = |groups: &str| is_development(groups) && !groups.contains("production");
    let (code, in_development) = (text.split(" #").next().unwrap_or(text).trim_end(), blocks.last() == Some(&true));
    let opens = ["if ", "unless ", "case "].iter().any(|word| code.starts_with(word)) || code == "begin";
    if code == "end" {
        blocks.pop();
    } else if opens || code.ends_with(" do") || code.contains(" do |") {
        blocks.push(in_development || code.starts_with("group") && is_for_development(code));
    } else if text.starts_with("gem") || text.contains("_dependency") {
        let name = first_quoted(text);
        manifest.add(name, line, in_development || is_for_development(&text.replacen(name, "", 1)));
    }
}

fn go_line(manifest: &mut Manifest, line: u32, text: &str, _: &mut Blocks) {
    if let Some(path) = text.strip_prefix("module ") {
        let folder = crate::paths::folder_of(&manifest.source.file.path);
        manifest.stated.go_module = Some((path.trim_matches([' ', '"']).into(), folder.into()));
    } else if !text.ends_with("// indirect") {
        manifest.add(text.trim_start_matches("require ").split(' ').next().unwrap_or_default(), line, false);
    }
}

fn gradle_line(manifest: &mut Manifest, line: u32, text: &str, _: &mut Blocks) {
    let mut quoted = text.split(['\'', '"']).skip(1).step_by(2).flat_map(|part| part.split(':'));
    if let (Some(group), Some(artifact)) = (quoted.next(), quoted.next()) {
        let scope = words::split(text.split([' ', '(']).next().unwrap_or_default());
        let is_for_development = scope.iter().any(|word| ["test", "classpath", "debug"].contains(&word.as_str()));
        manifest.add(&format!("{group}:{artifact}"), line, is_for_development);
    }
}

/// `pom.xml` and .NET projects.
pub fn read_xml(source: Source, stated: &mut Stated) {
    let ecosystem = match source.file.name() {
        "pom.xml" => "maven",
        name if name.ends_with("proj") || name == "Directory.Build.props" || name == "packages.config" => "nuget",
        _ => return,
    };
    let mut manifest = Manifest { source, ecosystem, stated };
    let mut dependency = [""; 3].map(String::from);
    let (mut open, mut start, mut is_managed) = (String::new(), 0, false);
    for item in markup::fragment(source.text) {
        match item {
            Item::Start(tag) if tag.name == "packagereference" => {
                manifest.add(tag.attribute("include").unwrap_or_default(), tag.line, false)
            }
            Item::Start(tag) if tag.name == "package" => {
                let is_development = tag.attribute("developmentdependency") == Some("true");
                manifest.add(tag.attribute("id").unwrap_or_default(), tag.line, is_development)
            }
            Item::Start(tag) if tag.name == "using" => {
                manifest.stated.shared_imports.extend(tag.attribute("include").map(|it| (source.file.path, it.into())))
            }
            // It fixes the versions of what a module may ask for, and installs nothing.
            Item::Start(tag) if tag.name == "dependencymanagement" => is_managed = true,
            Item::End(name) if name == "dependencymanagement" => is_managed = false,
            Item::Start(tag) if tag.name == "dependency" => (dependency, start) = (Default::default(), tag.line),
            Item::Start(tag) => open = tag.name,
            // An exclusion repeats these names, after the dependency's own.
            Item::Text { text, .. } => {
                let part = ["groupid", "artifactid", "scope"].iter().position(|name| *name == open);
                if let Some(part) = part.filter(|part| dependency[*part].is_empty()) {
                    dependency[part] = text;
                }
            }
            Item::End(name) if name == "dependency" => {
                let [group, artifact, scope] = &dependency;
                manifest.add(&format!("{group}:{artifact}"), start, is_managed || scope == "test");
            }
            Item::End(_) => {}
        }
    }
}

/// `setup.py`, whose requirements are lists of strings wherever they stand.
pub fn read_setup(source: Source, module: &Module, stated: &mut Stated) {
    if source.file.name() != "setup.py" {
        return;
    }
    let mut manifest = Manifest { source, ecosystem: "pypi", stated };
    walk_body(module.functions.first().map_or(&[], |top| &top.body), &mut |expr| {
        let lists: Vec<_> = match &expr.kind {
            ExprKind::Assign(assign) => vec![(assign.target.last_name(), &assign.value)],
            ExprKind::Object(entries) => entries.iter().map(|entry| (entry.name(), &entry.value)).collect(),
            ExprKind::Call(call) => call.arguments.iter().map(|entry| (entry.name(), &entry.value)).collect(),
            _ => return,
        };
        for (name, list) in lists {
            let (Some(name), ExprKind::List(items)) = (name.filter(|name| name != "keywords"), &list.kind) else {
                continue;
            };
            for item in items {
                manifest.add_requirement(&item.as_str().unwrap_or_default(), item.line, is_development(&name));
            }
        }
    });
}
