//! A document that is a table, as a workbook or as CSV.

use anyhow::Result;

use super::blocks::{self, Block, Text};
use super::word::{RELATIONS, relationships};
use crate::office::{self, Area, Position, xml};
use crate::render::register::inert;
use crate::render::workbook::{fit, text};

const STYLES: &str = include_str!("../../../assets/export/sheet-styles.xml");
const NAMESPACE: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
/// Excel's limits.
const LONGEST_SHEET_NAME: usize = 31;
const TALLEST_ROW: f64 = 409.0;
const WIDEST_COLUMN: f64 = 250.0;
/// Text above a table runs across this many columns, which a screen can show.
const COLUMNS_OF_PROSE: usize = 5;

/// In the order of `sheet-styles.xml`.
#[derive(Clone, Copy)]
enum Style {
    Prose = 1,
    OpenProse,
    Title,
    Banner,
    Heading,
    Cell,
    OpenCell,
}

/// The banner, if there is one, and each table. Any after the first has an empty line before it.
pub fn csv(blocks: &[Block]) -> Result<Vec<u8>> {
    // Without the mark, Excel takes the text for Windows-1252.
    let marked = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new().flexible(true).terminator(csv::Terminator::CRLF).from_writer(marked);
    if let Some(banner) = blocks::banner(blocks) {
        writer.write_record([inert(&banner.plain())])?;
    }
    for (index, rows) in blocks.iter().filter_map(Block::rows).enumerate() {
        if index > 0 {
            writer.write_record(rows[0].iter().map(|_| ""))?;
        }
        for row in rows {
            writer.write_record(row.iter().map(|cell| inert(&cell.plain())))?;
        }
    }
    Ok(writer.into_inner()?)
}

