//! What libraries' calls do, by their resolved path: `references/models/`, whose README explains the format.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::frameworks::{Channel, FRAMEWORKS, Idioms};
use super::languages;
use crate::model::{Element, Name};
use crate::syntax::Language;
use crate::words;
use crate::yaml::reference;

pub static MODELS: LazyLock<Models> = LazyLock::new(Models::load);

/// Each start of a path is looked up, which would be quadratic without a bound.
const LONGEST_KNOWN_PATH: usize = 256;
const SEPARATORS: [char; 4] = ['#', '.', '/', '\\'];
/// Stands for a call of the path itself.
const ITSELF: &str = "()";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Plain {
    Http,
    Wrapper,
    /// It passes messages inside the application.
    Events,
    /// It sends nothing, but its objects are told apart for the effects of their methods.
    Local,
    /// A client that the catalogue lacks. No model says so: `flow/clients.yaml` is how one is known.
    #[serde(skip)]
    Unlisted,
}

/// What kind of client a library is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(untagged)]
pub enum Role {
    Plain(Plain),
    Channel { channel: Channel },
    Selector { selector: Name },
}

impl Role {
    pub const HTTP: Role = Role::Plain(Plain::Http);
    pub const UNLISTED: Role = Role::Plain(Plain::Unlisted);
    pub const LOG: Role = Role::Channel { channel: Channel::Log };
}

/// Parts of a call, any of which may be there: `0`, `1..`, `args`, `this`, `0.*.data`, `1|args`.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "Written")]
pub struct Slot(pub Vec<(Start, Vec<Step>)>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Receiver,
    Position(usize),
    /// The arguments from this position on, and every keyword argument.
    From(usize),
    /// A keyword argument, or that key of an options object.
    Keyword(Name),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Key(Name),
    Items,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    Position(usize),
    Text(String),
}

impl TryFrom<Written> for Slot {
    type Error = String;

    fn try_from(written: Written) -> Result<Slot, String> {
        let text = match written {
            Written::Position(position) => position.to_string(),
            Written::Text(text) => text,
        };
        let option = |option: &str| {
            if let Some(position) = option.strip_suffix("..") {
                return Some((Start::From(position.parse().ok()?), Vec::new()));
            }
            let mut parts = option.split('.');
            let start = match parts.next().filter(|start| !start.is_empty())? {
                "this" => Start::Receiver,
                start => start.parse().map_or(Start::Keyword(start.into()), Start::Position),
            };
            Some((start, parts.map(|step| if step == "*" { Step::Items } else { Step::Key(step.into()) }).collect()))
        };
        text.split('|').map(option).collect::<Option<_>>().map(Slot).ok_or(format!("`{text}` is not a part of a call"))
    }
}

