//! The one reader of free text. It finds each clause read, denied or not understood; a topic brings only its words.

use std::ops::Range;

use super::{ANSWERS, Terms, split};

/// The things that a text asserts, or else the words that kept it from asserting any.
pub type Reading<T> = Result<Vec<T>, String>;

/// The words of `split`, each with how it was written.
pub struct Text<'a> {
    source: &'a str,
    pub words: Vec<String>,
    /// Of the run of letters and digits that each word is in.
    spans: Vec<Range<usize>>,
}

/// A topic's phrase: its length in words, and what it names, unless it only fills a sentence.
pub type Term<T> = (usize, Option<T>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stance {
    Read,
    Denied,
    NotUnderstood,
}

pub struct Clause<T> {
    pub words: Range<usize>,
    pub named: Vec<T>,
    /// For each negation, how many things were named before it.
    negations: Vec<usize>,
    is_hedged: bool,
    has_unknown_word: bool,
    /// It has a word such as "needed", which is understood only after a negation.
    expects_negation: bool,
}

impl<T> Clause<T> {
    pub fn is_negated(&self) -> bool {
        !self.negations.is_empty()
    }

    pub fn is_plain(&self) -> bool {
        !self.is_negated() && !self.is_hedged
    }

    /// "None appointed": it is a negation, and all else in it fills the sentence.
    pub fn is_bare_denial(&self) -> bool {
        self.is_negated() && self.named.is_empty() && !self.is_hedged && !self.has_unknown_word
    }

    pub fn stance(&self) -> Stance {
        match self.negations[..] {
            _ if self.is_hedged || self.has_unknown_word => Stance::NotUnderstood,
            [] if !self.expects_negation => Stance::Read,
            // It must be clear what is denied: there is something, and all of it is on one side.
            [before] if !self.named.is_empty() && (before == 0 || before == self.named.len()) => Stance::Denied,
            _ => Stance::NotUnderstood,
        }
    }
}

impl<'a> Text<'a> {
    pub fn new(source: &'a str) -> Text<'a> {
        let (mut words, mut spans, mut start) = (Vec::new(), Vec::new(), 0);
        for piece in source.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
            let run = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
            words.extend(split(run));
            spans.resize(words.len(), start..start + run.len());
            start += piece.len();
        }
        Text { source, words, spans }
    }

    pub fn spelling(&self, at: usize) -> &str {
        &self.source[self.spans[at].clone()]
    }

    /// The marks and spaces before a word, or after the last.
    pub fn gap(&self, at: usize) -> &str {
        let start = at.checked_sub(1).map_or(0, |before| self.spans[before].end);
        let end = self.spans.get(at).map_or(self.source.len(), |span| span.start);
        self.source.get(start..end).unwrap_or_default()
    }

    /// One of the phrases, as a term that names `meaning`.
    pub fn term<T>(&self, at: usize, phrases: &Terms, meaning: Option<T>) -> Option<Term<T>> {
        phrases.opening(&self.words[at..]).map(|length| (length, meaning))
    }

    pub fn opens_clause(&self, at: usize) -> bool {
        let (gap, rest) = (self.gap(at), &self.words[at..]);
        let is_initial = |before: usize| self.words[before].len() == 1 && self.gap(before) == ".";
        let ends_sentence = gap.contains(". ")
            && !at.checked_sub(1).is_some_and(is_initial)
            && !rest.first().is_some_and(|word| word.starts_with(char::is_numeric));
        // The last bracket of "6(1)(f)".
        let ends_citation =
            at > 1 && self.gap(at - 1).contains('(') && self.words[at - 2].starts_with(char::is_numeric);
        // What follows a colon belongs to what stands before it, even on the next line.
        !gap.contains(':')
            && (ends_sentence
                || gap.contains(['\n', ';', '(', '–', '—'])
                || gap.contains(')') && !ends_citation
                || gap.contains(" - ")
                || gap.contains(',') && ANSWERS.negations.opening(rest).is_some()
                || ANSWERS.clause_openers.opening(rest).is_some())
    }

    /// `term` gives the topic's phrase that starts at a word.
    pub fn clauses<T>(&self, term: impl Fn(usize) -> Option<Term<T>>) -> Vec<Clause<T>> {
        let (mut clauses, mut at) = (Vec::<Clause<T>>::new(), 0);
        while at < self.words.len() {
            let mut clause = clauses.pop_if(|_| !self.opens_clause(at)).unwrap_or(Clause {
                words: at..at,
                named: Vec::new(),
                negations: Vec::new(),
                is_hedged: false,
                has_unknown_word: false,
                expects_negation: false,
            });
            let length = |terms: &Terms| terms.opening(&self.words[at..]).unwrap_or(0);
            let (own, meaning) = term(at).unwrap_or((0, None));
            let hedge = length(&ANSWERS.hedges).max(length(&ANSWERS.open_wording));
            let (negation, filler) = (length(&ANSWERS.negations), length(&ANSWERS.fillers));
            let after_negation = length(&ANSWERS.denial_fillers);
            let longest = own.max(hedge).max(negation).max(filler).max(after_negation);
            match longest {
                0 => clause.has_unknown_word = true,
                _ if longest == own && meaning.is_some() => clause.named.extend(meaning),
                _ if longest == own && own > hedge.max(negation) => {}
                _ if longest == hedge => clause.is_hedged = true,
                _ if longest == negation => clause.negations.push(clause.named.len()),
                _ if longest == filler => {}
                _ => clause.expects_negation = true,
            }
            at += longest.max(1);
            clause.is_hedged |= self.gap(at).contains('?');
            clause.words.end = at;
            clauses.push(clause);
        }
        clauses
    }

    /// The clauses, for a text of which only the negations matter.
    pub fn bare_clauses(&self) -> Vec<Clause<()>> {
        self.clauses(|_| None)
    }

    /// All or nothing: one clause that is not understood may take back what any other says.
    pub fn read<T: PartialEq>(&self, term: impl Fn(usize) -> Option<Term<T>>) -> Reading<T> {
        let (mut read, mut denied) = (Vec::new(), Vec::new());
        for clause in self.clauses(term) {
            match clause.stance() {
                Stance::Read => read.extend(clause.named),
                Stance::Denied => denied.extend(clause.named),
                Stance::NotUnderstood => return Err(self.quote(clause.words)),
            }
        }
        if read.is_empty() || read.iter().any(|thing| denied.contains(thing)) {
            return Err(self.source.to_owned());
        }
        Ok(once_each(read))
    }

    /// What is named without a negation or a hedge, whatever else is said. For our own lines.
    pub fn mentions<T: PartialEq>(&self, term: impl Fn(usize) -> Option<Term<T>>) -> Vec<T> {
        once_each(self.clauses(term).into_iter().filter(Clause::is_plain).flat_map(|clause| clause.named))
    }

    fn quote(&self, words: Range<usize>) -> String {
        self.source[self.spans[words.start].start..self.spans[words.end - 1].end].to_owned()
    }
}

/// The first of the longest.
pub fn longest<T>(terms: impl IntoIterator<Item = Option<Term<T>>>) -> Option<Term<T>> {
    terms.into_iter().flatten().min_by_key(|(length, _)| std::cmp::Reverse(*length))
}

pub fn once_each<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for item in items {
        if !distinct.contains(&item) {
            distinct.push(item);
        }
    }
    distinct
}
