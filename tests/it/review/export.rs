//! `export`, from a review folder to a document.

use std::io::{self, Cursor};

use super::workbook::Book;
use super::*;
use crate::support::{Run, repository};

const DOCUMENTS: [&str; 9] =
    ["record", "sub-processors", "retention", "notice", "cookies", "annex", "dpia", "rights", "breach"];
const AWKWARD: &str = "=1+1 <b>Wren</b> & *[Co](x)* | `a`";

fn clinic(configuration: &str) -> Project {
    let project = Project::new(&[
        (
            "schema.sql",
            "CREATE TABLE users (id int PRIMARY KEY, email text);\n\
             CREATE TABLE checkups (id int, user_id int REFERENCES users(id) ON DELETE CASCADE, diagnosis text);\n",
        ),
        ("pay.js", "require('stripe')('k').customers.create({ email: user.email });\n"),
        ("sms.js", "require('twilio')('a', 'b').messages.create({ to: user.phone });\n"),
        ("web/slot.js", "localStorage.setItem('lastSlot', 1);\n"),
        ("db.tf", "provider \"aws\" { region = \"eu-west-1\" }\nresource \"aws_db_instance\" \"main\" {}\n"),
        ("gdpr-review.yaml", configuration),
    ]);
    project.scan();
    project
}

fn run(project: &Project, document: &str, to: &str, extra: &[&str]) -> Run {
    let service: &[&str] = if document == "breach" && extra.is_empty() { &["--service", "aws"] } else { &[] };
    project.run(&[&["export", document, "--to", to], service, extra].concat())
}

fn bytes(project: &Project, document: &str, ending: &str, extra: &[&str]) -> Vec<u8> {
    let name = format!("../{document}.{ending}");
    let done = run(project, document, &name, extra);
    assert_eq!(done.code, 0, "{}", done.stderr);
    let bytes = fs::read(project.root().join(&name)).unwrap();
    fs::remove_file(project.root().join(name)).unwrap();
    bytes
}

fn markdown(project: &Project, document: &str, extra: &[&str]) -> String {
    String::from_utf8(bytes(project, document, "md", extra)).unwrap()
}

fn part(bytes: &[u8], name: &str) -> String {
    io::read_to_string(zip::ZipArchive::new(Cursor::new(bytes)).unwrap().by_name(name).unwrap()).unwrap()
}

fn assert_lacks(text: &str, unwanted: &[&str]) {
    assert!(!unwanted.iter().any(|word| text.contains(word)), "one of {unwanted:?} is in:\n{text}");
}

fn assert_fails(project: &Project, document: &str, to: &str, extra: &[&str], words: &[&str]) {
    let before = fs::read(project.root().join(to)).ok();
    let done = run(project, document, to, extra);
    assert_eq!(done.code, 2, "{}", done.stdout);
    assert_has(&done.stderr, words);
    assert_eq!(fs::read(project.root().join(to)).ok(), before);
}

#[test]
fn every_document_follows_the_cells_and_needs_no_checkout() {
    let project = clinic("controller: {name: Wren Ltd}\nregime: eu\n");
    Book::edit(&project, |book| {
        book.set("service", "Retention schedule", "Eight years (schema.sql:2)");
        book.set("service", "Categories of individuals", "Patients");
        book.set("payments", "Transfer safeguards", "None, not signed yet");
        book.delete("service-messages");
    });
    for name in ["schema.sql", "pay.js", "sms.js", "db.tf", "gdpr-review.yaml"] {
        fs::remove_file(project.root().join(name)).unwrap();
    }
    for document in DOCUMENTS {
        let text = markdown(&project, document, &[]);
        assert_has(&text, &["DRAFT", "Wren Ltd", "[To confirm: "]);
        assert_lacks(&text, &[".sql", ".js", "confidence", "UNKNOWN", "UK GDPR", "Sending people messages", "\u{1}"]);
        if !["sub-processors", "cookies"].contains(&document) {
            assert_has(&text, &["Eight years"]);
            assert!(document == "notice" || text.contains("Patients"), "{text}");
        }
        if document == "record" {
            assert_has(&text, &["None, not signed yet<br>Stripe: **[To confirm: the safeguard]**"]);
        }
    }
}

