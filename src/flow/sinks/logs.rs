//! Log statements.

use super::sends::Exit;
use crate::catalogue::frameworks::Hint;
use crate::catalogue::models::{Effect, MODELS, Role};
use crate::catalogue::signs::lists;
use crate::evidence::LogKind;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::fact::{Fact, Handle};
use crate::flow::overloads::MAX_EXTENSIONS;
use crate::flow::report::add_leak;
use crate::flow::value::{Contents, Value};
use crate::flow::{Channel, Contact, Destination, Leak, Usage};
use crate::model::{Confidence, Element, EvidenceKind, Name};
use crate::syntax::{Expr, ExprKind, Function};
use crate::words::stems;

impl<'a> Engine<'a> {
    /// Reports what the call logs. Returns whether it is a log statement.
    pub fn report_log(&mut self, site: &Site<'a>, callee: &Value) -> bool {
        let logger = callee.clients().find(|client| client.role == Some(Role::LOG));
        let is_known = logger.is_some_and(|logger| match site.receiver_expr() {
            Some(_) => {
                site.hints.has(Hint::LogLevel) || logger.effect.is_some_and(|it| matches!(MODELS[it], Effect::Log {}))
            }
            None => {
                logger.is_built
                    || self.is(logger.last_name(self.semantics()), Hint::LogLevel)
                        && site.name.is_some_and(|it| it != logger.path)
            }
        });
        if !is_known && !self.is_log(site) && !self.is_declared_log(site, callee) {
            return false;
        }
        let Some(call) = site.call.filter(|_| !self.run.is_logging) else { return true };
        let is_chained =
            self.semantics().builds_log_entries && site.receiver_expr().is_some_and(|it| it.as_call().is_some());
        let bound = match site.receiver.classes().next() {
            None if is_chained => site.receiver.content(),
            _ if is_known || is_chained => site.receiver.only(Fact::is_content),
            _ => Value::default(),
        };
        let logged = site
            .everything()
            .join(&self.named_by_message(call))
            .join(&bound.detached())
            .join(&self.run_callbacks(site, &Value::default()));
        self.report_reply(&logged, Usage::Logged, site.line, None);
        let prints_fields = self.semantics().prints_fields;
        let exit = Exit { subject: None, is_printed: true, ..Exit::of(site) };
        // Serilog's `{@Customer}` asks for the fields.
        let spells_out = call.arguments.iter().filter_map(|it| it.value.as_str()).any(|text| text.contains("{@"));
        let shown = if prints_fields || spells_out { logged.clone() } else { self.without_opaque_objects(&logged) };
        let mut data = self.sends_with_records(&shown, exit);
        // A weak name counts when the message calls it so too: `log("Prompt:", prompt)`.
        let label = call.positional(0).and_then(Expr::as_str).map(|text| stems(&text)).unwrap_or_default();
        data.retain(|send| {
            send.confidence > Confidence::Low || send.element == Element::Message && label == stems(&send.field)
        });
        let person = call.arguments.iter().zip(site.values()).filter(|(_, value)| prints_fields && value.is_unknown());
        let whole = whole_request(&logged).or_else(|| {
            person.into_iter().find_map(|(argument, value)| self.person(&argument.value).filter(|_| !value.is_constant))
        });
        // Where there are accessors, most of what looks like a serialiser only converts.
        let may_serialise = prints_fields || !self.semantics().has_accessors;
        let in_message = || call.arguments.iter().find_map(|argument| self.person_within(&argument.value));
        let whole = whole.or_else(|| (data.is_empty() && may_serialise).then(in_message)?);
        if data.is_empty() && whole.is_none() {
            return true;
        }
        let is_printed = !is_known && (site.owner.is_none() || site.owner_hints.has(Hint::Terminal));
        if !data.is_empty() && site.owner.is_some() && !is_printed {
            let contact = self.contact(
                Destination::Channel(Channel::Log),
                EvidenceKind::Call,
                site.name.unwrap_or_default(),
                site.line,
            );
            self.report.contacts.add(Contact { sends: data.clone(), ..contact });
        }
        let mut names_audit = false;
        for part in call.arguments.iter().map(|argument| &argument.value).chain([&call.callee]) {
            part.walk(&mut |expr| names_audit |= expr.last_name().is_some_and(|name| lists(name).has("audit-trail")));
        }
        let kind = if names_audit {
            LogKind::Audit
        } else if is_printed {
            LogKind::Printed
        } else {
            LogKind::Ordinary
        };
        let leak = Leak {
            place: self.place(call.callee.root().line.min(site.line)),
            end_line: call.end_line,
            function: self.frame().function,
            data,
            whole,
            kind,
        };
        add_leak(&mut self.report.logs, leak);
        true
    }

