//! Putting a chain into words: a sentence for each link, its sets by name, and what it proves.

use super::chain::{Chain, StrongLink};
use super::eureka;
use super::node::{Bond, Node};
use super::sentences::{self, claim, denial};
use crate::logic::phrases::{removal, seeing};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Link, NamedSet, Reasoning};
use crate::puzzle::{Cell, CellSet, DigitSet};
use crate::words::{agreeing, and_list, capitalised, joined, or_list};

impl Chain {
    /// The same chain, with a letter on the nodes of each almost locked set.
    pub(super) fn with_sets_named(&self) -> Chain {
        let mut named = self.clone();
        let sets = named.links.iter_mut().filter(|link| matches!(link.bond, Bond::Set(_)));
        for (link, name) in sets.zip('A'..='Z') {
            (link.off.set, link.on.set) = (Some(name), Some(name));
        }
        named
    }

    fn sets(&self, position: &Position) -> Vec<NamedSet> {
        let sets = self.links.iter().filter_map(|link| {
            let (cells, linking) =
                (link.cells(), [link.off.digit, link.on.digit].into_iter().collect());
            Some(NamedSet {
                name: link.on.set?,
                cells,
                digits: position.digits_among(cells),
                linking,
            })
        });
        sets.collect()
    }

    /// A sentence and a space on the digits that link one set to the next, if any do.
    fn rivalries(&self) -> String {
        let rivalry = |pair: &[StrongLink]| {
            let (on, off) = (pair[0].on, pair[1].off);
            let [one, other] = [on.set?, off.set?];
            (on.digit == off.digit)
                .then(|| format!("{one} and {other} cannot both hold {}", on.digit))
        };
        match joined(self.links.windows(2).filter_map(rivalry), ", and ") {
            none if none.is_empty() => none,
            some => some + ". ",
        }
    }

    /// What a loop makes certain, where that rules something out.
    fn loop_facts(&self, position: &Position) -> Vec<String> {
        let mut facts = Vec::new();
        for (link, next) in self.round_the_loop() {
            let locked = link.locked_out(position).digits();
            if !locked.is_empty() {
                facts.push(format!(
                    "set {} holds {}",
                    link.on.set.unwrap_or('A'),
                    and_list(locked)
                ));
            }
            if !link.on.both_exclude(next, position).is_empty() {
                let either = link.on.candidates() | next.candidates();
                facts.push(match link.on.excludes(next) {
                    true => format!("{} is {}", or_list(either.cells()), or_list(either.digits())),
                    false => format!("{} or {}", claim(&link.on), claim(next)),
                });
            }
        }
        facts
    }

    pub(super) fn reasoning(&self, position: &Position, effect: &Effect) -> Reasoning {
        let mut reasoning = Reasoning { keys: self.keys(), ..Reasoning::default() };
        for link in &self.links {
            reasoning.cells |= link.cells();

            match link.bond {
                Bond::Unit(unit) => {
                    reasoning.premises[link.on.digit] |= position.cells_of(unit);
                    if !reasoning.units.contains(&unit) {
                        reasoning.units.push(unit);
                    }
                }
                Bond::Cell | Bond::Set(_) => reasoning.premises.add(link.cells(), DigitSet::ALL),
            }
        }
        if !self.is_loop {
            reasoning.other_cells = self.start().cells | self.end().cells;
            reasoning.cells -= reasoning.other_cells;
            if reasoning.cells.is_empty() {
                std::mem::swap(&mut reasoning.cells, &mut reasoning.other_cells);
            }
        }
        let first_cell = self.start().cells.first().unwrap_or(Cell::FIRST);
        let sets = self.sets(position);
        let first_box = position.geometry().box_of(first_cell);
        Reasoning {
            whereabouts: format!("at the {}s, starting in {first_box}", self.start().digit),
            digits: reasoning.keys.digits(),
            links: self.inferences(position),
            notation: eureka::notation(self, effect),
            text: introduction(&sets) + &self.rivalries() + &self.summary(position, effect),
            sets,
            ..reasoning
        }
    }

