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
    let whole = opening[0].value.as_str()?;
    let actions =
        match arguments.iter().find(|it| it.name().is_some_and(|name| name == "to")).or(first.name().map(|_| first)) {
            _ if name.text().starts_with("resource") => {
                let controller = format!("{path}{}", if path.ends_with('s') { "" } else { "s" });
                vec![
                    (whole.to_string(), format!("{controller}#create")),
                    (format!("{whole}/:id"), format!("{controller}#update")),
                ]
            }
            target => Vec::from_iter(
                target.and_then(|it| it.value.as_str()).map(|action| (whole.to_string(), action.to_string())),
            ),
        };
    let handled = actions.into_iter().filter_map(|(path, action)| {
        let handler = handler(line, &format!("{prefix}/{action}"))?;
        Some(Stmt::Expr(call(
            variable(line, "route"),
            vec![positional(string(line, &path)), positional(handler)],
            line,
        )))
    });
    let handled = Vec::from_iter(handled);
    let nested = arguments.pop_if(|last| last.name().is_some_and(|name| name == BLOCK));
    Some(block(handled, call(variable(line, verb), opening.into_iter().chain(nested).collect(), line)))
}

/// `Admin::PeopleController.create` for `admin/people#create`.
fn handler(line: u32, action: &str) -> Option<Expr> {
    const DEEPEST: usize = 8;
    let (controller, method) = action.split_once('#')?;
    let path = format!("{controller}_controller");
    let mut constants = path.split('/').filter(|part| !part.is_empty()).take(DEEPEST).map(crate::words::pascal_case);
    let outermost = variable(line, constants.next()?.as_str());
    Some(member(line, constants.fold(outermost, |outer, name| member(line, outer, name.as_str())), method))
}

/// `config.x.name` is one variable for the whole application, however `config` is reached.
pub fn custom_setting(node: Node) -> Option<Expr> {
    let holder = node.field("receiver").filter(|_| node.field("arguments").is_none())?.text();
    let is_custom = holder.ends_with("config.x") || holder.ends_with("configuration.x");
    let name = node.field("method").filter(|name| is_custom && !name.text().ends_with('?'))?;
    Some(at(name.line(), ExprKind::Global(format!("$x.{}", name.text()).into())))
}
