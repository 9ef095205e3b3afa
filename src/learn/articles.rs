//! The words of each technique's page, and the terms that they use.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::logic::{Grade, Technique};

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Article {
    /// On a rule's page, the id of the technique that its examples show.
    pub(super) technique: Option<String>,
    /// Short enough for a line of the contents.
    pub(crate) gist: String,
    /// What the technique is, and why it holds.
    pub(crate) idea: String,
    /// How to find it on a board, as steps.
    pub(crate) spot: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Term {
    pub(crate) name: String,
    pub(crate) meaning: String,
    #[serde(default)]
    forms: Vec<String>,
    /// The id of the last grade whose pages explain it.
    until: Option<String>,
}

#[derive(Deserialize)]
struct Glossary {
    term: Vec<Term>,
}

static ARTICLES: LazyLock<HashMap<String, Article>> = LazyLock::new(|| {
    toml::from_str(include_str!("data/techniques.toml")).expect("the built-in pages are valid")
});

static GLOSSARY: LazyLock<Glossary> = LazyLock::new(|| {
    toml::from_str(include_str!("data/terms.toml")).expect("the built-in terms are valid")
});

/// Every term. None relies on a later one.
pub(crate) fn glossary() -> &'static [Term] {
    &GLOSSARY.term
}

impl Article {
    pub(crate) fn on(technique: Technique) -> &'static Article {
        &ARTICLES[technique.id()]
    }

    /// The terms that it uses and that a reader at this grade may not know. A hint can open any
    /// page, so none may count on earlier ones having been read.
    pub(crate) fn terms(&self, grade: Grade) -> Vec<&'static Term> {
        let text = format!("{} {}", self.idea, self.spot.join(" ")).to_lowercase();
        let is_new = |term: &Term| term.last_grade().is_none_or(|last| grade <= last);
        glossary().iter().filter(|term| is_new(term) && term.is_used_in(&text)).collect()
    }
}

impl Term {
    fn last_grade(&self) -> Option<Grade> {
        Grade::from_id(self.until.as_deref()?)
    }

    fn is_used_in(&self, text: &str) -> bool {
        let stands_alone = |(start, word): (usize, &str)| {
            !text[..start].ends_with(char::is_alphabetic)
                && !text[start + word.len()..].starts_with(char::is_alphabetic)
        };
        self.forms.iter().chain([&self.name]).any(|form| text.match_indices(form).any(stands_alone))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terms(technique: Technique) -> Vec<&'static str> {
        let terms = Article::on(technique).terms(technique.grade());
        terms.into_iter().map(|term| term.name.as_str()).collect()
    }

    #[test]
    fn every_technique_has_a_page_and_no_page_is_spare() {
        assert_eq!(ARTICLES.len(), Technique::ALL.len());
        for &technique in Technique::ALL {
            let Article { idea, spot, .. } = Article::on(technique);
            assert!(spot.len() >= 2, "{technique}");
            assert!(
                spot.iter().chain([idea]).all(|text| text.ends_with(['.', '?'])),
                "{technique}"
            );
        }
    }

    #[test]
    fn a_page_explains_the_terms_that_it_uses() {
        assert_eq!(terms(Technique::NakedSingle), ["see", "open", "candidate"]);
        assert_eq!(terms(Technique::WWing), ["{x,y}", "conjugate pair"]);
        assert_eq!(terms(Technique::XChain), ["conjugate pair", "strong link", "weak link"]);
    }

    #[test]
    fn every_term_is_used_and_names_a_real_grade() {
        let used: Vec<&str> = Technique::ALL.iter().copied().flat_map(terms).collect();
        for term in glossary() {
            assert!(used.contains(&term.name.as_str()), "{}", term.name);
            assert_eq!(term.until.is_some(), term.last_grade().is_some(), "{}", term.name);
        }
    }
}
