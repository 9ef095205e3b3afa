//! Putting a forcing argument into words, a link for each inference.

use super::inference::{Contradiction, Inference, Proof, Reason, SumUse, narrow};
use super::sum_sentences;
use super::sums::{Origin, Sum};
use super::trial::Trial;
use crate::logic::position::Position;
use crate::logic::step::{Link, Reasoning};
use crate::logic::tools::chains::node::{Bond, Node};
use crate::logic::tools::chains::sentences::{self, are_not};
use crate::logic::tools::sums::sum_set::Options;
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Unit};
use crate::words::{and_list, capitalised, or_list};

/// Candidates of which one must be true.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cases {
    Cell(Cell),
    Unit(Unit, Digit),
}

impl Cases {
    fn scope(self, position: &Position) -> CandidateSet {
        match self {
            Cases::Cell(cell) => CandidateSet::of(CellSet::only(cell), DigitSet::ALL),
            Cases::Unit(unit, digit) => {
                CandidateSet::of(position.cells_of(unit), DigitSet::only(digit))
            }
        }
    }

    pub(super) fn alternatives(self, position: &Position) -> Vec<Candidate> {
        (self.scope(position) & *position.all_candidates()).iter().collect()
    }
}

pub(super) struct Telling<'t> {
    position: &'t Position<'t>,
    sums: &'t [Sum<'t>],
    /// The sums whose totals have been accounted for.
    introduced: Vec<u16>,
    reasoning: Reasoning,
    /// What the links so far have found true and false, under the suppositions that are in force.
    on: CandidateSet,
    off: CandidateSet,
}

