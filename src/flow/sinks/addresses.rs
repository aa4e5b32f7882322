//! Where an address leads, and addresses that no call was seen to use.

use super::sends::Exit;
use super::unplaced::settings_in;
use crate::catalogue::clients::CLIENTS;
use crate::catalogue::frameworks::Hint;
use crate::catalogue::services::{Address, HOLE};
use crate::evidence::LogKind;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::fact::{Fact, Target};
use crate::flow::naming::is_in_capitals;
use crate::flow::report::add_leak;
use crate::flow::value::Value;
use crate::flow::{Contact, Destination, Leak};
use crate::model::{Confidence, Element, EvidenceKind, Name, Place};
use crate::syntax::Call;

impl<'a> Engine<'a> {
    /// Every place that the value may lead to. `may_be_bare` admits a host without a scheme.
    pub fn targets(&mut self, address: &Value, may_be_bare: bool) -> Vec<Target> {
        self.note_selecting(address.parameters);
        let mut targets = Vec::new();
        for (text, place) in address.texts() {
            let is_bare = may_be_bare && !text.contains("//") && !text.starts_with(['/', '.']) && text.contains('.');
            let parsed = if is_bare { Address::parse(&format!("//{text}")) } else { Address::parse(&text) };
            if let Some(target) =
                parsed.map(|parsed| self.target_at(&parsed, place)).filter(|new| !targets.contains(new))
            {
                targets.push(target);
            }
        }
        if targets.iter().all(|target| target.destination.is_none()) {
            targets.splice(0..0, self.targets_by_setting(address));
        }
        targets
    }

    fn target_at(&self, address: &Address, written: Place) -> Target {
        let host = Name::from(&address.host);
        let known = self.services().by_address(address).map(Destination::Service);
        let destination = known.or_else(|| address.is_public().then_some(Destination::Host(host)));
        Target { destination, host: Some((host, written)), setting: None }
    }

    fn targets_by_setting(&mut self, address: &Value) -> Vec<Target> {
        let names: Vec<_> = settings_in(address).filter(|name| self.is(*name, Hint::AddressName)).collect();
        // `STRIPE_SUCCESS_URL` is the application's own page.
        if names.iter().any(|name| {
            CLIENTS.beside_vendor.of(name) && !name.contains("HOOK") && self.service_of_setting(name).is_some()
        }) {
            return vec![Target { destination: None, host: None, setting: names.first().copied() }];
        }
        let target =
            |setting, destination| Target { destination: Some(destination), host: None, setting: Some(setting) };
        let service = |name: &Name| Some(target(*name, Destination::Service(self.service_of_setting(name)?)));
        let services = Vec::from_iter(names.iter().filter_map(service));
        if !services.is_empty() || names.iter().any(|name| self.is(*name, Hint::OwnAddress)) {
            return services;
        }
        // `services.crm.url` is usually another name for a variable beside it.
        let has_variable = names.iter().any(|name| is_in_capitals(*name));
        let distinct = names.into_iter().filter(|name| !has_variable || is_in_capitals(*name));
        distinct.map(|name| target(name, Destination::Setting(name))).collect()
    }

    /// A variable may carry the project's own prefix before the vendor's: `SHOP_SLACK_WEBHOOK_URL`.
    fn service_of_setting(&self, name: &str) -> Option<crate::catalogue::services::ServiceId> {
        let is_lower = name.contains(char::is_lowercase);
        let name = if is_lower { crate::words::split(name).join("_").to_ascii_uppercase() } else { name.to_owned() };
        let mut suffixes = [name.as_str()].into_iter().chain(name.split_once('_').map(|(_, rest)| rest));
        suffixes.find_map(|suffix| self.services().by_env(suffix)).or_else(|| self.services().by_brand(&name))
    }

    /// Keeps an address that looks like an API's or a loaded resource's, in case we miss its use.
    pub fn note_address(&mut self, address: &Value, line: u32, first_serial: u64) {
        self.keep_address(address, false, line, first_serial);
    }

    /// An API's address that is written in a call is used, whether or not we understand the call.
    pub fn note_given_addresses(&mut self, site: &Site<'a>, call: &'a Call) {
        for written in call.arguments.iter().map(|argument| &argument.value).chain(site.receiver_expr()) {
            if let Some(text) = written.as_str().filter(|text| text.starts_with("https://api."))
                && ![Hint::Measure, Hint::BuiltIn, Hint::LogLevel, Hint::LinkName]
                    .into_iter()
                    .any(|it| site.hints.has(it))
            {
                let address = Value::from(Fact::Text(text, self.place(written.line))).constant(true);
                self.keep_address(&address, true, written.line, self.serial);
            }
        }
    }

    /// An address that is built from its parts, with the data in the others.
    pub fn address_at(&mut self, host: &Value, site: &Site<'a>) -> Option<Value> {
        self.note_selecting(host.parameters);
        let whole = host.facts().iter().filter_map(|fact| match fact {
            Fact::Text(host, place) => Some(Fact::Text(format!("https://{host}/{HOLE}").into(), *place)),
            _ => matches!(fact, Fact::Setting(_)).then(|| fact.clone()),
        });
        let address = Some(Value::new(whole.collect(), Vec::new())).filter(|address| !address.is_unknown())?;
        Some(address.join(&site.everything().content()))
    }

