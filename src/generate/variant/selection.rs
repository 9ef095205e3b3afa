//! The pieces of a stock that a draft is made of.

use std::rc::Rc;

use super::footprint::Footprint;
use super::stock::{GIVENS, Part, Piece, Stock};
use crate::generate::climb::Draft;
use crate::generate::goal::{Assessment, Goal};
use crate::generate::random::Random;
use crate::generate::request::Request;
use crate::generate::scale::by_area;
use crate::order::Order;
use crate::puzzle::{CellSet, Puzzle};

/// So many clues are taken between two looks at how far the techniques get, on a 9x9.
const AT_ONCE: usize = 4;
/// Until so much work is done, in drafts, only lines that keep their pattern will do.
const FUSSY_UNTIL: usize = 1500;

/// Enough for the grade's techniques to finish the puzzle, and nothing that they can spare.
#[derive(Clone)]
pub(in crate::generate) struct Selection {
    stock: Rc<Stock>,
    /// Places in [`Stock::pieces`].
    taken: Vec<usize>,
}

impl Draft for Selection {
    /// Drafts with only givens to choose are the quicker, and a 4x4 has few to choose from.
    fn budget(goal: &Goal) -> usize {
        let Request { rules, size, .. } = goal.request;
        if rules.has_local_clues() || size.side() == 4 { 80_000 } else { 300_000 }
    }

    /// The more rules there are, the longer it takes until all are needed at once.
    fn patience(goal: &Goal, _: usize) -> usize {
        let rules = goal.request.rules.iter().count().max(1);
        rules * rules * if goal.technique().is_some() { 30 } else { 10 }
    }

    fn new(goal: &Goal, random: &mut Random) -> Option<Selection> {
        let stock = Rc::new(Stock::new(goal, random)?);
        let taken = (0..stock.pieces.len()).filter(|&place| stock.pieces[place].is_line());
        Selection { taken: taken.collect(), stock }.finished(None, goal, random)
    }

    /// Does without one piece, by preference a given.
    fn varied(&self, goal: &Goal, _: &Assessment, random: &mut Random) -> Option<Selection> {
        let family = (self.count(GIVENS) > 0 && !random.one_in(4)).then_some(GIVENS);
        let mut draft = Selection { taken: random.shuffled(self.taken.clone()), ..self.clone() };
        let is_chosen = |piece: &Piece| family.is_none_or(|family| piece.family == family);
        let place = draft.pieces().position(is_chosen)?;
        let barred = draft.taken.remove(place);
        draft.finished(Some(barred), goal, random)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let (mut given, mut cages, mut clues) = (CellSet::EMPTY, Vec::new(), Vec::new());
        for piece in self.pieces() {
            match &piece.part {
                Part::Givens => given |= piece.cells,
                Part::Cages(some) => cages.extend_from_slice(some),
                Part::Clue(clue) => clues.push(clue.clone()),
            }
        }
        self.stock.ground.puzzle(given, cages, clues)
    }

    fn shortfall(&self, goal: &Goal) -> usize {
        let quotas = self.stock.quotas.iter().enumerate();
        let short = quotas.map(|(family, [fewest, _])| fewest.saturating_sub(self.count(family)));
        short.sum::<usize>() + if goal.spent() < FUSSY_UNTIL { self.lone_lines() } else { 0 }
    }

    /// Givens, the more so on clues, and lines that break the pattern.
    fn clutter(&self) -> usize {
        let givens = self.count(GIVENS).saturating_sub(self.stock.quotas[GIVENS][0]);
        let given = self.cells_of(|piece| piece.family == GIVENS);
        3 * givens + (given & self.cells_of(Piece::is_in_the_grid)).len() + 9 * self.lone_lines()
    }
}

impl Selection {
    fn cells_of(&self, test: fn(&Piece) -> bool) -> CellSet {
        self.pieces().filter(|piece| test(piece)).map(|piece| piece.cells).collect()
    }

