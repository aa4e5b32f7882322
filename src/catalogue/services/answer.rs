//! What the reviewer says of a service.

use serde::{Deserialize, Deserializer};

use super::KINDS;
use crate::catalogue::{answers, countries};
use crate::model::{Answer, Element, Place, Role};
use crate::yaml::checked;

/// Confirms or corrects a catalogue entry, or adds one.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `countries:`")]
pub struct ServiceAnswer {
    #[serde(deserialize_with = "checked::text")]
    pub name: Option<String>,
    #[serde(deserialize_with = "checked::text")]
    pub purpose: Option<String>,
    /// One of the catalogue's kinds, which decides the activity.
    #[serde(deserialize_with = "kind")]
    pub kind: Option<String>,
    #[serde(deserialize_with = "checked::choice")]
    pub role: Option<Role>,
    #[serde(deserialize_with = "country_codes")]
    pub countries: Option<Vec<String>>,
    #[serde(deserialize_with = "checked::hosts")]
    pub hosts: Vec<String>,
    /// Package or import names, in any ecosystem.
    #[serde(deserialize_with = "checked::names")]
    pub packages: Vec<String>,
    #[serde(deserialize_with = "checked::text")]
    pub agreement: Option<String>,
    #[serde(deserialize_with = "checked::text")]
    pub dpf: Option<String>,
    #[serde(deserialize_with = "checked::date")]
    pub confirmed_on: Option<String>,
    /// What a transfer to it rests on, other than the Data Privacy Framework.
    #[serde(deserialize_with = "checked::text")]
    pub safeguard: Option<String>,
    /// The legal entity that the contract is with, and its country.
    #[serde(deserialize_with = "checked::text")]
    pub entity: Option<String>,
    #[serde(deserialize_with = "country_code")]
    pub established: Option<String>,
    /// Whether it trains its models on the data.
    #[serde(deserialize_with = "checked::choice")]
    pub trains: Option<Answer>,
    /// It is in use, whatever the code shows.
    #[serde(deserialize_with = "checked::choice")]
    pub outside_code: Option<Answer>,
    #[serde(deserialize_with = "holds")]
    pub holds: Option<Holds>,
    /// What it gets, beside whatever the code is seen to send.
    #[serde(deserialize_with = "elements")]
    pub data: Vec<Element>,
    #[serde(skip)]
    pub data_as_typed: Option<String>,
    /// A cell's words for the destination, when they are not wholly understood.
    #[serde(skip)]
    pub destination: Option<String>,
    /// The answer is a row that the reviewer added to the register.
    #[serde(skip)]
    pub is_own_row: bool,
    /// The organisation's `outside_code` confirms it in a system that names it, and adds it to no other.
    #[serde(skip)]
    pub only_if_seen: bool,
    #[serde(skip)]
    pub given_at: Option<Place>,
}

/// The stores that a host keeps.
#[derive(Clone, Debug, PartialEq)]
pub enum Holds {
    All,
    Only(Vec<String>),
}

impl ServiceAnswer {
    pub fn is_outside_code(&self) -> bool {
        self.outside_code == Some(Answer::Yes)
    }

    /// With whatever it leaves open taken from another answer about the same service.
    pub fn or(self, other: &ServiceAnswer) -> ServiceAnswer {
        let own = self.or_company(other);
        let other = other.clone();
        ServiceAnswer {
            name: own.name.or(other.name),
            purpose: own.purpose.or(other.purpose),
            kind: own.kind.or(other.kind),
            outside_code: own.outside_code.or(other.outside_code),
            holds: own.holds.or(other.holds),
            data: [own.data, other.data].concat(),
            ..own
        }
    }

    /// The same, taking only what is true of all of a company's products.
    pub fn or_company(self, company: &ServiceAnswer) -> ServiceAnswer {
        let company = company.clone();
        ServiceAnswer {
            role: self.role.or(company.role),
            countries: self.countries.or(company.countries),
            agreement: self.agreement.or(company.agreement),
            dpf: self.dpf.or(company.dpf),
            safeguard: self.safeguard.or(company.safeguard),
            entity: self.entity.or(company.entity),
            established: self.established.or(company.established),
            trains: self.trains.or(company.trains),
            confirmed_on: self.confirmed_on.or(company.confirmed_on),
            given_at: self.given_at.or(company.given_at),
            ..self
        }
    }
}

pub fn elements<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Element>, D::Error> {
    checked::loose_list(from, answers::element).map(Option::unwrap_or_default)
}

fn holds<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Holds>, D::Error> {
    let names = checked::loose_list(from, checked::filled)?;
    Ok(names.map(|names| match names.join(" ").to_lowercase().as_str() {
        "all" | "everything" | "yes" | "*" => Holds::All,
        "none" | "nothing" | "no" => Holds::Only(Vec::new()),
        _ => Holds::Only(names),
    }))
}

fn country_code<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    checked::optional(from, countries::code)
}

fn kind<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    checked::optional(from, |text| {
        let known = KINDS.iter().find(|kind| kind.eq_ignore_ascii_case(text)).cloned();
        known.ok_or_else(|| format!("`{text}` is not a kind of service; use one of {}", KINDS.join(", ")))
    })
}

fn country_codes<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<String>>, D::Error> {
    checked::optional_list(from, countries::code)
}
