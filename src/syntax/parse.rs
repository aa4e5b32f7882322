//! Runs tree-sitter within a budget of work, and works round what its grammars misread.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;
use tree_sitter::{ParseOptions, Parser};

use super::tree::{Grammar, Tree};

/// Lexing can be quadratic without ever reporting progress, so the text is served in small pieces
/// and what is served is counted.
const CHUNK_BYTES: usize = 256;
const REREADS: usize = 16;
const SPARE_BYTES: usize = 1 << 20;
/// Progress is reported every hundred steps; real code takes about one step a byte.
const BYTES_PER_REPORT: usize = 8;
const SPARE_REPORTS: usize = 1000;
/// Recovering from an error can revisit every earlier one within a single step. Only the parser's
/// log tells of errors as it goes, and logging is slow, so a hundredth of a long parse is sampled.
const REPORTS_BETWEEN_SAMPLES: usize = 500;
const REPORTS_IN_SAMPLE: usize = 5;
const MOST_SAMPLED_ERRORS: usize = 40;
/// So that one bad passage cannot cost the whole file.
const MOST_ERRORS_FROM_A_SAMPLE: usize = 15;

/// Hides what a grammar stumbles on, byte for byte. Only the parser sees the result: names and
/// strings are still read from the original text.
pub type Mask = fn(&str, &mut Cow<[u8]>);

/// A mask that overwrites the first group of each match with one byte, but for its line ends.
macro_rules! overwrite {
    ($($pattern:literal => $filler:literal),+ $(,)?) => {
        |text, masked| {$({
            static PATTERN: std::sync::LazyLock<regex::Regex> =
                std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("the pattern is valid"));
            for group in PATTERN.captures_iter(text).filter_map(|found| found.get(1)) {
                masked.to_mut()[group.range()].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = $filler);
            }
        })+}
    };
}
pub(crate) use overwrite;

/// A grammar, and the ways round its faults.
pub struct Dialect {
    pub grammar: LazyLock<Grammar>,
    /// For the first attempt: what would be misread without any error.
    pub misread: &'static [Mask],
    /// For a second attempt, after an error.
    pub stumbling_blocks: &'static [Mask],
    /// For a last attempt.
    pub fallback: Option<&'static Dialect>,
}

thread_local! {
    static PARSERS: RefCell<FxHashMap<*const Dialect, Parser>> = RefCell::default();
}

pub struct Parsed<'a> {
    pub tree: Tree<'a>,
    /// The line of the first syntax error.
    pub error: Option<u32>,
}

/// `None` when the budget runs out.
pub fn parse<'a>(dialect: &'static Dialect, text: &'a str, first_line: u32) -> Option<Parsed<'a>> {
    let first = masked(text, dialect.misread);
    let mut best = attempt(dialect, &first);
    let is_sound = |best: &Option<Attempt>| best.as_ref().is_some_and(|best| best.damage.is_none());
    if !is_sound(&best) {
        let masked = masked(text, dialect.stumbling_blocks);
        let same = (masked != first).then_some(dialect);
        for dialect in same.into_iter().chain(dialect.fallback.filter(|_| best.is_some())) {
            if !is_sound(&best) {
                best = best.into_iter().chain(attempt(dialect, &masked)).min_by_key(|attempt| attempt.damage);
            }
        }
    }
    let best = best?;
    let tree = Tree::copy(&best.tree, best.grammar, text, first_line);
    Some(Parsed { tree, error: best.damage.map(|damage| first_line + damage.first_row) })
}

fn masked<'a>(text: &'a str, masks: &[Mask]) -> Cow<'a, [u8]> {
    let mut masked = Cow::from(text.as_bytes());
    masks.iter().for_each(|mask| mask(text, &mut masked));
    masked
}

struct Attempt {
    tree: tree_sitter::Tree,
    grammar: &'static Grammar,
    damage: Option<Damage>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Damage {
    bytes: usize,
    first_row: u32,
}

fn attempt(dialect: &'static Dialect, text: &[u8]) -> Option<Attempt> {
    let grammar: &Grammar = &dialect.grammar;
    let tree = PARSERS.with_borrow_mut(|parsers| {
        let parser = parsers.entry(dialect).or_insert_with(|| {
            let mut parser = Parser::new();
            parser.set_language(&grammar.language).expect("the grammars suit this version of tree-sitter");
            parser
        });
        within_budget(parser, text)
    })?;
    Some(Attempt { damage: damage(&tree), tree, grammar })
}

fn within_budget(parser: &mut Parser, text: &[u8]) -> Option<tree_sitter::Tree> {
    let served = Cell::new(0);
    let is_spent = || served.get() > REREADS * text.len() + SPARE_BYTES;
    let mut serve = |offset: usize, _| {
        let rest = text.get(offset..).filter(|_| !is_spent()).unwrap_or_default();
        let chunk = &rest[..rest.len().min(CHUNK_BYTES)];
        served.set(served.get() + chunk.len());
        chunk
    };
    // A parser that was stopped would otherwise resume.
    parser.reset();
    let mut advance = |parser: &mut Parser, mut reports: usize| {
        let mut progress = |_: &_| {
            reports = reports.saturating_sub(1);
            if reports == 0 || is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        parser.parse_with_options(&mut serve, None, Some(ParseOptions::new().progress_callback(&mut progress)))
    };
    let mut errors = 0;
    for _ in (0..text.len() / BYTES_PER_REPORT + SPARE_REPORTS).step_by(REPORTS_BETWEEN_SAMPLES) {
        let tree = advance(parser, REPORTS_BETWEEN_SAMPLES).or_else(|| {
            let (tree, met) = counting_errors(parser, |parser| advance(parser, REPORTS_IN_SAMPLE));
            errors += met.min(MOST_ERRORS_FROM_A_SAMPLE);
            tree
        });
        if tree.is_some() || is_spent() || errors > MOST_SAMPLED_ERRORS {
            return tree.filter(|_| !is_spent());
        }
    }
    None
}

fn counting_errors<T>(parser: &mut Parser, work: impl FnOnce(&mut Parser) -> T) -> (T, usize) {
    let errors = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&errors);
    parser.set_logger(Some(Box::new(move |_, event| {
        counter.fetch_add(usize::from(event.starts_with("resume version")), Ordering::Relaxed);
    })));
    let result = work(parser);
    parser.set_logger(None);
    (result, errors.load(Ordering::Relaxed))
}

fn damage(tree: &tree_sitter::Tree) -> Option<Damage> {
    let mut damage = None;
    let mut cursor = tree.walk();
    loop {
        let node = cursor.node();
        if node.has_error() && (node.is_error() || !cursor.goto_first_child()) {
            let first_row = node.start_position().row as u32;
            damage.get_or_insert(Damage { bytes: 0, first_row }).bytes += node.byte_range().len() + 1;
        } else if node.has_error() {
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return damage;
            }
        }
    }
}
