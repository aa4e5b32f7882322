//! Configuration and deployment files in JSON, YAML or TOML.

use super::setting::Collector;
use super::{Mention, Stated, Subject, environment, proxies};
use crate::catalogue::wiring::{Platform, WIRING};
use crate::checkout::Kind;
use crate::extract::Source;
use crate::extract::settings::is_variable;
use crate::extract::tree::{self, Entry, Node, Value};
use crate::model::EvidenceKind;
use crate::words;

pub fn read(source: Source, stated: &mut Stated) -> Result<(), tree::Error> {
    let Source { file, text, .. } = source;
    let in_folder =
        file.path.rmatch_indices('/').nth(1).map_or(file.path.as_str(), |(slash, _)| &file.path[slash + 1..]);
    let is_named = |platform: &&Platform| platform.files.matches(file.name()) || platform.files.matches(in_folder);
    let platform = WIRING.platforms.iter().find(is_named);
    if WIRING.is_aside(&file.path) || platform.is_none() && !holds_settings(source) {
        return Ok(());
    }
    let collector = Collector::new(file, &mut stated.settings);
    let mut reader = Reader { source, collector, mentions: &mut stated.mentions };
    // `config/storage.yml` lists what the application stores its files with.
    let stem = file.name().split('.').next().unwrap_or_default();
    if WIRING.facility(&words::split(stem)).is_some()
        && WIRING.files.configuration.has(in_folder.split('/').next().unwrap_or_default())
    {
        reader.collector.enter(stem);
    }
    match tree::parse(file.kind, text) {
        Ok(documents) => {
            for root in &documents {
                platform.into_iter().for_each(|platform| reader.platform(platform, root));
                stated.own.names.extend(platform.and(root.text("app")).map(String::from));
                reader.node(root);
            }
        }
        Err(_) if ["{{", "{%", "<%", ": @"].iter().any(|opener| text.contains(opener)) => {
            environment::read_variables(text, &mut reader.collector)
        }
        Err(error) => return Err(error),
    }
    Ok(())
}

/// A platform's file in a language that we do not parse, such as Bicep.
pub fn read_platform_name(source: Source, stated: &mut Stated) {
    let (file, services) = (source.file, &source.catalogue.services);
    let platform = WIRING.platforms.iter().find(|it| it.files.matches(file.name()) && !WIRING.is_aside(&file.path));
    if let Some(id) = platform.and_then(|platform| services.id_of(&platform.service)) {
        let (place, weight) = (crate::model::Place::new(file.path, 1), super::setting::weight_of(file));
        stated.mentions.push(Mention::new(
            Subject::Service(id),
            EvidenceKind::Infrastructure,
            place,
            file.name(),
            weight,
        ));
    }
}

fn holds_settings(Source { file, text, .. }: Source) -> bool {
    // Longer files are data, whatever they are called.
    const LONGEST: usize = 200_000;
    let path = words::split(&file.path);
    let holds_any = |marks: &[String]| marks.iter().any(|mark| text.contains(mark));
    let is_deployment = || match file.kind {
        Kind::Yaml => WIRING.files.deployment.is_in(&path) || holds_any(&WIRING.files.deployment_in_yaml),
        _ => holds_any(&WIRING.files.deployment_in_json),
    };
    text.len() < LONGEST
        && !WIRING.files.translations.is_in(&path)
        && (WIRING.files.configuration.is_in(&path) || WIRING.files.properties.matches(file.name()) || is_deployment())
}

struct Reader<'a> {
    source: Source<'a>,
    collector: Collector<'a>,
    mentions: &'a mut Vec<Mention>,
}

