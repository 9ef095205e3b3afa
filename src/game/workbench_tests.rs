//! All steps, the shortcuts, links and pinned sums, on whole puzzles.

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::hint_tests::{HARD_KILLER, game_of, make_a_mess};
use super::testing::small_classic;
use super::{Advice, Game, Hint, NoProof, NoShortcut, PinnedSum, Sum};
use crate::cancel::Cancel;
use crate::depth::seeded;
use crate::logic::{Claim, Effect, Grade, HandLink, Strength, Technique};
use crate::puzzle::notation::{cell, cells, digit};
use crate::puzzle::{CellSet, UnitKind};
use crate::words::joined;

const EXTREME: &str = "\
    ...4....9485..9....9....6....3..8152...2.3...2195..8....1....9....9..3819....7...";
/// It is master for a unique rectangle.
const RECTANGLE: &str = "\
    85.2.......7.1..5..4.....2.9.2..138....8.9....853..9.1.7.....1..3..6.8.......8.67";

fn extreme() -> Game {
    game_of(EXTREME.parse().unwrap(), Grade::Extreme)
}

fn killer() -> Game {
    game_of(HARD_KILLER.parse().unwrap(), Grade::Hard)
}

fn steps_to(grade: Grade, game: &Game) -> Vec<Advice> {
    game.steps(Technique::ALL[0]..=*Technique::of_grade(grade).end(), &Cancel::NEVER).unwrap()
}

fn is_sound(game: &Game, advice: &Advice) -> bool {
    let is_true = |it: crate::puzzle::Candidate| game.solution().digit(it.cell) == it.digit;
    advice.digits().iter().all(is_true) && !advice.step.effect.removed().iter().any(is_true)
}

#[test]
fn every_listed_step_is_sound_and_new_and_changes_the_board() {
    for (mut game, has_notes) in [(extreme(), false), (extreme(), true), (killer(), true)] {
        game.fill_notes(if has_notes { CellSet::ALL } else { CellSet::EMPTY });
        let steps = steps_to(Grade::Master, &game);
        assert!(steps.len() > 10 && steps.is_sorted_by_key(|it| it.step.technique));
        for (index, advice) in steps.iter().enumerate() {
            let does = |it: &Advice| (it.step.technique, it.step.effect);
            assert!(steps[..index].iter().all(|earlier| does(earlier) != does(advice)));
            assert!(is_sound(&game, advice), "{}", advice.step.text());
            assert!(game.clone().apply_hint(&Hint::Step(Box::new(advice.clone()))));
        }
    }
}

#[test]
fn different_hints_never_repeat_and_run_out() {
    let (game, mut given) = (small_classic(), Vec::new());
    while let Some(advice) = game.different_step(&given, &Cancel::NEVER).unwrap() {
        assert!(!given.contains(&advice.step.effect) && is_sound(&game, &advice));
        given.push(advice.step.effect);
    }
    assert_eq!(given.iter().filter(|it| matches!(it, Effect::Place(_))).count(), 10);
}

#[test]
fn singles_are_filled_in_as_one_move_that_counts_as_help() {
    let mut game = extreme();
    let (start, singles) = (game.board().clone(), game.singles().unwrap());
    assert!(game.take_shortcut(&singles) && game.moves_made() == 1 && !game.help().is_none());
    assert_eq!(game.board().entries().filled().len(), singles.digits);
    assert!(game.mistakes().is_empty() && steps_to(Grade::Easy, &game).is_empty());
    assert_eq!(game.singles(), Err(NoShortcut::NoSingles));
    assert!(game.undo().is_some() && *game.board() == start);
}

#[test]
fn the_skip_stops_where_only_the_hardest_grade_goes_on() {
    for (mut game, below, auto_notes) in [
        (extreme(), Grade::Master, false),
        (extreme(), Grade::Master, true),
        (killer(), Grade::Medium, false),
    ] {
        game.assists.auto_notes = auto_notes;
        assert!(game.take_shortcut(&game.way_to_the_hard_step().unwrap()));
        assert!(game.moves_made() == 1 && game.mistakes().is_empty());
        assert_eq!(steps_to(below, &game), []);
        assert_eq!(game.way_to_the_hard_step(), Err(NoShortcut::AtTheHardStep));
        let Hint::Step(next) = game.hint(&Cancel::NEVER).unwrap() else { panic!() };
        assert_eq!(Some(next.step.technique.grade()), game.about.grade);
    }
    assert_eq!(small_classic().way_to_the_hard_step(), Err(NoShortcut::OnlySingles));
}

#[test]
fn a_mistake_stops_the_shortcuts() {
    let mut game = small_classic();
    game.enter(cell("r1c1"), digit(2));
    assert_eq!(
        [game.singles(), game.way_to_the_hard_step()],
        [const { Err(NoShortcut::Mistake) }; 2]
    );
}

