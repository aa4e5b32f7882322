//! What a name that no function declares stands for, seen from one file.

use rustc_hash::FxHashMap;
use ustr::UstrMap;

use super::declarations::{ClassKey, Declarations, MemberKind};
use super::{Lookup, libraries};
use crate::catalogue::services::Services;
use crate::model::Name;
use crate::syntax::builder::LONGEST_NAMESPACE;
use crate::syntax::*;

/// No file imports more namespaces, and each is tried for each name.
const MAX_WILDCARDS: usize = 200;
/// Nor are classes or namespaces nested more deeply.
const MAX_LEVELS: usize = 16;

/// Where a name is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Position {
    Type,
    Value,
    Callee,
}

#[derive(Clone, Copy)]
pub enum Meaning {
    OwnMember,
    /// A member of the class of this whole name.
    MemberOf(Name),
    /// The first so many names of the chain are the class of this whole name.
    Class(Name, usize),
    /// It is declared at the top of this file, or imported by name.
    Bound,
    Unknown,
}

pub struct Names<'a> {
    id: ModuleId,
    language: Language,
    namespace: Option<Name>,
    /// What each class of the file is a part of, its whole name, and the class around it.
    classes: Vec<(ClassKey, Option<Name>, Option<ClassId>)>,
    aliases: UstrMap<Name>,
    wildcards: Vec<Name>,
    declarations: &'a Declarations,
    lookup: &'a Lookup,
    services: &'a Services,
    ancestors: FxHashMap<ClassKey, Vec<(ClassKey, Option<Name>)>>,
    known: FxHashMap<(Option<ClassId>, Position, Vec<Name>), Meaning>,
    /// What the file turns out to use of other files.
    pub imports: FxHashMap<(Name, Option<Name>), u32>,
}