impl Reader<'_> {
    fn platform(&mut self, platform: &Platform, root: &Node) {
        let provider = root.get("provider");
        let is_its_own = (platform.keys.is_empty() || platform.keys.iter().any(|key| root.get(key).is_some()))
            && !provider.and_then(|provider| provider.text("name")).is_some_and(|name| platform.unless.has(name));
        let Some(id) = self.source.catalogue.services.id_of(&platform.service).filter(|_| is_its_own) else { return };
        let mention = self.infrastructure(Subject::Service(id), self.source.file.name(), 1);
        let holders = [root].into_iter().chain(provider).chain(root.get("services").map_or(&[][..], Node::items));
        let options =
            holders.flat_map(Node::entries).filter(|entry| WIRING.keys.region.ends(&words::split(&entry.key)));
        for node in options.flat_map(|entry| entry.node.items().iter().chain([&entry.node])) {
            let region = node.as_str().map(|region| (region.into(), self.collector.place(node.line)));
            self.mentions.push(Mention { region, ..mention.clone() });
        }
        self.mentions.push(mention);
        // An add-on is a vendor's service and its plan: `papertrail:choklad`.
        for addon in root.get("addons").map_or(&[][..], Node::items) {
            let name = addon
                .as_str()
                .or_else(|| addon.text("plan"))
                .and_then(|plan| plan.split(':').next())
                .unwrap_or_default();
            if let Some(vendor) = self.source.catalogue.services.by_brand(name).filter(|vendor| *vendor != id) {
                self.mentions.push(self.infrastructure(Subject::Service(vendor), name, addon.line));
            }
        }
    }

    fn infrastructure(&self, subject: Subject, detail: &str, line: u32) -> Mention {
        let weight = self.collector.weight();
        Mention::new(subject, EvidenceKind::Infrastructure, self.collector.place(line), detail, weight)
    }

    fn node(&mut self, node: &Node) {
        match &node.value {
            Value::Null => {}
            Value::Scalar(text) => self.scalar(text, node.line),
            Value::List(items) => items.iter().for_each(|item| self.node(item)),
            Value::Map(_) if proxies::is_served_redirect(node) => {
                ["rewrite", "destination"].iter().for_each(|key| self.collector.enter(key));
                node.get("to").into_iter().for_each(|to| self.node(to));
                (0..2).for_each(|_| self.collector.leave());
            }
            Value::Map(entries) => match node.text("name").or(node.text("key")).filter(|name| is_variable(name)) {
                Some(name) if self.is_in_environment() => {
                    self.collector.variable(name, node.text("value").unwrap_or_default(), node.line);
                }
                _ => entries.iter().for_each(|entry| self.entry(entry)),
            },
        }
    }

    fn is_in_environment(&self) -> bool {
        let key = self.collector.path.last().map(|key| key.to_ascii_lowercase()).unwrap_or_default();
        key.contains("env") || key.starts_with("secret")
    }

    fn entry(&mut self, Entry { key, line, node }: &Entry) {
        // Symfony gives a variable its default as `env(NAME)`.
        let name = key.strip_prefix("env(").and_then(|rest| rest.strip_suffix(')')).unwrap_or(key);
        if is_variable(name) && (name.contains('_') || self.is_in_environment()) && node.items().is_empty() {
            self.collector.variable(name, node.as_str().or(node.text("value")).unwrap_or_default(), *line);
            return;
        }
        self.collector.enter(key.trim_start_matches("when@"));
        self.node(node);
        self.collector.leave();
    }

    fn scalar(&mut self, text: &str, line: u32) {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        if is_variable(name) && self.is_in_environment() {
            self.collector.variable(name, value, line);
        } else if self.collector.path.last().is_some_and(|key| key == "Type") && is_resource_type(text) {
            // CloudFormation's `AWS::S3::Bucket` is Terraform's `aws_s3_bucket`, near enough.
            let id = self.source.catalogue.services.by_terraform(&text.to_ascii_lowercase().replace("::", "_"));
            let mention = id.map(|id| self.infrastructure(Subject::Service(id), text, line));
            self.mentions.extend(mention);
        } else {
            self.collector.text(text, line);
        }
    }
}

fn is_resource_type(text: &str) -> bool {
    text.contains("::") && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b':')
}