#[test]
fn without_uniqueness_hints_still_finish_the_puzzle() {
    let uses_uniqueness = |uniqueness_hints| {
        let mut game = game_of(RECTANGLE.parse().unwrap(), Grade::Master);
        game.assists.uniqueness_hints = uniqueness_hints;
        game.fill_notes(CellSet::ALL);
        let mut used = Vec::new();
        while !game.is_over() {
            let hint = game.hint(&Cancel::NEVER).unwrap();
            let Hint::Step(advice) = &hint else { panic!("{hint:?}") };
            used.push(advice.step.technique);
            game.apply_hint(&hint);
        }
        let family = Technique::UniqueRectangle1..=Technique::BugPlusOne;
        (used.iter().any(|it| family.contains(it)), used.iter().max().map(|it| it.grade()))
    };
    assert_eq!(uses_uniqueness(true), (true, Some(Grade::Master)));
    assert_eq!(uses_uniqueness(false), (false, Some(Grade::Extreme)));
}

fn claim(value: u8, names: &str) -> Claim {
    Claim { digit: digit(value), cells: cells(names) }
}

#[test]
fn a_link_is_replaced_rubbed_out_and_hidden_with_its_candidate() {
    let mut game = extreme();
    let (from, to) = (claim(1, "r1c1"), claim(1, "r3c1"));
    let strong = HandLink { from, to, strength: Strength::Strong };
    let weak = HandLink { from: to, to: from, strength: Strength::Weak };
    assert!(game.toggle_link(strong) && game.toggle_link(weak));
    assert_eq!(game.links(), [weak]);
    game.enter(cell("r1c1"), digit(3));
    assert_eq!(game.links(), []);
    game.undo();
    assert!(!game.toggle_link(weak) && game.links().is_empty());
    assert!(game.undo().and(game.undo()).is_some() && game.links() == [strong]);
}

/// Every strong link that the notes seem to show, and the weak links between their ends.
fn seeming_links(game: &Game) -> Vec<HandLink> {
    let (notes, geometry) = (game.notes(), game.puzzle().geometry());
    let mut pairs: Vec<Vec<Claim>> = Vec::new();
    let of = |cell, digit| Claim { cells: CellSet::only(cell), digit };
    pairs.extend(notes.iter().map(|(cell, notes)| notes.iter().map(|it| of(cell, it)).collect()));
    for (unit, digit) in
        geometry.units().flat_map(|it| geometry.digits().iter().map(move |d| (it, d)))
    {
        let places = geometry.cells_of(unit).iter().filter(|&cell| notes[cell].contains(digit));
        pairs.push(places.map(|cell| of(cell, digit)).collect());
    }
    let link = |ends: &Vec<Claim>| {
        let strength = if ends.len() == 2 { Strength::Strong } else { Strength::Weak };
        Some(HandLink { from: *ends.first()?, to: *ends.get(1)?, strength })
    };
    pairs.iter().filter_map(link).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The player's notes are half-written, and may rule out true digits or rest on wrong ones.
    #[test]
    fn whatever_the_notes_say_the_check_removes_no_true_digit(seed: u64, is_full: bool, is_mended: bool) {
        let mut game = extreme();
        game.fill_notes(if is_full { CellSet::ALL } else { CellSet::EMPTY });
        make_a_mess(&mut game, seed);
        if is_mended {
            game.mistakes().into_iter().for_each(|mistake| _ = game.mend(mistake));
        }
        let mut links = seeming_links(&game);
        links.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        links.into_iter().take(40).for_each(|link| _ = game.toggle_link(link));
        loop {
            match game.check_chain() {
                Ok(proof) => {
                    prop_assert!(is_sound(&game, &proof.advice), "{}", proof.advice.step.text());
                    prop_assert!(game.apply_chain(&proof));
                }
                Err(NoProof::False(link, _)) => prop_assert!(!game.toggle_link(link)),
                Err(refusal) => {
                    prop_assert!(game.links().is_empty() || (refusal == NoProof::Mistake) != game.mistakes().is_empty());
                    break;
                }
            }
        }
    }
}

#[test]
fn every_sum_that_is_offered_is_true() {
    let (mut game, mut offered) = (killer(), 0);
    let puzzle = game.puzzle().clone();
    let geometry = puzzle.geometry();
    let boxes = || geometry.units_of_kind(UnitKind::Box);
    let pairs = geometry.units().flat_map(|a| boxes().map(move |b| [a, b]));
    for units in pairs.chain(geometry.units().map(|unit| [unit; 2])) {
        for pin in game.sums_to_pin(geometry.cells_of_all(units)) {
            game.toggle_pin(pin);
            let rest =
                game.puzzle().cage_of(pin.cells.first().unwrap()).unwrap().cells() - pin.cells;
            for pin in [vec![pin], game.sums_to_pin(pin.cells), game.sums_to_pin(rest)].concat() {
                assert_eq!(game.solution().to_grid().sum_of(pin.cells), pin.sum, "{pin}");
                offered += 1;
            }
            game.undo();
        }
    }
    assert!(offered > 500, "{offered}");
}

#[test]
fn a_pinned_sum_may_repeat_a_digit_where_its_cells_do_not_see_each_other() {
    let listed = |names, sum| {
        let options = killer().options(Sum::Pinned(PinnedSum { cells: cells(names), sum }), false);
        options.map(|all| joined(all.combinations.iter().map(|it| it.rest), " "))
    };
    assert_eq!(listed("r1c1 r1c9", 16).unwrap(), "79");
    assert_eq!(listed("r1c1 r5c9", 16).unwrap(), "79 88");
    assert_eq!(listed("r1c1 r2c4 r3c7 r4c2 r5c5 r6c8 r7c3 r8c6 r9c9 r9c8", 50), None);
}
