//! One record from several review folders. The project is the organisation's folder, and holds the systems' checkouts.

use serde_json::{Value, json};

use super::workbook::Book;
use super::*;
use crate::support::repository;

const RETENTION: &str = "Retention schedule";
const PAY_BY_PHONE: &str = "import stripe\nstripe.Customer.create(phone=user.phone)\n";
const STORE_FILE: &str = "import boto3\nboto3.client('s3'REGION).put_object(Body=user.email)\n";

fn scan(project: &Project, system: &str, date: &str) -> Value {
    let run = project.run(&["scan", system, "--date", date]);
    assert_eq!(run.code, 0, "{}", run.stderr);
    serde_json::from_slice(&fs::read(project.root().join(system).join("gdpr-review/findings.json")).unwrap()).unwrap()
}

fn organisation(more: &[(&str, &str)]) -> Project {
    let files =
        [("shop/schema.sql", SCHEMA), ("shop/pay.js", PAY), ("shop/track.js", TRACK), ("billing/pay.py", PAY_BY_PHONE)];
    let project = Project::new(
        &[&files[..], &[("billing/db.sql", "CREATE TABLE users (id int, phone text);\n")][..], more].concat(),
    );
    ["shop", "billing"].iter().for_each(|system| _ = scan(&project, system, DATE));
    project
}

fn try_combine(project: &Project, arguments: &[&str]) -> Run {
    project.run(&[&["combine", "--out", "gdpr-review", "--date", DATE], arguments].concat())
}

#[track_caller]
fn combine(project: &Project, arguments: &[&str]) -> Value {
    let run = try_combine(project, arguments);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    serde_json::from_str(&project.read_output("findings.json")).unwrap()
}

fn both(project: &Project) -> Value {
    combine(project, &["shop", "billing"])
}

#[track_caller]
fn with_id<'a>(findings: &'a Value, list: &str, id: &str) -> &'a Value {
    findings[list].as_array().unwrap().iter().find(|item| item["id"] == id).expect(id)
}

fn cell<'a>(findings: &'a Value, id: &str, heading: &str) -> &'a str {
    with_id(findings, "activities", id)["record"][heading].as_str().unwrap()
}

fn export(project: &Project, arguments: &[&str]) -> String {
    let run = project.run(&[&["export", "--out", "gdpr-review", "--to", "out.md", "--force"], arguments].concat());
    assert_eq!(run.code, 0, "{}", run.stderr);
    fs::read_to_string(project.root().join("out.md")).unwrap()
}

/// Takes `system` out of every place, each of which must have it.
fn without_system(value: &mut Value, system: &str) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| without_system(item, system)),
        Value::Object(keys) => {
            assert!(!keys.contains_key("line") || keys.remove("system") == Some(system.into()), "{keys:?}");
            keys.values_mut().for_each(|item| without_system(item, system));
        }
        _ => {}
    }
}

#[test]
fn a_system_has_what_its_own_scan_found_and_every_place_names_it() {
    let project = Project::new(&[]);
    let example = repository().join("gdpr-review-example");
    assert_eq!(project.run(&["scan", example.to_str().unwrap(), "--out", "alone", "--date", DATE]).code, 0);
    let alone: Value = serde_json::from_slice(&fs::read(project.root().join("alone/findings.json")).unwrap()).unwrap();
    let mut combined = combine(&project, &["alone"]);
    without_system(&mut combined, "gdpr-review-example");
    let each = |findings: &Value, list: &str, key: &str| {
        Vec::from_iter(findings[list].as_array().unwrap().iter().map(|it| it[key].clone()))
    };
    for (list, key) in [("services", "sends"), ("stores", "entity"), ("stores", "elements"), ("flags", "detail")] {
        assert_eq!(each(&combined, list, key), each(&alone, list, key), "{list}");
    }
    assert_eq!(
        (&combined["fields"], &combined["check"]["providers"]),
        (&alone["fields"], &alone["check"]["providers"])
    );
}

