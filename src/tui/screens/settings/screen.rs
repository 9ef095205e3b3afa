//! The list of settings. A change applies at once, and is stored.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::sample::Sample;
use crate::scene::Frame;
use crate::store::{Choices, Problem, SETTINGS, Setting};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Target};
use crate::tui::keys::{Command, Direction};
use crate::tui::screen::{Next, Screen};
use crate::tui::theme::{self, Theme};
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::board::CellSize;
use crate::tui::widgets::list::{Choice, Picked, draw_item, draw_scroll_bar, in_view};
use crate::tui::widgets::page::draw_page;
use crate::tui::widgets::preview::{browse, draw_corner};
use crate::tui::widgets::text::{clock, wrapped};
use crate::words::{capitalised, printable};

const LIST_WIDTH: u16 = 34;
const GAP: u16 = 2;
const DESCRIPTION_HEIGHT: u16 = 4;
const SAMPLE_TIME: Duration = Duration::from_secs(252);

pub(in crate::tui::screens) fn open(context: &mut Context) -> Box<dyn Screen> {
    Box::new(SettingsScreen {
        choice: Choice::default(),
        themes: theme::names(&context.store),
        sample: Sample::new(&context.settings),
        problems: context.apply_settings(),
    })
}

struct SettingsScreen {
    choice: Choice,
    themes: Vec<String>,
    sample: Sample,
    problems: Vec<Problem>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Gap,
    Heading(&'static str),
    /// By its place in the table.
    Setting(usize),
}

/// The settings under their headings, with gaps between the sections if they fit.
fn rows(height: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, setting) in Setting::rows().into_iter().enumerate() {
        if !rows.contains(&Row::Heading(setting.section)) {
            rows.extend((index > 0).then_some(Row::Gap));
            rows.push(Row::Heading(setting.section));
        }
        rows.push(Row::Setting(index));
    }
    if rows.len() > height.into() {
        rows.retain(|&row| row != Row::Gap);
    }
    rows
}

fn setting_line(setting: &Setting, value: &str, chosen: bool, theme: &Theme) -> Line<'static> {
    let style = match value {
        "on" => theme.good,
        "off" => theme.faint,
        _ => theme.accent,
    };
    let value = printable(value);
    let value = if chosen { format!("‹ {value} ›") } else { format!("{value}  ") };
    let room = usize::from(LIST_WIDTH - 4).saturating_sub(setting.label.len());
    Line::from(vec![Span::raw(setting.label), Span::styled(format!("{value:>room$}"), style)])
}

/// Huge cells would show no more than large ones, and fewer of them.
fn sample_size(context: &Context) -> CellSize {
    context.layout_for(Frame::CLASSIC).cell_size.min(CellSize::Large)
}

impl SettingsScreen {
    fn setting(&self) -> &'static Setting {
        Setting::rows()[self.choice.0]
    }

    fn values(&self) -> Vec<&str> {
        match self.setting().choices {
            Choices::Theme => self.themes.iter().map(String::as_str).collect(),
            choices => choices.words().to_vec(),
        }
    }

    /// The place of the chosen setting's value among its values. A theme may be named and missing.
    fn place(&self, context: &Context) -> Option<usize> {
        self.values().iter().position(|&value| value == self.setting().get(&context.settings))
    }

    fn change(&mut self, forward: bool, context: &mut Context) {
        let (setting, values) = (self.setting(), self.values());
        let step = if forward { 1 } else { values.len() - 1 };
        let next = self.place(context).map_or(0, |place| (place + step) % values.len());
        let before = context.settings.clone();
        setting.set(&mut context.settings, values[next]);
        for changed in SETTINGS.iter().filter(|it| it.get(&before) != it.get(&context.settings)) {
            context.saver.change_setting(changed, &context.settings);
        }
        self.problems = context.apply_settings();
        self.sample = Sample::new(&context.settings);
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (theme, rows) = (canvas.theme(), rows(area.height));
        let chosen = rows.iter().position(|&row| row == Row::Setting(self.choice.0));
        let shown = in_view(chosen.unwrap_or_default(), rows.len(), area.height);
        draw_scroll_bar(canvas, area, shown.clone(), rows.len());
        for (place, &row) in area.rows().zip(&rows[shown]) {
            match row {
                Row::Gap => {}
                Row::Heading(section) => {
                    canvas.render(Line::styled(capitalised(section), theme.heading), place);
                }
                Row::Setting(index) => {
                    let (setting, chosen) = (Setting::rows()[index], index == self.choice.0);
                    let value = setting.get(&context.settings);
                    let line = setting_line(setting, value, chosen, theme);
                    let arrow = line.spans[1].content.chars().take_while(|&c| c == ' ').count();
                    draw_item(canvas, place, index, line, chosen);
                    if chosen {
                        let x = place.x + 2 + (setting.label.len() + arrow) as u16;
                        let back = Target::Command(Command::Move(Direction::Left));
                        canvas.clickable(Rect { x, width: 3, ..place }, back);
                    }
                }
            }
        }
    }

    /// Whole cells of the sample, under a title bar like the game's, and then the description.
    fn draw_sample(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (theme, size) = (canvas.theme(), sample_size(context));
        let whole_cells =
            |room: u16, pitch: u16| (room.saturating_sub(1) / pitch).min(9) * pitch + 1;
        let width = whole_cells(area.width, size.pitch().width);
        let room = area.height.saturating_sub(2 + DESCRIPTION_HEIGHT);
        let heights = [1, whole_cells(room, size.pitch().height), 1, DESCRIPTION_HEIGHT];
        let [bar, board, _, words] = Rect { x: area.right() - width, width, ..area }
            .layout(&Layout::vertical(heights.map(Constraint::Length)));
        canvas.fill(bar, theme.bar);
        canvas.render(Line::styled(" Preview", theme.faint), bar);
        if context.settings.timer {
            canvas.render(Line::raw(format!("{} ", clock(SAMPLE_TIME))).right_aligned(), bar);
        }
        draw_corner(canvas, board, size, &self.sample.scene(&context.settings));
        let mut lines = wrapped(self.setting().description, width, theme.screen);
        if let (Choices::Theme, Some(place)) = (self.setting().choices, self.place(context)) {
            let count = format!("Theme {} of {}", place + 1, self.themes.len());
            lines.push(Line::styled(count, theme.faint));
        }
        canvas.lines(words, lines);
    }

    /// What is wrong, or else where the file is.
    fn footnote(&self, width: u16, context: &Context) -> Vec<Line<'static>> {
        let theme = &context.look.theme;
        if self.problems.is_empty() {
            let path = printable(&context.store.settings_path().to_string_lossy());
            return wrapped(&format!("To rebind keys, edit {path}"), width, theme.faint);
        }
        let wrap = |problem: &Problem| wrapped(&problem.to_string(), width, theme.error);
        self.problems.iter().flat_map(wrap).collect()
    }
}

