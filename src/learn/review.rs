//! Going over a game's moves: its mistakes, and the digits that were right but not yet justified.
//!
//! A digit is justified if removals alone leave it a single, with no other digit entered first.
//! The removals are the player's own, any number by the techniques of the puzzle's grade, and one
//! more by a harder technique, since a player may know more than the puzzle asks for.

use std::time::Duration;

use super::judge::is_single;
use crate::cancel::{Cancel, Cancelled};
use crate::game::{Advice, Edit, Game, Hint, Mistake, Move, Record};
use crate::logic::{Effect, Grade, Position, Step, Technique, instances, next_step};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, PerCell};

/// How long a search for every chain of one sort may hold up a review.
const PATIENCE: Duration = Duration::from_millis(500);

/// A move worth stopping at, or a run of moves that only changed marks.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    /// That of its last move, counted from 1.
    pub(crate) number: usize,
    pub(crate) finding: Finding,
    /// The board after it, and the cells that it changed.
    pub(crate) grid: Grid,
    pub(crate) notes: PerCell<DigitSet>,
    pub(crate) changed: CellSet,
    /// For a marked move.
    pub(crate) instead: Option<Box<Easiest>>,
}

/// The easiest move there was, and the board that it stood on, less any mistakes.
#[derive(Clone, Debug)]
pub(crate) struct Easiest {
    pub(crate) advice: Advice,
    pub(crate) grid: Grid,
    pub(crate) notes: PerCell<DigitSet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Mistake(Mistake),
    Unjustified(Candidate),
    /// With the hardest technique on the shortest way to it.
    Justified(Candidate, Technique),
    /// So many digits came at once, from a hint or with the puzzle.
    Several(usize),
    Erased,
    WentBack,
    /// So many moves in a row.
    Marks(usize),
}

impl Moment {
    pub(crate) fn is_marked(&self) -> bool {
        matches!(self.finding, Finding::Mistake(_) | Finding::Unjustified(_))
    }

    /// The technique of the move that the player passed over.
    pub(crate) fn overlooked(&self) -> Option<Technique> {
        self.instead.as_ref().map(|instead| instead.advice.step.technique)
    }
}

/// The moments of the game, in order. It searches, so it belongs on a worker.
pub(crate) fn review(played: &Game, cancel: &Cancel) -> Result<Vec<Moment>, Cancelled> {
    let record = Record { made: 0, outcome: None, ..played.record() };
    let moves = record.moves[..played.moves_made()].to_vec();
    // Only a puzzle that came full has no unfinished start.
    let Ok(mut game) = Game::restore(record) else { return Ok(Vec::new()) };
    game.assists = played.assists;
    let mut moments: Vec<Moment> = Vec::new();
    for (number, made) in (1..).zip(&moves) {
        let before = game.clone();
        let mut changed = game.redo().unwrap_or_default();
        let mut finding = judge(&before, made, &game, cancel)?;
        if let (Finding::Marks(count), Some(last)) = (&mut finding, moments.last())
            && let Finding::Marks(earlier) = last.finding
        {
            (*count, changed) = (*count + earlier, changed | last.changed);
            moments.pop();
        }
        let (grid, notes) = (game.grid(), game.notes());
        let mut moment = Moment { number, finding, grid, notes, changed, instead: None };
        if moment.is_marked() {
            moment.instead = easiest_move(before, cancel)?;
        }
        moments.push(moment);
    }
    Ok(moments)
}

