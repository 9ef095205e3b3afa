//! A course's stages, and how much of each is done.

use ratatui::text::{Line, Span};

use super::sections::Sections;
use super::student::{Student, other_kind, puzzle_of};
use super::view::{Series, Topic, Turn, View};
use crate::learn::{Article, Placement, Stage, Subject};
use crate::puzzle::Kind;
use crate::store::{Learning, StageProgress};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Direction};
use crate::tui::route::OwnKeys;
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::{Choice, Picked};
use crate::words::capitalised;

const KEYS: &[(Command, &str)] = &[
    (Command::Confirm, "Go on with the stage"),
    (Command::Learn, "Read its page"),
    (Command::SwitchMode, "Do its drills"),
    (Command::NewGame, "Play its puzzle"),
    (Command::Move(Direction::Right), "Go to the other course"),
];

/// The entries before the first stage.
const PRELIMINARIES: usize = 3;
const NAME_WIDTH: usize = 34;

pub(super) struct Course {
    kind: Kind,
    choice: Choice,
    /// The next stage when the choice was last moved to it. The choice follows when that changes.
    next: Option<&'static Stage>,
}

/// `3 of 43 stages done`
pub(super) fn standing(course: Kind, learning: &Learning) -> String {
    let stages = Stage::all(course);
    let done = stages.iter().filter(|stage| learning.progress(stage).solved).count();
    let known = stages.iter().filter(|stage| learning.has_passed(stage)).count() - done;
    let known = if known > 0 { format!(", {known} known") } else { String::new() };
    format!("{done} of {} stages done{known}", stages.len())
}

impl Course {
    /// On the next stage; or for a newcomer, on the rules.
    pub(super) fn new(kind: Kind, learning: &Learning) -> Course {
        let mut course = Course { kind, choice: Choice(0), next: learning.next_stage(kind) };
        if learning.has_begun(kind) {
            course.choose_next();
        }
        course
    }

    fn choose_next(&mut self) {
        self.choice.0 = self.next.map_or(self.choice.0, |next| PRELIMINARIES + next.number - 1);
    }

    fn preliminaries(&self) -> [(&'static str, &'static str, Topic); PRELIMINARIES] {
        let primer = |subject: Subject| (subject.title(), subject.gist(), Topic::Primer(subject));
        let test = Topic::Drill(Series::Placement(self.kind));
        [
            primer(if self.kind == Kind::Killer { Subject::Killer } else { Subject::Classic }),
            primer(Subject::Keys),
            ("Placement test", "Played before? Find where to start", test),
        ]
    }

    fn stage(&self, at: usize) -> Option<&'static Stage> {
        Stage::all(self.kind).get(at.checked_sub(PRELIMINARIES)?)
    }

    fn line(&self, at: usize, learning: &Learning, theme: &Theme) -> Line<'static> {
        let Some(stage) = self.stage(at) else {
            let (name, gist, _) = self.preliminaries()[at];
            let name = Span::raw(format!("{name:width$}", width = NAME_WIDTH + 4));
            return Line::from(vec![name, Span::styled(gist, theme.faint)]);
        };
        let StageProgress { read, drills, solved } = learning.progress(stage);
        let name = format!("{:>2}  {:NAME_WIDTH$}", stage.number, capitalised(stage.technique));
        let mut line = Line::from(Span::raw(name));
        if !read && drills == 0 && !solved && learning.has_passed(stage) {
            return line + Span::styled("known from the placement test", theme.faint);
        }
        let parts = [("page ", read.into(), 1), ("drills ", drills, Stage::DRILLS)];
        for (part, done, of) in parts.into_iter().chain([("puzzle ", solved.into(), 1)]) {
            let done: u8 = u8::min(done, of);
            line.push_span(Span::styled(part, if done == of { theme.good } else { theme.faint }));
            line.push_span(Span::styled("✓".repeat(done.into()), theme.good));
            line.push_span(Span::styled("·".repeat((of - done).into()) + "   ", theme.faint));
        }
        line
    }

    fn about(&self, learning: &Learning) -> Option<String> {
        let Some(stage) = self.stage(self.choice.0) else {
            let drills = Placement::MOST_DRILLS;
            return Some(match self.choice.0 + 1 == PRELIMINARIES {
                true => format!("At most {drills} drills. Nothing is locked, whatever it finds."),
                false => {
                    "Each stage is a page, three drills and a puzzle. Nothing is locked.".into()
                }
            });
        };
        let is_start = learning.start(self.kind) == Some(stage) && self.next == Some(stage);
        let lead = if is_start { "The test starts you here. " } else { "" };
        Some(format!("{lead}{}.", Article::on(stage.technique).gist))
    }
}

