//! Extensions of a database that are services in their own right.

use super::{Mention, Stated, Subject, Weight};
use crate::catalogue::wiring::WIRING;
use crate::extract::Source;
use crate::lines::Lines;
use crate::model::{EvidenceKind, Place};
use crate::words;

/// `CREATE EXTENSION vector`, in SQL or in a migration's string, and Prisma's `extensions = [vector]`.
pub fn read(source: Source, stated: &mut Stated) {
    let text = source.text;
    for (offset, _) in text.match_indices("EXTENSION").chain(text.match_indices("extension")) {
        let before = &text[text.ceil_char_boundary(offset.saturating_sub(80))..offset];
        let before = before.rsplit('\n').next().unwrap_or_default().trim().to_ascii_lowercase();
        let after = text[offset..text.floor_char_boundary(offset + 80)].split(['\n', ';']).next().unwrap_or_default();
        let is_declaration =
            before.ends_with("create") && !before.contains("--") || before.is_empty() && after.contains('[');
        let id = words::split(after).iter().find_map(|word| WIRING.sql_extensions.get_key_value(word));
        if let Some((name, id)) = id.filter(|_| is_declaration) {
            let place = Place::new(source.file.path, Lines::of(text).at(offset));
            let subject = source.catalogue.services.id_of(id).map(Subject::Service);
            stated
                .mentions
                .extend(subject.map(|it| Mention::new(it, EvidenceKind::Configuration, place, name, Weight::Declared)));
            return;
        }
    }
}
