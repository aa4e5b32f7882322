//! Rules by which the application's own address passes visitors' requests on to another host.

use super::{Mention, Stated, Subject, Weight};
use crate::catalogue::services::Address;
use crate::catalogue::wiring::WIRING;
use crate::extract::Source;
use crate::extract::tree::Node;
use crate::model::{EvidenceKind, Place};

/// A visitor's request, and with it their address and browser, reaches the host as if a page had loaded it.
pub fn mention(subject: Subject, address: &Address, place: Place, weight: Weight) -> Mention {
    let weight = if weight == Weight::Development { weight } else { Weight::Used };
    let mention = Mention::new(subject, EvidenceKind::Configuration, place, address.fixed_host(), weight);
    Mention { in_browser: true, ..mention.at(address) }
}

/// Netlify writes a proxy as a redirect whose status is 200.
pub fn is_served_redirect(rule: &Node) -> bool {
    rule.text("status") == Some("200") && rule.get("to").is_some()
}

/// `_redirects`, and the configuration of nginx, Apache and Caddy.
pub fn read_lines(source: Source, stated: &mut Stated) {
    for (line, text) in (1..).zip(source.text.lines()).filter(|(_, text)| text.contains("://")) {
        let words = Vec::from_iter(text.split([' ', '\t', ';', '"']).filter(|word| !word.is_empty()));
        let is_directive =
            words.iter().take_while(|word| !word.starts_with('#')).any(|word| WIRING.proxy_directives.has(word));
        let is_served = text.starts_with('/') && words.iter().any(|word| word.trim_end_matches('!') == "200");
        let address = words.iter().filter(|_| is_directive || is_served).find_map(|word| Address::parse(word));
        let subject = address.as_ref().and_then(|address| Subject::at(address, &source.catalogue.services));
        if let (Some(subject), Some(address)) = (subject, address) {
            let place = Place::new(source.file.path, line);
            stated.mentions.push(mention(subject, &address, place, super::setting::weight_of(source.file)));
        }
    }
}
