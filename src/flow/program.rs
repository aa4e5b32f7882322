//! A repository's code, with the look-ups over its declarations that need no evaluation.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::FunctionRef;
use super::fact::ClassRef;
use super::links::{Routes, Templates};
use super::names::EXPORTS;
use super::processes::Process;
use crate::catalogue::Catalogue;
use crate::catalogue::clients::CLIENTS;
use crate::catalogue::frameworks::Hint;
use crate::evidence::Entity;
use crate::extract::settings::{is_settings_file, is_variable};
use crate::extract::wiring::Declared;
use crate::lang::{Resolver, Resolvers};
use crate::model::Name;
use crate::syntax::*;
use crate::units::{UnitId, Units};
use crate::words::stems;

/// The OAuth grants in which no person takes part (RFC 6749, section 4.4, and RFC 7523).
const OWN_GRANTS: [&str; 2] = ["client_credentials", "grant-type:jwt-bearer"];

/// What the analysis is given.
#[derive(Clone, Copy)]
pub struct Repository<'a> {
    pub modules: &'a [Module],
    pub resolvers: &'a Resolvers<'a>,
    pub units: &'a Units,
    pub entities: &'a [Entity],
    pub environment: &'a BTreeMap<Name, Vec<(UnitId, Name)>>,
    pub declared: &'a Declared,
    pub catalogue: &'a Catalogue,
}

/// What the analysis reads, and never changes.
pub struct Program<'a> {
    pub repository: Repository<'a>,
    pub index: Index<'a>,
    pub routes: Routes<'a>,
    pub templates: Templates,
    /// The size of the code.
    pub expressions: u64,
    pub processes: Vec<Process>,
    units: Vec<UnitId>,
    units_with_code: BTreeSet<(Language, UnitId)>,
}

#[derive(Default)]
pub struct Index<'a> {
    pub imports: FxHashMap<(ModuleId, Name), &'a Import>,
    pub star_imports: FxHashMap<ModuleId, Vec<Name>>,
    pub exports: FxHashMap<(ModuleId, Name), Name>,
    pub classes: FxHashMap<(ModuleId, Name), ClassRef>,
    /// By the last name of a base; whether it is the same class is checked on use.
    pub subclasses: FxHashMap<Name, Vec<ClassRef>>,
    pub methods: FxHashMap<Name, Vec<FunctionRef>>,
    pub extensions: FxHashMap<Name, Vec<FunctionRef>>,
    /// The methods that assign to or change a property of their receiver.
    pub property_writers: FxHashMap<(ClassRef, Name), Vec<FunctionRef>>,
    /// The properties to which a class's methods append.
    pub buffers: FxHashSet<(ClassRef, Name)>,
    pub variables: FxHashMap<(ModuleId, Name), Variable>,
    /// Where settings files define a name: at the top level, or in a class.
    pub settings: FxHashMap<Name, Vec<(ModuleId, Option<ClassRef>)>>,
    /// Those that are visible without an import.
    pub constants: FxHashMap<Name, Vec<(ModuleId, &'a Expr)>>,
    /// Methods that look like the handler of an event, by the last name of their first parameter's type.
    pub typed_listeners: FxHashMap<Name, Vec<FunctionRef>>,
    /// The functions that may bind something in an injection container.
    pub providers: Vec<FunctionRef>,
    /// What a module uses without an import statement: by `require`, `import()`, or a class's whole name.
    pub inline_imports: FxHashSet<(ModuleId, Name)>,
    /// What may be the names of environment variables.
    pub variable_names: FxHashSet<Name>,
    /// The functions that get a token for the application itself.
    pub own_grants: FxHashSet<FunctionRef>,
    /// The imports that a module gives a key to.
    pub given_keys: FxHashSet<(ModuleId, Name)>,
    entities: FxHashMap<String, Vec<(UnitId, usize)>>,
}

