//! What the templates of `templates/export/` see: the record as it stands, without the rows that the reviewer
//! deleted, narrowed to a service or an activity, and with recipients gathered by company.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde::Serialize;

use super::choice::{chosen_activities, chosen_services, is_deleted};
use super::systems::Common;
use super::typed::{self, Transfers, statements, subjects, without_our_citations};
use super::{Kind, Request};
use crate::catalogue::activities;
use crate::catalogue::answers;
use crate::catalogue::answers::schedule_1::{self, Reliance};
use crate::catalogue::export::{EXPORT, Harm};
use crate::catalogue::record::RecordColumn;
use crate::model::{
    ActivityView, Cells, Column, DataMap, Disposal, Element, Flag, FlagKind, InternalFlow, Name, Organisation, Origin,
    Overlays, RecipientView, Regime, Relation, Retention, Right, Role, Scan, Store, SystemView, TableRow, WORKBOOK,
    qualified, within_system,
};
use crate::review::decisions::{ActsAs, Policy};
use crate::words::{same_name, slug};

/// How the record is laid out.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// A section for each activity.
    Pages,
    /// A row for each, under a block about the organisation.
    Sheet,
    /// Nothing but the rows.
    Rows,
    /// Only the columns of a template.
    Theirs,
}

#[derive(Serialize)]
pub struct View<'a> {
    layout: Layout,
    columns: Vec<&'static RecordColumn>,
    scan: &'a Scan,
    organisation: &'a Organisation,
    /// Those of `dpo`, `representative`, `joint_controllers` and `other_sources` that were answered with "None" or the like.
    has_no: Vec<&'static str>,
    /// Those of them whose answer says that one is still to be appointed.
    awaited: Vec<&'static str>,
    #[serde(flatten)]
    common: Common,
    overlays: &'a Overlays,
    /// Both are empty in the record of one checkout.
    systems: &'a [SystemView],
    internal_flows: &'a [InternalFlow],
    harms: &'static [Harm],
    /// By `--service` and by `--activity`.
    is_one_service: bool,
    is_one_activity: bool,
    activities: Vec<Activity<'a>>,
    /// The recipients in use.
    parties: Vec<Party<'a>>,
    companies: Vec<Company<'a>>,
    /// The same, with only the products that may be processors.
    processors: Vec<Company<'a>>,
    /// Those that are declared but not seen in use, and addresses that nobody has identified.
    unsettled: Vec<Party<'a>>,
    /// The names of the other products of those companies, which `--service` left out.
    siblings: Vec<&'a str>,
    stores: Vec<Kept<'a>>,
    /// The kinds of people, those about whom most is kept first.
    people: Vec<&'a str>,
    /// There are stores, and nobody is known to host them.
    lacks_host: bool,
}

#[derive(Serialize)]
struct Activity<'a> {
    #[serde(flatten)]
    view: &'a ActivityView,
    /// The reviewer's words in any cell, by the key of its column.
    said: BTreeMap<&'static str, String>,
    /// The same for the processor's record; `None` when it has no row there.
    as_processor: Option<BTreeMap<&'static str, String>>,
    /// The organisation is its controller, for some of the people at least.
    is_controlled: bool,
    /// Only the reviewer tells of it, so what the scan did not find may well exist.
    is_outside_code: bool,
    /// The legitimate interest, in the reviewer's words.
    stated_interest: Option<String>,
    /// It only carries the other activities, and so follows them.
    is_hosting: bool,
    /// What its basis gives people, beside access, rectification and restriction.
    rights: Vec<&'static str>,
    has_joint_controllers: bool,
    /// `None` where the UK's law does not apply, or there is no such data.
    special_schedule_1: Option<Reliance>,
    criminal_schedule_1: Option<Reliance>,
    /// What its own system's notice says is decided automatically.
    automated_decisions: Option<String>,
    /// Present when either of them needs one.
    policy: Option<Policy>,
    /// The reviewer's period, or the default one, says what starts or ends it.
    period_names_event: bool,
    parties: Vec<Party<'a>>,
    unsettled: Vec<Party<'a>>,
    transfers: Transfers<'a>,
    /// The same for the processor's record.
    processor_transfers: Transfers<'a>,
    /// Its stores, by `Retention::entity`, from which code removes every row in time.
    enforced: Vec<Name>,
    /// The kinds of flag that concern it.
    risks: BTreeSet<FlagKind>,
    logged: BTreeSet<Element>,
}

