//! The arithmetic behind a sum, in words that can be checked against the board.

use std::fmt::Display;

use crate::logic::position::Position;
use crate::logic::step::Reasoning;
use crate::puzzle::{Balance, Cage, CellSet, SumSet};
use crate::words::{agreeing, and_list, capitalised, joined, spelled};

/// "17 + 10 + 12 = 39", or "17" alone.
fn addition(terms: impl IntoIterator<Item = u8>) -> String {
    let terms: Vec<u16> = terms.into_iter().map(u16::from).collect();
    match terms.as_slice() {
        [only] => only.to_string(),
        _ => format!("{} = {}", added(&terms), terms.iter().sum::<u16>()),
    }
}

/// A long sum is written closely, to save a line.
fn added(terms: impl IntoIterator<Item: Display>) -> String {
    let terms: Vec<_> = terms.into_iter().collect();
    joined(&terms, if terms.len() > 4 { "+" } else { " + " })
}

fn placed_addition(position: &Position, cells: CellSet) -> String {
    addition(cells.iter().filter_map(|cell| position.grid()[cell]).map(|digit| digit.get()))
}

/// Opens a step about a cage: its pattern, and a sentence on what its open cells must make.
pub(in crate::logic) fn of_cage(position: &Position, cage: &Cage, open: &SumSet) -> Reasoning {
    let placed = cage.cells() - open.cells;
    let name = capitalised(cage);
    let text = match (placed.is_empty(), open.cells.single()) {
        (true, Some(cell)) => format!("{name} is a single cell, so {cell} is {}.", open.sum),
        (true, None) => format!("{name} has {} cells.", spelled(open.cells.len())),
        (false, last) => format!(
            "{name} already holds {}, so {} {} {} − {} = {}.",
            placed_addition(position, placed),
            and_list(open.cells),
            if last.is_some() { "is" } else { "add up to" },
            cage.sum().unwrap_or_default(),
            position.grid().sum_of(placed),
            open.sum
        ),
    };
    Reasoning {
        whereabouts: format!("at {cage}"),
        cells: open.cells,
        cages: vec![*cage],
        text,
        ..Reasoning::default()
    }
}

/// Opens a step about a region: its pattern, and the sentences that lead to the balance.
pub(in crate::logic) fn of_balance(position: &Position, balance: &Balance) -> Reasoning {
    let ledger = Ledger::new(position, balance);
    let is_difference = !balance.innies.is_empty() && !balance.outies.is_empty();
    let other_cells = if is_difference { balance.outies } else { CellSet::EMPTY };
    Reasoning {
        whereabouts: format!("at the cages of {}", balance.region),
        cells: balance.cells() - other_cells,
        other_cells,
        units: balance.region.units().collect(),
        text: format!("{} {}", ledger.total(), ledger.conclusion()),
        cages: ledger.cages,
        ..Reasoning::default()
    }
}

/// A balance as a player adds it up: from the sums printed on the cages, and the digits placed.
struct Ledger<'a> {
    position: &'a Position<'a>,
    balance: &'a Balance,
    cages: Vec<Cage>,
    /// Those cages' placed cells outside the region.
    placed_outside: CellSet,
    /// The region's placed cells in none of those cages.
    placed_inside: CellSet,
}

impl<'a> Ledger<'a> {
    fn new(position: &'a Position, balance: &'a Balance) -> Ledger<'a> {
        let (inside, open) = (balance.region.cells, position.open());
        let counts = |cage: &&Cage| {
            let cells = cage.cells();
            let reaches_in = cells.is_subset(inside) || cells.intersects(inside & open);
            cage.sum().is_some() && reaches_in && !cells.intersects(balance.innies)
        };
        let cages: Vec<Cage> = position.puzzle().cages().iter().filter(counts).copied().collect();
        let covered: CellSet = cages.iter().map(Cage::cells).collect();
        let (placed_outside, placed_inside) = (covered - inside - open, inside - covered - open);
        Ledger { position, balance, cages, placed_outside, placed_inside }
    }

    fn total(&self) -> String {
        let region = self.balance.region;
        match region.size() {
            1 => format!("{} adds up to {}.", capitalised(region), region.total),
            size => format!(
                "{} add up to {size} × {} = {}.",
                capitalised(region),
                self.position.geometry().unit_total(),
                region.total
            ),
        }
    }

    fn conclusion(&self) -> String {
        let Balance { innies, outies, difference, region, .. } = *self.balance;
        let (known, total) = (region.total - difference, region.total);
        let gap = format!("{} − {} = {}", known.max(total), known.min(total), difference.abs());
        let result = match (innies.len(), outies.len()) {
            (1, 0) => format!("{}, the one cell left over, is {gap}", added(innies)),
            (0, 1) => format!("{}, the one cell sticking out, is {gap}", added(outies)),
            (_, 0) => format!("the cells left over, {}, make {gap}", added(innies)),
            (0, _) => format!("the cells sticking out, {}, make {gap}", added(outies)),
            _ => {
                let innies = format!("{} (left over)", added(innies));
                let outies = format!("{} (sticking out)", added(outies));
                match difference {
                    0 => format!("{innies} equals {outies}"),
                    1.. => format!("{innies} is {gap} more than {outies}"),
                    _ => format!("{outies} is {gap} more than {innies}"),
                }
            }
        };
        match self.known(known) {
            Some(known) => format!("{known}, so {result}."),
            None => format!("{}.", capitalised(result)),
        }
    }

    /// The sentence that adds up the cages and the placed digits to `known`.
    fn known(&self, known: i16) -> Option<String> {
        let Ledger { position, placed_outside, placed_inside, .. } = *self;
        let it = agreeing(self.balance.region.size(), "it", "them");
        if self.cages.is_empty() {
            let digits = agreeing(placed_inside.len(), "digit placed", "digits placed");
            let make = agreeing(placed_inside.len(), "is", "make");
            let placed = placed_addition(position, placed_inside);
            return (known > 0).then(|| format!("The {digits} in {it} {make} {placed}"));
        }
        let (region, covered) =
            (self.balance.region.cells, self.cages.iter().map(Cage::cells).collect::<CellSet>());
        let place =
            match (covered.is_subset(region), (region - covered).intersects(position.open())) {
                (true, _) => "inside",
                (false, true) => "over the rest of",
                (false, false) => "over",
            };
        let mut text = format!(
            "The {} {place} {it} {} {}",
            agreeing(self.cages.len(), "cage", "cages"),
            agreeing(self.cages.len(), "makes", "make"),
            addition(self.cages.iter().filter_map(Cage::sum)),
        );
        let correction = |verb, cells: CellSet, place| {
            let digits = cells.iter().filter_map(|cell| position.grid()[cell]);
            match cells.single() {
                Some(cell) => Some(format!("{verb} the {} at {cell}", joined(digits, ""))),
                None if cells.is_empty() => None,
                None => Some(format!("{verb} the {} {place}", added(digits))),
            }
        };
        let corrections = [
            correction("less", placed_outside, "placed outside"),
            correction("plus", placed_inside, "also inside"),
        ];
        if corrections.iter().any(Option::is_some) {
            text += &format!("; {}, that is {known}", joined(corrections.iter().flatten(), ", "));
        }
        Some(text)
    }
}
