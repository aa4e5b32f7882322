//! A document as a Word file. Its looks are the styles in `assets/export`.

use anyhow::Result;

use super::blocks::{self, Block, Span, Text};
use crate::office::{self, xml};

const STYLES: &str = include_str!("../../../assets/export/word-styles.xml");
const NUMBERING: &str = include_str!("../../../assets/export/word-numbering.xml");
const NAMESPACE: &str = r#"xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main""#;
pub const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const BULLET: &str = r#"<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>"#;
/// A4, in twentieths of a point.
const SHORT_SIDE: u32 = 11_906;
const LONG_SIDE: u32 = 16_838;
const MARGIN: u32 = 1_134;
/// The usual width of a letter in a table.
const LETTER: f64 = 95.0;
/// A row with a longer cell may be split between pages.
const LONGEST_WHOLE_CELL: usize = 350;

pub fn write(blocks: &[Block]) -> Result<Vec<u8>> {
    let (width, height, orientation) = if blocks::is_wide(blocks) {
        (LONG_SIDE, SHORT_SIDE, "landscape")
    } else {
        (SHORT_SIDE, LONG_SIDE, "portrait")
    };
    let room = width - 2 * MARGIN;
    let body = blocks.iter().enumerate().map(|(index, block)| {
        let gap = match (index.checked_sub(1).map(|before| &blocks[before]), block) {
            (Some(Block::Table(_)), _) => r#"<w:spacing w:before="200"/>"#,
            (Some(Block::Item(_)), Block::Paragraph(_)) => r#"<w:spacing w:before="140"/>"#,
            _ => "",
        };
        let introduces = matches!(blocks.get(index + 1), Some(Block::Table(_) | Block::Item(_)));
        match block {
            Block::Banner(text) => paragraph("Banner", "", &text.0),
            Block::Title(text) => paragraph("Title", "", &text.0),
            Block::Heading(text) => paragraph("Heading1", "", &text.0),
            Block::Subheading(text) => paragraph("Heading2", "", &text.0),
            Block::Paragraph(text) => {
                let keep = if introduces { "<w:keepNext/>" } else { "" };
                paragraph("Normal", &[keep, gap].concat(), &text.0)
            }
            Block::Item(text) => paragraph("ListBullet", &[BULLET, gap].concat(), &text.0),
            Block::Table(rows) => table(rows, &widths(&rows[0], blocks, room), room),
        }
    });
    // Word expects a paragraph after a table.
    let ending =
        if blocks.last().and_then(Block::rows).is_some() { paragraph("TableText", "", &[]) } else { String::new() };
    let document = format!(
        r#"<w:document {NAMESPACE} xmlns:r="{RELATIONS}"><w:body>{}{ending}<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="{width}" w:h="{height}" w:orient="{orientation}"/><w:pgMar w:top="{MARGIN}" w:right="{MARGIN}" w:bottom="{MARGIN}" w:left="{MARGIN}" w:header="567" w:footer="567" w:gutter="0"/></w:sectPr></w:body></w:document>"#,
        String::from_iter(body)
    );
    let title = xml::escaped(&blocks::title(blocks));
    let properties = format!(
        r#"<cp:coreProperties xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{title}</dc:title></cp:coreProperties>"#
    );
    let settings = format!(
        r#"<w:settings {NAMESPACE}><w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>"#
    );
    let core = "http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties";
    let main = relationships([
        ("main".into(), format!("{RELATIONS}/officeDocument"), "word/document.xml".into()),
        ("core".into(), core.into(), "docProps/core.xml".into()),
    ]);
    let related = ["styles", "numbering", "settings", "footer"];
    let related =
        relationships(related.map(|part| (part.into(), format!("{RELATIONS}/{part}"), format!("{part}.xml"))));
    let kind = |part: &str| format!("application/vnd.openxmlformats-officedocument.wordprocessingml.{part}+xml");
    office::archive(&[
        ("_rels/.rels", "", &main),
        ("docProps/core.xml", "application/vnd.openxmlformats-package.core-properties+xml", &properties),
        ("word/_rels/document.xml.rels", "", &related),
        ("word/document.xml", &kind("document.main"), &document),
        ("word/styles.xml", &kind("styles"), STYLES),
        ("word/numbering.xml", &kind("numbering"), NUMBERING),
        ("word/settings.xml", &kind("settings"), &settings),
        ("word/footer.xml", &kind("footer"), &footer(&title, blocks::banner(blocks).is_some(), room)),
    ])
}

