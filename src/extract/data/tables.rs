//! Folds the models and migrations of one table together, replaying drops and renames.

use rustc_hash::FxHashMap;

use super::lineage::Located;
use super::shape::{Role, Slot};
use crate::model::{Name, Place};
use crate::paths;
use crate::units::{Relation, UnitId, Units};
use crate::words::stems;

/// One place where a field is declared.
pub struct Declaration {
    pub slot: Slot,
    pub file: Name,
    /// The class that it is written in.
    pub class: Option<Name>,
    pub is_dropped: bool,
}

#[derive(Default)]
pub struct Table {
    pub model: Option<Name>,
    pub table: Option<Name>,
    pub place: Option<Place>,
    pub is_history: bool,
    pub declarations: Vec<Declaration>,
    /// Where each column's declarations are, by `column_key`.
    pub columns: FxHashMap<String, Vec<usize>>,
    /// How many declarations there were when the table was last dropped.
    dropped: usize,
}

pub struct Tables<'a> {
    /// In the order first seen; a table that was merged into another is left empty.
    pub all: Vec<Table>,
    by_key: FxHashMap<String, Vec<(UnitId, usize)>>,
    units: &'a Units,
}

impl Declaration {
    pub fn new(located: &Located, slot: Slot) -> Declaration {
        Declaration { slot, file: located.file, class: located.shape.name, is_dropped: false }
    }

    pub fn place(&self) -> Place {
        Place::new(self.file, self.slot.line)
    }
}

/// The same for `firstName` and `first_name`.
fn column_key(slot: &Slot) -> String {
    let characters = slot.within.iter().flat_map(|within| within.chars()).chain(slot.name.chars());
    characters.filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Table {
    pub fn add(&mut self, declaration: Declaration) {
        self.columns.entry(column_key(&declaration.slot)).or_default().push(self.declarations.len());
        self.declarations.push(declaration);
    }

    fn drop_column(&mut self, slot: &Slot) {
        for &index in self.columns.get(&column_key(slot)).into_iter().flatten().rev() {
            // So are all the earlier ones.
            if std::mem::replace(&mut self.declarations[index].is_dropped, true) {
                break;
            }
        }
    }

    fn drop_constraint(&mut self, name: Name) {
        for Declaration { slot, .. } in &mut self.declarations {
            // PostgreSQL names the others after their table and column.
            let is_unnamed_one = || name.strip_suffix("_fkey").is_some_and(|rest| rest.ends_with(slot.name.as_str()));
            if slot.link.is_some() && slot.constraint.map_or_else(is_unnamed_one, |own| own == name) {
                slot.link.iter_mut().for_each(|link| link.on_delete = None);
            }
        }
    }

    fn drop_all(&mut self) {
        self.declarations[self.dropped..].iter_mut().for_each(|declaration| declaration.is_dropped = true);
        self.dropped = self.declarations.len();
    }
}

impl<'a> Tables<'a> {
    pub fn new(units: &'a Units) -> Tables<'a> {
        Tables { all: Vec::new(), by_key: FxHashMap::default(), units }
    }

    /// The model `TeamMember` and the table `team_members` are one. A migration changes its own unit's
    /// table; a model may also describe that of a unit which it imports, or which encloses it.
    fn named(&mut self, name: Name, file: Name, is_model: bool) -> &mut Table {
        let (unit, units) = (self.units.of(&file), self.units);
        let namesakes = self.by_key.entry(stems(&name).concat()).or_default();
        let is_shared = |(other, index): &(UnitId, usize)| match units.relation(unit, *other) {
            Some(Relation::Same) => true,
            Some(Relation::Dependency | Relation::Dependent) => is_model,
            Some(Relation::Encloses(_) | Relation::Inside) => is_model && self.all[*index].model.is_none(),
            None => false,
        };
        let index = units.nearest(unit, namesakes.iter().copied().filter(is_shared)).first().copied();
        let index = index.unwrap_or_else(|| {
            namesakes.push((unit, self.all.len()));
            self.all.push(Table::default());
            self.all.len() - 1
        });
        &mut self.all[index]
    }

    /// Migrations come in the order of their paths or revisions, and before any model.
    pub fn migrate(&mut self, located: &Located) {
        let Located { file, shape } = located;
        let Some(name) = shape.table else { return };
        let table = self.named(name, *file, false);
        match shape.role {
            Role::Migration => {
                table.table = Some(name);
                table.place.get_or_insert(Place::new(*file, shape.line));
                shape.slots.iter().for_each(|slot| table.add(Declaration::new(located, slot.clone())));
            }
            Role::Association => shape.slots.iter().for_each(|slot| table.add(Declaration::new(located, slot.clone()))),
            // A script that resets a database says nothing of what it holds.
            _ if !is_migration(file) => {}
            Role::DropColumns => shape.slots.iter().for_each(|slot| table.drop_column(slot)),
            Role::DropConstraint(constraint) => table.drop_constraint(constraint),
            Role::DropTable => table.drop_all(),
            Role::RenameTable(to) => {
                let old = std::mem::take(table);
                let renamed = self.named(to, *file, false);
                // SQLite alters a table by building another and giving it the dropped one's name.
                if renamed.declarations.is_empty() {
                    *renamed = old;
                } else {
                    old.declarations.into_iter().for_each(|declaration| renamed.add(declaration));
                }
                renamed.table = Some(to);
            }
            _ => {}
        }
    }

    pub fn add_model(&mut self, Located { file, shape }: &Located, declarations: Vec<Declaration>) {
        let Some(name) = shape.table.or(shape.name) else { return };
        let table = self.named(name, *file, true);
        // Of the classes that share a table, the one that it is named after stands for them all.
        let is_namesake = |model: Option<Name>| model.is_some_and(|model| stems(&model) == stems(&name));
        if table.model.is_none() || is_namesake(shape.name) && !is_namesake(table.model) {
            table.model = shape.name;
            table.place = Some(Place::new(*file, shape.line));
        }
        table.table = table.table.or(shape.table);
        table.is_history = shape.role == Role::History;
        declarations.into_iter().for_each(|declaration| table.add(declaration));
    }
}

fn is_migration(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    let name = paths::name_of(&path);
    path.contains("migrat") || path.contains("versions/") || name.trim_start_matches('v').starts_with(char::is_numeric)
}
