//! Links that the player draws between candidates, and the check of their chain.

use super::edit::Edit;
use super::hint::Advice;
use super::state::Game;
use crate::logic::{Checked, Claim, HandLink, check_chain};
use crate::puzzle::{Cell, CellSet, Digit};

/// What a player's links come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChainProof {
    pub(crate) advice: Advice,
    /// Whether it uses every link.
    pub(crate) is_whole: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NoProof {
    NoLinks,
    /// The puzzle is played as drawn.
    UnknownRules,
    /// Sound links can lead from a mistake to anything.
    Mistake,
    /// The link, and a clause on why it does not hold.
    False(HandLink, String),
    /// A clause on why nothing follows.
    Idle(String),
}

impl Game {
    /// That the digit is in those of the cells that can still take it, if any can.
    pub(crate) fn claim(&self, cells: CellSet, digit: Digit) -> Option<Claim> {
        let grid = self.grid();
        let open = (cells & self.puzzle().geometry().cells()) - grid.filled();
        let can_take = |&cell: &Cell| self.possible_digits(&grid, cell).contains(digit);
        let cells: CellSet = open.iter().filter(can_take).collect();
        (!cells.is_empty()).then_some(Claim { cells, digit })
    }

    fn all_links(&self) -> impl Iterator<Item = HandLink> {
        Cell::all().flat_map(|cell| self.board()[cell].links()).copied()
    }

    fn is_standing(&self, link: HandLink) -> bool {
        [link.from, link.to].into_iter().all(|end| self.claim(end.cells, end.digit) == Some(end))
    }

    /// The links whose ends are all still candidates. The others show again if they come back.
    pub(crate) fn links(&self) -> Vec<HandLink> {
        self.all_links().filter(|&link| self.is_standing(link)).collect()
    }

    /// Draws the link in place of any other between its ends, or rubs it out if it is there.
    /// Returns whether it is there now.
    pub(crate) fn toggle_link(&mut self, link: HandLink) -> bool {
        let old = self.all_links().find(|old| old.beyond(link.from) == Some(link.to));
        let is_new = old.is_none_or(|old| old.strength != link.strength);
        self.make(old.map(Edit::Unlink).into_iter().chain(is_new.then_some(Edit::Link(link))));
        is_new
    }

    /// Rubs out the links that touch these cells.
    pub(crate) fn unlink(&mut self, cells: CellSet) -> bool {
        self.make(self.unlinking(cells))
    }

    fn unlinking(&self, cells: CellSet) -> Vec<Edit> {
        self.all_links().filter(|link| link.cells().intersects(cells)).map(Edit::Unlink).collect()
    }

    /// The link that the last move drew, if it drew one.
    pub(crate) fn last_link(&self) -> Option<HandLink> {
        match self.history.line().next()?.edits() {
            [.., Edit::Link(link)] => Some(*link),
            _ => None,
        }
    }

    /// Checks the links against the candidates that hints work from.
    pub(crate) fn check_chain(&self) -> Result<ChainProof, NoProof> {
        let links = self.links();
        if self.puzzle().drawn().is_some() {
            return Err(NoProof::UnknownRules);
        } else if links.is_empty() {
            return Err(NoProof::NoLinks);
        }
        let position = self.noted_position().ok_or(NoProof::Mistake)?;
        match check_chain(&position, &links) {
            Checked::Proves { step, is_whole } => {
                let advice = Advice { step: *step, candidates: *position.all_candidates() };
                Ok(ChainProof { advice, is_whole })
            }
            Checked::False(link, why) => Err(NoProof::False(link, why)),
            Checked::Idle(why) => Err(NoProof::Idle(why)),
        }
    }

    /// Does what the chain proves as one move, and rubs out its links unless some are left over.
    pub(crate) fn apply_chain(&mut self, proof: &ChainProof) -> bool {
        let spent = if proof.is_whole { CellSet::ALL } else { CellSet::EMPTY };
        self.make([self.following(&proof.advice), self.unlinking(spent)].concat())
    }
}
