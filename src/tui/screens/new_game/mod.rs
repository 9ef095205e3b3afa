//! Choosing the kind, the grade and the level of a new game.

mod variant_form;

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use variant_form::VariantForm;

use crate::generate::Request;
use crate::logic::{Grade, Level, Technique};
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

/// The levels are clicked as items that follow the grades.
const FIRST_LEVEL_ITEM: usize = Grade::ALL.len();
/// And the tabs as items that follow the levels.
const FIRST_TAB_ITEM: usize = FIRST_LEVEL_ITEM + Level::ALL.len();
const TABS: [&str; 3] = ["Classic", "Killer", "Variant"];
const VARIANT_TAB: usize = Kind::ALL.len();

pub(super) struct NewGame {
    kind: Kind,
    grade: Choice,
    level: Level,
    variant: VariantForm,
    is_on_variant: bool,
}

impl NewGame {
    pub(super) fn new(request: Request, context: &mut Context) -> NewGame {
        let is_on_variant = !request.is_standard();
        let plain = Request::new(Kind::Classic, Grade::Medium);
        let variant = VariantForm::new(if is_on_variant { request } else { plain });
        let (grade, level) =
            (Choice(request.grade as usize), request.level.unwrap_or(Level::Regular));
        let screen = NewGame { kind: request.kind, grade, level, variant, is_on_variant };
        context.prepare_puzzle(screen.request());
        screen
    }

    fn request(&self) -> Request {
        if self.is_on_variant {
            return self.variant.request();
        }
        Request { level: Some(self.level), ..Request::new(self.kind, Grade::ALL[self.grade.0]) }
    }

    fn tab(&self) -> usize {
        if self.is_on_variant { VARIANT_TAB } else { self.kind as usize }
    }

    /// A player who is still on a newcomer's offer gets the other kind's.
    fn choose_tab(&mut self, tab: usize) -> Picked {
        self.is_on_variant = false;
        match Kind::ALL.get(tab % TABS.len()) {
            Some(&kind) => {
                if self.request() == Request::first(self.kind) {
                    self.grade = Choice(Request::first(kind).grade as usize);
                }
                self.kind = kind;
            }
            None => self.is_on_variant = true,
        }
        Picked::Moved
    }

    fn choose_level(&mut self, index: usize) -> Picked {
        self.level = Level::ALL[index % Level::ALL.len()];
        Picked::Moved
    }

    fn level_summary(&self) -> &'static str {
        let Request { kind, grade, .. } = self.request();
        let hardest = self.level.hardest(kind, grade);
        match (self.level, grade) {
            _ if self.request().is_first_killer() => "Small cages, as in a newspaper. Start here.",
            (Level::Gentle, Grade::Easy) => "Many moves are open at once.",
            (Level::Regular, Grade::Easy) => "Several moves are open at once.",
            (Level::Tough, Grade::Easy) => {
                "Fewer moves are open at once, so it takes more looking."
            }
            (Level::Gentle, _) => "The harder steps are few.",
            (Level::Regular, _) => "The harder steps come several times.",
            (Level::Tough, _) if hardest != Technique::of_grade(grade) => {
                "The harder steps keep coming, and the hardest is cage logic."
            }
            (Level::Tough, _) => "The harder steps keep coming.",
        }
    }

    /// The techniques that a generated puzzle of the chosen grade may need, beyond easier ones.
    fn techniques(&self) -> String {
        let request = self.request();
        if request.is_first_killer() {
            return "Singles, cages with one combination, 45-rule with one cell.".to_owned();
        }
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
        (Kind::Killer, Grade::Easy) => "A warm-up: one-cell cages give you a start",
        (Kind::Killer, Grade::Medium) => "Cage combinations and the 45-rule",
        (Kind::Killer, Grade::Hard) => "The 45-rule over several lines",
        (_, Grade::Expert) => "Fish and wings",
        (_, Grade::Master) => "The other named patterns",
        (_, Grade::Extreme) => "Chains and almost locked sets",
    }
}

