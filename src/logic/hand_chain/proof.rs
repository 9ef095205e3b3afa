//! What a player's links prove together.
//!
//! Along links that are strong and weak in turn, one of the two ends is true. The links may branch,
//! so every such chain among them is tried, and the longest that proves something is the answer.

use super::link::{Claim, HandLink, Path, Strength};
use super::truth::{excluded_by, judge, node};
use crate::logic::phrases::{in_boxes, removal};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning, Step};
use crate::logic::technique::Technique;
use crate::logic::tools::chains::eureka;
use crate::logic::tools::chains::sentences::{are_not, claim, denial};
use crate::order::Order;
use crate::puzzle::{Candidate, CandidateSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Checked {
    Proves {
        step: Box<Step>,
        /// Whether no link is left over.
        is_whole: bool,
    },
    /// The first link that does not hold, and a clause on why.
    False(HandLink, String),
    /// Every link holds, but nothing follows. It has a clause on why.
    Idle(String),
}

/// It never sees the solution, so it is as sound as the position's candidates are.
pub(crate) fn check_chain(position: &Position, links: &[HandLink]) -> Checked {
    let paths = Path::all(links);
    let links: Vec<HandLink> = paths.iter().flat_map(Path::links).collect();
    for &link in &links {
        let gone = (link.from.candidates() | link.to.candidates()) - *position.all_candidates();
        let verdict = match gone.digits().first() {
            Some(digit) => Err(format!("{} {digit}, by the notes", are_not(gone[digit]))),
            None => judge(position, link),
        };
        if let Err(why) = verdict {
            return Checked::False(link, why);
        }
    }
    let web = Web::new(position, &links);
    let mut chains: Vec<Path> = web.claims.iter().flat_map(|it| web.chains_from(it.0)).collect();
    chains.order_by_key(|chain| std::cmp::Reverse(chain.onward.len()));
    let proof = chains.iter().find_map(|chain| Some((chain, web.effect(chain)?)));
    match (proof, chains.first()) {
        (Some((chain, effect)), _) => {
            let used = |link: &HandLink| {
                let claims = || chain.links().flat_map(|it| [it.from, it.to]);
                claims().any(|it| it == link.from) && claims().any(|it| it == link.to)
            };
            // A weak link to what is removed belongs to the argument too.
            let is_aimed = |link: &HandLink| {
                let is_removed = |end: Claim| (end.candidates() - effect.removed()).is_empty();
                is_removed(link.from) || is_removed(link.to)
            };
            let is_whole = links.iter().all(|link| used(link) || is_aimed(link));
            Checked::Proves { step: Box::new(web.step(chain, effect, is_whole)), is_whole }
        }
        (None, longest) => Checked::Idle(why_idle(position, &paths, longest)),
    }
}

fn why_idle(position: &Position, paths: &[Path], longest: Option<&Path>) -> String {
    let mut pairs = paths.iter().flat_map(|path| path.onward.windows(2));
    match (pairs.find(|pair| pair.iter().all(|it| it.0 == Strength::Weak)), longest) {
        (Some(pair), _) => format!("two weak links meet at {}, which breaks the chain", pair[0].1),
        (None, None) => "a chain starts and ends with a strong link".to_owned(),
        (None, Some(chain)) => {
            let [start, end] = [chain.start, chain.end()].map(|it| claim(&node(position, it)));
            format!("{start} or {end}, and no candidate is false in both cases")
        }
    }
}

/// Links that all hold.
struct Web<'a> {
    position: &'a Position<'a>,
    /// Each end, with the candidates that are false if it is true.
    claims: Vec<(Claim, CandidateSet)>,
    links: Vec<HandLink>,
}

