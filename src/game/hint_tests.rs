//! Hints, from any position that a player can be in.

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::testing::small_classic;
use super::{About, Advice, Game, Hint, Mistake, Outcome};
use crate::cancel::Cancel;
use crate::depth::seeded;
use crate::generate::{Request, generate};
use crate::logic::{Effect, Grade, Position, Technique, instances, next_step};
use crate::puzzle::notation::{cell, cells, digit};
use crate::puzzle::{
    Candidate, CandidateSet, CellSet, Digit, DigitSet, Kind, Puzzle, combinations,
};
use crate::search::unique_solution;

/// A master killer whose box 4 has one outie.
const OUTIE_AT_ONCE: &str = "\
    3x3::k:2560:2560:1538:7171:7171:3077:3077:3077:1800:2569:2569:1538:5132:7171:1550:5391:5\
    391:1800:2578:2578:5908:5132:7171:1550:4120:5391:2074:1819:1819:5908:5132:5132:4120:4120\
    :3874:2074:3620:1819:5908:1575:3368:2857:2857:3874:4140:3620:2606:2606:1575:3368:3378:20\
    99:3874:4140:3894:7735:7735:3129:3368:3378:2099:2365:2365:3894:7735:7735:3129:1859:1859:\
    5701:1862:1862:7735:7735:7735:5701:5701:5701:5701:3407:3407:";
/// A hard killer with many cages of two cells.
pub(super) const HARD_KILLER: &str = "\
    3x3::k:3840:3840:3840:5123:5123:5123:6662:6662:5128:1289:4362:4362:4876:4876:1550:6662:5\
    128:5128:1289:3859:4362:4876:4876:1550:6662:5128:2074:3859:3859:2845:2845:2847:7200:6662\
    :3874:2074:6692:3859:3110:3110:2847:7200:2858:3874:4140:6692:6692:2607:3110:2865:7200:28\
    58:3874:4140:6692:6692:2607:3129:2865:7200:2858:2365:2365:3135:3135:1601:3129:1859:1859:\
    5701:1862:1862:3912:3912:1601:5701:5701:5701:5701:3407:3407:";

#[derive(Clone, Copy, Debug)]
enum Start {
    NoNotes,
    FullNotes,
    /// Random half-written notes, removed notes and wrong digits, from this seed.
    Mess(u64),
}

pub(super) fn game_of(puzzle: Puzzle, grade: Grade) -> Game {
    let solution = unique_solution(&puzzle, &Cancel::NEVER).unwrap();
    Game::new(puzzle, solution, About { grade: Some(grade), ..About::default() })
}

fn generated(kind: Kind, grade: Grade, seed: u64) -> Game {
    game_of(generate(&Request::new(kind, grade), seed).unwrap(), grade)
}

fn hint(game: &Game) -> Hint {
    game.hint(&Cancel::NEVER).unwrap()
}

pub(super) fn make_a_mess(game: &mut Game, seed: u64) {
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
/// Gives the hints.
fn finish_by_hints(mut game: Game, start: Start) -> Vec<Advice> {
    match start {
        Start::NoNotes => {}
        Start::FullNotes => _ = game.fill_notes(CellSet::ALL),
        Start::Mess(seed) => make_a_mess(&mut game, seed),
    }
    let context = format!("{start:?} on {}", game.puzzle());
    let truths: CandidateSet =
        CellSet::ALL.iter().map(|c| Candidate::new(c, game.solution().digit(c))).collect();
    let (mut told, mut given) = (CandidateSet::EMPTY, Vec::new());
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
        if matches!(start, Start::FullNotes) {
            assert_nothing_is_easier(&game, advice);
        }
        let filled = game.grid().filled();
        assert!(game.apply_hint(&next), "no change, {context}");
        assert_eq!(game.grid().filled() - filled, advice.digits().cells() - filled, "{context}");
        if matches!(start, Start::NoNotes) {
            assert_notes_respect_the_sums(&game, advice.step.effect.removed().cells());
        }
        given.push((**advice).clone());
    }
    assert_eq!(game.outcome(), Some(Outcome::Solved));
    given
}

/// The grader, looking at the player's notes, finds no step of a lower grade.
fn assert_nothing_is_easier(game: &Game, advice: &Advice) {
    let mut noted = Position::new(game.puzzle(), &game.grid()).known_unique();
    let notes = game.notes();
    let written =
        notes.iter().flat_map(|(cell, notes)| notes.iter().map(move |it| Candidate::new(cell, it)));
    noted.remove(&(*noted.all_candidates() - written.collect()));
    let grade = advice.step.technique.grade();
    if let Some(&below) = Grade::ALL.iter().rfind(|&&it| it < grade) {
        assert_eq!(next_step(&noted, below, &Cancel::NEVER), Ok(None), "{}", advice.step.text());
    }
}

fn assert_notes_respect_the_sums(game: &Game, cells: CellSet) {
    for cell in cells - game.grid().filled() {
        let Some((cage, sum)) = game.puzzle().cage_of(cell).and_then(|it| Some((it, it.sum()?)))
        else {
            continue;
        };
        let usable: DigitSet = combinations(cage.cells().len(), sum).iter().copied().collect();
        assert!(game.notes()[cell].is_subset(usable), "{cell} of {cage}: {}", game.notes()[cell]);
    }
}

fn first_advice(game: &Game) -> Advice {
    let Hint::Step(advice) = hint(game) else { panic!("no step") };
    *advice
}

