//! Choosing what to share and in which format.

use std::io;
use std::path::PathBuf;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::core::{Word, break_words};

use super::export::{Existing, export, path_of};
use super::form::Form;
use crate::drawing::Drawing;
use crate::formats::{self, Entry, Format, Progress, WriteError};
use crate::scene::Scene;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Target};
use crate::tui::keys::{Command, Direction};
use crate::tui::screen::{Next, Screen, Typing};
use crate::tui::task::Task;
use crate::tui::widgets::bars::{KeyHint, Title, draw_key_bar, draw_keys};
use crate::tui::widgets::list::Scroll;
use crate::tui::widgets::question::{answer, draw_question};
use crate::tui::widgets::text::{width_of, wrapped};
use crate::words::{capitalised, printable};

/// Until the player chooses, the format is the first of these that holds everything.
const WIDELY_READ: [Format; 5] =
    [Format::Line, Format::JSudoku, Format::Iss, Format::SudokuPad, Format::FPuzzles];
const FORMS_A_ROW: usize = 8;
/// The rows above the text: the title bar, the formats and the chosen one's description.
const HEAD: u16 = 5;
/// The rows below it: a remark or the file's name, and the key bar.
const FOOT: u16 = 3;
const LONGEST_NAME: usize = 1000;

/// `board` is the picture of a game as it stands, which may show more than the entry holds.
pub(in crate::tui::screens) fn open(
    entry: Entry,
    board: Option<Drawing>,
    context: &mut Context,
) -> Box<dyn Screen> {
    let has_progress = entry.progress.as_deref().is_some_and(|made| *made != Progress::default());
    Box::new(Share {
        puzzle: Entry { progress: None, ..entry.clone() },
        position: has_progress.then_some(entry),
        board,
        chosen_position: None,
        chosen_form: None,
        scroll: Scroll::default(),
        name: String::new(),
        folder: context.working_folder.clone(),
        stage: Stage::Choosing,
        remark: None,
    })
}

struct Share {
    puzzle: Entry,
    /// The puzzle with the player's work, if there is any.
    position: Option<Entry>,
    board: Option<Drawing>,
    /// Whether the player wants the position, once they have said.
    chosen_position: Option<bool>,
    chosen_form: Option<Form>,
    scroll: Scroll,
    /// The file's name, as typed.
    name: String,
    folder: PathBuf,
    stage: Stage,
    /// How the last copy or export went.
    remark: Option<Result<String, String>>,
}

enum Stage {
    Choosing,
    Naming,
    /// It gives a clause on what the file leaves out.
    Writing(Task<io::Result<Option<String>>>),
    /// Whether to replace the file.
    Asking,
}

/// From edge to edge, so that selecting the text takes nothing else.
fn text_area(screen: Size) -> Rect {
    Rect::new(0, HEAD, screen.width, screen.height.saturating_sub(HEAD + FOOT))
}

/// The text's lines, broken only at the edge of the screen.
fn broken(text: &str, width: u16) -> Vec<String> {
    let pieces = |line| break_words([Word::from(line)], width.max(1).into());
    text.lines().flat_map(pieces).map(|piece| piece.word.to_owned()).collect()
}

impl Share {
    fn is_picture(&self) -> bool {
        matches!(self.chosen_form, Some(Form::Png | Form::Svg))
    }

    /// A picture can show a hint, though the player has written nothing yet.
    fn has_position(&self) -> bool {
        self.position.is_some() || self.board.is_some() && self.is_picture()
    }

    fn shares_position(&self) -> bool {
        self.has_position() && self.chosen_position.unwrap_or(self.is_picture())
    }

    fn entry(&self) -> &Entry {
        self.position.as_ref().filter(|_| self.shares_position()).unwrap_or(&self.puzzle)
    }

    /// `None` for a form that is not text.
    fn text_in(&self, form: Form) -> Option<Result<String, WriteError>> {
        let Form::Text(format) = form else { return None };
        Some(formats::write(format, self.entry()))
    }

    fn holds(&self, form: Form) -> bool {
        self.text_in(form).is_none_or(|text| text.is_ok())
    }

    fn form(&self) -> Form {
        let whole = WIDELY_READ.into_iter().filter(|it| it.caveat(self.entry()).is_none());
        let widely_read = || whole.map(Form::Text).find(|&it| self.holds(it));
        self.chosen_form.or_else(widely_read).unwrap_or(Form::Text(Format::Json))
    }

