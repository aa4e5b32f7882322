//! The tags and text of pages, components and templates, with their lines.
//!
//! Template expressions become `HOLE` and comments are dropped.

mod blank;
mod html;
mod indented;

pub use blank::address_in;

use self::indented::Dialect;
use crate::checkout::{File, Kind};

#[derive(Debug, PartialEq)]
pub enum Item {
    Start(Tag),
    /// Void elements such as `input` may have none.
    End(String),
    /// Trimmed, never blank, and never the content of a script or style.
    Text {
        text: String,
        line: u32,
    },
}

#[derive(Debug, Default, PartialEq)]
pub struct Tag {
    /// Lower case, a component's too.
    pub name: String,
    pub attributes: Vec<Attribute>,
    /// The content of a `style` element.
    pub css: String,
    pub line: u32,
}

#[derive(Debug, PartialEq)]
pub struct Attribute {
    /// Lower case. A binding keeps its mark (`:src`, `v-model`), and its value is the expression.
    pub name: String,
    pub value: String,
    pub line: u32,
}

impl Tag {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.name == name).map(|attribute| attribute.value.as_str())
    }
}

/// In the order written; empty for a file that holds no markup.
pub fn read(file: &File, text: &str) -> Vec<Item> {
    let name = file.name();
    match file.kind {
        Kind::Pug => indented::read(text, Dialect::Pug),
        Kind::Page if name.ends_with(".slim") => indented::read(text, Dialect::Slim),
        Kind::Page if name.ends_with(".haml") => indented::read(text, Dialect::Haml),
        Kind::Component if !name.ends_with(".vue") => html::read(&blank::braces(text)),
        Kind::Php if text.starts_with("<?php") && !text.contains("?>") => Vec::new(),
        Kind::Page | Kind::Component | Kind::Php => html::read(&blank::delimited(text, name.ends_with(".blade.php"))),
        _ => Vec::new(),
    }
}

/// Markup without template expressions, however ill-formed or deep: XML, or HTML inside another document.
pub fn fragment(text: &str) -> Vec<Item> {
    html::read(text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::catalogue::services::HOLE;
    use crate::testing;

    fn outline(items: Vec<Item>) -> String {
        let parts = items.iter().map(|item| match item {
            Item::Start(tag) => {
                let pairs = tag.attributes.iter().map(|attribute| format!(" {}={}", attribute.name, attribute.value));
                format!("<{}:{}{}>{}", tag.line, tag.name, pairs.collect::<String>(), tag.css)
            }
            Item::End(name) => format!("</{name}>"),
            Item::Text { text, .. } => text.clone(),
        });
        parts.collect::<String>().replace(HOLE, "§")
    }

    #[test]
    fn template_expressions_do_not_end_a_tag() {
        let page = "{{-- <img>\n --}}<input @if($a->b) {% if x %}name=\"a\" value=\"<?= $u->a ?>\">\n\
                    <script>'<b>'</script><style>a{}</style><noscript><img src={{ f('//a.io/' ~ x) }}>Hi";
        assert_eq!(
            outline(html::read(&blank::delimited(page, true))),
            "<2:input name=a value=§><3:script></script><3:style>a{}</style><3:noscript><3:img src=//a.io/§>Hi"
        );
    }

    #[test]
    fn braces_keep_the_markup_inside_them() {
        let page = "---\nconst a = '<b>'\n---\n{list.map(x => <img on:load={() => a > b} src={`https://a.io/${x}`}>)}";
        assert!(outline(html::read(&blank::braces(page))).contains("<4:img on:load=§ src=https://a.io/§>"));
    }

    #[test]
    fn pug_nests_by_indentation() {
        let page = "form#a.b(action='/x',\n  method=\"post\")\n  //- img\n    img\n  label: b Name\n  input(name=key required)\n\
                    script.\n  img(src='x')\nimg(src='//a.io/' + x)";
        assert_eq!(
            outline(indented::read(page, Dialect::Pug)),
            "<1:form id=a action=/x method=post><5:label><5:b>Name</b></label><6:input name=§ required=></input></form>\
             <7:script></script><9:img src=//a.io/§></img>"
        );
    }

    #[test]
    fn slim_and_haml_write_the_same_page_in_their_own_ways() {
        let slim = "/ img src=\"x\"\n- if shown\n  a.b href=\"/x\" rel=kind Go\n  img[src=\"//a.io/#{id}\"]";
        let haml = "-# %img{src: 'x'}\n- if shown\n  %a.b{href: '/x', :rel => kind} Go\n  %img(src=\"//a.io/#{id}\")";
        for (page, dialect) in [(slim, Dialect::Slim), (haml, Dialect::Haml)] {
            assert_eq!(outline(indented::read(page, dialect)), "<3:a href=/x rel=§>Go</a><4:img src=//a.io/§></img>");
        }
    }

    proptest! {
        #![proptest_config(testing::repeatable(256))]

        #[test]
        fn any_text_keeps_its_lines(text in r#"(<a|<\?|\?>|<%|%>|<script|---|@if|//|[ \n<>{}()%#!='"`\\.:|aé]){0,60}"#) {
            let count = text.matches('\n').count();
            for blanked in [blank::delimited(&text, true), blank::braces(&text)] {
                prop_assert_eq!(blanked.matches('\n').count(), count);
                html::read(&blanked);
            }
            for item in [Dialect::Pug, Dialect::Slim, Dialect::Haml].into_iter().flat_map(|it| indented::read(&text, it)) {
                if let Item::Start(tag) = item {
                    prop_assert!((1..=count + 1).contains(&(tag.line as usize)));
                }
            }
        }
    }
}