#[test]
fn a_row_of_the_reviewers_own_is_exported_and_its_transfer_needs_a_safeguard() {
    let project = clinic("");
    Book::edit(&project, |book| {
        book.add_row("Business function", "Door cameras");
        let (column, row) = (book.column("Third countries"), book.sheet().highest_row());
        book.sheet_mut().cell_mut((column, row)).set_value("India");
    });
    let record = markdown(&project, "record", &[]);
    let own = record.split(". Door cameras").nth(1).unwrap();
    assert_has(own, &["| Third countries | India |", "| Transfer safeguards | **[To confirm: the safeguard]** |"]);
    assert_has(&markdown(&project, "notice", &[]), &["data goes to: India. It is protected by **[To confirm"]);
}

#[test]
fn text_stays_text_and_the_bytes_repeat() {
    let project = clinic(&format!("controller: {{name: '{AWKWARD}'}}\n"));
    let word = bytes(&project, "record", "docx", &[]);
    assert_eq!(word, bytes(&project, "record", "docx", &[]));
    let escaped = "=1+1 &lt;b&gt;Wren&lt;/b&gt; &amp; *[Co](x)* | `a`";
    assert_has(&part(&word, "word/document.xml"), &[escaped, "<w:tblHeader/>", "w:highlight", "Heading1"]);
    assert_has(&part(&word, "word/footer.xml"), &["PAGE"]);
    assert_has(&String::from_utf8(bytes(&project, "notice", "html", &[])).unwrap(), &[escaped, "<mark>"]);
    assert_has(&part(&bytes(&project, "record", "xlsx", &[]), "xl/worksheets/sheet1.xml"), &[escaped]);
    assert_has(&String::from_utf8(bytes(&project, "record", "csv", &[])).unwrap(), &[&format!(",'{AWKWARD},")]);
}

#[test]
fn the_banner_goes_once_all_is_answered_and_approved() {
    let project = clinic("");
    let done = run(&project, "cookies", "../first.md", &[]);
    assert_has(&done.stdout, &["as a draft", "cookies.lastSlot.duration  (how long it lasts)", "controller.name"]);
    let answers = "controller: {name: Wren, contact: a@wren.example}\n\
                   cookies: {lastSlot: {purpose: Your slot, duration: A day, necessary: yes}}\n";
    project.write("gdpr-review.yaml", answers);
    let unapproved = markdown(&project, "cookies", &[]);
    assert_has(&unapproved, &["DRAFT", "To confirm: that nothing is missing"]);
    assert_eq!(unapproved.matches("To confirm").count(), 1, "{unapproved}");
    project.write("gdpr-review.yaml", format!("{answers}approved: {{by: Sam}}\n"));
    assert_lacks(&markdown(&project, "cookies", &[]), &["DRAFT"]);
    assert_has(&markdown(&project, "notice", &[]), &["DRAFT"]);
}

#[test]
fn a_service_or_an_activity_narrows_a_document() {
    let project = clinic("acts_as: both\n");
    let breach = markdown(&project, "breach", &["--service", "Stripe"]);
    assert_has(&breach, &["72 hours", "Article 33(2)", "E-mail"]);
    assert_lacks(&breach, &["health", "Twilio"]);
    assert_has(&markdown(&project, "breach", &[]), &["health data", "Ireland", "Checkups"]);
    project.write("mail.js", "require('@sendgrid/mail').send({ to: user.email });\n");
    project.scan();
    assert_has(&markdown(&project, "breach", &["--service", "twilio"]), &["The same company provides SendGrid"]);
    assert_lacks(&markdown(&project, "dpia", &["--activity", "payments"]), &["health", "Twilio"]);
    assert_has(&markdown(&project, "annex", &["--service", "twilio"]), &["Twilio: Text messages"]);
    assert_has(&markdown(&project, "record", &[]), &["Article 30(2)"]);

    project.write("gdpr-review.yaml", "defaults: {retention: Nine years}");
    assert_has(&markdown(&project, "annex", &["--service", "aws"]), &["Nine years"]);
    assert_lacks(&markdown(&project, "annex", &["--service", "stripe"]), &["Nine years"]);
}

