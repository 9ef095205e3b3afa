//! Improving `data/stock.txt` and `data/puzzles.txt`, which takes some minutes:
//!
//! ```text
//! NINEFOLD_STOCK_ROUNDS=24 cargo test --release --lib learn::rebuild -- --ignored
//! ```
//!
//! It starts from what the files hold and still stands, so with 0 rounds it only mends them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::harvest::{is_worth_asking, needs_notes, path};
use super::notation;
use super::situation::{Situation, puzzle_over};
use crate::cancel::Cancel;
use crate::generate::{Request, Symmetry, fresh_seed, generate_until};
use crate::logic::coach::Coach;
use crate::logic::{Effect, Grade, Position, Rating, Step, Technique, instances, next_step, rate};
use crate::puzzle::{Cage, Candidate, Cell, CellSet, Digit, Kind, Puzzle, Solution};
use crate::search::{has_solution_without, unique_solution};

/// The positions kept for a technique, and for one of both kinds, those kept on killers.
const KEPT: usize = 12;
const KEPT_ON_KILLERS: usize = 6;
/// How many positions, and how many puzzles, are enough to choose from.
const PLENTY: usize = 40;
const PLENTY_OF_PUZZLES: usize = 12;
/// How long the generator may look for a technique in each round.
const PATIENCE: Duration = Duration::from_millis(1500);
/// How much worse a puzzle is if a hint would give a later technique in place of its own.
const UPSTAGED: usize = 100_000;
const CHANGES_A_ROUND: usize = 300;

type Shelf = (Technique, Kind);

struct Find {
    /// How many grades lower the easiest move is, and how many places earlier in the catalogue.
    undercut: (usize, usize),
    obscurity: usize,
    /// Which form of the technique it is: a pair or a triple, pointing or claiming.
    form: &'static str,
    line: String,
}

impl Find {
    fn of(situation: &Situation, step: &Step, easiest: Technique) -> Find {
        let grades = step.technique.grade() as usize - easiest.grade() as usize;
        Find {
            undercut: (grades, step.technique.rank() - easiest.rank()),
            obscurity: obscurity(situation, step),
            form: step.name(),
            line: notation::write(situation),
        }
    }
}

#[derive(Default)]
pub(super) struct Pool {
    positions: BTreeMap<Shelf, Vec<Find>>,
    /// Those whose hardest technique it is: how much of a slog each is, and its line.
    puzzles: BTreeMap<Shelf, Vec<(usize, String)>>,
    seen: HashSet<Puzzle>,
}

fn shelves() -> impl Iterator<Item = Shelf> {
    let all =
        Technique::STANDARD.iter().flat_map(|&it| [Kind::Classic, Kind::Killer].map(|k| (it, k)));
    all.filter(|&(technique, kind)| technique.suits(kind))
}

fn first_instance(position: &Position, technique: Technique) -> Option<Step> {
    instances(position, technique, &Cancel::NEVER.or_after(PATIENCE)).ok()?.into_iter().next()
}

fn rating(puzzle: &Puzzle) -> Rating {
    let start = Position::new(puzzle, puzzle.givens()).known_unique();
    rate(start, Grade::Extreme, &Cancel::NEVER).unwrap()
}

impl Pool {
    /// Takes in the lines of either file.
    pub(super) fn read(&mut self, text: &str) {
        for (id, line) in text.lines().filter_map(|line| line.split_once(' ')) {
            let situation = notation::read(line).unwrap();
            self.add(&situation.puzzle);
            let (position, technique) = (situation.position(), Technique::from_id(id).unwrap());
            let easiest = next_step(&position, Grade::Extreme, &Cancel::NEVER).unwrap();
            let step = first_instance(&position, technique);
            let finds = self.positions.entry((technique, situation.puzzle.kind())).or_default();
            let is_new = finds.iter().all(|find| find.line[..81] != line[..81]);
            if let Some((step, easiest)) = step.zip(easiest)
                && is_new
                && is_worth_asking(&situation, &step)
            {
                finds.push(Find::of(&situation, &step, easiest.technique.min(technique)));
            }
        }
    }

