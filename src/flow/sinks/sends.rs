//! Turns the data in a value into sends, each with its reach and its path.

use crate::catalogue::frameworks::Hint;
use crate::catalogue::services::Address;
use crate::catalogue::vocabulary::Term;
use crate::flow::assignment::variable_of;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::fact::{ClassRef, Datum, Fact, Target};
use crate::flow::value::{Contents, Value};
use crate::flow::{Contact, Destination, FunctionRef, ReplyUse, Usage};
use crate::model::{Confidence, Element, EvidenceKind, Hop, Name, Reach, Send};
use crate::syntax::{Entry, Expr, ExprKind, RECORD};

/// The expression through which a value leaves.
#[derive(Clone, Copy)]
pub struct Exit<'a> {
    pub line: u32,
    /// Data with a later serial were named in the expression itself.
    pub first_serial: u64,
    pub arguments: &'a [Entry],
    pub subject: Option<&'a Expr>,
    /// It only fetches a fixed address.
    pub is_download: bool,
    /// An object leaves as its text, and not serialised.
    pub is_printed: bool,
}

impl<'a> Exit<'a> {
    pub fn of(site: &Site<'a>) -> Exit<'a> {
        let arguments = site.call.map_or(&[][..], |call| &call.arguments);
        Exit { arguments, subject: site.receiver_expr(), ..Exit::at(site.line, site.first_serial) }
    }

    pub fn at(line: u32, first_serial: u64) -> Exit<'a> {
        Exit { line, first_serial, arguments: &[], subject: None, is_download: false, is_printed: false }
    }

    fn mentions(&self, variable: Name) -> bool {
        let mut found = false;
        for expr in self.arguments.iter().map(|argument| &argument.value).chain(self.subject) {
            expr.walk(&mut |inner| {
                found |=
                    matches!(inner.kind, ExprKind::Name(_) | ExprKind::This) && variable_of(inner) == Some(variable);
            });
        }
        found
    }
}

impl<'a> Engine<'a> {
    /// The data that the value holds, without whole records.
    pub fn sends(&mut self, value: &Value, exit: Exit) -> Vec<Send> {
        self.note_sunk(value.parameters);
        let mut sends = Vec::new();
        value.visit(Contents::DATA, &mut |fact| {
            if let Fact::Data(datum) = fact {
                sends.push(self.send_of(datum, exit));
            }
        });
        // A guess counts only at the call, and a bare `name` only beside something else of a person's.
        let has_company = sends.iter().any(|send| send.confidence > Confidence::Low && send.element != Element::UserId);
        sends.retain(|send| match send.element {
            _ if send.confidence > Confidence::Low => true,
            Element::Message => true,
            Element::AuthSecret => false,
            Element::Name => send.reach == Reach::Direct && has_company,
            _ => send.reach == Reach::Direct,
        });
        sends
    }

    /// The same, and the personal fields of each whole record in it.
    pub fn sends_with_records(&mut self, value: &Value, exit: Exit) -> Vec<Send> {
        let mut sends = self.sends(value, exit);
        let mut records = Vec::new();
        collect_records(value, &mut records);
        for (record, row) in records {
            let is_replaced = |field: Name| row.field(field).is_some_and(|value| value.is_constant);
            let written = self.entity_of(&record.clone().into()).map(|entity| self.read_columns(entity));
            for (_, value) in written.into_iter().flatten().filter(|(field, _)| row.field(*field).is_none()) {
                sends.extend(self.sends(&value, exit));
            }
            for (field, term, declared) in self.personal_fields(&record) {
                if is_replaced(field) || self.is_withheld(&record, field, exit.is_printed) {
                    continue;
                }
                let calls =
                    self.run.frames.iter().filter(|frame| !frame.given.is_empty()).filter_map(|frame| frame.site);
                let term = Term { confidence: term.confidence.min(Confidence::Medium), ..term };
                sends.push(self.traced(term, field, [declared].into_iter().chain(calls).collect(), exit.line));
            }
        }
        sends
    }

    /// The personal fields of the whole records in a value, as data of their own.
    pub fn data_of_records(&mut self, value: &Value, line: u32) -> Value {
        let mut records = Vec::new();
        collect_records(value, &mut records);
        let fields = Vec::from_iter(records.iter().flat_map(|(record, _)| self.personal_fields(record)));
        Value::any_of(fields.into_iter().map(|(field, term, _)| self.datum(term, field, line)))
    }

