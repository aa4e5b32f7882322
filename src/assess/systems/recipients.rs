//! One entry for each vendor, however many systems use it. It is as settled as it is in the least settled of them.

use super::gather;
use crate::assess::drafts::{data, recipients::rank};
use crate::assess::sorted;
use crate::model::{
    Answer, Confirmed, CountrySource, Hosting, Name, Recipient, RecipientView, Route, Standing, Transfer, UseBySystem,
    UseView,
};
use crate::prose;

/// The system is `None` for what the organisation uses in none of them.
pub type Shares<T> = Vec<(Option<Name>, T)>;

pub fn services(all: Shares<Recipient>) -> Vec<Recipient> {
    let mut joined = Vec::from_iter(gather(all, |(_, it)| it.id.clone()).into_iter().map(service));
    joined.sort_by(|one, other| one.id.cmp(&other.id));
    joined
}

fn service(shares: Shares<Recipient>) -> Recipient {
    // Where it is used says where data goes; where it is only declared or self-hosted does not.
    let weight = |it: &Recipient| (it.hosting != Hosting::SelfHosted && !it.download_only, it.status);
    let heaviest = shares.iter().map(|(_, it)| weight(it)).max();
    let all = || shares.iter().map(|(_, it)| it);
    let leading = Vec::from_iter(all().filter(|it| Some(weight(it)) == heaviest));
    let usage = |(system, it): &(Option<Name>, Recipient)| {
        let Recipient { status, hosting, countries_from, .. } = *it;
        Some(UseBySystem { system: (*system)?, status, hosting, countries: it.countries.clone(), countries_from })
    };
    let first = leading[0];
    let mut joined = Recipient {
        id: first.id.clone(),
        name: first.name.clone(),
        known: all().any(|it| it.known),
        hosts: sorted(all().flat_map(|it| it.hosts.iter().cloned())),
        ai: all().any(|it| it.ai),
        hosting: if leading.iter().all(|it| it.hosting == first.hosting) { first.hosting } else { Hosting::Unknown },
        countries: sorted(leading.iter().flat_map(|it| it.countries.iter().cloned())),
        countries_from: least_sure(leading.iter().map(|it| it.countries_from)),
        region_evidence: first.region_evidence.filter(|_| leading.iter().all(|it| it.countries == first.countries)),
        in_browser: all().any(|it| it.in_browser),
        outside_code: leading.iter().all(|it| it.outside_code),
        models: sorted(all().flat_map(|it| it.models.iter().cloned())),
        confidence: leading.iter().map(|it| it.confidence).max().unwrap_or(first.confidence),
        systems: shares.iter().filter_map(usage).collect(),
        evidence: Vec::new(),
        sends: Vec::new(),
        holds: Vec::new(),
        retention: Vec::new(),
        ..*first
    };
    for (_, mut share) in shares {
        joined.evidence.append(&mut share.evidence);
        joined.sends.append(&mut share.sends);
        joined.holds.append(&mut share.holds);
        joined.retention.append(&mut share.retention);
    }
    joined
}

fn least_sure(sources: impl Iterator<Item = CountrySource>) -> CountrySource {
    sources.max_by_key(|source| *source as u8).unwrap_or(CountrySource::Unknown)
}

pub fn views(all: Shares<RecipientView>) -> Vec<RecipientView> {
    let mut joined = Vec::from_iter(gather(all, |(_, it)| it.id.clone()).iter().map(|shares| view(shares)));
    joined.sort_by_cached_key(rank);
    joined
}

pub fn view(shares: &[(Option<Name>, RecipientView)]) -> RecipientView {
    let relation = shares.iter().map(|(_, it)| it.relation).min();
    let leading = Vec::from_iter(shares.iter().filter(|(_, it)| Some(it.relation) == relation));
    let (first, each) = (&leading[0].1, || leading.iter().map(|(_, it)| it));
    let sent = data::best(each().flat_map(|it| it.sent.iter().cloned()));
    let usage = |(system, it): &(Option<Name>, RecipientView)| {
        Some(UseView {
            system: (*system)?,
            relation: it.relation,
            countries: it.transfer.countries.clone(),
            countries_from: it.transfer.countries_from,
            data: it.data.clone(),
            is_host: !it.holds.is_empty(),
            role: it.role,
            needs_safeguard: it.transfer.needs_safeguard,
            is_covered: it.confirmed.covers_transfer,
            place: it.places.first().copied(),
        })
    };
    // Each system's best place comes before anyone's second.
    let places = each().filter_map(|it| it.places.first()).chain(each().flat_map(|it| &it.places));
    let has_one_role = each().all(|it| it.role == first.role);
    RecipientView {
        outside_code: each().all(|it| it.outside_code),
        is_own_row: each().all(|it| it.is_own_row),
        purpose: by_system(&leading, |it| it.purpose.as_ref()).or_else(|| each().find_map(|it| it.purpose.clone())),
        role: if has_one_role { first.role } else { crate::model::Role::Unknown },
        ai: each().any(|it| it.ai),
        models: sorted(each().flat_map(|it| it.models.iter().cloned())),
        in_browser: each().any(|it| it.in_browser),
        hosting_unknown: each().any(|it| it.hosting_unknown),
        data: data::grouped(&sent),
        sent,
        holds: each().flat_map(|it| it.holds.iter().copied()).collect(),
        retention: sorted(each().flat_map(|it| it.retention.iter().cloned())),
        is_given_details: each().any(|it| it.is_given_details),
        is_abroad_by_default: each().any(|it| it.is_abroad_by_default),
        uses: shares.iter().filter_map(usage).collect(),
        transfer: transfer(&leading),
        confirmed: Confirmed { role: has_one_role && each().all(|it| it.confirmed.role), ..confirmed(&leading) },
        stated_agreement: first.stated_agreement.filter(|_| each().all(|it| it.stated_agreement.is_some())),
        confidence: each().map(|it| it.confidence).min().unwrap_or(first.confidence),
        places: data::one_per_file(places.copied()),
        ..first.clone()
    }
}

