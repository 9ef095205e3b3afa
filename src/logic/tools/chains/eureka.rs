//! A chain in Eureka notation, as solvers write it to each other.
//!
//! `=` is a strong link and `-` a weak one. Nodes in the same cells share their brackets:
//! `(4)r1c2 = (4)r1c7 - (4=5)r5c7`.

use super::chain::Chain;
use super::node::Bond;
use crate::logic::step::Effect;
use crate::puzzle::{CellSet, Digit};
use crate::words::joined;

pub(super) fn notation(chain: &Chain, effect: &Effect) -> String {
    // Each node with the sign before it and its place. A set's nodes are placed in the whole set.
    let nodes = chain.links.iter().flat_map(|link| {
        let place = |own| if let Bond::Set(cells) = link.bond { cells } else { own };
        [('-', link.off.digit, place(link.off.cells)), ('=', link.on.digit, place(link.on.cells))]
    });
    conclude(&self::nodes(&Vec::from_iter(nodes)), chain.is_loop, effect)
}

/// Each node is the sign before it, its digit and its cells. The first sign is left out.
pub(in crate::logic) fn nodes(nodes: &[(char, Digit, CellSet)]) -> String {
    let mut text = String::new();
    for together in nodes.chunk_by(|a, b| a.2 == b.2) {
        let (sign, digit, cells) = together[0];
        if !text.is_empty() {
            text += &format!(" {sign} ");
        }
        let more =
            joined(together[1..].iter().map(|(sign, digit, _)| format!("{sign}{digit}")), "");
        text += &format!("({digit}{more}){}", cells.packed());
    }
    text
}

/// The nodes, followed by what they prove.
pub(in crate::logic) fn conclude(nodes: &str, is_loop: bool, effect: &Effect) -> String {
    let result = match effect {
        Effect::Place(placed) => format!("{}={}", placed.cell, placed.digit),
        Effect::Remove(removed) => {
            let lost = |digit| format!("{}<>{digit}", removed[digit].packed());
            joined(removed.digits().iter().map(lost), ", ")
        }
    };
    format!("{nodes}{} => {result}", if is_loop { " - loop" } else { "" })
}
