//! One theme file: what it inherits from, its palette and its styles.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::roles::Theme;
use super::style_words::{BadWords, Palette, parse_colour, parse_style};
use crate::store::{Problem, ThemeFile};

const VERSION: u64 = 1;
const KEYS: [&str; 5] = ["version", "inherits", "on-light", "palette", "styles"];

type Table = BTreeMap<String, Spanned<String>>;

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Content {
    inherits: Option<Spanned<String>>,
    on_light: Option<Spanned<String>>,
    palette: Table,
    styles: Table,
}

/// A theme file that is well formed, though its colours have yet to be looked up.
#[derive(Debug)]
pub(super) struct Layer {
    file: ThemeFile,
    content: Content,
}

impl Layer {
    pub(super) fn parse(file: ThemeFile) -> Result<Layer, Problem> {
        let (path, text) = (&file.path, &file.text);
        let from_toml = |error| {
            Problem::from_toml(path, text, &error)
                .suggesting(r#"a line looks like: note = "bold #a0b0c0""#)
        };
        let top: BTreeMap<String, Spanned<toml::Value>> =
            toml::from_str(text).map_err(from_toml)?;
        if let Some(version) = top.get("version")
            && version.get_ref().as_integer() != VERSION.try_into().ok()
        {
            let message =
                format!("this ninefold reads theme format {VERSION}, not {}", version.get_ref());
            return Err(Problem::at(path, text, Some(version.span()), message)
                .suggesting("the theme may need a newer ninefold"));
        }
        if let Some((key, value)) = top.iter().find(|(key, _)| !KEYS.contains(&key.as_str())) {
            let problem = Problem::at(
                path,
                text,
                Some(value.span()),
                format!("there is no key \"{key}\" here"),
            );
            return Err(problem.suggesting_among(key, KEYS));
        }
        let content = toml::from_str(text).map_err(from_toml)?;
        Ok(Layer { file, content })
    }

    /// The theme that it starts from.
    pub(super) fn parent(&self) -> Option<&Spanned<String>> {
        self.content.inherits.as_ref()
    }

    /// The theme to use in its place on a light terminal.
    pub(super) fn on_light(&self) -> Option<&Spanned<String>> {
        self.content.on_light.as_ref()
    }

    pub(super) fn problem(&self, span: Range<usize>, message: impl std::fmt::Display) -> Problem {
        Problem::at(&self.file.path, &self.file.text, Some(span), message)
    }

    pub(super) fn add_colours(&self, palette: &mut Palette) -> Result<(), Problem> {
        for (name, word) in &self.content.palette {
            let colour = parse_colour(word.get_ref(), &Palette::new());
            palette.insert(name.clone(), colour.map_err(|bad| self.bad_words(word, bad))?);
        }
        Ok(())
    }

    pub(super) fn set_styles(&self, theme: &mut Theme, palette: &Palette) -> Result<(), Problem> {
        let mut roles = theme.roles();
        for (key, words) in &self.content.styles {
            let Some(place) = roles.iter().position(|(role, _)| role == key) else {
                let problem = self.problem(words.span(), format!("there is no style \"{key}\""));
                let problem = problem.suggesting("the built-in themes name every style");
                return Err(
                    problem.suggesting_among(key, roles.iter().map(|(role, _)| role.as_str()))
                );
            };
            *roles[place].1 =
                parse_style(words.get_ref(), palette).map_err(|bad| self.bad_words(words, bad))?;
        }
        Ok(())
    }

    fn bad_words(&self, words: &Spanned<String>, bad: BadWords) -> Problem {
        self.problem(words.span(), bad.message).suggesting(bad.suggestion)
    }
}
