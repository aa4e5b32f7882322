//! Templates: rendering one is a call of it, and gives its scripts their variables.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::catalogue::models::{Effect, MODELS, Slot};
use crate::catalogue::services::HOLE;
use crate::flow::FunctionRef;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::functions::top_level;
use crate::flow::names::THIS;
use crate::flow::solver::Cell;
use crate::flow::value::{Contents, Value};
use crate::lang::TEMPLATE_FUNCTION;
use crate::model::Name;
use crate::paths::name_of;
use crate::syntax::{Module, ModuleId, TOP_LEVEL};

#[derive(Default)]
pub struct Templates {
    /// By the file's name up to its first dot.
    by_stem: FxHashMap<&'static str, Vec<(Name, FunctionRef)>>,
    with_scripts: FxHashSet<Name>,
}

/// A path up to the first dot of its file's name.
fn without_extensions(path: &str) -> &str {
    let name = name_of(path);
    &path[..path.len() - name.len() + name.find('.').unwrap_or(name.len())]
}

impl Templates {
    pub fn new(modules: &[Module]) -> Templates {
        let mut templates = Templates::default();
        for (module, id) in modules.iter().zip(0..) {
            if module.functions.last().is_some_and(|last| last.name.is_some_and(|name| name == TEMPLATE_FUNCTION)) {
                let function = FunctionRef { module: id, function: module.functions.len() as u32 - 1 };
                let stem = name_of(without_extensions(module.path.as_str()));
                templates.by_stem.entry(stem).or_default().push((module.path, function));
                if !module.functions[TOP_LEVEL as usize].body.is_empty() {
                    templates.with_scripts.insert(module.path);
                }
            }
        }
        templates
    }

    /// Whether the module's scripts may read a template's variables.
    pub fn has_scripts(&self, module: &Module) -> bool {
        module.is_page && self.with_scripts.contains(&module.path)
    }

    /// `mail/${kind}.html` may be any template of that folder.
    fn starting(&self, start: &str) -> Vec<FunctionRef> {
        let start = format!("/{}", start.replace('.', "/"));
        let is_folder = start[1..].contains('/');
        let all = self.by_stem.values().flatten().filter(|(path, _)| is_folder && format!("/{path}").contains(&start));
        let mut found = Vec::from_iter(all.map(|(_, function)| *function));
        found.sort_unstable();
        found
    }

    /// `shop/sent.txt`, `@Shop/sent.html.twig`, `shop.sent`, `shop::sent` and `./sent` may all be `shop/sent`.
    fn named(&self, name: &str) -> Vec<FunctionRef> {
        let name = name.rsplit("::").next().unwrap_or(name).trim_start_matches(['.', '/']);
        let name = name.strip_prefix('@').and_then(|rest| rest.split_once('/')).map_or(name, |(_, rest)| rest);
        let ending_in = |wanted: &str, part: fn(&str) -> &str| {
            let candidates = self.by_stem.get(name_of(without_extensions(wanted))).into_iter().flatten();
            let is_end =
                |path: &str| path.strip_suffix(wanted).is_some_and(|rest| rest.is_empty() || rest.ends_with('/'));
            Vec::from_iter(candidates.filter(|(path, _)| is_end(part(path))).map(|(_, function)| *function))
        };
        if let Some((start, _)) = name.split_once(HOLE) {
            return self.starting(start);
        }
        let exact = ending_in(name, |path| path);
        let found = if exact.is_empty() { ending_in(&name.replace('.', "/"), without_extensions) } else { exact };
        match name.rsplit_once('/') {
            // The file of a Rails partial opens with an underscore.
            Some((folder, partial)) if found.is_empty() => {
                ending_in(&format!("{folder}/_{partial}"), without_extensions)
            }
            _ => found,
        }
    }
}

impl<'a> Engine<'a> {
    /// `None` unless the call names a template of the application.
    pub fn render(&mut self, template: &Slot, variables: &Slot, site: &Site<'a>) -> Option<Value> {
        let (program, name) = (self.program, site.part(template));
        let given = site.parts(variables).into_iter().map(|argument| match argument.name {
            // A keyword is a variable, or holds them all.
            Some(name) => Value::new(Vec::new(), argument.value.fields().to_vec()).with_field(name, argument.value),
            None => argument.value,
        });
        let mut variables = Value::any_of(given);
        if name.parameters != 0 && !program.templates.by_stem.is_empty() {
            self.note_selecting(name.parameters);
            self.note_sunk(variables.parameters);
        }
        let named = name.texts().flat_map(|(text, _)| program.templates.named(&text));
        let unit = program.unit(self.current_module());
        let templates = program.repository.units.nearest(unit, named.map(|it| (program.unit(it.module), it)));
        if templates.is_empty() {
            return None;
        }
        // A message class's template also sees its properties.
        if self.is(self.declaration(self.frame().function).name, crate::catalogue::frameworks::Hint::MessageMethod) {
            variables = variables.join(&self.variable(*THIS).unwrap_or_default());
        }
        let mut printed = vec![site.receiver.only(crate::flow::fact::Fact::is_content)];
        for template in templates {
            self.share_with_scripts(template.module, &variables, site.line);
            printed.push(self.call_with(&top_level(template), vec![variables.clone()], site.line).content());
        }
        Some(Value::any_of(printed).constant(false))
    }

    /// The project's own `render` hands its template to an engine that we cannot see into, so its name still counts.
    pub fn with_rendered(&mut self, result: Value, site: &Site<'a>, callee: &Value) -> Value {
        let is_own = callee.is_function() && self.semantics().lookup.is_some();
        let guess = site.name.filter(|_| is_own).and_then(|name| self.hints.guess(self.language(), name));
        match guess.map(|effect| &MODELS[effect]) {
            Some(Effect::Render { template, variables, .. }) => {
                self.render(template, variables, site).iter().fold(result, Value::join)
            }
            _ => result,
        }
    }

    /// What the template prints that is named after the running method and its class, given the object's fields.
    pub fn render_own_template(&mut self, site: &Site<'a>) -> Option<Value> {
        let line = site.line;
        let option = |key: &str| site.options().find(|(name, _)| *name == key)?.1.text();
        let class = self.class(self.enclosing_class().filter(|_| self.semantics().renders_by_convention)?);
        let folders = class.path?.as_str().split('.').map(|part| crate::words::split(part).join("_"));
        let folder = option("template_path").map_or_else(|| Vec::from_iter(folders).join("/"), |it| it.to_string());
        let name = format!("{folder}/{}", option("template_name").or(self.hop(self.frame().function, line).function)?);
        let own = self.variable(*THIS)?;
        let fields = own.fields().iter().map(|(name, value)| (name.trim_start_matches('@').into(), value.clone()));
        let variables = Value::new(Vec::new(), fields.collect());
        let printed = self
            .program
            .templates
            .named(&name)
            .into_iter()
            .map(|it| self.call_with(&top_level(it), vec![variables.clone()], line));
        Some(Value::any_of(printed.collect::<Vec<_>>()).content())
    }

    fn share_with_scripts(&mut self, page: ModuleId, variables: &Value, line: u32) {
        if self.program.templates.has_scripts(self.module(page)) {
            self.note_sunk(variables.parameters);
            for (name, value) in
                variables.fields().iter().filter(|(_, it)| it.holds(Contents::DATA | Contents::ADDRESS))
            {
                self.add_to_cell(Cell::Variable(page, *name), value, line);
            }
        }
    }
}
