//! Requests that the application makes of itself: what its pages and clients send is what its handlers read.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::catalogue::frameworks::Hint;
use crate::catalogue::services::HOLE;
use crate::extract::routes::{self, Handler, Route, is_method, parameter_name};
use crate::flow::FunctionRef;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::fact::Fact;
use crate::flow::names::DEFAULT;
use crate::flow::solver::Cell;
use crate::flow::value::{Contents, Value};
use crate::model::Name;
use crate::syntax::{Expr, ExprKind, Module, ModuleId, Parameter};

/// The field of a request object under which its payload is kept whole.
pub static PAYLOAD: LazyLock<Name> = LazyLock::new(|| "#payload".into());
/// Where handlers find the request when it is no parameter.
const AMBIENT_REQUESTS: [&str; 4] = ["request", "_POST", "_GET", "_REQUEST"];

#[derive(Default)]
pub struct Routes<'a> {
    all: Vec<(ModuleId, Route<'a>)>,
    /// By the last part of the path that is not a parameter.
    by_end: FxHashMap<String, Vec<usize>>,
}

/// `None` stands for a parameter.
fn segments(path: &str) -> impl DoubleEndedIterator<Item = Option<&str>> {
    let parts = path.split('/').map(|part| part.trim_matches(['^', '$']));
    // Groups and index files are no part of the address.
    let is_group = |part: &str| part.starts_with('(') && !part.contains('<');
    let parts = parts.filter(move |part| !(part.is_empty() || *part == "index" || is_group(part)));
    parts.map(|part| Some(part).filter(|part| parameter_name(part).is_none() && !part.contains(HOLE)))
}

impl<'a> Routes<'a> {
    pub fn new(modules: &'a [Module]) -> Routes<'a> {
        let mut routes = Routes::default();
        for (module, id) in modules.iter().zip(0..) {
            for route in routes::of_module(module).into_iter().filter(|route| may_handle(route.handler)) {
                let end = segments(&route.path).flatten().next_back().map(String::from);
                if let Some(end) = end {
                    routes.by_end.entry(end).or_default().push(routes.all.len());
                    routes.all.push((id, route));
                }
            }
        }
        routes
    }

    /// A router may be mounted under a prefix, so a route need only be the end of the path. The longest win.
    fn matching(&self, method: Option<Name>, path: &str) -> Vec<usize> {
        let asked: Vec<_> = segments(path).collect();
        let fit = |route: &Route| {
            let own: Vec<_> = segments(&route.path).collect();
            let is_verb =
                !is_method(&route.verb) || method.is_none_or(|method| method.eq_ignore_ascii_case(&route.verb));
            let pairs = own.iter().rev().zip(asked.iter().rev());
            let is_end =
                own.len() <= asked.len() && pairs.into_iter().all(|(own, asked)| own.is_none() || own == asked);
            (is_verb && is_end).then(|| (own.iter().flatten().count(), own.len()))
        };
        let candidates = asked.iter().flatten().filter_map(|part| self.by_end.get(*part)).flatten();
        let fitting: Vec<_> = candidates.filter_map(|entry| Some((fit(&self.all[*entry].1)?, *entry))).collect();
        let best = fitting.iter().map(|(fit, _)| *fit).max();
        fitting.into_iter().filter(|(fit, _)| Some(*fit) == best).map(|(_, entry)| entry).collect()
    }
}

/// JSON's `first_name` is parsed into a field called `firstName` or `FirstName`.
fn with_property_names(payload: &Value) -> Value {
    payload.fields().iter().filter(|(key, _)| key.is_ascii() && key.starts_with(char::is_alphabetic)).fold(
        payload.clone(),
        |all, (key, field)| {
            let pascal = crate::words::pascal_case(key);
            let camel = pascal[..1].to_lowercase() + &pascal[1..];
            all.with_field(pascal.into(), field.clone()).with_field(camel.into(), field.clone())
        },
    )
}

/// A client's `post('/x', {…})` looks like a router's, but for its last argument.
fn may_handle(handler: Handler) -> bool {
    !matches!(handler, Handler::Unknown | Handler::Given(Expr { kind: ExprKind::Object(_), .. }))
}

impl<'a> Engine<'a> {
    /// A request to an address that is no third party's. Returns whether the checkout has a route for it.
    pub fn request_own_route(&mut self, site: &Site<'a>) -> bool {
        let Some(address) = site.positional(0).filter(|_| site.values().any(|it| it.holds(Contents::DATA))) else {
            return false;
        };
        let option = |key: &str| site.options().find(|(name, _)| *name == key).map(|(_, value)| value);
        let method = site.name.filter(|name| is_method(name)).or_else(|| option("method")?.text());
        let named = site.options().filter(|(name, _)| self.is(*name, Hint::BodyOption)).map(|(_, body)| body.clone());
        let named = Value::any_of(named.collect::<Vec<_>>());
        let is_second = site.name.is_some_and(|name| is_method(&name) && name != "get");
        let payload = site.positional(1).filter(|_| is_second).cloned().unwrap_or(named).join(&self.query_of(site));
        let payload = payload.keeping(&|fact| matches!(fact, Fact::Data(_))).constant(false);
        let mut has_route = false;
        for (text, _) in address.texts().chain(option("url").into_iter().flat_map(Value::texts)) {
            let path =
                text.split_once("//").map_or(text.as_str(), |(_, rest)| rest.split_once('/').map_or("", |it| it.1));
            // An unknown start may be anybody's address, unless a setting says that it is our own.
            let is_own = !text.starts_with(HOLE) || self.is_own_address(address);
            let path = path.split(['?', '#']).next().filter(|_| is_own);
            for route in self.routes_for(method, path.unwrap_or_default()) {
                has_route = true;
                if payload.holds(Contents::DATA) {
                    self.add_to_cell(
                        Cell::Request(self.program.routes.all[route].0, route, method),
                        &payload,
                        site.line,
                    );
                }
            }
        }
        has_route
    }

