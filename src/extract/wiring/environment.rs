//! Settings written one to a line: `.env`, Dockerfiles, INI and properties files.

use super::Stated;
use super::setting::Collector;
use crate::extract::settings::{is_variable, pair, variables_in};
use crate::extract::{Source, markup};

pub fn read(source: Source, stated: &mut Stated) {
    read_variables(source.text, &mut Collector::new(source.file, &mut stated.settings));
}

pub fn read_variables(text: &str, collector: &mut Collector) {
    variables_in(text).for_each(|(name, value, line)| collector.variable(name, value, line));
}

pub fn read_other(source: Source, stated: &mut Stated) {
    let name = source.file.name().to_ascii_lowercase();
    let is_ini = [".ini", ".cfg", ".conf", ".properties"].iter().any(|extension| name.contains(extension));
    let collector = &mut Collector::new(source.file, &mut stated.settings);
    if name.contains("dockerfile") || name == "containerfile" {
        read_dockerfile(source.text, collector);
    } else if is_ini && !name.starts_with("messages") {
        read_ini(source.text, collector);
    }
}

/// The .NET Framework's `Web.config` and `App.config`.
pub fn read_xml(source: Source, stated: &mut Stated) {
    if !source.file.name().ends_with(".config") {
        return;
    }
    let collector = &mut Collector::new(source.file, &mut stated.settings);
    for item in markup::fragment(source.text) {
        let markup::Item::Start(tag) = item else { continue };
        let (key, value) = match tag.name.as_str() {
            "add" => (tag.attribute("key"), tag.attribute("value")),
            "network" => (Some("smtp host"), tag.attribute("host")),
            _ => continue,
        };
        if let Some((key, value)) = key.zip(value) {
            collector.enter(key);
            collector.text(value, tag.line);
            collector.leave();
        }
    }
}

fn read_dockerfile(text: &str, collector: &mut Collector) {
    let mut continues = false;
    for (line, text) in (1..).zip(text.lines().map(str::trim)) {
        let declared = text.strip_prefix("ENV ").or_else(|| text.strip_prefix("ARG ")).or(continues.then_some(text));
        continues = declared.is_some() && text.ends_with('\\');
        let declared = declared.unwrap_or_default();
        let pairs = Vec::from_iter(declared.split_whitespace().filter_map(|word| pair(word, ['='])));
        let pairs = if pairs.is_empty() { vec![pair(declared, [' ']).unwrap_or((declared, ""))] } else { pairs };
        for (name, value) in pairs.into_iter().filter(|(name, _)| is_variable(name)) {
            collector.variable(name, value, line);
        }
    }
}

fn read_ini(text: &str, collector: &mut Collector) {
    let mut section = "";
    for (line, text) in (1..).zip(text.lines().map(str::trim)) {
        if let Some(heading) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            section = heading;
        } else if let Some((key, value)) = pair(text, ['=']).filter(|_| text.starts_with(char::is_alphabetic)) {
            collector.path.clear();
            [section, key].into_iter().for_each(|key| collector.enter(key));
            collector.text(value, line);
        }
    }
}
