//! Choosing the size, the grade and the rules of a variant.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::generate::{GenerateError, Request, RuleSet};
use crate::logic::Grade;
use crate::puzzle::{Kind, Rule, Size};
use crate::tui::canvas::Canvas;
use crate::tui::input::{Input, Target};
use crate::tui::keys::{Command, Direction};
use crate::tui::widgets::bars::KeyHint;
use crate::tui::widgets::list::Picked;
use crate::tui::widgets::text::wrapped;
use crate::words::capitalised;

const COLUMNS: usize = 3;
const COLUMN_WIDTH: u16 = 22;
/// Sizes, grades and boxes to tick are clicked as items from these on.
const SIZES: usize = 100;
const GRADES: usize = 200;
const TICKS: usize = 300;

/// What the arrow keys are on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    /// The screen's row of kinds, above the form.
    Tabs,
    Size,
    Grade,
    /// A box to tick, in reading order.
    Tick(usize),
}

pub(super) struct VariantForm {
    /// Its rules are those ticked, without any that the size adds.
    chosen: Request,
    refusal: Option<GenerateError>,
    field: Field,
}

/// Each rule, and then `None` for cages.
fn ticks() -> Vec<Option<&'static Rule>> {
    RuleSet::generated().iter().map(Some).chain([None]).collect()
}

impl VariantForm {
    pub(super) fn new(request: Request) -> VariantForm {
        VariantForm { chosen: request, refusal: request.check().err(), field: Field::Tabs }
    }

    pub(super) fn request(&self) -> Request {
        Request { rules: self.chosen.rules.fit_for(self.chosen.size), ..self.chosen }
    }

    pub(super) fn is_on_tabs(&self) -> bool {
        self.field == Field::Tabs
    }

    pub(super) fn keys(&self) -> Vec<KeyHint> {
        let across = match self.field {
            Field::Tabs => KeyHint::left_right("kind"),
            Field::Size => KeyHint::left_right("size"),
            Field::Grade => KeyHint::left_right("grade"),
            Field::Tick(_) => KeyHint::new(Command::SwitchMode, "tick"),
        };
        vec![across, KeyHint::up_down("move")]
    }

    pub(super) fn handle(&mut self, input: &Input) -> Picked {
        let before = self.request();
        let picked = match *input {
            Input::Command(command) => self.obey(command),
            Input::Click(Target::Item(item @ TICKS..)) => self.tick(item - TICKS),
            Input::Click(Target::Item(item @ GRADES..)) => self.choose_grade(item - GRADES),
            Input::Click(Target::Item(item @ SIZES..)) => self.choose_size(item - SIZES),
            _ => Picked::Nothing,
        };
        if self.request() != before {
            self.refusal = self.request().check().err();
        }
        picked
    }

    fn obey(&mut self, command: Command) -> Picked {
        let (side, grade) = (self.chosen.size.side(), self.chosen.grade as usize);
        match (command, self.field) {
            (Command::Confirm, _) if self.refusal.is_none() => Picked::Item(0),
            (Command::Confirm, _) => Picked::Moved,
            (Command::Digit(digit), _) => self.choose_size(digit.get().into()),
            (Command::SwitchMode, Field::Tick(index)) => self.tick(index),
            (Command::Move(Direction::Left), Field::Size) => self.choose_size(side - 1),
            (Command::Move(Direction::Right), Field::Size) => self.choose_size(side + 1),
            (Command::Move(Direction::Left), Field::Grade) => self.choose_grade(grade.max(1) - 1),
            (Command::Move(Direction::Right), Field::Grade) => self.choose_grade(grade + 1),
            (Command::NextEmpty, _) => self.obey(Command::Move(Direction::Down)),
            (Command::PreviousEmpty, _) => self.obey(Command::Move(Direction::Up)),
            (Command::Move(direction), field) => self.go_to(field.towards(direction)),
            _ => Picked::Nothing,
        }
    }

    fn go_to(&mut self, field: Field) -> Picked {
        self.field = field;
        Picked::Moved
    }

    fn choose_size(&mut self, side: usize) -> Picked {
        self.chosen.size = Size::new(side).unwrap_or(self.chosen.size);
        self.go_to(Field::Size)
    }

    fn choose_grade(&mut self, index: usize) -> Picked {
        self.chosen.grade = Grade::ALL.get(index).copied().unwrap_or(self.chosen.grade);
        self.go_to(Field::Grade)
    }

