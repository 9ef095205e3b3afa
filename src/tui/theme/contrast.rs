//! The tests that all text can be read, by WCAG's contrast ratio for every pair that a theme can
//! draw, and that colours with different meanings look different.

use std::collections::HashSet;

use ratatui::style::{Color, Modifier, Style};

use super::fit::{Backdrop, Depth, colour_of, rgb};
use super::inks::Inks;
use super::library::{BUILT_IN, load};
use super::roles::{CageStyles, Theme};
use crate::drawing::{Ground, Palette, Prominence, Rgb, Role, Tone};
use crate::game::Colour;
use crate::puzzle::notation::digit;
use crate::puzzle::{Digit, Hue};
use crate::scene::{Accent, NoteRole, Outline, Wash};
use crate::store::Store;

/// The light of its red, green and blue, each from 0 to 1.
fn light(colour: Color, default: Color) -> [f64; 3] {
    let Rgb(channels) = rgb(colour).or(rgb(default)).unwrap();
    channels.map(|channel| match f64::from(channel) / 255.0 {
        c if c <= 0.04045 => c / 12.92,
        c => ((c + 0.055) / 1.055).powf(2.4),
    })
}

fn luminance(colour: Color, default: Color) -> f64 {
    let [r, g, b] = light(colour, default);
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

const GROUND_TONES: [Tone; 3] = [Tone::Faint, Tone::Pale, Tone::Lit];

/// Those of the rules, and the darkest and lightest that a setter might choose.
fn hues() -> impl Iterator<Item = Hue> {
    Hue::NAMED.into_iter().chain([[0, 0, 200], [255, 255, 60]].map(Hue::Own))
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
    inks.extend(t.cages.map(|cage| ("cage's note", cage.note)));
    grounds.extend(t.cages.iter().flat_map(|cage| [("tint", cage.tint), ("lit tint", cage.lit)]));
    grounds.extend((0..9).map(|paint| ("paint", t.painted_cell(paint))));
    let mut pairs = Vec::new();
    for (hue, tone) in hues().flat_map(|hue| GROUND_TONES.map(|tone| (hue, tone))) {
        let band = Style { bg: t.clue_ground(hue, tone), ..Style::new() };
        grounds.push(("a clue's band", band));
    }
    for (hue, &(name, ground)) in hues().flat_map(|hue| grounds.iter().map(move |it| (hue, it))) {
        pairs.push((format!("{hue:?} on {name}"), ground.patch(t.clue_ink(hue, None)), false));
    }
    pairs.push(("a black dot".to_owned(), t.black_dot(t.clue_ink(Hue::Ink, None)), true));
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
    for cage in t.cages {
        let tabs = [cage.tint, cage.lit, t.hint_unit];
        pairs.extend(tabs.map(|tab| ("sum on its tab".to_owned(), tab.patch(cage.sum), false)));
    }
    let sums = [t.cursor_cage.patch(t.cursor_wall), t.hint_unit.patch(t.hint_wall)];
    pairs.extend(sums.map(|sum| ("outlined sum".to_owned(), sum, false)));
    let glowing = t.glows.map(|glow| glow.patch(t.accented(t.entry, Accent::Glowing)));
    pairs.extend(glowing.map(|digit| ("glowing digit".to_owned(), digit, false)));
    let on_lines = [("tag", t.tag()), ("cursor-wall", t.cursor_wall), ("hint-wall", t.hint_wall)];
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

/// The least ratio for text, and for what is meant to recede.
fn floors(theme: &str, depth: Depth) -> (f64, f64) {
    // Rounding to 256 colours costs a little, and the terminal's colours are not ours.
    match depth {
        Depth::True if theme.starts_with("high-contrast") => (7.0, 4.5),
        Depth::True if !theme.starts_with("terminal") => (4.5, 3.0),
        _ => (3.0, 2.0),
    }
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
                let (text, receding) = floors(name, depth);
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

/// Each thing that the picture writes or draws on each ground, and whether it is meant to recede.
fn picture_pairs() -> Vec<(Role, Ground, bool)> {
    use NoteRole::{Faded, Key, Off, On, Painted, Placed, Plain, Removed, Same};
    let colours = || Digit::all().map(Colour);
    let notes =
        [Plain, Faded, Same, Key, Placed, Removed, On].into_iter().chain(colours().map(Painted));
    let accents = [Accent::None, Accent::Faded, Accent::Same, Accent::Wrong, Accent::Shown];
    let roles: Vec<Role> = (notes.map(Role::Note))
        .chain(accents.map(Role::Given))
        .chain(accents.map(Role::Entry))
        .chain([Plain, Faded, Same].map(Role::Corner))
        .chain([On, Off].map(Role::Sign))
        .chain([Role::Bracket])
        .collect();
    let washes = [Wash::CursorCage, Wash::Same, Wash::HintUnit, Wash::HintOther, Wash::HintCell];
    let mut pairs = Vec::new();
    for tint in (0..5).map(Some).chain([None]) {
        let cells =
            [Wash::None, Wash::Peer].into_iter().chain(washes).map(|it| Ground::Cell(it, tint));
        let others = [Ground::Selected, Ground::Cursor, Ground::CursorOnFault];
        for ground in cells.chain(others).chain(colours().map(Ground::Painted)) {
            let sums = [Outline::Cursor, Outline::Hint, Outline::Conflict].map(Role::OutlinedSum);
            for role in roles.iter().copied().chain(sums).chain([Role::Sum(tint)]) {
                let recedes = matches!(
                    role,
                    Role::Note(Faded)
                        | Role::Corner(Faded)
                        | Role::Given(Accent::Faded)
                        | Role::Entry(Accent::Faded)
                );
                pairs.push((role, ground, recedes));
            }
        }
    }
    let lines = [Role::Box, Role::Wall, Role::Arrow, Role::Selection]
        .into_iter()
        .chain((0..4).map(Role::Set));
    pairs.extend(lines.map(|role| (role, Ground::PAPER, true)));
    pairs.push((Role::Tag, Ground::PAPER, false));
    for number in [Prominence::Quiet, Prominence::Finished, Prominence::Named] {
        pairs.push((Role::Number(number), Ground::Margin, number == Prominence::Quiet));
    }
    pairs
}

/// Each built-in theme as a picture has it.
fn palettes() -> impl Iterator<Item = (&'static str, Backdrop, Inks)> {
    BUILT_IN.into_iter().map(|(name, _)| {
        let backdrop = if name == "terminal-light" { Backdrop::Light } else { Backdrop::Dark };
        let theme = load(&Store::at("nowhere"), name, None, backdrop, Depth::True).unwrap();
        (name, backdrop, Inks::new([theme.clone(), theme], backdrop, None))
    })
}

#[test]
fn the_picture_keeps_the_same_floors() {
    let mut failures = Vec::new();
    for (name, backdrop, inks) in palettes() {
        let (text, receding) = floors(name, Depth::True);
        for (role, ground, recedes) in picture_pairs() {
            let ink = inks.ink(role, ground);
            let [fg, bg] = [ink.colour, ink.chip.unwrap_or(inks.ground(ground))].map(colour_of);
            let ratio = ratio(Style::new().fg(fg).bg(bg), backdrop);
            if ratio < if recedes { receding } else { text } {
                failures.push(format!("{name}: {role:?} on {ground:?} is {ratio:.1}"));
            }
        }
    }
    failures.sort();
    failures.dedup();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn what_is_written_on_a_clue_in_the_picture_keeps_them_too() {
    let mut failures = Vec::new();
    for (name, backdrop, inks) in palettes() {
        let (text, receding) = floors(name, Depth::True);
        let mut hold = |what: String, pair: [Rgb; 2], floor| {
            let [fg, bg] = pair.map(colour_of);
            let ratio = ratio(Style::new().fg(fg).bg(bg), backdrop);
            failures.extend((ratio < floor).then(|| format!("{name}: {what} is {ratio:.1}")));
        };
        let washes = [Wash::None, Wash::Peer, Wash::CursorCage, Wash::Same, Wash::HintCell];
        let cells =
            washes.into_iter().flat_map(|it| [None, Some(1)].map(|tint| Ground::Cell(it, tint)));
        let others = [
            Ground::Selected,
            Ground::Cursor,
            Ground::CursorOnFault,
            Ground::Painted(Colour(digit(1))),
        ];
        for (ground, hue) in cells.chain(others).flat_map(|it| hues().map(move |hue| (it, hue))) {
            for tone in GROUND_TONES {
                let roles = [Accent::None, Accent::Conflict].map(Role::Entry);
                for role in roles
                    .into_iter()
                    .chain([Role::Note(NoteRole::Plain), Role::Corner(NoteRole::Plain)])
                {
                    let ink = inks.ink(role, ground);
                    let under = ink.chip.unwrap_or(inks.shade(hue, tone, ground));
                    hold(format!("{role:?} on a clue on {ground:?}"), [ink.colour, under], text);
                }
            }
        }
        for hue in Hue::NAMED {
            let [band, line, letter] =
                [Tone::Lit, Tone::Line, Tone::Text].map(|it| inks.shades().of(hue, it));
            hold(format!("a {hue:?} line"), [line, inks.ground(Ground::PAPER)], receding);
            hold(format!("a {hue:?} band's letter"), [letter, band], text);
            let band = inks.shades().of(hue, Tone::Pale);
            hold(format!("a {hue:?} band"), [band, inks.ground(Ground::PAPER)], 1.15);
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

/// How unlike two colours look: their distance in Oklab, where 0.02 can just be seen.
fn unlikeness(one: Option<Color>, other: Option<Color>) -> f64 {
    const CONES: [[f64; 3]; 3] =
        [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
    const AXES: [[f64; 3]; 3] =
        [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    let times = |rows: [[f64; 3]; 3], v: [f64; 3]| {
        rows.map(|row| row[0] * v[0] + row[1] * v[1] + row[2] * v[2])
    };
    let [one, other] = [one, other]
        .map(|it| times(AXES, times(CONES, light(it.unwrap(), Color::Black)).map(f64::cbrt)));
    one.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

/// The built-in themes that choose their own colours.
fn coloured_themes(depth: Depth) -> impl Iterator<Item = (&'static str, Theme)> {
    let store = Store::at("nowhere");
    let theme = move |name| load(&store, name, None, Backdrop::Dark, depth).unwrap();
    let all = BUILT_IN.into_iter().map(move |(name, _)| (name, theme(name)));
    all.filter(|(_, theme)| theme.screen.bg.is_some())
}

#[test]
fn no_paint_resembles_the_cursor_an_error_or_the_focus() {
    let mut failures = Vec::new();
    for (name, t) in coloured_themes(Depth::True) {
        let grounds = [t.cursor.bg, t.cursor_conflict.bg, t.same_cell.bg];
        let marks = [t.cursor.bg, t.cursor_conflict.bg, t.conflict.fg, t.same_note.bg];
        for (number, paint) in (1..).zip(t.paints) {
            let as_cell = grounds.iter().any(|&ground| unlikeness(paint.bg, ground) < 0.06);
            let as_note = marks.iter().any(|&mark| unlikeness(paint.fg, mark) < 0.1);
            failures.extend((as_cell || as_note).then(|| format!("{name} paint-{number}")));
        }
    }
    for (name, t) in coloured_themes(Depth::Indexed) {
        let taken = [t.cursor, t.cursor_cage, t.cursor_conflict, t.same_cell].map(|it| it.bg);
        let clashes = t.paints.iter().any(|paint| taken.contains(&paint.bg));
        failures.extend(clashes.then(|| format!("{name} among 256 colours")));
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
fn no_sum_has_the_colour_of_an_entry() {
    for (name, t) in coloured_themes(Depth::True) {
        let nearest = t.cages.map(|cage| unlikeness(cage.sum.fg, t.entry.fg));
        assert!(nearest.iter().all(|&unlike| unlike > 0.07), "{name}: {nearest:?}");
    }
}

#[test]
fn cages_differ_from_each_other_and_from_the_screen_among_256_colours() {
    for (name, t) in coloured_themes(Depth::Indexed).filter(|(_, t)| t.tints[0].bg.is_some()) {
        let looks: HashSet<_> = t.cages.iter().map(|cage| (cage.tint.bg, cage.note.fg)).collect();
        let least = if matches!(name, "auto" | "dark" | "light") { 5 } else { 3 };
        assert!(looks.len() >= least, "{name}: {looks:?}");
        let is_plain = |cage: &&CageStyles| [t.screen.bg, t.cursor_cage.bg].contains(&cage.tint.bg);
        assert!(t.cages.iter().filter(is_plain).count() <= 5 - least, "{name}");
    }
}

#[test]
fn a_cells_edge_shows_on_every_background_of_its_cage() {
    for depth in [Depth::True, Depth::Indexed] {
        for (name, t) in coloured_themes(depth) {
            for cage in t.cages {
                for ground in [cage.tint, cage.lit, t.cursor_cage, t.selection, t.hint_unit] {
                    let unlike = unlikeness(cage.edge.fg, ground.bg.or(t.screen.bg));
                    assert!(unlike > 0.08, "{name} {depth:?}: {:?} on {ground:?}", cage.edge);
                }
            }
        }
    }
}
