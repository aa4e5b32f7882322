//! Code that is named for a vendor, as `MollieGateway` and `providers/slack.rb` are, is taken to talk to it.

use crate::catalogue::frameworks::Hint;
use crate::catalogue::services::{Address, HOLE};
use crate::flow::Destination;
use crate::flow::engine::Engine;
use crate::flow::fact::Target;
use crate::flow::names::THIS;
use crate::flow::value::Value;
use crate::model::Name;
use crate::paths::name_of;
use crate::words;

impl Engine<'_> {
    /// The names of the running code, most exact first. None if it shows or answers something, since a page about
    /// a vendor and the handler of its webhooks mostly talk to others.
    fn names_of_code(&mut self) -> Vec<Name> {
        let module = self.module(self.current_module());
        let (stem, ending) = name_of(module.path.as_str()).rsplit_once('.').unwrap_or_default();
        let receiver = self.variable(*THIS).filter(|it| it.classes().count() == 1).unwrap_or_default();
        let classes = receiver.classes().chain(self.enclosing_class()).filter_map(|class| self.class(class).name);
        let names = Vec::from_iter(classes.chain([stem.into()]));
        let is_shown = module.is_page || self.is(Name::from(ending), Hint::Inbound);
        if is_shown || names.iter().any(|name| self.is(*name, Hint::Inbound)) { Vec::new() } else { names }
    }

    /// For a request whose address is only known at run time.
    pub fn target_by_brand(&mut self, address: &Value) -> Option<Target> {
        let names = self.names_of_code();
        let (name, service) = names.into_iter().find_map(|it| Some((it, self.services().by_brand(&it)?)))?;
        // A path that names the vendor is one of the application's own, about that vendor.
        let is_own = |text: Name| {
            text.starts_with(['/', '.']) || text.starts_with(HOLE) && self.services().by_brand(&text) == Some(service)
        };
        let target = Target { destination: Some(Destination::Service(service)), host: None, setting: Some(name) };
        (!address.texts().any(|(text, _)| is_own(text))).then_some(target)
    }

    pub fn is_named_for(&mut self, address: &Address) -> bool {
        let service = self.services().by_address(address);
        let maker = psl::domain_str(&address.host).and_then(|domain| domain.split('.').next()).unwrap_or_default();
        self.names_of_code().into_iter().any(|name| {
            words::same_name(&name, maker) || service.is_some() && self.services().by_brand(&name) == service
        })
    }
}
