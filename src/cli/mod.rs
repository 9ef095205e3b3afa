//! The command line, a file a subcommand.

mod batch;
mod convert;
mod daily;
mod edit;
mod explain;
mod generate;
mod grade;
mod input;
mod learn;
mod manual;
mod play;
mod print;
mod saves;
mod solve;
mod sort;
mod stats;
mod status;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::search::Improper;
use status::Status;

/// Classic and killer sudoku for the terminal
///
/// Without a command, it resumes your last unfinished game, or opens the menu. In the game, ?
/// lists the keys. Settings, themes and saves are in the platform's folders, or all in
/// NINEFOLD_HOME if that is set.
#[derive(Debug, Parser)]
#[command(
    name = "ninefold",
    version,
    after_help = "\
Examples:
  ninefold                               resume your last game, or open the menu
  ninefold play --killer --grade hard    play a new hard killer
  ninefold learn x-wing                  read about a technique, and practise it
  ninefold explain sunday.sdk            read a solution, step by step

Exit status: 0 if all is well; 1 if a puzzle has no solution or several, or ran out of
time; 2 for a wrong call or unreadable input."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    Play(play::Args),
    Daily(daily::Args),
    Learn(learn::Args),
    Edit(edit::Args),
    Stats(stats::Args),
    Saves(saves::Args),
    Solve(solve::Args),
    Grade(grade::Args),
    Explain(explain::Args),
    Generate(generate::Args),
    Convert(convert::Args),
    Print(print::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// Runs the `ninefold` program on the process's arguments.
pub fn run_command_line() -> ExitCode {
    let outcome = Cli::parse().command.map_or_else(play::resume, run);
    outcome.unwrap_or_else(|error| report(&error)).into()
}

fn run(command: Command) -> anyhow::Result<Status> {
    match command {
        Command::Play(args) => play::run(args),
        Command::Daily(args) => daily::run(args),
        Command::Learn(args) => learn::run(args),
        Command::Edit(args) => edit::run(args),
        Command::Stats(args) => stats::run(args),
        Command::Saves(args) => saves::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Print(args) => print::run(args),
        Command::Completions(args) => manual::completions(&args, Cli::command()),
        Command::Man(args) => manual::man(&args, Cli::command()),
    }
}

fn report(error: &anyhow::Error) -> Status {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return Status::Success;
    }
    // If standard error is gone too, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "ninefold: {error:#}");
    if error.is::<Improper>() { Status::Unsolved } else { Status::Invalid }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_a_summary_and_examples() {
        let cli = Cli::command();
        cli.clone().debug_assert();
        for command in cli.get_subcommands().chain([&cli]) {
            let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(examples.contains("ninefold "), "{}", command.get_name());
            assert!(command.get_about().is_some(), "{}", command.get_name());
        }
    }
}
