//! Terraform's resources, the regions that they are made in, and how long they keep things.

use std::collections::{BTreeMap, BTreeSet};

use hcl_edit::Span;
use hcl_edit::expr::{Expression, TraversalOperator};
use hcl_edit::structure::{Block, Body};

use super::setting::weight_of;
use super::{Mention, Stated, Subject, Weight};
use crate::catalogue::services::Services;
use crate::catalogue::stores::STORES;
use crate::catalogue::wiring::WIRING;
use crate::extract::Source;
use crate::lines::Lines;
use crate::model::{Days, EvidenceKind, HostRetention, Hosted, Name, Place};
use crate::paths::shared_depth;
use crate::words::stems;

#[derive(Default)]
pub struct Infrastructure {
    resources: Vec<Resource>,
    providers: Vec<(String, Place, Weight)>,
    /// The values of `var.x` and `local.x`, and the regions of `aws` and `aws.alias`.
    symbols: BTreeMap<String, Vec<Value>>,
}

struct Resource {
    /// `aws_s3_bucket`, or a module's source in the same form.
    kind: String,
    place: Place,
    weight: Weight,
    region: Option<Value>,
    /// `aws` or `aws.alias`.
    provider: String,
    /// In days.
    periods: Vec<(Hosted, Value)>,
}

/// A literal, or the name of a symbol.
#[derive(Clone)]
struct Value {
    text: String,
    place: Place,
}

pub fn read(source: Source, stated: &mut Stated) -> Result<(), String> {
    if source.file.name().ends_with(".hcl") || WIRING.is_aside(&source.file.path) {
        return Ok(());
    }
    let body = hcl_edit::parser::parse_body(source.text)
        .map_err(|error| format!("invalid Terraform at line {}", error.location().line()))?;
    let mut reader = Reader { source, lines: Lines::of(source.text), found: &mut stated.infrastructure };
    reader.define_all("var", &body);
    body.blocks().for_each(|block| reader.block(block));
    Ok(())
}

struct Reader<'a> {
    source: Source<'a>,
    lines: Lines,
    found: &'a mut Infrastructure,
}

impl Reader<'_> {
    fn place(&self, item: &impl Span) -> Place {
        Place::new(self.source.file.path, self.lines.at(item.span().map_or(0, |span| span.start)))
    }

    fn value(&self, body: &Body, key: &str) -> Option<Value> {
        let attribute = body.get_attribute(key)?;
        Some(Value { text: text_of(&attribute.value)?, place: self.place(attribute) })
    }

    fn define(&mut self, name: String, value: Option<Value>) {
        self.found.symbols.entry(name).or_default().extend(value);
    }

    fn define_all(&mut self, prefix: &str, body: &Body) {
        for attribute in body.attributes() {
            let value = text_of(&attribute.value).map(|text| Value { text, place: self.place(attribute) });
            self.define(format!("{prefix}.{}", attribute.key.as_str()), value);
        }
    }

    fn block(&mut self, block: &Block) {
        let (label, body) = (block.labels.first().map_or("", |label| label.as_str()), &block.body);
        match block.ident.as_str() {
            "locals" => self.define_all("local", body),
            "variable" => self.define(format!("var.{label}"), self.value(body, "default")),
            "provider" => {
                self.found.providers.push((label.into(), self.place(block), weight_of(self.source.file)));
                let alias = self.value(body, "alias").map(|alias| format!("{label}.{}", alias.text));
                self.define(alias.unwrap_or_else(|| label.into()), self.value(body, "region"));
            }
            "resource" => self.resource(label.into(), block),
            // The registry's `terraform-aws-modules/rds/aws` makes what `aws_rds_` would.
            "module" => {
                let source = self.value(body, "source").map(|source| source.text).unwrap_or_default();
                if let [_, name, provider] = source.split('/').collect::<Vec<_>>()[..]
                    && !source.starts_with('.')
                {
                    self.resource(format!("{provider}_{}_module", name.replace('-', "_")), block);
                }
            }
            _ => {}
        }
    }

    fn resource(&mut self, kind: String, block: &Block) {
        let provider = self.value(&block.body, "provider").map(|provider| provider.text);
        self.found.resources.push(Resource {
            place: self.place(block),
            weight: weight_of(self.source.file),
            region: self.value(&block.body, "region").or_else(|| self.value(&block.body, "location")),
            periods: self.periods(&block.body, ""),
            provider: provider.unwrap_or_else(|| kind.split('_').next().unwrap_or_default().into()),
            kind,
        });
    }

    /// `within` is the name of the block that `body` belongs to.
    fn periods(&self, body: &Body, within: &str) -> Vec<(Hosted, Value)> {
        let own = body.attributes().flat_map(|attribute| {
            let key = attribute.key.as_str();
            let kept = STORES.hosted.get(key).or_else(|| STORES.hosted.get(&format!("{within}.{key}")));
            let choices = match &attribute.value {
                Expression::Conditional(choice) => vec![&choice.true_expr, &choice.false_expr],
                value => vec![value],
            };
            let value = move |choice| Some((*kept?, Value { text: text_of(choice)?, place: self.place(attribute) }));
            choices.into_iter().filter_map(value)
        });
        let blocks = body.blocks().filter(|block| may_delete(&block.body));
        own.chain(blocks.flat_map(|block| self.periods(&block.body, block.ident.as_str()))).collect()
    }
}

