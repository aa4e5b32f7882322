//! The inventory rule.

mod join;
mod judge;
mod lookup;
pub mod paste;

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Inputs;
use super::stores::{Stores, held_as_sends};
use crate::catalogue::check::WORDING;
use crate::evidence::inventory::{Document, Entry};
use crate::model::{
    Check, CheckFinding, Findings, Hosting, Inventory, InventoryEntry, ListingState, Name, Place, Reach, Recipient,
    Rule, Send, StatedAgreement, Status, Strength, UnjudgedProvider, Unread, Verdict,
};
use crate::prose;
pub use join::join;
use judge::Case;
use lookup::{Inventories, Listing};

/// How many providers or languages the reason names before it counts the rest.
const NAMED_IN_REASON: usize = 5;
const FILES_IN_REASON: usize = 2;

pub fn assess(inputs: &Inputs, findings: &Findings, stores: &Stores) -> Check {
    let inventories = Inventories { documents: inputs.inventories.clone(), catalogue: inputs.catalogue };
    let listings: Vec<(&Recipient, Listing)> =
        findings.services.iter().map(|service| (service, inventories.find(service))).collect();
    let held = Vec::from_iter(findings.services.iter().map(|service| held_as_sends(service, &stores.records)));
    let cases = |deep: bool| -> Vec<Case> {
        let cases = listings.iter().zip(&held).map(|((recipient, listing), held)| Case {
            recipient,
            listing,
            sends: judged_sends(recipient, held, deep),
        });
        cases.filter(|case| !case.sends.is_empty()).collect()
    };
    let judged = cases(inputs.deep);
    let mut check = Check {
        deep: inputs.deep,
        findings: judge::findings(&judged, &inventories),
        providers: judged.iter().map(|case| case.provider(&inventories)).collect(),
        not_judged: not_judged(findings, &held, inputs.deep),
        inventories: inventories
            .documents
            .iter()
            .map(|document| Inventory { file: document.file, fault: document.fault.clone() })
            .collect(),
        entries: entries(&inventories, &listings),
        agreements: listings
            .iter()
            .filter_map(|(recipient, listing)| {
                Some(StatedAgreement { service: recipient.id.clone(), place: listing.agreement()? })
            })
            .collect(),
        ..Check::default()
    };
    check.unread = Unread::of(findings, &check.inventories);
    check.advice = judge::findings(&cases(true), &inventories);
    check.advice.retain(|advice| !check.findings.iter().any(|finding| says_as_much(finding, advice)));
    let homeless = judged
        .iter()
        .zip(&check.providers)
        .filter(|(_, provider)| provider.standing != ListingState::Complete && provider.paste.is_none());
    let rows: Vec<_> = homeless.map(|(case, _)| case.new_entry(&inventories)).collect();
    check.starter = (!rows.is_empty()).then(|| paste::starter_table(&rows));
    check.severity = check.findings.iter().map(|finding| finding.severity).max();
    check.verdict = Verdict::of(check.severity, !judged.is_empty());
    check.reason = reason(&check);
    check
}

fn is_outbound(recipient: &Recipient) -> bool {
    recipient.hosting != Hosting::SelfHosted && recipient.status != Status::Development && !recipient.download_only
}

/// `held` is what it gets by keeping the database, which only a deep check judges.
fn judged_sends<'a>(recipient: &'a Recipient, held: &'a [Send], deep: bool) -> Vec<&'a Send> {
    let is_reached = |send: &Send| match send.reach {
        Reach::Direct => deep || !send.in_page,
        Reach::Traced => deep,
        Reach::Inherent | Reach::Stated => false,
    };
    recipient
        .sends
        .iter()
        .chain(held)
        .filter(|send| is_outbound(recipient) && send.strength > Strength::Opaque && is_reached(send))
        .collect()
}

fn says_as_much(finding: &CheckFinding, advice: &CheckFinding) -> bool {
    let is_same_gap =
        (finding.rule, &finding.service, finding.severity) == (advice.rule, &advice.service, advice.severity);
    match advice.rule {
        Rule::AgreementNotReferenced | Rule::NoInventory => is_same_gap,
        _ => is_same_gap && finding.sent.elements == advice.sent.elements,
    }
}

