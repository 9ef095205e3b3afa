//! The command line, a file a subcommand.

mod batch;
mod convert;
mod explain;
mod generate;
mod grade;
mod input;
mod print;
mod solve;
mod status;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use status::Status;

/// Classic and killer sudoku for the terminal
#[derive(Debug, Parser)]
#[command(name = "ninefold", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Solve(solve::Args),
    Grade(grade::Args),
    Explain(explain::Args),
    Generate(generate::Args),
    Convert(convert::Args),
    Print(print::Args),
}

/// Runs the `ninefold` program on the process's arguments.
pub fn run_command_line() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Print(args) => print::run(args),
    };
    outcome.unwrap_or_else(|error| report(&error)).into()
}

fn report(error: &anyhow::Error) -> Status {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return Status::Success;
    }
    // If standard error is gone too, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "ninefold: {error:#}");
    Status::Invalid
}
