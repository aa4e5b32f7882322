//! A folder that holds several repositories: each is scanned as it would be alone, and becomes a system.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use super::{Analysis, Request, gather};
use crate::catalogue::Catalogue;
use crate::catalogue::services::ServiceAnswer;
use crate::checkout::{Checkout, Selection};
use crate::evidence::{Gathered, Organisation, SystemEvidence};
use crate::paths::{is_in_scope, name_of};
use crate::review::config::Configuration;
use crate::review::decisions::Decisions;
use crate::review::decisions::layers::SystemNames;

/// What lies outside the repositories is a system too, if it has code. Its inventories are for all of them.
pub fn analyse(
    request: &Request,
    mut outer: Checkout,
    catalogue: Catalogue,
    progress: &ProgressBar,
) -> Result<Analysis> {
    let folders = outer.systems();
    let mut systems = Vec::new();
    for folder in &folders {
        let is_namesake = |other: &String| other != folder && name_of(other) == name_of(folder);
        let name =
            if folders.iter().any(is_namesake) || name_of(folder) == outer.name { folder } else { name_of(folder) };
        let system = repository(request, folder, name, &catalogue, progress)?;
        systems.extend(system.map(|system| (request.root.join(folder).display().to_string(), system)));
    }
    outer.retain(|path| !is_in_scope(path, &folders));
    let mut evidence = gather(outer, &request.selection, request.date, &catalogue, progress);
    let (scan, inventories) = (evidence.scan.clone(), std::mem::take(&mut evidence.inventories));
    let is_named = evidence.configured.iter().any(|it| it.mentions.iter().any(|it| evidence.covers(&it.place.file)));
    let is_unread = !evidence.coverage.not_analysed.is_empty() || !evidence.coverage.not_fully_read.is_empty();
    if !evidence.coverage.no_code_read
        || !evidence.schemas.fields.is_empty()
        || is_named
        || is_unread
        || systems.is_empty()
    {
        let mut name = request.decisions.system.clone().unwrap_or_else(|| scan.repository.clone());
        if systems.iter().any(|(_, system)| system.name.to_lowercase() == name.to_lowercase()) {
            name += " (top folder)";
        }
        systems.push((request.root.display().to_string(), SystemEvidence::new(&name, evidence, None)));
    }
    let gathered = Gathered::Organisation(Box::new(Organisation::new(scan, systems, inventories)?));
    let mut analysis = Analysis::restore(gathered, &request.decisions, &Decisions::default());
    analysis.deep = request.deep;
    // The notice's wording is not stored, so what it lacks has to be.
    let Gathered::Organisation(all) = &analysis.gathered else { return Ok(analysis) };
    let compare = |it: &SystemEvidence| {
        let has_notice = !it.evidence.signs.notice_words.is_empty();
        has_notice.then(|| analysis.assess_alone(&it.evidence, &it.decisions).overlays.notice).flatten()
    };
    let notices = Vec::from_iter(all.systems.iter().map(compare));
    for (system, notice) in analysis.gathered.systems_mut().iter_mut().zip(notices) {
        system.evidence.compared_notice = Some(notice.unwrap_or_default());
    }
    Ok(analysis)
}

/// `None` if it lies outside the scope.
fn repository(
    request: &Request,
    folder: &str,
    name: &str,
    shared: &Catalogue,
    progress: &ProgressBar,
) -> Result<Option<SystemEvidence>> {
    let (root, wider) = (request.root.join(folder), &request.decisions);
    let Some(scope) = request.selection.scope_within(folder) else { return Ok(None) };
    let answers = Configuration::read(&root, None)?;
    let own = answers.as_ref().map(|(_, decisions)| decisions.clone()).unwrap_or_default();
    let inventories = own.inventory.iter().map(|file| root.join(file)).collect();
    let output = request.selection.output.clone();
    let selection = Selection { scope, excludes: own.excludes.clone(), inventories, output };
    let mut checkout = Checkout::walk(&root, &selection).with_context(|| format!("in {}", root.display()))?;
    let exclusions = request.selection.exclusions()?;
    checkout.retain(|path| {
        !exclusions.matched_path_or_any_parents(format!("{folder}/{path}"), path.ends_with('/')).is_ignore()
    });
    let extended = (!own.services.is_empty() || !own.terms.is_empty()).then(|| {
        let services = wider.services.clone().into_iter().chain(own.services).collect();
        Catalogue::load(&services, &wider.terms.clone().into_iter().chain(own.terms).collect())
    });
    let evidence = gather(checkout, &selection, request.date, extended.as_ref().unwrap_or(shared), progress);
    Ok(Some(SystemEvidence { folder: format!("{folder}/"), ..SystemEvidence::new(name, evidence, answers) }))
}

/// The answers that one catalogue for all the systems is made with. Who a vendor is and how it is recognised are
/// shared, so that it has one row; all else that is said for one system is left out.
pub fn services(systems: &[SystemEvidence], wider: BTreeMap<String, ServiceAnswer>) -> BTreeMap<String, ServiceAnswer> {
    let names = SystemNames::new(systems.iter().map(|system| system.name.as_str()));
    let (particular, mut all): (BTreeMap<_, _>, _) =
        wider.into_iter().partition(|(key, _)| names.split(key).0.is_some());
    let particular = particular.iter().map(|(key, answer)| (names.split(key).1, answer));
    let own = systems.iter().flat_map(|system| &system.decisions.services).map(|(key, answer)| (key.as_str(), answer));
    for (key, answer) in particular.chain(own) {
        let known = all.entry(key.to_owned()).or_default();
        known.name = known.name.take().or_else(|| answer.name.clone());
        known.kind = known.kind.take().or_else(|| answer.kind.clone());
        for (known, more) in [(&mut known.hosts, &answer.hosts), (&mut known.packages, &answer.packages)] {
            let new = Vec::from_iter(more.iter().filter(|it| !known.contains(it)).cloned());
            known.extend(new);
        }
    }
    all
}
