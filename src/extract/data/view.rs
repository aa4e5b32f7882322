//! What the name and the fields of a table, form or API shape say about whose data it holds.

use super::Rows;
use super::shape::Slot;
use crate::catalogue::columns::{COLUMNS, Sort};
use crate::catalogue::stores::STORES;
use crate::catalogue::vocabulary::{self, Owner, Term, Whose, describe};
use crate::model::{Confidence, Element, Name, Origin, Strength};
use crate::words::{PhraseMap, stems};

pub struct View {
    pub owner: Owner,
    pub rows: Rows,
    /// It is software or its settings, whose addresses and passwords are nobody's.
    pub is_machine: bool,
    /// Someone signs in with it.
    pub is_account: bool,
    /// Its rows have names of their own, but are not people.
    pub is_place: bool,
    /// Its rows are people, or refer to one.
    pub has_person: bool,
    /// Its rows are about someone or something, where `allergies` might be a list of choices.
    pub has_subjects: bool,
    /// It has a plain e-mail address or phone number, so a plain `name` is probably the same person's.
    pub has_contact: bool,
    pub records_visits: bool,
    /// It holds addresses with no street or postcode: `wallet_addresses`.
    pub has_other_addresses: bool,
    /// The element that its name announces: `prescriptions`, `PhoneNumber`.
    pub named_after: Option<Term>,
    /// Words that open a column of contact details, and so name somebody: `licensee` in `licensee_email`.
    pub roles: Vec<Vec<String>>,
    /// Columns that are personal here, though not by their name alone.
    pub lists: Vec<&'static PhraseMap<Element>>,
}

impl View {
    pub fn of(name: Option<Name>, origin: Origin, slots: &[&Slot], is_inside_person: bool) -> View {
        let signs = Signs::of(slots);
        let named = signs.reconsider(subject(&name.unwrap_or_default(), origin));
        let is_machine =
            matches!(named.whose, Whose::Machine | Whose::Settings) && !signs.refers_to_person && !signs.has_user_agent
                || origin == Origin::Schema && STORES.machinery.occurs_in(&named.words);
        let is_account = signs.has_contact && signs.has_password && !is_machine;
        let whose = match named.whose {
            _ if COLUMNS.containers.ends(&named.words) && !signs.has_contact => Whose::Thing,
            Whose::Person => Whose::Person,
            Whose::Thing if is_account && signs.describes_person => Whose::Person,
            Whose::Thing | Whose::Machine => Whose::Thing,
            Whose::PersonOrSoftware if signs.has_contact => Whose::Person,
            _ if is_account || signs.describes_person || signs.signs_in() => Whose::Person,
            _ => Whose::Other,
        };
        let has_person = whose == Whose::Person || is_inside_person || signs.refers_to_person || signs.has_contact;
        let has_contact = signs.has_contact && whose != Whose::Thing;
        let records_visits = signs.records_visits && !is_machine;
        let rules =
            COLUMNS.tables.iter().filter(|rule| rule.names.ends(&named.words) && (has_person || !rule.needs_person));
        let lists = (rules.map(|rule| &rule.columns))
            .chain(records_visits.then(|| &COLUMNS.visits))
            .chain((signs.has_address && has_person && whose != Whose::Thing).then(|| &COLUMNS.postal))
            .chain((signs.has_sensitive && has_person).then(|| &COLUMNS.monitoring))
            .chain(has_contact.then(|| &COLUMNS.correspondence));
        let named_after = vocabulary::classify(&named.words.join(" "), &Owner::named(""));
        View {
            rows: signs.rows(&named, is_machine),
            is_machine,
            is_account,
            is_place: signs.has_own_name && whose != Whose::Person && !has_contact,
            has_person,
            has_subjects: has_person || signs.has_key && !signs.has_own_name,
            has_contact,
            records_visits,
            has_other_addresses: named_after.is_none()
                && !signs.has_address
                && named.words.last().is_some_and(|last| last == "address"),
            named_after: named_after
                .filter(|term| term.confidence == Confidence::High)
                .map(|term| Term { confidence: Confidence::Medium, ..term }),
            roles: signs.roles,
            lists: lists.collect(),
            owner: Owner { whose, ..named },
        }
    }
}

/// What the fields show by themselves.
#[derive(Default)]
struct Signs {
    has_contact: bool,
    has_password: bool,
    has_address: bool,
    describes_person: bool,
    refers_to_person: bool,
    records_visits: bool,
    has_key: bool,
    has_own_name: bool,
    has_title: bool,
    has_phone: bool,
    is_of_organisations: bool,
    /// It says something more of a person than an account or a visit would.
    has_particulars: bool,
    has_sensitive: bool,
    records_signing_in: bool,
    /// The words of the tables that it refers to, other than to say who made a row.
    referred: Vec<String>,
    has_birth_date: bool,
    is_of_animals: bool,
    has_username: bool,
    has_user_agent: bool,
    roles: Vec<Vec<String>>,
    /// Under any name: `client_last_name`.
    names_somebody: bool,
}

