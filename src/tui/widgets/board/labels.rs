//! The small things among a puzzle's marks, as text: dots, signs, numbers and short arrows. A number
//! goes together with its dot or its arrow, and each is written as near its place as is free.

use ratatui::style::Style;
use unicode_width::UnicodeWidthChar;

use super::overlay::{At, Node, Overlay};
use super::traces::{Heading, arrow};
use crate::order::Order;
use crate::puzzle::{CellSet, Fill, Hue, Label, Point};
use crate::scene::Shown;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    None,
    /// So wide, and these characters in Unicode and in ASCII.
    Dot {
        width: i32,
        symbols: [char; 2],
        is_black: bool,
    },
    Arrow {
        tip: Point,
        heading: Heading,
    },
}

struct Item<'a> {
    place: Point,
    text: String,
    holder: Holder,
    shown: &'a Shown,
}

impl Item<'_> {
    fn is_one_sign(&self) -> bool {
        let length = self.text.chars().count() + usize::from(self.holder != Holder::None);
        length == 1 && !Node::of(self.place, 8).is_centre()
    }
}

#[derive(Default)]
pub(super) struct Labels<'a>(Vec<Item<'a>>);

/// On one line, with a star for each character that is wider than a column.
fn narrow(label: &Label) -> String {
    let is_digits = label.lines().flat_map(str::chars).all(|it| it.is_ascii_digit() || it == ' ');
    let text = crate::words::joined(label.lines(), " ");
    let symbols = text.chars().filter(|&symbol| symbol != ' ' || !is_digits);
    let symbols = symbols.filter_map(|symbol| match symbol.width()? {
        0 => None,
        1 => Some(symbol),
        _ => Some('*'),
    });
    symbols.collect()
}

fn distance(a: Point, b: Point) -> i32 {
    a.down.abs_diff(b.down).max(a.right.abs_diff(b.right)).into()
}

impl<'a> Labels<'a> {
    fn add(&mut self, place: Point, text: String, holder: Holder, shown: &'a Shown) {
        self.0.push(Item { place, text, holder, shown });
    }

    pub(super) fn text(&mut self, centre: Point, turn: i16, label: &Label, shown: &'a Shown) {
        const CLOCKWISE: [&str; 4] = ["<", "^", ">", "v"];
        let (text, quarters) = (narrow(label), (turn.rem_euclid(360) as usize + 45) / 90);
        let turned = CLOCKWISE
            .iter()
            .position(|&sign| sign == text)
            .map(|at| CLOCKWISE[(at + quarters) % 4]);
        self.add(centre, turned.map_or(text, str::to_owned), Holder::None, shown);
    }

    pub(super) fn sign(&mut self, centre: Point, symbol: char, shown: &'a Shown) {
        self.add(centre, symbol.into(), Holder::None, shown);
    }

    /// The label of something like a cage.
    pub(super) fn tab(&mut self, cells: CellSet, label: &Label, shown: &'a Shown) {
        if let Some(first) = cells.first() {
            self.add(
                Point::centre_of(first).moved([-1, -1], 30),
                narrow(label),
                Holder::None,
                shown,
            );
        }
    }

    pub(super) fn arrow(&mut self, tail: Point, tip: Point, heading: Heading, shown: &'a Shown) {
        self.add(tail, String::new(), Holder::Arrow { tip, heading }, shown);
    }

    pub(super) fn dot(
        &mut self,
        centre: Point,
        width: i32,
        (is_round, turn): (bool, i16),
        fill: Fill,
        shown: &'a Shown,
    ) {
        let is_full = matches!(fill, Fill::Pale | Fill::Solid);
        let [hollow, full] = match (is_round, turn % 90 == 0) {
            (true, _) => [['○', 'o'], ['●', '*']],
            (false, true) => [['□', 'n'], ['■', '%']],
            (false, false) => [['◇', '&'], ['◆', '$']],
        };
        let is_black = is_full && shown.mark.hue == Hue::Ink;
        // A rim on a filled dot adds nothing that a character could show.
        if fill != Fill::Open || self.0.last().is_none_or(|last| last.place != centre) {
            let symbols = if is_full { full } else { hollow };
            self.add(centre, String::new(), Holder::Dot { width, symbols, is_black }, shown);
        }
    }

    pub(super) fn write(self, overlay: &mut Overlay, has_labels: bool) {
        let (texts, mut items): (Vec<Item>, Vec<Item>) =
            self.0.into_iter().partition(|item| item.holder == Holder::None);
        let holders = items.len();
        for text in texts.into_iter().filter(|item| !item.text.is_empty()) {
            let is_outside = overlay.is_outside(Node::of(text.place, 0));
            let holds = |item: &&mut Item| {
                let reach = match item.holder {
                    Holder::Dot { width, .. } => width / 2,
                    _ if is_outside && item.text.is_empty() => 60,
                    _ => -1,
                };
                item.shown.clue == text.shown.clue && distance(item.place, text.place) <= reach
            };
            match items[..holders]
                .iter_mut()
                .filter(holds)
                .min_by_key(|it| distance(it.place, text.place))
            {
                Some(holder) => holder.text += &text.text,
                None => items.push(text),
            }
        }
        // An arrow still says where it points if it has to move.
        items.order_by_key(|item| {
            (matches!(item.holder, Holder::Arrow { .. }), item.text.len() > 1)
        });
        items.retain(|item| has_labels || item.is_one_sign());
        items.iter().for_each(|item| overlay.write_item(item));
    }
}

