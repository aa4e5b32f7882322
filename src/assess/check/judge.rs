//! Sets what one provider receives against what the inventories say of it.

use std::collections::BTreeSet;

use super::NAMED_IN_REASON;
use super::lookup::{Inventories, Listing};
use super::paste::NewEntry;
use crate::catalogue::check::{Message, WORDING};
use crate::catalogue::vocabulary::describe;
use crate::model::{
    CheckFinding, Element, EntryStatus, JudgedProvider, ListingState, Paste, Place, Recipient, Rule, Send, Sent,
    Severity, Strength,
};
use crate::prose;

pub struct Case<'a> {
    pub recipient: &'a Recipient,
    pub listing: &'a Listing<'a>,
    /// Those that the rule judges.
    pub sends: Vec<&'a Send>,
}

pub fn findings(cases: &[Case], inventories: &Inventories) -> Vec<CheckFinding> {
    if inventories.documents.is_empty() && !cases.is_empty() {
        return vec![no_inventory(cases)];
    }
    let mut findings: Vec<_> = cases.iter().flat_map(Case::findings).collect();
    findings.sort_by_key(|finding| (std::cmp::Reverse(finding.severity), finding.rule));
    findings
}

fn no_inventory(cases: &[Case]) -> CheckFinding {
    let sends: Vec<&Send> = cases.iter().flat_map(|case| case.sends.iter().copied()).collect();
    let names = prose::few(cases.iter().map(|case| &case.recipient.name), NAMED_IN_REASON);
    CheckFinding {
        rule: Rule::NoInventory,
        severity: severity_if_unlisted(&sends),
        service: None,
        message: WORDING.messages.no_inventory.fill(&[("names", &names)]),
        sent: sent(&sends),
        entry: None,
    }
}

fn severity_if_unlisted(sends: &[&Send]) -> Severity {
    if sends.iter().any(|send| send.strength == Strength::Strong) { Severity::High } else { Severity::Medium }
}

fn sent(sends: &[&Send]) -> Sent {
    fn distinct<T: Ord>(sends: &[&Send], part: fn(&Send) -> T) -> Vec<T> {
        Vec::from_iter(sends.iter().map(|send| part(send)).collect::<BTreeSet<T>>())
    }
    Sent {
        elements: distinct(sends, |send| send.element),
        fields: distinct(sends, |send| send.field),
        sites: distinct(sends, |send| send.place),
    }
}

fn labels(elements: impl IntoIterator<Item = Element>) -> Vec<String> {
    elements.into_iter().map(|element| describe(element).label.clone()).collect()
}

impl Case<'_> {
    fn findings(&self) -> Vec<CheckFinding> {
        let messages = &WORDING.messages;
        let unlisted = match self.listing.place().map(|(_, status)| status) {
            None => &messages.not_listed,
            Some(EntryStatus::Former) => &messages.former,
            Some(EntryStatus::Planned) => &messages.planned,
            Some(EntryStatus::Disclaimed) => &messages.disclaimed,
            Some(EntryStatus::Current) => {
                return self.undeclared().into_iter().chain(self.without_agreement()).collect();
            }
        };
        vec![self.finding(Rule::ProviderNotListed, unlisted, &self.sends)]
    }

    fn undeclared(&self) -> Option<CheckFinding> {
        let (messages, declared) = (&WORDING.messages, self.listing.declared());
        let is_omitted = |send: &&Send| {
            declared.is_empty() || send.strength == Strength::Strong && !declared.contains(&send.element)
        };
        let omitted: Vec<&Send> = self.sends.iter().copied().filter(is_omitted).collect();
        let message = match self.listing.best() {
            None => &messages.mention_fields,
            Some(_) if declared.is_empty() => &messages.no_fields,
            Some(_) => &messages.omitted_fields,
        };
        (!omitted.is_empty()).then(|| self.finding(Rule::FieldsNotDeclared, message, &omitted))
    }

    fn without_agreement(&self) -> Option<CheckFinding> {
        let messages = &WORDING.messages;
        let message = if self.listing.best().is_some() { &messages.no_agreement } else { &messages.mention_agreement };
        self.listing.agreement().is_none().then(|| self.finding(Rule::AgreementNotReferenced, message, &self.sends))
    }

    fn finding(&self, rule: Rule, message: &Message, sends: &[&Send]) -> CheckFinding {
        let sent = sent(sends);
        let entry = self.listing.place().map(|(place, _)| place);
        let data = prose::list(labels(sent.elements.iter().copied()));
        let place = entry.map(|place| place.to_string()).unwrap_or_default();
        CheckFinding {
            rule,
            severity: if rule == Rule::ProviderNotListed { severity_if_unlisted(sends) } else { Severity::Medium },
            service: Some(self.recipient.id.clone()),
            message: message.fill(&[("name", &self.recipient.name), ("data", &data), ("place", &place)]),
            sent,
            entry,
        }
    }

    pub fn provider(&self, inventories: &Inventories) -> JudgedProvider {
        let standing = match self.findings().first() {
            None => ListingState::Complete,
            Some(finding) if finding.rule == Rule::ProviderNotListed => ListingState::NotListed,
            Some(_) => ListingState::Incomplete,
        };
        let model = self.listing.best().or_else(|| inventories.model()).filter(|_| standing != ListingState::Complete);
        JudgedProvider {
            service: self.recipient.id.clone(),
            name: self.recipient.name.clone(),
            standing,
            entry: self.listing.place().map(|(place, _)| place),
            sent: sent(&self.sends),
            paste: model.map(|(document, entry)| Paste {
                place: Place::new(document.file, entry.line),
                text: entry.layout.write(&self.new_entry(inventories), document.kind),
            }),
        }
    }

    pub fn new_entry(&self, inventories: &Inventories) -> NewEntry {
        new_entry(&self.recipient.id, &self.recipient.name, &sent(&self.sends), inventories)
    }
}

pub fn new_entry(id: &str, name: &str, sent: &Sent, inventories: &Inventories) -> NewEntry {
    let purpose = inventories.catalogue.services.by_id(id).map(|service| service.purpose.clone());
    NewEntry { name: name.into(), purpose: purpose.unwrap_or_default(), data: labels(sent.elements.iter().copied()) }
}