fn not_judged(findings: &Findings, held: &[Vec<Send>], deep: bool) -> Vec<UnjudgedProvider> {
    let messages = &WORDING.messages;
    let elements = |sends: &[Send]| Vec::from_iter(sends.iter().map(|send| send.element).collect::<BTreeSet<_>>());
    let unjudged =
        findings.services.iter().zip(held).filter(|(service, held)| judged_sends(service, held, deep).is_empty()).map(
            |(service, held)| {
                let reason = match service {
                    Recipient { hosting: Hosting::SelfHosted, .. } => &messages.self_hosted,
                    Recipient { status: Status::Development, .. } => &messages.development,
                    Recipient { download_only: true, .. } => &messages.download_only,
                    _ if !judged_sends(service, held, true).is_empty() => &messages.only_deep,
                    _ if service.sends.iter().all(|send| send.reach >= Reach::Inherent) => &messages.no_sends,
                    _ => &messages.only_opaque,
                };
                UnjudgedProvider {
                    service: Some(service.id.clone()),
                    name: service.name.clone(),
                    reason: reason.clone(),
                    elements: elements(&service.sends),
                }
            },
        );
    let unresolved = findings.unresolved_destinations.iter().map(|destination| UnjudgedProvider {
        service: None,
        name: destination.setting.to_string(),
        reason: messages.unresolved.clone(),
        elements: elements(&destination.sends),
    });
    unjudged.chain(unresolved).collect()
}

fn entries(inventories: &Inventories, listings: &[(&Recipient, Listing)]) -> Vec<InventoryEntry> {
    let mut recipients: FxHashMap<*const Entry, &Recipient> = FxHashMap::default();
    for (recipient, listing) in listings.iter().rev() {
        recipients.extend(listing.entries.iter().map(|(_, entry)| (std::ptr::from_ref(*entry), *recipient)));
    }
    let describe = |document: &Document, entry: &Entry| {
        let called = recipients.get(&std::ptr::from_ref(entry));
        // Twilio's entry covers SendGrid too, but it is Twilio's.
        let is_called = |id: &&Name| listings.iter().any(|(recipient, _)| **id == recipient.id);
        let own = entry.products.iter().find(is_called).or(entry.products.first());
        let service = own.map(Name::to_string).or_else(|| called.map(|recipient| recipient.id.clone()));
        (entry.is_evident || called.is_some()).then(|| InventoryEntry {
            name: entry.name.clone(),
            service,
            place: Place::new(document.file, entry.line),
            status: entry.status,
            declares: entry.declares.iter().copied().collect(),
            agreement: lookup::agreement(document, entry).is_some(),
        })
    };
    let mut entries: Vec<_> = inventories.entries().filter_map(|(document, entry)| describe(document, entry)).collect();
    entries.sort_by_key(|entry| entry.place);
    entries
}

fn reason(check: &Check) -> String {
    let messages = &WORDING.messages;
    let names = |standing: ListingState| {
        let providers = check.providers.iter().filter(|provider| provider.standing == standing);
        let mut seen = BTreeSet::new();
        Some(prose::few(providers.map(|provider| &provider.name).filter(|name| seen.insert(*name)), NAMED_IN_REASON))
            .filter(|names| !names.is_empty())
    };
    let mut sentences = Vec::new();
    match (check.verdict, check.findings.first()) {
        (_, Some(finding)) if finding.rule == Rule::NoInventory => sentences.push(finding.message.clone()),
        (Verdict::Fail, _) => {
            sentences.extend(names(ListingState::NotListed).map(|names| messages.unlisted.fill(&[("names", &names)])));
            sentences
                .extend(names(ListingState::Incomplete).map(|names| messages.incomplete.fill(&[("names", &names)])));
        }
        (Verdict::Pass, _) => sentences.push(messages.passed.clone()),
        _ if check.unread.no_code_read => sentences.push(messages.no_code.clone()),
        _ if check.not_judged.is_empty() => sentences.push(messages.no_integration.clone()),
        _ => sentences.push(messages.nothing_named.clone()),
    }
    let mut partial: BTreeSet<Name> = check.unread.not_fully_read.iter().map(|gap| gap.file).collect();
    for Inventory { file, fault } in &check.inventories {
        if let Some(fault) = fault {
            partial.remove(file);
            sentences.push(messages.unreadable.fill(&[("file", file), ("problem", &fault.problem)]));
        }
    }
    let languages = prose::few(check.unread.not_analysed.iter().map(|other| &other.language), NAMED_IN_REASON);
    let mut unread =
        Vec::from_iter((!languages.is_empty()).then(|| messages.other_languages.fill(&[("names", &languages)])));
    unread.extend(
        (!partial.is_empty()).then(|| messages.partial.fill(&[("files", &prose::few(&partial, FILES_IN_REASON))])),
    );
    if !unread.is_empty() {
        sentences.push(messages.incomplete_reading.fill(&[("unread", &unread.join("; "))]));
    }
    sentences.join(" ")
}
