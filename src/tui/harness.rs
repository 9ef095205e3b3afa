//! Drives the whole interface without a terminal, so that tests read as before, keys, after.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

use super::app::{App, Errand};
use super::context::Display;
use super::event::Event;
use super::graphics::Graphics;
use super::keys::Key;
use super::picture::Picture;
use super::route::{Route, Source};
use super::theme::{Backdrop, Depth};
use crate::formats::Entry;
use crate::game::Game;
use crate::puzzle::{Cell, Puzzle};
use crate::store::Store;

pub(super) struct Harness {
    pub(super) app: App,
    pub(super) errand: Option<Errand>,
    inbox: Receiver<Event>,
    pub(super) buffer: Buffer,
    pub(super) picture: Option<Picture>,
    /// The clock stands still unless a test moves it.
    now: Instant,
    /// Last, so that it outlives the saver.
    pub(super) home: TempDir,
}

impl Harness {
    /// At 80x24, with an empty home folder.
    pub(super) fn at(route: Route) -> Harness {
        Harness::in_home(tempfile::tempdir().unwrap(), route)
    }

    pub(super) fn playing(puzzle: &Puzzle) -> Harness {
        Harness::configured("", puzzle)
    }

    /// Playing, with this text as `config.toml`.
    pub(super) fn configured(config: &str, puzzle: &Puzzle) -> Harness {
        let home = tempfile::tempdir().unwrap();
        if !config.is_empty() {
            std::fs::write(home.path().join("config.toml"), config).unwrap();
        }
        Harness::in_home(
            home,
            Route::Open(Source::Entry(Box::new(Entry::new(puzzle.clone())), None)),
        )
    }

    pub(super) fn in_home(home: TempDir, route: Route) -> Harness {
        let (events, inbox) = mpsc::channel();
        let size = Size::new(80, 24);
        let display = Display {
            size,
            depth: Depth::True,
            backdrop: Backdrop::Dark,
            needs_ascii: false,
            graphics: Graphics::after(&[]),
        };
        let mut app = App::new(Store::at(home.path()), route, display, &events);
        app.context.working_folder = home.path().to_owned();
        let buffer = Buffer::empty(Rect::from(size));
        let mut harness =
            Harness { app, errand: None, inbox, buffer, picture: None, now: Instant::now(), home };
        harness.send(Event::Wake);
        harness
    }

    /// Quits, and starts again in the same home folder.
    pub(super) fn restart(mut self, route: impl FnOnce(&Store) -> Route) -> Harness {
        self.app.save();
        drop(self.app);
        let route = route(&Store::at(self.home.path()));
        Harness::in_home(self.home, route)
    }

    /// Handles the event, lets every task that it starts finish, and draws.
    pub(super) fn send(&mut self, event: Event) -> &mut Harness {
        self.send_without_waiting(event);
        assert!(self.settle_within(Duration::from_secs(300)), "a task never ended");
        self.draw()
    }

    /// Hands over what tasks finish within the limit, and says whether all of them did.
    pub(super) fn settle_within(&mut self, limit: Duration) -> bool {
        let start = Instant::now();
        loop {
            let idle = !self.app.context.workers.are_busy();
            match self.inbox.try_recv() {
                Ok(event) => self.send_without_waiting(event),
                Err(_) if idle || start.elapsed() >= limit => return idle,
                Err(_) => std::thread::sleep(Duration::from_micros(200)),
            }
        }
    }

    pub(super) fn send_without_waiting(&mut self, event: Event) {
        if let Event::Resize(size) = event {
            self.buffer.resize(Rect::from(size));
        }
        self.app.handle(event, self.now);
        self.errand = self.app.take_errand().or(self.errand);
    }

    pub(super) fn draw(&mut self) -> &mut Harness {
        self.buffer.reset();
        self.picture = self.app.draw(&mut self.buffer);
        self
    }

    /// Presses keys, named as in the settings and parted by spaces: `"c 1 2 shift-down enter"`.
    pub(super) fn keys(&mut self, names: &str) -> &mut Harness {
        for name in names.split_whitespace() {
            self.send(Event::Key(Key::parse(name).unwrap_or_else(|| panic!("no key {name}"))));
        }
        self
    }