impl<'t> Telling<'t> {
    pub(super) fn new(trial: &'t Trial<'t>) -> Telling<'t> {
        let (on, off) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        Telling {
            position: trial.position,
            sums: &trial.sums,
            introduced: Vec::new(),
            reasoning: Reasoning::default(),
            on,
            off,
        }
    }

    pub(super) fn failure(mut self, proof: &Proof) -> Reasoning {
        let supposed @ Candidate { cell, digit } = proof.lines[0].candidate;
        self.branch(proof);
        let upshot = proof.contradiction.map(|it| self.upshot(it)).unwrap_or_default();
        Reasoning {
            name: (!proof.lemmas.is_empty()).then_some("nested forcing net"),
            whereabouts: format!(
                "at what one of the {digit}s in {} would force",
                self.position.geometry().box_of(cell)
            ),
            text: format!(
                "If {cell} were {digit}, then by these links {upshot}. That cannot be: remove \
                 {digit} from {cell}."
            ),
            ..self.finish([supposed].into_iter().collect())
        }
    }

    pub(super) fn cases(mut self, cases: Cases, proofs: &[Proof], target: Candidate) -> Reasoning {
        proofs.iter().for_each(|proof| self.branch(proof));
        self.reasoning.premises |= cases.scope(self.position);
        let supposed = cases.scope(self.position) & *self.position.all_candidates();
        let (whereabouts, choice) = match cases {
            Cases::Cell(cell) => (
                format!(
                    "at what each candidate of a cell in {} forces",
                    self.position.geometry().box_of(cell)
                ),
                format!("{cell} is {}", or_list(supposed.digits())),
            ),
            Cases::Unit(unit, digit) => {
                self.reasoning.units.push(unit);
                (
                    format!("at what each place for {digit} in {unit} forces"),
                    format!(
                        "{} has its {digit} in {}",
                        capitalised(unit),
                        or_list(supposed.cells())
                    ),
                )
            }
        };
        let Candidate { cell, digit } = target;
        Reasoning {
            whereabouts,
            text: format!(
                "{choice}, and in each case the links show that {cell} is not {digit}. So remove \
                 {digit} from {cell}."
            ),
            ..self.finish(supposed)
        }
    }

    fn finish(self, supposed: CandidateSet) -> Reasoning {
        let links = self.reasoning.links.iter();
        let keys = links.fold(CandidateSet::EMPTY, |keys, link| keys | link.on | link.off);
        Reasoning {
            cells: supposed.cells(),
            other_cells: keys.cells() - supposed.cells(),
            digits: supposed.digits(),
            keys,
            ..self.reasoning
        }
    }

    fn branch(&mut self, proof: &Proof) {
        (self.on, self.off) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        let first = self.reasoning.links.len();
        self.tell(proof);
        self.reasoning.links[first].starts_branch = true;
    }

    fn tell(&mut self, proof: &Proof) {
        let mut lemmas = proof.lemmas.iter();
        for lines in proof.lines.chunk_by(share_a_sentence) {
            for line in lines {
                self.reasoning.premises |= line.absent(self.position).into();
            }
            let found: CandidateSet = lines.iter().map(|line| line.candidate).collect();
            let line = lines[0];
            if let Reason::Sum(using) = line.reason {
                self.introduce(using);
            }
            let text = self.sentence(line, &found);
            let (from, why) = self.source(line, &found);
            if matches!(line.reason, Reason::Refuted(_))
                && let Some(lemma) = lemmas.next()
            {
                self.tell_lemma(lemma, found, text);
            } else if line.holds {
                self.add(Link { from, on: found, why, text, ..Link::default() });
            } else {
                self.add(Link { from, off: found, why, text, ..Link::default() });
            }
        }
        if let Some(contradiction) = proof.contradiction {
            self.reasoning.premises |= contradiction.absent(self.position).into();
            if let Contradiction::Unmet(using) = contradiction {
                self.introduce(using);
            }
            let (text, broken) = (self.objection(contradiction), self.broken(contradiction));
            self.add(Link { broken, why: self.upshot(contradiction), text, ..Link::default() });
        }
    }

    /// Once a lemma has failed, its marks go, and those of the outer supposition are drawn afresh.
    fn tell_lemma(&mut self, lemma: &Proof, refuted: CandidateSet, text: String) {
        let (on, off) = (self.on, self.off | refuted);
        self.tell(lemma);
        (self.on, self.off) = (on, off);
        self.add(Link {
            on,
            off,
            starts_branch: true,
            why: "it failed".into(),
            text,
            ..Link::default()
        });
    }

    /// Accounts for a sum's total, the first time that it is used.
    fn introduce(&mut self, using: SumUse) {
        if self.introduced.contains(&using.index) {
            return;
        }
        self.introduced.push(using.index);
        let sum = self.sum(using);
        self.reasoning.premises.add(sum.set.cells, DigitSet::ALL);
        if let Some(text) = sum_sentences::derivation(self.position, sum, &mut self.reasoning) {
            self.add(Link { why: sum_sentences::name(sum), text, ..Link::default() });
        }
    }

    fn sum(&self, using: SumUse) -> &'t Sum<'t> {
        &self.sums[usize::from(using.index)]
    }

    /// Each cell's candidates, with the links that the sum may draw on.
    fn options(&self, using: SumUse) -> Options {
        if let Some((candidate, holds)) = using.after {
            let mut options = *self.position.by_cell();
            narrow(&mut options, candidate, holds);
            return options;
        }
        Options::from_fn(|cell| match self.on.digits_in(cell) {
            held if held.len() == 1 => held,
            _ => self.position.candidates(cell) - self.off.digits_in(cell),
        })
    }

    fn add(&mut self, link: Link) {
        self.on |= link.on;
        self.off |= link.off;
        self.reasoning.links.push(link);
    }

    /// `found` holds the line's candidate, and those of the lines that share its sentence.
    fn sentence(&self, line: Inference, found: &CandidateSet) -> String {
        let Candidate { cell, digit } = line.candidate;
        let position = self.position;
        let node = |digit, cells| Node::new(position, digit, cells);
        match line.reason {
            Reason::Supposed if self.on.is_empty() => format!("Suppose that {cell} is {digit}."),
            Reason::Supposed => format!("Suppose also that {cell} is {digit}."),
            Reason::LastInCell => {
                let others = position.candidates(cell).without(digit);
                match others.len() {
                    0 => format!("{cell} is {digit}, its only candidate."),
                    _ => sentences::last_in_cell(cell, others, digit),
                }
            }
            Reason::LastInUnit(unit) => {
                let others = position.places_in(unit, digit).without(cell);
                let (off, on) = (node(digit, others), node(digit, found.cells()));
                match others.len() {
                    0 => format!("{cell} is {digit}: {unit} has no other {digit}."),
                    _ => sentences::forced(position, &off, Bond::Unit(unit), &on),
                }
            }
            Reason::ExcludedBy(held) if held.cell == cell => {
                format!("{cell} is {}, so it is not {}.", held.digit, or_list(found.digits()))
            }
            Reason::ExcludedBy(held) => {
                let on = node(digit, CellSet::only(held.cell));
                sentences::excluded(position, &on, &node(digit, found.cells()))
            }
            Reason::Confined(unit) => {
                let places = position.places_in(unit, digit) & position.puzzle().peers(cell);
                format!(
                    "Now {unit} can have its {digit} only in {}, which {cell} sees, so {cell} is \
                     not {digit}.",
                    or_list(places)
                )
            }
            Reason::NakedPair(cells, digits) => format!(
                "Now {} have only {}, a naked pair, so {} {}.",
                and_list(cells),
                and_list(digits),
                are_not(found.cells()),
                or_list(found.digits())
            ),
            Reason::Sum(using) => sum_sentences::inference(
                position.puzzle(),
                self.sum(using),
                &self.options(using),
                found,
                line.holds,
            ),
            Reason::Refuted(_) => {
                format!("So, under the first supposition alone, {cell} is not {digit}.")
            }
        }
    }

    /// The one node that the line follows from, if it has one, and its reason in a word or two.
    fn source(&self, line: Inference, found: &CandidateSet) -> (CandidateSet, String) {
        let (Candidate { cell, digit }, position) = (line.candidate, self.position);
        let only = |candidate| CandidateSet::from_iter([candidate]);
        let one_of =
            |others: CandidateSet| if others.len() == 1 { others } else { CandidateSet::EMPTY };
        match line.reason {
            Reason::Supposed => (CandidateSet::EMPTY, "suppose".to_owned()),
            Reason::LastInCell => {
                let others = position.candidates(cell).without(digit);
                (one_of(CandidateSet::of(CellSet::only(cell), others)), "same cell".to_owned())
            }
            Reason::LastInUnit(unit) => {
                let others = position.places_in(unit, digit).without(cell);
                (one_of(CandidateSet::of(others, DigitSet::only(digit))), unit.to_string())
            }
            Reason::ExcludedBy(held) => {
                (only(held), sentences::why_excluded(position, found.cells().with(held.cell)))
            }
            Reason::Confined(unit) => (CandidateSet::EMPTY, unit.to_string()),
            Reason::NakedPair(..) => (CandidateSet::EMPTY, "naked pair".to_owned()),
            Reason::Sum(using) => {
                let from = using.after.map_or(CandidateSet::EMPTY, |(after, _)| only(after));
                match &self.sum(using).origin {
                    Origin::Clue(condition) => (from, condition.short_name()),
                    _ => (from, sum_sentences::name(self.sum(using))),
                }
            }
            Reason::Refuted(_) => (CandidateSet::EMPTY, String::new()),
        }
    }

    /// The cells that cannot be filled.
    fn broken(&self, contradiction: Contradiction) -> CellSet {
        match contradiction {
            Contradiction::Clash(Candidate { cell, .. }) | Contradiction::EmptyCell(cell) => {
                CellSet::only(cell)
            }
            Contradiction::NoPlace(unit, _) => self.position.cells_of(unit),
            Contradiction::Unmet(using) => self.sum(using).set.cells,
        }
    }

    fn upshot(&self, contradiction: Contradiction) -> String {
        match contradiction {
            Contradiction::EmptyCell(cell) => format!("{cell} would have no candidate left"),
            Contradiction::NoPlace(unit, digit) => {
                format!("{unit} would have no place for {digit}")
            }
            Contradiction::Clash(Candidate { cell, digit }) => {
                format!("{cell} would be both {digit} and not {digit}")
            }
            Contradiction::Unmet(using) => {
                format!("{} could not be met", sum_sentences::name(self.sum(using)))
            }
        }
    }

    fn objection(&self, contradiction: Contradiction) -> String {
        match contradiction {
            Contradiction::Clash(Candidate { cell, digit }) => {
                format!("But now {cell} is both {digit} and not {digit}.")
            }
            Contradiction::EmptyCell(cell) => {
                let digits = or_list(self.position.candidates(cell));
                format!("But now {cell} is not {digits}, so it has no candidate left.")
            }
            Contradiction::NoPlace(unit, digit) => {
                let places = are_not(self.position.places_in(unit, digit));
                format!("But now {places} {digit}, so {unit} has no place for {digit}.")
            }
            Contradiction::Unmet(using) => {
                sum_sentences::objection(self.sum(using), &self.options(using))
            }
        }
    }
}

/// Whether two lines rule out digits of one cell, or one digit, for the same reason.
fn share_a_sentence(a: &Inference, b: &Inference) -> bool {
    let (same_cell, same_digit) =
        (a.candidate.cell == b.candidate.cell, a.candidate.digit == b.candidate.digit);
    a.reason == b.reason
        && match a.reason {
            Reason::ExcludedBy(_) => same_cell || same_digit,
            Reason::NakedPair(..) => same_digit,
            Reason::Sum(_) => same_cell && !a.holds && !b.holds,
            _ => false,
        }
}
