//! Reads sub-processor inventories into entries. Never sees code flows.
//!
//! `discovery` says whether a file is worth reading, `formats` turns it into an `outline`, `listing`
//! groups the outline's text by provider, and `entry` works out what each group says.

mod agreement;
mod cell;
mod coverage;
mod data;
mod discovery;
mod entry;
mod formats;
#[cfg(test)]
mod fuzz;
mod group;
mod listing;
mod name;
mod outline;
mod sites;
mod table;
#[cfg(test)]
mod tests;
mod ticks;

use crate::evidence::inventory::{Document, Entry};
use crate::extract::Source;
use discovery::Candidate;
use outline::Outline;
use sites::Sites;

/// The file's entries, if it is an inventory.
pub fn read(source: Source, gaps: &mut Vec<String>) -> Option<Document> {
    if !source.file.kind.is_office() {
        let candidate = Candidate::of(source)?;
        return document(source, candidate, formats::read(source), gaps);
    }
    let outline = formats::office::read(source.file, source.catalogue.brands());
    let text = outline.text();
    document(source, Candidate::of(Source { text: &text, ..source })?, outline, gaps)
}

fn document(source: Source, candidate: Candidate, outline: Outline, gaps: &mut Vec<String>) -> Option<Document> {
    let listing = listing::read(&outline.blocks, source.catalogue.brands());
    let blanket_agreement =
        listing.paragraphs.iter().find(|line| agreement::covers_everyone(&line.text)).map(|line| line.number);
    let lines: Vec<&str> = source.text.lines().collect();
    let sites = Sites::of(&listing.groups, source.catalogue);
    let entries = listing.groups.into_iter().map(|group| Entry::new(group, &lines, &sites, source.catalogue));
    let document = candidate.confirm(Document {
        file: source.file.path,
        kind: source.file.kind,
        is_named: source.file.is_named_inventory,
        is_notice: candidate.is_notice(),
        entries: entries.collect(),
        prose: listing.prose,
        blanket_agreement,
        fault: outline.fault,
    })?;
    gaps.extend(document.fault.iter().map(|fault| fault.problem.clone()));
    Some(document)
}
