//! Where a command's puzzles come from: an argument, a file or standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, bail};

use super::batch::Total;
use crate::formats::{self, Format, Reader};
use crate::reading::proving;
use crate::store::{Store, is_save, read_draft};
use crate::words::printable;

/// The `INPUT` argument, for `#[command(flatten)]`.
#[derive(Debug, clap::Args)]
pub(super) struct Input {
    /// A puzzle as text or a link, a file of puzzles, or - for standard input
    #[arg(value_name = "INPUT", allow_hyphen_values = true, value_hint = clap::ValueHint::FilePath)]
    input: Option<OsString>,
    // A puzzle may start with `-`, so a mistyped option is taken for the input. Without a place
    // for the option's value, clap would blame that instead.
    #[arg(hide = true)]
    surplus: Vec<OsString>,
}

impl Input {
    pub(super) fn is_given(&self) -> bool {
        self.input.is_some()
    }

    /// The file that the argument names, if it is a plain one. A pipe could be read only once.
    pub(super) fn file(&self) -> Option<&Path> {
        self.input
            .as_deref()
            .map(Path::new)
            .filter(|path| path.is_file() && self.surplus.is_empty())
    }

    /// What to call the puzzles on screen.
    pub(super) fn name(&self) -> String {
        let name = self.file().and_then(Path::file_name);
        name.map_or_else(|| "the input".to_owned(), |name| printable(&name.to_string_lossy()))
    }

    /// How many puzzles there are. Only a plain file can be read ahead to tell.
    pub(super) fn total(&self) -> Total {
        let file = self.file().and_then(|path| File::open(path).ok());
        file.map_or(Total::Unknown, |file| Total::Countable(Box::new(Reader::new(file))))
    }

    /// The puzzles of the argument, or of standard input if there is none.
    pub(super) fn open(&self) -> anyhow::Result<Reader> {
        self.reader().map(proving)
    }

    fn reader(&self) -> anyhow::Result<Reader> {
        let is_standard_input = |argument: &&OsString| *argument == "-" && self.surplus.is_empty();
        let Some(argument) = self.input.as_ref().filter(|argument| !is_standard_input(argument))
        else {
            if io::stdin().is_terminal() {
                writeln!(io::stderr(), "Type or paste puzzles, then press Ctrl-D.")?;
            }
            return Ok(Reader::new(io::stdin()));
        };
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        let name = printable(&text);
        if text.starts_with('-') && !path.exists() && !is_meant_as_puzzle(&text) {
            bail!(
                "unexpected argument {name}: there is no such option or file (--help lists the options)"
            );
        } else if let Some(surplus) = self.surplus.first() {
            let surplus = printable(&surplus.to_string_lossy());
            bail!("unexpected argument {surplus}: give one input, in quotes if it has spaces");
        } else if path.is_dir() {
            bail!("{name} is a folder, not a file of puzzles");
        }
        if path.is_file() && is_save(path) {
            let position = Store::locate().open_copy(path)?.game.to_entry();
            if position.puzzle.drawn().is_some() {
                bail!(
                    "ninefold does not know the rules of {name}: ninefold play opens it as drawn"
                );
            }
            return Ok(Reader::from_text(&formats::write(Format::Json, &position)?));
        }
        if let Some(draft) = path.is_file().then(|| read_draft(path)).flatten() {
            let entry = draft.map_err(anyhow::Error::msg)?.to_entry();
            return Ok(Reader::from_text(&formats::write(Format::Json, &entry)?));
        }
        let error = match File::open(path) {
            Ok(file) => return Ok(Reader::new(file)),
            Err(error) => error,
        };
        if !path.exists() && is_meant_as_puzzle(&text) {
            Ok(Reader::from_text(&text))
        } else if error.kind() != io::ErrorKind::NotFound {
            Err(error).with_context(|| format!("cannot open {name}"))
        } else {
            bail!("there is no such file: {name}");
        }
    }
}

/// Whether an argument that names no file is a puzzle, perhaps a faulty one.
fn is_meant_as_puzzle(text: &str) -> bool {
    let is_extension = |end: &str| {
        (2..=10).contains(&end.len())
            && end.bytes().all(|byte| byte.is_ascii_lowercase() && byte != b'x')
            || end == "txt"
    };
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end));
    match Reader::from_text(text).next() {
        Some(Ok(_)) => true,
        _ if text.contains('\n') || text.contains("://") || text.trim().is_empty() => true,
        Some(Err(error)) => !error.is_nothing_found() && !has_extension,
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_is_told_from_a_faulty_puzzle() {
        for name in
            ["daily.sdk", "puzzles", "2024-01-05", "20240105123045678901.txt", "~/my puzzles/9x9"]
        {
            assert!(!is_meant_as_puzzle(name), "{name}");
        }
        for puzzle in [&"1.".repeat(40), "2x3:b3_1a5", "https://example.org/a.html", "12\n34"] {
            assert!(is_meant_as_puzzle(puzzle), "{puzzle}");
        }
    }
}
