//! The master and extreme techniques and the score, checked against the public corpus.

use std::collections::BTreeMap;
use std::io::Write;

use crate::corpus::in_parallel;

use super::soundness::assert_every_instance_is_sound;
use crate::cancel::Cancel;
use crate::logic::testing::{assert_sound, assert_well_formed, library_cases};
use crate::logic::tools::forcing::replay::assert_links_follow;
use crate::logic::{Grade, Position, Step, Technique, instances, next_step, rate, se_rating};
use crate::puzzle::{CandidateSet, Puzzle};
use crate::search::unique_solution;

fn report(line: std::fmt::Arguments) {
    writeln!(std::io::stdout(), "{line}").unwrap();
}

fn read(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn start(puzzle: &Puzzle) -> Position<'_> {
    Position::new(puzzle, puzzle.givens()).known_unique()
}

/// The techniques that between them answer for a code of HoDoKu's library.
fn techniques_for(code: &str) -> &'static [Technique] {
    use Technique::*;
    match code {
        "0202" => &[NakedQuad],
        "0212" => &[HiddenQuad],
        "0310" => &[FinnedXWing],
        "0311" => &[FinnedSwordfish],
        "0312" => &[FinnedJellyfish],
        "0320" => &[SashimiXWing],
        "0321" => &[SashimiSwordfish],
        "0322" => &[SashimiJellyfish],
        // A Siamese fish is two on the same lines, of which either may be sashimi.
        "03111" | "03211" => &[FinnedSwordfish, SashimiSwordfish],
        "03121" | "03221" => &[FinnedJellyfish, SashimiJellyfish],
        "0400" => &[Skyscraper],
        "0401" | "0404" => &[TwoStringKite],
        "0402" | "0405" => &[EmptyRectangle],
        "0403" => &[TurbotFish],
        "0500" | "0501" => &[SimpleColouring],
        "0600" => &[UniqueRectangle1],
        "0601" => &[UniqueRectangle2],
        "0602" => &[UniqueRectangle3],
        "0603" => &[UniqueRectangle4],
        "0604" => &[UniqueRectangle5],
        "0605" => &[UniqueRectangle6],
        "0606" => &[HiddenRectangle],
        "0610" => &[BugPlusOne],
        "0701" => &[XChain],
        "0702" => &[XyChain],
        "0703" => &[RemotePair],
        "0706" => &[AicLoop],
        "0707" | "0708" => &[Aic],
        // Where a plain chain reaches the same end sooner, that is the one offered.
        "0709" | "0710" | "0711" => &[GroupedAic, AicLoop, Aic],
        "0801" => &[XyzWing],
        "0803" => &[WWing],
        "0901" => &[AlsXz],
        "0902" => &[AlsXyWing],
        "1101" => &[SueDeCoq],
        _ => &[],
    }
}

/// The candidates that are gone after the step.
fn losses(position: &Position, step: &Step) -> CandidateSet {
    let mut after = position.clone();
    after.apply(&step.effect);
    *position.all_candidates() - *after.all_candidates()
}

#[test]
#[ignore = "needs the corpus"]
fn the_library_cases_are_found_and_its_fail_cases_are_not() {
    let mut counts: BTreeMap<String, [usize; 3]> = BTreeMap::new();
    let mut missed = Vec::new();
    for case in library_cases() {
        let code = case.line.split([':', '-']).nth(1).unwrap();
        if techniques_for(code).is_empty() {
            continue;
        }
        let position = case.sketch.position();
        let search = |&technique| instances(&position, technique, &Cancel::NEVER).unwrap();
        let steps: Vec<Step> = techniques_for(code).iter().flat_map(search).collect();
        let expected = case.eliminations | case.placements;
        let effects: Vec<CandidateSet> = steps.iter().map(|step| losses(&position, step)).collect();
        let together = effects.iter().fold(CandidateSet::EMPTY, |all, &effect| all | effect);
        let passes =
            if case.must_fail { steps.is_empty() } else { (expected - together).is_empty() };
        let in_one_step = effects.iter().any(|&effect| (expected - effect).is_empty());
        let key = format!("{code}{}", if case.must_fail { "-x" } else { "" });
        let count = counts.entry(key).or_default();
        *count =
            [count[0] + usize::from(passes), count[1] + 1, count[2] + usize::from(in_one_step)];
        if !passes {
            missed.push(format!("{code}: {:?}", expected - together));
        }
    }
    for (code, [passed, all, in_one_step]) in counts {
        report(format_args!("{code}: {passed} of {all}, {in_one_step} in one step"));
    }
    // One loop through almost locked sets lists an elimination that no loop of ours gives.
    assert_eq!(missed, ["0709: {r9c1=2}"]);
}

