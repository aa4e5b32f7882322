//! The words of each thing that a reviewer can decide, as the clause reader takes them.

use std::ops::Range;
use std::sync::LazyLock;

use super::clauses::{Clause, Reading, Stance, Term, Text, longest, once_each};
use super::{ANSWERS, ELEMENT_NAMES, Terms, split};
use crate::catalogue::countries;
use crate::model::{Basis, Element};
use crate::words;

/// How many words may say what a basis is for: "legal obligation for sales invoices".
const LONGEST_SCOPE: usize = 3;
const LONGEST_SIGNATURE: usize = 3;
const LONGEST_REFERENCE_PREFIX: usize = 4;
const LONGEST_ELEMENT_NAME: usize = 8;

/// Such as "Not decided yet" or "Six years (TBC)".
pub fn is_open(text: &str) -> bool {
    let words = split(text);
    text.contains('?') || ANSWERS.open_wording.occur_in(&words) || ANSWERS.open_openings.opening(&words).is_some()
}

pub fn has_denial(text: &str) -> bool {
    Text::new(text).bare_clauses().iter().any(|clause| clause.is_negated())
}

/// "No condition applies", unlike "9(2)(h), not consent".
pub fn opens_with_denial(text: &str) -> bool {
    Text::new(text).bare_clauses().first().is_some_and(|clause| clause.is_negated())
}

/// For each clause, whether it says that there is none. A comma ends one here: "Not appointed, required".
fn denials(source: &str) -> impl Iterator<Item = bool> {
    source.split(',').flat_map(|part| {
        let text = Text::new(part);
        let term =
            |at| longest([text.term(at, &ANSWERS.nothing, Some(())), text.term(at, &ANSWERS.nothing_fillers, None)]);
        let is_nothing = |clause: &Clause<()>| clause.stance() == Stance::Read && !clause.named.is_empty();
        Vec::from_iter(text.clauses(term).iter().map(|clause| clause.is_bare_denial() || is_nothing(clause)))
    })
}

/// "None appointed", "Not applicable", "n/a"; not "No. 5 Chambers".
pub fn says_none(text: &str) -> bool {
    denials(text).all(|is_denial| is_denial)
}

/// "None, it all stays here", "N/A (all local)", "It is not transferred".
pub fn opens_with_none(text: &str) -> bool {
    opens_with_denial(text) || denials(text).next() == Some(true)
}

/// "Not yet appointed", "None, but one is required".
pub fn is_awaited(text: &str) -> bool {
    let words = split(text);
    let is_owed = denials(text).next() == Some(true) && ANSWERS.owed.occur_in(&words);
    !says_none(text) && (is_owed || ANSWERS.open_wording.occur_in(&words) || ANSWERS.awaited.occur_in(&words))
}

/// Whether an answer about an agreement, a listing or a safeguard with those parties says that there is one.
pub fn says_in_place(text: &str, parties: &[&str]) -> bool {
    affirms(text, &[&ANSWERS.in_place, &ANSWERS.instruments], parties)
}

/// Whether it gives an impact assessment that has been done.
pub fn says_assessed(text: &str) -> bool {
    affirms(text, &[&ANSWERS.assessed], &[])
}

fn affirms(text: &str, affirmatives: &[&Terms], parties: &[&str]) -> bool {
    // What a link's path happens to hold says nothing.
    let chunks = text.split_inclusive(char::is_whitespace).map(|chunk| match chunk.split_once("://") {
        Some((scheme, path)) => format!("{scheme}{}", &path[path.trim_end().len()..]),
        None => chunk.to_owned(),
    });
    let source = String::from_iter(chunks);
    let (text, parties) = (Text::new(&source), Terms::of(parties));
    let is_number = |at: usize| text.words.get(at).is_some_and(|word| word.starts_with(char::is_numeric));
    let term = |at: usize| {
        let word = text.spelling(at).trim_end_matches(char::is_numeric);
        let is_prefix = word.len() <= LONGEST_REFERENCE_PREFIX
            && !word.contains(char::is_lowercase)
            && ["", "-", "/"].contains(&text.gap(at + 1));
        let is_label = at > 0 && text.term(at, &ANSWERS.number_labels, Some(())).is_some();
        let reference = ((is_prefix || is_label) && is_number(at + 1)).then_some((2, None));
        let affirmative = longest(affirmatives.iter().map(|terms| text.term(at, terms, Some(()))));
        let signature = text.term(at, &ANSWERS.signatures, affirmative.map(|_| ())).map(|(length, meaning)| {
            let is_name = |at: &usize| text.spelling(*at).starts_with(char::is_uppercase) && is_free(&text, *at);
            (length + (at + length..text.words.len()).take(LONGEST_SIGNATURE).take_while(is_name).count(), meaning)
        });
        let others = [&ANSWERS.in_place_fillers, &ANSWERS.frameworks, &parties].map(|it| text.term(at, it, None));
        let named = signature.or(affirmative);
        longest(others.into_iter().chain([named.or(reference), is_number(at).then_some((1, None))]))
    };
    let clauses = text.clauses(term);
    clauses.iter().all(|clause| clause.stance() == Stance::Read) && clauses.iter().any(|it| !it.named.is_empty())
}

