//! Whose data a name is: a person's, a thing's or a machine's.

use super::terms::TERMS;
use crate::words::stems;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Person,
    /// `client`, `driver`: a person in a table's name, usually software in code.
    PersonOrSoftware,
    Thing,
    Machine,
    Settings,
    /// There is no owner, or only a carrier such as `body`.
    Unsaid,
    /// An owner that is in no list.
    Other,
}

/// What a name was read from, or the words before its head noun.
#[derive(Clone, Debug)]
pub struct Owner {
    pub words: Vec<String>,
    pub whose: Whose,
}

impl Owner {
    pub fn named(name: &str) -> Owner {
        let words = stems(name);
        Owner { whose: Whose::of(&words), words }
    }

    /// Its words without those that only say that it is a record: `bank account` for `BankAccountDto`.
    pub fn subject(&self) -> impl Iterator<Item = &[String]> {
        let shortest = TERMS.records.trim_end(&self.words).len().max(1);
        (shortest..=self.words.len()).rev().map(|end| &self.words[..end])
    }
}

impl Whose {
    /// Decided by the head noun: a `teamMember` is a person and a `userTeam` is not.
    pub fn of(words: &[String]) -> Whose {
        let subject = TERMS.records.trim_end(words);
        // `userType` and `userSchema` describe people in general.
        let is_machine = TERMS.machines.ends(words);
        if words.is_empty() || TERMS.carriers.whole(words).is_some() {
            Whose::Unsaid
        } else if is_machine {
            Whose::Machine
        } else if matches!(subject, [.., thing, last] if last == "profile" && TERMS.things.has(thing)) {
            Whose::Thing
        } else if TERMS.people.ends(subject) || names_an_actor(words) {
            Whose::Person
        } else if TERMS.settings.ends(words) {
            Whose::Settings
        } else if TERMS.things.ends(words) || TERMS.things.ends(subject) {
            Whose::Thing
        } else if TERMS.people_or_software.ends(words) || TERMS.people_or_software.ends(subject) {
            Whose::PersonOrSoftware
        } else {
            Whose::Other
        }
    }
}

/// `createdBy`, `on_behalf_of`.
pub fn names_an_actor(words: &[String]) -> bool {
    match words {
        [.., verb, last] if last == "by" => {
            (verb.ends_with("ed") || verb == "sent") && !["sorted", "ordered", "grouped", "powered"].contains(&&**verb)
        }
        [.., behalf, of] => behalf == "behalf" && of == "of",
        _ => false,
    }
}
