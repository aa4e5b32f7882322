//! How frameworks declare data: `references/schemas.yaml`, which explains each list.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use ustr::{UstrMap, UstrSet};

use crate::model::{Element, Name, Origin};
use crate::words::Phrases;
use crate::yaml;

pub static SCHEMAS: LazyLock<Schemas> = LazyLock::new(|| yaml::reference!("schemas.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schemas {
    pub wrappers: UstrSet,
    pub links: Links,
    pub classes: Classes,
    pub typed: Typed,
    pub objects: Objects,
    pub migrations: Migrations,
    pub definitions: Definitions,
    pub requests: Requests,
    pub forms: Forms,
    pub environment: Environment,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Links {
    pub calls: UstrSet,
    pub options: UstrSet,
    pub on_delete: UstrSet,
    pub deleting_cascades: Phrases,
    pub orphan_removal: UstrSet,
    pub owning: UstrSet,
    pub aliases: UstrMap<Name>,
    pub collections: UstrSet,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Classes {
    pub models: UstrSet,
    pub mixins: UstrSet,
    pub columns: UstrSet,
    pub weak_columns: UstrSet,
    pub validators: UstrSet,
    pub evidence: BTreeMap<Origin, UstrSet>,
    pub bases: Vec<Bases>,
    pub implied: UstrMap<Vec<Name>>,
    pub installed: UstrMap<Installed>,
    pub table_attributes: UstrSet,
    pub active_record_bases: UstrSet,
    pub active_record_lists: UstrSet,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Typed {
    pub models: UstrSet,
    pub model_marks: UstrSet,
    pub row_marks: UstrSet,
    pub item_keys: Vec<Vec<Name>>,
    pub bases: UstrSet,
    pub builder_bases: UstrSet,
    pub association_bases: UstrSet,
    pub not_stored: UstrSet,
    pub holders: Phrases,
    pub registrars: UstrSet,
    pub exchanged: Phrases,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bases {
    pub origin: Origin,
    pub endings: Vec<String>,
    pub field_types_end: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Installed {
    pub name: Name,
    pub table: Name,
    pub columns: Vec<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objects {
    pub named_models: UstrSet,
    pub unnamed_models: UstrSet,
    pub validators: UstrSet,
    pub validator_modules: UstrSet,
    pub server_folders: Vec<String>,
    pub column_options: UstrSet,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Migrations {
    pub doing: UstrSet,
    pub undoing: UstrSet,
    pub tables: UstrSet,
    pub add: UstrSet,
    pub drop: UstrSet,
    pub rename: UstrSet,
    pub drop_table: UstrSet,
    pub rename_table: UstrSet,
    pub not_columns: UstrSet,
    pub default_names: UstrMap<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Definitions {
    pub folders: Phrases,
    pub field_lists: Phrases,
    pub table_names: Phrases,
    pub field_names: Phrases,
    pub field_types: Phrases,
    pub targets: Phrases,
    pub storage_options: Phrases,
    pub storage_types: Phrases,
    pub not_defining: Phrases,
    pub not_stored: Phrases,
    pub to_one: Phrases,
    pub to_many: Phrases,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Requests {
    pub objects: UstrSet,
    pub parts: UstrSet,
    pub globals: UstrSet,
    pub readers: UstrSet,
    pub getters: UstrSet,
    pub routes: UstrSet,
    pub parameters: UstrSet,
    pub responders: UstrSet,
    pub responses: UstrSet,
    pub response_calls: UstrSet,
    pub rule_calls: UstrSet,
    pub rule_holders: UstrSet,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forms {
    pub controls: Vec<String>,
    pub registrars: UstrSet,
    pub autocomplete: BTreeMap<Element, Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Environment {
    pub people: Phrases,
}
