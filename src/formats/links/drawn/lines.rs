//! The clues that are lines. Bulbs and circles tell some; only colour and the text tell the rest.

use super::figures::{Figures, apart, cell_at};
use super::paint::{Paint, Shape};
use super::told::{Statement, Told};
use crate::order::Order;
use crate::puzzle::rules::{
    arrow, between, even_odd, palindrome, region_sum, renban, thermo, whisper,
};
use crate::puzzle::{Cell, CellSet, Clue, ClueKind, Point, Size};

/// Ways to read one part of the drawing, the likeliest first.
pub(super) type Choice = Vec<Vec<Clue>>;

/// The lines that look alike but for their colour, with the colour that each usually has.
static BANDS: [(&ClueKind, &str, Option<u32>); 5] = [
    (&whisper::WHISPER, "green", None),
    (&whisper::WHISPER, "orange", Some(4)),
    (&renban::RENBAN, "magenta", None),
    (&region_sum::REGION_SUM, "blue", None),
    (&palindrome::PALINDROME, "grey", None),
];

#[derive(Clone, PartialEq)]
struct Path {
    cells: Vec<Cell>,
    paint: Paint,
    has_head: bool,
}

impl Path {
    fn along(&self, cells: impl IntoIterator<Item = Cell>) -> Path {
        Path { cells: cells.into_iter().collect(), ..*self }
    }

    fn reversed(&self) -> Path {
        self.along(self.cells.iter().rev().copied())
    }

    fn ends(&self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }
}

/// A round shape in a cell or a few, from which a line may start.
struct Bulb {
    shape: Shape,
    cells: CellSet,
    is_used: bool,
}

pub(super) fn read(figures: &mut Figures, told: &Told, clues: &mut Vec<Clue>) -> Vec<Choice> {
    let size = figures.size;
    let is_bulb = |it: &mut Shape| it.is_round && it.width() >= 45 && !it.cells(size).is_empty();
    let bulbs = figures.shapes.extract_if(.., is_bulb);
    let mut bulbs: Vec<Bulb> =
        bulbs.map(|shape| Bulb { shape, cells: shape.cells(size), is_used: false }).collect();
    let mut paths = paths(figures, &bulbs);
    let mut paints: Vec<Paint> = Vec::new();
    for path in &paths {
        if !paints.contains(&path.paint) {
            paints.push(path.paint);
        }
    }
    let mut choices = Vec::new();
    for &paint in &paints {
        let mut own: Vec<Path> = paths.extract_if(.., |path| path.paint == paint).collect();
        let is_nearest = |statement: &&Statement| {
            let nearest =
                |colour: &Paint| paints.iter().filter_map(|it| it.likeness(*colour)).min();
            let is_near =
                |it: &Paint| paint.likeness(*it).is_some_and(|by| Some(by - 8) <= nearest(it));
            statement.colours.iter().any(is_near)
        };
        let named: Vec<&Statement> = told.statements.iter().filter(is_nearest).collect();
        let is_band = named.iter().any(|statement| is_band(statement));
        let may_be = |kind: &ClueKind| match is_band {
            true => named.iter().any(|statement| statement.kind == kind),
            false => told.allows(kind),
        };
        if told.allows(&arrow::ARROW) {
            arrows(&mut own, &mut bulbs, clues);
        }
        let meanings = meanings(paint, &named, told, &paints);
        // A band may happen to end in the circles of two arrows.
        let is_stated = told.states(&between::BETWEEN);
        let are_between =
            may_be(&between::BETWEEN) && (is_stated || told.is_blank || meanings.is_empty());
        if are_between && is_stated {
            between_lines(&mut own, &mut bulbs, |_| true, clues);
        }
        // Circles in a band's colour may be odd cells that it runs through.
        let are_odd = is_band && named.iter().any(|statement| *statement.kind == even_odd::ODD);
        if told.states(&thermo::THERMO) && !are_odd || may_be(&thermo::THERMO) {
            let is_own = |it: &Shape| it.fill.and_then(|fill| fill.likeness(paint)).is_some();
            thermos(&mut own, &mut bulbs, &is_own, clues);
        }
        if are_between {
            between_lines(&mut own, &mut bulbs, |shape| shape.fill.is_none(), clues);
        }
        if !is_band && told.states(&thermo::THERMO) {
            // Beside bands, a bulb in the colour of other lines is theirs.
            let is_taken = |fill: Paint| paints.iter().any(|it| it.likeness(fill).is_some());
            let has_bands = told.statements.iter().any(self::is_band);
            thermos(
                &mut own,
                &mut bulbs,
                &|it| !(has_bands && it.fill.is_some_and(is_taken)),
                clues,
            );
        }
        let choice = bands(&own, &meanings, size);
        match own.iter().any(|path| path.has_head) || choice.is_empty() {
            true => paths.extend(own),
            false => choices.push(choice),
        }
    }
    figures.has_others |= !paths.is_empty();
    figures.shapes.extend(bulbs.iter().filter(|bulb| !bulb.is_used).map(|bulb| bulb.shape));
    choices
}

