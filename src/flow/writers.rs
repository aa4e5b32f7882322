//! Buffers that are filled through an argument or through a writer that wraps them.

use super::calls::Site;
use super::engine::Engine;
use super::value::{Contents, Value};
use crate::catalogue::frameworks::Hint;
use crate::syntax::{Expr, ExprKind};

impl<'a> Engine<'a> {
    /// What writing to an expression changes: `buffer` for `json.NewEncoder(buffer)`.
    pub fn written_to(&mut self, mut target: &'a Expr) -> &'a Expr {
        while let Some(call) = target.as_call() {
            let hints = self.hints(call.callee.last_name());
            let is_chain = self.semantics().has_accessors;
            target = match (call.positional(0), &call.callee.kind) {
                (Some(buffer), _) if hints.has(Hint::Writer) && buffer.as_str().is_none() => buffer,
                // `text.append(a).append(b)`, `form.CreateFormFile("name")`.
                (_, ExprKind::Member(owner, _))
                    if is_chain && (hints.has(Hint::Mutator) || hints.has(Hint::Writer)) =>
                {
                    owner
                }
                _ => break,
            };
        }
        target
    }

    /// `template.Execute(&page, data)` and `json.dump(data, buffer)` put the data of the rest of the call in one argument.
    pub fn fill(&mut self, site: &Site<'a>) -> Option<Value> {
        let call = site
            .call
            .filter(|it| it.arguments.len() == site.arguments.len() && !site.owner_hints.has(Hint::Database))?;
        let is_filler = site.hints.has(Hint::Filler) && call.arguments.len() > 1;
        let position = match is_filler {
            true => call.arguments[0].value.last_name().filter(|name| *name != "ctx").map(|_| 0)?,
            // A buffer that is given to a writer, or that holds something already, is being read.
            false if !site.hints.has(Hint::Saver) || self.is(site.owner, Hint::Buffer) => return None,
            false => call.arguments.iter().zip(site.values()).position(|(written, value)| {
                matches!(written.value.kind, ExprKind::Name(name) if self.is(name, Hint::Buffer))
                    && !value.holds(Contents::SURE_DATA)
            })?,
        };
        let others = site.values().enumerate().filter(|(own, _)| *own != position).map(|(_, value)| value);
        let written =
            Value::any_of(others.chain((!is_filler).then_some(&site.receiver)).map(Value::content)).constant(false);
        let buffer = self.written_to(&call.arguments[position].value);
        let earlier = self.stored_in(buffer);
        self.store(buffer, earlier.join(&written));
        is_filler.then(Value::default)
    }
}