/// A variable of a module.
#[derive(Default)]
pub struct Variable {
    /// The functions that assign to it.
    pub writers: Vec<FunctionRef>,
    /// It starts as a list, map or plain object, so `add` and `set` keep what they are given.
    pub is_collection: bool,
}

impl<'a> Program<'a> {
    pub fn new(repository: Repository<'a>) -> Program<'a> {
        let Repository { modules, units, entities, .. } = repository;
        let mut indexer = Indexer::default();
        for (position, entity) in entities.iter().enumerate() {
            let keys =
                FxHashSet::from_iter(entity.table.into_iter().chain([entity.name]).map(|name| entity_key(&name)));
            for key in keys {
                indexer.index.entities.entry(key).or_default().push((units.of(&entity.place.file), position));
            }
        }
        let sizes = Vec::from_iter(modules.iter().zip(0..).map(|(module, id)| indexer.add_module(module, id)));
        let (index, expressions, processes) =
            (indexer.index, sizes.iter().sum(), Process::find(modules, &sizes, units));
        let (routes, templates) = (Routes::new(modules), Templates::new(modules));
        let units = Vec::from_iter(modules.iter().map(|module| units.of(&module.path)));
        let units_with_code = modules.iter().map(|module| module.language).zip(units.iter().copied()).collect();
        Program { repository, index, routes, templates, expressions, processes, units, units_with_code }
    }

    pub fn module(&self, id: ModuleId) -> &'a Module {
        &self.repository.modules[id as usize]
    }

    pub fn function(&self, function: FunctionRef) -> &'a Function {
        &self.module(function.module).functions[function.function as usize]
    }

    pub fn class(&self, class: ClassRef) -> &'a Class {
        &self.module(class.module).classes[class.class as usize]
    }

    pub fn class_of(&self, method: FunctionRef) -> Option<ClassRef> {
        self.function(method).class.map(|class| whole_class(self.module(method.module), method.module, class))
    }

    /// The class, then its parts in other files.
    pub fn parts(&self, class: ClassRef) -> impl Iterator<Item = ClassRef> + use<'a> {
        [class].into_iter().chain(self.class(class).parts.iter().map(|&(module, class)| ClassRef { module, class }))
    }

    pub fn entity(&self, entity: usize) -> &'a Entity {
        &self.repository.entities[entity]
    }

    pub fn resolver(&self, module: ModuleId) -> &'a dyn Resolver {
        self.repository.resolvers.of(self.module(module).language)
    }

    pub fn unit(&self, module: ModuleId) -> UnitId {
        self.units[module as usize]
    }

    pub fn are_related(&self, one: ModuleId, other: ModuleId) -> bool {
        self.repository.units.relation(self.unit(one), self.unit(other)).is_some()
    }

    /// Where having the methods is enough to implement an interface, some unit must still use both.
    pub fn may_meet(&self, one: ModuleId, other: ModuleId) -> bool {
        let language = self.module(one).language;
        let sees = |unit: UnitId, module| self.repository.units.relation(unit, self.unit(module)).is_some();
        !crate::lang::semantics(language).has_structural_interfaces
            || self.are_related(one, other)
            || self.units_with_code.iter().any(|(own, unit)| *own == language && sees(*unit, one) && sees(*unit, other))
    }

    /// Of things declared in modules, those in the language of `from` and in the units nearest to it.
    pub fn nearest<T>(&self, from: ModuleId, things: impl IntoIterator<Item = (ModuleId, T)>) -> Vec<T> {
        let language = self.module(from).language;
        let things = things.into_iter().filter(|(module, _)| self.module(*module).language == language);
        self.repository.units.nearest(self.unit(from), things.map(|(module, thing)| (self.unit(module), thing)))
    }

    pub fn entity_named(&self, from: UnitId, name: &str) -> Option<usize> {
        let namesakes = self.index.entities.get(&entity_key(name))?;
        // Between tables that are equally near, their columns decide, so that renaming a folder changes nothing.
        let columns = |entity: &usize| Vec::from_iter(self.entity(*entity).columns.iter().map(|column| column.name));
        let nearest = self.repository.units.nearest(from, namesakes.iter().copied());
        if let [only] = nearest[..] {
            Some(only)
        } else {
            nearest.into_iter().max_by_key(|it| (self.entity(*it).columns.len(), columns(it)))
        }
    }
}

