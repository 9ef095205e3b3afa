//! An alternating inference chain: what it proves.
//!
//! If its first node is false then its last is true, so one of the two is true.

use super::node::{Bond, Node};
use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::Effect;
use crate::puzzle::{CandidateSet, CellSet};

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
            findings.offer(effort, effect, || self.with_sets_named().reasoning(position, &effect));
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
    pub(super) fn round_the_loop(&self) -> impl Iterator<Item = (&StrongLink, &Node)> {
        self.links.iter().zip(self.links.iter().map(|link| &link.off).cycle().skip(1))
    }
}

impl StrongLink {
    pub(super) fn cells(&self) -> CellSet {
        match self.bond {
            Bond::Set(cells) => cells,
            Bond::Cell | Bond::Unit(_) => self.off.cells | self.on.cells,
        }
    }

    /// In a loop, a set lacks one of its two linked digits, so it holds all of its others.
    pub(super) fn locked_out(&self, position: &Position) -> CandidateSet {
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