#[derive(Clone, Serialize)]
struct Party<'a> {
    #[serde(flatten)]
    view: &'a RecipientView,
    /// Where under `services` to answer for all of its company's products.
    key: String,
    /// What the reviewer says of its place on the Data Privacy Framework's list, if more than "yes".
    listing: Option<&'a str>,
    /// It runs the application, and so can see more than it is sent.
    is_host: bool,
}

#[derive(Serialize)]
struct Company<'a> {
    name: &'a str,
    products: Vec<Party<'a>>,
}

#[derive(Serialize)]
struct Kept<'a> {
    #[serde(flatten)]
    store: &'a Store,
    kept: &'a Retention,
    subjects: Vec<&'a str>,
    /// The reviewer's period: its own, else its activity's.
    period: Option<String>,
    /// The periods after which code removes every row.
    enforced_periods: Vec<&'a str>,
    /// What the reviewer says starts the period.
    trigger: Option<&'a str>,
    activity_name: &'a str,
    /// That period, or the default one, says what starts or ends it.
    period_names_event: bool,
    /// What the stores of `kept.deleted_with` hold, in plain words.
    goes_with: Vec<&'a str>,
    /// The code that erases a person is seen to reach it.
    is_erased: bool,
    /// `Store::keys`, without a relation that only repeats its own column.
    lookup: Vec<Name>,
}

