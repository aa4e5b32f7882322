//! What a kind of service takes its arguments to be, whatever the code calls their values.

use super::sends::Exit;
use crate::catalogue::frameworks::{ArgumentRule, FRAMEWORKS};
use crate::catalogue::services::HOLE;
use crate::flow::effects::implied;
use crate::flow::engine::Engine;
use crate::flow::fact::Fact;
use crate::flow::value::{Contents, Value};
use crate::model::{Confidence, Element, Hop, Name, Send};
use crate::paths::name_of;

/// How deep in a call's options a key such as `to` is looked for.
const MAX_KEY_DEPTH: u32 = 5;

impl Engine<'_> {
    /// All that a call of `method` sends to this kind of service, whole records included.
    pub fn sends_to(&mut self, kind: &str, method: Option<Name>, given: &Value, exit: Exit) -> Vec<Send> {
        let mut sends = self.sends_with_records(&as_addressed(kind, given), exit);
        self.add_implied(kind, method, given, exit.line, &mut sends);
        sends
    }

    pub fn add_implied(&mut self, kind: &str, method: Option<Name>, given: &Value, line: u32, sends: &mut Vec<Send>) {
        // In code about mail, a bare `address` is the one that the mail goes to.
        if matches!(kind, "mail" | "email") {
            let is_about_mail = |hop: &Hop| name_of(&hop.place.file).to_ascii_lowercase().contains("mail");
            sends.retain(|it| {
                it.element != Element::Address || it.matched != "address" || !it.path.first().is_some_and(is_about_mail)
            });
        }
        for rule in FRAMEWORKS.argument_rules(kind) {
            if sends.iter().any(|send| send.element == rule.element && send.confidence > Confidence::Low) {
                continue;
            }
            let is_fixed =
                given.fields().iter().all(|(_, value)| value.is_constant) && rule.element != Element::Behaviour;
            let method =
                method.filter(|method| rule.methods.of(FRAMEWORKS.plain(self.language(), method)) && !is_fixed);
            let known = &mut self.terms.argument_keys;
            let mut is_key = |key: Name| {
                *known.entry((std::ptr::from_ref(rule) as usize, key.into())).or_insert_with(|| rule.keys.of(&key))
            };
            let key = variable_key(rule, given, 0, &mut is_key);
            let purpose = || self.purposes(given, line).into_iter().find(|name| !is_fixed && rule.purposes.of(name));
            if let Some(word) = key.or(method).or_else(purpose) {
                sends.push(self.traced(implied(rule.element, word), word, Vec::new(), line));
            }
        }
    }

    /// The names that say what a message is for: its class's, and that of the function which sends it.
    fn purposes(&self, given: &Value, line: u32) -> Vec<Name> {
        let classes = given.fields().iter().flat_map(|(_, argument)| argument.classes());
        let function = self.hop(self.frame().function, line).function;
        classes.filter_map(|class| self.class(class).name).chain(function).collect()
    }
}

/// One variable may hold an e-mail address or a phone number, but only one of them is this service's addressee.
pub fn as_addressed(kind: &str, given: &Value) -> Value {
    let rules = FRAMEWORKS.argument_rules(kind).filter(|rule| !rule.never.is_empty());
    rules.fold(given.clone(), |given, rule| without_excluded(rule, &given))
}

fn without_excluded(rule: &ArgumentRule, value: &Value) -> Value {
    let is_kept = |fact: &Fact| !matches!(fact, Fact::Data(datum) if rule.never.contains(&datum.term.element));
    let with_data = value.fields().iter().filter(|(_, field)| field.holds(Contents::DATA));
    with_data.fold(value.clone(), |all, (key, field)| {
        all.with_field(*key, if rule.keys.of(key) { field.keeping(&is_kept) } else { without_excluded(rule, field) })
    })
}

/// One of the rule's keys whose value is not a constant, among the options or in an address's query.
fn variable_key(rule: &ArgumentRule, value: &Value, depth: u32, is_key: &mut impl FnMut(Name) -> bool) -> Option<Name> {
    let in_query = value.texts().find_map(|(address, _)| {
        let mut pairs = address.as_str().split(['?', '&']).skip(1).filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, value)| value.starts_with(HOLE) && rule.keys.of(key)).map(|(key, _)| key.into())
    });
    let mut fields = value.fields().iter().filter(|(_, field)| !field.is_constant && depth <= MAX_KEY_DEPTH);
    in_query.or_else(|| {
        fields.find_map(|(key, field)| {
            Some(*key).filter(|key| is_key(*key)).or_else(|| variable_key(rule, field, depth + 1, is_key))
        })
    })
}
