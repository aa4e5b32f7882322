//! The evidence in a review folder, made ready to be assessed again.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::{record, scan};
use crate::analysis::Analysis;
use crate::contain;
use crate::evidence::Gathered;
use crate::evidence::stored::{self, Stored};
use crate::model::DataMap;
use crate::render::folder::{FINDINGS, Review};
use crate::review::config::{self, Configuration};
use crate::review::decisions::Decisions;

pub type Answers = (Configuration, Decisions);

pub struct Scanned {
    pub folder: PathBuf,
    pub gathered: Gathered,
    /// Those that the scan was given.
    pub answers: Option<Answers>,
}

impl Scanned {
    pub fn read(review: &Review) -> Result<Scanned> {
        let (folder, shown) = (review.path(), review.path().display());
        let bytes = match review.file(stored::FILE_NAME)? {
            Some(bytes) => bytes,
            None if folder.join(FINDINGS).exists() => bail!(
                "{shown} has no {}, which earlier versions did not write; run `gdpr-review scan` again. Your edits are kept",
                stored::FILE_NAME
            ),
            None => {
                bail!("there is no scan in {shown}; run `gdpr-review scan` first, and name the folder that it writes")
            }
        };
        let Stored { configuration, mut gathered, .. } =
            Stored::parse(&bytes).map_err(|error| unusable(folder, error))?;
        let path = folder.join(stored::FILE_NAME);
        for system in gathered.systems_mut() {
            system.decisions =
                system.configuration.as_ref().map(|file| file.decisions(&path)).transpose()?.unwrap_or_default();
        }
        let answers = configuration.map(|file| file.decisions(&path).map(|decisions| (file, decisions))).transpose()?;
        Ok(Scanned { folder: folder.into(), gathered, answers })
    }

    /// Today's answers: `explicit`, else the file in `checkout` or beside the folder. `None` when only the copy in the
    /// evidence is at hand. The working directory may be another application's, so it is not looked in.
    pub fn current_answers(&self, explicit: Option<&Path>, checkout: Option<&Path>) -> Result<Option<Answers>> {
        if explicit.is_some() {
            return Configuration::read(&self.folder, explicit);
        }
        let beside = self.folder.canonicalize().ok().filter(|folder| folder.ends_with(scan::USUAL_FOLDER));
        let checkout = checkout.filter(|path| path.join(config::FILE_NAME).exists()).map(Path::to_owned);
        let checkout = checkout.or_else(|| Some(beside?.parent()?.to_owned()));
        let was_named = self.answers.as_ref().is_some_and(|(file, _)| file.is_named);
        checkout.filter(|_| !was_named).map_or(Ok(None), |checkout| Configuration::read(&checkout, None))
    }

    pub fn decisions(&self) -> Decisions {
        self.answers.as_ref().map(|(_, decisions)| decisions.clone()).unwrap_or_default()
    }

    pub fn restore(self, now: &Decisions) -> Result<Analysis> {
        let scanned = self.decisions();
        let mut analysis = Analysis::restore(self.gathered, &scanned, now);
        for evidence in analysis.gathered.evidence() {
            evidence.ensure_known(analysis.services()).map_err(|error| unusable(&self.folder, error))?;
        }
        unless_damaged(&self.folder, || record::read_own_tables(&mut analysis, |_| Ok(None)))?;
        Ok(analysis)
    }
}

pub fn assemble(analysis: &Analysis, decisions: &Decisions, review: &Review) -> Result<DataMap> {
    unless_damaged(review.path(), || record::assemble(analysis, decisions, review))
}

/// A file that was edited by hand can refer to what it does not hold.
pub fn unless_damaged<T>(folder: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
    contain::quietly(work).map_err(|_| unusable(folder, anyhow!("it is damaged")))?
}

pub fn unusable(folder: &Path, error: anyhow::Error) -> anyhow::Error {
    anyhow!("cannot read {}: {error:#}. Scan again to renew it", folder.join(stored::FILE_NAME).display())
}

/// A line for the terminal, if the answers have changed in a way that only a scan can follow.
pub fn unfollowed(now: &Decisions, scanned: &Decisions) -> Option<&'static str> {
    fn claims(decisions: &Decisions) -> Vec<&String> {
        decisions.services.values().flat_map(|answer| answer.hosts.iter().chain(&answer.packages)).collect()
    }
    let is_changed = now.terms != scanned.terms || now.excludes != scanned.excludes || claims(now) != claims(scanned);
    is_changed.then_some("warning: changes to terms, excludes, hosts and packages take effect only with the next scan")
}
