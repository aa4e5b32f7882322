//! The word rules that turn names, strings and markup into signs, and the marks of secrets and request loggers.

mod lexicon;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ustr::UstrMap;

use lexicon::Lexicon;
pub use lexicon::Lists;

use crate::model::{Element, Name};
use crate::words::stems;
use crate::{words, yaml};

pub static RULES: LazyLock<Rules> = LazyLock::new(Rules::load);
pub static LOGS: LazyLock<Logs> = LazyLock::new(|| yaml::reference!("signs/logs.yaml"));
pub static SECRETS: LazyLock<Secrets> = LazyLock::new(|| yaml::reference!("signs/secrets.yaml"));

/// The cookies that a framework sets by itself, by the name that shows it is in use.
pub static FRAMEWORK_COOKIES: LazyLock<UstrMap<Vec<Name>>> = LazyLock::new(|| {
    let frameworks: Vec<Framework> = yaml::reference!("signs/cookies.yaml");
    frameworks.iter().flat_map(|it| it.marks.iter().map(|mark| (*mark, it.cookies.clone()))).collect()
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Framework {
    marks: Vec<Name>,
    cookies: Vec<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sign {
    Erasure,
    Export,
    Rectification,
    Retention,
    SoftDelete,
    ConsentTool,
    ConsentRecord,
    Refusal,
    PreTicked,
    PrivacySignal,
    ConsentMode,
    CertifiedConsent,
    SaleOptOut,
    TrackingOptOut,
    SessionReplay,
    MarketingOptIn,
    Unsubscribe,
    Marketing,
    Subscription,
    Cancellation,
    Withdrawal,
    Goods,
    PaymentWording,
    OrderConfirmation,
    GuaranteeNotice,
    Terms,
    Notice,
    NoticeLink,
    Appeal,
    AgeGate,
    ParentalConsent,
    Registration,
    GameFeature,
    SocialFeature,
    Companion,
    FreeTier,
    YoungAudience,
    Training,
    Decision,
    Scoring,
    PasswordHashing,
    Encryption,
    StorageEncryption,
    SecondFactor,
    RateLimiting,
    Firewall,
    MalwareScan,
    Backups,
    Database,
    FileImport,
}

/// What kind of text a rule looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    Function,
    Name,
    Call,
    String,
    Import,
    Route,
    File,
    Page,
    Setting,
}

const SITES: usize = Site::Setting as usize + 1;

/// A rule as `references/signs/rules.yaml` writes and explains it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    sign: Sign,
    on: Vec<Site>,
    #[serde(default)]
    says: Vec<String>,
    phrases: Option<Vec<String>>,
    #[serde(default)]
    either: Vec<String>,
    #[serde(default)]
    only: bool,
    #[serde(default)]
    unless: Vec<String>,
    near: Option<String>,
    not_near: Option<String>,
    importing: Option<String>,
}

#[derive(Clone, Copy)]
struct Rule {
    sign: Sign,
    says: Lists,
    either: Lists,
    only: bool,
    unless: Lists,
    near: Lists,
    not_near: Lists,
    importing: Lists,
}

/// The lists that match around a text.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    /// In the names of the enclosing functions, class and file.
    pub names: Lists,
    pub imports: Lists,
}

pub struct Rules {
    pub lexicon: Lexicon,
    by_site: [Vec<Rule>; SITES],
}

impl Rules {
    fn load() -> Rules {
        let mut lexicon = Lexicon::new(yaml::reference!("signs/words.yaml"));
        let mut by_site: [Vec<Rule>; SITES] = Default::default();
        let rules: Vec<Written> = yaml::reference!("signs/rules.yaml");
        for written in rules {
            let own = written.phrases.map(|phrases| lexicon.add(&phrases)).unwrap_or_default();
            let named = |names: &[String]| names.iter().map(|name| lexicon.list(name)).collect::<Lists>();
            let rule = Rule {
                sign: written.sign,
                says: own | named(&written.says),
                either: named(&written.either),
                only: written.only,
                unless: named(&written.unless),
                near: named(written.near.as_slice()),
                not_near: named(written.not_near.as_slice()),
                importing: named(written.importing.as_slice()),
            };
            written.on.iter().for_each(|site| by_site[*site as usize].push(rule));
        }
        Rules { lexicon, by_site }
    }

    /// The signs in a text, given the lists that match in it.
    pub fn signs(&self, site: Site, text: &str, own: Lists, around: Surroundings) -> impl Iterator<Item = Sign> {
        let rules = if own.is_empty() { &[][..] } else { &self.by_site[site as usize] };
        let holds = move |rule: &&Rule| {
            own.covers(rule.says)
                && (rule.either.is_empty() || own.meets(rule.either))
                && !own.meets(rule.unless)
                && (own | around.names).covers(rule.near)
                && !around.names.meets(rule.not_near)
                && around.imports.covers(rule.importing)
                && (!rule.only || self.says_only(text, rule.says | rule.either))
        };
        rules.iter().filter(holds).map(|rule| rule.sign)
    }

    fn says_only(&self, text: &str, lists: Lists) -> bool {
        self.lexicon.others(&words::split(text), lists | self.lexicon.list("filler")).is_empty()
    }
}

impl Lists {
    /// Whether the list of this name in `words.yaml` is among them.
    pub fn has(self, list: &str) -> bool {
        !self.is_empty() && self.meets(RULES.lexicon.list(list))
    }
}

/// The lists that match in a name. Remembered, since a checkout uses few names many times.
pub fn lists(name: Name) -> Lists {
    thread_local!(static KNOWN: RefCell<UstrMap<Lists>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| *known.entry(name).or_insert_with(|| RULES.lexicon.in_text(&name)))
}

/// What a name is about, in one spelling: `userRepository`, `users` and `User` all give `user`.
pub fn noun(name: &str) -> Option<String> {
    let lexicon = &RULES.lexicon;
    let mut kept = lexicon.others(&words::split(name), lexicon.list("plumbing") | lexicon.list("deleting"));
    // A class called `Service` is a model in its own right.
    let least = usize::from(name.starts_with(char::is_uppercase));
    while kept.len() > least && kept.last().is_some_and(|word| lexicon.in_text(word).has("wrapper")) {
        kept.pop();
    }
    (!kept.is_empty()).then(|| stems(&kept.join(" ")).join(" "))
}

/// Whether a `noun` is a person, and not something of theirs.
pub fn is_person(noun: &str) -> bool {
    !noun.contains(' ') && RULES.lexicon.in_text(noun).has("person")
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Logs {
    pub placeholders: BTreeMap<String, Element>,
    pub loggers: Vec<Logger>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Logger {
    pub packages: Vec<String>,
    #[serde(default)]
    pub formats: BTreeMap<String, Vec<Element>>,
    #[serde(default)]
    pub always: Vec<Element>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Secrets {
    pub prefixes: Vec<String>,
    pub test_prefixes: Vec<String>,
    pub private_key: String,
    pub names: Vec<String>,
    pub public: Vec<String>,
    pub placeholders: Vec<String>,
    pub samples: Vec<String>,
    pub hashes: Vec<String>,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_function(name: &str) -> Vec<Sign> {
        RULES.signs(Site::Function, name, lists(name.into()), Surroundings::default()).collect()
    }

    #[test]
    fn the_thing_acted_on_decides() {
        assert_eq!(of_function("postDeleteAccount"), [Sign::Erasure]);
        assert_eq!(of_function("export_user"), [Sign::Export]);
        for name in ["deleteUserAvatar", "deleteProduct", "exportUsers", "removeUserFromTeam"] {
            assert_eq!(of_function(name), [], "{name}");
        }
    }
}
