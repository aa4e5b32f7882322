//! `report.html`: the data map and the other drafts in one page that loads nothing.

mod anchors;
mod listings;
mod map;
mod markdown;

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use sha2::{Digest, Sha256};

use self::anchors::Anchors;
use self::listings::Listings;
use self::map::Drawing;
use self::markdown::Embedded;
use super::template::{self, template};
use super::{Document, documents};
use crate::catalogue::answers;
use crate::model::{DataMap, Name, REGISTER, WORKBOOK};

pub const FILE_NAME: &str = "report.html";

const STYLE: &str = template!("report/report.css").1;
const SCRIPT: &str = template!("report/report.js").1;
const SYSTEMS_STYLE: &str = template!("report/systems.css").1;
const NARROWING: &str = template!("report/systems.js").1;
const PAGE: &[(&str, &str)] = &[
    template!("report/page.html"),
    template!("report/parts.html"),
    template!("report/overview.html"),
    template!("report/map.html"),
    template!("report/details.html"),
    template!("report/tables.html"),
    template!("report/decided.html"),
    template!("report/systems.html"),
    documents::WORDS,
    documents::PRIORITIES,
];

/// What the templates of `templates/report/` see: all that the other drafts do, and a little more.
#[derive(Serialize)]
struct Context<'a> {
    #[serde(flatten)]
    shared: documents::Context<'a>,
    anchors: Anchors<'a>,
    listings: Listings<'a>,
    drawing: Drawing<'a>,
    documents: Vec<Embedded>,
    /// For the search, as JSON: the page's name for each other spelling.
    spellings: String,
    workbook: &'static str,
    register: &'static str,
    style: String,
    /// The tag of each system, by its name.
    tags: BTreeMap<Name, String>,
    script: String,
    /// The page's policy lets only the script with this digest run.
    script_digest: String,
}

/// `drafts` are the Markdown drafts, which the page repeats.
pub fn document(map: &DataMap, drafts: &[Document]) -> anyhow::Result<Document> {
    // A browser drops carriage returns before it takes the digest, and git may have added some.
    let script = [SCRIPT, if map.findings.systems.is_empty() { "" } else { NARROWING }].concat().replace('\r', "");
    let context = Context {
        shared: documents::Context::in_overview(map),
        anchors: Anchors::of(map, drafts),
        listings: Listings::of(map),
        drawing: Drawing::of(map.drafts.in_overview()),
        documents: drafts.iter().map(Embedded::of).collect(),
        spellings: serde_json::to_string(&answers::spellings())?,
        workbook: WORKBOOK,
        register: REGISTER,
        style: [STYLE, if map.findings.systems.is_empty() { "" } else { SYSTEMS_STYLE }].concat(),
        tags: map.findings.systems.iter().enumerate().map(|(index, it)| (it.name, format!("s{index}"))).collect(),
        script_digest: BASE64_STANDARD.encode(Sha256::digest(&script)),
        script,
    };
    Ok(Document { name: FILE_NAME, text: template::render(PAGE, &context)? })
}
