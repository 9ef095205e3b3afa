//! The graph of strong and weak links that every chain is found in.

use super::node::{Bond, Node};
use crate::logic::position::Position;
use crate::logic::tools::chains::almost_locked::AlmostLocked;
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, Geometry, PerCell, Unit};

/// Which links a kind of chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Links {
    /// Those between the places of one digit.
    OneDigit,
    /// Strong links inside cells, and weak links between them.
    TwoCandidateCells,
    /// Any link between single candidates.
    Plain,
    /// Also links to a group: a digit's places where a box meets a line.
    Groups,
    /// Also links through almost locked sets.
    Sets,
}

/// A node's place in its graph.
pub(in crate::logic) type NodeId = usize;

/// Only nodes that have a strong link are in it, since no other can be part of a chain.
pub(in crate::logic) struct Graph {
    pub(in crate::logic) nodes: Vec<Node>,
    /// For each node, those that are true if it is false.
    pub(in crate::logic) strong: Vec<Vec<NodeId>>,
    /// The reason for each of those, apart so that searches need not read it.
    bonds: Vec<Vec<Bond>>,
    /// For each node, those that are false if it is true.
    pub(in crate::logic) weak: Vec<Vec<NodeId>>,
    /// For each node, the candidates that are false if it is true; but only where a rule pairs
    /// cells and the links may go through that.
    pub(in crate::logic) excluded: Vec<CandidateSet>,
    /// The nodes by their first cell.
    starting_at: PerCell<Vec<NodeId>>,
}

impl Graph {
    pub(in crate::logic) fn new(position: &Position, links: Links) -> Graph {
        let mut graph = Graph {
            nodes: Vec::new(),
            strong: Vec::new(),
            bonds: Vec::new(),
            weak: Vec::new(),
            excluded: Vec::new(),
            starting_at: PerCell::default(),
        };
        if links != Links::OneDigit {
            graph.link_cells(position);
        }
        if links != Links::TwoCandidateCells {
            graph.link_units(position, matches!(links, Links::Groups | Links::Sets));
        }
        if links == Links::Sets {
            graph.link_sets(position);
        }
        let within_cells = !matches!(links, Links::OneDigit | Links::TwoCandidateCells);
        if within_cells
            && position.open().iter().any(|it| !position.puzzle().pairings(it).is_empty())
        {
            graph.excluded = graph.nodes.iter().map(|node| node.excluded(position)).collect();
            graph.weak = graph.excluded.iter().map(|excluded| graph.within(excluded)).collect();
        } else {
            graph.weak = graph.nodes.iter().map(|it| graph.excluded_by(it, within_cells)).collect();
        }
        graph
    }

    /// Why the two nodes cannot both be false, if they cannot.
    pub(in crate::logic) fn bond(&self, a: NodeId, b: NodeId) -> Option<Bond> {
        self.strong[a].iter().position(|&other| other == b).map(|index| self.bonds[a][index])
    }

    fn link_cells(&mut self, position: &Position) {
        for cell in position.open() {
            let mut digits = position.candidates(cell).iter();
            if let (Some(a), Some(b), None) = (digits.next(), digits.next(), digits.next()) {
                let ends = [a, b].map(|digit| Node::new(position, digit, CellSet::only(cell)));
                self.link(ends, Bond::Cell);
            }
        }
    }

    fn link_units(&mut self, position: &Position, with_groups: bool) {
        for digit in Digit::all() {
            for unit in position.geometry().units() {
                let places = position.places_in(unit, digit);
                let mut link = |part: CellSet| {
                    let ends = [part, places - part].map(|cells| Node::new(position, digit, cells));
                    self.link(ends, Bond::Unit(unit));
                };
                match places.len() {
                    2 => places.iter().take(1).map(CellSet::only).for_each(link),
                    3..=6 if with_groups => {
                        splits(position.geometry(), unit, places).for_each(&mut link)
                    }
                    _ => {}
                }
            }
        }
    }

    fn link_sets(&mut self, position: &Position) {
        for set in AlmostLocked::all(position) {
            let node = |digit| set.node(position, digit);
            let ids: Vec<NodeId> = set.exposed.iter().map(|digit| self.id(node(digit))).collect();
            for (index, &a) in ids.iter().enumerate() {
                ids[..index].iter().for_each(|&b| self.link_ids(a, b, set.bond()));
            }
        }
    }

    fn link(&mut self, ends: [Node; 2], bond: Bond) {
        let [a, b] = ends.map(|node| self.id(node));
        self.link_ids(a, b, bond);
    }

    /// Of two reasons for one link, the first is the simpler and is kept.
    fn link_ids(&mut self, a: NodeId, b: NodeId, bond: Bond) {
        if !self.strong[a].contains(&b) {
            for (from, to) in [(a, b), (b, a)] {
                self.strong[from].push(to);
                self.bonds[from].push(bond);
            }
        }
    }

    fn id(&mut self, node: Node) -> NodeId {
        let neighbours = &mut self.starting_at[node.cells.first().unwrap_or(Cell::FIRST)];
        neighbours.iter().copied().find(|&id| self.nodes[id] == node).unwrap_or_else(|| {
            neighbours.push(self.nodes.len());
            self.nodes.push(node);
            self.strong.push(Vec::new());
            self.bonds.push(Vec::new());
            self.nodes.len() - 1
        })
    }

    /// The nodes that have only these candidates.
    fn within(&self, candidates: &CandidateSet) -> Vec<NodeId> {
        let ids = candidates.cells().iter().flat_map(|cell| &self.starting_at[cell]).copied();
        ids.filter(|&id| self.nodes[id].cells.is_subset(candidates[self.nodes[id].digit])).collect()
    }

    fn excluded_by(&self, node: &Node, within_cells: bool) -> Vec<NodeId> {
        let near = if within_cells { node.seen | node.cells } else { node.seen };
        let ids = near.iter().flat_map(|cell| &self.starting_at[cell]).copied();
        ids.filter(|&id| node.excludes(&self.nodes[id])).collect()
    }
}

/// The ways to part a digit's places in a unit so that each part lies in one other unit.
fn splits(geometry: &Geometry, unit: Unit, places: CellSet) -> impl Iterator<Item = CellSet> {
    let others =
        places.iter().flat_map(|cell| geometry.units_of(cell)).filter(move |&other| other != unit);
    others
        .map(move |other| places & geometry.cells_of(other))
        .filter(move |&part| geometry.units_holding(places - part).any(|other| other != unit))
}
