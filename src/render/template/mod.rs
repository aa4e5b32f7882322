//! Fills the files of `templates/`, keeping text from the checkout as text.
//!
//! A line that holds only a block tag leaves nothing behind, and neither does `none`. Printing a
//! name that the context lacks is an error. `filters.rs` lists what templates can use.

mod escape;
mod filters;
mod links;

use anyhow::Context;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value};
use serde::Serialize;

use crate::catalogue::answers::ANSWERS;
use crate::model::UNKNOWN;
use escape::Format;

/// Embeds `templates/<path>` as its name and source.
macro_rules! template {
    ($path:literal) => {
        ($path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $path)))
    };
}
pub(crate) use template;

/// Renders the first template; the others are there for it to include or import. The name's ending
/// chooses the escaping of every value: `.md` Markdown, `.html` HTML, anything else plain text
/// without control characters.
pub fn render(templates: &[(&'static str, &'static str)], context: &impl Serialize) -> anyhow::Result<String> {
    let (environment, first) = load(templates)?;
    Ok(environment.get_template(first)?.render(prepare(context))?)
}

/// For each row, what each of the first template's `macros` makes of it.
pub fn table(
    templates: &[(&'static str, &'static str)],
    context: &impl Serialize,
    macros: &[&str],
    rows: &[impl Serialize],
) -> anyhow::Result<Vec<Vec<String>>> {
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let (environment, first) = load(templates)?;
    let mut loaded = environment.get_template(first)?.render_captured(prepare(context))?;
    let cells = |row| -> Result<_, _> {
        let arguments = [prepare(row)];
        loaded.with_state_mut(|state| macros.iter().map(|name| state.call_macro(name, &arguments)).collect())
    };
    Ok(rows.iter().map(cells).collect::<Result<_, minijinja::Error>>()?)
}

/// Converts a context once, so that several templates can share it.
pub fn prepare(context: &impl Serialize) -> Value {
    Value::from(Serde(context))
}

fn load(templates: &[(&'static str, &'static str)]) -> anyhow::Result<(Environment<'static>, &'static str)> {
    let (first, _) = templates.first().context("no template to render")?;
    let mut environment = environment(Format::of(first))?;
    for (name, source) in templates {
        environment.add_template(name, source)?;
    }
    Ok((environment, first))
}

fn environment(format: Format) -> anyhow::Result<Environment<'static>> {
    let mut environment = Environment::new();
    environment
        .set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true).build()?);
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_auto_escape_callback(|_| AutoEscape::Custom("by ending".into()));
    environment.set_formatter(move |output, _, value| Ok(output.write_str(&format.value(value))?));
    environment.add_global("UNKNOWN", UNKNOWN);
    environment.add_global("ASIDES", prepare(&ANSWERS.recipient_asides));
    filters::add(&mut environment, format);
    Ok(environment)
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser, Tag};
    use serde_json::json;

    use super::*;

    fn filled(name: &'static str, source: &'static str, value: serde_json::Value) -> String {
        render(&[(name, source)], &json!({ "x": value })).unwrap()
    }

    #[test]
    fn markup_in_a_table_cell_stays_text() {
        let awkward = ["a|b", "<img src=x>", "[a](b)", "*a* __b__ ~~c~~", "`a`", "&amp;", r"a\|b\", "# a", "1. a"];
        for source in ["| h |\n| - |\n| {{ x }} |", "| h |\n| - |\n| {{ x | code }} |", "h\n\n{{ x }}"] {
            for text in awkward {
                let markdown = filled("a.md", source, json!(text));
                let mut read = String::new();
                for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH) {
                    match event {
                        Event::Text(part) | Event::Code(part) => read.push_str(&part),
                        Event::Start(Tag::Table(_) | Tag::TableHead | Tag::TableRow | Tag::TableCell) => {}
                        Event::Start(Tag::Paragraph) | Event::End(_) => {}
                        other => panic!("{markdown} gave {other:?}"),
                    }
                }
                assert_eq!(read, format!("h{text}"));
            }
        }
    }

    #[test]
    fn paths_stay_readable() {
        assert_eq!(filled("a.md", "{{ x }}", json!("app/user_profile.py:3")), "app/user_profile.py:3");
        assert_eq!(filled("a.md", "{{ x | place }}", json!({"file": "[id]/_a.ts", "line": 3})), "`[id]/_a.ts:3`");
        assert_eq!(filled("a.html", "{{ x | code }}", json!("a/<b>")), "<code>a/&lt;b&gt;</code>");
        assert_eq!(filled("a.html", "{{ x | place }}", json!({"file": "a/b", "line": 3})), "<code>a/<wbr>b:3</code>");
        assert_eq!(filled("a.txt", "{{ x | code }}", json!("<a>\u{1b}[0m")), "<a>\u{fffd}[0m");
    }

    #[test]
    fn lists_are_escaped_once() {
        assert_eq!(filled("a.md", "{{ x | map('code') | few(1) }}", json!(["_a", "b", "c"])), "`_a` and 2 more");
        assert_eq!(filled("a.html", "{{ x | map('country') | and_list }}", json!(["DE", "<"])), "Germany and &lt;");
        assert_eq!(filled("a.md", "{{ x | plural('file') }}", json!(["a", "b"])), "2 files");
    }
}
