//! A grid's size and clues, worked out into a geometry and constraints.

use std::hash::{Hash, Hasher};

use super::cell::{CellSet, PerCell};
use super::clue::{Clue, Setting};
use super::clue_check::ClueError;
use super::demand::Demand;
use super::digit::DigitSet;
use super::drawn::Drawn;
use super::geometry::Geometry;
use super::pairing::Pairing;
use super::rules::{jigsaw, rank_of};
use super::size::Size;
use super::unit::UnitKind;
use crate::order::Order;

/// One of a clue's demands.
#[derive(Clone, Debug)]
pub(crate) struct Constraint {
    pub(crate) demand: Demand,
    pub(crate) cells: CellSet,
    /// The clue's place in [`super::Puzzle::clues`].
    pub(crate) clue: usize,
}

/// All of a puzzle but its givens and cages.
#[derive(Debug)]
pub(super) struct Variant {
    pub(super) geometry: Geometry,
    /// In the catalogue's order and then by their cells, so that equal puzzles compare equal.
    pub(super) clues: Vec<Clue>,
    pub(super) constraints: Vec<Constraint>,
    /// What each cell can hold, by the demands on it alone.
    pub(super) allowed: PerCell<DigitSet>,
    pub(super) pairings: PerCell<Vec<Pairing>>,
    pub(super) drawn: Option<Drawn>,
    boxes: Vec<CellSet>,
}

impl Variant {
    pub(super) fn new(size: Size, clues: Vec<Clue>) -> Result<Variant, ClueError> {
        let mut ranked = Vec::with_capacity(clues.len());
        for clue in clues {
            ranked.push((rank_of(clue.kind), clue.checked(size)?));
        }
        ranked.order_by(|(a, x), (b, y)| (a, &x.cells, &x.numbers).cmp(&(b, &y.cells, &y.numbers)));
        let mut clues: Vec<Clue> = ranked.into_iter().map(|(_, clue)| clue).collect();
        clues.dedup();
        let boxes = jigsaw::boxes(size, &clues).map_err(ClueError)?;
        if Some(&boxes) == size.boxes().as_ref() {
            clues.retain(|clue| clue.kind.unit != Some(UnitKind::Box));
        }

        let (mut geometry, mut allowed) = (Geometry::new(&boxes), PerCell([size.digits(); 81]));
        let (mut constraints, mut pairings) = (Vec::new(), PerCell::<Vec<Pairing>>::default());
        for (index, clue) in clues.iter().enumerate() {
            let setting = Setting { size, boxes: &boxes, clues: &clues };
            for demand in (clue.kind.demands)(clue, &setting) {
                match demand {
                    Demand::Distinct(cells) => geometry.add_group(cells, clue.kind.unit),
                    Demand::Allowed(cell, digits) => allowed[cell] &= digits,
                    Demand::Pair(cells, relation) => {
                        let both = Pairing::both(cells, relation, constraints.len());
                        cells.into_iter().zip(both).for_each(|(cell, it)| pairings[cell].push(it));
                    }
                    _ => {}
                }
                constraints.push(Constraint { cells: demand.cells(), demand, clue: index });
            }
        }
        Ok(Variant { geometry, clues, constraints, allowed, pairings, drawn: None, boxes })
    }

    pub(super) fn as_drawn(size: Size, drawn: Drawn) -> Variant {
        Variant {
            geometry: Geometry::of_drawn(size, &drawn),
            clues: Vec::new(),
            constraints: Vec::new(),
            allowed: PerCell([drawn.digits; 81]),
            pairings: PerCell::from_fn(|_| Vec::new()),
            boxes: drawn.boxes.clone(),
            drawn: Some(drawn),
        }
    }

    pub(super) fn setting(&self) -> Setting<'_> {
        Setting { size: self.geometry.size(), boxes: &self.boxes, clues: &self.clues }
    }
}

// Everything else follows from the size, the clues and the drawing.
impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        self.geometry.size() == other.geometry.size()
            && self.clues == other.clues
            && self.drawn == other.drawn
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.geometry.size(), &self.clues, &self.drawn).hash(state);
    }
}
