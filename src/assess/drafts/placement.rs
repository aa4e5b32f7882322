//! Puts every field and every recipient into the activities that it serves.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::clues::Clues;
use super::decided::Contents;
use super::groups::{Grouping, RowKey};
use super::recipients::Outlet;
use crate::assess::stores::Stores;
use crate::catalogue::activities::{self, ActivityId};
use crate::model::{
    Confidence, Element, EvidenceKind, Field, Marketing, Origin, Overlays, Place, Reach, RecipientView, Relation, Send,
};
use crate::paths;

/// The evidence of one activity.
#[derive(Default)]
pub struct Row<'a> {
    pub fields: Vec<&'a Field>,
    /// Its own stores, then those that only hold a field of it, as indices into `Findings::stores`.
    pub stores: Vec<usize>,
    pub other_stores: Vec<usize>,
    /// In the order of the outlets.
    pub shares: Vec<Share<'a>>,
    pub marketing: Vec<&'a Marketing>,
    /// How firmly the best of the evidence points to this activity.
    pub confidence: Option<Confidence>,
}

/// The part that a recipient plays in one activity.
pub struct Share<'a> {
    pub outlet: &'a Outlet<'a>,
    pub sends: Vec<&'a Send>,
    /// What ties it to this activity.
    pub places: Vec<Place>,
    /// Only the reviewer puts it here.
    pub is_listed: bool,
}

type Rows<'a> = BTreeMap<RowKey, Row<'a>>;

pub fn clues(outlets: &[Outlet]) -> Clues {
    let in_use = || outlets.iter().map(|outlet| &outlet.view).filter(|view| view.relation != Relation::Declared);
    Clues::new(|activity| in_use().any(|view| activity.kinds.contains(&view.kind)))
}

pub fn place<'a>(
    fields: &'a [Field],
    (stores, grouping, decided): (&'a Stores, &Grouping, &[Contents]),
    outlets: &'a [Outlet<'a>],
    clues: &Clues,
    overlays: &'a Overlays,
) -> Rows<'a> {
    let mut rows = Rows::new();
    for (index, (record, &(key, confidence))) in stores.records.iter().zip(&grouping.rows).enumerate() {
        row(&mut rows, key, confidence).stores.push(index);
        for field in &record.fields {
            // `users.newsletter_email` serves marketing, whatever the rest of its record does.
            let speaks = field.element != Element::Password && clues.specific(&record.name).is_none();
            let own = clues
                .specific(&field.name)
                .filter(|own| speaks && *own != key.activity && own.kind().id != activities::CORE);
            let row = row(&mut rows, own.map_or(key, RowKey::from), confidence.min(field.confidence));
            row.fields.push(field);
            row.other_stores.extend(own.map(|_| index).filter(|index| row.other_stores.last() != Some(index)));
        }
    }
    for contents in decided.iter().filter(|contents| contents.stands_alone) {
        let row = row(&mut rows, contents.key, Confidence::Low);
        // A store may serve several of the reviewer's activities.
        for &index in contents.stores.iter().filter(|index| grouping.rows[**index].0 != contents.key) {
            row.stores.push(index);
            row.fields.extend(&stores.records[index].fields);
        }
    }
    // What remains is collected, logged, or declared for models that are not in the checkout.
    let in_stores = FxHashSet::from_iter(
        stores
            .graph
            .tables
            .iter()
            .filter_map(|table| table.entity)
            .flat_map(|entity| &entity.columns)
            .flat_map(|it| it.repeats.iter().map(|(_, place)| *place).chain([it.place]))
            .chain(stores.records.iter().flat_map(|record| &record.fields).map(|field| field.place)),
    );
    for field in fields
        .iter()
        .filter(|it| it.origin != Origin::Schema || !in_stores.contains(&it.place) && it.confidence > Confidence::Low)
    {
        let (activity, confidence) = of_field(field, clues);
        let key = grouping.row_of(activity, &[&field.entity.unwrap_or_default(), &field.place.file]);
        row(&mut rows, key, confidence).fields.push(field);
    }
    for outlet in outlets {
        for (key, share) in as_decided(outlet, shares(outlet, clues, grouping, &overlays.marketing), decided) {
            let confidence = match outlet.view.relation {
                Relation::Declared | Relation::Unresolved => Confidence::Low,
                _ if key.activity.kind().kinds.contains(&outlet.view.placed_as) => Confidence::High,
                _ if outlet.view.known => Confidence::Medium,
                _ => Confidence::Low,
            };
            row(&mut rows, key, confidence).shares.push(share);
        }
        // The database's host receives whatever each activity stores.
        let holds = |index: &usize| outlet.view.holds.contains(&stores.records[*index].name);
        for row in rows.values_mut().filter(|row| row.stores.iter().chain(&row.other_stores).any(holds)) {
            if !row.shares.last().is_some_and(|share| std::ptr::eq(share.outlet, outlet)) {
                row.shares.push(Share {
                    outlet,
                    sends: Vec::new(),
                    places: outlet.view.places.clone(),
                    is_listed: false,
                });
            }
        }
    }
    for message in &overlays.marketing {
        row(&mut rows, ActivityId::of(activities::MARKETING).into(), Confidence::Medium).marketing.push(message);
    }
    rows
}

