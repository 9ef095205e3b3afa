//! All that a puzzle over one solution could be made of.

use super::footprint::Footprint;
use super::{lines, proposals};
use crate::generate::goal::Goal;
use crate::generate::ground::Ground;
use crate::generate::random::Random;
use crate::generate::rule_set::{generated_kinds, is_local};
use crate::generate::scale::{by_area, by_side};
use crate::generate::symmetry::Symmetry;
use crate::logic::Grade;
use crate::puzzle::{Cage, CellSet, Clue, ClueKind, Kind, Place, Size};

/// The fewest and the most cages, as in a clue's taste.
const CAGES: [usize; 2] = [8, 24];
/// The symmetries of lines, in proportion to how often they come up.
const LINE_PATTERNS: [Symmetry; 6] = {
    use Symmetry::*;
    [HalfTurn, HalfTurn, HalfTurn, QuarterTurn, Mirror, Diagonal]
};

pub(super) struct Stock {
    pub(super) ground: Ground,
    pub(super) pieces: Vec<Piece>,
    /// The fewest and the most pieces of each family: the givens, each rule, and any cages.
    pub(super) quotas: Vec<[usize; 2]>,
    pub(super) line_pattern: Symmetry,
}

/// What is taken, or given back, at once.
pub(super) struct Piece {
    pub(super) part: Part,
    pub(super) cells: CellSet,
    pub(super) footprint: Footprint,
    /// Its place in [`Stock::quotas`].
    pub(super) family: usize,
}

pub(super) enum Part {
    /// A given and its images.
    Givens,
    /// A cage and its images.
    Cages(Vec<Cage>),
    Clue(Clue),
}

pub(super) const GIVENS: usize = 0;

impl Piece {
    pub(super) fn is_line(&self) -> bool {
        matches!(&self.part, Part::Clue(clue) if is_path(clue.kind))
    }

    /// Whether it is a cage or a clue that is drawn on its cells, not beside the grid.
    pub(super) fn is_in_the_grid(&self) -> bool {
        match &self.part {
            Part::Givens => false,
            Part::Cages(_) => true,
            Part::Clue(clue) => !matches!(clue.kind.place, Place::Line | Place::Diagonal),
        }
    }

    fn of_clue(clue: Clue, family: usize) -> Piece {
        let (cells, footprint) = (clue.cell_set(), Footprint::of_clue(&clue));
        Piece { part: Part::Clue(clue), cells, footprint, family }
    }

    fn of_cages(cages: Vec<Cage>, family: usize) -> Option<Piece> {
        let mut footprints = cages.iter().map(|cage| Footprint::of_cage(cage.cells()));
        let footprint = footprints.try_fold(Footprint::default(), Footprint::beside)?;
        let cells = cages.iter().map(Cage::cells).collect();
        Some(Piece { part: Part::Cages(cages), cells, footprint, family })
    }
}

impl Stock {
    pub(super) fn new(goal: &Goal, random: &mut Random) -> Option<Stock> {
        let (request, size) = (&goal.request, goal.request.size);
        let local = |rule| generated_kinds(rule).filter(|kind| is_local(kind)).collect();
        let mut rules: Vec<Vec<&ClueKind>> = request.rules.iter().map(local).collect();
        rules.retain(|kinds| !kinds.is_empty());
        let has_cages = request.kind == Kind::Killer;
        let share = Share {
            size,
            local: rules.len() + usize::from(has_cages),
            wide: request.rules.iter().count() - rules.len(),
        };

        let mut ground = Ground::new(goal, random)?;
        let line_pattern = LINE_PATTERNS[random.below(LINE_PATTERNS.len())];
        let paths = rules.iter().flatten().filter(|kind| is_path(kind));
        let wanted: Vec<_> = paths.map(|&kind| (kind, share.of_kinds(&[kind]))).collect();
        let lines = lines::lay(&mut ground, &wanted, line_pattern, goal, random);

        let symmetry = request.pattern();
        let mut stock = Stock { ground, pieces: Vec::new(), quotas: Vec::new(), line_pattern };
        // With only givens to go on, the fewest that singles can do with are no easy matter.
        let is_roomy = request.grade == Grade::Easy && rules.is_empty();
        stock.add_givens(symmetry, if is_roomy { size.cells().len() / 3 + 1 } else { 0 });
        for kinds in &rules {
            let family = stock.quotas.len();
            let laid = lines.iter().filter(|line| kinds.contains(&line.kind)).cloned();
            let others = kinds.iter().flat_map(|kind| proposals::true_clues(kind, &stock.ground));
            let clues: Vec<Clue> = laid.chain(others).collect();
            stock.quotas.push(share.of_kinds(kinds));
            if clues.len() < stock.quotas[family][0] {
                return None;
            }
            stock.pieces.extend(clues.into_iter().map(|clue| Piece::of_clue(clue, family)));
        }
        if has_cages {
            let (family, cages) =
                (stock.quotas.len(), proposals::cages(&stock.ground, symmetry, random));
            stock.pieces.extend(cages.into_iter().filter_map(|it| Piece::of_cages(it, family)));
            let count = share.of(CAGES.map(|count| by_area(count, size)));
            stock.quotas.push(count.map(|count| count.div_ceil(symmetry.order())));
        }
        Some(stock)
    }

    fn add_givens(&mut self, symmetry: Symmetry, fewest: usize) {
        let size = self.ground.size;
        for cell in size.cells() {
            let (cells, footprint) = (symmetry.orbit(size, cell), Footprint::default());
            if cells.first() == Some(cell) {
                self.pieces.push(Piece { part: Part::Givens, cells, footprint, family: GIVENS });
            }
        }
        self.quotas.push([fewest.div_ceil(symmetry.order()), self.pieces.len()]);
    }
}

fn is_path(kind: &ClueKind) -> bool {
    matches!(kind.place, Place::Path(_))
}

/// How the grid is shared out among so many rules with clues of their own, and so many without.
struct Share {
    size: Size,
    local: usize,
    wide: usize,
}

impl Share {
    fn of_kinds(&self, kinds: &[&ClueKind]) -> [usize; 2] {
        // A small grid's lines are shorter, so it has room for more than its area says.
        let scaled = |kind: &ClueKind, end: usize| match kind.place {
            Place::Line | Place::Diagonal | Place::Path(_) if end == 1 => {
                by_side(kind.taste.count[end], self.size)
            }
            _ => by_area(kind.taste.count[end], self.size),
        };
        self.of([0, 1].map(|end| kinds.iter().map(|kind| scaled(kind, end)).sum()))
    }

    fn of(&self, [fewest, most]: [usize; 2]) -> [usize; 2] {
        let fewest = (fewest / (self.local + self.wide)).max(1);
        [fewest, (5 * most / (4 * self.local + 1)).max(fewest)]
    }
}
