//! The shared form: what is left of a source file once its syntax is gone.

use crate::model::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// TypeScript and JSX included.
    #[serde(rename = "js")]
    JavaScript,
    Python,
    Php,
    Go,
    Ruby,
    /// Kotlin included, as the two share their libraries and call each other.
    Java,
    CSharp,
}

impl Language {
    pub const ALL: [Language; 7] = [
        Language::JavaScript,
        Language::Python,
        Language::Php,
        Language::Go,
        Language::Ruby,
        Language::Java,
        Language::CSharp,
    ];
}

/// An index into a repository's modules.
pub type ModuleId = u32;
/// An index into `Module::functions`.
pub type FunctionId = u32;
/// An index into `Module::classes`.
pub type ClassId = u32;
/// The function that holds a module's top-level statements.
pub const TOP_LEVEL: FunctionId = 0;

#[derive(Clone, Debug)]
pub struct Module {
    pub path: Name,
    pub language: Language,
    /// The scripts of an HTML page or server-side template, not of a component.
    pub is_page: bool,
    /// A namespace or package. PHP's has no leading backslash; Go's is `/` and the file's folder.
    pub namespace: Option<Name>,
    /// Wherever they stand: an import inside a function or a `try` binds for the whole file.
    pub imports: Vec<Import>,
    /// ES exports, Go's package clause and C#'s `global using`. CommonJS stays as assignments to `exports` and `module.exports`.
    pub exports: Vec<Export>,
    /// Every function, method and closure, however deeply nested.
    pub functions: Vec<Function>,
    pub classes: Vec<Class>,
}

#[derive(Clone, Debug)]
pub struct Import {
    /// `@scope/pkg/sub` or `./x`; `a.b` or `..b`; in PHP the whole name, `App\Models\User`.
    pub source: Name,
    pub binding: Binding,
    /// TypeScript's `import type`.
    pub type_only: bool,
    pub line: u32,
}

#[derive(Clone, Debug)]
pub enum Binding {
    /// `import 'x'`, and PHP's `use`, whose names the lowering has already made `Global`.
    Nothing,
    /// `import * as local`, `import a.b as local`. Python's `import a.b` is `Nothing` from `a.b`
    /// and `Whole` from `a`.
    Whole { local: Name },
    /// `import { member as local }`, `from x import member`. A default import is member `default`.
    Member { local: Name, member: Name },
    /// `from x import *` and `export * from 'x'`: every name, visible to importers too.
    Everything,
}

/// `export default <expression>` assigns to the local `#default`; `export { a as b } from 'x'`
/// imports to a local `#b`.
#[derive(Clone, Debug)]
pub struct Export {
    pub name: Name,
    pub local: Name,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    /// Its own name, else that of the variable, property or key that it is assigned to.
    pub name: Option<Name>,
    /// The function that it is written in; `None` for the top level.
    pub parent: Option<FunctionId>,
    /// Set for a method, not for a closure inside one.
    pub class: Option<ClassId>,
    /// Without Python's `self` or `cls`, which is `This` in the body.
    pub parameters: Vec<Parameter>,
    pub returns: Option<Expr>,
    /// Decorators and PHP attributes.
    pub decorators: Vec<Expr>,
    /// Read as a property: `get x()`, `@property`, `@cached_property`.
    pub is_getter: bool,
    /// It belongs to the class, where an instance may have a method of the same name.
    pub is_static: bool,
    /// It is called as a method of its first parameter.
    pub is_extension: bool,
    /// Function declarations come first in JavaScript and PHP, as they are hoisted.
    pub body: Vec<Stmt>,
    pub line: u32,
}

/// A destructured parameter is named `#0`, `#1`, ... and unpacked by assignments that open the
/// body; so is a promoted constructor property, which is also one of the class's `fields`.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: Name,
    pub kind: ParameterKind,
    pub declared_type: Option<Expr>,
    pub default: Option<Expr>,
    pub decorators: Vec<Expr>,
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterKind {
    Single,
    /// `...rest`, `*args`.
    Rest,
    /// `**kwargs`.
    Keywords,
}

#[derive(Clone, Debug, Default)]
pub struct Class {
    /// Without its namespace; `None` when anonymous.
    pub name: Option<Name>,
    /// A TypeScript interface or type alias, or a PHP interface: it has no code.
    pub is_type: bool,
    /// What it extends, then the traits that it uses, then what it implements; for a type alias,
    /// the types that it names.
    pub bases: Vec<Expr>,
    pub decorators: Vec<Expr>,
    /// Properties, class attributes, constants and enum cases. Python's nested `class Meta` is a
    /// field whose value is a `Class`.
    pub fields: Vec<ClassField>,
    /// Arrow functions held in fields included.
    pub methods: Vec<FunctionId>,
    /// Also one of `methods`.
    pub constructor: Option<FunctionId>,
    /// Its whole name, with dots, in a language whose names are linked.
    pub path: Option<Name>,
    /// The class that it is written in.
    pub outer: Option<ClassId>,
    /// A class may be written in several files. One part stands for the whole, and lists the others.
    pub whole: Option<(ModuleId, ClassId)>,
    pub parts: Vec<(ModuleId, ClassId)>,
    pub line: u32,
}

