use std::fs;
use std::path::Path;

use super::*;

fn request(root: &Path) -> Request {
    let date = chrono::NaiveDate::from_ymd_opt(2026, 1, 15).unwrap();
    Request { root: root.into(), selection: Selection::default(), decisions: Decisions::default(), date, deep: true }
}

#[test]
fn stored_evidence_gives_the_same_data_map() {
    let request = request(&Path::new(env!("CARGO_MANIFEST_DIR")).join("gdpr-review-example"));
    let mut analysis = analyse(&request, &ProgressBar::hidden()).unwrap();
    let fresh = analysis.assess(&request.decisions);
    analysis.gathered = serde_json::from_str(&serde_json::to_string(&analysis.gathered).unwrap()).unwrap();
    let again = analysis.assess(&request.decisions);
    assert!(!fresh.findings.services.is_empty() && !fresh.findings.flags.is_empty());
    assert_eq!(serde_json::to_value(fresh).unwrap(), serde_json::to_value(again).unwrap());
}

#[test]
fn evidence_holds_no_secret_and_no_string_of_the_code() {
    let secret = format!("{}zqxjkvwyzqxjkvwy", "aB3dE9".repeat(3));
    let code = r#"
        import Stripe from "stripe";
        const stripe = new Stripe("sk_live_SECRET");
        export async function exportUser(user) {
            console.log("a remark that stays behind", "SECRET", user.email);
            await fetch(`https://bob:SECRET@api.parcelwing.io/SECRET?key=SECRET&email=${user.email}`);
            return stripe.customers.create({ email: user.email, note: "SECRET" });
        }"#;
    let files = [
        ("export.js", code),
        (".env", "STRIPE_SECRET_KEY=sk_live_SECRET\nCRM_URL=https://bob:SECRET@crm.parcelwing.io/SECRET\n"),
        ("privacy-policy.md", "# Privacy policy\n\nWe use Stripe.\n\n<!-- sk_live_SECRET -->\n"),
    ];
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(root.path().join(name), text.replace("_SECRET_", "_PRIVATE_").replace("SECRET", &secret)).unwrap();
    }
    let analysis = analyse(&request(root.path()), &ProgressBar::hidden()).unwrap();
    let evidence = analysis.gathered.evidence()[0];
    assert!(!evidence.signs.secrets.is_empty() && !evidence.functions.export.functions.is_empty());
    let stored = serde_json::to_string(&evidence).unwrap();
    assert!(stored.contains("api.parcelwing.io") && stored.contains("exportUser"));
    assert!(!stored.contains("zqxjkvwy") && !stored.contains("stays behind"), "{stored}");
}

#[test]
fn a_limit_on_tracing_fails_no_gate_but_a_bug_does() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("loop.js"), "start();").unwrap();
    let (request, bug) = (request(root.path()), contain::quietly(|| panic!()).unwrap_err());
    for (reason, is_unread) in [("a loop was cut short".into(), false), (format!("{bug} stopped us"), true)] {
        let mut analysis = analyse(&request, &ProgressBar::hidden()).unwrap();
        let Gathered::Checkout(evidence) = &mut analysis.gathered else { unreachable!() };
        evidence.flows.gaps = vec![Gap { file: "loop.js".into(), reason }];
        evidence.coverage.not_fully_read.clone_from(&evidence.flows.gaps);
        let findings = analysis.assess(&request.decisions).findings;
        let unread = &findings.check.unread;
        assert_eq!((unread.exists(), unread.not_fully_traced.is_empty()), (is_unread, is_unread));
        assert_eq!(findings.check.reason.contains("incomplete reading"), is_unread);
        assert_eq!(findings.coverage.not_fully_read, analysis.gathered.evidence()[0].flows.gaps);
    }
}
