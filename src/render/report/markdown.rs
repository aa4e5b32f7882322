//! A Markdown draft as part of the page.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};
use serde::Serialize;

use super::anchors;
use crate::render::Document;
use crate::words::slug;

const BYTES_SHOWN: usize = 150_000;

#[derive(Serialize)]
pub struct Embedded {
    name: &'static str,
    title: String,
    html: String,
    /// The anchors of its main headings.
    sections: Vec<String>,
    is_cut: bool,
}

impl Embedded {
    pub fn of(Document { name, text }: &Document) -> Embedded {
        let shown = whole_lines(text, BYTES_SHOWN);
        let mut events = Parser::new_ext(shown, Options::ENABLE_TABLES);
        // The page has the banner already, and shows the title itself.
        let heading = events.by_ref().skip_while(|event| !matches!(event, Event::Start(Tag::Heading { .. })));
        let heading = heading.take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
        let title =
            heading.filter_map(|event| if let Event::Text(text) = event { Some(text.into_string()) } else { None });
        let title = title.collect();
        let mut events = Vec::from_iter(events);
        let sections = anchor_sections(name, &mut events);
        let mut html = String::with_capacity(2 * shown.len());
        html::push_html(&mut html, events.into_iter().filter_map(inert));
        Embedded { name, title, html, sections, is_cut: shown.len() < text.len() }
    }
}

fn anchor_sections(name: &str, events: &mut [Event]) -> Vec<String> {
    let heading = |(at, pair): (usize, &[Event])| match pair {
        [Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }), Event::Text(text)] => Some((at, slug(text))),
        _ => None,
    };
    let (positions, slugs): (Vec<_>, Vec<_>) = events.windows(2).enumerate().filter_map(heading).unzip();
    let sections = anchors::distinct(name, slugs.iter());
    for (at, anchor) in positions.into_iter().zip(&sections) {
        if let Event::Start(Tag::Heading { id, .. }) = &mut events[at] {
            *id = Some(anchor.clone().into());
        }
    }
    sections
}

fn whole_lines(text: &str, limit: usize) -> &str {
    let Some(start) = text.as_bytes().get(..=limit) else { return text };
    &text[..memchr::memrchr(b'\n', start).unwrap_or(0)]
}

/// Leaves no markup, image or link that Markdown could smuggle in, and puts headings under the page's own.
fn inert(event: Event) -> Option<Event> {
    let lowered = |level: HeadingLevel| HeadingLevel::try_from(level as usize + 2).unwrap_or(HeadingLevel::H6);
    Some(match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => return None,
        Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
            let dest_url = if dest_url.starts_with("https://") { dest_url } else { "#drafts".into() };
            Event::Start(Tag::Link { link_type, dest_url, title, id })
        }
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Event::Start(Tag::Heading { level: lowered(level), id, classes, attrs })
        }
        Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(lowered(level))),
        other => other,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn embedded(text: &str) -> Embedded {
        Embedded::of(&Document { name: "a.md", text: text.into() })
    }

    #[test]
    fn the_banner_and_the_title_are_taken_off() {
        let draft = embedded("> **DRAFT**\n\n# A title\n\n## A part\n");
        assert_eq!((draft.title.as_str(), draft.html.as_str()), ("A title", "<h4 id=\"a.md-a-part\">A part</h4>\n"));
    }

    #[test]
    fn markup_images_and_script_links_are_disarmed() {
        let draft = embedded("# T\n\n<script>a()</script>\n\nx <b> ![y](https://a.test/z) [c](javascript:d())\n");
        assert!(draft.html.starts_with("&lt;script&gt;a()&lt;/script&gt;"), "{}", draft.html);
        assert!(draft.html.ends_with("<p>x &lt;b&gt; y <a href=\"#drafts\">c</a></p>\n"), "{}", draft.html);
    }

    #[test]
    fn a_long_draft_is_cut_between_lines() {
        let draft = embedded(&format!("# T\n\n| h |\n| - |\n{}", "| é |\n".repeat(BYTES_SHOWN)));
        assert!(draft.is_cut && draft.html.ends_with("<td>é</td></tr>\n</tbody></table>\n"));
    }
}