    /// What a file that is not text will show.
    fn contents(&self) -> &'static str {
        match (self.is_picture(), self.shares_position()) {
            (true, true) => {
                "The board as it stands, in your theme, with its marks and any open hint."
            }
            (true, false) => "The puzzle as it was set, in your theme.",
            (false, true) => "The puzzle with your digits and notes, its title and its grade.",
            (false, false) => "The puzzle as it was set, with its title and its grade.",
        }
    }

    fn file_name(&self) -> &str {
        Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or(self.form().default_name())
    }

    fn shown_path(&self) -> String {
        printable(&path_of(self.file_name(), &self.folder).to_string_lossy())
    }

    fn choose(&mut self, index: usize) {
        self.chosen_form = Form::all().into_iter().cycle().nth(index);
        self.scroll = Scroll::default();
    }

    fn start_export(&mut self, existing: Existing, context: &Context) {
        let (path, form) = (path_of(self.file_name(), &self.folder), self.form());
        let entry = self.entry().clone();
        let drawing = (self.board.clone().filter(|_| self.shares_position()))
            .unwrap_or_else(|| context.drawing_to_share(Scene::of_entry(&entry)));
        self.stage = Stage::Writing(context.workers.spawn(move |cancel| {
            let (content, omission) = form.file(&entry, &drawing, cancel)?;
            export(&path, &content, existing).map(|()| omission)
        }));
    }

    fn handle_choosing(&mut self, input: Input, context: &mut Context) -> Next {
        let (text, area) = (self.text_in(self.form()), text_area(context.display.size));
        let forms = Form::all();
        let place = forms.iter().position(|&form| form == self.form()).unwrap_or(0);
        match input {
            Input::Click(Target::Item(index)) => self.choose(index),
            Input::Command(Command::Move(Direction::Right) | Command::NextEmpty) => {
                self.choose(place + 1)
            }
            Input::Command(Command::Move(Direction::Left) | Command::PreviousEmpty) => {
                self.choose(place + forms.len() - 1);
            }
            Input::Command(Command::SwitchMode) if self.has_position() => {
                self.chosen_position = Some(!self.shares_position());
            }
            Input::Command(Command::Confirm | Command::Share | Command::Saves)
                if !self.holds(self.form()) =>
            {
                self.remark = Some(Err("Choose a format that can hold it.".to_owned()));
            }
            Input::Command(Command::Confirm | Command::Share) if text.is_some() => {
                context.clipboard = text.and_then(Result::ok);
                self.remark = Some(Ok("Copied, if your terminal lets programs copy.".to_owned()));
            }
            Input::Command(Command::Confirm | Command::Share | Command::Saves) => {
                self.stage = Stage::Naming;
            }
            _ => {
                let count =
                    broken(&text.and_then(Result::ok).unwrap_or_default(), area.width).len();
                if !self.scroll.handle(&input, count, area.height) {
                    return Next::Unhandled;
                }
            }
        }
        Next::Stay
    }

    fn handle_naming(&mut self, input: Input, context: &Context) -> Next {
        let room = LONGEST_NAME.saturating_sub(self.name.chars().count());
        match input {
            Input::Text(character) => self.name.extend([character].into_iter().take(room)),
            Input::Paste(text) => self.name.extend(printable(&text).chars().take(room)),
            Input::Command(Command::Erase) => drop(self.name.pop()),
            Input::Command(Command::Confirm) => self.start_export(Existing::Keep, context),
            Input::Command(Command::Close) => self.stage = Stage::Choosing,
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn draw_title(&self, canvas: &mut Canvas) {
        let theme = canvas.theme();
        let tab = |label, chosen| match chosen {
            true => Span::styled(format!(" ● {label} "), theme.chosen),
            false => Span::styled(format!(" ○ {label} "), theme.faint),
        };
        let mut title = Title::new("Share");
        if self.has_position() {
            let tabs =
                [tab("Puzzle", !self.shares_position()), tab("Position", self.shares_position())];
            title.middle = Line::from_iter(tabs);
            canvas.clickable(
                Rect { height: 1, ..canvas.area() },
                Target::Command(Command::SwitchMode),
            );
        }
        title.draw(canvas);
    }

    /// A format that cannot hold it has a cross.
    fn draw_formats(&self, canvas: &mut Canvas) {
        let (theme, chosen) = (canvas.theme(), self.form());
        let mut place = Rect::new(0, 2, 0, 1);
        for (index, format) in Form::all().into_iter().enumerate() {
            let (cross, style) =
                if self.holds(format) { ("", theme.heading) } else { ("✗ ", theme.faint) };
            let line = match format == chosen {
                true => Line::styled(format!("[{cross}{}]", format.id()), theme.chosen),
                false => Line::styled(format!(" {cross}{} ", format.id()), style),
            };
            if index == FORMS_A_ROW {
                place = Rect::new(0, 3, 0, 1);
            }
            place = Rect { x: place.right() + 1, width: width_of(&line), ..place };
            canvas.render(line, place);
            canvas.clickable(place, Target::Item(index));
        }
        let row = Rect { y: HEAD - 1, height: 1, ..canvas.area() };
        let width = usize::from(row.width).saturating_sub(1);
        let rule = format!("─{:─<width$}", format!(" {} ", chosen.description()));
        canvas.render(Line::styled(rule, theme.faint), row);
    }

    /// The file's name as it is typed, or how things went, or how to select.
    fn foot(&self, hidden_lines: bool, width: u16, context: &Context) -> Vec<Line<'static>> {
        let theme = &context.look.theme;
        let mut lines = match &self.remark {
            Some(Ok(remark)) => wrapped(remark, width, theme.good),
            Some(Err(remark)) => wrapped(remark, width, theme.error),
            None => Vec::new(),
        };
        if matches!(self.stage, Stage::Choosing) {
            let Form::Text(format) = self.form() else { return lines };
            if let Some(caveat) = format.caveat(self.entry()) {
                lines.extend(wrapped(&format!("{}.", capitalised(caveat)), width, theme.accent));
            }
            let select = if context.settings.mouse { "Shift+drag" } else { "Dragging" };
            let more = if hidden_lines { " Scroll for the rest." } else { "" };
            lines.push(Line::styled(format!("{select} selects the text.{more}"), theme.faint));
        } else {
            // The end of a long name is the part to keep in view.
            let skipped = self.name.chars().count().saturating_sub(usize::from(width) - 14);
            let suggestion = if self.name.is_empty() { self.file_name() } else { "" };
            lines.push(Line::from(vec![
                Span::styled("File name: ", theme.accent.bold()),
                Span::styled(self.name.chars().skip(skipped).collect::<String>(), theme.heading),
                Span::styled(" ", theme.cursor),
                Span::styled(suggestion.to_owned(), theme.faint),
            ]));
        }
        lines
    }

    fn draw_bar(&self, canvas: &mut Canvas) {
        if !matches!(self.stage, Stage::Choosing) {
            let keys =
                [KeyHint::new(Command::Confirm, "save"), KeyHint::new(Command::Close, "cancel")];
            return draw_key_bar(canvas, &keys, &[]);
        }
        let other = if self.shares_position() { "puzzle" } else { "position" };
        let mut keys = vec![KeyHint::left_right("format")];
        if matches!(self.form(), Form::Text(_)) {
            keys.push(KeyHint::new(Command::Confirm, "copy"));
            keys.push(KeyHint::new(Command::Saves, "to a file"));
        } else {
            keys.push(KeyHint::new(Command::Confirm, "to a file"));
        }
        keys.extend(self.has_position().then(|| KeyHint::new(Command::SwitchMode, other)));
        keys.push(KeyHint::back());
        draw_keys(canvas, &keys);
    }
}

