//! The organisation's answers beneath a system's own.

use std::collections::{BTreeMap, BTreeSet};

use super::{ActivityAnswer, ActsAs, Decisions, Dismissal};
use crate::catalogue::services::{Holds, ServiceAnswer};
use crate::catalogue::{answers, countries};
use crate::model::{Answer, Basis, Column, Regime, Role, SYSTEM_SEPARATOR};
use crate::prose;
use crate::words::same_name;

/// A key that two layers answer differently.
pub struct Difference {
    pub key: String,
    pub own: String,
    pub wider: String,
}

/// The organisation's systems, by which a key such as `shop/payments` is told from `@scope/package`.
pub struct SystemNames(BTreeSet<String>);

impl SystemNames {
    pub fn new<'a>(names: impl Iterator<Item = &'a str>) -> SystemNames {
        SystemNames(names.map(str::to_lowercase).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&name.to_lowercase())
    }

    /// The system that a key is about, if it is about only one, and the rest of the key.
    pub fn split<'k>(&self, key: &'k str) -> (Option<&'k str>, &'k str) {
        let parts = key.split_once(SYSTEM_SEPARATOR).filter(|(system, _)| self.has(system));
        parts.map_or((None, key), |(system, rest)| (Some(system), rest))
    }

    /// Those that are about this system, or about all.
    fn within(&self, system: &str, keys: &[String]) -> Vec<String> {
        let keys = keys.iter().map(|key| self.split(key));
        keys.filter(|(owner, _)| owner.is_none_or(|it| is_same(it, system))).map(|(_, rest)| rest.into()).collect()
    }
}

fn is_same(system: &str, other: &str) -> bool {
    system.to_lowercase() == other.to_lowercase()
}

/// The organisation's answers, sorted once by the system that they are about.
pub struct Shared<'a> {
    names: &'a SystemNames,
    general: Decisions,
    /// By the system's name in lower case.
    particular: BTreeMap<String, Decisions>,
}

