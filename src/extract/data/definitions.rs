//! Tables in a notation that no other reader knows, found by their shape: a group of typed fields.
//! JSON, YAML, XML and the literals of a program all come here as one kind of tree.

use super::shape::{Role, Shape, Slot, is_identifier};
use super::{Link, OnDelete};
use crate::catalogue::columns::COLUMNS;
use crate::catalogue::schemas::SCHEMAS;
use crate::extract::tree::{Entry, Node};
use crate::model::Name;
use crate::paths;
use crate::words::{Phrases, stems};

/// Fewer typed fields than this are a setting or two.
const LEAST_FIELDS: usize = 2;

pub fn may_be_in(path: &str) -> bool {
    SCHEMAS.definitions.folders.occurs_in(&stems(path))
}

/// The tables of a document. One that nothing names is called after its file.
pub fn read(document: &Node, path: &str) -> Vec<Shape> {
    let mut names = path.rsplit('/').filter_map(|part| part.split('.').next());
    let own = names.find(|name| !SCHEMAS.definitions.folders.ends(&stems(name)) && *name != "index");
    let is_in_models = may_be_in(paths::folder_of(path));
    let mut shapes = Vec::new();
    search(document, own.filter(|_| is_in_models), &mut shapes);
    shapes
}

fn search(node: &Node, called: Option<&str>, shapes: &mut Vec<Shape>) {
    if let Some(shape) = foreign_key(node).or_else(|| table(node, called)) {
        return shapes.push(shape);
    }
    node.items().iter().for_each(|item| search(item, called, shapes));
    node.entries().iter().for_each(|entry| search(&entry.node, Some(&entry.key), shapes));
}

/// Liquibase's `addForeignKeyConstraint`.
fn foreign_key(node: &Node) -> Option<Shape> {
    let named = |key| last_part(node.text(key)?);
    let (table, column) = (named("baseTableName")?, named("baseColumnNames")?);
    let link = Link { target: named("referencedTableName")?, on_delete: node.text("onDelete").map(OnDelete::of) };
    Some(Shape::of_table(Role::Migration, table, node.line, vec![Slot::constraint(column, node.line, link)]))
}

fn table(node: &Node, called: Option<&str>) -> Option<Shape> {
    let names = &SCHEMAS.definitions;
    let lists = node.entries().iter().filter(|entry| is(&names.field_lists, &entry.key));
    let mut fields: Vec<Field> = lists.flat_map(|list| fields_of(&list.node)).collect();
    let is_bare = fields.is_empty();
    if is_bare {
        fields = fields_of(node);
    }
    let stated = text_of(node, &names.table_names).and_then(last_part);
    let is_stored = stated.is_some() || fields.iter().any(Field::is_stored);
    let slots = slots(&fields).filter(|slots| is_stored && (stated.is_some() || slots.len() >= LEAST_FIELDS))?;
    let own_name = node.text("name").filter(|_| !is_bare);
    let name = own_name.or(called).and_then(last_part).filter(|name| !is(&names.field_lists, name));
    let is_class = |name: &Name| name.starts_with(char::is_uppercase);
    Some(match (name.filter(is_class), stated) {
        (Some(name), table) => Shape { table, ..Shape::new(Role::Model, Some(name), node.line, slots) },
        (None, table) => Shape::of_table(Role::Migration, table.or(name)?, node.line, slots),
    })
}

/// The columns of a map or list of fields, if most of them have a column's type.
pub fn columns(node: &Node) -> Option<Vec<Slot>> {
    slots(&fields_of(node))
}

/// One field that names itself: `{fieldName: 'email', columnName: 'courriel', type: 'string'}`. Its name in code comes first.
pub fn column(definition: &Node) -> Option<Slot> {
    let name = definition.text("fieldName").or_else(|| text_of(definition, &SCHEMAS.definitions.field_names))?;
    Some(Field { name, line: definition.line, definition }).filter(Field::is_column)?.slot()
}

fn slots(fields: &[Field]) -> Option<Vec<Slot>> {
    let typed = fields.iter().filter(|field| field.is_column()).count();
    (typed > 0 && typed * 3 >= fields.len()).then(|| fields.iter().filter_map(Field::slot).collect())
}