#[test]
fn a_request_that_cannot_be_met_changes_nothing() {
    let project = clinic("");
    project.write("agreed.md", "as agreed with legal");
    assert_fails(&project, "notice", "agreed.md", &[], &["agreed.md", "--force"]);
    assert_fails(&project, "record", "gdpr-review/ropa-draft.xlsx", &["--force"], &["made from"]);
    assert_fails(&project, "notice", "a.xlsx", &[], &[".docx, .html or .md"]);
    assert_fails(&project, "breach", "a.md", &["--force"], &["--service", "stripe"]);
    assert_fails(&project, "breach", "a.md", &["--service", "nobody"], &["nobody", "stripe"]);
    assert_fails(&project, "dpia", "a.md", &["--activity", "nothing"], &["nothing", "payments"]);
    assert_fails(&project, "record", "a.xlsx", &["--template", "agreed.md"], &["agreed.md", ".xlsx"]);

    let evidence = project.read_output("evidence.json");
    for (from, to, reason) in [
        ("\"format_version\":1", "\"format_version\":2", "newer"),
        ("{\"Service\":\"stripe\"}", "{\"Service\":\"gone\"}", "`gone`"),
        ("\"units\":[", "\"units\":[],\"others\":[", "damaged"),
    ] {
        project.write("gdpr-review/evidence.json", evidence.replace(from, to));
        assert_fails(&project, "notice", "a.md", &[], &["evidence.json", reason]);
    }
    fs::remove_file(project.output("evidence.json")).unwrap();
    assert_fails(&project, "notice", "a.md", &[], &["earlier versions", "scan"]);
}

#[test]
fn the_evidence_holds_no_secret_and_no_wording_from_the_checkout() {
    let key = "4eC39HqLyjWDarjtT1zdp7dc";
    let code = format!(
        "// A private remark\nconst token = 'sk_live_{key}';\nlocalStorage.setItem('cache_{key}', 1);\n\
         fetch('https://{key}.hooks.parcelwing.io/{key}', {{ method: 'POST', body: user.email }});\n"
    );
    let list = "# Sub-processors\n\n- Stripe, a private remark\n";
    let project = Project::new(&[("a.js", &code), ("sub-processors.md", list), ("privacy.md", list)]);
    project.scan();
    assert_lacks(&project.read_output("evidence.json").to_lowercase(), &[&key.to_lowercase(), "remark"]);
    assert_has(&markdown(&project, "sub-processors", &[]), &["parcelwing.io"]);
}

#[test]
fn frozen_evidence_of_version_1_still_exports() {
    let project = Project::new(&[]);
    project.write("gdpr-review/evidence.json", fs::read(repository().join("tests/formats/v1/evidence.json")).unwrap());
    assert_has(&markdown(&project, "notice", &[]), &["Ladle Cookery School", "OpenAI", "health data", "Germany"]);
}

fn template(project: &Project, cells: &[(u32, u16, &str)]) {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    for (row, column, text) in cells {
        sheet.write(*row, *column, *text).unwrap();
    }
    book.add_worksheet().set_name("Notes").unwrap().write(0, 0, "Keep me").unwrap();
    book.save(project.root().join("ours.xlsx")).unwrap();
}

#[test]
fn their_own_workbook_is_filled_in_and_keeps_what_it_had() {
    let project = clinic("controller: {name: Wren}\ntemplate_columns: {Wer: Categories of individuals}\n");
    let headings = ["Kostenstelle", "Zweck der Verarbeitung", "Empfänger", "Wer"];
    let mut cells = Vec::from_iter((0..).zip(headings).map(|(column, heading)| (3, column, heading)));
    cells.extend([(0, 0, "Verantwortlicher"), (4, 0, "HR-1"), (4, 1, "Lohn"), (6, 1, "Unterschrift")]);
    template(&project, &cells);
    let done = run(&project, "record", "filled.xlsx", &["--template", "ours.xlsx"]);
    assert_has(&done.stdout, &["Kostenstelle", "template_columns", "Retention schedule", "Controller contact details"]);
    assert_lacks(&done.stdout, &["Controller name"]);

    let book = umya_spreadsheet::reader::xlsx::read(project.root().join("filled.xlsx")).unwrap();
    let sheet = book.sheet(0).unwrap();
    let row = |number: u32| Vec::from_iter((1..=4).map(|column| sheet.value((column, number)))).join("|");
    assert_eq!([row(1), row(5), row(6), row(7)], ["Verantwortlicher|Wren||", "HR-1|Lohn||", "|||", "|Unterschrift||"]);
    let added = Vec::from_iter((8..=sheet.highest_row()).map(row)).join("\n");
    assert_has(
        &added,
        &["|Taking payments and keeping billing records|Stripe: [To confirm", "|Paying customers", "DRAFT"],
    );
    assert_eq!(book.sheet(1).unwrap().value("A1"), "Keep me");
}

