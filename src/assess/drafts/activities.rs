//! One activity's evidence, with its suggested basis and the overlays that touch it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::groups::{Group, Grouping, RowKey};
use super::placement::{Row, Share};
use super::recipients::Outlet;
use super::{data, decided, transfers};
use crate::assess::stores::{Stores, label};
use crate::assess::{Inputs, flags};
use crate::catalogue::activities::{ActivityKind, CORE};
use crate::catalogue::columns::COLUMNS;
use crate::catalogue::signs::{Sign, lists};
use crate::catalogue::vocabulary::describe;
use crate::evidence::{Column, Rows};
use crate::model::{
    ActivityView, Answer, Confidence, DeviceAccess, Element, Field, Measure, Name, Origin, Overlays, Place,
    RecipientView, Sighting, Store,
};
use crate::prose;
use crate::words::stems;

const RECORDS_IN_A_NAME: usize = 3;
const RECORDS_IN_A_PURPOSE: usize = 6;

pub struct Context<'a> {
    pub inputs: &'a Inputs<'a>,
    pub overlays: &'a Overlays,
    pub stores: &'a [Store],
    pub tables: &'a Stores<'a>,
    pub grouping: &'a Grouping,
}

struct Wording {
    function: String,
    name: String,
    purpose: String,
    keeping: Option<String>,
}

