//! The combinations of the cursor's cage and pinned sums, and striking them out.

use ratatui::text::Line;

use super::cage_panel::{Chip, flow_chips};
use super::state::{Dialog, Play};
use crate::game::{CageOptions, Combination, Sum};
use crate::tui::context::Context;
use crate::tui::input::Target;
use crate::tui::keys::{Command, Direction, Mode};
use crate::tui::screen::Next;
use crate::tui::widgets::bars::KeyHint;
use crate::tui::widgets::strip::{Strip, strips};
use crate::words::counted;

/// One sum's combinations.
struct List {
    sum: Sum,
    /// `Pinned p, `, or nothing for the cage.
    name: String,
    /// `None` if there are too many.
    options: Option<CageOptions>,
    /// How many come before them, in the lists above. That gives each its own click.
    first: usize,
}

impl Play {
    fn lists(&self, context: &Context) -> Vec<List> {
        let cage = self.game.puzzle().cage_of(self.cursor()).filter(|it| it.sum().is_some());
        let cage = cage.map(|&cage| (Sum::Cage(cage), String::new()));
        let pins = self
            .pins_at_cursor()
            .map(|(letter, pin)| (Sum::Pinned(pin), format!("Pinned {letter}, ")));
        let mut count = 0;
        let list = |(sum, name)| {
            let options = self.game.options(sum, context.settings.combinations_use_notes);
            let first = count;
            count += options.as_ref().map_or(0, |it| it.combinations.len());
            List { sum, name, options, first }
        };
        cage.into_iter().chain(pins).map(list).collect()
    }

    /// Says whether there is anything at the cursor to strike out.
    pub(super) fn start_striking(&mut self, context: &Context) -> bool {
        let has_any = !self.lists(context).is_empty();
        if has_any {
            self.dialog = Dialog::Striking { list: 0, chosen: 0 };
        }
        has_any
    }

    pub(super) fn strike_clicked(&mut self, index: usize, context: &Context) {
        if let Some(List { sum, options: Some(options), first, .. }) =
            self.lists(context).into_iter().rfind(|it| it.first <= index)
        {
            let clicked = options.combinations.get(index - first).map(|it| it.whole);
            self.game.toggle_struck(sum, clicked.as_slice());
        }
    }

    pub(super) fn answer_striking(
        &mut self,
        (list, chosen): (usize, usize),
        command: Command,
        context: &mut Context,
    ) -> Option<Next> {
        let lists = self.lists(context);
        let List { sum, options, .. } = lists.get(list)?;
        let all = options.as_ref().map_or(&[][..], |it| &it.combinations);
        let count = all.len().max(1);
        let (mut list, mut chosen) = (list, chosen.min(count - 1));
        let mut toggled: Vec<&Combination> = Vec::new();
        match command {
            Command::Combinations if list + 1 == lists.len() => return Some(Next::Stay),
            Command::Combinations => (list, chosen) = (list + 1, 0),
            Command::Move(Direction::Right | Direction::Down) | Command::NextEmpty => {
                chosen = (chosen + 1) % count
            }
            Command::Move(_) | Command::PreviousEmpty => chosen = (chosen + count - 1) % count,
            Command::Confirm | Command::SwitchMode => toggled.extend(all.get(chosen)),
            Command::Digit(digit) => {
                toggled.extend(all.iter().filter(|it| it.rest.digits().contains(digit)))
            }
            Command::Erase => toggled.extend(all.iter().filter(|it| it.struck)),
            Command::FillNotes | Command::FillCageNotes => {
                _ = self.game.fill_cage_notes(sum.cells())
            }
            Command::Mode(Mode::Notes) => context.switch_setting("combinations-use-notes"),
            Command::Undo | Command::Redo => {
                self.dialog = Dialog::Striking { list, chosen };
                return None;
            }
            _ => return None,
        }
        self.game.toggle_struck(*sum, &Vec::from_iter(toggled.iter().map(|it| it.whole)));
        self.dialog = Dialog::Striking { list, chosen };
        Some(Next::Stay)
    }

    pub(super) fn striking_keys(&self, list: usize, context: &Context) -> Vec<KeyHint> {
        let key = |command, label| Some(KeyHint::new(command, label));
        let notes = if context.settings.combinations_use_notes { "widen" } else { "narrow" };
        let keys = [
            key(Command::SwitchMode, "strike"),
            key(Command::Combinations, "pinned sum")
                .filter(|_| list + 1 < self.lists(context).len()),
            Some(KeyHint::digits_to(self.game.puzzle().geometry().highest(), "by digit")),
            key(Command::FillNotes, "to notes"),
            key(Command::Mode(Mode::Notes), notes),
            key(Command::Close, "close"),
            Some(KeyHint::left_right("choose")),
        ];
        keys.into_iter().flatten().collect()
    }

    /// The list that is being struck out, or else those that the player wants always.
    pub(super) fn cage_lines(&self, context: &Context) -> Vec<Strip> {
        let lists = self.lists(context);
        if let Dialog::Striking { list, chosen } = self.dialog
            && let Some(list) = lists.get(list)
        {
            return list.lines(Some(chosen), context);
        }
        let is_wanted =
            |it: &&List| context.settings.list_combinations || matches!(it.sum, Sum::Pinned(_));
        // A pinned sum first, since it is there by the player's wish.
        lists.iter().rev().filter(is_wanted).flat_map(|it| it.lines(None, context)).collect()
    }
}

impl List {
    /// What is left of the sum, its combinations, and the digits that all of them need.
    fn lines(&self, chosen: Option<usize>, context: &Context) -> Vec<Strip> {
        let (name, theme) = (&self.name, &context.look.theme);
        let say = |text: String, style| strips([Line::styled(text, style)]);
        let style = if name.is_empty() { theme.faint } else { theme.warning };
        let options = match &self.options {
            None => return say(format!("{name}too many to list."), style),
            Some(it) if it.open == 0 => return say("This cage is full.".to_owned(), style),
            Some(it) if it.left < 0 => {
                let lead = if name.is_empty() { "This cage is " } else { name };
                return say(format!("{lead}{} over its sum.", -it.left), theme.warning);
            }
            Some(options) => options,
        };
        let chosen = chosen.map(|it| it.min(options.combinations.len().saturating_sub(1)));
        let chips =
            Vec::from_iter(options.combinations.iter().enumerate().map(|(index, it)| Chip {
                digits: it.rest,
                struck: it.struck,
                chosen: chosen == Some(index),
                target: Some(Target::Item(self.first + index)),
            }));
        let lead = format!("{name}{} in {}:", options.left, counted(options.open, "cell"));
        // A column is kept for the sign that there are more.
        let width = context.board_layout().panel.width - 1;
        flow_chips(Some(Line::styled(lead, style)), &chips, options.needed(), width, theme)
    }
}