impl<'a> Names<'a> {
    pub fn new(
        module: &Module,
        id: ModuleId,
        shared: &[Name],
        declarations: &'a Declarations,
        lookup: &'a Lookup,
        services: &'a Services,
    ) -> Names<'a> {
        let (mut aliases, mut wildcards) = (UstrMap::default(), Vec::new());
        for import in module.imports.iter().filter(|import| import.source.len() <= LONGEST_NAMESPACE) {
            match import.binding {
                Binding::Whole { local } => drop(aliases.insert(local, import.source)),
                Binding::Everything => wildcards.push(import.source),
                _ => {}
            }
        }
        wildcards.extend(shared);
        wildcards.truncate(MAX_WILDCARDS);
        let class = |(class, index): (&Class, _)| (class.whole.unwrap_or((id, index)), class.path, class.outer);
        let classes = module.classes.iter().zip(0..).map(class).collect();
        let (ancestors, known, imports) = Default::default();
        let (language, namespace) = (module.language, module.namespace.filter(|name| name.len() <= LONGEST_NAMESPACE));
        Names {
            id,
            language,
            namespace,
            classes,
            aliases,
            wildcards,
            declarations,
            lookup,
            services,
            ancestors,
            known,
            imports,
        }
    }

    /// `chain` is the name and the members that are read from it, written inside `class`.
    pub fn meaning(&mut self, class: Option<ClassId>, position: Position, chain: Vec<Name>, line: u32) -> Meaning {
        let key = (class, position, chain);
        if let Some(known) = self.known.get(&key) {
            return *known;
        }
        let chain = &key.2;
        let meaning = self
            .in_classes(class, position, chain)
            .or_else(|| self.imported(chain))
            .or_else(|| self.in_namespaces(class, position, chain, line))
            .or_else(|| self.in_library(chain))
            .unwrap_or(Meaning::Unknown);
        if let Meaning::Class(path, _) | Meaning::MemberOf(path) = meaning
            && self.declarations.class(self.id, &path).is_some_and(|(module, _)| module != self.id)
        {
            self.imports.entry((path, None)).or_insert(line);
        }
        self.known.insert(key, meaning);
        meaning
    }

    pub fn is_ambient(&self, name: Name) -> bool {
        name.starts_with('#') || (self.lookup.is_ambient)(&name)
    }

    /// A variable does not hide a method of its name.
    pub fn is_method(&mut self, class: Option<ClassId>, name: Name) -> bool {
        let class = class.filter(|_| self.lookup.sees_members).map(|class| self.classes[class as usize].0);
        class.is_some_and(|class| self.inherits(class, name, MemberKind::Method))
    }

    fn ancestors(&mut self, class: ClassKey) -> &[(ClassKey, Option<Name>)] {
        self.ancestors.entry(class).or_insert_with(|| self.declarations.ancestors(class))
    }

    fn inherits(&mut self, class: ClassKey, name: Name, kind: MemberKind) -> bool {
        let declarations = self.declarations;
        self.ancestors(class).iter().any(|(ancestor, _)| declarations.declares(*ancestor, name, kind))
    }

    fn has_member(&mut self, class: ClassKey, name: Name, position: Position) -> bool {
        position != Position::Type
            && (self.inherits(class, name, MemberKind::Field) || self.inherits(class, name, MemberKind::Method))
    }

    fn in_classes(&mut self, innermost: Option<ClassId>, position: Position, chain: &[Name]) -> Option<Meaning> {
        let mut next = innermost.filter(|_| self.lookup.sees_members);
        for _ in 0..MAX_LEVELS {
            let id = next?;
            let (class, path, outer) = self.classes[id as usize];
            if self.has_member(class, chain[0], position) {
                let is_constant = self.lookup.loads_constants || !chain[0].contains(char::is_lowercase);
                let through_class = path.filter(|_| is_constant || next != innermost);
                return Some(through_class.map_or(Meaning::OwnMember, Meaning::MemberOf));
            }
            let holders = Vec::from_iter(path.into_iter().chain(self.ancestors(class).iter().filter_map(|it| it.1)));
            if let Some(nested) = holders.iter().find_map(|holder| self.class_in(holder, chain)) {
                return Some(nested);
            }
            next = outer;
        }
        None
    }

    /// The longest start of the chain that is a class inside `scope`.
    fn class_in(&self, scope: &str, chain: &[Name]) -> Option<Meaning> {
        let (mut path, mut found) = (Some(scope).filter(|it| it.len() <= 2 * LONGEST_NAMESPACE)?.to_owned(), None);
        for (name, length) in chain.iter().zip(1..) {
            path.extend([if path.is_empty() { "" } else { "." }, name]);
            if self.declarations.class(self.id, &path).is_some() {
                found = Some(Meaning::Class(path.as_str().into(), length));
            }
        }
        found
    }

    fn imported(&self, chain: &[Name]) -> Option<Meaning> {
        let source = *self.aliases.get(&chain[0])?;
        let is_class = |path: &str| self.declarations.class(self.id, path).is_some();
        Some(match (self.class_in(&source, &chain[1..]), source.rsplit_once('.')) {
            (Some(Meaning::Class(path, length)), _) => Meaning::Class(path, length + 1),
            _ if is_class(&source) => Meaning::Class(source, 1),
            (_, Some((owner, name))) if chain[0] == name && is_class(owner.trim_end_matches(".Companion")) => {
                Meaning::MemberOf(owner.trim_end_matches(".Companion").into())
            }
            _ => Meaning::Bound,
        })
    }

    fn in_namespaces(
        &mut self,
        class: Option<ClassId>,
        position: Position,
        chain: &[Name],
        line: u32,
    ) -> Option<Meaning> {
        let outermost = std::iter::successors(class, |inner| self.classes[*inner as usize].2).last();
        // A file may hold several namespaces, so a class's own says where it stands.
        let around = outermost.filter(|_| self.lookup.sees_outer_namespaces).and_then(|it| self.classes[it as usize].1);
        let own = around.and_then(|path| parent(path.as_str())).or(self.namespace.map(|name| name.as_str()));
        let enclosing = std::iter::successors(own, |inner| parent(inner).filter(|_| self.lookup.sees_outer_namespaces));
        let scopes =
            Vec::from_iter(enclosing.take(MAX_LEVELS).chain(self.wildcards.iter().map(Name::as_str)).chain([""]));
        for scope in scopes {
            if let Some(class) = self.class_in(scope, chain) {
                return Some(class);
            }
            if let Some(module) = self.declarations.value(self.id, scope, chain[0]) {
                if module != self.id {
                    self.imports.entry((self.declarations.path(module), Some(chain[0]))).or_insert(line);
                }
                return Some(Meaning::Bound);
            }
            if self.declarations.class(self.id, scope).is_some_and(|it| self.has_member(it, chain[0], position)) {
                return Some(Meaning::MemberOf(scope.into()));
            }
        }
        None
    }

    fn in_library(&self, chain: &[Name]) -> Option<Meaning> {
        let is_capital = |name: &&Name| name.starts_with(char::is_uppercase);
        let whole = |length: usize| {
            Meaning::Class(Vec::from_iter(chain[..length].iter().map(Name::as_str)).join(".").into(), length)
        };
        if self.lookup.loads_constants {
            return Some(chain.iter().take_while(is_capital).count()).filter(|length| *length > 0).map(whole);
        }
        let class = chain.iter().position(|name| is_capital(&name))?;
        if class == 0
            && let Some(path) = libraries::class_among(&self.wildcards, chain[0], self.language, self.services)
        {
            return Some(Meaning::Class(path, 1));
        }
        // `com.vendor.Client` and `Vendor.Client`, written in full.
        let length = if class == 0 { chain.len().min(2) } else { class + 1 };
        let is_known = |path: Name| class > 1 || length > 1 && self.services.by_import(self.language, &path).is_some();
        Some(whole(length)).filter(|meaning| matches!(meaning, Meaning::Class(path, _) if is_known(*path)))
    }
}

fn parent(namespace: &str) -> Option<&str> {
    namespace.rsplit_once('.').map(|(outer, _)| outer)
}