pub fn view(key: RowKey, row: &Row, context: &Context) -> ActivityView {
    let (kind, Context { inputs, overlays, .. }) = (key.activity.kind(), context);
    let mut fields = row.fields.clone();
    data::sort_best_first(&mut fields);
    let mut own = Vec::from_iter(row.stores.iter().chain(&row.other_stores).copied());
    own.sort_by_key(|index| {
        let store = &context.stores[*index];
        (store.about, Reverse(store.elements.iter().filter(|element| data::is_telling(**element)).count()))
    });
    let stores = Vec::from_iter(own.iter().map(|index| &context.stores[*index]));
    let stored = Vec::from_iter(
        fields
            .iter()
            .filter(|it| it.origin == Origin::Schema)
            .map(|it| data::of_field(it))
            .chain(unnamed(row, context.stores)),
    );
    let recipients: Vec<_> = row.shares.iter().map(|share| narrowed(share, &stores, &stored)).collect();
    let sent = recipients.iter().flat_map(|recipient| recipient.sent.iter().cloned());
    let id = context.grouping.id(key);
    let stated = inputs.decisions.activity(&id).into_iter().flat_map(decided::data);
    let group = context.grouping.groups.get(key.group).filter(|group| kind.id == CORE && !group.records.is_empty());
    // The largest group also takes the forms and requests that no clue places. Those may serve any part of the business.
    let is_own = |field: &&Field| {
        let is_placed = group.is_none() || context.grouping.groups.len() < 2 || key.group > 0;
        let words = || [field.entity.unwrap_or_default(), field.place.file].map(|name| stems(&name)).concat();
        let is_named =
            |words: Vec<String>| stores.iter().any(|it| stems(&it.entity).iter().all(|word| words.contains(word)));
        is_placed || field.origin == Origin::Schema || is_named(words())
    };
    let (collected, stray): (Vec<&Field>, Vec<&Field>) = fields.iter().copied().partition(is_own);
    let stray = stray.into_iter().map(|field| Sighting { confidence: Confidence::Low, ..data::of_field(field) });
    let sightings =
        data::best(collected.iter().map(|it| data::of_field(it)).chain(stored).chain(sent).chain(stated).chain(stray));
    let data = data::grouped(&sightings);
    let services: Vec<&str> = recipients.iter().map(|recipient| recipient.id.as_str()).collect();
    let places = places(&fields, &recipients, row, &stores);
    let files: Vec<Name> = places.iter().map(|place| place.file).collect();

    let on_device: Vec<_> =
        overlays.device_access.iter().filter(|access| services.contains(&&*access.service)).collect();
    let device_decides = !on_device.is_empty() && !kind.bases_with_device.is_empty();
    let marketing_rules: BTreeSet<_> = row.marketing.iter().map(|message| message.requirement.clone()).collect();

    let is_screened = |element: &&Element| !data.doubtful.contains(element) || data.sensitive.contains(element);
    let screened: Vec<Element> = data.elements.iter().filter(is_screened).copied().collect();

    let Wording { function, name, purpose, keeping } = match group {
        Some(group) => in_own_words(kind, group, context),
        None => Wording {
            function: kind.function.clone(),
            name: kind.name.clone(),
            purpose: kind.purpose.clone(),
            keeping: None,
        },
    };
    let mut people = Vec::new();
    stores
        .iter()
        .flat_map(|store| &store.people)
        .for_each(|it| people.extend(Some(it.clone()).filter(|it| !people.contains(it))));
    // "People named in groups" comes last, or it would seem to govern the rest of the list.
    people.sort_by_key(|name| stores.iter().any(|store| name.ends_with(&format!(" in {}", store.label))));
    let names = Vec::from_iter(stores.iter().map(|store| store.entity));
    let mut view = ActivityView {
        kind: id.clone(),
        system: None,
        id,
        includes_vulnerable: stores.iter().any(|store| store.vulnerable),
        function,
        name,
        purpose,
        is_core: group.is_some(),
        keeping,
        confidence: row.confidence.unwrap_or(Confidence::Low),
        bases: if device_decides { kind.bases_with_device.clone() } else { kind.bases.clone() },
        interest: kind.interest.clone(),
        is_interest_decided: false,
        trigger: None,
        consent_rules: device_rules(&on_device).chain(marketing_rules).collect(),
        for_customers: kind.for_customers,
        individuals: &kind.individuals,
        includes_children: inputs.decisions.answers.children_likely == Answer::Yes && !kind.adults_only,
        people,
        source: kind.source.as_deref(),
        usual_source: kind.usual_source.as_deref(),
        imports: imports(&stores, inputs),
        consent_columns: consent_columns(&row.stores, context),
        is_second_hand: kind.is_second_hand,
        special: under_article(9, &sightings),
        criminal: under_article(10, &sightings),
        retention: own.iter().map(|index| overlays.retention[*index].clone()).collect(),
        security: measures(&overlays.security, &fields, &files),
        forms: of_origin(Origin::Form, &collected),
        requests: of_origin(Origin::Api, &collected),
        untold: untold(&row.stores, context),
        logs: of_origin(Origin::Log, &fields),
        screening: flags::screen(overlays, &screened, &services, &names, &files),
        destinations: transfers::destinations(recipients.iter(), inputs.decisions.regime()),
        data,
        recipients,
        stores: names,
        places,
        decided: BTreeMap::new(),
        remarks: BTreeMap::new(),
        absorbs: Vec::new(),
        is_deleted: false,
        decided_people: Vec::new(),
        is_own_row: false,
        owner: None,
        is_basis_decided: false,
        relies_on: Vec::new(),
        basis: String::new(),
    };
    decided::apply(&mut view, key, inputs);
    view
}

/// What a store holds in no field of its own: a link to a person, or the topic that it is named for.
fn unnamed<'a>(row: &'a Row, stores: &'a [Store]) -> impl Iterator<Item = Sighting> + 'a {
    row.stores.iter().map(|index| &stores[*index]).flat_map(|store| {
        let elements = store.elements.iter().filter(|it| **it == Element::UserId || describe(**it).article.is_some());
        elements.map(|&element| Sighting {
            element,
            name: store.entity,
            place: store.place,
            confidence: Confidence::Medium,
            reach: None,
        })
    })
}

