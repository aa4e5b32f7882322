//! The personal data that schemas, models, forms and API shapes declare.
//!
//! Each reader turns its format into shapes. `combine` joins the shapes of one table across files
//! and classifies each field with its neighbours in view.

mod classify;
mod code;
mod combine;
mod definitions;
mod environment;
mod forms;
mod graphql;
mod lineage;
mod mapping;
mod openapi;
mod ownership;
mod prisma;
mod revisions;
mod shape;
mod sql;
mod tables;
#[cfg(test)]
mod tests;
mod view;

pub use combine::combine;
use shape::Shape;

use super::{Source, markup, tree};
use crate::catalogue::stores::STORES;
use crate::checkout::Kind;
pub use crate::evidence::{Column, Entity, Link, OnDelete, Rows, Schemas};
use crate::model::Name;

/// What one file declares.
#[derive(Default)]
pub struct Declared {
    file: Name,
    shapes: Vec<Shape>,
    revision: Option<revisions::Revision>,
    engine: Option<Name>,
}

/// Reasons why the file was not fully read go to `gaps`.
pub fn read(source: Source, gaps: &mut Vec<String>) -> Declared {
    let mut shapes = read_document(source, gaps).unwrap_or_else(|problem| {
        gaps.push(format!("its schema could not be read: {problem}"));
        Vec::new()
    });
    shapes.extend(source.module.map(|module| code::read(module, source.text)).unwrap_or_default());
    shapes.sort_by_key(|shape| shape.line);
    let engine = shapes.first().and_then(|_| STORES.engine_in(source.text));
    Declared { file: source.file.path, engine, shapes, revision: source.module.and_then(revisions::read) }
}

fn read_document(Source { file, text, .. }: Source, gaps: &mut Vec<String>) -> Result<Vec<Shape>, String> {
    let documents = || tree::parse(file.kind, text).map_err(|error| error.to_string());
    Ok(match file.kind {
        Kind::Sql => sql::read_file(file, text),
        Kind::Prisma => prisma::read(text),
        Kind::Graphql if graphql::may_define_types(text) => {
            let (shapes, error) = graphql::read(text, 1);
            gaps.extend(error.map(|line| format!("invalid GraphQL at line {line}")));
            shapes
        }
        Kind::Env => Vec::from_iter(environment::read(text)),
        Kind::Json | Kind::Yaml if openapi::may_be_a_document(text) => {
            documents()?.iter().flat_map(openapi::read).collect()
        }
        Kind::Xml if file.name().ends_with(".orm.xml") => {
            mapping::from_xml(text).map_err(|error| format!("invalid XML at line {}", error.pos().row))?
        }
        // Few such files are schemas, so one that does not parse is no gap.
        Kind::Json | Kind::Yaml | Kind::Xml if definitions::may_be_in(&file.path) => {
            documents().unwrap_or_default().iter().flat_map(|root| definitions::read(root, &file.path)).collect()
        }
        Kind::Page | Kind::Pug | Kind::Component | Kind::Php if forms::may_have_controls(text) => {
            forms::read(&markup::read(file, text))
        }
        _ => Vec::new(),
    })
}
