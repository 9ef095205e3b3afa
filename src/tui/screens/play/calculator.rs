//! The calculator: the combinations of any sum and size, with digits required or excluded.

use ratatui::text::{Line, Span};

use super::cage_panel::{Chip, flow_chips};
use crate::game::{Game, combinations_with};
use crate::puzzle::{Digit, DigitSet, sum_range};
use crate::tui::input::Input;
use crate::tui::keys::{Command, Direction};
use crate::tui::selection::Selection;
use crate::tui::theme::Theme;
use crate::tui::widgets::strip::{Strip, flow, strips};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Sum,
    Size,
    Required,
    Excluded,
}

const FIELDS: [Field; 4] = [Field::Sum, Field::Size, Field::Required, Field::Excluded];

#[derive(Debug)]
pub(super) struct Calculator {
    sum: u8,
    size: usize,
    required: DigitSet,
    excluded: DigitSet,
    /// The grid's.
    digits: DigitSet,
    field: Field,
    /// Whether the sum has one figure so far, which the next joins.
    mid_sum: bool,
}

impl Calculator {
    /// Starts on what is left of the cursor's cage or the selected ones; or, where whole units are
    /// selected, on what their cages leave over.
    pub(super) fn for_cells(game: &Game, selection: &Selection) -> Calculator {
        let (grid, digits) = (game.grid(), game.puzzle().geometry().digits());
        let cage =
            game.puzzle().cage_of(selection.cursor()).filter(|_| selection.cells().is_empty());
        let selected = cage.map_or(selection.cells(), |cage| cage.cells());
        let totals = game.totals(selected);
        let (cells, total) = match (totals.loose.is_empty(), totals.beyond_units.is_empty()) {
            (false, true) => (totals.loose, totals.unit_total.checked_sub(totals.cage_total)),
            (true, false) if totals.unit_total > 0 => {
                (totals.beyond_units, totals.cage_total.checked_sub(totals.unit_total))
            }
            (true, _) => (selected, Some(totals.cage_total)),
            (false, false) => (selected, None),
        };
        let left =
            total.and_then(|total| u8::try_from(total.checked_sub(grid.sum_of(cells))?).ok());
        let (sum, size, excluded) = match (left, (cells - grid.filled()).len()) {
            (Some(left @ 1..), open @ 1..) if left <= digits.sum() && open <= digits.len() => {
                (left, open, grid.digits_in(cells))
            }
            (_, open) => {
                let size = open.clamp(2, digits.len());
                (*sum_range(size).start(), size, DigitSet::EMPTY)
            }
        };
        Calculator {
            sum,
            size,
            required: DigitSet::EMPTY,
            excluded,
            digits,
            field: Field::Sum,
            mid_sum: false,
        }
    }

    /// Handles the input if it is the calculator's, and says whether it was.
    pub(super) fn handle(&mut self, input: &Input) -> bool {
        let mid_sum = std::mem::take(&mut self.mid_sum);
        match *input {
            Input::Figure(figure) => self.type_figure(figure, mid_sum),
            Input::Command(
                Command::Move(Direction::Right) | Command::NextEmpty | Command::SwitchMode,
            ) => self.step_field(1),
            Input::Command(Command::Move(Direction::Left) | Command::PreviousEmpty) => {
                self.step_field(FIELDS.len() - 1)
            }
            Input::Command(Command::Move(Direction::Up)) => self.nudge(1),
            Input::Command(Command::Move(Direction::Down)) => self.nudge(-1),
            Input::Command(Command::Erase) => match self.field {
                Field::Sum => (self.sum, self.mid_sum) = (self.sum / 10, true),
                Field::Size => {}
                Field::Required => self.required = DigitSet::EMPTY,
                Field::Excluded => self.excluded = DigitSet::EMPTY,
            },
            _ => return false,
        }
        true
    }

    fn type_figure(&mut self, figure: u8, mid_sum: bool) {
        match (self.field, Digit::new(figure).filter(|&digit| self.digits.contains(digit))) {
            (Field::Sum, _) => {
                self.sum = if mid_sum { self.sum * 10 + figure } else { figure };
                self.mid_sum = self.sum < 10;
            }
            (_, None) => {}
            (Field::Size, Some(_)) => self.size = figure.into(),
            (Field::Required, Some(digit)) => {
                self.required.toggle(digit);
                self.excluded.remove(digit);
            }
            (Field::Excluded, Some(digit)) => {
                self.excluded.toggle(digit);
                self.required.remove(digit);
            }
        }
    }

    fn step_field(&mut self, by: usize) {
        self.field = FIELDS[(self.field as usize + by) % FIELDS.len()];
    }

    fn nudge(&mut self, by: i8) {
        match self.field {
            Field::Sum => self.sum = self.sum.saturating_add_signed(by).clamp(1, self.digits.sum()),
            Field::Size => {
                self.size = self.size.saturating_add_signed(by.into()).clamp(1, self.digits.len())
            }
            Field::Required | Field::Excluded => {}
        }
    }

    pub(super) fn lines(&self, width: u16, theme: &Theme) -> Vec<Strip> {
        let fields = FIELDS.map(|field| {
            let (label, value) = match field {
                Field::Sum => ("Sum", self.sum.to_string()),
                Field::Size => ("Cells", self.size.to_string()),
                Field::Required => ("With", self.required.to_string()),
                Field::Excluded => ("Without", self.excluded.to_string()),
            };
            let value = if field == self.field {
                Span::styled(format!("[{value:2}]"), theme.chosen)
            } else {
                Span::styled(format!(" {value:2} "), theme.heading)
            };
            Line::from(vec![Span::styled(format!("{label} "), theme.faint), value])
        });
        let found: Vec<DigitSet> =
            combinations_with(self.size, self.sum, self.required, self.excluded | !self.digits)
                .collect();
        let chips: Vec<Chip> = found
            .iter()
            .map(|&digits| Chip {
                digits: digits.into(),
                struck: false,
                chosen: false,
                target: None,
            })
            .collect();
        let needed = found.into_iter().reduce(|a, b| a & b).unwrap_or_default();
        let mut lines = flow(strips(fields), width, 2);
        lines.extend(flow_chips(None, &chips, needed, width, theme));
        lines
    }
}