fn row<'r, 'a>(rows: &'r mut Rows<'a>, key: RowKey, confidence: Confidence) -> &'r mut Row<'a> {
    let row = rows.entry(key).or_default();
    // Whatever reaches the core service does so for want of a better clue.
    let confidence = if key.activity.kind().id == activities::CORE { Confidence::Low } else { confidence };
    row.confidence = row.confidence.max(Some(confidence));
    row
}

fn of_field(field: &Field, clues: &Clues) -> (ActivityId, Confidence) {
    if matches!(field.origin, Origin::Log | Origin::Env) {
        return (ActivityId::of(activities::OPERATIONS), Confidence::Medium);
    }
    let entity = field.entity.as_deref().unwrap_or_default();
    // A migration's name tells of one change, not of every table in it.
    let folder = paths::folder_of(&field.place.file);
    let path = if field.origin == Origin::Schema { folder } else { &field.place.file };
    // The password of a shared link or a mailbox does not make its record an account.
    let speaks = field.origin != Origin::Schema || field.element != Element::Password;
    let by_field = || clues.specific(&field.name).filter(|_| speaks);
    let by_element = || ActivityId::find(|kind| speaks && kind.elements.contains(&field.element));
    let by_name = clues.specific(entity).or_else(by_field).or_else(|| clues.broad(entity));
    let by_setting = || clues.in_path(path).or_else(by_element);
    match by_name {
        Some(activity) => (activity, field.confidence.min(Confidence::Medium)),
        None => (by_setting().unwrap_or_else(|| ActivityId::of(activities::CORE)), Confidence::Low),
    }
}

/// A service made for one purpose has one share. A carrier, such as a mail provider, has a share in
/// each activity that its sends come from, and what it gets by its nature goes with each of them.
fn shares<'a>(
    outlet: &'a Outlet<'a>,
    clues: &Clues,
    grouping: &Grouping,
    marketing: &[Marketing],
) -> BTreeMap<RowKey, Share<'a>> {
    let view = &outlet.view;
    let whole =
        || Share { outlet, sends: outlet.sends.iter().collect(), places: view.places.clone(), is_listed: false };
    if let Some(activity) = fixed_home(outlet) {
        return lent(outlet, activity, clues).unwrap_or_else(|| BTreeMap::from([(activity.into(), whole())]));
    }
    let by_kind = ActivityId::find(|activity| activity.carriers.contains(&view.placed_as));
    let usual = by_kind.or_else(|| clues.specific(&view.id));
    let home = usual.unwrap_or_else(|| match view {
        RecipientView { outside_code: false, .. } => ActivityId::of(activities::INTEGRATIONS),
        _ if view.holds.is_empty() => ActivityId::of(activities::OUTSIDE_CODE),
        _ => ActivityId::of(activities::HOSTING),
    });
    let open = |activity: &ActivityId| *activity == home || activity.kind().uses_carriers || usual.is_none();
    let (inherent, coded): (Vec<_>, Vec<_>) = outlet.sends.iter().partition(|send| send.reach >= Reach::Inherent);
    let start = || Share { outlet, sends: inherent.clone(), places: Vec::new(), is_listed: false };
    let mut shares = BTreeMap::new();
    for send in coded {
        let clue = send.path.iter().find_map(|hop| {
            let by_function = hop.function.and_then(|function| clues.specific(&function)).filter(open);
            Some((by_function.or_else(|| clues.specific_in_path(&hop.place.file).filter(open))?, hop.place))
        });
        // A call that stores people's pictures serves their profiles.
        let is_of_profiles = home.kind().id == activities::CORE
            && outlet.sends.iter().any(|other| other.place == send.place && other.element == Element::Photo);
        let home = if is_of_profiles { ActivityId::of(activities::ACCOUNTS) } else { home };
        let files = Vec::from_iter(send.path.iter().map(|hop| hop.place.file.as_str()));
        // What no part of the service is seen to send is only known to be hosted.
        let key = grouping.named_row(clue.map_or(home, |(activity, _)| activity), &files);
        let share =
            shares.entry(key.unwrap_or_else(|| ActivityId::of(activities::HOSTING).into())).or_insert_with(start);
        share.sends.push(send);
        share.places.extend(clue.map(|(_, place)| place));
    }
    if shares.is_empty() {
        for evidence in outlet.evidence.iter().filter(|evidence| evidence.kind <= EvidenceKind::Address) {
            let clue = clues.specific_in_path(&evidence.place.file).filter(open);
            shares
                .entry(grouping.row_of(clue.unwrap_or(home), &[&evidence.place.file]))
                .or_insert_with(start)
                .places
                .push(evidence.place);
        }
    }
    if shares.is_empty() {
        shares.insert(home.into(), whole());
    }
    if let Some(key) = grouping.named_for(&view.id).filter(|_| view.known && home.kind().id == activities::INTEGRATIONS)
    {
        shares.entry(key).or_insert_with(whole);
    }
    for message in marketing.iter().filter(|message| message.service.as_ref() == Some(&view.id)) {
        shares.entry(ActivityId::of(activities::MARKETING).into()).or_insert_with(start).places.push(message.place);
    }
    shares
}

