//! All that differs by language, one folder for each. Knows no vendor and no law.

mod csharp;
mod go;
mod java;
mod javascript;
mod kotlin;
mod link;
mod page;
mod php;
mod python;
mod resolver;
mod ruby;
mod semantics;
#[cfg(test)]
mod tests;

pub use self::javascript::resolver::{Packages, PathAlias, Workspace};
pub use self::link::link;
pub use self::page::{TEMPLATE_FUNCTION, with_template};
pub use self::resolver::{Imported, Resolver, Resolvers, Symbol};
pub use self::semantics::Semantics;

use self::javascript::grammar::{JAVASCRIPT, TSX, TYPESCRIPT};
use self::page::{Holes, Markup, Script};
use self::php::grammar::PHP;
use self::python::grammar::PYTHON;
use crate::checkout::{File, Kind};
use crate::syntax::builder::Builder;
use crate::syntax::{Language, Module, TOP_LEVEL, parse};

#[derive(Default)]
pub struct Lowered {
    pub module: Option<Module>,
    /// Code in a second language: the JavaScript of a PHP page, or the PHP of a Blade template.
    pub embedded: Option<Module>,
    /// Why the file was not fully read.
    pub gap: Option<String>,
}

pub fn semantics(language: Language) -> &'static Semantics {
    match language {
        Language::JavaScript => &javascript::SEMANTICS,
        Language::Python => &python::SEMANTICS,
        Language::Php => &php::SEMANTICS,
        Language::Go => &go::SEMANTICS,
        Language::Ruby => &ruby::SEMANTICS,
        Language::Java => &java::SEMANTICS,
        Language::CSharp => &csharp::SEMANTICS,
    }
}

/// Lowers a source file, or the scripts of a page or component.
pub fn lower(file: &File, text: &str) -> Lowered {
    let whole = |dialect| vec![Script::new(text, 1, dialect)];
    let (language, scripts) = match file.kind {
        Kind::JavaScript => (Language::JavaScript, whole(&JAVASCRIPT)),
        Kind::TypeScript => (Language::JavaScript, whole(&TYPESCRIPT)),
        Kind::Tsx => (Language::JavaScript, whole(&TSX)),
        Kind::Python => (Language::Python, whole(&PYTHON)),
        Kind::Php => (Language::Php, whole(&PHP)),
        Kind::Go => (Language::Go, whole(&go::GO)),
        Kind::Ruby => (Language::Ruby, whole(&ruby::RUBY)),
        Kind::Java => (Language::Java, whole(&java::JAVA)),
        Kind::Kotlin => (Language::Java, whole(&kotlin::KOTLIN)),
        Kind::CSharp => (Language::CSharp, whole(&csharp::CSHARP)),
        Kind::Component if file.path.ends_with(".astro") => (Language::JavaScript, page::astro_scripts(text)),
        Kind::Component => (Language::JavaScript, page::html_scripts(text, Markup::Component)),
        Kind::Page if file.path.ends_with(".haml") || file.path.ends_with(".slim") => (
            Language::JavaScript,
            page::filter_scripts(text).into_iter().chain(page::html_scripts(text, Markup::Template)).collect(),
        ),
        Kind::Page if file.path.ends_with(".erb") => (
            Language::JavaScript,
            page::helper_scripts(text).into_iter().chain(page::html_scripts(text, Markup::Template)).collect(),
        ),
        Kind::Page => (Language::JavaScript, page::html_scripts(text, Markup::Template)),
        Kind::Pug => (Language::JavaScript, page::pug_scripts(text)),
        _ => return Lowered::default(),
    };
    let own = lower_scripts(file, language, scripts);
    let embedded = lower_embedded(file, text).unwrap_or_default();
    Lowered { module: own.module, embedded: embedded.module, gap: own.gap.or(embedded.gap) }
}

fn lower_embedded(file: &File, text: &str) -> Option<Lowered> {
    match file.kind {
        Kind::Php if text.contains("?>") => Some(lower_scripts(file, Language::JavaScript, page::php_scripts(text))),
        Kind::Page if file.path.ends_with(".razor") => {
            let code = page::razor_code(&file.path, text)?;
            Some(lower_scripts(file, Language::CSharp, vec![Script::new(&code, 1, &csharp::CSHARP)]))
        }
        Kind::Page if file.path.ends_with(".blade.php") => {
            Some(lower_scripts(file, Language::Php, vec![Script::new(&page::blade_code(text)?, 1, &PHP)]))
        }
        _ => None,
    }
}

fn lower_scripts(file: &File, language: Language, scripts: Vec<Script>) -> Lowered {
    let is_page = language == Language::JavaScript && matches!(file.kind, Kind::Page | Kind::Pug | Kind::Php);
    if is_page && scripts.is_empty() {
        return Lowered::default();
    }
    let mut builder = Builder::new(file.path, language, is_page);
    for script in scripts {
        let decoded = script.attribute.map(|attribute| attribute.code(script.text, file.kind == Kind::Pug));
        let decoded = decoded.or_else(|| script.is_marked.then(|| page::without_line_marks(script.text)));
        let script = Script { text: decoded.as_deref().unwrap_or(script.text), ..script };
        if is_page {
            let (text, holes) = page::without_template_syntax(script.text);
            add_script(Script { text: &text, ..script }, &holes, &mut builder);
        } else {
            add_script(script, &Holes::default(), &mut builder);
        }
    }
    Lowered { module: Some(builder.module), embedded: None, gap: builder.gap }
}

fn add_script(script: Script, holes: &Holes, builder: &mut Builder) {
    let Some(parsed) = parse::parse(script.dialect, script.text, script.line) else {
        builder.gap = Some("it takes too much work to parse".into());
        return;
    };
    if let Some(line) = parsed.error {
        builder.gap.get_or_insert_with(|| format!("the syntax at line {line} was not understood; the rest was read"));
    }
    let root = parsed.tree.root();
    let statements = match builder.module.language {
        Language::JavaScript if script.attribute.is_some() => javascript::lower_handler(root, holes, builder),
        Language::JavaScript => javascript::lower(root, holes, builder),
        Language::Python => python::lower(root, builder),
        Language::Php => php::lower(root, builder),
        Language::Go => go::lower(root, builder),
        Language::Ruby => ruby::lower(root, builder),
        Language::Java if std::ptr::eq(script.dialect, &kotlin::KOTLIN) => kotlin::lower(root, builder),
        Language::Java => java::lower(root, builder),
        Language::CSharp => csharp::lower(root, builder),
    };
    builder.function(TOP_LEVEL).body.extend(statements);
}
