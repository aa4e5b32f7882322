//! Finds what the inventories say of one recipient.

use std::collections::BTreeSet;

use crate::catalogue::Catalogue;
use crate::catalogue::inventory::passage::{Link, Passage, Phrases, key};
use crate::catalogue::services::Service;
use crate::evidence::inventory::{Agreement, Document, Entry};
use crate::model::{Element, EntryStatus, Name, Place, Recipient};

pub struct Inventories<'a> {
    pub documents: Vec<&'a Document>,
    pub catalogue: &'a Catalogue,
}

#[derive(Default)]
pub struct Listing<'a> {
    /// Its own entries, stale ones included.
    pub entries: Vec<(&'a Document, &'a Entry)>,
    /// Where it is named in prose or in another's entry, and what is said of it there.
    mention: Option<(Place, EntryStatus)>,
}

/// The ways in which a document can name one recipient.
struct Names<'a> {
    id: Name,
    recipient: &'a Recipient,
    service: Option<&'a Service>,
    /// For a host that is not in the catalogue: its domain, with and without the ending.
    own: Phrases<Spelling>,
}

#[derive(PartialEq)]
enum Spelling {
    Domain,
    /// It may be an ordinary word.
    Label,
}

impl<'a> Inventories<'a> {
    pub fn entries(&self) -> impl Iterator<Item = (&'a Document, &'a Entry)> {
        self.documents.iter().flat_map(|document| document.entries.iter().map(move |entry| (*document, entry)))
    }

    /// A product's own entry stands over its company's.
    pub fn find(&self, recipient: &Recipient) -> Listing<'a> {
        let names = Names::of(recipient, self.catalogue);
        let mut entries: Vec<_> = self.entries().filter(|(_, entry)| names.head(entry)).collect();
        if entries.is_empty() {
            entries.extend(self.entries().filter(|(_, entry)| entry.range.contains(&names.id)));
        }
        let mention = entries.is_empty().then(|| self.mention(&names)).flatten();
        Listing { entries, mention }
    }

    /// "We no longer use it" stands over a mention elsewhere.
    fn mention(&self, names: &Names) -> Option<(Place, EntryStatus)> {
        let mut mentions = Vec::new();
        for document in &self.documents {
            let place = |line| Place::new(document.file, line);
            let remarks = document.prose.iter().filter(|remark| names.occur_in(&remark.passage, true, self.catalogue));
            mentions.extend(remarks.map(|remark| (place(remark.line), remark.status)));
            // "Google" in the entry for Google Analytics does not mention Gemini.
            let mentions_it = |entry: &&Entry| {
                let by_company = !names.is_sibling_of(entry, self.catalogue);
                entry.text.iter().any(|text| names.occur_in(text, by_company, self.catalogue))
            };
            let current = document.entries.iter().filter(|entry| entry.status == EntryStatus::Current);
            let entries = current.filter(mentions_it);
            mentions.extend(entries.map(|entry| (place(entry.line), entry.status)));
        }
        mentions.into_iter().min_by_key(|(place, status)| (*status == EntryStatus::Current, *place))
    }

    /// The entry whose shape a new one should take: the last current one of the longest list.
    pub fn model(&self) -> Option<(&'a Document, &'a Entry)> {
        let current = |document: &'a Document| {
            document.entries.iter().filter(|entry| entry.is_evident && entry.status == EntryStatus::Current)
        };
        let document = *self.documents.iter().rev().max_by_key(|document| {
            (current(document).next().is_some(), !document.is_notice, current(document).count())
        })?;
        Some((document, current(document).max_by_key(|entry| entry.is_known())?))
    }
}

impl<'a> Listing<'a> {
    pub fn current(&self) -> impl Iterator<Item = (&'a Document, &'a Entry)> {
        self.entries.iter().copied().filter(|(_, entry)| entry.status == EntryStatus::Current)
    }

    /// Its fullest current entry.
    pub fn best(&self) -> Option<(&'a Document, &'a Entry)> {
        self.current().min_by_key(|(document, entry)| {
            (entry.declares.is_empty(), agreement(document, entry).is_none(), document.is_notice)
        })
    }

