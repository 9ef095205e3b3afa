//! A variant's rules in words, set under its grid or else on pages of their own.

use std::collections::BTreeSet;

use super::canvas::{Canvas, Type};
use crate::drawing::{Point, Rgb, settable};
use crate::formats::Entry;
use crate::scene::stated_rules;

/// The least type that is easy to read on paper, and the room that a line takes for its size.
const SMALLEST: f32 = 6.5;
const LEADING: f32 = 1.32;

/// A paragraph each. A classic and a killer have none, since the foot of the page says it all.
pub(super) fn paragraphs(entry: &Entry, missing: &mut BTreeSet<char>) -> Vec<String> {
    let puzzle = &entry.puzzle;
    let ours = if puzzle.is_standard() || puzzle.drawn().is_some() {
        String::new()
    } else {
        stated_rules(puzzle).join(" ")
    };
    let drawn = puzzle.drawn().map(|drawn| drawn.rules.as_str());
    let setters = entry.rules.as_deref().or(drawn).unwrap_or_default();
    let all = [ours.as_str()].into_iter().chain(setters.lines());
    all.map(|text| settable(text, missing)).filter(|text| !text.is_empty()).collect()
}

/// Paragraphs that are broken into lines.
pub(super) struct Block {
    lines: Vec<String>,
    size: f32,
    pub(super) width: f32,
}

impl Block {
    pub(super) fn new(paragraphs: &[String], size: f32, width: f32) -> Block {
        let (style, mut lines) = (Type::regular(size, Rgb::BLACK), Vec::new());
        for paragraph in paragraphs {
            let (mut line, mut taken) = (String::new(), 0.0);
            for symbol in paragraph.chars() {
                line.push(symbol);
                taken += style.width(symbol.encode_utf8(&mut [0; 4]));
                if taken > width {
                    // A word that is longer than a line is cut.
                    let end = line.rfind(' ').map_or(line.len() - symbol.len_utf8(), |it| it + 1);
                    let rest = line.split_off(end);
                    taken = style.width(&rest);
                    lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
                }
            }
            lines.extend(Some(line).filter(|line| !line.is_empty()));
        }
        Block { lines, size, width }
    }

    /// In the largest type, between these two sizes, in which it fits the room.
    pub(super) fn fitting(
        paragraphs: &[String],
        [size, least]: [f32; 2],
        [width, height]: [f32; 2],
    ) -> Option<Block> {
        let sizes = std::iter::successors(Some(size), |size| Some(size - 0.5));
        let mut blocks = sizes
            .take_while(|&it| it >= least.max(SMALLEST))
            .map(|it| Block::new(paragraphs, it, width));
        blocks.find(|block| block.height() <= height)
    }

    /// With a gap above it.
    pub(super) fn height(&self) -> f32 {
        let gap = if self.lines.is_empty() { 0.0 } else { 0.6 };
        (self.lines.len() as f32 + gap) * LEADING * self.size
    }

    /// In parts that are each at most so high.
    pub(super) fn split(self, height: f32) -> Vec<Block> {
        let count = ((height / (LEADING * self.size) - 0.6) as usize).max(1);
        self.lines.chunks(count).map(|lines| Block { lines: lines.to_vec(), ..self }).collect()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, corner: Point) {
        for (number, line) in self.lines.iter().enumerate() {
            let down = (number as f32 + 1.4) * LEADING * self.size;
            canvas.text(corner + Point::new(0.0, down), Type::regular(self.size, Rgb::BLACK), line);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{puzzle, variant};

    #[test]
    fn a_variant_states_its_size_and_its_rules_and_a_killer_nothing() {
        let stated = |puzzle| paragraphs(&Entry::new(puzzle), &mut BTreeSet::new()).concat();
        assert_eq!(
            stated(variant(6, "", &["thermo r1c1 r1c2"])),
            "Each row, column and box holds 1 to 6 once. Digits rise along a thermometer, from its bulb."
        );
        assert_eq!(stated(puzzle("", &[(3, "r1c1")])), "");
    }

    #[test]
    fn lines_fit_their_width_and_lose_nothing() {
        let text = [format!("Some short words, {} and more", "ж".repeat(90)), "The end.".into()];
        let block = Block::new(&text, 10.0, 100.0);
        assert!(
            block.lines.iter().all(|line| Type::regular(10.0, Rgb::BLACK).width(line) <= 100.0)
        );
        assert_eq!(block.lines.concat().replace(' ', ""), text.concat().replace(' ', ""));
        assert!(Block::fitting(&text, [10.0, 0.0], [100.0, 20.0]).is_none());
    }
}
