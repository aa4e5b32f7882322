//! Takes the wording out of an inventory, leaving the providers that it names and what was concluded of each.

use std::collections::BTreeSet;

use super::inventory::Document;
use super::{Destination, Evidence, Subject};
use crate::catalogue::Catalogue;
use crate::catalogue::inventory::passage::{Link, Passage, Word};
use crate::catalogue::services::Address;
use crate::model::Name;

/// The recipients that the catalogue does not know, which an inventory can name all the same.
pub struct Strangers {
    domains: BTreeSet<String>,
    words: BTreeSet<String>,
}

impl Strangers {
    pub fn of(all: &[&Evidence]) -> Strangers {
        let contacted = all.iter().flat_map(|it| &it.flows.contacts).filter_map(|contact| match contact.destination {
            Destination::Host(host) => Some(Address::of_host(&host)?.shown_domain().into()),
            Destination::Package(name) => Some(name),
            _ => None,
        });
        let mentions = all.iter().flat_map(|it| &it.configured).flat_map(|configured| &configured.mentions);
        let mentioned = mentions.filter_map(|mention| match mention.subject {
            Subject::Domain(name) | Subject::Package(name) => Some(name),
            Subject::Service(_) => None,
        });
        let names = BTreeSet::<Name>::from_iter(contacted.chain(mentioned));
        Strangers {
            words: names.iter().flat_map(|name| Passage::new(name).words).map(|word| word.text).collect(),
            domains: names.iter().map(Name::to_string).collect(),
        }
    }
}

pub fn leave_out(document: &mut Document, strangers: &Strangers, catalogue: &Catalogue) {
    let reduce = |passage: &mut Passage| {
        *passage = providers_in(passage, strangers, catalogue);
        !passage.words.is_empty() || !passage.links.is_empty()
    };
    document.prose.retain_mut(|remark| reduce(&mut remark.passage));
    for entry in &mut document.entries {
        entry.names.retain_mut(reduce);
        entry.text.retain_mut(reduce);
        entry.layout.opening = marks_of(&entry.layout.opening);
        if !entry.is_evident && entry.names.is_empty() {
            entry.name.clear();
        }
    }
}

/// An empty word stands for each run of those that name nobody.
fn providers_in(passage: &Passage, strangers: &Strangers, catalogue: &Catalogue) -> Passage {
    let brands = BTreeSet::from_iter(catalogue.brands().in_prose(&passage.words).flat_map(|(range, _)| range));
    let kept = |(index, word): (usize, &Word)| {
        if brands.contains(&index) || strangers.words.contains(&word.text) { word.clone() } else { Word::default() }
    };
    let mut words = Vec::from_iter(passage.words.iter().enumerate().map(kept));
    words.dedup_by(|next, last| next.text.is_empty() && last.text.is_empty());
    words.pop_if(|last| last.text.is_empty());
    let links = passage.links.iter().filter_map(|link| {
        let address = Address::of_host(&link.host)?;
        let host = super::stored::without_key(address.host.as_str().into(), &catalogue.services).to_string();
        (address.is_public() || strangers.domains.contains(&host)).then(|| Link { host, path: String::new() })
    });
    Passage { words, links: links.collect() }
}

/// A line's indentation and punctuation, with the tag, table or number that opens it.
fn marks_of(line: &str) -> String {
    let opens_with_name = line.trim_start().starts_with(|first: char| "<[".contains(first) || first.is_ascii_digit());
    let (mut marks, mut words, mut is_in_word) = (String::new(), 0, false);
    for character in line.chars() {
        let is_letter = character.is_alphanumeric() || character == '_';
        words += usize::from(is_letter && !is_in_word);
        if !is_letter || opens_with_name && words == 1 {
            marks.push(character);
        } else if !is_in_word {
            marks.push('x');
        }
        is_in_word = is_letter;
    }
    marks
}
