//! The service that a class, a file or a setting is named for.

use rustc_hash::FxHashMap;

use super::{Service, ServiceId, Services, UsualHosting};
use crate::catalogue::clients::CLIENTS;
use crate::catalogue::wiring::WIRING;
use crate::words::{split, stems};

const MOST_WORDS: usize = 3;

/// By a service's id, name or alias: as its own words, and as one word. `SmsApi` is thus not SMSAPI.
pub type Brands = FxHashMap<String, ServiceId>;

impl Services {
    /// The longest brand among the name's words. One that is an ordinary word needs its kind beside it, in the
    /// name of a class: `SquarePayment`, but not `resendEmail`.
    pub fn by_brand(&self, name: &str) -> Option<ServiceId> {
        let (brands, words) = (self.brands(), split(name));
        let runs = (1..=MOST_WORDS).rev().flat_map(|length| words.windows(length));
        let is_class = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
        let opens_name =
            |service: &Service| stems(name).starts_with(&[stems(&service.name), stems(&service.kind)].concat());
        let is_plain = |id: &ServiceId| !self[*id].ordinary_word || is_class && opens_name(&self[*id]);
        runs.filter_map(|run| brands.get(&run.join(" ")).copied())
            .find(is_plain)
            .filter(|_| !CLIENTS.beside_vendor.of(name))
    }

    /// `tiime/newrelic-bundle` and `django-mixpanel`: a framework's words, a brand, and nothing else.
    pub fn by_framework_package(&self, package: &str) -> Option<ServiceId> {
        let (rules, all) = (&WIRING.framework_packages, split(package.rsplit(['/', ':']).next()?));
        let brand = Vec::from_iter(all.iter().filter(|word| !rules.words.has(word)).cloned());
        let id = *(brand.len() < all.len()).then(|| self.brands())?.get(&brand.join(" "))?;
        let service = &self[id];
        (service.hosting == UsualHosting::Vendor && !service.ordinary_word && !rules.except.has(&service.kind))
            .then_some(id)
    }

    fn brands(&self) -> &Brands {
        self.brands.get_or_init(|| self.all_brands())
    }

    fn all_brands(&self) -> Brands {
        let hosted = || self.entries.iter().filter(|service| service.hosting != UsualHosting::SelfHosted);
        let aliases = hosted().flat_map(|service| service.aliases.iter().map(move |alias| (alias, service)));
        // An id comes last, and so wins over another service's alias.
        let names = aliases.chain(hosted().map(|it| (&it.name, it))).chain(hosted().map(|it| (&it.id, it)));
        let brands = names.flat_map(|(name, service)| {
            let words = split(name);
            [words.concat(), words.join(" ")].map(|brand| (brand, ServiceId(service.id.as_str().into())))
        });
        brands.filter(|(brand, _)| brand.len() > 2).collect()
    }
}
