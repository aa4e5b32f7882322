//! Writing to variables, properties and items.

use super::Usage;
use super::aliases::is_worth_sharing;
use super::engine::Engine;
use super::fact::Fact;
use super::names::{EXPORTS, THIS};
use super::program::is_exports;
use super::value::{Contents, ITEMS, Value};
use crate::catalogue::frameworks::Hint;
use crate::model::Name;
use crate::syntax::{Assign, Expr, ExprKind};

/// The variable that a write to `target` changes.
pub fn variable_of(target: &Expr) -> Option<Name> {
    match target.root().kind {
        ExprKind::Name(name) => Some(name),
        ExprKind::This | ExprKind::Super => Some(*THIS),
        _ => None,
    }
}

fn call_in(place: &Expr) -> Option<&Expr> {
    match &place.kind {
        ExprKind::Member(object, _) | ExprKind::Index(object, _) => call_in(object),
        _ => place.as_call().map(|_| place),
    }
}

impl<'a> Engine<'a> {
    pub fn assign(&mut self, assign: &'a Assign) -> Value {
        let Assign { target, value: source, .. } = assign;
        // A temporary is part of the statement around it.
        let is_temporary = matches!(target.kind, ExprKind::Name(name) if name.starts_with("#1"));
        let assigned = self.frame().assigning.filter(|_| is_temporary).or(variable_of(target));
        let outer = std::mem::replace(&mut self.frame_mut().assigning, assigned);
        let first_serial = self.serial;
        let mut value = match source.kind {
            ExprKind::Caught => self.catch(assign.declared_type.as_ref()),
            _ => self.evaluate_for(target.last_name(), source),
        };
        if let Some(declared_type) = assign.declared_type.as_ref().filter(|_| value.fields().is_empty()) {
            value = self.with_type(value, declared_type);
        }
        if value.holds(Contents::DATA)
            && !matches!(source.kind, ExprKind::Object(_) | ExprKind::List(_))
            && self.is(target.last_name(), Hint::Derived)
        {
            value = value.without_data();
        }
        if let ExprKind::Member(object, name) = &target.kind {
            value = self.named_by_key(value, *name, object.last_name(), source, first_serial);
            self.report_reply(&value, Usage::Assigned, target.line, Some(*name));
            self.write_to_page(object, *name, &value, source, first_serial);
            self.set_base_address(object, *name, &value);
            self.set_by_option(object, *name, &value, target.line);
        }
        self.frame_mut().assigning = outer;
        // In `order.extras().note = x` the call says which object is changed.
        if let Some(call) = call_in(target) {
            self.evaluate(call);
        }
        self.unlink(target, source);
        match &target.kind {
            ExprKind::Name(name) if assign.declares || !self.set_variable(*name, value.clone(), target.line) => {
                self.set_local(*name, value.clone());
            }
            ExprKind::Name(_) => {}
            _ => self.write(target, value.clone()),
        }
        match &target.kind {
            ExprKind::Member(object, key) => self.share_field(object, *key, &value),
            ExprKind::Index(object, _) => self.share_field(object, *ITEMS, &value),
            _ => {}
        }
        self.link(target, None, source, &value);
        value
    }

    fn share_field(&mut self, object: &'a Expr, key: Name, value: &Value) {
        if is_worth_sharing(value) {
            self.share_change(object, &Value::new(Vec::new(), vec![(key, value.clone())]));
        }
    }

    /// `delete a.b`. The key stays as a constant, so that a whole record is sent without that column.
    pub fn delete(&mut self, target: &'a Expr) {
        if let ExprKind::Member(object, _) = &target.kind {
            self.run.uses.kept |= self.stored_in(object).parameters;
            self.write(target, Value::CONSTANT);
        }
    }

    /// Changes an object in place: `target`, and every other name for it, now holds `value`.
    pub fn store(&mut self, target: &'a Expr, value: Value) {
        self.write(target, value.clone());
        self.share_change(target, &value);
    }

