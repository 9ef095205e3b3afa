//! The contents: the courses, where to start, what to practise next, and every technique with its
//! results. A family's contents have only its own techniques.

use ratatui::text::{Line, Span};

use super::course::standing;
use super::sections::Sections;
use super::student::{Student, other_kind};
use super::view::{Series, Topic, Turn, View};
use crate::learn::{Article, Family, Outset, Subject};
use crate::logic::{Grade, Technique};
use crate::store::{Practice, Statistics};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Direction};
use crate::tui::route::OwnKeys;
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::{Choice, Picked};
use crate::words::{and_list, capitalised, counted};

const KEYS: &[(Command, &str)] = &[
    (Command::SwitchMode, "Start the technique's drills"),
    (Command::Learn, "Read its page"),
    (Command::Combinations, "Learn on the other kind of puzzle"),
];

/// The columns of an entry, after the list's pointer. The gist has the rest.
const POINTER_WIDTH: usize = 3;
const NAME_WIDTH: usize = 28;
const SCORE_WIDTH: usize = 7;
const SUGGESTIONS: usize = 3;

pub(super) struct Contents {
    family: Option<&'static Family>,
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
            Topic::Page(technique) | Topic::Drill(Series::Practice(technique)) => Some(technique),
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

impl Contents {
    pub(super) fn new(family: Option<&'static Family>) -> Contents {
        Contents { family, choice: Choice::default() }
    }

    fn entries(&self, student: &Student) -> Vec<Entry> {
        let page = |&technique: &Technique| Entry {
            section: match technique.is_for_variants() {
                true => "Variant techniques".to_owned(),
                false => capitalised(technique.grade()),
            },
            name: capitalised(technique),
            gist: Article::on(technique).gist.clone(),
            topic: Topic::Page(technique),
        };
        let listed = |topic| match topic {
            Topic::Page(technique) => Some(page(&technique)),
            Topic::Rule(rule) => Some(Entry {
                section: "Variant rules".to_owned(),
                name: capitalised(rule.name),
                gist: rule.article.gist.clone(),
                topic,
            }),
            _ => None,
        };
        match self.family {
            Some(family) => family.members.iter().map(page).collect(),
            None => beginning(student)
                .into_iter()
                .chain(Topic::pages().into_iter().filter_map(listed))
                .collect(),
        }
    }
}

/// The entries before the techniques.
fn beginning(student: &Student) -> Vec<Entry> {
    let entry = |section: &str, name: &str, gist: &str, topic| Entry {
        section: section.to_owned(),
        name: name.to_owned(),
        gist: gist.to_owned(),
        topic,
    };
    let primer = |it: Subject| entry("Start here", it.title(), it.gist(), Topic::Primer(it));
    let (course, done) =
        (format!("The {} course", student.kind), standing(student.kind, student.learning()));
    let mut entries = vec![
        primer(Subject::Classic),
        primer(Subject::Killer),
        primer(Subject::Keys),
        entry("Start here", &course, &done, Topic::Course(student.kind)),
        entry("Start here", "Glossary", "The words that hints and pages use", Topic::Glossary),
    ];
    let practise = format!("Practise next, on {}s", student.kind);
    entries.extend(student.practice_order().iter().take(SUGGESTIONS).map(|next| {
        let (name, gist) = (capitalised(next.technique), why_practise(next, &student.statistics));
        entry(&practise, &name, &gist, Topic::Drill(Series::Practice(next.technique)))
    }));
    let mixed = Topic::Drill(Series::Mixed);
    entries.push(entry(&practise, "Mixed drills", "Those you have met, and none is named", mixed));
    entries
}

fn sections(entries: &[Entry]) -> Sections {
    Sections(entries.iter().map(|entry| entry.section.clone()).collect())
}

fn why_practise(practice: &Practice, statistics: &Statistics) -> String {
    let hints =
        (practice.hints > 0).then(|| format!("{} in games", counted(practice.hints, "hint")));
    let misses =
        (practice.misses > 0).then(|| format!("{} missed", counted(practice.misses, "drill")));
    let overlooked = (practice.overlooked > 0)
        .then(|| format!("{} in reviews", counted(practice.overlooked, "mark")));
    match and_list(hints.into_iter().chain(overlooked).chain(misses)) {
        reasons if !reasons.is_empty() => reasons,
        _ if statistics.tally(practice.technique).is_none() => "Not practised yet".to_owned(),
        _ => "Practised longest ago".to_owned(),
    }
}

/// `Killer only · Latest drills ✓✓✗`
fn details(technique: Technique, statistics: &Statistics, theme: &Theme) -> Line<'static> {
    let kind = match technique.only_for() {
        Some(kind) => format!("{kind} only"),
        None if technique.is_for_variants() => format!("{}, variants only", technique.grade()),
        None => "classic and killer".to_owned(),
    };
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

impl View for Contents {
    fn draw(&self, canvas: &mut Canvas, _: &Context, student: &Student) {
        let (theme, entries, statistics) =
            (canvas.theme(), self.entries(student), &student.statistics);
        let chosen = &entries[self.choice.0];
        let mut keys = vec![KeyHint::up_down("move")];
        let other = format!("{}s", other_kind(student.kind));
        keys.extend(match chosen.topic {
            Topic::Page(_) | Topic::Rule(_) => vec![
                KeyHint::left_right("section"),
                KeyHint::new(Command::Confirm, "read"),
                KeyHint::new(Command::SwitchMode, "drill"),
            ],
            Topic::Drill(_) => vec![
                KeyHint::new(Command::Confirm, "drill"),
                KeyHint::new(Command::Combinations, other),
            ],
            _ => vec![KeyHint::left_right("section"), KeyHint::new(Command::Confirm, "open")],
        });
        keys.push(KeyHint::back());
        let listed = self.family.map_or(Technique::STANDARD, |family| family.members);
        let practised = listed.iter().filter_map(|&it| statistics.tally(it)).count();
        let progress = format!("{practised} of {} techniques practised", listed.len());
        let name = self.family.map_or("Learn", |family| family.name);
        let title = Title { right: Line::styled(progress, theme.faint), ..Title::new(name) };
        let about = chosen.technique().map(|it| details(it, statistics, theme));
        sections(&entries).draw(canvas, (title, &keys), (self.choice.0, about), &|at, width| {
            entries[at].line(width, statistics, theme)
        });
    }

