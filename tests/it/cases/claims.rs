//! What each expectation of a case means.

use std::fs;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{DATE, Project};

pub struct Scan<'a> {
    project: &'a Project,
    output: PathBuf,
    found: Value,
}

impl Scan<'_> {
    pub fn of(project: &Project) -> Result<Scan<'_>, String> {
        let run = project.run(&["scan", "--out", "../out", "--date", DATE]);
        if run.code != 0 {
            return Err(format!("scan exited {}: {}", run.code, run.stderr.trim()));
        }
        let output = project.root().with_file_name("out");
        let text =
            fs::read_to_string(output.join("findings.json")).map_err(|error| format!("findings.json: {error}"))?;
        Ok(Scan { project, output, found: serde_json::from_str(&text).map_err(|error| error.to_string())? })
    }

    pub fn holds(&self, claim: &str) -> Result<bool, String> {
        let words: Vec<&str> = claim.split_whitespace().collect();
        super::names::check(&words)?;
        let any = |list: &str, test: &dyn Fn(&Value) -> bool| items(&self.found[list]).any(test);
        Ok(match words[..] {
            ["verdict", ref said @ ..] => self.verdict(&[], said)?,
            ["deep-verdict", ref said @ ..] => self.verdict(&["--deep"], said)?,
            ["finding", rule, ref name @ ..] => self.has_finding(rule, name.first().copied()),
            ["services"] => self.recipients().next().is_some(),
            ["service", name, ref status @ ..] => {
                self.named(name).any(|service| is_if_given(&service["status"], status))
            }
            ["unknown", name] => self.named(name).any(|service| service["known"] == false),
            ["ai", name] => self.named(name).any(|service| service["ai"] == true),
            ["country", name, code] => {
                self.named(name).flat_map(|service| items(&service["countries"])).any(|country| country == code)
            }
            ["sends", name, element, ref reaches @ ..] => self.sends(name, element, reaches),
            ["leaves", element] => {
                let unknown = self.recipients().filter(|service| service["known"] == false);
                let destinations = unknown.chain(items(&self.found["unresolved_destinations"]));
                destinations.flat_map(|it| items(&it["sends"])).any(|send| send["element"] == element)
            }
            ["path", name, element, file] => self
                .named(name)
                .flat_map(|service| items(&service["sends"]))
                .any(|send| send["element"] == element && items(&send["path"]).any(|hop| hop["file"] == file)),
            ["field", name, ref element @ ..] => {
                any("fields", &|field| is_field(field, name) && is_if_given(&field["element"], element))
            }
            ["storage", key] => any("device_storage", &|item| item["key"] == key),
            ["flag", kind, ref at @ ..] => any("flags", &|flag| flag["kind"] == kind && is_if_given(&place(flag), at)),
            ["signal", name] => {
                !self.found["signals"][name].as_array().ok_or(format!("no signal is called {name}"))?.is_empty()
            }
            ["requirement", id, ref status @ ..] => {
                any("requirements", &|each| each["id"] == id && is_if_given(&each["status"], status))
            }
            ["row", function, ref wanted @ ..] => any("activities", &|row| {
                let mut cells = row["cells"].as_object().into_iter().flat_map(|cells| cells.values());
                mentions(text(&row["function"]), function) && cells.any(|cell| mentions(text(cell), &wanted.join(" ")))
            }),
            ["store", name, ref about @ ..] => self.stores(name).any(|store| is_if_given(&store["about"], about)),
            ["who", name, ref wanted @ ..] => self.stores(name).any(|store| store["who"] == wanted.join(" ")),
            ["contains", name, element] => {
                self.stores(name).any(|store| items(&store["elements"]).any(|it| it == element))
            }
            ["kept", name, ref said @ ..] => {
                self.stores(name).flat_map(|store| items(&store["retention"])).any(|rule| {
                    let (days, rows) =
                        (rule["days"].to_string(), if rule["all_rows"] == true { "all" } else { "some" });
                    [days.as_str(), rows].starts_with(said)
                })
            }
            ["cascade", name, other] => self.stores(name).any(|store| lists_store(&store["deleted_with"], other)),
            ["together", name, other] => {
                self.stores(name).any(|one| self.stores(other).any(|it| it["activity"] == one["activity"]))
            }
            ["holds", name, store] => self.named(name).any(|service| lists_store(&service["holds"], store)),
            ["gap", file] => items(&self.found["coverage"]["not_fully_read"]).any(|gap| gap["file"] == file),
            ["register", name, ref wanted @ ..] => self.register_row_has(name, &wanted.join(" ")),
            ["text", glob, _, ..] => {
                self.has_text(glob, claim["text".len()..].trim_start()[glob.len()..].trim_start())?
            }
            _ => return Err(format!("unknown expectation: {claim}")),
        })
    }

    fn recipients(&self) -> impl Iterator<Item = &Value> {
        items(&self.found["services"]).filter(|service| matches!(text(&service["status"]), "used" | "declared"))
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &Value> {
        self.recipients().filter(move |service| is_named(service, name))
    }

    fn stores(&self, name: &str) -> impl Iterator<Item = &Value> {
        let is_it = move |store: &&Value| ["entity", "table"].iter().any(|key| is_same_store(text(&store[key]), name));
        items(&self.found["stores"]).filter(is_it)
    }

    fn sends(&self, name: &str, element: &str, reaches: &[&str]) -> bool {
        let reaches = if reaches.is_empty() { &["direct", "traced"] } else { reaches };
        let mut sends = self.named(name).flat_map(|service| items(&service["sends"]));
        sends.any(|send| send["element"] == element && reaches.contains(&text(&send["reach"])))
    }

    fn has_finding(&self, rule: &str, name: Option<&str>) -> bool {
        let is_about = |finding: &Value, name| {
            items(&self.found["services"]).any(|service| service["id"] == finding["service"] && is_named(service, name))
        };
        items(&self.found["check"]["findings"])
            .any(|finding| finding["rule"] == rule && name.is_none_or(|name| is_about(finding, name)))
    }

    fn verdict(&self, flags: &[&str], expected: &[&str]) -> Result<bool, String> {
        let run = self.project.run(&[&["check", "--format", "json"], flags].concat());
        let result: Value = serde_json::from_str(&run.stdout)
            .map_err(|_| format!("check exited {}: {}", run.code, run.stderr.trim()))?;
        let mut said = vec![text(&result["verdict"])];
        said.extend((result["verdict"] == "fail").then(|| text(&result["severity"])));
        Ok(said == expected && run.code == i32::from(expected == ["fail", "high"]))
    }

    fn register_row_has(&self, name: &str, wanted: &str) -> bool {
        let register = csv::Reader::from_path(self.output.join("transfer-register.csv")).unwrap();
        let mut rows = register.into_records().map(Result::unwrap).filter(|row| mentions(&row[0], name));
        rows.any(|row| row.iter().any(|cell| mentions(cell, wanted)))
    }

    fn has_text(&self, glob: &str, wanted: &str) -> Result<bool, String> {
        let matcher = globset::Glob::new(&format!("**/{glob}")).map_err(|error| error.to_string())?.compile_matcher();
        let entries = ignore::WalkBuilder::new(&self.output).standard_filters(false).build().flatten();
        let is_wanted = |path: &PathBuf| path.is_file() && matcher.is_match(path.strip_prefix(&self.output).unwrap());
        let files: Vec<PathBuf> = entries.map(ignore::DirEntry::into_path).filter(is_wanted).collect();
        if files.is_empty() {
            return Err(format!("{glob} was not written"));
        }
        Ok(files.iter().any(|file| mentions(&content(file), wanted)))
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn is_if_given(value: &Value, wanted: &[&str]) -> bool {
    wanted.first().is_none_or(|wanted| value == wanted)
}

fn mentions(text: &str, wanted: &str) -> bool {
    text.to_lowercase().contains(&wanted.to_lowercase())
}

fn place(item: &Value) -> Value {
    format!("{}:{}", text(&item["file"]), item["line"]).into()
}

/// `User` and `users` are one store.
fn is_same_store(one: &str, other: &str) -> bool {
    let key = |name: &str| name.to_lowercase().replace('_', "").trim_end_matches(['s', 'e', 'i', 'y']).to_owned();
    key(one) == key(other)
}

fn lists_store(list: &Value, name: &str) -> bool {
    items(list).any(|item| is_same_store(text(item), name))
}

fn is_field(field: &Value, wanted: &str) -> bool {
    match wanted.rsplit_once('.') {
        Some((entity, name)) => field["entity"] == entity && field["name"] == name,
        None => field["name"] == wanted,
    }
}

/// `wanted` is one of the service's hosts, or a run of whole words of its id or name.
fn is_named(service: &Value, wanted: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_lowercase)
            .collect()
    };
    let has_host = |host: &Value| format!(".{}", text(host)).ends_with(&format!(".{}", wanted.to_lowercase()));
    let target = words(wanted).concat();
    let has_run =
        |own: Vec<String>| (1..=own.len()).any(|length| own.windows(length).any(|run| run.concat() == target));
    wanted.contains('.') && items(&service["hosts"]).any(has_host)
        || ["id", "name"].iter().any(|key| has_run(words(text(&service[key]))))
}

/// A file's text; a workbook is unzipped.
fn content(path: &Path) -> String {
    let mut bytes = fs::read(path).unwrap();
    if let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes.clone())) {
        bytes.clear();
        for index in 0..archive.len() {
            archive.by_index(index).unwrap().read_to_end(&mut bytes).unwrap();
        }
    }
    String::from_utf8_lossy(&bytes).into()
}
