//! The whole interface as a value: events go in, frames come out. It never touches the terminal.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::canvas::{Canvas, Targets};
use super::context::{Context, Display};
use super::event::Event;
use super::input::{Input, Target};
use super::keys::{Command, Direction, Key};
use super::picture::Picture;
use super::route::{Message, Route, Source, Study};
use super::screen::{Next, Typing};
use super::stack::Stack;
use super::stopwatch::Stopwatch;
use super::widgets::layout::SMALLEST;
use super::widgets::page::draw_centred;
use super::widgets::text::wrapped;
use crate::generate::Request;
use crate::puzzle::Kind;
use crate::store::{Notice, Store, WriteError};

/// A wait shorter than this is not drawn, so that quick work does not flicker.
const UNSEEN_WAIT: Duration = Duration::from_millis(25);
/// Until a wait has lasted this long, Esc or quit is taken as typed ahead, and keeps its turn.
const NOTICED_WAIT: Duration = Duration::from_millis(300);

/// What the app needs the real terminal, or the process, to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Errand {
    Redraw,
    /// Set the terminal's modes again, since the shell has had it.
    Reclaim,
    Suspend,
    Quit,
}

pub(super) struct App {
    pub(super) context: Context,
    stack: Stack,
    /// Keys and pastes that the top screen is not ready for.
    typed_ahead: VecDeque<Event>,
    waiting_since: Option<Instant>,
    stopwatch: Stopwatch,
    focused: bool,
    /// Whether the player has had a frame with the question that is open.
    question_shown: bool,
    /// It covers the key bar until the next key or click.
    remark: Option<String>,
    targets: Targets,
    save_failure: Option<WriteError>,
    errand: Option<Errand>,
}

impl App {
    pub(super) fn new(store: Store, route: Route, display: Display, events: &Sender<Event>) -> App {
        let (mut context, problems) = Context::new(store, display, events);
        let mut stack = Stack::new(route, &mut context);
        if !problems.is_empty() {
            let sequel = "Until that is mended, the defaults stand in for it.".to_owned();
            let paragraphs = problems.iter().map(ToString::to_string).chain([sequel]);
            stack.go(
                Route::Message(Message::new("A mistake in the settings", paragraphs)),
                &mut context,
            );
        }
        App {
            context,
            stack,
            typed_ahead: VecDeque::new(),
            waiting_since: None,
            stopwatch: Stopwatch::default(),
            focused: true,
            question_shown: false,
            remark: None,
            targets: Targets::default(),
            save_failure: None,
            errand: None,
        }
    }

    pub(super) fn handle(&mut self, event: Event, now: Instant) {
        if event == Event::Continued {
            self.discard_time();
        }
        let played = self.stopwatch.lap(now, false);
        self.stack.top_mut().add_time(played);
        self.context.animation.advance(now);
        self.receive(event);
        self.catch_up(now);
        self.stopwatch.lap(now, self.timer().is_some());
    }

    /// The most pressing errand since the last call.
    pub(super) fn take_errand(&mut self) -> Option<Errand> {
        self.errand.take()
    }

    /// How long the loop may sleep if no event comes.
    pub(super) fn patience(&self) -> Option<Duration> {
        let to_next_second = |time: Duration| {
            Duration::from_secs(time.as_secs().saturating_add(1)).saturating_sub(time)
        };
        let waiting = self.waiting_since.map(|_| UNSEEN_WAIT);
        waiting.or(self.context.animation.patience()).or(self.timer().map(to_next_second))
    }

    /// Whether a frame drawn now would only flash by.
    pub(super) fn is_between_frames(&self, now: Instant) -> bool {
        self.waiting_since.is_some_and(|since| now < since + UNSEEN_WAIT)
    }

    /// Leaves the time since the last event uncounted.
    pub(super) fn discard_time(&mut self) {
        self.stopwatch = Stopwatch::default();
    }

    pub(super) fn save(&mut self) {
        self.stack.top_mut().save(&mut self.context);
    }

    /// Draws the frame's text, and returns its picture if it has one.
    pub(super) fn draw(&mut self, buffer: &mut Buffer) -> Option<Picture> {
        self.context.display.size = buffer.area.as_size();
        let mut canvas = Canvas::new(buffer, &self.context.look);
        let (area, theme) = (canvas.area(), canvas.theme());
        if self.fits() {
            self.stack.top().draw(&mut canvas, &self.context);
            // A board of another shape than the last one needs another layout.
            if let Some(frame) = canvas.frame.filter(|&frame| frame != self.context.frame) {
                self.context.frame = frame;
                buffer.reset();
                return self.draw(buffer);
            }
            self.question_shown = self.stack.top().is_asking();
            if let Some(remark) = &self.remark {
                let place = Rect { y: area.bottom() - 1, height: 1, ..area };
                canvas.clear(place, theme.bar);
                canvas.render(Line::styled(format!(" {remark}"), theme.heading), place);
            }
        } else {
            let text = format!(
                "ninefold needs {}x{}. This terminal is {}x{}.",
                SMALLEST.width, SMALLEST.height, area.width, area.height
            );
            draw_centred(&mut canvas, area, wrapped(&text, area.width, theme.heading));
        }
        if let Some(failure) = &self.save_failure {
            // The mode and the timer, at the right, stay in view.
            let place = Rect { width: area.width.saturating_sub(20), height: 1, ..area };
            canvas.clear(place, theme.cursor_conflict);
            canvas.render(Line::from(format!(" Not saving: {}", cause_first(failure))), place);
        }
        let picture;
        (self.targets, picture) = canvas.finish();
        picture
    }

