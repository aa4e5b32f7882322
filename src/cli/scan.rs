//! `gdpr-review scan`.

use std::path::PathBuf;

use super::{Outcome, record, selection, terminal};
use crate::evidence::stored::{self, Stored};
use crate::model::DataMap;
use crate::render;
use crate::render::folder::Review;
use crate::review::config::Configuration;

/// In the checkout, unless `--out` names another.
pub const USUAL_FOLDER: &str = "gdpr-review";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: selection::Arguments,
    /// The folder for the drafts [default: PATH/gdpr-review]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Outcome> {
    let folder = arguments.out.unwrap_or_else(|| arguments.selection.path.join(USUAL_FOLDER));
    let mut request = arguments.selection.request()?;
    request.selection.output = Some(folder.clone());
    let configuration = Configuration::read(&request.root, arguments.selection.config.as_deref())?;
    let analysis = arguments.selection.analyse(&request)?;
    let review = Review::open(&folder)?;
    let map = record::assemble(&analysis, &request.decisions, &review)?;
    write(review, &map, analysis.store(configuration.map(|(file, _)| file), &map), arguments.selection.quiet)
}

/// Writes the review folder, and says what there is to say of it.
pub fn write(review: Review, map: &DataMap, stored: Stored, quiet: bool) -> anyhow::Result<Outcome> {
    let folder = review.path().to_owned();
    let evidence = serde_json::to_string(&stored)?;
    drop(stored);
    let mut documents = render::documents::all(map)?;
    documents.push(render::check::document(map)?);
    documents.push(render::requirements::document(map)?);
    documents.push(render::report::document(map, &documents)?);
    documents.push(render::Document { name: stored::FILE_NAME, text: evidence + "\n" });
    let messages = render::folder::write(review, map, documents)?;
    for notice in &messages.notices {
        terminal::print(notice)?;
    }
    for warning in &messages.warnings {
        terminal::note(&format!("warning: {warning}"));
    }
    for warning in render::documents::warnings(map)?.lines() {
        terminal::note(&format!("warning: {warning}"));
    }
    if !quiet {
        terminal::print(&render::documents::closing_lines(map, &folder)?)?;
    }
    Ok(Outcome::Done)
}
