//! All that the reviewer has decided, which is what code cannot say. It has the shape of `gdpr-review.yaml`, from which
//! `config` reads it; `cells` then adds whatever was typed in the workbook and the register.

mod activity;
pub mod cells;
pub mod layers;
pub mod statement;
pub(super) mod values;

use std::collections::BTreeMap;

pub use activity::{ActivityAnswer, Policy};
use serde::{Deserialize, Serialize};

use crate::catalogue::services::{ServiceAnswer, listed_elements};
use crate::model::{Answer, Element, Place, Regime};
use crate::words::same_name;
use crate::yaml::checked;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "lines of the form `key: value`")]
pub struct Decisions {
    #[serde(deserialize_with = "values::version")]
    pub format_version: Option<u32>,
    /// What a combined record calls this checkout.
    #[serde(deserialize_with = "values::system")]
    pub system: Option<String>,
    /// In the organisation's file, by a system's name.
    #[serde(deserialize_with = "checked::entries")]
    pub systems: BTreeMap<String, SystemAnswer>,
    #[serde(deserialize_with = "checked::choice")]
    pub regime: Option<Regime>,
    /// Empty means `GB`.
    #[serde(deserialize_with = "values::markets")]
    pub markets: Vec<String>,
    pub controller: Controller,
    #[serde(deserialize_with = "checked::choice")]
    pub acts_as: Option<ActsAs>,
    #[serde(deserialize_with = "checked::hosts")]
    pub own_domains: Vec<String>,
    #[serde(deserialize_with = "values::globs")]
    pub excludes: Vec<String>,
    #[serde(deserialize_with = "values::paths")]
    pub inventory: Vec<String>,
    pub answers: Answers,
    pub approved: Approved,
    pub defaults: Defaults,
    /// By the id of a row, which may be a new one.
    #[serde(deserialize_with = "checked::entries")]
    pub activities: BTreeMap<String, ActivityAnswer>,
    /// By the name of a model or its table.
    #[serde(deserialize_with = "checked::entries")]
    pub stores: BTreeMap<String, StoreAnswer>,
    #[serde(deserialize_with = "checked::entries")]
    pub cookies: BTreeMap<String, CookieAnswer>,
    /// By catalogue id, company, unknown host's domain, or a new id.
    #[serde(deserialize_with = "checked::entries")]
    pub services: BTreeMap<String, ServiceAnswer>,
    #[serde(deserialize_with = "checked::entries")]
    pub terms: BTreeMap<String, Element>,
    pub dismiss: Vec<Dismissal>,
    pub notice: NoticeWording,
    /// For `export record --template`: our heading, by theirs.
    #[serde(deserialize_with = "checked::entries")]
    pub template_columns: BTreeMap<String, String>,
}

impl Decisions {
    pub fn regime(&self) -> Regime {
        self.regime.unwrap_or_default()
    }

    pub fn acts_as(&self) -> ActsAs {
        self.acts_as.unwrap_or_default()
    }

    /// A key may be spelt `page_content` or `Page content` for the row `page-content`.
    pub fn activity(&self, id: &str) -> Option<&ActivityAnswer> {
        self.activities.iter().find(|(key, _)| same_name(key, id)).map(|(_, answer)| answer)
    }

    /// A kind of people as the reviewer spells it, so that "deputies" and "Deputies" are one.
    pub fn people_called(&self, name: &str) -> String {
        let mut named = self.stores.values().flat_map(|store| &store.who).flat_map(|who| who.lines());
        named.find(|own| same_name(own, name)).unwrap_or(name).to_owned()
    }

    /// For comparing two files that differ in layout.
    pub fn without_places(mut self) -> Decisions {
        self.format_version = None;
        self.places_mut().for_each(|place| *place = None);
        self
    }

    /// Where each answer is given.
    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Option<Place>> {
        (self.activities.values_mut().map(|answer| &mut answer.given_at))
            .chain(self.stores.values_mut().map(|answer| &mut answer.given_at))
            .chain(self.cookies.values_mut().map(|answer| &mut answer.given_at))
            .chain(self.services.values_mut().map(|answer| &mut answer.given_at))
    }

    fn activity_mut(&mut self, id: &str) -> &mut ActivityAnswer {
        let key = self.activities.keys().find(|key| same_name(key, id)).map_or(id, String::as_str).to_owned();
        self.activities.entry(key).or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ActsAs {
    #[default]
    Controller,
    Processor,
    Both,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `name:`")]
pub struct Controller {
    #[serde(deserialize_with = "values::statement")]
    pub name: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    pub contact: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    pub representative: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    pub dpo: Option<String>,
    #[serde(deserialize_with = "values::statements")]
    pub joint_controllers: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    pub privacy_notice: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `children_likely:`")]
pub struct Answers {
    #[serde(deserialize_with = "checked::choice_or_default")]
    pub children_likely: Answer,
    #[serde(deserialize_with = "checked::choice_or_default")]
    pub public_authority: Answer,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `by:`")]
pub struct Approved {
    #[serde(deserialize_with = "values::statement")]
    pub by: Option<String>,
    #[serde(deserialize_with = "checked::date")]
    pub on: Option<String>,
    #[serde(deserialize_with = "checked::date")]
    pub next_review: Option<String>,
}

/// What the exported notices say that the record has no column for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `about:`")]
pub struct NoticeWording {
    #[serde(deserialize_with = "values::statement")]
    pub about: Option<String>,
    #[serde(deserialize_with = "values::statements")]
    pub other_sources: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    pub required_data: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    pub automated_decisions: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    pub cookie_choices: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    pub supervisory_authority: Option<String>,
}

/// What holds for every activity.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `security:`")]
pub struct Defaults {
    #[serde(deserialize_with = "values::settled")]
    pub retention: Option<String>,
    #[serde(deserialize_with = "values::settled")]
    pub trigger: Option<String>,
    #[serde(deserialize_with = "values::statements")]
    pub security: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    pub owner: Option<String>,
    pub policy: Policy,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `who:`")]
pub struct StoreAnswer {
    /// The people whom its rows stand for.
    #[serde(deserialize_with = "values::statements")]
    pub who: Option<String>,
    #[serde(deserialize_with = "checked::choice_or_default")]
    pub vulnerable: Answer,
    /// What it holds, beside whatever its columns show.
    #[serde(deserialize_with = "listed_elements")]
    pub elements: Vec<Element>,
    #[serde(deserialize_with = "values::settled")]
    pub retention: Option<String>,
    #[serde(deserialize_with = "values::settled")]
    pub trigger: Option<String>,
    #[serde(skip)]
    pub given_at: Option<Place>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `purpose:`")]
pub struct CookieAnswer {
    #[serde(deserialize_with = "values::statement")]
    pub purpose: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    pub duration: Option<String>,
    /// Strictly necessary, and so exempt from consent.
    #[serde(deserialize_with = "checked::choice_or_default")]
    pub necessary: Answer,
    #[serde(skip)]
    pub given_at: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an `id:` and a `reason:`")]
pub struct Dismissal {
    /// A flag's id, a service's id or host, or a field as `Entity.name`.
    #[serde(deserialize_with = "checked::required_text")]
    pub id: String,
    #[serde(deserialize_with = "checked::required_text")]
    pub reason: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `addresses:`")]
pub struct SystemAnswer {
    /// Its hosts, and the settings in which other systems keep its address.
    #[serde(deserialize_with = "checked::hosts")]
    pub addresses: Vec<String>,
}