/// Each is an id, a type and a target.
pub fn relationships(all: impl IntoIterator<Item = (String, String, String)>) -> String {
    let each = all
        .into_iter()
        .map(|(id, kind, target)| format!(r#"<Relationship Id="{id}" Type="{kind}" Target="{target}"/>"#));
    format!(
        r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>"#,
        String::from_iter(each)
    )
}

fn footer(title: &str, is_draft: bool, room: u32) -> String {
    let text = |text: &str| format!(r#"<w:r><w:t xml:space="preserve">{text}</w:t></w:r>"#);
    let field = |code: &str| {
        let mark = |kind: &str| format!(r#"<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>"#);
        let code = format!(r#"<w:r><w:instrText xml:space="preserve"> {code} </w:instrText></w:r>"#);
        [mark("begin"), code, mark("separate"), text("1"), mark("end")].concat()
    };
    let name = text(&format!("{}{title}", if is_draft { "DRAFT: " } else { "" }));
    let pages = [text("Page "), field("PAGE"), text(" of "), field("NUMPAGES")].concat();
    format!(
        r#"<w:ftr {NAMESPACE}><w:p><w:pPr><w:pStyle w:val="Footer"/><w:tabs><w:tab w:val="right" w:pos="{room}"/></w:tabs></w:pPr>{name}<w:r><w:tab/></w:r>{pages}</w:p></w:ftr>"#
    )
}

fn paragraph(style: &str, properties: &str, lines: &[Vec<Span>]) -> String {
    let lines = Vec::from_iter(lines.iter().map(|line| String::from_iter(line.iter().map(run))));
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{}</w:p>"#, lines.join("<w:r><w:br/></w:r>"))
}

fn run(span: &Span) -> String {
    let bold = if span.is_strong { "<w:b/>" } else { "" };
    let highlight = if span.is_open { r#"<w:highlight w:val="yellow"/>"# } else { "" };
    format!(
        r#"<w:r><w:rPr>{bold}{highlight}</w:rPr><w:t xml:space="preserve">{}</w:t></w:r>"#,
        xml::escaped(&span.text)
    )
}

/// Tables with the same headings line up with one another, as do all those of labels and values.
fn widths(headings: &[Text], blocks: &[Block], room: u32) -> Vec<u32> {
    if headings.len() == 2 {
        return vec![room * 2 / 7, room * 5 / 7];
    }
    let is_alike = |rows: &&[Vec<Text>]| rows[0].iter().map(Text::plain).eq(headings.iter().map(Text::plain));
    let rows = Vec::from_iter(blocks.iter().filter_map(Block::rows).filter(is_alike).flatten());
    let (columns, letters) = (blocks::column_widths(&rows), f64::from(room) / LETTER);
    let at = |scale: f64| columns.iter().map(move |column| column.least.max(column.deserved * scale));
    // Each round takes from the other columns what the narrowest need for their longest words.
    let scale = (0..columns.len()).fold(1.0, |scale, _| scale * letters / at(scale).sum::<f64>());
    let total: f64 = at(scale).sum();
    at(scale).map(|share| (share / total * f64::from(room)) as u32).collect()
}

fn table(rows: &[Vec<Text>], widths: &[u32], room: u32) -> String {
    let grid = String::from_iter(widths.iter().map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)));
    let row = |(index, cells): (usize, &Vec<Text>)| {
        let is_short = cells.iter().all(|cell| cell.plain().len() <= LONGEST_WHOLE_CELL);
        let whole = if is_short { "<w:cantSplit/>" } else { "" };
        let (style, repeated) = if index == 0 { ("TableHeading", "<w:tblHeader/>") } else { ("TableText", "") };
        let cell = |(text, width): (&Text, &u32)| {
            let lines = String::from_iter(text.0.chunks(1).map(|line| paragraph(style, "", line)));
            let content = if lines.is_empty() { paragraph(style, "", &[]) } else { lines };
            format!(r#"<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>{content}</w:tc>"#)
        };
        format!(
            "<w:tr><w:trPr>{whole}{repeated}</w:trPr>{}</w:tr>",
            String::from_iter(cells.iter().zip(widths).map(cell))
        )
    };
    format!(
        r#"<w:tbl><w:tblPr><w:tblStyle w:val="RecordTable"/><w:tblW w:w="{room}" w:type="dxa"/><w:tblLayout w:type="fixed"/><w:tblLook w:val="0620"/></w:tblPr><w:tblGrid>{grid}</w:tblGrid>{}</w:tbl>"#,
        String::from_iter(rows.iter().enumerate().map(row))
    )
}