/// Whether a word may be passed over as part of a name or a scope.
fn is_free(text: &Text, at: usize) -> bool {
    let telling = [&ANSWERS.negations, &ANSWERS.hedges, &ANSWERS.open_wording, &ANSWERS.denial_fillers];
    text.gap(at) == " " && telling.iter().all(|terms| terms.opening(&text.words[at..]).is_none())
}

/// Whether it names something that a transfer can rest on, such as standard clauses.
pub fn names_instrument(text: &str) -> bool {
    ANSWERS.instruments.occur_in(&split(text))
}

pub fn names_framework(text: &str) -> bool {
    ANSWERS.frameworks.occur_in(&split(text))
}

/// The bases that a text relies on, the main one first.
pub fn bases(source: &str) -> Reading<Basis> {
    let text = Text::new(source);
    let cites_condition = (0..text.words.len()).any(|at| condition(&text, at).is_some());
    let scope = |at: usize| {
        let (length, _) = text.term(at, &ANSWERS.basis_scopes, Some(())).filter(|_| at > 0 && text.gap(at) == " ")?;
        let is_scope = |at: &usize| is_free(&text, *at) && basis(&text, *at).is_none();
        Some((length + (at + length..text.words.len()).take(LONGEST_SCOPE).take_while(is_scope).count(), None))
    };
    let read = text.read(|at| {
        let of_condition = text.term(at, &ANSWERS.condition_names, None).filter(|_| cites_condition);
        let filler = text.term(at, &ANSWERS.basis_fillers, None);
        longest([basis(&text, at), condition(&text, at), of_condition, scope(at), filler])
    })?;
    // "Consent, Article 6(1)(f)".
    let terms = (0..text.words.len()).filter_map(|at| Some((cited_basis(&text.words[at..]), basis(&text, at)?.1?)));
    let (cited, named): (Vec<_>, Vec<_>) =
        terms.filter(|(_, basis)| read.contains(basis)).partition(|(cited, _)| cited.is_some());
    let agree = cited.iter().any(|(_, basis)| named.iter().any(|(_, other)| basis == other));
    if agree || cited.is_empty() || named.is_empty() { Ok(read) } else { Err(source.to_owned()) }
}

/// Whether it has the name or article of a basis, whatever it says of it.
pub fn names_basis(text: &str) -> bool {
    let text = Text::new(text);
    (0..text.words.len()).any(|at| basis(&text, at).is_some())
}

/// Whether the text holds nothing but the names and articles of bases.
pub fn is_only_bases(source: &str) -> bool {
    let text = Text::new(source);
    let clauses = text.clauses(|at| longest([basis(&text, at), text.term(at, &ANSWERS.basis_fillers, None)]));
    clauses.iter().all(|clause| clause.stance() == Stance::Read) && bases(source).is_ok()
}

fn basis(text: &Text, at: usize) -> Option<Term<Basis>> {
    let named = ANSWERS.bases.iter().map(|(basis, info)| text.term(at, &info.names, Some(*basis)));
    longest(named.chain([cited_basis(&text.words[at..]).map(|basis| (3, Some(basis)))]))
}

fn cited_basis(words: &[String]) -> Option<Basis> {
    let [article, paragraph, point, ..] = words else { return None };
    let found = ANSWERS.bases.iter().find(|(_, info)| article == "6" && paragraph == "1" && info.article == *point);
    found.map(|(basis, _)| *basis)
}

/// An Article 9 condition, with the name after it: some share theirs with a basis.
fn condition(text: &Text, at: usize) -> Option<Term<Basis>> {
    let [article, paragraph, point, ..] = &text.words[at..] else { return None };
    if article != "9" || paragraph != "2" || point.len() != 1 {
        return None;
    }
    let is_joined = at + 3 < text.words.len() && !text.gap(at + 3).contains([',', ';', '.', '\n']);
    let name =
        is_joined.then(|| basis(text, at + 3)).flatten().filter(|_| cited_basis(&text.words[at + 3..]).is_none());
    Some((3 + name.map_or(0, |(length, _)| length), None))
}

static COUNTRY_NAMES: LazyLock<Vec<(Vec<String>, &'static str)>> = LazyLock::new(|| {
    let others = ANSWERS.countries.iter().flat_map(|(code, names)| names.iter().map(move |name| (&**code, &**name)));
    let names = countries::all().chain(others).map(|(code, name)| (split(name), code));
    names.filter(|(name, _)| ANSWERS.ambiguous_places.opening(name) != Some(name.len())).collect()
});

