//! A document as headings, paragraphs, lists and tables: all of Markdown that the templates use.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde::Serialize;

use super::points::{CLOSE, OPEN};

#[derive(Serialize)]
#[serde(tag = "kind", content = "content", rename_all = "lowercase")]
pub enum Block {
    Banner(Text),
    Title(Text),
    Heading(Text),
    Subheading(Text),
    Paragraph(Text),
    Item(Text),
    /// Its headings are the first row.
    Table(Vec<Vec<Text>>),
}

/// Lines of spans.
#[derive(Default, Serialize)]
pub struct Text(pub Vec<Vec<Span>>);

#[derive(Serialize)]
pub struct Span {
    pub text: String,
    pub is_strong: bool,
    /// It is an open point.
    pub is_open: bool,
}

impl Block {
    pub fn text(&self) -> Option<&Text> {
        use Block::*;
        match self {
            Banner(text) | Title(text) | Heading(text) | Subheading(text) | Paragraph(text) | Item(text) => Some(text),
            Table(_) => None,
        }
    }

    pub fn rows(&self) -> Option<&[Vec<Text>]> {
        if let Block::Table(rows) = self { Some(rows) } else { None }
    }
}

impl Text {
    pub fn plain(&self) -> String {
        Vec::from_iter(self.0.iter().map(|line| String::from_iter(line.iter().map(|span| &*span.text)))).join("\n")
    }

    pub fn is_open(&self) -> bool {
        self.0.iter().flatten().any(|span| span.is_open)
    }

    fn push(&mut self, text: &str, is_strong: bool, is_open: bool) {
        // XML cannot carry these two.
        let text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        if self.0.is_empty() {
            self.0.push(Vec::new());
        }
        let Some(line) = self.0.last_mut().filter(|_| !text.is_empty()) else { return };
        match line.last_mut().filter(|last| (last.is_strong, last.is_open) == (is_strong, is_open)) {
            Some(last) => last.text.push_str(&text),
            None => line.push(Span { text, is_strong, is_open }),
        }
    }
}

pub fn title(blocks: &[Block]) -> String {
    let title = blocks.iter().find(|block| matches!(block, Block::Title(_)));
    title.and_then(Block::text).map(Text::plain).unwrap_or_default()
}

pub fn banner(blocks: &[Block]) -> Option<&Text> {
    blocks.first().filter(|block| matches!(block, Block::Banner(_)))?.text()
}

/// A page must be on its side to show its widest table.
pub fn is_wide(blocks: &[Block]) -> bool {
    const MOST_UPRIGHT_COLUMNS: usize = 5;
    blocks.iter().filter_map(Block::rows).any(|rows| rows[0].len() > MOST_UPRIGHT_COLUMNS)
}

pub fn read(markdown: &str) -> Vec<Block> {
    let (mut blocks, mut rows, mut cells, mut text) = (Vec::new(), Vec::new(), Vec::new(), Text::default());
    let (mut is_strong, mut is_open, mut is_nested) = (false, false, false);
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(part) | Event::Code(part) => {
                for piece in part.split_inclusive([OPEN, CLOSE]) {
                    text.push(piece.trim_end_matches([OPEN, CLOSE]), is_strong, is_open);
                    is_open = piece.ends_with(OPEN) || is_open && !piece.ends_with(CLOSE);
                }
            }
            Event::SoftBreak => text.push(" ", is_strong, is_open),
            // `<br>` is the only tag, as a value's `<` is escaped.
            Event::InlineHtml(_) | Event::HardBreak => text.0.push(Vec::new()),
            Event::Start(Tag::Strong) => is_strong = true,
            Event::Start(Tag::Item | Tag::BlockQuote(_)) => is_nested = true,
            Event::End(end) => {
                let mut take = || std::mem::take(&mut text);
                match end {
                    TagEnd::Strong => is_strong = false,
                    TagEnd::Heading(level) => blocks.push(match level as usize {
                        1 => Block::Title(take()),
                        2 => Block::Heading(take()),
                        _ => Block::Subheading(take()),
                    }),
                    TagEnd::Paragraph if !is_nested => blocks.push(Block::Paragraph(take())),
                    TagEnd::Item => blocks.push(Block::Item(take())),
                    TagEnd::BlockQuote(_) => blocks.push(Block::Banner(take())),
                    TagEnd::TableCell => cells.push(take()),
                    TagEnd::TableHead | TagEnd::TableRow => rows.push(std::mem::take(&mut cells)),
                    TagEnd::Table => blocks.push(Block::Table(std::mem::take(&mut rows))),
                    _ => {}
                }
                is_nested &= !matches!(end, TagEnd::Item | TagEnd::BlockQuote(_));
            }
            _ => {}
        }
    }
    blocks
}

/// What a column needs, in letters.
pub struct ColumnWidth {
    /// Room for its longest word.
    pub least: f64,
    /// More, the more it holds.
    pub deserved: f64,
}

pub fn column_widths(rows: &[&Vec<Text>]) -> Vec<ColumnWidth> {
    const LONGEST_UNBROKEN: usize = 24;
    const WIDEST: f64 = 32.0;
    let width = |column: usize| {
        let cells = Vec::from_iter(rows.iter().map(|row| row[column].plain()));
        let words = cells.iter().flat_map(|cell| cell.split_whitespace()).map(|word| word.chars().count());
        let least = words.max().unwrap_or(0).min(LONGEST_UNBROKEN) as f64 + 3.0;
        let lengths = || cells.iter().map(|cell| cell.chars().count() as f64);
        let typical = (3.0 * lengths().sum::<f64>() / cells.len() as f64 + lengths().fold(0.0, f64::max)) / 4.0;
        ColumnWidth { least, deserved: (2.2 * typical.sqrt()).clamp(1.0, WIDEST) }
    };
    (0..rows[0].len()).map(width).collect()
}
