//! The manual, the courses and the drills.

mod article;
mod contents;
mod course;
#[cfg(test)]
mod course_tests;
mod drill;
mod glossary;
mod page;
mod primer;
mod programme;
mod round;
mod sections;
mod student;
mod telling;
#[cfg(test)]
mod tests;
mod view;
mod worksheet;

use self::student::Student;
use self::view::{Series, Topic, Turn, View};
use crate::puzzle::Kind;
use crate::store::{Loaded, Statistics};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::Command;
use crate::tui::route::{Message, OwnKeys, Route, Study};
use crate::tui::screen::{Next, Screen, Typing};
use crate::tui::task::Task;
use crate::tui::widgets::bars::Title;

/// The part of the manual, which then closes to whatever opened it. During a game it is on that
/// game's kind.
pub(super) fn open(study: Study, kind: Option<Kind>, context: &mut Context) -> Box<dyn Screen> {
    let playing = context.playing.as_ref().and_then(|id| context.positions.get(id));
    let kind = kind.or(playing.map(|entry| entry.puzzle.kind()).filter(|_| study != Study::Course));
    let student = Student { statistics: Statistics::default(), kind: Kind::Classic };
    Box::new(Manual {
        top: Level::open(Topic::Contents, context, &student),
        beneath: Vec::new(),
        student,
        loading: load(context),
        wanted: Some((study, kind)),
        is_playing: false,
    })
}

fn load(context: &Context) -> Task<Loaded<Statistics>> {
    let store = context.store.clone();
    context.workers.spawn(move |_| store.statistics())
}

struct Manual {
    top: Level,
    beneath: Vec<Level>,
    student: Student,
    loading: Task<Loaded<Statistics>>,
    /// What to open once the results are read, since they decide what it shows.
    wanted: Option<(Study, Option<Kind>)>,
    /// Whether it has started a game, whose result it has yet to read.
    is_playing: bool,
}

struct Level {
    topic: Topic,
    view: Box<dyn View>,
}

impl Level {
    fn open(topic: Topic, context: &Context, student: &Student) -> Level {
        let view: Box<dyn View> = match topic {
            Topic::Contents => Box::new(contents::Contents::new(None)),
            Topic::Family(family) => Box::new(contents::Contents::new(Some(family))),
            Topic::Course(kind) => Box::new(course::Course::new(kind, student.learning())),
            Topic::Primer(subject) => Box::new(primer::Reading::new(subject, context)),
            Topic::Glossary => Box::new(glossary::Glossary::default()),
            Topic::Page(technique) => Box::new(page::Page::new(technique, student.kind, context)),
            Topic::Rule(rule) => Box::new(page::Page::of_rule(rule, context)),
            Topic::Stage(stage) => Box::new(page::Page::of_stage(stage, context)),
            Topic::Drill(series) => Box::new(drill::Drill::new(series, context, student)),
        };
        Level { topic, view }
    }
}

impl Manual {
    /// The topics to open, each above the last. A placement test ends on its course.
    fn way_to(&self, study: Study) -> Vec<Topic> {
        let kind = self.student.kind;
        match study {
            Study::Contents => vec![Topic::Contents],
            Study::Page(technique) => vec![Topic::Page(technique)],
            Study::Rule(rule) => vec![Topic::Rule(rule)],
            Study::Family(family) => vec![Topic::Family(family)],
            Study::Course => vec![Topic::Course(kind)],
            Study::PlacementTest => {
                vec![Topic::Course(kind), Topic::Drill(Series::Placement(kind))]
            }
            Study::MixedDrills => vec![Topic::Drill(Series::Mixed)],
            Study::PractiseNext => {
                let first = self.student.practice_order().into_iter().take(1);
                first.map(|next| Topic::Drill(Series::Practice(next.technique))).collect()
            }
        }
    }

