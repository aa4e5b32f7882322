//! What templates can use beside minijinja's own filters.
//!
//! | Filter | Gives |
//! | --- | --- |
//! | `name \| code` | a code span |
//! | `item \| place` | `file:line` as code, from anything with those keys; nothing when `file` is null |
//! | `items \| places(3)` | the first few distinct places, and a count of the rest |
//! | `items \| few(3)`, `items \| and_list` | `a, b, c and 4 more`; `a, b and c` |
//! | `number_or_list \| plural("file")` | `1 file`, `2 files`; a second argument gives an irregular plural |
//! | `number \| thousands`, `text \| capital` | `12,000`; the first letter raised |
//! | `element \| label`, `element \| category` | `date of birth`; `Contact details` |
//! | `element \| plain`, `basis \| plain_basis` | the same for the public: `bank details`; `Your consent` |
//! | `items \| pick(indices)` | the items at those indices |
//! | `code \| country` | `Germany` |
//! | `basis \| basis`, `basis \| article` | `legal obligation`; `6(1)(c)` |
//! | `text \| one_line` | the lines of a cell, joined as a list |
//! | `text \| lines`, `text \| inline` | its lines with `<br>` or with spaces between them, to fit a cell of a Markdown table |
//! | `text \| linked(addresses)` | in HTML, the text with each name that has an address as a link |
//! | `name \| key` | the name as a key of YAML, quoted if it has to be |

use minijinja::value::Serde;
use minijinja::{Environment, Error, Value};
use rustc_hash::FxHashSet;

use super::escape::Format;
use crate::catalogue::{answers, countries, vocabulary};
use crate::model::{Basis, Element};
use crate::prose;
use crate::review::merge::text::on_one_line;

const PLACES_SHOWN: usize = 3;

pub fn add(environment: &mut Environment, format: Format) {
    environment.add_filter("code", move |text: Value| Value::from_safe_string(format.code(&text.to_string())));
    environment.add_filter("place", move |item: Value| places(format, vec![item], 1));
    environment.add_filter("places", move |items: Vec<Value>, limit: Option<usize>| {
        places(format, items, limit.unwrap_or(PLACES_SHOWN))
    });
    environment.add_filter("few", move |items: Vec<Value>, limit: usize| few(format, &items, limit));
    environment.add_filter("and_list", move |items: Vec<Value>| few(format, &items, usize::MAX));
    environment.add_filter("with_breaks", move |text: Value| joined(format, &text, "<br>"));
    environment.add_filter("inline", move |text: Value| joined(format, &text, " "));
    environment.add_filter("linked", super::links::linked);
    environment.add_filter("pick", pick);
    environment.add_filter("plural", plural);
    environment.add_filter("thousands", prose::thousands);
    environment.add_filter("capital", capital);
    environment.add_filter("label", |element: Serde<Element>| vocabulary::describe(element.0).label.clone());
    environment.add_filter("plain", |element: Serde<Element>| vocabulary::describe(element.0).plain().to_owned());
    environment.add_filter("plain_basis", |basis: Serde<Basis>| answers::basis_info(basis.0).plain.clone());
    environment.add_filter("category", |element: Serde<Element>| vocabulary::describe(element.0).category.clone());
    environment.add_filter("basis", |basis: Serde<Basis>| answers::basis_name(basis.0));
    environment.add_filter("article", |basis: Serde<Basis>| answers::basis_article(basis.0));
    environment.add_filter("key", key);
    environment.add_filter("one_line", |text: &str| on_one_line(text));
    environment.add_filter("country", |code: &str| countries::name(code).unwrap_or(code).to_owned());
}

fn few(format: Format, items: &[Value], limit: usize) -> Value {
    Value::from_safe_string(prose::few(items.iter().map(|item| format.value(item)), limit))
}

fn joined(format: Format, text: &Value, separator: &str) -> Value {
    let written = |line: &str| if text.is_safe() { line.to_owned() } else { format.value(&Value::from(line)) };
    let lines = text.as_str().unwrap_or_default().lines().map(str::trim).filter(|line| !line.is_empty());
    Value::from_safe_string(Vec::from_iter(lines.map(written)).join(separator))
}

fn places(format: Format, items: Vec<Value>, limit: usize) -> Result<Value, Error> {
    let mut seen = FxHashSet::default();
    let mut spans = Vec::new();
    for item in items {
        let (file, line) = (item.get_attr("file")?, item.get_attr("line")?);
        let Some(file) = file.as_str() else { continue };
        let place = line.as_usize().map_or_else(|| file.to_owned(), |line| format!("{file}:{line}"));
        let place = item.get_attr("system")?.as_str().map_or(place.clone(), |system| format!("{system}: {place}"));
        if seen.insert(place.clone()) {
            spans.push(format.path(&place));
        }
    }
    Ok(Value::from_safe_string(prose::few(spans, limit)))
}

fn pick(items: Value, indices: Vec<usize>) -> Result<Value, Error> {
    let picked: Result<Vec<Value>, Error> = indices.into_iter().map(|index| items.get_item_by_index(index)).collect();
    picked.map(Value::from)
}

fn plural(counted: Value, noun: &str, irregular: Option<&str>) -> String {
    let number = counted.as_usize().or_else(|| counted.len()).unwrap_or_default();
    match irregular {
        Some(nouns) if number != 1 => format!("{} {nouns}", prose::thousands(number)),
        _ => prose::count(number, noun),
    }
}

fn capital(text: Value) -> Value {
    let raised = prose::capital(&text.to_string());
    if text.is_safe() { Value::from_safe_string(raised) } else { Value::from(raised) }
}

fn key(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|it| it.is_ascii_alphanumeric() || "-._".contains(it));
    if is_plain { name.to_owned() } else { serde_json::Value::from(name).to_string() }
}
