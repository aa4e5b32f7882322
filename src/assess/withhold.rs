//! Takes keys out of the names that the outputs repeat.

use crate::catalogue::services::{Address, Services};
use crate::model::Findings;
use crate::secrecy;

pub fn keys(findings: &mut Findings, services: &Services) {
    for item in &mut findings.device_storage {
        item.key = secrecy::name_without_key(&item.key).into();
    }
    for recipient in &mut findings.services {
        let claimed = services.by_id(&recipient.id).map_or(&[][..], |service| &service.hosts);
        let shown = |text: &str| match Address::of_host(text).filter(|address| address.host == text) {
            Some(address) if !claimed.contains(&address.host) => address.shown(),
            _ => text.to_owned(),
        };
        recipient.hosts = super::sorted(recipient.hosts.iter().map(|host| shown(host)));
        for model in &mut recipient.models {
            *model = secrecy::without_random_words(model).as_str().into();
        }
        for citation in &mut recipient.evidence {
            citation.detail = shown(&citation.detail).into();
        }
    }
}