    /// Types the solution into the open game, which must be in the mode for digits.
    pub(super) fn solve(&mut self) -> &mut Harness {
        let game = self.game();
        for cell in game.puzzle().geometry().cells() - game.grid().filled() {
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            self.keys(&format!("g {row} {column} {}", game.solution().digit(cell)));
        }
        self
    }

    /// Runs a command through the palette.
    pub(super) fn command(&mut self, name: &str) -> &mut Harness {
        self.keys(&format!(": {} enter", crate::words::joined(name.chars(), " ")))
    }

    pub(super) fn resize(&mut self, width: u16, height: u16) -> &mut Harness {
        self.send(Event::Resize(Size { width, height }))
    }

    /// Lets so many seconds pass, waking once a second as the real loop does.
    pub(super) fn wait(&mut self, seconds: u64) -> &mut Harness {
        for _ in 0..seconds {
            self.skip(Duration::from_secs(1));
        }
        self
    }

    /// Lets time pass with no waking in between.
    pub(super) fn skip(&mut self, time: Duration) -> &mut Harness {
        self.now += time;
        self.send_without_waiting(Event::Wake);
        self.draw()
    }

    pub(super) fn mouse(&mut self, kind: MouseEventKind, at: Position) -> &mut Harness {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column: at.x,
            row: at.y,
            modifiers: KeyModifiers::NONE,
        }))
    }

    /// Clicks on the first place where the screen shows this text.
    pub(super) fn click(&mut self, text: &str) -> &mut Harness {
        let screen = self.text();
        let found = (0..)
            .zip(screen.lines())
            .find_map(|(y, line)| Some((line[..line.find(text)?].chars().count(), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.mouse(MouseEventKind::Down(MouseButton::Left), Position::new(x as u16, y))
    }

    /// The middle of the cell, on a screen with a board.
    pub(super) fn middle_of(&self, cell: Cell) -> Position {
        let area = self.area_of(cell);
        Position::new(area.x + area.width / 2, area.y + area.height / 2)
    }

    fn area_of(&self, cell: Cell) -> Rect {
        let layout = self.app.context.board_layout();
        layout.cell_size.cell(layout.board, cell)
    }

    /// Each row of the cell as it is drawn.
    pub(super) fn cell_rows(&self, cell: Cell) -> Vec<String> {
        let text = |row: Rect| row.positions().map(|at| self.buffer[at].symbol()).collect();
        self.area_of(cell).rows().map(text).collect()
    }

    /// The middle row of the cell as it is drawn, trimmed.
    pub(super) fn cell_text(&self, cell: Cell) -> String {
        let rows = self.cell_rows(cell);
        rows[rows.len() / 2].trim().to_owned()
    }

    pub(super) fn cell_style(&self, cell: Cell) -> ratatui::style::Style {
        self.style_at(self.middle_of(cell))
    }

    pub(super) fn style_at(&self, position: Position) -> ratatui::style::Style {
        self.buffer[position].style()
    }

    pub(super) fn text(&self) -> String {
        let row =
            |row: Rect| row.positions().map(|at| self.buffer[at].symbol()).collect::<String>();
        self.buffer.area.rows().map(|area| row(area).trim_end().to_owned() + "\n").collect()
    }

    /// Asserts that the screen shows the words, wherever their lines break.
    #[track_caller]
    pub(super) fn shows(&mut self, words: &str) -> &mut Harness {
        assert!(self.has(words), "no {words:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub(super) fn hides(&mut self, words: &str) -> &mut Harness {
        assert!(!self.has(words), "{words:?} in\n{}", self.text());
        self
    }

    pub(super) fn has(&self, words: &str) -> bool {
        let squeezed = |text: &str| crate::words::joined(text.split_whitespace(), " ");
        // Beside a board, the panel's lines break among the board's.
        let panel = self.app.context.board_layout().panel.intersection(self.buffer.area);
        let row = |row: Rect| row.positions().map(|at| self.buffer[at].symbol()).collect();
        let panel: Vec<String> = panel.rows().map(row).collect();
        [self.text(), panel.join(" ")].iter().any(|text| squeezed(text).contains(&squeezed(words)))
    }

    /// The open game, as it was last handed to the saver.
    pub(super) fn game(&self) -> Game {
        let context = &self.app.context;
        context.store.open_game(context.playing.as_ref().unwrap()).unwrap().game
    }
}
