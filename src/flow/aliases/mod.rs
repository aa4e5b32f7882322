//! Objects are shared by reference. Values are immutable, so each assignment, and each call whose summary says
//! that it keeps or returns an object, links two paths; a change at one path is then made at the others too.

mod calls;
mod paths;

pub use paths::Link;
use paths::{Path, RESULT, Root, aliases_of};

use super::engine::Engine;
use super::fact::Fact;
use super::names::THIS;
use super::parameters::ARGUMENTS;
use super::value::{Contents, ITEMS, Value};
use crate::model::Name;
use crate::syntax::{Call, Expr, ExprKind, Key};

/// Of a function's links the latest are kept, so that a change costs the same in a function of any length.
const MAX_LINKS: usize = 512;

/// It may lead to a send, here or once a caller's arguments are known.
pub fn is_worth_sharing(value: &Value) -> bool {
    value.parameters & ARGUMENTS != 0 || value.holds(Contents::SURE_DATA | Contents::ADDRESS | Contents::CLIENT)
}

/// `map.setdefault(key, …)` gives the item that the map keeps.
fn item_kept_by(call: &Call) -> Option<(&Expr, Name)> {
    let ExprKind::Member(map, name) = &call.callee.kind else { return None };
    (*name == "setdefault").then(|| (&**map, call.positional(0).and_then(Expr::as_str).unwrap_or(*ITEMS)))
}

impl<'a> Engine<'a> {
    fn path_of(&mut self, place: &'a Expr) -> Option<Path> {
        match &place.kind {
            ExprKind::Name(name) => self.path_of_variable(*name),
            ExprKind::This | ExprKind::Super => self.path_of_variable(*THIS),
            ExprKind::Member(object, name) => self.path_of(object)?.then([*name]),
            ExprKind::Index(object, _) => self.path_of(object)?.then([*ITEMS]),
            ExprKind::Assign(assign) => self.path_of(&assign.target),
            ExprKind::Call(call) => {
                let root = Root::Slot(calls::id_of(call), RESULT);
                if self.frame().scope.links.borrow().iter().rev().any(|link| link.holder.root == root) {
                    return Some(root.into());
                }
                let (object, field) = item_kept_by(call).or_else(|| self.field_read_by(call))?;
                self.path_of(object)?.then([field])
            }
            _ => None,
        }
    }

    fn path_of_variable(&mut self, name: Name) -> Option<Path> {
        let local = self.frame().scope.owner_of(name).map(|scope| Root::Local(scope.id, name));
        let root = local.or_else(|| self.origin_of(self.current_module(), name).map(|it| Root::Module(it.0, it.1)));
        root.map(Path::from)
    }

    /// `target` is about to be given another object.
    pub fn unlink(&mut self, target: &'a Expr, source: &'a Expr) {
        let Some(path) = self.path_of(target).filter(|_| !matches!(target.kind, ExprKind::Index(..))) else { return };
        // `options = options || {}`.
        if let ExprKind::Either(choices) = &source.kind
            && choices.iter().any(|choice| self.path_of(choice) == Some(path))
        {
            return;
        }
        let frame = self.frame_mut();
        if let ExprKind::Name(name) = target.kind {
            frame.reassigned.insert(name);
        }
        frame
            .scope
            .links
            .borrow_mut()
            .retain(|link| !link.holder.starts_with(&path) && !link.source.starts_with(&path));
    }

    /// `target`, or its field `key`, has been given `value`, which is that of `source`.
    pub fn link(&mut self, target: &'a Expr, key: Option<Name>, source: &'a Expr, value: &Value) {
        if let Some(holder) = self.may_be_shared(value).then(|| self.path_of(target)?.then(key)).flatten() {
            self.link_parts(holder, source, value);
        }
    }

    fn may_be_shared(&self, value: &Value) -> bool {
        let is_plain = value.is_constant && value.fields().is_empty() || value.is_function();
        !is_plain && (!self.semantics().copies_collections || value.holds(Contents::OBJECT))
    }

