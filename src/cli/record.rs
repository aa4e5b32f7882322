//! The record as it stands: the evidence, assessed under every decision wherever the reviewer made it.

use anyhow::Result;
use rayon::prelude::*;

use super::terminal;
use crate::analysis::Analysis;
use crate::assess::systems::{Assessor, Part};
use crate::evidence::Gathered;
use crate::model::{DataMap, REGISTER, WORKBOOK};
use crate::render::documents;
use crate::render::folder::Review;
use crate::review::decisions::Decisions;
use crate::review::decisions::cells::{self, MOST_ADDED_ROWS, ReadBack};
use crate::review::merge::Edits;

/// `cells` says why the evidence may be assessed twice. Nothing is written.
pub fn assemble(analysis: &Analysis, configured: &Decisions, review: &Review) -> Result<DataMap> {
    if let Some(assessor) = analysis.assessor() {
        return of_systems(&assessor, configured, review);
    }
    let worded = |decisions: &Decisions| {
        let mut map = analysis.assess(decisions);
        documents::fill_rows(&mut map).map(|()| map)
    };
    let first = worded(configured)?;
    let (ropa, register) = edits(review, &first)?;
    let read_back = ReadBack::new(configured, &first, &ropa, &register);
    follow(&read_back, configured, first, worded)
}

/// The ROPA's cells decide only for their own system, and the register's for all.
fn of_systems(assessor: &Assessor, configured: &Decisions, review: &Review) -> Result<DataMap> {
    let worded = |part: &Part, mut map: DataMap| {
        documents::fill_activities(&mut map)?;
        part.complete_rows(&mut map);
        anyhow::Ok(map)
    };
    let parts = |decisions| {
        let mut parts = assessor.parts(decisions);
        parts.par_iter_mut().try_for_each(|part| {
            let map = std::mem::take(&mut part.map);
            worded(part, map).map(|map| part.map = map)
        })?;
        anyhow::Ok(parts)
    };
    let mut firsts = parts(configured)?;
    let mut outline = assessor.outline(configured, &firsts);
    documents::fill_register(&mut outline)?;
    let ((ropa, register), unedited) = (edits(review, &outline)?, Edits::default());
    let for_all = ReadBack::new(configured, &outline, &unedited, &register);
    warn_of_unread(&for_all);
    let controller = cells::controller(&configured.controller, &outline, &ropa);
    let shared = Decisions { controller, ..for_all.decisions.clone() };

    let seconds = if shared == *configured { Vec::new() } else { parts(&shared)? };
    let seconds =
        Vec::from_iter(seconds.into_iter().map(Some).chain(std::iter::repeat_with(|| None)).take(firsts.len()));
    let by_system = ropa.by_system();
    firsts.par_iter_mut().zip(seconds).try_for_each(|(part, second)| {
        let edits = by_system.get(&part.name().map(|name| name.as_str())).unwrap_or(&unedited);
        let read_back = ReadBack::new(&second.as_ref().unwrap_or(part).decisions, &part.map, edits, &unedited);
        second.into_iter().for_each(|second| *part = second);
        let map = std::mem::take(&mut part.map);
        let again = |decisions: &Decisions| worded(part, assessor.assess(part.system, decisions));
        follow(&read_back, &part.decisions, map, again).map(|map| part.map = map)
    })?;
    let mut map = assessor.join(&shared, firsts);
    documents::fill_register(&mut map)?;
    for_all.complete_register(&mut map);
    Ok(map)
}

/// `map` was assessed under `decisions`, and is assessed again if a cell adds to them.
fn follow(
    read_back: &ReadBack,
    decisions: &Decisions,
    mut map: DataMap,
    worded: impl Fn(&Decisions) -> Result<DataMap>,
) -> Result<DataMap> {
    warn_of_unread(read_back);
    if read_back.decisions != *decisions {
        // Only the configuration can misspell a name.
        let unmatched = std::mem::take(&mut map.drafts.unmatched);
        map = worded(&read_back.decisions)?;
        map.drafts.unmatched = unmatched;
    }
    read_back.complete(&mut map);
    Ok(map)
}

fn edits(review: &Review, first: &DataMap) -> Result<(Edits, Edits)> {
    let (ropa, register) = review.edits(first)?;
    for (name, _) in
        [(WORKBOOK, &ropa), (REGISTER, &register)].iter().filter(|(_, it)| it.added.len() > MOST_ADDED_ROWS)
    {
        terminal::note(&format!(
            "warning: all of your own rows in {name} are kept, but only the first {MOST_ADDED_ROWS} reach the other drafts"
        ));
    }
    Ok((ropa, register))
}

fn warn_of_unread(read_back: &ReadBack) {
    for (place, words) in read_back.unread_in_own_rows() {
        terminal::note(&format!(
            "warning: {}, row {}: kept, but no decision was read from {words:?}",
            place.file, place.line
        ));
    }
}

/// Adds to each system's decisions what was typed in its own tables. `review_of` gives a system's folder, if it has
/// been edited and is at hand.
pub fn read_own_tables(
    analysis: &mut Analysis,
    review_of: impl Fn(&str) -> Result<Option<Review>> + Sync,
) -> Result<()> {
    let Gathered::Organisation(all) = &analysis.gathered else { return Ok(()) };
    let read = all.systems.par_iter().map(|system| {
        let review = review_of(&system.name)?;
        if review.is_none() && system.edits.is_none() {
            return Ok(None);
        }
        let mut first = analysis.assess_alone(&system.evidence, &system.decisions);
        documents::fill_rows(&mut first)?;
        let typed = review.as_ref().map(|review| review.edits(&first)).transpose()?.or_else(|| system.edits.clone());
        let as_processor = review.map(|review| review.processor_edits(&first)).transpose()?;
        let (ropa, register) = typed.unwrap_or_default();
        let mut decisions = ReadBack::new(&system.decisions, &first, &ropa, &register).decisions;
        // Rows that were added there are ours to write here.
        decisions.activities.values_mut().for_each(|answer| answer.is_own_row = false);
        decisions.services.values_mut().for_each(|answer| answer.is_own_row = false);
        let edits = (!ropa.is_empty() || !register.is_empty()).then_some((ropa, register));
        Ok(Some((edits, as_processor.unwrap_or_else(|| system.processor_edits.clone()), decisions)))
    });
    let read: Vec<_> = read.collect::<Vec<Result<_>>>().into_iter().collect::<Result<_>>()?;
    for (system, read) in analysis.gathered.systems_mut().iter_mut().zip(read) {
        if let Some(read) = read {
            (system.edits, system.processor_edits, system.decisions) = read;
        }
    }
    Ok(())
}
