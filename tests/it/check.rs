//! `gdpr-review check`: its outputs, its exit codes, and the row that it offers.

use serde_json::{Value, json};

use crate::support::Project;

const PLACEHOLDER: &str = "UNKNOWN - reviewer to confirm";
const STRIPE: (&str, &str) =
    ("pay.js", "require('stripe')('k').customers.create({ email: user.email, phone: user.phone });\n");
const PARCELWING: (&str, &str) =
    ("ship.js", "fetch('https://api.parcelwing.io', { body: { dob: user.dateOfBirth } });\n");

/// Each lists Postmark, and nothing that the code calls.
const SHAPES: &[(&str, &str)] = &[
    ("subprocessors.md", "| # | Data | Vendor | DPA |\n|---|---|---|---|\n| 1 | email | Postmark | yes |\n"),
    ("subprocessors.md", "| Name | Purpose | Location |\n|---|---|---|\n| Postmark | Mail | US |\n"),
    ("subprocessors.md", "| Name | Data |\n|---|---|\n| Postmark | email |\n"),
    ("subprocessors.md", "# Ours\n\n1. **Postmark**: email, DPA\n"),
    ("subprocessors.md", "# Ours\n\n## Postmark\n\nEmail, under a DPA.\n"),
    ("subprocessors.md", "**Postmark**\n\nData: email\n"),
    (
        "subprocessors.mdx",
        "<table>\n  <tr><th>Name</th><th>Data</th></tr>\n  <tr><td>Postmark</td><td>Email</td></tr>\n</table>\n",
    ),
    ("subprocessors.txt", "Postmark: email, DPA\n"),
    ("subprocessors.txt", "Provider   Location   Data    DPA\nPostmark   US         email   yes\n"),
    ("subprocessors.csv", "Vendor,Data,DPA\nPostmark,email,yes\n"),
    ("subprocessors.csv", "Anbieter;Daten;AVV\nPostmark;E-Mail;ja\n"),
    ("subprocessors.tsv", "Vendor\tData\tDPA\nPostmark\temail\tyes\n"),
    ("subprocessors.yaml", "vendors:\n  - name: Postmark\n    fields: [email]\n    dpa: yes\n"),
    ("subprocessors.yaml", "postmark:\n  data: email\n"),
    ("subprocessors.yaml", "vendors:\n  - Postmark\n"),
    ("subprocessors.json", "[\n  {\n    \"vendor\": \"Postmark\",\n    \"purpose\": \"Mail\"\n  }\n]\n"),
    ("subprocessors.json", "{\n  \"Postmark\": { \"data\": [\"email\"] }\n}\n"),
    ("subprocessors.toml", "[[vendor]]\nname = \"Postmark\"\nfields = [\"email\"]\n"),
    ("subprocessors.toml", "[vendors.postmark]\nfields = [\"email\"]\n"),
    ("subprocessors.html", "<ul>\n  <li>Postmark: email</li>\n</ul>\n"),
    ("subprocessors.html", "<h2>Postmark</h2>\n<p>Email</p>\n"),
    (
        "subprocessors.vue",
        "<template><table>\n<tr><th>Name</th><th>Data</th></tr>\n<tr><td>Postmark</td><td>Email</td></tr>\n</table></template>\n",
    ),
    ("subprocessors/page.tsx", "const rows = [\n  { name: 'Postmark', dpaUrl: 'https://postmarkapp.com/dpa' },\n];\n"),
    ("subprocessors.ts", "export const rows = [\n  ['Postmark', 'email', 'DPA'],\n];\n"),
    ("config/subprocessors.php", "<?php return [\n  ['name' => 'Postmark', 'data' => 'email'],\n];\n"),
];

fn check(project: &Project, arguments: &[&str]) -> Value {
    let run = project.run(&[&["check", "--format", "json"], arguments].concat());
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{}", run.stderr))
}

fn rules(result: &Value) -> Vec<&str> {
    result["findings"].as_array().unwrap().iter().map(|finding| finding["rule"].as_str().unwrap()).collect()
}

