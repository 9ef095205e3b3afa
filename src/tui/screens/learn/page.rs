//! A technique's or a rule's page: its words, and the move on a real board.
//!
//! Where the side panel has room for both, they share it. Elsewhere the words come first, on the
//! whole screen, and reading on leads to the board.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use super::article::{self, Lines};
use super::student::{Student, other_kind};
use super::telling::{Telling, scene_of};
use super::view::{Series, Topic, Turn, View};
use crate::generate::fresh_seed;
use crate::learn::{Article, Outset, RulePage, Situation, Stage, Term, examples, game_from};
use crate::logic::{Grade, Step, Technique, instances};
use crate::puzzle::Kind;
use crate::store::StageProgress;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Direction};
use crate::tui::lesson::Part;
use crate::tui::route::{OwnKeys, Source};
use crate::tui::task::Task;
use crate::tui::widgets::bars::{KeyHint, Title, draw_keys};
use crate::tui::widgets::list::draw_scroll_bar;
use crate::tui::widgets::page::body;
use crate::tui::widgets::stage::draw_stage;
use crate::words::{capitalised, joined};

const KEYS: &[(Command, &str)] = &[
    (Command::Confirm, "Start the drills"),
    (Command::NextEmpty, "Show another example"),
    (Command::NewGame, "Play a puzzle that needs this"),
    (Command::GoToCell, "The same, from just before the move"),
    (Command::Combinations, "Show it on the other kind of puzzle"),
    (Command::PageDown, "Turn to the next technique"),
];

const TEXT_WIDTH: u16 = 76;
/// The least of the side panel that is kept for the example's own words.
const EXAMPLE_ROWS: usize = 7;

pub(super) struct Page {
    technique: Technique,
    /// The stage that it opens, if it is read as part of a course.
    stage: Option<&'static Stage>,
    /// The rule that it is about, if the technique only serves to show that.
    rule: Option<&'static RulePage>,
    examples: Vec<Situation>,
    /// The example on show.
    at: usize,
    finding: Task<Option<Step>>,
    telling: Option<Telling>,
    /// How far the words are scrolled, until the reader has gone on to the board.
    reading: Option<usize>,
}

fn find(technique: Technique, example: &Situation, context: &Context) -> Task<Option<Step>> {
    let example = example.clone();
    context.workers.spawn(move |cancel| {
        instances(&example.position(), technique, cancel).ok()?.into_iter().next()
    })
}

/// The lines, if they leave room in the panel for a heading and the example's words.
fn fitted(lines: Lines, context: &Context) -> Option<Lines> {
    let height = usize::from(context.board_layout().panel.height);
    (lines.len() + 2 + EXAMPLE_ROWS <= height).then_some(lines)
}

impl Page {
    pub(super) fn new(technique: Technique, kind: Kind, context: &Context) -> Page {
        Page::showing(technique, examples(technique, kind), context)
    }

    pub(super) fn of_rule(rule: &'static RulePage, context: &Context) -> Page {
        Page { rule: Some(rule), ..Page::showing(rule.technique, rule.examples(), context) }
    }

    fn showing(technique: Technique, examples: Vec<Situation>, context: &Context) -> Page {
        let finding = find(technique, &examples[0], context);
        Page {
            technique,
            stage: None,
            rule: None,
            examples,
            at: 0,
            finding,
            telling: None,
            reading: Some(0),
        }
    }

    pub(super) fn of_stage(stage: &'static Stage, context: &Context) -> Page {
        Page { stage: Some(stage), ..Page::new(stage.technique, stage.course, context) }
    }

    fn kind(&self) -> Kind {
        self.examples[0].puzzle.kind()
    }

