//! Where a dependency is described: installed, or in a lock file, beside its manifest or above it.

use rustc_hash::FxHashMap;

use super::formats::{self, Entry, LISTS};
use crate::catalogue::services::package_key;
use crate::checkout::Folder;

const LIST_BYTES: usize = 16 << 20;
const PACKAGE_BYTES: usize = 256 << 10;
/// For one repository.
const ALL_BYTES: usize = 128 << 20;
const VIRTUAL_ENVIRONMENTS: [&str; 3] = [".venv", "venv", "env"];

/// Packages are found by their `package_key`.
enum Shelf {
    NodeModules(Folder),
    /// With the name of each package's `.dist-info`.
    SitePackages(Folder, FxHashMap<String, String>),
    List(FxHashMap<String, Entry>),
}

/// Each list is read once, however many manifests share it.
#[derive(Default)]
pub struct Shelves {
    opened: FxHashMap<Folder, FxHashMap<&'static str, Vec<Shelf>>>,
    spent: Spent,
}

#[derive(Default)]
struct Spent(usize);

impl Spent {
    fn read(&mut self, folder: &Folder, path: &str, limit: usize) -> Option<String> {
        (self.0 < ALL_BYTES).then(|| folder.read(path, limit))?.inspect(|text| self.0 += text.len())
    }
}

impl Shelves {
    /// `folders` are nearest first.
    pub fn find(&mut self, folders: &[Folder], ecosystem: &'static str, name: &str) -> Option<Entry> {
        let (key, spent) = (package_key(name), &mut self.spent);
        folders.iter().find_map(|folder| {
            let shelves = self.opened.entry(folder.clone()).or_default().entry(ecosystem);
            shelves.or_insert_with(|| open(folder, ecosystem, spent)).iter().find_map(|shelf| match shelf {
                Shelf::NodeModules(folder) => {
                    formats::package_json(&spent.read(folder, &format!("{name}/package.json"), PACKAGE_BYTES)?)
                }
                Shelf::SitePackages(folder, names) => Some(formats::wheel(&spent.read(
                    folder,
                    &format!("{}/METADATA", names.get(&key)?),
                    PACKAGE_BYTES,
                )?)),
                Shelf::List(entries) => entries.get(&key).cloned(),
            })
        })
    }
}

/// What is installed comes first, as it says most.
fn open(folder: &Folder, ecosystem: &str, spent: &mut Spent) -> Vec<Shelf> {
    let installed = match ecosystem {
        "npm" => folder.folder("node_modules").map(Shelf::NodeModules),
        "pypi" => VIRTUAL_ENVIRONMENTS.iter().find_map(|name| site_packages(&folder.folder(name)?)),
        _ => None,
    };
    let lists = LISTS.iter().filter(|(own, ..)| *own == ecosystem).filter_map(|(_, path, read)| {
        let entries = read(&spent.read(folder, path, LIST_BYTES)?);
        Some(Shelf::List(entries.into_iter().map(|entry| (package_key(&entry.name), entry)).collect()))
    });
    installed.into_iter().chain(lists).collect()
}

fn site_packages(environment: &Folder) -> Option<Shelf> {
    let versioned = || {
        let library = environment.folder("lib")?;
        library.names().iter().find_map(|python| library.folder(&format!("{python}/site-packages")))
    };
    let folder = environment.folder("Lib/site-packages").or_else(versioned)?;
    let keyed = |name: String| Some((package_key(name.strip_suffix(".dist-info")?.rsplit_once('-')?.0), name));
    let names = folder.names().into_iter().filter_map(keyed).collect();
    Some(Shelf::SitePackages(folder, names))
}
