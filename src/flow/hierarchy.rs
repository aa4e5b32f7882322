//! Which classes inherit from which, and where a member is declared.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::FunctionRef;
use super::engine::Engine;
use super::fact::{ClassRef, Fact};
use super::naming::NameId;
use super::overloads::Shape;
use super::value::Value;
use crate::catalogue::frameworks::Hint;
use crate::model::Name;
use crate::syntax::{Class, Expr, ExprKind, Stmt};

/// What has been worked out. An answer that met an unfinished module is worked out again.
#[derive(Default)]
pub struct Hierarchy {
    lineages: FxHashMap<ClassRef, Rc<Lineage>>,
    /// A class may be its own ancestor.
    in_progress: FxHashSet<ClassRef>,
    descendants: FxHashMap<ClassRef, Rc<[ClassRef]>>,
    members: FxHashMap<(ClassRef, NameId), Rc<Member>>,
    overrides: FxHashMap<(ClassRef, NameId), Rc<[ClassRef]>>,
    pub overloads: FxHashMap<(FunctionRef, Shape), Rc<[FunctionRef]>>,
}

#[derive(Default)]
pub struct Lineage {
    /// The class, then its ancestors, in the order in which members are found.
    pub classes: Vec<ClassRef>,
    /// Clients of libraries among the ancestors.
    pub clients: Value,
}

/// The declarations of one name among some classes.
#[derive(Default)]
pub struct Member {
    pub method: Option<FunctionRef>,
    /// The classes that declare it as a field or assign to it, up to the first that gives it a value.
    pub holders: Vec<ClassRef>,
}

impl Member {
    pub fn is_missing(&self) -> bool {
        self.method.is_none() && self.holders.is_empty()
    }
}

