//! Rubbing out the marks that a digit rules out, and giving them back when the digit goes.
//!
//! What to give back is read from the history, so it survives a save. It is then written into the
//! move as plain edits, so a save replays the same in every release.

use super::edit::{Edit, Move};
use super::state::Game;
use crate::puzzle::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Grid};

impl Game {
    /// The edits that enter the digit, in place of any other.
    pub(super) fn placing(&self, candidate: Candidate) -> Vec<Edit> {
        let Candidate { cell, digit } = candidate;
        let excluded = match self.assists.tidy_notes {
            true => self.puzzle().excluded_by(candidate),
            false => CandidateSet::EMPTY,
        };
        let mut edits = vec![Edit::Place(candidate)];
        for digit in excluded.digits() {
            let noted = self.board().cells_where(|square| square.notes.contains(digit));
            let cornered = self.board().cells_where(|square| square.corners.contains(digit));
            edits.push(Edit::Unnote(excluded[digit] & noted, DigitSet::only(digit)));
            edits.push(Edit::Uncorner(excluded[digit] & cornered, DigitSet::only(digit)));
        }
        if self.board()[cell].entry != Some(digit) {
            for edit in self.giving_back(CellSet::only(cell)) {
                // Across a clue, the new digit may rule out a mark that the old one did.
                let again = |cells, digits: DigitSet| {
                    digits.iter().map(|digit| excluded[digit] & cells).collect()
                };
                edits.push(edit);
                edits.extend(match edit {
                    Edit::Note(cells, digits) => Some(Edit::Unnote(again(cells, digits), digits)),
                    Edit::Corner(cells, digits) => {
                        Some(Edit::Uncorner(again(cells, digits), digits))
                    }
                    _ => None,
                });
            }
        }
        edits
    }

    /// The edits that take the entries out of the cells.
    pub(super) fn clearing(&self, cells: CellSet) -> Vec<Edit> {
        [Edit::Clear(cells)].into_iter().chain(self.giving_back(cells)).collect()
    }

    /// The edits that write again the marks which only the entries in these cells kept out.
    fn giving_back(&self, cells: CellSet) -> Vec<Edit> {
        let (grid, cells) = (self.grid(), cells & self.board().entries().filled());
        let excluded_by = |cells: CellSet| {
            let placed = cells.iter().filter_map(|cell| Some(Candidate::new(cell, grid[cell]?)));
            placed.fold(CandidateSet::EMPTY, |all, it| all | self.puzzle().excluded_by(it))
        };
        let freed = excluded_by(cells) - excluded_by(grid.filled() - cells);
        let mut edits = Vec::new();
        for digit in freed.digits() {
            let (freed, past) = (freed[digit], Past::of(digit, cells, self));
            let left_out = past.noted_since & self.fully_noted(&grid);
            let absent = self.board().cells_where(|s| !(s.notes | s.ruled_out).contains(digit));
            let only = DigitSet::only(digit);
            edits.push(Edit::Note((past.notes.tidied | left_out) & freed & absent, only));
            edits.push(Edit::Corner(past.corners.tidied & freed, only));
        }
        edits
    }

    /// The open cells whose notes list every possible digit, and are to be kept so.
    fn fully_noted(&self, grid: &Grid) -> CellSet {
        let is_full = |&cell: &_| {
            let notes = self.board()[cell].notes;
            !notes.is_empty() && self.possible_digits(grid, cell).is_subset(notes)
        };
        let open = if self.assists.tidy_notes { self.open_cells() } else { CellSet::EMPTY };
        open.iter().filter(is_full).collect()
    }
}

/// What the moves that led here did with one digit.
#[derive(Default)]
struct Past {
    notes: Marks,
    corners: Marks,
    /// The cells that were given notes while an entry kept the digit out of them. A fill
    /// after a wrong digit leaves the same gap as a wrong digit after a fill.
    noted_since: CellSet,
}

