//! The puzzle that is being typed into the editor.

use serde::Deserialize;

use super::document::{self, Writer};
use super::error::Fault;
use super::home::Store;
use super::notation::{Notation, Spelt, values};
use super::recovery::{Loaded, SharedFile};
use crate::puzzle::{Cage, Cell, Grid, Puzzle};

/// The editor's work. The puzzle may clash, or be unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) puzzle: Puzzle,
    pub(crate) cursor: Cell,
}

/// An empty grid.
impl Default for Draft {
    fn default() -> Draft {
        Draft { puzzle: Puzzle::classic(Grid::BLANK), cursor: Cell::FIRST }
    }
}

impl Store {
    /// The saved draft, or an empty one.
    pub(crate) fn draft(&self) -> Loaded<Draft> {
        self.load()
    }
}

#[derive(Deserialize)]
struct DraftFile {
    cursor: Spelt<Cell>,
    givens: Spelt<Grid>,
    cages: Vec<Spelt<Cage>>,
}

impl SharedFile for Draft {
    const NAME: &str = "draft.toml";

    fn decode(text: &str) -> Result<Draft, Fault> {
        let DraftFile { cursor, givens, cages } = document::parse(text)?;
        let puzzle = Puzzle::with_cages(givens.0, values(cages)).map_err(Fault::damaged)?;
        Ok(Draft { puzzle, cursor: cursor.0 })
    }

    fn encode(&self) -> String {
        let mut file = Writer::new("# ninefold: the puzzle in the editor.");
        file.value("cursor", self.cursor.to_toml());
        file.value("givens", self.puzzle.givens().to_toml());
        file.end_with("cages", self.puzzle.cages().iter().map(Cage::to_toml))
    }
}