    pub fn run_route(&mut self, module: ModuleId, route: usize, method: Option<Name>) {
        let payload = self.read_cell(Cell::Request(module, route, method)).unwrap_or_default();
        for handler in self.handlers(&self.program.routes.all[route].1, method) {
            let node = self.solver.cell(Cell::Payload(handler));
            self.solver.write(node, payload.clone());
            self.announce(Cell::Payload(handler));
        }
    }

    /// The application's own, if it has any. Otherwise its server may be any other unit of the repository.
    fn routes_for(&self, method: Option<Name>, path: &str) -> Vec<usize> {
        let program = self.program;
        let all = program.routes.matching(method, path);
        let by_unit = all.iter().map(|route| (program.unit(program.routes.all[*route].0), *route));
        let own = program.repository.units.nearest(program.unit(self.current_module()), by_unit);
        if own.is_empty() { all } else { own }
    }

    /// What follows each `key=` of an address that is written at the call.
    fn query_of(&mut self, site: &Site<'a>) -> Value {
        let Some(ExprKind::Text(parts)) = site.call.and_then(|call| call.positional(0)).map(|it| &it.kind) else {
            return Value::default();
        };
        let key = |text: &Expr| Some(Name::from(text.as_str()?.strip_suffix('=')?.rsplit_once(['?', '&'])?.1));
        let keyed = Vec::from_iter(parts.windows(2).filter_map(|pair| Some((key(&pair[0])?, &pair[1]))));
        Value::new(Vec::new(), keyed.into_iter().map(|(key, value)| (key, self.evaluate(value))).collect())
    }

    pub fn is_own_address(&mut self, address: &Value) -> bool {
        address.facts().iter().any(|fact| matches!(fact, Fact::Setting(name) if self.is(*name, Hint::OwnAddress)))
    }

    fn handlers(&mut self, route: &Route<'a>, method: Option<Name>) -> Vec<FunctionRef> {
        let module = self.current_module();
        let handler = match route.handler {
            Handler::Decorated(function) => return vec![FunctionRef { module, function }],
            Handler::Given(Expr { kind: ExprKind::Function(function), .. }) => {
                return vec![FunctionRef { module, function: *function }];
            }
            // `View.as_view()` is its class.
            Handler::Given(given) => {
                match given.as_call().filter(|call| call.arguments.is_empty()).map(|it| &it.callee.kind) {
                    Some(ExprKind::Member(class, _)) => self.evaluate(class),
                    _ => self.evaluate(given),
                }
            }
            Handler::Exported => {
                let named = self.export(module, method.map_or("GET".into(), |method| method.to_uppercase().into()));
                named.or_else(|| self.export(module, *DEFAULT)).unwrap_or_default()
            }
            Handler::Unknown => return Vec::new(),
        };
        let by_class = [method.unwrap_or("get".into()).to_lowercase().into(), Name::from("__invoke")];
        let methods =
            by_class.map(|name| self.member(&handler.only(|it| matches!(it, Fact::Class(_))), name, None, route.line));
        let callables = self.callables(&handler, false);
        callables.iter().chain(methods.iter().flat_map(Value::functions)).map(|closure| closure.function).collect()
    }

    pub fn run_handler(&mut self, handler: FunctionRef) {
        let payload = self.read_cell(Cell::Payload(handler)).unwrap_or_default();
        let payload = if self.semantics().has_accessors { with_property_names(&payload) } else { payload };
        let fields = payload.fields().iter().cloned().chain([(*PAYLOAD, payload.clone())]);
        let request = Value::new(Vec::new(), fields.collect());
        for name in AMBIENT_REQUESTS.map(Name::from) {
            self.set_local(name, if name.starts_with('_') { payload.clone() } else { request.clone() });
        }
        let parameters = &self.declaration(handler).parameters;
        let given =
            parameters.iter().enumerate().map(|(index, it)| self.part_of_request(index, it, &request, &payload));
        let given = Vec::from_iter(given);
        // A Rails controller reads its own `params`.
        let controller = self.program.class_of(handler).filter(|_| self.semantics().reads_by_calling);
        let controller = controller.map(|class| Value::from(Fact::Instance(class)).with_field(*PAYLOAD, payload));
        let slots = [controller].into_iter().chain(given).collect();
        self.run.has_callers_data = true;
        self.run_function(slots, false);
    }

    fn part_of_request(
        &mut self,
        index: usize,
        parameter: &Parameter,
        request: &Value,
        payload: &Value,
    ) -> Option<Value> {
        let declared_type = parameter.declared_type.as_ref().and_then(Expr::last_name);
        let body = parameter.decorators.iter().find(|decorator| self.is(decorator.last_name(), Hint::RequestPayload));
        if let Some(body) = body {
            let key = body.as_call().and_then(|call| call.positional(0)?.as_str());
            return key.map_or(Some(payload), |key| payload.field(key)).cloned();
        }
        if self.is(parameter.name, Hint::RequestObject) || self.is(declared_type, Hint::RequestObject) {
            return Some(request.clone());
        }
        // A framework may unpack the payload into a parameter, or parse it into that parameter's class.
        let is_whole = index == 0 && parameter.decorators.is_empty() && parameter.default.is_none();
        payload.field(parameter.name).or(Some(request).filter(|_| is_whole)).cloned()
    }
}
