//! The matcher behind every list of phrases that is compared with the words of a name.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer};

use super::split;

/// The words of a name, each in the singular.
pub fn stems(name: &str) -> Vec<String> {
    let mut words = split(name);
    words.iter_mut().for_each(make_singular);
    words
}

/// Crude, but applied to the references and to the code alike.
fn make_singular(word: &mut String) {
    // A DBS result is no database's.
    if !word.ends_with('s') || word == "dbs" {
        return;
    }
    let ends = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    if word.len() > 4 && ends(&["ies"]) {
        word.replace_range(word.len() - 3.., "y");
    } else if ends(&["sses", "shes", "tches", "nches", "rches", "oaches", "xes"]) {
        word.truncate(word.len() - 2);
    } else if word.len() > 2 && !ends(&["ss", "us", "is"]) {
        word.pop();
    }
}

/// Phrases, each with a meaning.
#[derive(Debug)]
pub struct PhraseMap<T> {
    meanings: FxHashMap<String, T>,
    /// By last word, the most words in a phrase; so most names cost one look-up.
    longest: FxHashMap<String, usize>,
}

pub type Phrases = PhraseMap<()>;

impl<T> Default for PhraseMap<T> {
    fn default() -> Self {
        PhraseMap { meanings: FxHashMap::default(), longest: FxHashMap::default() }
    }
}

impl<T: Copy + Default> PhraseMap<T> {
    /// The meaning of exactly these words, which start without one.
    pub fn entry(&mut self, words: &[String]) -> &mut T {
        self.note_length(words);
        self.meanings.entry(words.join(" ")).or_default()
    }
}

impl<T: Copy> PhraseMap<T> {
    /// Adds a phrase that is compared with `stems`. Also adds it written as one word, unless that word has
    /// a meaning of its own.
    pub fn insert(&mut self, phrase: &str, meaning: T) {
        let words = stems(phrase);
        if words.len() > 1 {
            let mut glued = split(phrase).concat();
            make_singular(&mut glued);
            self.longest.entry(glued.clone()).or_insert(1);
            self.meanings.entry(glued).or_insert(meaning);
        }
        self.note_length(&words);
        self.meanings.insert(words.join(" "), meaning);
    }

    fn note_length(&mut self, words: &[String]) {
        if let Some(last) = words.last() {
            let longest = self.longest.entry(last.clone()).or_default();
            *longest = words.len().max(*longest);
        }
    }

    /// Every phrase in `words`, with the words that it covers.
    pub fn occurrences<'a>(&'a self, words: &'a [String]) -> impl Iterator<Item = (Range<usize>, T)> + 'a {
        (1..=words.len()).flat_map(move |end| {
            let longest = self.longest.get(&words[end - 1]).copied().unwrap_or_default();
            (end.saturating_sub(longest)..end)
                .filter_map(move |start| Some((start..end, self.whole(&words[start..end])?)))
        })
    }

    fn word(&self, word: &str) -> Option<T> {
        self.meanings.get(word).copied()
    }

    /// The meaning of the phrase that is all of `words`.
    pub fn whole(&self, words: &[String]) -> Option<T> {
        match words {
            [word] => self.word(word),
            [.., last] if self.longest.get(last)? >= &words.len() => self.word(&words.join(" ")),
            _ => None,
        }
    }

    /// The longest phrase that ends `words`: where it starts, and its meaning.
    pub fn ending(&self, words: &[String]) -> Option<(usize, T)> {
        let longest = *self.longest.get(words.last()?)?;
        (words.len().saturating_sub(longest)..words.len()).find_map(|start| Some((start, self.whole(&words[start..])?)))
    }

    pub fn is_empty(&self) -> bool {
        self.meanings.is_empty()
    }

    pub fn has(&self, word: &str) -> bool {
        self.meanings.contains_key(word)
    }

    pub fn ends(&self, words: &[String]) -> bool {
        self.ending(words).is_some()
    }

    pub fn occurs_in(&self, words: &[String]) -> bool {
        self.occurrences(words).next().is_some()
    }

    /// `words` without the run of single words from this list that ends it.
    pub fn trim_end<'a>(&self, words: &'a [String]) -> &'a [String] {
        &words[..words.iter().rposition(|word| !self.has(word)).map_or(0, |last| last + 1)]
    }
}

impl<'de> Deserialize<'de> for Phrases {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut phrases = Phrases::default();
        Vec::<String>::deserialize(deserializer)?.iter().for_each(|phrase| phrases.insert(phrase, ()));
        Ok(phrases)
    }
}
