//! Lays out the workbook templates in `assets/`, from `templates/workbook.yaml`.
//! `UPDATE_ASSETS=1 cargo test --lib layout` writes them again.

use std::collections::BTreeMap;
use std::path::Path;

use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};
use serde::Deserialize;

use super::{PROCESSOR, PROCESSOR_SYSTEMS_TEMPLATE, PROCESSOR_TEMPLATE, ROPA, Record, SYSTEMS_TEMPLATE, TEMPLATE, fit};
use crate::model::{BANNER_TITLE, Column};

const BAND_ROW: u32 = 1;
const HEADING_ROW: u32 = 2;
/// It says what a row is about in both records, so it stays in view and is printed on every page.
const SUBJECT_COLUMN: u16 = 5;
const BANNER_COLUMNS: u16 = 8;
const A4: u8 = 9;
const INSTRUCTION_WIDTHS: [f64; 2] = [30.0, 105.0];

#[derive(Deserialize)]
struct Layout {
    ropa: Sheet,
    processor: Sheet,
    folded_hint: String,
    widths: BTreeMap<String, f64>,
    instructions: Vec<Instructions>,
    systems: Systems,
}

#[derive(Deserialize)]
struct Sheet {
    pages_wide: u16,
    /// How many of the first columns are folded away, as they say the same in every row.
    folded: u16,
    bands: Vec<Band>,
}

/// What a record of several systems adds.
#[derive(Deserialize)]
struct Systems {
    band: Band,
    instructions: Instructions,
}

#[derive(Deserialize)]
struct Band {
    title: String,
    columns: usize,
    dark: String,
    light: String,
}

#[derive(Deserialize)]
struct Instructions {
    title: String,
    rows: Vec<[String; 2]>,
}

fn plain() -> Format {
    Format::new().set_font_name("Arial").set_font_size(fit::FONT_POINTS).set_align(FormatAlign::Top)
}

fn boxed() -> Format {
    plain().set_text_wrap().set_border(FormatBorder::Thin).set_border_color("#BFBFBF")
}

fn banner() -> Format {
    plain().set_text_wrap().set_background_color("#FFF2CC")
}

fn printable(name: &str, pages_wide: u16) -> Result<Worksheet, XlsxError> {
    let mut sheet = Worksheet::new();
    sheet.set_name(name)?.set_landscape().set_paper_size(A4).set_print_fit_to_pages(pages_wide, 0);
    sheet.set_margins(0.4, 0.4, 0.5, 0.6, 0.3, 0.3).set_footer("&L&A&RPage &P of &N");
    Ok(sheet)
}

fn record_sheet(record: &Record, look: &Sheet, layout: &Layout) -> Result<Worksheet, XlsxError> {
    let mut sheet = printable(record.sheet, look.pages_wide)?;
    let first = u16::from(record.has_systems);
    let (subject, folded) = (first + SUBJECT_COLUMN, first + look.folded);
    sheet.merge_range(0, 0, 0, first + BANNER_COLUMNS - 1, BANNER_TITLE, &banner())?;
    let mut headings = (0..).zip(record.all_columns().into_iter().map(Column::heading));
    for band in record.has_systems.then_some(&layout.systems.band).into_iter().chain(&look.bands) {
        // Not merged, since Excel refuses to move a column out from under a merged cell.
        let strip = plain().set_bold().set_font_color("#FFFFFF").set_background_color(band.dark.as_str());
        let label = boxed().set_bold().set_background_color(band.light.as_str());
        for (index, (column, heading)) in headings.by_ref().take(band.columns).enumerate() {
            let title = match column {
                _ if column == folded => format!("{} ({})", band.title, layout.folded_hint),
                _ if index == 0 => band.title.clone(),
                _ => String::new(),
            };
            sheet.write_with_format(BAND_ROW, column, title, &strip)?;
            sheet.write_with_format(HEADING_ROW, column, heading, &label)?;
            sheet.set_column_width(column, layout.widths[heading])?;
        }
    }
    assert_eq!(headings.next(), None, "every column belongs to a band");
    sheet.set_row_height(0, 86)?.set_row_height(BAND_ROW, 16)?.set_row_height(HEADING_ROW, 30)?;
    sheet.set_freeze_panes(HEADING_ROW + 1, subject + 1)?.set_repeat_rows(BAND_ROW, HEADING_ROW)?;
    sheet
        .set_repeat_columns(if record.has_systems { 0 } else { subject }, subject)?
        .group_columns_collapsed(first, folded - 1)?;
    sheet.set_selection(HEADING_ROW + 1, subject + 1, HEADING_ROW + 1, subject + 1)?;
    // Row numbers, by which to follow a row from page to page.
    sheet.set_print_headings(true);
    sheet.autofilter(HEADING_ROW, 0, HEADING_ROW, record.all_columns().len() as u16 - 1)?;
    Ok(sheet)
}

