//! Calls from one of the organisation's systems to another, which make no recipient.

use std::collections::{BTreeMap, BTreeSet};

use super::gather;
use crate::assess::sorted;
use crate::catalogue::Catalogue;
use crate::catalogue::services::Address;
use crate::catalogue::wiring::WIRING;
use crate::evidence::{Destination, Subject, SystemEvidence, Weight};
use crate::model::{Confidence, InternalFlow, Name, Place, Send};
use crate::review::decisions::{Decisions, Dismissal};
use crate::words;

/// What the name of a setting or a host may have after that of the system that it leads to.
const ADDRESS_WORDS: [&str; 10] =
    ["api", "base", "endpoint", "host", "internal", "server", "service", "svc", "uri", "url"];

/// Which system answers where.
pub struct Addresses {
    /// By domain or setting, in lower case. The reviewer's claims are `High`, and those that the code hints at `Medium`.
    claims: BTreeMap<String, Vec<(Name, Confidence)>>,
    /// The organisation's, with no system given.
    shared: Vec<String>,
    /// By their letters and digits.
    systems: BTreeMap<String, Name>,
}

impl Addresses {
    pub fn new(systems: &[SystemEvidence], shared: &Decisions) -> Addresses {
        let mut claims = BTreeMap::<String, Vec<_>>::new();
        let answers = BTreeMap::from_iter(shared.systems.iter().map(|(name, answer)| (name.to_lowercase(), answer)));
        for system in systems {
            let answer = answers.get(&system.name.to_lowercase()).into_iter();
            let stated = answer.flat_map(|answer| &answer.addresses).chain(&system.decisions.own_domains);
            let stated = BTreeSet::from_iter(stated);
            let hinted = BTreeSet::from_iter(system.evidence.configured.iter().flat_map(|it| &it.own.domains));
            for address in stated.union(&hinted) {
                let confidence = if stated.contains(address) { Confidence::High } else { Confidence::Medium };
                claims.entry(address.to_lowercase()).or_default().push((system.name, confidence));
            }
        }
        // `billing-service` also goes by `billing`, unless another does.
        let by_stem = gather(systems, |system| names_in(&system.name).pop());
        let stems = by_stem.iter().filter(|alike| alike.len() == 1).map(|alike| alike[0]);
        let stems = stems.filter_map(|system| Some((names_in(&system.name).pop()?, system.name)));
        let systems = stems.chain(systems.iter().map(|it| (words::split(&it.name).concat(), it.name))).collect();
        Addresses { claims, shared: shared.own_domains.clone(), systems }
    }

    /// Also tells `decisions` that those addresses are the organisation's own, unless that is only a guess.
    pub fn flows_from(
        &self,
        system: &SystemEvidence,
        catalogue: &Catalogue,
        decisions: &mut Decisions,
    ) -> Vec<InternalFlow> {
        let mut flows = BTreeMap::<Name, InternalFlow>::new();
        let mut note = |address: Name, found: Option<(Name, Confidence)>, place: Place, sends: &[Send]| {
            let Some((to, confidence)) = found.filter(|(to, _)| *to != system.name) else { return };
            if system.evidence.covers(&place.file) && !WIRING.is_aside(&place.file) {
                let (evidence, no_sends) = Default::default();
                let new = InternalFlow { from: system.name, to, address, confidence, evidence, sends: no_sends };
                let flow = flows.entry(address).or_insert(new);
                flow.evidence.push(place);
                flow.sends.extend_from_slice(sends);
            }
        };
        // Only the reviewer can take a host from a service that the catalogue knows, or that an answer names.
        let at_host = |host: Name| {
            let address = Address::of_host(&host)?;
            let is_service = catalogue.services.by_address(&address).is_some();
            self.at(&address, system.name).filter(|(_, confidence)| !is_service || *confidence == Confidence::High)
        };
        let mut settings = BTreeSet::new();
        for contact in &system.evidence.flows.contacts {
            match (contact.destination, contact.host) {
                (Destination::Setting(name), host) => {
                    settings.insert(name);
                    let found = host.and_then(|(host, _)| at_host(host)).or_else(|| self.in_setting(&name));
                    note(name, found, contact.place, &contact.sends);
                }
                (Destination::Host(host), _) | (_, Some((host, _))) => {
                    note(host, at_host(host), contact.place, &contact.sends)
                }
                _ => {}
            }
        }
        for mention in system.evidence.configured.iter().flat_map(|configured| &configured.mentions) {
            if let (Subject::Domain(domain), Weight::Declared | Weight::Used) = (mention.subject, mention.weight) {
                let host = mention.host.map_or(domain, |(host, _)| host);
                note(host, at_host(host), mention.place, &mention.sends);
            }
        }
        for flow in flows.values_mut() {
            (flow.evidence, flow.sends) = (sorted(flow.evidence.drain(..)), sorted(flow.sends.drain(..)));
            if flow.confidence == Confidence::Low {
                continue;
            } else if settings.contains(&flow.address) {
                let reason = format!("It holds the address of the system {}", flow.to);
                decisions.dismiss.push(Dismissal { id: flow.address.to_string(), reason });
            } else {
                decisions.own_domains.push(flow.address.to_string());
                flow.address = Address::of_host(&flow.address).map_or(flow.address, |it| it.shown().into());
            }
        }
        flows.into_values().collect()
    }

    /// The narrowest claim decides. `billing.example.com` is billing's if the domain is anyone's here, or private.
    fn at(&self, address: &Address, caller: Name) -> Option<(Name, Confidence)> {
        let host = address.host.as_str();
        let mut domains = [host].into_iter().chain(host.match_indices('.').map(|(dot, _)| &host[dot + 1..]));
        let claimed = domains.find_map(|domain| self.claims.get_key_value(domain));
        let is_ours = claimed.is_some() || !address.is_public() || self.shared.iter().any(|it| address.is_under(it));
        let is_claimed_whole = claimed.is_some_and(|(domain, _)| domain == host);
        let label = host.split('.').next().filter(|_| is_ours && !is_claimed_whole);
        let named = label.and_then(|label| names_in(label).iter().find_map(|name| self.systems.get(name)));
        named.map(|system| (*system, Confidence::Medium)).or_else(|| {
            let claims = claimed?.1;
            let firmest = claims.iter().map(|(_, confidence)| *confidence).max()?;
            let owners = Vec::from_iter(claims.iter().filter(|(_, confidence)| *confidence == firmest));
            let is_callers_too = claims.iter().any(|(system, _)| *system == caller) && firmest < Confidence::High;
            if let [owner] = owners[..] { Some(*owner).filter(|_| !is_callers_too) } else { None }
        })
    }

    /// `BILLING_API_URL` may be billing's.
    fn in_setting(&self, setting: &str) -> Option<(Name, Confidence)> {
        if let Some([claim]) = self.claims.get(&setting.to_lowercase()).map(Vec::as_slice) {
            return Some(*claim);
        }
        let system = names_in(setting).iter().skip(1).find_map(|name| self.systems.get(name))?;
        Some((*system, Confidence::Low))
    }
}

/// `billing-api-url` gives `billingapiurl`, `billingapi` and `billing`.
fn names_in(text: &str) -> Vec<String> {
    let all = words::split(text);
    let named = all.iter().rposition(|word| !ADDRESS_WORDS.contains(&word.as_str())).map_or(all.len(), |last| last + 1);
    (named..=all.len()).rev().map(|end| all[..end].concat()).collect()
}
