//! The saved games: a list to resume or delete from, with a preview of the chosen one.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::daily::today;
use crate::store::{GameId, GameList, SavedGame, UndeleteError, UnusableSave};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Target};
use crate::tui::keys::Command;
use crate::tui::route::{Message, Route, Source};
use crate::tui::screen::{Next, Screen};
use crate::tui::task::Task;
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::{Choice, Picked, draw_item, draw_scroll_bar, in_view};
use crate::tui::widgets::naming::game_name;
use crate::tui::widgets::page::{draw_centred, draw_page};
use crate::tui::widgets::preview::{LIST_AND_PREVIEW, browse, draw_preview, split_for_preview};
use crate::tui::widgets::question::{answer, draw_question};
use crate::tui::widgets::text::{clock, wrapped};
use crate::words::counted;

/// Two lines and a gap.
const ITEM_HEIGHT: u16 = 3;
const LIST_WIDTH: u16 = 36;

pub(super) fn open(context: &mut Context) -> Box<dyn Screen> {
    Box::new(Saves {
        listing: Some(start_listing(context)),
        undeleting: None,
        returned: None,
        has_deleted: false,
        saves: Vec::new(),
        choice: Choice::default(),
        asking: false,
    })
}

fn start_listing(context: &Context) -> Task<GameList> {
    let store = context.store.clone();
    context.workers.spawn(move |_| store.list_games())
}

struct Saves {
    listing: Option<Task<GameList>>,
    undeleting: Option<Task<Result<GameId, UndeleteError>>>,
    /// The game that has just come back, to choose once it is listed.
    returned: Option<GameId>,
    has_deleted: bool,
    saves: Vec<Save>,
    choice: Choice,
    /// Whether to delete the chosen one.
    asking: bool,
}

enum Save {
    Game(Box<SavedGame>),
    Unusable(UnusableSave),
}

impl Save {
    fn id(&self) -> &GameId {
        match self {
            Save::Game(game) => &game.id,
            Save::Unusable(file) => &file.id,
        }
    }

    fn name(&self) -> String {
        match self {
            Save::Game(game) => game_name(&game.puzzle, &game.about),
            Save::Unusable(file) => file.id.to_string(),
        }
    }

    /// The line under its name, in a list so wide.
    fn details(&self, width: u16, today: Date, theme: &Theme) -> Line<'static> {
        let game = match self {
            Save::Game(game) => game,
            Save::Unusable(file) => {
                // The particulars are beside the list.
                let gist = file.reason.split(['(', ':']).next().unwrap_or_default();
                return Line::styled(format!("✗ {gist}"), theme.error);
            }
        };
        let when = if game.open_elsewhere {
            Span::styled("open elsewhere", theme.warning)
        } else {
            let played = game.last_played.to_zoned_datetime(TimeZone::system());
            let pattern = match played.date() {
                day if day == today => "today %H:%M",
                day if today.yesterday().is_ok_and(|eve| eve == day) => "yesterday",
                day if day.year() == today.year() => "%-d %b",
                _ => "%-d %b %Y",
            };
            Span::styled(played.strftime(pattern).to_string(), theme.faint)
        };
        let (percent, length) = (game.percent_filled(), usize::from(width.saturating_sub(31)));
        let length = length.min(20);
        let done = (percent * length).div_ceil(100);
        Line::from(vec![
            Span::styled("━".repeat(done), theme.accent),
            Span::styled("─".repeat(length - done), theme.faded),
            Span::raw(format!("{percent:>4}% {:>6}  ", clock(game.elapsed))),
            when,
        ])
    }

    fn draw_beside(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme();
        match self {
            Save::Game(game) => draw_preview(canvas, area, &game.puzzle, &game.entries),
            Save::Unusable(UnusableSave { id, reason }) => {
                let mut lines = vec![Line::styled("This save cannot be used", theme.error)];
                lines.push(Line::default());
                lines.extend(wrapped(&format!("{id} {reason}."), area.width, theme.screen));
                lines.push(Line::default());
                let advice = "If it is damaged, opening it sets it aside, and offers the \
                              previous good copy if there is one.";
                lines.extend(wrapped(advice, area.width, theme.faint));
                canvas.lines(area, lines);
            }
        }
    }

    fn what_goes(&self, undo_key: &str) -> String {
        let what = match self {
            Save::Game(game) => {
                let (name, percent) = (self.name(), game.percent_filled());
                format!("{name}, {percent}% filled in {}", clock(game.elapsed))
            }
            Save::Unusable(file) => format!("{} and its previous copy both go", file.id),
        };
        format!("{what}. For 30 days, {undo_key} in this list brings it back.")
    }
}