/// The tracks as cells. Of two along the same cells, the lower is only the other's edge.
fn paths(figures: &mut Figures, bulbs: &[Bulb]) -> Vec<Path> {
    let (size, mut paths) = (figures.size, Vec::<Path>::new());
    figures.tracks.retain(|track| {
        let Some([start, tip]) = track.ends() else { return false };
        // A short arrow may start at the very rim of its circle's cell.
        let rim = bulbs.iter().flat_map(|bulb| bulb.cells);
        let rim = rim.filter(|&cell| track.has_head && apart(Point::centre_of(cell), start) <= 60);
        let rim = rim.min_by_key(|&cell| apart(Point::centre_of(cell), start));
        let only = || cell_at(size, tip).filter(|_| rim.is_some()).map(|it| vec![it]);
        let Some(mut cells) = track.cells(size).or_else(only) else { return true };
        if let Some(rim) = rim.filter(|&rim| rim != cells[0]) {
            cells.insert(0, rim);
        }
        let path = Path { cells, paint: track.paint, has_head: track.has_head };
        let is_edge = |it: &Path| it.cells == path.cells && it.has_head == path.has_head;
        paths.retain(|lower| {
            !is_edge(lower) || lower.paint.likeness(Paint::BLACK).is_none() && *lower != path
        });
        let is_line = path.cells.len() > 1;
        paths.extend(is_line.then_some(path));
        !is_line
    });
    paths
}

/// Takes the paths that hang on the roots, if only through each other, each as a way from its root.
fn grow(loose: &mut Vec<Path>, roots: CellSet) -> Vec<Path> {
    let mut grown: Vec<Path> = Vec::new();
    let ways = |path: &Path| [Some(path.clone()), (!path.has_head).then(|| path.reversed())];
    loose.retain(|path| {
        let from_end = ways(path).into_iter().flatten().find(|way| roots.contains(way.cells[0]));
        let middle = path.cells.iter().position(|&cell| roots.contains(cell));
        match (from_end, middle) {
            (Some(way), _) => grown.push(way),
            (None, Some(at)) if !path.has_head => {
                grown.push(path.along(path.cells[at..].iter().copied()));
                grown.push(path.along(path.cells[..=at].iter().rev().copied()));
            }
            _ => return true,
        }
        false
    });
    let mut next = 0;
    while let Some(trunk) = grown.get(next).map(|trunk| trunk.cells.clone()) {
        loose.retain(|path| {
            let branch = ways(path).into_iter().flatten().find_map(|way| {
                let fork = trunk.iter().position(|&cell| cell == way.cells[0])?;
                Some(way.along(trunk[..fork].iter().chain(&way.cells).copied()))
            });
            branch.map(|branch| grown.push(branch)).is_none()
        });
        next += 1;
    }
    grown
}

fn cells_of(bulbs: &[Bulb], is_fit: &dyn Fn(&Shape) -> bool) -> CellSet {
    bulbs.iter().filter(|bulb| is_fit(&bulb.shape)).map(|bulb| bulb.cells).collect()
}

