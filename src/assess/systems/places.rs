//! Gives every place in one system's data map its system, and every name of its own the system's prefix.

use std::collections::BTreeSet;

use crate::evidence::SystemEvidence;
use crate::model::*;

/// Where a part of the record comes from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub system: &'a SystemEvidence,
    /// The organisation's own files, which belong to no system.
    pub shared_files: &'a BTreeSet<Name>,
}

impl Source<'_> {
    pub fn name(&self, name: &str) -> String {
        qualified(Some(self.system.name), name)
    }

    /// For a list of files that has no key for their system.
    fn path(&self, file: Name) -> Name {
        match self.system.folder.as_str() {
            _ if self.shared_files.contains(&file) => file,
            "" => self.name(&file).into(),
            folder => format!("{folder}{file}").into(),
        }
    }

    fn rename<'n>(&self, names: impl IntoIterator<Item = &'n mut Name>) {
        names.into_iter().for_each(|name| *name = self.name(name).into());
    }
}

pub trait Located {
    fn locate(&mut self, source: Source);
}

impl Located for Place {
    fn locate(&mut self, source: Source) {
        if self.system.is_none() && !source.shared_files.contains(&self.file) {
            *self = source.system.place(*self);
        }
    }
}

impl<T: Located> Located for Vec<T> {
    fn locate(&mut self, source: Source) {
        self.iter_mut().for_each(|item| item.locate(source));
    }
}

impl<T: Located> Located for Option<T> {
    fn locate(&mut self, source: Source) {
        self.iter_mut().for_each(|item| item.locate(source));
    }
}

/// Lists the fields of each type that hold places, and what else is to be done to it.
macro_rules! located {
    ($($type:ty: $($field:ident),* $(=> |$it:ident, $source:ident| $more:expr)?;)*) => {$(
        impl Located for $type {
            fn locate(&mut self, source: Source) {
                $(self.$field.locate(source);)*
                $(let ($it, $source) = (self, source); $more;)?
            }
        }
    )*};
}

located! {
    DataMap: findings, overlays, drafts;

    Findings: services, unresolved_destinations, fields, stores, device_storage, flags, signals, activities,
        requirements, check, coverage;
    Recipient: region_evidence, evidence, sends, retention => |it, source| source.rename(&mut it.holds);
    UnresolvedDestination: evidence, sends => |it, source| source.rename([&mut it.setting]);
    InternalFlow: evidence, sends;
    Citation: place;
    Send: place, path;
    Hop: place;
    HostRetention: place;
    Field: place;
    Store: place, retention => |it, source| it.activity = source.name(&it.activity);
    RetentionRule: place;
    DeviceStorage: place;
    Flag: evidence => |it, source| {
        let mut place = it.file.map(|file| Place::new(file, 0));
        place.locate(source);
        (it.id, it.system, it.file) = (source.name(&it.id), Some(source.system.name), place.map(|place| place.file));
    };
    Signals: erasure, export, rectification, consent_management, age_gate, retention_logic, special_category;
    TableRow: => |it, source| {
        (it.id, it.function) = (source.name(&it.id), with_system(&it.function, Some(source.system.name)));
        it.absorbs.iter_mut().for_each(|id| *id = source.name(id));
    };
    RequirementResult: places;
    Coverage: not_fully_read, not_fully_traced => |it, source| {
        for paths in it.not_analysed_paths.values_mut().chain(it.left_out_paths.values_mut()) {
            *paths = paths.iter().map(|path| source.path(*path)).collect();
        }
    };
    Gap: => |it, source| it.file = source.path(it.file);

    Check: findings, advice, providers, not_judged, inventories, entries, agreements;
    CheckFinding: sent, entry;
    Sent: sites;
    JudgedProvider: entry, sent, paste;
    UnjudgedProvider: => |it, source| if it.service.is_none() { it.name = source.name(&it.name) };
    Paste: place;
    Inventory: => |it, source| it.file = source.path(it.file);
    InventoryEntry: place;
    StatedAgreement: place;

    Overlays: decisions, rights, erasure_obstacles, retention, security, device_table, device_access, consent_tools,
        marketing, children, ai, dpia, notice, dismissed
        => |it, source| it.requirement_facts.values_mut().for_each(|notes| notes.locate(source));
    Note: places;
    Decision: places;
    Readiness: places => |it, source| source.rename(it.stores_reached.iter_mut().chain(&mut it.stores_not_reached));
    Retention: place, rules, clean_up => |it, source| source.rename(it.deleted_with.iter_mut().chain([&mut it.entity]));
    Measure: places;
    DeviceRow: places;
    DeviceAccess: place;
    Marketing: place;
    Children: reasons;
    AiUse: outputs_logged, outputs_stored, training, decisions, transparency;
    Criterion: places => |it, source| source.rename(&mut it.stores);
    Screening: criteria;
    Notice: places, not_in_code, other_countries;
    OtherCountry: place;
    DismissedFlag: => |it, source| it.id = source.name(&it.id);

    Drafts: processor_record, activities, recipients, unread_database, guessed_domains
        => |it, source| it.downloads.iter_mut().for_each(|(_, place)| place.locate(source));
    ActivityView: special, criminal, recipients, retention, forms, requests, logs, screening, places => |it, source| {
        (it.id, it.system) = (source.name(&it.id), Some(source.system.name));
        it.name = with_system(&it.name, it.system);
        it.absorbs.iter_mut().for_each(|id| *id = source.name(id));
        source.rename(&mut it.stores);
    };
    Sighting: place;
    RecipientView: sent, retention, transfer, stated_agreement, places => |it, source| {
        source.rename(&mut it.holds);
        // Two systems' settings of one name need not hold the same address.
        if it.relation == Relation::Unresolved {
            (it.id, it.name) = (source.name(&it.id), source.name(&it.name));
        }
    };
    Transfer: region_evidence;
    GuessedDomain: places;
}