    /// `@JsonIgnore`, `json:"-"`, `@ToString.Exclude`, and what an Eloquent model lists as `$hidden`.
    fn is_withheld(&mut self, record: &Fact, name: Name, is_printed: bool) -> bool {
        let (Fact::Instance(class), program) = (record, self.program) else { return false };
        let hidden =
            program.class(*class).fields.iter().find(|it| it.name == "hidden").and_then(|it| it.value.as_ref());
        if matches!(hidden.map(|it| &it.kind), Some(ExprKind::List(names)) if names.iter().any(|it| it.as_str() == Some(name)))
        {
            return true;
        }
        let member = self.inherited(*class, name);
        let fields = member.holders.iter().flat_map(|it| &program.class(*it).fields).filter(|it| it.name == name);
        fields.flat_map(|field| &field.decorators).any(|mark| {
            let is_dash = mark.as_call().and_then(|it| it.positional(0)?.as_str()).is_some_and(|it| it == "-");
            let hints = self.hints(mark.last_name());
            match is_printed {
                true => hints.has(Hint::Unprinted),
                false => hints.has(Hint::Unserialised) || is_dash && mark.last_name().is_some_and(|it| it == "json"),
            }
        })
    }

    /// It has no code but the constructor that a record is given.
    pub fn is_only_data(&self, class: ClassRef) -> bool {
        let class = self.class(class);
        let is_record = || class.decorators.iter().any(|it| matches!(it.kind, ExprKind::Name(name) if name == RECORD));
        class.methods.is_empty() || class.methods.len() == 1 && class.constructor.is_some() && is_record()
    }

    /// Whether sending the value would send some row or data object field by field.
    pub fn holds_record(&mut self, value: &Value) -> bool {
        let mut records = Vec::new();
        collect_records(value, &mut records);
        records.iter().any(|(record, _)| {
            self.entity_of(&record.clone().into()).is_some()
                || matches!(record, Fact::Instance(class) if self.is_only_data(*class))
        })
    }

    fn personal_fields(&mut self, record: &Fact) -> Vec<(Name, Term, Hop)> {
        let fields: Vec<_> = match (self.entity_of(&record.clone().into()), record) {
            (Some(entity), _) => {
                let columns = self.program.entity(entity).columns.iter();
                columns.filter_map(|column| Some((column.name, column.term?, column.place))).collect()
            }
            // Only a class that is nothing but data is sent field by field.
            (None, Fact::Instance(reference)) if self.is_only_data(*reference) => {
                let (class, file) = (self.class(*reference), self.module(reference.module).path);
                let classify = |field: &crate::syntax::ClassField| {
                    Some((
                        field.name,
                        self.term(field.name, class.name)
                            .or_else(|| Some(self.bound_term(field.name, &field.decorators)?.0))?,
                        crate::model::Place::new(file, field.line),
                    ))
                };
                class.fields.iter().filter_map(classify).collect()
            }
            _ => Vec::new(),
        };
        let sure = fields.into_iter().filter(|(_, term, _)| term.confidence > Confidence::Low);
        sure.map(|(name, term, place)| (name, term, Hop { place, function: None })).collect()
    }

    fn send_of(&self, datum: &Datum, exit: Exit) -> Send {
        let is_near =
            datum.serial > exit.first_serial || datum.assigned_to.is_some_and(|variable| exit.mentions(variable));
        let is_direct = is_near && self.is_within(datum.function);
        let origin = self.hop(datum.function, datum.place.line);
        let path = [origin].into_iter().chain(self.calls_passed(datum)).collect();
        let send = self.traced(datum.term, datum.field, path, exit.line);
        match is_direct {
            true => Send { reach: Reach::Direct, ..send },
            false if self.run.is_merged => Send { confidence: send.confidence.min(Confidence::Medium), ..send },
            false => send,
        }
    }

    /// Whether the running code is written in this function, or in a closure of it.
    fn is_within(&self, function: FunctionRef) -> bool {
        let current = self.frame().function;
        let functions = &self.module(current.module).functions;
        let mut outwards = std::iter::successors(Some(current.function), |inner| functions[*inner as usize].parent);
        current.module == function.module && outwards.any(|own| own == function.function)
    }

