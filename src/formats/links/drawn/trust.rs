//! How far a reading of a drawing and its text is trusted.

use super::recognise::{Leftover, Named, Recognised, recognise};
use super::told::Told;
use crate::formats::base::claim::Claim;
use crate::formats::base::error::Fault;
use crate::formats::base::parts::Parts;
use crate::formats::base::{limits, rules, wording};
use crate::puzzle::{Clue, ClueKind, Conflict, Grid, Puzzle};

pub(super) enum Trust {
    /// The keys say it all.
    Sure(Puzzle),
    Claimed(Claim),
}

/// `solution` is the link's own, and blank where the link does not say.
pub(super) fn weigh(named: Named, solution: Grid, told: &Told) -> Result<Trust, Fault> {
    if named.marks.len() > limits::RECOGNISED_MARKS {
        return Err("this puzzle has too large a drawing to be read as clues".into());
    }
    let has_solution = solution.filled() == named.parts.size.cells();
    let keyed = named.has_keys.then(|| named.parts.clone().into_entry().ok()).flatten();
    let keyed = keyed.map(|entry| entry.puzzle);
    let Recognised { readings, leftover } = recognise(named, told);

    let is_all_said = told.unexplained.is_none() && !told.has_remarks && leftover.is_none();
    let is_only = |puzzle: &&Puzzle| readings.as_deref() == Ok(std::slice::from_ref(puzzle));
    if let Some(puzzle) = keyed.as_ref().filter(is_only).filter(|_| is_all_said) {
        // Setters leave stale solutions in, and nothing was guessed that one could disprove.
        return Ok(match told.is_plain && (puzzle.is_standard() || !has_solution) {
            true => Trust::Sure(puzzle.clone()),
            false => Trust::Claimed(Claim::new(vec![puzzle.clone()], Grid::BLANK)),
        });
    }

    // Prose cannot hide a rule that matters from keys which leave one solution, but it can twist them.
    let sentence = match keyed.is_some() && leftover.is_none() {
        true => &told.twist,
        false => &told.unexplained,
    };
    let is_doubtful = match has_solution {
        true => sentence.is_some() && leftover.is_some(),
        false => sentence.is_some() || leftover.is_some(),
    };
    let unknown = told.twist.as_ref().or(told.unexplained.as_ref());
    let unknown = unknown.map(|sentence| rules::unplayed([&*wording::in_quotes(sentence)]));
    let undrawn = leftover
        .map(Leftover::noun)
        .map(|it| format!("this puzzle has {it} whose rules ninefold does not know").into());
    let impossible = readings.as_ref().err().cloned();
    let mut readings = readings.ok().filter(|_| !is_doubtful).unwrap_or_default();
    readings.extend(keyed.filter(|it| told.twist.is_none() && !readings.contains(it)));

    let disagreement = Claim::failure(&readings, "has another solution than the link's own");
    readings.retain(|reading| allows(reading, &solution));
    let disagreement = readings.is_empty().then_some(disagreement);
    let may_be_unheard = has_solution && (told.is_blank || !is_all_said);
    let first = readings.first().filter(|_| may_be_unheard && !is_doubtful);
    readings.extend(first.and_then(|first| with_kept_rules(first, &solution)));

    let claim = Claim::new(readings, solution);
    let refusal = unknown.or(impossible).or(undrawn).or(disagreement).unwrap_or(claim.refusal);
    let is_better_drawn =
        leftover.is_some_and(|it| it == Leftover::Cages || told.unexplained.is_some());
    Ok(Trust::Claimed(Claim { refusal, is_better_drawn, ..claim }))
}

fn allows(puzzle: &Puzzle, solution: &Grid) -> bool {
    let is_kept = |cell| puzzle.given(cell).is_none_or(|given| Some(given) == solution[cell]);
    solution.filled().iter().all(is_kept) && Conflict::find_all(puzzle, solution).is_empty()
}

/// The reading with the unseen rules that the solution keeps, which it would hardly do by chance.
/// That finds them in whatever words or language they are told.
fn with_kept_rules(reading: &Puzzle, solution: &Grid) -> Option<Puzzle> {
    let with = |puzzle: &Puzzle, kind| {
        let mut parts = Parts::of(puzzle);
        parts.clues.push(Clue::new(kind, []));
        let more = parts.into_entry().ok()?.puzzle;
        allows(&more, solution).then_some(more)
    };
    let unseen = ["anti-knight", "anti-king", "non-consecutive", "disjoint-groups"];
    let kinds = unseen.into_iter().filter_map(ClueKind::named);
    let all = kinds.fold(reading.clone(), |puzzle, kind| with(&puzzle, kind).unwrap_or(puzzle));
    // On a small grid, chance is too likely.
    Some(all).filter(|all| all != reading && reading.size().side() > 7)
}
