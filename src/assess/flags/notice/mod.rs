//! The published privacy notice beside the code: what it leaves out, and what it says that the code does not.

mod claims;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::{Review, sorted};
use crate::catalogue::flags::OVERLAYS;
use crate::catalogue::signs::Sign;
use crate::catalogue::vocabulary::describe;
use crate::model::{Confidence, Element, Hosting, Notice, Origin, Recipient};
use crate::words;

pub(super) fn compare(review: &Review) -> Option<Notice> {
    let signs = &review.inputs.evidence.signs;
    let places = sorted(signs.of(Sign::Notice).iter().map(|mark| mark.place));
    if places.is_empty() || review.inputs.evidence.lacks_documents {
        return None;
    }
    if let Some(compared) = &review.inputs.evidence.compared_notice {
        return Some(still_true(compared.clone(), review)).filter(|notice| !notice.places.is_empty());
    }
    let vocabulary: FxHashSet<&String> = signs.notice_words.iter().collect();
    let mentions = |phrase: &str| {
        let phrase = words::split(&phrase.to_lowercase());
        !phrase.is_empty()
            && phrase.iter().all(|word| vocabulary.contains(word))
            && signs.notice_words.windows(phrase.len()).any(|run| run == phrase)
    };
    let outside = review.findings.services.iter().filter(|recipient| recipient.outside_code);
    let mut others = Vec::from_iter(review.recipients().chain(outside));
    others.retain(|recipient| recipient.hosting != Hosting::SelfHosted && !recipient.download_only);
    let (not_in_code, other_countries) = claims::compare(review, &others);
    let unnamed = others.iter().filter(|recipient| !names(review, recipient).into_iter().any(mentions));
    let mut categories: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for element in elements(review) {
        let info = describe(element);
        let phrases = OVERLAYS.notice.get(&element);
        if phrases.is_some_and(|phrases| !phrases.iter().chain([&info.label]).any(|phrase| mentions(phrase))) {
            categories.entry(&info.category).or_default().push(&info.label);
        }
    }
    Some(Notice {
        places,
        not_in_code,
        other_countries,
        recipients_not_mentioned: unnamed.map(|recipient| recipient.name.clone()).collect(),
        categories_not_mentioned: categories
            .iter()
            .map(|(name, labels)| format!("{name} ({})", labels.join(", ")))
            .collect(),
    })
}

/// What a scan found of the notice, without whatever the answers have changed since.
fn still_true(mut notice: Notice, review: &Review) -> Notice {
    let called = |name: &str| review.findings.services.iter().find(|recipient| recipient.name == name);
    notice.recipients_not_mentioned.retain(|name| called(name).is_some());
    notice.not_in_code.retain(|vendor| !called(&vendor.text).is_some_and(|recipient| recipient.outside_code));
    notice.other_countries.retain(|other| called(&other.recipient).is_some_and(|it| it.countries == other.in_record));
    notice
}

/// Every name by which a notice may mention it.
fn names<'a>(review: &Review<'a>, recipient: &'a Recipient) -> Vec<&'a str> {
    let Some(service) = review.inputs.catalogue.services.by_id(&recipient.id) else {
        return vec![&recipient.name, recipient.name.split('.').next().unwrap_or_default()];
    };
    let others =
        service.aliases.iter().chain(&service.company).chain(&service.company_aliases).chain(&service.entities);
    others.chain([&recipient.name]).map(String::as_str).collect()
}

fn elements(review: &Review) -> Vec<Element> {
    let held =
        review.findings.fields.iter().filter(|field| field.origin != Origin::Env).map(|it| (it.element, it.confidence));
    let sent = review.recipients().flat_map(|recipient| &recipient.sends).map(|send| (send.element, send.confidence));
    sorted(held.chain(sent).filter(|(_, confidence)| *confidence > Confidence::Low).map(|(element, _)| element))
}
