//! `ninefold man` and `ninefold completions`, both made from the definitions of the commands.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap_complete::Shell;
use clap_mangen::Man;

use super::status::Status;

/// Print a script that completes ninefold's commands in your shell
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold
  ninefold completions zsh > ~/.zfunc/_ninefold
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish")]
pub(super) struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

/// Print the man page, or write one for every command
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ninefold man | man -l -                          read it now
  ninefold man --output ~/.local/share/man/man1    install every page")]
pub(super) struct ManArgs {
    /// Write a page for ninefold and for each command into this folder
    #[arg(long, short, value_name = "FOLDER", value_hint = clap::ValueHint::DirPath)]
    output: Option<PathBuf>,
}

pub(super) fn completions(
    args: &CompletionsArgs,
    mut cli: clap::Command,
) -> anyhow::Result<Status> {
    // clap_complete panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "ninefold", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Success)
}

pub(super) fn man(args: &ManArgs, cli: clap::Command) -> anyhow::Result<Status> {
    match &args.output {
        None => Man::new(cli).render(&mut io::stdout().lock())?,
        Some(folder) => std::fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(cli, folder))
            .with_context(|| format!("cannot write to {}", folder.display()))?,
    }
    Ok(Status::Success)
}