    fn keep_address(&mut self, address: &Value, is_given: bool, line: u32, first_serial: u64) {
        let Some((text, written)) =
            address.texts().find(|(text, _)| text.starts_with("http") || text.starts_with("//"))
        else {
            return;
        };
        let hints = self.frame().naming.map(|name| self.hints(name)).unwrap_or_default();
        let Some(parsed) = Address::parse(&text).filter(|it| !text.contains('*') && !it.is_documentation()) else {
            return;
        };
        // A sign-in provider's own module fetches its settings from the issuer.
        let is_issuer = self.frame().naming.is_some_and(|name| name.to_ascii_lowercase().ends_with("issuer"))
            && self.is_named_for(&parsed);
        if hints.has(Hint::LinkName) && !is_issuer {
            return;
        }
        let is_built = !address.is_constant || has_placeholder(&text);
        let builder = self.declaration(self.frame().function).name.filter(|_| is_built);
        let is_loaded = hints.has(Hint::LoadedName)
            || self.is(builder, Hint::LoadedName)
            || is_resource(&parsed)
            || is_built
                && parsed
                    .host
                    .split('.')
                    .take(1)
                    .chain(parsed.path.split(['/', '?']))
                    .any(|part| self.is(Name::from(part), Hint::LoadedName));
        let target = self.target_at(&parsed, written);
        let is_known = matches!(target.destination, Some(Destination::Service(_)));
        let is_constant = self.frame().naming.is_some_and(is_in_capitals);
        // A site's root may be the base of its API, but under a bare `url` it is a link.
        let is_base = !is_web_site(&parsed) || self.frame().naming.is_some_and(|name| name != "url");
        let is_likely_used = is_loaded
            || is_issuer
            || is_constant && parsed.host.starts_with("api.") && parsed.path.len() <= "/v10/".len()
            || hints.has(Hint::ApiName) && (is_known && !is_web_site(&parsed) || is_api(&parsed))
            || (is_known || is_given) && is_api(&parsed)
            || hints.has(Hint::AddressName) && is_base && !is_page(&parsed) && self.is_named_for(&parsed);
        if let (Some(destination), Some((host, _)), true) = (target.destination, target.host, is_likely_used) {
            let sends = self.sends(&without_pictures(address), Exit::at(line, first_serial));
            // Nobody puts a person's data into an address that is never used.
            let kind = if sends.is_empty() { EvidenceKind::Address } else { EvidenceKind::Call };
            let contact = self.contact(destination, kind, host, line);
            let in_browser = contact.in_browser || is_loaded;
            self.report.loose_addresses.add(Contact { host: target.host, sends, in_browser, ..contact });
        }
    }

    /// Reports data that follows `before` in a string, if that makes it part of a path or a query.
    pub fn note_data_in_address(&mut self, before: &str, data: &Value, line: u32, first_serial: u64) {
        let is_address = before.contains('/') || before.starts_with(HOLE);
        let is_query =
            before.ends_with('=') && before.contains(['?', '&']) || before.ends_with(['?', '&']) && is_address;
        let is_path = before.ends_with('/') && (before.starts_with("http") || before.starts_with("/api/"));
        if !before.contains(' ') && !before.starts_with("mailto:") && (is_query || is_path) {
            self.report_data_in_address(data, line, first_serial);
        }
    }

    pub fn report_data_in_address(&mut self, data: &Value, line: u32, first_serial: u64) {
        let mut sends = self.sends(data, Exit::at(line, first_serial));
        sends.retain(|send| send.confidence > Confidence::Low);
        if !sends.is_empty() {
            let leak = Leak {
                kind: LogKind::Ordinary,
                place: self.place(line),
                end_line: line,
                function: self.frame().function,
                data: sends,
                whole: None,
            };
            add_leak(&mut self.report.urls, leak);
        }
    }
}

/// What stands for a picture in an address only says which one to fetch.
pub fn without_pictures(address: &Value) -> Value {
    address.keeping(&|fact| !matches!(fact, Fact::Data(datum) if datum.term.element == Element::Photo))
}

fn is_api(address: &Address) -> bool {
    let mut labels = address.host.split(['.', '-']).rev().skip(2);
    let mut segments = address.path.split(['/', '?']).take(3);
    let is_version =
        |segment: &str| segment.strip_prefix('v').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_manual =
        address.host.starts_with("doc") || address.host.starts_with("developer") || address.path.contains("/doc");
    !is_manual
        && (labels.any(|label| matches!(label, "api" | "apis" | "hooks" | "graph" | "ingest" | "mcp"))
            || segments.any(|segment| matches!(segment, "api" | "oauth" | "oauth2" | "graphql") || is_version(segment)))
}

/// A company's own site, which people are sent to far more often than data is.
fn is_web_site(address: &Address) -> bool {
    address.host.trim_start_matches("www.").matches('.').count() < 2
}

/// Somewhere on a company's own site, and not its root, which may be the base of its API.
fn is_page(address: &Address) -> bool {
    is_web_site(address) && address.path.len() > 1 && !is_api(address)
}

/// As `sprintf` and `format` fill in.
pub fn has_placeholder(text: &str) -> bool {
    ["%s", "%d", "{}", "{0}"].iter().any(|placeholder| text.contains(placeholder))
}

/// A script, a style sheet or a map's tiles.
fn is_resource(address: &Address) -> bool {
    let file = address.path.split('?').next().unwrap_or_default();
    (file.ends_with(".js") || file.ends_with(".css") || file.contains("{z}")) && !file.contains("/blob/")
}
