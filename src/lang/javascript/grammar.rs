//! The grammars of JavaScript and TypeScript, and what they stumble on.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::syntax::parse::{Dialect, Mask, overwrite};
use crate::syntax::tree::Grammar;

pub static JAVASCRIPT: Dialect = Dialect {
    grammar: LazyLock::new(|| Grammar::new(tree_sitter_javascript::LANGUAGE)),
    misread: &[],
    stumbling_blocks: &[stand_ins, tag_type_arguments, imported_types, RECENT_SYNTAX],
    // Flow's annotations in a `.js` file are close to TypeScript's.
    fallback: Some(&TSX),
};

pub static TYPESCRIPT: Dialect = Dialect {
    grammar: LazyLock::new(|| Grammar::new(tree_sitter_typescript::LANGUAGE_TYPESCRIPT)),
    misread: &[tag_type_arguments],
    stumbling_blocks: &[stand_ins, tag_type_arguments, imported_types, RECENT_SYNTAX],
    fallback: None,
};

pub static TSX: Dialect = Dialect {
    grammar: LazyLock::new(|| Grammar::new(tree_sitter_typescript::LANGUAGE_TSX)),
    misread: &[tag_type_arguments],
    stumbling_blocks: &[stand_ins, tag_type_arguments, imported_types, RECENT_SYNTAX],
    fallback: None,
};

const RECENT_SYNTAX: Mask = overwrite! {
    // Variance: `<in out T>`.
    r"[<,]\s*(?:const\s+)?(in\s+out|in|out)\s+[A-Z_]" => b' ',
    r"\bimport\s+(defer)\s*\*" => b' ',
    r"\bimport\s+(source)\s+[\w$]+\s+from\b" => b' ',
    r"\bimport(\.(?:defer|source))\s*\(" => b' ',
    // Attributes, which the grammars take on an import but not on an export.
    r#"\bfrom\s*['"][^'"\n]*['"][ \t]*((?:with|assert)\s*\{[^{}]*\})"# => b' ',
    r"\bfor\s*(?:await\s*)?\(\s*((?:await\s+)?using)\s+[\w$]+\s+of\b" => b' ',
    r"\bstatic\s+(accessor)\s+[#\w$]" => b' ',
    // Generic call signatures with only a line end between them.
    r"(?:[\w\])]|[^=]>)\n[ \t]*([ \t])<[A-Z]\w*(?:(?: extends |, | = )[^\n]*)?>\(" => b';',
};

const MAX_TYPE_BYTES: usize = 2000;

/// Each has a stand-in of the same length that parses.
const SCRIPT_STAND_INS: [(&str, &str); 6] = [
    // A bare `&` breaks JSX, and `|` is valid wherever `&` is.
    ("&", "|"),
    ("export type *", "export      *"),
    // Taken for keywords in an interface.
    (" in_", " In_"),
    ("\tin_", "\tIn_"),
    ("abstract:", "Abstract:"),
    ("abstract?:", "Abstract?:"),
];

fn stand_ins(text: &str, masked: &mut Cow<[u8]>) {
    for (written, stand_in) in SCRIPT_STAND_INS {
        for (at, _) in text.match_indices(written) {
            masked.to_mut()[at..][..written.len()].copy_from_slice(stand_in.as_bytes());
        }
    }
}

/// The type arguments of a tagged template, as on a typed SQL query, are read as comparisons.
fn tag_type_arguments(text: &str, masked: &mut Cow<[u8]>) {
    let bytes = text.as_bytes();
    for end in memchr::memmem::find_iter(bytes, ">`") {
        let follows_tag =
            |start: &usize| bytes[..*start].last().is_some_and(|it| it.is_ascii_alphanumeric() || *it == b')');
        let start = type_arguments_start(bytes, end).filter(follows_tag);
        if let Some(start) = start.filter(|start| !opens_element(text, *start, end)) {
            masked.to_mut()[start..=end].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
    }
}

/// The `<` that the `>` at `end` closes, unless what lies between is markup or part of a template.
fn type_arguments_start(bytes: &[u8], end: usize) -> Option<usize> {
    let (mut depth, mut braces) = (0, 0);
    for at in (end.saturating_sub(MAX_TYPE_BYTES)..=end).rev() {
        match (bytes[..at].last(), bytes[at]) {
            (Some(b'$'), b'{') => return None,
            (_, b'}') => braces += 1,
            (_, b'{') => braces -= 1,
            // An object type may hold comments and functions.
            _ if braces > 0 => {}
            (Some(b'='), b'>') => {}
            (_, b'=') if bytes.get(at + 1) == Some(&b'>') => {}
            (_, b'`' | b'/' | b'=') => return None,
            (_, b'>') => depth += 1,
            (_, b'<') if depth == 1 => return (braces == 0).then_some(at),
            (_, b'<') => depth -= 1,
            _ => {}
        }
    }
    None
}

/// JSX text may open with a backtick, as in ``run<code>`ls`</code>``.
fn opens_element(text: &str, start: usize, end: usize) -> bool {
    let name = text[start + 1..end].split_whitespace().next().unwrap_or_default();
    text[end..text.floor_char_boundary(end + MAX_TYPE_BYTES)].contains(&format!("</{name}>"))
}

/// `typeof import('x')` and `import('x').Type` become plain names.
fn imported_types(text: &str, masked: &mut Cow<[u8]>) {
    for (start, _) in text.match_indices("import(") {
        let line = text[start..].bytes().take(MAX_TYPE_BYTES).take_while(|byte| *byte != b'\n');
        let Some(end) = line.into_iter().position(|byte| byte == b')').map(|length| start + length + 1) else {
            continue;
        };
        let names_type = text[end..].strip_prefix('.').is_some_and(|name| name.starts_with(char::is_uppercase));
        if names_type || text[..start].ends_with("typeof ") {
            masked.to_mut()[start..end].fill(b'_');
        }
    }
}