    fn article(&self) -> &'static Article {
        self.rule.map_or(Article::on(self.technique), |rule| &rule.article)
    }

    /// In a variant, words such as line, region and see have other meanings than the glossary's.
    fn terms(&self) -> Vec<&'static Term> {
        let is_standard = self.rule.is_none() && !self.technique.is_for_variants();
        if is_standard { self.article().terms(self.technique.grade()) } else { Vec::new() }
    }

    fn play(&self, outset: Outset) -> Turn {
        if self.rule.is_none() {
            return Turn::play(self.technique, self.kind(), outset);
        }
        let game = game_from(&self.examples[self.at], self.technique, outset, fresh_seed());
        Turn::Play(Source::Game(Box::new(game)))
    }

    fn start_drills(&self, context: &Context, student: &mut Student) -> Turn {
        let Some(stage) = self.stage else {
            return Turn::Open(Topic::Drill(
                self.rule.map_or(Series::Practice(self.technique), Series::Rule),
            ));
        };
        student.advance(stage, StageProgress { read: true, ..StageProgress::default() }, context);
        Turn::Open(Topic::Drill(Series::Stage(stage)))
    }

    fn has_more(&self, context: &Context) -> bool {
        let (_, panel) = self.divide_panel(context);
        self.scrolled(context).is_some()
            || self.telling.as_ref().is_none_or(|telling| telling.has_more(panel))
    }

    /// In a course, Enter leads through the whole page before it starts the drills.
    fn keys(&self, onward: Option<&str>, on_the_board: bool) -> Vec<KeyHint> {
        let key = |command, label| Some(KeyHint::new(command, label));
        let keys = match self.stage {
            Some(_) => vec![
                key(Command::Confirm, onward.unwrap_or("start the drills")),
                key(Command::Move(Direction::Left), "reread").filter(|_| on_the_board),
                key(Command::NextEmpty, "another").filter(|_| on_the_board),
                Some(KeyHint::back()),
            ],
            None => vec![
                onward.and_then(|label| key(Command::Move(Direction::Right), label)),
                key(Command::Confirm, "drill"),
                key(Command::NextEmpty, "another").filter(|_| on_the_board),
                key(Command::NewGame, "play"),
                Some(KeyHint::back()),
                key(Command::GoToCell, "play from the move"),
                key(Command::Move(Direction::Left), "reread").filter(|_| on_the_board),
                key(Command::PageDown, "next"),
            ],
        };
        keys.into_iter().flatten().collect()
    }

    fn show_example(&mut self, at: usize, context: &Context) {
        self.at = at % self.examples.len();
        self.finding = find(self.technique, &self.examples[self.at], context);
        (self.telling, self.reading) = (None, None);
    }

    /// All the words, if they can share the side panel with the example's.
    fn words_beside(&self, context: &Context) -> Option<Lines> {
        let width = context.board_layout().panel.width;
        fitted(article::whole(self.article(), &self.terms(), width, &context.look.theme), context)
    }

    /// Where the example's own words go, and what the panel holds above them.
    fn divide_panel(&self, context: &Context) -> (Lines, Rect) {
        let (panel, theme) = (context.board_layout().panel, &context.look.theme);
        let spotting = || fitted(article::spotting(self.article(), panel.width, theme), context);
        let mut above = self.words_beside(context).or_else(spotting).unwrap_or_default();
        if !above.is_empty() {
            above.extend([Line::default(), Line::styled("On this board", theme.heading)]);
        }
        let taken = above.len() as u16;
        (above, Rect { y: panel.y + taken, height: panel.height - taken, ..panel })
    }

    /// The words on a screen of their own, and the room that they have.
    fn words_alone(&self, context: &Context) -> (Lines, Rect) {
        let screen = Rect::from(context.display.size);
        let column = body(screen, Size::new(TEXT_WIDTH, u16::MAX));
        let words =
            article::whole(self.article(), &self.terms(), column.width, &context.look.theme);
        let area = body(screen, Size::new(TEXT_WIDTH, words.len() as u16));
        // A page that is a little too long takes the margins rather than scroll.
        let tight = Rect { x: area.x, width: area.width, ..screen.inner(Margin::new(0, 1)) };
        let fits_tight = (area.height + 1..=tight.height).contains(&(words.len() as u16));
        (words, if fits_tight { tight } else { area })
    }

    fn scrolled(&self, context: &Context) -> Option<usize> {
        self.reading.filter(|_| self.words_beside(context).is_none())
    }

    fn title(&self) -> Title {
        if let Some(rule) = self.rule {
            return Title {
                right: Line::raw("Variant rule"),
                ..Title::new(capitalised(rule.name))
            };
        }
        let only = self.technique.only_for().map(|kind| format!("{kind} only"));
        let only = only.or(self.technique.is_for_variants().then(|| "variants only".to_owned()));
        let about = [capitalised(self.technique.grade())].into_iter().chain(only);
        let stage = self.stage.map(|stage| format!("Stage {}", stage.number));
        let name = joined(stage.into_iter().chain([capitalised(self.technique)]), " · ");
        Title { right: Line::raw(joined(about, " · ")), ..Title::new(name) }
    }

    fn draw_words(&self, canvas: &mut Canvas, context: &Context, scrolled: usize) {
        let (words, area) = self.words_alone(context);
        let (count, height) = (words.len(), usize::from(area.height));
        let first = scrolled.min(count.saturating_sub(height));
        self.title().draw(canvas);
        draw_scroll_bar(canvas, area, first..count.min(first + height), count);
        canvas.lines(area, words.into_iter().skip(first));
        let onward = if first + height < count { "read on" } else { "see it on a board" };
        draw_keys(canvas, &self.keys(Some(onward), false));
    }

    fn draw_example(&self, canvas: &mut Canvas, context: &Context) {
        let (layout, (above, panel)) = (context.board_layout(), self.divide_panel(context));
        let theme = canvas.theme();
        // A sum or a clue needs no notes but those that its step rests on, and the step shows those itself.
        let is_a_pattern = self.technique.grade() > Grade::Easy
            && self.technique.only_for() != Some(Kind::Killer)
            && !self.technique.is_for_variants();
        let mut scene = scene_of(&self.examples[self.at], is_a_pattern);
        scene.names_cells = true;
        let mut title = self.title();
        title.right = Line::raw(format!("Example {}/{}", self.at + 1, self.examples.len()));
        let mut lines = vec![Line::styled("Finding the move…", theme.faint)];
        if let Some(telling) = &self.telling {
            telling.mark(&mut scene);
            let stage = match telling.part() {
                Part::Pattern => Some("the pattern".to_owned()),
                Part::Reasoning => Some("the move".to_owned()),
                _ => None,
            };
            let labels = joined(stage.into_iter().chain(telling.labels(panel)), " · ");
            title.middle = Line::styled(capitalised(labels), theme.warning);
            lines = telling.lines(panel, theme);
        }
        canvas.lines(layout.panel, above);
        draw_stage(canvas, &layout, title, &scene);
        canvas.lines(panel, lines);
        draw_keys(canvas, &self.keys(self.has_more(context).then_some("go on"), true));
    }

    /// Moves through the words, and from their end to the board. Says whether the command did that.
    fn read_words(&mut self, command: Command, scrolled: usize, context: &Context) -> bool {
        let (words, area) = self.words_alone(context);
        let (page, last) =
            (usize::from(area.height), words.len().saturating_sub(area.height.into()));
        let first = scrolled.min(last);
        self.reading = match command {
            Command::Move(Direction::Down) => Some(first + 1),
            Command::Move(Direction::Up) => Some(first.saturating_sub(1)),
            _ if goes_on(command) => (first < last).then_some(first + page),
            _ if goes_back(command) => Some(first.saturating_sub(page)),
            _ => return false,
        };
        true
    }

    /// The page so many places on in the catalogue, if there is one.
    fn neighbour(&self, places: isize) -> Turn {
        if let Some(stage) = self.stage {
            let index = (stage.number - 1).checked_add_signed(places);
            let stage = index.and_then(|index| Stage::all(stage.course).get(index));
            return stage.map_or(Turn::Stay, |stage| Turn::Replace(Topic::Stage(stage)));
        }
        let (pages, own) =
            (Topic::pages(), self.rule.map_or(Topic::Page(self.technique), Topic::Rule));
        let index =
            pages.iter().position(|&it| it == own).and_then(|it| it.checked_add_signed(places));
        index.and_then(|index| pages.get(index)).map_or(Turn::Stay, |&page| Turn::Replace(page))
    }
}

