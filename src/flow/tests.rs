//! Whatever bound a value or the whole analysis meets, it loses no element.

use std::collections::BTreeSet;
use std::rc::Rc;

use proptest::prelude::*;

use super::budget::Budget;
use super::fact::{Datum, Fact};
use super::value::{Contents, Value};
use super::{Flows, FunctionRef, Repository, follow_within};
use crate::catalogue::vocabulary::Term;
use crate::model::{Confidence, Element, Place, Strength};
use crate::units::Units;
use crate::{lang, testing};

const ELEMENTS: [Element; 5] = [Element::Email, Element::Phone, Element::Ip, Element::Health, Element::Name];

#[derive(Clone, Debug)]
enum Step {
    Add(Element, u32),
    Nest(u8),
    Double,
    Item,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        (prop::sample::select(&ELEMENTS[..]), 0..60u32).prop_map(|(element, function)| Step::Add(element, function)),
        (0..4u8).prop_map(Step::Nest),
        Just(Step::Double),
        Just(Step::Item),
    ]
}

fn datum(element: Element, function: u32) -> Value {
    let term = Term { element, strength: Strength::Strong, confidence: Confidence::High, matched: "word".into() };
    let place = Place::new("a.js".into(), 1);
    let function = FunctionRef { module: 0, function };
    Fact::Data(Rc::new(Datum {
        term,
        field: "word".into(),
        place,
        function,
        assigned_to: None,
        serial: 0,
        trail: Box::default(),
    }))
    .into()
}

proptest! {
    #![proptest_config(testing::repeatable(48))]

    #[test]
    fn no_element_is_lost(steps in prop::collection::vec(step(), 1..90)) {
        let (mut value, mut added) = (Value::default(), BTreeSet::new());
        for step in steps {
            value = match step {
                Step::Add(element, function) => {
                    added.insert(element);
                    value.join(&datum(element, function))
                }
                Step::Nest(key) => Value::default().with_field(format!("key{key}").into(), value),
                Step::Double => Value::new(Vec::new(), vec![("a".into(), value.clone()), ("b".into(), value)]),
                Step::Item => value.item(),
            };
        }
        let mut held = BTreeSet::new();
        value.visit(Contents::DATA, &mut |fact| {
            if let Fact::Data(datum) = fact {
                held.insert(datum.term.element);
            }
        });
        prop_assert_eq!(held, added);
    }
}

fn follow_files(files: &[(&str, &str)], budget: fn(u64) -> Budget) -> Flows {
    let lower = |(path, text): &(&str, &str)| lang::lower(&testing::file(path), text).module.unwrap();
    let (modules, packages) = (Vec::from_iter(files.iter().map(lower)), lang::Packages::default());
    let repository = Repository {
        modules: &modules,
        resolvers: &lang::Resolvers::new(&modules, &packages),
        units: &Units::find(files.iter().map(|(path, _)| *path), &[]),
        entities: &[],
        environment: &Default::default(),
        declared: &Default::default(),
        catalogue: &testing::CATALOGUE,
    };
    follow_within(repository, budget)
}

#[test]
fn a_spent_budget_mixes_callers_but_loses_no_send_and_says_so() {
    let files = [
        ("post.js", "export const post = (address, body) => fetch(address, { body });"),
        (
            "crm.js",
            "import { post } from './post'; export const a = (user) => post('https://api.hubapi.com', user.email);",
        ),
        (
            "chat.js",
            "import { post } from './post'; export const b = (user) => post('https://api.intercom.io', user.phone);",
        ),
    ];
    let sends = |flows: &Flows| {
        let sent = flows.contacts.iter().flat_map(|it| it.sends.iter().map(|send| (it.detail.as_str(), send.element)));
        BTreeSet::from_iter(sent)
    };
    let (exact, coarse) = (follow_files(&files, Budget::for_size), follow_files(&files, |_| Budget::of(0, 0, 0)));
    assert_eq!(sends(&exact), [("api.hubapi.com", Element::Email), ("api.intercom.io", Element::Phone)].into());
    assert!(exact.gaps.is_empty());
    assert!(sends(&coarse).is_superset(&sends(&exact)));
    assert_eq!(Vec::from_iter(coarse.gaps.iter().map(|gap| gap.file.as_str())), ["chat.js", "crm.js"]);
}