#[test]
fn a_pasted_row_passes_once_its_agreement_is_filled_in() {
    for (name, text) in SHAPES {
        let project = Project::new(&[STRIPE, PARCELWING, (name, text)]);
        let result = check(&project, &[]);
        assert_eq!(rules(&result), ["provider-not-listed"; 2], "{text}");
        let mut lines: Vec<&str> = text.lines().collect();
        for provider in result["providers"].as_array().unwrap() {
            let paste = &provider["paste"];
            assert_eq!(paste["file"], *name, "{text}");
            lines.insert(paste["line"].as_u64().unwrap() as usize - 1, paste["text"].as_str().unwrap());
        }
        let pasted = lines.join("\n");
        project.write(name, &pasted);
        assert_eq!(rules(&check(&project, &[])), ["agreement-not-referenced"; 2], "{pasted}");
        project.write(name, pasted.replace(PLACEHOLDER, "DPA of 1 March 2026"));
        let result = check(&project, &[]);
        assert_eq!((&result["verdict"], result["entries"].as_array().unwrap().len()), (&json!("pass"), 3), "{pasted}");
    }
}

#[test]
fn the_starter_table_passes_once_filled_in() {
    let project = Project::new(&[STRIPE, PARCELWING]);
    let starter = check(&project, &[])["starter"].as_str().unwrap().to_owned();
    assert!(project.run(&["check"]).stdout.contains(&starter));
    project.write("SUBPROCESSORS.md", &starter);
    assert_eq!(rules(&check(&project, &[])), ["agreement-not-referenced"; 2]);
    project.write("SUBPROCESSORS.md", starter.replace(PLACEHOLDER, "signed"));
    assert_eq!(check(&project, &[])["verdict"], "pass");
}

