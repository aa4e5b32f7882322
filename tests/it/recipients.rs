//! The catalogue's search, and what a scope or a secret does to the list of recipients.

use serde_json::Value;

use crate::support::Project;

#[test]
fn the_catalogue_is_searched_by_name_host_or_package() {
    let project = Project::new(&[]);
    for word in ["SendGrid", "https://api.sendgrid.com/v3/mail", "@sendgrid/"] {
        let run = project.run(&["services", word]);
        assert_eq!(run.code, 0);
        assert!(run.stdout.contains("(sendgrid)") && run.stdout.contains("United States"), "{}", run.stdout);
    }
    assert!(project.run(&["services", "no such vendor"]).stdout.contains("gdpr-review.yaml"));
}

#[test]
fn a_scope_keeps_what_it_sends_through_a_wrapper_outside_it() {
    let project = Project::new(&[
        ("package.json", r#"{"dependencies": {"twilio": "^5"}}"#),
        ("lib/pay.js", "exports.enrol = (who) => require('stripe')('k').customers.create({ metadata: who });"),
        ("shop/join.js", "exports.join = (user) => require('../lib/pay').enrol(user.email);"),
    ]);
    assert_eq!(project.run(&["scan", "--scope", "shop"]).code, 0);
    let findings: Value = serde_json::from_str(&project.read_output("findings.json")).unwrap();
    let ids = Vec::from_iter(findings["services"].as_array().unwrap().iter().map(|service| &service["id"]));
    assert_eq!(ids, ["stripe"]);
}

#[test]
fn only_the_host_of_a_connection_string_is_reported() {
    let dsn = "MAILER_DSN=smtp://postmaster:hunter2@smtp.eu.mailgun.org:587/hidden?also=hidden";
    let findings = Project::new(&[(".env.production", dsn)]).scan().to_string();
    assert!(findings.contains("smtp.eu.mailgun.org"));
    assert!(!findings.contains("hunter2") && !findings.contains("hidden"));
}

#[cfg(unix)]
#[test]
fn an_installed_package_is_read_through_a_link_only_inside_the_checkout() {
    let is_found = |store: &str| {
        let project = Project::new(&[
            ("package.json", r#"{"dependencies": {"larkpost": "1"}}"#),
            ("a.js", "exports.greet = (user) => require('larkpost').deliver(user.email);"),
            ("node_modules/.modules.yaml", ""),
            (&format!("{store}/package.json"), r#"{"description": "An SDK", "dependencies": {"got": "1"}}"#),
        ]);
        std::os::unix::fs::symlink(project.root().join(store), project.root().join("node_modules/larkpost")).unwrap();
        project.scan()["services"].as_array().unwrap().iter().any(|service| service["id"] == "larkpost")
    };
    assert!(is_found("node_modules/.pnpm/larkpost"));
    assert!(!is_found("../elsewhere"));
}
