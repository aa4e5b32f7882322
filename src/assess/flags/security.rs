//! Security measures that are visible in the code.

use std::collections::BTreeSet;

use super::{Review, sorted};
use crate::catalogue::flags::OVERLAYS;
use crate::catalogue::signs::lists;
use crate::evidence::{Code, Column};
use crate::model::Measure;

pub(super) fn measures(review: &Review) -> Vec<Measure> {
    let of_signs = OVERLAYS.security.iter().map(|rule| Measure {
        label: rule.label.clone(),
        plain: rule.plain.as_ref().unwrap_or(&rule.label).clone(),
        elements: rule.elements.clone(),
        places: {
            // An import shows less than the code that uses it.
            let mut marks = Vec::from_iter(review.marks(rule.sign));
            marks.sort_by_key(|mark| (mark.code == Code::None, lists(mark.place.file).has("script")));
            let mut seen = BTreeSet::new();
            marks.into_iter().map(|mark| mark.place).filter(|place| seen.insert(*place)).collect()
        },
    });
    of_signs.chain([encrypted_columns(review)]).filter(|measure| !measure.places.is_empty()).collect()
}

fn encrypted_columns(review: &Review) -> Measure {
    let columns = review.inputs.evidence.schemas.entities.iter().flat_map(|entity| &entity.columns);
    let is_encrypted = |column: &&Column| {
        column.declared_type.into_iter().chain([column.name]).any(|name| lists(name).has("encrypted"))
    };
    let encrypted = columns.filter(is_encrypted).filter(|column| review.inputs.evidence.covers(&column.place.file));
    let (elements, places): (Vec<_>, Vec<_>) =
        encrypted.filter_map(|column| Some((column.term?.element, column.place))).unzip();
    let label = &OVERLAYS.encrypted_columns;
    Measure { label: label.clone(), plain: label.clone(), elements: sorted(elements), places: sorted(places) }
}
