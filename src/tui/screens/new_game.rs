//! Choosing the kind and the grade of a new game.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use crate::generate::Request;
use crate::logic::{Grade, Technique};
use crate::puzzle::Kind;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Target};
use crate::tui::keys::{Command, Direction};
use crate::tui::route::{Route, Source};
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::{Choice, Picked};
use crate::tui::widgets::page::draw_page;
use crate::tui::widgets::text::wrapped;
use crate::words::{capitalised, joined};

pub(super) struct NewGame {
    kind: Kind,
    grade: Choice,
}

impl NewGame {
    pub(super) fn new(kind: Kind, grade: Grade, context: &mut Context) -> NewGame {
        let screen = NewGame { kind, grade: Choice(grade as usize) };
        context.prepare_puzzle(screen.request());
        screen
    }

    fn request(&self) -> Request {
        Request::new(self.kind, Grade::ALL[self.grade.0])
    }

    /// The techniques that a generated puzzle of the chosen grade may need, beyond easier ones.
    fn techniques(&self) -> String {
        let request = self.request();
        let possible = |technique: &&Technique| {
            technique.grade() == request.grade && request.technique(**technique).check().is_ok()
        };
        let mut names: Vec<&str> =
            Technique::ALL.iter().filter(possible).map(|technique| family(*technique)).collect();
        names.dedup();
        capitalised(joined(names, ", ")) + "."
    }
}

/// Numbered and finned variants share a name, or the master list would not fit.
fn family(technique: Technique) -> &'static str {
    match technique.id() {
        id if id.starts_with("unique-rectangle") => "unique rectangles",
        id if id.starts_with("finned") || id.starts_with("sashimi") => "finned and sashimi fish",
        _ => technique.name(),
    }
}

fn summary(kind: Kind, grade: Grade) -> &'static str {
    match (kind, grade) {
        (Kind::Classic, Grade::Easy) => "One digit at a time; no notes needed",
        (Kind::Classic, Grade::Medium) => "Pairs and triples",
        (Kind::Classic, Grade::Hard) => "Where a box and a line cross",
        (Kind::Killer, Grade::Easy) => "Singles, and simple sums",
        (Kind::Killer, Grade::Medium) => "Cage combinations and the 45-rule",
        (Kind::Killer, Grade::Hard) => "The 45-rule over several lines",
        (_, Grade::Expert) => "Fish and wings",
        (_, Grade::Master) => "The other named patterns",
        (_, Grade::Extreme) => "Chains and almost locked sets",
    }
}

impl Screen for NewGame {
    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let theme = canvas.theme();
        let keys = [
            KeyHint::left_right("kind"),
            KeyHint::up_down("grade"),
            KeyHint::new(Command::Confirm, "play"),
            KeyHint::back(),
        ];
        let area = draw_page(canvas, Title::new("New game"), &keys, Size::new(66, 19));
        let rows = [Constraint::Length(1), Constraint::Length(6), Constraint::Fill(1)];
        let [tabs, list, needs] = area.layout(&Layout::vertical(rows).spacing(1));
        for ((x, kind), direction) in
            (tabs.x + 3..).step_by(13).zip(Kind::ALL).zip([Direction::Left, Direction::Right])
        {
            let (mark, style) =
                if kind == self.kind { ('●', theme.chosen) } else { ('○', theme.faint) };
            let place = Rect { x, width: 11, ..tabs };
            canvas.render(Line::styled(format!(" {mark} {}", capitalised(kind)), style), place);
            canvas.clickable(place, Target::Command(Command::Extend(direction)));
        }
        self.grade.draw(canvas, list, Grade::ALL.len(), |index| {
            let grade = Grade::ALL[index];
            Line::from(vec![
                Span::styled(format!("{} ", index + 1), theme.accent),
                Span::styled(format!("{:<11}", capitalised(grade)), theme.heading),
                Span::styled(summary(self.kind, grade), theme.faint),
            ])
        });
        let needs = Rect { x: needs.x + 3, width: needs.width - 3, ..needs };
        let heading = if self.grade.0 == 0 {
            "Needs only"
        } else {
            "Needs at least one of these, and easier ones"
        };
        let mut lines = vec![Line::styled(heading, theme.heading)];
        lines.extend(wrapped(&self.techniques(), needs.width, theme.screen));
        lines.extend([
            Line::default(),
            Line::styled("Every puzzle has one solution, and needs no guess.", theme.faint),
        ]);
        canvas.lines(needs, lines);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let other = if self.kind == Kind::Classic { Kind::Killer } else { Kind::Classic };
        let picked = match input {
            Input::Command(
                Command::Move(Direction::Left | Direction::Right) | Command::SwitchMode,
            ) => {
                self.kind = other;
                Picked::Moved
            }
            Input::Command(Command::Extend(side @ (Direction::Left | Direction::Right))) => {
                self.kind = if side == Direction::Left { Kind::Classic } else { Kind::Killer };
                Picked::Moved
            }
            Input::Command(Command::Digit(digit)) => {
                self.grade.handle(&Input::Click(Target::Item(digit.index())), Grade::ALL.len())
            }
            Input::Command(Command::NewGame) => Picked::Moved,
            _ => self.grade.handle(&input, Grade::ALL.len()),
        };
        match picked {
            Picked::Item(_) => Next::Go(Route::Open(Source::New(self.request(), None))),
            Picked::Moved => {
                context.prepare_puzzle(self.request());
                Next::Stay
            }
            Picked::Nothing => Next::Unhandled,
        }
    }
}
