//! Lines as text. A band is a double line and any other a single one, on a tint if the theme has
//! one. Each step is marked on the wall that it crosses, so it shows however full the cells are.

use std::collections::HashMap;

use ratatui::style::{Color, Style};

use super::overlay::{At, Node, Overlay};
use super::walls::{Enclosures, Wall};
use crate::drawing::Tone;
use crate::order::Order;
use crate::puzzle::{Hue, Point, Stroke};
use crate::scene::{Frame, Shown};

/// A step down and a step right, each from -1 to 1.
pub(super) type Heading = (i32, i32);

/// By the arms up (1), right (2), down (4) and left (8).
const DOUBLE: &str = " ║═╚║║╔╠═╝═╩╗╣╦╬";
const SINGLE: &str = " │─╰││╭├─╯─┴╮┤┬┼";

/// The character for a heading, of nine in reading order.
pub(super) fn towards(symbols: &str, (down, right): Heading) -> char {
    symbols.chars().nth((3 * down + right + 4) as usize).unwrap_or(' ')
}

/// An arrow, which in ASCII has no head if it slants.
pub(super) fn arrow(heading: Heading, ascii: bool) -> char {
    towards(if ascii { r"\^/<.>/v\" } else { "↖↑↗←·→↙↓↘" }, heading)
}

pub(super) fn plain(heading: Heading, ascii: bool) -> char {
    towards(if ascii { r"\|/-.-/|\" } else { "╲│╱─·─╱│╲" }, heading)
}

pub(super) struct Trace {
    /// Each is next to the one before.
    nodes: Vec<Node>,
    stroke: Stroke,
    /// What tells it from other lines without colour.
    letter: Option<char>,
    ink: Style,
    band: Option<Color>,
    stands_out: bool,
}

impl Trace {
    pub(super) fn new(overlay: &Overlay, points: &[Point], stroke: Stroke, shown: &Shown) -> Trace {
        let (theme, hue) = (&overlay.look.theme, shown.mark.hue);
        let (least, most) = (-Frame::FURTHEST, 9 * Point::CELL + Frame::FURTHEST);
        let mut nodes: Vec<Node> = Vec::new();
        for point in points {
            let [down, right] = [point.down, point.right].map(|it| it.clamp(least, most));
            let to = Node::of(Point { down, right }, 18);
            let from = nodes.pop().unwrap_or(to);
            let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
            let part =
                |length: i32, step: i32| (2 * length * step + steps).div_euclid(2 * steps.max(1));
            let node =
                |step| Node(from.0 + part(to.0 - from.0, step), from.1 + part(to.1 - from.1, step));
            nodes.extend((0..=steps).map(node));
        }
        let letter = match (stroke, hue.family()) {
            (Stroke::Band(letter), _) => Some(letter),
            (Stroke::Rising, _) => Some('T'),
            // A setter's rules tell lines apart by their colours.
            (Stroke::Plain(_), Hue::Ink | Hue::Grey) => None,
            (Stroke::Plain(_), family) => format!("{family:?}").to_lowercase().chars().next(),
            _ => None,
        };
        let tone = if shown.emphasis.is_some() { Tone::Lit } else { Tone::Pale };
        let band = match stroke {
            Stroke::Dashed(_) | Stroke::Plain(..6) => None,
            Stroke::Thin | Stroke::Arrow if shown.emphasis.is_none() => {
                theme.clue_ground(hue, Tone::Faint)
            }
            _ => theme.clue_ground(hue, tone),
        };
        let (ink, stands_out) = (theme.clue_ink(hue, shown.emphasis), shown.emphasis.is_some());
        Trace { nodes, stroke, letter, ink, band, stands_out }
    }

    fn is_double(&self) -> bool {
        matches!(self.stroke, Stroke::Band(_) | Stroke::Rising | Stroke::Plain(12..))
    }

    /// In ASCII the walls have taken every line, so a band is a row of its letter.
    fn symbol(&self, arms: usize, ascii: bool) -> char {
        match (self.is_double(), self.letter) {
            (true, Some(letter @ ('A'..='Z' | 'a'..='z'))) if ascii => letter.to_ascii_lowercase(),
            (true, _) if ascii => '&',
            (false, _) if ascii => '~',
            (is_double, _) => {
                if is_double { DOUBLE } else { SINGLE }.chars().nth(arms).unwrap_or(' ')
            }
        }
    }

    fn turns_at(&self, index: usize) -> bool {
        let Some(&[a, b, c]) = index.checked_sub(1).and_then(|it| self.nodes.get(it..it + 3))
        else {
            return false;
        };
        (b.0 - a.0, b.1 - a.1) != (c.0 - b.0, c.1 - b.1)
    }

    /// Each node on a wall, with its heading and the nodes before and after it.
    fn crossings(&self) -> impl Iterator<Item = (Heading, [Node; 3])> {
        let nodes = &self.nodes;
        (0..nodes.len()).filter(|&index| !nodes[index].is_centre()).map(|index| {
            let (before, after) =
                (nodes[index.saturating_sub(1)], nodes[(index + 1).min(nodes.len() - 1)]);
            (
                ((after.0 - before.0).signum(), (after.1 - before.1).signum()),
                [before, nodes[index], after],
            )
        })
    }
}

/// Where a line crosses a wall, or a corner.
struct Step {
    node: Node,
    heading: Heading,
    /// Whether it has to say which line it is, or which way that rises.
    is_named: bool,
    is_last: bool,
    hides_wall: bool,
}

impl Overlay<'_> {
    pub(super) fn trace(&mut self, traces: &[Trace], within: &Enclosures) {
        let (dashed, mut solid): (Vec<&Trace>, Vec<_>) =
            traces.iter().partition(|trace| matches!(trace.stroke, Stroke::Dashed(_)));
        let (mut arms, mut visitors) = (HashMap::new(), HashMap::<Node, Vec<&Trace>>::new());
        // Where lines run together, the one that stands out has the last tint and the first sign.
        solid.order_by_key(|trace| trace.stands_out);
        for &trace in &solid {
            (1..trace.nodes.len()).for_each(|step| self.join(trace, step, &mut arms));
            trace.nodes.iter().for_each(|&node| visitors.entry(node).or_default().push(trace));
        }
        solid.order_by_key(|trace| !trace.stands_out);
        for trace in solid {
            // Branches from one start are one line.
            let is_other =
                |other: &&Trace| other.nodes[0] != trace.nodes[0] || other.stroke != trace.stroke;
            let is_shared = |node: &Node| visitors[node].iter().any(is_other);
            // In a cell of one row, a step is all that is left of the wall that it crosses.
            let (size, is_low) = (self.size, self.cell_size.inside().height == 1);
            let hides_wall = |[before, node, after]: [Node; 3]| {
                let wall = Wall::between(within, before.cell(size), after.cell(size), false);
                is_low && before.0 == node.0 && wall >= Wall::Cage
            };
            let is_clear = |nodes: [Node; 3]| !hides_wall(nodes) && self.is_free(self.at(nodes[1]));
            let named = trace.crossings().position(|(_, nodes)| is_clear(nodes)).unwrap_or(0);
            let count = trace.crossings().count();
            for (number, (heading, nodes)) in trace.crossings().enumerate() {
                let step = Step {
                    node: nodes[1],
                    heading,
                    is_named: number == named || nodes.iter().any(is_shared),
                    is_last: number + 1 == count,
                    hides_wall: hides_wall(nodes),
                };
                self.cross(trace, step);
            }
        }
        // A diagonal is straight, so it can do without the corners that others need.
        for trace in dashed {
            for pair in trace.nodes.windows(2) {
                let symbol = plain((pair[1].0 - pair[0].0, pair[1].1 - pair[0].1), self.look.ascii);
                let starts = [self.at(pair[0]), self.at(pair[1])];
                for at in starts.into_iter().chain(self.slope(starts)) {
                    if self.signs.get(&at).is_none_or(|sign| sign.symbol == ' ') {
                        self.sketch(at, symbol, trace.ink);
                    }
                }
            }
        }
    }

    /// A place on each row between the ends.
    fn slope(&self, [from, to]: [At; 2]) -> Vec<At> {
        let rows = (to.1 - from.1).abs();
        let place =
            |row| (from.0 + (to.0 - from.0) * row / rows, from.1 + (to.1 - from.1).signum() * row);
        (1..rows).map(place).collect()
    }

    /// Draws the way to this node of the trace from the one before.
    fn join(&mut self, trace: &Trace, step: usize, arms: &mut HashMap<At, usize>) {
        let nodes = [trace.nodes[step - 1], trace.nodes[step]];
        let (ascii, [mut from, mut to]) = (self.look.ascii, nodes.map(|node| self.at(node)));
        let heading = (nodes[1].0 - nodes[0].0, nodes[1].1 - nodes[0].1);
        let slope = self.slope([from, to]);
        for &(x, y) in [from, to].iter().chain(&slope) {
            // A band is about as wide upright as it is high on the level.
            self.tint([(x - 1, y), (x + 1, y)], trace.band);
        }
        if heading.0 != 0 && heading.1 != 0 {
            slope.iter().for_each(|&at| self.sketch(at, plain(heading, ascii), trace.ink));
            if !slope.is_empty() {
                return;
            }
            let is_inwards = nodes[0].is_between_rows();
            if is_inwards {
                (from, to) = (to, from);
            }
            // With no row to slant in, it runs along its cell towards the corner, but only if it
            // turns there: slanting lines side by side would look like one level line.
            if !trace.turns_at(step - usize::from(!is_inwards)) {
                let (symbol, there) = (plain(heading, ascii), self.signs.get(&from));
                let crosses =
                    there.is_some_and(|it| "╲╱╳".contains(it.symbol) && it.symbol != symbol);
                self.tint([(from.0 - 2, from.1), (from.0 + 2, from.1)], trace.band);
                return self.sketch(from, if crosses { '╳' } else { symbol }, trace.ink);
            }
            to = (to.0 - (to.0 - from.0).signum(), from.1);
        }
        let (start, end) = (from.min(to), from.max(to));
        self.tint([start, end], trace.band);
        let (back, on) = if start.1 == end.1 { (8, 2) } else { (1, 4) };
        for at in (start.0..=end.0).flat_map(|x| (start.1..=end.1).map(move |y| (x, y))) {
            let arms = arms.entry(at).or_default();
            *arms |= if at == start { 0 } else { back } | if at == end { 0 } else { on };
            self.sketch(at, trace.symbol(*arms, ascii), trace.ink);
        }
    }

    /// Marks a step on its wall, or beside whatever is there already.
    fn cross(
        &mut self,
        trace: &Trace,
        Step { node, heading, is_named, is_last, hides_wall }: Step,
    ) {
        let (ascii, at) = (self.look.ascii, self.at(node));
        let is_slanting = heading.0 != 0 && heading.1 != 0;
        let runs_along_wall = !is_slanting && (heading.0 == 0) == node.is_between_rows();
        // In ASCII the line itself is its letter, unless that is a figure.
        let letter = trace.letter.filter(|it| {
            is_named && (!ascii || is_slanting || !trace.is_double() || it.is_ascii_digit())
        });
        let (symbol, letter) = match trace.stroke {
            // In ASCII an arrow's head could pass for a sign that one digit is greater.
            Stroke::Arrow if !ascii || is_last => (arrow(heading, ascii), None),
            Stroke::Rising if is_named && !ascii => (towards("↖▲↗◄·►↙▼↘", heading), None),
            _ if is_slanting => (plain(heading, ascii), letter),
            _ if runs_along_wall && letter.is_none() => return,
            _ if hides_wall && letter.is_none() && !ascii => {
                (if trace.is_double() { '╪' } else { '╂' }, None)
            }
            _ if heading.0 == 0 => (letter.unwrap_or(trace.symbol(10, ascii)), None),
            _ => (trace.symbol(5, ascii), letter),
        };
        let there = self.signs.get(&at).filter(|sign| sign.is_firm).map(|sign| sign.symbol);
        let reach = if node.is_between_rows() { 3 } else { 1 };
        let written = match there == Some(symbol) {
            true => None,
            false => self.write(&symbol.to_string(), trace.ink, &Overlay::around(at, reach)),
        };
        let places = Overlay::around(written.unwrap_or(at), reach);
        // Lines that share a step share their letter too.
        let is_there = |letter| {
            places.iter().any(|at| self.signs.get(at).is_some_and(|it| it.symbol == letter))
        };
        if let Some(letter) = letter.filter(|&it| written.is_some() || !is_there(it)) {
            self.write(&letter.to_string(), trace.ink, &places);
        }
    }
}