fn goes_on(command: Command) -> bool {
    use Direction::{Down, Right};
    matches!(command, Command::Move(Right | Down) | Command::SwitchMode | Command::Hint)
}

fn goes_back(command: Command) -> bool {
    matches!(command, Command::Move(Direction::Left | Direction::Up) | Command::HintBack)
}

impl View for Page {
    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &Student) {
        match self.scrolled(context) {
            Some(scrolled) => self.draw_words(canvas, context, scrolled),
            None => self.draw_example(canvas, context),
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context, student: &mut Student) -> Turn {
        let command = match *input {
            Input::Command(Command::Confirm) if self.stage.is_some() && self.has_more(context) => {
                Command::Move(Direction::Right)
            }
            Input::Command(command) => command,
            _ => return Turn::Unhandled,
        };
        if self.scrolled(context).is_some_and(|first| self.read_words(command, first, context)) {
            return Turn::Stay;
        }
        let (_, panel) = self.divide_panel(context);
        match command {
            _ if goes_on(command) => {
                self.reading = None;
                self.telling.as_mut().map(|telling| telling.forward(panel));
            }
            _ if goes_back(command) => {
                if !self.telling.as_mut().is_some_and(Telling::back) {
                    self.reading = Some(0);
                }
            }
            Command::NextEmpty => self.show_example(self.at + 1, context),
            Command::PreviousEmpty => self.show_example(self.at + self.examples.len() - 1, context),
            Command::Confirm => return self.start_drills(context, student),
            Command::NewGame | Command::PlayThis => return self.play(Outset::Beginning),
            Command::GoToCell | Command::PlayFromMove => return self.play(Outset::BeforeTheMove),
            Command::Combinations
                if self.stage.is_none()
                    && self.examples[0].puzzle.is_standard()
                    && self.technique.only_for().is_none() =>
            {
                student.kind = other_kind(self.kind());
                self.examples = examples(self.technique, student.kind);
                self.show_example(0, context);
            }
            Command::PageDown => return self.neighbour(1),
            Command::PageUp => return self.neighbour(-1),
            _ => return Turn::Unhandled,
        }
        Turn::Stay
    }

    fn update(&mut self, _: &Context, _: &mut Student) -> Turn {
        if let Some(step) = self.finding.take().flatten() {
            self.telling = Some(Telling::from_the_pattern(&self.examples[self.at], &step));
        }
        Turn::Stay
    }

    fn own_keys(&self) -> OwnKeys {
        OwnKeys(Some(("On a page", KEYS)))
    }
}