/// Marks the bulbs at the cell as explained, and gives their cells.
fn use_bulb(bulbs: &mut [Bulb], cell: Cell, is_fit: &dyn Fn(&Shape) -> bool) -> CellSet {
    let there = bulbs.iter_mut().filter(|bulb| bulb.cells.contains(cell) && is_fit(&bulb.shape));
    there.fold(CellSet::EMPTY, |cells, bulb| {
        bulb.is_used = true;
        cells | bulb.cells
    })
}

fn arrows(paths: &mut Vec<Path>, bulbs: &mut [Bulb], clues: &mut Vec<Clue>) {
    let has_rings = bulbs.iter().any(|bulb| bulb.shape.fill.is_none());
    for wants_ring in [has_rings, false] {
        let is_fit = |shape: &Shape| !wants_ring || shape.fill.is_none();
        let mut loose = paths.clone();
        let mut arrows = grow(&mut loose, cells_of(bulbs, &is_fit));
        arrows.retain(|path| path.has_head);
        for Path { cells, .. } in &arrows {
            let pill = use_bulb(bulbs, cells[0], &is_fit);
            let shaft = cells.iter().copied().skip_while(|&cell| pill.contains(cell));
            clues
                .push(Clue::new(&arrow::ARROW, pill.iter().chain(shaft)).with([pill.len() as u32]));
        }
        // A line without a head is part of an arrow only if one goes on from it.
        paths.retain(|path| {
            let is_step = |step: &[Cell]| {
                let mut steps = arrows.iter().flat_map(|arrow| arrow.cells.windows(2));
                steps.any(|it| it == step || [it[1], it[0]] == step)
            };
            loose.contains(path) || !path.cells.windows(2).all(is_step)
        });
    }
}

fn thermos(
    paths: &mut Vec<Path>,
    bulbs: &mut [Bulb],
    is_fit: &dyn Fn(&Shape) -> bool,
    clues: &mut Vec<Clue>,
) {
    let headed: Vec<Path> = paths.extract_if(.., |path| path.has_head).collect();
    let mut branches: Vec<Vec<Cell>> = Vec::new();
    for path in grow(paths, cells_of(bulbs, is_fit)) {
        use_bulb(bulbs, path.cells[0], is_fit);
        // A fork may be drawn in one stroke, by going back over it.
        let mut branch: Vec<Cell> = Vec::new();
        for cell in path.cells {
            if let Some(fork) = branch.iter().position(|&passed| passed == cell) {
                branches.push(branch.clone());
                branch.truncate(fork);
            }
            branch.push(cell);
        }
        branches.push(branch);
    }
    let is_whole =
        |it: &&Vec<Cell>| !branches.iter().any(|more| more != *it && more.starts_with(it));
    let whole = branches.iter().filter(is_whole);
    clues.extend(whole.map(|cells| Clue::new(&thermo::THERMO, cells.iter().copied())));
    paths.extend(headed);
}

fn between_lines(
    paths: &mut Vec<Path>,
    bulbs: &mut [Bulb],
    is_fit: fn(&Shape) -> bool,
    clues: &mut Vec<Clue>,
) {
    let circles = cells_of(bulbs, &is_fit);
    let is_between = |it: &Path| !it.has_head && it.ends().iter().all(|&end| circles.contains(end));
    let mut lines: Vec<Path> = paths.extract_if(.., |path| is_between(path)).collect();
    let pieced = joined(paths);
    if pieced.iter().all(is_between) {
        lines.extend(pieced);
        paths.clear();
    }
    for Path { cells, .. } in lines {
        let stops: Vec<usize> =
            (0..cells.len()).filter(|&at| circles.contains(cells[at])).collect();
        stops.iter().for_each(|&at| _ = use_bulb(bulbs, cells[at], &is_fit));
        let parts = stops.windows(2).map(|ends| &cells[ends[0]..=ends[1]]);
        let parts = parts.filter(|part| part.len() > 2);
        clues.extend(parts.map(|part| Clue::new(&between::BETWEEN, part.iter().copied())));
    }
}

fn is_band(statement: &Statement) -> bool {
    BANDS.iter().any(|&(kind, ..)| kind == statement.kind)
}