    pub fn traced(&self, term: Term, field: Name, mut path: Vec<Hop>, line: u32) -> Send {
        let Term { element, strength, confidence, matched } = term;
        path.push(self.hop(self.frame().function, line));
        path.dedup_by_key(|hop| hop.place);
        let in_page = self.module(self.current_module()).is_page;
        Send {
            element,
            reach: Reach::Traced,
            place: self.place(line),
            field,
            matched,
            strength,
            confidence,
            in_page,
            path,
        }
    }

    /// A contact at a line of the running function, with nothing sent yet.
    pub fn contact(&self, destination: Destination, kind: EvidenceKind, detail: Name, line: u32) -> Contact {
        Contact {
            destination,
            kind,
            place: self.place(line),
            function: self.frame().function,
            detail,
            host: None,
            region: None,
            models: Vec::new(),
            in_browser: kind == EvidenceKind::Embed || self.module(self.current_module()).is_page,
            may_run_in_browser: self.semantics().runs_in_browser,
            is_download: false,
            sends: Vec::new(),
        }
    }

    /// Reports that `data` goes to each target.
    pub fn report_targets(&mut self, targets: &[Target], kind: EvidenceKind, data: &Value, exit: Exit) {
        self.report_targets_of_kind(targets, None, kind, data, exit);
    }

    /// `used_as` is the kind of service that the call takes the targets for, should the catalogue not say.
    pub fn report_targets_of_kind(
        &mut self,
        targets: &[Target],
        used_as: Option<&str>,
        kind: EvidenceKind,
        data: &Value,
        exit: Exit,
    ) {
        self.note_sunk(data.parameters);
        for target in targets {
            self.report.used_addresses.extend(target.host.map(|(_, written)| written));
            // Only an address is known, so it stands as the detail.
            let (destination, detail, used_as) = match target.destination {
                Some(known @ Destination::Service(id)) => {
                    let address = target.host.map(|(host, _)| host).or(target.setting);
                    (known, address.unwrap_or_default(), Some(self.services()[id].kind.as_str()))
                }
                Some(other @ (Destination::Host(name) | Destination::Setting(name) | Destination::Package(name))) => {
                    (other, name, used_as)
                }
                Some(Destination::Channel(_)) => continue,
                // It is no recipient, but may be another of the organisation's systems.
                None => {
                    match target.host.filter(|(host, _)| Address::of_host(host).is_some_and(|it| it.is_neighbour())) {
                        Some((host, _)) => (Destination::Host(host), host, used_as),
                        None => continue,
                    }
                }
            };
            let sends = self.sends_to(used_as.unwrap_or_default(), None, data, exit);
            let is_ai = used_as == Some("ai") || self.is_ai(destination);
            let models = if is_ai { self.models_in(data, 0) } else { Vec::new() };
            let contact = self.contact(destination, kind, detail, exit.line);
            let is_download = exit.is_download && sends.is_empty();
            self.report.contacts.add(Contact { host: target.host, sends, models, is_download, ..contact });
        }
    }

    pub fn is_ai(&self, destination: Destination) -> bool {
        matches!(destination, Destination::Service(id) if self.services()[id].is_ai())
    }

    pub fn report_reply(&mut self, value: &Value, usage: Usage, line: u32, target: Option<Name>) {
        let (place, function) = (self.place(line), self.frame().function);
        value.visit(Contents::DATA, &mut |fact| {
            if let Fact::Reply(service) = fact {
                self.report.replies.insert(ReplyUse { service: *service, usage, place, function, target });
            }
        });
    }
}

/// Records that go whole. One whose fields we have seen set is sent as those fields.
fn collect_records(value: &Value, records: &mut Vec<(Fact, Value)>) {
    if !value.holds(Contents::DATA | Contents::OBJECT) {
        return;
    }
    for fact in value.facts() {
        let is_whole = matches!(fact, Fact::Record(_))
            || matches!(fact, Fact::Instance(_))
                && value.fields().iter().all(|(_, it)| it.is_constant && it.is_unknown());
        if is_whole && !records.iter().any(|(known, _)| known.is_like(fact)) {
            records.push((fact.clone(), value.clone()));
        }
    }
    if !value.facts().iter().any(|fact| matches!(fact, Fact::Instance(_))) {
        value.fields().iter().for_each(|(_, field)| collect_records(field, records));
    }
}
