//! How each element is named, grouped and weighed.

use std::fmt;
use std::sync::LazyLock;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};

use crate::model::{Element, Strength};
use crate::yaml;

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct ElementInfo {
    /// For use inside a sentence: "e-mail", "date of birth".
    pub label: String,
    /// The same for the public, where the label is a term of the trade.
    plain: Option<String>,
    /// As a DPO would write it: "Contact details".
    pub category: String,
    pub strength: Strength,
    /// 9 for special category data, 10 for criminal offence data.
    pub article: Option<u8>,
    /// People can put anything in it.
    #[serde(default)]
    pub is_open: bool,
}

impl ElementInfo {
    pub fn plain(&self) -> &str {
        self.plain.as_ref().unwrap_or(&self.label)
    }
}

/// A map that keeps the file's order.
struct InOrder(Vec<(Element, ElementInfo)>);

static ELEMENTS: LazyLock<InOrder> = LazyLock::new(|| yaml::reference!("elements.yaml"));

/// Every element, in the order in which the drafts list them; a category's elements are together.
pub fn elements() -> impl Iterator<Item = (Element, &'static ElementInfo)> {
    ELEMENTS.0.iter().map(|(element, info)| (*element, info))
}

pub fn describe(element: Element) -> &'static ElementInfo {
    let found = elements().find(|(listed, _)| *listed == element);
    found.expect("references/elements.yaml lists every element").1
}

impl<'de> Deserialize<'de> for InOrder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(InOrder(Vec::new()))
    }
}

impl<'de> Visitor<'de> for InOrder {
    type Value = InOrder;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map of elements")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<InOrder, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
