//! Every term that the manual uses.

use ratatui::layout::{Rect, Size};

use super::article::{Lines, definition, spaced};
use super::student::Student;
use super::view::{Turn, View};
use crate::learn::glossary;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::Command;
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::Scroll;
use crate::tui::widgets::page::{body, draw_page};

const ROOM: Size = Size::new(76, u16::MAX);

#[derive(Default)]
pub(super) struct Glossary {
    scroll: Scroll,
}

fn lines(area: Rect, context: &Context) -> Lines {
    spaced(glossary().iter().map(|term| definition(term, area.width, &context.look.theme)))
}

impl View for Glossary {
    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &Student) {
        let keys = [
            KeyHint::up_down("scroll"),
            KeyHint::new(Command::SwitchMode, "page"),
            KeyHint::back(),
        ];
        let area = draw_page(canvas, Title::new("Glossary"), &keys, ROOM);
        self.scroll.draw(canvas, area, lines(area, context));
    }

    fn handle(&mut self, input: &Input, context: &mut Context, _: &mut Student) -> Turn {
        let area = body(Rect::from(context.display.size), ROOM);
        let scrolled = self.scroll.handle(input, lines(area, context).len(), area.height);
        if scrolled { Turn::Stay } else { Turn::Unhandled }
    }
}
