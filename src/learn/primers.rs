//! The rules and the first lesson: passages to read, and things to try, on one board each.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::notation;
use super::situation::Situation;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Geometry, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Subject {
    Classic,
    Killer,
    Keys,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Primer {
    #[serde(deserialize_with = "board")]
    pub(crate) board: Situation,
    #[serde(rename = "passage")]
    pub(crate) passages: Vec<Passage>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Passage {
    /// A command's name in braces stands for its key.
    pub(crate) text: String,
    #[serde(deserialize_with = "units")]
    pub(crate) units: Vec<Unit>,
    #[serde(deserialize_with = "cells")]
    pub(crate) cells: CellSet,
    /// A cell of each cage to outline.
    #[serde(deserialize_with = "cells")]
    pub(crate) cages: CellSet,
    pub(crate) solved: bool,
    pub(crate) goal: Option<Goal>,
    /// Whether the cursor is put on the goal's cell, for a reader who has not met the keys yet.
    pub(crate) guided: bool,
}

/// What the player must bring about in the passage's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    Reach,
    Enter(#[serde(deserialize_with = "digit")] Digit),
    Empty,
    Notes(#[serde(deserialize_with = "digits")] DigitSet),
    /// In every open cell.
    FillNotes,
}

static PRIMERS: LazyLock<HashMap<Subject, Primer>> = LazyLock::new(|| {
    toml::from_str(include_str!("data/primers.toml")).expect("the built-in primers are valid")
});

impl Subject {
    pub(crate) fn primer(self) -> &'static Primer {
        &PRIMERS[&self]
    }

    pub(crate) const fn title(self) -> &'static str {
        match self {
            Subject::Classic => "The rules of classic",
            Subject::Killer => "The rules of killer",
            Subject::Keys => "Keys and pencil marks",
        }
    }

    pub(crate) const fn gist(self) -> &'static str {
        match self {
            Subject::Classic => "Rows, columns and boxes",
            Subject::Killer => "Cages, sums and the 45-rule",
            Subject::Keys => "A first lesson, on a real board",
        }
    }
}

fn board<'de, D: Deserializer<'de>>(from: D) -> Result<Situation, D::Error> {
    notation::read(&String::deserialize(from)?).ok_or_else(|| Error::custom("not a board"))
}

fn digit<'de, D: Deserializer<'de>>(from: D) -> Result<Digit, D::Error> {
    Digit::new(u8::deserialize(from)?).ok_or_else(|| Error::custom("not a digit"))
}

fn digits<'de, D: Deserializer<'de>>(from: D) -> Result<DigitSet, D::Error> {
    each(from, Digit::new)
}

fn cells<'de, D: Deserializer<'de>>(from: D) -> Result<CellSet, D::Error> {
    each(from, |name: String| Cell::parse(&name))
}

fn units<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Unit>, D::Error> {
    each(from, |name: String| Geometry::standard().units().find(|unit| unit.to_string() == name))
}

fn each<'de, D: Deserializer<'de>, Written: Deserialize<'de>, Item, All: FromIterator<Item>>(
    from: D,
    read: impl Fn(Written) -> Option<Item>,
) -> Result<All, D::Error> {
    let items = Vec::deserialize(from)?.into_iter().map(read);
    items.collect::<Option<All>>().ok_or_else(|| Error::custom("the list has an unknown item"))
}
