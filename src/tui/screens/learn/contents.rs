//! The contents: where to start, what to practise next, and every technique with its results.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::{Line, Span};

use super::view::{Topic, Turn, View};
use crate::learn::{Article, Subject};
use crate::logic::{Grade, Technique};
use crate::store::{Practice, Statistics};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Direction};
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::{Choice, Picked, draw_item, draw_scroll_bar, in_view};
use crate::tui::widgets::page::draw_page;
use crate::words::{and_list, capitalised, counted};

const WIDTH: u16 = 76;
/// The columns of an entry, after the list's pointer. The gist has the rest.
const POINTER_WIDTH: usize = 3;
const NAME_WIDTH: usize = 28;
const SCORE_WIDTH: usize = 7;
const SUGGESTIONS: usize = 3;

#[derive(Default)]
pub(super) struct Contents {
    choice: Choice,
}

struct Entry {
    section: String,
    name: String,
    gist: String,
    topic: Topic,
}

impl Entry {
    fn technique(&self) -> Option<Technique> {
        match self.topic {
            Topic::Page(technique) | Topic::Drill(technique) => Some(technique),
            _ => None,
        }
    }

    fn line(&self, width: u16, statistics: &Statistics, theme: &Theme) -> Line<'static> {
        let tally = self.technique().and_then(|technique| statistics.tally(technique));
        let score = tally.map(|it| format!("{}/{} ", it.right, it.right.saturating_add(it.wrong)));
        let room = usize::from(width).saturating_sub(POINTER_WIDTH + NAME_WIDTH + SCORE_WIDTH);
        let gist = match self.gist.chars().count() > room {
            true => format!("{:.1$}…", self.gist, room.saturating_sub(1)),
            false => format!("{:room$}", self.gist),
        };
        Line::from(vec![
            Span::raw(format!("{:NAME_WIDTH$}", self.name)),
            Span::styled(gist, theme.faint),
            Span::styled(format!("{:>SCORE_WIDTH$}", score.unwrap_or_default()), theme.accent),
        ])
    }
}

fn entries(statistics: &Statistics) -> Vec<Entry> {
    let start = |name: &str, gist: &str, topic| Entry {
        section: "Start here".to_owned(),
        name: name.to_owned(),
        gist: gist.to_owned(),
        topic,
    };
    let primer = |subject: Subject, gist| start(subject.title(), gist, Topic::Primer(subject));
    let starts = [
        primer(Subject::Classic, "Rows, columns and boxes"),
        primer(Subject::Killer, "Cages, sums and the 45-rule"),
        primer(Subject::Keys, "A first lesson, on a real board"),
        start("Glossary", "The words that hints and pages use", Topic::Glossary),
    ];
    let suggestions = statistics.practice_order().into_iter().take(SUGGESTIONS).map(|next| Entry {
        section: "Practise next".to_owned(),
        name: capitalised(next.technique),
        gist: why_practise(&next, statistics),
        topic: Topic::Drill(next.technique),
    });
    let pages = Technique::ALL.iter().map(|&technique| Entry {
        section: capitalised(technique.grade()),
        name: capitalised(technique),
        gist: Article::on(technique).gist.clone(),
        topic: Topic::Page(technique),
    });
    starts.into_iter().chain(suggestions).chain(pages).collect()
}

fn why_practise(practice: &Practice, statistics: &Statistics) -> String {
    let hints =
        (practice.hints > 0).then(|| format!("{} in games", counted(practice.hints, "hint")));
    let misses =
        (practice.misses > 0).then(|| format!("{} missed", counted(practice.misses, "drill")));
    match and_list(hints.into_iter().chain(misses)) {
        reasons if !reasons.is_empty() => reasons,
        _ if statistics.tally(practice.technique).is_none() => "Not practised yet".to_owned(),
        _ => "Practised longest ago".to_owned(),
    }
}

/// `Killer only · Latest drills ✓✓✗`
fn details(technique: Technique, statistics: &Statistics, theme: &Theme) -> Line<'static> {
    let kind =
        technique.only_for().map_or("classic and killer".to_owned(), |it| format!("{it} only"));
    let mut line = Line::from(Span::styled(format!("{} · ", capitalised(kind)), theme.faint));
    let Some(tally) = statistics.tally(technique) else {
        return line + Span::styled("No drills yet", theme.faint);
    };
    line.push_span(Span::styled("Latest drills ", theme.faint));
    line.extend(tally.recent.iter().map(|&right| match right {
        true => Span::styled("✓", theme.good),
        false => Span::styled("✗", theme.error),
    }));
    line
}

