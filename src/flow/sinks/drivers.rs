//! Calls that name a service among a library's drivers, as a sign-in library's providers are named.

use super::sends::Exit;
use crate::catalogue::clients::CLIENTS;
use crate::catalogue::frameworks::Hint;
use crate::catalogue::models::{MODELS, Role, Slot};
use crate::flow::Destination;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::fact::{Fact, Handle, Target};
use crate::flow::value::{Contents, Value};
use crate::model::{EvidenceKind, Name};
use crate::syntax::ExprKind;

/// `github` and `Endpoint` for `oauth2/github#Endpoint`.
fn last_names(library: &Handle) -> impl Iterator<Item = Name> {
    library.path.as_str().rsplit(['/', '#']).take(2).map(Name::from)
}

impl<'a> Engine<'a> {
    /// The driver is a string or a member of a library. Without one, it is the library that is called.
    pub fn choose(&mut self, family: Name, driver: &Slot, library: Option<&Handle>, site: &Site<'a>) {
        let (mut named, mut names) = (site.part(driver), Vec::new());
        // A member such as `Endpoint` is read as a setting, so its package is asked.
        if let Some(ExprKind::Member(package, _)) = site.written(driver).map(|written| &written.kind) {
            named = named.join(&self.stored_in(package));
        }
        names.extend(library.filter(|_| driver.0.is_empty()).into_iter().flat_map(last_names));
        for fact in named.facts() {
            match fact {
                Fact::Text(name, _) => names.push(*name),
                Fact::Library(member) => names.extend(last_names(member)),
                _ => {}
            }
        }
        for name in names {
            let Some(target) = self.report_driver(family, name, site.line) else { continue };
            // The library's requests go there from now on.
            if let Some(client) = library.filter(|library| library.role == Some(Role::HTTP)) {
                let pointed = Value::from(Handle { target: Some(target), ..client.built() });
                self.add_to_cell(self.base_address_of(client), &pointed, site.line);
            }
        }
    }

    /// `AddGoogle()`, on a selector whose methods are named after its drivers.
    pub fn choose_by_method(&mut self, selector: &Handle, family: Name, site: &Site<'a>) -> Option<Value> {
        let prefix = MODELS.options(self.language(), &selector.path)?.driver_prefix.as_deref()?;
        if let Some(driver) = site.name.and_then(|name| name.as_str().strip_prefix(prefix)) {
            self.report_driver(family, driver.into(), site.line);
        }
        Some(selector.built().into())
    }

    /// One that the catalogue does not list as a driver is still a recipient, under its library's name.
    pub fn report_sign_in_provider(&mut self, path: Name, line: u32) {
        let Some((package, provider)) = CLIENTS.sign_in_provider(path.as_str()) else { return };
        let known = self.services().by_driver_in("oauth", provider).or_else(|| self.services().by_brand(provider));
        let destination = known.map_or(Destination::Package(package.into()), Destination::Service);
        self.report.contacts.add(self.contact(destination, EvidenceKind::Import, package.into(), line));
    }

    /// A sign-in library that is told where to discover its provider.
    pub fn report_identity_provider(&mut self, site: &Site<'a>) {
        if site.values().any(|value| value.holds(Contents::ADDRESS))
            && let Some(address) = self.option(&site.everything().item(), Hint::DiscoveryOption, 0)
        {
            let targets = self.targets(&address, false);
            self.report_targets(&targets, EvidenceKind::Call, &Value::default(), Exit::of(site));
        }
    }

    fn report_driver(&mut self, family: Name, name: Name, line: u32) -> Option<Target> {
        let by_brand = || self.services().by_brand(&name).filter(|id| self.services()[*id].kind == "identity");
        let id = self.services().by_driver_in(&family, &name).or_else(by_brand)?;
        let (destination, detail) = (Destination::Service(id), Name::from(&self.services()[id].id));
        self.report.contacts.add(self.contact(destination, EvidenceKind::Call, detail, line));
        Some(Target { destination: Some(destination), host: None, setting: Some(detail) })
    }
}
