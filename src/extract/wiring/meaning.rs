//! What settings say about recipients, once every variable's values are known.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::choices::{MOST_VALUES, Variables, chosen_options, is_stock, option_of};
use super::setting::{Origin, Setting};
use super::stores::{Store, Stores};
use super::{Mention, Subject, Weight, Wiring, proxies};
use crate::catalogue::services::{Address, ServiceId, Services, UsualHosting};
use crate::catalogue::wiring::{Facility, WIRING};
use crate::model::{EvidenceKind, Name};
use crate::units::Units;
use crate::{secrecy, words};

pub fn interpret(settings: &[Setting], frameworks: &[&str], units: &Units, services: &Services, wiring: &mut Wiring) {
    let variables = Variables::of(settings, units);
    wiring.environment = variables.values();
    add_properties(settings, &variables, units, wiring);
    let (chosen, stores) = (chosen_options(settings, &variables), Stores::of(settings));
    let with_credentials =
        FxHashSet::from_iter(settings.iter().filter_map(Setting::variable_name).flat_map(credential_owners));
    for setting in settings {
        let unchosen = option_of(setting).filter(|option| !chosen.contains(&(setting.place.file, option)));
        if unchosen.is_some_and(|option| WIRING.stock_options.has(option)) {
            continue;
        }
        let key = words::split(&setting.path.join(" "));
        let variable = setting.variable_name();
        if variable.is_some_and(|name| is_stock(setting, name, frameworks)) {
            continue;
        }
        let named = variable.and_then(|name| services.by_env(name));
        let facility = WIRING.facility(&key);
        let has_credential = variable.is_some_and(|name| address_owners(name).any(|it| with_credentials.contains(it)));
        let store = stores.with(setting);
        let mut meaning = Meaning { setting, store, key, variable, has_credential, named, facility, services, wiring };
        meaning.name();
        meaning.registration();
        meaning.region_of_store();
        if unchosen.is_none() {
            variables.givers(setting).into_iter().for_each(|giver| meaning.value(giver));
        }
    }
    let private_hosts = |is_sample: bool| {
        let given = settings.iter().filter(|it| it.value.contains("://") && (it.weight <= Weight::Sample) == is_sample);
        // Before an `@`, what looks like a host may be the start of a token.
        let given = given.filter(|it| !it.value.contains('@'));
        let addresses = given.filter_map(|setting| Address::parse(&setting.value)).filter(Address::is_local);
        BTreeSet::from_iter(addresses.map(|address| Name::from(&address.host)))
    };
    wiring.configured.sample_hosts = &private_hosts(true) - &private_hosts(false);
}

/// Code asks for the values of its property files by key, as it does for a variable's.
fn add_properties(settings: &[Setting], variables: &Variables, units: &Units, wiring: &mut Wiring) {
    let is_property = |it: &&Setting| {
        it.origin == Origin::Configuration
            && it.weight > Weight::Development
            && WIRING.files.properties.matches(crate::paths::name_of(&it.place.file))
    };
    for setting in settings.iter().filter(is_property) {
        let values = wiring.environment.entry(super::property_variable(&setting.path.join(" ")).into()).or_default();
        let given = variables.givers(setting).into_iter().filter(|giver| !giver.value.is_empty());
        let room = MOST_VALUES.saturating_sub(values.len());
        values.extend(given.take(room).map(|giver| (units.of(&setting.place.file), Name::from(&giver.value))));
    }
}

/// `GEO_API` and `GEO` for `GEO_API_KEY`.
fn credential_owners(variable: &str) -> impl Iterator<Item = &str> {
    WIRING.keys.credential.iter().filter_map(|ending| variable.strip_suffix(ending))
}

/// `GEO_BASE` and `GEO` for `GEO_BASE_URL`.
fn address_owners(variable: &str) -> impl Iterator<Item = &str> {
    let ends = variable.rmatch_indices('_').map(|(at, _)| at).take(2);
    let is_address = |at: &usize| words::split(&variable[*at..]).iter().all(|word| WIRING.keys.address.has(word));
    ends.filter(is_address).map(|at| &variable[..at])
}

