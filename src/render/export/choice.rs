//! Which rows a document is about: those that `--service` and `--activity` name, and none that the reviewer deleted.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::{Kind, Request};
use crate::model::{ActivityView, DataMap, RecipientView, TableRow};
use crate::words::{same_name, slug};

/// What the reviewer has taken out of the workbook and the register.
pub fn deleted_rows(map: &DataMap) -> Vec<&str> {
    let rows = map.findings.activities.iter().chain(&map.drafts.register);
    rows.filter(|row| row.record.is_none() && !row.cells.is_empty()).map(|row| row.function.as_str()).collect()
}

pub fn is_deleted(rows: &[TableRow], id: &str) -> bool {
    rows.iter().any(|row| row.id == id && row.record.is_none() && !row.cells.is_empty())
}

/// By id or name; else all of a company's products.
pub fn chosen_services<'a>(request: &Request<'a>) -> Result<Option<BTreeSet<&'a str>>> {
    let all = &request.map.drafts.recipients;
    let known = || match &Vec::from_iter(all.iter().map(|it| it.id.as_str()))[..] {
        [] => "the scan found no service".to_owned(),
        ids => format!("give one of {}", ids.join(", ")),
    };
    let Some(name) = request.service else {
        return if request.kind == Kind::Breach {
            bail!("name the breached service with --service; {}", known())
        } else {
            Ok(None)
        };
    };
    let is_named = |it: &&RecipientView| same_name(&it.id, name) || same_name(&it.name, name);
    let is_covered = |it: &&RecipientView| {
        request.services.by_id(&it.id).is_some_and(|service| service.is_covered_by(&slug(name)))
            || it.confirmed.key.as_ref().is_some_and(|key| same_name(key, name))
    };
    // A cloud's own entry stands for all that runs in it.
    let is_one = all.iter().filter(is_named).any(|it| it.kind != "hosting");
    let chosen = all.iter().filter(|it| is_named(it) || !is_one && is_covered(it));
    let ids = BTreeSet::from_iter(chosen.map(|it| it.id.as_str()));
    if ids.is_empty() { bail!("no service is called `{name}`; {}", known()) } else { Ok(Some(ids)) }
}

pub fn chosen_activities<'a>(request: &Request<'a>) -> Result<Vec<&'a ActivityView>> {
    let DataMap { findings, drafts, .. } = request.map;
    let all = Vec::from_iter(drafts.activities.iter().filter(|it| !is_deleted(&findings.activities, &it.id)));
    let Some(name) = request.activity else { return Ok(all) };
    let by = |own: fn(&ActivityView) -> &str| all.iter().copied().find(|it| same_name(own(it), name));
    // An id without its system will do, if only one system has it.
    let by_kind = || by(|it| &it.kind).filter(|found| all.iter().filter(|it| it.kind == found.kind).count() == 1);
    match by(|it| &it.id).or_else(by_kind).or_else(|| by(|it| &it.name)).or_else(|| by(|it| &it.function)) {
        Some(activity) => Ok(vec![activity]),
        None => bail!(
            "no activity is called `{name}`; give one of {}",
            Vec::from_iter(all.iter().map(|it| &*it.id)).join(", ")
        ),
    }
}