    /// How many lines have lost an image.
    fn lone_lines(&self) -> usize {
        let (covered, size) = (self.cells_of(Piece::is_line), self.stock.ground.size);
        let is_alone = |piece: &&Piece| {
            !self.stock.line_pattern.images(size, piece.cells).all(|image| image.is_subset(covered))
        };
        self.pieces().filter(|piece| piece.is_line()).filter(is_alone).count()
    }

    fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.taken.iter().map(|&place| &self.stock.pieces[place])
    }

    fn count(&self, family: usize) -> usize {
        self.pieces().filter(|piece| piece.family == family).count()
    }

    fn stuck(&self, goal: &Goal) -> Option<CellSet> {
        goal.stuck(&self.puzzle()?).ok()
    }

    /// The draft with all that it needs but the barred piece, and no more.
    fn finished(mut self, barred: Option<usize>, goal: &Goal, random: &mut Random) -> Option<Self> {
        let (stock, size) = (self.stock.clone(), self.stock.ground.size);
        let is_offered = |place: &usize| Some(*place) != barred && !self.taken.contains(place);
        let mut offers = random.shuffled((0..stock.pieces.len()).filter(is_offered));
        for (family, &[fewest, _]) in stock.quotas.iter().enumerate() {
            while self.count(family) < fewest && self.take(family, size.cells(), &mut offers) {}
        }
        loop {
            let stuck = self.stuck(goal)?;
            if stuck.is_empty() {
                return self.pruned(goal, random);
            }
            let helps = (0..by_area(AT_ONCE, size)).filter(|_| self.take_clue(stuck, &mut offers));
            if helps.count() == 0 {
                let bare = stuck - self.cells_of(Piece::is_in_the_grid);
                let places = [if random.one_in(3) { stuck } else { bare }, stuck];
                places.into_iter().find(|&cells| self.take(GIVENS, cells, &mut offers))?;
            }
        }
    }

    /// Takes a clue or a cage, of the family that has the least of its quota.
    fn take_clue(&mut self, stuck: CellSet, offers: &mut Vec<usize>) -> bool {
        let percent = |family: usize| 100 * self.count(family) / self.stock.quotas[family][1];
        let mut families: Vec<usize> = (GIVENS + 1..self.stock.quotas.len()).collect();
        families.retain(|&family| percent(family) < 100);
        families.order_by_key(|&family| percent(family));
        families.into_iter().any(|family| self.take(family, stuck, offers))
    }

    /// Takes the first offer of the family that lies well among these cells and has room.
    fn take(&mut self, family: usize, among: CellSet, offers: &mut Vec<usize>) -> bool {
        let used = self.pieces().try_fold(Footprint::default(), |all, it| all.beside(it.footprint));
        let suits = |&place: &usize| {
            let piece = &self.stock.pieces[place];
            piece.family == family
                && (piece.cells & among).len()
                    >= if family == GIVENS { 1 } else { piece.cells.len().min(2) }
                && used.and_then(|used| used.beside(piece.footprint)).is_some()
        };
        offers.iter().position(suits).map(|found| self.taken.push(offers.remove(found))).is_some()
    }

    /// Gives back each piece that can be spared. What goes first is likeliest to go, so givens do,
    /// and a rule's last few clues and the lines, which make the pattern, wait.
    fn pruned(mut self, goal: &Goal, random: &mut Random) -> Option<Selection> {
        let stock = self.stock.clone();
        let mut untried = random.shuffled(self.taken.clone());
        loop {
            let is_scarce = |family: usize| self.count(family) <= stock.quotas[family][0];
            let turn = |&index: &usize| {
                let piece = &stock.pieces[untried[index]];
                (piece.family != GIVENS, is_scarce(piece.family), piece.is_line())
            };
            let Some(next) = (0..untried.len()).min_by_key(turn) else { return Some(self) };
            let place = untried.swap_remove(next);
            if stock.pieces[place].family == GIVENS && is_scarce(GIVENS) {
                continue;
            }
            self.taken.retain(|&taken| taken != place);
            if !self.stuck(goal)?.is_empty() {
                self.taken.push(place);
            }
        }
    }
}
