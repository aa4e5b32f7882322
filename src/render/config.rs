//! The `gdpr-review.yaml` that `init` starts the reviewer with.

use serde_json::{Value, json};

use super::documents::WORDS;
use super::template::{render, template};
use crate::review::interview::{Answers, Proposals, QUESTIONS};

pub fn starter(proposals: &Proposals, answers: &Answers) -> anyhow::Result<String> {
    let mut context = json!({ "found": proposals, "answers": answers, "questions": *QUESTIONS });
    on_single_lines(&mut context["found"]);
    // To YAML these end a line, and so a comment.
    Ok(render(&[template!("gdpr-review.yaml"), WORDS], &context)?
        .replace(['\u{2028}', '\u{2029}', '\u{fffe}', '\u{ffff}'], " "))
}

/// A name or a purpose is only ever repeated in a comment, which a line break would end.
fn on_single_lines(value: &mut Value) {
    match value {
        Value::String(text) => *text = text.replace(['\n', '\r', '\u{85}'], " "),
        Value::Array(items) => items.iter_mut().for_each(on_single_lines),
        Value::Object(entries) => entries.values_mut().for_each(on_single_lines),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Answer, Regime};
    use crate::review::decisions::Decisions;
    use crate::review::interview;

    #[test]
    fn replies_reach_the_file_and_a_wrong_one_is_asked_again() {
        let name = r#"Fernbank: "Tea" #1 Ltd"#;
        let mut replies =
            ["y", name, "", "", "", "", "", "", "yes", "y", "", "", "europe", "EU", "", "gb, NO", "no"].into_iter();
        let mut prompts = Vec::new();
        let answers = interview::hold(&Proposals::default(), |prompt| {
            prompts.push(prompt.to_owned());
            replies.next().map(str::to_owned)
        });
        let config = Decisions::parse(&starter(&Proposals::default(), &answers).unwrap(), "a.yaml").unwrap();
        assert_eq!((config.controller.name.as_deref(), config.controller.dpo), (Some(name), None));
        assert_eq!((config.regime, config.answers.children_likely), (Some(Regime::Eu), Answer::No));
        assert_eq!(config.markets, ["GB", "NO"]);
        assert!(prompts[13].contains("unknown value `europe`"), "{prompts:?}");
    }
}