    fn link_parts(&mut self, holder: Path, source: &'a Expr, value: &Value) {
        if !self.may_be_shared(value) {
            return;
        }
        match &source.kind {
            ExprKind::Object(entries) => {
                for entry in entries.iter().filter(|entry| entry.value.as_str().is_none()) {
                    if let Key::Named(key) = entry.key
                        && let (Some(holder), Some(field)) = (holder.then([key]), value.field(key))
                    {
                        self.link_parts(holder, &entry.value, field);
                    }
                }
            }
            ExprKind::List(items) => {
                for (item, (_, value)) in items.iter().zip(value.fields()) {
                    holder.then([*ITEMS]).into_iter().for_each(|holder| self.link_parts(holder, item, value));
                }
            }
            ExprKind::Either(choices) => choices.iter().for_each(|choice| self.link_parts(holder, choice, value)),
            _ => {
                let source = self.written_to(source);
                if let Some(source) = self.path_of(source) {
                    self.add_link(Link { holder, source });
                }
            }
        }
    }

    fn add_link(&mut self, link: Link) {
        let scope = self.frame().scope.clone();
        let mut links = scope.links.borrow_mut();
        if link.holder.root != link.source.root && !links.contains(&link) {
            links.push(link);
        }
        if links.len() > MAX_LINKS {
            links.drain(..MAX_LINKS / 2);
            self.note_gap(self.current_module(), "one function gives more second names to objects than we keep");
        }
    }

    /// The object at `place` now holds `added`, and so it does under its other names. We may be in a branch, so
    /// nothing is taken away there.
    pub fn share_change(&mut self, place: &'a Expr, added: &Value) {
        let Some(path) = is_worth_sharing(added).then(|| self.path_of(place)).flatten() else { return };
        let scope = self.frame().scope.clone();
        for alias in scope.with_links(|links| aliases_of(path, links)) {
            let part = alias.inner.iter().try_fold(added, |value, key| value.field(key));
            if let Some(part) = part.filter(|part| is_worth_sharing(part)) {
                self.add_at(alias.path, part, place.line);
            }
        }
    }

    fn add_at(&mut self, path: Path, added: &Value, line: u32) {
        let keys = Vec::from_iter(path.keys.iter());
        match path.root {
            Root::Local(scope, name) => {
                let old = self.frame().scope.owner_of(name).filter(|it| it.id == scope).and_then(|it| it.get(name));
                let Some(new) = old.and_then(|old| self.with_added(old, &keys, added, line)) else { return };
                if let Some(property) = keys.first().filter(|_| name == *THIS) {
                    self.remember_property(*property, &new.field(*property).cloned().unwrap_or_default(), line);
                }
                // A collaborator's state is nothing to those who call the object that holds it.
                let is_collaborator = keys
                    .first()
                    .and_then(|key| new.field(*key))
                    .is_some_and(|it| it.classes().count() > 0 && !added.holds(Contents::SURE_DATA));
                if name == *THIS && is_collaborator && scope == self.frame().scope.id {
                    return self.set_local(name, new);
                }
                self.change_variable(name, new, line);
            }
            Root::Module(module, name) => {
                let old = self.module_variable(module, name).unwrap_or_default();
                // A library's `db` or `router` does not keep what it is given, as the project's own objects do.
                let is_own = self.program.index.variables[&(module, name)].is_collection
                    || matches!(old.facts(), [Fact::Instance(_), ..]);
                if let Some(new) = is_own.then(|| self.with_added(old, &keys, added, line)).flatten() {
                    self.write_module_variable(module, name, &new, line);
                }
            }
            Root::Slot(..) => {}
        }
    }

    /// `None` when that adds nothing.
    fn with_added(&mut self, owner: Value, keys: &[Name], added: &Value, line: u32) -> Option<Value> {
        let Some((&key, rest)) = keys.split_first() else {
            let has_grown = added.parameters & ARGUMENTS & !owner.parameters != 0 || added.has_new_send(&owner);
            return has_grown.then(|| owner.join(added));
        };
        let inner = match key == *ITEMS {
            true => owner.field(key).cloned().unwrap_or_default(),
            false => self.member(&owner, key, None, line),
        };
        Some(owner.with_field(key, self.with_added(inner, rest, added, line)?))
    }
}