#[test]
fn a_workbook_that_cannot_be_filled_in_is_refused_with_the_reason() {
    let project = clinic("");
    let with = ["--template", "ours.xlsx"];
    template(&project, &[(0, 0, "Budget"), (0, 1, "Colour")]);
    assert_fails(&project, "record", "a.xlsx", &with, &["ours.xlsx", "template_columns"]);
    let form = ["Finalité principale", "Destinataires", "Mesures de sécurité", "Transferts hors UE"];
    template(&project, &Vec::from_iter((0..).zip(form).map(|(row, label)| (2 * row, 0, label))));
    assert_fails(&project, "record", "a.xlsx", &with, &["one sheet for each activity"]);
    project.write("gdpr-review.yaml", "template_columns: {Budget: Money}");
    assert_fails(&project, "record", "a.xlsx", &with, &["`Money`", "Purpose of processing"]);
}

fn row_of<'a>(text: &'a str, start: &str) -> &'a str {
    text.lines().find(|line| line.starts_with(&format!("| {start}"))).unwrap_or_else(|| panic!("no {start}:\n{text}"))
}

#[test]
fn a_processor_is_not_presented_as_the_controller_of_its_customers_data() {
    let project = clinic("acts_as: processor\nactivities: {service: {name: Checkups, purpose: Seeing patients}}\n");
    let record = markdown(&project, "record", &[]);
    let (own, theirs) = record.split_once("Processing for customers").unwrap();
    assert_has(own, &["| Processor name |", "Taking payments"]);
    assert_lacks(own, &["Controller name", "Seeing patients"]);
    assert_has(theirs, &["Seeing patients"]);
    let notice = markdown(&project, "notice", &[]);
    assert_has(&notice, &["only what we do for our own purposes", "Stripe"]);
    assert_lacks(&notice, &["Seeing patients", "Twilio"]);
    assert_has(&markdown(&project, "dpia", &[]), &["| Processor |", "For the customer to decide"]);
    template(&project, &[(0, 0, "Purpose of processing"), (0, 1, "Recipients")]);
    assert_has(&run(&project, "record", "a.xlsx", &["--template", "ours.xlsx"]).stdout, &["Article 30(2)"]);
    assert_lacks(&first_rows(&project, "a.xlsx"), &["Seeing patients"]);
}

fn first_rows(project: &Project, name: &str) -> String {
    let book = umya_spreadsheet::reader::xlsx::read(project.root().join(name)).unwrap();
    let sheet = book.sheet(0).unwrap();
    let row = |number: u32| Vec::from_iter((1..=3).map(|column| sheet.value((column, number)))).join("|");
    Vec::from_iter((1..=sheet.highest_row()).map(row)).join("\n")
}