impl<'a> Engine<'a> {
    pub fn class(&self, class: ClassRef) -> &'a Class {
        self.program.class(class)
    }

    /// Works something out, and says whether the answer is final.
    fn is_final<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let before = self.solver.early_reads();
        (work(self), self.solver.early_reads() == before)
    }

    pub fn lineage(&mut self, class: ClassRef) -> Rc<Lineage> {
        if let Some(lineage) = self.hierarchy.lineages.get(&class) {
            return lineage.clone();
        }
        let mut lineage = Lineage { classes: vec![class], clients: Value::default() };
        if !self.has_stack_left() {
            self.note_gap(class.module, "its classes inherit too deeply to follow to the end");
        }
        if !self.has_stack_left() || !self.hierarchy.in_progress.insert(class) {
            return Rc::new(lineage);
        }
        let mut is_final = true;
        for base in &self.class(class).bases {
            let (named, is_settled) = self.is_final(|engine| engine.in_module(class.module, |it| it.base_class(base)));
            is_final &= is_settled || !named.is_unknown();
            is_final &= self.inherit(&mut lineage, &named);
        }
        if !self.class(class).decorators.is_empty() && self.class(class).path.is_some() {
            lineage.clients = self.in_module(class.module, |it| it.declared_clients(class, lineage.clients));
        }
        self.hierarchy.in_progress.remove(&class);
        let lineage = Rc::new(lineage);
        if is_final {
            self.hierarchy.lineages.insert(class, lineage.clone());
        }
        lineage
    }

    fn base_class(&mut self, base: &'a Expr) -> Value {
        let base = match &base.kind {
            ExprKind::Call(generic) => &generic.callee,
            ExprKind::Index(generic, _) => generic,
            _ => base,
        };
        let named = self.receiver(base);
        self.contents_of_module(named)
    }

    /// Returns whether the base's own lineage is final.
    fn inherit(&mut self, lineage: &mut Lineage, base: &Value) -> bool {
        let mut is_final = true;
        let built = base.clients().map(|client| Value::from(client.built()));
        lineage.clients = Value::any_of(built).join(&lineage.clients);
        for fact in base.facts() {
            let Fact::Class(parent) = fact else { continue };
            let inherited = self.lineage(*parent);
            is_final &= self.hierarchy.lineages.contains_key(parent) || self.hierarchy.in_progress.contains(parent);
            let new: Vec<_> = inherited.classes.iter().filter(|class| !lineage.classes.contains(class)).collect();
            lineage.classes.extend(new);
            lineage.clients = std::mem::take(&mut lineage.clients).join(&inherited.clients);
        }
        is_final
    }

    pub fn extends(&mut self, class: ClassRef, base: ClassRef) -> bool {
        class == base || self.lineage(class).classes.contains(&base)
    }

    /// By name alone, which is cheap.
    pub fn may_have_subclasses(&self, class: ClassRef) -> bool {
        self.class(class).name.is_some_and(|name| self.program.index.subclasses.contains_key(&name))
    }

    /// What a method runs on when no caller says. In a concern, that is a row of a model which includes it.
    pub fn any_instance(&mut self, class: ClassRef) -> Value {
        let own = Value::from(Fact::Instance(class));
        if !self.module(class.module).path.contains("/concerns/") {
            return own;
        }
        match self.descendants(class)[..] {
            [only] if self.entity_of(&Fact::Class(only).into()).is_some() => Fact::Instance(only).into(),
            _ => own,
        }
    }

    fn descendants(&mut self, class: ClassRef) -> Rc<[ClassRef]> {
        if let Some(known) = self.hierarchy.descendants.get(&class) {
            return known.clone();
        }
        let (mut found, mut seen) = (vec![class], FxHashSet::from_iter([class]));
        let (mut next, mut is_final) = (0, true);
        while let Some(base) = found.get(next).copied() {
            let candidates = self.class(base).name.and_then(|name| self.program.index.subclasses.get(&name));
            for &candidate in candidates.into_iter().flatten() {
                if self.extends(candidate, base)
                    && self.program.may_meet(candidate.module, base.module)
                    && seen.insert(candidate)
                {
                    found.push(candidate);
                }
                is_final &= self.hierarchy.lineages.contains_key(&candidate);
            }
            next += 1;
        }
        let found: Rc<[ClassRef]> = found[1..].into();
        if is_final {
            self.hierarchy.descendants.insert(class, found.clone());
        }
        found
    }

    /// The member as instances of exactly this class have it.
    pub fn inherited(&mut self, class: ClassRef, name: Name) -> Rc<Member> {
        if let Some(member) = self.hierarchy.members.get(&(class, name.into())) {
            return member.clone();
        }
        let lineage = self.lineage(class);
        let member = Rc::new(self.declared_among(&lineage.classes, name));
        if self.hierarchy.lineages.contains_key(&class) {
            self.hierarchy.members.insert((class, name.into()), member.clone());
        }
        member
    }

    pub fn declared_among(&self, classes: &[ClassRef], name: Name) -> Member {
        let mut member = Member::default();
        for &class in classes {
            let in_part = |part| Some((part, self.class(part).fields.iter().rfind(|field| field.name == name)?));
            let (part, field) = self.program.parts(class).find_map(in_part).unzip();
            member.holders.extend(part.filter(|part| *part != class));
            if part == Some(class) || self.program.index.property_writers.contains_key(&(class, name)) {
                member.holders.push(class);
            }
            member.method = self.own_method(class, name);
            if member.method.is_some() || field.is_some_and(|field| field.value.is_some()) {
                break;
            }
        }
        member
    }

    /// The descendants that declare the member themselves.
    pub fn overriders(&mut self, class: ClassRef, name: Name) -> Rc<[ClassRef]> {
        if let Some(known) = self.hierarchy.overrides.get(&(class, name.into())) {
            return known.clone();
        }
        let descendants = self.descendants(class);
        let declares = |sub: &ClassRef| !self.declared_among(&[*sub], name).is_missing();
        let found: Rc<[ClassRef]> = descendants.iter().copied().filter(declares).collect();
        if self.hierarchy.descendants.contains_key(&class) {
            self.hierarchy.overrides.insert((class, name.into()), found.clone());
        }
        found
    }

    fn own_method(&self, class: ClassRef, name: Name) -> Option<FunctionRef> {
        // Whichever list is shorter, so that neither a huge class nor a common name costs a long search.
        let (program, namesakes) = (self.program, self.program.index.methods.get(&name)?);
        let found = match self.class(class).parts.is_empty() && namesakes.len() < self.class(class).methods.len() {
            true => Vec::from_iter(namesakes.iter().copied().filter(|method| program.class_of(*method) == Some(class))),
            false => Vec::from_iter(self.methods(class).filter(|method| self.declaration(*method).name == Some(name))),
        };
        let mut methods = found.into_iter();
        // Of a getter and a setter the getter is read; of overloads the last has the body. Where each has
        // its own, an abstract one stands for them all, as it leads on to the subclasses.
        let has_overloads = crate::lang::semantics(self.module(class.module).language).has_overloads;
        let mut chosen = methods.next()?;
        for other in methods {
            let earlier = self.declaration(chosen);
            chosen = if earlier.is_getter || has_overloads && earlier.body.is_empty() { chosen } else { other };
        }
        Some(chosen)
    }

    pub fn methods(&self, class: ClassRef) -> impl Iterator<Item = FunctionRef> + use<'a> {
        let program = self.program;
        program.parts(class).flat_map(move |part| {
            program.class(part).methods.iter().map(move |&function| FunctionRef { module: part.module, function })
        })
    }

    /// The methods of the class and its ancestors whose names have this hint.
    pub fn methods_with(&mut self, class: ClassRef, hint: Hint) -> Vec<FunctionRef> {
        let lineage = self.lineage(class);
        let all: Vec<_> = lineage.classes.iter().flat_map(|ancestor| self.methods(*ancestor)).collect();
        all.into_iter().filter(|method| self.is(self.declaration(*method).name, hint)).collect()
    }

    pub fn constructor(&mut self, class: ClassRef, skip: usize) -> Option<FunctionRef> {
        self.lineage(class).classes.iter().skip(skip).flat_map(|ancestor| self.program.parts(*ancestor)).find_map(
            |ancestor| {
                self.class(ancestor).constructor.map(|function| FunctionRef { module: ancestor.module, function })
            },
        )
    }

    /// It leaves the work to a subclass: no value, or a method that only raises.
    pub fn is_abstract(&self, member: &Value) -> bool {
        let does_nothing = |statement: &Stmt| match statement {
            Stmt::Expr(expr) => matches!(expr.kind, ExprKind::Str(_) | ExprKind::Unknown),
            _ => matches!(statement, Stmt::Throw(_)),
        };
        member.fields().is_empty()
            && member.facts().iter().all(|fact| match fact {
                Fact::Function(closure) => self.declaration(closure.function).body.iter().all(does_nothing),
                _ => false,
            })
    }
}
