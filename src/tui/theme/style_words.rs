//! A style written in words: `bold gold on #20242e`.

use std::collections::BTreeMap;

use ratatui::style::{Color, Modifier, Style};

use crate::words::{closest, printable};

const MODIFIERS: [(&str, Modifier); 6] = [
    ("bold", Modifier::BOLD),
    ("dim", Modifier::DIM),
    ("italic", Modifier::ITALIC),
    ("underline", Modifier::UNDERLINED),
    ("reverse", Modifier::REVERSED),
    ("strike", Modifier::CROSSED_OUT),
];

/// The terminal's own colours.
const NAMED: [(&str, Color); 17] = [
    ("default", Color::Reset),
    ("black", Color::Black),
    ("red", Color::Red),
    ("green", Color::Green),
    ("yellow", Color::Yellow),
    ("blue", Color::Blue),
    ("magenta", Color::Magenta),
    ("cyan", Color::Cyan),
    ("white", Color::Gray),
    ("bright-black", Color::DarkGray),
    ("bright-red", Color::LightRed),
    ("bright-green", Color::LightGreen),
    ("bright-yellow", Color::LightYellow),
    ("bright-blue", Color::LightBlue),
    ("bright-magenta", Color::LightMagenta),
    ("bright-cyan", Color::LightCyan),
    ("bright-white", Color::White),
];

/// A theme's own names for colours.
pub(super) type Palette = BTreeMap<String, Color>;

/// What is wrong with some words, and how to mend it.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct BadWords {
    pub(super) message: String,
    pub(super) suggestion: String,
}

pub(super) fn parse_style(text: &str, palette: &Palette) -> Result<Style, BadWords> {
    let mut style = Style::new();
    let mut words = text.split_whitespace();
    while let Some(word) = words.next() {
        if let Some((_, modifier)) = MODIFIERS.iter().find(|(name, _)| *name == word) {
            style = style.add_modifier(*modifier);
        } else if word == "on" {
            style = style.bg(parse_colour(words.next().unwrap_or_default(), palette)?);
        } else if style.fg.replace(parse_colour(word, palette)?).is_some() {
            return Err(BadWords {
                message: "a style has two foreground colours".to_owned(),
                suggestion: format!("for a background, write \"on {}\"", printable(word)),
            });
        }
    }
    Ok(style)
}

pub(super) fn parse_colour(word: &str, palette: &Palette) -> Result<Color, BadWords> {
    let named = || NAMED.iter().find(|(name, _)| *name == word).map(|&(_, colour)| colour);
    let hex = || {
        let digits = word.strip_prefix('#').filter(|d| d.len() == 6 && !d.starts_with('+'))?;
        u32::from_str_radix(digits, 16).ok().map(Color::from_u32)
    };
    let indexed = || word.parse().ok().map(Color::Indexed);
    palette.get(word).copied().or_else(named).or_else(hex).or_else(indexed).ok_or_else(|| {
        let known = palette.keys().map(String::as_str).chain(NAMED.map(|(name, _)| name));
        let near = closest(word, known.chain(MODIFIERS.map(|(name, _)| name)));
        let forms = || "write \"#rrggbb\", a number up to 255, or a colour's name".to_owned();
        BadWords {
            message: format!("\"{}\" is not a colour", printable(word)),
            suggestion: near.map_or_else(forms, |name| format!("did you mean \"{name}\"?")),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_make_a_style() {
        let palette = Palette::from([("gold".to_owned(), Color::Rgb(255, 200, 0))]);
        let expected = Style::new().bold().fg(Color::Rgb(255, 200, 0)).bg(Color::Rgb(16, 32, 48));
        assert_eq!(parse_style("bold gold on #102030", &palette), Ok(expected));
        assert_eq!(parse_style("on 17", &palette), Ok(Style::new().bg(Color::Indexed(17))));
        assert_eq!(parse_style("blod", &palette).unwrap_err().suggestion, "did you mean \"bold\"?");
        for bad in ["on", "#12345", "red blue", "256"] {
            assert!(parse_style(bad, &palette).is_err(), "{bad}");
        }
    }
}
