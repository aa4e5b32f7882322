//! Arguments, progress and exit codes: a file for each command.

mod check;
mod combine;
mod diff;
mod explain;
mod export;
mod init;
mod record;
mod scan;
mod scanned;
mod selection;
mod services;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Finds the personal data that an application holds and who receives it, and drafts the records
/// that a data protection officer needs. Offline; never runs the code that it reads.
#[derive(Parser)]
#[command(name = "gdpr-review", version, after_help = "Start with: gdpr-review scan PATH")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Scan a checkout and write the drafts
    Scan(scan::Arguments),
    /// Check that every recipient is in the project's sub-processor inventory
    Check(check::Arguments),
    /// Write gdpr-review.yaml, for the facts that code cannot show, or add new questions to it
    Init(init::Arguments),
    /// Write a document to hand over, such as the record or a privacy notice, from a review folder
    Export(export::Arguments),
    /// Make one record for an organisation from the review folders of its systems, without their code
    Combine(combine::Arguments),
    /// Compare two findings.json files or review folders
    Diff(diff::Arguments),
    /// Show why a service, store, activity, field or flag is in the last scan
    Explain(explain::Arguments),
    /// Search the catalogue of known services
    Services(services::Arguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// How a command that did its job ends.
enum Outcome {
    Done,
    /// A gate found what it was asked to fail on.
    GateFailed,
}

pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Scan(arguments) => scan::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Init(arguments) => init::run(arguments),
        Command::Export(arguments) => export::run(arguments),
        Command::Combine(arguments) => combine::run(arguments),
        Command::Diff(arguments) => diff::run(arguments),
        Command::Explain(arguments) => explain::run(arguments),
        Command::Services(arguments) => services::run(arguments),
        Command::Completions { shell } => completions(shell),
    };
    match outcome {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::GateFailed) => ExitCode::from(1),
        Err(error) => {
            terminal::note(&format!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "gdpr-review", &mut script);
    terminal::print(&String::from_utf8_lossy(&script))?;
    Ok(Outcome::Done)
}
