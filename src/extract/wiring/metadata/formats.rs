//! What each kind of lock file and installed package says. A tool wrote them and they are large, so YAML and TOML are
//! read by their lines. What cannot be understood is passed over.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub name: String,
    /// What it cannot run without.
    pub requires: Vec<String>,
    /// With its keywords.
    pub description: String,
    pub home_page: String,
    /// Composer's, without the last `\`.
    pub namespaces: Vec<String>,
}

pub type Reader = fn(&str) -> Vec<Entry>;

/// The files that list a project's packages, with their ecosystems. The first that has a package is believed.
pub const LISTS: [(&str, &str, Reader); 10] = [
    ("npm", "package-lock.json", npm_lock),
    ("npm", "npm-shrinkwrap.json", npm_lock),
    ("npm", "pnpm-lock.yaml", |text| outline(text, 2)),
    ("npm", "yarn.lock", |text| outline(text, 0)),
    ("npm", "bun.lock", bun_lock),
    ("composer", "composer.lock", composer),
    ("composer", "vendor/composer/installed.json", composer),
    ("pypi", "uv.lock", python_lock),
    ("pypi", "poetry.lock", python_lock),
    ("gem", "Gemfile.lock", gem_lock),
];

type Keys = BTreeMap<String, IgnoredAny>;

impl Entry {
    fn named(name: &str) -> Entry {
        Entry { name: name.into(), ..Entry::default() }
    }
}

/// A package as npm or Composer describes it. Authors write these, so any value may have an odd type.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Described {
    name: Value,
    #[serde(alias = "require")]
    dependencies: Value,
    description: Value,
    keywords: Value,
    homepage: Value,
    autoload: Value,
}

impl From<Described> for Entry {
    fn from(package: Described) -> Entry {
        let keys = |map: &Value| Vec::from_iter(map.as_object().into_iter().flat_map(|map| map.keys().cloned()));
        let words = [&package.description].into_iter().chain(package.keywords.as_array().into_iter().flatten());
        let namespaces = ["psr-4", "psr-0"].into_iter().flat_map(|standard| keys(&package.autoload[standard]));
        Entry {
            name: package.name.as_str().unwrap_or_default().into(),
            requires: keys(&package.dependencies),
            description: Vec::from_iter(words.filter_map(Value::as_str)).join(", "),
            home_page: package.homepage.as_str().unwrap_or_default().into(),
            namespaces: namespaces.map(|it| it.trim_matches('\\').to_owned()).filter(|it| !it.is_empty()).collect(),
        }
    }
}

pub fn package_json(text: &str) -> Option<Entry> {
    serde_json::from_str::<Described>(text).ok().map(Entry::from)
}

fn composer(text: &str) -> Vec<Entry> {
    #[derive(Deserialize)]
    struct Lock {
        packages: Vec<Described>,
    }
    // Composer 1 lists what is installed with nothing around it.
    let packages = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::from_str(text).map(|lock: Lock| lock.packages),
    };
    packages.unwrap_or_default().into_iter().map(Entry::from).collect()
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Locked {
    dependencies: Keys,
}

fn npm_lock(text: &str) -> Vec<Entry> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Lock {
        packages: BTreeMap<String, Locked>,
        /// Version 1 has only these.
        dependencies: BTreeMap<String, Old>,
    }
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Old {
        requires: Keys,
    }
    let lock: Lock = serde_json::from_str(text).unwrap_or_default();
    // A package inside another's folder is a second version, for that one alone.
    let current = lock.packages.into_iter().filter_map(|(path, package)| {
        let name = path.split_once("node_modules/").map(|(_, name)| name).filter(|it| !it.contains("node_modules/"))?;
        Some((name.to_owned(), package.dependencies))
    });
    let all = current.chain(lock.dependencies.into_iter().map(|(name, package)| (name, package.requires)));
    all.map(|(name, requires)| Entry { name, requires: requires.into_keys().collect(), ..Entry::default() }).collect()
}

