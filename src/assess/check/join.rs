//! The checks of several systems as one. Each was judged on its own sends, so one's entry never passes another's.

use std::cmp::Reverse;

use super::lookup::Inventories;
use super::{NAMED_IN_REASON, judge, paste, reason};
use crate::assess::sorted;
use crate::assess::systems::{gather, in_systems};
use crate::catalogue::Catalogue;
use crate::catalogue::check::WORDING;
use crate::evidence::inventory::Document;
use crate::model::{
    Check, CheckFinding, Findings, JudgedProvider, ListingState, Name, Rule, Sent, UnjudgedProvider, Unread, Verdict,
};
use crate::prose;

/// `shared` are the organisation's inventories, and `joined` has the coverage of all the systems.
pub fn join(checks: Vec<(Name, Check)>, shared: &[Document], catalogue: &Catalogue, joined: &Findings) -> Check {
    let inventories = Inventories { documents: shared.iter().collect(), catalogue };
    let (mut all, mut findings, mut advice) = (Check::default(), Vec::new(), Vec::new());
    let failing =
        Vec::from_iter(checks.iter().filter(|(_, it)| it.verdict == Verdict::Fail).map(|(system, _)| *system));
    let mut unlisted = Vec::new();
    for (system, mut check) in checks {
        if check.findings.iter().any(|finding| finding.rule == Rule::NoInventory) {
            unlisted.extend(check.providers.iter().map(|provider| provider.name.clone()));
        }
        findings.extend(check.findings.into_iter().map(|finding| (system, finding)));
        advice.extend(check.advice.into_iter().map(|finding| (system, finding)));
        all.deep = check.deep;
        all.providers.append(&mut check.providers);
        all.not_judged.append(&mut check.not_judged);
        all.inventories.append(&mut check.inventories);
        all.entries.append(&mut check.entries);
        all.agreements.append(&mut check.agreements);
    }
    let names = prose::few(sorted(unlisted), NAMED_IN_REASON);
    for (_, finding) in findings.iter_mut().filter(|(_, finding)| finding.rule == Rule::NoInventory) {
        finding.message = WORDING.messages.no_inventory.fill(&[("names", &names)]);
    }
    let place = |it: &JudgedProvider| it.entry.or(it.paste.as_ref().map(|paste| paste.place));
    let alike = gather(all.providers, |it| (it.service.clone(), place(it)));
    let mut check = Check {
        deep: all.deep,
        findings: join_findings(findings),
        advice: join_findings(advice),
        providers: alike.into_iter().map(|alike| join_providers(alike, &inventories)).collect(),
        inventories: firsts(all.inventories, |it| it.file),
        entries: firsts(all.entries, |it| (it.place, it.name.clone())),
        agreements: firsts(all.agreements, |it| (it.service.clone(), it.place)),
        ..Check::default()
    };
    for alike in gather(all.not_judged, |it| (it.name.clone(), it.reason.clone())) {
        let elements = sorted(alike.iter().flat_map(|it| it.elements.iter().copied()));
        let is_judged = check.providers.iter().any(|it| Some(&it.service) == alike[0].service.as_ref());
        check.not_judged.extend((!is_judged).then(|| UnjudgedProvider { elements, ..alike[0].clone() }));
    }
    let homeless = check.providers.iter().filter(|it| it.standing != ListingState::Complete && it.paste.is_none());
    let rows = Vec::from_iter(homeless.map(|it| judge::new_entry(&it.service, &it.name, &it.sent, &inventories)));
    check.starter = (!rows.is_empty()).then(|| paste::starter_table(&rows));
    check.unread = Unread::of(joined, &check.inventories);
    check.severity = check.findings.iter().map(|finding| finding.severity).max();
    check.verdict = Verdict::of(check.severity, !check.providers.is_empty());
    // That there is no inventory is said with its systems already.
    let names_providers = check.findings.first().is_some_and(|finding| finding.rule != Rule::NoInventory);
    check.reason = in_systems(failing.into_iter().filter(|_| names_providers), &reason(&check));
    check
}

fn firsts<T, K: Ord>(items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    gather(items, key).into_iter().filter_map(|alike| alike.into_iter().next()).collect()
}

fn join_findings(findings: Vec<(Name, CheckFinding)>) -> Vec<CheckFinding> {
    let join = |alike: Vec<(Name, CheckFinding)>| {
        let first = &alike[0].1;
        CheckFinding {
            severity: alike.iter().map(|(_, finding)| finding.severity).max().unwrap_or(first.severity),
            message: in_systems(alike.iter().map(|(system, _)| *system), &first.message),
            sent: join_sent(Vec::from_iter(alike.iter().map(|(_, finding)| &finding.sent))),
            ..first.clone()
        }
    };
    let alike = gather(findings, |(_, it)| (it.rule, it.service.clone(), it.entry, it.message.clone()));
    let mut joined = Vec::from_iter(alike.into_iter().map(join));
    // The reason names the providers, unless the first finding is that there is no inventory.
    joined.sort_by_key(|finding| (finding.rule == Rule::NoInventory, Reverse(finding.severity), finding.rule));
    joined
}

/// The entry to paste declares what all the systems send.
fn join_providers(alike: Vec<JudgedProvider>, inventories: &Inventories) -> JudgedProvider {
    let sent = join_sent(Vec::from_iter(alike.iter().map(|provider| &provider.sent)));
    let worst = alike.iter().min_by_key(|provider| provider.standing as u8).unwrap_or(&alike[0]);
    let mut joined = JudgedProvider { sent, ..worst.clone() };
    if let Some(paste) = joined.paste.as_mut().filter(|paste| paste.place.system.is_none()) {
        let mut entries = inventories.entries();
        let model =
            entries.find(|(document, entry)| (document.file, entry.line) == (paste.place.file, paste.place.line));
        let entry = judge::new_entry(&joined.service, &joined.name, &joined.sent, inventories);
        model.into_iter().for_each(|(document, model)| paste.text = model.layout.write(&entry, document.kind));
    }
    joined
}

fn join_sent(all: Vec<&Sent>) -> Sent {
    Sent {
        elements: sorted(all.iter().flat_map(|sent| sent.elements.iter().copied())),
        fields: sorted(all.iter().flat_map(|sent| sent.fields.iter().copied())),
        sites: sorted(all.iter().flat_map(|sent| sent.sites.iter().copied())),
    }
}
