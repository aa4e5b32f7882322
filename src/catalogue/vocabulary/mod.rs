//! The words for personal data, and the classifier that reads them in context.

mod elements;
mod owner;
mod terms;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use elements::{describe, elements};
pub use owner::{Owner, Whose};
pub use terms::by_element;
use terms::{TERMS, Tier};

use crate::model::{Confidence, Element, Name, Strength};
use crate::words::{PhraseMap, stems};

/// Anything longer is a sentence or an encoded value, not a name.
const LONGEST_NAME: usize = 100;

/// What a name was found to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    pub element: Element,
    pub strength: Strength,
    pub confidence: Confidence,
    /// The words that matched.
    pub matched: Name,
}

impl Term {
    pub fn new(element: Element, confidence: Confidence, matched: &[String]) -> Term {
        let is_weak = TERMS.contextual.whole(matched).is_some();
        let strength = if is_weak { Strength::Contextual } else { describe(element).strength };
        Term { element, strength, confidence, matched: matched.join(" ").as_str().into() }
    }
}

pub struct Vocabulary {
    own_terms: PhraseMap<Element>,
}

impl Vocabulary {
    /// The embedded terms, and the project's own.
    pub fn load(own_terms: &BTreeMap<String, Element>) -> Vocabulary {
        LazyLock::force(&TERMS);
        let mut vocabulary = Vocabulary { own_terms: PhraseMap::default() };
        own_terms.iter().for_each(|(name, element)| vocabulary.own_terms.insert(name, *element));
        vocabulary
    }

    /// Classifies a variable, property, key or getter. `owner` is what it was read from: `user` in
    /// `user.name`. With no owner, a weak term such as `name` or `city` counts at low confidence.
    pub fn in_code(&self, name: &str, owner: Option<&str>) -> Option<Term> {
        let owner = Owner::named(owner.filter(|owner| owner.len() <= LONGEST_NAME).unwrap_or_default());
        self.own_term(name, &owner).or_else(|| classify(name, &owner))
    }

    /// Whether the name stands for a person: `user`, `currentCustomer`, `team_members`.
    pub fn is_person(&self, name: &str) -> bool {
        let words = stems(name);
        Whose::of(&words) == Whose::Person && !opens_with_verb(&words)
    }

    /// The reviewer's term that ends the name, or its owner and the name together.
    pub fn own_term(&self, name: &str, owner: &Owner) -> Option<Term> {
        if self.own_terms.is_empty() {
            return None;
        }
        let own = stems(name);
        let words = [&owner.words[..], &own].concat();
        let (start, element) =
            self.own_terms.whole(&own).map(|it| (owner.words.len(), it)).or_else(|| self.own_terms.ending(&words))?;
        let is_whole = start <= owner.words.len();
        (is_whole || !opens_with_verb(&own)).then(|| Term::new(element, Confidence::High, &words[start..]))
    }
}

/// What the embedded terms make of a name.
pub fn classify(name: &str, owner: &Owner) -> Option<Term> {
    if name.len() > LONGEST_NAME || name.starts_with("__") && name.ends_with("__") {
        return None;
    }
    let all_words = unglued(stems(name));
    let words = before_preposition(&all_words);
    // `passwordHash` is a password: drop trailing words until a term is the head noun.
    let term = (1..=words.len()).rev().find_map(|end| headed(&words[..end], &words[end..], owner))?;
    let is_constant = !name.contains(char::is_lowercase);
    let is_secret = matches!(term.element, Element::Password | Element::AuthSecret);
    let is_setting = owner.whose == Whose::Settings && (is_constant || is_secret) && !TERMS.request_headers.ends(words);
    // `nameWithSuffix` and `loginByLink` are too weak to survive being cut.
    let is_fragment = words.len() < all_words.len() && term.confidence < Confidence::High;
    (!is_setting && !is_fragment).then_some(term)
}

/// The Article 9 or 10 element whose topic is anywhere in a name: `health` for `PatientAllergyRecord`.
pub fn topic_in(words: &[String]) -> Option<Element> {
    TERMS.terms.occurrences(words).find(|(_, (_, tier))| *tier == Tier::Topic).map(|(_, (element, _))| element)
}

/// A name without the words that change nothing: `key` for `hashedKey`.
pub fn core(words: &[String]) -> &[String] {
    let is_form = |word: &String| TERMS.forms.has(word) || word.starts_with(char::is_numeric);
    let end = words.iter().rposition(|word| !is_form(word)).map_or(words.len(), |last| last + 1);
    let start = words[..end].iter().position(|word| !TERMS.fillers.has(word)).unwrap_or(0);
    &words[start..end]
}

/// Whether the name is one of the application's own settings, whatever its type: `smtp_user`, `from_email`.
pub fn is_the_applications(words: &[String]) -> bool {
    TERMS.machines.occurs_in(words) || TERMS.not_data.ends(words)
}