/// `"name": ["name@1.0.0", "", { "dependencies": {…} }, "sha512-…"],` on each line.
fn bun_lock(text: &str) -> Vec<Entry> {
    let entry = |line: &str| {
        let (name, rest) = line.trim_start().strip_prefix('"')?.split_once("\": [")?;
        let package =
            serde_json::Deserializer::from_str(&rest[rest.find('{')?..]).into_iter::<Locked>().next()?.ok()?;
        Some(Entry { requires: package.dependencies.into_keys().collect(), ..Entry::named(name) })
    };
    text.lines().filter_map(entry).collect()
}

/// Each line that is not blank, with how far it is indented.
fn indented(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().map(|line| (line.len() - line.trim_start().len(), line.trim()));
    lines.filter(|(_, line)| !line.is_empty())
}

/// `@scope/name` of `"@scope/name@^1":`, `/@scope/name/1.0.0:` or `'@scope/name': 1.0.0`.
fn npm_name(line: &str) -> &str {
    let line = line.trim_start_matches(['"', '\'', '/']);
    let start = if line.starts_with('@') { line.find('/').map_or(0, |slash| slash + 1) } else { 0 };
    &line[..line[start..].find(['@', '/', '"', '\'', ':', ' ']).map_or(line.len(), |end| start + end)]
}

/// Yarn's and pnpm's: a package at `depth`, `dependencies:` inside it, and their names inside that.
fn outline(text: &str, depth: usize) -> Vec<Entry> {
    let (mut entries, mut is_listing, mut is_workspace) = (Vec::<Entry>::new(), false, false);
    for (indent, line) in indented(text) {
        // pnpm lists the project's own packages first, by their folders.
        is_workspace = if indent == 0 { line == "importers:" } else { is_workspace };
        match indent.checked_sub(depth).filter(|_| !is_workspace) {
            Some(0) => entries.push(Entry::named(npm_name(line))),
            Some(2) => is_listing = line == "dependencies:",
            Some(4) if is_listing => {
                entries.last_mut().into_iter().for_each(|it| it.requires.push(npm_name(line).into()))
            }
            _ => {}
        }
    }
    // pnpm lists each twice, the first time without its dependencies.
    entries.retain(|entry| !entry.requires.is_empty());
    entries
}

fn gem_lock(text: &str) -> Vec<Entry> {
    let mut entries = Vec::<Entry>::new();
    for (indent, line) in indented(text) {
        let name = line.split(' ').next().unwrap_or_default();
        match (indent, entries.last_mut()) {
            (4, _) => entries.push(Entry::named(name)),
            (6, Some(entry)) => entry.requires.push(name.into()),
            _ => {}
        }
    }
    entries
}

fn python_lock(text: &str) -> Vec<Entry> {
    let (mut entries, mut table) = (Vec::<Entry>::new(), "");
    for line in text.lines() {
        if line.starts_with('[') {
            table = line.trim_end();
            entries.extend((table == "[[package]]").then(Entry::default));
        }
        let (Some(entry), Some((key, value))) = (entries.last_mut(), line.split_once(" = ")) else { continue };
        let quoted = || value.split('"').nth(1).unwrap_or_default().to_owned();
        match (table, key.trim()) {
            ("[[package]]", "name") => entry.name = quoted(),
            ("[[package]]", "description") => entry.description = value.trim_matches('"').into(),
            // uv's, then Poetry's.
            ("[[package]]", "{ name") => entry.requires.push(quoted()),
            ("[package.dependencies]", name) if !line.starts_with(' ') && !value.contains("optional = true") => {
                entry.requires.push(name.trim_matches('"').into())
            }
            _ => {}
        }
    }
    entries
}

