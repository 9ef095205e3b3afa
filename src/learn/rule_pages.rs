//! A page for each variant rule: its words, and the positions of its examples and drills.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::articles::Article;
use super::notation;
use super::situation::Situation;
use crate::logic::Technique;
use crate::puzzle::rules::RULES;

/// Each line is a rule's id and a situation. `rebuild_variants` makes the file.
const POSITIONS: &str = include_str!("data/rules.txt");

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct RulePage {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    /// The move that its examples show and its drills ask for.
    pub(crate) technique: Technique,
    pub(crate) article: Article,
}

static PAGES: LazyLock<Vec<RulePage>> = LazyLock::new(|| {
    let mut articles: HashMap<String, Article> =
        toml::from_str(include_str!("data/rules.toml")).expect("the built-in pages are valid");
    let pages = RULES.iter().filter_map(|rule| {
        let article = articles.remove(rule.id)?;
        let technique = Technique::from_id(article.technique.as_deref()?)?;
        Some(RulePage { id: rule.id, name: rule.name, technique, article })
    });
    pages.collect()
});

impl RulePage {
    /// In the order of the rules.
    pub(crate) fn all() -> &'static [RulePage] {
        &PAGES
    }

    /// Positions in puzzles of this rule alone, the simplest first. There are always several.
    pub(crate) fn examples(&self) -> Vec<Situation> {
        let lines = POSITIONS.lines().filter_map(|line| line.split_once(' '));
        lines.filter(|&(id, _)| id == self.id).filter_map(|(_, it)| notation::read(it)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::Cancel;
    use crate::learn::Dealer;
    use crate::logic::instances;
    use crate::search::unique_solution;

    #[test]
    fn each_rule_has_a_page_whose_move_is_on_boards_of_that_rule() {
        assert_eq!(RulePage::all().len(), RULES.len());
        for (page, mut dealer) in RulePage::all().iter().zip((0..).map(Dealer::new)) {
            assert!(page.examples().len() >= 3 && page.article.spot.len() >= 2, "{}", page.id);
            for situation in page.examples().iter().map(|it| dealer.disguise(it)) {
                assert!(situation.puzzle.rules().map(|rule| rule.id).eq([page.id]));
                let solution = unique_solution(&situation.puzzle, &Cancel::NEVER);
                assert_eq!(solution, Ok(situation.solution), "{}", page.id);
                let steps = instances(&situation.position(), page.technique, &Cancel::NEVER);
                assert!(!steps.unwrap().is_empty(), "{}", page.id);
            }
        }
    }
}
