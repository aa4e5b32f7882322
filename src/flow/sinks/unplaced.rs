//! Requests whose address the code does not give. Each is put down to a vendor, a setting or a variable, or is the
//! application's own.

use super::sends::Exit;
use crate::catalogue::clients::CLIENTS;
use crate::catalogue::frameworks::Hint;
use crate::catalogue::services::HOLE;
use crate::flow::calls::Site;
use crate::flow::engine::Engine;
use crate::flow::fact::{Fact, Target};
use crate::flow::naming::is_in_capitals;
use crate::flow::value::{Contents, Value};
use crate::flow::{Contact, Destination};
use crate::model::{EvidenceKind, Name};
use crate::syntax::{Expr, ExprKind};

pub fn settings_in(value: &Value) -> impl Iterator<Item = Name> {
    value
        .facts()
        .iter()
        .filter_map(|fact| if let Fact::Setting(name) = fact { Some(*name) } else { None })
        .filter(is_key)
}

/// A key that is itself an address may hold a secret, so it names no row.
fn is_key(name: &Name) -> bool {
    !name.contains('/')
}

fn at_setting(setting: Name) -> Target {
    Target { destination: Some(Destination::Setting(setting)), host: None, setting: Some(setting) }
}

/// What an address is written to start with.
fn start_of(address: &Expr) -> &Expr {
    if let ExprKind::Text(parts) = &address.kind { parts.first().unwrap_or(address) } else { address }
}

impl<'a> Engine<'a> {
    /// Improves on `targets` where they say little. Returns whether we know where this run of the call goes.
    pub fn place_request(
        &mut self,
        targets: &mut Vec<Target>,
        data: &Value,
        site: &Site<'a>,
        exit: &mut Exit<'a>,
    ) -> bool {
        let is_plain = |target: &Target| matches!(target.destination, Some(Destination::Setting(it)) if !is_in_capitals(it) && CLIENTS.is_plain_address(&it));
        let address = site.positional(0).cloned().unwrap_or_default();
        // A script's own server is the likely owner of a path; a server's client has a base address.
        let is_relative = |text: Name| {
            text.starts_with(['/', '.']) || !text.starts_with(HOLE) && !text.contains("//") && text.contains('/')
        };
        if targets.iter().any(|it| (it.destination.is_some() || it.setting.is_some()) && !is_plain(it))
            || self.semantics().runs_in_browser && address.texts().any(|(text, _)| is_relative(text))
        {
            return true;
        }
        let start = site.call.and_then(|call| call.positional(0)).map(start_of);
        // Such as `route('checkout')`.
        let is_computed = start.is_some_and(|it| it.as_call().is_some_and(|call| !call.arguments.is_empty()))
            && self.semantics().runs_in_browser
            && !self.is(start.and_then(Expr::last_name), Hint::AddressName);
        let property = start.and_then(|start| self.property_at(start));
        let is_open =
            !is_computed && targets.iter().all(is_plain) && property.is_none_or(|it| CLIENTS.is_plain_address(&it));
        if let Some(vendor) = is_open.then(|| self.target_by_brand(&address)).flatten() {
            // Only a name says so, which is too little for the check to fail on.
            *exit = Exit { is_download: exit.is_download, ..Exit::at(exit.line, u64::MAX) };
            *targets = vec![vendor];
        } else if targets.iter().all(|it| it.destination.is_none()) && data.holds(Contents::SURE_DATA) {
            let settings = Vec::from_iter(settings_in(&address).filter(|name| !CLIENTS.is_credential(name)));
            if settings.iter().any(|name| self.is(*name, Hint::OwnAddress) && !self.is(*name, Hint::BackEnd)) {
                return true;
            }
            let setting = settings.into_iter().min_by_key(|name| (!is_in_capitals(*name), *name));
            match setting.or(property.filter(|_| address.is_unknown())) {
                Some(setting) => targets.push(at_setting(setting)),
                None if targets.is_empty() && !is_computed => self.report_unplaced(site, start, data, *exit),
                None => {}
            }
        }
        !targets.is_empty()
    }

    /// `partner.url`.
    fn property_at(&mut self, start: &Expr) -> Option<Name> {
        // Ruby reads it by a call.
        let read = start.as_call().filter(|call| call.arguments.is_empty()).map_or(start, |call| &call.callee);
        let ExprKind::Member(owner, name) = &read.kind else { return None };
        let owner = owner.last_name().filter(|owner| !self.is(*owner, Hint::RequestObject))?;
        self.is(*name, Hint::AddressName).then(|| format!("{owner}.{name}").into()).filter(is_key)
    }

    /// Stands only for data that no caller sends with an address. A browser's calls are mostly to its own server.
    fn report_unplaced(&mut self, site: &Site, start: Option<&Expr>, data: &Value, exit: Exit) {
        let variable = start.and_then(Expr::last_name).filter(|name| is_key(name) && self.is(*name, Hint::AddressName));
        let is_page = self.module(self.current_module()).is_page || self.is_in_browser_file();
        // What fetches an address may as well open a file.
        if is_page || variable.is_none() && (self.semantics().runs_in_browser || site.hints.has(Hint::Download)) {
            return;
        }
        let class = self.enclosing_class().and_then(|class| self.class(class).name);
        let holder = class.or(self.hop(self.frame().function, exit.line).function);
        let file = crate::paths::name_of(self.module(self.current_module()).path.as_str());
        let in_code = || {
            let variable = variable.map_or("url", |it| it.as_str().trim_start_matches(['@', '$']));
            format!("{variable} ({})", holder.map_or(file, |it| it.as_str())).into()
        };
        let name = start.and_then(|start| self.property_at(start)).unwrap_or_else(in_code);
        let sends = self.sends_to("", None, data, exit);
        if !sends.is_empty() {
            let contact = self.contact(Destination::Setting(name), EvidenceKind::Call, name, exit.line);
            self.report.unplaced.add(Contact { sends, ..contact });
        }
    }
}
