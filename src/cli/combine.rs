//! `gdpr-review combine`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use chrono::NaiveDate;
use rayon::prelude::*;

use super::scanned::{self, Answers, Scanned};
use super::{Outcome, explain, record, scan, selection, terminal};
use crate::analysis::{self, Analysis};
use crate::evidence::{Gathered, Organisation, SystemEvidence};
use crate::model::Scan;
use crate::prose;
use crate::render::folder::Review;
use crate::review::config::{self, Configuration};

const FOLDERS_NAMED: usize = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// The review folders that scans wrote, one for each system
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,
    /// The folder for the organisation's drafts. If it is the only FOLDER, its drafts are refreshed
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The organisation's answers [default: ./gdpr-review.yaml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Check every system against this sub-processor inventory instead of its own (repeatable)
    #[arg(long, value_name = "FILE")]
    inventory: Vec<PathBuf>,
    /// The date on the drafts [default: SOURCE_DATE_EPOCH, then today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<NaiveDate>,
    /// Show no closing summary
    #[arg(long, short)]
    quiet: bool,
}

pub fn run(arguments: Arguments) -> Result<Outcome> {
    let folders = Vec::from_iter(arguments.folders.iter().cloned().map(review_folder));
    if let Some(missing) = folders.iter().find(|folder| !folder.is_dir()) {
        bail!("there is no scan in {}; name the folders that `gdpr-review scan` wrote", missing.display());
    }
    let out = arguments.out.canonicalize().ok();
    match folders.iter().find(|folder| folder.canonicalize().ok() == out) {
        None => combine(&arguments, &folders),
        Some(_) if folders.len() == 1 => refresh(&arguments),
        Some(folder) => bail!(
            "{} is both one of the folders to combine and --out; give the organisation a folder of its own",
            folder.display()
        ),
    }
}

/// A checkout stands for the review folder in it, and a file for the folder that it is in.
fn review_folder(path: PathBuf) -> PathBuf {
    let holds_evidence = path.join(crate::evidence::stored::FILE_NAME).exists();
    match path.parent().filter(|_| path.is_file()) {
        Some(parent) => Path::new(".").join(parent).components().collect(),
        None if holds_evidence || !path.join(scan::USUAL_FOLDER).is_dir() => path,
        None => explain::review_folder(path),
    }
}

/// Writes a folder's drafts again, under today's answers.
fn refresh(arguments: &Arguments) -> Result<Outcome> {
    let stored = Scanned::read(&Review::read(&arguments.out)?)?;
    let review = Review::open(&arguments.out)?;
    let answers = stored.current_answers(arguments.config.as_deref(), None)?.or_else(|| stored.answers.clone());
    let (configuration, decisions) = answers.unzip();
    let decisions = decisions.unwrap_or_default();
    scanned::unfollowed(&decisions, &stored.decisions()).into_iter().for_each(terminal::note);
    let can_replace = analysis::is_known_under(&stored.gathered, &stored.decisions(), &decisions);
    let kept = if can_replace { configuration } else { stored.answers.clone().map(|(file, _)| file) };
    let mut analysis = stored.restore(&decisions)?;
    warn_of_older_evidence(&analysis, |_| arguments.out.clone());
    match &mut analysis.gathered {
        Gathered::Organisation(all) => all.scan.date = selection::date(arguments.date)?.to_string(),
        Gathered::Checkout(_) => {
            ensure!(
                arguments.inventory.is_empty(),
                "give --inventory to `gdpr-review scan`, or give another folder after --out"
            );
            analysis.today = arguments.date.map(|date| date.to_string());
        }
    }
    if !arguments.inventory.is_empty() {
        analysis.read_inventories(&Path::new(".").canonicalize()?, &arguments.inventory)?;
    }
    let map = scanned::assemble(&analysis, &decisions, &review)?;
    scan::write(review, &map, analysis.store(kept, &map), arguments.quiet)
}

fn combine(arguments: &Arguments, folders: &[PathBuf]) -> Result<Outcome> {
    let read: Vec<Result<_>> = folders.par_iter().map(|folder| systems_in(folder)).collect();
    let found = Vec::from_iter(read.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten());
    let sources = BTreeMap::from_iter(found.iter().map(|it| (it.system.name, (it.folder.clone(), it.is_edited))));
    let systems = Vec::from_iter(found.into_iter().map(|it| (it.folder.display().to_string(), it.system)));
    let (configuration, decisions) = arguments.answers(&systems)?.unzip();
    let decisions = decisions.unwrap_or_default();
    let scan = Scan {
        date: selection::date(arguments.date)?.to_string(),
        repository: decisions.controller.name.clone().unwrap_or_else(|| "All systems".into()),
        tool_version: env!("CARGO_PKG_VERSION").into(),
        ..Scan::default()
    };
    let gathered = Gathered::Organisation(Box::new(Organisation::new(scan, systems, Vec::new())?));
    let mut analysis = Analysis::restore(gathered, &decisions, &decisions);
    let source = |name: &str| &sources[&name.into()];
    ensure_sound(&mut analysis, |name| &source(name).0)?;
    warn_of_older_evidence(&analysis, |name| source(name).0.clone());
    if !decisions.terms.is_empty() || !decisions.excludes.is_empty() {
        terminal::note(
            "warning: terms and excludes take effect only in a system's own gdpr-review.yaml, when it is scanned",
        );
    }
    record::read_own_tables(&mut analysis, |name| {
        let (folder, is_edited) = source(name);
        is_edited.then(|| Review::read(folder)).transpose()
    })?;
    let beside_answers = arguments.config.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
    let configured = Vec::from_iter(decisions.inventory.iter().map(|file| beside_answers.join(file)));
    let inventories = if arguments.inventory.is_empty() { &configured } else { &arguments.inventory };
    let root = inventories.first().and_then(|file| Some(file.canonicalize().ok()?.parent()?.to_owned()));
    analysis.read_inventories(&root.unwrap_or_default(), inventories)?;

    let review = Review::open(&arguments.out)?;
    let map = record::assemble(&analysis, &decisions, &review)?;
    scan::write(review, &map, analysis.store(configuration, &map), arguments.quiet)
}