    fn fits(&self) -> bool {
        let size = self.context.display.size;
        size.width >= SMALLEST.width && size.height >= SMALLEST.height
    }

    /// The time on the timer, if the player can see the board and is at it.
    fn timer(&self) -> Option<Duration> {
        self.stack.top().timer().filter(|_| self.focused && self.fits())
    }

    fn receive(&mut self, event: Event) {
        match event {
            Event::Key(key) | Event::BurstKey(key) if !self.fits() => self.press_unseen(key),
            Event::Paste(_) | Event::Mouse(_) if !self.fits() => {}
            Event::Key(_) | Event::BurstKey(_) | Event::Paste(_) => {
                // Some terminals never report that focus has come back.
                self.focused = true;
                self.typed_ahead.push_back(event);
            }
            Event::Mouse(mouse) => {
                if let Some(input) = self.pointed_at(mouse).filter(|_| self.typed_ahead.is_empty())
                {
                    self.focused = true;
                    self.context.has_clicked |= matches!(mouse.kind, MouseEventKind::Down(_));
                    self.give(input);
                }
            }
            Event::Resize(size) => self.context.display.size = size,
            Event::Focus(focused) => self.focused = focused,
            Event::Report(report) => self.context.hear(report),
            Event::Remark(remark) => self.remark = Some(remark.to_owned()),
            Event::Saver(Notice::Failing(failure)) => self.save_failure = Some(failure),
            Event::Saver(Notice::Recovered) => self.save_failure = None,
            Event::Saver(Notice::SetAside(text)) => {
                self.follow(Next::Go(Route::Message(Message::new("A file was set aside", [text]))));
            }
            Event::Suspend => self.send_on(Errand::Suspend),
            Event::Continued => self.send_on(Errand::Reclaim),
            Event::End => self.send_on(Errand::Quit),
            Event::Wake => {}
        }
    }

    /// Lets the top screen collect its tasks, and gives it every key that it is ready for.
    fn catch_up(&mut self, now: Instant) {
        while self.errand != Some(Errand::Quit) {
            match self.stack.top_mut().update(&mut self.context) {
                Next::Stay | Next::Unhandled => {}
                next => {
                    self.follow(next);
                    continue;
                }
            }
            let waiting = self.stack.top().is_waiting();
            self.waiting_since = waiting.then(|| self.waiting_since.unwrap_or(now));
            let event = match self.waiting_since {
                None => self.typed_ahead.pop_front(),
                Some(since) if now >= since + NOTICED_WAIT => self.skip_to_interruption(),
                Some(_) => None,
            };
            match event {
                Some(Event::Key(key)) => self.press(key, self.question_shown),
                Some(Event::BurstKey(key)) => self.press(key, false),
                Some(Event::Paste(text)) => self.give(Input::Paste(text)),
                _ => break,
            }
        }
    }

    /// The first key that should not wait. Those before it were meant for what it cancels.
    fn skip_to_interruption(&mut self) -> Option<Event> {
        let place = self.typed_ahead.iter().position(|event| {
            let (Event::Key(key) | Event::BurstKey(key)) = event else { return false };
            matches!(
                self.context.look.keymap.command(*key),
                Some(Command::Close | Command::Quit | Command::Suspend)
            )
        })?;
        self.typed_ahead.drain(..=place).next_back()
    }

    /// While the terminal is too small to show what a key does, the only keys are the ways out.
    fn press_unseen(&mut self, key: Key) {
        match self.context.look.keymap.command(key) {
            Some(Command::Quit) => self.send_on(Errand::Quit),
            Some(Command::Suspend) => self.send_on(Errand::Suspend),
            Some(Command::Redraw) => self.send_on(Errand::Redraw),
            _ => {}
        }
    }