#[derive(Debug, Deserialize)]
#[serde(tag = "does", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    Request {
        #[serde(default)]
        address: Slot,
    },
    Address {
        #[serde(default)]
        address: Slot,
    },
    Proxy {
        #[serde(default)]
        address: Slot,
        #[serde(default)]
        name: Slot,
        #[serde(default)]
        settings: Vec<String>,
    },
    Make {
        client: Name,
        #[serde(default)]
        address: Slot,
        #[serde(default)]
        elements: Vec<Element>,
    },
    Locate {
        host: Slot,
    },
    Choose {
        family: Name,
        #[serde(default)]
        driver: Slot,
    },
    Bind {
        section: Slot,
    },
    Convert {
        from: Slot,
    },
    Fill {
        from: Slot,
        into: Slot,
    },
    Cookie {
        name: Slot,
    },
    Log {},
    Scan {},
    Configure {
        client: Name,
        token: Slot,
        #[serde(default)]
        is_proxy: bool,
    },
    Extend {
        name: Slot,
        function: Slot,
    },
    Name {
        topic: Slot,
    },
    Publish {
        #[serde(default)]
        topic: Slot,
        payload: Slot,
        under: Option<Name>,
        #[serde(default)]
        position: usize,
        #[serde(default)]
        packed: bool,
    },
    Subscribe {
        #[serde(default)]
        topic: Slot,
        #[serde(default)]
        handler: Slot,
        #[serde(default)]
        methods: Vec<Name>,
        #[serde(default)]
        by_path: bool,
    },
    Provide {
        #[serde(default)]
        token: Slot,
        #[serde(default)]
        value: Slot,
    },
    Inject {
        token: Slot,
    },
    Render {
        template: Slot,
        variables: Slot,
        #[serde(default)]
        into: Slot,
    },
    Omit {
        from: Slot,
        keys: Slot,
    },
    Pick {
        from: Slot,
        keys: Slot,
        #[serde(default)]
        except: Slot,
    },
    Mask {
        value: Slot,
        until: Name,
    },
    Link {
        parameters: Slot,
    },
    Trace {},
    Send {
        channel: Option<Channel>,
        elements: Vec<Element>,
    },
    Return {
        value: Slot,
    },
    Supply {
        handler: Slot,
        position: usize,
        elements: Vec<Element>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EffectId(u16);

/// Options of a library's calls.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Options {
    /// The names of its classes that can send, for a file that imports their namespace whole.
    pub classes: Option<words::Patterns>,
    /// A selector's methods are named with this and then the driver.
    pub driver_prefix: Option<String>,
    pub base_address: Vec<Name>,
    pub not_sent: Vec<Name>,
    /// The host that each value of the `service` option stands for, in lower case without spaces.
    pub services: BTreeMap<String, Name>,
}

/// Keys are names with commas between them.
type Calls = BTreeMap<String, Effect>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    paths: Vec<String>,
    role: Option<Role>,
    #[serde(default)]
    calls: Calls,
    options: Option<Options>,
    /// Methods that are taken for this library's even on an object that we could not identify.
    #[serde(default)]
    distinctive: Vec<Name>,
}

struct Library {
    role: Option<Role>,
    calls: FxHashMap<String, EffectId>,
    options: Option<Options>,
}

#[derive(Default)]
pub struct Models {
    effects: Vec<Effect>,
    libraries: Vec<Library>,
    by_path: FxHashMap<(Language, String), Vec<usize>>,
    distinctive: BTreeSet<(Name, Name)>,
    /// By the words of a name.
    guesses: FxHashMap<String, EffectId>,
    own_guesses: FxHashMap<Language, FxHashMap<String, EffectId>>,
}

impl Models {
    fn load() -> Models {
        let mut models = Models::default();
        for language in Language::ALL {
            let entries = match language {
                Language::JavaScript => reference!("models/js.yaml"),
                Language::Python => reference!("models/python.yaml"),
                Language::Php => reference!("models/php.yaml"),
                Language::Go => reference!("models/go.yaml"),
                Language::Ruby => reference!("models/ruby.yaml"),
                Language::Java => reference!("models/java.yaml"),
                Language::CSharp => reference!("models/csharp.yaml"),
            };
            models.add(language, entries);
            let guesses = models.numbered(Idioms::of(language).guesses, str::to_owned);
            models.own_guesses.insert(language, guesses);
        }
        models.guesses = models.numbered(reference!("models/guesses.yaml"), str::to_owned);
        models
    }

    fn add(&mut self, language: Language, entries: Vec<Entry>) {
        let comparable = |text: &str| languages::naming(language).comparable(text).into_owned();
        for Entry { paths, role, calls, options, distinctive } in entries {
            for path in paths {
                self.by_path.entry((language, comparable(&path))).or_default().push(self.libraries.len());
            }
            if let Some(Role::Selector { selector }) = role {
                self.distinctive.extend(distinctive.into_iter().map(|method| (method, selector)));
            }
            let calls = self.numbered(calls, comparable);
            self.libraries.push(Library { role, calls, options });
        }
    }

