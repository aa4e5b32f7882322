//! Services that fetch a feed from the application. Only the names of its functions tell of them.

use super::{Mention, Stated, Subject, Weight};
use crate::catalogue::wiring::WIRING;
use crate::extract::Source;
use crate::model::{EvidenceKind, Place};
use crate::syntax::Module;
use crate::words;

pub fn read(source: Source, module: &Module, stated: &mut Stated) {
    let path = source.file.path;
    if module.is_page || WIRING.is_aside(&path) || WIRING.has_browser_ending(&path) {
        return;
    }
    for (brand, id) in &WIRING.polling {
        // The first letter's case varies, and most names need not be split.
        let is_named = |name: &str| name.contains(&brand[1..]) && words::split(name).contains(brand);
        let named = module.functions.iter().find_map(|it| Some((it.name.filter(|name| is_named(name))?, it.line)));
        if let Some(((name, line), id)) = named.zip(source.catalogue.services.id_of(id)) {
            let (subject, place) = (Subject::Service(id), Place::new(path, line));
            stated.mentions.push(Mention::new(subject, EvidenceKind::Configuration, place, &name, Weight::Declared));
        }
    }
}
