//! Hints, from any position that a player can be in.

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::testing::{seeded, small_classic};
use super::{About, Game, Hint, Mistake, Outcome};
use crate::cancel::Cancel;
use crate::generate::{Request, generate};
use crate::logic::{Effect, Grade, Position, Technique, instances};
use crate::puzzle::notation::{cell, cells, digit};
use crate::puzzle::{Candidate, CandidateSet, CellSet, Digit, Kind, Puzzle};
use crate::search::unique_solution;

#[derive(Clone, Copy, Debug)]
enum Start {
    NoNotes,
    FullNotes,
    /// Random half-written notes, removed notes and wrong digits, from this seed.
    Mess(u64),
}

fn game_of(puzzle: Puzzle, grade: Grade) -> Game {
    let solution = unique_solution(&puzzle, &Cancel::NEVER).unwrap();
    Game::new(puzzle, solution, About { grade: Some(grade), ..About::default() })
}

fn generated(kind: Kind, grade: Grade, seed: u64) -> Game {
    game_of(generate(&Request::new(kind, grade), seed).unwrap(), grade)
}

fn hint(game: &Game) -> Hint {
    game.hint(&Cancel::NEVER).unwrap()
}

fn make_a_mess(game: &mut Game, seed: u64) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    for round in 0..150 {
        let open: Vec<_> = (!game.grid().filled()).iter().collect();
        let cell = open[random.random_range(..open.len())];
        let any = Digit::from_index(random.random_range(..9_usize));
        match random.random_range(0..40) {
            // Mistakes come late, so that the rewind leaves most of the mess in place.
            0..8 if round >= 130 && open.len() > 1 => game.enter(cell, any),
            8..16 if round >= 130 => game.remove_note(CellSet::only(cell), any),
            16 if open.len() > 1 => game.enter(cell, game.solution().digit(cell)),
            17..20 => game.fill_notes(CellSet::only(cell)),
            _ if game.notes()[cell].contains(any) && any == game.solution().digit(cell) => false,
            _ => game.toggle_note(CellSet::only(cell), any),
        };
    }
}

/// Applies hints to the end, and checks each: sound, new to the player, and within the grade.
fn finish_by_hints(mut game: Game, start: Start) {
    match start {
        Start::NoNotes => {}
        Start::FullNotes => _ = game.fill_notes(CellSet::ALL),
        Start::Mess(seed) => make_a_mess(&mut game, seed),
    }
    let context = format!("{start:?} on {}", game.puzzle());
    let truths: CandidateSet =
        CellSet::ALL.iter().map(|c| Candidate::new(c, game.solution().digit(c))).collect();
    let mut told = CandidateSet::EMPTY;
    if !game.mistakes().is_empty() {
        let first = hint(&game);
        assert!(matches!(first, Hint::Mistake { .. }) && game.apply_hint(&first), "{context}");
    }
    while !game.is_over() {
        let next = hint(&game);
        let Hint::Step(advice) = &next else { panic!("{next:?}, {context}") };
        assert!(Some(advice.step.technique.grade()) <= game.about.grade, "{context}");
        match advice.step.effect {
            Effect::Place(placed) => assert!(truths.contains(placed), "{context}"),
            Effect::Remove(removed) => {
                assert!((removed & truths).is_empty(), "unsound, {context}");
                assert!((removed & told).is_empty(), "a repeat, {context}");
                told |= removed;
            }
        }
        assert!(game.apply_hint(&next), "no change, {context}");
    }
    assert_eq!(game.outcome(), Some(Outcome::Solved));
}

#[test]
fn a_lone_mark_is_not_a_naked_single() {
    let mut game = generated(Kind::Classic, Grade::Hard, 1);
    let unaided = hint(&game);
    for open in !game.grid().filled() {
        game.toggle_note(CellSet::only(open), game.solution().digit(open));
    }
    assert_eq!(hint(&game), unaided);
}

#[test]
fn a_step_already_written_in_the_notes_is_not_repeated() {
    let mut game = generated(Kind::Killer, Grade::Medium, 1);
    let (advice, removed) = loop {
        let next = hint(&game);
        if let Hint::Step(advice) = &next
            && let Effect::Remove(removed) = advice.step.effect
            && removed.cells().iter().all(|c| (advice.candidates - removed).digits_in(c).len() > 1)
        {
            break (advice.clone(), removed);
        }
        assert!(game.apply_hint(&next));
    };
    // The player writes what is left by hand, and rules nothing out.
    game.erase_layers(removed.cells(), &[super::Layer::Notes]);
    for left in (advice.candidates - removed).iter().filter(|c| removed.cells().contains(c.cell)) {
        game.toggle_note(CellSet::only(left.cell), left.digit);
    }
    let Hint::Step(next) = hint(&game) else { panic!("no step") };
    assert!(next.step.eliminations().iter().all(|&c| !removed.contains(c)));
}

