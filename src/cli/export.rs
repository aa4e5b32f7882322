//! `gdpr-review export`.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::scanned::{self, Scanned};
use super::{Outcome, explain, terminal};
use crate::model::{REGISTER, WORKBOOK};
use crate::render::export::{self, Format, Kind, Request};
use crate::render::folder::Review;

const LARGEST_TEMPLATE_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    document: Kind,
    /// The checkout that was scanned, or its review folder [default: .]
    path: Option<PathBuf>,
    /// The file to write: .docx, .html or .md; for record, sub-processors and retention also .xlsx or .csv
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
    /// The folder that the scan wrote [default: PATH/gdpr-review]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The reviewer's answers [default: PATH/gdpr-review.yaml, else those that the scan was given]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// For breach, the service or company that was breached; for annex, the processor that the contract is with
    #[arg(long, value_name = "ID")]
    service: Option<String>,
    /// For dpia and annex: only this activity
    #[arg(long, value_name = "ID")]
    activity: Option<String>,
    /// For record: fill in a copy of your own .xlsx workbook
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
    /// Replace FILE if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Result<Outcome> {
    let format = Format::of(&arguments.to, arguments.document)?;
    arguments.ensure_options_apply(format)?;
    let folder =
        arguments.out.clone().unwrap_or_else(|| explain::review_folder(arguments.path.clone().unwrap_or(".".into())));
    ensure!(
        folder.is_dir(),
        "there is no scan in {}; run `gdpr-review scan` first, or name its folder with --out",
        folder.display()
    );
    arguments.ensure_replaceable(&folder)?;
    let template = arguments.template.as_deref().map(read_template).transpose()?;

    let review = Review::read(&folder)?;
    let stored = Scanned::read(&review)?;
    let scanned = stored.decisions();
    let current = stored.current_answers(arguments.config.as_deref(), arguments.path.as_deref())?;
    let decisions = current.as_ref().map_or(&scanned, |(_, decisions)| decisions);
    let analysis = stored.restore(decisions)?;
    let mut map = scanned::assemble(&analysis, decisions, &review)?;
    if let Cow::Owned(stores) = map.findings.distinct_stores() {
        map.findings.stores = stores;
    }

    let exported = export::document(&Request {
        kind: arguments.document,
        format,
        map: &map,
        decisions,
        systems: &analysis.assessor().map(|assessor| assessor.decisions(decisions)).unwrap_or_default(),
        services: analysis.services(),
        processor_edits: &review.processor_edits(&map)?,
        service: arguments.service.as_deref(),
        activity: arguments.activity.as_deref(),
        template: arguments.template.as_deref().zip(template.as_deref()),
    })?;
    write(&arguments.to, &exported.bytes)?;

    for name in review.open_tables() {
        terminal::note(&format!("warning: {name} is open in a spreadsheet, so edits that are not saved were left out"));
    }
    scanned::unfollowed(decisions, &scanned).into_iter().for_each(terminal::note);
    for warning in crate::render::documents::warnings(&map)?.lines() {
        terminal::note(&format!("warning: {warning}"));
    }
    terminal::print(&exported.report(&map, &arguments.to, current.is_none())?)?;
    Ok(Outcome::Done)
}

impl Arguments {
    fn ensure_options_apply(&self, format: Format) -> Result<()> {
        let kind = self.document;
        ensure!(
            self.service.is_none() || matches!(kind, Kind::Breach | Kind::Annex),
            "--service is only for breach and annex; leave it out"
        );
        ensure!(
            self.activity.is_none() || matches!(kind, Kind::Dpia | Kind::Annex),
            "--activity is only for dpia and annex; leave it out"
        );
        ensure!(
            self.template.is_none() || kind == Kind::Record && format == Format::Workbook,
            "--template is only for the record, written to an .xlsx file"
        );
        Ok(())
    }

    fn ensure_replaceable(&self, folder: &Path) -> Result<()> {
        let shown = self.to.display();
        let Ok(metadata) = self.to.symlink_metadata() else { return Ok(()) };
        ensure!(metadata.is_file(), "{shown} is a folder or a link; give the name of a file after --to");
        let sources = [folder.join(WORKBOOK), folder.join(REGISTER)].into_iter().chain(self.template.clone());
        let is_source = sources
            .filter_map(|path| path.canonicalize().ok())
            .any(|path| self.to.canonicalize().is_ok_and(|to| to == path));
        ensure!(!is_source, "{shown} is one of the files that the export is made from; give another name after --to");
        ensure!(self.force, "{shown} exists already; give another name, or replace it with --force");
        Ok(())
    }
}

fn read_template(path: &Path) -> Result<Vec<u8>> {
    let shown = path.display();
    let metadata =
        fs::metadata(path).with_context(|| format!("cannot find {shown} (check the path after --template)"))?;
    ensure!(
        metadata.is_file() && metadata.len() <= LARGEST_TEMPLATE_BYTES,
        "{shown} must be an .xlsx workbook of at most 64 MiB"
    );
    fs::read(path).with_context(|| format!("cannot read {shown} (check its permissions)"))
}

/// A failure leaves any earlier file as it was.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let staged = path.with_file_name(format!(".gdpr-review-export-{}", std::process::id()));
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| {
        File::create_new(&staged)?.write_all(bytes)?;
        fs::rename(&staged, path)
    });
    written.inspect_err(|_| _ = fs::remove_file(&staged)).with_context(|| {
        format!("cannot write {} (check permissions and free space, and that it is closed)", path.display())
    })
}