    fn inferences(&self, position: &Position) -> Vec<Link> {
        let (off, text) =
            (self.start().candidates(), format!("Suppose that {}.", denial(self.start())));
        let mut links =
            vec![Link { off, starts_branch: true, why: "suppose".into(), text, ..Link::default() }];
        for (index, link) in self.links.iter().enumerate() {
            let why = match (link.on.set, link.bond) {
                (Some(name), _) => format!("set {name}"),
                (None, Bond::Unit(unit)) => unit.to_string(),
                (None, _) => "same cell".to_owned(),
            };
            let text = sentences::forced(position, &link.off, link.bond, &link.on);
            let (from, on) = (link.off.candidates(), link.on.candidates());
            links.push(Link { from, on, why, text, ..Link::default() });
            let next = self.links.get(index + 1).map(|next| &next.off);
            if let Some(next) = next.or(self.is_loop.then(|| self.start())) {
                let why = match sentences::pairing(position, &link.on, next) {
                    Some((clue, _)) => clue.kind.noun.to_owned(),
                    None => sentences::why_excluded(position, link.on.cells | next.cells),
                };
                let text = sentences::excluded(position, &link.on, next);
                links.push(Link { from: on, off: next.candidates(), why, text, ..Link::default() });
            }
        }
        links
    }

    fn summary(&self, position: &Position, effect: &Effect) -> String {
        let (start, end) = (self.start(), self.end());
        let Effect::Remove(removed) = effect else {
            return format!(
                "Supposing that {} leads along the chain to the opposite. So {}.",
                denial(start),
                claim(start)
            );
        };
        if self.is_loop {
            return format!(
                "The chain is a loop, so its links all hold or are all reversed. Either way, {}: {}.",
                joined(self.loop_facts(position), "; "),
                removal(removed)
            );
        }
        let premise = format!("By the chain, if {} then {}", denial(start), claim(end));
        let (digit, targets) = (end.digit, removed.cells());
        let mut rules: Vec<String> = Vec::new();
        for (node, target) in
            [start, end].into_iter().flat_map(|it| removed.iter().map(move |target| (it, target)))
        {
            let target = Node::new(position, target.digit, CellSet::only(target.cell));
            let rule = sentences::pairing(position, node, &target)
                .map(|it| format!("the {}", it.0.kind.noun));
            rules.extend(rule.filter(|rule| !rules.contains(rule)));
        }
        if start.digit != digit || !rules.is_empty() {
            let (start, end, removal) = (claim(start), claim(end), removal(removed));
            let by = if rules.is_empty() {
                String::new()
            } else {
                format!(", with {},", and_list(rules))
            };
            format!("{premise}. So {start}, or {end}. In both cases{by} you can {removal}.")
        } else if start.set.or(end.set).is_some() {
            let holder = |node: &Node| {
                node.set.map_or_else(|| or_list(node.cells), |it| format!("set {it}"))
            };
            format!(
                "{premise}. So the {digit} is in {} or in {}. Remove {digit} from {}, which {} every \
                 {digit} in both.",
                holder(start),
                holder(end),
                and_list(targets),
                agreeing(targets.len(), "sees", "see"),
            )
        } else {
            let ends = start.cells | end.cells;
            format!("{premise}. So {} is {digit}. {}.", or_list(ends), seeing(targets, ends, digit))
        }
    }
}

/// The sentence that names the sets, and a space; or nothing if there are none.
pub(in crate::logic) fn introduction(sets: &[NamedSet]) -> String {
    match sets.len() {
        0 => String::new(),
        count => {
            let has = agreeing(count, "has", "each have");
            format!("{} {has} just one digit to spare. ", capitalised(and_list(sets)))
        }
    }
}
