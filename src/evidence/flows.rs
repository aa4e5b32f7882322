//! What following the code found.

use serde::{Deserialize, Serialize};

pub use crate::catalogue::frameworks::Channel;
use crate::catalogue::services::ServiceId;
use crate::model::{DeviceStorage, Element, EvidenceKind, Gap, Name, Place, Send};

/// A function of the checkout; `module` indexes the modules of all its repositories, one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FunctionRef {
    pub module: u32,
    pub function: u32,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Flows {
    pub contacts: Vec<Contact>,
    /// Log statements that write personal data.
    pub logs: Vec<Leak>,
    /// Addresses built with personal data in their path or query.
    pub urls: Vec<Leak>,
    pub device_storage: Vec<DeviceStorage>,
    pub replies: Vec<ReplyUse>,
    /// Sorted.
    pub stored: Vec<Stored>,
    /// Caller and callee, sorted. A function also "calls" the closures written in it.
    pub calls: Vec<(FunctionRef, FunctionRef)>,
    /// Where a limit on work was reached.
    pub gaps: Vec<Gap>,
}

impl Flows {
    /// Adds those of another repository, whose modules come after `modules` others.
    pub fn append(&mut self, mut other: Flows, modules: u32) {
        let functions = (other.contacts.iter_mut().map(|contact| &mut contact.function))
            .chain(other.logs.iter_mut().chain(&mut other.urls).map(|leak| &mut leak.function))
            .chain(other.replies.iter_mut().map(|reply| &mut reply.function))
            .chain(other.calls.iter_mut().flat_map(|(caller, callee)| [caller, callee]));
        functions.for_each(|function| function.module += modules);
        self.contacts.append(&mut other.contacts);
        self.logs.append(&mut other.logs);
        self.urls.append(&mut other.urls);
        self.device_storage.append(&mut other.device_storage);
        self.replies.append(&mut other.replies);
        self.stored.append(&mut other.stored);
        self.calls.append(&mut other.calls);
        self.gaps.append(&mut other.gaps);
    }
}

/// A place where code names or reaches something outside the application.
#[derive(Debug, Serialize, Deserialize)]
pub struct Contact {
    pub destination: Destination,
    /// `Call`, `Embed`, `Import` or `Address`.
    pub kind: EvidenceKind,
    pub place: Place,
    pub function: FunctionRef,
    /// The library path or host: `stripe#customers.create`, `api.stripe.com`.
    pub detail: Name,
    /// The host that the code gives, if any, and where. For a service's client it is the endpoint
    /// option, which may be a regional, private or self-hosted one.
    pub host: Option<(Name, Place)>,
    /// The value of a region option (`eu-west-2`, `EU`), and where it is set.
    pub region: Option<(Name, Place)>,
    pub models: Vec<Name>,
    /// The call is known to run in the browser: an embed, a vendor's global, a page's script.
    pub in_browser: bool,
    /// It is written in a language that browsers run.
    pub may_run_in_browser: bool,
    /// It only fetches a fixed address.
    pub is_download: bool,
    pub sends: Vec<Send>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Destination {
    Service(ServiceId),
    /// A client library that the catalogue does not know.
    Package(Name),
    /// A host that the catalogue does not know; it may be the project's own, or on its private network.
    Host(Name),
    /// An address known only at run time, by the name of its setting or variable.
    Setting(Name),
    /// A framework's facility, whose provider is chosen in configuration.
    Channel(Channel),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Leak {
    pub place: Place,
    pub end_line: u32,
    pub function: FunctionRef,
    /// Opaque ids included.
    pub data: Vec<Send>,
    /// A whole request body, its headers or a person's record, whose fields we cannot list.
    pub whole: Option<Name>,
    pub kind: LogKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogKind {
    Ordinary,
    /// Not given to a logger.
    Printed,
    /// The logger or the event is named as an audit trail.
    Audit,
}

/// Personal data that code writes to a column whose own name says nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stored {
    /// Where the column is declared.
    pub column: Place,
    pub name: Name,
    pub element: Element,
}

/// What the application does with an AI service's answer.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ReplyUse {
    pub service: ServiceId,
    pub usage: Usage,
    pub place: Place,
    pub function: FunctionRef,
    /// The property assigned or the method called; for `Tested`, what the test's outcome sets or calls.
    pub target: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Usage {
    Logged,
    /// Passed to a database write.
    Stored,
    /// Assigned to a property of an object.
    Assigned,
    /// A branch or a conditional value depends on it.
    Tested,
}
