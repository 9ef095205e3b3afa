//! The test that all text can be read: WCAG's contrast ratio, for every pair that a theme can draw.

use ratatui::style::{Color, Modifier, Style};

use super::fit::{Backdrop, Depth, channels_of};
use super::library::{BUILT_IN, load};
use super::roles::Theme;
use crate::store::Store;

/// xterm's first 16 colours, which stand in for the terminal's own.
const ANSI: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

fn luminance(colour: Color, default: Color) -> f64 {
    use Color::*;
    let named = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    let channels = match colour {
        Reset => return luminance(default, default),
        Rgb(r, g, b) => [r, g, b],
        Indexed(n @ 16..) => channels_of(n),
        Indexed(n) => return luminance(named[usize::from(n)], default),
        _ => {
            return luminance(
                Color::from_u32(ANSI[named.iter().position(|&c| c == colour).unwrap()]),
                default,
            );
        }
    };
    let [r, g, b] = channels.map(|channel| match f64::from(channel) / 255.0 {
        c if c <= 0.04045 => c / 12.92,
        c => ((c + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

fn ratio(style: Style, backdrop: Backdrop) -> f64 {
    let (ink, paper) = match backdrop {
        Backdrop::Dark => (Color::Gray, Color::Black),
        Backdrop::Light => (Color::Black, Color::White),
    };
    let [a, b] = [(style.fg, ink), (style.bg, paper)]
        .map(|(colour, default)| luminance(colour.unwrap_or(default), default) + 0.05);
    (a / b).max(b / a)
}

/// Each way that text is drawn, with its name and whether it is meant to recede.
fn pairs(theme: &Theme) -> Vec<(String, Style, bool)> {
    let t = theme;
    let mut inks = vec![
        ("given", t.given),
        ("good", t.good),
        ("warning", t.warning),
        ("entry", t.entry),
        ("note", t.note),
        ("corner", t.corner),
        ("faded", t.faded),
        ("conflict", t.conflict),
        ("same-digit", t.given.patch(t.same_digit)),
        ("same-note", t.same_note),
        ("hint-key", t.hint_key),
        ("hint-true", t.hint_true),
        ("hint-false", t.hint_false),
    ];
    inks.extend((0..9).map(|paint| ("paint", t.painted_mark(paint))));
    let mut grounds = vec![
        ("screen", Style::new()),
        ("peer", t.peer),
        ("cursor-cage", t.cursor_cage),
        ("same-cell", t.same_cell),
        ("selection", t.selection),
        ("hint-unit", t.hint_unit),
        ("hint-cell", t.hint_cell),
        ("hint-other", t.hint_other),
    ];
    grounds.extend(t.tints.map(|tint| ("tint", tint)));
    grounds.extend(t.lit_tints.map(|tint| ("lit tint", tint)));
    grounds.extend((0..9).map(|paint| ("paint", t.painted_cell(paint))));
    let mut pairs = Vec::new();
    for (ink_name, ink) in inks {
        let named = |ground| format!("{ink_name} on {ground}");
        pairs.extend(
            grounds
                .iter()
                .map(|&(name, ground)| (named(name), ground.patch(ink), ink_name == "faded")),
        );
        pairs.extend(
            [t.cursor, t.cursor_conflict]
                .map(|cursor| (named("cursor"), Theme::under_cursor(ink, cursor), false)),
        );
    }
    let on_lines = [("sum", t.sum), ("cursor-wall", t.cursor_wall), ("hint-wall", t.hint_wall)];
    let text = [
        ("screen", t.screen),
        ("faint", t.faint),
        ("heading", t.heading),
        ("accent", t.accent),
        ("chosen", t.chosen),
        ("good", t.good),
        ("warning", t.warning),
        ("error", t.error),
    ];
    pairs.extend(on_lines.into_iter().chain(text).map(|(name, ink)| (name.to_owned(), ink, false)));
    pairs.extend(text.map(|(name, ink)| {
        (
            format!("{name} on bar"),
            t.bar.patch(Style { bg: ink.bg.filter(|_| name != "screen"), ..ink }),
            false,
        )
    }));
    pairs.extend(
        [("wall", t.wall), ("box", t.box_line)].map(|(name, ink)| (name.to_owned(), ink, true)),
    );
    pairs
}

#[test]
fn every_text_stands_out_from_every_background() {
    let mut failures = Vec::new();
    for (name, _) in BUILT_IN {
        for backdrop in [Backdrop::Dark, Backdrop::Light] {
            if name == "terminal-light" && backdrop == Backdrop::Dark {
                continue;
            }
            for depth in [Depth::True, Depth::Indexed] {
                let theme = load(&Store::at("nowhere"), name, None, backdrop, depth).unwrap();
                // Rounding to 256 colours costs a little, and the terminal's colours are not ours.
                let (text, receding) = match depth {
                    _ if name.starts_with("high-contrast") && depth == Depth::True => (7.0, 4.5),
                    Depth::True if !name.starts_with("terminal") => (4.5, 3.0),
                    _ => (3.0, 2.0),
                };
                for (pair, style, recedes) in pairs(&theme) {
                    let style = theme.screen.patch(style);
                    let dimmed = style.add_modifier.contains(Modifier::DIM);
                    let ratio = ratio(style, backdrop) / if dimmed { 2.0 } else { 1.0 };
                    if ratio < if recedes { receding } else { text } {
                        failures.push(format!("{name} {depth:?}: {pair} is {ratio:.1}"));
                    }
                }
            }
        }
    }
    failures.sort();
    failures.dedup();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_ratio_is_wcags() {
    let grey_on_white = Style::new().fg(Color::Rgb(0x76, 0x76, 0x76)).bg(Color::White);
    assert_eq!(format!("{:.2}", ratio(grey_on_white, Backdrop::Dark)), "4.54");
}
