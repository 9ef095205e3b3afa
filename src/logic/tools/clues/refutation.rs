//! Why a candidate is in no way of filling a few clues together: a short run of consequences.

use super::knot::Knot;
use super::strand::{Strand, says_more, tied};
use super::telling::one_of;
use crate::logic::position::Position;
use crate::puzzle::{Cell, CellSet, Constraint, Demand, DigitSet, Options, Place};
use crate::words::{and_list, joined, or_list, spelled};

/// More cases than this are not worth reading.
const MOST_CASES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    /// The cell is down to one digit, which leaves the cells that see it.
    Seen(Cell),
    /// By its place among the parts.
    Part(usize),
}

/// A cell that is left with fewer options.
#[derive(Clone, Copy, Debug)]
struct Event {
    cause: Cause,
    cell: Cell,
    left: DigitSet,
}

/// Follows a supposition through some strands, one constraint at a time.
pub(super) struct Refuter<'a> {
    position: &'a Position<'a>,
    strands: &'a [Strand<'a>],
    parts: Vec<(Strand<'a>, Knot<'a>)>,
    open: CellSet,
}

impl<'a> Refuter<'a> {
    pub(super) fn new(position: &'a Position<'a>, strands: &'a [Strand<'a>]) -> Refuter<'a> {
        let (puzzle, mut parts) = (position.puzzle(), Vec::new());
        for &strand in strands {
            match strand {
                Strand::Clue(_, all) => {
                    parts.extend(
                        all.iter().filter(|it| says_more(it)).map(|it| Strand::of(puzzle, it)),
                    );
                }
                _ => parts.push(strand),
            }
        }
        let parts: Vec<_> = parts.into_iter().map(|part| (part, tied(puzzle, &[part]))).collect();
        let open = parts.iter().map(|(_, knot)| knot.cells).collect::<CellSet>() & position.open();
        Refuter { position, strands, parts, open }
    }

    /// How many plain consequences show that the options cannot be, if any do.
    pub(super) fn length(&self, options: &Options) -> Option<usize> {
        let (events, failure) = self.follow(options);
        failure.map(|_| events.len())
    }

    /// The consequences that end in a contradiction, to go after "If r1c1 were 4, ".
    pub(super) fn words(&self, options: &Options) -> String {
        let (events, failure) = self.follow(options);
        if let Some(failure) = failure {
            return self.told(options, &events, failure);
        }
        let reached = after(options, &events);
        let cases = |cell: Cell| {
            let case = |digit| {
                let mut options = *options;
                options[cell] = DigitSet::only(digit);
                let (events, failure) = self.follow(&options);
                Some(format!("With {digit} there, {}", self.told(&options, &events, failure?)))
            };
            let cases: Vec<String> = reached[cell].iter().map(case).collect::<Option<_>>()?;
            Some(format!(
                "they would leave {cell} only {}. {}",
                or_list(reached[cell]),
                joined(cases, ". ")
            ))
        };
        let choices = self.open.iter().filter(|&it| (2..=MOST_CASES).contains(&reached[it].len()));
        choices.filter_map(cases).min_by_key(String::len).unwrap_or_else(|| {
            let narrowed = self.open.iter().filter(|&cell| {
                reached[cell] != options[cell] && reached[cell].len() <= MOST_CASES
            });
            let left = narrowed
                .take(MOST_CASES)
                .map(|it| format!("{it} would be {}", one_of(reached[it])));
            let end = "every way to go on would repeat a digit or break a clue".to_owned();
            joined(left.chain([end]), "; ")
        })
    }

    fn cells_of(&self, cause: Cause) -> CellSet {
        match cause {
            Cause::Seen(cell) => CellSet::only(cell),
            Cause::Part(index) => self.parts[index].1.cells,
        }
    }

    /// What the cause leaves of the options, unless it cannot be met.
    fn apply(&self, cause: Cause, options: &Options) -> Option<Options> {
        let cell = match cause {
            Cause::Part(index) => return self.parts[index].1.supported(options),
            Cause::Seen(cell) => cell,
        };
        let mut left = *options;
        if let Some(digit) = options[cell].single() {
            for peer in self.position.puzzle().peers(cell) & self.open {
                left[peer] = Some(left[peer].without(digit)).filter(|it| !it.is_empty())?;
            }
        }
        Some(left)
    }

    /// Everything that follows, and the cause that fails, if one does.
    fn follow(&self, start: &Options) -> (Vec<Event>, Option<Cause>) {
        let (mut options, mut events, mut stirred) = (*start, Vec::new(), self.open);
        let causes =
            || self.open.iter().map(Cause::Seen).chain((0..self.parts.len()).map(Cause::Part));
        while !stirred.is_empty() {
            let mut next = CellSet::EMPTY;
            for cause in causes() {
                if !self.cells_of(cause).intersects(stirred | next) {
                    continue;
                }
                let Some(left) = self.apply(cause, &options) else { return (events, Some(cause)) };
                for cell in self.open.iter().filter(|&cell| left[cell] != options[cell]) {
                    events.push(Event { cause, cell, left: left[cell] });
                    next.insert(cell);
                }
                options = left;
            }
            stirred = next;
        }
        (events, None)
    }

    /// The events without which the failure would not follow, each with all that it still shows.
    fn needed(&self, start: &Options, events: &[Event], failure: Cause) -> (Vec<Event>, Cause) {
        let replay = |kept: &[Event]| {
            let (mut options, mut shown) = (*start, Vec::new());
            for &Event { cause, cell, .. } in kept {
                let Some(left) = self.apply(cause, &options) else { return Some((shown, cause)) };
                if left[cell] != options[cell] {
                    options[cell] = left[cell];
                    shown.push(Event { cause, cell, left: left[cell] });
                }
            }
            self.apply(failure, &options).is_none().then_some((shown, failure))
        };
        let (mut kept, mut best) = (events.to_vec(), (events.to_vec(), failure));
        for place in (0..kept.len()).rev() {
            let event = kept.remove(place);
            match replay(&kept) {
                Some(shorter) => best = shorter,
                None => kept.insert(place, event),
            }
        }
        best
    }

    fn told(&self, start: &Options, events: &[Event], failure: Cause) -> String {
        let (events, failure) = self.needed(start, events, failure);
        let (mut clauses, mut done) = (Vec::new(), 0);
        for alike in events.chunk_by(|a, b| self.name(a.cause) == self.name(b.cause)) {
            let before = after(start, &events[..done]);
            done += alike.len();
            clauses.push(match alike[0].cause {
                Cause::Seen(seen) => {
                    let cells = and_list(alike.iter().map(|it| it.cell));
                    match alike {
                        [only] if only.left.len() == 1 => {
                            format!("{cells}, which sees {seen}, would be {}", only.left)
                        }
                        _ => {
                            let settled = alike.iter().filter(|it| it.left.len() == 1);
                            let left = settled.map(|it| format!("{} in {}", it.left, it.cell));
                            let left = Some(and_list(left)).filter(|it| !it.is_empty());
                            let left = left.map(|it| format!(", which leaves {it}"));
                            format!(
                                "{cells} could not be {}{}",
                                before[seen],
                                left.unwrap_or_default()
                            )
                        }
                    }
                }
                cause => format!("by {}, {}", self.name(cause), narrowings(alike, &before)),
            });
        }
        let end = self.objection(failure, &after(start, &events));
        match clauses.len() {
            0 => end,
            _ => format!("{}; and {end}", joined(clauses, "; ")),
        }
    }

    fn objection(&self, failure: Cause, options: &Options) -> String {
        let (part, knot) = match failure {
            Cause::Part(index) => &self.parts[index],
            Cause::Seen(cell) => {
                let peers = self.position.puzzle().peers(cell) & self.open;
                let twin =
                    peers.iter().find(|&peer| options[peer] == options[cell]).unwrap_or(cell);
                return format!(
                    "{cell} and {twin}, which see each other, would both be {}",
                    options[cell]
                );
            }
        };
        let (name, open) = (self.name(failure), knot.cells & self.open);
        let digits = |cells: CellSet| cells.iter().map(|cell| options[cell]).collect::<DigitSet>();
        match part {
            Strand::Unit(_) => {
                match (self.position.geometry().digits() - digits(knot.cells)).first() {
                    Some(digit) => format!("{name} would have no place for {digit}"),
                    None => {
                        let crowded = crowded(open, options);
                        let (cells, count) = (and_list(crowded), spelled(crowded.len()));
                        format!(
                            "the {count} cells {cells} would have only {}",
                            and_list(digits(crowded))
                        )
                    }
                }
            }
            Strand::Clue(_, [Constraint { demand: Demand::Pair([a, b], _), .. }]) => format!(
                "{name} would not allow {} in {a} with {} in {b}",
                or_list(options[*a]),
                or_list(options[*b])
            ),
            Strand::Cage(_) | Strand::Clue(_, [Constraint { demand: Demand::Sum { .. }, .. }]) => {
                format!("{name} could not add up")
            }
            Strand::Clue(..) => format!("{name} could not be filled"),
        }
    }

    /// A clue goes by its kind alone, unless another of that kind is among the strands.
    fn name(&self, cause: Cause) -> String {
        let part = match cause {
            Cause::Part(index) => self.parts[index].0,
            Cause::Seen(cell) => return cell.to_string(),
        };
        let Strand::Clue(clue, _) = part else { return part.to_string() };
        let is_namesake = |it: &Strand| matches!(it, Strand::Clue(other, _) if other.kind == clue.kind && *other != clue);
        match self.strands.iter().any(is_namesake) {
            true if clue.kind.place == Place::Wall => {
                format!("the {} at {}", clue.kind.noun, clue.cell_set().packed())
            }
            true => clue.to_string(),
            false => format!("the {}", clue.kind.noun),
        }
    }
}

