//! Making `data/stock.txt` afresh, which takes some minutes:
//!
//! ```text
//! NINEFOLD_STOCK_ROUNDS=24 cargo test --release --lib learn::rebuild -- --ignored
//! ```

use std::collections::BTreeMap;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::harvest::{is_worth_asking, path, puzzle_needing};
use super::notation;
use super::situation::{Situation, puzzle_over};
use crate::cancel::Cancel;
use crate::logic::{Grade, Position, Step, Technique, instances, rate};
use crate::puzzle::{Candidate, Cell, CellSet, Digit, Kind, Puzzle, Solution};
use crate::search::{has_solution_without, unique_solution};

/// The positions kept for a technique, and how many to choose them from.
const KEPT: usize = 12;
const PLENTY: usize = 40;
/// How long the generator may look for a technique in each round.
const PATIENCE: Duration = Duration::from_millis(1500);
const CHANGES_A_ROUND: usize = 300;

struct Find {
    /// How many places earlier in the catalogue the easiest move is. Best when it is none.
    undercut: usize,
    obscurity: usize,
    /// Which form of the technique it is: a pair or a triple, pointing or claiming.
    form: &'static str,
    line: String,
}

#[derive(Default)]
pub(super) struct Pool(BTreeMap<Technique, Vec<Find>>);

impl Pool {
    pub(super) fn gather(&mut self, round: u64) {
        for &technique in Technique::ALL {
            let cancel = Cancel::NEVER.or_after(PATIENCE);
            for seed in (round * 1000 + technique as u64) * 1000.. {
                let wanted = self.is_short_of(technique, PLENTY);
                match wanted.then(|| puzzle_needing(technique, seed, &cancel)).flatten() {
                    Some(puzzle) => self.add(&puzzle),
                    None => break,
                }
            }
        }
        if self.is_short_of(Technique::ForcingNet, KEPT) {
            self.add(&toughened(round));
        }
    }

    /// Whether it has fewer positions than this in which nothing easier applies.
    fn is_short_of(&self, technique: Technique, count: usize) -> bool {
        let finds = self.0.get(&technique).into_iter().flatten();
        finds.filter(|find| find.undercut == 0).count() < count
    }

    /// Takes the puzzle's best position for each technique. A rare technique is also looked for
    /// wherever singles run out.
    fn add(&mut self, puzzle: &Puzzle) {
        let belongs =
            |technique: Technique| technique.only_for().unwrap_or(Kind::Classic) == puzzle.kind();
        let is_rare = |&technique: &Technique| {
            belongs(technique) && technique < Technique::XChain && self.is_short_of(technique, KEPT)
        };
        let rare: Vec<Technique> = Technique::ALL.iter().copied().filter(is_rare).collect();
        let mut finds = BTreeMap::<Technique, Vec<Find>>::new();
        for (situation, easiest) in path(puzzle, &Cancel::NEVER).unwrap() {
            let position = situation.position();
            let is_stuck = puzzle.is_plain() && easiest.technique.grade() > Grade::Easy;
            let others = rare.iter().filter(|&&other| is_stuck && other > easiest.technique);
            let first =
                |&other| instances(&position, other, &Cancel::NEVER).ok()?.into_iter().next();
            for step in others.filter_map(first).chain([easiest.clone()]) {
                if belongs(step.technique) && is_worth_asking(&situation, &step) {
                    finds.entry(step.technique).or_default().push(Find {
                        undercut: step.technique as usize - easiest.technique as usize,
                        obscurity: obscurity(&situation, &step),
                        form: step.name(),
                        line: notation::write(&situation),
                    });
                }
            }
        }
        for (technique, finds) in finds {
            let best = finds.into_iter().min_by_key(|find| (find.undercut, find.obscurity));
            self.0.entry(technique).or_default().extend(best);
        }
    }