impl<'a> Shared<'a> {
    pub fn new(all: &Decisions, names: &'a SystemNames) -> Shared<'a> {
        let mut general = Decisions { systems: BTreeMap::new(), own_domains: Vec::new(), ..all.clone() };
        let mut particular = BTreeMap::<String, Decisions>::new();
        macro_rules! sort {
            ($($section:ident),+) => {$(
                general.$section.retain(|key, answer| {
                    let (Some(system), key) = names.split(key) else { return true };
                    particular.entry(system.to_lowercase()).or_default().$section.insert(key.into(), answer.clone());
                    false
                });
            )+};
        }
        sort!(activities, stores, cookies, services);
        general.dismiss.retain(|dismissal| {
            let (Some(system), id) = names.split(&dismissal.id) else { return true };
            let own = Dismissal { id: id.into(), ..dismissal.clone() };
            particular.entry(system.to_lowercase()).or_default().dismiss.push(own);
            false
        });
        Shared { names, general, particular }
    }

    /// Makes the answer for the activity `key` of every system one for these rows, each a system and an id within it.
    pub fn narrow(&mut self, key: &str, rows: &[(&str, &str)]) {
        let Some(answer) = self.general.activities.remove(key) else { return };
        for (system, id) in rows {
            let own = self.particular.entry(system.to_lowercase()).or_default().activity_mut(id);
            Differences::default().prefer_activity(own, &answer, "");
        }
    }

    /// What they say of one system. An answer for all systems adds nothing to one that has no part in it. `has_store`
    /// is asked for a store's name, or for none to learn whether there are any.
    pub fn for_system(&self, system: &str, has_store: impl Fn(Option<&str>) -> bool) -> Decisions {
        let (names, mut general) = (self.names, self.general.clone());
        let mut particular = self.particular.get(&system.to_lowercase()).cloned().unwrap_or_default();
        for answer in general.activities.values_mut().chain(particular.activities.values_mut()) {
            answer.stores = names.within(system, &answer.stores);
            answer.services = names.within(system, &answer.services);
        }
        for answer in general.services.values_mut().chain(particular.services.values_mut()) {
            answer.holds = match answer.holds.take() {
                Some(Holds::Only(held)) if held.iter().any(|name| is_same(name, system)) => Some(Holds::All),
                Some(Holds::Only(held)) if !held.is_empty() => {
                    let held = Vec::from_iter(held.into_iter().filter(|name| !names.has(name)));
                    Some(Holds::Only(names.within(system, &held)))
                }
                holds => holds,
            };
        }
        general.activities.retain(|key, _| !key.contains(SYSTEM_SEPARATOR));
        for answer in general.activities.values_mut() {
            answer.stands_alone = !answer.stores.is_empty() || !answer.services.is_empty();
        }
        for (key, answer) in &mut general.services {
            let is_host = match &answer.holds {
                Some(Holds::All) => has_store(None),
                Some(Holds::Only(held)) => held.iter().any(|name| has_store(Some(name))),
                None => false,
            };
            // That it holds other systems' stores says nothing of this one's.
            if !is_host && self.general.services[key].holds != Some(Holds::Only(Vec::new())) {
                answer.holds = None;
            }
            let mut listed = particular.activities.values().flat_map(|activity| &activity.services);
            answer.only_if_seen = !is_host && !listed.any(|name| same_name(name, key));
        }
        particular.over(&general).0
    }
}

impl Decisions {
    /// With whatever it leaves open taken from `wider`. Services are compared by `differences`, since one may go by
    /// several keys.
    pub fn over(mut self, wider: &Decisions) -> (Decisions, Vec<Difference>) {
        let mut found = Differences::default();
        macro_rules! prefer {
            ($own:expr, $wider:expr, $section:expr, $($key:ident),+) => {
                $(found.prefer(&mut $own.$key, &$wider.$key, &$section, stringify!($key));)+
            };
        }
        prefer!(self, wider, "", regime, acts_as, markets);
        prefer!(self.controller, wider.controller, "controller.", name, contact, representative, dpo);
        prefer!(self.controller, wider.controller, "controller.", joint_controllers, privacy_notice);
        prefer!(self.answers, wider.answers, "answers.", children_likely, public_authority);
        prefer!(self.defaults, wider.defaults, "defaults.", retention, trigger, security, owner);
        prefer!(self.notice, wider.notice, "notice.", about, other_sources, required_data, automated_decisions);
        prefer!(self.notice, wider.notice, "notice.", cookie_choices, supervisory_authority);
        self.defaults.policy = self.defaults.policy.or(&wider.defaults.policy);
        for (key, theirs) in &wider.activities {
            found.prefer_activity(self.activity_mut(key), theirs, &format!("activities.{key}."));
        }
        for (key, theirs) in &wider.stores {
            let own_key = self.stores.keys().find(|own| same_name(own, key)).unwrap_or(key).clone();
            let own = self.stores.entry(own_key).or_default();
            prefer!(own, theirs, format!("stores.{key}."), who, vulnerable, retention, trigger);
            own.elements.extend(&theirs.elements);
            own.given_at = own.given_at.or(theirs.given_at);
        }
        for (key, theirs) in &wider.cookies {
            let own = self.cookies.entry(key.clone()).or_default();
            prefer!(own, theirs, format!("cookies.{key}."), purpose, duration, necessary);
            own.given_at = own.given_at.or(theirs.given_at);
        }
        for (key, theirs) in &wider.services {
            let layered = self.services.remove(key).map_or_else(
                || theirs.clone(),
                |own| ServiceAnswer {
                    destination: theirs.destination.clone().filter(|_| own.countries.is_none()),
                    data_as_typed: theirs.data_as_typed.clone(),
                    ..own.or(theirs)
                },
            );
            self.services.insert(key.clone(), layered);
        }
        self.own_domains.extend_from_slice(&wider.own_domains);
        self.dismiss.extend_from_slice(&wider.dismiss);
        // One system's approval is not that of the record.
        self.approved = wider.approved.clone();
        (self, found.0)
    }
}

/// Between two answers about the service `id`.
pub fn differences(id: &str, mut own: ServiceAnswer, wider: &ServiceAnswer) -> Vec<Difference> {
    let (mut found, section) = (Differences::default(), format!("services.{id}."));
    macro_rules! compare {
        ($($key:ident),+) => { $(found.prefer(&mut own.$key, &wider.$key, &section, stringify!($key));)+ };
    }
    compare!(name, purpose, kind, role, agreement, dpf, safeguard, entity, established, trains);
    let named = |answer: &ServiceAnswer| {
        let codes = BTreeSet::from_iter(answer.countries.as_ref()?);
        Some(prose::list(codes.into_iter().map(|code| countries::name(code).unwrap_or(code))))
    };
    found.prefer(&mut named(&own), &named(wider).or(wider.destination.clone()), &section, "countries");
    found.0
}

#[derive(Default)]
struct Differences(Vec<Difference>);

impl Differences {
    fn prefer<T: Said + Clone>(&mut self, own: &mut T, wider: &T, section: &str, key: &str) {
        match (own.said(), wider.said()) {
            (None, _) => own.clone_from(wider),
            (Some(own), Some(wider)) if !same_name(&own, &wider) => {
                self.0.push(Difference { key: format!("{section}{key}"), own, wider })
            }
            _ => {}
        }
    }