#[test]
fn a_trigger_is_what_starts_the_period() {
    let project = clinic("stores: {checkups: {retention: A year after the visit}, users: {retention: A year}}\n");
    let schedule = markdown(&project, "retention", &[]);
    assert_has(
        row_of(&schedule, "Checkups"),
        &["| As the period states |", "found<br>Deleted along with the related users"],
    );
    assert_has(row_of(&schedule, "Users"), &["| A year | **[To confirm: what starts the period"]);
    assert_has(&run(&project, "retention", "../first.md", &[]).stdout, &["stores.users.trigger"]);

    project.write(
        "gdpr-review.yaml",
        "defaults: {retention: Two years, trigger: The last visit}\nstores: {users: {retention: A year, trigger: Closure}}\n\
         activities: {payments: {retention: Six years}, service-messages: {retention: A week, trigger: Sending}}\n",
    );
    let schedule = markdown(&project, "retention", &[]);
    assert_has(row_of(&schedule, "Users"), &["| A year | Closure |"]);
    assert_has(row_of(&schedule, "Checkups"), &["| Two years | The last visit |"]);
    assert_has(row_of(&schedule, "Data used for service messages"), &["| A week | Sending |"]);
    assert_has(row_of(&schedule, "Data used for payments"), &["| Six years | **[To confirm: what starts"]);
    assert_has(
        &markdown(&project, "notice", &[]),
        &["A week<br>Counted from: Sending", "Users: counted from: Closure"],
    );
}

#[test]
fn an_activity_outside_the_code_is_searched_and_its_recipients_are_asked_for() {
    let project = clinic("activities: {payroll: {name: Payroll, purpose: Paying staff, people: Staff, data: income}}");
    let asked = "[To confirm: who else gets it]";
    assert_has(row_of(&markdown(&project, "rights", &[]), "Payroll"), &["| Staff |", asked]);
    assert_has(row_of(&markdown(&project, "notice", &[]), "Paying staff"), &[asked]);
    assert_has(&markdown(&project, "record", &[]), &["| Third countries | **[To confirm: whether it goes abroad]"]);
}

#[test]
fn schedule_1_and_the_legitimate_interest_need_answers_of_their_own() {
    let project = clinic(
        "activities:\n  service: {purpose: Care, special_condition: Article 9(2)(a), basis: legitimate interests}\n  \
         payments: {purpose: Fees, basis: legitimate interests for preventing fraud}\n  \
         vetting: {purpose: Vetting, data: criminal_record, criminal_condition: Article 10, basis: contract}\n  \
         hiring: {purpose: Hiring, data: criminal_record, criminal_condition: Schedule 1 paragraph 1}\n",
    );
    template(&project, &[(0, 0, "Purpose"), (0, 1, "Schedule 1 condition"), (0, 2, "Legitimate interests")]);
    run(&project, "record", "a.xlsx", &["--template", "ours.xlsx"]);
    assert_has(
        &first_rows(&project, "a.xlsx"),
        &[
            "Care|Not applicable|[To confirm: the legitimate interest",
            "Fees||Preventing fraud",
            "Vetting|[To confirm: the Schedule 1 condition for criminal",
            "Hiring|Schedule 1 paragraph 1|",
        ],
    );
    let notice = markdown(&project, "notice", &[]);
    assert_has(row_of(&notice, "Care"), &["[To confirm: the legitimate interest"]);
    assert_has(row_of(&notice, "Fees"), &["| Legitimate interests for preventing fraud |"]);
}

#[test]
fn an_interest_of_its_own_reaches_the_notice_the_record_and_the_dpia() {
    let project = clinic("activities: {payments: {basis: legitimate interests, interest: Getting paid}}\n");
    assert_has(&markdown(&project, "notice", &[]), &["| Our legitimate interests (Article 6(1)(f))<br>Getting paid |"]);
    assert_has(&markdown(&project, "record", &[]), &["| Legitimate interests | Getting paid |"]);
    assert_has(&markdown(&project, "dpia", &[]), &["<br>Getting paid |"]);
    project.write("gdpr-review.yaml", "activities: {payments: {basis: legitimate interests, interest: Not decided}}\n");
    assert_has(&run(&project, "notice", "../first.md", &[]).stdout, &["activities.payments.interest"]);
}