/// A lifecycle rule may be switched off, or only move files to cheaper storage.
fn may_delete(rule: &Body) -> bool {
    let value = |body: &Body, key| body.get_attribute(key).and_then(|it| it.value.as_str().map(String::from));
    let is_off = value(rule, "status").is_some_and(|status| status == "Disabled")
        || rule.get_attribute("enabled").is_some_and(|it| it.value.as_bool() == Some(false));
    !is_off && rule.get_blocks("action").all(|action| value(&action.body, "type").is_none_or(|it| it == "Delete"))
}

/// A string, a number, or a reference such as `var.region`.
fn text_of(expression: &Expression) -> Option<String> {
    if let Some(number) = expression.as_number() {
        return Some(number.to_string());
    }
    let Some(traversal) = expression.as_traversal() else { return expression.as_str().map(String::from) };
    let TraversalOperator::GetAttr(name) = traversal.operators.first()?.value() else { return None };
    Some(format!("{}.{}", traversal.expr.as_variable()?.as_str(), name.as_str()))
}

impl Infrastructure {
    pub fn absorb(&mut self, other: Infrastructure) {
        self.resources.extend(other.resources);
        self.providers.extend(other.providers);
        for (name, values) in other.symbols {
            self.symbols.entry(name).or_default().extend(values);
        }
    }

    pub fn mentions(&self, services: &Services) -> Vec<Mention> {
        let mut seen = BTreeSet::new();
        let distinct = self.resources.iter().filter(|resource| {
            seen.insert((
                resource.place.file,
                &resource.kind,
                &resource.provider,
                resource.region.as_ref().map(|it| &it.text),
                Vec::from_iter(resource.periods.iter().map(|(_, it)| &it.text)),
            ))
        });
        let mentions = distinct.filter_map(|resource| {
            let id = services.by_terraform(&resource.kind)?;
            let weight =
                if WIRING.kinds.tooling.has(&services[id].kind) { Weight::Development } else { resource.weight };
            let mention = Mention::new(
                Subject::Service(id),
                EvidenceKind::Infrastructure,
                resource.place,
                &resource.kind,
                weight,
            );
            // An alarm or a certificate is often in another region than the data.
            let region =
                self.region(resource).filter(|_| !STORES.hosts.empty_resources.occurs_in(&stems(&resource.kind)));
            Some(Mention { region, retention: self.retention(resource), ..mention })
        });
        mentions.chain(self.idle_clouds(services)).collect()
    }

    /// A cloud whose resources are all made by modules that are not in the checkout.
    fn idle_clouds(&self, services: &Services) -> impl Iterator<Item = Mention> {
        let made = BTreeSet::from_iter(self.resources.iter().filter_map(|it| it.kind.split('_').next()));
        self.providers.iter().filter(move |(name, ..)| !made.contains(name.as_str())).filter_map(
            |(name, place, weight)| {
                let id = services
                    .by_terraform(&format!("{name}_"))
                    .filter(|id| WIRING.umbrellas.contains_key(&services[*id].id))?;
                Some(Mention::new(Subject::Service(id), EvidenceKind::Infrastructure, *place, name, *weight))
            },
        )
    }

    fn region(&self, resource: &Resource) -> Option<(Name, Place)> {
        let value =
            self.resolved(resource.region.as_ref().or_else(|| self.nearest(&resource.provider, resource.place))?);
        (!value.text.contains('.')).then(|| (value.text.as_str().into(), value.place))
    }

    /// Zero means for ever.
    fn retention(&self, resource: &Resource) -> Vec<HostRetention> {
        let stated = resource.periods.iter().filter_map(|(of, value)| {
            let days = self.resolved(value).text.parse().ok().filter(|days| *days > 0)?;
            Some(HostRetention { of: *of, days: Days::whole(days), place: value.place })
        });
        stated.collect()
    }

    fn resolved<'a>(&'a self, value: &'a Value) -> &'a Value {
        const LONGEST_CHAIN: usize = 4;
        (0..LONGEST_CHAIN).fold(value, |value, _| self.nearest(&value.text, value.place).unwrap_or(value))
    }

    /// A `.tfvars` file overrides the default that is declared beside it.
    fn nearest(&self, symbol: &str, from: Place) -> Option<&Value> {
        const MOST_DEFINITIONS: usize = 200;
        let values = self.symbols.get(symbol)?.iter().take(MOST_DEFINITIONS);
        values.max_by_key(|value| (shared_depth(&value.place.file, &from.file), value.place.file.ends_with(".tfvars")))
    }
}