/// One digit's marks of one kind, as read from the last move backwards.
#[derive(Default)]
struct Marks {
    /// The cells whose last edit has been met.
    met: CellSet,
    /// Those in which that edit was a tidying.
    tidied: CellSet,
}

impl Marks {
    fn meet(&mut self, cells: CellSet, is_tidying: bool) {
        if is_tidying {
            self.tidied |= cells - self.met;
        }
        self.met |= cells;
    }
}

impl Past {
    /// `entries` are the cells that are being emptied.
    fn of(digit: Digit, entries: CellSet, game: &Game) -> Past {
        let mut past = Past::default();
        let mut noted = CellSet::EMPTY;
        let mut standing = entries;
        for edits in game.history.line().map(Move::edits) {
            // Only a placing tidies, and it is the first edit of its move.
            let is_tidying = matches!(edits, [Edit::Place(_), ..]);
            let is_marking = !matches!(edits, [Edit::Place(_) | Edit::Clear(_), ..]);
            for &edit in edits.iter().rev() {
                match edit {
                    Edit::Place(placed) if standing.contains(placed.cell) => {
                        standing.remove(placed.cell);
                        past.noted_since |= noted & game.puzzle().excluded_by(placed)[digit];
                    }
                    Edit::Unnote(cells, digits) if digits.contains(digit) => {
                        past.notes.meet(cells, is_tidying);
                    }
                    Edit::Note(cells, digits) | Edit::RuleOut(cells, digits)
                        if digits.contains(digit) =>
                    {
                        past.notes.meet(cells, false);
                    }
                    Edit::Note(cells, _) if is_marking => noted |= cells - past.notes.met,
                    Edit::Uncorner(cells, digits) if digits.contains(digit) => {
                        past.corners.meet(cells, is_tidying);
                    }
                    Edit::Corner(cells, digits) if digits.contains(digit) => {
                        past.corners.meet(cells, false);
                    }
                    _ => {}
                }
            }
        }
        past
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::cancel::Cancel;
    use crate::depth::seeded;
    use crate::game::testing::{actions, small_killer};
    use crate::game::{About, Game, Layer, Mistake};
    use crate::puzzle::notation::{cell, cells, digit};
    use crate::puzzle::{Candidate, Cell, CellSet, Digit, Puzzle};
    use crate::search::unique_solution;

    /// With all its notes. r1c9 has 248, and is 2.
    fn noted() -> Game {
        let mut game = unnoted();
        game.fill_notes(CellSet::ALL);
        game
    }

    fn unnoted() -> Game {
        let puzzle: Puzzle =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
                .parse()
                .unwrap();
        let solution = unique_solution(&puzzle, &Cancel::NEVER).unwrap();
        Game::new(puzzle, solution, About::default())
    }

    fn r1c9(game: &Game) -> String {
        game.notes()[cell("r1c9")].to_string()
    }

    #[test]
    fn a_corrected_digit_leaves_the_notes_as_the_right_one_alone_would() {
        let (mut game, mut direct) = (noted(), noted());
        game.enter(cell("r1c3"), digit(2));
        assert_eq!(r1c9(&game), "48");
        let mut game = Game::restore(game.record()).unwrap();
        game.enter(cell("r1c3"), digit(4));
        direct.enter(cell("r1c3"), digit(4));
        assert_eq!((r1c9(&game).as_str(), game.board()), ("28", direct.board()));
        game.undo();
        assert_eq!(r1c9(&game), "48");
    }

    #[test]
    fn every_way_of_taking_a_digit_out_gives_back_notes_and_corner_marks() {
        let ways: [fn(&mut Game) -> bool; 4] = [
            |game| game.enter(cell("r1c3"), digit(2)),
            |game| game.erase(cells("r1c3"), Layer::Digits),
            |game| game.erase(cells("r1c1 r1c2 r1c3 r1c4"), Layer::Digits),
            |game| game.mend(Mistake::WrongDigit(Candidate::new(cell("r1c3"), digit(2)))),
        ];
        for take_out in ways {
            let mut game = noted();
            game.toggle_corner(cells("r1c8 r1c9"), digit(2));
            let before = game.board().clone();
            game.enter(cell("r1c3"), digit(2));
            assert!(take_out(&mut game));
            assert_eq!(*game.board(), before);
        }
    }

    #[test]
    fn a_note_stays_out_until_the_last_digit_that_rules_it_out_has_gone() {
        for order in [["r1c3", "r3c9"], ["r3c9", "r1c3"]] {
            let mut game = noted();
            game.enter(cell("r1c3"), digit(2));
            game.enter(cell("r3c9"), digit(2));
            let left = order.map(|name| (game.erase(cells(name), Layer::Digits), r1c9(&game)).1);
            assert_eq!(left, ["48", "248"]);
            assert_eq!(game.board(), noted().board());
        }
    }

    #[test]
    fn what_the_player_removed_stays_removed() {
        let mut game = noted();
        game.remove_note(cells("r1c9"), digit(2));
        game.enter(cell("r1c3"), digit(2));
        game.erase(cells("r1c8"), Layer::Notes);
        game.toggle_note(cells("r1c6"), digit(2));
        game.toggle_note(cells("r1c6"), digit(2));
        game.erase(cells("r1c3"), Layer::Digits);
        let notes =
            ["r1c4", "r1c6", "r1c8", "r1c9"].map(|name| game.notes()[cell(name)].to_string());
        assert_eq!(notes, ["26", "468", "", "48"]);
    }

    #[test]
    fn a_line_that_was_left_gives_nothing_back() {
        let mut game = unnoted();
        game.enter(cell("r3c9"), digit(2));
        game.toggle_bookmark();
        game.toggle_note(cells("r1c9"), digit(2));
        game.enter(cell("r1c3"), digit(2));
        game.return_to_bookmark();
        game.erase(cells("r3c9"), Layer::Digits);
        assert_eq!(r1c9(&game), "");
    }

    #[test]
    fn notes_filled_in_beside_a_wrong_digit_get_it_back_but_a_few_by_hand_do_not() {
        let mut game = unnoted();
        game.enter(cell("r1c3"), digit(2));
        let mut by_hand = game.clone();
        game.fill_notes(CellSet::ALL);
        game.enter(cell("r1c3"), digit(4));
        assert_eq!(r1c9(&game), "28");

        by_hand.toggle_note(cells("r1c9"), digit(8));
        by_hand.erase(cells("r1c3"), Layer::Digits);
        assert_eq!(r1c9(&by_hand), "8");
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn full_notes_stay_full_and_true_whatever_digits_come_and_go(
            entries in prop::collection::vec((0..27usize, 0..9usize), 0..60),
        ) {
            let mut game = noted();
            for (cell, digit) in entries {
                game.enter(Cell::from_index(cell), Digit::from_index(digit));
                prop_assert!(!game.clone().fill_notes(CellSet::ALL));
            }
        }

        #[test]
        fn a_digit_entered_and_erased_leaves_the_marks_as_they_were(
            actions in actions(40),
            place in 0..27usize,
            digit in 0..9usize,
        ) {
            let (mut game, digit) = (small_killer(), Digit::from_index(digit));
            actions.iter().for_each(|action| action.apply(&mut game));
            let (before, grid) = (game.board().clone(), game.grid());
            let place = (!grid.filled()).iter().cycle().nth(place).unwrap();
            game.enter(place, digit);
            game.enter(place, digit);
            let allows = |&cell: &Cell| game.puzzle().allowed_digits(&grid, cell).contains(digit);
            for cell in Cell::all().filter(allows) {
                prop_assert_eq!(&game.board()[cell], &before[cell]);
            }
        }
    }
}
