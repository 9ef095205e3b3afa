//! Showing on the board the places that some text names.

use super::board::{Outline, Scene, Tag};
use crate::puzzle::{Cell, Digit, Unit, UnitKind};

impl Scene<'_> {
    /// Helps the reader of this text to find what it names: `box 3` is outlined and tagged, and
    /// `columns 1 and 4` or `r2c5` ask for the numbers in the margin.
    pub(crate) fn point_out(&mut self, text: &str) {
        let text = text.to_lowercase();
        let mut kind = None;
        for word in text.split_whitespace() {
            let bare = word.trim_matches(|symbol: char| !symbol.is_alphanumeric());
            let mut parts = word.split(|symbol: char| !symbol.is_alphanumeric());
            self.names_cells |= parts.any(|part| Cell::parse(part).is_some());
            let number = bare.parse().ok().and_then(Digit::new);
            kind = match (kind, number) {
                (Some((kind, several)), Some(number)) => {
                    self.name(Unit::new(kind, number.index()));
                    // After `boxes`, the list goes on until its sentence or clause ends.
                    Some((kind, several)).filter(|_| several && !word.ends_with(['.', ':', ';']))
                }
                (Some((_, true)), None) if matches!(bare, "and" | "or") => kind,
                _ => UnitKind::ALL.into_iter().find_map(|kind| {
                    let several = word == kind.plural();
                    (several || word == kind.name()).then_some((kind, several))
                }),
            };
        }
    }

    /// Shows which row, column or box this is.
    pub(crate) fn name(&mut self, unit: Unit) {
        self.labelled.push(unit);
        self.names_cells |= unit.kind() == UnitKind::Column;
        let cells = self.puzzle.geometry().cells_of(unit);
        let tag = Tag { cells, text: unit.to_string() };
        if unit.kind() == UnitKind::Box && !self.tags.contains(&tag) {
            self.outlines.insert(0, (cells, Outline::Hint));
            self.tags.push(tag);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Grid, Puzzle};
    use crate::words::joined;

    /// The units that are named, the tags, and whether the column numbers are needed.
    fn pointed_out(text: &str) -> (String, String, bool) {
        let puzzle = Puzzle::classic(Grid::BLANK);
        let mut scene = Scene::new(&puzzle, &Grid::BLANK);
        scene.point_out(text);
        let tags = joined(scene.tags.iter().map(|tag| &tag.text), ", ");
        (joined(&scene.labelled, ", "), tags, scene.names_cells)
    }

    #[test]
    fn the_places_in_a_text_are_found() {
        assert_eq!(pointed_out("In box 3, 7 fits once."), ("box 3".into(), "box 3".into(), false));
        assert_eq!(pointed_out("Boxes 1, 2 and 5. 4 goes.").1, "box 1, box 2, box 5");
        assert_eq!(pointed_out("Look in column 2"), ("column 2".into(), String::new(), true));
        assert!(pointed_out("13 in r2c3+r3c3.").2);
        assert_eq!(pointed_out("Each row, 9 cells, makes 45"), Default::default());
    }
}
