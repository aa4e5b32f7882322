//! Python's grammar, and what it stumbles on.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use crate::syntax::parse::Dialect;
use crate::syntax::tree::Grammar;

pub static PYTHON: Dialect = Dialect {
    grammar: LazyLock::new(|| Grammar::new(tree_sitter_python::LANGUAGE)),
    misread: &[],
    stumbling_blocks: &[comment_lines, type_parameter_defaults, lazy_imports],
    fallback: None,
};

/// Python's scanner rereads a run of comments once for each of its lines.
fn comment_lines(_: &str, masked: &mut Cow<[u8]>) {
    for line in masked.to_mut().split_mut(|byte| *byte == b'\n') {
        let ends_string = line.windows(3).any(|quotes| matches!(quotes, b"'''" | b"\"\"\""));
        if line.trim_ascii_start().starts_with(b"#") && !ends_string {
            line.fill(b' ');
        }
    }
}

/// The `= int` of `class Box[T = int]`.
fn type_parameter_defaults(text: &str, masked: &mut Cow<[u8]>) {
    const MAX_PARAMETER_BYTES: usize = 2000;
    static OPENING: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b(?:def|class|type)[ \t]+\w+[ \t]*\[").expect("the pattern is valid"));
    for opening in OPENING.find_iter(text) {
        let (mut depth, mut default) = (0, None);
        for (at, byte) in (opening.end()..).zip(text[opening.end()..].bytes().take(MAX_PARAMETER_BYTES)) {
            match (byte, depth) {
                (b'=', 0) => default = default.or(Some(at)),
                (b',' | b']', 0) => {
                    let written = &mut masked.to_mut()[default.take().unwrap_or(at)..at];
                    written.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
                    if byte == b']' {
                        break;
                    }
                }
                (b'[' | b'(', _) => depth += 1,
                (b']' | b')', _) => depth -= 1,
                _ => {}
            }
        }
    }
}

/// The keyword moves left, since blanks in its place would be an indent.
fn lazy_imports(text: &str, masked: &mut Cow<[u8]>) {
    for (written, stand_in) in [("lazy import ", "import      "), ("lazy from ", "from      ")] {
        for (at, _) in text.match_indices(written) {
            masked.to_mut()[at..][..written.len()].copy_from_slice(stand_in.as_bytes());
        }
    }
}