    fn prefer_activity(&mut self, own: &mut ActivityAnswer, wider: &ActivityAnswer, section: &str) {
        let has_basis = !own.bases.is_empty() || own.words.contains_key(&Column::Basis);
        self.prefer(&mut own.bases.clone(), &wider.bases, section, "basis");
        if !has_basis {
            own.bases.clone_from(&wider.bases);
        }
        for (column, text) in wider.words.iter().filter(|(column, _)| **column != Column::Basis || !has_basis) {
            let mut said = own.words.remove(column);
            self.prefer(&mut said, &Some(text.clone()), section, ActivityAnswer::key_of(*column));
            own.words.extend(said.map(|said| (*column, said)));
        }
        for (column, text) in wider.remarks.iter().filter(|(column, _)| !own.words.contains_key(column)) {
            own.remarks.entry(*column).or_insert_with(|| text.clone());
        }
        self.prefer(&mut own.owner, &wider.owner, section, "owner");
        self.prefer(&mut own.interest, &wider.interest, section, "interest");
        self.prefer(&mut own.trigger, &wider.trigger, section, "trigger");
        own.policy = own.policy.or(&wider.policy);
        own.stores.extend_from_slice(&wider.stores);
        own.services.extend_from_slice(&wider.services);
        own.data.extend_from_slice(&wider.data);
        own.stands_alone |= wider.stands_alone;
        own.given_at = own.given_at.or(wider.given_at);
    }
}

/// An answer in words; `None` while its question is open.
trait Said {
    fn said(&self) -> Option<String>;
}

impl Said for Option<String> {
    fn said(&self) -> Option<String> {
        self.clone()
    }
}

impl Said for Vec<String> {
    fn said(&self) -> Option<String> {
        (!self.is_empty()).then(|| prose::list(BTreeSet::from_iter(self)))
    }
}

impl Said for Vec<Basis> {
    fn said(&self) -> Option<String> {
        Vec::from_iter(self.iter().copied().map(answers::basis_name)).said()
    }
}

/// The default of each is no answer.
macro_rules! said_by_name {
    ($($choice:ty),+) => {$(
        impl Said for $choice {
            fn said(&self) -> Option<String> {
                (*self != <$choice>::default()).then(|| format!("{self:?}").to_lowercase())
            }
        }

        impl Said for Option<$choice> {
            fn said(&self) -> Option<String> {
                self.as_ref()?.said()
            }
        }
    )+};
}
said_by_name!(Answer, Role);

/// The default of each is an answer, if it was written.
macro_rules! said_if_written {
    ($($choice:ty),+) => {$(
        impl Said for Option<$choice> {
            fn said(&self) -> Option<String> {
                self.map(|choice| format!("{choice:?}").to_lowercase())
            }
        }
    )+};
}
said_if_written!(Regime, ActsAs);