#[test]
fn a_vendor_has_one_row_and_one_systems_region_is_not_anothers() {
    let (in_ireland, anywhere) =
        (STORE_FILE.replace("REGION", ", region_name='eu-west-1'"), STORE_FILE.replace("REGION", ""));
    let project = organisation(&[("shop/files.py", &in_ireland), ("billing/files.py", &anywhere)]);
    let findings = both(&project);
    let register = project.read_output(REGISTER);
    assert_eq!(register.lines().filter(|line| line.starts_with("Stripe,")).count(), 1);
    assert_has(&register, &["Used by billing and shop.", "Ireland; unknown for billing"]);
    let names_ireland = |row: &&Value| row["record"]["Third countries"].as_str().unwrap().contains("Ireland");
    let irish = findings["activities"].as_array().unwrap().iter().filter(names_ireland);
    assert_eq!(Vec::from_iter(irish.map(|row| &row["record"]["System"])), ["shop"]);
    assert_eq!(Book::open(&project).text("billing/payments", "System"), "billing");
    let before = contents(&project.output(""));
    combine(&project, &["billing/gdpr-review", "shop/gdpr-review/evidence.json"]);
    assert!(before.iter().all(|(name, bytes)| fs::read(project.output("").join(name)).unwrap() == *bytes
        || name.starts_with(".gdpr-review-state.json")));
}

#[test]
fn the_organisation_answers_once_and_a_systems_own_answer_holds_for_it() {
    let shared = "services:\n  stripe: {countries: [IE], agreement: DPA signed in March}\n  \
                  bureau: {outside_code: yes, name: Wage Bureau, data: [bank_account]}\n  \
                  hetzner: {outside_code: yes, holds: [shop]}\n\
                  activities:\n  payments: {retention: Six years}\n  shop/payments: {purpose: Selling tools}\n  \
                  payroll: {name: Payroll, purpose: Paying staff, services: [bureau]}\n";
    let own = "services:\n  stripe: {countries: [JP]}\n";
    let project = organisation(&[("gdpr-review.yaml", shared), ("billing/gdpr-review.yaml", own)]);
    let findings = both(&project);
    assert_has(cell(&findings, "shop/payments", "Third countries"), &["Ireland"]);
    assert_eq!(cell(&findings, "billing/payments", "Third countries"), "Japan: Stripe (confirmed)");
    for id in ["shop/payments", "billing/payments"] {
        assert_has(cell(&findings, id, "Agreements in place"), &["DPA signed in March"]);
        assert_eq!(cell(&findings, id, RETENTION), "Six years");
        assert_eq!(cell(&findings, id, "Purpose of processing") == "Selling tools", id == "shop/payments");
    }
    let disagreement =
        json!({"system": "billing", "key": "services.stripe.countries", "own": "Japan", "organisation": "Ireland"});
    assert_eq!(findings["disagreements"], json!([disagreement]));
    assert_has(&project.read_output("summary.md"), &["| billing | `services.stripe.countries` | Japan | Ireland |"]);
    assert_eq!(with_id(&findings, "services", "hetzner")["holds"], json!(["shop/users"]));
    let payroll = findings["activities"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|row| row["record"].to_string().contains("Wage Bureau"));
    assert_eq!(Vec::from_iter(payroll.map(|row| &row["id"])), ["payroll"]);

    project.write(
        "gdpr-review.yaml",
        "services: {strype: {role: processor}}\nactivities: {gone/payments: {purpose: Selling}}\n",
    );
    assert_has(
        &try_combine(&project, &["shop", "billing"]).stderr,
        &["`strype`; did you mean stripe?", "`gone/payments`"],
    );
}