/// The headers of a wheel's `METADATA`.
pub fn wheel(text: &str) -> Entry {
    let mut entry = Entry::default();
    for (key, value) in text.lines().take_while(|line| !line.is_empty()).filter_map(|line| line.split_once(": ")) {
        match key {
            "Name" => entry.name = value.into(),
            "Summary" | "Keywords" => entry.description.extend([value, ", "]),
            "Home-page" => entry.home_page = value.into(),
            "Project-URL" if value.to_ascii_lowercase().starts_with("home") => {
                entry.home_page = value.rsplit(' ').next().unwrap_or_default().into()
            }
            "Requires-Dist" if !value.contains("extra ==") => {
                let ends_name = |next: char| !next.is_ascii_alphanumeric() && !"-_.".contains(next);
                entry.requires.extend(value.split(ends_name).next().map(String::from))
            }
            _ => {}
        }
    }
    entry
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing;

    /// In each, `@a/b` or `b` requires `c` and has an optional `d`.
    const SAMPLES: [(&str, &str); 12] = [
        (
            "package-lock.json",
            r#"{"packages": {"": {}, "node_modules/@a/b": {"dependencies": {"c": "1"}, "peerDependencies": {"d": "1"}},
                "node_modules/x/node_modules/@a/b": {"dependencies": {"d": "1"}}}}"#,
        ),
        ("package-lock.json", r#"{"dependencies": {"@a/b": {"requires": {"c": "1"}, "dependencies": {"d": {}}}}}"#),
        (
            "pnpm-lock.yaml",
            "importers:\n  b:\n    dependencies:\n      d:\n        version: 1\npackages:\n  '@a/b@1.0.0':\n    \
             peerDependencies:\n      d: 1\n\nsnapshots:\n  '@a/b@1.0.0(d@1)':\n    dependencies:\n      c: 1.0.0\n",
        ),
        ("pnpm-lock.yaml", "packages:\n  /@a/b/1.0.0:\n    dependencies:\n      c: 1\n    dev: false\n"),
        (
            "yarn.lock",
            "# v1\n\"@a/b@^1\", \"@a/b@^1.2\":\n  dependencies:\n    c \"^1\"\n  optionalDependencies:\n    d \"1\"",
        ),
        ("yarn.lock", "\"b@npm:^1\":\n  version: 1.0.0\n  dependencies:\n    c: \"npm:^1\"\n"),
        (
            "bun.lock",
            r#"    "@a/b": ["@a/b@1.0.0", "", { "dependencies": { "c": "1" }, "optionalPeers": ["d"] }, "sha"],"#,
        ),
        ("composer.lock", r#"{"packages": [{"name": "b", "require": {"c": "1"}, "autoload": [], "keywords": null}]}"#),
        ("vendor/composer/installed.json", r#"[{"name": "b", "require": {"c": "1"}, "suggest": {"d": ""}}]"#),
        (
            "uv.lock",
            "[[package]]\nname = \"b\"\ndependencies = [\n    { name = \"c\" },\n]\n\n\
             [package.optional-dependencies]\nx = [\n    { name = \"d\" },\n]\n",
        ),
        (
            "poetry.lock",
            "[[package]]\nname = \"b\"\n\n[package.dependencies]\nc = [\n    {version = \"1\"},\n]\n\
             d = {version = \"1\", optional = true}\n",
        ),
        ("Gemfile.lock", "GEM\n  specs:\n    b (1.0)\n      c (>= 1)\n\nDEPENDENCIES\n  d\n"),
    ];

    #[test]
    fn every_list_gives_what_a_package_cannot_run_without() {
        for (file, text) in SAMPLES {
            let read = LISTS.iter().find(|(_, name, _)| *name == file).unwrap().2;
            for text in [text.to_owned(), text.replace('\n', "\r\n")] {
                let found = Vec::from_iter(read(&text).into_iter().map(|it| (it.name.replace("@a/", ""), it.requires)));
                assert_eq!(found, [("b".into(), vec!["c".into()])], "{text}");
            }
        }
    }

    #[test]
    fn a_wheels_metadata_ends_where_its_readme_starts() {
        let entry = wheel(
            "Name: b\nSummary: A client\nProject-URL: Homepage, https://b.example\nRequires-Dist: c[x]>=1\n\
             Requires-Dist: d; extra == 'dev'\n\nRequires-Dist: e\n",
        );
        assert_eq!((entry.requires, entry.home_page.as_str()), (vec!["c".into()], "https://b.example"));
    }

    proptest! {
        #![proptest_config(testing::repeatable(256))]

        #[test]
        fn damage_invents_no_name(sample in 0..SAMPLES.len(), at: usize, noise in "[ \n\"'@/:{\\[é]{0,4}") {
            let mut text = SAMPLES[sample].1.to_owned();
            text.insert_str(at % text.len(), &noise);
            for entry in LISTS.iter().flat_map(|(_, _, read)| read(&text)).chain([wheel(&text)]) {
                prop_assert!(entry.requires.iter().chain([&entry.name]).all(|name| text.contains(name)));
            }
        }
    }
}