impl Overlay<'_> {
    fn is_outside(&self, Node(down, right): Node) -> bool {
        [down, right].iter().any(|it| !(0..=2 * self.size.side() as i32).contains(it))
    }

    fn write_item(&mut self, Item { place, text, holder, shown }: &Item) {
        let (theme, ascii) = (&self.look.theme, self.look.ascii);
        let mut ink = theme.clue_ink(shown.mark.hue, shown.emphasis);
        let text = match *holder {
            Holder::None => text.clone(),
            Holder::Arrow { tip, heading } if self.is_outside(Node::of(*place, 0)) => {
                return self.point_in(text, Node::of(tip, 25), heading, ink.bold());
            }
            Holder::Arrow { heading, .. } => arrow(heading, ascii).into(),
            Holder::Dot { width, symbols, is_black } => {
                let dot = symbols[usize::from(ascii)];
                ink = if is_black { theme.black_dot(ink) } else { ink };
                match text.is_empty() {
                    true => dot.into(),
                    false if width > 44 => format!("({text})"),
                    false => format!("{dot}{text}{dot}"),
                }
            }
        };
        let node = Node::of(*place, if *holder == Holder::None { 8 } else { 15 });
        let length = text.chars().count() as i32;
        let (x, y) = self.at(node);
        if self.is_outside(node) {
            self.write_outside(&text, node, ink.bold());
        } else if node.is_centre() {
            self.write_in_cell(&text, *place, ink);
        } else {
            let reach = if node.is_between_rows() { length / 2 + 2 } else { 1 };
            self.write(&text, ink, &Overlay::around((x - length / 2, y), reach));
        }
    }

    /// A cell has room for one sign. Anything that is longer, or could pass for its digit, goes on
    /// the wall above or below, with a pointer.
    fn write_in_cell(&mut self, text: &str, place: Point, ink: Style) {
        let node = Node::of(place, 0);
        let (Some(cell), (_, middle)) = (node.cell(self.size), self.at(node)) else { return };
        let [(left, top), (right, bottom)] = self.inside(cell);
        if text.chars().count() == 1 && !text.starts_with(|it: char| it.is_ascii_digit()) {
            let mut ends = [left, right, left + 1, right - 1].map(|x| (x, middle));
            ends.swap(0, usize::from(place.right % Point::CELL > 60));
            self.write(text, ink, &ends);
            return;
        }
        let room = (right - left + 1) as usize;
        let cut = |room: usize| match text.chars().count() > room {
            true => text.chars().take(room - 1).chain(['…']).collect(),
            false => text.to_owned(),
        };
        let [up, down] = if self.look.ascii { ['^', 'v'] } else { ['▴', '▾'] };
        let mut walls =
            [(top - 1, format!("{}{down}", cut(room))), (bottom + 1, format!("{up}{}", cut(room)))];
        walls.rotate_left(usize::from(place.down % Point::CELL > 50));
        walls.iter().find_map(|(y, text)| {
            let latest = right + 1 - text.chars().count() as i32;
            let mut starts: Vec<At> = (left.min(latest)..=latest).map(|x| (x, *y)).collect();
            // The left of a wall is for the sum of the cage below.
            if *y > bottom {
                starts.reverse();
            }
            self.write(text, ink, &starts)
        });
    }

    /// Without a margin it is on the border, in brackets that tell it from a cage's sum.
    fn write_outside(&mut self, text: &str, node: Node, ink: Style) {
        let ((x, y), far) = (self.at(node), self.far());
        let is_on_border = (y == 0 || y == far.1) && !node.is_between_rows();
        let text = if is_on_border { format!("[{text}]") } else { text.to_owned() };
        let length = text.chars().count() as i32;
        let start = match x {
            ..=0 => x - length + 1,
            _ if x >= far.0 => x,
            _ => x - (length - 1) / 2,
        };
        self.write(&text, ink, &Overlay::around((start, y), length + 1));
    }

    /// A number and an arrow that points into the grid at this corner of a cell.
    fn point_in(
        &mut self,
        number: &str,
        corner: Node,
        heading @ (down, right): Heading,
        ink: Style,
    ) {
        let ((x, y), far) = (self.at(corner), self.far());
        let (symbol, length) = (arrow(heading, self.look.ascii), number.chars().count() as i32);
        let ending = |x: i32, y: i32| (format!("{number}{symbol}"), (x - length, y));
        let starting = |x: i32, y: i32| (format!("{symbol}{number}"), (x, y));
        let behind = |x, y| if right < 0 { starting(x, y) } else { ending(x, y) };
        let ahead = |x, y| if right < 0 { ending(x, y) } else { starting(x, y) };
        let (back, on) = (behind(x - right, y - down), behind(x, y));
        let mut ways = if y == 0 || y == far.1 { vec![back, on] } else { vec![on, back] };
        ways.extend([behind(x - right, y), ahead(x, y), ahead(x + right, y), ending(x - 1, y)]);
        ways.extend((2..8).map(|step| behind(x - step * right, y)));
        ways.iter().find_map(|(text, start)| self.write(text, ink, &[*start]));
    }
}