#[test]
fn a_cell_decides_for_its_own_system_and_the_register_for_all() {
    let project = organisation(&[]);
    let own_book = project.root().join("billing/gdpr-review").join(WORKBOOK);
    let mut book = Book(umya_spreadsheet::reader::xlsx::read(&own_book).unwrap());
    book.set("payments", RETENTION, "Ten years");
    umya_spreadsheet::writer::xlsx::write(&book.0, own_book).unwrap();
    both(&project);
    Book::edit(&project, |book| {
        book.set("shop/payments", "Third countries", "Japan");
        book.set("shop/analytics", "Controller name", "Fernbank Ltd");
        book.add_row("Business function", "Paper files");
    });
    let register =
        project.read_output(REGISTER).replace("Reviewer to verify against the current DPF list", "Listed as active");
    project.write(&format!("gdpr-review/{REGISTER}"), register);
    both(&project);
    let findings = both(&project);
    let uses = &with_id(&findings, "services", "stripe")["systems"];
    assert_eq!((&uses[1]["countries"], &uses[0]["countries_from"]), (&json!(["JP"]), &json!("catalogue")));
    assert_eq!(cell(&findings, "billing/payments", "Controller name"), "Fernbank Ltd");
    assert_has(cell(&findings, "billing/payments", "Transfer safeguards"), &["listed as active"]);
    fs::remove_dir_all(project.root().join("billing")).unwrap();
    assert_has(&export(&project, &["record"]), &["Ten years", "Japan", "Paper files", "Payments (billing)"]);
}

#[test]
fn a_call_to_another_system_is_an_internal_flow() {
    let calls = "fetch('https://api.ledgerly.io/bills', { method: 'POST', body: user.email });\n\
                 fetch(process.env.BILLING_API_URL, { method: 'POST', body: user.phone });\n";
    let own = ("billing/gdpr-review.yaml", "own_domains: [ledgerly.io]\n");
    let project = organisation(&[("shop/bill.js", calls), ("shop/ship.js", SHIP), own]);
    let findings = both(&project);
    let flows = findings["internal_flows"].as_array().unwrap().iter();
    let flows =
        Value::from_iter(flows.map(|it| json!([it["from"], it["to"], it["confidence"], it["sends"][0]["element"]])));
    assert_eq!(flows, json!([["shop", "billing", "LOW", "phone"], ["shop", "billing", "HIGH", "email"]]));
    let register = project.read_output(REGISTER);
    assert!(!register.contains("ledgerly") && register.contains("parcelwing") && register.contains("BILLING_API_URL"));
    project.write("gdpr-review.yaml", "systems: {billing: {addresses: [BILLING_API_URL]}}\n");
    both(&project);
    assert!(!project.read_output(REGISTER).contains("BILLING_API_URL"));
}

#[test]
fn a_private_host_that_is_named_after_a_system_is_that_system() {
    let calls = "fetch('http://billing:8080/bills', { method: 'POST', body: user.email });\n\
                 fetch('http://billing-api.prod.svc.cluster.local/x', { method: 'POST', body: user.phone });\n\
                 fetch('http://search:9200/people', { method: 'POST', body: user.postcode });\n";
    let project = organisation(&[("shop/bill.js", calls)]);
    let flows = |findings: Value| {
        let flows = findings["internal_flows"].as_array().unwrap().iter();
        Value::from_iter(flows.map(|it| json!([it["to"], it["address"], it["sends"][0]["element"]])))
    };
    let named = json!([["billing", "billing", "email"], ["billing", "billing-api.prod.svc.cluster.local", "phone"]]);
    assert_eq!(flows(both(&project)), named);
    let register = project.read_output(REGISTER);
    assert!(!register.contains("bill.js"), "{register}");
    project.write("gdpr-review.yaml", "systems: {billing: {addresses: [search]}}\n");
    assert_eq!(flows(both(&project))[2], json!(["billing", "search", "address"]));
}

#[test]
fn a_system_that_states_the_usual_regime_or_role_keeps_it() {
    let own = ("shop/gdpr-review.yaml", "regime: uk\nacts_as: controller\n");
    let project = organisation(&[("gdpr-review.yaml", "regime: eu\nacts_as: processor\n"), own]);
    let findings = both(&project);
    let disagreements = json!([
        {"system": "shop", "key": "regime", "own": "uk", "organisation": "eu"},
        {"system": "shop", "key": "acts_as", "own": "controller", "organisation": "processor"},
    ]);
    assert_eq!(findings["disagreements"], disagreements);
    let names_uk_clauses = |id| cell(&findings, id, "Transfer safeguards").contains("UK Addendum");
    assert_eq!(["shop/payments", "billing/payments"].map(names_uk_clauses), [true, false]);
    let record = export(&project, &["record"]);
    let (controlled, processed) = record.split_once("Processing for customers").unwrap();
    assert!(controlled.contains("Article 30(1)") && controlled.contains("Payments (shop)"), "{record}");
    assert!(processed.contains("(billing)") && !processed.contains("(shop)"), "{record}");
}

