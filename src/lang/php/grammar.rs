//! PHP's grammar, and what it stumbles on.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::syntax::parse::{Dialect, Mask, overwrite};
use crate::syntax::tree::Grammar;

pub static PHP: Dialect = Dialect {
    grammar: LazyLock::new(|| Grammar::new(tree_sitter_php::LANGUAGE_PHP)),
    misread: &[],
    stumbling_blocks: &[leading_readonly, trailing_comma_in_use, RECENT_SYNTAX],
    fallback: None,
};

const RECENT_SYNTAX: Mask = overwrite! {
    r"[;{}:)\s](\(void\))" => b' ',
    // On a promoted parameter.
    r"[(,\s](final)\s+[\w?\\]" => b' ',
    // They are functions now, with named arguments.
    r"\b(exit|die)\s*\(\s*(?:\.\.\.|\w+:)" => b'_',
};

/// The grammar wants a promoted parameter's visibility first.
fn leading_readonly(text: &str, masked: &mut Cow<[u8]>) {
    for (start, word) in text.match_indices("readonly") {
        let next = text[start + word.len()..].trim_start();
        if ["private", "protected", "public"].iter().any(|visibility| next.starts_with(visibility)) {
            masked.to_mut()[start..][..word.len()].fill(b' ');
        }
    }
}

/// `use App\{One, Two,};`.
fn trailing_comma_in_use(text: &str, masked: &mut Cow<[u8]>) {
    for (start, opening) in text.match_indices("\\{") {
        let rest = &text[start + opening.len()..];
        let after = rest
            .trim_start_matches(|next: char| next.is_alphanumeric() || next.is_whitespace() || "_\\,".contains(next));
        let names = rest[..rest.len() - after.len()].trim_end();
        if after.starts_with('}') && names.ends_with(',') {
            masked.to_mut()[start + opening.len() + names.len() - 1] = b' ';
        }
    }
}
