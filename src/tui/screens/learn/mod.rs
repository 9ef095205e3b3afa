//! The manual and the drills.

mod article;
mod contents;
mod drill;
mod glossary;
mod page;
mod primer;
mod round;
mod telling;
#[cfg(test)]
mod tests;
mod view;
mod worksheet;

use jiff::Timestamp;

use self::view::{Topic, Turn, View};
use crate::logic::Technique;
use crate::store::{Loaded, Statistics};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::Command;
use crate::tui::route::{Message, OwnKeys, Route};
use crate::tui::screen::{Next, Screen};
use crate::tui::task::Task;

/// The contents, or else the technique's page, which then closes to whatever opened it.
pub(super) fn open(technique: Option<Technique>, context: &mut Context) -> Box<dyn Screen> {
    let store = context.store.clone();
    Box::new(Manual {
        top: Level::open(technique.map_or(Topic::Contents, Topic::Page), context),
        beneath: Vec::new(),
        statistics: Statistics::default(),
        loading: context.workers.spawn(move |_| store.statistics()),
    })
}

struct Manual {
    top: Level,
    beneath: Vec<Level>,
    statistics: Statistics,
    loading: Task<Loaded<Statistics>>,
}

struct Level {
    topic: Topic,
    view: Box<dyn View>,
}

impl Level {
    fn open(topic: Topic, context: &Context) -> Level {
        let view: Box<dyn View> = match topic {
            Topic::Contents => Box::new(contents::Contents::default()),
            Topic::Primer(subject) => Box::new(primer::Reading::new(subject, context)),
            Topic::Glossary => Box::new(glossary::Glossary::default()),
            Topic::Page(technique) => Box::new(page::Page::new(technique, context)),
            Topic::Drill(technique) => Box::new(drill::Drill::new(technique, context)),
        };
        Level { topic, view }
    }
}

impl Manual {
    fn follow(&mut self, turn: Turn, context: &Context) -> Next {
        match turn {
            Turn::Stay => {}
            Turn::Unhandled => return Next::Unhandled,
            Turn::Back => match self.beneath.pop() {
                Some(level) => self.top = level,
                None => return Next::Close,
            },
            Turn::Open(topic) => self.go_to(topic, context),
            Turn::Replace(topic) => self.top = Level::open(topic, context),
            Turn::Count(technique, right) => {
                self.statistics.count_drill(technique, right, Timestamp::now());
                context.saver.record_drill(technique, right);
            }
        }
        Next::Stay
    }

    /// Returns to the topic if it is open already, so that wandering piles nothing up. A page is
    /// always opened afresh, since going back to it would lose the drill that asked for it.
    fn go_to(&mut self, topic: Topic, context: &Context) {
        let place = self.beneath.iter().position(|level| level.topic == topic);
        match place.filter(|_| !matches!(topic, Topic::Page(_))) {
            Some(place) => {
                self.beneath.truncate(place + 1);
                self.top = self.beneath.remove(place);
            }
            None if self.top.topic == topic => {}
            None => {
                self.beneath.push(std::mem::replace(&mut self.top, Level::open(topic, context)))
            }
        }
    }
}

impl Screen for Manual {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.top.view.draw(canvas, context, &self.statistics);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let turn = match (self.top.view.handle(&input, context, &self.statistics), input) {
            (Turn::Unhandled, Input::Command(Command::Close)) => Turn::Back,
            (Turn::Unhandled, Input::Command(Command::Learn)) => Turn::Open(Topic::Contents),
            (turn, _) => turn,
        };
        self.follow(turn, context)
    }

    fn update(&mut self, context: &mut Context) -> Next {
        if let Some(Loaded { value, warnings }) = self.loading.take() {
            self.statistics = value;
            if !warnings.is_empty() {
                let message = Message::new("Some results could not be read", warnings);
                return Next::Go(Route::Message(message));
            }
        }
        let turn = self.top.view.update(context);
        self.follow(turn, context)
    }

    fn own_keys(&self) -> OwnKeys {
        OwnKeys(matches!(self.top.topic, Topic::Drill(_)).then_some(("In a drill", drill::KEYS)))
    }

    fn is_waiting(&self) -> bool {
        self.top.view.is_waiting()
    }
}
