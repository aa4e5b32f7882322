//! A zip of XML parts, and the relationships between them.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{DAMAGED, xml};
use crate::paths;

const CONTENT_TYPES: &str = "[Content_Types].xml";

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Each entry's index, by its `key`.
    entries: BTreeMap<String, usize>,
    /// In MiB.
    limit: u64,
    /// Bytes unpacked so far. The sizes that a zip states may be false.
    spent: Cell<u64>,
    /// The name and the text, by `key`.
    changed: BTreeMap<String, (String, String)>,
}

pub struct Relationship {
    pub id: String,
    /// Such as `worksheet`.
    pub kind: String,
    /// A part's name, or an address outside the package.
    pub target: String,
}

impl<'a> Package<'a> {
    /// No more than `limit` MiB will be unpacked.
    pub fn open(bytes: &'a [u8], limit: u64) -> Result<Package<'a>> {
        let archive = ZipArchive::new(Cursor::new(bytes)).ok().context(DAMAGED)?;
        let entries =
            (0..archive.len()).filter_map(|index| Some((key(archive.name_for_index(index)?), index))).collect();
        Ok(Package { archive, entries, limit, spent: Cell::new(0), changed: BTreeMap::new() })
    }

    pub fn has(&self, part: &str) -> bool {
        self.changed.contains_key(&key(part)) || self.entries.contains_key(&key(part))
    }

    pub fn read(&self, part: &str) -> Result<String> {
        if let Some((_, text)) = self.changed.get(&key(part)) {
            return Ok(text.clone());
        }
        let mut archive = self.archive.clone();
        let entry = self.entries.get(&key(part)).and_then(|index| archive.by_index(*index).ok()).context(DAMAGED)?;
        let size = entry.size();
        self.spend(size)?;
        let mut bytes = Vec::with_capacity(size as usize + 1);
        entry.take(size + 1).read_to_end(&mut bytes).ok().filter(|read| *read as u64 == size).context(DAMAGED)?;
        decoded(bytes).context(DAMAGED)
    }

    /// Counts text against the limit. A string that many cells share counts each time.
    pub fn spend(&self, bytes: u64) -> Result<()> {
        self.spent.set(self.spent.get().saturating_add(bytes));
        ensure!(self.spent.get() >> 20 < self.limit, "it unpacks to more than {} MiB", self.limit);
        Ok(())
    }

    pub fn write(&mut self, part: &str, text: String) {
        self.changed.insert(key(part), (part.to_owned(), text));
    }

    /// Replaces a part by what `edits` makes of it.
    pub fn change(&mut self, part: &str, edits: impl FnOnce(&roxmltree::Document) -> Vec<xml::Edit>) -> Result<()> {
        let text = self.read(part)?;
        let document = xml::parse(&text)?;
        let changed = xml::edited(&document, edits(&document));
        if changed != text {
            xml::parse(&changed)?;
            self.write(part, changed);
        }
        Ok(())
    }

    /// Those of a part, or of the whole package for an empty name.
    pub fn relationships(&self, part: &str) -> Result<Vec<Relationship>> {
        let list = list_of(part);
        if !self.has(&list) {
            return Ok(Vec::new());
        }
        let text = self.read(&list)?;
        let relationship = |node| {
            let target = xml::attribute(node, "Target")?;
            let folder = if target.starts_with('/') { "" } else { paths::folder_of(part) };
            let is_external = xml::attribute(node, "TargetMode") == Some("External");
            Some(Relationship {
                id: xml::attribute(node, "Id")?.into(),
                kind: paths::name_of(xml::attribute(node, "Type")?).into(),
                target: if is_external { target.into() } else { paths::joined(folder, target) },
            })
        };
        Ok(xml::parse(&text)?.root_element().children().filter_map(relationship).collect())
    }

    /// The workbook or the document itself.
    pub fn main_part(&self) -> Result<String> {
        let main = self.relationships("")?.into_iter().find(|related| related.kind == "officeDocument");
        Ok(main.context(DAMAGED)?.target)
    }

    /// Adds an empty worksheet to the workbook in `owner`. `namespace` is that of its relationships.
    pub fn add_worksheet(&mut self, owner: &str, namespace: &str) -> Result<Relationship> {
        let taken = self.relationships(owner)?;
        let names = (1..).map(|number| (format!("rSheet{number}"), format!("worksheets/sheet{number}.xml")));
        let mut names = names.map(|(id, name)| (id, paths::joined(paths::folder_of(owner), &name), name));
        let is_free = |id: &str, part: &str| !self.has(part) && taken.iter().all(|it| it.id != id && it.target != part);
        let (id, part, name) = names.find(|(id, part, _)| is_free(id, part)).context(DAMAGED)?;
        let content_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";
        for (list, element) in [
            (&*list_of(owner), format!(r#"<Relationship Id="{id}" Type="{namespace}/worksheet" Target="{name}"/>"#)),
            (CONTENT_TYPES, format!(r#"<Override PartName="/{}" ContentType="{content_type}"/>"#, xml::escaped(&part))),
        ] {
            self.change(list, |list| vec![xml::append(list.root_element(), xml::like(list.root_element(), &element))])?;
        }
        Ok(Relationship { id, kind: "worksheet".into(), target: part })
    }

    /// The parts that were not changed are copied without being unpacked.
    pub fn save(mut self) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let write = |zip: &mut ZipWriter<_>, part: &str, text: String| -> Result<()> {
            zip.start_file(part, SimpleFileOptions::DEFAULT)?;
            Ok(zip.write_all(text.as_bytes())?)
        };
        // Entries that overlap would be copied many times over.
        let mut left = self.archive.clone().into_inner().into_inner().len() as u64;
        for index in 0..self.archive.len() {
            let entry = self.archive.by_index_raw(index).ok().context(DAMAGED)?;
            left = left.checked_sub(entry.compressed_size()).context(DAMAGED)?;
            match self.changed.remove(&key(entry.name())) {
                Some((_, text)) => write(&mut zip, entry.name(), text)?,
                None => zip.raw_copy_file(entry).ok().context(DAMAGED)?,
            }
        }
        for (part, text) in self.changed.into_values() {
            write(&mut zip, &part, text)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

/// A new package. Each part is a name, a content type and its XML; relationships need no type. The same parts give
/// the same bytes.
pub fn archive(parts: &[(&str, &str, &str)]) -> Result<Vec<u8>> {
    let typed = parts.iter().filter(|(_, kind, _)| !kind.is_empty());
    let overrides = typed.map(|(name, kind, _)| format!(r#"<Override PartName="/{name}" ContentType="{kind}"/>"#));
    let types = format!(
        r#"<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>{}</Types>"#,
        String::from_iter(overrides)
    );
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, _, text) in [(CONTENT_TYPES, "", types.as_str())].iter().chain(parts) {
        zip.start_file(*name, SimpleFileOptions::DEFAULT)?;
        write!(zip, "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n{text}")?;
    }
    Ok(zip.finish()?.into_inner())
}

/// A part is in UTF-8 or UTF-16. It is written back in UTF-8, so a declaration of UTF-16 is dropped.
fn decoded(bytes: Vec<u8>) -> Option<String> {
    let encoding = match bytes[..] {
        [0xff, 0xfe, ..] | [b'<', 0, ..] => encoding_rs::UTF_16LE,
        [0xfe, 0xff, ..] | [0, b'<', ..] => encoding_rs::UTF_16BE,
        _ => return String::from_utf8(bytes).ok(),
    };
    let (text, is_damaged) = encoding.decode_with_bom_removal(&bytes);
    let declared = text.strip_prefix("<?xml ").and_then(|rest| rest.split_once("?>"));
    (!is_damaged).then(|| declared.map_or(&*text, |(_, rest)| rest).to_owned())
}

/// Letter case does not count in a part's name, and some programs on Windows write `\` for `/`.
fn key(part: &str) -> String {
    part.to_ascii_lowercase().replace('\\', "/")
}

fn list_of(part: &str) -> String {
    paths::joined(paths::folder_of(part), &format!("_rels/{}.rels", paths::name_of(part)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_in_utf16_is_read_without_its_declaration() {
        for mark in ["", "\u{feff}"] {
            let text = format!(r#"{mark}<?xml version="1.0" encoding="UTF-16"?><t>café</t>"#);
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(decoded(text.encode_utf16().flat_map(bytes).collect()).unwrap(), "<t>café</t>");
            }
        }
    }
}
