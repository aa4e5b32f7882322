//! Which library a class belongs to, when a file imports whole namespaces and names the class bare.

use crate::catalogue::clients::CLIENTS;
use crate::catalogue::frameworks::{FRAMEWORKS, Hint};
use crate::catalogue::models::MODELS;
use crate::catalogue::services::Services;
use crate::model::Name;
use crate::syntax::Language;
use crate::words;

/// The class's whole name, if it is one that can send. Any other class may stay unknown.
pub fn class_among(namespaces: &[Name], name: Name, language: Language, services: &Services) -> Option<Name> {
    let whole = |namespace: &Name| format!("{namespace}.{name}");
    if let Some(modelled) = namespaces.iter().map(whole).find(|path| MODELS.lists(language, path)) {
        return Some(modelled.into());
    }
    let hints = FRAMEWORKS.hints_in(language, &name);
    if MODELS.lists(language, &name) || hints.has(Hint::PlatformClass) {
        return None;
    }
    let (own_words, lower) = (words::split(&name), name.to_ascii_lowercase());
    // An interface that does not name its maker is usually the framework's.
    let is_client = hints.has(Hint::SdkClass) && own_words.first().is_some_and(|first| first != "i");
    let likelihood = |namespace: &Name| {
        let is_service = services.by_import(language, &whole(namespace)).is_some();
        let is_branded = CLIENTS.brands_in(language, namespace).iter().any(|brand| lower.contains(brand));
        // `GoogleGeocoder` in `Geocoding.Google`.
        let is_own_part = is_service
            && namespace
                .rsplit_once('.')
                .is_some_and(|(start, last)| name.starts_with(last) && services.by_import(language, start).is_none());
        let is_branded = is_branded || is_own_part;
        let shared = words::split(namespace).iter().filter(|word| own_words.contains(word)).count();
        let is_unlisted = is_branded && hints.has(Hint::ClientName);
        // Where a model says what a library's classes are called, its word replaces the general guess.
        let is_named_so = MODELS.options(language, namespace).and_then(|it| Some(it.classes.as_ref()?.of(&name)));
        let is_candidate = is_service && (is_branded || is_named_so.unwrap_or(is_client)) || is_unlisted;
        is_candidate.then_some((is_branded, is_named_so == Some(true), is_service, shared))
    };
    let ranked =
        Vec::from_iter(namespaces.iter().rev().filter_map(|namespace| Some((likelihood(namespace)?, namespace))));
    let (best, namespace) = *ranked.iter().max_by_key(|(rank, _)| *rank)?;
    // Between two vendors, a toss of a coin would give one of them the other's data.
    let vendor = |namespace: &Name| services.by_import(language, &whole(namespace)).map(|id| services[id].owner());
    let is_disputed = ranked.iter().any(|(rank, other)| *rank == best && vendor(other) != vendor(namespace));
    (!is_disputed).then(|| whole(namespace).into())
}