impl Signs {
    fn of(slots: &[&Slot]) -> Signs {
        let (mut signs, nobody) = (Signs::default(), Owner::named(""));
        for slot in slots {
            let words = stems(&slot.name);
            signs.has_contact |= slot.told == Some(Element::Email) && !words.iter().any(|word| word == "email");
            signs.has_key |= slot.link.is_some() || words.len() > 1 && words.last().is_some_and(|last| last == "id");
            signs.has_own_name |= COLUMNS.thing_columns.whole(&words).is_some();
            signs.is_of_organisations |= COLUMNS.organisation_columns.whole(&words).is_some();
            signs.has_title |= words == ["title"];
            signs.records_signing_in |= COLUMNS.sign_in_columns.whole(&words).is_some();
            let is_actor = words.iter().any(|word| STORES.actors.has(word));
            signs.referred.extend(slot.link.filter(|_| !is_actor).map(|link| stems(&link.target)).unwrap_or_default());
            signs.referred.extend(words.iter().filter(|_| words.last().is_some_and(|last| last == "id")).cloned());
            signs.is_of_animals |= STORES.animal_columns.ends(&words);
            signs.records_visits |= COLUMNS.visit_columns.whole(&words).is_some();
            signs.refers_to_person |= slot.link.is_some_and(|link| is_person(&link.target));
            if let Some(term) = vocabulary::classify(&slot.name, &nobody).filter(|term| can_hold(slot, term)) {
                signs.note(&term, &words);
            }
        }
        signs
    }

    /// What the columns make of the name: `job_applications` holds no software, and `speaker_information`, with a title
    /// and nobody's details, no speakers.
    fn reconsider(&self, named: Owner) -> Owner {
        let is_anybodys = self.has_contact || self.names_somebody || self.refers_to_person || self.has_username;
        let whose = match named.whose {
            Whose::Thing if !self.has_own_name && COLUMNS.things_if_named.ends(&named.words) => Whose::Other,
            Whose::Person if self.has_title && !is_anybodys && COLUMNS.extensions.ends(&named.words) => Whose::Thing,
            whose => whose,
        };
        Owner { whose, ..named }
    }

    fn signs_in(&self) -> bool {
        self.records_signing_in && (self.has_contact || self.has_username) && !self.refers_to_person
    }

    /// A `team_members` that only links a team to a user holds no people, and an `orders` with a name and
    /// an address is about one without being one.
    fn rows(&self, named: &Owner, is_machine: bool) -> Rows {
        let is_identified = self.has_contact || self.describes_person;
        let is_account = self.has_password && (self.has_contact || self.has_username);
        // A `speaker_profiles` with details of its own is the only table of speakers.
        let is_role = matches!(&named.words[..], [role, noun] if noun == "profile" && is_identified && !self.referred.contains(role)
            && Whose::of(std::slice::from_ref(role)) == Whose::Person && role != "user");
        let is_extension = self.refers_to_person && COLUMNS.extensions.ends(&named.words) && !is_role
            || named.words.first().is_some_and(|first| first == "historical");
        // `guest_list` and `user_request` are read as their person elsewhere, but their rows are not one.
        let is_named_for_them = named.words.last().is_some_and(|noun| {
            Whose::of(std::slice::from_ref(noun)) == named.whose
                || named.whose == Whose::Other
                || COLUMNS.extensions.has(noun)
        });
        let is_membership = matches!(&named.words[..], [.., group, noun] if (noun == "user" || noun == "member") && self.referred.contains(group))
            && self.referred.iter().any(|word| word == "user");
        // `headteacher`, `salesperson`.
        let is_compound = named.words.last().is_some_and(|noun| {
            let endings = (2..noun.len().saturating_sub(4)).filter_map(|at| noun.get(at..));
            endings.into_iter().any(|ending| Whose::of(&[ending.to_owned()]) == Whose::Person)
        });
        let is_people = match named.whose {
            _ if is_machine || is_extension || !is_named_for_them => false,
            Whose::Other | Whose::Unsaid if self.is_of_animals => false,
            Whose::Other | Whose::PersonOrSoftware if self.signs_in() => true,
            // `team_members` may keep the address at which a user was invited.
            Whose::Person if is_membership && !self.describes_person => false,
            Whose::Person if named.words.len() > 1 && COLUMNS.extensions.ends(&named.words) => {
                is_identified || self.names_somebody
            }
            Whose::Person if self.has_key || self.refers_to_person => {
                let is_plainly_named = named.words.len() == 1;
                let stands_alone = if self.refers_to_person {
                    is_plainly_named && (self.has_own_name || self.has_particulars)
                } else {
                    // `end_users`, but not the `import_users` of an import.
                    let is_kind_of_user =
                        matches!(&named.words[..], [.., kind, noun] if noun == "user" && !self.referred.contains(kind));
                    is_plainly_named || self.has_own_name || is_kind_of_user
                };
                is_identified || self.names_somebody || stands_alone
            }
            Whose::Person => true,
            Whose::PersonOrSoftware if self.names_somebody || is_account && is_identified => true,
            Whose::PersonOrSoftware if self.refers_to_person => self.has_phone && self.has_own_name,
            Whose::PersonOrSoftware => {
                is_identified && !self.is_of_organisations || self.has_username && !self.has_password
            }
            Whose::Thing | Whose::Machine | Whose::Settings => false,
            Whose::Other | Whose::Unsaid => {
                is_account && !self.refers_to_person && is_identified && self.describes_person
                    || is_compound && self.has_contact
                    || is_account && !self.refers_to_person && COLUMNS.names_a_role(&named.words)
                    || self.describes_person
                        && (COLUMNS.names_a_role(&named.words) || self.has_birth_date && !self.has_key)
            }
        };
        match named.whose {
            _ if is_people => Rows::People,
            _ if is_machine => Rows::Machines,
            Whose::Thing => Rows::Things,
            _ if self.has_own_name && !is_identified => Rows::Things,
            _ => Rows::Other,
        }
    }

