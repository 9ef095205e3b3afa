//! Cages as a map, with a name in each cell, and their sums in a list or in a second grid.

use super::areas;
use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::formats::base::parts::Parts;
use crate::order::Order;
use crate::puzzle::rules::jigsaw;
use crate::puzzle::{Cage, Cell, CellSet, Clue, Geometry, Grid};

/// What is written in each of the 81 cells.
pub(in crate::formats) struct Layer(pub(in crate::formats) Vec<String>);

fn is_blank(text: &str) -> bool {
    matches!(text, "" | "." | "-" | "_" | "*" | "?" | "-1")
}

impl Layer {
    /// Each name with its cells, in the order in which they first appear.
    fn areas(&self) -> Vec<(&str, CellSet)> {
        let mut areas: Vec<(&str, CellSet)> = Vec::new();
        for (cell, name) in Cell::all().zip(&self.0).filter(|(_, name)| !is_blank(name)) {
            match areas.iter_mut().find(|(known, _)| known == name) {
                Some((_, cells)) => cells.insert(cell),
                None => areas.push((name, CellSet::only(cell))),
            }
        }
        // Too many zeros for a cage are the cells that are in none.
        areas.retain(|&(name, cells)| name != "0" || cells.len() <= 9);
        areas
    }

    /// Whether it marks out areas, far beyond what slips in a puzzle's digits could: most of its
    /// cells have the name of a neighbour, or one name is all over it.
    pub(in crate::formats) fn is_map(&self) -> bool {
        let mut areas = self.areas();
        areas.retain(|(name, cells)| !name.eq_ignore_ascii_case("x") || cells.len() <= 9);
        let joined = |cells: &CellSet| {
            cells.iter().filter(|cell| cell.neighbours().intersects(*cells)).count()
        };
        let joined: usize = areas.iter().map(|(_, cells)| joined(cells)).sum();
        let named: usize = areas.iter().map(|(_, cells)| cells.len()).sum();
        joined >= 12 && 3 * joined > 2 * named || areas.len() <= 2 && named >= 18
    }

    /// Its digits, if it is a puzzle's grid.
    pub(in crate::formats) fn givens(&self) -> Option<Grid> {
        let cell = |text: &String| match text.as_bytes() {
            _ if is_blank(text) => Some('.'),
            [b'0' | b'x' | b'X'] => Some('.'),
            &[digit @ b'1'..=b'9'] => Some(char::from(digit)),
            _ => None,
        };
        Grid::parse(&self.0.iter().map(cell).collect::<Option<String>>()?)
            .filter(|_| !self.is_map())
    }

    /// If it parts the grid into nine regions of nine: whether those are other than the boxes.
    pub(in crate::formats) fn is_jigsaw(&self) -> Option<bool> {
        let areas = self.areas();
        let is_region =
            |&(_, cells): &(&str, CellSet)| cells.len() == 9 && areas::is_one_piece(cells);
        let geometry = Geometry::standard();
        let is_box = |&(_, cells): &(&str, CellSet)| {
            cells.iter().all(|cell| geometry.cells_of(geometry.box_of(cell)) == cells)
        };
        (areas.len() == 9 && areas.iter().all(is_region)).then(|| !areas.iter().all(is_box))
    }

    /// The puzzle with its areas in place of the boxes.
    pub(in crate::formats) fn as_regions_of(&self, entry: Entry) -> Result<Entry, Fault> {
        let regions = self.areas().into_iter().map(|(_, cells)| Clue::new(&jigsaw::REGION, cells));
        Parts { clues: regions.collect(), ..Parts::of(&entry.puzzle) }.into_entry()
    }

    /// The most words that a list of its sums can have.
    pub(in crate::formats) fn most_words(&self) -> usize {
        3 * self.areas().len()
    }

    pub(in crate::formats) fn has_name(&self, word: &str) -> bool {
        self.0.iter().any(|name| name == word)
    }

    /// The killer, given a grid that has each sum in one cell of its cage, or in all of them.
    pub(in crate::formats) fn with_grid_of_sums(&self, sums: &Layer) -> Option<Entry> {
        let number = |text: &String| if is_blank(text) { Some(0) } else { text.parse().ok() };
        let sums: Vec<u32> = sums.0.iter().map(number).collect::<Option<_>>()?;
        let cage = |area: CellSet| {
            let first = sums[area.first()?.index()];
            let is_everywhere = first != 0 && area.iter().all(|cell| sums[cell.index()] == first);
            let cage = if is_everywhere {
                Cage::new(area, Some(first)).ok()
            } else {
                areas::cage(area, &sums).ok()
            };
            cage.filter(|cage| cage.sum().is_some())
        };
        let killer = |areas: Vec<CellSet>| {
            let caged: CellSet = areas.iter().copied().collect();
            let cages: Vec<Cage> = areas.into_iter().map(cage).collect::<Option<_>>()?;
            let uses_all = (!caged).iter().all(|cell| sums[cell.index()] == 0) && !cages.is_empty();
            areas::killer(Grid::BLANK, cages).ok().filter(|_| uses_all)
        };
        let whole: Vec<CellSet> = self.areas().into_iter().map(|(_, cells)| cells).collect();
        // A name may be a colour, which cages share if they do not touch.
        let coloured = whole.iter().flat_map(|cells| cells.split(Cell::neighbours)).collect();
        killer(whole).or_else(|| killer(coloured))
    }

    /// The killer, if the words are its sums: each with its name and perhaps its size, or bare
    /// and in the order of the names.
    pub(in crate::formats) fn with_sums(&self, words: &[String]) -> Option<Result<Entry, Fault>> {
        let areas = self.areas();
        let stride = words
            .len()
            .checked_div(areas.len())
            .filter(|stride| stride * areas.len() == words.len())?;
        let killer = |cages: Option<Vec<Cage>>| areas::killer(Grid::BLANK, cages?).ok();
        let cage = |cells: CellSet, sum: &str| Cage::new(cells, Some(sum.parse().ok()?)).ok();
        let named = |(name, sum, size): (usize, usize, Option<usize>)| {
            let item = |item: &[String]| {
                let &(_, cells) = areas.iter().find(|(known, _)| *known == item[name])?;
                let has_size = size.is_none_or(|size| item[size].parse() == Ok(cells.len()));
                cage(cells, &item[sum]).filter(|_| has_size)
            };
            killer(words.chunks(stride).map(item).collect())
        };
        let in_order = |key: fn(&str) -> (usize, String)| {
            let mut areas = areas.clone();
            areas.order_by_key(|(name, _)| key(name));
            killer(areas.iter().zip(words).map(|(&(_, cells), sum)| cage(cells, sum)).collect())
        };
        let readings = match stride {
            1 => vec![
                in_order(|_| (0, String::new())),
                in_order(|name| (name.len(), name.to_owned())),
                in_order(|name| {
                    (
                        2 * name.len() + usize::from(name.contains(char::is_uppercase)),
                        name.to_owned(),
                    )
                }),
            ],
            2 => vec![named((0, 1, None)), named((1, 0, None))],
            3 => vec![named((0, 1, Some(2))), named((0, 2, Some(1)))],
            _ => return None,
        };
        let mut readings = readings.into_iter().flatten();
        let first = readings.next()?;
        let unclear =
            "these sums fit the cages in more than one order: write each with its cage's name";
        Some(if readings.all(|other| other == first) { Ok(first) } else { Err(unclear.into()) })
    }
}
