//! SARIF 2.1.0.

use serde_json::{Value, json};

use super::{Run, anchor, blind_spots};
use crate::catalogue::check::WORDING;
use crate::model::{Check, CheckFinding, Place, Rule, Severity};
use crate::prose;

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/// Keeps a message readable however many calls a provider has.
const MAX_RELATED: usize = 20;

pub fn log(check: &Check, run: &Run) -> Value {
    let rules = WORDING.rules.iter().map(|(rule, text)| {
        json!({
            "id": rule,
            "shortDescription": { "text": text.title },
            "fullDescription": { "text": text.remedy },
            "help": { "text": text.remedy },
            "defaultConfiguration": { "level": if *rule <= Rule::ProviderNotListed { "error" } else { "warning" } },
        })
    });
    let level = |finding: &CheckFinding| if finding.severity == Severity::High { "error" } else { "warning" };
    let findings = check.findings.iter().map(|finding| result(finding, level(finding), run));
    let advice = check.advice.iter().map(|advice| result(advice, "note", run));
    json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": env!("CARGO_PKG_NAME"), "version": env!("CARGO_PKG_VERSION"), "rules": Vec::from_iter(rules) } },
            "invocations": [{ "executionSuccessful": true, "toolExecutionNotifications": notifications(check, run) }],
            "results": Vec::from_iter(findings.chain(advice)),
            "properties": { "verdict": check.verdict, "reason": check.reason, "deep": check.deep },
        }],
    })
}

fn result(finding: &CheckFinding, level: &str, run: &Run) -> Value {
    let anchor = anchor(finding);
    let related = finding.entry.iter().chain(&finding.sent.sites).filter(|place| Some(**place) != anchor);
    let related = Vec::from_iter(related.take(MAX_RELATED).zip(1..));
    // A viewer shows a related location only if the message links to it.
    let links = related.iter().map(|(place, id)| format!("[{}:{}]({id})", message(&place.file), place.line));
    let mut text = message(&finding.message);
    if !related.is_empty() {
        text = WORDING.messages.see_also.fill(&[("message", &text), ("places", &prose::list(links))]);
    }
    let related = related.iter().map(|(place, id)| json!({ "id": id, "physicalLocation": location(**place, run) }));
    // The same gap keeps its identity when its lines move or change. GitHub reads only the second key.
    let identity = format!("{}/{}/{level}", finding.rule, finding.service.as_deref().unwrap_or_default());
    json!({
        "ruleId": finding.rule,
        "ruleIndex": finding.rule as usize,
        "level": level,
        "message": { "text": text },
        "locations": Vec::from_iter(anchor.map(|place| json!({ "physicalLocation": location(place, run) }))),
        "relatedLocations": Vec::from_iter(related),
        "partialFingerprints": { "gap/v1": identity, "primaryLocationLineHash": identity },
    })
}

fn notifications(check: &Check, run: &Run) -> Vec<Value> {
    let level = if run.fail_on_unread { "error" } else { "warning" };
    let notifications = blind_spots(check).into_iter().map(|blind| {
        json!({
            "level": if blind.is_unread { level } else { "note" },
            "message": { "text": message(&blind.message) },
            "locations": Vec::from_iter(blind.place.map(|place| json!({ "physicalLocation": location(place, run) }))),
        })
    });
    notifications.collect()
}

/// Square brackets would start a link.
fn message(text: &str) -> String {
    text.replace('[', "\\[").replace(']', "\\]")
}

fn location(place: Place, run: &Run) -> Value {
    let encode = |byte: u8| match byte {
        b'/' | b'-' | b'.' | b'_' | b'~' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let uri: String = run.prefix.bytes().chain(place.file.bytes()).map(encode).collect();
    // Columns are not known, and GitHub asks for them: this is the start of the line.
    let line = place.line.max(1);
    let region = json!({ "startLine": line, "startColumn": 1, "endLine": line, "endColumn": 1 });
    json!({ "artifactLocation": { "uri": uri, "uriBaseId": "%SRCROOT%" }, "region": region })
}
