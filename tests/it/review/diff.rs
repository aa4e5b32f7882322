//! `gdpr-review diff` and `changes.md`.

use super::*;

/// Scans, changes the project, scans again, and compares the two with the gate on.
fn diff_after(change: impl FnOnce(&Project)) -> (Run, String) {
    let project = scanned_shop();
    assert!(!project.output("changes.md").exists());
    fs::copy(project.output("findings.json"), project.root().join("../old.json")).unwrap();
    change(&project);
    project.scan();
    assert_eq!(project.run(&["diff", "../old.json", "gdpr-review"]).code, 0);
    (project.run(&["diff", "../old.json", "gdpr-review", "--fail-on-new"]), project.read_output("changes.md"))
}

#[test]
fn what_is_new_is_told_and_fails_the_gate() {
    let (run, changes) = diff_after(change_the_code);
    assert_eq!(run.code, 1);
    assert_has(
        &run.stdout,
        &["**Zendesk** receives phone", "**Stripe** now receives phone", "**Date of birth**", "`schema.sql:1`"],
    );
    assert_has(&changes, &["DRAFT - FOR REVIEW BY A QUALIFIED PERSON", &run.stdout]);
}

#[test]
fn an_element_that_is_new_only_to_one_recipient_fails_the_gate() {
    let (run, _) =
        diff_after(|project| project.write("ship.js", SHIP.replace("user.postcode", "user.postcode + user.email")));
    assert_eq!(run.code, 1);
    assert_has(&run.stdout, &["**parcelwing.io** now receives e-mail"]);
}

#[test]
fn moved_code_is_no_change() {
    let (run, changes) = diff_after(|project| {
        project.write("pay.js", "");
        project.write("billing/pay.js", format!("\n\n{PAY}"));
        project.write("schema.sql", format!("\n{SCHEMA}"));
    });
    assert_eq!(run.code, 0);
    assert_has(&changes, &["No changes"]);
}

#[test]
fn removals_and_destinations_are_told_but_pass() {
    let (run, _) = diff_after(|project| {
        project.write("track.js", "");
        project.write("gdpr-review.yaml", "services: {stripe: {countries: [NO]}}");
    });
    assert_eq!(run.code, 0);
    assert_has(&run.stdout, &["Recipient: **Mixpanel**", "is now Norway", "**Norway**, through Stripe"]);
}

#[test]
fn a_host_that_has_since_been_named_is_the_same_recipient() {
    let named = "services: {parcelwing: {name: Parcel Wing, hosts: [parcelwing.io]}}";
    let (run, _) = diff_after(|project| project.write("gdpr-review.yaml", named));
    assert_eq!(run.code, 0);
    assert_has(&run.stdout, &["No changes"]);
}

#[test]
fn scans_of_different_scope_are_not_compared() {
    let project = shop();
    project.write("api/support.js", SUPPORT);
    project.scan();
    project.run(&["scan", "--scope", "api", "--out", "../api"]);
    let run = project.run(&["diff", "gdpr-review", "../api"]);
    assert_eq!(run.code, 2);
    assert_has(&run.stderr, &["different scope", "the whole repository", "api"]);
    project.run(&["scan", "--scope", "api"]);
    assert_has(&project.read_output("changes.md"), &["not compared"]);
}

#[test]
fn anything_but_findings_is_refused_by_name() {
    let project = scanned_shop();
    project.write("future.json", r#"{"format_version": 2}"#);
    for name in ["absent", "pay.js", "future.json", "gdpr-review/.gdpr-review-state.json"] {
        let run = project.run(&["diff", name, "gdpr-review"]);
        assert_eq!(run.code, 2);
        assert_has(&run.stderr, &[name]);
    }
}

#[test]
fn a_new_address_that_is_sent_nothing_personal_is_told() {
    let code = "export const ping = (count) => fetch(process.env.LEDGER_API_URL, { method: 'POST', body: count });";
    let (_, changes) = diff_after(|project| project.write("ledger.js", code));
    assert_has(&changes, &["`LEDGER_API_URL`** is used; no personal data was seen going to it."]);
}
