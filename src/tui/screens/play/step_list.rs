//! All steps: every move in the position, by technique, with the chosen one on the board.

use std::ops::{Range, RangeInclusive};

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::cancel::Cancelled;
use crate::game::{Advice, Game};
use crate::logic::{Effect, Grade, Technique};
use crate::puzzle::{CellSet, DigitSet};
use crate::scene::Scene;
use crate::tui::input::{Input, Target};
use crate::tui::keys::{Command, Direction};
use crate::tui::lesson::{Part, Telling};
use crate::tui::task::{Task, Workers};
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::KeyHint;
use crate::tui::widgets::list::{Choice, Picked, in_view};
use crate::tui::widgets::strip::{Strip, row, strips};
use crate::tui::widgets::text::cut;
use crate::tui::widgets::text::wrapped;
use crate::words::{capitalised, counted, joined};

/// A panel with so many rows lists the techniques down the page. A lower one has them in a row.
const TALL: u16 = 8;
const LONGEST_LIST: u16 = 16;

type Search = Task<Result<Vec<Advice>, Cancelled>>;

pub(super) struct StepList {
    /// By technique, in the catalogue's order. Later finds go on the end, so no step moves.
    steps: Vec<Advice>,
    /// The search that is under way, and the last technique in it.
    search: Option<(Search, Technique)>,
    choice: Choice,
    telling: Option<Telling>,
}

impl StepList {
    /// Everything up to master comes at once, and then one technique after another.
    pub(super) fn new(game: &Game, workers: &Workers) -> StepList {
        let mut list =
            StepList { steps: Vec::new(), search: None, choice: Choice(0), telling: None };
        list.look_for(Technique::ALL[0]..=*Technique::of_grade(Grade::Master).end(), game, workers);
        list
    }

    fn look_for(&mut self, techniques: RangeInclusive<Technique>, game: &Game, workers: &Workers) {
        let (game, last) = (game.clone(), *techniques.end());
        self.search = Some((workers.spawn(move |cancel| game.steps(techniques, cancel)), last));
    }

    /// Takes in what has been found. The game must be as it was.
    pub(super) fn update(&mut self, game: &Game, workers: &Workers) {
        let Some((task, last)) = &self.search else { return };
        let Some(Ok(found)) = task.take() else { return };
        match Technique::ALL.iter().find(|&next| next > last) {
            Some(&next) => self.look_for(next..=next, game, workers),
            None => self.search = None,
        }
        self.steps.extend(found);
        if self.telling.is_none() {
            self.choose(0);
        }
    }

    /// Whether there is nothing to choose from yet.
    pub(super) fn is_waiting(&self) -> bool {
        self.steps.is_empty() && self.search.is_some()
    }

    pub(super) fn chosen(&self) -> Option<&Advice> {
        self.steps.get(self.choice.0)
    }

    fn choose(&mut self, index: usize) {
        self.choice = Choice(index);
        self.telling = self.chosen().cloned().map(Telling::of_result);
    }

    /// Each technique's steps, and which of them has the chosen one.
    fn groups(&self) -> (Vec<Range<usize>>, usize) {
        let mut groups: Vec<Range<usize>> = Vec::new();
        for group in self.steps.chunk_by(|a, b| a.step.technique == b.step.technique) {
            let start = groups.last().map_or(0, |last| last.end);
            groups.push(start..start + group.len());
        }
        let open = groups.partition_point(|group| group.end <= self.choice.0);
        (groups, open)
    }