fn judge(before: &Game, made: &Move, after: &Game, cancel: &Cancel) -> Result<Finding, Cancelled> {
    if made.edits().iter().any(|edit| matches!(edit, Edit::Rewind(_))) {
        return Ok(Finding::WentBack);
    }
    let (old, new) = (before.grid(), after.grid());
    let is_new = |&cell: &Cell| old[cell] != new[cell];
    let entered: CellSet = new.filled().iter().filter(is_new).collect();
    // Erasing a digit can uncover a faulty note, which is no new mistake.
    if entered.is_empty() && old != new {
        return Ok(Finding::Erased);
    }
    let known = before.mistakes();
    if let Some(mistake) = after.mistakes().into_iter().find(|it| !known.contains(it)) {
        return Ok(Finding::Mistake(mistake));
    }
    let Some(cell) = entered.single() else {
        return Ok(match entered.len() {
            0 => Finding::Marks(1),
            count => Finding::Several(count),
        });
    };
    let Some(digit) = after.grid()[cell] else { return Ok(Finding::Erased) };
    let placed = Candidate::new(cell, digit);
    let grade = before.about.grade.unwrap_or(Grade::Extreme);
    Ok(match justification(sound_position(before), placed, grade, cancel)? {
        Some(technique) => Finding::Justified(placed, technique),
        None => Finding::Unjustified(placed),
    })
}

/// The player's right digits and right removals.
fn sound_position(game: &Game) -> Position<'_> {
    let (grid, wrong) = (game.grid(), game.wrong_cells());
    let right = Grid::from_fn(|cell| grid[cell].filter(|_| !wrong.contains(cell)));
    let mut position = Position::new(game.puzzle(), &right).known_unique();
    let mut removed = CandidateSet::EMPTY;
    for cell in position.open() {
        let ruled_out = game.board()[cell].ruled_out - game.answer().digits_in(CellSet::only(cell));
        removed.add(CellSet::only(cell), ruled_out);
    }
    position.remove(&removed);
    position
}

/// The hardest technique that it takes to justify the digit, if any does.
fn justification(
    mut position: Position,
    placed: Candidate,
    grade: Grade,
    cancel: &Cancel,
) -> Result<Option<Technique>, Cancelled> {
    let (mut hardest, mut has_a_digit) = (Technique::STANDARD[0], false);
    let usual = || Technique::STANDARD.iter().filter(|it| it.grade() <= grade.min(Grade::Master));
    'removing: loop {
        for &technique in usual() {
            let steps = instances(&position, technique, cancel)?;
            if steps.iter().any(|step| step.effect == Effect::Place(placed)) {
                return Ok(Some(hardest.max(technique)));
            }
            has_a_digit |= steps.iter().any(|step| matches!(step.effect, Effect::Place(_)));
            let removed =
                steps.iter().fold(CandidateSet::EMPTY, |all, it| all | it.effect.removed());
            if !removed.is_empty() {
                position.remove(&removed);
                hardest = hardest.max(technique);
                continue 'removing;
            }
        }
        // Nobody looks for a chain while a digit stands ready.
        let last = if grade == Grade::Extreme && !has_a_digit { grade } else { Grade::Hard };
        let gives_it = |step: &Step| {
            let mut after = position.clone();
            after.remove(&step.effect.removed());
            step.effect == Effect::Place(placed) || is_single(&after, placed)
        };
        let is_harder = |it: &&Technique| {
            it.grade() > grade.min(Grade::Master)
                && it.grade() <= last
                && **it < Technique::ForcingChain
        };
        for &technique in Technique::STANDARD.iter().filter(is_harder) {
            let steps = instances(&position, technique, &cancel.or_after(PATIENCE));
            if steps.is_ok_and(|steps| steps.iter().any(gives_it)) {
                return Ok(Some(hardest.max(technique)));
            }
        }
        let chain = if last == Grade::Extreme { next_step(&position, last, cancel)? } else { None };
        match chain {
            Some(Step { effect: Effect::Remove(removed), technique, .. }) => {
                position.remove(&removed);
                hardest = hardest.max(technique);
            }
            _ => return Ok(chain.filter(gives_it).map(|step| step.technique)),
        }
    }
}

