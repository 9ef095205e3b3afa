//! Where a command's puzzles come from: an argument, a file or standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, bail};

use crate::formats::Reader;
use crate::words::printable;

/// The `INPUT` argument, for `#[command(flatten)]`.
#[derive(Debug, clap::Args)]
pub(super) struct Input {
    /// A puzzle as text or a link, a file of puzzles, or - for standard input
    #[arg(value_name = "INPUT", allow_hyphen_values = true, value_hint = clap::ValueHint::FilePath)]
    input: Option<OsString>,
}

impl Input {
    pub(super) fn is_given(&self) -> bool {
        self.input.is_some()
    }

    /// The puzzles of the argument, or of standard input if there is none.
    pub(super) fn open(&self) -> anyhow::Result<Reader> {
        let Some(argument) = self.input.as_ref().filter(|&argument| argument != "-") else {
            return Ok(Reader::new(io::stdin()));
        };
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        let name = printable(&text);
        if path.is_dir() {
            bail!("{name} is a folder, not a file of puzzles");
        } else if path.exists() {
            Ok(Reader::new(File::open(path).with_context(|| format!("cannot open {name}"))?))
        } else if text.len() > 60 {
            Ok(Reader::from_text(&text))
        } else {
            bail!("there is no file called {name}");
        }
    }
}
