//! Puts the drafts into words: the documents that are prose, and the cells of those that are tables.

mod rows;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::Document;
use super::template::{self, template};
use crate::catalogue::countries::{ADEQUACY, Adequacy};
use crate::model::{
    Check, Coverage, DataMap, Disagreement, Drafts, InternalFlow, Origin, Overlays, Scan, Signals, Store,
};

pub use rows::{fill_activities, fill_register, fill_rows};

type Template = (&'static str, &'static str);

const BANNER: Template = template!("banner.md");
pub(super) const WORDS: Template = template!("drafts/words.jinja");
pub(super) const PRIORITIES: Template = template!("drafts/priorities.jinja");
const SUMMARY: &[Template] = &[
    template!("drafts/summary.md"),
    template!("drafts/summary-systems.md"),
    template!("drafts/summary-decisions.md"),
    template!("drafts/summary-recipients.md"),
    template!("drafts/summary-notice.md"),
    template!("drafts/summary-questions.md"),
    BANNER,
    WORDS,
    PRIORITIES,
];

/// What the templates of `templates/drafts/` see.
#[derive(Serialize)]
pub struct Context<'a> {
    #[serde(flatten)]
    drafts: &'a Drafts,
    overlays: &'a Overlays,
    scan: &'a Scan,
    check: &'a Check,
    signals: &'a Signals,
    stores: Cow<'a, [Store]>,
    internal_flows: &'a [InternalFlow],
    disagreements: &'a [Disagreement],
    coverage: &'a Coverage,
    adequacy: &'a Adequacy,
    counts: Counts,
}

#[derive(Serialize)]
struct Counts {
    files: usize,
    /// The rows of the ROPA.
    activities: usize,
    /// Files not fully read.
    gaps: usize,
    fields: usize,
    /// Fields of forms and requests.
    collected: usize,
}

impl Context<'_> {
    pub fn of(map: &DataMap) -> Context<'_> {
        Context::with(map, &map.drafts)
    }

    /// For several systems, with their like activities taken together.
    pub fn in_overview(map: &DataMap) -> Context<'_> {
        Context::with(map, map.drafts.in_overview())
    }

    fn with<'a>(DataMap { findings, overlays, .. }: &'a DataMap, drafts: &'a Drafts) -> Context<'a> {
        let coverage = &findings.coverage;
        let counts = Counts {
            files: coverage.languages.values().map(|count| count.files).sum(),
            activities: findings.activities.len(),
            gaps: coverage.not_fully_read.chunk_by(|one, next| one.file == next.file).count(),
            fields: drafts.categories.iter().map(|category| category.field_count).sum(),
            collected: findings
                .fields
                .iter()
                .filter(|field| matches!(field.origin, Origin::Form | Origin::Api))
                .count(),
        };
        let (scan, check, signals) = (&findings.scan, &findings.check, &findings.signals);
        Context {
            drafts,
            overlays,
            scan,
            check,
            signals,
            stores: findings.distinct_stores(),
            internal_flows: &findings.internal_flows,
            disagreements: &findings.disagreements,
            coverage,
            adequacy: &ADEQUACY,
            counts,
        }
    }
}

pub fn all(map: &DataMap) -> anyhow::Result<Vec<Document>> {
    let context = template::prepare(&Context::of(map));
    let document = |name, templates| Ok(Document { name, text: tidy(&template::render(templates, &context)?) });
    [
        document("summary.md", SUMMARY),
        document("ai-processing.md", &[template!("drafts/ai-processing.md"), BANNER, WORDS]),
        document("methodology.md", &[template!("drafts/methodology.md"), BANNER]),
    ]
    .into_iter()
    .collect()
}

/// A line for each answer that is about nothing in the scan.
pub fn warnings(map: &DataMap) -> anyhow::Result<String> {
    template::render(&[template!("drafts/warnings.txt")], &BTreeMap::from([("unmatched", &map.drafts.unmatched)]))
}

/// What the terminal says when a scan ends.
pub fn closing_lines(map: &DataMap, folder: &Path) -> anyhow::Result<String> {
    #[derive(Serialize)]
    struct Closing<'a> {
        #[serde(flatten)]
        context: Context<'a>,
        first_to_open: String,
    }
    let closing = Closing {
        context: Context::in_overview(map),
        first_to_open: folder.join(super::report::FILE_NAME).display().to_string(),
    };
    template::render(&[template!("drafts/closing.txt"), WORDS, PRIORITIES], &closing)
}

/// A section with nothing to say leaves its blank lines behind.
pub(super) fn tidy(markdown: &str) -> String {
    let paragraphs = markdown.split("\n\n").map(|paragraph| paragraph.trim_matches('\n'));
    paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
}