impl<'a> View<'a> {
    pub fn of(request: &Request<'a>, layout: Layout, columns: Vec<&'static RecordColumn>) -> Result<View<'a>> {
        let map = request.map;
        let (drafts, organisation) = (&map.drafts, &map.drafts.organisation);
        let service = chosen_services(request)?;
        let is_shown = |recipient: &&RecipientView| match &service {
            Some(ids) => ids.contains(&*recipient.id),
            None => recipient.relation != Relation::SelfHosted && !is_deleted(&drafts.register, &recipient.id),
        };
        let split = |recipients: &'a [RecipientView]| -> (Vec<Party<'a>>, Vec<Party<'a>>) {
            let parties = recipients.iter().filter(is_shown).map(Party::of);
            parties.partition(|party| party.view.relation == Relation::Used || service.is_some())
        };
        let mut activities = Vec::from_iter(chosen_activities(request)?.into_iter().map(|view| {
            let (parties, unsettled) = split(&view.recipients);
            Activity::of(view, parties, unsettled, request)
        }));
        activities.retain(|activity| service.is_none() || !activity.parties.is_empty());
        let (mut parties, unsettled) = match activities.first().filter(|_| request.activity.is_some()) {
            Some(activity) => split(&activity.view.recipients),
            None => split(&drafts.recipients),
        };
        if request.kind == Kind::Notice {
            // What is done only for customers belongs in their notices. Hosting serves both.
            let (own, theirs) = activities.into_iter().partition(|it| it.is_controlled || it.is_hosting);
            activities = own;
            let serves = |rows: &Vec<Activity>, party: &Party| {
                rows.iter().flat_map(|row| &row.parties).any(|it| it.view.id == party.view.id)
            };
            parties.retain(|party| serves(&activities, party) || !serves(&theirs, party));
        }

        let stores = map.findings.stores.iter().zip(&map.overlays.retention).filter(|(store, _)| {
            let is_held = || parties.iter().any(|party| party.view.holds.contains(&store.entity));
            (service.is_none() || is_held())
                && (request.activity.is_none() || activities.iter().any(|it| it.view.id == store.activity))
        });
        let mut stores = Vec::from_iter(stores.map(|(store, kept)| Kept::of(store, kept, request)));
        let row = |store: &Store| drafts.activities.iter().position(|it| it.id == store.activity);
        let is_by_activity = request.kind == Kind::Retention;
        stores.sort_by_key(|it| {
            (row(it.store).filter(|_| is_by_activity), it.store.place.system, it.store.about, &it.store.label)
        });
        let mut people: Vec<&str> = Vec::new();
        let usual = drafts.people.iter().map(|kind| kind.name.as_str());
        for name in usual.chain(stores.iter().flat_map(|it| it.subjects.iter().copied())) {
            if stores.iter().any(|it| it.subjects.contains(&name)) && !people.contains(&name) {
                people.push(name);
            }
        }
        let siblings = drafts.recipients.iter().filter(|it| {
            it.relation == Relation::Used && !is_shown(it) && parties.iter().any(|party| owner(party.view) == owner(it))
        });
        let may_process = |party: &&Party| matches!(party.view.role, Role::Processor | Role::Mixed | Role::Unknown);
        let common = request.common_to(activities.iter().map(|it| it.view));
        let optional = [
            ("dpo", &organisation.dpo),
            ("representative", &organisation.representative),
            ("joint_controllers", &organisation.joint_controllers),
            ("other_sources", &common.notice.other_sources),
        ];
        let answered = |is_so: fn(&str) -> bool| {
            Vec::from_iter(optional.iter().filter(|(_, it)| it.as_deref().is_some_and(is_so)).map(|(key, _)| *key))
        };
        Ok(View {
            layout,
            columns,
            scan: &map.findings.scan,
            organisation,
            has_no: answered(answers::says_none),
            awaited: answered(answers::is_awaited),
            common,
            overlays: &map.overlays,
            systems: &drafts.systems,
            internal_flows: &map.findings.internal_flows,
            harms: &EXPORT.harms,
            is_one_service: service.is_some(),
            is_one_activity: request.activity.is_some(),
            companies: companies(parties.iter()),
            siblings: siblings.map(|it| it.name.as_str()).collect(),
            processors: companies(parties.iter().filter(may_process)),
            people,
            lacks_host: !stores.is_empty()
                && (drafts.recipients.iter().all(|it| it.holds.is_empty())
                    || drafts.systems.iter().any(|it| it.lacks_host)),
            activities,
            parties,
            unsettled,
            stores,
        })
    }
}