impl Saves {
    fn chosen(&self) -> Option<&Save> {
        self.saves.get(self.choice.0)
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, today) = (canvas.theme(), today());
        let shown = in_view(self.choice.0, self.saves.len(), (area.height + 1) / ITEM_HEIGHT);
        draw_scroll_bar(canvas, area, shown.clone(), self.saves.len());
        for (y, index) in (area.y..).step_by(ITEM_HEIGHT.into()).zip(shown) {
            let (save, row) = (&self.saves[index], Rect { y, height: 1, ..area });
            let name = Line::from(Span::styled(save.name(), theme.heading));
            draw_item(canvas, row, index, name, index == self.choice.0);
            let below = Rect { x: row.x + 3, y: y + 1, width: row.width - 3, height: 1 };
            canvas.render(save.details(area.width, today, theme), below);
            canvas.clickable(below, Target::Item(index));
        }
    }

    fn delete_chosen(&mut self, context: &mut Context) -> Next {
        let Some(id) = self.chosen().map(Save::id) else { return Next::Stay };
        if let Err(error) = context.saver.delete_game(id) {
            return Next::Go(Route::Message(Message::new("This game cannot be deleted", [error])));
        }
        context.playing.take_if(|playing| playing == id);
        context.positions.remove(id);
        self.saves.remove(self.choice.0);
        self.has_deleted = true;
        self.keep_choice_in_list();
        Next::Stay
    }

    fn keep_choice_in_list(&mut self) {
        self.choice.0 = self.choice.0.min(self.saves.len().saturating_sub(1));
    }
}

impl Screen for Saves {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let theme = canvas.theme();
        let undo = self.has_deleted.then(|| KeyHint::new(Command::Undo, "undelete"));
        let Some(chosen) = self.chosen() else {
            let keys = [KeyHint::new(Command::NewGame, "new game"), KeyHint::back()];
            let keys: Vec<_> = undo.into_iter().chain(keys).collect();
            let area = draw_page(canvas, Title::new("Saved games"), &keys, LIST_AND_PREVIEW);
            let lines = match self.listing {
                Some(_) => vec![Line::raw("Reading the saved games…")],
                None => vec![
                    Line::styled("No games in progress", theme.heading),
                    Line::default(),
                    Line::styled("Every game is saved as you play, and waits here.", theme.faint),
                ],
            };
            return draw_centred(canvas, area, lines);
        };
        let mut keys = vec![
            KeyHint::up_down("choose"),
            KeyHint::new(Command::Confirm, "resume"),
            KeyHint::new(Command::Erase, "delete"),
            KeyHint::new(Command::NewGame, "new game"),
            KeyHint::back(),
        ];
        keys.splice(3..3, undo);
        let right = Line::raw(counted(self.saves.len(), "game"));
        let title = Title { right, ..Title::new("Saved games") };
        let area = draw_page(canvas, title, &keys, LIST_AND_PREVIEW);
        let [list, beside] = split_for_preview(area, LIST_WIDTH);
        self.draw_list(canvas, list);
        chosen.draw_beside(canvas, beside);
        if self.asking {
            let detail = chosen.what_goes(&context.look.keymap.name(Command::Undo));
            draw_question(canvas, "Delete this game?", &detail, ["delete", "keep"]);
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if self.asking {
            let Some(yes) = answer(&input) else { return Next::Unhandled };
            self.asking = false;
            return if yes { self.delete_chosen(context) } else { Next::Stay };
        }
        match browse(&mut self.choice, &input, self.saves.len()) {
            Picked::Item(index) => {
                Next::Go(Route::Open(Source::Saved(self.saves[index].id().clone())))
            }
            Picked::Moved => Next::Stay,
            Picked::Nothing if input == Input::Command(Command::Erase) => {
                self.asking = self.chosen().is_some();
                Next::Stay
            }
            Picked::Nothing if input == Input::Command(Command::Undo) && self.has_deleted => {
                let store = context.store.clone();
                self.undeleting = Some(context.workers.spawn(move |_| store.undelete_game()));
                Next::Stay
            }
            Picked::Nothing => Next::Unhandled,
        }
    }

    fn update(&mut self, context: &mut Context) -> Next {
        if let Some(undeleted) = self.undeleting.as_ref().and_then(Task::take) {
            self.undeleting = None;
            match undeleted {
                Ok(id) => (self.returned, self.listing) = (Some(id), Some(start_listing(context))),
                Err(error) => {
                    return Next::Go(Route::Message(Message::new("No game came back", [error])));
                }
            }
        }
        if let Some(GameList { games, unusable, has_deleted }) =
            self.listing.as_ref().and_then(Task::take)
        {
            let games = games.into_iter().map(|game| Save::Game(Box::new(game)));
            self.saves = games.chain(unusable.into_iter().map(Save::Unusable)).collect();
            (self.listing, self.has_deleted) = (None, has_deleted);
            let returned = self.returned.take();
            let place = self.saves.iter().position(|save| Some(save.id()) == returned.as_ref());
            self.choice.0 = place.unwrap_or(self.choice.0);
            self.keep_choice_in_list();
        }
        Next::Stay
    }