fn instructions_sheet<'a>(sections: impl IntoIterator<Item = &'a Instructions>) -> Result<Worksheet, XlsxError> {
    let mut sheet = printable("Instructions", 1)?;
    sheet.set_portrait().set_screen_gridlines(false).merge_range(0, 0, 0, 1, BANNER_TITLE, &banner().set_bold())?;
    sheet.set_column_width(0, INSTRUCTION_WIDTHS[0])?.set_column_width(1, INSTRUCTION_WIDTHS[1])?;
    let mut row = 0;
    for section in sections {
        row += 2;
        sheet.write_with_format(row, 0, &section.title, &plain().set_bold().set_font_size(12))?;
        for [topic, advice] in &section.rows {
            row += 1;
            sheet.write_with_format(row, 0, topic, &boxed().set_bold())?.write_with_format(row, 1, advice, &boxed())?;
            let height = |text, column: usize| fit::height(text, INSTRUCTION_WIDTHS[column], fit::FONT_POINTS);
            sheet.set_row_height(row, height(topic, 0).max(height(advice, 1)))?;
        }
    }
    Ok(sheet)
}

fn assert_asset(name: &str, embedded: &[u8], sheets: Vec<Worksheet>) -> Result<(), XlsxError> {
    let mut book = Workbook::new();
    book.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2026, 1, 1)?));
    for sheet in sheets {
        book.push_worksheet(sheet);
    }
    let bytes = book.save_to_buffer()?;
    if std::env::var_os("UPDATE_ASSETS").is_some() {
        return Ok(std::fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(name), bytes)?);
    }
    assert!(bytes == embedded, "assets/{name} is out of date; run UPDATE_ASSETS=1 cargo test --lib layout");
    Ok(())
}

#[test]
fn the_assets_match_the_layout() -> Result<(), XlsxError> {
    let source = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("templates/workbook.yaml"))?;
    let layout: Layout = crate::yaml::parse(&source).unwrap();
    let ropa = record_sheet(&ROPA, &layout.ropa, &layout)?;
    assert_asset("ropa-template.xlsx", TEMPLATE, vec![ropa, instructions_sheet(&layout.instructions)?])?;
    let processor = record_sheet(&PROCESSOR, &layout.processor, &layout)?;
    assert_asset("processor-template.xlsx", PROCESSOR_TEMPLATE, vec![processor])?;

    let ropa = record_sheet(&Record { has_systems: true, ..ROPA }, &layout.ropa, &layout)?;
    let instructions = instructions_sheet([&layout.systems.instructions].into_iter().chain(&layout.instructions))?;
    assert_asset("ropa-systems-template.xlsx", SYSTEMS_TEMPLATE, vec![ropa, instructions])?;
    let processor = record_sheet(&Record { has_systems: true, ..PROCESSOR }, &layout.processor, &layout)?;
    assert_asset("processor-systems-template.xlsx", PROCESSOR_SYSTEMS_TEMPLATE, vec![processor])
}
