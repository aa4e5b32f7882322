//! The numbers and lengths of time that files of configuration give to properties.

use std::collections::BTreeMap;

use super::setting::{Origin, property_variable};
use super::{Stated, Weight};
use crate::model::Name;

/// Enough for `P365D` and `18 months`, and too short for a key.
const LONGEST_AMOUNT: usize = 12;

/// By `property_variable`. `None` where two files disagree.
#[derive(Default)]
pub struct Amounts(BTreeMap<String, Option<Name>>);

impl Amounts {
    pub fn of(files: &[Stated]) -> Amounts {
        let mut amounts = Amounts::default();
        for setting in files.iter().flat_map(|stated| &stated.settings) {
            let is_amount = setting.value.len() <= LONGEST_AMOUNT
                && setting.value.trim_start_matches(['P', 'T']).starts_with(|it: char| it.is_ascii_digit());
            if is_amount && setting.origin == Origin::Configuration && setting.weight >= Weight::Declared {
                let value = Some(Name::from(setting.value.as_str()));
                let known = amounts.0.entry(property_variable(&setting.path.join("."))).or_insert(value);
                *known = known.filter(|known| Some(*known) == value);
            }
        }
        amounts
    }

    pub fn get(&self, key: &str) -> Option<Name> {
        *self.0.get(&property_variable(key))?
    }
}
