//! The parts of Rails that read as a language of their own: routes, and an application's custom settings.

use crate::syntax::form::*;
use crate::syntax::make::*;
use crate::syntax::tree::Node;

pub fn is_routes(path: &str) -> bool {
    path.ends_with("config/routes.rb") || path.contains("config/routes/")
}

/// What `namespace :api` and `resource :account` put before the routes in their block.
pub fn prefix(name: Node, arguments: &[Entry]) -> Option<String> {
    const LONGEST_PART: usize = 80;
    let part = arguments.first()?.value.as_str().filter(|part| part.len() <= LONGEST_PART)?;
    matches!(name.text(), "namespace" | "resource").then(|| format!("/{part}"))
}

/// `get :export`, `get "people" => "people#index"` and `resources :people`, as `verb("/path", handler)`.
pub fn route(prefix: &str, name: Node, arguments: &mut Vec<Entry>) -> Option<Expr> {
    let verb = match name.text() {
        "resource" | "resources" | "match" => "route",
        verb @ ("get" | "post" | "put" | "patch" | "delete") => verb,
        _ => return None,
    };
    let (line, first) = (name.line(), arguments.first()?);
    let path = first.name().or_else(|| first.value.as_str())?;
    let opening = [format!("{prefix}/{}", path.trim_start_matches('/')).as_str(), name.text()]
        .map(|it| positional(string(line, it)));
    let block = arguments.pop_if(|last| last.name().is_some_and(|name| name == BLOCK));
    Some(call(variable(line, verb), opening.into_iter().chain(block).collect(), line))
}

/// `config.x.name` is one variable for the whole application, however `config` is reached.
pub fn custom_setting(node: Node) -> Option<Expr> {
    let holder = node.field("receiver").filter(|_| node.field("arguments").is_none())?.text();
    let is_custom = holder.ends_with("config.x") || holder.ends_with("configuration.x");
    let name = node.field("method").filter(|name| is_custom && !name.text().ends_with('?'))?;
    Some(at(name.line(), ExprKind::Global(format!("$x.{}", name.text()).into())))
}