/// One setting, being interpreted.
struct Meaning<'a> {
    setting: &'a Setting,
    store: Store<'a>,
    key: Vec<String>,
    variable: Option<&'a str>,
    /// Another variable holds a credential for what this one locates.
    has_credential: bool,
    /// The service that the variable is named after.
    named: Option<ServiceId>,
    facility: Option<&'static Facility>,
    services: &'a Services,
    wiring: &'a mut Wiring,
}

impl Meaning<'_> {
    fn mention(&self, subject: Subject, giver: &Setting, detail: &str) -> Mention {
        let kind =
            if giver.origin == Origin::Environment { EvidenceKind::Environment } else { EvidenceKind::Configuration };
        Mention::new(subject, kind, giver.place, detail, giver.weight.min(self.setting.weight))
    }

    fn provider(&self, mention: Mention) -> Mention {
        Mention {
            provides: self.facility.filter(|_| !self.store.is_spare).and_then(|facility| facility.channel),
            ..mention
        }
    }

    fn is_link(&self) -> bool {
        WIRING.keys.link.is_in(&self.key)
    }

    /// What the variable's name says, whatever its value.
    fn name(&mut self) {
        let Some(variable) = self.variable else { return };
        let words = words::split(variable);
        let keys = &WIRING.keys;
        let chooses = (keys.selector.ends(&words) || keys.address.ends(&words)) && !self.is_link();
        if let Some(channel) = self.facility.and_then(|facility| facility.channel).filter(|_| chooses) {
            self.wiring.configured.channel_settings.push((channel, variable.into(), self.setting.place));
        }
        let Some(id) = self.named.filter(|_| self.setting.origin != Origin::Code) else { return };
        // `TWITTER_URL` is the project's own page there.
        let shows_site = Address::parse(&self.setting.value).is_some_and(|address| is_website(&address));
        let is_page =
            (shows_site || self.services[id].kind == "social") && keys.page.ends(&words) && !keys.service.is_in(&words);
        if !is_page && !WIRING.keys.link.is_in(&words) {
            let mention = self.mention(Subject::Service(id), self.setting, variable);
            let is_option = option_of(self.setting).is_some();
            self.wiring.configured.mentions.push(if is_option { self.provider(mention) } else { mention });
        }
    }

    /// `spring.security.oauth2.client.registration.github.client-id` names a provider in its key.
    fn registration(&mut self) {
        let Some(facility) = self.facility.filter(|_| self.setting.origin == Origin::Configuration) else { return };
        let listed =
            (1..self.key.len()).find(|end| WIRING.registration_lists.ends(&self.key[..*end])).map(|end| &self.key[end]);
        if let Some((id, name)) = listed.and_then(|name| Some((self.services.by_driver(&facility.family, name)?, name)))
        {
            self.wiring.configured.mentions.push(self.mention(Subject::Service(id), self.setting, name));
        }
    }

    fn region_of_store(&mut self) {
        let is_region = !self.store.driver.is_empty() && !self.store.has_endpoint && WIRING.keys.region.ends(&self.key);
        let facility = self.facility.filter(|_| is_region && self.variable.is_none());
        if let Some(id) = facility.and_then(|it| self.services.by_driver(&it.family, self.store.driver)) {
            let region = Some((self.setting.value.as_str().into(), self.setting.place));
            let mention = self.mention(Subject::Service(id), self.setting, self.store.driver);
            self.wiring.configured.mentions.push(Mention { region, ..mention });
        }
    }

    fn value(&mut self, giver: &Setting) {
        if let (Some(id), Some(variable)) = (self.named, self.variable)
            && WIRING.keys.region.is_in(&words::split(variable))
        {
            // A default in code is as likely as a sample's value to be overridden.
            let mention = self.mention(Subject::Service(id), giver, variable);
            let is_default = giver.variable.is_some();
            let weight = if is_default { mention.weight.min(Weight::Sample) } else { mention.weight };
            self.wiring.configured.mentions.push(Mention {
                region: Some((giver.value.as_str().into(), giver.place)),
                weight,
                ..mention
            });
        }
        self.session_cookie(giver);
        if giver.value.eq_ignore_ascii_case("true") && giver.weight > Weight::Development {
            let switched = WIRING.switches.iter().filter(|(_, switch)| switch.keys.ends(&self.key));
            self.wiring.configured.switched_on.extend(switched.map(|(id, _)| (id.as_str().into(), giver.place)));
        }
        let value = &giver.value;
        if WIRING.proxy_keys.ends.ends(&self.key) && WIRING.proxy_keys.under.is_in(&self.key) {
            return self.proxy(giver, value);
        }
        let parts = value.split([',', ' ', '(', ')']).filter(|part| !part.is_empty());
        for part in parts.take(MOST_VALUES) {
            if self.is_own_address() {
                self.own_address(part);
            } else if part.contains("://") || self.takes_address() && part.contains('.') && !self.is_own_key(part) {
                self.address(giver, part);
            }
            if !part.contains("://") {
                self.driver(giver, part);
            }
        }
    }

    fn session_cookie(&mut self, giver: &Setting) {
        let is_name = giver.value.starts_with(|first: char| first.is_alphabetic() || first == '_')
            && giver.value.chars().all(|next| next.is_ascii_alphanumeric() || "_-.".contains(next))
            && !["true", "false", "null"].contains(&giver.value.as_str());
        let names_it = WIRING.keys.session_cookie.ends(&self.key) && !self.key.iter().any(|word| word == "role");
        if names_it && is_name && self.setting.origin != Origin::Code && giver.weight > Weight::Development {
            let name = secrecy::name_without_key(&giver.value);
            self.wiring.configured.session_cookies.push((name.as_str().into(), giver.place));
        }
    }

    fn proxy(&mut self, giver: &Setting, text: &str) {
        let address = Address::parse(text).filter(|address| !address.is_example());
        if let Some((subject, address)) = address.and_then(|it| Some((Subject::at(&it, self.services)?, it))) {
            self.wiring.configured.mentions.push(proxies::mention(subject, &address, giver.place, giver.weight));
        }
    }

    /// Elsewhere than in a log's handler or a mail server's options, an `address` is an e-mail or a postal one.
    fn takes_address(&self) -> bool {
        let is_log =
            self.facility.is_some_and(|facility| facility.family == "log") || self.key.iter().any(|key| key == "smtp");
        WIRING.keys.address.ends(&self.key) || is_log && self.key.last().is_some_and(|key| key == "address")
    }

    /// `'mail_host' => config('mail.host')` names a setting, though `.host` may end a domain.
    fn is_own_key(&self, text: &str) -> bool {
        self.setting.origin == Origin::Code && words::split(text).last() == self.key.last()
    }

    fn is_own_address(&self) -> bool {
        let is_whole = self.setting.origin == Origin::Environment && WIRING.keys.own_whole.has(&self.key.join(" "));
        self.named.is_none() && (is_whole || WIRING.keys.own.ends(&self.key))
    }

    fn own_address(&mut self, text: &str) {
        let address = Address::parse(text).or_else(|| Address::of_host(text.trim_matches(['.', '<', '>'])));
        self.wiring
            .configured
            .own
            .domains
            .extend(address.filter(Address::is_public).map(|address| address.domain().into()));
    }

    /// A driver's name, or the path of a class or module that the framework will load.
    fn driver(&mut self, giver: &Setting, name: &str) {
        let is_selector = WIRING.keys.selector.ends(&self.key);
        let by_name = self.facility.filter(|_| is_selector).and_then(|it| self.services.by_driver(&it.family, name));
        let is_path = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._\\".contains(&byte));
        let is_module = is_selector && name.contains('.') || WIRING.keys.modules.ends(&self.key);
        let is_loaded = is_path && (is_module || name.contains('\\')) && self.setting.origin != Origin::Code;
        let by_path = || self.services.by_any_import(name).filter(|_| is_loaded);
        if let Some(id) = by_name.or_else(by_path) {
            self.wiring.configured.mentions.push(self.provider(self.mention(Subject::Service(id), giver, name)));
        }
    }

    fn address(&mut self, giver: &Setting, text: &str) {
        let scheme = text.split_once("://").map_or("", |(scheme, _)| scheme);
        let is_web = scheme.starts_with("http");
        if self.is_link() || is_web && !WIRING.keys.address.ends(&self.key) {
            return;
        }
        let driver = scheme.split('+').next().unwrap_or_default();
        if let Some(id) = self.facility.and_then(|facility| self.services.by_driver(&facility.family, driver)) {
            self.wiring.configured.mentions.push(self.provider(self.mention(Subject::Service(id), giver, driver)));
            return;
        }
        let address = if scheme.is_empty() {
            Address::of_host(text).filter(|_| !text.contains('@'))
        } else {
            Address::parse(text)
        };
        if let Some(address) = address.filter(|address| !address.is_example()) {
            self.host(giver, &address, is_web);
        }
    }

    fn host(&mut self, giver: &Setting, address: &Address, is_web: bool) {
        let sdk = self.sdk_pointed();
        let is_protocol = !is_web && (self.facility.is_some() || giver.value.contains("://"));
        let is_api = WIRING.keys.service.is_in(&self.key) || address.host.starts_with("api.");
        let subject = match (Subject::at(address, self.services), self.named) {
            (Some(known @ Subject::Service(_)), _) => known,
            (Some(unknown), _) if sdk.is_some() => unknown,
            (_, Some(named)) => Subject::Service(named),
            (Some(unknown), None) if is_protocol || is_api || self.has_credential => unknown,
            _ => return,
        };
        let service = subject.service().map(|id| &self.services[id]);
        // A web address in code is the flow engine's to judge.
        let is_configured = self.setting.origin != Origin::Code || self.facility.is_some() && !is_web;
        let is_link = if is_web {
            is_website(address) || service.is_some_and(|it| it.kind == "social")
        } else {
            is_website(address) && !is_protocol && self.named.is_none()
        };
        if !is_configured || is_link && !is_api && service.is_some_and(|it| it.hosting != UsualHosting::Either) {
            return;
        }
        let mut mention = self.mention(subject, giver, address.fixed_host()).at(address);
        if WIRING.development_hosts.iter().any(|host| address.is_under(host)) {
            mention.weight = Weight::Development;
        }
        let is_other =
            |sdk: &ServiceId| service.is_none_or(|it| it.kind != "cdn" && it.owner() != self.services[*sdk].owner());
        let replaces = address.is_public() && mention.weight > Weight::Development && !self.store.leaves_driver_alone;
        if let Some(sdk) = sdk.filter(is_other).filter(|_| replaces) {
            self.wiring.configured.replaced.entry(sdk).or_insert(subject);
        }
        self.wiring.configured.mentions.push(if sdk.is_some() || !is_web { self.provider(mention) } else { mention });
    }

    /// The service whose SDK the setting points somewhere, if other vendors speak its protocol.
    fn sdk_pointed(&self) -> Option<ServiceId> {
        let is_storage = self.facility.is_some_and(|facility| facility.family == "storage");
        let is_compatible = |id: &ServiceId| WIRING.kinds.compatible.has(&self.services[*id].kind);
        let sdk =
            self.named.filter(is_compatible).or(self.services.id_of(&WIRING.object_storage).filter(|_| is_storage))?;
        let is_ai_base = self.services[sdk].is_ai() && WIRING.keys.base.is_in(&self.key);
        (is_ai_base || WIRING.keys.endpoint.ends(&self.key)).then_some(sdk)
    }
}

/// Where people read about a service, rather than where programs call it.
fn is_website(address: &Address) -> bool {
    let subdomain = address.host.strip_suffix(address.domain()).unwrap_or_default().trim_end_matches('.');
    address.is_public()
        && (subdomain.is_empty() || WIRING.website_labels.has(subdomain))
        && !WIRING.keys.service.is_in(&words::split(&address.path))
}