impl<'a> Web<'a> {
    fn new(position: &'a Position<'a>, drawn: &[HandLink]) -> Web<'a> {
        let mut claims: Vec<(Claim, CandidateSet)> = Vec::new();
        for end in drawn.iter().flat_map(|link| [link.from, link.to]) {
            if claims.iter().all(|(known, _)| *known != end) {
                claims.push((end, excluded_by(position, end)));
            }
        }
        // Most strong links are weak as well, and players use them so.
        let strong = drawn.iter().filter(|link| link.strength == Strength::Strong);
        let also_weak = strong.map(|&link| HandLink { strength: Strength::Weak, ..link });
        let also_weak = also_weak.filter(|&link| judge(position, link).is_ok());
        Web { position, claims, links: drawn.iter().copied().chain(also_weak).collect() }
    }

    fn neighbours(&self, of: Claim, by: Strength) -> impl Iterator<Item = Claim> {
        self.links.iter().filter(move |it| it.strength == by).filter_map(move |it| it.beyond(of))
    }

    /// The shortest chain to each claim that is true if this one is false.
    fn chains_from(&self, start: Claim) -> Vec<Path> {
        let mut paths = vec![Path { start, onward: Vec::new() }];
        let is_true = |path: &Path| path.onward.len() % 2 == 1;
        let mut next = 0;
        while let Some(path) = paths.get(next).cloned() {
            let by = if is_true(&path) { Strength::Weak } else { Strength::Strong };
            for claim in self.neighbours(path.end(), by) {
                if !paths.iter().any(|it| it.end() == claim && is_true(it) != is_true(&path)) {
                    let onward = path.onward.iter().copied().chain([(by, claim)]).collect();
                    paths.push(Path { start, onward });
                }
            }
            next += 1;
        }
        paths.retain(is_true);
        paths
    }

    fn is_loop(&self, chain: &Path) -> bool {
        chain.onward.len() > 1
            && self.neighbours(chain.end(), Strength::Weak).any(|it| it == chain.start)
    }

    fn both_exclude(&self, ends: [Claim; 2]) -> CandidateSet {
        let excluded = |end| self.claims.iter().find(|it| it.0 == end).map(|it| it.1);
        let [a, b] = ends.map(|end| excluded(end).unwrap_or_default());
        a & b
    }

    fn effect(&self, chain: &Path) -> Option<Effect> {
        if let Some(cell) = chain.start.cells.single().filter(|_| chain.start == chain.end()) {
            return Some(Effect::Place(Candidate::new(cell, chain.start.digit)));
        }
        let mut removed = self.both_exclude([chain.start, chain.end()]);
        // In a loop every weak link is strong too: the rest of the loop joins its ends.
        for link in chain.links().filter(|it| it.strength == Strength::Weak && self.is_loop(chain))
        {
            removed |= self.both_exclude([link.from, link.to]);
        }
        (!removed.is_empty()).then_some(Effect::Remove(removed))
    }

    fn step(&self, chain: &Path, effect: Effect, is_whole: bool) -> Step {
        let (position, is_loop) = (self.position, self.is_loop(chain));
        let [start, end] = [chain.start, chain.end()].map(|it| node(position, it));
        let mut round = chain.clone();
        round.onward.extend(is_loop.then_some((Strength::Weak, chain.start)));
        let (mut links, mut premises) = (round.inferences(), CandidateSet::EMPTY);
        (links[0].why, links[0].text) =
            ("suppose".into(), format!("Suppose that {}.", denial(&start)));
        for (told, link) in links.iter_mut().skip(1).zip(round.links()) {
            if let Ok(reason) = judge(position, link) {
                (told.why, told.text) = (reason.why, reason.text);
                premises |= reason.premises;
            }
        }
        let argument = match effect {
            Effect::Place(_) => {
                format!(
                    "Supposing that {} leads to the opposite. So {}.",
                    denial(&start),
                    claim(&start)
                )
            }
            Effect::Remove(removed) if is_loop => format!(
                "It is a loop, so one end of each weak link is true: {}.",
                removal(&removed)
            ),
            Effect::Remove(removed) => {
                format!(
                    "So {}, or {}. Either way, {}.",
                    claim(&start),
                    claim(&end),
                    removal(&removed)
                )
            }
        };
        let verdict =
            if is_whole { "Every link holds." } else { "Every link holds. Take this part." };
        let keys = links.iter().fold(CandidateSet::EMPTY, |keys, link| keys | link.on | link.off);
        let reasoning = Reasoning {
            name: Some("your chain"),
            whereabouts: in_boxes(position.geometry(), start.cells),
            cells: keys.cells(),
            other_cells: start.cells | end.cells,
            digits: keys.digits(),
            notation: eureka::conclude(&chain.to_string(), is_loop, &effect),
            text: format!("{verdict} {argument}"),
            keys,
            premises,
            links,
            ..Reasoning::default()
        };
        Step { technique: Technique::Aic, effect, reasoning }
    }
}
