//! Whether reaching a recipient is a transfer, under each regime that applies.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::catalogue::services::{Service, ServiceAnswer};
use crate::model::{
    CountrySource, Destination, Exporter, Hosting, Recipient, RecipientView, Regime, Relation, Route, Standing,
    Transfer,
};

/// Where the recipient is established matters as well as where its servers are, until the reviewer has settled it.
pub fn of_service(service: &Recipient, entry: &Service, answer: &ServiceAnswer, regime: Regime) -> Transfer {
    let established = answer.established.as_deref().or(entry.established.as_deref());
    let countries = &service.countries;
    let is_settled = service.countries_from == CountrySource::Reviewer || countries.is_empty();
    let home = established.filter(|_| !is_settled || answer.established.is_some() && !countries.is_empty());
    let (mut home_abroad, mut is_home_unknown) = (None, false);
    let route = |&exporter: &Exporter| {
        let standings = || countries.iter().map(|code| exporter.standing(code));
        let of_servers = standings().find(|standing| *standing == Standing::UnitedStates).or(standings().max());
        let standing = match home.map(|code| exporter.standing(code)) {
            _ if service.hosting == Hosting::SelfHosted => Some(Standing::Domestic),
            // The Data Privacy Framework covers an organisation, wherever its servers are, and no other.
            Some(of_home) if of_home > Standing::Adequate || Some(of_home) > of_servers => {
                home_abroad = home.filter(|home| countries.iter().all(|code| code != home));
                Some(of_home)
            }
            None if !is_settled && of_servers <= Some(Standing::Adequate) => {
                is_home_unknown = true;
                None
            }
            _ => of_servers,
        };
        // A destination that was not understood may be anywhere.
        let standing = standing.filter(|standing| answer.destination.is_none() || *standing > Standing::Adequate);
        let condition = countries.iter().map(String::as_str).chain(home).find_map(|code| exporter.condition(code));
        Route { exporter, standing, condition }
    };
    let routes: Vec<Route> = exporters(regime).iter().map(route).collect();
    let standing = routes.iter().filter_map(|route| route.standing).max();
    Transfer {
        countries: countries.clone(),
        countries_from: service.countries_from,
        unplaced: Vec::new(),
        region_evidence: service.region_evidence,
        established: established.map(str::to_owned),
        home_abroad: home_abroad.map(str::to_owned),
        is_home_unknown,
        standing,
        needs_safeguard: standing > Some(Standing::Adequate),
        routes,
    }
}

/// The most demanding countries first, and unknown ones last.
pub fn destinations<'a>(recipients: impl Iterator<Item = &'a RecipientView>, regime: Regime) -> Vec<Destination> {
    let mut names: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for recipient in recipients.filter(|recipient| recipient.relation != Relation::SelfHosted) {
        let Transfer { countries, countries_from, .. } = &recipient.transfer;
        let is_open = countries.is_empty()
            || !recipient.transfer.unplaced.is_empty()
            || recipient.confirmed.destination.is_some();
        let confirmed = *countries_from == CountrySource::Reviewer && !is_open;
        for country in countries.iter().map(Some).chain(is_open.then_some(None)) {
            names
                .entry((country, confirmed, recipient.confirmed.destination.as_ref().filter(|_| country.is_none())))
                .or_default()
                .push(recipient.name.clone());
        }
    }
    let destination =
        |((country, confirmed, as_typed), recipients): ((Option<&String>, _, Option<&String>), _)| Destination {
            standing: country.and_then(|code| exporters(regime).iter().map(|exporter| exporter.standing(code)).max()),
            country: country.cloned(),
            as_typed: as_typed.cloned(),
            confirmed,
            recipients,
        };
    let mut destinations: Vec<_> = names.into_iter().map(destination).collect();
    destinations.sort_by_key(|destination| Reverse(destination.standing));
    destinations
}

fn exporters(regime: Regime) -> &'static [Exporter] {
    match regime {
        Regime::Uk => &[Exporter::Uk],
        Regime::Eu => &[Exporter::Eu],
        Regime::Both => &[Exporter::Uk, Exporter::Eu],
    }
}
