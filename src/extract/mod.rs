//! Facts that one file states. Follows no calls.
//!
//! Each part reads files one at a time, in parallel, then combines what it read.

mod chain;
pub mod data;
pub mod deletions;
pub mod markup;
pub mod routes;
pub mod settings;
pub mod signs;
pub mod tree;
pub mod wiring;

use crate::catalogue::Catalogue;
use crate::checkout::File;
use crate::syntax::Module;

/// One file, as every reader sees it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub file: &'a File,
    pub text: &'a str,
    pub module: Option<&'a Module>,
    pub catalogue: &'a Catalogue,
}
