//! `report.html`, read as a browser would tokenise it.

use std::collections::{BTreeMap, BTreeSet};

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::support::Project;

type Attributes = BTreeMap<String, String>;

struct Page {
    elements: Vec<(String, Attributes)>,
    text: String,
}

impl Page {
    fn of(project: &Project) -> Page {
        project.scan();
        let html = project.read_output("report.html");
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let string = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
        let mut page = Page { elements: Vec::new(), text: String::new() };
        for token in Tokenizer::new_with_emitter(&html, emitter).flatten() {
            match token {
                Token::StartTag(tag) => {
                    let attributes = tag.attributes.iter().map(|(name, value)| (string(name), string(value)));
                    page.elements.push((string(&tag.name), attributes.collect()));
                }
                Token::String(text) => page.text += &string(&text),
                _ => {}
            }
        }
        page
    }

    fn values(&self, attribute: &str) -> impl Iterator<Item = &str> {
        self.elements.iter().filter_map(move |(_, attributes)| attributes.get(attribute)).map(String::as_str)
    }

    fn count(&self, element: &str) -> usize {
        self.elements.iter().filter(|(name, _)| name == element).count()
    }

    /// The map's lines, by the ids at their ends.
    fn lines(&self) -> impl Iterator<Item = (&str, &Attributes)> {
        self.elements.iter().filter_map(|(_, attributes)| Some((attributes.get("data-ends")?.as_str(), attributes)))
    }

    fn assert_links_resolve(&self, project: &Project) {
        let ids: BTreeSet<_> = self.values("id").collect();
        assert_eq!(ids.len(), self.values("id").count());
        for link in self.values("href").filter(|link| *link != "data:," && !link.starts_with("https://")) {
            let exists = link.strip_prefix('#').map_or_else(|| project.output(link).is_file(), |id| ids.contains(id));
            assert!(exists, "{link} leads nowhere");
        }
    }
}

#[test]
fn hostile_names_stay_text() {
    let hostile = |label: &str| format!("{label}'\"></title></script><img src=x onerror=a()>![b](c)&amp;");
    let quoted = |label: &str| serde_json::to_string(&hostile(label)).unwrap();
    let config = format!(
        "controller: {{name: {}}}\nservices:\n  parcelwing: {{name: {}, purpose: {}, hosts: [parcelwing.io]}}\n",
        quoted("Controller"),
        quoted("Courier"),
        quoted("Purpose"),
    );
    let code = format!(
        "fetch('https://api.parcelwing.io/x', {{ body: user.email + user.diagnosis }});\n\
         fetch(process.env[{}], {{ body: user.email + user.diagnosis }});\n\
         localStorage.setItem({}, user.email); console.log(user.email);",
        quoted("Setting"),
        quoted("Key"),
    );
    let schema = "CREATE TABLE `users<img src=x onerror=a()>` (email text, diagnosis text);";
    let file = if cfg!(windows) { "a&amp;'.js" } else { "\"><img src=x onerror=a()>.js" };
    let project = Project::new(&[("gdpr-review.yaml", &config), (file, &code), ("schema.sql", schema)]);
    let page = Page::of(&project);

    for text in [hostile("Controller"), hostile("Courier"), hostile("Purpose"), format!("{file}:1")] {
        assert!(page.text.contains(&text), "{text} is not shown as it is written");
    }
    assert_eq!((page.count("img"), page.count("script")), (0, 1));
    assert_eq!(page.values("onerror").chain(page.values("src")).count(), 0);
    assert!(!page.text.contains("<code>") && !page.text.contains("&lt;"), "something is escaped twice");
    page.assert_links_resolve(&project);
}

#[test]
fn an_empty_checkout_gets_a_page_that_claims_nothing() {
    let project = Project::new(&[]);
    let page = Page::of(&project);
    assert!(page.text.contains("A scan cannot see everything"));
    assert_eq!(page.count("svg"), 0);
    page.assert_links_resolve(&project);
}

#[test]
fn a_recipient_lights_only_the_data_that_it_is_sent() {
    let code = "require('@sendgrid/mail').send({ to: user.email, text: user.diagnosis });\n\
                require('twilio')().messages.create({ to: user.phone });";
    let page = Page::of(&Project::new(&[("notify.js", code)]));
    // Article 9 data is the first category, and its recipient is the first too.
    let sensitive: Vec<_> = page.lines().filter(|(_, line)| line["class"] == "sensitive").collect();
    assert!(sensitive.iter().any(|(ends, _)| ends.ends_with(" r0")));
    assert!(sensitive.iter().all(|(_, line)| !line["data-lit-by"].contains("r1")));
    assert!(page.lines().any(|(ends, line)| ends.ends_with(" r1") && line["class"] == "transfer"));
}

