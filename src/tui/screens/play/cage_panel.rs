//! A cage's combinations and a selection's sums, in words.

use ratatui::text::{Line, Span};

use crate::game::{Bag, Totals};
use crate::puzzle::{Cage, CellSet, DigitSet};
use crate::tui::input::Target;
use crate::tui::theme::Theme;
use crate::tui::widgets::strip::{Strip, flow, strips};
use crate::words::{counted, joined};

/// One combination on show.
pub(super) struct Chip {
    pub(super) digits: Bag,
    pub(super) struck: bool,
    pub(super) chosen: bool,
    /// What a click on it is.
    pub(super) target: Option<Target>,
}

/// `cage 22 in 4`
pub(super) fn cage_label(cage: &Cage) -> String {
    match cage.sum() {
        Some(sum) => format!("cage {sum} in {}", cage.cells().len()),
        None => format!("cage of {}, no sum", cage.cells().len()),
    }
}

pub(super) fn flow_chips(
    lead: Option<Line<'static>>,
    chips: &[Chip],
    needed: DigitSet,
    width: u16,
    theme: &Theme,
) -> Vec<Strip> {
    let chip = |&Chip { digits, struck, chosen, target }: &Chip| {
        let (sign, style) =
            if struck { ("×", theme.faint.crossed_out()) } else { ("", theme.heading) };
        let line = match chosen {
            true => Line::from(Span::styled(format!("[{sign}{digits}]"), theme.chosen)),
            false => Line::from(vec![
                Span::raw(" "),
                Span::styled(format!("{sign}{digits}"), style),
                Span::raw(" "),
            ]),
        };
        match target {
            Some(target) => Strip::button(line, target),
            None => line.into(),
        }
    };
    let note = match chips.iter().filter(|chip| !chip.struck).count() {
        0 => Some(Line::styled(" no combination fits", theme.warning)),
        2.. if !needed.is_empty() => {
            Some(Line::styled(format!(" needs {}", joined(needed, " ")), theme.warning))
        }
        _ => None,
    };
    flow(strips(lead).into_iter().chain(chips.iter().map(chip)).chain(strips(note)), width, 0)
}

/// The selection's whole cages, and what they leave of its whole units.
pub(super) fn totals_text(totals: &Totals) -> String {
    let whole = counted(totals.cages, "whole cage");
    let caged = match *totals {
        Totals { cages: 0, loose_placed: 0, .. } => None,
        Totals { cages: 0, loose_placed, .. } => {
            Some(format!("The digits here make {loose_placed}."))
        }
        Totals { placed: 0, cage_total, .. } => Some(format!("{whole}: {cage_total}.")),
        Totals { placed, cage_total, .. } => Some(format!(
            "{whole}: {cage_total}, with {placed} placed and {} left.",
            less(cage_total, placed)
        )),
    };
    joined(caged.into_iter().chain(rule_of_45(totals)), " ")
}

fn rule_of_45(totals: &Totals) -> Vec<String> {
    let Totals { cage_total, unit_total, loose, beyond_units, .. } = *totals;
    // No-break spaces keep a sum on one line.
    let difference = |a, b| format!("{a} − {b} = {}", less(a, b)).replace(' ', "\u{a0}");
    let named = |cells: CellSet, place: &str| match cells.len() {
        ..=3 => joined(cells, "+"),
        count => format!("the {count} cells {place}"),
    };
    let outside = |cells, total| {
        format!("{} in {}.", difference(total, unit_total), named(cells, "sticking out"))
    };
    match (unit_total, loose.is_empty(), beyond_units.is_empty()) {
        (0, ..) | (_, true, true) => Vec::new(),
        (_, true, false) => vec![outside(beyond_units, cage_total)],
        (_, false, true) => {
            let innies =
                format!("{} in {}.", difference(unit_total, cage_total), named(loose, "left over"));
            let outies = totals.crossing.map(|(cells, total)| outside(cells, cage_total + total));
            (cage_total > 0).then_some(innies).into_iter().chain(outies).collect()
        }
        (_, false, false) => {
            vec![format!("Whole units less whole cages: {}.", difference(unit_total, cage_total))]
        }
    }
}

fn less(a: u16, b: u16) -> String {
    (i32::from(a) - i32::from(b)).to_string().replace('-', "−")
}