/// What a hint would have said, once the mistakes were mended.
fn easiest_move(mut game: Game, cancel: &Cancel) -> Result<Option<Box<Easiest>>, Cancelled> {
    while game.mistakes().first().is_some_and(|&mistake| game.mend(mistake)) {}
    Ok(match game.hint(cancel)? {
        Hint::Step(advice) => {
            Some(Box::new(Easiest { advice: *advice, grid: game.grid(), notes: game.notes() }))
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::harvest::path;
    use crate::learn::{Outset, game_needing};
    use crate::puzzle::{Digit, Kind};

    fn game(technique: Technique, kind: Kind, outset: Outset) -> Game {
        game_needing(technique, kind, outset, 0).unwrap()
    }

    fn marked(game: &Game) -> Vec<(Finding, Option<Technique>)> {
        let moments = review(game, &Cancel::NEVER).unwrap();
        moments.iter().filter(|it| it.is_marked()).map(|it| (it.finding, it.overlooked())).collect()
    }

    fn truth(game: &Game, cell: Cell) -> Candidate {
        Candidate::new(cell, game.solution().digit(cell))
    }

    const PUZZLES: [(Technique, Kind); 5] = [
        (Technique::NakedSingle, Kind::Classic),
        (Technique::Swordfish, Kind::Classic),
        (Technique::Aic, Kind::Classic),
        (Technique::CageCombinations, Kind::Killer),
        (Technique::CageSplitting, Kind::Killer),
    ];

    #[test]
    fn nothing_is_marked_for_a_sound_solver_who_writes_no_note() {
        for (technique, kind) in PUZZLES {
            let mut game = game(technique, kind, Outset::Beginning);
            let steps = path(game.puzzle(), &Cancel::NEVER).unwrap();
            for Candidate { cell, digit } in steps.iter().flat_map(|(_, step)| step.placements()) {
                game.enter(cell, digit);
            }
            assert_eq!((game.is_over(), marked(&game)), (true, vec![]), "{technique}");
        }
    }

    #[test]
    fn nothing_is_marked_in_a_game_played_by_hints() {
        for (technique, kind) in PUZZLES {
            let mut game = game(technique, kind, Outset::BeforeTheMove);
            while !game.is_over() {
                assert!(game.apply_hint(&game.hint(&Cancel::NEVER).unwrap()));
            }
            assert_eq!(marked(&game), [], "{technique}");
        }
    }

    #[test]
    fn a_lucky_guess_is_marked_with_the_move_that_stood_there() {
        let start = game(Technique::XWing, Kind::Classic, Outset::BeforeTheMove);
        let open = !start.grid().filled();
        let guess = |cell| {
            let mut game = start.clone();
            game.enter(cell, truth(&start, cell).digit);
            marked(&game).pop().inspect(|&found| {
                assert_eq!(found.0, Finding::Unjustified(truth(&start, cell)));
                assert_eq!(found.1.map(Technique::grade), Some(Grade::Expert));
            })
        };
        let guesses = open.iter().filter_map(guess).count();
        assert!((open.len() * 2 / 3..open.len()).contains(&guesses), "{guesses} of {open:?}");
    }

    #[test]
    fn each_sort_of_mistake_is_marked_once_and_marks_are_run_together() {
        let mut game = game(Technique::CageCombinations, Kind::Killer, Outset::Beginning);
        let [first, second] = [0, 40].map(|index| truth(&game, Cell::from_index(index)));
        let wrong = Candidate::new(first.cell, Digit::all().find(|&it| it != first.digit).unwrap());
        let cage = *game.puzzle().cage_of(second.cell).unwrap();
        let digits = game.solution().to_grid().digits_in(cage.cells());
        game.enter(wrong.cell, wrong.digit);
        game.enter(wrong.cell, wrong.digit);
        game.fill_notes(CellSet::ALL);
        game.toggle_corner(CellSet::only(first.cell), first.digit);
        game.remove_note(CellSet::only(second.cell), second.digit);
        game.toggle_struck(second.cell, &[digits]);
        game.restart();
        game.give_up();
        let moments = review(&game, &Cancel::NEVER).unwrap();
        assert_eq!(
            Vec::from_iter(moments.iter().map(|it| (it.number, it.finding))),
            [
                (1, Finding::Mistake(Mistake::WrongDigit(wrong))),
                (2, Finding::Erased),
                (4, Finding::Marks(2)),
                (5, Finding::Mistake(Mistake::RuledOut(second))),
                (6, Finding::Mistake(Mistake::Struck(cage, digits))),
                (7, Finding::WentBack),
            ]
        );
        assert!(moments.iter().all(|it| it.is_marked() == it.instead.is_some()));
    }
}
