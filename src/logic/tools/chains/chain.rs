//! An alternating inference chain: what it proves, and how to say so.
//!
//! If its first node is false then its last is true, so one of the two is true.

use super::node::{Bond, Node};
use super::sentences::{self, claim, denial};
use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::{removal, seeing};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Link, Reasoning};
use crate::puzzle::{CandidateSet, Cell, CellSet, DigitSet};
use crate::words::{and_list, joined, or_list};

/// If `off` is false then `on` is true.
#[derive(Clone, Copy, Debug)]
pub(in crate::logic) struct StrongLink {
    pub(in crate::logic) off: Node,
    pub(in crate::logic) bond: Bond,
    pub(in crate::logic) on: Node,
}

/// One or more strong links, in which each `on` excludes the next `off`.
#[derive(Clone, Debug)]
pub(in crate::logic) struct Chain {
    pub(in crate::logic) links: Vec<StrongLink>,
    /// Whether the last node also excludes the first.
    pub(in crate::logic) is_loop: bool,
}

impl Chain {
    pub(in crate::logic) fn start(&self) -> &Node {
        &self.links[0].off
    }

    pub(in crate::logic) fn end(&self) -> &Node {
        &self.links[self.links.len() - 1].on
    }

    /// The candidates of its nodes.
    pub(in crate::logic) fn keys(&self) -> CandidateSet {
        let nodes = self.links.iter().flat_map(|link| [link.off, link.on]);
        nodes.fold(CandidateSet::EMPTY, |keys, node| keys | node.candidates())
    }

    /// Whether it has a group or an almost locked set.
    pub(in crate::logic) fn is_grouped(&self) -> bool {
        self.extra_cells() > 0
    }

    pub(in crate::logic) fn has_set(&self) -> bool {
        self.links.iter().any(|link| matches!(link.bond, Bond::Set(_)))
    }

    /// Whether a node is both false and true on the way, so that a part of it is a chain already.
    pub(in crate::logic) fn doubles_back(&self) -> bool {
        let last = self.links.len() - 1;
        self.links.iter().enumerate().any(|(i, link)| {
            let mut others = self.links.iter().enumerate();
            others.any(|(j, other)| link.off == other.on && (i, j) != (0, last))
        })
    }

    pub(in crate::logic) fn offer(&self, position: &Position, findings: &mut Findings) {
        let effort = (2 * self.links.len() - 1 + self.extra_cells()) as Effort;
        if findings.wants(effort) {
            let effect = self.effect(position);
            findings.offer(effort, effect, || self.reasoning(position, &effect));
        }
    }

    /// The cells that its links take beyond those of plain links.
    fn extra_cells(&self) -> usize {
        let extra = |link: &StrongLink| match link.bond {
            Bond::Cell => 0,
            Bond::Unit(_) => link.cells().len() - 2,
            Bond::Set(cells) => cells.len() - 1,
        };
        self.links.iter().map(extra).sum()
    }

    fn effect(&self, position: &Position) -> Effect {
        if self.is_loop {
            // Every other node of a loop is true, so one end of each weak link is.
            let mut removed = CandidateSet::EMPTY;
            for (link, next) in self.round_the_loop() {
                removed |= link.on.both_exclude(next, position) | link.locked_out(position);
            }
            return Effect::Remove(removed);
        }
        match self.start().candidate() {
            Some(candidate) if self.start() == self.end() => Effect::Place(candidate),
            _ => Effect::Remove(self.start().both_exclude(self.end(), position)),
        }
    }

    /// Each strong link, with the node that it leads on to.
    fn round_the_loop(&self) -> impl Iterator<Item = (&StrongLink, &Node)> {
        self.links.iter().zip(self.links.iter().map(|link| &link.off).cycle().skip(1))
    }

    /// What a loop makes certain, where that rules something out.
    fn loop_facts(&self, position: &Position) -> Vec<String> {
        let mut facts = Vec::new();
        for (link, next) in self.round_the_loop() {
            let locked = link.locked_out(position).digits();
            if !locked.is_empty() {
                facts.push(format!("{} hold {}", joined(link.cells(), " "), and_list(locked)));
            }
            if !link.on.both_exclude(next, position).is_empty() {
                let either = link.on.candidates() | next.candidates();
                facts.push(format!("{} is {}", or_list(either.cells()), or_list(either.digits())));
            }
        }
        facts
    }

