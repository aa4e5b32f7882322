//! How code reads a setting. Every stage asks here, so that they agree.

use crate::catalogue::frameworks::{FRAMEWORKS, Hint, Hints};
use crate::model::Name;
use crate::syntax::{Call, Expr, ExprKind, Language};

/// A place where code reads an environment variable, or another setting.
pub struct Read<'a> {
    pub variable: Name,
    pub default: Option<&'a Expr>,
}

/// Whether the properties of an object with these hints are settings: `process.env`, `config`.
pub fn is_holder(owner: Hints) -> bool {
    owner.has(Hint::Settings)
}

/// Whether a call reads the setting that its first argument names: `getenv(key)`, `config.get(key)`, `env.bool('X')`.
pub fn is_reader(callee: Hints, owner: Hints, key: Option<Name>) -> bool {
    let is_typed_read = || key.is_some_and(|key| is_variable(&key)) && !callee.has(Hint::Mutator);
    callee.has(Hint::SettingReader) || is_holder(owner) && (callee.has(Hint::Lookup) || is_typed_read())
}

/// Whether a file's top-level values are the settings that real people's data meets.
pub fn is_settings_file(path: &str) -> bool {
    let mut parts =
        path.rsplit('/').take(2).map(|part| FRAMEWORKS.hints(part.rsplit_once('.').map_or(part, |(stem, _)| stem)));
    parts.clone().any(|part| part.has(Hint::SettingsFile)) && !parts.any(|part| part.has(Hint::NotProduction))
}

/// A call that reads a setting by its key: `config('mail.days')`, `config.get(key, default)`, `getattr(settings, key)`.
pub fn key_read(language: Language, call: &Call) -> Option<Read<'_>> {
    let is_reflected = call.callee.last_name().is_some_and(|name| name == "getattr")
        && call.positional(0).is_some_and(|owner| is_holder(hints(language, owner)));
    let first = usize::from(is_reflected);
    let variable = call.positional(first)?.as_str()?;
    let owner =
        if let ExprKind::Member(owner, _) = &call.callee.kind { hints(language, owner) } else { Hints::default() };
    let default = call.positional(first + 1).or_else(|| call.keyword("default"));
    (is_reflected || is_reader(hints(language, &call.callee), owner, Some(variable)))
        .then_some(Read { variable, default })
}

/// Whether the properties of this object are settings.
pub fn holds_settings(language: Language, owner: &Expr) -> bool {
    is_holder(hints(language, owner))
}

fn hints(language: Language, expr: &Expr) -> Hints {
    expr.last_name().map(|name| FRAMEWORKS.hints_in(language, &name)).unwrap_or_default()
}

/// `process.env.X`, `env('X', default)`, `os.getenv('X') or default` and their like.
pub fn variable_read(language: Language, expr: &Expr) -> Option<Read<'_>> {
    match &expr.kind {
        ExprKind::Member(owner, name) if is_variable(name) && holds_settings(language, owner) => {
            Some(Read { variable: *name, default: None })
        }
        ExprKind::Call(call) if call.positional(0)?.as_str().is_some_and(|name| is_variable(&name)) => {
            key_read(language, call)
        }
        ExprKind::Either(options) => match options.as_slice() {
            [first, default] if default.as_str().is_some() => {
                Some(Read { default: Some(default), ..variable_read(language, first)? })
            }
            _ => None,
        },
        _ => None,
    }
}

pub fn is_variable(name: &str) -> bool {
    name.len() < 80
        && name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'))
}

/// The variables of a `.env` file, with their values and lines. It also serves for templated YAML, which no parser takes.
pub fn variables_in(text: &str) -> impl Iterator<Item = (&str, &str, u32)> {
    (1..).zip(text.lines()).filter_map(|(line, text)| {
        let text = text.trim_start().trim_start_matches("export ").trim_start_matches("- ");
        match pair(text, ['=', ':'])? {
            (name, value) if is_variable(name) => Some((name, value, line)),
            ("name", name) if is_variable(name) => Some((name, "", line)),
            _ => None,
        }
    })
}

/// A key, and its value without quotes or a comment.
pub fn pair<const N: usize>(text: &str, separators: [char; N]) -> Option<(&str, &str)> {
    let (key, value) = text.split_once(separators)?;
    let value = value.trim();
    let value = match value.chars().next() {
        Some(quote @ ('"' | '\'')) => value[1..].split(quote).next()?,
        Some('#') => "",
        _ => value.split(" #").next()?.trim_end(),
    };
    Some((key.trim_end(), value))
}