    /// A key `can_agree` if the player may have pressed it with the open question in front of them.
    fn press(&mut self, key: Key, can_agree: bool) {
        self.remark = None;
        self.context.animation.stop();
        let keymap = &self.context.look.keymap;
        let typed = match self.stack.top().typing() {
            Typing::Commands => None,
            _ if key.code == KeyCode::Backspace => Some(Input::Command(Command::Erase)),
            Typing::Figures => keymap.figure(key).map(Input::Figure),
            Typing::Text => key.character().map(Input::Text),
        };
        match (typed.or(keymap.command(key).map(Input::Command)), key.without_alt()) {
            (Some(Input::Command(Command::Confirm)), _)
                if !can_agree && self.stack.top().is_asking() => {}
            (Some(input), _) => self.give(input),
            (None, Some(plain)) => {
                self.typed_ahead.push_front(Event::BurstKey(plain));
                self.typed_ahead.push_front(Event::BurstKey(Key::ESC));
            }
            (None, None) => self.remark = keymap.advice(key),
        }
    }

    fn pointed_at(&self, mouse: MouseEvent) -> Option<Input> {
        let adding = mouse
            .modifiers
            .intersects(KeyModifiers::CONTROL | KeyModifiers::ALT | KeyModifiers::SHIFT);
        let target =
            self.targets.at(self.context.look.spot(Position::new(mouse.column, mouse.row)));
        Some(match (mouse.kind, target.and_then(Target::cell)) {
            (MouseEventKind::ScrollUp, _) => Input::Command(Command::Move(Direction::Up)),
            (MouseEventKind::ScrollDown, _) => Input::Command(Command::Move(Direction::Down)),
            (MouseEventKind::Down(MouseButton::Right), Some(cell)) => Input::AddClick(cell),
            (MouseEventKind::Down(MouseButton::Left), Some(cell)) if adding => {
                Input::AddClick(cell)
            }
            (MouseEventKind::Down(MouseButton::Left), _) => match target? {
                Target::Command(command) => Input::Command(command),
                target => Input::Click(target),
            },
            (MouseEventKind::Drag(MouseButton::Left), Some(cell)) => Input::Drag(cell),
            _ => return None,
        })
    }

    fn give(&mut self, input: Input) {
        self.remark = None;
        self.context.animation.stop();
        // It goes past the screen, so that it works in any dialog and closes none.
        if input == Input::Command(Command::SwitchBoard) {
            self.remark = self.context.switch_board().map(str::to_owned);
            return;
        }
        let next = match self.stack.top_mut().handle(input.clone(), &mut self.context) {
            Next::Unhandled => self.meaning_anywhere(input),
            next => next,
        };
        self.follow(next);
        self.question_shown &= self.stack.top().is_asking();
    }

    fn meaning_anywhere(&mut self, input: Input) -> Next {
        let command = match input {
            Input::Command(command) => command,
            Input::Paste(text) => return Next::Go(Route::Open(Source::Text(text))),
            _ => return Next::Stay,
        };
        Next::Go(match command {
            Command::Menu => Route::Menu,
            Command::NewGame => Route::NewGame(Request::first(Kind::Classic)),
            Command::Daily => Route::Daily,
            Command::Saves => Route::Saves,
            Command::Statistics => Route::Statistics,
            Command::Learn => Route::Learn(None),
            _ if let Some(study) = Study::for_command(command) => Route::Study(study, None),
            Command::Review => {
                let words = "A review comes after a game, if it has moves and its rules are known.";
                self.remark = Some(words.to_owned());
                return Next::Stay;
            }
            Command::Editor | Command::SetClues | Command::SetTitle => Route::Editor(None),
            Command::Settings => Route::Settings,
            Command::Help => Route::Help(self.stack.top().own_keys()),
            Command::Palette => Route::Palette,
            Command::Close => return Next::Close,
            Command::Redraw => return self.stay_for(Errand::Redraw),
            Command::Suspend => return self.stay_for(Errand::Suspend),
            Command::Quit => return self.stay_for(Errand::Quit),
            _ => return Next::Stay,
        })
    }

    fn stay_for(&mut self, errand: Errand) -> Next {
        self.send_on(errand);
        Next::Stay
    }

    fn send_on(&mut self, errand: Errand) {
        self.errand = self.errand.max(Some(errand));
    }

    fn follow(&mut self, next: Next) {
        let (stack, context) = (&mut self.stack, &mut self.context);
        match next {
            Next::Stay | Next::Unhandled => return,
            Next::Close => stack.close(context),
            Next::CloseAndRun(command) => {
                stack.close(context);
                self.give(Input::Command(command));
            }
            Next::Go(route) => stack.go(route, context),

            Next::Replace(route) => stack.replace(route, context),
            Next::Begin(start) => stack.begin(start, context),
        }
        // These belong to a screen that has gone.
        self.targets = Targets::default();
    }
}

/// The title bar may be too short for a path, so the cause leads.
fn cause_first(failure: &WriteError) -> String {
    match failure {
        WriteError::File { path, cause } => format!("{cause}: {path}"),
        other => other.to_string(),
    }
}