/// The first part of the stage that is still to do, and what to call it.
fn go_on(stage: &'static Stage, learning: &Learning) -> (&'static str, Turn) {
    match learning.progress(stage) {
        StageProgress { solved: true, .. } | StageProgress { read: false, drills: 0, .. } => {
            ("read", Turn::Open(Topic::Stage(stage)))
        }
        StageProgress { drills: Stage::DRILLS.., .. } => ("play", Turn::Play(puzzle_of(stage))),
        _ => ("drill", Turn::Open(Topic::Drill(Series::Stage(stage)))),
    }
}

impl View for Course {
    fn draw(&self, canvas: &mut Canvas, _: &Context, student: &Student) {
        let (theme, learning) = (canvas.theme(), student.learning());
        let grades = Stage::all(self.kind).iter().map(|it| capitalised(it.technique.grade()));
        let first = std::iter::repeat_n("Before you start".to_owned(), PRELIMINARIES);
        let stage = self.stage(self.choice.0);
        let mut keys = vec![
            KeyHint::up_down("move"),
            KeyHint::new(Command::Confirm, stage.map_or("open", |it| go_on(it, learning).0)),
            KeyHint::left_right(other_kind(self.kind).id()),
            KeyHint::back(),
        ];
        let parts = [
            (Command::NewGame, "puzzle"),
            (Command::SwitchMode, "drills"),
            (Command::Learn, "page"),
        ];
        keys.extend(parts.iter().filter(|_| stage.is_some()).map(|it| KeyHint::new(it.0, it.1)));
        let title = Title {
            right: Line::styled(standing(self.kind, learning), theme.faint),
            ..Title::new(format!("{} course", capitalised(self.kind)))
        };
        let about = self.about(learning).map(|about| Line::styled(about, theme.faint));
        Sections(first.chain(grades).collect()).draw(
            canvas,
            (title, &keys),
            (self.choice.0, about),
            &|at, _| self.line(at, learning, theme),
        );
    }

    fn handle(&mut self, input: &Input, _: &mut Context, student: &mut Student) -> Turn {
        match self.choice.handle(input, PRELIMINARIES + Stage::all(self.kind).len()) {
            Picked::Item(at) if let Some(stage) = self.stage(at) => {
                return go_on(stage, student.learning()).1;
            }
            Picked::Item(at) => {
                let (.., topic) = self.preliminaries()[at];
                // Whoever has read a lesson wants what follows, and after the test, their stage.
                self.choice.0 += 1;
                self.next.take_if(|_| matches!(topic, Topic::Drill(_)));
                return Turn::Open(topic);
            }
            Picked::Moved => return Turn::Stay,
            Picked::Nothing => {}
        }
        let Input::Command(command) = *input else { return Turn::Unhandled };
        match (command, self.stage(self.choice.0)) {
            (Command::Move(_), _) => Turn::Replace(Topic::Course(other_kind(self.kind))),
            (Command::Learn, Some(stage)) => Turn::Open(Topic::Stage(stage)),
            (Command::SwitchMode, Some(stage)) => Turn::Open(Topic::Drill(Series::Stage(stage))),
            (Command::NewGame | Command::PlayThis, Some(stage)) => Turn::Play(puzzle_of(stage)),
            _ => Turn::Unhandled,
        }
    }

    fn update(&mut self, _: &Context, student: &mut Student) -> Turn {
        let next = student.learning().next_stage(self.kind);
        if std::mem::replace(&mut self.next, next) != next {
            self.choose_next();
        }
        Turn::Stay
    }

    fn own_keys(&self) -> OwnKeys {
        OwnKeys(Some(("In a course", KEYS)))
    }
}