/// A sheet for each title, which has one table under it.
pub fn workbook(blocks: &[Block]) -> Result<Vec<u8>> {
    let banner = blocks::banner(blocks);
    let sections = blocks[usize::from(banner.is_some())..].chunk_by(|_, next| !matches!(next, Block::Title(_)));
    let (mut tabs, mut names, mut sheets) = (String::new(), String::new(), Vec::new());
    for (index, section) in sections.enumerate() {
        let title = blocks::title(section);
        let name = title.chars().take_while(|letter| letter.is_ascii_alphabetic() || " -".contains(*letter));
        let name = String::from_iter(name.take(LONGEST_SHEET_NAME));
        let (name, number) = (name.trim(), index + 1);
        let (text, table) = sheet(banner, section);
        tabs += &format!(r#"<sheet name="{name}" sheetId="{number}" r:id="sheet{number}"/>"#);
        if let Some(table) = table {
            names += &format!(
                r#"<definedName name="_xlnm._FilterDatabase" localSheetId="{index}" hidden="1">'{name}'!{}</definedName><definedName name="_xlnm.Print_Titles" localSheetId="{index}">'{name}'!$A:$A,'{name}'!${row}:${row}</definedName>"#,
                table.absolute(),
                row = table.first.row
            );
        }
        sheets.push((format!("sheet{number}"), format!("xl/worksheets/sheet{number}.xml"), text));
    }
    let names = if names.is_empty() { names } else { format!("<definedNames>{names}</definedNames>") };
    let book =
        format!(r#"<workbook xmlns="{NAMESPACE}" xmlns:r="{RELATIONS}"><sheets>{tabs}</sheets>{names}</workbook>"#);
    let main = relationships([("main".into(), format!("{RELATIONS}/officeDocument"), "xl/workbook.xml".into())]);
    let related =
        sheets.iter().map(|(id, ..)| (id.clone(), format!("{RELATIONS}/worksheet"), format!("worksheets/{id}.xml")));
    let related = relationships(related.chain([("styles".into(), format!("{RELATIONS}/styles"), "styles.xml".into())]));
    let kinds = ["sheet.main", "styles", "worksheet"];
    let [of_book, of_styles, of_sheet] =
        kinds.map(|it| format!("application/vnd.openxmlformats-officedocument.spreadsheetml.{it}+xml"));
    let mut parts = vec![
        ("_rels/.rels", "", &*main),
        ("xl/_rels/workbook.xml.rels", "", &*related),
        ("xl/workbook.xml", &*of_book, &*book),
        ("xl/styles.xml", &*of_styles, STYLES),
    ];
    parts.extend(sheets.iter().map(|(_, name, text)| (&**name, &*of_sheet, &**text)));
    office::archive(&parts)
}

/// Its XML, and where its table is.
fn sheet(banner: Option<&Text>, blocks: &[Block]) -> (String, Option<Area>) {
    let table = blocks.iter().find_map(Block::rows);
    let mut grid = Grid { widths: table.map_or(vec![120.0], widths), ..Grid::default() };
    let mut area = None;
    banner.into_iter().for_each(|text| grid.prose(text, Style::Banner));
    for block in blocks {
        match block {
            Block::Table(rows) => {
                grid.last_row += 1;
                let first = Position { row: grid.last_row + 1, column: 1 };
                rows.iter().enumerate().for_each(|(index, row)| grid.cells(row, index == 0));
                area = Some(Area { first, last: Position { row: grid.last_row, column: rows[0].len() as u32 } });
                grid.last_row += 1;
            }
            Block::Title(text) => grid.prose(text, Style::Title),
            _ => block
                .text()
                .into_iter()
                .for_each(|it| grid.prose(it, if it.is_open() { Style::OpenProse } else { Style::Prose })),
        }
    }
    let columns = (1..)
        .zip(&grid.widths)
        .map(|(at, width)| format!(r#"<col min="{at}" max="{at}" width="{width}" customWidth="1"/>"#));
    let filter = area.map(|area| format!(r#"<autoFilter ref="{area}"/>"#)).unwrap_or_default();
    let merged =
        if grid.merged.is_empty() { String::new() } else { format!("<mergeCells>{}</mergeCells>", grid.merged) };
    let pages = (grid.widths.iter().sum::<f64>() / 240.0).ceil();
    let footer = xml::escaped(&format!("&L{}&A&RPage &P of &N", if banner.is_some() { "DRAFT: " } else { "" }));
    let text = format!(
        r#"<worksheet xmlns="{NAMESPACE}"><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><sheetViews><sheetView showGridLines="0" workbookViewId="0"><pane xSplit="1" topLeftCell="B1" activePane="topRight" state="frozen"/></sheetView></sheetViews><cols>{}</cols><sheetData>{}</sheetData>{filter}{merged}<pageMargins left="0.4" right="0.4" top="0.5" bottom="0.7" header="0.3" footer="0.3"/><pageSetup paperSize="9" fitToWidth="{pages}" fitToHeight="0" orientation="landscape"/><headerFooter><oddFooter>{footer}</oddFooter></headerFooter></worksheet>"#,
        String::from_iter(columns),
        grid.rows
    );
    (text, area)
}

/// Wide enough for the tallest row to show all of its text.
fn widths(rows: &[Vec<Text>]) -> Vec<f64> {
    let widen = |(column, width): (usize, f64)| {
        let mut width = (1.4 * width).round();
        let is_cut =
            |width| rows.iter().any(|row| fit::height(&row[column].plain(), width, fit::FONT_POINTS) > TALLEST_ROW);
        while width < WIDEST_COLUMN && is_cut(width) {
            width += 5.0;
        }
        width.min(WIDEST_COLUMN)
    };
    let widths = blocks::column_widths(&Vec::from_iter(rows)).into_iter().map(|it| it.deserved.max(it.least));
    widths.enumerate().map(widen).collect()
}

#[derive(Default)]
struct Grid {
    widths: Vec<f64>,
    rows: String,
    merged: String,
    last_row: u32,
}

impl Grid {
    fn prose(&mut self, text: &Text, style: Style) {
        let span = self.widths.len().min(COLUMNS_OF_PROSE);
        self.row(&[(text, style, self.widths[..span].iter().sum())]);
        let [first, last] = [1, span as u32].map(|column| Position { row: self.last_row, column });
        if span > 1 {
            self.merged += &format!(r#"<mergeCell ref="{}"/>"#, Area { first, last });
        }
    }

    fn cells(&mut self, cells: &[Text], is_heading: bool) {
        let style = |cell: &Text| match cell.is_open() {
            _ if is_heading => Style::Heading,
            true => Style::OpenCell,
            false => Style::Cell,
        };
        self.row(&Vec::from_iter(cells.iter().zip(&self.widths).map(|(cell, width)| (cell, style(cell), *width))));
    }

    /// Each cell has its text, its style and its width. All are strings, so that nothing becomes a formula.
    fn row(&mut self, cells: &[(&Text, Style, f64)]) {
        self.last_row += 1;
        let (row, mut height, mut written) = (self.last_row, 0.0_f64, String::new());
        for (column, (cell, style, width)) in (1..).zip(cells) {
            let text = text::storable(&cell.plain());
            let points = if matches!(style, Style::Title) { 16.0 } else { fit::FONT_POINTS };
            height = height.max(fit::height(&text, *width, points)).min(TALLEST_ROW);
            written += &format!(
                r#"<c r="{}" s="{}" t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>"#,
                Position { row, column },
                *style as u8,
                office::cell_text(&text)
            );
        }
        self.rows += &format!(r#"<row r="{row}" ht="{height}" customHeight="1">{written}</row>"#);
    }
}
