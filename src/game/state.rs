//! The game itself, and its life from start to finish.

use std::time::Duration;

use super::board::Board;
use super::edit::{Edit, Move};
use super::history::History;
use super::record::{About, Help, Outcome, Record};
use crate::formats::{Entry, Progress};
use crate::puzzle::{Cell, CellSet, Conflict, DigitSet, Grid, PerCell, Puzzle, Solution};

/// The settings that shape moves. They are the player's, not the game's, so no save holds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Assists {
    /// Every open cell shows the digits that it allows, less those that were ruled out.
    pub(crate) auto_notes: bool,
    /// Placing a digit rubs it out of the marks of the cells that see it.
    pub(crate) tidy_notes: bool,
    /// Hints may rest on the puzzle's having one solution.
    pub(crate) uniqueness_hints: bool,
}

impl Default for Assists {
    fn default() -> Assists {
        Assists { auto_notes: false, tidy_notes: true, uniqueness_hints: true }
    }
}

/// A puzzle with one solution, or one that is played as drawn, and a player's work on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    puzzle: Puzzle,
    solution: Grid,
    pub(super) history: History,
    elapsed: Duration,
    pub(super) help: Help,
    outcome: Option<Outcome>,
    pub(crate) about: About,
    /// Saved, but not part of the history.
    pub(crate) cursor: Cell,
    pub(crate) assists: Assists,
}

/// Why a record is not a game that anyone could have played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RestoreError {
    #[error("the solution does not solve the puzzle")]
    WrongSolution,
    #[error("{made} moves are made, but there are only {moves}")]
    TooFewMoves { made: usize, moves: usize },
    #[error("a bookmark is out of order, or past the last move")]
    Bookmark,
    #[error("move {number} {fault}")]
    Move { number: usize, fault: &'static str },
    #[error("the cursor is off the grid")]
    Cursor,
    #[error("the game's outcome does not match its board")]
    Outcome,
}

impl Game {
    /// A new game. The caller has proved that `solution` is the puzzle's only one.
    pub(crate) fn new(puzzle: Puzzle, solution: Solution, about: About) -> Game {
        Game::start(puzzle, Some(solution), about)
    }

    /// The same, but a puzzle that is played as drawn has no solution that anyone could prove.
    pub(crate) fn start(puzzle: Puzzle, solution: Option<Solution>, about: About) -> Game {
        let solution = known_digits(&puzzle, solution);
        let mut game = Game {
            puzzle,
            solution,
            history: History::default(),
            elapsed: Duration::ZERO,
            help: Help::default(),
            outcome: None,
            about,
            cursor: Cell::FIRST,
            assists: Assists::default(),
        };
        game.finish_if_complete();
        game
    }

    /// The game that the record describes, once all of it has been checked.
    pub(crate) fn restore(record: Record) -> Result<Game, RestoreError> {
        check(&record)?;
        let game = Game {
            history: History::replay(record.moves, record.made, record.bookmarks),
            elapsed: record.elapsed,
            help: record.help,
            outcome: record.outcome,
            cursor: record.cursor,
            ..Game::start(record.puzzle, record.solution, record.about)
        };
        let said_solved = game.outcome == Some(Outcome::Solved);
        let is_right = game.is_complete() || said_solved && game.may_be_solved();
        if said_solved == is_right { Ok(game) } else { Err(RestoreError::Outcome) }
    }

    /// All that a save needs. It shares the moves, so it is cheap even in a long game.
    pub(crate) fn record(&self) -> Record {
        Record {
            puzzle: self.puzzle.clone(),
            solution: Solution::from_grid(&self.solution).filter(|_| self.puzzle.drawn().is_none()),
            about: self.about.clone(),
            moves: self.history.moves().to_vec(),
            made: self.history.made(),
            bookmarks: self.history.bookmarks().to_vec(),
            cursor: self.cursor,
            elapsed: self.elapsed,
            help: self.help.clone(),
            outcome: self.outcome,
        }
    }