struct Found {
    folder: PathBuf,
    system: SystemEvidence,
    /// The folder is this system's alone, and someone has worked on its tables.
    is_edited: bool,
}

fn systems_in(folder: &Path) -> Result<Vec<Found>> {
    let review = Review::read(folder)?;
    let stored = Scanned::read(&review)?;
    let found = |system, is_edited| Found { folder: folder.into(), system, is_edited };
    let mut current = stored.current_answers(None, None)?;
    if current.take_if(|(_, now)| !analysis::is_known_under(&stored.gathered, &stored.decisions(), now)).is_some() {
        terminal::note(&format!(
            "warning: the answers that {} was scanned with are used, as a service has been taken out since; scan it again",
            folder.display()
        ));
    }
    Ok(match stored.gathered {
        Gathered::Checkout(evidence) => {
            let name = evidence.scan.repository.clone();
            vec![found(SystemEvidence::new(&name, *evidence, current.or(stored.answers)), review.is_edited())]
        }
        Gathered::Organisation(all) => {
            if stored.answers.is_some() || review.is_edited() {
                terminal::note(&format!(
                    "warning: {} holds several systems. Their own answers count, but not those that were given for all of them",
                    folder.display()
                ));
            }
            let alone = |system| found(SystemEvidence { folder: String::new(), ..system }, false);
            all.systems.into_iter().map(alone).collect()
        }
    })
}

impl Arguments {
    /// The working directory may be one system's checkout, whose answers are not for all.
    fn answers(&self, systems: &[(String, SystemEvidence)]) -> Result<Option<Answers>> {
        let Some((mut file, decisions)) = Configuration::read(Path::new("."), self.config.as_deref())? else {
            return Ok(None);
        };
        let mut own = systems.iter().filter_map(|(_, system)| system.configuration.as_ref());
        if self.config.is_none() && (decisions.system.is_some() || own.any(|own| own.has_text_of(&file))) {
            terminal::note(&format!(
                "warning: ./{} is one system's; name the organisation's with --config",
                config::FILE_NAME
            ));
            return Ok(None);
        }
        // An export looks for the file only beside a folder of the usual name.
        file.is_named |= std::path::absolute(&self.out)? != std::path::absolute(scan::USUAL_FOLDER)?;
        Ok(Some((file, decisions)))
    }
}

/// Assesses each system once by itself, so that damage is blamed on its own folder before anything is written.
fn ensure_sound<'a>(analysis: &mut Analysis, folder_of: impl Fn(&str) -> &'a PathBuf + Sync) -> Result<()> {
    let digest = analysis.services().digest();
    let Gathered::Organisation(all) = &analysis.gathered else { return Ok(()) };
    let tried = all.systems.par_iter().map(|system| {
        let folder = folder_of(&system.name);
        system.evidence.ensure_known(analysis.services()).map_err(|error| scanned::unusable(folder, error))?;
        scanned::unless_damaged(folder, || Ok(analysis.assess_alone(&system.evidence, &system.decisions))).map(drop)
    });
    tried.collect::<Vec<Result<()>>>().into_iter().collect::<Result<()>>()?;
    if let Gathered::Organisation(all) = &mut analysis.gathered {
        all.scan.catalogue_digest = digest;
    }
    Ok(())
}

fn warn_of_older_evidence(analysis: &Analysis, folder_of: impl Fn(&str) -> PathBuf) {
    let older: Vec<PathBuf> = match &analysis.gathered {
        Gathered::Checkout(evidence) => Vec::from_iter(evidence.lacks_documents.then(|| folder_of(""))),
        Gathered::Organisation(all) => {
            all.systems.iter().filter(|it| it.evidence.lacks_documents).map(|it| folder_of(&it.name)).collect()
        }
    };
    if !older.is_empty() {
        let folders = prose::few(older.iter().map(|folder| folder.display()), FOLDERS_NAMED);
        terminal::note(&format!(
            "warning: the evidence in {folders} is from a version that kept nothing of inventories and privacy notices, \
             so those are missing from the drafts; scan again"
        ));
    }
}
