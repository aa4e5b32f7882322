//! What manifests, settings, infrastructure and pages say of recipients.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Channel, Mention, Subject};
use crate::catalogue::services::ServiceId;
use crate::model::{Name, Place};
use crate::units::UnitId;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Configured {
    pub repository: UnitId,
    pub mentions: Vec<Mention>,
    /// Services whose SDK or driver is pointed at another vendor.
    pub replaced: BTreeMap<ServiceId, Subject>,
    /// The variables that choose each channel's provider at run time.
    pub channel_settings: Vec<(Channel, Name, Place)>,
    /// Keys of `switches` in `references/wiring.yaml`.
    pub switched_on: Vec<(Name, Place)>,
    /// Private hosts that only samples give, which say nothing of production.
    pub sample_hosts: BTreeSet<Name>,
    pub own: Own,
    /// What settings call the session's cookie.
    #[serde(default)]
    pub session_cookies: Vec<(Name, Place)>,
}

/// Hints of which domains are the project's own.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Own {
    pub domains: BTreeSet<String>,
    /// What the project calls itself.
    pub names: BTreeSet<String>,
}