/// The stores that say something of a person which is no listed kind of data: how they voted, what they attended.
fn untold(stores: &[usize], context: &Context) -> Vec<String> {
    let says_more = |index: &&usize| {
        let (store, table) =
            (&context.stores[**index], &context.tables.graph.tables[context.tables.records[**index].table]);
        let is_content = |column: &Column| {
            !COLUMNS.bookkeeping.ends(&stems(&column.name))
                && !table.links.iter().any(|link| link.column == column.name)
        };
        store.confidence > Confidence::Low
            && table.rows == Rows::Other
            && store.elements == [Element::UserId]
            && table.entity.is_some_and(|entity| entity.columns.iter().any(is_content))
    };
    stores.iter().filter(says_more).map(|index| context.stores[*index].label.clone()).collect()
}

/// The business function, name and purpose of a group: "Managing loans, with their renewals and guarantors".
fn in_own_words(kind: &ActivityKind, group: &Group, context: &Context) -> Wording {
    let mut stores = Vec::from_iter(group.records.iter().map(|index| &context.stores[*index]));
    stores.sort_by_key(|store| {
        (Some(store.entity) != group.centre, store.about, Reverse((store.confidence, store.elements.len())))
    });
    let opening = format!("{} ", group.words.join(" "));
    let mut records =
        Vec::from_iter(stores.iter().map(|store| store.label.strip_prefix(&opening).unwrap_or(&store.label)));
    records.dedup();
    let wording = kind.in_own_words.as_ref().expect("the core activity has wording for its groups");
    let name = match group.centre {
        Some(centre) => label(&centre),
        None if !group.words.is_empty() => wording.alike.replace("{words}", &group.words.join(" ")),
        None if !std::ptr::eq(group, &context.grouping.groups[0]) => wording.others.clone(),
        None => prose::list(records.iter().take(RECORDS_IN_A_NAME)),
    };
    let listed = |labels: &[&str]| prose::list(labels.iter().take(RECORDS_IN_A_PURPOSE));
    let keeping = if records.len() > RECORDS_IN_A_PURPOSE { &wording.many } else { &wording.few };
    let keeping = keeping.replace("{records}", &listed(&records));
    // A table that only joins two others says nothing of the purpose.
    let told = untold(&group.records, context);
    let joins = |store: &Store| {
        store.keys.len() > 1 && store.elements.iter().all(|it| *it == Element::UserId) && !told.contains(&store.label)
    };
    let parts =
        stores.iter().filter(|store| group.centre.is_some_and(|centre| centre != store.entity) && !joins(store));
    let mut parts = Vec::from_iter(parts.map(|store| store.label.strip_prefix(&opening).unwrap_or(&store.label)));
    parts.dedup();
    let fill = |text: &str| text.replace("{name}", &name).replace("{parts}", &listed(&parts));
    let purpose = match parts.len() {
        0 if group.words.is_empty() || group.centre.is_some() => prose::capital(&keeping),
        0 => format!("{}: {keeping}", prose::capital(&name)),
        1..=RECORDS_IN_A_PURPOSE => fill(&wording.purpose),
        _ => fill(&wording.broad_purpose),
    };
    Wording { function: fill(&wording.function), purpose, name, keeping: Some(keeping) }
}

/// Requirements that differ only in the service's name are said once.
fn device_rules(on_device: &[&DeviceAccess]) -> impl Iterator<Item = String> {
    let mut names: BTreeMap<(&str, &str), Vec<&str>> = BTreeMap::new();
    for access in on_device {
        match access.requirement.split_once(&access.name) {
            Some(around) => names.entry(around).or_default().push(&access.name),
            None => drop(names.entry((&access.requirement, "")).or_default()),
        }
    }
    names.into_iter().map(|((before, after), names)| format!("{before}{}{after}", names.join(" or ")))
}