/// A row of choices, of which one is chosen.
fn draw_tabs(canvas: &mut Canvas, row: Rect, tabs: impl Iterator<Item = (String, bool, Target)>) {
    for (x, (name, is_chosen, target)) in (row.x + 3..).step_by(13).zip(tabs) {
        let theme = canvas.theme();
        let (mark, style) = if is_chosen { ('●', theme.chosen) } else { ('○', theme.faint) };
        let place = Rect { x, width: 11, ..row };
        canvas.render(Line::styled(format!(" {mark} {name}"), style), place);
        canvas.clickable(place, target);
    }
}

impl Screen for NewGame {
    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let theme = canvas.theme();
        let mut keys = match self.is_on_variant {
            true => self.variant.keys(),
            false => vec![
                KeyHint::left_right("kind"),
                KeyHint::up_down("grade"),
                KeyHint::new(Command::NextEmpty, "level"),
            ],
        };
        keys.extend([KeyHint::new(Command::Confirm, "play"), KeyHint::back()]);
        let area = draw_page(canvas, Title::new("New game"), &keys, Size::new(70, 20));
        let rows = [1, 6, 2, 8].map(Constraint::Length);
        let [kinds, list, levels, needs] = area.layout(&Layout::vertical(rows).spacing(1));
        let tab = |(tab, name): (usize, &str)| {
            (name.to_owned(), tab == self.tab(), Target::Item(FIRST_TAB_ITEM + tab))
        };
        draw_tabs(canvas, kinds, TABS.into_iter().enumerate().map(tab));
        if self.is_on_variant {
            return self.variant.draw(canvas, list.union(needs));
        }
        let level_tab =
            |(&level, item)| (capitalised(level), level == self.level, Target::Item(item));
        let tabs = Level::ALL.iter().zip(FIRST_LEVEL_ITEM..).map(level_tab);
        draw_tabs(canvas, Rect { height: 1, ..levels }, tabs);
        let indented = |area: Rect| Rect { x: area.x + 3, width: area.width - 3, ..area };
        let about_level = Line::styled(self.level_summary(), theme.faint);
        canvas.render(about_level, Rect { y: levels.y + 1, height: 1, ..indented(levels) });
        self.grade.draw(canvas, list, Grade::ALL.len(), |index| {
            let grade = Grade::ALL[index];
            Line::from(vec![
                Span::styled(format!("{} ", index + 1), theme.accent),
                Span::styled(format!("{:<11}", capitalised(grade)), theme.heading),
                Span::styled(summary(self.kind, grade), theme.faint),
            ])
        });
        let needs = indented(needs);
        let heading = if self.grade.0 == 0 || self.request().is_first_killer() {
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
        let before = self.request();
        let is_on_tabs = !self.is_on_variant || self.variant.is_on_tabs();
        let picked = match input {
            Input::Command(Command::Move(Direction::Right) | Command::SwitchMode) if is_on_tabs => {
                self.choose_tab(self.tab() + 1)
            }
            Input::Command(Command::Move(Direction::Left)) if is_on_tabs => {
                self.choose_tab(self.tab() + TABS.len() - 1)
            }
            Input::Click(Target::Item(item))
                if (FIRST_TAB_ITEM..=FIRST_TAB_ITEM + VARIANT_TAB).contains(&item) =>
            {
                self.choose_tab(item - FIRST_TAB_ITEM)
            }
            Input::Command(Command::NewGame) => Picked::Moved,
            _ if self.is_on_variant => self.variant.handle(&input),
            Input::Command(Command::NextEmpty) => self.choose_level(self.level as usize + 1),
            Input::Command(Command::PreviousEmpty) => {
                self.choose_level(self.level as usize + Level::ALL.len() - 1)
            }
            Input::Click(Target::Item(item @ FIRST_LEVEL_ITEM..)) => {
                self.choose_level(item - FIRST_LEVEL_ITEM)
            }
            Input::Command(Command::Digit(digit)) => {
                self.grade.handle(&Input::Click(Target::Item(digit.index())), Grade::ALL.len())
            }
            _ => self.grade.handle(&input, Grade::ALL.len()),
        };
        match picked {
            Picked::Item(_) => Next::Go(Route::Open(Source::New(self.request(), None))),
            Picked::Moved => {
                if self.request() != before {
                    context.prepare_puzzle(self.request());
                }
                Next::Stay
            }
            Picked::Nothing => Next::Unhandled,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::harness::Harness;

    /// The grade and the level of the puzzle that is being played.
    fn playing(harness: &Harness) -> (Kind, Option<Grade>, Option<Level>) {
        let context = &harness.app.context;
        let puzzle = &context.positions[context.playing.as_ref().unwrap()].puzzle;
        let rating = crate::grade(puzzle).unwrap();
        (puzzle.kind(), rating.grade(), Level::of(puzzle, &rating))
    }

    #[test]
    fn a_newcomer_to_killer_is_offered_a_gentle_medium() {
        for keys in ["down enter", "enter right"] {
            let mut harness = Harness::at(Route::Menu);
            harness.keys(keys).shows("● Gentle").shows("A warm-up").keys("enter");
            assert_eq!(playing(&harness), (Kind::Killer, Some(Grade::Medium), Some(Level::Gentle)));
        }
    }

    #[test]
    fn the_level_is_chosen_by_key_or_click_and_a_new_game_starts_on_it() {
        let mut harness = Harness::at(Route::NewGame(Request::first(Kind::Classic)));
        harness.keys("tab").shows("● Regular").keys("shift-tab shift-tab").shows("● Tough");
        harness.click("Regular").shows("● Regular").click("Tough").keys("3");
        assert_eq!(playing(&harness), (Kind::Classic, Some(Grade::Hard), Some(Level::Tough)));
        harness.keys("n").shows("● Tough").keys("right").shows("the hardest is cage logic");
    }

    #[test]
    fn the_next_puzzle_after_a_finish_keeps_the_level() {
        for &level in Level::ALL {
            let request =
                Request { level: Some(level), ..Request::new(Kind::Classic, Grade::Hard) };
            let mut harness = Harness::at(Route::Open(Source::New(request, Some(1))));
            harness.command("give-up").keys("enter").shows("another").keys("enter");
            assert_eq!(playing(&harness), (Kind::Classic, Some(Grade::Hard), Some(level)));
        }
    }

    #[test]
    fn a_variant_is_chosen_by_key_and_a_new_game_starts_on_the_same_choices() {
        let mut harness = Harness::at(Route::NewGame(Request::first(Kind::Classic)));
        harness.hides("Thermo").keys("left").shows("● Variant").keys("6 down left down space");
        harness.shows("[x] Diagonal").shows("diagonal holds each digit once").keys("enter");
        let context = &harness.app.context;
        let puzzle = &context.positions[context.playing.as_ref().unwrap()].puzzle;
        assert_eq!(puzzle.genre().to_string(), "6x6 diagonal");
        assert_eq!(crate::grade(puzzle).unwrap().grade(), Some(Grade::Easy));
        harness.keys("esc n").shows("[x] Diagonal").shows("● 6x6").shows("● Easy");
    }

    #[test]
    fn a_variant_that_cannot_be_says_why_and_is_not_started() {
        let mut harness = Harness::at(Route::NewGame(Request::first(Kind::Classic)));
        harness.click("Variant").click("5x5").shows("[x] Jigsaw").click("Windoku");
        harness.keys("enter").shows("Windoku does not fit a 5x5.");
        harness.click("9x9").shows("[ ] Jigsaw").click("Killer cages");
        harness.shows("Ready: medium windoku + killer.");
    }

    #[test]
    fn the_longest_list_of_techniques_fits() {
        for kind in Kind::ALL {
            Harness::at(Route::NewGame(Request::new(kind, Grade::Master))).shows("needs no guess");
        }
    }
}
