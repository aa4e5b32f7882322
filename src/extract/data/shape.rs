//! What every reader produces: named groups of fields, not yet classified.

use super::Link;
use crate::catalogue::columns::COLUMNS;
use crate::model::{Element, Name, Origin};

/// A model, a migration's change to one table, a form, or the body of a request.
#[derive(Debug)]
pub struct Shape {
    pub role: Role,
    /// Of the class, model or validator.
    pub name: Option<Name>,
    pub table: Option<Name>,
    pub line: u32,
    /// The classes and traits whose fields it inherits.
    pub bases: Vec<Name>,
    pub slots: Vec<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Model,
    /// Stored as part of other models: an abstract class, a trait, an embeddable.
    Mixin,
    /// Read from some table that it does not name. `ownership` makes it a model or a mixin.
    Row,
    /// A framework's own model, which the project may have replaced.
    Stock,
    /// Creates `table`, or adds to it.
    Migration,
    /// Drops its slots from `table`.
    DropColumns,
    DropConstraint(Name),
    /// Says, apart from its model, which rows are deleted with those of `table`.
    Association,
    DropTable,
    RenameTable(Name),
    Collected(Origin),
    /// It only says that the class of its name is stored, perhaps in `table`.
    Stores,
    /// It only says that the class of its name deletes, or is deleted with, the class that its one slot holds.
    Cascade {
        is_owner: bool,
    },
    /// Keeps the earlier versions of its base's rows, without the columns that its slots name.
    History,
    /// A class that only its bases can place.
    Undecided,
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub name: Name,
    pub line: u32,
    /// The key of the nested object that holds it.
    pub within: Option<Name>,
    pub declared_type: Option<Name>,
    /// What its type or validators say that it holds.
    pub told: Option<Element>,
    pub link: Option<Link>,
    /// The name that SQL gives to `link`.
    pub constraint: Option<Name>,
    /// The entity whose rows the ORM deletes with this one's.
    pub deletes: Option<Name>,
    /// It declares no column: it only adds `link` to one declared elsewhere, or says what it `deletes`.
    pub is_constraint: bool,
    /// It holds a list of its declared type.
    pub is_many: bool,
}

impl Shape {
    pub fn new(role: Role, name: Option<Name>, line: u32, slots: Vec<Slot>) -> Shape {
        Shape { role, name, table: None, line, bases: Vec::new(), slots }
    }

    pub fn of_table(role: Role, table: Name, line: u32, slots: Vec<Slot>) -> Shape {
        Shape { table: Some(table), ..Shape::new(role, None, line, slots) }
    }

    /// Fields that nothing names as a group; `None` when there are none.
    pub fn collected(origin: Origin, slots: Vec<Slot>) -> Option<Shape> {
        Some(Shape::new(Role::Collected(origin), None, slots.first()?.line, slots))
    }
}

impl Slot {
    pub fn new(name: Name, line: u32) -> Slot {
        Slot {
            name,
            line,
            within: None,
            declared_type: None,
            told: None,
            link: None,
            constraint: None,
            deletes: None,
            is_constraint: false,
            is_many: false,
        }
    }

    pub fn typed(name: Name, line: u32, declared_type: Option<Name>) -> Slot {
        let told = declared_type.and_then(|declared| COLUMNS.told_by(&declared));
        Slot { declared_type, told, ..Slot::new(name, line) }
    }

    pub fn constraint(name: Name, line: u32, link: Link) -> Slot {
        Slot { link: Some(link), is_constraint: true, ..Slot::new(name, line) }
    }
}

/// Whether text from a checkout is an identifier or a key, and so may be repeated in an output.
pub fn is_identifier(text: &str) -> bool {
    (1..=80).contains(&text.len()) && text.chars().all(|it| it.is_alphanumeric() || "_-$".contains(it))
}

/// `user[address][zip]`, `user.address.zip` and `address.*.zip` are `zip` within `address`.
pub fn slot_at_path(path: &str, line: u32) -> Option<Slot> {
    let mut parts = path.rsplit(['.', '[', ']']).filter(|part| part.contains(char::is_alphabetic));
    let name = parts.next().filter(|name| is_identifier(name))?;
    Some(Slot { within: parts.next().map(Name::from), ..Slot::new(name.into(), line) })
}
