//! The C# of a Blazor component, line for line: its `@using`, `@inject` and `@code`.

use crate::paths::name_of;

/// `None` for a component that has no code. Each piece is a part of the component's class.
pub fn razor_code(path: &str, component: &str) -> Option<String> {
    let class = name_of(path).split('.').next()?.replace(|next: char| !next.is_alphanumeric(), "_");
    let is_shared = class == "_Imports";
    let (mut code, mut has_code) = (String::new(), false);
    // The braces that are open, inside a block.
    let mut depth = None;
    for line in component.trim_start_matches('\u{feff}').lines() {
        let mut text = line.trim().trim_end_matches(';');
        let opened = text.strip_prefix("@code").filter(|rest| rest.is_empty() || rest.trim_start().starts_with('{'));
        if depth.is_some() {
            code += line;
        } else if let Some(rest) = opened {
            code += &format!("partial class {class} {rest}");
            (depth, has_code, text) = (Some(0), true, rest);
        } else if let Some(namespace) = text.strip_prefix("@using ").filter(|rest| !rest.contains('(')) {
            code += &format!("{}using {namespace};", if is_shared { "global " } else { "" });
        } else if let Some(field) = text.strip_prefix("@inject ") {
            code += &format!("partial class {class} {{ {field}; }}");
        }
        let (opens, closes) = (text.matches('{').count(), text.matches('}').count());
        depth = depth.map(|open: usize| (open + opens).saturating_sub(closes)).filter(|open| *open > 0 || closes == 0);
        code.push('\n');
    }
    (has_code || is_shared).then_some(code)
}
