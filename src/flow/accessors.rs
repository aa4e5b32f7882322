//! Calls that only read or set a field: getters, setters and builders that no code spells out.

use super::calls::Site;
use super::engine::Engine;
use super::fact::Fact;
use super::value::{Contents, Value};
use crate::catalogue::frameworks::Hint;
use crate::model::Name;
use crate::syntax::{Call, Expr, ExprKind, Stmt};

/// `email` and `Email` for `getEmail`, `setEmail` or `withEmail`; for any other name, itself.
fn properties(method: Name, has_verb: bool) -> [Name; 2] {
    let rest = method.char_indices().skip(1).find(|(_, letter)| letter.is_uppercase()).filter(|_| has_verb);
    let Some((start, first)) = rest else { return [method; 2] };
    let lowered = String::from_iter(first.to_lowercase()) + &method[start + first.len_utf8()..];
    [lowered.into(), method[start..].into()]
}

impl<'a> Engine<'a> {
    fn accessor(&self, site: &Site<'a>) -> Option<Name> {
        site.name.filter(|_| self.semantics().has_accessors && site.receiver_expr().is_some() && !site.is_new())
    }

    /// The object and the field that `object.getField()` reads, when what it gives is then changed.
    pub fn field_read_by(&mut self, call: &'a Call) -> Option<(&'a Expr, Name)> {
        let ExprKind::Member(object, name) = &call.callee.kind else { return None };
        let [field, _] = properties(*name, self.is(*name, Hint::Getter));
        (self.semantics().has_accessors && call.arguments.is_empty() && field != *name).then_some((object, field))
    }

    /// Where Ruby keeps what is given to an attribute: `@email` for the `email` of an `attr_accessor`.
    pub fn field_behind(&mut self, object: &Value, name: Name) -> Name {
        let class = object.classes().next().filter(|_| self.semantics().reads_by_calling);
        let reader = class.and_then(|class| self.inherited(class, name).method);
        match reader.map(|reader| &self.declaration(reader).body[..]) {
            Some([Stmt::Return(Expr { kind: ExprKind::Member(_, field), .. })])
                if field.strip_prefix('@') == Some(&name) =>
            {
                *field
            }
            _ => name,
        }
    }

    fn has_field(&mut self, object: &Value, name: Name) -> bool {
        object.field(name).is_some()
            || object.classes().any(|class| !self.inherited(class, name).holders.is_empty())
            || self.entity_of(object).is_some_and(|entity| self.column(entity, name).is_some())
    }

    /// A call that names a field of its receiver.
    pub fn call_accessor(&mut self, site: &Site<'a>) -> Option<Value> {
        let (name, object, has) = (self.accessor(site)?, &site.receiver, |hint| site.hints.has(hint));
        if object.is_unknown() {
            return None;
        }
        if site.arguments.is_empty() && (has(Hint::Builder) || has(Hint::Build)) && object.classes().next().is_some() {
            let is_class = matches!(object.facts(), [Fact::Class(_)]);
            return Some(if is_class { self.instance_of(object, None) } else { object.clone() });
        }
        if site.arguments.is_empty()
            && has(Hint::Unwrapper)
            && !object.is_client()
            && !self.has_field(object, properties(name, true)[0])
        {
            return Some(object.clone());
        }
        let has_verb = if site.arguments.is_empty() { has(Hint::Getter) } else { has(Hint::Setter) };
        let field = properties(name, has_verb).into_iter().find(|field| self.has_field(object, *field))?;
        match site.arguments.as_slice() {
            [] => Some(self.read_member(object, field, site.owner, site.line)),
            // The reference `Row::phone` reads the field of its argument.
            [given]
                if !has_verb && matches!(object.facts(), [Fact::Class(_)]) && !self.semantics().reads_by_calling =>
            {
                Some(self.read_member(&given.value, field, site.owner, site.line))
            }
            [given] if !self.semantics().reads_by_calling && !object.is_client() && !has(Hint::Lookup) => {
                let changed = object.with_field(field, given.value.clone()).constant(false);
                if let Some(entity) = self.entity_of(object) {
                    self.write_column(entity, field, &given.value, site.line);
                }
                self.store(site.receiver_expr()?, changed.clone());
                if let Some(source) = site.call.and_then(|call| call.positional(0)) {
                    self.link(site.receiver_expr()?, Some(field), source, &given.value);
                }
                Some(changed)
            }
            _ => None,
        }
    }

    /// What looks like a getter gives one part of its receiver, and not all that it holds.
    pub fn read_undeclared(&mut self, site: &Site<'a>) -> Option<Value> {
        let (name, has) = (self.accessor(site).filter(|_| site.arguments.is_empty())?, |hint| site.hints.has(hint));
        let keeps_all = [Hint::Serialiser, Hint::BuiltIn, Hint::Lossless, Hint::Delegate].into_iter().any(has)
            || has(Hint::TextKeeper) && site.receiver.holds(Contents::ADDRESS);
        let [field, _] = properties(name, has(Hint::Getter));
        let is_read = field != name || self.semantics().reads_by_calling || self.term(name, site.owner).is_some();
        (is_read && !keeps_all).then(|| self.read_member(&site.receiver, field, site.owner, site.line))
    }

    /// In `setEmail(x)` the method is a key. To a vendor's builder, so is `to` in `.to(x)`.
    pub fn name_set_argument(&mut self, site: &mut Site<'a>, callee: &Value) {
        let source = site.call.and_then(|call| call.positional(0)).filter(|_| site.arguments.len() == 1);
        let (Some(name), Some(source)) = (self.accessor(site), source) else { return };
        let is_setter = site.hints.has(Hint::Setter);
        let is_sdk = site.receiver.clients().any(|client| client.is_built && client.service.is_some());
        let is_option = is_sdk && !self.semantics().reads_by_calling && !site.hints.has(Hint::Answer);
        if callee.is_function() || !is_setter && !is_option {
            return;
        }
        let ([key, _], argument) = (properties(name, is_setter), &mut site.arguments[0]);
        argument.value = self.named_by_key(argument.value.clone(), key, site.owner, source, site.first_serial);
        argument.name = is_option.then_some(key);
    }
}
