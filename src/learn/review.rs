//! Going over a game's moves: its mistakes, and the digits that were right but not yet justified.
//!
//! A digit is justified if removals alone leave it a single, with no other digit entered first.
//! The removals are the player's own, any number by the techniques of the puzzle's grade, and one
//! more by a harder technique, since a player may know more than the puzzle asks for.
//!
//! A removal that leaves a cell one candidate is as good as a digit, so nothing is built on it.
//! Otherwise removals alone would solve most killers, and justify any guess.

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
    /// With the technique that gives it outright, if it takes no removal first.
    Justified(Candidate, Option<Technique>),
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
    let mut derived = CandidateSet::EMPTY;
    for (number, made) in (1..).zip(&moves) {
        let before = game.clone();
        let mut changed = game.redo().unwrap_or_default();
        let mut finding = judge([&before, &game], made, &mut derived, cancel)?;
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

/// `derived` holds the removals that earlier positions allowed, which a player may remember.
fn judge(
    [before, after]: [&Game; 2],
    made: &Move,
    derived: &mut CandidateSet,
    cancel: &Cancel,
) -> Result<Finding, Cancelled> {
    if made.edits().iter().any(|edit| matches!(edit, Edit::Rewind(_))) {
        *derived = CandidateSet::EMPTY;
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
    let Some(digit) = new[cell] else { return Ok(Finding::Erased) };
    let placed = Candidate::new(cell, digit);
    let mut position = sound_position(before);
    // A sum that gives a digit is one addition, whatever the shape of its region.
    let is_direct = |it: &&Technique| it.grade() <= Grade::Hard || **it == Technique::Rule45Boxes;
    for &technique in Technique::ALL.iter().filter(is_direct) {
        if instances(&position, technique, cancel)?
            .iter()
            .any(|it| it.effect == Effect::Place(placed))
        {
            return Ok(Finding::Justified(placed, Some(technique)));
        }
    }
    let (candidates, grade) = (*position.all_candidates(), before.about.grade);
    position.remove(derived);
    let follows = follows(&mut position, placed, grade.unwrap_or(Grade::Extreme), cancel)?;
    *derived |= candidates - *position.all_candidates();
    Ok(if follows { Finding::Justified(placed, None) } else { Finding::Unjustified(placed) })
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

/// Makes the removals that leave each cell a choice, until one more step gives the digit or there
/// are none left. Says which.
fn follows(
    position: &mut Position,
    placed: Candidate,
    grade: Grade,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    let gives_it = |position: &Position, step: &Step| {
        let mut after = position.clone();
        after.remove(&step.effect.removed());
        step.effect == Effect::Place(placed) || is_single(&after, placed)
    };
    let is_usual = |technique: &&Technique| technique.grade() <= grade.min(Grade::Master);
    let (mut held_back, mut has_a_digit) = (CandidateSet::EMPTY, false);
    let mut harder = None;
    'removing: loop {
        for &technique in Technique::ALL.iter().filter(is_usual) {
            let before = *position.all_candidates();
            for step in instances(position, technique, cancel)? {
                let settled = step.effect.digits_left(position.all_candidates()).cells();
                let last = step.effect.removed() & CandidateSet::of(settled, DigitSet::ALL);
                position.remove(&(step.effect.removed() - last));
                (held_back, has_a_digit) = (held_back | last, has_a_digit || !settled.is_empty());
                if gives_it(position, &step) {
                    return Ok(true);
                }
            }
            let mut all = position.clone();
            all.remove(&held_back);
            if is_single(&all, placed) {
                return Ok(true);
            } else if *position.all_candidates() != before {
                continue 'removing;
            }
        }
        // Nobody looks for a chain while a digit stands ready.
        let last = if grade == Grade::Extreme && !has_a_digit { grade } else { Grade::Hard };
        let is_harder =
            |it: &&Technique| !is_usual(it) && it.grade() <= last && **it < Technique::ForcingChain;
        let by_harder = |&technique: &Technique| {
            let steps = instances(position, technique, &cancel.or_after(PATIENCE)).ok()?;
            steps.into_iter().find(|step| gives_it(position, step))
        };
        harder = harder.or_else(|| Technique::ALL.iter().filter(is_harder).find_map(by_harder));
        // The solver's own chains are followed even so, since a later digit may rest on them.
        let chain = if last == Grade::Extreme { next_step(position, last, cancel)? } else { None };
        match chain {
            Some(Step { effect: Effect::Remove(removed), .. }) => position.remove(&removed),
            chain => return Ok(harder.or(chain.filter(|step| gives_it(position, step))).is_some()),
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
    fn removals_do_not_stand_in_for_the_digits_of_a_killer() {
        let start = game(Technique::Rule45Unit, Kind::Killer, Outset::Beginning);
        let is_marked = |&cell: &Cell| {
            let mut game = start.clone();
            game.enter(cell, truth(&start, cell).digit);
            let placed = game.record().moves.remove(0);
            let mut derived = CandidateSet::EMPTY;
            let finding = judge([&start, &game], &placed, &mut derived, &Cancel::NEVER);
            matches!(finding, Ok(Finding::Unjustified(_)))
        };
        let guesses = Cell::all().step_by(3).filter(is_marked).count();
        assert!((16..27).contains(&guesses), "{guesses} of 27");
    }

    #[test]
    fn an_innie_of_two_boxes_is_justified_in_a_puzzle_that_does_not_need_it() {
        let mut game = game(Technique::NakedSubset, Kind::Killer, Outset::Beginning);
        let start = Position::new(game.puzzle(), &game.grid());
        let steps = instances(&start, Technique::Rule45Boxes, &Cancel::NEVER).unwrap();
        let innies: Vec<Candidate> = steps.iter().flat_map(Step::placements).collect();
        assert!(innies.iter().any(|innie| game.enter(innie.cell, innie.digit)));
        assert_eq!(marked(&game), []);
    }

    #[test]
    fn each_sort_of_mistake_is_marked_once_and_marks_are_run_together() {
        let mut game = game(Technique::CageCombinations, Kind::Killer, Outset::Beginning);
        let [first, second] = [0, 40].map(|index| truth(&game, Cell::from_index(index)));
        let wrong = Candidate::new(first.cell, Digit::all().find(|&it| it != first.digit).unwrap());
        let cage = crate::game::Sum::Cage(*game.puzzle().cage_of(second.cell).unwrap());
        let digits = game.solution().to_grid().digits_in(cage.cells()).into();
        game.enter(wrong.cell, wrong.digit);
        game.enter(wrong.cell, wrong.digit);
        game.fill_notes(CellSet::ALL);
        game.toggle_corner(CellSet::only(first.cell), first.digit);
        game.remove_note(CellSet::only(second.cell), second.digit);
        game.toggle_struck(cage, &[digits]);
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