impl Screen for Share {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (screen, theme) = (canvas.area(), canvas.theme());
        let area = text_area(screen.as_size());
        self.draw_title(canvas);
        self.draw_formats(canvas);
        self.draw_bar(canvas);
        let lines: Vec<Line> = match self.text_in(self.form()) {
            None => wrapped(self.contents(), area.width, Style::new()),
            Some(Ok(text)) => broken(&text, area.width).into_iter().map(Line::raw).collect(),
            Some(Err(refusal)) => wrapped(&(capitalised(refusal) + "."), area.width, theme.warning),
        };
        let foot = self.foot(lines.len() > area.height.into(), screen.width - 2, context);
        self.scroll.draw(canvas, area, lines);
        let height = foot.len().min(area.height.into()) as u16;
        let place = Rect { y: screen.bottom() - 1 - height, height, ..screen };
        canvas.clear(place, Style::new());
        canvas.lines(place.inner(Margin::new(1, 0)), foot);
        if matches!(self.stage, Stage::Asking) {
            let detail =
                format!("{} exists already, and what it holds would be lost.", self.shown_path());
            draw_question(
                canvas,
                "Replace this file?",
                &detail,
                ["replace", "choose another name"],
            );
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        self.remark = None;
        match (&self.stage, answer(&input)) {
            (Stage::Choosing, _) => return self.handle_choosing(input, context),
            (Stage::Naming, _) => return self.handle_naming(input, context),
            (Stage::Asking, Some(true)) => self.start_export(Existing::Replace, context),
            (Stage::Asking, Some(false)) => self.stage = Stage::Naming,
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn update(&mut self, _context: &mut Context) -> Next {
        let Stage::Writing(task) = &self.stage else { return Next::Stay };
        (self.stage, self.remark) = match task.take() {
            None => return Next::Stay,
            Some(Ok(omission)) => {
                let omission = omission.map(|it| format!(", but {it}")).unwrap_or_default();
                (Stage::Choosing, Some(Ok(format!("Saved as {}{omission}", self.shown_path()))))
            }
            Some(Err(error)) if error.kind() == io::ErrorKind::AlreadyExists => {
                (Stage::Asking, None)
            }
            Some(Err(error)) => {
                (Stage::Naming, Some(Err(format!("Cannot write {}: {error}", self.shown_path()))))
            }
        };
        Next::Stay
    }

    fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking)
    }

    fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::Writing(_))
    }

    fn typing(&self) -> Typing {
        if matches!(self.stage, Stage::Naming) { Typing::Text } else { Typing::Commands }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::formats::Reader;
    use crate::game::testing::{small_classic, small_killer};
    use crate::puzzle::notation::{cell, digit};
    use crate::tui::event::Event;
    use crate::tui::harness::Harness;

    fn copied(harness: &mut Harness) -> Entry {
        let text = harness.keys("enter").app.context.clipboard.take().unwrap();
        Reader::from_text(&text).next().unwrap().unwrap()
    }

    #[test]
    fn the_puzzle_is_shown_with_nothing_around_it_and_copied() {
        let game = small_classic();
        let mut harness = Harness::playing(game.puzzle());
        harness.keys("y").shows("Shift+drag selects").hides("Position");
        let line = game.puzzle().givens().to_string();
        assert!(harness.text().contains(&format!("\n{}\n{}\n", &line[..80], &line[80..])));
        assert_eq!(copied(&mut harness).puzzle, *game.puzzle());
    }

    #[test]
    fn the_position_goes_in_a_format_that_holds_it() {
        let mut harness = Harness::playing(small_killer().puzzle());
        harness.keys("1 y");
        assert_eq!(copied(&mut harness).progress, None);
        harness.keys("space").shows("[f-puzzles]");
        assert_eq!(copied(&mut harness).progress.unwrap().entries[cell("r1c1")], Some(digit(1)));
    }

    #[test]
    fn a_format_that_cannot_hold_it_says_why_and_copies_nothing() {
        let mut harness = Harness::playing(small_killer().puzzle());
        harness.keys("y").click("grid").shows("[✗ grid]").shows("cannot hold cages").keys("enter");
        assert_eq!(harness.app.context.clipboard, None);
    }

    #[test]
    fn a_file_is_replaced_only_after_asking() {
        let game = small_classic();
        let mut harness = Harness::playing(game.puzzle());
        let folder = Event::Paste(format!("{}/", harness.home.path().display()));
        let (line, path) = (format!("{}\n", game.puzzle().givens()), harness.home.path().join("q"));
        harness.keys("y S").send(folder).keys("enter").shows("Cannot write");
        harness.keys("q enter").shows("Saved as");
        assert_eq!(fs::read_to_string(&path).unwrap(), line);
        harness.keys("right S enter").shows("Replace this file?").keys("esc").shows("File name");
        assert_eq!(fs::read_to_string(&path).unwrap(), line);
        harness.keys("enter enter").shows("Saved as");
        assert!(fs::read_to_string(&path).unwrap().lines().count() >= 9);
    }
}
