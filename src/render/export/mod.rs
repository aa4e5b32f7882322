//! The documents that leave the organisation. Each has one template, in Markdown; `blocks` reads what that gives,
//! and every other format is written from the blocks.

mod blocks;
mod choice;
mod html;
mod own_template;
mod points;
mod spreadsheet;
mod systems;
mod typed;
mod view;
mod word;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;

use self::own_template::OwnTemplate;
use self::points::Point;
use self::view::{Layout, View};
use super::documents::{WORDS, tidy};
use super::template::{self, template};
use crate::catalogue::record::RECORD;
use crate::catalogue::services::Services;
use crate::model::{BANNER_TITLE, DataMap, Name};
use crate::review::decisions::Decisions;
use crate::review::merge::Edits;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Kind {
    /// The Article 30 record of processing, for the regulator or the board
    Record,
    /// The list of sub-processors, for customers
    SubProcessors,
    /// The retention schedule
    Retention,
    /// The privacy notice of Articles 13 and 14
    Notice,
    /// The cookie policy
    Cookies,
    /// The annexes of an Article 28 contract
    Annex,
    /// A data protection impact assessment, in the ICO's seven steps
    Dpia,
    /// Where to look when someone asks for access or erasure
    Rights,
    /// What a breach at one service would expose, under the headings of Article 33(3)
    Breach,
}

impl Kind {
    fn template(self) -> (&'static str, &'static str) {
        match self {
            Kind::Record => template!("export/record.md"),
            Kind::SubProcessors => template!("export/sub-processors.md"),
            Kind::Retention => template!("export/retention.md"),
            Kind::Notice => template!("export/notice.md"),
            Kind::Cookies => template!("export/cookies.md"),
            Kind::Annex => template!("export/annex.md"),
            Kind::Dpia => template!("export/dpia.md"),
            Kind::Rights => template!("export/rights.md"),
            Kind::Breach => template!("export/breach.md"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Word,
    Html,
    Markdown,
    Workbook,
    Csv,
}

impl Format {
    /// By the file's ending.
    pub fn of(path: &Path, kind: Kind) -> Result<Format> {
        let is_table = matches!(kind, Kind::Record | Kind::SubProcessors | Kind::Retention);
        let endings = if is_table { ".docx, .html, .md, .xlsx or .csv" } else { ".docx, .html or .md" };
        Ok(match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "docx" => Format::Word,
            "html" | "htm" => Format::Html,
            "md" => Format::Markdown,
            "xlsx" if is_table => Format::Workbook,
            "csv" if is_table => Format::Csv,
            _ => bail!("this document cannot be written as {}; end the name in {endings}", path.display()),
        })
    }
}

pub struct Request<'a> {
    pub kind: Kind,
    pub format: Format,
    pub map: &'a DataMap,
    pub decisions: &'a Decisions,
    /// Each system's own, with the organisation's beneath them.
    pub systems: &'a BTreeMap<Name, Decisions>,
    pub services: &'a Services,
    pub processor_edits: &'a Edits,
    pub service: Option<&'a str>,
    pub activity: Option<&'a str>,
    /// The organisation's own workbook: its path and its bytes.
    pub template: Option<(&'a Path, &'a [u8])>,
}

#[derive(Serialize)]
pub struct Exported {
    #[serde(skip)]
    pub bytes: Vec<u8>,
    points: Vec<Point>,
    is_approved: bool,
    /// The approval has lapsed.
    is_overdue: bool,
    /// A template was filled, which has no place for what is done as a processor.
    omits_processor_record: bool,
    /// The headings of a template that were left empty.
    unmatched: Vec<String>,
    /// The headings of ours that it has no place for.
    unplaced: Vec<&'static str>,
}

pub fn document(request: &Request) -> Result<Exported> {
    let unusable = |error: anyhow::Error| {
        let path = request.template.map_or(Path::new(""), |(path, _)| path);
        anyhow!("cannot fill in {}: {error:#}. Nothing was written", path.display())
    };
    let own = request.template.map(|(_, bytes)| OwnTemplate::open(bytes, &request.decisions.template_columns));
    let own = own.transpose().map_err(unusable)?;
    let (layout, columns) = match (&own, request.format) {
        (Some(own), _) => (Layout::Theirs, own.columns()),
        (None, Format::Workbook) => (Layout::Sheet, RECORD.columns.iter().collect()),
        (None, Format::Csv) => (Layout::Rows, RECORD.columns.iter().collect()),
        (None, _) => (Layout::Pages, RECORD.columns.iter().collect()),
    };
    let view = View::of(request, layout, columns)?;
    let body = template::render(
        &[request.kind.template(), template!("export/parts.jinja"), template!("export/systems.jinja"), WORDS],
        &view,
    )?;
    let (body, points) = points::take(&body);

    let (unmatched, unplaced) = own.as_ref().map(|own| (own.unmatched(), own.unplaced())).unwrap_or_default();
    let organisation = &request.map.drafts.organisation;
    let mut exported = Exported {
        bytes: Vec::new(),
        points,
        is_approved: organisation.approval.by.is_some(),
        is_overdue: organisation.approval.is_stale,
        omits_processor_record: own.is_some() && organisation.is_processor,
        unmatched,
        unplaced,
    };
    let banner = exported.worded(template!("export/banner.md"), request.map, Path::new(""), false)?;
    let markdown = tidy(&format!("{banner}\n\n{body}"));
    let blocks = blocks::read(&markdown);
    exported.bytes = match (own, request.format) {
        (Some(own), _) => own.fill(&blocks).map_err(unusable)?,
        (None, Format::Markdown) => points::in_markdown(&markdown).into_bytes(),
        (None, Format::Html) => html::write(&blocks)?.into_bytes(),
        (None, Format::Word) => word::write(&blocks)?,
        (None, Format::Workbook) => spreadsheet::workbook(&blocks)?,
        (None, Format::Csv) => spreadsheet::csv(&blocks).context("cannot write the table")?,
    };
    Ok(exported)
}

impl Exported {
    /// What the terminal says. `is_copy` when the answers were those stored by the scan.
    pub fn report(&self, map: &DataMap, path: &Path, is_copy: bool) -> Result<String> {
        self.worded(template!("export/report.txt"), map, path, is_copy)
    }

    fn worded(
        &self,
        source: (&'static str, &'static str),
        map: &DataMap,
        path: &Path,
        is_copy: bool,
    ) -> Result<String> {
        let context = serde_json::json!({
            "exported": self,
            "title": BANNER_TITLE,
            "path": path.display().to_string(),
            "is_copy": is_copy,
            "scope": map.findings.scan.scope,
            "languages": Vec::from_iter(map.findings.check.unread.not_analysed.iter().map(|it| &it.language)),
            "deleted": choice::deleted_rows(map),
        });
        template::render(&[source, WORDS], &context)
    }
}
