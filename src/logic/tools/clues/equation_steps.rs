//! Turning an equation into steps, with the arithmetic that a player would do.

use super::equation::{Equation, added};
use super::knot::{Found, Knot};
use super::telling::premises_of_doom;
use super::totals::{self, Span};
use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::sums::sum_words::{MOST_LISTED, outcome};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Options, Puzzle, Term};
use crate::words::{and_list, joined, or_list};

/// A step gives the reasons for so many cells, each of which may stand for others like it.
const MOST_REASONS: usize = 2;

/// Gives the pattern for these removals, and the sentences that lead to the equation.
pub(in crate::logic) type Opening<'a> = &'a dyn Fn(&CandidateSet) -> Reasoning;

/// Offers the digit of the equation's one open cell.
pub(in crate::logic) fn offer_last(
    position: &Position,
    findings: &mut Findings,
    equation: &Equation,
    effort: Effort,
    opening: Opening,
) {
    let Some(cell) = (equation.cells() & position.open()).single() else { return };
    let value = |term: &Term| term.weight * i16::from(position.grid().value(term.cell));
    let missing = equation.total - equation.terms.iter().map(value).sum::<i16>();
    let weight = equation.terms.iter().find(|term| term.cell == cell).map_or(0, |it| it.weight);
    for digit in
        position.candidates(cell).iter().filter(|it| weight * i16::from(it.get()) == missing)
    {
        findings.offer(effort, Effect::Place(Candidate::new(cell, digit)), || {
            let (opening, digits) = (opening(&CandidateSet::EMPTY), DigitSet::only(digit));
            Reasoning {
                digits,
                keys: CandidateSet::of(CellSet::only(cell), digits),
                premises: CandidateSet::EMPTY,
                text: format!("{} So {cell} is {digit}.", opening.text),
                ..opening
            }
        });
    }
}

/// Offers the candidates that are in no way of meeting the equation.
pub(in crate::logic) fn offer(
    position: &Position,
    findings: &mut Findings,
    equation: &Equation,
    effort: Effort,
    opening: Opening,
) {
    let open = equation.cells() & position.open();
    if open.is_empty() || !findings.is_after(effort, open) {
        return;
    } else if open.single().is_some() {
        return offer_last(position, findings, equation, effort, opening);
    }
    let (puzzle, options) = (position.puzzle(), position.options());
    let knot = Knot::of_sum(puzzle, &equation.terms, equation.total);
    let doomed = knot.doomed(&options);
    if doomed.is_empty() || findings.is_sweep() {
        return findings.offer(effort, Effect::Remove(doomed), Reasoning::default);
    }
    let mut alike: Vec<(Term, CellSet)> = Vec::new();
    for &term in equation.terms.iter().filter(|term| doomed.cells().contains(term.cell)) {
        let likeness = |it: Term| (it.weight, doomed.digits_in(it.cell));
        match alike.iter_mut().find(|(first, _)| likeness(*first) == likeness(term)) {
            Some((_, cells)) => cells.insert(term.cell),
            None => alike.push((term, CellSet::only(term.cell))),
        }
    }
    let fillings = knot.few_fillings(&options, MOST_LISTED);
    for groups in alike.chunks(if fillings.is_some() { alike.len() } else { MOST_REASONS }) {
        let cells: CellSet = groups.iter().map(|&(_, cells)| cells).collect();
        let removed = doomed & CandidateSet::of(cells, DigitSet::ALL);
        findings.offer(effort, Effect::Remove(removed), || {
            let arithmetic = Arithmetic { position, equation, options };
            let reasons = groups.iter().map(|&(term, cells)| {
                arithmetic.reason(term, removed.digits_in(term.cell), cells.without(term.cell))
            });
            let reasons = joined(reasons, ". ");
            let argument = match fillings.as_deref().map(|all| listed(equation, all)) {
                Some(list) if list.len() < reasons.len() => list,
                _ => reasons,
            };
            let opening = opening(&removed);
            Reasoning {
                premises: premises_of_doom(position, &knot, &removed),
                text: format!("{} {argument}: {}", opening.text, outcome(position, &removed)),
                ..opening
            }
        });
    }
}

/// "1+2=3 or 2+1=3"; or "1+2 or 2+1", where the other side is only a number.
pub(in crate::logic) fn ways(equation: &Equation, fillings: &[Options]) -> String {
    or_list(fillings.iter().map(|filling| {
        let digit = |cell: Cell| filling[cell].to_string();
        match equation.side(-1).is_empty() {
            true => added(&equation.terms, &digit).replace(' ', ""),
            false => equation.written(&digit).replace(' ', ""),
        }
    }))
}

