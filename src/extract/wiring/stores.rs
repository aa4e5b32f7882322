//! A file that defines several named file stores, of which the application selects one: Rails's `storage.yml`.

use std::collections::BTreeMap;

use super::setting::Setting;
use crate::catalogue::wiring::WIRING;
use crate::evidence::Weight;
use crate::model::Name;
use crate::words;

#[derive(Clone, Copy, Default)]
pub struct Store<'a> {
    pub driver: &'a str,
    /// Its driver is pointed at another vendor.
    pub has_endpoint: bool,
    /// Another is selected, so the framework's files do not go to this one.
    pub is_spare: bool,
    /// It is spare, or another store uses its driver with the driver's own vendor.
    pub leaves_driver_alone: bool,
}

/// By file and name.
pub struct Stores<'a>(BTreeMap<(Name, &'a str), Store<'a>>);

fn store_of(setting: &Setting) -> Option<(Name, &str)> {
    match setting.path.as_slice() {
        [file, name, _] if *file == WIRING.named_stores.file && setting.place.file.contains("config/storage.") => {
            Some((setting.place.file, name))
        }
        _ => None,
    }
}

impl<'a> Stores<'a> {
    pub fn of(settings: &'a [Setting]) -> Stores<'a> {
        let options = Vec::from_iter(settings.iter().filter_map(|setting| Some((store_of(setting)?, setting))));
        let is_selector = |it: &&Setting| {
            !options.is_empty()
                && it.weight > Weight::Development
                && WIRING.named_stores.selected_by.ends(&words::split(&it.path.join(" ")))
        };
        let selectors = Vec::from_iter(settings.iter().filter(is_selector));
        // A variable may select any of them, and a mirror names further ones.
        let is_fixed = !selectors.is_empty()
            && selectors.iter().all(|it| it.variable.is_none())
            && !options.iter().any(|(_, it)| it.value.eq_ignore_ascii_case("mirror"));
        let mut stores = BTreeMap::<_, Store>::new();
        for (key, option) in &options {
            let store = stores.entry(*key).or_default();
            store.is_spare = is_fixed && selectors.iter().all(|selector| selector.value != key.1);
            store.has_endpoint |= WIRING.keys.endpoint.has(&option.path[2]);
            if WIRING.keys.selector.has(&option.path[2]) {
                store.driver = &option.value;
            }
        }
        let unpointed = stores.values().filter(|store| !store.is_spare && !store.has_endpoint);
        let plain = std::collections::BTreeSet::from_iter(unpointed.map(|store| store.driver));
        stores
            .values_mut()
            .for_each(|store| store.leaves_driver_alone = store.is_spare || plain.contains(store.driver));
        Stores(stores)
    }

    /// The store that the setting is an option of.
    pub fn with(&self, setting: &'a Setting) -> Store<'a> {
        store_of(setting).and_then(|key| self.0.get(&key)).copied().unwrap_or_default()
    }
}
