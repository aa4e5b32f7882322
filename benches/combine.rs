//! `cargo bench --bench combine [-- SYSTEMS [FOLDER...]]`: combines a tenth of the systems and then all of them. Each is
//! a copy of one of the review folders, or of a scan of the example, under a name of its own.

#[path = "scan/usage.rs"]
mod usage;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use usage::Usage;

const DEFAULT_SYSTEMS: usize = 500;
const MOST_SECONDS: f64 = 30.0;
const MOST_MIB: f64 = 1e9 / (1 << 20) as f64;

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    let systems = match arguments.next() {
        Some(number) => number.parse().context("give a number of systems")?,
        // `cargo test --all-targets` runs benchmarks too, unoptimised.
        None if cfg!(debug_assertions) => DEFAULT_SYSTEMS / 50,
        None => DEFAULT_SYSTEMS,
    };
    let scratch = tempfile::tempdir()?;
    let mut originals = Vec::from_iter(arguments.map(PathBuf::from));
    if originals.is_empty() {
        let (example, out) =
            (Path::new(env!("CARGO_MANIFEST_DIR")).join("gdpr-review-example"), scratch.path().join("example"));
        usage::measure(binary().args(["scan", "--quiet"]).arg(example).arg("--out").arg(&out))?;
        originals.push(out);
    }
    let folders = copies(&originals, systems, scratch.path())?;

    println!("{:<28}{:>10}{:>10}{:>12}", "", "wall (s)", "CPU (s)", "peak (MiB)");
    let [tenth, _] = combine_twice(&folders[..systems.div_ceil(10)], &scratch.path().join("tenth"))?;
    let [whole, again] = combine_twice(&folders, &scratch.path().join("whole"))?;
    let growth = Usage {
        wall_seconds: whole.wall_seconds / tenth.wall_seconds,
        cpu_seconds: whole.cpu_seconds / tenth.cpu_seconds,
        peak_mib: whole.peak_mib / tenth.peak_mib,
    };
    print_row("whole / tenth", &growth);
    let is_over = |usage: &Usage| usage.wall_seconds > MOST_SECONDS || usage.peak_mib > MOST_MIB;
    ensure!(cfg!(debug_assertions) || !is_over(&whole) && !is_over(&again), "it took more than 30 seconds or 1 GB");
    Ok(())
}

fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gdpr-review"));
    command.stdout(Stdio::null());
    command
}

fn copies(originals: &[PathBuf], count: usize, scratch: &Path) -> Result<Vec<PathBuf>> {
    let copy = |(number, original): (usize, &PathBuf)| {
        let mut stored: Value = serde_json::from_slice(&fs::read(original.join("evidence.json"))?)?;
        let folder = scratch.join(format!("system-{number}"));
        stored["evidence"]["scan"]["repository"] = format!("system-{number}").into();
        fs::create_dir(&folder)?;
        fs::write(folder.join("evidence.json"), stored.to_string())?;
        Ok(folder)
    };
    (0..count).zip(originals.iter().cycle()).map(copy).collect()
}

/// The second time, it also compares the findings with the first.
fn combine_twice(folders: &[PathBuf], out: &Path) -> Result<[Usage; 2]> {
    let run = |label: &str| {
        let usage = usage::measure(binary().args(["combine", "--quiet"]).args(folders).arg("--out").arg(out))?;
        print_row(&format!("{} systems{label}", folders.len()), &usage);
        anyhow::Ok(usage)
    };
    let usages = [run("")?, run(", again")?];
    // Speed gained by leaving a system out would mean nothing.
    #[derive(serde::Deserialize)]
    struct Findings {
        systems: Vec<serde::de::IgnoredAny>,
    }
    let Findings { systems } = serde_json::from_slice(&fs::read(out.join("findings.json"))?)?;
    ensure!(systems.len() == folders.len(), "the record has {} systems", systems.len());
    Ok(usages)
}

fn print_row(label: &str, usage: &Usage) {
    println!("{label:<28}{:>10.2}{:>10.2}{:>12.1}", usage.wall_seconds, usage.cpu_seconds, usage.peak_mib);
}
