//! What classes declare that a query leans on: the type of a repository, and a model's named scopes.

use ustr::UstrMap;

use crate::catalogue::signs::noun;
use crate::evidence::FunctionRef;
use crate::model::Name;
use crate::syntax::{Class, ClassField, Expr, ExprKind, Module};

#[derive(Default)]
pub struct Declarations<'m> {
    classes: UstrMap<&'m Class>,
    /// By the name that a query calls it by, each with its class.
    scopes: UstrMap<Vec<(Name, FunctionRef)>>,
}

impl<'m> Declarations<'m> {
    pub fn of(modules: &'m [Module]) -> Self {
        let mut found = Declarations::default();
        for (module, id) in modules.iter().zip(0..) {
            for (name, class) in module.classes.iter().filter_map(|class| Some((class.name?, class))) {
                found.classes.entry(name).or_insert(class);
                for (scope, function) in scopes(class, module) {
                    found.scopes.entry(scope).or_default().push((name, FunctionRef { module: id, function }));
                }
            }
        }
        found
    }

    /// The scope of that name in the model's class or its manager's, else the only one.
    pub fn scope(&self, name: Name, model: Option<Name>) -> Option<FunctionRef> {
        let all = self.scopes.get(&name)?;
        let own = all.iter().filter(|(class, _)| model.is_some_and(|model| class.starts_with(model.as_str())));
        own.min_by_key(|(class, _)| class.len()).or(all.first().filter(|_| all.len() == 1)).map(|(_, scope)| *scope)
    }

    /// `Visit` and `Repository` for `Repository<Visit>`, and for an interface that extends it.
    pub fn names_in_type(&self, declared: &Expr) -> Vec<Name> {
        let own = declared.last_name();
        let bases = own.and_then(|name| self.classes.get(&name)).into_iter().flat_map(|class| &class.bases);
        let generics = || std::iter::once(declared).chain(bases.clone()).filter_map(Expr::as_call);
        let held = generics().filter_map(|generic| generic.positional(0)?.last_name());
        held.chain(own).chain(generics().filter_map(|generic| generic.callee.last_name())).collect()
    }
}

/// Rails' `scope :lapsed, -> { … }`, Laravel's `scopeLapsed`, and the methods of Django's managers.
fn scopes(class: &Class, module: &Module) -> Vec<(Name, u32)> {
    let declared = class.decorators.iter().filter(|it| it.last_name().is_some_and(|name| name == "scope"));
    let declared = declared.filter_map(Expr::as_call).filter_map(|call| match call.positional(1)?.kind {
        ExprKind::Function(id) => Some((call.positional(0)?.as_str()?, id)),
        _ => None,
    });
    let is_manager =
        class.bases.iter().filter_map(Expr::last_name).any(|base| base.ends_with("QuerySet") || base == "Manager");
    let methods = class.methods.iter().filter_map(|id| {
        let name = module.functions[*id as usize].name?;
        let rest = name.strip_prefix("scope").filter(|rest| rest.starts_with(|it: char| it.is_ascii_uppercase()));
        let called = rest.map(|rest| Name::from(&(rest[..1].to_ascii_lowercase() + &rest[1..])));
        // A manager's own `filter` or `delete` is not every model's.
        Some((called.or((is_manager && noun(&name).is_some()).then_some(name))?, *id))
    });
    declared.chain(methods).collect()
}

/// The field of that name in the class that a function is written in.
pub fn field(module: &Module, function: u32, name: Name) -> Option<&ClassField> {
    let mut outwards = std::iter::successors(module.functions.get(function as usize), |inner| {
        module.functions.get(inner.parent? as usize)
    });
    let class = &module.classes[outwards.find_map(|function| function.class)? as usize];
    class.fields.iter().find(|field| field.name == name)
}
