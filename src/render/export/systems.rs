//! Whose answers a document goes by, when the record is of several systems.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Request;
use crate::catalogue::answers;
use crate::model::{ActivityView, Name};
use crate::prose;
use crate::review::decisions::{ActsAs, Decisions, NoticeWording};

/// What a document says of all its activities at once.
#[derive(Serialize)]
pub struct Common {
    pub is_controller: bool,
    pub notice: NoticeWording,
    /// By their keys under `notice`, the questions that some systems have answered, with those that have not.
    pub unanswered: BTreeMap<&'static str, Vec<Name>>,
}

impl<'a> Request<'a> {
    /// Those of its own system. They name it by `kind`.
    pub(super) fn decisions_for(&self, activity: &ActivityView) -> &'a Decisions {
        activity.system.and_then(|system| self.systems.get(&system)).unwrap_or(self.decisions)
    }

    pub(super) fn common_to<'b>(&self, activities: impl Iterator<Item = &'b ActivityView>) -> Common {
        let mut all = BTreeMap::from_iter(activities.map(|it| (it.system, self.decisions_for(it))));
        if all.is_empty() {
            all.insert(None, self.decisions);
        }
        let (mut notice, mut unanswered) = (NoticeWording::default(), BTreeMap::new());
        macro_rules! join {
            ($($key:ident),+) => {$(
                let said = Vec::from_iter(all.iter().map(|(system, it)| (*system, it.notice.$key.as_deref())));
                notice.$key = joined(&said);
                let silent = Vec::from_iter(said.iter().filter(|(_, text)| text.is_none()).filter_map(|it| it.0));
                if notice.$key.is_some() && !silent.is_empty() {
                    unanswered.insert(stringify!($key), silent);
                }
            )+};
        }
        join!(about, other_sources, required_data, automated_decisions, cookie_choices, supervisory_authority);
        Common { is_controller: all.values().any(|it| it.acts_as() != ActsAs::Processor), notice, unanswered }
    }
}

/// What all say, or else each line with the systems that it is about.
fn joined(said: &[(Option<Name>, Option<&str>)]) -> Option<String> {
    let first = said.iter().find_map(|(_, text)| *text)?;
    let mut lines = Vec::<(&str, Vec<Name>)>::new();
    for (system, text) in said.iter().filter(|(_, text)| !text.is_some_and(answers::says_none)) {
        for line in text.iter().flat_map(|text| text.lines()) {
            match lines.iter_mut().find(|(known, _)| *known == line) {
                Some((_, systems)) => systems.extend(system),
                None => lines.push((line, Vec::from_iter(*system))),
            }
        }
    }
    if lines.is_empty() || said.iter().all(|(_, text)| *text == Some(first)) {
        return Some(first.to_owned());
    }
    let worded = |(line, systems): (&str, Vec<Name>)| match prose::list(systems) {
        systems if systems.is_empty() => line.to_owned(),
        systems => format!("For {systems}: {line}"),
    };
    Some(Vec::from_iter(lines.into_iter().map(worded)).join("\n"))
}