#[test]
fn a_spreadsheet_passes_however_it_was_saved() {
    let clean = "Vendor,Data,DPA\nStripe,\"e-mail, téléphone\",yes\n";
    let utf16: Vec<u8> = "\u{feff}Vendor\tData\tDPA\r\nStripe\te-mail, téléphone\tyes\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let variants: [Vec<u8>; 11] = [
        clean.replace("yes", "45717").into(),
        format!("Exported by,Finance\nDate,2026-03-01\n\n{clean}").into(),
        clean.replace('\n', "\r").into(),
        clean.to_uppercase().into(),
        clean.replace(',', ", ").into(),
        clean.chars().map(|character| character as u8).collect(),
        format!("\u{feff}{clean}").into(),
        format!("Vendor register, 2026,\n,,\n{}", clean.replace('\n', "\n,,\n\n")).into(),
        "sep=;\nVendor;Data;DPA\nStripe;e-mail, téléphone;TRUE\n".into(),
        ",DPA,Vendor,Data\n,01.03.26,Stripe,\"e-mail\ntéléphone\"\n".into(),
        utf16,
    ];
    for variant in variants {
        let project = Project::new(&[STRIPE]);
        project.write("vendors.csv", &variant);
        let result = check(&project, &[]);
        let read = (result["verdict"].as_str(), result["entries"].as_array().map(Vec::len));
        assert_eq!(read, (Some("pass"), Some(1)), "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn fail_on_sets_the_exit_code_and_nothing_is_written() {
    let project = Project::new(&[STRIPE, ("vendors.md", "- Stripe: contact details\n")]);
    let tolerant = project.run(&["check"]);
    assert_eq!((tolerant.code, project.run(&["check", "--fail-on", "medium"]).code), (0, 1));
    assert!(tolerant.stdout.contains("--fail-on medium"), "{}", tolerant.stdout);
    assert_eq!(std::fs::read_dir(project.root()).unwrap().count(), 2);
}

#[test]
fn an_unreadable_inventory_is_never_passed_over() {
    let broken = [
        ("vendors.yaml", "vendors:\n\t- name: Postmark\n", "with a tab"),
        ("vendors.json", "[\n{\"name\": }\n]", "line 2"),
        ("vendors.csv", "Vendor,Data,DPA\nPostmark,email, phone,yes\n", "line 2 has more cells"),
        ("vendors.csv", "Vendor,Data,DPA\nPostmark,\"email,yes\nTwilio,phone,yes\n", "line 2 is never closed"),
    ];
    for (name, text, cause) in broken {
        let project = Project::new(&[STRIPE, ("subprocessors.md", "- Stripe: contact details, DPA\n"), (name, text)]);
        let reason = check(&project, &[])["reason"].to_string();
        assert!(reason.contains(name) && reason.contains(cause), "{reason}");
        let named = project.run(&["check", "--inventory", name]);
        assert!(named.code == 2 && named.stderr.contains(name) && named.stderr.contains(cause), "{}", named.stderr);
    }
}

#[test]
fn a_verdict_on_an_incomplete_reading_says_so() {
    let project = Project::new(&[("bundle.js", &"var a=function(b){return b+1};".repeat(10_000))]);
    let text = project.run(&["check"]).stdout;
    assert!(text.contains("incomplete reading") && text.contains("bundle.js"), "{text}");
}

#[test]
fn machine_formats_point_at_the_line_to_change() {
    let project = Project::new(&[
        ("web/a b,c.js", PARCELWING.1),
        ("web/pay.js", STRIPE.1),
        ("web/vendors.md", "\n- Stripe: contact details\n"),
    ]);
    let log: Value = serde_json::from_str(&project.run(&["check", "web", "--format", "sarif"]).stdout).unwrap();
    let describe = |result: &Value| {
        let location = &result["locations"][0]["physicalLocation"];
        let rule = &log["runs"][0]["tool"]["driver"]["rules"][result["ruleIndex"].as_u64().unwrap() as usize];
        json!([rule["id"], result["level"], location["artifactLocation"]["uri"], location["region"]["startLine"]])
    };
    assert_eq!(
        log["runs"][0]["results"].as_array().unwrap().iter().map(describe).collect::<Value>(),
        json!([
            ["provider-not-listed", "error", "web/a%20b%2Cc.js", 1],
            ["agreement-not-referenced", "warning", "web/vendors.md", 2]
        ])
    );
    let annotations = project.run(&["check", "./web", "--format", "github"]).stdout;
    assert!(annotations.starts_with("::error file=web/a b%2Cc.js,line=1,title="), "{annotations}");
    assert!(annotations.contains("\n::warning file=web/vendors.md,line=2,title="), "{annotations}");
}

#[test]
fn a_sarif_result_links_its_other_calls_and_keeps_its_identity() {
    let call = "require('stripe')('k').customers.create({ email: user.email });\n";
    let result = |code: &str| {
        let project = Project::new(&[("a.js", code), ("[id].js", call), ("vendors.md", "- Twilio: phone, DPA\n")]);
        let log: Value = serde_json::from_str(&project.run(&["check", "--format", "sarif"]).stdout).unwrap();
        log["runs"][0]["results"][0].clone()
    };
    let (first, moved) = (result(call), result(&format!("\n\n{call}")));
    assert!(moved["message"]["text"].as_str().unwrap().ends_with("See also [a.js:3](1)."), "{moved}");
    let region = json!({ "startLine": 3, "startColumn": 1, "endLine": 3, "endColumn": 1 });
    assert_eq!(moved["relatedLocations"][0]["physicalLocation"]["region"], region);
    let identity =
        |result: &Value| result["partialFingerprints"]["primaryLocationLineHash"].as_str().unwrap().to_owned();
    assert_eq!(identity(&first), identity(&moved));
}

#[test]
fn an_inventorys_links_and_text_reach_no_output() {
    let inventory =
        "| Vendor | Data | DPA |\n|---|---|---|\n| https://stripe.com/k3y | email, hush | https://a.io/dpa?t=k3y |\n";
    let project = Project::new(&[STRIPE, ("vendors.md", inventory)]);
    let findings = project.scan();
    assert_eq!(findings["check"]["agreements"], json!([{ "service": "stripe", "file": "vendors.md", "line": 3 }]));
    for output in [findings.to_string(), project.read_output("inventory-check.md")] {
        assert!(!output.contains("k3y") && !output.contains("hush"), "{output}");
    }
}