    /// The puzzle with the player's digits and notes, as the formats hold it.
    pub(crate) fn to_entry(&self) -> Entry {
        let progress = Progress { entries: self.board().entries(), notes: self.notes() };
        Entry {
            title: self.about.title.clone(),
            author: self.about.author.clone(),
            rules: self.about.rules.clone(),
            progress: (progress != Progress::default()).then(|| Box::new(progress)),
            ..Entry::new(self.puzzle.clone())
        }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    #[cfg(test)]
    pub(crate) fn solution(&self) -> Solution {
        Solution::from_grid(&self.solution).unwrap()
    }

    /// The solution. It is blank only where a puzzle that is played as drawn does not say.
    pub(crate) fn answer(&self) -> &Grid {
        &self.solution
    }

    pub(crate) fn board(&self) -> &Board {
        self.history.board()
    }

    /// The givens and the player's digits.
    pub(crate) fn grid(&self) -> Grid {
        self.board().grid(&self.puzzle)
    }

    /// The cells of the grid that have no digit.
    pub(crate) fn open_cells(&self) -> CellSet {
        self.puzzle.geometry().cells() - self.grid().filled()
    }

    /// The notes as the player sees them: none under a digit, and automatic ones if those are on.
    pub(crate) fn notes(&self) -> PerCell<DigitSet> {
        let (grid, open) = (self.grid(), self.open_cells());
        PerCell::from_fn(|cell| match open.contains(cell) {
            false => DigitSet::EMPTY,
            true if self.assists.auto_notes => self.possible_digits(&grid, cell),
            true => self.board()[cell].notes,
        })
    }

    /// The digits that the cell's peers and partners allow, less those that were ruled out.
    pub(super) fn possible_digits(&self, grid: &Grid, cell: Cell) -> DigitSet {
        self.puzzle.allowed_digits(grid, cell) - self.board()[cell].ruled_out
    }

    pub(crate) fn conflicts(&self) -> Vec<Conflict> {
        Conflict::find_all(&self.puzzle, &self.grid())
    }

    pub(crate) fn help(&self) -> &Help {
        &self.help
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// How many moves are made.
    pub(crate) fn moves_made(&self) -> usize {
        self.history.made()
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Counts time spent playing. The timer stops with the game.
    pub(crate) fn add_time(&mut self, played: Duration) {
        if !self.is_over() {
            self.elapsed = self.elapsed.saturating_add(played);
        }
    }

    /// Makes the edits as one move, and says whether that changed anything.
    pub(super) fn make(&mut self, edits: impl IntoIterator<Item = Edit>) -> bool {
        let changed = !self.is_over() && self.history.make(Move::from_iter(edits));
        self.finish_if_complete();
        changed
    }

    /// Takes back the last move, and returns the cells that changed.
    pub(crate) fn undo(&mut self) -> Option<CellSet> {
        if self.is_over() { None } else { self.history.undo() }
    }

    /// Makes the last undone move again, and returns the cells that changed.
    pub(crate) fn redo(&mut self) -> Option<CellSet> {
        let changed = if self.is_over() { None } else { self.history.redo() };
        self.finish_if_complete();
        changed
    }

    /// How many bookmarks are here or behind. Any others wait among the undone moves.
    pub(crate) fn bookmark_count(&self) -> usize {
        self.history.bookmarks().partition_point(|&at| at <= self.history.made())
    }

    /// Bookmarks the position, or removes its bookmark. Returns whether it now has one.
    pub(crate) fn toggle_bookmark(&mut self) -> bool {
        self.history.toggle_bookmark()
    }

    /// Returns to the latest bookmark that differs from the board, as a move that can be undone.
    pub(crate) fn return_to_bookmark(&mut self) -> bool {
        !self.is_over() && self.history.return_to_bookmark()
    }

    /// Clears the board, as a move that can be undone. The timer runs on.
    pub(crate) fn restart(&mut self) -> bool {
        self.make([Edit::Rewind(0)])
    }

    /// Counts as help that the player has been shown some of the solution.
    pub(crate) fn count_reveal(&mut self) {
        self.help.reveals = self.help.reveals.saturating_add(1);
    }

    /// Differs before and after any one action that a save should record.
    pub(crate) fn revision(&self) -> impl Eq + use<> {
        (self.history.made(), self.bookmark_count(), self.help.reveals, self.outcome)
    }

    pub(crate) fn give_up(&mut self) {
        self.outcome.get_or_insert(Outcome::GaveUp);
    }

    /// Whether the grid is full and faultless as far as we can tell, with no solution to tell more.
    pub(crate) fn may_be_solved(&self) -> bool {
        self.puzzle.drawn().is_some_and(|drawn| {
            let grid = self.grid();
            let agrees = |cell| grid[cell] == self.solution[cell];
            !drawn.has_solution()
                && drawn.cells.is_subset(grid.filled())
                && self.solution.filled().iter().all(agrees)
                && self.conflicts().is_empty()
        })
    }

    /// Takes the player's word for a finish that nothing can check.
    pub(crate) fn declare_solved(&mut self) {
        if self.may_be_solved() {
            self.outcome.get_or_insert(Outcome::Solved);
        }
    }

    fn is_complete(&self) -> bool {
        let grid = self.grid();
        match self.puzzle.drawn() {
            None => grid == self.solution,
            Some(drawn) => {
                drawn.has_solution() && drawn.cells.iter().all(|at| grid[at] == self.solution[at])
            }
        }
    }

    fn finish_if_complete(&mut self) {
        if self.is_complete() {
            self.outcome = Some(Outcome::Solved);
        }
    }
}

fn known_digits(puzzle: &Puzzle, proved: Option<Solution>) -> Grid {
    let setters = puzzle.drawn().map(|drawn| drawn.solution);
    setters.or(proved.map(Solution::to_grid)).unwrap_or(Grid::BLANK)
}

fn check(record: &Record) -> Result<(), RestoreError> {
    const OFF_THE_GRID: &str = "names a cell that is off the grid";
    const TOO_HIGH: &str = "writes a digit that the grid does not have";
    let Record { puzzle, solution, moves, made, bookmarks, .. } = record;
    let solution = known_digits(puzzle, *solution);
    let known = solution.filled();
    let is_whole = puzzle.drawn().is_some() || known == puzzle.geometry().cells();
    let keeps_givens =
        (known & puzzle.givens().filled()).iter().all(|c| puzzle.given(c) == solution[c]);
    if !is_whole || !keeps_givens || !Conflict::find_all(puzzle, &solution).is_empty() {
        return Err(RestoreError::WrongSolution);
    }
    let (cells, digits) = (puzzle.geometry().cells(), puzzle.geometry().digits());
    if !puzzle.size().cells().contains(record.cursor) {
        return Err(RestoreError::Cursor);
    }
    if *made > moves.len() {
        return Err(RestoreError::TooFewMoves { made: *made, moves: moves.len() });
    }
    if !bookmarks.is_sorted_by(|a, b| a < b) || bookmarks.last().is_some_and(|&at| at > moves.len())
    {
        return Err(RestoreError::Bookmark);
    }
    for (earlier, edit) in
        moves.iter().enumerate().flat_map(|(n, m)| m.edits().iter().map(move |e| (n, e)))
    {
        let fault = match *edit {
            Edit::Place(candidate) if puzzle.given(candidate.cell).is_some() => "changes a given",
            Edit::Rewind(to) if to > earlier => "rewinds to a later move",
            Edit::Strike(anchor, _)
                if puzzle.cage_of(anchor).is_none_or(|c| c.anchor() != anchor) =>
            {
                "strikes a combination where no cage starts"
            }
            Edit::Pin(pin)
                if !pin.cells.is_subset(puzzle.geometry().cells())
                    || solution.sum_of(pin.cells) != pin.sum =>
            {
                "pins a sum that its cells do not have"
            }
            Edit::Link(link) if link.from == link.to => "links a candidate to itself",
            Edit::Link(link) if !(link.from.cells | link.to.cells).is_subset(cells) => OFF_THE_GRID,
            Edit::Place(placed) if !digits.contains(placed.digit) => TOO_HIGH,
            Edit::Note(_, marks) | Edit::Corner(_, marks) if !marks.is_subset(digits) => TOO_HIGH,
            Edit::Rewind(_) => continue,
            _ if !edit.cells().is_subset(cells) => OFF_THE_GRID,
            _ => continue,
        };
        return Err(RestoreError::Move { number: earlier + 1, fault });
    }
    Ok(())
}