#[test]
fn a_uk_record_says_what_paragraph_41_asks_where_a_policy_document_is_needed() {
    let project = clinic("");
    let record = |settings: &str, condition: &str, policy: &str| {
        let activity = format!("service: {{special_condition: '{condition}', policy: {{{policy}}}}}");
        project.write("gdpr-review.yaml", format!("{settings}\nactivities: {{{activity}}}\n"));
        markdown(&project, "record", &[])
    };
    let safeguarding = "9(2)(g), Schedule 1 paragraph 18";
    assert_has(
        &record("", safeguarding, ""),
        &[
            "| Schedule 1 condition | 9(2)(g), Schedule 1 paragraph 18 |",
            "| Appropriate policy document | **[To confirm",
            "| Retained and erased as that policy says | **[To confirm",
        ],
    );
    let shared = "defaults: {policy: {document: Policy 7, followed: yes}}";
    let followed = record(shared, safeguarding, "");
    assert_has(&followed, &["| Appropriate policy document | Policy 7 |", "policy says | Yes |"]);
    assert_lacks(&followed, &["Reasons for not"]);
    assert_has(&record(shared, safeguarding, "followed: no"), &["says | No |", "that policy | **[To confirm: why"]);
    assert_has(&record(shared, safeguarding, "followed: no, reasons: Not built yet"), &["policy | Not built yet |"]);
    assert_lacks(&record("", "9(2)(h), Schedule 1 paragraph 2", ""), &["policy"]);
    assert_lacks(&record("regime: eu", "9(2)(g)", ""), &["Schedule 1", "policy"]);
}

#[test]
fn a_guess_is_never_stated_and_is_asked_about_once() {
    let project = clinic("services: {stripe: {countries: [US], dpf: 'yes', agreement: 'None, not signed yet'}}\n");
    project.write("web/theme.js", "localStorage.setItem('theme', 1);\n");
    project.write("mail.js", "require('@sendgrid/mail').send({ to: user.email });\n");
    project.scan();
    assert_has(&markdown(&project, "cookies", &[]), &["[To confirm: probably remembering"]);
    assert_has(&markdown(&project, "notice", &[]), &["[To confirm: any other source"]);
    let list = markdown(&project, "sub-processors", &[]);
    assert_eq!(row_of(&list, "Twilio").matches("acts as a processor").count(), 1, "{list}");
    let stripe = ["| UK Extension to the EU-US Data Privacy Framework |", "None, not signed yet **[To confirm"];
    assert_has(row_of(&list, "Stripe"), &stripe);
    assert_lacks(&run(&project, "record", "../first.md", &[]).stdout, &["activities.hosting"]);
}

#[test]
fn people_whom_the_reviewer_spells_otherwise_are_still_one_kind() {
    let project = clinic("stores: {staff: {who: Users}}");
    project.write("staff.sql", "CREATE TABLE staff (id int PRIMARY KEY, email text, phone text);");
    project.scan();
    assert_eq!(markdown(&project, "rights", &[]).matches("## Users").count(), 1);
}

#[test]
fn our_asides_are_left_out_of_a_cell_of_recipients() {
    let project = clinic("activities: {payroll: {name: Payroll, purpose: Paying staff}}");
    Book::edit(&project, |book| {
        let ours = "No third party found in the code for this activity.";
        book.set("payroll", "Categories of recipients", &format!("{ours}\nThe tax office"));
    });
    assert_has(row_of(&markdown(&project, "notice", &[]), "Paying staff"), &["| The tax office |"]);
}

#[test]
fn nothing_that_the_reviewer_wrote_is_dropped() {
    let project = clinic(
        "controller: {dpo: No. 5 Chambers, representative: 'Not appointed, required'}\n\
         activities: {payments: {purpose: 'Fees (pay.wren.example:8443)'}}\n",
    );
    let notice = markdown(&project, "notice", &[]);
    assert_has(&notice, &["No. 5 Chambers", "Not appointed, required **[To confirm", "Fees (pay.wren.example:8443)"]);
}

#[test]
fn a_role_from_the_catalogue_is_open_until_it_is_confirmed() {
    let project = clinic("services: {twilio: {role: processor}}\n");
    let (list, asked) = (markdown(&project, "sub-processors", &[]), ["To confirm: that it acts as a processor"]);
    assert_has(row_of(&list, "Stripe"), &asked);
    assert_lacks(row_of(&list, "Twilio"), &asked);
    assert_has(&markdown(&project, "notice", &[]), &["[To confirm: whether Stripe also uses your data"]);
    assert_has(
        &markdown(&project, "record", &[]),
        &["| Twilio: processor |", "Stripe: **[To confirm: its role, usually"],
    );
}

