//! A link as it is drawn, and the paths that several make.

use std::fmt;

use crate::logic::step::Link;
use crate::logic::tools::chains::eureka;
use crate::puzzle::{CandidateSet, CellSet, Digit, DigitSet};

/// One end of a link: that the digit is in the cell, or in one of a group of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) cells: CellSet,
    pub(crate) digit: Digit,
}

impl Claim {
    pub(crate) fn candidates(self) -> CandidateSet {
        CandidateSet::of(self.cells, DigitSet::only(self.digit))
    }
}

/// `(4)r1c2`
impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cells.packed())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    /// The ends cannot both be false.
    Strong,
    /// The ends cannot both be true.
    Weak,
}

impl Strength {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Strength::Strong => "strong",
            Strength::Weak => "weak",
        }
    }

    #[must_use]
    pub(crate) const fn other(self) -> Strength {
        match self {
            Strength::Strong => Strength::Weak,
            Strength::Weak => Strength::Strong,
        }
    }

    /// In Eureka notation.
    const fn sign(self) -> char {
        match self {
            Strength::Strong => '=',
            Strength::Weak => '-',
        }
    }
}

/// What a player says of two claims. It may be false. Its direction matters only to its looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HandLink {
    pub(crate) from: Claim,
    pub(crate) to: Claim,
    pub(crate) strength: Strength,
}

impl HandLink {
    pub(crate) fn cells(self) -> CellSet {
        self.from.cells | self.to.cells
    }

    /// The end opposite this one, if this is one of its ends.
    pub(crate) fn beyond(self, end: Claim) -> Option<Claim> {
        (end == self.from).then_some(self.to).or((end == self.to).then_some(self.from))
    }
}

/// `(4)r1c2 = (4)r1c7`
impl fmt::Display for HandLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Path { start: self.from, onward: vec![(self.strength, self.to)] }.fmt(f)
    }
}

/// Links from end to end. It displays in Eureka notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    pub(super) start: Claim,
    pub(super) onward: Vec<(Strength, Claim)>,
}

impl Path {
    /// Paths that hold each link once, in the direction of drawing as far as that can be.
    pub(crate) fn all(links: &[HandLink]) -> Vec<Path> {
        let (mut left, mut paths) = (links.to_vec(), Vec::new());
        while let Some(any) = left.first() {
            let meeting = |end| left.iter().filter(|link| link.beyond(end).is_some()).count();
            let mut ends = left.iter().map(|link| link.from).chain(left.iter().map(|link| link.to));
            // A loop has no loose end, and reads best from a strong link.
            let strong = left.iter().find(|link| link.strength == Strength::Strong);
            let start = ends.find(|&end| meeting(end) % 2 == 1);
            let mut path =
                Path { start: start.unwrap_or(strong.unwrap_or(any).from), onward: Vec::new() };
            loop {
                let end = path.end();
                let next = left.iter().position(|link| link.from == end);
                let Some(next) = next.or(left.iter().position(|link| link.to == end)) else {
                    break;
                };
                let link = left.remove(next);
                path.onward.extend(link.beyond(end).map(|claim| (link.strength, claim)));
            }
            paths.push(path);
        }
        paths
    }

    pub(super) fn end(&self) -> Claim {
        self.onward.last().map_or(self.start, |&(_, claim)| claim)
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = HandLink> {
        self.onward.iter().scan(self.start, |last, &(strength, to)| {
            Some(HandLink { from: std::mem::replace(last, to), to, strength })
        })
    }

    /// Its nodes as a hint's, without words: true after a strong link, and false after a weak one.
    pub(crate) fn inferences(&self) -> Vec<Link> {
        let reached = |by, claim: Claim, from| match by {
            Strength::Strong => Link { from, on: claim.candidates(), ..Link::default() },
            Strength::Weak => Link { from, off: claim.candidates(), ..Link::default() },
        };
        let first = self.onward.first().map_or(Strength::Weak, |&(strength, _)| strength.other());
        let onward = self.links().map(|it| reached(it.strength, it.to, it.from.candidates()));
        [reached(first, self.start, CandidateSet::EMPTY)].into_iter().chain(onward).collect()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let claims = [(Strength::Weak, self.start)].into_iter().chain(self.onward.iter().copied());
        let nodes: Vec<_> = claims.map(|(by, it)| (by.sign(), it.digit, it.cells)).collect();
        f.write_str(&eureka::nodes(&nodes))
    }
}