#[test]
fn a_systems_own_policy_notice_and_cells_reach_the_exports() {
    let shop = "defaults: {policy: {document: Shelf 4}}\nnotice: {other_sources: The doctor's surgery}\n\
                activities: {accounts: {special_condition: 'Article 9(2)(b), employment, Schedule 1 paragraph 1'}}\n";
    let project = organisation(&[("shop/gdpr-review.yaml", shop), ("billing/gdpr-review.yaml", "acts_as: both\n")]);
    let own_book = project.root().join("billing/gdpr-review").join(WORKBOOK);
    let mut book = Book(umya_spreadsheet::reader::xlsx::read(&own_book).unwrap());
    book.set("payments", "Where it is stored", "In the ledger room");
    book.set("payments", "LIA reference", "LIA-7");
    let processor = book.0.sheet_by_name_mut("Processor record").unwrap();
    assert_eq!(processor.value("E3"), "Controller name and contact details");
    processor.cell_mut("E4").set_value_string("Alder Schools Trust");
    umya_spreadsheet::writer::xlsx::write(&book.0, own_book).unwrap();
    assert_eq!(cell(&both(&project), "billing/payments", "Where it is stored"), "In the ledger room");
    Book::edit(&project, |book| book.set("billing/payments", "LIA reference", "LIA-8"));
    fs::remove_dir_all(project.root().join("billing")).unwrap();
    let record = export(&project, &["record"]);
    assert_has(&record, &["Shelf 4", "In the ledger room", "Alder Schools Trust", "LIA-8"]);
    assert!(!record.contains("LIA-7"));
    assert_has(&export(&project, &["notice"]), &["For shop: The doctor's surgery", "source of data, for billing"]);
    let sources = |id| export(&project, &["dpia", "--activity", id]).contains("doctor's surgery");
    assert_eq!(["shop/payments", "billing/payments", "analytics"].map(sources), [true, false, true]);
}

#[test]
fn one_inventory_is_checked_against_all_and_a_systems_own_only_against_it() {
    let list = "# Sub-processors\n\n| Name | Data | DPA |\n| - | - | - |\n| Stripe | email | Signed |\n| Mixpanel | email | Signed |\n";
    let project = organisation(&[("shop/SUBPROCESSORS.md", list), ("ours.md", list)]);
    let messages = |findings: Value| {
        Value::from_iter(findings["check"]["findings"].as_array().unwrap().iter().map(|it| it["message"].clone()))
    };
    let unlisted = "In billing: No sub-processor inventory was found, but the code sends personal data to Stripe.";
    assert_eq!(messages(both(&project)), json!([unlisted]));
    let reason = &combine(&project, &["shop", "billing", "--inventory", "ours.md"])["check"]["reason"];
    assert_eq!(reason, "In billing: Listed but incomplete: Stripe.");
    let undeclared = "In billing: Stripe receives phone, which its entry at ours.md:5 does not declare.";
    assert_eq!(messages(combine(&project, &["shop", "billing", "--inventory", "ours.md"])), json!([undeclared]));
    assert_has(&project.read_output("inventory-check.md"), &["| Stripe | e-mail, phone |"]);
}

