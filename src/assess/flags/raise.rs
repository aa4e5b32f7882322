//! Raising flags: their ids and wording, the scope and dismissals, and one decision for each kind.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::{NAMES_SHOWN, sorted};
use crate::assess::Inputs;
use crate::catalogue::flags::{FLAGS, KindInfo};
use crate::model::{Confidence, Decision, DismissedFlag, Flag, FlagKind, Place, Severity};
use crate::{digest, prose};

const MOST_EVIDENCE: usize = 20;
const DETAILS_JOINED: usize = 2;

/// A flag to raise under a rule of `references/flags/rules.yaml`.
#[derive(Default)]
pub struct Draft {
    pub rule: &'static str,
    /// Another rule, whose words and weight it takes while it keeps the id of its own.
    pub wording: Option<&'static str>,
    pub subject: String,
    /// With the rule and the subject, this makes the id. It opens with a file's path, and must not change when lines move.
    pub anchor: String,
    /// The first is the flag's own place.
    pub places: Vec<Place>,
    pub whole_project: bool,
    pub end_line: Option<u32>,
    pub severity: Option<Severity>,
    pub confidence: Option<Confidence>,
    /// How a sentence names the subject, where that differs; each is counted in the kind's decision.
    pub names: Vec<String>,
    pub values: Vec<(&'static str, String)>,
}

impl Draft {
    pub fn new(rule: &'static str, subject: impl ToString, places: impl IntoIterator<Item = Place>) -> Draft {
        Draft { rule, subject: subject.to_string(), places: places.into_iter().collect(), ..Draft::default() }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Draft {
        self.values.push((name, value.to_string()));
        self
    }

    pub fn on_project(self) -> Draft {
        Draft { whole_project: true, ..self }
    }
}

pub struct Raised<'a> {
    inputs: &'a Inputs<'a>,
    flags: Vec<Flag>,
    names: BTreeMap<FlagKind, Vec<(Severity, String)>>,
    dismissed: Vec<DismissedFlag>,
    /// The ids of flags that are listed, but ask for no decision.
    aside: BTreeSet<String>,
    /// How often each id's makings have been met.
    repeats: FxHashMap<String, usize>,
}

impl<'a> Raised<'a> {
    pub fn new(inputs: &'a Inputs<'a>) -> Raised<'a> {
        Raised {
            inputs,
            flags: Vec::new(),
            names: BTreeMap::new(),
            dismissed: Vec::new(),
            aside: BTreeSet::new(),
            repeats: FxHashMap::default(),
        }
    }

    /// One of the reference's other sentences, worded for the regime.
    pub fn phrase(&self, id: &str, values: &[(&str, String)]) -> String {
        FLAGS.word(&FLAGS.phrases[id], self.inputs.decisions.regime(), values)
    }

    /// The flag, unless it is out of scope or dismissed.
    pub fn raise(&mut self, mut draft: Draft) -> Option<&Flag> {
        draft.places.retain(|place| self.inputs.evidence.covers(&place.file));
        let own = draft.places.first().copied().filter(|_| !draft.whole_project);
        if own.is_none() && !draft.whole_project {
            return None;
        }
        let (rule, decisions) = (&FLAGS.rules[draft.wording.unwrap_or(draft.rule)], self.inputs.decisions);
        let ([id, former], title) = (self.ids(&draft), FLAGS.title(rule.kind).to_owned());
        if let Some(dismissal) = decisions.dismiss.iter().find(|it| it.id == id || it.id == former) {
            let id = dismissal.id.clone();
            self.dismissed.push(DismissedFlag { id, title, subject: draft.subject, reason: dismissal.reason.clone() });
            return None;
        }
        let severity = draft.severity.unwrap_or(rule.severity);
        let names = if draft.names.is_empty() { vec![draft.subject.clone()] } else { draft.names };
        draft.values.push(("subject", prose::few(&names, NAMES_SHOWN)));
        if rule.is_aside {
            self.aside.insert(id.clone());
        } else {
            self.names.entry(rule.kind).or_default().extend(names.into_iter().map(|name| (severity, name)));
        }
        draft.places.dedup();
        draft.places.truncate(MOST_EVIDENCE);
        self.flags.push(Flag {
            id,
            kind: rule.kind,
            subject: draft.subject,
            severity,
            confidence: draft.confidence.unwrap_or(rule.confidence),
            system: None,
            file: own.map(|place| place.file),
            line: own.map(|place| place.line),
            end_line: own.map(|place| draft.end_line.unwrap_or(place.line)),
            title,
            detail: FLAGS.word(&rule.detail, decisions.regime(), &draft.values),
            next_step: FLAGS.word(&rule.next_step, decisions.regime(), &draft.values),
            evidence: draft.places,
        });
        self.flags.last()
    }

