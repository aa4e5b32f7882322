//! `references/languages.yaml`, which explains each key.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::files::{Kind, Patterns};
use crate::syntax::Language;
use crate::yaml;

static LANGUAGES: LazyLock<BTreeMap<Language, Naming>> = LazyLock::new(|| yaml::reference!("languages.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Naming {
    kinds: Vec<Kind>,
    manifests: Patterns,
    pub ecosystem: String,
    pub imports_packages: bool,
    ignores_case: bool,
    separators: String,
    package_parts: usize,
    from_package: BTreeMap<char, String>,
    maker_part: Option<usize>,
    #[serde(default)]
    decorations: Vec<String>,
}

pub fn naming(language: Language) -> &'static Naming {
    &LANGUAGES[&language]
}

pub fn of_kind(kind: Kind) -> Option<Language> {
    LANGUAGES.iter().find(|(_, naming)| naming.kinds.contains(&kind)).map(|(language, _)| *language)
}

pub fn of_manifest(file_name: &str) -> Option<Language> {
    LANGUAGES.iter().find(|(_, naming)| naming.manifests.matches(file_name)).map(|(language, _)| *language)
}

impl Naming {
    /// A library's path, in the spelling that is compared.
    pub fn comparable<'a>(&self, path: &'a str) -> Cow<'a, str> {
        let path = path.trim_start_matches('\\');
        match self.ignores_case {
            true => path.to_ascii_lowercase().into(),
            false if path.contains("::") => path.replace("::", ".").into(),
            false => path.into(),
        }
    }

    /// Whether a name in `path` ends before the byte at `offset`.
    pub fn is_boundary(&self, path: &str, offset: usize) -> bool {
        match path.as_bytes()[offset] {
            b'.' if path.as_bytes()[..offset].contains(&b'#') => true,
            byte => byte == b'#' || self.separators.as_bytes().contains(&byte),
        }
    }

    /// `@scope/name` of `@scope/name/part#member`, `vendor` of `vendor.module`.
    pub fn package_of<'a>(&self, path: &'a str) -> &'a str {
        let mut ends = (0..path.len()).filter(|offset| self.is_boundary(path, *offset));
        let end = ends.nth(self.package_parts - 1 + usize::from(path.starts_with('@'))).unwrap_or(path.len());
        path[..end].split('#').next().unwrap_or_default()
    }

    /// `path` and each shorter path that it starts with, longest first.
    pub fn starts<'a>(&self, path: &'a str) -> impl Iterator<Item = &'a str> {
        let ends = (0..path.len()).rev().filter(move |offset| self.is_boundary(path, *offset));
        [path].into_iter().chain(ends.map(|end| &path[..end]))
    }

    /// What may name the maker in a package or an import: `stripe` of `github.com/stripe/stripe-go`.
    pub fn maker_in<'a>(&self, package: &'a str) -> &'a str {
        let parts = package.split(|next| next == ':' || self.separators.contains(next));
        let name = self.maker_part.and_then(|part| parts.take(part).last()).unwrap_or(package);
        self.decorations.iter().fold(name, |name, decoration| match decoration.starts_with('-') {
            true => name.trim_end_matches(decoration),
            false => name.trim_start_matches(decoration),
        })
    }

    pub fn likely_import(&self, package: &str) -> String {
        self.from_package
            .iter()
            .fold(package.trim_end_matches('\\').to_owned(), |name, (from, to)| name.replace(*from, to))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maker_is_found_behind_a_host_a_domain_or_the_languages_name() {
        for (language, package) in [
            (Language::Go, "github.com/someone/go-lark/v2"),
            (Language::Go, "example.org/lark-golang"),
            (Language::Java, "com.lark:sdk"),
            (Language::CSharp, "lark.Net"),
            (Language::Ruby, "lark-rails"),
        ] {
            assert_eq!(naming(language).maker_in(package), "lark");
        }
    }

    #[test]
    fn every_language_is_described() {
        assert_eq!(Vec::from_iter(LANGUAGES.keys().copied()), Language::ALL);
    }
}