    /// The stock's text. The clearest position of a technique leads, and its forms take turns.
    pub(super) fn stock(&mut self) -> String {
        let mut text = String::new();
        for (technique, finds) in &mut self.0 {
            finds.sort_by_key(|find| (find.undercut, find.obscurity));
            let mut turns = BTreeMap::<&str, usize>::new();
            let mut chosen: Vec<&Find> = finds.iter().collect();
            // With enough positions that nothing undercuts, no other is needed.
            if chosen.get(KEPT / 2).is_some_and(|find| find.undercut == 0) {
                chosen.retain(|find| find.undercut == 0);
            }
            chosen.sort_by_cached_key(|find| {
                (find.undercut, *turns.entry(find.form).and_modify(|turn| *turn += 1).or_default())
            });
            for find in chosen.into_iter().take(KEPT) {
                text += &format!("{} {}\n", technique.id(), find.line);
            }
        }
        text
    }
}

/// How poor an example the step makes: long to tell, in crowded cells, on a nearly full board, or
/// a rectangle that has lost some of the candidates by which it is recognised.
fn obscurity(situation: &Situation, step: &Step) -> usize {
    let (position, reasoning) = (situation.position(), &step.reasoning);
    let involved = reasoning.cells | step.eliminations().iter().map(|gone| gone.cell).collect();
    let crowding = involved.iter().map(|cell| position.candidates(cell).len().saturating_sub(4));
    let pattern = reasoning.cells | reasoning.other_cells;
    let in_four_corners = Digit::all().filter(|&it| (position.places(it) & pattern).len() >= 4);
    let is_worn = step.technique.only_for() == Some(Kind::Classic) && in_four_corners.count() < 2;
    step.text().len()
        + 200 * usize::from(is_worn)
        + 5 * involved.len()
        + 12 * crowding.sum::<usize>()
        + 8 * 30_usize.saturating_sub(position.open().len())
}

/// The generator never asks for a forcing net, so this changes a minimal classic a few givens at a
/// time, keeping whatever raises its score, until it needs one.
fn toughened(seed: u64) -> Puzzle {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut puzzle = puzzle_needing(Technique::ForcingChain, seed, &Cancel::NEVER).unwrap();
    let solution = unique_solution(&puzzle, &Cancel::NEVER).unwrap();
    let (mut cells, mut best): (Vec<Cell>, _) = (Cell::all().collect(), 0);
    for _ in 0..CHANGES_A_ROUND {
        cells.shuffle(&mut random);
        let givens = puzzle.givens().filled() | cells.iter().rev().take(4).copied().collect();
        let changed = minimal(&solution, givens, &cells);
        let position = Position::new(&changed, changed.givens()).known_unique();
        let rating = rate(position, Grade::Extreme, &Cancel::NEVER).unwrap();
        if rating.hardest() == Some(Technique::ForcingNet) {
            return changed;
        } else if rating.score() >= best {
            (puzzle, best) = (changed, rating.score());
        }
    }
    puzzle
}

/// The classic that is left when each given that can be spared is blanked, in this order.
fn minimal(solution: &Solution, mut givens: CellSet, order: &[Cell]) -> Puzzle {
    let classic = |givens| puzzle_over(solution, givens, []).unwrap();
    for &cell in order {
        let given = Candidate::new(cell, solution.digit(cell));
        if givens.contains(cell) && !has_solution_without(&classic(givens.without(cell)), given) {
            givens.remove(cell);
        }
    }
    classic(givens)
}

/// Unless rounds are asked for, it tries the machinery on one puzzle and writes nothing.
#[test]
#[ignore = "rebuilds the stock when NINEFOLD_STOCK_ROUNDS is set"]
fn the_stock_can_be_rebuilt() {
    let mut pool = Pool::default();
    let Ok(rounds) = std::env::var("NINEFOLD_STOCK_ROUNDS") else {
        pool.add(&puzzle_needing(Technique::XWing, 0, &Cancel::NEVER).unwrap());
        let stock = pool.stock();
        let line = stock.lines().find_map(|line| line.strip_prefix("x-wing ")).unwrap();
        let situation = notation::read(line).unwrap();
        assert_ne!(instances(&situation.position(), Technique::XWing, &Cancel::NEVER), Ok(vec![]));
        return;
    };
    (0..rounds.parse().unwrap()).for_each(|round| pool.gather(round));
    assert_eq!(pool.0.len(), Technique::ALL.len(), "more rounds are needed");
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/learn/data/stock.txt");
    std::fs::write(file, pool.stock()).unwrap();
}
