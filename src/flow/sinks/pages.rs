//! What code makes a browser load, and what it stores on the user's device.

use super::addresses::without_pictures;
use super::sends::Exit;
use crate::catalogue::frameworks::Hint;
use crate::catalogue::services::HOLE;
use crate::flow::calls::{Argument, Site};
use crate::flow::engine::Engine;
use crate::flow::fact::Fact;
use crate::flow::value::{Contents, Value};
use crate::model::{DeviceStorage, EvidenceKind, Name, StorageKind};
use crate::syntax::{Element, Expr, ExprKind};

const MAX_KEY_LENGTH: usize = 80;
const STYLESHEET: &str = "stylesheet";

/// Whether text may hold a tag that loads something.
pub fn writes_tag(text: &str) -> bool {
    text.contains(" src=") || text.contains("<link ") && text.contains(STYLESHEET)
}

impl<'a> Engine<'a> {
    /// The value of an element is the data that it shows, which matters when it is an e-mail.
    pub fn element(&mut self, element: &'a Element, line: u32) -> Value {
        let exit = Exit { arguments: &element.attributes, ..Exit::at(line, self.serial) };
        let outer = self.frame_mut().naming.take();
        let attributes = self.object(&element.attributes);
        let children: Vec<_> = element.children.iter().map(|child| self.evaluate(child).content()).collect();
        self.frame_mut().naming = outer;

        let tag = element.tag.as_str().or_else(|| element.tag.last_name());
        if attributes.holds(Contents::ADDRESS) || attributes.parameters != 0 {
            self.report_sources(tag, &attributes, exit);
        }
        if tag.is_some_and(|tag| tag.eq_ignore_ascii_case("script")) {
            self.report_inline_script(element, exit);
        }
        if element.tag.as_str().is_none() {
            let component = self.receiver(&element.tag);
            self.mount(&component, &attributes, exit);
        }
        Value::any_of(children).join(&attributes.content()).constant(false)
    }

    fn report_sources(&mut self, tag: Option<Name>, attributes: &Value, exit: Exit) {
        if !self.is(tag, Hint::LoadingTag) {
            return;
        }
        let relation = attributes.field("rel".into()).and_then(Value::text);
        let loads_link = tag.is_some_and(|tag| tag == "link")
            && relation
                .is_some_and(|relation| ["stylesheet", "preload", "preconnect", "icon"].contains(&relation.as_str()));
        for (name, source) in attributes.fields() {
            if self.is(*name, Hint::SourceAttribute) || *name == "url" || *name == "href" && loads_link {
                self.report_embed(source, exit);
            }
        }
    }

    /// A vendor's snippet that is kept as a string loads from the addresses in it.
    fn report_inline_script(&mut self, script: &'a Element, exit: Exit) {
        let mut texts = Vec::new();
        let inline =
            script.attributes.iter().filter(|it| matches!(it.value.kind, ExprKind::Object(_))).map(|it| &it.value);
        for expr in script.children.iter().chain(inline) {
            expr.walk(&mut |inner| texts.extend(inner.as_str().filter(|text| text.contains("//"))));
        }
        let is_address =
            |quoted: &&str| ["https://", "//"].iter().any(|start| quoted.starts_with(start)) && !quoted.contains(' ');
        for address in texts.iter().flat_map(|text| text.as_str().split(['"', '\''])).filter(is_address) {
            self.report_embed(&Fact::Text(address.into(), self.place(exit.line)).into(), exit);
        }
    }

    fn mount(&mut self, component: &Value, attributes: &Value, exit: Exit) {
        for fact in component.facts() {
            match fact {
                Fact::Function(closure) => {
                    let site = Site::of(Value::default(), vec![Argument::positional(attributes.clone())], exit.line);
                    self.call_function(closure, &Site { is_for_effect: true, ..site });
                }
                Fact::Library(client) if client.service.is_some() => {
                    let given = attributes.content();
                    self.report_service(client, EvidenceKind::Embed, Some(&given), exit, None);
                }
                _ => {}
            }
        }
    }

    /// Tags that code writes as text. `data` is what its holes may hold.
    pub fn report_written_tags(&mut self, markup: &str, data: &Value, exit: Exit) {
        for tag in markup.split('<').skip(1).filter(|tag| tag.contains("//")) {
            let name = tag.split(char::is_whitespace).next().map(Name::from);
            let attributes = tag.split('>').next().unwrap_or_default();
            let key = if attributes.contains(STYLESHEET) { " href=" } else { " src=" };
            let source = attributes.split_once(key).map(|(_, rest)| rest);
            let address = source.and_then(|rest| rest.trim_start_matches(['"', '\'']).split(['"', '\'', ' ']).next());
            if let Some(address) = address.filter(|_| self.is(name, Hint::LoadingTag)) {
                let written = Value::from(Fact::Text(address.into(), self.place(exit.line)));
                self.report_embed(&if address.contains(HOLE) { written.join(data) } else { written }, exit);
            }
        }
    }