    /// Its id, and the one that it had when a folder of repositories was one checkout. Flags that are alike in all else
    /// are told apart by their order.
    fn ids(&mut self, Draft { rule, subject, anchor, .. }: &Draft) -> [String; 2] {
        let repeat = self.repeats.entry([*rule, subject, anchor].join("\n")).or_default();
        *repeat += 1;
        let id =
            |folder| format!("{rule}-{}", &digest::of(&format!("{rule}\n{subject}\n{folder}{anchor}\n{repeat}"))[..10]);
        ["", if anchor.is_empty() { "" } else { self.inputs.folder }].map(id)
    }

    pub fn of(&self, kind: FlagKind) -> impl Iterator<Item = &Flag> {
        self.flags.iter().filter(move |flag| flag.kind == kind)
    }

    pub fn finish(mut self) -> (Vec<Flag>, Vec<Decision>, Vec<DismissedFlag>) {
        let mut decisions: Vec<Decision> = FLAGS.kinds.iter().filter_map(|info| self.decision(info)).collect();
        decisions.sort_by_key(|decision| (Reverse(decision.severity), decision.confidence == Confidence::Low));
        self.flags.sort_by(|a, b| (a.kind, a.file, a.line, &a.id).cmp(&(b.kind, b.file, b.line, &b.id)));
        (self.flags, decisions, self.dismissed)
    }

    fn decision(&self, info: &KindInfo) -> Option<Decision> {
        let mut flags: Vec<&Flag> = self.of(info.kind).filter(|flag| !self.aside.contains(&flag.id)).collect();
        flags.sort_by_key(|flag| Reverse((flag.severity, flag.confidence)));
        let gravest = *flags.first()?;
        let places: Vec<Place> = flags.iter().filter_map(|flag| flag.evidence.first().copied()).collect();
        let detail = match &info.many {
            Some(many) if flags.len() > 1 => {
                let files = sorted(places.iter().map(|place| place.file)).len();
                let values = [
                    ("count", prose::thousands(flags.len())),
                    ("files", prose::count(files, "file")),
                    ("subjects", self.subjects(info.kind)),
                ];
                FLAGS.word(many, self.inputs.decisions.regime(), &values)
            }
            _ => flags.iter().take(DETAILS_JOINED).map(|flag| flag.detail.as_str()).collect::<Vec<_>>().join(" "),
        };
        Some(Decision {
            kind: info.kind,
            title: info.title.clone(),
            severity: gravest.severity,
            confidence: gravest.confidence,
            count: flags.len(),
            detail,
            next_step: gravest.next_step.clone(),
            places: if flags.len() == 1 { gravest.evidence.clone() } else { places },
        })
    }

    /// The gravest first, then the most frequent.
    fn subjects(&self, kind: FlagKind) -> String {
        let mut weights: BTreeMap<&str, (BTreeSet<Severity>, usize)> = BTreeMap::new();
        for (severity, name) in &self.names[&kind] {
            let (severities, count) = weights.entry(name).or_default();
            severities.insert(*severity);
            *count += 1;
        }
        let mut ranked: Vec<_> = weights.into_iter().collect();
        ranked.sort_by_key(|(_, (severities, count))| Reverse((severities.first().copied(), *count)));
        prose::few(ranked.into_iter().map(|(name, _)| name), NAMES_SHOWN)
    }
}
