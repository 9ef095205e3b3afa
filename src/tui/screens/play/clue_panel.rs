//! The clues on the cursor's cell, and what each can still hold.

use ratatui::text::{Line, Span};

use super::state::Play;
use crate::game::ClueOptions;
use crate::puzzle::{Cell, Clue, Digit, DigitSet, Numbers, Place, UnitKind};
use crate::tui::context::Context;
use crate::tui::theme::Theme;
use crate::tui::widgets::strip::{Strip, flow, strips};
use crate::words::{capitalised, counted, joined};

/// A clue or a unit that the cursor is on.
struct Item {
    name: String,
    options: Option<ClueOptions>,
}

impl Play {
    /// At most `room` rows, of which the clues get equal shares. Their names come before all else.
    pub(super) fn clue_lines(&self, context: &Context, room: usize) -> Vec<Strip> {
        let (width, theme) = (context.board_layout().panel.width, &context.look.theme);
        let mut items = self.items(context, context.settings.list_combinations);
        let mut bare = Vec::from_iter(items.extract_if(.., |item| item.options.is_none()));
        let names = |bare: &[Item]| {
            let name = |item: &Item| Line::styled(item.name.clone(), theme.accent);
            flow(strips(bare.iter().map(name)), width, 3)
        };
        while items.len() + names(&bare).len() > room
            && let Some(last) = items.pop()
        {
            bare.insert(0, last);
        }
        let (names, mut rows) = (names(&bare), Vec::new());
        for (done, item) in items.iter().enumerate() {
            let share = (room - names.len() - rows.len()) / (items.len() - done);
            // Two columns are kept for the sign that there are more.
            let mut own = flow(strips(self.words(item, theme)), width - 2, 1);
            let is_cut = own.len() > share;
            own.truncate(share);
            let more = Line::styled("…", theme.faint).into();
            let last = own.pop_if(|_| is_cut).map(|last| last.then(1, more));
            rows.extend(own.into_iter().chain(last));
        }
        rows.extend(names);
        rows
    }

    /// The same, uncut.
    pub(super) fn clues_in_full(&self, context: &Context, width: u16) -> Vec<Strip> {
        let words = |item: &Item| flow(strips(self.words(item, &context.look.theme)), width, 1);
        self.items(context, true).iter().flat_map(words).collect()
    }

    fn items(&self, context: &Context, with_options: bool) -> Vec<Item> {
        let (puzzle, cursor) = (self.game.puzzle(), self.cursor());
        let has_a_twin = |clue: &Clue| {
            puzzle.clues_at(cursor).filter(|(_, it)| it.kind == clue.kind).count() > 1
        };
        let clues = puzzle.clues_at(cursor).map(|(index, clue)| Item {
            name: capitalised(clue_label(clue, cursor, has_a_twin(clue))),
            // Any digit may go anywhere in a group without a repeat.
            options: (with_options && clue.kind.unit.is_none())
                .then(|| self.game.clue_options(index, context.settings.combinations_use_notes))
                .filter(|options| *options != ClueOptions::Full),
        });
        let geometry = puzzle.geometry();
        let units = geometry.added_units().iter().filter(|&&unit| {
            unit.kind() != UnitKind::Extra && geometry.cells_of(unit).contains(cursor)
        });
        clues.chain(units.map(|unit| Item { name: capitalised(unit), options: None })).collect()
    }