/// `Category`, `category` and `categories` name one entity.
fn entity_key(name: &str) -> String {
    stems(name).concat()
}

#[derive(Default)]
struct Indexer<'a> {
    index: Index<'a>,
    hints: super::libraries::HintCache,
    key_takers: FxHashMap<Name, bool>,
    /// That of the module being indexed.
    language: Option<Language>,
}

impl<'a> Indexer<'a> {
    fn language(&self) -> Language {
        self.language.expect("a module is being indexed")
    }

    /// Returns how many expressions it has.
    fn add_module(&mut self, module: &'a Module, id: ModuleId) -> u64 {
        let mut expressions = 0;
        self.language = Some(module.language);
        let is_settings = is_settings_file(&module.path);
        self.add_bindings(module, id);
        self.add_classes(module, id, is_settings);
        for (declaration, function) in module.functions.iter().zip(0..) {
            let writer = FunctionRef { module: id, function: outermost(module, function) };
            if let Some(name) = declaration.name.filter(|_| declaration.is_extension) {
                self.index.extensions.entry(name).or_default().push(FunctionRef { module: id, function });
            }
            walk_body(&declaration.body, &mut |expr| {
                expressions += 1;
                match &expr.kind {
                    ExprKind::Assign(assign) => self.add_write(module, writer, assign, is_settings),
                    ExprKind::Call(call) => self.add_call(module, call, writer),
                    ExprKind::Import(source) => drop(self.index.inline_imports.insert((id, *source))),
                    ExprKind::Str(text) if OWN_GRANTS.iter().any(|grant| text.ends_with(grant)) => {
                        self.index.own_grants.insert(FunctionRef { module: id, function });
                    }
                    ExprKind::Str(name) | ExprKind::Member(_, name) if is_variable(name) => {
                        self.index.variable_names.insert(*name);
                    }
                    _ => {}
                }
            });
        }
        // What a file returns is what it exports.
        if module.functions[TOP_LEVEL as usize].body.iter().any(|statement| matches!(statement, Stmt::Return(_))) {
            self.index.variables.entry((id, *EXPORTS)).or_default();
        }
        expressions
    }

    fn add_bindings(&mut self, module: &'a Module, id: ModuleId) {
        for import in &module.imports {
            if let Binding::Whole { local } | Binding::Member { local, .. } = import.binding {
                self.index.imports.entry((id, local)).or_insert(import);
            } else if matches!(import.binding, Binding::Everything) {
                self.index.star_imports.entry(id).or_default().push(import.source);
            }
        }
        self.index.exports.extend(module.exports.iter().map(|export| ((id, export.name), export.local)));
    }

    fn add_classes(&mut self, module: &Module, id: ModuleId, is_settings: bool) {
        for (class, class_id) in module.classes.iter().zip(0..) {
            let reference = ClassRef { module: id, class: class_id };
            self.index.classes.extend(class.name.map(|name| ((id, name), reference)));
            for base in class.bases.iter().filter_map(Expr::last_name) {
                self.index.subclasses.entry(base).or_default().push(reference);
            }
            for &function in &class.methods {
                self.add_method(class, &module.functions[function as usize], FunctionRef { module: id, function });
            }
            let is_live = is_settings && !self.hints.of(self.language(), class.name).has(Hint::NotProduction);
            for field in class.fields.iter().filter(|_| is_live) {
                self.index.settings.entry(field.name).or_default().push((id, Some(reference)));
            }
        }
    }

