//! What the code shows about how long each store keeps its records.

use std::collections::BTreeMap;

use super::raise::{Draft, Raised};
use super::{Review, labels};
use crate::assess::stores::{Record, TableId};
use crate::catalogue::signs::{RULES, Sign};
use crate::evidence::Cause;
use crate::model::{Place, Retention, Store};
use crate::words;

pub(super) fn assess(review: &Review, raised: &mut Raised) -> Vec<Retention> {
    let (stores, named) = (review.stores, named_clean_ups(review));
    let clean_up = |table: TableId| {
        let timed = stores.deletions_of(table).find(|deletion| deletion.cause != Cause::Request);
        timed.map(|deletion| deletion.place).or(named.get(&table).copied())
    };
    let follows_another =
        stores.graph.cascading_from((0..stores.graph.tables.len()).filter(|id| clean_up(*id).is_some()));
    let is_deleted = |table: &TableId| stores.deletions_of(*table).next().is_some();
    let can_be_deleted = stores.graph.cascading_from((0..stores.graph.tables.len()).filter(is_deleted));
    for record in review.personal().filter(|record| !follows_another.contains(&record.table)) {
        let data = labels(record.fields.iter().map(|field| field.element));
        let wording = can_be_deleted.contains(&record.table).then_some("retention-on-request");
        raised.raise(Draft { wording, ..Draft::new("retention", record.name, [record.place]) }.with("data", data));
    }
    let describe = |(record, store): (&Record, &Store)| Retention {
        entity: store.entity,
        place: store.place,
        label: store.label.clone(),
        rules: store.retention.clone(),
        decided: store.decided_retention.clone(),
        trigger: store.decided_trigger.clone(),
        clean_up: clean_up(record.table).filter(|_| store.retention.is_empty()),
        deleted_with: Vec::from_iter(
            stores.graph.tables[record.table]
                .owners
                .iter()
                .map(|id| stores.graph.tables[*id].name)
                .filter(|name| store.deleted_with.contains(name)),
        ),
    };
    stores.records.iter().zip(&review.findings.stores).map(describe).collect()
}

/// `cleanUpOldSessions` says what it does, though its deletion was not understood.
fn named_clean_ups(review: &Review) -> BTreeMap<TableId, Place> {
    let lexicon = &RULES.lexicon;
    let about_retention =
        ["tidying", "aged", "old", "housekeeping", "filler", "earlier", "prunable"].map(|list| lexicon.list(list));
    let table_of = |name: &str, place: Place| {
        let subject = lexicon.others(&words::split(name), about_retention.into_iter().collect());
        Some((review.stores.graph.named(&subject.join(" "), place.file)?, place))
    };
    let marks = review.inputs.evidence.signs.of(Sign::Retention).iter().rev();
    marks.filter_map(|mark| mark.subject.rsplit('.').find_map(|name| table_of(name, mark.place))).collect()
}
