//! Settings that are written as code: Django's settings, Laravel's `config/`, a mailer's options.

use std::sync::LazyLock;

use aho_corasick::AhoCorasick;

use super::Stated;
use super::setting::{Collector, Origin};
use crate::catalogue::services::HOLE;
use crate::catalogue::wiring::WIRING;
use crate::checkout::Kind;
use crate::extract::Source;
use crate::extract::settings::{Read, variable_read};
use crate::syntax::{Call, Class, Entry, Expr, ExprKind, Module, Stmt};
use crate::{lang, words};

static MARKS: LazyLock<AhoCorasick> =
    LazyLock::new(|| AhoCorasick::new(&WIRING.files.marks).expect("a few short words fit any automaton"));

pub fn read(source: Source, module: &Module, stated: &mut Stated) {
    let is_configuration = is_configuration(source, module);
    if !is_configuration && !MARKS.is_match(source.text) {
        return;
    }
    let mut collector = Collector::new(source.file, &mut stated.settings);
    collector.origin = if is_configuration { Origin::Configuration } else { Origin::Code };
    // `config/mail.php` returns what the framework calls `mail.*`.
    let stem = source.file.name().split('.').next().unwrap_or_default();
    if lang::semantics(module.language).names_settings_by_file || WIRING.facility(&words::split(stem)).is_some() {
        collector.enter(stem);
    }
    let mut reader = Reader { collector, module };
    module.functions.iter().for_each(|function| reader.body(&function.body));
    module.classes.iter().for_each(|class| reader.class(class));
}

/// By its own name or its folder's. A page or a component about a user's settings is not.
fn is_configuration(source: Source, module: &Module) -> bool {
    let mut segments = source.file.path.rsplit('/');
    let (name, folder) = (segments.next().unwrap_or_default(), segments.next().unwrap_or_default());
    let is_component = matches!(source.file.kind, Kind::Tsx | Kind::Component) || name.ends_with(".jsx");
    let stem = words::split(name.rsplit_once('.').map_or(name, |(stem, _)| stem));
    let configuration = &WIRING.files.configuration;
    !is_component
        && !module.is_page
        && (configuration.ends(&stem)
            || configuration.has(folder)
            || name.starts_with("settings")
            || WIRING.files.configuration_files.has(name))
}

struct Reader<'a> {
    collector: Collector<'a>,
    module: &'a Module,
}

