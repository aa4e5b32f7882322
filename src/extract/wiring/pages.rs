//! What pages and stylesheets make a browser load from, or post to, other hosts.

use super::{Mention, Stated, Subject, Weight};
use crate::catalogue::services::{Address, HOLE};
use crate::catalogue::wiring::WIRING;
use crate::extract::Source;
use crate::extract::markup::{self, Attribute, Item, Tag};
use crate::lines;
use crate::model::{EvidenceKind, Hop, Place, Reach, Send};

pub fn read(source: Source, stated: &mut Stated) {
    if !may_hold_address(source.text) || WIRING.is_aside(&source.file.path) {
        return;
    }
    let mut form: Option<Mention> = None;
    for item in markup::read(source.file, source.text) {
        match item {
            Item::Start(tag) if tag.name == "form" => {
                let action = tag.attributes.iter().find(|attribute| attribute.name == "action");
                let posted = action.and_then(|action| mention(source, &action.value, action.line));
                stated
                    .mentions
                    .extend(std::mem::replace(&mut form, posted.map(|it| Mention { kind: EvidenceKind::Call, ..it })));
            }
            Item::Start(tag) => {
                form.iter_mut().for_each(|form| form.sends.extend(submitted(source, &tag, form.place)));
                read_tag(source, &tag, stated);
            }
            Item::End(name) if name == "form" => stated.mentions.extend(form.take()),
            _ => {}
        }
    }
    stated.mentions.extend(form);
    read_helpers(source, stated);
}

/// Tags that a template writes through a helper, or in a syntax of its own: `javascript_include_tag "https://…"`.
fn read_helpers(source: Source, stated: &mut Stated) {
    for (line, text) in (1..).zip(source.text.lines()).filter(|(_, text)| {
        text.contains("//")
            && !text.contains("<%#")
            && !text.trim_start().starts_with(['/', '#'])
            && !text.contains("-#")
    }) {
        let rest = WIRING.loading_helpers.iter().find_map(|helper| Some(text.split_once(helper.as_str())?.1));
        stated
            .mentions
            .extend(rest.and_then(|rest| mention(source, markup::address_in(rest.split("%>").next()?), line)));
    }
}

/// Two slashes that open no comment.
fn may_hold_address(text: &str) -> bool {
    memchr::memmem::find_iter(text.as_bytes(), "//")
        .any(|start| text[..start].ends_with([':', '"', '\'', '`', '(', '=']))
}

fn read_tag(source: Source, tag: &Tag, stated: &mut Stated) {
    read_styles(source, &tag.css, tag.line, stated);
    for Attribute { name, value, line } in &tag.attributes {
        // Vue, Alpine and Angular bind an attribute to an expression.
        let plain = name.trim_start_matches("v-bind").trim_start_matches("x-bind").trim_matches([':', '[', ']']);
        if plain == "style" {
            read_styles(source, value, *line, stated);
        } else if loads(tag, plain) && plain == name {
            let candidates = value.split([',', HOLE]).skip(1).filter(|part| part.trim_start().starts_with("http"));
            let addresses =
                [value.as_str()].into_iter().chain(candidates).filter_map(|part| part.split_whitespace().next());
            stated.mentions.extend(addresses.filter_map(|address| mention(source, address, *line)));
        } else if loads(tag, plain) {
            stated.mentions.extend(mention(source, markup::address_in(value), *line));
        }
    }
}

fn loads(tag: &Tag, attribute: &str) -> bool {
    if tag.name == "link" {
        let mut relations = tag.attribute("rel").unwrap_or_default().split(' ');
        return attribute == "href"
            && relations.any(|relation| WIRING.loading_relations.has(&relation.to_ascii_lowercase()));
    }
    WIRING.loading.get(&tag.name).is_some_and(|attributes| attributes.has(attribute))
}

/// What a control of a form sends when the form is submitted.
fn submitted(source: Source, tag: &Tag, form: Place) -> Option<Send> {
    let is_control =
        matches!(tag.name.as_str(), "input" | "textarea" | "select") && tag.attribute("type") != Some("hidden");
    let is_identifier =
        |name: &&str| name.len() < 80 && name.chars().all(|next| next.is_alphanumeric() || "_-.[]".contains(next));
    let name = tag.attribute("name").filter(|_| is_control).filter(is_identifier)?;
    let term = source.catalogue.vocabulary.in_code(name, None)?;
    Some(Send {
        element: term.element,
        reach: Reach::Direct,
        place: form,
        field: name.into(),
        matched: term.matched,
        strength: term.strength,
        confidence: term.confidence,
        in_page: true,
        path: [Place { line: tag.line, ..form }, form].map(|place| Hop { place, function: None }).into(),
    })
}

/// `url(...)` and `@import`, outside comments.
pub fn read_styles(source: Source, css: &str, first_line: u32, stated: &mut Stated) {
    if !may_hold_address(css) || WIRING.is_aside(&source.file.path) {
        return;
    }
    let mut line = first_line;
    for piece in css.split_inclusive("*/") {
        let code = piece.split("/*").next().unwrap_or_default();
        let lines = (line..).zip(code.split('\n'));
        for (line, text) in
            lines.filter(|(_, text)| !text.trim_start().starts_with("//") && !text.contains("@namespace"))
        {
            for rest in text.split("url(").skip(1).chain(text.split("@import").skip(1)) {
                let address = rest.trim_start_matches([' ', '\'', '"']).split(['\'', '"', ')', ' ']).next();
                let address = address.unwrap_or_default();
                stated.mentions.extend(mention(source, value_of_variable(css, address).unwrap_or(address), line));
            }
        }
        line += lines::ended_in(piece);
    }
}

/// The string that a Sass or Less variable is given, if `text` starts with one.
fn value_of_variable<'a>(css: &'a str, text: &str) -> Option<&'a str> {
    let name =
        text.trim_start_matches(['#', '{']).split(['}', '/', ';']).next().filter(|it| it.starts_with(['$', '@']))?;
    let declared = css.lines().find_map(|line| line.trim_start().strip_prefix(name)?.trim_start().strip_prefix(':'))?;
    declared.split(['\'', '"']).nth(1)
}

fn mention(source: Source, text: &str, line: u32) -> Option<Mention> {
    let is_web = ["http", "//"].iter().any(|start| text.trim_start_matches(HOLE).starts_with(start));
    let address = Address::parse(text.trim_start_matches(HOLE)).filter(|_| is_web)?;
    let subject = Subject::at(&address, &source.catalogue.services)?;
    let place = Place::new(source.file.path, line);
    let mention = Mention::new(subject, EvidenceKind::Embed, place, address.fixed_host(), Weight::Used);
    Some(Mention { in_browser: true, ..mention.at(&address) })
}
