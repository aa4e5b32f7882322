//! The findings, arranged as the drafts present them. Templates put them into words.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Confidence, CountrySource, Element, Exporter, Field, HostRetention, Name, Place, Reach, Retention, Role, Screening,
    Severity, Standing,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Yes,
    No,
    #[default]
    Unknown,
}

/// What the reviewer has said of the organisation.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Organisation {
    pub name: Option<String>,
    pub contact: Option<String>,
    pub representative: Option<String>,
    pub dpo: Option<String>,
    pub joint_controllers: Option<String>,
    pub privacy_notice: Option<String>,
    /// Whose law applies: at least one of the two.
    pub uk: bool,
    pub eu: bool,
    pub is_processor: bool,
    pub children_likely: Answer,
    pub public_authority: Answer,
    /// These hold for every activity that has no answer of its own.
    pub retention: Option<String>,
    pub security: Option<String>,
    pub approval: Approval,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Approval {
    pub by: Option<String>,
    pub on: Option<String>,
    pub next_review: Option<String>,
    /// The next review has passed or, without one, the approval is old.
    pub is_stale: bool,
}

/// Something to decide. `templates/drafts/priorities.jinja` gives its title, detail and next step.
#[derive(Clone, Debug, Serialize)]
pub struct Priority {
    #[serde(flatten)]
    pub topic: Topic,
    pub severity: Severity,
    pub confidence: Confidence,
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "topic", content = "about", rename_all = "snake_case")]
pub enum Topic {
    /// The inventory check fails.
    Inventory,
    /// An index into `Overlays::decisions`.
    Flags(usize),
    /// The published notice differs from the code.
    Notice,
    /// Indices into `Drafts::activities`.
    BarredBases(Vec<usize>),
    /// The record was due for review.
    StaleApproval,
    // The rest hold indices into `Drafts::recipients`.
    SensitiveSends(Vec<usize>),
    AiProviders(Vec<usize>),
    UnknownRecipients(Vec<usize>),
    Transfers(Vec<usize>),
    JointControllers(Vec<usize>),
    StaleConfirmations(Vec<usize>),
}

