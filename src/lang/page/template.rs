//! A server-side template as a function: it takes the variables that it is rendered with, and returns
//! the values that it prints. One reader serves Jinja, Django, Twig, Blade, Handlebars, EJS, Pug and PHP.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use ustr::UstrSet;

use super::holes::{one_of, quoted, reads};
use crate::checkout::{File, Kind};
use crate::lines;
use crate::model::Name;
use crate::syntax::builder::Builder;
use crate::syntax::form::*;
use crate::syntax::make::*;

pub const TEMPLATE_FUNCTION: &str = "#render";
const VARIABLES: &str = "#0";
/// A file that could be plain text or code is a template only below one of these.
const TEMPLATE_FOLDERS: [&str; 6] = ["templates", "views", "emails", "email", "mail", "mails"];
/// Bounds the search for the end of a tag that is never closed.
const MAX_TAG_BYTES: usize = 600;

#[derive(Clone, Copy)]
enum Tag {
    Prints,
    Statement,
    /// Handlebars' `each` and `with`, inside which names belong to their subject.
    Enters,
    BladeLoop,
    Includes,
    /// Thymeleaf's, FreeMarker's and Velocity's, which elsewhere is part of a script.
    Expression,
    /// Razor's.
    Model,
    /// A line of Haml or Slim, which prints what follows its `=`.
    Line,
}

/// Opener, closer and meaning.
const TAGS: [(&str, &str, Tag); 18] = [
    ("${", "}", Tag::Expression),
    ("*{", "}", Tag::Expression),
    ("Model.", "\n", Tag::Model),
    ("\n", "\n", Tag::Line),
    ("{{", "}}", Tag::Prints),
    ("{!!", "!!}", Tag::Prints),
    ("<%=", "%>", Tag::Prints),
    ("<%-", "%>", Tag::Prints),
    ("<?=", "?>", Tag::Prints),
    ("<?php echo", "?>", Tag::Prints),
    ("#{", "}", Tag::Prints),
    ("{%", "%}", Tag::Statement),
    ("{{#each", "}}", Tag::Enters),
    ("{{#with", "}}", Tag::Enters),
    ("@foreach", "\n", Tag::BladeLoop),
    ("@include", "\n", Tag::Includes),
    ("@extends", "\n", Tag::Includes),
    ("{{>", "}}", Tag::Includes),
];

static OPENERS: LazyLock<AhoCorasick> = LazyLock::new(|| {
    let finder = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(TAGS.map(|(opener, ..)| opener));
    finder.expect("a few short patterns fit")
});

/// Adds the template's function to a page's module, making the module if the page has no scripts.
pub fn with_template(module: Option<Module>, file: &File, text: &str) -> Option<Module> {
    let is_in_folder = || file.path.split('/').any(|folder| TEMPLATE_FOLDERS.contains(&folder));
    let is_template = matches!(file.kind, Kind::Page | Kind::Pug)
        || matches!(file.kind, Kind::Text | Kind::Markdown | Kind::Xml | Kind::Php) && is_in_folder();
    let Some(function) = is_template.then(|| function(file, text)).flatten() else { return module };
    let mut module = module.unwrap_or_else(|| Builder::new(file.path, Language::JavaScript, true).module);
    module.functions.push(function);
    Some(module)
}

#[derive(Default)]
struct Template {
    body: Vec<Stmt>,
    printed: Vec<Expr>,
    declared: UstrSet,
    line: u32,
}

fn function(file: &File, source: &str) -> Option<Function> {
    let has_extension = |extensions: &[&str]| extensions.iter().any(|extension| file.path.ends_with(extension));
    let has_expressions =
        has_extension(&[".ftl", ".ftlh", ".vm", ".jsp"]) || source.contains(" th:") || source.contains("[(${");
    let has_lines = has_extension(&[".haml", ".slim"]);
    let mut template = Template { line: 1, ..Template::default() };
    let mut counted = 0;
    source.lines().next().filter(|_| has_lines).into_iter().for_each(|first| template.add(Tag::Line, first));
    for found in OPENERS.find_iter(source) {
        let (_, closer, tag) = TAGS[found.pattern().as_usize()];
        if matches!(tag, Tag::Expression) && !has_expressions
            || matches!(tag, Tag::Line) && !has_lines
            || matches!(tag, Tag::Model) && !has_extension(&[".cshtml", ".razor"])
        {
            continue;
        }
        template.line += lines::ended_in(&source[counted..found.end()]);
        counted = found.end();
        let rest = &source[found.end()..source.floor_char_boundary(found.end() + MAX_TAG_BYTES)];
        if let Some((inside, _)) = rest.split_once(closer) {
            template.add(tag, inside);
        }
    }
    let Template { mut body, printed, .. } = template;
    (!printed.is_empty()).then(|| {
        // The space marks the result as prose, which is no address.
        body.push(Stmt::Return(text(1, [at(1, ExprKind::Str(" ".into()))].into_iter().chain(printed))));
        let parameters = vec![parameter(1, VARIABLES.into(), ParameterKind::Single)];
        let name = Some(TEMPLATE_FUNCTION.into());
        Function { name, parent: Some(TOP_LEVEL), parameters, body, line: 1, ..Function::default() }
    })
}

