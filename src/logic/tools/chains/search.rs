//! The one search behind every chain: breadth first from each node, so the shortest comes first.

use std::collections::HashSet;

use super::chain::{Chain, StrongLink};
use super::graph::{Graph, Links, NodeId};
use super::node::Node;
use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;

/// What a chain's two ends must be to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Shape {
    /// They rule out a candidate between them.
    Open,
    /// They exclude each other, which closes a loop.
    Loop,
}

/// Offers the shortest chain between each two nodes, where it has one of the shapes and is
/// `wanted`.
pub(in crate::logic) fn offer_chains(
    position: &Position,
    findings: &mut Findings,
    links: Links,
    shapes: &[Shape],
    wanted: impl Fn(&Chain) -> bool,
) {
    let graph = Graph::new(position, links);
    let mut loops_met = HashSet::new();
    let mut walk = Walk::new(&graph);
    for start in 0..graph.nodes.len() {
        if findings.is_cancelled() {
            return;
        }
        walk.restart(start);
        // A single link is an intersection or a single, so chains start at three.
        let mut length: Effort = 3;
        while findings.wants(length) && walk.advance() {
            let loops = shapes.contains(&Shape::Loop).then(|| walk.loops());
            let open = shapes.contains(&Shape::Open).then(|| walk.open_chains(position));
            for chain in loops.into_iter().flatten().chain(open.into_iter().flatten()) {
                // A loop is met again from each of its nodes.
                if wanted(&chain) && (!chain.is_loop || loops_met.insert(chain.keys())) {
                    chain.offer(position, findings);
                }
            }
            length += 2;
        }
    }
}

/// Whether some candidate is false whichever of the two is true: a quick test before tracing.
#[inline]
fn rule_out_together(position: &Position, a: &Node, b: &Node) -> bool {
    let loses_digit_of = |node: &Node, other: &Node| {
        node.cells.is_subset(other.seen) && node.cells.single().is_some()
    };
    if a.digit == b.digit {
        a.seen.intersects(b.seen)
    } else if a.cells == b.cells {
        a.cells.single().is_some_and(|cell| position.candidates(cell).len() > 2)
    } else {
        loses_digit_of(a, b) || loses_digit_of(b, a)
    }
}

/// The node that made another true or false, and in which round.
#[derive(Clone, Copy)]
struct Cause {
    by: NodeId,
    round: usize,
}

/// What follows, round by round, from supposing that one node is false.
struct Walk<'g> {
    graph: &'g Graph,
    start: NodeId,
    /// Rounds are numbered on from one start to the next, so that no cause need be cleared.
    first_round: usize,
    round: usize,
    made_true: Vec<Cause>,
    made_false: Vec<Cause>,
    newly_true: Vec<NodeId>,
    newly_false: Vec<NodeId>,
}

impl<'g> Walk<'g> {
    fn new(graph: &'g Graph) -> Walk<'g> {
        let no_causes = vec![Cause { by: 0, round: 0 }; graph.nodes.len()];
        Walk {
            graph,
            start: 0,
            first_round: 0,
            round: 0,
            made_true: no_causes.clone(),
            made_false: no_causes,
            newly_true: Vec::new(),
            newly_false: Vec::new(),
        }
    }

    /// Supposes that `start` is false, and follows its strong links.
    fn restart(&mut self, start: NodeId) {
        self.round += 1;
        (self.start, self.first_round) = (start, self.round);
        self.made_false[start] = Cause { by: start, round: self.round };
        self.newly_false.clear();
        self.newly_false.push(start);
        self.follow_strong_links();
    }

    /// Follows the weak links, then the strong ones. Returns whether there were any new ones.
    fn advance(&mut self) -> bool {
        self.round += 1;
        self.newly_false.clear();
        for &by in &self.newly_true {
            for &node in &self.graph.weak[by] {
                if self.made_false[node].round < self.first_round {
                    self.made_false[node] = Cause { by, round: self.round };
                    self.newly_false.push(node);
                }
            }
        }
        self.follow_strong_links();
        !self.newly_false.is_empty()
    }

    fn follow_strong_links(&mut self) {
        self.newly_true.clear();
        for &by in &self.newly_false {
            for &node in &self.graph.strong[by] {
                if self.made_true[node].round < self.first_round {
                    self.made_true[node] = Cause { by, round: self.round };
                    self.newly_true.push(node);
                }
            }
        }
    }

    /// The chains that end in this round and rule something out. A chain does the same from either
    /// end, so it is taken from the lower only.
    fn open_chains(&self, position: &Position) -> impl Iterator<Item = Chain> {
        let nodes = &self.graph.nodes;
        let is_useful = move |&&end: &&NodeId| {
            end >= self.start
                && match self.graph.excluded.get(end) {
                    Some(&excluded) => !(excluded & self.graph.excluded[self.start]).is_empty(),
                    None => rule_out_together(position, &nodes[self.start], &nodes[end]),
                }
        };
        let ends = self.newly_true.iter().filter(is_useful);
        ends.filter_map(|&end| self.trace(self.made_true[end].by, end, Shape::Open))
    }

    /// The loops that close in this round: one for each last link, since each may remove more.
    fn loops(&self) -> impl Iterator<Item = Chain> {
        self.graph.weak[self.start].iter().flat_map(move |&end| {
            let is_new = move |&&off: &&NodeId| self.made_false[off].round == self.round;
            let offs = self.graph.strong[end].iter().filter(is_new);
            offs.filter_map(move |&off| self.trace(off, end, Shape::Loop))
        })
    }

    /// The chain from the start whose last link is from `off` to `on`.
    fn trace(&self, off: NodeId, on: NodeId, shape: Shape) -> Option<Chain> {
        let earlier = |&(off, _): &(NodeId, NodeId)| {
            let on = self.made_false[off].by;
            (off != self.start).then(|| (self.made_true[on].by, on))
        };
        let link = |(off, on)| {
            let bond = self.graph.bond(off, on)?;
            Some(StrongLink { off: self.graph.nodes[off], bond, on: self.graph.nodes[on] })
        };
        let mut links: Vec<StrongLink> =
            std::iter::successors(Some((off, on)), earlier).map(link).collect::<Option<_>>()?;
        links.reverse();
        let chain = Chain { links, is_loop: shape == Shape::Loop };
        (!chain.doubles_back()).then_some(chain)
    }
}