type Leading<'a> = [&'a (Option<Name>, RecipientView)];

/// What all say, or "app: this; shop: that". `None` if any is silent.
fn by_system(shares: &Leading, said: fn(&RecipientView) -> Option<&String>) -> Option<String> {
    shares.iter().all(|(_, it)| said(it).is_some()).then(|| by_those_that_say(shares, said))?
}

fn by_those_that_say(shares: &Leading, said: fn(&RecipientView) -> Option<&String>) -> Option<String> {
    let texts = shares.iter().filter_map(|(system, it)| Some((*system, said(it)?)));
    let alike = gather(texts, |(_, text)| *text);
    let named = |alike: &Vec<(Option<Name>, &String)>| match prose::list(alike.iter().filter_map(|it| it.0)) {
        systems if systems.is_empty() || alike.len() == shares.len() => alike[0].1.clone(),
        systems => format!("{} (for {systems})", alike[0].1),
    };
    (!alike.is_empty()).then(|| Vec::from_iter(alike.iter().map(named)).join("; "))
}

fn transfer(shares: &Leading) -> Transfer {
    let (first, each) = (&shares[0].1.transfer, || shares.iter().map(|(_, it)| &it.transfer));
    let countries = sorted(each().flat_map(|it| it.countries.iter().cloned()));
    let mut routes =
        Vec::from_iter(gather(each().flat_map(|it| &it.routes), |it| it.exporter).iter().map(|it| route(it)));
    routes.sort_by_key(|route| route.exporter);
    let is_unplaced = |it: &&&(_, RecipientView)| it.1.transfer.countries.is_empty() && !countries.is_empty();
    Transfer {
        countries_from: least_sure(each().filter(|it| !it.countries.is_empty()).map(|it| it.countries_from)),
        unplaced: shares.iter().filter(is_unplaced).filter_map(|(system, _)| *system).collect(),
        region_evidence: first.region_evidence.filter(|_| each().all(|it| it.countries == first.countries)),
        established: each().find_map(|it| it.established.clone()),
        home_abroad: each().find_map(|it| it.home_abroad.clone()).filter(|home| !countries.contains(home)),
        is_home_unknown: each().any(|it| it.is_home_unknown),
        standing: routes.iter().filter_map(|route| route.standing).max(),
        needs_safeguard: each().any(|it| it.needs_safeguard),
        countries,
        routes,
    }
}

/// A system whose destination is unknown may send anywhere.
fn route(all: &[&Route]) -> Route {
    let worst = all.iter().filter_map(|route| route.standing).max();
    let is_known = all.iter().all(|route| route.standing.is_some());
    Route {
        exporter: all[0].exporter,
        standing: worst.filter(|standing| is_known || *standing > Standing::Adequate),
        condition: all.iter().find_map(|route| route.condition),
    }
}

/// What is confirmed for only some systems is a remark, and settles nothing.
fn confirmed(shares: &Leading) -> Confirmed {
    let (first, each) = (&shares[0].1.confirmed, || shares.iter().map(|(_, it)| &it.confirmed));
    let matter = |said, remarked| match by_system(shares, said) {
        Some(text) => (Some(text), None),
        None => {
            let texts =
                Vec::from_iter(by_those_that_say(shares, said).into_iter().chain(by_those_that_say(shares, remarked)));
            (None, (!texts.is_empty()).then(|| texts.join("; ")))
        }
    };
    let (agreement, agreement_remark) =
        matter(|it| it.confirmed.agreement.as_ref(), |it| it.confirmed.agreement_remark.as_ref());
    let (dpf, dpf_remark) = matter(|it| it.confirmed.dpf.as_ref(), |it| it.confirmed.dpf_remark.as_ref());
    let (safeguard, safeguard_remark) =
        matter(|it| it.confirmed.safeguard.as_ref(), |it| it.confirmed.safeguard_remark.as_ref());
    let trains = if each().any(|it| it.trains == Answer::Yes) {
        Answer::Yes
    } else {
        each().map(|it| it.trains).max().unwrap_or_default()
    };
    Confirmed {
        key: each().find_map(|it| it.key.clone()),
        purpose: each().all(|it| it.purpose),
        role: first.role,
        entity: by_system(shares, |it| it.confirmed.entity.as_ref()),
        established: each().all(|it| it.established),
        holds: shares.iter().all(|(_, it)| it.confirmed.holds || it.holds.is_empty()) && each().any(|it| it.holds),
        data: each().find_map(|it| it.data.clone()),
        destination: each().find_map(|it| it.destination.clone()),
        covers_transfer: (dpf.is_some() || safeguard.is_some()) && each().all(|it| it.covers_transfer),
        agreement,
        dpf,
        safeguard,
        agreement_remark,
        dpf_remark,
        safeguard_remark,
        trains,
        on: each().map(|it| it.on.clone()).min().flatten(),
        is_stale: each().any(|it| it.is_stale),
    }
}
