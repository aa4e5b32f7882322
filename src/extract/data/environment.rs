//! Environment variables that hold a person's data. Only their names are read.

use super::shape::{Shape, Slot, is_identifier};
use crate::catalogue::schemas::SCHEMAS;
use crate::catalogue::vocabulary::is_the_applications;
use crate::extract::settings::variables_in;
use crate::model::Origin;
use crate::words::stems;

pub fn read(text: &str) -> Option<Shape> {
    let slots = variables_in(text).filter_map(|(name, _, line)| variable(name, line));
    Shape::collected(Origin::Env, slots.collect())
}

/// `ADMIN_EMAIL` is someone's address; `EMAIL` and `SENDER_EMAIL` are the application's.
pub fn variable(name: &str, line: u32) -> Option<Slot> {
    let words = stems(name);
    let is_someones = SCHEMAS.environment.people.occurs_in(&words) && !is_the_applications(&words);
    (is_identifier(name) && is_someones).then(|| Slot::new(name.into(), line))
}