#[test]
fn a_large_application_is_cut_short_in_the_open() {
    let calls: String =
        (0..90).map(|n| format!("fetch('https://api.wing{n}.io/x', {{ body: user.email }});\n")).collect();
    let tables: String = (0..550).map(|n| format!("CREATE TABLE t{n} (email text, phone text);\n")).collect();
    let project = Project::new(&[("send.js", &calls), ("schema.sql", &tables)]);
    let page = Page::of(&project);

    let drawn: BTreeSet<_> = page.lines().filter_map(|(ends, _)| ends.split_once(" r")).map(|ends| ends.1).collect();
    assert_eq!(drawn.len(), 80);
    assert!(page.text.contains("Left off for lack of room"));
    assert!(page.text.contains("These are 1,000 of 1,100 fields"));
    assert_eq!(page.values("id").filter(|id| id.starts_with("service-")).count(), 90);
    page.assert_links_resolve(&project);
}

#[test]
fn an_anchor_names_the_same_thing_after_a_new_scan() {
    let schema = ("schema.sql", "CREATE TABLE users (id int, email text, phone text);");
    let project = Project::new(&[schema, ("a.js", "require('twilio')().messages.create({ to: user.phone });")]);
    let before = Page::of(&project);
    project.write("0.js", "require('@sendgrid/mail').send({ to: user.email, text: user.diagnosis });");
    let findings = project.scan();
    let after = Page::of(&project);

    let flags = findings["flags"].as_array().unwrap();
    let retention = flags.iter().find(|flag| flag["kind"] == "no-retention").unwrap();
    let flag = format!("flag-{}", retention["id"].as_str().unwrap());
    for id in ["service-twilio", "activity-accounts", "store-users", "people-users", "data-contact-details", &flag] {
        assert!([&before, &after].iter().all(|page| page.values("id").any(|own| own == id)), "{id}");
    }
    after.assert_links_resolve(&project);
}

#[test]
fn a_decision_covers_every_unidentified_recipient_that_is_sent_data() {
    let code = "fetch('https://api.wingone.io/x', { method: 'POST', body: user.email });\n\
                fetch('https://api.wingtwo.io/x', { method: 'POST', body: JSON.stringify({ userId: user.id }) });";
    let page = Page::of(&Project::new(&[("a.js", code), ("deploy.sh", "echo done")]));
    assert_eq!(page.values("data-tags").filter(|tags| tags.contains("unknown_recipients")).count(), 2);
    assert!(!page.text.contains("so whatever it holds or sends is missing"), "a shell script is no cause for alarm");
}

#[test]
fn a_decision_leads_to_its_own_section_and_counts_the_rows_that_it_shows() {
    let project = Project::new(&[
        ("privacy.md", "# Privacy policy\n\nWe collect personal data, such as your name.\n"),
        ("a.js", "require('twilio')().messages.create({ to: user.phone });\nconsole.log(user.email);"),
        ("scripts/list.js", "#!/usr/bin/env node\nconsole.log(user.email);"),
    ]);
    let page = Page::of(&project);
    assert!(page.values("href").any(|link| link == "#summary.md-privacy-notice-starting-points"));
    assert!(page.text.contains("Show all 2, 1 of them minor"));
    page.assert_links_resolve(&project);
}

#[test]
fn a_field_that_is_sent_many_times_is_listed_once() {
    let page =
        Page::of(&Project::new(&[("a.js", &"require('twilio')().messages.create({ to: user.phone });\n".repeat(3))]));
    assert_eq!(page.values("class").filter(|class| *class == "path").count(), 1);
    assert!(page.text.contains("Also sent at a.js:2 and a.js:3"));
}

#[test]
fn what_the_reviewer_decided_is_shown() {
    let config = "activities: {accounts: {basis: legitimate interests, interest: Knowing <members>}}\n\
                  services: {twilio: {agreement: 'None, not signed yet'}}\n\
                  dismiss: [{id: gone, reason: It was retired}]\n";
    let page = Page::of(&Project::new(&[
        ("gdpr-review.yaml", config),
        ("schema.sql", "CREATE TABLE users (id int, email text);"),
        ("a.js", "require('twilio')().messages.create({ to: user.phone });"),
    ]));
    for said in [
        "Legitimate interest: Knowing <members>",
        "Agreement, still open: None, not signed yet",
        "gone (matches nothing now): It was retired",
    ] {
        assert!(page.text.contains(said), "{said}");
    }
}
