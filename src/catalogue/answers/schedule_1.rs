//! What a condition for sensitive data says of Schedule 1 to the UK's Data Protection Act 2018:
//! `references/schedule-1.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::clauses::{Term, longest};
use super::{ANSWERS, Terms, Text};
use crate::yaml;

static SCHEDULE: LazyLock<Schedule> = LazyLock::new(|| yaml::reference!("schedule-1.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Schedule {
    names: Terms,
    paragraph_names: Terms,
    parts: BTreeMap<u8, [u8; 2]>,
    points: BTreeMap<String, u8>,
    official_authority: Terms,
    without_policy: Vec<u8>,
    points_without_policy: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    Cited,
    NotNeeded,
    /// It is not cited, or is from the wrong Part.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Reliance {
    pub condition: Condition,
    /// An appropriate policy document is needed, and so the record must say what paragraph 41 asks.
    pub needs_policy: bool,
}

#[derive(PartialEq)]
enum Citation {
    Schedule,
    Paragraphs(Vec<u8>),
    /// Of Article 9(2).
    Points(Vec<String>),
    ExplicitConsent,
    OfficialAuthority,
}

/// What a text cites without denying it.
struct Cited {
    all: Vec<Citation>,
    paragraphs: Vec<u8>,
    points: Vec<String>,
}

pub fn for_special_categories(condition: &str) -> Reliance {
    let cited = Cited::by(condition);
    let needing = Vec::from_iter(cited.points.iter().filter(|point| SCHEDULE.points.contains_key(*point)));
    let is_met = |point: &&String| {
        let [first, last] = SCHEDULE.parts[&SCHEDULE.points[*point]];
        cited.paragraphs.is_empty() || cited.paragraphs.iter().any(|number| (first..=last).contains(number))
    };
    let is_named = !cited.points.is_empty() || cited.all.contains(&Citation::ExplicitConsent);
    let condition = match cited.all.contains(&Citation::Schedule) {
        true if needing.iter().all(is_met) => Condition::Cited,
        false if is_named && needing.is_empty() => Condition::NotNeeded,
        _ => Condition::Open,
    };
    let by_point = needing.iter().any(|point| !SCHEDULE.points_without_policy.contains(point));
    let unless_cited = by_point || needing.is_empty() && condition == Condition::Cited;
    Reliance { condition, needs_policy: cited.needs_policy().unwrap_or(unless_cited) }
}

pub fn for_criminal_offences(condition: &str) -> Reliance {
    let cited = Cited::by(condition);
    if cited.all.contains(&Citation::Schedule) {
        Reliance { condition: Condition::Cited, needs_policy: cited.needs_policy().unwrap_or(true) }
    } else if cited.all.contains(&Citation::OfficialAuthority) {
        Reliance { condition: Condition::NotNeeded, needs_policy: false }
    } else {
        Reliance { condition: Condition::Open, needs_policy: false }
    }
}

impl Cited {
    fn by(source: &str) -> Cited {
        let text = Text::new(source);
        let all = text.mentions(|at| {
            longest([
                text.term(at, &SCHEDULE.names, Some(Citation::Schedule)),
                text.term(at, &SCHEDULE.official_authority, Some(Citation::OfficialAuthority)),
                text.term(at, &ANSWERS.condition_names, Some(Citation::ExplicitConsent)),
                points(&text, at),
                paragraphs(&text, at),
            ])
        });
        let (mut paragraphs, mut points) = (Vec::new(), Vec::new());
        for citation in &all {
            match citation {
                Citation::Paragraphs(numbers) if all.contains(&Citation::Schedule) => paragraphs.extend(numbers),
                Citation::Points(letters) => points.extend_from_slice(letters),
                _ => {}
            }
        }
        Cited { all, paragraphs, points }
    }

    /// `None` when no paragraph is cited.
    fn needs_policy(&self) -> Option<bool> {
        let is_needed = self.paragraphs.iter().any(|number| !SCHEDULE.without_policy.contains(number));
        (!self.paragraphs.is_empty()).then_some(is_needed)
    }
}

fn cites_article_9(text: &Text, at: usize) -> bool {
    matches!(&text.words[at..], [article, paragraph, ..] if article == "9" && paragraph == "2")
}

fn is_joiner(text: &Text, at: usize) -> bool {
    ANSWERS.joiners.opening(&text.words[at..]).is_some()
}

/// "9(2)(a) and (g)".
fn points(text: &Text, at: usize) -> Option<Term<Citation>> {
    let first = cites_article_9(text, at).then_some(at + 2)?;
    let is_point = |at: usize| {
        let word = text.words[at].as_str();
        word.len() == 1 && ("a"..="j").contains(&word) && (at == first || text.gap(at).contains('('))
    };
    let run = (first..text.words.len()).take_while(|at| is_point(*at) || is_joiner(text, *at));
    let found = Vec::from_iter(run.filter(|at| is_point(*at)));
    let letters = found.iter().map(|at| text.words[*at].clone()).collect();
    Some((found.last()? + 1 - at, Some(Citation::Points(letters))))
}

/// "paragraphs 6(2)(a) and 18".
fn paragraphs(text: &Text, at: usize) -> Option<Term<Citation>> {
    let first = at + SCHEDULE.paragraph_names.opening(&text.words[at..])?;
    let is_subdivision = |at: usize| text.gap(at).ends_with('(') && text.gap(at + 1).starts_with(')');
    let number = |at: usize| text.words[at].parse::<u8>().ok().filter(|_| at == first || !cites_article_9(text, at));
    let run =
        (first..text.words.len()).take_while(|at| is_subdivision(*at) || number(*at).is_some() || is_joiner(text, *at));
    let run = Vec::from_iter(run);
    let numbers = run.iter().filter(|at| !is_subdivision(**at)).filter_map(|at| number(*at));
    Some((run.last()? + 1 - at, Some(Citation::Paragraphs(numbers.collect()))))
}

#[cfg(test)]
mod tests {
    use super::Condition::{Cited, NotNeeded, Open};
    use super::{Reliance, for_criminal_offences, for_special_categories};

    #[test]
    fn an_article_9_condition_needs_one_from_the_right_part() {
        for (text, condition, needs_policy) in [
            ("Explicit consent (Article 9(2)(a))", NotNeeded, false),
            ("Explicit consent", NotNeeded, false),
            ("9(2)(f); Schedule 1 does not apply", NotNeeded, false),
            ("9(2)(h), with Schedule 1 paragraph 2(2)(d)", Cited, false),
            ("Article 9(2)(b) and Sch. 1 para 1", Cited, true),
            ("Schedule 1, Part 2, paragraphs 6 and 19; Article 9(2)(g)", Cited, true),
            ("Schedule 1 paragraph 13 and 9(2)(g)", Cited, false),
            ("Schedule 1, safeguarding", Cited, true),
            ("9(2)(g), Schedule 1 paragraph 2", Open, false),
            ("9(2)(a) and (g)", Open, true),
            ("Article 9(2)(h)", Open, false),
            ("Health care", Open, false),
            ("", Open, false),
        ] {
            assert_eq!(for_special_categories(text), Reliance { condition, needs_policy }, "{text}");
        }
    }

    #[test]
    fn criminal_offence_data_needs_a_condition_or_official_authority() {
        for (text, condition, needs_policy) in [
            ("Under the control of official authority", NotNeeded, false),
            ("Schedule 1 paragraph 33", Cited, false),
            ("Schedule 1 paragraphs 10 and 36", Cited, true),
            ("Not official authority", Open, false),
            ("Article 10", Open, false),
        ] {
            assert_eq!(for_criminal_offences(text), Reliance { condition, needs_policy }, "{text}");
        }
    }
}
