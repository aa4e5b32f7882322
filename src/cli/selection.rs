//! The arguments that say what to analyse, shared by the commands that read a checkout.

use std::num::NonZeroU8;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chrono::{DateTime, Local, NaiveDate};

use super::terminal;
use crate::analysis::{self, Analysis, Request};
use crate::checkout::Selection;
use crate::review::decisions::Decisions;

#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Arguments {
    /// The checkout to read
    #[arg(default_value = ".")]
    pub path: PathBuf,
    /// Report only on this folder or file of the checkout, and read it whatever its name (repeatable)
    #[arg(long, value_name = "PATH")]
    scope: Vec<String>,
    /// Leave out the files that match, as in .gitignore (repeatable)
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Use this file as the sub-processor inventory instead of looking for one (repeatable)
    #[arg(long, value_name = "FILE")]
    inventory: Vec<PathBuf>,
    /// The reviewer's answers [default: PATH/gdpr-review.yaml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The date on the drafts [default: SOURCE_DATE_EPOCH, then today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<NaiveDate>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroU8>,
    /// Show no progress and no closing summary
    #[arg(long, short)]
    pub quiet: bool,
}

impl Arguments {
    pub fn request(&self) -> anyhow::Result<Request> {
        ensure!(self.path.is_dir(), "{} is not a folder; give the folder of a checkout", self.path.display());
        let decisions = Decisions::load(&self.path, self.config.as_deref())?;
        let inventories = if self.inventory.is_empty() {
            decisions.inventory.iter().map(|file| self.path.join(file)).collect()
        } else {
            let in_checkout = |file: &PathBuf| Some(self.path.join(file)).filter(|path| path.exists());
            self.inventory.iter().map(|file| in_checkout(file).unwrap_or_else(|| file.clone())).collect()
        };
        let selection = Selection {
            scope: Selection::normalise_scope(&self.path, &self.scope)?,
            excludes: [decisions.excludes.as_slice(), &self.exclude].concat(),
            inventories,
            output: None,
        };
        Ok(Request { root: self.path.clone(), selection, decisions, date: date(self.date)?, deep: false })
    }

    pub fn analyse(&self, request: &Request) -> anyhow::Result<Analysis> {
        let threads = self.jobs.map_or(0, |jobs| usize::from(jobs.get()));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(crate::contain::STACK_BYTES);
        pool.build_global().context("could not start threads; try --jobs 1")?;
        let progress = terminal::progress(self.quiet);
        let analysis = rayon::scope(|_| analysis::analyse(request, &progress));
        progress.finish_and_clear();
        analysis
    }
}

/// The date on the drafts.
pub fn date(given: Option<NaiveDate>) -> anyhow::Result<NaiveDate> {
    if let Some(date) = given {
        return Ok(date);
    }
    match std::env::var("SOURCE_DATE_EPOCH") {
        Ok(seconds) if !seconds.is_empty() => {
            let moment = seconds.parse().ok().and_then(|seconds| DateTime::from_timestamp(seconds, 0));
            Ok(moment.context("SOURCE_DATE_EPOCH is not a number of seconds; correct it or pass --date")?.date_naive())
        }
        _ => Ok(Local::now().date_naive()),
    }
}
