//! The one way through: checkout, syntax, extract, flow, assess.

mod repository;
mod systems;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;

use self::repository::{Analysed, Sources};
use crate::assess::systems::Assessor;
use crate::catalogue::Catalogue;
use crate::catalogue::services::Services;
use crate::checkout::{Checkout, File, Omission, Selection, Unread};
use crate::evidence::inventory::Document;
use crate::evidence::stored::Stored;
use crate::evidence::{Evidence, Flows, Functions, Gathered, Schemas};
use crate::extract::{Source, data, signs, wiring};
use crate::model::{Coverage, DataMap, Gap, Scan};
use crate::review::config::Configuration;
use crate::review::decisions::Decisions;
use crate::units::{UnitId, Units};
use crate::{assess, contain, functions, inventory, lang, syntax};

/// From here on, memory matters more than the time that it takes to save some.
const MANY_FILES: usize = 8000;

pub struct Request {
    pub root: PathBuf,
    pub selection: Selection,
    pub decisions: Decisions,
    pub date: chrono::NaiveDate,
    pub deep: bool,
}

/// All that is kept of one file.
#[derive(Default)]
struct Reading {
    lines: Option<usize>,
    left_out: Option<Omission>,
    module: Option<syntax::Module>,
    declared: data::Declared,
    stated: wiring::Stated,
    seen: signs::Seen,
    inventory: Option<Document>,
    gaps: Vec<String>,
    /// A page's code in a second language, or what a container's file stands for: a module of its own.
    embedded: Option<Box<Reading>>,
}

/// All that was learnt of a checkout, or of several. It can be assessed under any decisions that name the same services
/// and terms.
pub struct Analysis {
    pub gathered: Gathered,
    catalogue: Catalogue,
    deep: bool,
    /// The date of a single checkout's drafts, if not that of its scan.
    pub today: Option<String>,
}

impl Analysis {
    pub fn assess(&self, decisions: &Decisions) -> DataMap {
        match &self.gathered {
            Gathered::Checkout(evidence) => self.assess_alone(evidence, decisions),
            Gathered::Organisation(all) => {
                let assessor = Assessor::new(all, &self.catalogue, self.deep);
                assessor.join(decisions, assessor.parts(decisions))
            }
        }
    }

    pub fn assess_alone(&self, evidence: &Evidence, decisions: &Decisions) -> DataMap {
        let mut inputs = assess::Inputs::new(evidence, decisions, &self.catalogue, self.deep);
        inputs.today = self.today.as_deref().unwrap_or(inputs.today);
        assess::data_map(&inputs)
    }

    /// `None` for a single checkout.
    pub fn assessor(&self) -> Option<Assessor<'_>> {
        let Gathered::Organisation(all) = &self.gathered else { return None };
        Some(Assessor::new(all, &self.catalogue, self.deep))
    }

    pub fn services(&self) -> &Services {
        &self.catalogue.services
    }

    /// `map` is what it was assessed as.
    pub fn store(mut self, configuration: Option<Configuration>, map: &DataMap) -> Stored {
        if let Gathered::Checkout(evidence) = &mut self.gathered {
            evidence.compared_notice.get_or_insert_with(|| map.overlays.notice.clone().unwrap_or_default());
        }
        Stored::new(self.gathered, configuration, &self.catalogue)
    }

    /// `scanned` are the decisions that the evidence was gathered under, whose services it may name. Each system must
    /// have its own.
    pub fn restore(gathered: Gathered, scanned: &Decisions, now: &Decisions) -> Analysis {
        let services = scanned.services.clone().into_iter().chain(now.services.clone()).collect();
        let catalogue = Catalogue::load(&systems::services(gathered.systems(), services), &scanned.terms);
        Analysis { gathered, catalogue, deep: false, today: None }
    }

    /// The organisation's own, which take the place of its systems'.
    pub fn read_inventories(&mut self, root: &Path, files: &[PathBuf]) -> anyhow::Result<()> {
        let Gathered::Organisation(all) = &mut self.gathered else { return Ok(()) };
        all.inventories.clear();
        for file in &Checkout::of_inventories(root, files)?.files {
            let document = contain::quietly(|| read_file(file, &self.catalogue)).ok().and_then(|it| it.inventory);
            let problem = document.as_ref().map_or(Some("it lists nothing"), |it| Some(&it.fault.as_ref()?.problem));
            if let Some(problem) = problem {
                anyhow::bail!("cannot read the inventory {}: {problem}; correct it or name another file", file.path);
            }
            all.inventories.extend(document);
        }
        Ok(())
    }
}