    fn add_method(&mut self, class: &Class, method: &Function, reference: FunctionRef) {
        let Some(name) = method.name else { return };
        self.index.methods.entry(name).or_default().push(reference);
        let Some(event) = method.parameters.first().and_then(|first| first.declared_type.as_ref()) else { return };
        let mut names = [Some(name), class.name].into_iter().chain(method.decorators.iter().map(Expr::last_name));
        if !method.body.is_empty() && names.any(|it| self.hints.of(self.language(), it).has(Hint::Listener)) {
            let types = if let ExprKind::Either(options) = &event.kind { options } else { std::slice::from_ref(event) };
            for event in types.iter().filter_map(Expr::last_name) {
                self.index.typed_listeners.entry(event).or_default().push(reference);
            }
        }
    }

    /// The library that a chain starts from is given a key.
    fn add_given_key(&mut self, module: ModuleId, chain: &Expr) {
        let source = match chain.root().kind {
            ExprKind::Name(name) => self.index.imports.get(&(module, name)).map(|import| import.source),
            ExprKind::Global(name) => Some(name),
            _ => None,
        };
        self.index.given_keys.extend(source.map(|source| (module, source)));
        self.index.inline_imports.extend(source.map(|source| (module, source)));
    }

    /// `Vendor.builder().apiKey(key)`, `NewClient(config.APIKey)`, `Vendor.configure { |it| it.api_key = key }`.
    fn add_key_in_call(&mut self, module: &Module, id: ModuleId, call: &Call) {
        let (Some(name), Some(first)) = (call.callee.last_name(), call.arguments.first().map(|it| &it.value)) else {
            return;
        };
        let hints = self.hints.of(self.language(), Some(name));
        let is_given = match first.kind {
            ExprKind::Function(callback) => {
                let mut sets_key = false;
                let is_setup = hints.has(Hint::Setup) || name.starts_with("Add");
                walk_body(if is_setup { &module.functions[callback as usize].body } else { &[] }, &mut |expr| {
                    sets_key |= matches!(&expr.kind, ExprKind::Assign(assign) if is_key_property(&assign.target));
                });
                sets_key
            }
            _ if hints.has(Hint::ClientName) => first.last_name().is_some_and(|it| CLIENTS.key_options.of(&it)),
            _ => match &call.callee.kind {
                // A new object with such a setter is as likely to be a record.
                ExprKind::Member(owner, _) if owner.as_call().is_some_and(|it| it.is_new) => false,
                callee => matches!(callee, ExprKind::Member(..)) && call.arguments.len() == 1 && self.takes_key(name),
            },
        };
        if is_given {
            self.add_given_key(id, &call.callee);
            // `services.AddVendor(…)` extends the container, and comes from the namespace of that name.
            let is_extended =
                |source: &Name| name.strip_prefix("Add").is_some_and(|it| source.split('.').any(|part| part == it));
            self.index
                .given_keys
                .extend(module.imports.iter().map(|it| it.source).filter(is_extended).map(|it| (id, it)));
        }
    }

    fn takes_key(&mut self, method: Name) -> bool {
        *self.key_takers.entry(method).or_insert_with(|| CLIENTS.takes_key(&method))
    }

    fn add_call(&mut self, module: &Module, call: &'a Call, caller: FunctionRef) {
        let class = match &call.callee.kind {
            ExprKind::Member(owner, _) => Some(&owner.kind),
            built => call.is_new.then_some(built),
        };
        if let Some(ExprKind::Global(name)) = class {
            self.index.inline_imports.insert((caller.module, *name));
        }
        self.add_key_in_call(module, caller.module, call);
        match &call.callee.kind {
            ExprKind::Global(name) if *name == "define" => {
                if let (Some(name), Some(value)) = (call.positional(0).and_then(Expr::as_str), call.positional(1)) {
                    self.index.constants.entry(name).or_default().push((caller.module, value));
                }
            }
            ExprKind::Member(_, name) if self.hints.provides(self.language(), *name) && may_provide(call) => {
                push_new(&mut self.index.providers, caller)
            }
            ExprKind::Member(changed, name) if self.hints.of(self.language(), Some(*name)).has(Hint::Mutator) => {
                self.add_change(module, changed, caller, call.arguments.len() == 1);
            }
            _ => {}
        }
    }

