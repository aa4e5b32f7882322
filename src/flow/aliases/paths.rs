//! Access paths, such as `order.customer`, and the links that say which of them are one object.

use crate::model::Name;
use crate::syntax::ModuleId;

const MAX_KEYS: usize = 4;

/// The keys that lead from an object to one inside it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Keys([Option<Name>; MAX_KEYS]);

#[derive(Clone, Copy, PartialEq)]
pub enum Root {
    /// With the id of its scope.
    Local(u64, Name),
    Module(ModuleId, Name),
    /// The receiver, an argument or the result of a call. It holds no value, and only joins other paths.
    Slot(CallId, usize),
}

/// The address of a call's expression.
pub type CallId = usize;
/// In a summary: whichever call it is applied to.
pub const ANY_CALL: CallId = 0;
pub const RESULT: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq)]
pub struct Path {
    pub root: Root,
    pub keys: Keys,
}

/// `holder` may be the object at `source`.
#[derive(Clone, Copy, PartialEq)]
pub struct Link {
    pub holder: Path,
    pub source: Path,
}

/// The part at `inner` of some object is also at `path`.
#[derive(Clone, Copy, PartialEq)]
pub struct Alias {
    pub inner: Keys,
    pub path: Path,
    /// If the last link led to its holder: that holder's depth.
    pub held_at: Option<usize>,
}

impl Keys {
    pub fn iter(&self) -> impl Iterator<Item = Name> + use<> {
        self.0.into_iter().flatten()
    }

    pub fn depth(&self) -> usize {
        self.iter().count()
    }

    /// `None` when that is too deep.
    fn then(mut self, keys: impl IntoIterator<Item = Name>) -> Option<Keys> {
        for (position, key) in (self.depth()..).zip(keys) {
            *self.0.get_mut(position)? = Some(key);
        }
        Some(self)
    }
}

impl From<Root> for Path {
    fn from(root: Root) -> Path {
        Path { root, keys: Keys::default() }
    }
}

impl Path {
    pub fn then(self, keys: impl IntoIterator<Item = Name>) -> Option<Path> {
        Some(Path { keys: self.keys.then(keys)?, ..self })
    }

    pub fn starts_with(&self, start: &Path) -> bool {
        self.root == start.root && start.keys.0.iter().zip(&self.keys.0).all(|(key, own)| key.is_none() || key == own)
    }

    fn after(&self, start: &Path) -> impl Iterator<Item = Name> + use<> {
        self.keys.iter().skip(start.keys.depth())
    }
}

impl Alias {
    fn across(&self, from: &Path, to: Path, held_at: Option<usize>) -> Option<Alias> {
        if self.path.starts_with(from) {
            Some(Alias { inner: self.inner, path: to.then(self.path.after(from))?, held_at })
        } else if from.starts_with(&self.path) {
            Some(Alias { inner: self.inner.then(from.after(&self.path))?, path: to, held_at })
        } else {
            None
        }
    }
}

/// The other paths of the object at `start`, and of the objects inside it. Each link is crossed once.
pub fn aliases_of(start: Path, links: &[Link]) -> Vec<Alias> {
    let (mut found, mut next) = (vec![Alias { inner: Keys::default(), path: start, held_at: None }], 0);
    let mut is_crossed = vec![false; links.len()];
    while let Some(alias) = found.get(next).copied() {
        for (link, is_crossed) in links.iter().zip(&mut is_crossed).filter(|(_, is_crossed)| !**is_crossed) {
            // Two objects do not become one by being in the same list, or by being choices for one variable.
            let is_rival = || alias.held_at.is_some_and(|depth| link.holder.keys.depth() <= depth);
            let to_source = alias.across(&link.holder, link.source, None).filter(|_| !is_rival());
            let to_holder = || alias.across(&link.source, link.holder, Some(link.holder.keys.depth()));
            if let Some(other) = to_source.or_else(to_holder) {
                found.push(other);
                *is_crossed = true;
            }
        }
        next += 1;
    }
    found.split_off(1)
}