#[test]
fn adding_renaming_and_removing_a_system_loses_no_edit() {
    let project = organisation(&[]);
    combine(&project, &["shop"]);
    Book::edit(&project, |book| book.set("shop/payments", RETENTION, "Six years"));
    assert_eq!(cell(&both(&project), "shop/payments", RETENTION), "Six years");
    assert_has(&project.read_output("changes.md"), &["New systems:** billing"]);

    project.write("shop/gdpr-review.yaml", "system: store\n");
    assert_eq!(cell(&both(&project), "store/payments", RETENTION), "Six years");
    let book = Book::open(&project);
    let cells = ["System", RETENTION, "Needs review"].map(|heading| book.text("store/payments", heading));
    assert_eq!((book.row("shop/payments"), cells), (None, ["store", "Six years", ""].map(String::from)));

    combine(&project, &["billing"]);
    assert_has(&Book::open(&project).text("store/payments", "Needs review"), &["No longer found"]);
    assert_eq!(cell(&both(&project), "store/payments", RETENTION), "Six years");
}

#[test]
fn an_unusable_folder_is_named_and_nothing_is_written() {
    let project = organisation(&[]);
    let evidence = fs::read_to_string(project.root().join("shop/gdpr-review/evidence.json")).unwrap();
    let renamed = evidence.replace("\"repository\":\"shop\"", "\"repository\":\"other\"");
    let refused = |parts: &[&str]| {
        let run = try_combine(&project, &["shop", "third-folder"]);
        assert_eq!(run.code, 2);
        assert_has(&run.stderr, &[parts, &["third-folder"]].concat());
        assert!(!project.output("").exists() && !run.stderr.contains("panicked"));
    };
    refused(&["no scan"]);
    project.write("third-folder/findings.json", "{}");
    refused(&["earlier versions", "scan"]);
    for (text, reason) in [
        (evidence.clone(), "both hold a system called `shop`"),
        (renamed[..renamed.len() / 2].to_owned(), "evidence.json"),
        (renamed.replace("\"format_version\":1", "\"format_version\":2"), "newer"),
        (renamed.replace("\"units\":[", "\"units\":[],\"others\":["), "damaged"),
    ] {
        project.write("third-folder/evidence.json", text);
        refused(&[reason]);
    }
}

#[test]
fn the_report_marks_an_old_scan_and_exports_answer_across_systems() {
    let project =
        organisation(&[("shop/erase.js", "export function deleteAccount(id) { return db.users.delete(id); }\n")]);
    scan(&project, "billing", "2025-06-01");
    let findings = both(&project);
    assert_eq!([&findings["systems"][0]["is_stale"], &findings["systems"][1]["is_stale"]], [true, false]);
    assert_has(
        &project.read_output("report.html"),
        &["2025-06-01 <span class=\"tag medium\">Stale", "<option value=\"s1\">shop"],
    );
    let page = project.read_output("report.html");
    let of_stripe = page.lines().filter(|line| line.starts_with("<tr data-about=\"service-stripe\""));
    let sent = Vec::from_iter(of_stripe.map(|row| ["Phone", "E-mail"].map(|element| row.contains(element))));
    assert_eq!(sent, [[true, false], [false, true]]);
    assert_has(
        &export(&project, &["breach", "--service", "stripe"]),
        &["| billing | Stripe | Phone", "| shop | Stripe | E-mail"],
    );
    assert_has(
        &export(&project, &["rights"]),
        &["| Users (billing) |", "| Users (shop) |", "erases a person's data was found in billing,"],
    );
    for document in ["record", "sub-processors", "retention", "notice", "cookies", "annex", "dpia"] {
        assert!(export(&project, &[document]).contains("\n# "), "{document}");
    }
    assert_has(&project.run(&["explain", "stripe"]).stdout, &["billing: pay.py:2", "shop: pay.js:1"]);
}

#[test]
fn combining_a_folder_into_itself_gives_what_a_scan_would() {
    let project = shop();
    project.write(
        "SUBPROCESSORS.md",
        "# Sub-processors\n\n- Stripe: e-mail; DPA signed\n\nWe also use Mixpanel and parcelwing.io.\n",
    );
    project.write("privacy-policy.md", "# Privacy policy\n\nWe give your e-mail address to Stripe.\n");
    project.scan();
    project.write("gdpr-review.yaml", "services:\n  stripe: {countries: [JP]}\n");
    assert_eq!(project.run(&["combine", "gdpr-review", "--out", "gdpr-review"]).code, 0);
    let drafts =
        || ["findings.json", "summary.md", "inventory-check.md", REGISTER].map(|name| project.read_output(name));
    let refreshed = drafts();
    project.scan();
    assert_eq!(refreshed, drafts());
    assert_has(&refreshed[1], &["Japan", "does not appear to mention"]);
}