    pub(super) fn gather(&mut self) {
        shelves().for_each(|shelf| self.gather_for(shelf, PATIENCE));
        if self.is_short_of((Technique::ForcingNet, Kind::Classic), KEPT) {
            self.add(&toughened(fresh_seed()));
        }
    }

    fn gather_for(&mut self, shelf @ (technique, kind): Shelf, patience: Duration) {
        let (cancel, mut request) = (
            Cancel::NEVER.or_after(patience),
            Request::new(kind, technique.grade()).technique(technique),
        );
        // Symmetry makes a rare technique rarer still.
        if technique.grade() >= Grade::Expert && self.puzzle_count(shelf) == 0 {
            request = request.symmetry(Symmetry::None);
        }
        while self.is_short_of(shelf, PLENTY) || self.puzzle_count(shelf) < PLENTY_OF_PUZZLES {
            let Ok(puzzle) = generate_until(&request, fresh_seed(), &cancel) else { break };
            self.add(&puzzle);
        }
    }

    fn puzzle_count(&self, shelf: Shelf) -> usize {
        self.puzzles.get(&shelf).into_iter().flatten().filter(|it| it.0 < UPSTAGED).count()
    }

    /// Whether it has fewer positions than this in which nothing easier applies.
    fn is_short_of(&self, shelf: Shelf, count: usize) -> bool {
        let finds = self.positions.get(&shelf).into_iter().flatten();
        finds.filter(|find| find.undercut.1 == 0).count() < count
    }

    fn add(&mut self, puzzle: &Puzzle) {
        if !self.seen.insert(puzzle.clone()) {
            return;
        }
        let path = path(puzzle, &Cancel::NEVER).unwrap();
        self.add_positions(puzzle, &path);
        self.add_puzzle(puzzle);
        for &(technique, _) in &rating(puzzle).uses {
            if self.puzzle_count((technique, puzzle.kind())) == 0
                && let Some(eased) = eased(puzzle, &path[0].0.solution, technique)
            {
                self.add_puzzle(&eased);
            }
        }
    }

    /// Takes the puzzle's best position for each technique. A rare technique is also looked for
    /// wherever the simplest ones run out.
    fn add_positions(&mut self, puzzle: &Puzzle, path: &[(Situation, Step)]) {
        let kind = puzzle.kind();
        let is_rare = |&technique: &Technique| {
            technique.suits(kind) && self.is_short_of((technique, kind), kept((technique, kind)))
        };
        let rare: Vec<Technique> = Technique::STANDARD.iter().copied().filter(is_rare).collect();
        let simplest = if puzzle.has_cages() { Grade::Medium } else { Grade::Easy };
        let mut finds = BTreeMap::<Technique, Vec<Find>>::new();
        for (situation, easiest) in path {
            let (position, first) = (situation.position(), easiest.technique);
            let is_worth_a_look = |&&other: &&Technique| match other.grade() {
                _ if other <= first => false,
                _ if other == Technique::ForcingNet => first == Technique::ForcingChain,
                Grade::Extreme => first.grade() == Grade::Extreme,
                _ => first.grade() > simplest,
            };
            let others = rare.iter().filter(is_worth_a_look);
            let others = others.filter_map(|&other| first_instance(&position, other));
            for step in others.chain([easiest.clone()]) {
                if is_worth_asking(situation, &step) {
                    finds
                        .entry(step.technique)
                        .or_default()
                        .push(Find::of(situation, &step, first));
                }
            }
        }
        for (technique, mut finds) in finds {
            finds.sort_by_key(|find| (find.undercut, find.obscurity));
            // Where it is met all the time, the best alone would leave the drills nothing to rise to.
            let usual = (finds.len() > KEPT).then(|| finds.remove(finds.len() / 2));
            let best = finds.into_iter().take(1);
            self.positions.entry((technique, kind)).or_default().extend(best.chain(usual));
        }
    }