#[derive(Clone, Debug)]
pub struct ClassField {
    pub name: Name,
    /// In PHP, a docblock's `@var` stands in for a missing type.
    pub declared_type: Option<Expr>,
    pub value: Option<Expr>,
    /// Decorators, PHP attributes and docblock annotations such as `@ORM\Column(type="text")`.
    pub decorators: Vec<Expr>,
    pub line: u32,
}

#[derive(Clone, Debug)]
pub enum Stmt {
    /// Declarations of functions and classes are assignments of `Function` or `Class` to a `Name`.
    Expr(Expr),
    Return(Expr),
    Throw(Expr),
    Branch {
        kind: BranchKind,
        test: Option<Expr>,
        arms: Vec<Vec<Stmt>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BranchKind {
    /// One of the arms runs. A missing `else` is an empty arm.
    Choice,
    /// The only arm runs any number of times. It opens by assigning `Index(collection, Unknown)` to
    /// its variable.
    Loop,
    /// The first arm runs, then one of the others: the handlers, and last what runs when nothing was
    /// thrown. A `finally` follows as ordinary statements.
    Try,
}

/// Types are expressions too: a name, `Either` for a union or intersection, `Object` for a literal
/// type, `Call` for a generic, `List` for an array.
#[derive(Clone, Debug)]
pub struct Expr {
    /// For `Member`, the line of the member's name; for `Call`, that of its callee.
    pub line: u32,
    pub kind: ExprKind,
}

/// `await`, casts, parentheses, `!` assertions and optional chaining leave no trace.
#[derive(Clone, Debug)]
pub enum ExprKind {
    /// A variable, without PHP's `$`.
    Name(Name),
    /// A PHP class, fully qualified without a leading backslash (`X::class` too), or a function or
    /// constant as written, after `use function`. After linking, any class by its whole dotted name.
    Global(Name),
    /// `this`, `self`, `cls`, `$this`, `self::`, `static::`.
    This,
    /// `super`, `super()`, `parent::`.
    Super,
    /// `require('x')`, `import('x')`; PHP's `require` of a literal or `__DIR__ . 'x'` path.
    Import(Name),
    /// `a.b`, `$a->b`, `A::b`, and a subscript by a literal string: `a['b']`.
    Member(Box<Expr>, Name),
    /// Any other subscript; `$a[]` has an `Unknown` index.
    Index(Box<Expr>, Box<Expr>),
    /// A tagged template is a call of its tag with one `Text`.
    Call(Box<Call>),
    /// Also a dictionary, and a PHP array with at least one key.
    Object(Vec<Entry>),
    /// A spread item stands as `Index(item, Unknown)`.
    List(Vec<Expr>),
    /// A string without holes, escapes decoded.
    Str(Name),
    /// A template, f-string, `+` or `.` chain, or `%` format, flattened into its parts in order.
    Text(Vec<Expr>),
    /// One of these: `?:` (its condition is a `Test` placed first), `||`, `??`, `or`, `|`, `match`.
    /// `a && b` is `Either[Test(a), b]`.
    Either(Vec<Expr>),
    /// A comparison, negation, `typeof`, `isset`, `delete` or arithmetic: the operator and its
    /// operands. The result holds none of their data.
    Test(Name, Vec<Expr>),
    Element(Box<Element>),
    Number(f64),
    Bool(bool),
    Null,
    Function(FunctionId),
    Class(ClassId),
    /// `a += b` assigns `Text[a, b]`. Destructuring is unpacked into one assignment for each name,
    /// from a `Member` or `Index` of the source, or of a temporary named `#n`.
    Assign(Box<Assign>),
    /// Statements, then a value: a comprehension or a comma expression.
    Block(Vec<Stmt>, Box<Expr>),
    /// What a handler is given. The assignment's declared type says which errors it takes.
    Caught,
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub callee: Expr,
    pub arguments: Vec<Entry>,
    /// The `T` of `f<T>()`.
    pub types: Box<[Expr]>,
    pub is_new: bool,
    pub end_line: u32,
}

/// An argument, a property of an object or an attribute of an element.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Key,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub enum Key {
    Positional,
    Named(Name),
    Computed(Box<Expr>),
    /// `...x`, `*x`, `**x`.
    Spread,
}

#[derive(Clone, Debug)]
pub struct Assign {
    pub target: Expr,
    pub value: Expr,
    /// It makes a variable of this function: `const`, `let`, `var`, a declaration, and in Python
    /// and PHP any assignment to a plain name that is not `global` or `nonlocal`.
    pub declares: bool,
    pub declared_type: Option<Expr>,
}

/// JSX.
#[derive(Clone, Debug)]
pub struct Element {
    /// `Str` for an HTML tag, a name or member for a component, `Unknown` for a fragment.
    pub tag: Expr,
    pub attributes: Vec<Entry>,
    /// Text that is not blank is a `Str`.
    pub children: Vec<Expr>,
}

/// The argument and parameter that hold a Ruby block.
pub const BLOCK: &str = "#block";
/// The variable that holds the object whose members a Kotlin function or lambda may name bare.
pub const IMPLICIT_RECEIVER: &str = "#receiver";
/// The decorator of a record or data class, whose text shows its fields.
pub const RECORD: &str = "#record";
/// The decorator of a parameter that stands for its caller's variable, as C#'s `out` and PHP's `&` make it.
pub const REFERENCE: &str = "#reference";