    /// Handles the input if it chooses a step or reads on, and says whether it did.
    pub(super) fn handle(&mut self, input: &Input, panel: Rect) -> bool {
        let ((groups, open), text) = (self.groups(), self.text_area(panel));
        let Some(telling) = &mut self.telling else { return false };
        let index = match *input {
            Input::Command(command @ (Command::Hint | Command::HintBack)) => {
                _ = if command == Command::Hint { telling.forward(text) } else { telling.back() };
                return true;
            }
            Input::Command(Command::Move(Direction::Right)) => {
                groups[(open + 1) % groups.len()].start
            }
            Input::Command(Command::Move(Direction::Left)) => {
                groups[(open + groups.len() - 1) % groups.len()].start
            }
            Input::Command(Command::DifferentHint) => (self.choice.0 + 1) % self.steps.len(),
            Input::Command(Command::Confirm) => return false,
            // The next step that changes the cell.
            Input::Click(Target::Cell(cell)) => {
                let later =
                    (1..=self.steps.len()).map(|by| (self.choice.0 + by) % self.steps.len());
                let changes =
                    |&index: &usize| changed(self.steps[index].step.effect).contains(cell);
                later.into_iter().find(changes).unwrap_or(self.choice.0)
            }
            Input::Drag(_) => return true,
            _ if self.choice.handle(input, self.steps.len()) == Picked::Nothing => return false,
            _ => self.choice.0,
        };
        self.choose(index);
        true
    }

    /// `Step 3 of 41 · Naked pair`
    pub(super) fn heading(&self, panel: Rect) -> String {
        let (Some(advice), Some(telling)) = (self.chosen(), &self.telling) else {
            return "All steps".to_owned();
        };
        let more = if self.search.is_some() { "+" } else { "" };
        let place = format!("Step {} of {}{more}", self.choice.0 + 1, self.steps.len());
        let place = telling.link_label().map_or(place, capitalised);
        let page = telling.page_label(self.text_area(panel));
        joined([place, capitalised(advice.step.name())].into_iter().chain(page), " · ")
    }

    pub(super) fn keys(&self, panel: Rect) -> Vec<KeyHint> {
        let close = KeyHint::new(Command::Close, "close");
        let Some(telling) = &self.telling else { return vec![close] };
        let more = telling.has_more(self.text_area(panel));
        let keys = [KeyHint::up_down("step"), KeyHint::left_right("technique")].into_iter();
        keys.chain([KeyHint::new(Command::Confirm, "apply")])
            .chain(more.then(|| KeyHint::new(Command::Hint, "more")))
            .chain([close, KeyHint::new(Command::Learn, "manual")])
            .collect()
    }

    pub(super) fn mark(&self, scene: &mut Scene) {
        self.telling.iter().for_each(|telling| telling.mark(scene));
    }

    /// What the list leaves of the panel. In a low one it gives way to a chain's links.
    fn text_area(&self, panel: Rect) -> Rect {
        let in_links = self.telling.as_ref().is_some_and(|it| it.part() != Part::Reasoning);
        let taken = match panel.height {
            TALL.. => (panel.height * 2 / 5).min(LONGEST_LIST) + 1,
            _ => u16::from(!in_links),
        };
        Rect { height: panel.height.saturating_sub(taken), ..panel }
    }

    pub(super) fn lines(&self, panel: Rect, theme: &Theme) -> Vec<Strip> {
        let Some(telling) = &self.telling else {
            let text = match self.search {
                Some((_, last)) if last.grade() > Grade::Master => {
                    "Nothing up to master applies. Looking for harder steps…"
                }
                Some(_) => "Looking for every step…",
                None => "No technique that ninefold knows applies here.",
            };
            return strips(wrapped(text, panel.width, theme.warning));
        };
        let text = self.text_area(panel);
        let mut rows = match panel.height - text.height {
            0 => Vec::new(),
            1 => vec![self.across(panel.width, theme)],
            taken => self.down(Rect { height: taken - 1, ..panel }, theme),
        };
        rows.resize(usize::from(panel.height - text.height), Strip::default());
        rows.extend(strips(telling.lines(text, theme)));
        rows
    }

    fn name(&self, group: &Range<usize>) -> String {
        capitalised(self.steps[group.start].step.technique)
    }

    fn progress(&self, theme: &Theme) -> Option<Strip> {
        self.search.as_ref().map(|_| Line::styled(" searching…", theme.faint).into())
    }