impl<'a> Activity<'a> {
    fn of(
        view: &'a ActivityView,
        parties: Vec<Party<'a>>,
        unsettled: Vec<Party<'a>>,
        request: &Request,
    ) -> Activity<'a> {
        let DataMap { findings, drafts, .. } = request.map;
        let edited = |rows: &[TableRow], cells: Option<&Cells>| {
            let row = rows.iter().find(|row| row.id == view.id)?;
            let (mut current, mut generated) = (row.cells.clone(), row.cells.clone());
            current.extend(cells.or(row.record.as_ref()).cloned().unwrap_or_default());
            generated.extend(row.replaced.clone());
            let said = statements(&current, &generated).into_iter();
            Some(BTreeMap::from_iter(said.map(|(key, text)| (key, without_our_citations(&text, view, request)))))
        };
        let mut said = edited(&findings.activities, None).unwrap_or_default();
        // A bare name of a basis is worded by the templates.
        said.remove(Column::Basis.key());
        said.extend(view.decided.iter().map(|(key, text)| (*key, without_our_citations(text, view, request))));
        said.entry(Column::Recipients.key()).and_modify(|text| *text = typed::without_asides(text));
        let edits = request.processor_edits;
        let changed = edits.changed.iter().find(|row| row.id == view.id).map(|row| &row.cells);
        let as_processor = drafts.processor_record.as_deref().and_then(|rows| edited(rows, changed));
        let as_processor = as_processor.filter(|_| !edits.deleted.contains(&view.id));
        let decisions = request.decisions_for(view);
        let answer = decisions.activity(within_system(&view.id));
        let given_in = answer.and_then(|answer| answer.given_at).map(|place| place.file);
        let said_in = |column: Column| said.get(column.key()).map(String::as_str);
        let period = said_in(Column::Retention).or(drafts.organisation.retention.as_deref());
        let logged = of_system(&findings.fields, view, |field| field.place.system)
            .iter()
            .filter(|it| it.origin == Origin::Log && view.logs.iter().any(|log| log.file == it.place.file));
        let recipients = Vec::from_iter(parties.iter().map(|party| party.view));
        let said_as_processor = |column: Column| as_processor.as_ref()?.get(column.key()).map(String::as_str);
        let reliance = |column, is_seen: bool, read: fn(&str) -> Reliance| {
            said_in(column).or(is_seen.then_some("")).filter(|_| decisions.regime() != Regime::Eu).map(read)
        };
        let special = reliance(Column::SpecialCondition, !view.special.is_empty(), schedule_1::for_special_categories);
        let criminal =
            reliance(Column::CriminalCondition, !view.criminal.is_empty(), schedule_1::for_criminal_offences);
        let default_policy = &decisions.defaults.policy;
        let policy = answer.map_or(default_policy, |answer| &answer.policy).or(default_policy);
        let siblings = of_system(&drafts.activities, view, |activity| activity.system);
        let decided_interest = view.interest.clone().filter(|_| view.is_interest_decided);
        Activity {
            view,
            transfers: Transfers::of(said_in, &recipients, &drafts.organisation),
            processor_transfers: Transfers::of(
                |column| said_as_processor(column).or(said_in(column)),
                &recipients,
                &drafts.organisation,
            ),
            enforced: view.retention.iter().filter(|it| !enforced_periods(it).is_empty()).map(|it| it.entity).collect(),
            is_controlled: decisions.acts_as() != ActsAs::Processor || as_processor.is_none(),
            is_outside_code: view.stores.is_empty()
                && (view.is_own_row
                    || view.places.iter().all(|it| Some(it.file) == given_in || is_reviewers(&it.file))),
            stated_interest: decided_interest.or_else(|| typed::interest(said_in(Column::Basis)?)),
            is_hosting: view.kind == activities::HOSTING,
            rights: rights(view),
            has_joint_controllers: said_in(Column::JointControllers).is_some_and(|it| !answers::says_none(it)),
            automated_decisions: decisions.notice.automated_decisions.clone(),
            special_schedule_1: special,
            criminal_schedule_1: criminal,
            policy: special.iter().chain(&criminal).any(|it| it.needs_policy).then_some(policy),
            period_names_event: period.is_some_and(typed::names_event),
            said,
            as_processor,
            parties,
            unsettled,
            risks: of_system(&findings.flags, view, |flag| flag.system)
                .iter()
                .filter(|flag| concerns(flag, view, siblings))
                .map(|flag| flag.kind)
                .collect(),
            logged: logged.map(|field| field.element).collect(),
        }
    }
}