impl Template {
    fn add(&mut self, tag: Tag, inside: &str) {
        match tag {
            // A comment, or a block of Handlebars' that only tests its subject.
            Tag::Prints if inside.starts_with(['!', '#', '/']) || inside.starts_with("--") => {}
            Tag::Prints if ["include(", "render "].iter().any(|it| inside.trim_start().starts_with(it)) => {
                self.include(inside)
            }
            Tag::Prints if inside.trim_start().starts_with("image_tag") && inside.contains("#{") => self.image(inside),
            Tag::Expression => self.add(Tag::Prints, inside.trim_start_matches('#')),
            Tag::Model => {
                let end = inside.find(|next: char| !next.is_alphanumeric() && next != '.').unwrap_or(inside.len());
                self.add(Tag::Prints, &inside[..end]);
            }
            Tag::Line => {
                let printed = inside
                    .split_once("= ")
                    .filter(|(tag, _)| !tag.trim().contains(' ') && !tag.trim_start().starts_with('-'));
                printed.into_iter().for_each(|(_, code)| self.add(Tag::Prints, code));
            }
            Tag::Prints => {
                // What a condition tests is not printed.
                let printed = self.value(inside.split_once(" ? ").map_or(inside, |(_, options)| options));
                self.printed.push(printed);
            }
            Tag::Statement => self.statement(inside.trim_matches(['-', '~', ' '])),
            Tag::Enters => {
                let subject = any_item(self.value(inside));
                self.declare(VARIABLES, either(self.line, [variable(self.line, VARIABLES), subject]));
                self.declare("this", variable(self.line, VARIABLES));
            }
            Tag::BladeLoop => {
                if let Some((collection, item)) = inside.split_once(" as ") {
                    self.each(item.split(')').next().unwrap_or(item), collection);
                }
            }
            Tag::Includes => self.include(inside),
        }
    }

    /// `image_tag "https://host/#{value}"` has the browser send the value to the host.
    fn image(&mut self, call: &str) {
        let Some((start, holes)) = call.split_once('"').and_then(|(_, address)| address.split_once("#{")) else {
            return;
        };
        let hole = self.value(holes.split('}').next().unwrap_or_default());
        let line = self.line;
        let source = text(line, [at(line, ExprKind::Str(start.into())), hole]);
        let attributes = vec![Entry { key: Key::Named("src".into()), value: source }];
        let image = Element { tag: at(line, ExprKind::Str("img".into())), attributes, children: Vec::new() };
        self.printed.push(at(line, ExprKind::Element(Box::new(image))));
    }

    fn statement(&mut self, statement: &str) {
        let (keyword, rest) = statement.split_once(' ').unwrap_or((statement, ""));
        match (keyword, rest.split_once(" in "), rest.split_once('=')) {
            ("for", Some((item, collection)), _) => self.each(item, collection),
            ("include" | "extends" | "embed", ..) => self.include(rest),
            ("if" | "elif" | "elseif", ..) => {}
            (_, _, Some((name, value))) => {
                let value = self.value(value);
                self.declare(last_word(name), value);
            }
            _ => {}
        }
    }

    fn each(&mut self, item: &str, collection: &str) {
        let value = any_item(self.value(collection));
        self.declare(last_word(item), value);
    }

    /// The included template sees this one's variables, its loops' included.
    fn include(&mut self, source: &str) {
        let line = self.line;
        let name = source.find(['"', '\'']).and_then(|start| quoted(&source[start..])).map(|(name, _)| name);
        let Some(name) = name.or_else(|| source.split_whitespace().next()) else { return };
        let own = self.body.iter().rev().take(MAX_INCLUDED_VARIABLES).filter_map(|statement| match statement {
            Stmt::Expr(Expr { kind: ExprKind::Assign(assign), .. }) => assign.target.last_name(),
            _ => None,
        });
        let own = own.filter(|name| *name != VARIABLES);
        let own = own.map(|name| Entry { key: Key::Named(name), value: variable(line, name) });
        let variables = ExprKind::Object([spread(variable(line, VARIABLES))].into_iter().chain(own).collect());
        let arguments = vec![positional(at(line, ExprKind::Str(name.into()))), positional(at(line, variables))];
        self.printed.push(call(variable(line, "render"), arguments, line));
    }

    /// A name that the template has not set is one of its variables.
    fn value(&mut self, source: &str) -> Expr {
        let chains = reads(self.line, source);
        for chain in &chains {
            if let ExprKind::Name(name) = chain.root().kind
                && !self.declared.contains(&name)
            {
                self.declare(&name, member(self.line, variable(self.line, VARIABLES), name));
            }
        }
        one_of(self.line, chains)
    }

    fn declare(&mut self, name: &str, value: Expr) {
        let name = Name::from(name);
        self.declared.insert(name);
        let assign = Assign { target: variable(self.line, name), value, declares: true, declared_type: None };
        self.body.push(Stmt::Expr(at(self.line, ExprKind::Assign(Box::new(assign)))));
    }
}

/// The latest are passed on, which keeps a long template's size linear.
const MAX_INCLUDED_VARIABLES: usize = 8;

fn last_word(text: &str) -> &str {
    text.rsplit(|character: char| !character.is_alphanumeric() && character != '_')
        .find(|word| !word.is_empty())
        .unwrap_or("")
}