    /// The techniques in a row, from as far back as leaves room for the open one and the next.
    fn across(&self, width: u16, theme: &Theme) -> Strip {
        let (groups, open) = self.groups();
        let tab = |(number, group): (usize, &Range<usize>)| {
            let (name, count) = (self.name(group), group.len());
            let line = match number == open {
                true => {
                    let at = self.choice.0 - group.start + 1;
                    Line::styled(format!("[{name} {at}/{count}]"), theme.chosen)
                }
                false => Line::from(vec![
                    Span::raw(format!(" {name}")),
                    Span::styled(format!(" ({count}) "), theme.faint),
                ]),
            };
            Strip::button(line, Target::Item(group.start))
        };
        let tabs: Vec<Strip> =
            groups.iter().enumerate().map(tab).chain(self.progress(theme)).collect();
        let fits =
            |shown: Range<usize>| tabs[shown].iter().map(Strip::width).sum::<u16>() + 2 <= width;
        let first = (0..open).find(|&first| fits(first..tabs.len().min(open + 2))).unwrap_or(open);
        let end = (open + 2..=tabs.len()).take_while(|&end| fits(first..end)).last();
        let end = end.unwrap_or(open + 1);
        let more = |is_cut: bool| is_cut.then(|| Line::styled("…", theme.faint).into());
        let shown = more(first > 0).into_iter().chain(tabs[first..end].iter().cloned());
        row(shown.chain(more(end < tabs.len())), 0)
    }

    /// The techniques down the page, with the open one's steps beneath it.
    fn down(&self, area: Rect, theme: &Theme) -> Vec<Strip> {
        let ((groups, open), width) = (self.groups(), usize::from(area.width));
        let heading = |number: usize| {
            let (group, count) = (&groups[number], format!(" ({})", groups[number].len()));
            let style = if number == open { theme.heading } else { Style::new() };
            let name = Span::styled(cut(&self.name(group), width - count.len()), style);
            let line = Line::from(vec![name, Span::styled(count, theme.faint)]);
            Strip::button(line, Target::Item(group.start))
        };
        let item = |index: usize| {
            let brief = cut(&brief(self.steps[index].step.effect), width - 4);
            let line = match index == self.choice.0 {
                true => Line::styled(format!(" › {brief} "), theme.chosen),
                false => Line::styled(format!("   {brief}"), theme.accent),
            };
            Strip::button(line, Target::Item(index))
        };
        // A long run of steps scrolls by itself, so that other techniques stay in view.
        let (own, others) = (&groups[open], groups.len().min(usize::from(area.height) / 2) as u16);
        let items = in_view(self.choice.0 - own.start, own.len(), area.height - others.max(2));
        let shown = in_view(open, groups.len(), area.height - 1 - items.len() as u16);
        let mut rows: Vec<Strip> = (shown.start..=open).map(heading).collect();
        rows.extend(items.map(|at| item(own.start + at)));
        rows.extend((open + 1..shown.end).map(heading));
        let hidden = Some(groups.len() - shown.len()).filter(|&count| count > 0);
        let hidden =
            hidden.map(|count| Line::styled(format!("… {}", counted(count, "other")), theme.faint));
        rows.push(row(strips(hidden).into_iter().chain(self.progress(theme)), 0));
        rows
    }
}

fn changed(effect: Effect) -> CellSet {
    match effect {
        Effect::Place(placed) => CellSet::only(placed.cell),
        Effect::Remove(removed) => removed.cells(),
    }
}

/// In the board's signs: `=5 r1c1`, `×47 r1c23 ×9 r2c2`.
fn brief(effect: Effect) -> String {
    let removed = match effect {
        Effect::Place(placed) => return format!("={} {}", placed.digit, placed.cell),
        Effect::Remove(removed) => removed,
    };
    let alike = |cell| {
        let others = removed.cells().iter();
        others.filter(|&other| removed.digits_in(other) == removed.digits_in(cell)).collect()
    };
    let part = |cells: CellSet| {
        let digits: DigitSet = cells.iter().map(|cell| removed.digits_in(cell)).collect();
        format!("×{digits} {}", cells.packed())
    };
    joined(removed.cells().split(alike).into_iter().map(part), " ")
}
