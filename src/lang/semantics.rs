//! What the later stages must know of a language. Nothing has a default, so a new language answers it all.

pub struct Semantics {
    /// A name that nothing declares or imports may be a library's, as `fetch` and `print` are.
    pub has_ambient_names: bool,
    /// Those names include what vendors' scripts define, and the browser's storage.
    pub runs_in_browser: bool,
    /// Writing to an item of an undeclared variable declares it.
    pub writes_declare: bool,
    /// Lists and maps are copied when assigned or passed, so only objects are shared.
    pub copies_collections: bool,
    /// A class may extend a list or a map, so `self.append(x)` can change the object.
    pub extends_collections: bool,
    /// There is no `new`: calling a name with a capital makes an object.
    pub capitals_construct: bool,
    /// Printing an object shows its fields.
    pub prints_fields: bool,
    /// Calling or spreading a module means its default export.
    pub has_default_exports: bool,
    /// A method and a property may share a name.
    pub separates_methods: bool,
    /// An import that binds nothing names a class or function, and not a file.
    pub imports_globals: bool,
    /// A file of configuration gives its name to the settings in it, as `config/mail.php` does to `mail.*`.
    pub names_settings_by_file: bool,
    /// Schemas, and the controls of forms, are declared by calls that take object literals.
    pub builds_schemas_from_objects: bool,
    /// A model's columns are assignments in its class, where other languages mark or list properties.
    pub assigns_columns: bool,
    /// A type implements every interface whose methods it has.
    pub has_structural_interfaces: bool,
    /// Several methods of a class may share a name, and a call means those that fit it.
    pub has_overloads: bool,
    /// A field is read by a call, `user.email()` or `user.getEmail()`, and may be set by one.
    pub has_accessors: bool,
    /// Every property is read by a call, so an unknown method without arguments is taken for one.
    pub reads_by_calling: bool,
    /// A function that is given to a client fills in what the client sends.
    pub configures_by_callback: bool,
    /// Keywords that name no parameter are one positional argument.
    pub gathers_keywords: bool,
    /// A mailer's method renders the template of its name, which sees the mailer's fields.
    pub renders_by_convention: bool,
    /// A log entry may be built by a chain of calls, or written by a method that the project declares for the logger.
    pub builds_log_entries: bool,
    /// Code reads the keys of property files, and a container fills classes from them.
    pub has_property_files: bool,
    /// How bare names are linked; `None` where a file says what each of its names means.
    pub lookup: Option<super::link::Lookup>,
    /// In a library's path, what follows the package, if that differs from what follows a member.
    pub package_separator: Option<char>,
    pub member_separator: char,
}
