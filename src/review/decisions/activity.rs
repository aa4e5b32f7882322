//! What the reviewer says of one activity.

use serde::{Deserialize, Serialize};

use super::values;
use crate::catalogue::answers;
use crate::catalogue::services::listed_elements;
use crate::model::{Answer, Basis, Cells, Column, Element, Place};
use crate::yaml::checked;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Written")]
pub struct ActivityAnswer {
    /// The reviewer's own words, under the ROPA's column for them.
    pub words: Cells,
    /// Those that leave their question open.
    pub remarks: Cells,
    /// The names of the recipients that a cell gives.
    pub recipients: Vec<String>,
    /// Empty when the basis is open, or its words could not be interpreted.
    pub bases: Vec<Basis>,
    /// What is moved into it.
    pub stores: Vec<String>,
    pub services: Vec<String>,
    /// What it uses, beside whatever the code shows.
    pub data: Vec<Element>,
    pub owner: Option<String>,
    /// The legitimate interest that it pursues.
    pub interest: Option<String>,
    /// What starts its period of retention.
    pub trigger: Option<String>,
    pub policy: Policy,
    /// It says enough to be a row, even if nothing in the code belongs to it.
    pub stands_alone: bool,
    /// It is a row that the reviewer added to the workbook.
    pub is_own_row: bool,
    pub given_at: Option<Place>,
}

/// The UK's appropriate policy document, of which paragraph 41 of Schedule 1 to the Data Protection Act 2018 asks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `document:`")]
pub struct Policy {
    #[serde(deserialize_with = "values::settled")]
    pub document: Option<String>,
    /// Whether data is kept and erased as it says.
    #[serde(deserialize_with = "checked::choice_or_default")]
    pub followed: Answer,
    /// Why not.
    #[serde(deserialize_with = "values::statement")]
    pub reasons: Option<String>,
}

impl Policy {
    pub fn or(&self, default: &Policy) -> Policy {
        let answered = if self.followed == Answer::Unknown { default } else { self };
        Policy {
            document: self.document.clone().or(default.document.clone()),
            followed: answered.followed,
            reasons: self.reasons.clone().or(answered.reasons.clone()),
        }
    }
}

impl ActivityAnswer {
    /// The key of `gdpr-review.yaml` that answers a column.
    pub fn key_of(column: Column) -> &'static str {
        match column {
            Column::Function => "name",
            Column::Purpose => "purpose",
            Column::People => "people",
            Column::Basis => "basis",
            Column::SpecialCondition => "special_condition",
            Column::CriminalCondition => "criminal_condition",
            Column::Retention => "retention",
            Column::Security => "security",
            other => other.key(),
        }
    }
}

/// The keys of `gdpr-review.yaml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `purpose:`")]
struct Written {
    #[serde(deserialize_with = "values::statement")]
    name: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    purpose: Option<String>,
    #[serde(deserialize_with = "values::names")]
    stores: Vec<String>,
    #[serde(deserialize_with = "values::names")]
    services: Vec<String>,
    #[serde(deserialize_with = "listed_elements")]
    data: Vec<Element>,
    #[serde(deserialize_with = "values::statements")]
    people: Option<String>,
    #[serde(deserialize_with = "values::basis")]
    basis: Option<String>,
    #[serde(deserialize_with = "values::settled")]
    interest: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    special_condition: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    criminal_condition: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    retention: Option<String>,
    #[serde(deserialize_with = "values::settled")]
    trigger: Option<String>,
    policy: Policy,
    #[serde(deserialize_with = "values::statements")]
    security: Option<String>,
    #[serde(deserialize_with = "values::statements")]
    joint_controllers: Option<String>,
    #[serde(deserialize_with = "values::statement")]
    owner: Option<String>,
}

impl From<Written> for ActivityAnswer {
    fn from(written: Written) -> ActivityAnswer {
        let Written { name, purpose, stores, services, data, basis, owner, interest, trigger, policy, .. } = written;
        let stands_alone = name.is_some() || purpose.is_some() || !stores.is_empty() || !services.is_empty();
        let bases = basis.as_deref().and_then(|text| answers::bases(text).ok()).unwrap_or_default();
        let words = [
            (Column::Function, name),
            (Column::Purpose, purpose),
            (Column::People, written.people),
            // The drafts word a bare name or article themselves.
            (Column::Basis, basis.filter(|text| !answers::is_only_bases(text))),
            (Column::SpecialCondition, written.special_condition),
            (Column::CriminalCondition, written.criminal_condition),
            (Column::Retention, written.retention),
            (Column::Security, written.security),
            (Column::JointControllers, written.joint_controllers),
        ];
        let words = words.into_iter().filter_map(|(column, text)| Some((column, text?)));
        let (remarks, words) = words.partition(|(column, text)| leaves_open(*column, text));
        ActivityAnswer {
            words,
            remarks,
            bases,
            stores,
            services,
            data,
            owner,
            interest,
            trigger,
            policy,
            stands_alone,
            ..Default::default()
        }
    }
}

/// Whether the words fail to answer a question that any answer would close.
pub fn leaves_open(column: Column, text: &str) -> bool {
    match column {
        Column::Retention => answers::is_open(text),
        Column::SpecialCondition | Column::CriminalCondition => {
            answers::is_open(text) || answers::opens_with_denial(text)
        }
        Column::Dpia => !answers::says_assessed(text),
        _ => false,
    }
}
