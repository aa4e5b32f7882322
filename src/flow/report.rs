//! Collects what the sinks find, once for each place however often it is run.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Contact, Destination, Flows, FunctionRef, Leak, ReplyUse, Stored};
use crate::model::{DeviceStorage, Element, EvidenceKind, Gap, Name, Place, Send};

/// For one call and element, the origins that are kept apart.
const MAX_ORIGINS: usize = 12;

type ContactKey = (Place, Destination, EvidenceKind, Option<Name>, Option<Name>);

#[derive(Default)]
pub struct Report {
    pub contacts: Contacts,
    pub logs: FxHashMap<Place, Leak>,
    pub urls: FxHashMap<Place, Leak>,
    pub device_storage: BTreeSet<DeviceStorage>,
    pub replies: BTreeSet<ReplyUse>,
    pub stored: BTreeSet<Stored>,
    pub calls: FxHashSet<(FunctionRef, FunctionRef)>,
    pub gaps: BTreeSet<Gap>,
    /// Contacts that stand only if their address reaches no call.
    pub loose_addresses: Contacts,
    /// Where the addresses that reached a call were written.
    pub used_addresses: FxHashSet<Place>,
    /// Requests with no address. Each of their sends stands only if no run of the call that has one makes it too.
    pub unplaced: Contacts,
    pub placed: FxHashSet<(Place, Element)>,
}

#[derive(Default)]
pub struct Contacts(FxHashMap<ContactKey, Contact>);

impl Contacts {
    pub fn add(&mut self, mut contact: Contact) {
        let name = |option: Option<(Name, Place)>| option.map(|(name, _)| name);
        let key = (contact.place, contact.destination, contact.kind, name(contact.host), name(contact.region));
        let (sends, models) = (std::mem::take(&mut contact.sends), std::mem::take(&mut contact.models));
        let is_download = contact.is_download;
        let known = self.0.entry(key).or_insert(contact);
        known.is_download &= is_download;
        add_sends(&mut known.sends, sends);
        for model in models {
            if !known.models.contains(&model) {
                known.models.push(model);
            }
        }
    }
}

pub fn add_leak(leaks: &mut FxHashMap<Place, Leak>, mut leak: Leak) {
    let (data, whole) = (std::mem::take(&mut leak.data), leak.whole);
    let known = leaks.entry(leak.place).or_insert(leak);
    known.whole = known.whole.or(whole);
    add_sends(&mut known.data, data);
}

fn add_sends(known: &mut Vec<Send>, new: Vec<Send>) {
    for send in new {
        let is_alike = |other: &&mut Send| other.element == send.element && other.strength == send.strength;
        let origin = |send: &Send| send.path.first().map(|hop| hop.place);
        let alike = known.iter_mut().filter(is_alike).count();
        match known.iter_mut().filter(is_alike).find(|other| origin(other) == origin(&send)) {
            Some(same) if send.reach < same.reach => *same = send,
            None if alike < MAX_ORIGINS || send.reach == crate::model::Reach::Direct => known.push(send),
            _ => {}
        }
    }
}

impl Report {
    pub fn merged(mut self, other: Report) -> Report {
        sorted(other.contacts.0).into_iter().for_each(|contact| self.contacts.add(contact));
        sorted(other.loose_addresses.0).into_iter().for_each(|contact| self.loose_addresses.add(contact));
        sorted(other.unplaced.0).into_iter().for_each(|contact| self.unplaced.add(contact));
        self.placed.extend(other.placed);
        other.logs.into_values().for_each(|leak| add_leak(&mut self.logs, leak));
        other.urls.into_values().for_each(|leak| add_leak(&mut self.urls, leak));
        self.device_storage.extend(other.device_storage);
        self.replies.extend(other.replies);
        self.stored.extend(other.stored);
        self.calls.extend(other.calls);
        self.gaps.extend(other.gaps);
        self.used_addresses.extend(other.used_addresses);
        self
    }

    pub fn into_flows(mut self) -> Flows {
        let loose = sorted(self.loose_addresses.0).into_iter();
        loose.filter(|contact| !self.used_addresses.contains(&contact.place)).for_each(|it| self.contacts.add(it));
        for mut contact in sorted(self.unplaced.0) {
            contact.sends.retain(|send| !self.placed.contains(&(contact.place, send.element)));
            if !contact.sends.is_empty() {
                self.contacts.add(contact);
            }
        }
        let mut calls = Vec::from_iter(self.calls);
        calls.sort_unstable();
        Flows {
            contacts: sorted(self.contacts.0),
            logs: sorted(self.logs),
            urls: sorted(self.urls),
            device_storage: Vec::from_iter(self.device_storage),
            replies: Vec::from_iter(self.replies),
            stored: Vec::from_iter(self.stored),
            calls,
            gaps: Vec::from_iter(self.gaps),
        }
    }
}

fn sorted<K: Ord + Copy, V>(map: FxHashMap<K, V>) -> Vec<V> {
    let mut entries = Vec::from_iter(map);
    entries.sort_by_key(|(key, _)| *key);
    entries.into_iter().map(|(_, value)| value).collect()
}