/// The term that ends `words`, if it is personal here and `tail` leaves its meaning alone.
fn headed(words: &[String], tail: &[String], owner: &Owner) -> Option<Term> {
    if TERMS.not_data.ends(words) {
        return None;
    }
    let plain = TERMS.terms.ending(words).filter(|(_, (element, tier))| leaves_meaning(tail, *element, *tier));
    let beats_context = |start| plain.is_some_and(|(own, (_, tier))| own < start || own == start && tier < Tier::Bare);
    let in_context = in_context(words, owner)
        .filter(|(start, element)| !beats_context(*start) && leaves_meaning(tail, *element, Tier::Owned));
    if let Some((start, element)) = in_context {
        let is_a_things = owner.whose == Whose::Thing && matches!(element, Element::Region | Element::Coordinates);
        return (!opens_with_verb(&words[..start]) && !is_a_things)
            .then(|| Term::new(element, Confidence::Medium, &words[start..]));
    }
    let (start, (element, tier)) = plain?;
    // `DB_USER_PASSWORD` is how the application signs in.
    if matches!(element, Element::Name | Element::Password) && TERMS.machines.occurs_in(&words[..start]) {
        return None;
    }
    let owner = if TERMS.request_headers.ends(words) { Whose::Unsaid } else { owner.whose };
    weigh(tier, &words[..start], owner).map(|confidence| Term::new(element, confidence, &words[start..]))
}

fn leaves_meaning(tail: &[String], element: Element, tier: Tier) -> bool {
    tail.iter().all(|word| {
        TERMS.forms.has(word)
            || word.starts_with(char::is_numeric)
            || tier == Tier::Topic && TERMS.details.has(word)
            || TERMS.element_forms.get(&element).is_some_and(|forms| forms.has(word))
    })
}

/// A word that the words before it, or else its owner, make personal.
fn in_context(words: &[String], owner: &Owner) -> Option<(usize, Element)> {
    TERMS.contexts.iter().find_map(|context| {
        let (start, element) = context.words.ending(words)?;
        let applies = match TERMS.fillers.trim_end(&words[..start]) {
            [] => {
                owner.subject().any(|subject| context.owners.ends(subject)) && !TERMS.machines.occurs_in(&owner.words)
            }
            before => context.owners.ends(before) && !TERMS.machines.occurs_in(before),
        };
        applies.then_some((start, element))
    })
}

/// How sure we are that a term is personal, given the words before it and its owner.
fn weigh(tier: Tier, before: &[String], owner: Whose) -> Option<Confidence> {
    use Confidence::{High, Low, Medium};
    let asks = before.first().is_some_and(|word| TERMS.questions.has(word));
    // That someone has a disability is itself health data.
    let is_had = before.len() == 1 || matches!(before, [verb, _] if verb == "ha" || verb == "have");
    let before = if asks && tier == Tier::Topic && is_had { &[] } else { before };
    if opens_with_verb(before) || tier != Tier::Topic && TERMS.questions.ends(before) {
        return None;
    }
    let before = TERMS.fillers.trim_end(before);
    let whose = match Whose::of(before) {
        _ if before.is_empty() => owner,
        Whose::Person if owner != Whose::Machine => Whose::Person,
        _ if owner == Whose::Machine || TERMS.machines.occurs_in(before) => Whose::Machine,
        Whose::Thing => Whose::Thing,
        _ if tier > Tier::Usual => return None,
        _ if owner == Whose::Thing => Whose::Thing,
        _ => Whose::Other,
    };
    match (tier, whose) {
        (_, Whose::Machine) => None,
        (Tier::Owned, Whose::Person) => Some(Medium),
        (_, Whose::Person) => Some(High),
        (Tier::Certain, Whose::Thing) => Some(Medium),
        (Tier::Topic, Whose::Thing) | (Tier::Usual, Whose::Thing | Whose::Settings) => None,
        (Tier::Certain | Tier::Topic, _) => Some(High),
        (Tier::Usual, _) => Some(Medium),
        (Tier::Bare, Whose::Unsaid) => Some(Low),
        (Tier::Bare | Tier::Owned, _) => None,
    }
}

pub fn opens_with_verb(words: &[String]) -> bool {
    words.first().is_some_and(|word| TERMS.questions.has(word) || TERMS.actions.has(word))
}

/// `usersByEmail` holds users, and `emailFromToken` an e-mail address.
fn before_preposition(words: &[String]) -> &[String] {
    let ends_head = |at: &usize| match words[*at].as_str() {
        "by" => !owner::names_an_actor(&words[..=*at]),
        "from" if words[at - 1].ends_with("ed") => false,
        "for" | "from" | "with" | "without" | "per" => at + 1 < words.len() && !TERMS.terms.ends(&words[..=*at]),
        _ => false,
    };
    &words[..(1..words.len()).find(ends_head).unwrap_or(words.len())]
}

/// Splits `useremail` into a person and a term.
fn unglued(mut words: Vec<String>) -> Vec<String> {
    if let [word] = &words[..]
        && !TERMS.terms.has(word)
        && let Some((person, term)) = (4..word.len())
            .filter_map(|at| word.split_at_checked(at))
            .find(|(person, term)| term.len() > 1 && TERMS.people.has(person) && TERMS.terms.has(term))
    {
        words = vec![person.into(), term.into()];
    }
    words
}
