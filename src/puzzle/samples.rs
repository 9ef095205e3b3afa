//! Seeded grids and clues for the tests of the rules, the solvers and the techniques.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::notation::variant;
use super::{Cell, Clue, ClueKind, Digit, DigitSet, Grid, Numbers, Place, Size};
use super::{CellSet, Drawn, Figure, Fill, Hue, Label, Mark, Point, Puzzle, Stroke};

/// A 6x6 with no clue, and one for each clue that has to look unlike all the others.
pub(crate) fn each_look_of_clue() -> Vec<Puzzle> {
    let lines = ["thermo", "whisper", "palindrome", "renban", "region-sum", "arrow", "between"];
    let walls = ["white-dot", "black-dot", "x", "v", "greater-than"];
    let mut clues = Vec::new();
    for cells in ["r2c2 r2c3 r2c4", "r2c2 r3c2 r4c2", "r2c2 r3c3 r4c4"] {
        clues.extend(lines.map(|kind| format!("{kind} {cells}")));
        let backwards = crate::words::joined(cells.rsplit(' '), " ");
        clues.extend(["thermo", "arrow"].map(|kind| format!("{kind} {backwards}")));
        clues.push(format!("whisper {cells} 2"));
    }
    for cells in ["r2c2 r2c3", "r2c2 r3c2"] {
        clues.extend(walls.map(|kind| format!("{kind} {cells}")));
        clues.extend(["white-dot", "black-dot"].map(|kind| format!("{kind} {cells} 3")));
    }
    let others = "greater-than r2c3 r2c2, greater-than r3c2 r2c2, odd r2c2, even r2c2, \
        candidates r2c2 1 4, candidates r3c2 1 4, falling-diagonal, rising-diagonal, windoku, \
        extra-region r2c2 r3c3, quadruple r2c2 r2c3 r3c2 r3c3 1, \
        quadruple r2c2 r2c3 r3c2 r3c3 1 2 3 4, little-killer r1c5 r2c6 11, \
        little-killer r2c6 r1c5 11, little-killer r2c1 r1c2 11, little-killer r6c2 r5c1 11, \
        sandwich r1c2 r2c2 r3c2 r4c2 r5c2 r6c2 14, sandwich r2c1 r2c2 r2c3 r2c4 r2c5 r2c6 14";
    let clues = clues.iter().map(String::as_str).chain(others.split(", "));
    clues.map(|clue| variant(6, "", &[clue])).chain([variant(6, "", &[])]).collect()
}

/// A drawing of every figure, in any place and of any size, with text that tries to be code.
pub(crate) fn wild_drawing(seed: u64) -> Puzzle {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = Size::new(4 + seed as usize % 6).unwrap();
    let mut marks = Vec::new();
    for _ in 0..6 {
        let mut number = || match random.random_range(0..8) {
            0 => *[i16::MIN, i16::MAX, 0, -1].choose(random).unwrap(),
            1..4 => 50 * random.random_range(-2..12),
            _ => random.random_range(-100..600),
        };
        let points: Vec<Point> =
            (0..4).map(|_| Point { down: number(), right: number() }).collect();
        let (centre, extent, turn) = (points[0], [number(), number()], number());
        let points = &points[..random.random_range(0..=4)];
        let fill = *[Fill::Open, Fill::Hollow, Fill::Pale, Fill::Solid].choose(random).unwrap();
        let texts = ["\x1b[2J</svg><script>", "数🙂e\u{301}", "", "↘", "a\nb"];
        let text = Label::new(texts.choose(random).unwrap());
        let cells = CellSet::from_bits(random.random::<u128>() & CellSet::ALL.bits());
        let figures = [
            Figure::Line(points.into(), Stroke::Plain(turn)),
            Figure::Line(points.into(), Stroke::Dashed(turn)),
            Figure::Line(points.into(), Stroke::Arrow),
            Figure::Polygon(points.into(), fill),
            Figure::Shape { centre, extent, is_round: random.random(), turn, fill },
            Figure::Text { centre, height: extent[0], turn, text: text.clone() },
            Figure::Cage(cells, text),
            Figure::Shade(cells),
            Figure::Border(cells),
        ];
        let (hue, is_over) = (Hue::drawn(random.random()), random.random());
        marks.extend(figures.map(|figure| Mark { figure, hue, is_over }));
    }
    let drawn = Drawn {
        rules: String::new(),
        marks,
        cells: size.cells(),
        digits: DigitSet::ALL,
        has_lines: true,
        boxes: Vec::new(),
        solution: Grid::BLANK,
    };
    Puzzle::as_drawn(size, Grid::BLANK, drawn).unwrap()
}

pub(crate) struct Sampler(Xoshiro256PlusPlus);

impl Sampler {
    pub(crate) fn new(seed: u64) -> Sampler {
        Sampler(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A solved grid with the usual boxes: a pattern, with its digits and lines shuffled.
    pub(crate) fn full_grid(&mut self, size: Size) -> Grid {
        let ([height, width], side) = (size.box_shape().unwrap(), size.side());
        let mut shuffled = |chunk: usize| {
            let mut lines: Vec<usize> = (0..side).collect();
            lines.chunks_mut(chunk).for_each(|lines| lines.shuffle(&mut self.0));
            lines
        };
        let (rows, columns, digits) = (shuffled(height), shuffled(width), shuffled(side));
        Grid::from_fn(|cell| {
            let (row, column) = (rows.get(cell.row())?, columns.get(cell.column())?);
            Some(Digit::from_index(digits[(row % height * width + row / height + column) % side]))
        })
    }

    pub(crate) fn some_digits(&mut self, size: Size) -> DigitSet {
        DigitSet::from_bits(self.0.random::<u16>() & self.0.random::<u16>()) & size.digits()
    }

    /// A clue of this kind somewhere, unless the one that was tried cannot be.
    pub(crate) fn any_clue(&mut self, kind: &'static ClueKind, size: Size) -> Option<Clue> {
        let (random, side) = (&mut self.0, size.side() as u32);
        let start = size.cells().iter().choose(random)?;
        let across = |(down, right): (isize, isize)| {
            size.ray(*size.ray(start, -down, -right).last().unwrap(), down, right)
        };
        let cells: Vec<Cell> = match kind.place {
            Place::Everywhere => Vec::new(),
            Place::Cell => vec![start],
            Place::Wall => vec![start, start.neighbours().iter().choose(random)?],
            Place::Corner => start.block().iter().collect(),
            Place::Line => across(*[(0, 1), (1, 0), (0, -1)].choose(random)?),
            Place::Diagonal => across(*[(1, 1), (1, -1), (-1, 1)].choose(random)?),
            Place::Group | Place::Path(_) => {
                let mut path = vec![start];
                for _ in 0..random.random_range(1..5) {
                    let [down, right] = [(); 2].map(|()| random.random_range(-1_i8..=1).into());
                    let next = size.offset(*path.last()?, down, right);
                    path.extend(next.filter(|next| !path.contains(next)));
                }
                path
            }
        };
        let numbers = match kind.numbers {
            Numbers::None => Vec::new(),
            Numbers::One { usual: Some(_), .. } if random.random() => Vec::new(),
            Numbers::One { usual: Some(_), .. } => vec![random.random_range(1..5)],
            Numbers::One { .. } => vec![random.random_range(0..3 * side)],
            Numbers::Digits(_) => {
                (0..random.random_range(1..4)).map(|_| random.random_range(1..=side)).collect()
            }
        };
        Clue::new(kind, cells).with(numbers).checked(size).ok()
    }
}
