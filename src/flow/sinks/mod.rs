//! Where values leave the application, or reach a log, an address or the user's device.

mod addresses;
mod brands;
mod callbacks;
mod channels;
mod drivers;
mod http;
mod implied;
mod log_labels;
mod logs;
mod options;
mod pages;
mod sends;
mod services;
mod unlisted;
mod unplaced;

use std::rc::Rc;

pub use addresses::has_placeholder;
pub use pages::writes_tag;
pub use sends::Exit;

use super::calls::Site;
use super::engine::Engine;
use super::fact::Handle;
use super::value::Value;
use crate::catalogue::frameworks::Hint;
use crate::catalogue::models::{Plain, Role};
use crate::syntax::ExprKind;

impl<'a> Engine<'a> {
    /// Calls a library that can send. `callee` also holds what its builders were given. `None` when
    /// the call turns out to be an ordinary one.
    pub fn call_client(&mut self, handle: &Rc<Handle>, callee: &Value, site: &Site<'a>) -> Option<Value> {
        if !handle.is_client() {
            return self.build_unlisted(handle, site);
        }
        if handle.role == Some(Role::Plain(Plain::Local)) {
            return site.is_new().then(|| handle.built().into());
        }
        // An imported function keeps its own name, whatever it was imported as.
        let renamed;
        let mut site = site;
        if site.receiver_expr().is_none() {
            let name = handle.last_name(self.semantics()).filter(|_| !handle.is_built);
            let hints = name.map(|name| self.hints(name)).unwrap_or_default();
            renamed = Site { name, hints, receiver: callee.clone(), ..site.clone() };
            site = &renamed;
        }
        let builds_error = site.hints.has(Hint::ErrorType) && self.is_construction(site);
        let is_local =
            site.hints.has(Hint::BuiltIn) && handle.is_built || site.hints.has(Hint::Offline) || builds_error;
        if is_local && handle.effect.is_none() {
            return None;
        }
        // One vendor's stub may queue its `arguments` in a list that another's script also reads.
        let first = site.call.and_then(|call| call.positional(0));
        if handle.in_browser
            && first.is_some_and(|first| matches!(first.kind, ExprKind::Name(name) if name == "arguments"))
        {
            return None;
        }
        let filled = self.with_callbacks_run(handle, site);
        let site = filled.as_ref().unwrap_or(site);
        match handle.role {
            None => Some(self.call_service(handle, site)),
            Some(Role::Plain(Plain::Http)) => Some(self.call_http(handle, site)),
            Some(Role::Plain(Plain::Wrapper)) => Some(self.call_wrapper(handle, site)),
            Some(Role::Plain(Plain::Events | Plain::Local)) => Some(handle.built().into()),
            Some(Role::Plain(Plain::Unlisted)) => self.call_unlisted(handle, site),
            Some(Role::Channel { channel }) => Some(self.call_channel(handle, channel, site)),
            Some(Role::Selector { selector }) => {
                self.choose_by_method(handle, selector, site).or_else(|| self.call_selector(handle, selector, site))
            }
        }
    }

    fn is_construction(&self, site: &Site) -> bool {
        // `Message::create()` has nothing to send, and starts a chain of a builder's calls.
        let is_factory = site.arguments.is_empty() && site.name.is_some_and(|name| name == "create" || name == "make");
        site.is_new()
            || is_factory && site.receiver_expr().is_some_and(|class| matches!(class.kind, ExprKind::Global(_)))
            || self.semantics().capitals_construct && site.name.is_some_and(|name| name.starts_with(char::is_uppercase))
    }
}
