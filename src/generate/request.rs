//! What to generate, and why it may not be possible.

use std::hash::{Hash, Hasher};

use super::regions::{as_clues, rows};
use super::rule_set::RuleSet;
use super::symmetry::Symmetry;
use crate::logic::{Grade, Level, Technique};
use crate::puzzle::{Genre, Grid, Kind, Puzzle, Rule, Size};
use crate::search::{Solutions, solve_within};

/// The search for any grid at all under the rules stops here, so that a refusal comes at once.
const GUESSES_FOR_A_REFUSAL: u64 = 3000;

/// A description of the puzzle that is wanted.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub(crate) kind: Kind,
    pub(crate) grade: Grade,
    /// Without one, the puzzle has whichever level comes up.
    pub(crate) level: Option<Level>,
    pub(crate) technique: Option<Technique>,
    /// Without one, the puzzle has what is usual for its kind and rules.
    pub(crate) symmetry: Option<Symmetry>,
    pub(crate) size: Size,
    pub(crate) rules: RuleSet,
}

/// Naming the usual symmetry makes no other request.
impl PartialEq for Request {
    fn eq(&self, other: &Request) -> bool {
        self.ids() == other.ids()
    }
}

impl Eq for Request {}

impl Hash for Request {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.ids().hash(state);
    }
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
    /// No rule that puzzles are generated with has that id.
    #[error("that is not one of the rules that can be generated: {}", RuleSet::generated())]
    UnknownRule,
    /// No grid has so many rows.
    #[error("a grid has from 4 to 9 rows, not {0}")]
    UnknownSize(usize),
    /// A grid with so many rows has no boxes, and `jigsaw` is not among the rules.
    #[error("a {0}x{0} has no boxes, so it must be a jigsaw")]
    NeedsJigsaw(usize),
    /// The rule with this id does not fit a grid with so many rows.
    #[error("{0} does not fit a {1}x{1}")]
    WrongSize(&'static str, usize),
    /// No way of filling a grid with so many rows keeps all the rules.
    #[error("no {0}x{0} grid can be filled under those rules")]
    NoGrid(usize),
    /// Only cages or rules can make a 4x4 harder than easy.
    #[error("singles solve every classic 4x4, so it can only be easy")]
    OnlyEasy,
    /// The technique never applies with these rules, or at this size.
    #[error("{} never applies with those rules and that size", .0.id())]
    WrongRules(Technique),
    /// A level was asked of a variant or a small grid.
    #[error("only a 9x9 classic or killer can be made to a level")]
    NoLevels,
    /// The search reached its limit.
    #[error(
        "no such puzzle turned up in a long search; try another seed, or no symmetry, or ask for less"
    )]
    NotFound,
    /// The search was told to stop.
    #[error("the search was stopped")]
    Cancelled,
}

impl Request {
    /// A puzzle of this kind and grade. A classic's givens look the same after a half turn, and a
    /// killer's cages have no symmetry.
    pub fn new(kind: Kind, grade: Grade) -> Request {
        let (size, rules) = (Size::STANDARD, RuleSet::NONE);
        Request { kind, grade, level: None, technique: None, symmetry: None, size, rules }
    }

    /// Adds a variant's rule, by its id: `thermo`, `anti-knight`, `jigsaw` and so on. The puzzle
    /// will need each rule that is added.
    ///
    /// ```
    /// use ninefold::{Grade, Kind, Request};
    ///
    /// let request = Request::new(Kind::Classic, Grade::Easy).rule("diagonal")?.size(6)?;
    /// let puzzle = ninefold::generate(&request, 7)?;
    /// assert_eq!(ninefold::grade(&puzzle)?.grade(), Some(Grade::Easy));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no puzzles are generated with such a rule. The message lists the ids.
    pub fn rule(self, id: &str) -> Result<Request, GenerateError> {
        let rule = Rule::named(id).filter(|rule| RuleSet::generated().contains(rule));
        Ok(Request { rules: self.rules.with(rule.ok_or(GenerateError::UnknownRule)?), ..self })
    }

    /// Asks for a grid with so many rows. One of 5 or 7 needs the rule `jigsaw`.
    ///
    /// # Errors
    /// Unless it is from 4 to 9.
    pub fn size(self, rows: usize) -> Result<Request, GenerateError> {
        Ok(Request { size: Size::new(rows).ok_or(GenerateError::UnknownSize(rows))?, ..self })
    }

    /// Asks that the solution path use this technique.
    #[must_use]
    pub fn technique(self, technique: Technique) -> Request {
        Request { technique: Some(technique), ..self }
    }