impl<'a> Party<'a> {
    fn of(view: &'a RecipientView) -> Party<'a> {
        let key = view.confirmed.key.clone().or_else(|| view.company.as_deref().map(slug));
        // Some advice gives the id, and the configuration refuses two spellings of one key.
        let key = key.filter(|key| !same_name(key, &view.id));
        let listing = view.confirmed.dpf.as_deref().filter(|text| answers::split(text).len() > 1);
        Party { view, key: key.unwrap_or_else(|| view.id.clone()), listing, is_host: view.kind == "hosting" }
    }
}

impl<'a> Kept<'a> {
    fn of(store: &'a Store, kept: &'a Retention, request: &Request<'a>) -> Kept<'a> {
        let map = request.map;
        let activity = map.drafts.activities.iter().find(|activity| activity.id == store.activity);
        let period = kept.decided.clone().or_else(|| {
            Some(without_our_citations(activity?.decided.get(Column::Retention.key())?, activity?, request))
        });
        let stated = period.as_deref().or(map.drafts.organisation.retention.as_deref());
        let owners = map.findings.stores.iter().filter(|other| kept.deleted_with.contains(&other.entity));
        let is_repeated = |key: &Name| store.keys.iter().any(|other| same_name(other, &format!("{key}id")));
        Kept {
            store,
            kept,
            subjects: subjects(store, activity),
            enforced_periods: enforced_periods(kept),
            // An activity's trigger goes with its period, and not with a store's own.
            trigger: kept
                .trigger
                .as_deref()
                .or(activity.filter(|_| kept.decided.is_none()).and_then(|it| it.trigger.as_deref())),
            activity_name: activity.map_or("", |it| &it.name),
            period_names_event: stated.is_some_and(typed::names_event),
            period,
            is_erased: map
                .overlays
                .rights
                .iter()
                .any(|it| it.stores_reached.contains(&store.entity) && it.right == Right::Erasure),
            lookup: store.keys.iter().copied().filter(|key| !is_repeated(key)).collect(),
            goes_with: owners.map(|owner| owner.label.as_str()).collect(),
        }
    }
}

/// The run of `items` that belongs to the activity's system. Each system's stand together.
fn of_system<'a, T>(items: &'a [T], activity: &ActivityView, system: fn(&T) -> Option<Name>) -> &'a [T] {
    let is_its = |item: &T| system(item) == activity.system;
    let ends = items.iter().position(is_its).zip(items.iter().rposition(is_its));
    ends.map_or(&[], |(first, last)| &items[first..=last])
}

fn is_reviewers(file: &str) -> bool {
    file == WORKBOOK || crate::paths::name_of(file) == crate::review::config::FILE_NAME
}

fn enforced_periods(kept: &Retention) -> Vec<&str> {
    let removing = kept.rules.iter().filter(|rule| rule.all_rows && rule.effect != Disposal::Marked);
    answers::once_each(removing.filter_map(|rule| rule.period.as_deref()))
}

/// People can object to direct marketing under any basis.
fn rights(activity: &ActivityView) -> Vec<&'static str> {
    let by_basis = activity.relies_on.iter().flat_map(|basis| &answers::basis_info(*basis).rights).map(String::as_str);
    let rights = by_basis.chain((activity.kind == activities::MARKETING).then_some("objection"));
    BTreeSet::from_iter(rights).into_iter().collect()
}

fn owner(recipient: &RecipientView) -> &str {
    recipient.company.as_deref().unwrap_or(&recipient.name)
}

/// In the order of the alphabet.
fn companies<'a: 'b, 'b>(parties: impl Iterator<Item = &'b Party<'a>>) -> Vec<Company<'a>> {
    let mut companies: BTreeMap<String, Company> = BTreeMap::new();
    for party in parties {
        let name = owner(party.view);
        let company = companies.entry(name.to_lowercase()).or_insert(Company { name, products: Vec::new() });
        company.products.push(party.clone());
    }
    companies.into_values().collect()
}

/// A flag about code that no activity claims concerns them all.
fn concerns(flag: &Flag, activity: &ActivityView, all: &[ActivityView]) -> bool {
    let is_in =
        |activity: &ActivityView| activity.places.iter().any(|own| flag.evidence.iter().any(|it| it.file == own.file));
    let is_subject = |name: &str| name == flag.subject;
    match flag.kind {
        FlagKind::SpecialCategory | FlagKind::CriminalOffence => {
            activity.data.sensitive.iter().any(|it| is_subject(&it.to_string()))
        }
        FlagKind::NoRetention | FlagKind::IncidentalSpecialCategory | FlagKind::BusinessContact => {
            activity.stores.iter().any(|it| *it == qualified(flag.system, &flag.subject))
        }
        FlagKind::HardToErase => !activity.stores.is_empty() || is_in(activity),
        FlagKind::PiiInLog => !activity.logs.is_empty() || is_in(activity),
        FlagKind::ChildrensCode | FlagKind::Secret => true,
        _ => activity.recipients.iter().any(|it| is_subject(&it.id)) || is_in(activity) || !all.iter().any(is_in),
    }
}
