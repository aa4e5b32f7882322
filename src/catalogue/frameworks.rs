//! What a bare name suggests, when neither the code nor a library's model says.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::models::Effect;
use crate::model::Element;
use crate::syntax::Language;
use crate::words::Patterns;
use crate::yaml::reference;

pub static FRAMEWORKS: LazyLock<Frameworks> = LazyLock::new(Frameworks::load);

/// The lists of `references/flow/names.yaml`, which explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    Lookup,
    Measure,
    Query,
    ModelQuery,
    DatabaseWrite,
    Database,
    Projection,
    Serialiser,
    TextKeeper,
    Delegate,
    Container,
    Mapper,
    Iterator,
    Mutator,
    ArgumentMutator,
    BuiltIn,
    Transparent,
    Settings,
    SettingReader,
    SettingsFile,
    AddressName,
    SuppliedAddress,
    OwnAddress,
    BackEnd,
    EndpointOption,
    RegionOption,
    ModelOption,
    Answer,
    Offline,
    Request,
    UnboundRequest,
    RequestPart,
    UrlOption,
    Enqueue,
    EnqueueArgument,
    QueueProducer,
    PackedEnqueue,
    JobMethod,
    ChannelSend,
    Notifier,
    MessageMethod,
    FacadeAccessor,
    Logger,
    Terminal,
    LogLevel,
    LogFunction,
    RequestObject,
    RequestContent,
    Loader,
    SourceAttribute,
    LoadingTag,
    CookieJar,
    CookieSetter,
    CookieMethod,
    StoreWrite,
    LocalStorage,
    SessionStorage,
    LocalStorageHook,
    SessionStorageHook,
    ApiName,
    LoadedName,
    LinkName,
    Inbound,
    TypeWrapper,
    Getter,
    LocalDisk,
    DriverOption,
    InProcess,
    Setup,
    Connector,
    Bookkeeping,
    TransportOption,
    NotProduction,
    Outbound,
    PassesClient,
    Derived,
    Lossless,
    Collection,
    Listener,
    AnyError,
    ErrorType,
    BodyOption,
    Condition,
    Table,
    RequestPayload,
    Provider,
    GenericColumn,
    KindColumn,
    SearchDocument,
    StorageMethod,
    BodyReader,
    Download,
    Paging,
    ClientName,
    Tools,
    Setter,
    Builder,
    Build,
    Invoker,
    Writer,
    Filler,
    Buffer,
    Saver,
    Dispatcher,
    Registrar,
    Performer,
    SdkClass,
    PlatformClass,
    SettingsClass,
    SignsIn,
    Identifier,
    Unwrapper,
    Binder,
    Unserialised,
    Printable,
    Unprinted,
    Current,
    QueryStart,
    Scheduled,
    DiscoveryOption,
    Matcher,
    VendorPart,
    Addressee,
    LoggedSecret,
}

/// The lists that one name is in.
#[derive(Clone, Copy, Default)]
pub struct Hints(u128);

impl Hints {
    pub fn has(self, hint: Hint) -> bool {
        self.0 & 1 << hint as u8 != 0
    }
}

impl std::ops::BitOr for Hints {
    type Output = Hints;

    fn bitor(self, other: Hints) -> Hints {
        Hints(self.0 | other.0)
    }
}

/// A framework's facility, whose provider is chosen in configuration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Channel {
    Mail,
    Storage,
    Queue,
    Search,
    /// Only calls that log personal data.
    Log,
}

/// A rule of `references/flow/arguments.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArgumentRule {
    kinds: Vec<String>,
    pub element: Element,
    #[serde(default)]
    pub keys: Patterns,
    #[serde(default)]
    pub methods: Patterns,
    #[serde(default)]
    pub purposes: Patterns,
    #[serde(default)]
    pub never: Vec<Element>,
}

type Lists = FxHashMap<Hint, Vec<String>>;

/// A language's own file in `references/flow/`, which `references/models/README.md` explains.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Idioms {
    ignored_ending: String,
    names: Lists,
    except: Lists,
    pub guesses: BTreeMap<String, Effect>,
}

impl Idioms {
    pub fn of(language: Language) -> Idioms {
        match language {
            Language::JavaScript | Language::Python | Language::Php => Idioms::default(),
            Language::Go => reference!("flow/go.yaml"),
            Language::Ruby => reference!("flow/ruby.yaml"),
            Language::Java => reference!("flow/java.yaml"),
            Language::CSharp => reference!("flow/csharp.yaml"),
        }
    }
}

struct OwnHints {
    ignored_ending: String,
    added: Patterns<Hints>,
    removed: Patterns<Hints>,
}

pub struct Frameworks {
    hints: Patterns<Hints>,
    /// By language, once a scan meets it.
    own_hints: [OnceLock<OwnHints>; Language::ALL.len()],
    arguments: Vec<ArgumentRule>,
}

fn patterns(lists: Lists) -> Patterns<Hints> {
    let mut hints = Patterns::default();
    for (hint, patterns) in lists {
        patterns.iter().for_each(|pattern| hints.add(pattern, Hints(1 << hint as u8)));
    }
    hints
}

impl Frameworks {
    fn load() -> Frameworks {
        let (hints, arguments) = (patterns(reference!("flow/names.yaml")), reference!("flow/arguments.yaml"));
        Frameworks { hints, own_hints: Default::default(), arguments }
    }

    fn own_hints(&self, language: Language) -> &OwnHints {
        self.own_hints[language as usize].get_or_init(|| {
            let Idioms { ignored_ending, names, except, .. } = Idioms::of(language);
            OwnHints { ignored_ending, added: patterns(names), removed: patterns(except) }
        })
    }

    /// The name without an ending that means nothing in this language.
    pub fn plain<'a>(&self, language: Language, name: &'a str) -> &'a str {
        name.strip_suffix(&self.own_hints(language).ignored_ending).unwrap_or(name)
    }

    pub fn hints_in(&self, language: Language, name: &str) -> Hints {
        let (own, name) = (self.own_hints(language), self.plain(language, name));
        Hints((self.hints.of(name) | own.added.of(name)).0 & !own.removed.of(name).0)
    }

    pub fn hints(&self, name: &str) -> Hints {
        self.hints.of(name)
    }

    pub fn argument_rules<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a ArgumentRule> {
        self.arguments.iter().filter(move |rule| rule.kinds.iter().any(|own| own == kind))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_match_whole_words_at_either_end() {
        let has = |name, hint| FRAMEWORKS.hints(name).has(hint);
        assert!(has("findOne", Hint::Query) && has("find_by_email", Hint::Query));
        assert!(has("url", Hint::AddressName) && has("SMS_GATEWAY_URL", Hint::AddressName));
        assert!(!has("curl", Hint::AddressName) && !has("urlPrefixLength", Hint::AddressName));
    }
}