    /// Its best entry, or a stale one, or a mention.
    pub fn place(&self) -> Option<(Place, EntryStatus)> {
        let entry = self.best().or(self.entries.first().copied());
        entry.map(|(document, entry)| (Place::new(document.file, entry.line), entry.status)).or(self.mention)
    }

    pub fn declared(&self) -> BTreeSet<Element> {
        self.current().flat_map(|(_, entry)| &entry.declares).copied().collect()
    }

    pub fn agreement(&self) -> Option<Place> {
        let own = self.current().find(|(_, entry)| entry.agreement.exists());
        // One entry's "not signed" stands over a general claim anywhere.
        let is_denied = self.current().any(|(_, entry)| entry.agreement == Agreement::Denied);
        own.into_iter()
            .chain(self.current().filter(|_| !is_denied))
            .find_map(|(document, entry)| agreement(document, entry))
    }
}

/// Where the document says that there is an agreement with the entry's provider.
pub fn agreement(document: &Document, entry: &Entry) -> Option<Place> {
    let line = match entry.agreement {
        Agreement::Referred | Agreement::Stated => entry.line,
        Agreement::Silent if entry.status == EntryStatus::Current => document.blanket_agreement?,
        _ => return None,
    };
    Some(Place::new(document.file, line))
}

impl<'a> Names<'a> {
    fn of(recipient: &'a Recipient, catalogue: &'a Catalogue) -> Self {
        let service = catalogue.services.by_id(&recipient.id);
        let mut own = Phrases::default();
        if service.is_none() {
            let label = recipient.id.trim_start_matches("www.").split('.').next().unwrap_or_default();
            for (name, spelling) in [
                (recipient.id.as_str(), Spelling::Domain),
                (&recipient.name, Spelling::Label),
                (label, Spelling::Label),
            ] {
                own.define(key(&Passage::new(name).words), || spelling);
            }
        }
        Names { id: recipient.id.as_str().into(), recipient, service, own }
    }

    /// Whether the entry is this recipient's own.
    fn head(&self, entry: &Entry) -> bool {
        let is_its_name = |name: &Passage| {
            let by_word = self.own.find(&name.words).any(|(range, spelling)| {
                range.start == 0 || name.words[range.start].capital || *spelling == Spelling::Domain
            });
            let by_domain =
                (self.service.is_none() || !entry.is_known()) && name.links.iter().any(|link| self.own_domain(link));
            by_word || by_domain
        };
        entry.products.contains(&self.id) || entry.names.iter().any(is_its_name)
    }

    fn occur_in(&self, passage: &Passage, by_company: bool, catalogue: &Catalogue) -> bool {
        let words = &passage.words;
        let mut brands = catalogue.brands().in_prose(words);
        brands.any(|(_, brand)| brand.products.contains(&self.id) || by_company && brand.range.contains(&self.id))
            || self.own.find(words).any(|(range, spelling)| *spelling == Spelling::Domain || words[range.start].capital)
            || passage.links.iter().any(|link| self.own_domain(link))
    }

    /// A domain that a company's products share names only the product whose host it is.
    fn own_domain(&self, link: &Link) -> bool {
        let domain = psl::domain_str(&link.host);
        let is_shared = self.service.is_some_and(|service| {
            service.company.is_some() && domain.and_then(|domain| domain.split('.').next()) != Some(&service.id)
        });
        let is_its =
            |host: &String| *host == link.host || !is_shared && domain.is_some() && psl::domain_str(host) == domain;
        domain == Some(&self.recipient.id) || self.recipient.hosts.iter().any(is_its)
    }

    fn is_sibling_of(&self, entry: &Entry, catalogue: &Catalogue) -> bool {
        let company = self.service.and_then(|service| service.company.as_ref());
        let mut others = entry.products.iter().filter_map(|id| catalogue.services.by_id(id));
        company.is_some() && others.any(|other| other.company.as_ref() == company)
    }
}