    fn report_embed(&mut self, source: &Value, exit: Exit) {
        let mut targets = self.targets(source, false);
        targets.retain(|target| target.host.is_some());
        self.report_targets(&targets, EvidenceKind::Embed, &without_pictures(&source.content()), exit);
    }

    /// `script.src = ...`, `document.cookie = ...`, `window.vendorSettings = ...`.
    pub fn write_to_page(
        &mut self,
        object: &'a Expr,
        property: Name,
        value: &Value,
        source: &'a Expr,
        first_serial: u64,
    ) {
        let exit = Exit { subject: Some(source), ..Exit::at(source.line, first_serial) };
        let owner = object.last_name();
        if self.is(property, Hint::SourceAttribute) {
            self.report_embed(value, exit);
        } else if property == "cookie" && owner.is_some_and(|owner| owner == "document") {
            self.report_storage(StorageKind::Cookie, value, exit.line);
        } else if let Some(kind) = self.web_storage(owner).or_else(|| self.cookie_jar(object)) {
            self.report.device_storage.insert(DeviceStorage { key: property, kind, place: self.place(exit.line) });
        } else if matches!(object.kind, ExprKind::Name(name) if name == "window") && value.holds(Contents::DATA) {
            for client in self.global(property).clients().filter(|client| client.in_browser) {
                self.report_service(client, EvidenceKind::Call, Some(value), exit, None);
            }
        }
    }

    /// Rails's `cookies[:name] = …`, also through `permanent`, `signed` or `encrypted`.
    fn cookie_jar(&mut self, mut object: &Expr) -> Option<StorageKind> {
        while let ExprKind::Member(inner, _) = &object.kind {
            object = inner;
        }
        (self.semantics().reads_by_calling
            && object.as_call().is_some()
            && self.is(object.last_name(), Hint::CookieJar))
        .then_some(StorageKind::Cookie)
    }

    fn web_storage(&mut self, name: Option<Name>) -> Option<StorageKind> {
        let hints = self.hints(name.filter(|_| self.semantics().runs_in_browser)?);
        let local = hints.has(Hint::LocalStorage).then_some(StorageKind::Local);
        local.or(hints.has(Hint::SessionStorage).then_some(StorageKind::Session))
    }

    /// Calls that load a script or write to the device, whichever library they belong to.
    pub fn call_on_page(&mut self, site: &Site<'a>) {
        let has = |hint| site.hints.has(hint);
        let sets_source = site.name.is_some_and(|name| name == "setAttribute" || name == "attr")
            && self.is(site.positional(0).and_then(Value::text), Hint::SourceAttribute);
        if has(Hint::Loader) || sets_source {
            site.values().take(2).for_each(|source| self.report_embed(source, Exit::of(site)));
        }
        let kind = if has(Hint::CookieSetter)
            || has(Hint::CookieMethod) && (site.arguments.len() > 1 || site.is_new())
            || has(Hint::StoreWrite) && site.owner_hints.has(Hint::CookieJar)
        {
            Some(StorageKind::Cookie)
        } else if has(Hint::LocalStorageHook) {
            Some(StorageKind::Local)
        } else if has(Hint::SessionStorageHook) {
            Some(StorageKind::Session)
        } else {
            self.web_storage(site.owner.filter(|_| has(Hint::StoreWrite)))
        };
        let named =
            || site.options().find(|(name, _)| name.eq_ignore_ascii_case("name") || *name == "key").map(|(_, key)| key);
        let first = site.positional(0).filter(|first| first.fields().is_empty());
        if let (Some(kind), Some(key)) = (kind, first.or_else(named)) {
            self.report_storage(kind, key, site.line);
        }
    }

    pub fn report_storage(&mut self, kind: StorageKind, key: &Value, line: u32) {
        self.note_selecting(key.parameters);
        for (text, _) in key.texts() {
            let key = text.split('=').next().unwrap_or_default().replace(HOLE, "*");
            if key.len() <= MAX_KEY_LENGTH && key.contains(char::is_alphabetic) && !key.contains(['/', ' ', ';']) {
                self.report.device_storage.insert(DeviceStorage { key: key.into(), kind, place: self.place(line) });
            }
        }
    }
}