/// Personal data by category, as in "Contact details (e-mail, phone)".
#[derive(Clone, Debug, Default, Serialize)]
pub struct Data {
    pub elements: Vec<Element>,
    pub groups: Vec<Group>,
    /// Elements seen only at low confidence, which `groups` leaves out.
    pub doubtful: Vec<Element>,
    /// Those under Article 9 or 10.
    pub sensitive: Vec<Element>,
    /// Those that could hold such data, as people can put anything in them.
    pub open: Vec<Element>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Group {
    pub category: &'static str,
    pub elements: Vec<Element>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Consent,
    Contract,
    LegalObligation,
    VitalInterests,
    PublicTask,
    /// The UK's Article 6(1)(ea).
    RecognisedLegitimateInterests,
    LegitimateInterests,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suggestion {
    pub basis: Basis,
    /// An alternative has none.
    pub confidence: Option<Confidence>,
    pub reason: String,
}

/// A row of the ROPA, with only its own data and recipients.
#[derive(Clone, Debug, Serialize)]
pub struct ActivityView {
    pub id: String,
    /// The id without its system.
    pub kind: String,
    pub system: Option<Name>,
    pub function: String,
    /// For use inside a sentence: "accounts and sign-in".
    pub name: String,
    pub purpose: String,
    /// It is a part of the application's own business, named after its stores.
    pub is_core: bool,
    /// For such a part, all that code shows of its purpose: "keeping loans and renewals".
    pub keeping: Option<String>,
    /// The reviewer's own words, by the key of their column. `function`, `name` and `purpose` already reflect them.
    pub decided: BTreeMap<&'static str, String>,
    /// Words of the reviewer's that settle nothing, by the same keys.
    pub remarks: BTreeMap<&'static str, String>,
    /// The ids of the rows whose contents the reviewer has moved here.
    pub absorbs: Vec<String>,
    /// The reviewer has deleted its row from the workbook.
    pub is_deleted: bool,
    /// It is a row that the reviewer added to the workbook.
    pub is_own_row: bool,
    pub owner: Option<String>,
    /// That the evidence serves this purpose.
    pub confidence: Confidence,
    /// The suggestion, then any alternative. Empty once the basis is decided.
    pub bases: Vec<Suggestion>,
    pub is_basis_decided: bool,
    /// The decided bases, else the suggested one. Empty when there is neither, or the reviewer's words name none.
    pub relies_on: Vec<Basis>,
    /// Their names, else those words.
    pub basis: String,
    /// What would be pursued under legitimate interests, when that is among `bases` or `relies_on`.
    pub interest: Option<String>,
    pub is_interest_decided: bool,
    /// What the reviewer says starts its period of retention.
    pub trigger: Option<String>,
    /// What the rules on devices and on marketing messages add to the basis.
    pub consent_rules: Vec<String>,
    pub for_customers: bool,
    pub individuals: &'static str,
    /// The reviewer says that children are likely, and these people may be among them.
    pub includes_children: bool,
    /// Whom its stores are about.
    pub people: Vec<String>,
    /// Those of them that the reviewer has named.
    pub decided_people: Vec<String>,
    pub includes_vulnerable: bool,
    pub source: Option<&'static str>,
    /// For when the code shows no source.
    pub usual_source: Option<&'static str>,
    /// The labels of its stores whose content is of no listed kind.
    pub untold: Vec<String>,
    /// Code that imports files into one of its stores.
    pub imports: Option<Place>,
    pub consent_columns: Vec<Sighting>,
    /// The data comes from someone other than the people concerned.
    pub is_second_hand: bool,
    pub data: Data,
    /// Where each Article 9 element, and Article 10 data, is best seen.
    pub special: Vec<Sighting>,
    pub criminal: Vec<Sighting>,
    /// Each with the data and places of this activity alone.
    pub recipients: Vec<RecipientView>,
    pub destinations: Vec<Destination>,
    /// The entities that store it, those with the most personal data first.
    pub stores: Vec<Name>,
    pub retention: Vec<Retention>,
    /// The measures that are seen to serve it, as indices into `Overlays::security`.
    pub security: Vec<usize>,
    pub forms: Vec<Place>,
    pub requests: Vec<Place>,
    pub logs: Vec<Place>,
    pub screening: Screening,
    /// One for each file, strongest first.
    pub places: Vec<Place>,
}

/// One kind of person.
#[derive(Clone, Debug, Serialize)]
pub struct PeopleView {
    pub name: String,
    pub groups: Vec<Group>,
    /// Indices into `Findings::stores`; the people's own come first.
    pub stores: Vec<usize>,
}

/// The best evidence of one element.
#[derive(Clone, Debug, Serialize)]
pub struct Sighting {
    pub element: Element,
    /// As spelt in the code.
    pub name: Name,
    #[serde(flatten)]
    pub place: Place,
    pub confidence: Confidence,
    /// Set when it is a send.
    pub reach: Option<Reach>,
}

#[derive(Clone, Debug, Serialize)]
pub struct CategoryView {
    #[serde(flatten)]
    pub group: Group,
    /// 9 for special category data, 10 for criminal offence data.
    pub article: Option<u8>,
    pub confidence: Confidence,
    pub field_count: usize,
    /// The strongest few, of different elements where possible.
    pub fields: Vec<Field>,
    /// Indices into `Drafts::activities` and `Drafts::recipients`.
    pub activities: Vec<usize>,
    pub recipients: Vec<usize>,
}

/// How a recipient stands to the application.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    Used,
    /// An address that is only known at run time.
    Unresolved,
    Declared,
    SelfHosted,
}

#[derive(Clone, Debug, Serialize)]
pub struct RecipientView {
    /// The service's id, or the name of the setting that holds its address.
    pub id: String,
    /// The service's name, or the setting's.
    pub name: String,
    pub relation: Relation,
    pub known: bool,
    /// It is in use on the reviewer's word.
    pub outside_code: bool,
    /// It is known only from a row that the reviewer added to the register.
    pub is_own_row: bool,
    /// Who makes it, where the catalogue has more of that company's products.
    pub company: Option<String>,
    /// Its entry in the catalogue cites a source that was read.
    pub sourced: bool,
    /// The catalogue's kind; empty when unknown.
    pub kind: String,
    /// The kind that decides its row: the reviewer's, or else the same.
    pub placed_as: String,
    pub purpose: Option<String>,
    pub role: Role,
    pub ai: bool,
    pub models: Vec<String>,
    pub in_browser: bool,
    /// It can be bought as a service or run on one's own servers, and the code does not say which.
    pub hosting_unknown: bool,
    pub data: Data,
    /// One for each element, strongest first.
    pub sent: Vec<Sighting>,
    /// The stores that it keeps, whose data is in `data` and `sent`.
    pub holds: Vec<Name>,
    pub retention: Vec<HostRetention>,
    /// Code is seen to send it something about a person, beyond content and ids.
    pub is_given_details: bool,
    /// It may be where data about people comes from, for Article 14.
    pub supplies_data: bool,
    /// Only the catalogue says that this processor holds the data where a safeguard is needed.
    pub is_abroad_by_default: bool,
    /// In a record of several systems, what each has to do with it.
    pub uses: Vec<super::UseView>,
    pub transfer: Transfer,
    pub confirmed: Confirmed,
    /// Where an inventory says that an agreement exists.
    pub stated_agreement: Option<Place>,
    /// Covers the destination, whether it is a transfer, and the role.
    pub confidence: Confidence,
    /// One for each file, strongest first.
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Transfer {
    pub countries: Vec<String>,
    pub countries_from: CountrySource,
    /// The systems whose country is unknown, when `countries` are those of others.
    pub unplaced: Vec<Name>,
    pub region_evidence: Option<Place>,
    pub established: Option<String>,
    /// The provider's home, when the data is held elsewhere and it is the home that decides.
    pub home_abroad: Option<String>,
    /// Where the data is held would need no safeguard, but the provider's home is not known.
    pub is_home_unknown: bool,
    /// One for each regime that applies.
    pub routes: Vec<Route>,
    /// The most demanding of the routes.
    pub standing: Option<Standing>,
    /// Under some regime, adequacy alone does not cover it.
    pub needs_safeguard: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Route {
    pub exporter: Exporter,
    /// `None` when the destination is unknown, or the home that could outweigh it.
    pub standing: Option<Standing>,
    /// Which recipients a partial finding of adequacy covers.
    pub condition: Option<&'static str>,
}

/// The recipients in one country.
#[derive(Clone, Debug, Serialize)]
pub struct Destination {
    /// `None`, like `standing`, for the recipients whose country is unknown.
    pub country: Option<String>,
    /// The most demanding under the regimes that apply.
    pub standing: Option<Standing>,
    /// The reviewer's words, where they name no country that we know.
    pub as_typed: Option<String>,
    /// By the reviewer.
    pub confirmed: bool,
    /// Their names.
    pub recipients: Vec<String>,
}

/// The reviewer's answers about one recipient.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Confirmed {
    /// Under which key of `services` they are given, or the narrowest of several.
    pub key: Option<String>,
    pub purpose: bool,
    pub role: bool,
    /// The legal entity that the contract is with.
    pub entity: Option<String>,
    pub established: bool,
    pub holds: bool,
    /// What it gets, as it was typed in the register.
    pub data: Option<String>,
    /// A destination as it was typed, when it was not wholly understood.
    pub destination: Option<String>,
    /// These three are set only by an answer that says that the thing is in place.
    pub agreement: Option<String>,
    pub dpf: Option<String>,
    pub safeguard: Option<String>,
    /// Any other answer to them, such as "None, not signed yet".
    pub agreement_remark: Option<String>,
    pub dpf_remark: Option<String>,
    pub safeguard_remark: Option<String>,
    /// `dpf` or `safeguard` covers every transfer to it.
    pub covers_transfer: bool,
    /// Whether it trains its models on the data.
    pub trains: Answer,
    pub on: Option<String>,
    pub is_stale: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct DismissalView {
    pub id: String,
    pub reason: String,
    /// What it removed; `None` when it no longer matches anything.
    pub removed: Option<Dismissed>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Dismissed {
    Field,
    Service,
    Flag,
}

/// A domain that was taken for the project's own, and so left out of the recipients.
#[derive(Clone, Debug, Serialize)]
pub struct GuessedDomain {
    pub domain: String,
    pub places: Vec<Place>,
}
