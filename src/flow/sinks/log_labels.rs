//! What a log statement's own text says that its values are.

use crate::catalogue::frameworks::Hint;
use crate::flow::effects::implied;
use crate::flow::engine::Engine;
use crate::flow::naming::is_in_capitals;
use crate::flow::value::Value;
use crate::model::{Element, Name};
use crate::syntax::{Call, Expr, ExprKind};
use crate::words::stems;

const MAIL: [&str; 3] = ["email", "mail", "mailer"];
/// Where a token is a piece of text.
const PARSING: [&str; 4] = ["lexer", "parser", "tokenizer", "tokeniser"];

/// The text of a statement, and each value in it that is written as a plain variable or property.
#[derive(Default)]
struct Message<'a> {
    text: String,
    values: Vec<&'a Expr>,
}

impl<'a> Message<'a> {
    fn add(&mut self, expr: &'a Expr) {
        match &expr.kind {
            ExprKind::Str(text) => self.text.push_str(text),
            ExprKind::Name(_) | ExprKind::Member(..) => self.values.push(expr),
            ExprKind::Text(parts) => parts.iter().for_each(|part| self.add(part)),
            ExprKind::Object(entries) => entries.iter().for_each(|entry| self.add(&entry.value)),
            // It formats or wraps the message.
            ExprKind::Call(call)
                if call.arguments.iter().any(|it| it.value.as_str().is_some_and(|text| text.contains(' '))) =>
            {
                call.arguments.iter().for_each(|argument| self.add(&argument.value));
            }
            _ => {}
        }
    }
}

impl<'a> Engine<'a> {
    /// The data in `log("Sent email to", to)` and `log(token)`, whose names say too little anywhere else.
    pub fn named_by_message(&mut self, call: &'a Call) -> Value {
        let mut message = Message::default();
        call.arguments.iter().for_each(|argument| message.add(&argument.value));
        let mut data = Vec::new();
        for written in message.values {
            let name: Name = written.last_name().unwrap_or_default();
            let element = match self.hints(name) {
                hints if hints.has(Hint::LoggedSecret) && !is_in_capitals(name) && !self.speaks_of(&PARSING, "") => {
                    Element::AuthSecret
                }
                hints if hints.has(Hint::Addressee) && self.speaks_of(&MAIL, &message.text) => Element::Email,
                _ => continue,
            };
            let value = self.stored_in(written);
            if !value.is_constant && value.classes().next().is_none() && !value.has_named_fields() {
                data.push(self.datum(implied(element, name), name, written.line));
            }
        }
        Value::any_of(data)
    }

    /// By the message, or by the name of the file that logs it.
    fn speaks_of(&self, topic: &[&str], message: &str) -> bool {
        let file = crate::paths::name_of(self.module(self.current_module()).path.as_str());
        stems(&format!("{message} {file}")).iter().any(|word| topic.contains(&word.as_str()))
    }
}