/// Whether the evidence can do without the `scanned` answers, which may be all that tells of a service that it names.
pub fn is_known_under(gathered: &Gathered, scanned: &Decisions, now: &Decisions) -> bool {
    scanned.services.keys().all(|key| now.services.contains_key(key)) || {
        let services = Services::load(&systems::services(gathered.systems(), now.services.clone()));
        gathered.evidence().iter().all(|evidence| evidence.ensure_known(&services).is_ok())
    }
}

/// Reads the checkout. The catalogue is loaded meanwhile.
pub fn analyse(request: &Request, progress: &ProgressBar) -> anyhow::Result<Analysis> {
    let (catalogue, checkout) = rayon::join(
        || Catalogue::load(&request.decisions.services, &request.decisions.terms),
        || Checkout::walk(&request.root, &request.selection),
    );
    let checkout = checkout?;
    progress.set_length(checkout.files.len() as u64);
    if !checkout.systems().is_empty() {
        return systems::analyse(request, checkout, catalogue, progress);
    }
    let evidence = gather(checkout, &request.selection, request.date, &catalogue, progress);
    Ok(Analysis { gathered: Gathered::Checkout(Box::new(evidence)), catalogue, deep: request.deep, today: None })
}

fn gather(
    checkout: Checkout,
    selection: &Selection,
    date: chrono::NaiveDate,
    catalogue: &Catalogue,
    progress: &ProgressBar,
) -> Evidence {
    let read = |file| {
        let reading = contain::quietly(|| read_file(file, catalogue));
        // Modules are most of a large scan's memory, and a copy has no spare capacity.
        let compact = |reading: Reading| Reading { module: reading.module.clone(), ..reading };
        let reading = if checkout.files.len() > MANY_FILES { reading.map(compact) } else { reading };
        progress.inc(1);
        reading.unwrap_or_else(|bug| Reading::failed(format!("{bug} stopped its analysis")))
    };
    let readings: Vec<Reading> = checkout.files.par_iter().with_max_len(8).map(read).collect();
    let mut coverage = coverage(&checkout, &readings, selection);

    let mut units = Units::find(checkout.files.iter().map(|file| file.path.as_str()), &checkout.repositories);
    let (mut repositories, mut inventories, mut seen) = (BTreeMap::<UnitId, Sources>::new(), Vec::new(), Vec::new());
    for (file, reading) in checkout.files.iter().zip(readings) {
        let sources = repositories.entry(units.repository_of(&file.path)).or_default();
        for reading in reading.with_embedded() {
            sources.modules.extend(reading.module);
            sources.declared.push(reading.declared);
            sources.stated.push(reading.stated);
            inventories.extend(reading.inventory);
            seen.push(reading.seen);
        }
    }
    let analyse = |(root, sources)| repository::analyse(root, sources, units.clone(), catalogue);
    let analysed: Vec<Analysed> = repositories.into_par_iter().map(analyse).collect();

    let (mut modules, mut schemas, mut flows) = (Vec::new(), Schemas::default(), Flows::default());
    let (mut configured, mut imports) = (Vec::new(), BTreeSet::new());
    for mut repository in analysed {
        flows.append(repository.flows, modules.len() as u32);
        modules.append(&mut repository.modules);
        schemas.fields.append(&mut repository.schemas.fields);
        schemas.entities.append(&mut repository.schemas.entities);
        configured.push(repository.configured);
        imports.append(&mut repository.imports);
        seen.append(&mut repository.deletions);
    }
    let signs = signs::combine(seen);
    schemas.fields.sort_by_key(|field| (field.place, field.name));
    units.add_imports(&imports);
    coverage.not_fully_read.extend(flows.gaps.iter().cloned());
    coverage.not_fully_read.sort();
    coverage.not_fully_read.dedup();

    let scan = Scan {
        banner: String::new(),
        date: date.to_string(),
        repository: checkout.name,
        commit: checkout.commit,
        scope: selection.scope.clone(),
        excludes: selection.excludes.clone(),
        catalogue_digest: catalogue.services.digest(),
        tool_version: env!("CARGO_PKG_VERSION").into(),
    };
    inventories.retain(|document| document.is_named || selection.inventories.is_empty());
    let functions = Functions::default();
    let mut evidence = Evidence {
        scan,
        coverage,
        schemas,
        units,
        configured,
        signs,
        flows,
        functions,
        inventories,
        compared_notice: None,
        lacks_documents: false,
    };
    evidence.functions = functions::describe(&modules, &evidence);
    // Freeing millions of expressions takes a while, so the drafts are written meanwhile.
    rayon::spawn(move || drop(modules));
    evidence
}