    fn note(&mut self, term: &Term, words: &[String]) {
        // `billing_email` is not the row's own address, as `email` is.
        let is_plain = term.matched.split(' ').count() >= vocabulary::core(words).len();
        let is_sure = term.strength == Strength::Strong && term.confidence == Confidence::High;
        self.has_phone |= is_plain && term.element == Element::Phone;
        self.has_particulars |= COLUMNS.particulars.contains(&term.element) && term.matched != "comment";
        self.has_sensitive |= is_sensitive(term.element);
        match term.element {
            Element::Email | Element::Phone => {
                self.has_contact |= is_plain;
                let role = &words[..words.len().saturating_sub(term.matched.split(' ').count())];
                self.roles
                    .extend((Whose::of(role) == Whose::Other && COLUMNS.names_a_role(role)).then(|| role.to_vec()));
            }
            Element::Password => self.has_password |= is_plain,
            Element::Address => self.has_address |= term.confidence > Confidence::Low,
            Element::Name | Element::BirthDate => {
                self.describes_person |= is_plain && is_sure;
                self.names_somebody |= is_sure;
                self.has_birth_date |= is_plain && term.element == Element::BirthDate;
            }
            Element::Username => self.has_username |= is_plain,
            Element::UserId => self.refers_to_person = true,
            Element::Ip | Element::UserAgent | Element::DeviceId => {
                self.records_visits = true;
                self.has_user_agent |= term.element == Element::UserAgent;
            }
            _ => {}
        }
    }
}

/// `AbstractCustomer` and `customerCreateSchema` are both about a customer.
fn subject(name: &str, origin: Origin) -> Owner {
    let is_subject = |word: &String| {
        !COLUMNS.decoration.has(word) && (origin == Origin::Schema || !COLUMNS.transfer_decoration.has(word))
    };
    let mut words = stems(name);
    words.truncate(words.iter().rposition(is_subject).map_or(0, |last| last + 1));
    words.drain(..words.iter().position(is_subject).unwrap_or(0));
    Owner { whose: Whose::of(&words), words }
}

pub fn is_person(table_or_model: &str) -> bool {
    subject(table_or_model, Origin::Schema).whose == Whose::Person
}

pub fn is_sensitive(element: Element) -> bool {
    describe(element).article.is_some()
}

/// A boolean, a counter or a key to another table is not the data that its name mentions.
pub fn can_hold(slot: &Slot, term: &Term) -> bool {
    let element = term.element;
    if slot.link.is_some() {
        return element == Element::UserId || COLUMNS.look_ups.contains(&element) || is_sensitive(element);
    }
    match slot.declared_type.and_then(|declared| COLUMNS.sort_of(&declared)) {
        _ if is_sensitive(element) => true,
        Some(Sort::Flag) => false,
        Some(Sort::Number) => COLUMNS.numbers.contains(&element) || term.matched.ends_with("code"),
        Some(Sort::Time) => COLUMNS.times.contains(&element),
        None => true,
    }
}