    /// Files it under its hardest technique, frozen just before that is first needed.
    fn add_puzzle(&mut self, puzzle: &Puzzle) {
        let rating = rating(puzzle);
        let Some(hardest) = rating.hardest().filter(|_| rating.solved) else { return };
        let path = path(puzzle, &Cancel::NEVER).unwrap();
        let (situation, step) = path.iter().find(|(_, step)| step.technique == hardest).unwrap();
        // The technique should be the puzzle's one hard moment, a clear one, and the hint there.
        let coach = Coach { grade: rating.grade(), before: None, cancel: &Cancel::NEVER };
        let hinted = coach.easiest(&situation.position()).unwrap().map(|it| it.step.technique);
        let slog = rating.score() as usize / (1 + hardest.grade() as usize)
            + obscurity(situation, step)
            + if hinted == Some(hardest) { 0 } else { UPSTAGED }
            + if puzzle.has_cages() { 100 * puzzle.givens().filled().len() } else { 0 };
        let shelf = self.puzzles.entry((hardest, puzzle.kind())).or_default();
        shelf.push((slog, notation::write(situation)));
    }

    /// The text of the stock. A technique's positions rise from the simplest found.
    pub(super) fn stock(&self) -> String {
        let mut text = String::new();
        for (&shelf @ (technique, _), finds) in &self.positions {
            let mut finds: Vec<&Find> = finds.iter().collect();
            finds.sort_by_key(|find| (find.undercut, find.obscurity));
            // With enough positions that nothing undercuts, no other is needed.
            let clear = finds.iter().filter(|find| find.undercut.1 == 0).count();
            let mut chosen = match clear > kept(shelf) / 2 {
                true => spread(&finds[..clear], kept(shelf)),
                false => finds.into_iter().take(kept(shelf)).collect(),
            };
            chosen.sort_by_key(|find| (find.undercut.1 > 0, find.obscurity));
            text.extend(chosen.iter().map(|find| format!("{} {}\n", technique.id(), find.line)));
        }
        text
    }

    /// The text of the puzzles: the gentlest for each technique and kind.
    pub(super) fn puzzles(&self) -> String {
        let line = |(&(technique, _), found): (&Shelf, &Vec<(usize, String)>)| {
            Some(format!("{} {}\n", technique.id(), found.iter().min()?.1))
        };
        self.puzzles.iter().filter_map(line).collect()
    }
}

fn kept((technique, kind): Shelf) -> usize {
    if technique.only_for().is_none() && kind == Kind::Killer { KEPT_ON_KILLERS } else { KEPT }
}

/// The simplest third, the simplest of each form, and the rest at even steps short of the worst.
fn spread<'f>(finds: &[&'f Find], count: usize) -> Vec<&'f Find> {
    let leads_its_form = |&at: &usize| finds[..at].iter().all(|it| it.form != finds[at].form);
    let steps = (1..count).rev().map(|step| step * finds.len() * 4 / 5 / count);
    let wanted = (0..count / 3).chain((0..finds.len()).filter(leads_its_form)).chain(steps);
    let mut taken = HashSet::new();
    let new = wanted.chain(0..finds.len()).filter(|&at| taken.insert(at));
    new.filter_map(|at| finds.get(at).copied()).take(count).collect()
}

/// How poor an example the step makes: long to tell or to type, in many or crowded cells, on a
/// nearly full board, or a rectangle that has lost some of the candidates by which it is known.
fn obscurity(situation: &Situation, step: &Step) -> usize {
    let (position, reasoning) = (situation.position(), &step.reasoning);
    let involved = reasoning.cells | step.eliminations().iter().map(|gone| gone.cell).collect();
    let crowding = involved.iter().map(|cell| position.candidates(cell).len().saturating_sub(4));
    let pattern = reasoning.cells | reasoning.other_cells;
    let in_four_corners = Digit::all().filter(|&it| (position.places(it) & pattern).len() >= 4);
    let is_worn = step.technique.only_for() == Some(Kind::Classic) && in_four_corners.count() < 2;
    let with_notes = 100 + 12 * crowding.sum::<usize>() + 6 * step.eliminations().len();
    // A single is easier to find among many, and a sum on a board without a thicket of notes.
    let hiddenness = match step.technique {
        it if it.grade() == Grade::Easy => {
            let all = instances(&position, it, &Cancel::NEVER).unwrap();
            150 / HashSet::<_>::from_iter(all.iter().flat_map(Step::placements)).len()
        }
        it if it.only_for() == Some(Kind::Killer) && needs_notes(situation, step) => {
            let rests_on_notes = !(reasoning.premises & situation.removed).is_empty();
            2 * situation.removed.cells().len() + 40 * usize::from(rests_on_notes)
        }
        _ => 0,
    };
    step.text().len()
        + hiddenness
        + 200 * usize::from(is_worn)
        + 5 * involved.len()
        + 15 * pattern.len()
        + if needs_notes(situation, step) { with_notes } else { 0 }
        + 8 * 30_usize.saturating_sub(position.open().len())
}