/// The recipient as this activity knows it.
fn narrowed(share: &Share, stores: &[&Store], stored: &[Sighting]) -> RecipientView {
    let (Outlet { view, inherent, .. }, is_listed) = (share.outlet, share.is_listed);
    let always = view.sent.iter().filter(|sent| inherent.contains(&sent.element)).cloned();
    let held = match stores.iter().any(|store| view.holds.contains(&store.entity)) {
        true => stored,
        // On its own row, a host has all that it keeps.
        false if !view.holds.is_empty() && !is_listed => &view.sent,
        false => &[],
    };
    let sent = data::best(held.iter().cloned().chain(data::of_sends(share.sends.iter().copied())).chain(always));
    let places = data::one_per_file(share.places.iter().copied().chain(data::calls(share.sends.iter().copied())));
    RecipientView { data: data::grouped(&sent), sent, places, ..view.clone() }
}

/// The best store and each recipient's best place lead, so that a short list shows both sides.
fn places(fields: &[&Field], recipients: &[RecipientView], row: &Row, stores: &[&Store]) -> Vec<Place> {
    let held = fields.iter().map(|field| field.place).chain(stores.iter().map(|store| store.place));
    let leading =
        held.clone().take(1).chain(recipients.iter().filter_map(|recipient| recipient.places.first().copied()));
    let sent = recipients.iter().flat_map(|recipient| recipient.places.iter().copied());
    data::one_per_file(leading.chain(row.marketing.iter().map(|message| message.place)).chain(held).chain(sent))
}

fn of_origin(origin: Origin, fields: &[&Field]) -> Vec<Place> {
    let places = fields.iter().filter(|field| field.origin == origin).map(|field| field.place);
    let is_by_hand = |place: &Place| origin == Origin::Form && lists(place.file).has("script");
    data::one_per_file(places.filter(|place| !lists(place.file).has("invented-people") && !is_by_hand(place)))
}

/// Where files are imported, if that code reaches one of these stores. Code that is named after one comes first.
fn imports(stores: &[&Store], inputs: &Inputs) -> Option<Place> {
    let evidence = inputs.evidence;
    let reached = stores.iter().filter(|store| evidence.functions.imported.contains(&store.entity));
    let (words, repository) = (
        Vec::from_iter(reached.flat_map(|store| stems(&store.entity))),
        evidence.units.repository_of(&stores.first()?.place.file),
    );
    let marks = evidence.signs.of(Sign::FileImport).iter().filter(|mark| {
        !words.is_empty()
            && evidence.covers(&mark.place.file)
            && evidence.units.repository_of(&mark.place.file) == repository
    });
    marks.min_by_key(|mark| !stems(&mark.subject).iter().any(|word| words.contains(word))).map(|mark| mark.place)
}

/// The columns in which these stores record that somebody consented.
fn consent_columns(stores: &[usize], context: &Context) -> Vec<Sighting> {
    let entities =
        stores.iter().filter_map(|index| context.tables.graph.tables[context.tables.records[*index].table].entity);
    let columns = entities.flat_map(|entity| &entity.columns).filter(|column| {
        let is_answer = column.declared_type.and_then(|it| COLUMNS.sort_of(&it)).is_some() && column.link.is_none();
        is_answer && lists(column.name).has("consenting")
    });
    let sighting = |column: &Column| Sighting {
        element: Element::Preference,
        name: column.name,
        place: column.place,
        confidence: Confidence::Medium,
        reach: None,
    };
    columns.map(sighting).collect()
}

fn under_article(article: u8, sightings: &[Sighting]) -> Vec<Sighting> {
    sightings.iter().filter(|sighting| describe(sighting.element).article == Some(article)).cloned().collect()
}

/// The measures that protect an element which this activity stores, or that are in its own files.
fn measures(security: &[Measure], fields: &[&Field], files: &[Name]) -> Vec<usize> {
    let stored = || fields.iter().filter(|field| field.origin == Origin::Schema);
    data::indices(security, |measure| match measure.elements.as_slice() {
        [] => measure.places.first().is_some_and(|place| files.contains(&place.file)),
        elements => stored().any(|field| elements.contains(&field.element)),
    })
}