/// Explains the puzzle as far as the techniques go, and checks each step. Returns whether it is
/// solved.
fn is_explained(row: &[String]) -> bool {
    let puzzle = read(&row[0]);
    let solution = unique_solution(&puzzle, &Cancel::NEVER).unwrap();
    assert!(row.get(1).is_none_or(|listed| *listed == solution.to_string()));
    let mut position = start(&puzzle);
    while let Some(step) = next_step(&position, Grade::Extreme, &Cancel::NEVER).unwrap() {
        assert_sound(&step, &solution);
        if step.technique >= Technique::ForcingChain {
            assert_links_follow(&position, &step);
        } else if step.technique >= Technique::RemotePair {
            assert_well_formed(&position, &step);
        }
        position.apply(&step.effect);
    }
    position.open().is_empty()
}

/// Checks every `stride`th puzzle of the file.
fn assert_explained(name: &str, stride: usize) {
    let mut rows = crate::corpus::rows(name);
    rows.retain(|row| !row[0].starts_with('#'));
    let sample: Vec<_> = rows.iter().step_by(stride).collect();
    let stuck = in_parallel(&sample, |row| (!is_explained(row)).then(|| row[0].clone()));
    assert_eq!(Vec::from_iter(stuck.iter().flatten()), Vec::<&String>::new());
}

#[test]
#[ignore = "needs the corpus"]
fn every_rated_classic_is_explained_to_the_end() {
    assert_explained("classic/rated.tsv", 1);
}

#[test]
#[ignore = "needs the corpus"]
fn every_published_killer_is_explained_to_the_end() {
    assert_explained("killer/published.tsv", 1);
}

/// These are slow, so the benchmark goes through the whole files.
#[test]
#[ignore = "needs the corpus"]
fn a_sample_of_the_hardest_puzzles_is_explained_to_the_end() {
    assert_explained("classic/top1465.txt", 20);
    assert_explained("classic/hardest-1106.txt", 75);
    assert_explained("killer/tarek.tsv", 42);
}

#[test]
#[ignore = "needs the corpus"]
fn every_instance_in_a_sample_of_puzzles_is_sound() {
    for (name, stride) in [("classic/rated.tsv", 150), ("killer/published.tsv", 5)] {
        let check =
            |row: &Vec<String>| assert_every_instance_is_sound(&read(&row[0]), Technique::XWing);
        let sample: Vec<_> = crate::corpus::rows(name).into_iter().step_by(stride).collect();
        let checked: usize = in_parallel(&sample, check).iter().sum();
        report(format_args!("{name}: {checked} instances"));
        assert!(checked > 0);
    }
}

/// Each value's rank, with ties sharing the mean of theirs.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let below = sorted.partition_point(|other| other < value);
        (below + sorted.partition_point(|other| other <= value)) as f64 / 2.0
    };
    values.iter().map(rank).collect()
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let mean = a.len() as f64 / 2.0;
    let (a, b) = (ranks(a), ranks(b));
    let product = |a: &[f64], b: &[f64]| -> f64 {
        a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum()
    };
    product(&a, &b) / (product(&a, &a) * product(&b, &b)).sqrt()
}

#[test]
#[ignore = "needs the corpus"]
fn the_score_ranks_puzzles_as_sukaku_explainer_does() {
    let rows = crate::corpus::rows("classic/rated.tsv");
    let score = |row: &Vec<String>| {
        f64::from(rate(start(&read(&row[0])), Grade::Extreme, &Cancel::NEVER).unwrap().score())
    };
    let scores = in_parallel(&rows, score);
    let ratings: Vec<f64> = rows.iter().map(|row| row[3].parse().unwrap()).collect();
    let correlation = spearman(&scores, &ratings);
    report(format_args!("Spearman correlation: {correlation:.4}"));
    assert!(correlation >= 0.92);
}

/// The rating's few free constants were chosen on rows that this leaves out.
#[test]
#[ignore = "needs the corpus"]
fn the_rating_is_that_of_sukaku_explainer() {
    let rows: Vec<_> = crate::corpus::rows("classic/rated.tsv").into_iter().step_by(2).collect();
    let ours =
        in_parallel(&rows, |row| se_rating(&read(&row[0]), &Cancel::NEVER).unwrap().unwrap());
    let theirs: Vec<f64> = rows.iter().map(|row| row[3].parse().unwrap()).collect();
    let same = ours.iter().zip(&theirs).filter(|(ours, theirs)| ours == theirs).count();
    let correlation = spearman(&ours, &theirs);
    report(format_args!("Spearman correlation: {correlation:.4}; {same} of {} equal", rows.len()));
    assert!(correlation >= 0.99 && 10 * same >= 9 * rows.len());
}
