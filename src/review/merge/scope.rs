//! A scan of part of a checkout knows nothing of the rest, so it must not speak for it.

use super::{Base, BaseRow};
use crate::model::{Cells, Column};
use crate::paths::is_in_scope;

/// Each is empty for the whole checkout.
#[derive(Default)]
pub struct Scopes {
    pub now: Vec<String>,
    /// That of the folder's last scan, for a base that does not state its own.
    pub last: Vec<String>,
}

impl Scopes {
    fn of<'a>(&'a self, base: &'a Base) -> &'a [String] {
        base.scope.as_ref().unwrap_or(&self.last)
    }

    /// This scan's scope, if it leaves out something that the table covers.
    pub fn narrowed(&self, base: &Base) -> Option<&[String]> {
        let before = self.of(base);
        let covers =
            self.now.is_empty() || !before.is_empty() && before.iter().all(|path| is_in_scope(path, &self.now));
        (!covers && !base.rows.is_empty()).then_some(&self.now)
    }

    /// Without its rows. A table that keeps rows from outside the scope keeps its banner too.
    pub fn next_base(&self, base: &Base, banner: &str) -> Base {
        let (mut scope, mut banner) = (self.now.clone(), banner);
        if self.narrowed(base).is_some() {
            (scope, banner) = (self.of(base).to_vec(), &base.banner);
            let added = Vec::from_iter(self.now.iter().filter(|path| !is_in_scope(path, &scope)).cloned());
            scope.extend(added);
        }
        Base { banner: banner.into(), scope: Some(scope), ..Base::default() }
    }
}

/// Whether the row cites only files in the scope. A list that ends in "and 3 more" may not. A system's files are cited
/// from its own top, which is taken to be the folder of its name.
pub fn lies_within(row: &BaseRow, scope: &[String]) -> bool {
    let folder = row.cells.get(&Column::System).map(|system| format!("{system}/")).unwrap_or_default();
    let is_inside =
        |place: &str| place.rsplit_once(':').is_some_and(|(file, _)| is_in_scope(&format!("{folder}{file}"), scope));
    row.cells.contains_key(&Column::SourceFiles) && places(&row.cells).all(is_inside)
}

/// Without the system that the register puts before each.
pub fn cited_files(row: &Cells) -> impl Iterator<Item = &str> {
    places(row).filter_map(|place| place.rsplit_once(':')?.0.rsplit(": ").next())
}

fn places(row: &Cells) -> impl Iterator<Item = &str> {
    let lines = row.get(&Column::SourceFiles).into_iter().flat_map(|text| text.lines());
    lines.flat_map(|line| line.split(", ")).flat_map(|part| part.split(" and "))
}
