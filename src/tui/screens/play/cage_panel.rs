//! A cage's combinations and a selection's sums, in words.

use ratatui::text::{Line, Span};

use crate::game::{CageOptions, Totals};
use crate::puzzle::{Cage, DigitSet};
use crate::tui::theme::Theme;
use crate::tui::widgets::text::flow;
use crate::words::{counted, joined};

/// One combination on show.
pub(super) struct Chip {
    pub(super) digits: DigitSet,
    pub(super) struck: bool,
    pub(super) chosen: bool,
}

/// `cage 22 in 4`
pub(super) fn cage_label(cage: &Cage) -> String {
    match cage.sum() {
        Some(sum) => format!("cage {sum} in {}", cage.cells().len()),
        None => format!("cage of {}, no sum", cage.cells().len()),
    }
}

/// What is left of the cage, its combinations, and the digits that all of them need.
pub(super) fn combination_lines(
    options: &CageOptions,
    chosen: Option<usize>,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    if options.open == 0 {
        return vec![Line::styled("This cage is full.", theme.faint)];
    }
    let chosen = chosen.map(|chosen| chosen.min(options.combinations.len().saturating_sub(1)));
    let chips: Vec<Chip> = (options.combinations.iter().enumerate())
        .map(|(index, c)| Chip { digits: c.rest, struck: c.struck, chosen: chosen == Some(index) })
        .collect();
    let lead = format!("{} in {}:", options.left, counted(options.open, "cell"));
    let lead = Line::styled(lead, theme.faint);
    flow_chips(Some(lead), &chips, options.needed(), width, theme)
}

pub(super) fn flow_chips(
    lead: Option<Line<'static>>,
    chips: &[Chip],
    needed: DigitSet,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let chip = |&Chip { digits, struck, chosen }: &Chip| {
        let (sign, style) =
            if struck { ("×", theme.faint.crossed_out()) } else { ("", theme.heading) };
        match chosen {
            true => Line::from(Span::styled(format!("[{sign}{digits}]"), theme.chosen)),
            false => Line::from(vec![
                Span::raw(" "),
                Span::styled(format!("{sign}{digits}"), style),
                Span::raw(" "),
            ]),
        }
    };
    let note = match chips.iter().filter(|chip| !chip.struck).count() {
        0 => Some(Line::styled(" no combination fits", theme.warning)),
        2.. if !needed.is_empty() => {
            Some(Line::styled(format!(" needs {}", joined(needed, " ")), theme.warning))
        }
        _ => None,
    };
    flow(lead.into_iter().chain(chips.iter().map(chip)).chain(note), width, 0)
}

/// The selection's whole cages, and what they leave of its whole units.
pub(super) fn totals_text(totals: &Totals) -> String {
    let Totals { cages, cage_total, placed, loose, loose_placed, unit_total, beyond_units } =
        *totals;
    let signed = |a: u16, b: u16| (i32::from(a) - i32::from(b)).to_string().replace('-', "−");
    // No-break spaces keep a sum on one line.
    let difference = |a, b| format!("{a} − {b} = {}", signed(a, b)).replace(' ', "\u{a0}");
    let whole = counted(cages, "whole cage");
    let caged = match (cages, placed) {
        (0, _) if loose_placed == 0 => String::new(),
        (0, _) => format!("The digits placed here make {loose_placed}."),
        (_, 0) => format!("{whole}: {cage_total}."),
        _ => format!(
            "{whole}: {cage_total}, with {placed} placed and {} left.",
            signed(cage_total, placed)
        ),
    };
    let units = match (unit_total, loose.len(), beyond_units.len()) {
        (0, ..) | (_, 0, 0) => return caged,
        (_, 0, beyond) => format!(
            "{} in the {} sticking out.",
            difference(cage_total, unit_total),
            counted(beyond, "cell")
        ),
        (_, loose, 0) if loose_placed == 0 => format!(
            "{} in the {} left over.",
            difference(unit_total, cage_total),
            counted(loose, "cell")
        ),
        (_, loose, 0) => format!(
            "{} in the {} left over, with {loose_placed} placed.",
            difference(unit_total, cage_total),
            counted(loose, "cell")
        ),
        _ => format!("Whole units less whole cages: {}.", difference(unit_total, cage_total)),
    };
    format!("{caged} {units}").trim_start().to_owned()
}
