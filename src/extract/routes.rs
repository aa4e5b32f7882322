//! The routes that code declares, however its framework does it.

use crate::catalogue::signs::lists;
use crate::model::Name;
use crate::syntax::{Call, Entry, Expr, ExprKind, FunctionId, Module, walk_body};

const METHODS: [&str; 5] = ["get", "post", "put", "patch", "delete"];
/// Folders below which a script's path is its route.
const ROUTE_FOLDERS: [&str; 4] = ["pages/", "app/", "routes/", "server/"];

pub struct Route<'a> {
    /// As written. It is an HTTP method only if `is_method` says so.
    pub verb: Name,
    /// Without any prefix under which its router is mounted.
    pub path: String,
    pub line: u32,
    pub handler: Handler<'a>,
}

#[derive(Clone, Copy)]
pub enum Handler<'a> {
    /// Given to a router, which may be in a function.
    Given(&'a Expr),
    Decorated(FunctionId),
    /// What the file exports under the method's name, or by default.
    Exported,
    Unknown,
}

pub fn of_module(module: &Module) -> Vec<Route<'_>> {
    let mut routes = Vec::from_iter(of_file(module));
    for (function, id) in module.functions.iter().zip(0..) {
        routes.extend(of_decorators(module, id));
        walk_body(&function.body, &mut |expr| match &expr.kind {
            ExprKind::Call(call) => routes.extend(of_call(call, expr.line)),
            ExprKind::Object(entries) => routes.extend(of_object(entries)),
            _ => {}
        });
    }
    routes
}

/// `app.get('/x', handler)`, `Route::get('x', ...)`, `path("x/", view)`.
pub fn of_call(call: &Call, line: u32) -> Option<Route<'_>> {
    let path = call.positional(0)?.as_str()?;
    let last = call.arguments.get(1..)?.last()?;
    let verb = call.callee.last_name().map(verb_of).filter(|verb| is_routing(*verb))?;
    // Go's patterns may open with their method: `GET /people/{id}`.
    let (verb, path) = match path.split_once(' ') {
        Some((method, path)) if is_method(method) && !is_method(&verb) => (method.into(), Name::from(path)),
        _ => (verb, path),
    };
    let is_declared = match call.callee.root().kind {
        ExprKind::Global(router) => lists(router).has("routing"),
        // Rails: `delete "account", to: "accounts#destroy"`.
        ExprKind::Name(name) if name == verb => !is_method(&verb) || call.keyword("to").is_some(),
        _ => false,
    };
    let handler = if last.name().is_some() { call.positional(1) } else { Some(&last.value) };
    let handler = handler.map_or(Handler::Unknown, Handler::Given);
    (path.starts_with('/') || is_declared).then(|| Route { verb, path: path.to_string(), line, handler })
}

/// `@app.delete("/x")`, `@Get(':email')` in a `@Controller('users')`, `#[Route('/x', methods: ['DELETE'])]`.
pub fn of_decorators(module: &Module, id: FunctionId) -> impl Iterator<Item = Route<'_>> {
    let function = &module.functions[id as usize];
    let path_of = |call: &Call| call.positional(0).or_else(|| call.keyword("path")).and_then(Expr::as_str);
    function.decorators.iter().filter_map(move |decorator| {
        let (call, verb) =
            decorator.as_call().zip(decorator.last_name().map(verb_of).filter(|verb| is_routing(*verb)))?;
        let class = function.class.and_then(|id| module.classes.get(id as usize));
        let prefix = class.and_then(|class| class.decorators.iter().filter_map(Expr::as_call).find_map(path_of));
        let method = match call.keyword("methods").map(|methods| &methods.kind) {
            Some(ExprKind::List(methods)) => methods.last().and_then(Expr::as_str),
            _ => None,
        };
        let path = format!("{}/{}", prefix.unwrap_or_default(), path_of(call).unwrap_or_default());
        Some(Route { verb: method.unwrap_or(verb), path, line: decorator.line, handler: Handler::Decorated(id) })
    })
}

/// `{ method: 'GET', path: '/users/:email' }`.
pub fn of_object(entries: &[Entry]) -> Option<Route<'_>> {
    let value =
        |key: &str| entries.iter().find(|entry| entry.name().is_some_and(|name| name == key)).map(|it| &it.value);
    let written = value("path")?;
    let path = written.as_str().filter(|path| path.starts_with('/'))?.to_string();
    let verb = value("method").and_then(Expr::as_str).unwrap_or_default();
    Some(Route { verb, path, line: written.line, handler: value("handler").map_or(Handler::Unknown, Handler::Given) })
}

/// `pages/api/users/[email].ts`, and `app/account/route.ts` with a function for each method.
pub fn of_file(module: &Module) -> Option<Route<'_>> {
    let path = file_route(&module.path).filter(|_| crate::lang::semantics(module.language).has_default_exports)?;
    Some(Route { verb: Name::default(), path: path.into(), line: 1, handler: Handler::Exported })
}

fn file_route(path: &str) -> Option<&str> {
    let (stem, _) = path.rsplit_once('.')?;
    let (folder, start) = ROUTE_FOLDERS.iter().find_map(|folder| {
        let mut starts = stem.match_indices(folder).map(|(at, _)| at);
        Some((*folder, starts.find(|at| *at == 0 || stem[..*at].ends_with('/'))?))
    })?;
    let route = &stem[start + folder.len()..];
    match folder {
        "app/" if !route.starts_with("routes/") => route.strip_suffix("route").or_else(|| route.strip_suffix("page")),
        "server/" => route.strip_prefix("api/"),
        _ => Some(route),
    }
}

pub fn is_method(name: &str) -> bool {
    METHODS.iter().any(|method| name.eq_ignore_ascii_case(method))
}

/// `Get` for Spring's `GetMapping` and ASP.NET's `HttpGet` and `MapGet`; `route` where no method is named.
fn verb_of(name: Name) -> Name {
    let verb = name.strip_suffix("Mapping").or_else(|| name.strip_prefix("Http")).or_else(|| name.strip_prefix("Map"));
    match verb {
        Some(verb) if is_method(verb) => verb.into(),
        _ if name == "RequestMapping" || name == "HandleFunc" => "route".into(),
        _ => name,
    }
}

fn is_routing(verb: Name) -> bool {
    is_method(&verb) || verb.len() <= "api_route".len() && lists(verb).has("routing")
}

/// The name in `:x`, `{x}`, `{x:int}`, `[x]`, `[...x]`, `$x`, `<str:x>` or `(?P<x>...)`.
pub fn parameter_name(part: &str) -> Option<&str> {
    let inner = match part.split_once('<').filter(|(before, _)| !before.contains('{')) {
        Some((_, rest)) => rest.split('>').next()?.rsplit(':').next()?,
        None => part.strip_prefix([':', '$']).or_else(|| Some(part.split_once(['{', '['])?.1))?,
    };
    inner.split(|character: char| !character.is_alphanumeric() && character != '_').find(|word| !word.is_empty())
}
