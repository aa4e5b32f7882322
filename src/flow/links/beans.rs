//! Containers that hand out what a factory method returns, or a client that was set up under a name.

use crate::catalogue::frameworks::Hint;
use crate::catalogue::models::{Effect, MODELS, Slot};
use crate::flow::FunctionRef;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::fact::Fact;
use crate::flow::functions::top_level;
use crate::flow::solver::Cell;
use crate::flow::value::{Contents, Value};
use crate::model::Name;
use crate::syntax::{Call, Expr, ExprKind};

const SECTION: &str = "#section";

/// The call, then those that it is chained to.
fn chain(call: &Call) -> impl Iterator<Item = &Call> {
    std::iter::successors(Some(call), |call| match &call.callee.kind {
        ExprKind::Member(receiver, _) => receiver.as_call(),
        _ => None,
    })
}

/// A token for what is handed out as this type, to this taker or under this name.
fn token(declared_type: Name, qualifier: Name) -> Name {
    format!("{declared_type} {qualifier}").into()
}

impl<'a> Engine<'a> {
    /// Binds what a method returns to its type, its name, and the names that its decorator gives.
    pub fn provide_result(&mut self, factory: FunctionRef, decorator: &Site<'a>) {
        let (function, line) = (self.declaration(factory), decorator.line);
        let made = self.call_with(&top_level(factory), Vec::new(), line).without_data();
        if !made.holds(Contents::CLIENT | Contents::ADDRESS) {
            return;
        }
        let declared = function.returns.as_ref().and_then(Expr::last_name);
        let named = declared.zip(function.name).map(|(declared, name)| token(declared, name));
        for token in decorator.values().filter_map(Value::text).chain(function.name).chain(declared).chain(named) {
            self.add_to_cell(Cell::Binding(token), &made, line);
        }
    }

    /// `AddHttpClient<Taker>(client => …)` and `AddHttpClient("name").ConfigureHttpClient(client => …)`.
    pub fn configure_client(&mut self, effect: &Effect, site: &Site<'a>) -> Option<Value> {
        let mut registration = (effect, site.call?);
        for earlier in chain(site.call?).skip(1) {
            let guess = earlier.callee.last_name().and_then(|name| self.hints.guess(self.language(), name));
            if let Some(effect @ Effect::Configure { .. }) = guess.map(|effect| &MODELS[effect]) {
                registration = (effect, earlier);
            }
        }
        let (Effect::Configure { client, token: name, is_proxy }, call) = registration else { return None };
        let library = self.libraries.at(self.language(), *client, false);
        let subject = self.instance_of(&library, None);
        let mut configured =
            self.run_callbacks(site, &subject).only(|fact| matches!(fact, Fact::Library(it) if it.target.is_some()));
        if *is_proxy {
            configured = Value::any_of(Vec::from_iter(configured.clients().map(|it| self.proxy(it, &subject))));
        }
        let written = Site { call: Some(call), ..site.clone() }.written(name);
        let name =
            written.filter(|it| !matches!(it.kind, ExprKind::Function(_))).and_then(|it| self.evaluate(it).text());
        let takers = call.types.iter().filter_map(Expr::last_name);
        for token in takers.map(|taker| if *is_proxy { taker } else { token(*client, taker) }).chain(name) {
            self.add_to_cell(Cell::Binding(token), &configured, site.line);
        }
        Some(Value::default())
    }

    /// `Configure<Options>(section)` and `AddOptions<Options>().Bind(section)` say which settings fill a class.
    pub fn bind_section(&mut self, section: &Slot, site: &Site<'a>) {
        let typed = site.call.into_iter().flat_map(chain).find_map(|call| call.types.first()?.last_name());
        let Some(class) = typed.filter(|class| self.is(*class, Hint::SettingsClass)) else { return };
        let section = site.part(section);
        let setting = section.facts().iter().find_map(|it| if let Fact::Setting(key) = it { Some(*key) } else { None });
        if let Some(key) = setting.or(section.text()) {
            self.add_to_cell(Cell::Binding(token(class, SECTION.into())), &Fact::Setting(key).into(), site.line);
        }
    }

    /// The sections that a class of settings is bound to.
    pub fn sections_of(&mut self, class: Name) -> Vec<Name> {
        let bound = self.read_cell(Cell::Binding(token(class, SECTION.into()))).unwrap_or_default();
        bound.facts().iter().filter_map(|it| if let Fact::Setting(key) = it { Some(*key) } else { None }).collect()
    }

    /// What a class's field or constructor is given: the nearest match by taker, by name, then by type.
    pub fn injected_by_type(&mut self, taker: Name, name: Name, declared: Name) -> Option<Value> {
        [token(declared, taker), token(declared, name), declared].into_iter().find_map(|token| self.bound(token))
    }
}
