//! What the manual's parts have in common. They stack up inside one screen, so that all of them
//! share one copy of the player's results.

use super::student::Student;
use crate::generate::fresh_seed;
use crate::learn::{Family, Outset, RulePage, Stage, Subject, game_needing};
use crate::logic::Technique;
use crate::puzzle::Kind;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::route::{OwnKeys, Source};
use crate::tui::screen::Typing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Contents,
    Family(&'static Family),
    Course(Kind),
    Primer(Subject),
    Glossary,
    Page(Technique),
    Rule(&'static RulePage),
    /// The page that opens a stage.
    Stage(&'static Stage),
    Drill(Series),
}

impl Topic {
    /// Every page, in the manual's order: the standard techniques, and then the variants' rules
    /// and techniques.
    pub(super) fn pages() -> Vec<Topic> {
        let page = |&technique: &Technique| Topic::Page(technique);
        let for_variants = Technique::ALL.iter().filter(|it| it.is_for_variants()).map(page);
        let rules = RulePage::all().iter().map(Topic::Rule);
        Technique::STANDARD.iter().map(page).chain(rules).chain(for_variants).collect()
    }
}

/// What a run of drills is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Series {
    Practice(Technique),
    Rule(&'static RulePage),
    Stage(&'static Stage),
    Mixed,
    Placement(Kind),
}

/// What happens after an input or an update.
pub(super) enum Turn {
    Stay,
    Unhandled,
    Back,
    Open(Topic),
    /// Gives way to another, which then goes back to where this one would have.
    Replace(Topic),
    /// Starts a game, which closes to here, or from a stage to its course.
    Play(Source),
}

impl Turn {
    /// Starts a puzzle that needs the technique.
    pub(super) fn play(technique: Technique, kind: Kind, outset: Outset) -> Turn {
        let game = game_needing(technique, kind, outset, fresh_seed());
        game.map_or(Turn::Stay, |game| Turn::Play(Source::Game(Box::new(game))))
    }
}

pub(super) trait View {
    fn draw(&self, canvas: &mut Canvas, context: &Context, student: &Student);

    fn handle(&mut self, input: &Input, context: &mut Context, student: &mut Student) -> Turn;

    /// Runs after every event: the place to collect what its tasks have finished.
    fn update(&mut self, _context: &Context, _student: &mut Student) -> Turn {
        Turn::Stay
    }

    /// Whether the last key cannot be answered until a task is done.
    fn is_waiting(&self) -> bool {
        false
    }

    fn own_keys(&self) -> OwnKeys {
        OwnKeys::default()
    }

    fn typing(&self) -> Typing {
        Typing::Commands
    }
}