#[test]
fn a_sum_that_gives_a_digit_comes_first_and_places_it() {
    let mut game = game_of(OUTIE_AT_ONCE.parse().unwrap(), Grade::Master);
    let advice = first_advice(&game);
    assert_eq!(advice.step.technique, Technique::Rule45Unit, "{}", advice.step.text());
    game.apply_hint(&hint(&game));
    assert_eq!(game.grid()[cell("r3c3")], Some(digit(9)));
}

#[test]
fn a_cage_is_narrowed_wholly_and_its_combinations_are_named() {
    let game = game_of(HARD_KILLER.parse().unwrap(), Grade::Hard);
    let hints = finish_by_hints(game.clone(), Start::NoNotes);
    let mut narrowed = Vec::new();
    for advice in hints.iter().filter(|it| it.step.technique == Technique::CageCombinations) {
        let Advice { step, candidates } = advice;
        let cage = step.reasoning.cages[0];
        assert!(step.text().contains('+'), "{}", step.text());
        // Afterwards the grader, which takes a cage in pieces, has nothing left to take from it.
        let solved =
            |cell| candidates.digits_in(cell).is_empty().then(|| game.solution().digit(cell));
        let mut after = Position::new(game.puzzle(), &crate::puzzle::Grid::from_fn(solved));
        after.remove(&(*after.all_candidates() - (*candidates - step.effect.removed())));
        let pieces = instances(&after, Technique::CageCombinations, &Cancel::NEVER).unwrap();
        assert!(pieces.iter().all(|piece| piece.reasoning.cages != [cage]), "{}", step.text());
        narrowed.push(cage);
    }
    let visits = |cage| narrowed.iter().filter(|&other| other == cage).count();
    assert!(narrowed.len() > 5 && narrowed.iter().all(|cage| visits(cage) <= 2), "{narrowed:?}");
}

#[test]
fn with_full_notes_a_pair_is_not_passed_over_on_the_way_to_a_digit() {
    let puzzle =
        "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........";
    let hints = finish_by_hints(game_of(puzzle.parse().unwrap(), Grade::Extreme), Start::FullNotes);
    let first = |test: &dyn Fn(&Advice) -> bool| hints.iter().position(test).unwrap();
    let pair = first(&|it| it.step.reasoning.cells == cells("r5c3 r6c3"));
    assert!(pair < first(&|it| it.step.technique.grade() == Grade::Extreme));
}

#[test]
fn what_the_last_move_opened_is_followed_up() {
    let mut game = generated(Kind::Classic, Grade::Easy, 3);
    let singles = |game: &Game| -> CandidateSet {
        let position = Position::new(game.puzzle(), &game.grid());
        let all = [Technique::HiddenSingle, Technique::NakedSingle];
        let steps = all.map(|it| instances(&position, it, &Cancel::NEVER).unwrap());
        steps.iter().flatten().flat_map(|step| step.placements()).collect()
    };
    let (mut opened, mut followed) = (0, 0);
    loop {
        let before = singles(&game);
        game.apply_hint(&hint(&game));
        if game.is_over() {
            break;
        }
        let new = singles(&game) - before;
        opened += usize::from(!new.is_empty());
        followed += usize::from(!(first_advice(&game).digits() & new).is_empty());
    }
    assert!(opened > 10 && followed == opened, "{followed} of {opened}");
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
    let mut game = game_of(HARD_KILLER.parse().unwrap(), Grade::Hard);
    while !game.is_over() {
        let next = hint(&game);
        let Hint::Step(advice) = &next else { panic!("{next:?}") };
        let mut shown = Position::new(game.puzzle(), &game.grid());
        shown.remove(&(*shown.all_candidates() - advice.candidates));
        let all = instances(&shown, advice.step.technique, &Cancel::NEVER).unwrap();
        let found = all.iter().flat_map(|step| [step.placements(), step.eliminations()].concat());
        let claimed: CandidateSet =
            [advice.step.placements(), advice.step.eliminations()].concat().into_iter().collect();
        assert!((claimed - found.collect()).is_empty(), "{}", advice.step.text());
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

#[test]
#[ignore = "needs the corpus"]
fn a_published_medium_killer_takes_few_more_hints_than_it_has_cells() {
    let mut puzzles = table("killer/published.tsv");
    puzzles.retain(|&(_, grade)| grade == Some(Grade::Medium));
    let mut counts = crate::corpus::in_parallel(&puzzles, |(puzzle, _)| {
        finish_by_hints(game_of(puzzle.clone(), Grade::Medium), Start::NoNotes).len()
    });
    counts.sort_unstable();
    let (median, most) = (counts[counts.len() / 2], counts[counts.len() - 1]);
    println!("{} puzzles: median {median} hints, at most {most}", counts.len());
    assert!(median <= 95);
}

#[test]
#[ignore = "needs the corpus"]
fn the_first_hint_places_a_digit_whenever_a_one_cell_45_rule_does() {
    let mut checked = 0;
    for (puzzle, grade) in table("killer/published.tsv") {
        let start = Position::new(&puzzle, puzzle.givens());
        let places = |technique| {
            let steps = instances(&start, technique, &Cancel::NEVER).unwrap();
            steps.iter().any(|step| !step.placements().is_empty())
        };
        let (by_a_unit, by_lines) = (places(Technique::Rule45Unit), places(Technique::Rule45Multi));
        let mut game = game_of(puzzle.clone(), Grade::Extreme);
        for grade in [grade, None] {
            game.about.grade = grade;
            if by_a_unit || by_lines && grade.is_none_or(|it| it >= Grade::Hard) {
                assert!(hint(&game).cell_to_fill().is_some(), "{puzzle}");
                checked += 1;
            }
        }
    }
    println!("{checked} openings checked");
    assert!(checked > 500);
}
