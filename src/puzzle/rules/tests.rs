use super::*;
use crate::puzzle::notation::{cell, clue, digits, grid, variant};
use crate::puzzle::samples::Sampler;
use crate::puzzle::{Conflict, DigitSet, Grid, PerCell, Puzzle, Size};

#[test]
fn the_demands_of_each_kind_of_clue_agree_with_its_plain_check() {
    for kind in ClueKind::all().filter(|&kind| *kind != jigsaw::REGION) {
        let mut times_seen = [0; 2];
        for seed in 0..300 {
            let sampler = &mut Sampler::new(seed);
            let size = Size::new([4, 6, 9][seed as usize % 3]).unwrap();
            let (full, Some(clue)) = (sampler.full_grid(size), sampler.any_clue(kind, size)) else {
                continue;
            };
            let puzzle = Puzzle::variant(size, Grid::BLANK, Vec::new(), vec![clue]).unwrap();
            let holds = puzzle.keeps_its_clues(&full);
            assert_eq!(Conflict::find_all(&puzzle, &full).is_empty(), holds, "{puzzle:?} {full}");
            times_seen[usize::from(holds)] += 1;

            let mut options = PerCell::from_fn(|cell| {
                full[cell].into_iter().collect::<DigitSet>() | sampler.some_digits(size)
            });
            for constraint in puzzle.constraints().iter().filter(|_| holds) {
                assert_eq!(constraint.demand.narrow(&mut options), Ok(()), "{puzzle:?} {full}");
                let is_kept = |cell| options[cell].contains(full[cell].unwrap());
                assert!(constraint.cells.iter().all(is_kept), "{puzzle:?} {full}");
            }
        }
        // A random grid hardly ever keeps a rule for the whole of it.
        let is_rare = kind.place == crate::puzzle::Place::Everywhere;
        assert!(times_seen[0] > 0 && (is_rare || times_seen[1] > 0), "{kind:?}: {times_seen:?}");
    }
}

#[test]
fn a_clue_that_cannot_be_is_named() {
    let refusal = |side, text| {
        let size = Size::new(side).unwrap();
        Puzzle::variant(size, Grid::BLANK, Vec::new(), vec![clue(text)]).unwrap_err().to_string()
    };
    assert_eq!(
        refusal(9, "thermo r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r2c9"),
        "the thermometer from r1c1 to r2c9 has 10 cells, but without a repeat it can have at most 9"
    );
    assert_eq!(
        refusal(9, "white-dot r1c1 r2c2"),
        "the white dot between r1c1 and r2c2 joins cells that do not share a side"
    );
    assert_eq!(refusal(4, "region r1c1 r1c2"), "the region at r1c1 has 2 cells, but it needs 4");
    assert_eq!(refusal(4, "region r1c1 r1c2 r1c3 r1c4"), "r2c1 is in no region");
    assert_eq!(refusal(6, "odd r7c1"), "the odd circle at r7c1 has r7c1, which is off a 6x6 grid");
    assert_eq!(refusal(5, "anti-king"), "a 5x5 has no boxes, so it must be a jigsaw");
    assert_eq!(
        refusal(9, "little-killer r1c2 r2c1 300"),
        "the 300 little killer from r1c2 has the sum 300, but that must be from 2 to 18"
    );
}

#[test]
fn allowed_digits_follow_the_rules() {
    let puzzle = variant(9, "5", &["anti-knight", "white-dot r1c1 r1c2", "even r2c3"]);
    let allowed = |name| puzzle.allowed_digits(puzzle.givens(), cell(name));
    assert_eq!([allowed("r1c2"), allowed("r2c3")], [digits("46"), digits("2468")]);
    assert!(puzzle.peers(cell("r3c3")).contains(cell("r4c5")));
}

#[test]
fn a_broken_rule_is_named() {
    let broken = |clue, start: &str| {
        let conflicts = Conflict::find_all(&variant(9, "", &[clue]), &grid(start));
        conflicts.iter().map(|conflict| conflict.seen_from(cell("r9c9"))).collect::<Vec<_>>()
    };
    assert_eq!(
        broken("thermo r1c1 r1c2 r1c3", "53"),
        ["the thermometer from r1c1 to r1c3 says that r1c1 is less than r1c2"]
    );
    assert_eq!(broken("thermo r1c1 r1c2 r1c3", "1.2").len(), 1, "no digit fits between");
    assert_eq!(
        broken("arrow r1c1 r1c2 r1c3", "534"),
        ["the arrow from r1c1 to r1c3 adds up to 7, not 5"]
    );
    assert_eq!(
        broken("falling-diagonal", &format!("7{:.<29}7", "")),
        ["two 7s in the falling diagonal"]
    );
    assert_eq!(broken("anti-king", "..7.........7"), ["two 7s break the anti-king rule"]);
}
