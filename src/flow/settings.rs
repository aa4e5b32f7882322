//! Values kept away from the call: the environment, settings files and dotted keys.

use super::calls::Site;
use super::engine::Engine;
use super::fact::{ClassRef, Fact};
use super::value::Value;
use crate::catalogue::frameworks::Hint;
use crate::extract::settings;
use crate::extract::wiring::property_variable;
use crate::model::{Element, Name};
use crate::syntax::{ClassField, Expr};

fn key_in(decorator: &Expr) -> Option<Name> {
    let call = decorator.as_call()?;
    call.positional(0).or_else(|| call.keyword("prefix"))?.as_str()
}

impl<'a> Engine<'a> {
    pub fn is_setting_name(&self, name: Name) -> bool {
        super::naming::is_in_capitals(name)
            || self.program.index.settings.contains_key(&name)
            || self.property(&name).is_some()
    }

    /// The variable that a key of the application's property files is listed as, if it is there.
    fn property(&self, key: &str) -> Option<Name> {
        let variable = Name::from_existing(&property_variable(self.semantics().has_property_files.then_some(key)?))?;
        self.program.repository.environment.contains_key(&variable).then_some(variable)
    }

    /// The setting that a container gives a field: by the field's own decorator, or by its name after its class's prefix.
    pub fn bound_setting(&mut self, reference: ClassRef, field: &'a ClassField) -> Option<Value> {
        let class = self.semantics().has_property_files.then(|| self.class(reference))?;
        let mut readers = field.decorators.iter().filter(|it| self.is(it.last_name(), Hint::SettingReader));
        if let Some(key) = readers.find_map(key_in) {
            let default =
                field.decorators.iter().find(|it| it.last_name().is_some_and(|name| name.ends_with("efault")));
            let default = default.and_then(key_in).map(|text| self.literal(text, field.line));
            return Some(self.setting(key, field.line).join(&default.unwrap_or_default()));
        }
        let prefix = self.prefix_of(reference);
        let name = class.name.filter(|name| prefix.is_some() || self.is(*name, Hint::SettingsClass))?;
        let mut bound = self.sections_of(name).into_iter().map(|section| format!("{section}.{}", field.name));
        if let Some(key) = bound.find(|key| self.property(key).is_some()) {
            return Some(self.setting(key.into(), field.line));
        }
        let stem = name.rfind(char::is_uppercase).map_or("", |last| &name.as_str()[..last]);
        let key = format!("{}.{}", prefix.map_or(stem, |prefix| prefix.as_str()), field.name);
        let is_secret =
            self.term(field.name, None).is_some_and(|it| matches!(it.element, Element::Password | Element::AuthSecret));
        let is_setting = is_secret
            || self.property(&key).is_some()
            || self.is(field.name, Hint::AddressName) && field.value.is_none();
        is_setting.then(|| self.setting(key.into(), field.line))
    }

    /// The one that a class's decorator gives; for a nested class, that of the field which holds it.
    fn prefix_of(&mut self, reference: ClassRef) -> Option<Name> {
        let class = self.class(reference);
        let own = class.decorators.iter().filter(|it| self.is(it.last_name(), Hint::SettingsClass)).find_map(key_in);
        own.or_else(|| {
            let outer = ClassRef { class: class.outer?, ..reference };
            let holds_it = |field: &&ClassField| field.declared_type.as_ref().and_then(Expr::last_name) == class.name;
            let field = self.class(outer).fields.iter().find(holds_it)?;
            Some(format!("{}.{}", self.prefix_of(outer)?, field.name).into())
        })
    }

    /// `Settings.crm.url`, where no code declares `Settings`.
    pub fn nested_setting(&mut self, holder: &Value, name: Name, line: u32) -> Option<Value> {
        let [Fact::Library(library)] = holder.facts() else { return None };
        let (root, keys) = library.path.split_once('.').filter(|_| self.semantics().has_property_files)?;
        let key = self.is(Name::from(root), Hint::Settings).then(|| format!("{keys}.{name}"))?;
        self.property(&key).map(|_| self.setting(key.into(), line))
    }

    /// Every value that the checkout gives to the setting.
    pub fn setting(&mut self, name: Name, line: u32) -> Value {
        let mut value = Value::from(Fact::Setting(name));
        let (program, module) = (self.program, self.current_module());
        let environment = program.repository.environment;
        let samples = environment.get(&name).or_else(|| environment.get(&Name::from(&name.to_ascii_uppercase())));
        let samples = samples.or_else(|| environment.get(&self.property(&name)?));
        for sample in program.repository.units.nearest(program.unit(module), samples.into_iter().flatten().copied()) {
            value = value.join(&Fact::Text(sample, self.place(line)).into());
        }
        let definitions = program.index.settings.get(&name).into_iter().flatten();
        for (definer, class) in program.nearest(module, definitions.map(|definition| (definition.0, *definition))) {
            // A setting is often read from the variable of the same name.
            let defined = match class {
                _ if definer == module && self.frame().naming == Some(name) => None,
                Some(class) => self.declared_field(class, name),
                None => self.module_variable(definer, name),
            };
            value = value.join(&defined.unwrap_or_default());
        }
        value.constant(true)
    }

    /// `env('X', default)`, `config.get('X')`, `config('services.x.url')`.
    pub fn read_setting(&mut self, site: &Site<'a>) -> Option<Value> {
        let key = site.positional(0).filter(|key| settings::is_reader(site.hints, site.owner_hints, key.text()))?;
        self.note_selecting(key.parameters);
        let name = key.text()?;
        let value = match self.configured(name) {
            Some(value) if value.facts().iter().any(|fact| matches!(fact, Fact::Setting(_))) => value,
            Some(value) => value.join(&Fact::Setting(name).into()),
            None if site.receiver.field(name).is_some() => return None,
            None => self.setting(name, site.line),
        };
        let defaults = site.arguments.iter().skip(1).map(|argument| argument.value.clone());
        Some(Value::any_of([value].into_iter().chain(defaults)).constant(true))
    }

    /// A dotted key names a file of `config/` and a path into the array that it returns.
    fn configured(&mut self, key: Name) -> Option<Value> {
        let mut segments = key.split('.');
        let file = segments.next()?;
        let module = self.program.resolver(self.current_module()).settings(self.current_module(), file)?;
        let whole = self.module_variable(module, *super::names::EXPORTS)?;
        segments.try_fold(whole, |value, segment| value.field(segment.into()).cloned())
    }
}