    fn arrive(&mut self, study: Study, kind: Option<Kind>, context: &Context) {
        let statistics = &self.student.statistics;
        let played = statistics.usual_kind().filter(|_| study != Study::Course);
        self.student.kind = kind.or(played).unwrap_or(statistics.usual_course());
        for (depth, topic) in self.way_to(study).into_iter().enumerate() {
            self.follow(if depth == 0 { Turn::Replace(topic) } else { Turn::Open(topic) }, context);
        }
    }

    fn follow(&mut self, turn: Turn, context: &Context) -> Next {
        if let Turn::Open(Topic::Course(kind)) | Turn::Replace(Topic::Course(kind)) = turn {
            self.student.kind = kind;
        }
        match turn {
            Turn::Stay => {}
            Turn::Unhandled => return Next::Unhandled,
            Turn::Back => match self.beneath.pop() {
                Some(level) => self.top = level,
                None => return Next::Close,
            },
            Turn::Open(topic) => self.go_to(topic, context),
            Turn::Replace(topic) => self.top = Level::open(topic, context, &self.student),
            Turn::Play(source) => {
                if let Topic::Stage(stage) | Topic::Drill(Series::Stage(stage)) = self.top.topic {
                    self.go_to(Topic::Course(stage.course), context);
                }
                self.is_playing = true;
                return Next::Go(Route::Open(source));
            }
        }
        Next::Stay
    }

    /// Returns to the topic if it is open already, so that wandering piles nothing up. A page is
    /// always opened afresh, since going back to it would lose the drill that asked for it.
    fn go_to(&mut self, topic: Topic, context: &Context) {
        let place = self.beneath.iter().position(|level| level.topic == topic);
        match place.filter(|_| !matches!(topic, Topic::Page(_) | Topic::Rule(_) | Topic::Stage(_)))
        {
            Some(place) => {
                self.beneath.truncate(place + 1);
                self.top = self.beneath.remove(place);
            }
            None if self.top.topic == topic => {}
            None => {
                let level = Level::open(topic, context, &self.student);
                let covered = std::mem::replace(&mut self.top, level);
                // A stage's drills go back to the course, and not to the page before them.
                if !matches!(topic, Topic::Drill(Series::Stage(it)) if covered.topic == Topic::Stage(it))
                {
                    self.beneath.push(covered);
                }
            }
        }
    }
}

impl Screen for Manual {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self.wanted {
            Some(_) => Title::new("Learn").draw(canvas),
            None => self.top.view.draw(canvas, context, &self.student),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let turn = match (self.top.view.handle(&input, context, &mut self.student), input) {
            (Turn::Unhandled, Input::Command(Command::Close)) => Turn::Back,
            (Turn::Unhandled, Input::Command(Command::Learn)) => Turn::Open(Topic::Contents),
            (Turn::Unhandled, Input::Command(it)) if let Some(study) = Study::for_command(it) => {
                for topic in self.way_to(study) {
                    self.follow(Turn::Open(topic), context);
                }
                Turn::Stay
            }
            (turn, _) => turn,
        };
        self.follow(turn, context)
    }

    fn update(&mut self, context: &mut Context) -> Next {
        if let Some(Loaded { mut value, warnings }) = self.loading.take() {
            // What was learnt a moment ago may not be on the disk yet.
            value.learning.merge(std::mem::take(&mut self.student.statistics.learning));
            (self.student.statistics, self.is_playing) = (value, false);
            if let Some((study, kind)) = self.wanted.take() {
                self.arrive(study, kind, context);
                if !warnings.is_empty() {
                    let message = Message::new("Some results could not be read", warnings);
                    return Next::Go(Route::Message(message));
                }
            }
        }
        let turn = self.top.view.update(context, &mut self.student);
        self.follow(turn, context)
    }

    fn uncover(&mut self, context: &mut Context) {
        if self.is_playing {
            self.loading = load(context);
        }
    }

    fn own_keys(&self) -> OwnKeys {
        self.top.view.own_keys()
    }

    fn typing(&self) -> Typing {
        self.top.view.typing()
    }

    fn is_waiting(&self) -> bool {
        self.wanted.is_some() || self.is_playing || self.top.view.is_waiting()
    }

    fn lists_games(&self) -> bool {
        self.is_playing
    }
}
