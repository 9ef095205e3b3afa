//! The page on which a size, a rule or a kind of clue is chosen.

use ratatui::layout::{Rect, Size as Room};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::directions;
use crate::puzzle::rules::RULES;
use crate::puzzle::{Clue, ClueKind, Numbers, Place, Puzzle, Rule, Size};
use crate::tui::canvas::Canvas;
use crate::tui::input::{Input, Target};
use crate::tui::keys::{Command, Direction};
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::{Choice, Picked, draw_item};
use crate::tui::widgets::page::draw_page;
use crate::tui::widgets::strip::{Strip, draw_strips, row};
use crate::tui::widgets::text::wrapped;
use crate::words::capitalised;

const COLUMNS: usize = 3;
const COLUMN_WIDTH: u16 = 23;

pub(super) enum Chosen {
    Size(Size),
    Kind(&'static ClueKind),
    /// Only the pointer moved.
    Nothing,
}

/// Each kind of clue with its rule, in the order of the page. The sizes come after them as targets.
fn kinds() -> Vec<(&'static Rule, &'static ClueKind)> {
    RULES.iter().flat_map(|&rule| rule.kinds.iter().map(move |&kind| (rule, kind))).collect()
}

fn label(rule: &Rule, kind: &ClueKind) -> String {
    capitalised(match rule.kinds {
        [_] => rule.name.to_owned(),
        _ => kind.id.replace('-', " ").replace(rule.id, rule.name),
    })
}

/// `None` if the input is not the page's.
pub(super) fn choose(choice: &mut Choice, input: &Input) -> Option<Chosen> {
    let kinds = kinds();
    let (count, rows) = (kinds.len(), kinds.len().div_ceil(COLUMNS));
    let mut move_by = |places: usize| {
        choice.0 = ((choice.0 + places) % (rows * COLUMNS)).min(count - 1);
        Some(Chosen::Nothing)
    };
    match *input {
        Input::Figure(side) => Size::new(side.into()).map(Chosen::Size),
        Input::Click(Target::Item(index)) if index >= count => {
            Size::all().nth(index - count).map(Chosen::Size)
        }
        Input::Command(Command::Move(Direction::Right)) => move_by(rows),
        Input::Command(Command::Move(Direction::Left)) => move_by(rows * (COLUMNS - 1)),
        _ => match choice.handle(input, count) {
            Picked::Item(index) => Some(Chosen::Kind(kinds[index].1)),
            Picked::Moved => Some(Chosen::Nothing),
            Picked::Nothing => None,
        },
    }
}

/// `remark` stands in for the directions.
pub(super) fn draw_chooser(
    canvas: &mut Canvas,
    Choice(chosen): Choice,
    puzzle: &Puzzle,
    remark: Option<&str>,
) {
    let (theme, kinds, size) = (canvas.theme(), kinds(), puzzle.size());
    let (rows, (_, kind)) = (kinds.len().div_ceil(COLUMNS), kinds[chosen]);
    let count = |kind| puzzle.clues().iter().filter(|clue| clue.kind == kind).count();
    let verb = match (kind.place, count(kind)) {
        (Place::Everywhere, 0) => "switch on",
        (Place::Everywhere, _) => "switch off",
        _ => "draw these",
    };
    let keys = [KeyHint::new(Command::Confirm, verb), KeyHint::up_down("choose"), KeyHint::back()];
    let room = Room::new(COLUMN_WIDTH * COLUMNS as u16, rows as u16 + 9);
    let area = draw_page(canvas, Title::new("Editor · size and clues"), &keys, room);

    let tab = |(index, other): (usize, Size)| {
        let line = match other == size {
            true => Line::styled(format!("[{other}]"), theme.chosen),
            false => Line::raw(format!(" {other} ")),
        };
        Strip::button(line, Target::Item(kinds.len() + index))
    };
    let lead = Strip::from(Line::styled("   Size (type 4 to 9)", theme.faint));
    draw_strips(canvas, area, vec![lead.then(2, row(Size::all().enumerate().map(tab), 1))]);

    for (index, &(rule, kind)) in kinds.iter().enumerate() {
        let (x, y) = ((index / rows) as u16 * COLUMN_WIDTH, (index % rows) as u16 + 2);
        let mark = match (kind.place, count(kind)) {
            (_, 0) => String::new(),
            (Place::Everywhere, _) => " ✓".to_owned(),
            (_, count) => format!(" ×{count}"),
        };
        let line = Line::from(vec![Span::raw(label(rule, kind)), Span::styled(mark, theme.good)]);
        let place = Rect::new(area.x + x, area.y + y, COLUMN_WIDTH - 1, 1).intersection(area);
        draw_item(canvas, place, index, line, index == chosen);
    }

    let top = (rows as u16 + 3).min(area.height);
    let below = Rect::new(area.x + 3, area.y + top, area.width - 3, area.height - top);
    let usual = match kind.numbers {
        Numbers::One { usual: Some(usual), .. } => Some(usual(size).into()),
        _ => None,
    };
    let words = (kind.words)(&Clue::new(kind, []).with(usual), size);
    let mut lines = wrapped(&words, below.width, Style::new());
    lines.extend(match remark {
        Some(remark) => wrapped(remark, below.width, theme.warning),
        None => wrapped(&(directions(kind) + "."), below.width, theme.faint),
    });
    canvas.lines(below, lines);
}