/// A model that is called to moderate content serves that purpose, and is no feature. `None` when no call is so.
fn lent<'a>(outlet: &'a Outlet<'a>, usual: ActivityId, clues: &Clues) -> Option<BTreeMap<RowKey, Share<'a>>> {
    let borrows = |activity: &ActivityId| activity.kind().borrows.contains(&outlet.view.placed_as);
    let calls = Vec::from_iter(outlet.evidence.iter().filter(|it| it.kind == EvidenceKind::Call));
    let borrower = |place: Place| {
        let mut named = calls.iter().filter(|call| call.place == place).filter_map(|call| clues.specific(&call.detail));
        named.find(borrows).or_else(|| place.file.split('/').filter_map(|part| clues.specific(part)).find(borrows))
    };
    calls.iter().find_map(|call| borrower(call.place))?;
    let (inherent, coded): (Vec<_>, Vec<_>) = outlet.sends.iter().partition(|send| send.reach >= Reach::Inherent);
    let start = || Share { outlet, sends: inherent.clone(), places: Vec::new(), is_listed: false };
    let mut shares = BTreeMap::<RowKey, Share>::new();
    // Making a client is a call too, but one that sends nothing.
    let sent = coded.iter().map(|send| (send.place, Some(*send)));
    for (place, send) in sent.chain(calls.iter().filter(|it| borrower(it.place).is_some()).map(|it| (it.place, None))) {
        let share = shares.entry(borrower(place).unwrap_or(usual).into()).or_insert_with(start);
        share.places.push(place);
        share.sends.extend(send);
    }
    Some(shares)
}

/// A service leaves its usual rows for those that list it, unless it carries or hosts data for any activity.
fn as_decided<'a>(
    outlet: &'a Outlet<'a>,
    mut shares: BTreeMap<RowKey, Share<'a>>,
    decided: &[Contents],
) -> BTreeMap<RowKey, Share<'a>> {
    let (view, id) = (&outlet.view, outlet.view.id.as_str());
    let is_shared =
        !view.holds.is_empty() || ActivityId::find(|kind| kind.carriers.contains(&view.placed_as)).is_some();
    let takes = |row: &Contents| {
        !is_shared && row.services.contains(&id)
            || view.outside_code && view.holds.is_empty() && row.mentioned.contains(&id)
    };
    if decided.iter().any(takes) {
        shares.clear();
    }
    for row in decided.iter().filter(|row| row.services.contains(&id) || row.mentioned.contains(&id)) {
        let sends = outlet.sends.iter().filter(|send| takes(row) || send.reach >= Reach::Inherent).collect();
        shares.entry(row.key).or_insert(Share { outlet, sends, places: view.places.clone(), is_listed: true });
    }
    shares
}

fn fixed_home(outlet: &Outlet) -> Option<ActivityId> {
    let kind = &outlet.view.placed_as;
    let only_in_pages = outlet.view.in_browser && outlet.sends.iter().all(|send| send.reach == Reach::Inherent);
    if only_in_pages && kind.is_empty() {
        return Some(ActivityId::of(activities::PAGE_CONTENT));
    }
    ActivityId::find(|activity| activity.kinds.contains(kind) || only_in_pages && activity.browser_kinds.contains(kind))
}