impl Screen for SettingsScreen {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let keys = [KeyHint::up_down("choose"), KeyHint::left_right("change"), KeyHint::back()];
        let board = sample_size(context).board(Frame::CLASSIC.size);
        let most = Size::new(LIST_WIDTH + GAP + board.width, board.height + 8);
        let area = draw_page(canvas, Title::new("Settings"), &keys, most);
        let footnote = self.footnote(area.width, context);
        let heights = [Constraint::Fill(1), Constraint::Length(footnote.len().min(8) as u16)];
        let [main, foot] = area.layout(&Layout::vertical(heights).spacing(1));
        let widths = [Constraint::Length(LIST_WIDTH), Constraint::Fill(1)];
        let [list, sample] = main.layout(&Layout::horizontal(widths).spacing(GAP));
        self.draw_list(canvas, list, context);
        self.draw_sample(canvas, sample, context);
        canvas.lines(foot, footnote);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match (browse(&mut self.choice, &input, Setting::rows().len()), input) {
            (Picked::Moved, _) => {}
            (Picked::Item(_), _)
            | (_, Input::Command(Command::Move(Direction::Right) | Command::SwitchMode)) => {
                self.change(true, context);
            }
            (_, Input::Command(Command::Move(Direction::Left))) => self.change(false, context),
            (_, Input::Command(Command::Settings)) => return Next::Close,
            _ => return Next::Unhandled,
        }
        Next::Stay
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use crate::game::testing::small_classic;
    use crate::tui::harness::Harness;
    use crate::tui::route::Route;

    #[test]
    fn a_change_applies_at_once_and_is_stored_beside_the_comments() {
        let mut harness = Harness::configured("# mine\n", small_classic().puzzle());
        harness.keys(",").shows("config.toml").shows("04:12");
        let before = harness.app.context.look.theme.clone();
        harness.keys("right right").shows("‹ light ›").shows("Theme 3 of");
        assert_ne!(harness.app.context.look.theme, before);
        harness
            .keys("down down down down down down space")
            .hides("04:12")
            .keys("esc")
            .hides("00:00");
        let mut harness = harness.restart(|_| Route::Settings);
        harness.shows("‹ light ›").shows("Timer off");
        let file = fs::read_to_string(harness.home.path().join("config.toml")).unwrap();
        assert!(file.contains("# mine"), "{file}");
    }

    #[test]
    fn the_preview_follows_ascii_mode_and_the_assists() {
        let mut harness = Harness::at(Route::Settings);
        harness.shows("₂₅ ").click("Tidy notes").click("Tidy notes").shows("₂₅₉");
        harness.click("ASCII only").keys("right");
        assert!(harness.text().is_ascii());
        harness.click("< on").shows("‹ auto ›");
    }

    #[test]
    fn switches_that_overlap_share_a_row_and_keep_their_own_keys() {
        let both = "[assists]\nauto-notes = true\nfill-notes-at-start = true\n";
        let mut harness = Harness::configured(both, small_classic().puzzle());
        harness.keys(",").shows("Keyboard").click("Notes").shows("‹ automatic ›");
        harness.keys("left").shows("‹ at the start ›").click("Highlight").keys("right right");
        let harness = harness.restart(|_| Route::Settings);
        let it = &harness.app.context.settings;
        let stored =
            [it.auto_notes, it.fill_notes_at_start, it.highlight_peers, it.highlight_digit];
        assert_eq!(stored, [false, true, false, true]);
    }

    #[test]
    fn a_theme_with_a_mistake_is_reported() {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("themes")).unwrap();
        fs::write(home.path().join("themes/mine.toml"), "inherits = \"drak\"\n").unwrap();
        let mut harness = Harness::in_home(home, Route::Settings);
        harness.keys("left").shows("‹ mine ›").shows("mine.toml").keys("left").hides("mine.toml");
    }
}
