//! Code that is named for a vendor, as `MollieGateway` and `providers/slack.rb` are, is taken to talk to it.

use crate::catalogue::frameworks::Hint;
use crate::catalogue::services::{Address, HOLE, ServiceId};
use crate::catalogue::wiring::WIRING;
use crate::flow::Destination;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::fact::Target;
use crate::flow::names::THIS;
use crate::flow::value::Value;
use crate::model::{EvidenceKind, Name};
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
        let mut names = Vec::from_iter(classes.chain([stem.into()]));
        // `mailchimp/client.go`.
        if self.is(Name::from(stem), Hint::ClientName) && !stem.contains(['_', '-']) {
            names.extend(module.path.rsplit('/').nth(1).map(Name::from));
        }
        let is_shown = module.is_page || self.is_in_browser_file() || self.is(Name::from(ending), Hint::Inbound);
        if is_shown || names.iter().any(|name| self.is(*name, Hint::Inbound)) { Vec::new() } else { names }
    }

    pub fn is_in_browser_file(&self) -> bool {
        self.semantics().runs_in_browser && WIRING.is_browser_file(&self.module(self.current_module()).path)
    }

    /// For a request whose address is only known at run time.
    pub fn target_by_brand(&mut self, address: &Value) -> Option<Target> {
        let names = self.names_of_code();
        let (name, service) = names.into_iter().find_map(|it| Some((it, self.services().by_brand(&it)?)))?;
        // A path that names the vendor is one of the application's own, about that vendor.
        let is_own = |text: Name| text.starts_with(HOLE) && self.services().by_brand(&text) == Some(service);
        let target = Target { destination: Some(Destination::Service(service)), host: None, setting: Some(name) };
        (!address.texts().any(|(text, _)| is_own(text)) && !self.is_own_address(address)).then_some(target)
    }

    /// `new AmazonSESMailer(…)` and `AddAzureBlobStore(…)`, of a library that we know nothing else of.
    pub fn report_vendor_part(&mut self, site: &Site) {
        let installs = |name: &Name| self.is_construction(site) || name.starts_with("Add") || name.starts_with("Use");
        let Some(name) = site.name.filter(|_| site.hints.has(Hint::VendorPart)).filter(installs) else { return };
        let serves = |id: &ServiceId| WIRING.kinds.pluggable.has(&self.services()[*id].kind);
        if let Some(id) = self.services().by_brand(&name).filter(serves) {
            // An import makes it a provider of the framework's mail or log, as an exporter of traces is not.
            let kind = if name.ends_with("Exporter") { EvidenceKind::Call } else { EvidenceKind::Import };
            self.report.contacts.add(self.contact(Destination::Service(id), kind, name, site.line));
        }
    }

    pub fn is_named_for(&mut self, address: &Address) -> bool {
        let service = self.services().by_address(address);
        let maker = psl::domain_str(&address.host).and_then(|domain| domain.split('.').next()).unwrap_or_default();
        self.names_of_code().into_iter().any(|name| {
            words::same_name(&name, maker) || service.is_some() && self.services().by_brand(&name) == service
        })
    }
}