fn listed(equation: &Equation, fillings: &[Options]) -> String {
    format!("In that order, the candidates allow only {}", ways(equation, fillings))
}

struct Arithmetic<'a> {
    position: &'a Position<'a>,
    equation: &'a Equation,
    options: Options,
}

/// The least or the most that some open cells make, and the words for it.
struct Extreme {
    sum: i16,
    words: Option<String>,
}

impl Arithmetic<'_> {
    /// Why the term's cell, and the cells that are `alike`, cannot be these digits.
    fn reason(&self, term: Term, lost: DigitSet, alike: CellSet) -> String {
        let (cell, sign, weight) = (term.cell, term.weight.signum(), term.weight.abs());
        let open = |sign| {
            let mut terms = self.equation.side(sign);
            terms.retain(|it| it.cell != cell && self.position.open().contains(it.cell));
            terms
        };
        let (beside, opposite) = (open(sign), open(-sign));
        let value = |it: &Term| it.weight * i16::from(self.position.grid().value(it.cell));
        let known =
            sign * (self.equation.total - self.equation.terms.iter().map(value).sum::<i16>());
        let (mut reasons, mut unexplained) = (Vec::new(), lost);
        for is_floor in [true, false] {
            let (across, own) =
                (self.extreme(&opposite, is_floor), self.extreme(&beside, !is_floor));
            let room = known + across.sum - own.sum;
            let (bound, limit, beyond) = if is_floor {
                let least = (room + weight - 1).div_euclid(weight);
                ("least", least, DigitSet::from_to(1, least - 1))
            } else {
                let most = room.div_euclid(weight);
                ("most", most, DigitSet::from_to(most + 1, 9))
            };
            if unexplained.intersects(beyond) {
                unexplained -= beyond;
                let facts = joined([across.words, own.words].into_iter().flatten(), " and ");
                reasons.push(format!("{facts}, so {cell} is at {bound} {limit}"));
            }
        }
        if !unexplained.is_empty() {
            reasons.push(self.gap(term, unexplained, known, [&beside, &opposite]));
        }
        let reasons = joined(reasons, ". ");
        if alike.is_empty() { reasons } else { format!("{reasons}; likewise {}", and_list(alike)) }
    }

    /// Why digits within the bounds fail all the same.
    fn gap(
        &self,
        term: Term,
        lost: DigitSet,
        known: i16,
        [beside, opposite]: [&[Term]; 2],
    ) -> String {
        let (cell, digits) = (term.cell, or_list(lost));
        let (rest, sign) = match (beside, opposite) {
            (rest, []) => (rest, -1),
            ([], rest) => (rest, 1),
            _ => return format!("With {digits} in {cell}, no candidates make the two sides equal"),
        };
        let needs = lost.iter().map(|it| sign * (term.weight.abs() * i16::from(it.get()) - known));
        let puzzle = self.position.puzzle();
        let repeats =
            needs.clone().any(|need| !Knot::of_sum(puzzle, rest, need).is_stuck(&self.options));
        let fault = match (rest.len(), repeats) {
            (1, false) => "which is ruled out",
            (1, true) => "which is a repeat or ruled out",
            _ => "which their candidates cannot make without a repeat",
        };
        let rest = added(rest, &|cell| cell.to_string());
        format!("If {cell} were {digits}, {rest} would be {}, {fault}", or_list(needs))
    }

    fn extreme(&self, terms: &[Term], is_least: bool) -> Extreme {
        let Some((sum, filling)) = extreme(self.position.puzzle(), &self.options, terms, is_least)
        else {
            return Extreme { sum: 0, words: None };
        };
        let (cells, bound) =
            (added(terms, &|it| it.to_string()), if is_least { "least" } else { "most" });
        let shown = filling.filter(|_| terms.len() > 1).map(|filling| {
            added(terms, &|cell| filling[cell].to_string()).replace(' ', "") + " = "
        });
        Extreme {
            sum,
            words: Some(format!("{cells} is at {bound} {}{sum}", shown.unwrap_or_default())),
        }
    }
}

/// The least or the most that the terms make, with a way to make it if one is found.
fn extreme(
    puzzle: &Puzzle,
    options: &Options,
    terms: &[Term],
    is_least: bool,
) -> Option<(i16, Option<Options>)> {
    let Span { least, most } = totals::reach(options, &totals::grouped(puzzle, terms)).ok()?;
    let sums = (0..=most - least).map(|step| if is_least { least + step } else { most - step });
    sums.filter(|_| !terms.is_empty()).find_map(|sum| {
        match Knot::of_sum(puzzle, terms, sum).find(options) {
            Found::Filling(filling) => Some((sum, Some(filling))),
            Found::GaveUp => Some((sum, None)),
            Found::Nothing => None,
        }
    })
}