    /// Notes that a method changes `place`, if that is one of its receiver's properties or a part of one.
    fn add_change(&mut self, module: &Module, place: &Expr, method: FunctionRef, appends: bool) {
        match (&place.kind, module.functions[method.function as usize].class) {
            (ExprKind::Member(object, name), Some(class)) if matches!(object.kind, ExprKind::This) => {
                let key = (whole_class(module, method.module, class), *name);
                push_new(self.index.property_writers.entry(key).or_default(), method);
                self.index.buffers.extend(appends.then_some(key));
            }
            (ExprKind::Member(object, _), Some(_)) => self.add_change(module, object, method, false),
            (ExprKind::Index(object, index), Some(_)) => {
                self.add_change(module, object, method, appends || matches!(index.kind, ExprKind::Unknown));
            }
            _ => {}
        }
    }

    fn add_write(&mut self, module: &Module, writer: FunctionRef, assign: &'a Assign, is_settings: bool) {
        let (id, is_top_level) = (writer.module, writer.function == TOP_LEVEL);
        match &assign.target.kind {
            ExprKind::Global(name) => self.index.constants.entry(*name).or_default().push((id, &assign.value)),
            ExprKind::Name(name) if is_top_level => {
                let is_collection = self.is_collection(&assign.value);
                self.index.variables.entry((id, *name)).or_default().is_collection |= is_collection;
                if is_settings {
                    push_new(self.index.settings.entry(*name).or_default(), (id, None));
                }
            }
            ExprKind::Name(name) if !assign.declares => {
                push_new(&mut self.index.variables.entry((id, *name)).or_default().writers, writer);
            }
            ExprKind::Member(object, _) if is_exports(&assign.target) || is_exports(object) => {
                self.index.variables.entry((id, *EXPORTS)).or_default();
            }
            _ => {
                if is_key_property(&assign.target) {
                    self.add_given_key(id, &assign.target);
                }
                self.add_change(module, &assign.target, writer, false);
            }
        }
    }

    fn is_collection(&mut self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::List(_) | ExprKind::Object(_) => true,
            ExprKind::Call(call) => self.hints.of(self.language(), call.callee.last_name()).has(Hint::Collection),
            _ => false,
        }
    }
}

fn is_key_property(target: &Expr) -> bool {
    matches!(&target.kind, ExprKind::Member(_, name) if CLIENTS.key_options.of(name))
}

/// A function's own `bind` is given `this`.
fn may_provide(call: &Call) -> bool {
    call.positional(0).is_some_and(|first| !matches!(first.kind, ExprKind::This | ExprKind::Null))
}

/// CommonJS's `exports` or `module.exports`.
pub fn is_exports(target: &Expr) -> bool {
    match &target.kind {
        ExprKind::Name(name) => *name == *EXPORTS,
        ExprKind::Member(object, name) => {
            *name == *EXPORTS && matches!(object.kind, ExprKind::Name(module) if module == "module")
        }
        _ => false,
    }
}

fn whole_class(module: &Module, id: ModuleId, class: ClassId) -> ClassRef {
    let (module, class) = module.classes[class as usize].whole.unwrap_or((id, class));
    ClassRef { module, class }
}

fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.last() != Some(&item) {
        list.push(item);
    }
}

/// The method or top-level function that a closure is written in.
pub fn outermost(module: &Module, mut function: FunctionId) -> FunctionId {
    loop {
        let own = &module.functions[function as usize];
        match own.parent {
            Some(parent) if parent != TOP_LEVEL && own.class.is_none() => function = parent,
            _ => return function,
        }
    }
}