impl Reading {
    fn with_embedded(mut self) -> impl Iterator<Item = Reading> {
        let embedded = self.embedded.take().map(|embedded| *embedded);
        std::iter::once(self).chain(embedded)
    }

    fn failed(reason: String) -> Reading {
        Reading { gaps: vec![reason], ..Reading::default() }
    }
}

fn read_file(file: &File, catalogue: &Catalogue) -> Reading {
    let text = match file.read() {
        Ok(text) => text,
        Err(Unread::Gap(reason)) => return Reading::failed(reason),
        Err(Unread::LeftOut(omission)) => return Reading { left_out: Some(omission), ..Reading::default() },
    };
    let lowered = lang::lower(file, &text);
    let mut gaps = Vec::from_iter(lowered.gap);
    let source = Source { file, text: &text, module: lowered.module.as_ref(), catalogue };
    let embedded = lowered.embedded.map(|module| read_embedded(module, source, &mut gaps));
    let wired = || Some(Reading { module: Some(wiring::container::as_code(source)?), ..Reading::default() });
    Reading {
        lines: Some(text.lines().count()),
        left_out: None,
        declared: data::read(source, &mut gaps),
        stated: wiring::read(source, &mut gaps),
        seen: signs::read(source),
        inventory: inventory::read(source, &mut gaps),
        embedded: embedded.or_else(wired).map(Box::new),
        module: lang::with_template(lowered.module, file, &text),
        gaps,
    }
}

fn read_embedded(module: syntax::Module, page: Source, gaps: &mut Vec<String>) -> Reading {
    let source = Source { text: "", module: Some(&module), ..page };
    Reading {
        stated: wiring::read(source, gaps),
        seen: signs::read(source),
        module: Some(module),
        ..Reading::default()
    }
}

fn coverage(checkout: &Checkout, readings: &[Reading], selection: &Selection) -> Coverage {
    let mut coverage = Coverage { no_code_read: true, ..checkout.coverage.clone() };
    for (file, reading) in checkout.files.iter().zip(readings) {
        if let Some(lines) = reading.lines {
            let count = coverage.languages.entry(file.kind.label().into()).or_default();
            count.files += 1;
            count.lines += lines;
        }
        if let Some(omission) = reading.left_out {
            coverage.leave_out(omission.label(), file.path);
        }
        coverage.no_code_read &= reading.module.is_none() || !selection.covers(&file.path);
        let gaps = reading.gaps.iter().map(|reason| Gap { file: file.path, reason: reason.clone() });
        coverage.not_fully_read.extend(gaps);
    }
    coverage
}