impl Reader<'_> {
    fn under(&mut self, key: Option<&str>, value: &Expr) {
        key.into_iter().for_each(|key| self.collector.enter(key));
        self.expr(value);
        key.into_iter().for_each(|_| self.collector.leave());
    }

    fn class(&mut self, class: &Class) {
        self.collector.enter(&class.name.unwrap_or_default());
        for field in &class.fields {
            field.value.iter().for_each(|value| self.under(Some(&field.name), value));
        }
        self.collector.leave();
    }

    fn body(&mut self, body: &[Stmt]) {
        for statement in body {
            match statement {
                Stmt::Expr(expr) | Stmt::Return(expr) => self.expr(expr),
                Stmt::Branch { arms, .. } => arms.iter().for_each(|arm| self.body(arm)),
                Stmt::Throw(_) => {}
            }
        }
    }

    fn entries(&mut self, entries: &[Entry]) {
        entries.iter().for_each(|entry| self.under(entry.name().map(|name| name.as_str()), &entry.value));
    }

    fn expr(&mut self, expr: &Expr) {
        if let Some(Read { variable, default }) = variable_read(self.module.language, expr) {
            return self.collector.value(&default.map(text_of).unwrap_or_default(), Some(&variable), expr.line);
        }
        match &expr.kind {
            ExprKind::Str(_) | ExprKind::Global(_) => self.collector.value(&text_of(expr), None, expr.line),
            ExprKind::Bool(true) => self.collector.value("true", None, expr.line),
            // `rewrites: async () => [...]`
            ExprKind::Function(function) if self.is_under_proxy_key() => {
                self.body(&self.module.functions[*function as usize].body)
            }
            ExprKind::Text(parts) => {
                self.collector.value(&text_of(expr), None, expr.line);
                // `INSTALLED_APPS += [...]`
                parts.iter().filter(|part| matches!(part.kind, ExprKind::List(_))).for_each(|part| self.expr(part));
            }
            ExprKind::Object(entries) => {
                let is_provider_list = || WIRING.provider_lists.ends(&words::split(&self.collector.path.join(" ")));
                if is_provider_list() {
                    self.provider_keys(entries);
                }
                self.entries(entries);
            }
            ExprKind::List(items) | ExprKind::Either(items) => items.iter().for_each(|item| self.expr(item)),
            ExprKind::Assign(assign) => self.assignment(&assign.target, &assign.value),
            ExprKind::Call(call) => self.call(call),
            ExprKind::Block(body, value) => {
                self.body(body);
                self.expr(value);
            }
            _ => {}
        }
    }

    fn is_under_proxy_key(&self) -> bool {
        self.collector.path.last().is_some_and(|key| WIRING.proxy_keys.under.has(key))
    }

    fn provider_keys(&mut self, entries: &[Entry]) {
        self.collector.enter("provider");
        for entry in entries {
            self.collector.value(&entry.name().unwrap_or_default(), None, entry.value.line);
        }
        self.collector.leave();
    }

    /// `$mail->Host = ...` has the keys `mail` and `Host`.
    fn assignment(&mut self, target: &Expr, value: &Expr) {
        let owner = match &target.kind {
            ExprKind::Member(owner, _) => owner.last_name(),
            _ => None,
        };
        self.collector.enter(&owner.unwrap_or_default());
        self.under(target.last_name().map(|name| name.as_str()), value);
        self.collector.leave();
    }

    /// `Config::set('services.ses.key', $stored)`: the application lets its operator choose that driver.
    fn written_setting(&mut self, call: &Call) {
        let is_write = matches!(&call.callee.kind, ExprKind::Member(owner, method)
            if *method == "set" && owner.last_name().is_some_and(|it| it.eq_ignore_ascii_case("config")));
        let key = call.positional(0).and_then(Expr::as_str).filter(|_| is_write);
        let Some(driver) = key.and_then(|key| key.as_str().rsplit('.').nth(1)) else { return };
        for facility in WIRING.facilities.iter().filter(|facility| facility.setting.is_some()) {
            let outer = std::mem::replace(&mut self.collector.path, vec![facility.family.clone(), "driver".into()]);
            if key.is_some_and(|key| key.starts_with("services.") || facility.words.is_in(&words::split(&key))) {
                self.collector.value(driver, None, call.callee.line);
            }
            self.collector.path = outer;
        }
    }

    /// `new S3FileStorage(…)`: the application has that provider for a facility.
    fn built_provider(&mut self, call: &Call) {
        let Some(class) = call.callee.last_name().filter(|_| call.is_new) else { return };
        for (ending, family) in &WIRING.provider_classes {
            if let Some(driver) = class.strip_suffix(ending.as_str()) {
                let outer = std::mem::replace(&mut self.collector.path, vec![family.clone(), "driver".into()]);
                self.collector.value(driver, None, call.callee.line);
                self.collector.path = outer;
            }
        }
    }

    /// A callee is a key only when it names a facility; `rtrim(...)` adds nothing.
    fn call(&mut self, call: &Call) {
        let callee = call.callee.last_name().filter(|name| WIRING.facility(&words::split(name)).is_some());
        callee.iter().for_each(|name| self.collector.enter(name));
        self.written_setting(call);
        self.built_provider(call);
        self.entries(&call.arguments);
        callee.iter().for_each(|_| self.collector.leave());
        if let ExprKind::Member(receiver, _) = &call.callee.kind {
            self.expr(receiver);
        }
    }
}

fn text_of(expr: &Expr) -> String {
    match &expr.kind {
        ExprKind::Str(text) | ExprKind::Global(text) => text.to_string(),
        ExprKind::Bool(true) => "true".into(),
        ExprKind::Text(parts) => parts.iter().map(text_of).collect(),
        _ => HOLE.into(),
    }
}