    fn numbered(&mut self, calls: Calls, key: impl Fn(&str) -> String) -> FxHashMap<String, EffectId> {
        let mut ids = FxHashMap::default();
        for (names, effect) in calls {
            ids.extend(names.split(',').map(|name| (key(name.trim()), EffectId(self.effects.len() as u16))));
            self.effects.push(effect);
        }
        ids
    }

    /// Asks the libraries that claim the path, the longest claim first, with the path's last name and
    /// whether the claim is the whole path.
    fn find<'m, T>(
        &'m self,
        language: Language,
        path: &str,
        ask: impl Fn(&'m Library, &str, bool) -> Option<T>,
    ) -> Option<T> {
        let path = languages::naming(language).comparable(&path[..path.floor_char_boundary(LONGEST_KNOWN_PATH)]);
        let name = path.rsplit(SEPARATORS).next().unwrap_or_default();
        let mut key = (language, path.to_string());
        loop {
            let mut claims = self.by_path.get(&key).into_iter().flatten();
            if let Some(found) = claims.find_map(|index| ask(&self.libraries[*index], name, key.1.len() == path.len()))
            {
                return Some(found);
            }
            key.1.truncate(key.1.rfind(SEPARATORS)?);
        }
    }

    pub fn role(&self, language: Language, path: &str) -> Option<Role> {
        self.find(language, path, |library, _, _| library.role)
    }

    pub fn options(&self, language: Language, path: &str) -> Option<&Options> {
        self.find(language, path, |library, _, _| library.options.as_ref())
    }

    pub fn effect(&self, language: Language, path: &str) -> Option<EffectId> {
        self.find(language, path, |library, name, is_whole| {
            library.calls.get(if is_whole { ITSELF } else { name }).copied()
        })
    }

    /// Whether a model names this very path.
    pub fn lists(&self, language: Language, path: &str) -> bool {
        self.by_path.contains_key(&(language, path.into()))
    }

    pub fn guess(&self, language: Language, name: &str) -> Option<EffectId> {
        let key = words::split(FRAMEWORKS.plain(language, name)).join(" ");
        self.own_guesses[&language].get(&key).or_else(|| self.guesses.get(&key)).copied()
    }

    /// The families of drivers by which a method of this name picks a service.
    pub fn selector_families(&self, method: Name) -> impl Iterator<Item = Name> {
        self.distinctive.iter().filter(move |(own, _)| *own == method).map(|(_, family)| *family)
    }
}

impl std::ops::Index<EffectId> for Models {
    type Output = Effect;

    fn index(&self, id: EffectId) -> &Effect {
        &self.effects[usize::from(id.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_role_covers_the_paths_below_it() {
        assert_eq!(MODELS.role(Language::Python, "requests.Session"), Some(Role::HTTP));
        assert_eq!(MODELS.role(Language::Php, "guzzlehttp\\client\\POST"), Some(Role::HTTP));
        assert_eq!(MODELS.role(Language::JavaScript, "http#createServer"), None);
    }

    #[test]
    fn an_effect_belongs_to_one_librarys_call() {
        let effect = |path| MODELS.effect(Language::JavaScript, path).map(|id| &MODELS[id]);
        assert!(matches!(effect("bullmq#Queue.add"), Some(Effect::Publish { .. })));
        assert!(matches!(effect("lodash/omit"), Some(Effect::Omit { .. })));
        assert!(effect("dayjs#add").is_none());
    }

    #[test]
    fn a_slot_names_parts_of_a_call() {
        let slot = |text: &str| Slot::try_from(Written::Text(text.into())).map(|slot| slot.0);
        let items = (Start::Position(0), vec![Step::Items, Step::Key("data".into())]);
        assert_eq!(slot("0.*.data|1.."), Ok(vec![items, (Start::From(1), Vec::new())]));
        assert!(slot("0|").is_err() && slot("x..").is_err());
    }
}
