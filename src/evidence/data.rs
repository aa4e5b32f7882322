//! The personal data that schemas, models, forms and API shapes declare.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::catalogue::signs::noun;
use crate::catalogue::vocabulary::Term;
use crate::model::{Field, Name, Place};
use crate::words::stems;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Schemas {
    /// Sorted.
    pub fields: Vec<Field>,
    /// Every stored model or table, personal or not, with its migrations and traits folded in.
    pub entities: Vec<Entity>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Entity {
    /// The class or model's name, else the table's.
    pub name: Name,
    pub table: Option<Name>,
    pub place: Place,
    pub rows: Rows,
    pub columns: Vec<Column>,
    /// The entities, as written, whose rows its ORM deletes with one of its own.
    pub dependants: Vec<Name>,
    /// The kind of database, as `references/stores.yaml` names it, where its file shows that.
    #[serde(default)]
    pub engine: Option<Name>,
}

/// What a table's name and its own columns say that its rows are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rows {
    People,
    /// Organisations, places and whatever else has a name of its own, which many people may share.
    Things,
    /// Software and its settings.
    Machines,
    Other,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Column {
    pub name: Name,
    pub place: Place,
    /// Its other declarations, as spelt there: in a migration, when `place` is the model's.
    pub repeats: Vec<(Name, Place)>,
    /// Set when its name or type shows that it is personal data.
    pub term: Option<Term>,
    /// The type as written: `text`, `EncryptedTextField`.
    pub declared_type: Option<Name>,
    /// Set for a foreign key or relation.
    pub link: Option<Link>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// The other entity or table, as written.
    pub target: Name,
    /// `None` when the code does not say.
    pub on_delete: Option<OnDelete>,
}

/// What deleting the target of a link does to the row that refers to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OnDelete {
    Cascade,
    /// The row stays, without its link.
    Detach,
    Refuse,
}

impl OnDelete {
    /// From an action in any framework's spelling.
    pub fn of(action: &str) -> OnDelete {
        let action = action.to_ascii_lowercase();
        if action.starts_with("cascade") {
            OnDelete::Cascade
        } else if action.starts_with("set") || action.starts_with("null") {
            OnDelete::Detach
        } else {
            OnDelete::Refuse
        }
    }
}

/// Finds an entity by any spelling of its class's or table's name.
pub struct EntityNames(BTreeMap<String, Name>);

impl EntityNames {
    pub fn new(entities: &[Entity]) -> EntityNames {
        let spellings = entities
            .iter()
            .flat_map(|entity| entity.table.into_iter().chain([entity.name]).map(|it| (it, entity.name)));
        let spellings: Vec<(Name, Name)> = spellings.collect();
        // `UserModel` answers to `user`, unless there is a `User`.
        let loose = spellings.iter().filter_map(|(spelling, name)| Some((noun(spelling)?, *name)));
        EntityNames(loose.chain(spellings.iter().map(|(spelling, name)| (key(spelling), *name))).collect())
    }

    /// The entity that a class, table or variable's name stands for.
    pub fn find(&self, name: &str) -> Option<Name> {
        let name = unqualified(name);
        self.by_noun(&key(name)).or_else(|| self.by_noun(&noun(name)?))
    }

    fn by_noun(&self, noun: &str) -> Option<Name> {
        self.0.get(noun).copied()
    }
}

/// A class or table's name without its namespace or schema.
pub fn unqualified(name: &str) -> &str {
    name.rsplit(['.', '\\']).next().unwrap_or(name)
}

fn key(name: &str) -> String {
    stems(name).join(" ")
}