    fn write(&mut self, target: &'a Expr, value: Value) {
        let line = target.line;
        match &target.kind {
            _ if is_exports(target) => {
                let is_shared = self.set_variable(*EXPORTS, value.clone(), line);
                if !is_shared {
                    self.set_local(*EXPORTS, value);
                }
            }
            ExprKind::Member(object, name) => {
                if matches!(object.kind, ExprKind::This) {
                    self.remember_property(*name, &value, line);
                }
                let owner = self.stored_in(object);
                if let Some(entity) = self.entity_of(&owner) {
                    self.write_column(entity, *name, &value, line);
                }
                match owner.facts() {
                    [Fact::Module(module)] => self.write_export(*module, *name, &value, line),
                    [Fact::Class(_)] if !matches!(object.kind, ExprKind::This) => {
                        self.write_field(&owner, *name, &value, line);
                    }
                    _ => {
                        let field = self.field_behind(&owner, *name);
                        self.write(object, owner.with_field(field, value))
                    }
                }
            }
            ExprKind::Index(object, index) => {
                let owner = self.stored_in(object);
                let key = self.evaluate(index).key().unwrap_or(*ITEMS);
                let value = Value::any_of(owner.field(key).cloned().into_iter().chain([value]));
                self.write(object, owner.with_field(key, value));
            }
            ExprKind::Call(call) => {
                if let Some((object, name)) = self.field_read_by(call) {
                    let owner = self.stored_in(object);
                    self.write(object, owner.with_field(name, value));
                }
            }
            // C#'s `out var x`.
            ExprKind::Block(_, declared) => self.write(declared, value),
            ExprKind::Name(name) => self.change_variable(*name, value, line),
            ExprKind::This | ExprKind::Super => self.change_variable(*THIS, value, line),
            _ => {}
        }
    }

    /// The object that a variable holds has changed.
    pub fn change_variable(&mut self, name: Name, value: Value, line: u32) {
        if self.frame().scope.owner_of(name).is_some() {
            if !self.frame().mutated.contains(&name) {
                self.frame_mut().mutated.push(name);
            }
            self.set_variable(name, value, line);
        } else if let Some((module, name)) = self.origin_of(self.current_module(), name) {
            self.write_module_variable(module, name, &value, line);
        } else if self.semantics().writes_declare && name != *THIS {
            self.set_local(name, value);
        }
    }

    /// What `target` holds, without running any call in it again or reading its name as data.
    pub fn stored_in(&mut self, target: &'a Expr) -> Value {
        match &target.kind {
            _ if is_exports(target) => self.variable(*EXPORTS).unwrap_or_default(),
            ExprKind::Member(object, name) => {
                let owner = self.stored_in(object);
                self.member(&owner, *name, object.last_name(), target.line)
            }
            ExprKind::Index(object, _) => self.stored_in(object).item(),
            ExprKind::Call(call) => match self.field_read_by(call) {
                Some((object, name)) => self.stored_in(object).field(name).cloned().unwrap_or_default(),
                None => Value::default(),
            },
            ExprKind::Name(name) => self.declared(*name).unwrap_or_default(),
            ExprKind::Global(name) => self.qualified(*name),
            ExprKind::This | ExprKind::Super => self.variable(*THIS).unwrap_or_default(),
            _ => Value::default(),
        }
    }

    pub fn set_local(&mut self, name: Name, value: Value) {
        let frame = self.frame_mut();
        let earlier = frame.scope.replace(name, Some(value));
        if frame.open_branches > 0 {
            frame.journal.push((name, earlier));
        }
    }

    /// Returns whether there is such a variable.
    fn set_variable(&mut self, name: Name, value: Value, line: u32) -> bool {
        let (scope, module) = (self.frame().scope.clone(), self.current_module());
        match scope.owner_of(name) {
            Some(owner) if owner.id == scope.id => self.set_local(name, value),
            // We do not know when a closure runs, so what the variable held may still be there.
            Some(owner) => drop(owner.replace(name, Some(owner.get(name).unwrap_or_default().join(&value)))),
            None if !self.is_at_top_level() && self.program.index.variables.contains_key(&(module, name)) => {
                self.write_module_variable(module, name, &value, line);
            }
            None => return false,
        }
        true
    }
}
