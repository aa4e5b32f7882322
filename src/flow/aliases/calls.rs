//! The links that a function leaves between its inputs, its result and modules' variables, and their use at a call.

use super::paths::{ANY_CALL, CallId, Link, Path, RESULT, Root, aliases_of};
use crate::flow::FunctionRef;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::names::THIS;
use crate::flow::value::Value;
use crate::model::Name;
use crate::syntax::{Call, Expr};

pub fn id_of(call: &Call) -> CallId {
    std::ptr::from_ref(call).addr()
}

impl<'a> Engine<'a> {
    pub fn link_result(&mut self, returned: &'a Expr, value: &Value) {
        // Callers take links from the summary, so no other run needs this one.
        if self.run.frames.len() == 1 {
            self.link_parts(Root::Slot(ANY_CALL, RESULT).into(), returned, value);
        }
    }

    /// An object without a constructor keeps its arguments as fields.
    pub fn link_field(&mut self, call: &'a Call, field: Name, argument: &'a Expr, value: &Value) {
        if let Some(holder) = Path::from(Root::Slot(id_of(call), RESULT)).then([field]) {
            self.link_parts(holder, argument, value);
        }
    }

    /// The links of the function that has just run, as its callers see them.
    pub fn lasting_links(&self) -> Vec<Link> {
        let frame = self.frame();
        let parameters = &self.declaration(frame.function).parameters;
        let seen_outside = |root: Root| match root {
            Root::Local(_, name) if name == *THIS => Some(Root::Slot(ANY_CALL, 0)),
            Root::Local(_, name) if frame.reassigned.contains(&name) => None,
            Root::Local(_, name) => Some(Root::Slot(ANY_CALL, 1 + parameters.iter().position(|it| it.name == name)?)),
            Root::Slot(ANY_CALL, _) | Root::Module(..) => Some(root),
            Root::Slot(..) => None,
        };
        let (links, mut done, mut lasting) = (frame.scope.links.borrow(), Vec::new(), Vec::new());
        for root in links.iter().flat_map(|link| [link.holder.root, link.source.root]) {
            let Some(outer) = seen_outside(root).filter(|_| !done.contains(&root)) else { continue };
            done.push(root);
            // A holder finds its own sources. The result may also be a new object that something else holds.
            let is_result = outer == Root::Slot(ANY_CALL, RESULT);
            for alias in aliases_of(root.into(), &links).into_iter().filter(|it| it.held_at.is_none() || is_result) {
                if let Some(source) = seen_outside(alias.path.root).filter(|source| *source != outer) {
                    let holder = Path { root: outer, keys: alias.inner };
                    lasting.push(Link { holder, source: Path { root: source, ..alias.path } });
                }
            }
        }
        lasting
    }

    /// Gives the caller the links of a function's summary. A constructor's receiver is the call's result.
    pub fn link_call(&mut self, function: FunctionRef, site: &Site<'a>, is_constructor: bool) {
        let summary = self.summaries.get(&function).filter(|summary| !summary.links.is_empty()).cloned();
        let (Some(summary), Some(call)) = (summary, site.call) else { return };
        for link in &summary.links {
            let mut at_call = |path: Path| match path.root {
                Root::Slot(_, 0) if is_constructor => Some(Path { root: Root::Slot(id_of(call), RESULT), ..path }),
                Root::Slot(_, RESULT) => Some(Path { root: Root::Slot(id_of(call), RESULT), ..path }),
                Root::Slot(_, 0) => self.path_of(site.receiver_expr()?)?.then(path.keys.iter()),
                Root::Slot(_, slot) => self.path_of_argument(function, site, slot)?.then(path.keys.iter()),
                _ => Some(path),
            };
            if let Some(source) = at_call(link.source)
                && let Some(holder) = at_call(link.holder)
            {
                self.add_link(Link { holder, source });
            }
        }
    }

    fn path_of_argument(&mut self, function: FunctionRef, site: &Site<'a>, slot: usize) -> Option<Path> {
        let (call, name) = (site.call?, self.declaration(function).parameters.get(slot - 1)?.name);
        let written = call.keyword(&name).or_else(|| call.positional(slot - 1))?;
        let named = site.arguments.iter().find(|argument| argument.name == Some(name)).map(|it| &it.value);
        let value = named.or_else(|| site.positional(slot - 1)).filter(|value| self.may_be_shared(value))?;
        self.path_of(written).or_else(|| {
            // A literal has no path, but the objects inside it may.
            let (root, known) = (Root::Slot(id_of(call), slot), self.frame().scope.links.borrow().len());
            self.link_parts(root.into(), written, value);
            (self.frame().scope.links.borrow().len() != known).then(|| root.into())
        })
    }
}