    /// Asks that a classic's givens, or a killer's cages, have this symmetry.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Request {
        Request { symmetry: Some(symmetry), ..self }
    }

    /// What a newcomer to the kind is offered. An easy killer is only a warm-up.
    pub(crate) fn first(kind: Kind) -> Request {
        let grade = if kind == Kind::Killer { Grade::Medium } else { Grade::Easy };
        Request { level: Some(Level::Gentle), ..Request::new(kind, grade) }
    }

    /// Another puzzle like this one, with those of its rules that are generated.
    pub(crate) fn like(puzzle: &Puzzle, grade: Grade, level: Option<Level>) -> Request {
        let (size, generated) = (puzzle.size(), RuleSet::generated());
        let rules: RuleSet = puzzle.rules().filter(|rule| generated.contains(rule)).collect();
        let level = level.filter(|_| puzzle.is_standard());
        Request { level, size, rules: rules.fit_for(size), ..Request::new(puzzle.kind(), grade) }
    }

    /// Whether it is for a 9x9 classic or killer.
    pub(crate) fn is_standard(&self) -> bool {
        self.size == Size::STANDARD && self.rules == RuleSet::NONE
    }

    pub(crate) fn genre(&self) -> Genre {
        let rules = self.rules.iter().map(|rule| rule.id.to_owned()).collect();
        Genre { kind: self.kind, size: self.size, rules }
    }

    /// The grade for one who names none: medium, unless that is out of the grid's reach.
    pub(crate) fn usual_grade(&self) -> Grade {
        let is_bare = self.kind == Kind::Classic && !self.rules.has_local_clues();
        if is_bare && self.size.side() == 4 { Grade::Easy } else { Grade::Medium }
    }

    /// The symmetry of the givens and the cages. Where clues make the pattern, the few givens go
    /// where they do the most.
    pub(super) fn pattern(&self) -> Symmetry {
        self.symmetry.unwrap_or(match self.kind {
            Kind::Classic if !self.rules.has_local_clues() => Symmetry::HalfTurn,
            _ => Symmetry::None,
        })
    }

    /// Whether it is for the killer that a newspaper prints first.
    pub(crate) fn is_first_killer(&self) -> bool {
        (self.kind, self.grade, self.level) == (Kind::Killer, Grade::Medium, Some(Level::Gentle))
    }

    /// Words that tell it from any other request, and that stay as they are when enums grow.
    pub(super) fn ids(&self) -> String {
        let technique = self.technique.map_or("", Technique::id);
        let level = self.level.map_or("", Level::id);
        let ids = [self.kind.id(), self.grade.id(), level, technique, self.pattern().id()].concat();
        if self.is_standard() { ids } else { format!("{ids}{}{}", self.size, self.rules) }
    }

    /// Refuses what no search could find.
    pub(crate) fn check(&self) -> Result<(), GenerateError> {
        if !self.is_standard() {
            self.check_variant()?;
        }
        let last = self.level.map(|level| *level.hardest(self.kind, self.grade).end());
        match self.technique {
            Some(technique) if technique.only_for().is_some_and(|only| only != self.kind) => {
                Err(GenerateError::WrongKind(technique, self.kind))
            }
            Some(technique) if !self.leaves_room_for(technique) => {
                Err(GenerateError::WrongRules(technique))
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

    /// Some techniques need a variant's clues, and uniqueness arguments a 9x9 without any.
    fn leaves_room_for(&self, technique: Technique) -> bool {
        match technique.only_for() {
            Some(Kind::Classic) => self.is_standard(),
            _ => self.rules != RuleSet::NONE || technique.suits(self.kind),
        }
    }

    fn check_variant(&self) -> Result<(), GenerateError> {
        let (size, side) = (self.size, self.size.side());
        if self.level.is_some() {
            return Err(GenerateError::NoLevels);
        } else if self.rules.fit_for(size) != self.rules {
            return Err(GenerateError::NeedsJigsaw(side));
        } else if (side, self.kind, self.rules) == (4, Kind::Classic, RuleSet::NONE)
            && self.grade > Grade::Easy
        {
            return Err(GenerateError::OnlyEasy);
        }
        let misfits = |rule: &&'static Rule| {
            let clues = RuleSet::NONE.with(rule).whole_grid_clues();
            clues.into_iter().any(|clue| clue.checked(size).is_err())
        };
        if let Some(rule) = self.rules.iter().find(misfits) {
            return Err(GenerateError::WrongSize(rule.id, side));
        }
        let mut clues = self.rules.whole_grid_clues();
        if let Some(region) = self.rules.region_kind() {
            // With rows for regions, nothing is asked that some other shapes might not ask.
            clues.extend(as_clues(region, &rows(size)));
        }
        let blank = Puzzle::variant(size, Grid::BLANK, Vec::new(), clues);
        match blank.map(|blank| solve_within(&blank, GUESSES_FOR_A_REFUSAL)) {
            Ok(Ok(Solutions::None)) => Err(GenerateError::NoGrid(side)),
            _ => Ok(()),
        }
    }
}
