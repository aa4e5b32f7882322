//! Where a link into the page leads. Each anchor is made from an id, so that the link survives a new scan.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::model::{DataMap, REGISTER, WORKBOOK};
use crate::render::Document;
use crate::words::slug;

/// The lists are in the order of those in `Drafts` and `Findings`.
#[derive(Serialize)]
pub struct Anchors<'a> {
    recipients: Vec<String>,
    activities: Vec<String>,
    categories: Vec<String>,
    people: Vec<String>,
    stores: Vec<String>,
    /// By id.
    of_recipient: BTreeMap<&'a str, String>,
    of_activity: BTreeMap<&'a str, String>,
    /// The address for each name that prose may use: a recipient's, or a draft's.
    named: BTreeMap<&'a str, String>,
}

impl<'a> Anchors<'a> {
    pub fn of(DataMap { findings, drafts, .. }: &'a DataMap, embedded: &[Document]) -> Anchors<'a> {
        let drafts = drafts.in_overview();
        let recipients = distinct("service", drafts.recipients.iter().map(|it| &it.id));
        let activities = distinct("activity", drafts.activities.iter().map(|it| &it.id));
        let names = drafts.recipients.iter().map(|it| it.name.as_str());
        let named = names.zip(recipients.iter().map(|anchor| format!("#{anchor}")));
        let files = embedded.iter().map(|it| (it.name, format!("#{}", it.name)));
        Anchors {
            named: named.chain(files).chain([WORKBOOK, REGISTER].map(|name| (name, name.to_owned()))).collect(),
            of_recipient: drafts.recipients.iter().map(|it| it.id.as_str()).zip(recipients.clone()).collect(),
            of_activity: drafts.activities.iter().map(|it| it.id.as_str()).zip(activities.clone()).collect(),
            categories: distinct("data", drafts.categories.iter().map(|it| slug(it.group.category))),
            people: distinct("people", drafts.people.iter().map(|it| slug(&it.name))),
            stores: distinct("store", findings.stores.iter().map(|it| it.key().as_str())),
            recipients,
            activities,
        }
    }
}

/// An id that is repeated gets a number from the second time on.
pub fn distinct(kind: &str, ids: impl Iterator<Item = impl AsRef<str>>) -> Vec<String> {
    // Nothing that a browser would change in an address is left.
    let spelt = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"-._".contains(&byte) => char::from(byte).to_string(),
        _ => format!("~{byte:02x}"),
    };
    let mut seen = FxHashMap::default();
    let anchor = |anchor: String| match *seen.entry(anchor.clone()).and_modify(|times| *times += 1).or_insert(1) {
        1 => anchor,
        times => format!("{anchor}:{times}"),
    };
    ids.map(|id| format!("{kind}-{}", String::from_iter(id.as_ref().bytes().map(spelt)))).map(anchor).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_two_ids_share_an_anchor() {
        let anchors = super::distinct("a", ["b.io", "b io", "b.io", "b.io:2", "é"].into_iter());
        assert_eq!(anchors, ["a-b.io", "a-b~20io", "a-b.io:2", "a-b.io~3a2", "a-~c3~a9"]);
    }
}
