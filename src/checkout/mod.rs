//! Walks a checkout, classifies and decodes its files, and applies the limits. Parses nothing.

mod absent;
mod apart;
mod folder;
mod git;
mod imported;
mod kind;
mod omit;
mod scripts;
mod selection;
mod test_code;
mod text;
mod walk;

use std::path::PathBuf;

pub use crate::catalogue::files::{Kind, Omission};
pub use folder::Folder;
pub use selection::Selection;

use crate::model::{Coverage, Name};
use crate::paths;

#[derive(Debug, Default)]
pub struct Checkout {
    /// The root folder's name.
    pub name: String,
    pub commit: Option<String>,
    /// The folders below the root that are repositories of their own. A submodule is part of its parent.
    pub repositories: Vec<String>,
    /// Sorted by path.
    pub files: Vec<File>,
    /// What the walk passed over, to which reading the files adds.
    pub coverage: Coverage,
}

#[derive(Debug)]
pub struct File {
    /// Relative to the root, with `/`.
    pub path: Name,
    pub location: PathBuf,
    pub kind: Kind,
    pub is_named_inventory: bool,
    /// The user named it, so it is read whatever it looks like.
    pub is_asked_for: bool,
}

/// Why a file's text is not analysed.
#[derive(Debug)]
pub enum Unread {
    /// It is not the application's own writing.
    LeftOut(Omission),
    /// It may matter, so it is listed with this reason.
    Gap(String),
}

impl File {
    pub fn name(&self) -> &str {
        paths::name_of(&self.path)
    }

    /// The bytes of an office document, or the reason why they were not read.
    pub fn bytes(&self) -> Result<Vec<u8>, String> {
        text::bytes(&self.location, text::DATA_MIB)
    }

    /// The text, decoded, with `\n` line ends; or the reason why it was not read.
    pub fn read(&self) -> Result<String, Unread> {
        let text = text::read(&self.location, self.kind).map_err(Unread::Gap)?;
        if self.is_named_inventory {
            return Ok(text);
        }
        match omit::by_content(self, &text).filter(|_| !self.is_asked_for) {
            Some(omission) => Err(Unread::LeftOut(omission)),
            None if omit::is_minified(self, &text) => Err(Unread::Gap("it is minified".into())),
            None => Ok(text),
        }
    }
}
