//! `evidence.json`: what a scan leaves in the review folder, so that it can be assessed again without the checkout.
//!
//! It is a stored format. A new field of `Evidence` needs `#[serde(default)]`; any other change needs a new version.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::wording::{self, Strangers};
use super::{Destination, Evidence, Gathered, Organisation};
use crate::catalogue::Catalogue;
use crate::catalogue::services::{Address, ServiceId, Services};
use crate::model::{FORMAT_VERSION, Name};
use crate::review::config::Configuration;
use crate::secrecy;

pub const FILE_NAME: &str = "evidence.json";

#[derive(Serialize)]
pub struct Stored {
    format_version: u32,
    /// The answers that the scan was given.
    pub configuration: Option<Configuration>,
    #[serde(flatten)]
    pub gathered: Gathered,
}

impl Stored {
    /// Leaves out the wording of the checkout's documents, and the keys that a name may hold.
    pub fn new(mut gathered: Gathered, configuration: Option<Configuration>, catalogue: &Catalogue) -> Stored {
        match &mut gathered {
            Gathered::Checkout(evidence) => reduce(evidence, catalogue),
            Gathered::Organisation(all) => {
                all.systems.iter_mut().for_each(|system| reduce(&mut system.evidence, catalogue));
                let strangers = Strangers::of(&Vec::from_iter(all.systems.iter().map(|system| &system.evidence)));
                all.inventories.iter_mut().for_each(|document| wording::leave_out(document, &strangers, catalogue));
            }
        }
        Stored { format_version: FORMAT_VERSION, configuration, gathered }
    }

    pub fn parse(bytes: &[u8]) -> Result<Stored> {
        /// A flattened field would be held twice in memory while it is read.
        #[derive(Deserialize)]
        struct Keys {
            format_version: u32,
            configuration: Option<Configuration>,
            evidence: Option<Box<Evidence>>,
            organisation: Option<Box<Organisation>>,
        }
        let Keys { format_version, configuration, evidence, organisation } = crate::review::stored::parse(bytes)?;
        let gathered = match (evidence, organisation) {
            (Some(evidence), None) => Gathered::Checkout(evidence),
            (None, Some(all)) if !all.systems.is_empty() => Gathered::Organisation(all),
            _ => bail!("it holds no evidence"),
        };
        for evidence in gathered.evidence() {
            ensure!(evidence.scan.date.parse::<chrono::NaiveDate>().is_ok(), "it is damaged");
        }
        Ok(Stored { format_version, configuration, gathered })
    }
}

impl Evidence {
    pub fn ensure_known(&self, services: &Services) -> Result<()> {
        let unknown = self.services().find(|id| services.by_id(id.name()).is_none()).map(|id| id.name());
        ensure!(unknown.is_none(), "it names `{}`, which this version does not know", unknown.unwrap_or_default());
        Ok(())
    }

    fn services(&self) -> impl Iterator<Item = ServiceId> {
        let Evidence { flows, configured, .. } = self;
        let contacted = flows.contacts.iter().filter_map(|contact| match contact.destination {
            Destination::Service(id) => Some(id),
            _ => None,
        });
        let named = configured.iter().flat_map(|it| {
            let subjects = it.mentions.iter().map(|mention| mention.subject).chain(it.replaced.values().copied());
            subjects.filter_map(|subject| subject.service()).chain(it.replaced.keys().copied())
        });
        contacted.chain(named).chain(flows.replies.iter().map(|reply| reply.service))
    }
}

fn reduce(evidence: &mut Evidence, catalogue: &Catalogue) {
    let services = &catalogue.services;
    if !evidence.inventories.is_empty() {
        let strangers = Strangers::of(&[evidence]);
        evidence.inventories.iter_mut().for_each(|document| wording::leave_out(document, &strangers, catalogue));
    }
    evidence.signs.notice_words.clear();
    evidence.signs.notice_sentences.clear();
    // `functions` holds all that is concluded from these.
    evidence.flows.calls.clear();
    for item in &mut evidence.flows.device_storage {
        item.key = secrecy::name_without_key(&item.key).into();
    }
    let withhold = |name: &mut Name| *name = without_key(*name, services);
    let mask = |name: &mut Name| *name = secrecy::without_random_words(name).as_str().into();
    for contact in &mut evidence.flows.contacts {
        withhold(&mut contact.detail);
        contact.models.iter_mut().chain(contact.region.iter_mut().map(|(region, _)| region)).for_each(mask);
        contact.host.iter_mut().for_each(|(host, _)| withhold(host));
        if let Destination::Host(host) = &mut contact.destination {
            withhold(host);
        }
    }
    for configured in &mut evidence.configured {
        for mention in &mut configured.mentions {
            withhold(&mut mention.detail);
            mention.region.iter_mut().for_each(|(region, _)| mask(region));
            mention.host.iter_mut().for_each(|(host, _)| withhold(host));
        }
        configured.sample_hosts = configured.sample_hosts.iter().map(|host| without_key(*host, services)).collect();
    }
}

/// A host stays a host, so that its region and its owner can still be read from it.
pub(super) fn without_key(name: Name, services: &Services) -> Name {
    let Some(address) = Address::of_host(&name).filter(|address| address.host == *name) else { return name };
    let is_claimed = services.by_address(&address).is_some_and(|id| services[id].hosts.contains(&address.host));
    if is_claimed { name } else { address.shown().replace('*', "withheld").as_str().into() }
}