    /// Leaves the objects whose text shows their fields, as that of a record or of Lombok's `@Data` does.
    fn without_opaque_objects(&mut self, logged: &Value) -> Value {
        let mut printable = Vec::new();
        logged.visit(Contents::OBJECT, &mut |fact| {
            if let Fact::Instance(class) = fact
                && self.class(*class).decorators.iter().any(|mark| self.is(mark.last_name(), Hint::Printable))
            {
                printable.push(*class);
            }
        });
        logged.keeping(&|fact| match fact {
            Fact::Instance(class) => printable.contains(class),
            _ => !matches!(fact, Fact::Record(_)),
        })
    }

    /// A logger that is bound to some values writes them with each later entry.
    pub fn call_logger(&mut self, logger: &Handle, site: &Site<'a>) -> Value {
        // A level without a message only opens an entry.
        let has_message = site.hints.has(Hint::LogLevel) && !site.arguments.is_empty();
        if site.receiver_expr().is_some() && (has_message || site.hints.has(Hint::Outbound)) {
            return Value::default();
        }
        let bound = site.everything().content().join(&site.receiver.only(Fact::is_content));
        let is_spelt_out = self.semantics().prints_fields && self.semantics().builds_log_entries;
        let whole = if is_spelt_out { self.data_of_records(&site.everything(), site.line) } else { Value::default() };
        Value::from(logger.built()).join(&bound).join(&whole).constant(false)
    }

    fn is_log(&mut self, site: &Site<'a>) -> bool {
        let Some(receiver) = site.receiver_expr() else { return site.hints.has(Hint::LogFunction) && !site.is_new() };
        // A console command writes with its own `info` and `error`.
        let is_this = matches!(receiver.kind, ExprKind::This);
        site.hints.has(Hint::LogLevel)
            && (site.owner_hints.has(Hint::Logger)
                || is_this && self.is_in_command()
                || self.is(receiver.root().last_name(), Hint::Logger)
                || self.is_chained_to_logger(receiver))
    }

    /// `s.logger.Info().Str(key, value)`.
    fn is_chained_to_logger(&mut self, receiver: &Expr) -> bool {
        let mut links = std::iter::successors(Some(receiver), |link| match &link.as_call()?.callee.kind {
            ExprKind::Member(object, _) => Some(object),
            _ => None,
        });
        self.semantics().builds_log_entries && links.any(|link| self.is(link.last_name(), Hint::Logger))
    }

    /// A logger's extension that returns nothing, or a method whose attribute has a generator write the statement.
    fn is_declared_log(&mut self, site: &Site<'a>, callee: &Value) -> bool {
        if !self.semantics().builds_log_entries {
            return false;
        }
        let extensions = site
            .name
            .and_then(|name| self.program.index.extensions.get(&name))
            .into_iter()
            .flatten()
            .take(MAX_EXTENSIONS);
        let functions = Vec::from_iter(
            extensions.copied().chain(callee.functions().map(|it| it.function)).map(|it| self.declaration(it)),
        );
        let is_void = |it: &&&Function| {
            it.is_extension && it.returns.as_ref().and_then(Expr::last_name).is_some_and(|it| it == "void")
        };
        let mut extended =
            functions.iter().filter(is_void).filter_map(|it| it.parameters.first()?.declared_type.as_ref());
        extended.any(|it| self.is(it.last_name(), Hint::Logger))
            || functions
                .iter()
                .filter(|it| it.body.is_empty())
                .flat_map(|it| &it.decorators)
                .any(|it| self.is(it.last_name(), Hint::LogFunction))
    }

    fn is_in_command(&self) -> bool {
        let bases = self.enclosing_class().into_iter().flat_map(|class| &self.class(class).bases);
        bases.filter_map(Expr::last_name).any(|base| base.ends_with("Command"))
    }

    /// `"Members: " . json_encode($members)`.
    fn person_within(&mut self, logged: &Expr) -> Option<Name> {
        match &logged.kind {
            ExprKind::Text(parts) => parts.iter().find_map(|part| self.person_within(part)),
            ExprKind::Call(call) if self.is(logged.last_name(), Hint::Serialiser) => self.person(call.positional(0)?),
            _ => None,
        }
    }

    /// `user` or `req.user`, logged as it is.
    fn person(&self, logged: &Expr) -> Option<Name> {
        let name = logged.last_name().filter(|_| matches!(logged.kind, ExprKind::Name(_) | ExprKind::Member(..)))?;
        self.program.repository.catalogue.vocabulary.is_person(&name).then_some(name)
    }
}

fn whole_request(logged: &Value) -> Option<Name> {
    let mut found = None;
    logged.visit(Contents::DATA, &mut |fact| {
        if let Fact::Request(name) = fact {
            found = found.or(Some(*name));
        }
    });
    found
}