#[test]
fn without_notes_only_the_steps_toward_the_next_digit_are_offered() {
    let mut game = generated(Kind::Killer, Grade::Medium, 1);
    let puzzle = game.puzzle().clone();
    let in_full = crate::analysis::explain(&puzzle).unwrap();
    let every_step = in_full.take_while(|step| step.placements().is_empty()).count();
    let mut offered = 0;
    while hint(&game).cell_to_fill().is_none() {
        game.apply_hint(&hint(&game));
        offered += 1;
    }
    assert!(offered * 2 < every_step, "{offered} of {every_step}");
}

#[test]
fn a_hint_is_a_step_of_the_position_that_it_shows() {
    let mut game = generated(Kind::Killer, Grade::Hard, 7);
    while !game.is_over() {
        let next = hint(&game);
        let Hint::Step(advice) = &next else { panic!("{next:?}") };
        let mut shown = Position::new(game.puzzle(), &game.grid());
        shown.remove(&(*shown.all_candidates() - advice.candidates));
        let all = instances(&shown, advice.step.technique, &Cancel::NEVER).unwrap();
        assert!(all.contains(&advice.step), "{}", advice.step.text());
        game.apply_hint(&next);
    }
}

#[test]
fn a_uniqueness_pattern_that_progress_has_hidden_is_still_offered() {
    let puzzle =
        ".2...8..5.5.4..72..9..2..8.2....9...6.5...8.7...8....4.6..4..3..73..5.6.4..3...7.";
    finish_by_hints(game_of(puzzle.parse().unwrap(), Grade::Master), Start::NoNotes);
}

#[test]
fn a_removed_true_candidate_is_a_mistake_but_an_unwritten_one_is_not() {
    let mut game = small_classic();
    game.toggle_note(cells("r1c1"), digit(4));
    game.toggle_note(cells("r1c1"), digit(7));
    assert!(matches!(hint(&game), Hint::Step(_)));
    game.fill_notes(CellSet::ALL);
    game.toggle_note(cells("r1c1"), digit(1));
    let first = Mistake::RuledOut(Candidate::new(cell("r1c1"), digit(1)));
    assert_eq!(hint(&game), Hint::Mistake { first, count: 1 });
}

#[test]
fn when_the_grades_techniques_run_out_the_hint_says_so_and_can_reveal() {
    let request = Request::new(Kind::Classic, Grade::Expert).technique(Technique::XyWing);
    let mut game = game_of(generate(&request, 1).unwrap(), Grade::Hard);
    while matches!(hint(&game), Hint::Step(_)) {
        assert!(game.apply_hint(&hint(&game)));
    }
    let stuck @ Hint::Stuck(open) = hint(&game) else { panic!("not stuck") };
    game.apply_hint(&stuck);
    assert_eq!((game.grid()[open], game.help().reveals), (Some(game.solution().digit(open)), 1));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn hints_finish_generated_puzzles_from_any_start(seed: u64, grade in 0..Grade::ALL.len(), killer: bool) {
        // The hardest killers are slow to generate, and the corpus has them.
        let kind = if killer && grade < 3 { Kind::Killer } else { Kind::Classic };
        let game = generated(kind, Grade::ALL[grade], seed);
        for start in [Start::NoNotes, Start::FullNotes, Start::Mess(seed)] {
            finish_by_hints(game.clone(), start);
        }
    }
}

/// The table's puzzles, each with its grade, or `None` beyond expert.
fn table(name: &str) -> Vec<(Puzzle, Option<Grade>)> {
    let row = |row: Vec<String>| (row[0].parse().unwrap(), Grade::from_id(&row[2]));
    crate::corpus::rows(name).into_iter().map(row).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn hints_finish_every_corpus_puzzle_up_to_expert() {
    let puzzles = [table("classic/rated.tsv"), table("killer/published.tsv")].concat();
    crate::corpus::in_parallel(
        &Vec::from_iter(puzzles.iter().enumerate()),
        |&(index, (puzzle, grade))| {
            let Some(game) = grade.map(|grade| game_of(puzzle.clone(), grade)) else { return };
            for start in [Start::NoNotes, Start::FullNotes, Start::Mess(index as u64)] {
                finish_by_hints(game.clone(), start);
            }
        },
    );
}

#[test]
#[ignore = "needs the corpus"]
fn hints_finish_a_sample_of_corpus_puzzles_beyond_expert() {
    let classics = table("classic/rated.tsv").into_iter().step_by(10);
    let puzzles: Vec<_> = classics
        .chain(table("killer/published.tsv"))
        .filter(|(_, grade)| grade.is_none())
        .collect();
    crate::corpus::in_parallel(
        &Vec::from_iter(puzzles.iter().enumerate()),
        |&(index, (puzzle, _))| {
            let grade = crate::analysis::grade(puzzle).unwrap().grade().unwrap();
            let start = [Start::NoNotes, Start::FullNotes, Start::Mess(index as u64)][index % 3];
            finish_by_hints(game_of(puzzle.clone(), grade), start);
        },
    );
}
