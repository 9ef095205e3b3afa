//! What to generate, and why it may not be possible.

use super::symmetry::Symmetry;
use crate::logic::{Grade, Level, Technique};
use crate::puzzle::Kind;

/// A description of the puzzle that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    pub(crate) kind: Kind,
    pub(crate) grade: Grade,
    /// Without one, the puzzle has whichever level comes up.
    pub(crate) level: Option<Level>,
    pub(crate) technique: Option<Technique>,
    pub(crate) symmetry: Symmetry,
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The technique never applies to this kind of puzzle.
    #[error("{} never applies to a {} puzzle", .0.id(), .1)]
    WrongKind(Technique, Kind),
    /// A puzzle that needed the technique would have a higher grade than this.
    #[error("a puzzle that needs {} is at least {}, so it cannot be {}", .0.id(), .0.grade(), .1)]
    AboveGrade(Technique, Grade),
    /// A puzzle of this grade that needed the technique would have another level.
    #[error("a puzzle that needs {} cannot have that level", .0.id())]
    WrongLevel(Technique),
    /// The technique is kept for puzzles from elsewhere.
    #[error("generated puzzles never need {}", .0.id())]
    NeverGenerated(Technique),
    /// The search reached its limit.
    #[error("no such puzzle turned up in a long search; try another seed, or no symmetry")]
    NotFound,
    /// The search was told to stop.
    #[error("the search was stopped")]
    Cancelled,
}

impl Request {
    /// A puzzle of this kind and grade. A classic's givens look the same after a half turn, and a
    /// killer's cages have no symmetry.
    pub fn new(kind: Kind, grade: Grade) -> Request {
        let symmetry = match kind {
            Kind::Classic => Symmetry::HalfTurn,
            Kind::Killer => Symmetry::None,
        };
        Request { kind, grade, level: None, technique: None, symmetry }
    }

    /// Asks that the solution path use this technique.
    #[must_use]
    pub fn technique(self, technique: Technique) -> Request {
        Request { technique: Some(technique), ..self }
    }

    /// Asks that a classic's givens, or a killer's cages, have this symmetry.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Request {
        Request { symmetry, ..self }
    }

    /// What a newcomer to the kind is offered. An easy killer is only a warm-up.
    pub(crate) fn first(kind: Kind) -> Request {
        let grade = if kind == Kind::Killer { Grade::Medium } else { Grade::Easy };
        Request { level: Some(Level::Gentle), ..Request::new(kind, grade) }
    }

    /// Whether it is for the killer that a newspaper prints first.
    pub(crate) fn is_first_killer(&self) -> bool {
        (self.kind, self.grade, self.level) == (Kind::Killer, Grade::Medium, Some(Level::Gentle))
    }

    /// Words that tell it from any other request, and that stay as they are when enums grow.
    pub(super) fn ids(&self) -> String {
        let technique = self.technique.map_or("", Technique::id);
        let level = self.level.map_or("", Level::id);
        [self.kind.id(), self.grade.id(), level, technique, self.symmetry.id()].concat()
    }

    /// Refuses what no search could find.
    pub(crate) fn check(&self) -> Result<(), GenerateError> {
        let last = self.level.map(|level| *level.hardest(self.kind, self.grade).end());
        match self.technique {
            Some(technique) if !technique.suits(self.kind) => {
                Err(GenerateError::WrongKind(technique, self.kind))
            }
            Some(technique) if technique.grade() > self.grade => {
                Err(GenerateError::AboveGrade(technique, self.grade))
            }
            Some(net @ Technique::ForcingNet) => Err(GenerateError::NeverGenerated(net)),
            Some(technique) if last.is_some_and(|last| technique > last) => {
                Err(GenerateError::WrongLevel(technique))
            }
            _ => Ok(()),
        }
    }
}