    fn uncover(&mut self, context: &mut Context) {
        // The list may change, and the answer must not fall on another game.
        self.asking = false;
        self.listing = Some(start_listing(context));
    }

    fn is_asking(&self) -> bool {
        self.asking
    }

    fn is_waiting(&self) -> bool {
        self.listing.is_some() || self.undeleting.is_some()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use crate::game::testing::{small_classic, small_killer};
    use crate::puzzle::notation::cell;
    use crate::store::Store;
    use crate::tui::harness::Harness;
    use crate::tui::route::{Route, Source};

    /// A classic with one entry, and then a killer, which is still open.
    fn two_games() -> Harness {
        let mut first = Harness::playing(small_classic().puzzle());
        first.keys("1").wait(5);
        let killer = Box::new(crate::formats::Entry::new(small_killer().puzzle().clone()));
        let mut harness = first.restart(|_| Route::Open(Source::Entry(killer, None)));
        harness.keys("S");
        harness
    }

    #[test]
    fn games_are_listed_with_a_preview_and_resumed() {
        let mut harness = two_games();
        harness.shows("2 games").shows("› Killer").shows("10% 00:05 today").shows("┏12━┯");
        harness.keys("down").shows("› Classic").shows("┃ 1 │   │   ┃   │ 5 │").hides("┏12");
        harness.keys("enter");
        assert_eq!(harness.game().moves_made(), 1);
    }

    #[test]
    fn a_click_chooses_and_a_second_resumes() {
        two_games().click("Classic").shows("Saved games").click("Classic").shows("DIGITS");
    }

    #[test]
    fn deleting_asks_first_and_closes_the_open_game() {
        let mut harness = two_games();
        harness.keys("delete").shows("Delete this game?").click("Esc keep").shows("2 games");
        harness.keys("delete enter").shows("1 game").hides("Killer");
        assert_eq!(harness.app.context.playing, None);
        harness.keys("esc").shows("New classic");
        let mut harness = harness.restart(|_| Route::Saves);
        harness.shows("1 game").keys("delete enter").shows("No games in progress");
        harness.keys("delete enter down").shows("No games in progress");
    }

    #[test]
    fn deleted_games_come_back_last_first_even_in_a_later_run() {
        let mut harness = two_games();
        harness.hides("undelete").keys("u delete").shows("For 30 days, u");
        harness.keys("enter u").shows("2 games").shows("› Killer").hides("undelete");
        harness.keys("delete enter delete enter").shows("No games").shows("u undelete");

        let mut harness = harness.restart(|_| Route::Saves);
        harness.keys("u").shows("1 game").shows("› Classic");
        harness.keys("u").shows("2 games").shows("› Killer").hides("undelete");
        assert_eq!(harness.keys("down enter").game().moves_made(), 1);
    }

    #[test]
    fn a_damaged_game_stays_listed_when_its_previous_copy_is_declined() {
        let mut harness = Harness::playing(small_classic().puzzle());
        for keys in ["1", "right 2"] {
            harness.keys(keys).app.context.saver.flush().unwrap();
        }
        let save = format!("saves/{}.toml", harness.app.context.playing.as_ref().unwrap());
        let save = harness.home.path().join(save);
        let mut harness = harness.restart(|_| {
            fs::write(save, "torn").unwrap();
            Route::Saves
        });
        harness.keys("enter").shows("restore the previous good copy").keys("esc").shows("1 game");
        let mut harness = harness.restart(|_| Route::Saves);
        assert_eq!(harness.shows("› Classic").keys("enter").cell_text(cell("r1c1")), "1");
    }

    #[test]
    fn a_game_that_is_open_elsewhere_says_so_and_is_not_deleted() {
        let mut harness = two_games().restart(|_| Route::Menu);
        let other = Store::at(harness.home.path());
        let _open = other.open_game(&other.last_game().unwrap()).unwrap();
        harness.keys("S").shows("open elsewhere").keys("delete enter").shows("cannot be deleted");
        harness.keys("enter").shows("2 games");
    }

    #[test]
    fn damaged_and_newer_files_give_their_reasons() {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("saves")).unwrap();
        fs::write(home.path().join("saves/torn.toml"), "version = 1\ngivens = \"12").unwrap();
        fs::write(home.path().join("saves/later.toml"), "version = 99\n").unwrap();
        let mut harness = Harness::in_home(home, Route::Saves);
        harness.shows("✗ is damaged").shows("✗ was written by a newer");
        harness.keys("enter").shows("This game cannot be opened");
    }
}