    fn handle(&mut self, input: &Input, _: &mut Context, student: &mut Student) -> Turn {
        let entries = self.entries(student);
        match self.choice.handle(input, entries.len()) {
            Picked::Item(at) => return Turn::Open(entries[at].topic),
            Picked::Moved => return Turn::Stay,
            Picked::Nothing => {}
        }
        let Input::Command(command) = *input else { return Turn::Unhandled };
        let (current, sections) = (self.choice.0, sections(&entries));
        let mut starts = sections.starts();
        let kind = student.kind;
        let found = match (command, entries[current].technique()) {
            (Command::SwitchMode, Some(it)) => {
                return Turn::Open(Topic::Drill(Series::Practice(it)));
            }
            (Command::SwitchMode, None) if let Topic::Rule(rule) = entries[current].topic => {
                return Turn::Open(Topic::Drill(Series::Rule(rule)));
            }
            (Command::Learn, Some(it)) => return Turn::Open(Topic::Page(it)),
            (Command::PlayThis, Some(it)) => return Turn::play(it, kind, Outset::Beginning),
            (Command::PlayFromMove, Some(it)) => {
                return Turn::play(it, kind, Outset::BeforeTheMove);
            }
            (Command::Combinations, _) => {
                student.kind = other_kind(student.kind);
                None
            }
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

    fn own_keys(&self) -> OwnKeys {
        OwnKeys(Some(("In the contents", KEYS)))
    }
}