#[test]
fn a_folder_of_repositories_is_scanned_as_systems() {
    let head = format!("{}\n", "7".repeat(40));
    let project = organisation(&[
        ("shop/.git/HEAD", &head),
        ("billing/.git/HEAD", &head),
        ("billing/gdpr-review.yaml", "system: ledger\n"),
    ]);
    let (combined, scanned) = (both(&project), project.scan());
    assert_eq!((&scanned["systems"], &scanned["activities"]), (&combined["systems"], &combined["activities"]));
    assert_eq!(scanned["systems"][0]["commit"], head.trim());
    let send = &with_id(&scanned, "services", "stripe")["sends"][0];
    assert_eq!([&send["system"], &send["file"]], ["ledger", "billing/pay.py"]);
    assert_has(&project.run(&["check", "--format", "github"]).stdout, &["file=billing/pay.py"]);
}

const LOG: &str = "export function greet(user) { console.log(user.email); }\n";
const POST: &str = "fetch(process.env.CRM_URL, { method: 'POST', body: user.email });\n";
const LOANS: &str = "CREATE TABLE loans (id int, user_id int, guarantor_email text);\n\
                     CREATE TABLE loan_notes (id int, loan_id int REFERENCES loans(id), author_email text);\n\
                     CREATE TABLE loan_calls (id int, loan_id int REFERENCES loans(id), phone text);\n";
const BOOKINGS: &str = "CREATE TABLE bookings (id int, guest_email text);\n\
                        CREATE TABLE booking_notes (id int, booking_id int REFERENCES bookings(id), phone text);\n";

/// Until its folders are repositories, it is reviewed as one checkout, as earlier versions reviewed them too.
fn one_checkout() -> Project {
    Project::new(&[
        ("shop/loans.sql", LOANS),
        ("shop/pay.js", PAY),
        ("shop/track.js", TRACK),
        ("shop/greet.js", LOG),
        ("shop/crm.js", POST),
        ("hotel/bookings.sql", BOOKINGS),
        ("hotel/pay.py", PAY_BY_PHONE),
        ("hotel/track.js", TRACK),
        ("hotel/crm.js", POST),
    ])
}

fn make_repositories(project: &Project) {
    ["shop", "hotel"].iter().for_each(|name| project.write(&format!("{name}/.git/HEAD"), "7".repeat(40)));
}

#[test]
fn edits_to_one_checkouts_rows_reach_those_of_its_systems() {
    let project = one_checkout();
    project.scan();
    Book::edit(&project, |book| {
        book.delete("analytics");
        book.set("payments", RETENTION, "Six years");
        book.set("service", RETENTION, "Until repaid");
        book.set("service-booking", RETENTION, "A month");
        let owner = book.sheet().highest_column() + 1;
        book.sheet_mut().cell_mut((owner, 3)).set_value_string("Owner");
        book.set("payments", "Owner", "Finance");
    });
    let register = project.read_output(REGISTER).replace("CRM_URL,UNKNOWN - reviewer to confirm", "CRM_URL,Our CRM");
    project.write(&format!("gdpr-review/{REGISTER}"), register);
    make_repositories(&project);
    project.scan();
    let changes = project.read_output("changes.md");
    assert!(!changes.contains("Its row stays") && !changes.contains("greet.js"), "{changes}");
    for findings in [serde_json::from_str(&project.read_output("findings.json")).unwrap(), project.scan()] {
        let ids = ["shop/payments", "hotel/payments", "shop/service", "hotel/service"];
        assert_eq!(ids.map(|id| cell(&findings, id, RETENTION)), ["Six years", "Six years", "Until repaid", "A month"]);
    }
    let book = Book::open(&project);
    for (id, system, file) in [("shop/payments", "shop", "pay.js:1"), ("hotel/payments", "hotel", "pay.py:2")] {
        assert_eq!(["System", RETENTION, "Owner"].map(|it| book.text(id, it)), [system, "Six years", "Finance"]);
        assert!(book.text(id, "Source files").starts_with(file) && book.text(id, "Needs review").contains("several"));
    }
    assert_eq!(["payments", "shop/analytics", "hotel/analytics"].map(|id| book.row(id)), [None; 3]);
    assert_has(&project.read_output(REGISTER), &["shop/CRM_URL,Our CRM", "hotel/CRM_URL,Our CRM"]);

    project.write("shop/gdpr-review.yaml", "system: store\n");
    project.scan();
    assert_has(&project.read_output(REGISTER), &["store/CRM_URL,Our CRM"]);
    fs::remove_file(project.root().join("shop/gdpr-review.yaml")).unwrap();
    project.scan();
    fs::remove_dir_all(project.root().join("hotel")).unwrap();
    let alone = project.scan();
    assert_eq!(["payments", "service"].map(|id| cell(&alone, id, RETENTION)), ["Six years", "Until repaid"]);
}

