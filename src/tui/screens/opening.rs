//! The wait while a game is generated, checked or read. It is seldom long enough to be seen.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::play::Play;
use crate::cancel::Cancel;
use crate::formats::{Entry, Reader};
use crate::game::{About, Game};
use crate::generate::{GenerateError, Request, fresh_seed, generate_until};
use crate::puzzle::{CellSet, Puzzle, Solution};
use crate::reading::proving;
use crate::search::unique_solution;
use crate::store::{GameId, OpenError, OpenGame, Store};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, NewPuzzle};
use crate::tui::input::Input;
use crate::tui::keys::Command;
use crate::tui::route::{Collection, Message, Route, Source};
use crate::tui::screen::{Next, Screen};
use crate::tui::task::Task;
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::page::{draw_centred, draw_page};

/// The game, or where to go instead.
type Opened = Result<Box<OpenGame>, Box<Route>>;

pub(super) struct Opening {
    doing: String,
    work: Work,
}

enum Work {
    /// A puzzle that may have been started on before it was asked for.
    Generating(NewPuzzle, Request),
    Opening(Task<Opened>),
}

impl Opening {
    pub(super) fn new(source: Source, context: &mut Context) -> Opening {
        let doing = match &source {
            Source::New(request, _) => {
                format!("Making a new {} {}…", request.grade, request.genre())
            }
            Source::Daily(daily) => format!("Making the day's {} {}…", daily.tier.id(), daily.kind),
            Source::Entry(..) | Source::Text(_) => "Checking the puzzle…".to_owned(),
            Source::Game(_) | Source::Saved(_) | Source::Previous(_) | Source::SaveFile(_) => {
                "Opening the game…".to_owned()
            }
        };
        let work = match source {
            Source::New(request, None) => Work::Generating(context.new_puzzle(request), request),
            source => Opener::start(context, |opener| opener.open(source)),
        };
        Opening { doing, work }
    }
}

impl Screen for Opening {
    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let area = draw_page(
            canvas,
            Title::new("ninefold"),
            &[KeyHint::new(Command::Close, "cancel")],
            Size::MAX,
        );
        draw_centred(canvas, area, vec![Line::raw(&self.doing)]);
    }

    fn handle(&mut self, _input: Input, _context: &mut Context) -> Next {
        Next::Unhandled
    }

    fn update(&mut self, context: &mut Context) -> Next {
        match &self.work {
            Work::Generating(task, request) => {
                if let Some(puzzle) = task.take() {
                    let about = About { grade: Some(request.grade), ..About::default() };
                    self.work = Opener::start(context, |opener| opener.generated(puzzle, about));
                }
                Next::Stay
            }
            Work::Opening(task) => match task.take() {
                None => Next::Stay,
                Some(Ok(open)) => Next::Begin(Box::new(|context, listed| {
                    Box::new(Play::new(*open, listed, context))
                })),
                Some(Err(route)) => Next::Replace(*route),
            },
        }
    }

    fn is_waiting(&self) -> bool {
        true
    }
}

/// The slow part, on a worker.
struct Opener {
    store: Store,
    fill_notes: bool,
    cancel: Cancel,
}

impl Opener {
    fn start(context: &Context, work: impl FnOnce(Opener) -> Opened + Send + 'static) -> Work {
        let (store, fill_notes) = (context.store.clone(), context.settings.fill_notes_at_start);
        Work::Opening(
            context
                .workers
                .spawn(move |cancel| work(Opener { store, fill_notes, cancel: cancel.clone() })),
        )
    }

    fn open(&self, source: Source) -> Opened {
        match source {
            Source::New(request, seed) => {
                let puzzle =
                    generate_until(&request, seed.unwrap_or_else(fresh_seed), &self.cancel);
                let again = puzzle.as_ref().ok().filter(|_| seed.is_some());
                if let Some(id) = again.and_then(|puzzle| self.store.find_puzzle(puzzle)) {
                    return self.saved(id);
                }
                self.generated(puzzle, About { grade: Some(request.grade), ..About::default() })
            }
            Source::Daily(daily) => match self.store.find_daily(daily) {
                Some(id) => self.saved(id),
                None => {
                    let (request, seed) = daily.recipe();
                    self.generated(generate_until(&request, seed, &self.cancel), daily.about())
                }
            },
            Source::Entry(entry, solution) => self.entry(*entry, solution),
            Source::Game(game) => Ok(self.fresh(*game)),
            Source::Text(text) => {
                let mut pasted = Collection::read(
                    "Pasted puzzles".to_owned(),
                    proving(Reader::from_text(&text)).or_as_drawn(),
                );
                match pasted.take_only_entry() {
                    Some(entry) => self.entry(entry, None),
                    None if pasted.entries.is_empty() => {
                        Err(refusal("That paste is not a puzzle", pasted.omissions))
                    }
                    None => Err(Box::new(Route::Collection(pasted))),
                }
            }
            Source::Saved(id) => self.saved(id),
            Source::Previous(id) => unless_unopened(self.store.restore_previous(&id), None),
            Source::SaveFile(path) => unless_unopened(self.store.open_copy(&path), None),
        }
    }

    fn saved(&self, id: GameId) -> Opened {
        unless_unopened(self.store.open_game(&id), Some(id))
    }

    fn generated(&self, puzzle: Result<Puzzle, GenerateError>, about: About) -> Opened {
        let puzzle = puzzle.map_err(|error| refusal("No puzzle was made", [error]))?;
        let solution = self.solve(&puzzle)?;
        Ok(self.fresh(Game::new(puzzle, solution, about)))
    }

    /// A puzzle that is under way goes on where it was, unless it brings progress of its own.
    fn entry(&self, entry: Entry, solution: Option<Solution>) -> Opened {
        if entry.progress.is_none()
            && let Some(id) = self.store.find_puzzle(&entry.puzzle)
        {
            return self.saved(id);
        }
        let solution = match solution {
            None if entry.puzzle.drawn().is_none() => Some(self.solve(&entry.puzzle)?),
            known => known,
        };
        let about = About {
            title: entry.title,
            author: entry.author,
            rules: entry.rules,
            ..About::default()
        };
        let mut game = Game::start(entry.puzzle, solution, about);
        if let Some(progress) = entry.progress {
            game.bring_in(&progress.entries, &progress.notes);
        }
        Ok(self.fresh(game))
    }

    fn solve(&self, puzzle: &Puzzle) -> Result<Solution, Box<Route>> {
        unique_solution(puzzle, &self.cancel)
            .map_err(|improper| refusal("This puzzle cannot be played", [improper]))
    }

    fn fresh(&self, mut game: Game) -> Box<OpenGame> {
        if self.fill_notes && game.moves_made() == 0 {
            game.fill_notes(CellSet::ALL);
        }
        Box::new(OpenGame { game, slot: self.store.new_slot() })
    }
}

fn unless_unopened(opened: Result<OpenGame, OpenError>, id: Option<GameId>) -> Opened {
    opened.map(Box::new).map_err(|error| {
        let restorable =
            id.filter(|_| matches!(error, OpenError::Damaged { can_restore: true, .. }));
        let offer = restorable.map(|id| ("restore the previous good copy", Source::Previous(id)));
        Box::new(Route::Message(Message {
            offer,
            ..Message::new("This game cannot be opened", [error])
        }))
    })
}

fn refusal(title: &str, reasons: impl IntoIterator<Item: ToString>) -> Box<Route> {
    Box::new(Route::Message(Message::new(title, reasons)))
}