fn after(start: &Options, events: &[Event]) -> Options {
    let mut options = *start;
    events.iter().for_each(|event| options[event.cell] = event.left);
    options
}

/// "r1c1 and r1c2 would be 1 or 2, and r1c3 would not be 9": by what is left or by what is lost.
fn narrowings(events: &[Event], before: &Options) -> String {
    let state = |event: &Event| match before[event.cell] - event.left {
        lost if lost.len() + 1 < event.left.len() => format!("would not be {}", or_list(lost)),
        _ => format!("would be {}", one_of(event.left)),
    };
    let told = |alike: &[Event]| {
        format!("{} {}", and_list(alike.iter().map(|it| it.cell)), state(&alike[0]))
    };
    let all: Vec<String> = events.chunk_by(|a, b| state(a) == state(b)).map(told).collect();
    match &all[..] {
        [first, second, _, _, .., last] => format!("{first}, {second}, and so on until {last}"),
        _ => joined(all, ", "),
    }
}

/// The fewest of the cells that have fewer digits among them than they need.
fn crowded(cells: CellSet, options: &Options) -> CellSet {
    let pick = |choice: u32| cells.iter().enumerate().filter(move |(n, _)| choice >> n & 1 == 1);
    let choices =
        (1..1 << cells.len()).map(|choice| pick(choice).map(|it| it.1).collect::<CellSet>());
    let is_short =
        |it: &CellSet| it.iter().map(|cell| options[cell]).collect::<DigitSet>().len() < it.len();
    choices.filter(is_short).min_by_key(|it| it.len()).unwrap_or(cells)
}