    /// The pieces between which a row may break.
    fn words(&self, item: &Item, theme: &Theme) -> Vec<Line<'static>> {
        let Some(options) = &item.options else {
            return vec![Line::styled(item.name.clone(), theme.accent)];
        };
        let quiet = |text: &str| Line::styled(text.to_owned(), theme.faint);
        let loud = |text: String| Line::styled(text, theme.heading);
        let list = |digits: &Vec<Digit>| loud(joined(digits, ""));
        let mut words = vec![Line::styled(format!("{}:", item.name), theme.accent)];
        match options {
            ClueOptions::Full => {}
            ClueOptions::NoWay => words.push(Line::styled("nothing fits", theme.warning)),
            ClueOptions::Totals(totals) => {
                for (total, lists) in totals {
                    let total = Span::styled(format!(" {total}="), theme.accent);
                    // A total keeps its first few ways on its own row.
                    let (first, rest) = lists.split_at(lists.len().min(3));
                    let first = joined(first.iter().map(|digits| joined(digits, "")), " ");
                    words.push(Line::from(vec![total, Span::styled(first, theme.heading)]));
                    words.extend(rest.iter().map(list));
                }
            }
            ClueOptions::Rest(left, lists) => {
                let open = counted(lists.first().map_or(0, Vec::len), "cell");
                words.push(quiet(&format!("{left} in {open}:")));
                words.extend(lists.iter().map(list));
                words.extend(needs(lists.iter().map(|it| it.iter().copied().collect()), theme));
            }
            ClueOptions::Sets(sets) if sets[..] == [DigitSet::EMPTY] => {
                words.push(quiet("no digit between"));
            }
            ClueOptions::Sets(sets) => {
                words.extend(sets.iter().map(|set| loud(set.to_string())));
                words.extend(needs(sets.iter().copied(), theme));
            }
            ClueOptions::Sums(sums) => {
                words.push(quiet("each part makes"));
                match sums[..] {
                    [least, _, _, .., most] if usize::from(most - least) < sums.len() => {
                        words.push(loud(format!("{least} to {most}")));
                    }
                    _ => words.extend(sums.iter().map(|sum| loud(sum.to_string()))),
                }
            }
            ClueOptions::Needs(digits) if digits.is_empty() => words.push(quiet("has its digits")),
            ClueOptions::Needs(digits) => words.extend([quiet("needs"), loud(joined(digits, " "))]),
            ClueOptions::ByCell(cells) => {
                for (place, &(cell, digits)) in cells.iter().enumerate() {
                    words.extend((place > 0).then(|| quiet("·")));
                    let is_here = cell == self.cursor() && cells.len() > 1;
                    let digits = abridged(digits, self.game.puzzle().geometry().digits());
                    words.push(loud(if is_here { format!("[{digits}]") } else { digits }));
                }
            }
        }
        words
    }
}

/// `any`, `not 5`, `3-9` or `1289`, so that a long line's cells fit in a row.
fn abridged(digits: DigitSet, all: DigitSet) -> String {
    let [lowest, highest] = digits.bounds();
    match (digits.len(), all - digits) {
        _ if digits == all => "any".to_owned(),
        (5.., _) if digits == DigitSet::from_to(lowest.into(), highest.into()) => {
            format!("{lowest}-{highest}")
        }
        (7.., lacking) => format!("not {lacking}"),
        _ => digits.to_string(),
    }
}

/// The digits that all of several ways have.
fn needs(ways: impl ExactSizeIterator<Item = DigitSet>, theme: &Theme) -> Option<Line<'static>> {
    let are_several = ways.len() > 1;
    let needed = ways.reduce(|a, b| a & b).filter(|needed| are_several && !needed.is_empty())?;
    Some(Line::styled(format!(" needs {}", joined(needed, " ")), theme.warning))
}

/// Enough to tell it from the cell's other clues: `arrow to r2c3`, `white dot with r1c2`.
fn clue_label(clue: &Clue, cursor: Cell, has_a_twin: bool) -> String {
    let noun = match clue.kind.numbers {
        Numbers::One { usual: None, .. } => format!("{} {}", clue.number(), clue.kind.noun),
        _ => clue.kind.noun.to_owned(),
    };
    match (clue.kind.place, &clue.cells[..], clue.line()) {
        (Place::Wall, &[a, b], _) => format!("{noun} with {}", if a == cursor { b } else { a }),
        (Place::Path(_), [first, .., last], _) if has_a_twin => format!("{noun} {first} to {last}"),
        (Place::Path(_), [.., last], _) => format!("{noun} to {last}"),
        (Place::Line, _, Some(line)) => format!("{noun} in {line}"),
        (Place::Corner, ..) => format!("{noun} {}", joined(&clue.numbers, "")),
        _ => noun,
    }
}
