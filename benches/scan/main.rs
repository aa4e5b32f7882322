//! `cargo bench --bench scan [-- LINES]`: scans a generated checkout, a tenth of it and then all of it, beside
//! the cost of only parsing it.

mod checkout;
mod usage;

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, ensure};
use rayon::prelude::*;
use usage::Usage;

const DEFAULT_LINES: usize = 1_000_000;
/// The benchmark runs itself with this flag, so that the floor is measured as the scan is.
const PARSE_ONLY: &str = "--parse-only";

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match &arguments[..] {
        [flag, root] if flag == PARSE_ONLY => parse_only(Path::new(root)),
        [lines] => compare(lines.parse().context("give a number of lines")?),
        // `cargo test --all-targets` runs benchmarks too, unoptimised.
        _ if cfg!(debug_assertions) => compare(DEFAULT_LINES / 200),
        _ => compare(DEFAULT_LINES),
    }
}

fn compare(lines: usize) -> anyhow::Result<()> {
    println!("{:<34}{:>10}{:>10}{:>12}", "", "wall (s)", "CPU (s)", "peak (MiB)");
    let (tenth, _) = run(lines / 10)?;
    let (whole, floor) = run(lines)?;
    print_ratio("whole / tenth", &whole, &tenth);
    print_ratio("whole / parsing only", &whole, &floor);
    Ok(())
}

/// The cost of a scan, and of parsing alone.
fn run(lines: usize) -> anyhow::Result<(Usage, Usage)> {
    let folder = tempfile::tempdir()?;
    let (root, out) = (folder.path().join("app"), folder.path().join("out"));
    let lines = checkout::write(&root, lines)?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_gdpr-review"));
    command.args(["scan", "--quiet"]).arg(&root).arg("--out").arg(&out).stdout(Stdio::null());
    let scan = usage::measure(&mut command)?;
    let floor = usage::measure(Command::new(env::current_exe()?).arg(PARSE_ONLY).arg(&root))?;
    print_row(&format!("scan, {lines} lines"), &scan);
    print_row(&format!("parsing only, {lines} lines"), &floor);
    // Speed gained by skipping work would mean nothing.
    let findings: serde_json::Value = serde_json::from_slice(&fs::read(out.join("findings.json"))?)?;
    let gap = &findings["coverage"]["not_fully_read"][0];
    ensure!(gap.is_null(), "the scan did not read everything: {gap}");
    Ok((scan, floor))
}

fn print_row(label: &str, usage: &Usage) {
    println!("{label:<34}{:>10.2}{:>10.2}{:>12.1}", usage.wall_seconds, usage.cpu_seconds, usage.peak_mib);
}

fn print_ratio(label: &str, usage: &Usage, base: &Usage) {
    let ratio = Usage {
        wall_seconds: usage.wall_seconds / base.wall_seconds,
        cpu_seconds: usage.cpu_seconds / base.cpu_seconds,
        peak_mib: usage.peak_mib / base.peak_mib,
    };
    print_row(label, &ratio);
}

fn parse_only(root: &Path) -> anyhow::Result<()> {
    let entries = ignore::WalkBuilder::new(root).standard_filters(false).build().collect::<Result<Vec<_>, _>>()?;
    entries.par_iter().try_for_each_init(tree_sitter::Parser::new, |parser, entry| {
        let language = match entry.path().extension().and_then(|extension| extension.to_str()) {
            Some("js") => tree_sitter_javascript::LANGUAGE,
            Some("ts") => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
            Some("tsx") => tree_sitter_typescript::LANGUAGE_TSX,
            Some("py") => tree_sitter_python::LANGUAGE,
            Some("php") => tree_sitter_php::LANGUAGE_PHP,
            _ => return Ok(()),
        };
        parser.set_language(&language.into())?;
        parser.parse(fs::read(entry.path())?, None).map(drop).context("parsing stopped")
    })
}