struct Field<'a> {
    name: &'a str,
    line: u32,
    /// Its options, or only its type.
    definition: &'a Node,
}

fn fields_of(node: &Node) -> Vec<Field<'_>> {
    let names = &SCHEMAS.definitions;
    let listed = node.items().iter().filter_map(|item| {
        // Liquibase wraps each in a key: `- column: {name: email}`.
        let definition = if let [only] = item.entries() { &only.node } else { item };
        Some(Field { name: text_of(definition, &names.field_names)?, line: definition.line, definition })
    });
    let keyed =
        node.entries().iter().map(|Entry { key, line, node }| Field { name: key, line: *line, definition: node });
    listed.chain(keyed).collect()
}

impl Field<'_> {
    /// `VARCHAR(255) NOT NULL` gives `VARCHAR`.
    fn declared_type(&self) -> Option<&str> {
        let written =
            self.definition.as_str().or_else(|| text_of(self.definition, &SCHEMAS.definitions.field_types))?;
        Some(written.split('(').next()?.trim()).filter(|written| written.len() <= 40)
    }

    fn has_type(&self, types: &Phrases) -> bool {
        self.declared_type().is_some_and(|declared| is(types, declared))
    }

    fn first_word(&self) -> Option<Name> {
        last_part(self.declared_type()?.split(' ').next()?)
    }

    fn is_column(&self) -> bool {
        self.first_word()
            .is_some_and(|declared| COLUMNS.is_column_type(&declared) || COLUMNS.told_by(&declared).is_some())
            || self.has_type(&SCHEMAS.definitions.to_one)
    }

    fn is_stored(&self) -> bool {
        let names = &SCHEMAS.definitions;
        self.first_word().is_some_and(|declared| is(&names.storage_types, &declared))
            || self.definition.entries().iter().any(|option| is(&names.storage_options, &option.key))
    }

    fn slot(&self) -> Option<Slot> {
        let names = &SCHEMAS.definitions;
        let options = self.definition.entries();
        let is_derived = |option: &Entry| is(&names.not_stored, &option.key) && option.node.as_str() != Some("false");
        if !is_identifier(self.name) || self.has_type(&names.to_many) || options.iter().any(is_derived) {
            return None;
        }
        let link = self.link();
        let is_many = self.definition.text("relation").is_some_and(|kind| is(&names.to_many, kind));
        (!is_many && (link.is_some() || self.declared_type().is_some()))
            .then(|| Slot { link, ..Slot::typed(self.name.into(), self.line, self.first_word()) })
    }

    fn link(&self) -> Option<Link> {
        let names = &SCHEMAS.definitions;
        let nested =
            self.definition.entries().iter().flat_map(|option| option.node.items().iter().chain([&option.node]));
        let parts = || [self.definition].into_iter().chain(nested.clone());
        let by_options = || self.definition.text("options").filter(|_| self.has_type(&names.to_one));
        let written = parts().find_map(|part| text_of(part, &names.targets)).or_else(by_options)?;
        // `users.id` and `users(id)` name the column too.
        let table = written.split('(').next()?.trim_end_matches(".id");
        let action = parts().flat_map(Node::entries).find_map(|option| match stems(&option.key).join(" ").as_str() {
            "on delete" => option.node.as_str().map(OnDelete::of),
            "cascade delete" | "delete cascade" => (option.node.as_str() == Some("true")).then_some(OnDelete::Cascade),
            _ => None,
        });
        Some(Link { target: last_part(table)?, on_delete: action })
    }
}

fn is(phrases: &Phrases, key: &str) -> bool {
    key.len() <= 40 && phrases.whole(&stems(key)).is_some()
}

/// A key of several words says more than `name` or `type`, which may be beside it.
fn text_of<'a>(node: &'a Node, keys: &Phrases) -> Option<&'a str> {
    let found = node.entries().iter().filter(|entry| entry.node.as_str().is_some() && is(keys, &entry.key));
    found.max_by_key(|entry| entry.key.len())?.node.as_str()
}

/// `App\Entity\User`, `api::post.post` and `Sales Order` as one identifier.
fn last_part(name: &str) -> Option<Name> {
    let name = name.rsplit(['.', '\\', ':']).next()?.replace(' ', "_");
    is_identifier(&name).then(|| name.as_str().into())
}
