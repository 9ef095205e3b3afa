//! Pinning a sum, and showing it on the board and in the panel.

use super::state::{Dialog, Play, Prompt, Tone};
use crate::game::PinnedSum;
use crate::puzzle::{Cage, Cell, CellSet, Digit, PerCell};
use crate::scene::{Outline, Scene, Tag};
use crate::tui::selection::Selection;
use crate::words::joined;

/// The names of pinned sums. These letters are no colour's and no set's.
const LETTERS: &str = "pqstuvwyz";

impl Play {
    pub(super) fn sums_to_pin(&self) -> Vec<PinnedSum> {
        let cells = self.selection.cells();
        let applies = !cells.is_empty() && self.game.puzzle().has_cages();
        if applies { self.game.sums_to_pin(cells) } else { Vec::new() }
    }

    pub(super) fn pins_at_cursor(&self) -> impl Iterator<Item = (char, PinnedSum)> {
        self.lettered_pins().filter(|(_, pin)| pin.cells.contains(self.cursor()))
    }

    /// Pins what the selection gives. With no selection, it unpins the sum at the cursor.
    pub(super) fn pin_sum(&mut self) {
        let unpinned = self.pins_at_cursor().last().filter(|_| self.selection.cells().is_empty());
        match (self.sums_to_pin().as_slice(), unpinned) {
            (&[pin], _) | (_, Some((_, pin))) => self.toggle_pin(pin),
            ([_, ..], _) => self.dialog = Dialog::Prompt(Prompt::Pin),
            _ if !self.game.puzzle().has_cages() => {
                self.say(Tone::Plain, "Only a puzzle with cages has sums to pin.");
            }
            _ => self.say(
                Tone::Plain,
                "There is no new sum here to pin. Select whole rows, columns or boxes, or just \
                 their innies or their outies.",
            ),
        }
    }

    pub(super) fn pin_question(&self) -> String {
        let pinned = self.game.pins();
        let offer = |((number, name), pin): ((usize, &str), PinnedSum)| {
            let verb = if pinned.contains(&pin) { "unpin" } else { "pin" };
            format!("{number} to {verb} the {name} ({pin})")
        };
        let offers = (1..).zip(["innies", "outies"]).zip(self.sums_to_pin()).map(offer);
        format!("Type {}.", joined(offers, ", or "))
    }

    pub(super) fn answer_pin_question(&mut self, number: Digit) {
        match self.sums_to_pin().get(number.index()) {
            Some(&pin) => self.toggle_pin(pin),
            None => self.dialog = Dialog::Prompt(Prompt::Pin),
        }
    }

    /// The cursor goes to a new sum, so that the panel shows its combinations.
    fn toggle_pin(&mut self, pin: PinnedSum) {
        self.game.toggle_pin(pin);
        if self.game.pins().contains(&pin) {
            let first = (pin.cells - self.game.grid().filled()).first();
            self.selection = Selection::at(first.unwrap_or(self.cursor()));
        } else {
            self.say(Tone::Plain, format!("Unpinned {pin}."));
        }
    }

    /// Those that still have an open cell.
    fn lettered_pins(&self) -> impl Iterator<Item = (char, PinnedSum)> {
        let (all, filled) =
            (LETTERS.chars().cycle().zip(self.game.pins()), self.game.grid().filled());
        all.filter(move |(_, pin)| !pin.cells.is_subset(filled))
    }

    /// Each cell of a pinned sum has its letter, and one has the sum too: `p=13`.
    pub(super) fn mark_pins(&self, scene: &mut Scene) {
        let anchors: CellSet = scene.puzzle.cages().iter().map(Cage::anchor).collect();
        let mut texts: PerCell<String> = PerCell::default();
        for (letter, pin) in self.lettered_pins() {
            scene.outline(pin.cells, Outline::Hint);
            let crowding = |&cell: &Cell| (texts[cell].len(), anchors.contains(cell));
            let roomiest = pin.cells.iter().min_by_key(crowding);
            for cell in pin.cells {
                match Some(cell) == roomiest {
                    true => texts[cell] += &format!("{letter}={}", pin.sum),
                    false => texts[cell].insert(0, letter),
                }
            }
        }
        for (cell, text) in texts.iter().filter(|(_, text)| !text.is_empty()) {
            let text = text[text.len().saturating_sub(Tag::LONGEST)..].to_owned();
            scene.tags.push(Tag { cells: CellSet::only(cell), text });
        }
    }
}