    fn tick(&mut self, index: usize) -> Picked {
        match (ticks()[index], self.chosen.kind) {
            (Some(rule), _) => self.chosen.rules = self.chosen.rules.toggled(rule),
            (None, Kind::Classic) => self.chosen.kind = Kind::Killer,
            (None, _) => self.chosen.kind = Kind::Classic,
        }
        self.go_to(Field::Tick(index))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, request, ticks) = (canvas.theme(), self.request(), ticks());
        let row = |down: usize| Rect { y: area.y + down as u16, height: 1, ..area };
        let size = |it: Size| (it.to_string(), it == request.size, SIZES + it.side());
        self.draw_choices(canvas, row(0), Field::Size, Size::all().map(size).collect());
        let grade = |&it: &Grade| (capitalised(it), it == request.grade, GRADES + it as usize);
        self.draw_choices(canvas, row(1), Field::Grade, Grade::ALL.iter().map(grade).collect());
        for (index, tick) in ticks.iter().enumerate() {
            let (name, is_ticked) = match tick {
                Some(rule) => (rule.name, request.rules.contains(rule)),
                None => ("killer cages", request.kind == Kind::Killer),
            };
            let (pointer, style) = match self.field == Field::Tick(index) {
                true => ('›', theme.chosen),
                false => (' ', if is_ticked { theme.heading } else { theme.screen }),
            };
            let text =
                format!(" {pointer} [{}] {}", if is_ticked { 'x' } else { ' ' }, capitalised(name));
            let x = area.x + COLUMN_WIDTH * (index % COLUMNS) as u16;
            let place = Rect { x, width: COLUMN_WIDTH, ..row(3 + index / COLUMNS) };
            canvas.render(Line::styled(text, style), place);
            canvas.clickable(place, Target::Item(TICKS + index));
        }
        let below = row(4 + ticks.len().div_ceil(COLUMNS));
        let below = Rect { x: area.x + 3, width: area.width - 3, height: 3, ..below };
        canvas.lines(below, wrapped(&self.about(), below.width, theme.faint));
        let (outcome, style) = match self.refusal {
            Some(refusal) => (capitalised(refusal), theme.error),
            None => (format!("Ready: {} {}", request.grade, request.genre()), theme.heading),
        };
        let foot = Rect { y: below.y + 4, height: 2, ..below };
        canvas.lines(foot, wrapped(&(outcome + "."), foot.width, style));
    }

    /// Each choice has its name, whether it is chosen, and its item.
    fn draw_choices(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        field: Field,
        choices: Vec<(String, bool, usize)>,
    ) {
        let (theme, is_current) = (canvas.theme(), self.field == field);
        canvas.render(Line::styled(if is_current { " ›" } else { "" }, theme.accent), row);
        for (x, (name, is_chosen, item)) in
            (row.x + 3..).step_by(COLUMN_WIDTH as usize / 2).zip(choices)
        {
            let (mark, style) = match (is_chosen, is_current) {
                (true, true) => ('●', theme.chosen),
                (true, false) => ('●', theme.heading),
                (false, _) => ('○', theme.faint),
            };
            let place = Rect { x, width: 11, ..row };
            canvas.render(Span::styled(format!(" {mark} {name} "), style), place);
            canvas.clickable(place, Target::Item(item));
        }
    }

    /// What the field means.
    fn about(&self) -> String {
        match self.field {
            Field::Tabs => "Choose a size and a grade, and tick any rules. The puzzle will need \
                            each rule that you tick."
                .into(),
            Field::Size => "A 5x5 or a 7x7 has no boxes, so it is always a jigsaw.".into(),
            Field::Grade => "The harder grades take longer to make, and on a small grid they may \
                             not turn up."
                .into(),
            Field::Tick(index) => match ticks()[index] {
                Some(rule) => RuleSet::NONE.with(rule).in_words(self.chosen.size),
                None => "A cage's digits add up to its sum, and do not repeat.".into(),
            },
        }
    }
}

impl Field {
    fn towards(self, direction: Direction) -> Field {
        let last = ticks().len() - 1;
        match (self, direction) {
            (Field::Tabs, Direction::Down) | (Field::Grade, Direction::Up) => Field::Size,
            (Field::Tabs, Direction::Up) => Field::Tick(last),
            (Field::Size, Direction::Up) => Field::Tabs,
            (Field::Size, Direction::Down) | (Field::Tick(..COLUMNS), Direction::Up) => {
                Field::Grade
            }
            (Field::Grade, Direction::Down) => Field::Tick(0),
            (Field::Tick(index), Direction::Down) if index / COLUMNS == last / COLUMNS => {
                Field::Tabs
            }
            (Field::Tick(index), Direction::Down) => Field::Tick(last.min(index + COLUMNS)),
            (Field::Tick(index), Direction::Up) => Field::Tick(index - COLUMNS),
            (Field::Tick(index), Direction::Left) => Field::Tick((index + last) % (last + 1)),
            (Field::Tick(index), Direction::Right) => Field::Tick((index + 1) % (last + 1)),
            _ => self,
        }
    }
}