fn country(text: &Text, at: usize) -> Option<(usize, &'static str)> {
    let names = COUNTRY_NAMES.iter().filter(|(name, _)| text.words[at..].starts_with(name));
    let named = names.map(|(name, code)| (name.len(), *code)).max();
    named.or_else(|| Some((1, ANSWERS.country_initials.get(text.spelling(at))?.as_str())))
}

/// Each country that a text names, with its words among those of `split`.
pub fn country_mentions(text: &str) -> Vec<(Range<usize>, &'static str)> {
    let (text, mut found, mut at) = (Text::new(text), Vec::new(), 0);
    while at < text.words.len() {
        let named = country(&text, at);
        found.extend(named.map(|(length, code)| (at..at + length, code)));
        at += named.map_or(1, |(length, _)| length);
    }
    found
}

/// The codes of the countries that a cell gives as destinations of those recipients.
pub fn countries(source: &str, recipients: &[&str]) -> Reading<String> {
    let (text, names) = (Text::new(source), Terms::of(recipients));
    let code = |at: usize| {
        let word = &text.words[at];
        ANSWERS.country_initials.get(&word.to_uppercase()).cloned().or_else(|| countries::code(word).ok())
    };
    let is_ambiguous = |at: &usize| text.term(*at, &ANSWERS.ambiguous_places, Some(())).is_some();
    // Many codes are also words, so they count only where there is nothing else.
    let others = text.clauses(|at| {
        let item = Some((1, Some(at))).filter(|_| text.term(at, &ANSWERS.joiners, Some(())).is_none());
        text.term(at, &names, None).or(item)
    });
    let items = Vec::from_iter(others.into_iter().flat_map(|clause| clause.named));
    let is_code =
        |at: &usize| code(*at).is_some() && !(is_ambiguous(at) && text.spelling(*at).contains(char::is_lowercase));
    let is_code_list = items.iter().all(is_code) && !items.iter().all(is_ambiguous);
    let named = once_each(country_mentions(source).into_iter().map(|(_, code)| code));
    text.read(|at| {
        let listed = code(at).filter(|_| is_code_list).map(|code| (1, Some(code)));
        let by_name = country(&text, at).map(|(length, code)| (length, Some(code.to_owned())));
        let cities = named.iter().map(|code| text.term(at, ANSWERS.cities.get(*code)?, None));
        let filler = text.term(at, &ANSWERS.country_fillers, None);
        longest([text.term(at, &names, None), by_name, listed, filler].into_iter().chain(cities))
    })
}

/// Finds the longest name, as the "address" of "IP address" is no postal one.
fn element_terms(text: &Text) -> impl Fn(usize) -> Option<Term<Element>> + use<> {
    let stems = Vec::from_iter(text.words.iter().map(|word| words::stems(word).concat()));
    move |at| {
        let mut ends = (at + 1..=stems.len().min(at + LONGEST_ELEMENT_NAME)).rev();
        ends.find_map(|end| Some((end - at, Some(ELEMENT_NAMES.whole(&stems[at..end])?))))
    }
}

/// The kinds of personal data that a text lists. The words of `draft`, which we wrote in that cell, are no strangers.
pub fn elements(text: &str, draft: &str) -> Reading<Element> {
    let (text, ours) = (Text::new(text), split(draft));
    let element = element_terms(&text);
    text.read(|at| longest([element(at), text.term(at, &ANSWERS.data_fillers, None), drafted(&text, at, &ours)]))
}

/// Those in a text of our own.
pub fn element_mentions(text: &str) -> Vec<Element> {
    let text = Text::new(text);
    text.mentions(element_terms(&text))
}

fn drafted<T>(text: &Text, at: usize, ours: &[String]) -> Option<Term<T>> {
    let is_telling = ANSWERS.denial_fillers.opening(&text.words[at..]).is_some();
    (ours.contains(&text.words[at]) && !is_telling).then_some((1, None))
}

fn recipient_terms<'a>(text: &'a Text, names: &[&str]) -> impl Fn(usize) -> Option<Term<usize>> + use<'a> {
    let names = Vec::from_iter(names.iter().map(|name| Terms::of(&[name])));
    move |at| longest(names.iter().enumerate().map(|(index, name)| text.term(at, name, Some(index))))
}

/// Which of the names a text gives as recipients, as indices. `draft` is as for `elements`.
pub fn recipients(text: &str, names: &[&str], draft: &str) -> Reading<usize> {
    let (text, ours) = (Text::new(text), split(draft));
    let name = recipient_terms(&text, names);
    text.read(|at| longest([name(at), text.term(at, &ANSWERS.recipient_fillers, None), drafted(&text, at, &ours)]))
}

/// Which of them a text is about, whatever it says of them.
pub fn subjects(text: &str, names: &[&str]) -> Vec<usize> {
    let text = Text::new(text);
    once_each(text.clauses(recipient_terms(&text, names)).into_iter().flat_map(|clause| clause.named))
}
