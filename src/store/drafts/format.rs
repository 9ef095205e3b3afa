//! A draft as text.

use serde::Deserialize;
use toml::de::DeTable;

use crate::puzzle::{Cage, Cell, Puzzle};
use crate::store::document::{self, Document, Writer};
use crate::store::draft_slot::Draft;
use crate::store::error::Fault;
use crate::store::notation::{Notation, Rows, Spelt, values};
use crate::store::recovery::SharedFile;
use crate::store::unknown;
use crate::store::version::Version;

#[derive(Deserialize)]
struct DraftFile {
    cursor: Spelt<Cell>,
    givens: Spelt<Rows>,
    cages: Vec<Spelt<Cage>>,
}

impl Document for DraftFile {
    const NEWEST: Version = Version::FIRST;

    fn check_keys(keys: &DeTable) -> Result<(), Fault> {
        unknown::refuse_all_but(&["cursor", "givens", "cages"], keys)
    }
}

impl SharedFile for Draft {
    fn decode(text: &str) -> Result<Draft, Fault> {
        let DraftFile { cursor, givens, cages } = document::parse(text)?;
        let puzzle = Puzzle::with_cages(givens.0.0, values(cages)).map_err(Fault::damaged)?;
        Ok(Draft { puzzle, cursor: cursor.0 })
    }

    fn encode(&self) -> String {
        let mut file = Writer::new("# ninefold: the puzzle in the editor.", Version::FIRST);
        file.value("cursor", self.cursor.to_toml());
        file.value("givens", Rows(*self.puzzle.givens(), self.puzzle.size()).to_toml());
        file.end_with("cages", self.puzzle.cages().iter().map(Cage::to_toml))
    }
}