#[test]
fn a_repository_that_joins_a_checkout_gets_none_of_its_edits() {
    let project = Project::new(&[("shop/pay.js", PAY)]);
    project.scan();
    Book::edit(&project, |book| book.set("payments", RETENTION, "Six years"));
    project.write("hotel/pay.py", PAY_BY_PHONE);
    make_repositories(&project);
    let findings = project.scan();
    assert_eq!(
        ["shop/payments", "hotel/payments"].map(|id| cell(&findings, id, RETENTION) == "Six years"),
        [true, false]
    );
}

#[test]
fn a_scan_of_one_repository_leaves_the_edits_for_the_others() {
    let project = one_checkout();
    project.scan();
    Book::edit(&project, |book| book.set("payments", RETENTION, "Six years"));
    make_repositories(&project);
    assert_eq!(project.run(&["scan", "--scope", "shop", "--date", DATE]).code, 0);
    let findings = project.scan();
    assert_eq!(["shop/payments", "hotel/payments"].map(|id| cell(&findings, id, RETENTION)), ["Six years"; 2]);
}

#[test]
fn answers_for_one_checkout_keep_their_meaning_for_its_systems() {
    let project = one_checkout();
    let is_log = |flag: &&Value| flag["kind"] == "pii-in-log";
    let id = project.scan()["flags"].as_array().unwrap().iter().find(is_log).unwrap()["id"].clone();
    let activities = "activities: {service: {purpose: Lending}, service-booking: {purpose: Letting rooms}}";
    project.write("gdpr-review.yaml", format!("{activities}\ndismiss: [{{id: {id}, reason: Never deployed}}]\n"));
    make_repositories(&project);
    assert_eq!(rescan(&project).stderr, "");
    let findings = project.scan();
    let purposes = ["shop/service", "hotel/service"].map(|id| cell(&findings, id, "Purpose of processing"));
    assert_eq!(purposes, ["Lending", "Letting rooms"]);
    assert!(findings["activities"].as_array().unwrap().iter().all(|row| row["id"] != "service-booking"));
    assert_eq!(findings["flags"].as_array().unwrap().iter().find(is_log), None);
    assert!(!project.read_output("report.html").contains("matches nothing"));
}

#[test]
fn frozen_evidence_of_version_1_still_combines() {
    let project = Project::new(&[]);
    for (folder, sample) in [("one", "evidence.json"), ("two", "evidence-of-systems.json")] {
        project.write(
            &format!("{folder}/evidence.json"),
            fs::read(repository().join("tests/formats/v1").join(sample)).unwrap(),
        );
    }
    let run = try_combine(&project, &["one", "two"]);
    assert_eq!(run.code, 0, "{}", run.stderr);
    assert_has(&run.stderr, &["the evidence in one is from a version"]);
    assert_has(&project.read_output("summary.md"), &["3 systems", "Ten years", "| shop | billing |"]);
}
