//! Which drill comes next in a series, and what its answers lead to.

use std::time::Duration;

use super::student::{Student, puzzle_of};
use super::view::{Series, Turn};
use crate::generate::fresh_seed;
use crate::learn::{Dealer, Placement, RulePage, Situation, Stage, examples, fresh_situation};
use crate::logic::Technique;
use crate::puzzle::Kind;
use crate::store::{Learning, StageProgress};
use crate::tui::context::Context;
use crate::tui::task::Task;
use crate::words::capitalised;

/// A technique that takes longer than this to generate is drilled from the stock alone.
const GENERATING_TIME: Duration = Duration::from_secs(1);
/// So many of the simplest positions come before any new one, which may be of any difficulty.
const SIMPLE_ONES: usize = 4;

pub(super) struct Programme {
    plan: Plan,
    kind: Kind,
    dealer: Dealer,
    /// The positions dealt since the series last moved on.
    dealt: usize,
}

enum Plan {
    /// The stock in rising order, from where the player's right answers so far have got to, with a
    /// newly generated position in every other round.
    Practice {
        technique: Technique,
        start: usize,
        fresh: Option<Task<Option<Situation>>>,
    },
    /// A variant rule's own positions, in turn.
    Rule(&'static RulePage),
    /// Each right answer leads to a harder part of the stock.
    Stage {
        stage: &'static Stage,
        passed: u8,
    },
    Mixed {
        among: Vec<Technique>,
        last: usize,
    },
    Placement(Placement),
}

impl Programme {
    pub(super) fn new(series: Series, student: &Student) -> Programme {
        let (plan, kind) = match series {
            Series::Practice(technique) => {
                let start = student.statistics.tally(technique).map_or(0, |it| it.right as usize);
                (Plan::Practice { technique, start, fresh: None }, student.kind)
            }
            Series::Stage(stage) => {
                let passed = student.learning().progress(stage).drills;
                let passed = if passed < Stage::DRILLS { passed } else { 0 };
                (Plan::Stage { stage, passed }, stage.course)
            }
            Series::Rule(rule) => (Plan::Rule(rule), student.kind),
            Series::Mixed => (Plan::Mixed { among: student.repertoire(), last: 0 }, student.kind),
            Series::Placement(course) => (Plan::Placement(Placement::new(course)), course),
        };
        // Tests need to know the positions.
        let dealer = Dealer::new(if cfg!(test) { 0 } else { fresh_seed() });
        Programme { plan, kind, dealer, dealt: 0 }
    }

    /// The next position, and the technique that is the move in it.
    pub(super) fn deal(&mut self, context: &Context) -> (Technique, Situation) {
        let (kind, dealt) = (self.kind, self.dealt);
        self.dealt += 1;
        let technique = match &mut self.plan {
            Plan::Practice { technique, .. } => *technique,
            Plan::Rule(rule) => rule.technique,
            Plan::Stage { stage, .. } => stage.technique,
            Plan::Mixed { among, last } => {
                *last = (*last + 1 + self.dealer.draw(among.len() - 1)) % among.len();
                among[*last]
            }
            Plan::Placement(test) => test.question().unwrap_or(test.start()).technique,
        };
        let stock = match self.plan {
            Plan::Rule(rule) => rule.examples(),
            _ => examples(technique, kind),
        };
        // The first is the page's example, whose answer the player has just read.
        let rank = match &mut self.plan {
            Plan::Practice { start, fresh, .. } => {
                // A search that found nothing is not started again.
                if let Some(situation) = fresh.as_ref().and_then(Task::take).flatten() {
                    (*fresh, self.dealt) = (None, dealt);
                    return (technique, situation);
                } else if fresh.is_none() && *start + self.dealt >= SIMPLE_ONES {
                    let kind = stock[0].puzzle.kind();
                    *fresh = Some(context.workers.spawn(move |cancel| {
                        let cancel = cancel.or_after(GENERATING_TIME);
                        fresh_situation(technique, kind, fresh_seed(), &cancel)
                    }));
                }
                1 + *start + dealt
            }
            Plan::Stage { stage, passed } => {
                let ranks = stage.drill_ranks(*passed);
                ranks[dealt % ranks.len()]
            }
            Plan::Mixed { .. } => self.dealer.draw(stock.len()),
            Plan::Rule(_) | Plan::Placement(_) => 1 + dealt,
        };
        (technique, self.dealer.disguise(&stock[rank % stock.len()]))
    }

    /// Takes in the end of a round. Only an answer without help is right.
    pub(super) fn record(&mut self, right: bool, student: &mut Student, context: &Context) {
        match &mut self.plan {
            Plan::Stage { stage, passed } if right => {
                (*passed, self.dealt) = (*passed + 1, 0);
                let done = StageProgress { drills: *passed, ..StageProgress::default() };
                student.advance(stage, done, context);
            }
            Plan::Placement(test) => {
                test.answer(right);
                self.dealt = 0;
                if test.question().is_none() {
                    student.record(Learning::of_placement(test.start()), context);
                }
            }
            _ => {}
        }
    }

    /// What follows the series once it is over, and the key bar's words for that.
    pub(super) fn sequel(&self) -> Option<(&'static str, Turn)> {
        match &self.plan {
            Plan::Stage { stage, passed: Stage::DRILLS.. } => {
                Some(("play the puzzle", Turn::Play(puzzle_of(stage))))
            }
            Plan::Placement(test) if test.question().is_none() => {
                Some(("see where to start", Turn::Back))
            }
            _ => None,
        }
    }

    pub(super) fn heading(&self, technique: Technique) -> String {
        let name = capitalised(technique);
        match &self.plan {
            Plan::Practice { .. } => format!("Drill · {name}"),
            Plan::Stage { stage, .. } => format!("Stage {} · {name}", stage.number),
            Plan::Rule(rule) => format!("Drill · {}", capitalised(rule.name)),
            Plan::Mixed { .. } => "Mixed drills".to_owned(),
            Plan::Placement(_) => format!("Placement · {name}"),
        }
    }

    /// How far a series with an end has got.
    pub(super) fn progress(&self) -> Option<String> {
        match &self.plan {
            Plan::Stage { passed, .. } => {
                Some("✓".repeat((*passed).into()) + &"·".repeat((Stage::DRILLS - passed).into()))
            }
            Plan::Placement(test) => Some(format!("{} done", test.answered)),
            _ => None,
        }
    }
}