type Meaning = (&'static ClueKind, Option<u32>);

/// What lines of this colour may be: what the text says of the colour, or else what it says of
/// lines whose colour it gives wrongly or not at all, or else what the colour usually means.
fn meanings(paint: Paint, named: &[&Statement], told: &Told, paints: &[Paint]) -> Vec<Meaning> {
    let is_seen = |colour: &Paint| paints.iter().any(|paint| paint.likeness(*colour).is_some());
    let mut stated: Vec<&Statement> = named.iter().copied().filter(|it| is_band(it)).collect();
    if stated.is_empty() {
        let unplaced = |it: &&Statement| is_band(it) && !it.colours.iter().any(is_seen);
        stated.extend(told.statements.iter().filter(unplaced));
    }
    let is_usual = |name| Paint::named(name).and_then(|usual| usual.likeness(paint));
    let usual =
        BANDS.iter().filter_map(|&(kind, name, least)| Some((is_usual(name)?, kind, least)));
    let usual = usual.min_by_key(|&(by, ..)| by).map(|(_, kind, least)| (kind, least));
    stated.order_by_key(|it| (Some(it.kind) != usual.map(|(kind, _)| kind), it.number.is_none()));
    let mut meanings: Vec<Meaning> = Vec::new();
    for statement in stated {
        let meaning =
            (statement.kind, statement.number.filter(|_| *statement.kind == whisper::WHISPER));
        // A heading only names the rule that the next sentence gives a number.
        let is_known =
            |known: &Meaning| known.0 == meaning.0 && (meaning.1.is_none() || *known == meaning);
        if !meanings.iter().any(is_known) {
            meanings.push(meaning);
        }
    }
    if meanings.is_empty() && told.is_blank {
        meanings.extend(usual);
    }
    meanings
}

/// The paths under each meaning, first with those that meet taken for one, and then as they are.
fn bands(paths: &[Path], meanings: &[Meaning], size: Size) -> Choice {
    let mut choice: Choice = Vec::new();
    for &(kind, number) in meanings.iter().filter(|_| !paths.is_empty()) {
        let forked = (*kind == renban::RENBAN).then(|| forked(paths));
        for lines in forked.into_iter().chain([joined(paths), paths.to_vec()]) {
            let clue = |line: Path| Clue::new(kind, line.cells).with(number).checked(size).ok();
            let clues = lines.into_iter().map(clue).collect::<Option<Vec<Clue>>>();
            choice.extend(clues.filter(|clues| !choice.contains(clues)));
        }
    }
    choice
}

/// The paths, with each two that alone end in some cell made one.
fn joined(paths: &[Path]) -> Vec<Path> {
    let mut paths = paths.to_vec();
    for cell in Cell::all() {
        let ending: Vec<usize> =
            (0..paths.len()).filter(|&at| paths[at].ends().contains(&cell)).collect();
        if let [first, second] = ending[..] {
            let from_cell = |it: Path| if it.cells[0] == cell { it } else { it.reversed() };
            let tail = from_cell(paths.remove(second));
            paths[first] = from_cell(paths[first].clone()).reversed();
            paths[first].cells.extend(&tail.cells[1..]);
        }
    }
    paths
}

/// The paths, with each that ends on another made a branch of it, gone over there and back.
fn forked(paths: &[Path]) -> Vec<Path> {
    let mut paths = joined(paths);
    let mut index = 0;
    while let Some(path) = paths.get(index) {
        let fork = [path.clone(), path.reversed()].into_iter().find_map(|branch| {
            let at = |trunk: &Path| trunk.cells.iter().position(|&cell| cell == branch.cells[0]);
            let mut others = paths.iter().enumerate().filter(|&(other, _)| other != index);
            let place = others.find_map(|(other, trunk)| Some((other, at(trunk)?)));
            place.map(|place| (place, branch))
        });
        match fork.filter(|(_, branch)| branch.cells.len() <= 81) {
            Some(((trunk, at), branch)) => {
                let back = branch.cells.iter().rev().skip(1);
                paths[trunk].cells.splice(at..=at, branch.cells.iter().chain(back).copied());
                paths.remove(index);
            }
            None => index += 1,
        }
    }
    paths
}
