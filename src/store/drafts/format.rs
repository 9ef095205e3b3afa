//! A draft as text.

use std::path::Path;

use serde::Deserialize;
use toml::de::DeTable;

use crate::puzzle::{Cage, Cell, Clue, Puzzle};
use crate::store::disk;
use crate::store::document::{self, Document, Writer};
use crate::store::draft_slot::Draft;
use crate::store::error::Fault;
use crate::store::notation::{Notation, Rows, Spelt, values};
use crate::store::recovery::SharedFile;
use crate::store::unknown;
use crate::store::version::Version;
use crate::words::printable;

const HEADING: &str = "# ninefold: the puzzle in the editor.";

/// The draft in the file, or why it cannot be read. `None` if the file is not meant as one.
pub(crate) fn read_draft(path: &Path) -> Option<Result<Draft, String>> {
    let start = disk::decode(&disk::read_start(path, 4096).ok()?).to_string();
    // Someone may have removed the heading. A save has its givens in a table.
    let mut top = start.lines().take_while(|line| !line.starts_with('['));
    let has_givens = Version::leading(&start).is_some() && top.any(|it| it.starts_with("givens"));
    let read = || disk::read(path).and_then(|text| Draft::decode(&text));
    (start.starts_with(HEADING) || has_givens).then(|| read().map_err(|fault| fault.of(path)))
}

#[derive(Deserialize)]
struct DraftFile {
    title: Option<String>,
    author: Option<String>,
    cursor: Spelt<Cell>,
    givens: Spelt<Rows>,
    #[serde(default)]
    clues: Vec<Spelt<Clue>>,
    cages: Vec<Spelt<Cage>>,
}

impl Document for DraftFile {
    const NEWEST: Version = Version(2);

    fn check_keys(keys: &DeTable) -> Result<(), Fault> {
        unknown::refuse_all_but(&["title", "author", "cursor", "givens", "clues", "cages"], keys)
    }
}

impl SharedFile for Draft {
    fn decode(text: &str) -> Result<Draft, Fault> {
        let DraftFile { title, author, cursor, givens, clues, cages } = document::parse(text)?;
        let Spelt(Rows(givens, size)) = givens;
        let puzzle = Puzzle::variant(size, givens, values(cages), values(clues));
        let [title, author] = [title, author].map(|text| text.as_deref().map(printable));
        let cursor = if size.cells().contains(cursor.0) { cursor.0 } else { Cell::FIRST };
        Ok(Draft { puzzle: puzzle.map_err(Fault::damaged)?, title, author, cursor })
    }

    fn encode(&self) -> String {
        let Draft { puzzle, title, author, cursor } = self;
        // The first release would pass over the rest, and write the draft again without it.
        let is_plain = puzzle.is_standard() && title.is_none() && author.is_none();
        let mut file = Writer::new(HEADING, if is_plain { Version::FIRST } else { Version(2) });
        file.optional("title", title.as_ref());
        file.optional("author", author.as_ref());
        file.value("cursor", cursor.to_toml());
        file.value("givens", Rows(*puzzle.givens(), puzzle.size()).to_toml());
        if !puzzle.clues().is_empty() {
            file.list("clues", puzzle.clues().iter().map(Clue::to_toml));
        }
        file.end_with("cages", puzzle.cages().iter().map(Cage::to_toml))
    }
}