/// The puzzle with as few more givens as leave this technique the hardest that it needs. Only a
/// classic is helped in that way, but for the killer that needs nothing but its cages' last cells.
fn eased(puzzle: &Puzzle, solution: &Solution, technique: Technique) -> Option<Puzzle> {
    if puzzle.has_cages() && technique != Technique::CageSingle {
        return None;
    }
    let cages = || puzzle.cages().iter().map(Cage::cells);
    if puzzle.has_cages() {
        let givens = cages().flat_map(|cage| cage.iter().skip(1)).collect();
        return puzzle_over(solution, givens, cages(), Vec::new());
    }
    // How much harder work is left, if the technique is still needed.
    let excess = |givens: CellSet| {
        let uses = rating(&puzzle_over(solution, givens, [], Vec::new())?).uses;
        let harder = uses.iter().filter(|(used, _)| *used > technique).map(|(_, steps)| steps);
        uses.iter().any(|(used, _)| *used == technique).then(|| harder.sum::<usize>())
    };
    let mut givens = puzzle.givens().filled();
    while excess(givens)? > 0 {
        let options = (!givens).iter().filter_map(|cell| Some((excess(givens.with(cell))?, cell)));
        givens.insert(options.min_by_key(|&(left, cell)| (left, Reverse(cell)))?.1);
    }
    puzzle_over(solution, givens, [], Vec::new())
}

/// The generator never asks for a forcing net, so this changes a minimal classic a few givens at a
/// time, keeping whatever raises its score, until it needs one.
fn toughened(seed: u64) -> Puzzle {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let request = Request::new(Kind::Classic, Grade::Extreme).technique(Technique::ForcingChain);
    let mut puzzle = generate_until(&request, seed, &Cancel::NEVER).unwrap();
    let solution = unique_solution(&puzzle, &Cancel::NEVER).unwrap();
    let (mut cells, mut best): (Vec<Cell>, _) = (Cell::all().collect(), 0);
    for _ in 0..CHANGES_A_ROUND {
        cells.shuffle(&mut random);
        let givens = puzzle.givens().filled() | cells.iter().rev().take(4).copied().collect();
        let changed = minimal(&solution, givens, &cells);
        let rating = rating(&changed);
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
    let classic = |givens| puzzle_over(solution, givens, [], Vec::new()).unwrap();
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
        let request = Request::new(Kind::Classic, Grade::Expert).technique(Technique::XWing);
        pool.add(&generate_until(&request, 0, &Cancel::NEVER).unwrap());
        let stock = pool.stock();
        let line = stock.lines().find_map(|line| line.strip_prefix("x-wing ")).unwrap();
        let step = first_instance(&notation::read(line).unwrap().position(), Technique::XWing);
        assert!(matches!(step.unwrap().effect, Effect::Remove(_)));
        assert_ne!(pool.puzzles(), "");
        return;
    };
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/learn/data");
    let [stock, puzzles] = ["stock", "puzzles"].map(|name| format!("{folder}/{name}.txt"));
    for file in [&puzzles, &stock] {
        pool.read(&std::fs::read_to_string(file).unwrap());
    }
    (0..rounds.parse().unwrap()).for_each(|_| pool.gather());
    std::fs::write(stock, pool.stock()).unwrap();
    std::fs::write(puzzles, pool.puzzles()).unwrap();
}
