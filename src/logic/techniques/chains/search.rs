//! The one search behind every chain: breadth first from each node, so the shortest comes first.

use super::chain::{Chain, StrongLink};
use super::graph::{Graph, Links, NodeId};
use super::node::{Bond, Node};
use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;

/// A single link is an intersection or a single, not a chain.
const FEWEST_LINKS: Effort = 3;

/// What a chain's two ends must be to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// They rule out a candidate between them.
    Open,
    /// They exclude each other, which closes a loop.
    Loop,
}

/// Offers the shortest chain between each two nodes, where it has one of the shapes and is `wanted`.
pub(super) fn offer_chains(
    position: &Position,
    findings: &mut Findings,
    links: Links,
    shapes: &[Shape],
    wanted: impl Fn(&Chain) -> bool,
) {
    let graph = Graph::new(position, links);
    let mut walk = Walk::new(&graph);
    for start in 0..graph.nodes.len() {
        if findings.is_cancelled() {
            return;
        }
        walk.restart(start);
        let mut length = 1;
        while findings.wants(length) && walk.advance() {
            // A chain reads the same both ways, so it is taken from its lower end only.
            for &end in walk.newly_true.iter().filter(|&&end| end >= start) {
                for &shape in shapes {
                    if length >= FEWEST_LINKS
                        && has_shape(position, shape, &graph.nodes[start], &graph.nodes[end])
                        && let Some(chain) = walk.chain_to(end, shape).filter(&wanted)
                    {
                        chain.offer(position, findings);
                    }
                }
            }
            length += 2;
        }
    }
}

/// A quick test, before the chain is traced. Whether a loop removes anything is known only after.
#[inline]
fn has_shape(position: &Position, shape: Shape, start: &Node, end: &Node) -> bool {
    let loses_digit_of = |node: &Node, other: &Node| {
        node.cells.is_subset(other.seen) && node.cells.single().is_some()
    };
    match shape {
        Shape::Loop => start.excludes(end),
        Shape::Open if start.digit == end.digit => start.seen.intersects(end.seen),
        Shape::Open if start.cells == end.cells => {
            start.cells.single().is_some_and(|cell| position.candidates(cell).len() > 2)
        }
        Shape::Open => loses_digit_of(start, end) || loses_digit_of(end, start),
    }
}

/// What follows, link by link, from supposing that one node is false.
struct Walk<'g> {
    graph: &'g Graph,
    start: NodeId,
    /// For each node found true, the false node that forced it.
    forced_by: Vec<Option<(u32, u32)>>,
    /// For each node found false, the true node that excluded it.
    excluded_by: Vec<Option<u32>>,
    newly_true: Vec<NodeId>,
    newly_false: Vec<NodeId>,
}

impl<'g> Walk<'g> {
    fn new(graph: &'g Graph) -> Walk<'g> {
        Walk {
            graph,
            start: 0,
            forced_by: vec![None; graph.nodes.len()],
            excluded_by: vec![None; graph.nodes.len()],
            newly_true: Vec::new(),
            newly_false: Vec::new(),
        }
    }

    fn restart(&mut self, start: NodeId) {
        self.start = start;
        self.forced_by.fill(None);
        self.excluded_by.fill(None);
        self.excluded_by[start] = Some(start as u32);
        self.newly_true.clear();
        self.newly_false.clear();
        self.newly_false.push(start);
    }

    /// Follows the weak links, then the strong ones. Returns whether any more nodes came true.
    fn advance(&mut self) -> bool {
        for from in self.newly_true.drain(..) {
            for &to in &self.graph.weak[from] {
                if self.excluded_by[to].is_none() {
                    self.excluded_by[to] = Some(from as u32);
                    self.newly_false.push(to);
                }
            }
        }
        for from in self.newly_false.drain(..) {
            for (index, &(to, _)) in self.graph.strong[from].iter().enumerate() {
                if self.forced_by[to].is_none() {
                    self.forced_by[to] = Some((from as u32, index as u32));
                    self.newly_true.push(to);
                }
            }
        }
        !self.newly_true.is_empty()
    }

    /// The chain that made `end` true.
    fn chain_to(&self, end: NodeId, shape: Shape) -> Option<Chain> {
        let mut links = Vec::new();
        let mut to = end;
        loop {
            let (from, index) = self.forced_by[to]?;
            let from = from as usize;
            let bond: Bond = self.graph.strong[from][index as usize].1;
            links.push(StrongLink { off: self.graph.nodes[from], bond, on: self.graph.nodes[to] });
            if from == self.start {
                links.reverse();
                let chain = Chain { links, is_loop: shape == Shape::Loop };
                return (!chain.doubles_back()).then_some(chain);
            }
            to = self.excluded_by[from]? as usize;
        }
    }
}