    fn reasoning(&self, position: &Position, effect: &Effect) -> Reasoning {
        let mut reasoning = Reasoning { keys: self.keys(), ..Reasoning::default() };
        for link in &self.links {
            reasoning.cells |= link.cells();

            match link.bond {
                Bond::Unit(unit) => {
                    reasoning.premises[link.on.digit] |= position.cells_of(unit);
                    if !reasoning.units.contains(&unit) {
                        reasoning.units.push(unit);
                    }
                }
                Bond::Cell | Bond::Set(_) => reasoning.premises.add(link.cells(), DigitSet::ALL),
            }
        }
        if !self.is_loop {
            reasoning.other_cells = self.start().cells | self.end().cells;
            reasoning.cells -= reasoning.other_cells;
            if reasoning.cells.is_empty() {
                std::mem::swap(&mut reasoning.cells, &mut reasoning.other_cells);
            }
        }
        let first_cell = self.start().cells.first().unwrap_or(Cell::FIRST);
        let first_box = position.geometry().box_of(first_cell);
        Reasoning {
            whereabouts: format!("at the {}s, starting in {first_box}", self.start().digit),
            digits: reasoning.keys.digits(),
            links: self.inferences(position),
            text: self.summary(position, effect),
            ..reasoning
        }
    }

    fn inferences(&self, position: &Position) -> Vec<Link> {
        let is_true = |node: &Node, text| Link { on: node.candidates(), text, ..Link::default() };
        let is_false = |node: &Node, text| Link { off: node.candidates(), text, ..Link::default() };
        let supposition = format!("Suppose that {}.", denial(self.start()));
        let mut links = vec![Link { starts_branch: true, ..is_false(self.start(), supposition) }];
        for (index, link) in self.links.iter().enumerate() {
            let text = sentences::forced(position, &link.off, link.bond, &link.on);
            links.push(is_true(&link.on, text));
            let next = self.links.get(index + 1).map(|next| &next.off);
            if let Some(next) = next.or(self.is_loop.then(|| self.start())) {
                links.push(is_false(next, sentences::excluded(position, &link.on, next)));
            }
        }
        links
    }

    fn summary(&self, position: &Position, effect: &Effect) -> String {
        let (start, end) = (self.start(), self.end());
        let Effect::Remove(removed) = effect else {
            return format!(
                "Supposing that {} leads along the chain to the opposite. So {}.",
                denial(start),
                claim(start)
            );
        };
        if self.is_loop {
            return format!(
                "The chain is a loop, so its links all hold or are all reversed. Either way, {}: {}.",
                joined(self.loop_facts(position), "; "),
                removal(removed)
            );
        }
        let premise = format!("By the chain, if {} then {}", denial(start), claim(end));
        if start.digit == end.digit {
            let ends = start.cells | end.cells;
            let conclusion = seeing(removed[end.digit], ends, end.digit);
            format!("{premise}. So {} is {}. {conclusion}.", or_list(ends), end.digit)
        } else {
            format!(
                "{premise}. So {}, or {}. In both cases you can {}.",
                claim(start),
                claim(end),
                removal(removed)
            )
        }
    }
}

impl StrongLink {
    fn cells(&self) -> CellSet {
        match self.bond {
            Bond::Set(cells) => cells,
            Bond::Cell | Bond::Unit(_) => self.off.cells | self.on.cells,
        }
    }

    /// In a loop, a set lacks one of its two linked digits, so it holds all of its others.
    fn locked_out(&self, position: &Position) -> CandidateSet {
        let mut removed = CandidateSet::EMPTY;
        if let Bond::Set(cells) = self.bond {
            let digits = position.digits_among(cells);
            for digit in digits.without(self.off.digit).without(self.on.digit) {
                removed[digit] = Node::new(position, digit, cells & position.places(digit)).seen;
            }
        }
        removed
    }
}