/// The index of the first entry of each section.
fn section_starts(entries: &[Entry]) -> impl DoubleEndedIterator<Item = usize> {
    (0..entries.len()).filter(|&at| at == 0 || entries[at].section != entries[at - 1].section)
}

enum Row {
    Blank,
    /// Of the section that starts at this entry.
    Heading(usize),
    Entry(usize),
}

fn rows(entries: &[Entry]) -> Vec<Row> {
    let starts: Vec<usize> = section_starts(entries).collect();
    let rows = (0..entries.len()).flat_map(|at| match starts.contains(&at) {
        true => vec![Row::Blank, Row::Heading(at), Row::Entry(at)],
        false => vec![Row::Entry(at)],
    });
    rows.skip(1).collect()
}

impl View for Contents {
    fn draw(&self, canvas: &mut Canvas, _: &Context, statistics: &Statistics) {
        let (theme, entries) = (canvas.theme(), entries(statistics));
        let (chosen, rows) = (&entries[self.choice.0], rows(&entries));
        let mut keys = vec![KeyHint::up_down("move"), KeyHint::left_right("section")];
        keys.extend(
            match chosen.topic {
                Topic::Page(_) => vec![(Command::Confirm, "read"), (Command::SwitchMode, "drill")],
                Topic::Drill(_) => vec![(Command::Confirm, "drill"), (Command::Learn, "read")],
                _ => vec![(Command::Confirm, "open")],
            }
            .into_iter()
            .map(|(command, label)| KeyHint::new(command, label)),
        );
        keys.push(KeyHint::back());
        let practised = Technique::ALL.iter().filter_map(|&it| statistics.tally(it)).count();
        let progress = format!("{practised} of {} techniques practised", Technique::ALL.len());
        let title = Title { right: Line::styled(progress, theme.faint), ..Title::new("Learn") };
        let area = draw_page(canvas, title, &keys, Size::new(WIDTH, rows.len() as u16 + 2));
        let parts = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).spacing(1);
        let [list, foot] = area.layout(&parts);
        let at = rows.iter().position(|row| matches!(row, Row::Entry(at) if *at == self.choice.0));
        let shown = in_view(at.unwrap_or(0), rows.len(), list.height);
        draw_scroll_bar(canvas, list, shown.clone(), rows.len());
        for (place, row) in list.rows().zip(&rows[shown]) {
            match *row {
                Row::Blank => {}
                Row::Heading(at) => {
                    canvas.render(Line::styled(entries[at].section.clone(), theme.heading), place);
                }
                Row::Entry(at) => {
                    let line = entries[at].line(list.width, statistics, theme);
                    draw_item(canvas, place, at, line, at == self.choice.0);
                }
            }
        }
        canvas.lines(foot, chosen.technique().map(|it| details(it, statistics, theme)));
    }

    fn handle(&mut self, input: &Input, _: &Context, statistics: &Statistics) -> Turn {
        let entries = entries(statistics);
        match self.choice.handle(input, entries.len()) {
            Picked::Item(at) => return Turn::Open(entries[at].topic),
            Picked::Moved => return Turn::Stay,
            Picked::Nothing => {}
        }
        let Input::Command(command) = *input else { return Turn::Unhandled };
        let (current, mut starts) = (self.choice.0, section_starts(&entries));
        let found = match (command, entries[current].technique()) {
            (Command::SwitchMode, Some(technique)) => return Turn::Open(Topic::Drill(technique)),
            (Command::Learn, Some(technique)) => return Turn::Open(Topic::Page(technique)),
            (Command::Move(Direction::Right), _) => starts.find(|&start| start > current),
            (Command::Move(Direction::Left), _) => starts.rfind(|&start| start < current),
            (Command::Digit(digit), _) => Grade::ALL.get(digit.index()).and_then(|grade| {
                starts.find(|&start| entries[start].section == capitalised(grade))
            }),
            _ => return Turn::Unhandled,
        };
        self.choice.0 = found.unwrap_or(current);
        Turn::Stay
    }
}