#[test]
fn the_usual_purpose_and_people_are_open_unless_a_service_is_made_for_them() {
    let project = clinic("");
    let record = markdown(&project, "record", &[]);
    let guesses =
        ["[To confirm: the purpose, probably sending people", "[To confirm: whose data it is, probably people"];
    assert_has(&record, &guesses);
    assert_has(&record, &["| Purpose of processing | Taking payments"]);
    project.write("gdpr-review.yaml", "activities: {service-messages: {purpose: Reminders, people: Patients}}");
    assert_lacks(&markdown(&project, "record", &[]), &guesses);
}

#[test]
fn erasing_a_user_is_not_taken_for_a_way_to_erase_their_guests() {
    let project = Project::new(&[
        (
            "schema.sql",
            "CREATE TABLE users (id int PRIMARY KEY, email text);\n\
             CREATE TABLE guests (id int, user_id int REFERENCES users(id) ON DELETE CASCADE, email text);\n",
        ),
        ("a.js", "function deleteAccount(id) { return db.query('DELETE FROM users WHERE id = $1', [id]); }"),
    ]);
    project.scan();
    let guide = markdown(&project, "rights", &[]);
    assert_has(row_of(&guide, "Users"), &["appears to reach it"]);
    let guests = guide.split_once("## Guests").unwrap().1;
    assert_has(row_of(guests, "Guests"), &["| Check by hand<br>Deleted along with the related users |"]);
}

#[test]
fn a_policy_document_is_not_ruled_out_before_the_condition_is_known() {
    let project = clinic("activities: {service: {purpose: Care}}");
    template(&project, &[(0, 0, "Purpose"), (0, 1, "Link to retention and erasure policy document")]);
    let filled = || {
        run(&project, "record", "a.xlsx", &["--template", "ours.xlsx", "--force"]);
        first_rows(&project, "a.xlsx")
    };
    assert_has(&filled(), &["Care||"]);
    project.write("gdpr-review.yaml", "activities: {service: {purpose: Care, special_condition: Article 9(2)(a)}}");
    assert_has(&filled(), &["Care|Not applicable|"]);
}

#[test]
fn the_public_is_spared_the_parts_of_a_cloud_and_an_unknown_system_is_named() {
    let project = clinic("");
    project.write("key.js", "new (require('@aws-sdk/client-kms').KMS)().encrypt({ Plaintext: user.email });");
    project.write("case.js", "fetch(process.env.CASEWORK_API_URL, { method: 'POST', body: user.email });");
    project.write("web/stats.js", "import posthog from 'posthog-js';\nposthog.identify(user.id);");
    project.scan();
    let notice = markdown(&project, "notice", &[]);
    assert_has(&notice, &["| Hosting our service<br>", "the system whose address is in CASEWORK_API_URL"]);
    assert_lacks(&notice, &["managed keys"]);
    assert_has(&markdown(&project, "sub-processors", &[]), &["managed keys"]);
    assert_lacks(row_of(&markdown(&project, "cookies", &[]), "ph"), &["(cookie)"]);

    project.write("gdpr-review.yaml", "services: {CASEWORK_API_URL: {name: Casework}}");
    let advice = run(&project, "sub-processors", "../first.md", &[]).stdout;
    assert_has(&advice, &["services.CASEWORK_API_URL.purpose", "services.CASEWORK_API_URL.entity"]);
}

#[test]
fn an_overdue_review_brings_the_banner_back() {
    let project = clinic("approved: {by: Sam, on: 2019-01-15, next_review: 2020-01-15}\n");
    assert_has(&run(&project, "cookies", "../first.md", &[]).stdout, &["The review is overdue"]);
    project.write(
        "gdpr-review.yaml",
        "controller: {name: Wren, contact: a@wren.example}\napproved: {by: Sam, next_review: 2020-01-15}\n\
         cookies: {lastSlot: {purpose: Your slot, duration: A day, necessary: yes}}\n",
    );
    let policy = markdown(&project, "cookies", &[]);
    assert!(policy.contains("Its review is overdue") && !policy.contains("To confirm"), "{policy}");
}
