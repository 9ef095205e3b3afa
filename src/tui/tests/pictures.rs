//! The board as a picture: what the terminal is sent, when, and where clicks land.

use crossterm::event::{MouseButton, MouseEventKind};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::layout::{Position, Rect, Size};

use super::emulator::{Emulator, Glass, blank_glass, in_hundredths, lay};
use super::fixtures::{classic, crowded_variant, extreme, killer, small_variant};
use crate::drawing::{Figure, Rasteriser};
use crate::logic::Technique;
use crate::puzzle::Cell;
use crate::puzzle::notation::{cell, digits};
use crate::store::BoardStyle;
use crate::tui::event::Event;
use crate::tui::graphics::{Protocol, Report};
use crate::tui::harness::Harness;
use crate::tui::picture::{FOOT, MOST_PIXELS, pixels_of};
use crate::tui::route::Route;
use crate::tui::terminal::Painter;
use crate::tui::theme::Depth;

const CHARACTER: Size = Size::new(10, 20);
const PLAIN: Report = Report::Attributes { has_sixel: false };
const SIXEL: &[Report] = &[Report::Attributes { has_sixel: true }];
const KITTY: &[Report] = &[Report::TakesKittys, PLAIN];
const ITERM: &[Report] = &[Report::TakesFiles, PLAIN];

fn answering(mut ui: Harness, character: Size, reports: &[Report]) -> Harness {
    for &report in [Report::Character(character)].iter().chain(reports) {
        ui.send(Event::Report(report));
    }
    ui
}

pub(super) fn in_kitty(ui: Harness) -> Harness {
    answering(ui, CHARACTER, KITTY)
}

/// The frame's drawing, made whole and afresh, wherever no text lies over it.
fn expected(ui: &Harness, character: Size) -> Glass {
    let mut glass = blank_glass(ui.buffer.area, character);
    let Some(picture) = &ui.picture else { return glass };
    let is_sixel = matches!(picture.protocol, Protocol::Sixel(_));
    let mut whole = picture.pixels_under(picture.area);
    whole.bottom -= if is_sixel && picture.area.bottom() == picture.last_line { FOOT } else { 0 };
    let mut pixels = Rasteriser::default().paint(&picture.drawing, whole);
    pixels.colours.iter_mut().filter(|_| is_sixel).for_each(|it| *it = in_hundredths(*it));
    lay(&mut glass, picture.area.as_position(), character, &pixels);
    for at in picture.area.positions().filter(|&at| !picture.is_bare[picture.index(at)]) {
        let under = pixels_of(Rect::from((at, Size::new(1, 1))), character);
        for row in &mut glass[under.top as usize..under.bottom as usize] {
            row[under.left as usize..under.right as usize].fill(None);
        }
    }
    glass
}

#[test]
fn after_random_play_the_terminal_shows_the_same_pixels_as_a_fresh_drawing() {
    #[rustfmt::skip]
    const MOVES: [&str; 36] = [
        "up", "down", "left", "right", "down", "right", "1", "4", "7", "9", "space", "z", "x 3", "v 2",
        "V 5 c", "A", "u", "0", "L", "J", "B", "esc", "f 4", "F", "i", "i i", "i i i", "i i i i",
        "i enter", "p", "p", "?", "ctrl-t", ", right", "S", "S 0",
    ];
    let few_colours = [&[Report::SixelColours(64)], SIXEL].concat();
    let terminals = [
        (KITTY, CHARACTER, killer()),
        (KITTY, Size::new(9, 17), extreme()),
        (SIXEL, CHARACTER, killer()),
        (&few_colours, Size::new(9, 19), extreme()),
        (ITERM, Size::new(11, 23), killer()),
        (KITTY, CHARACTER, crowded_variant()),
        (SIXEL, Size::new(9, 19), small_variant()),
    ];
    for (seed, (reports, character, puzzle)) in (0..).zip(terminals) {
        let mut ui = answering(Harness::playing(&puzzle), character, reports);
        let colours = if reports == few_colours { 64 } else { 256 };
        let mut terminal = Emulator::new(ui.buffer.area, character, colours);
        let (mut painter, mut random) =
            (Painter::default(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let (mut pictures, steps) = (0, crate::depth::cases(72) as usize);
        for step in 0..steps {
            let keys = match &ui.picture {
                _ if step == 0 => "a",
                None if ui.app.context.settings.board == BoardStyle::Text => "ctrl-t",
                _ if ui.picture.is_none() || !ui.has("board as text") => "esc",
                _ => MOVES[random.random_range(..MOVES.len())],
            };
            for key in keys.split(' ') {
                ui.keys(key);
                terminal.write_text(&ui.buffer);
                terminal.receive(&painter.update(ui.picture.as_ref()));
            }
            assert!(
                terminal.seen() == expected(&ui, character),
                "{reports:?}, step {step}: {keys}"
            );
            pictures += usize::from(ui.picture.is_some());
        }
        assert!(2 * pictures >= steps, "only {pictures} frames had a picture");
    }
}

#[test]
fn a_dialog_shows_through_the_picture_and_leaves_no_hole() {
    for reports in [KITTY, SIXEL, ITERM] {
        let mut ui = answering(Harness::playing(&killer()), CHARACTER, reports);
        let (mut terminal, mut painter) =
            (Emulator::new(ui.buffer.area, CHARACTER, 256), Painter::default());
        for (keys, is_covered) in [("1 S", false), ("0", true), ("esc", false)] {
            let picture = ui.keys(keys).picture.clone().unwrap();
            assert_eq!(picture.is_bare.contains(&false), is_covered, "{keys}\n{}", ui.text());
            terminal.write_text(&ui.buffer);
            terminal.receive(&painter.update(Some(&picture)));
            assert!(terminal.seen() == expected(&ui, CHARACTER), "{reports:?}: {keys}");
        }
    }
}

#[test]
fn only_what_changed_is_sent() {
    for reports in [KITTY, SIXEL, ITERM] {
        let mut ui = answering(Harness::playing(&killer()), CHARACTER, reports);
        let mut painter = Painter::default();
        let mut sent = |ui: &mut Harness| painter.update(ui.picture.as_ref()).len();
        let whole = sent(ui.keys("a g 5 4"));
        let (step, note, tick) = (sent(ui.keys("right")), sent(ui.keys("alt-4")), sent(ui.wait(2)));
        assert!(step < 64_000.min(whole / 2) && note < whole / 20, "{whole} {step} {note}");
        assert!(note > 0 && tick == 0, "{reports:?}: {note} {tick}");
    }
}

#[test]
fn every_screen_with_a_board_has_the_picture_and_names_the_way_back() {
    let mut game = in_kitty(Harness::playing(&extreme()));
    let has_it =
        |ui: &mut Harness| assert!(ui.shows("Ctrl+T board as text").hides("┏").picture.is_some());
    has_it(game.keys("i i"));
    has_it(game.keys("esc w enter"));
    has_it(&mut in_kitty(Harness::at(Route::Editor(None))));
    let mut manual = in_kitty(Harness::at(Route::Learn(Some(Technique::XWing))));
    has_it(manual.keys("right"));
    has_it(manual.keys("enter"));
}

#[test]
fn a_pause_and_a_screen_without_a_board_have_no_picture() {
    let mut ui = in_kitty(Harness::playing(&killer()));
    for (there, back) in [("p", "p"), ("?", "esc"), (":", "esc")] {
        assert!(ui.keys(there).picture.is_none(), "{there}");
        assert!(ui.keys(back).picture.is_some(), "{there}");
    }
}

#[test]
fn auto_takes_the_picture_only_where_it_is_safe_and_the_setting_overrules_that() {
    type Change = fn(&mut Harness);
    let cases: [(&str, Size, &[Report], Change, bool); 7] = [
        ("", CHARACTER, &[], |_| {}, false),
        ("", CHARACTER, &[PLAIN], |_| {}, false),
        ("", Size::new(6, 13), KITTY, |_| {}, true),
        ("", CHARACTER, &[Report::SixelColours(16), SIXEL[0]], |_| {}, true),
        ("ascii = 'on'", CHARACTER, KITTY, |_| {}, true),
        ("", CHARACTER, KITTY, |ui| ui.app.context.display.depth = Depth::None, true),
        ("", CHARACTER, KITTY, |ui| ui.app.context.display.graphics.is_near = false, true),
    ];
    for (number, (more, character, reports, change, can_be_forced)) in (1..).zip(cases) {
        for (word, is_picture) in [("auto", false), ("picture", can_be_forced), ("text", false)] {
            let config = format!("[display]\nboard = '{word}'\n{more}");
            let mut ui = Harness::configured(&config, &classic());
            change(&mut ui);
            let ui = answering(ui, character, reports);
            assert_eq!(ui.picture.is_some(), is_picture, "case {number}, {word}");
        }
    }
}

#[test]
fn one_key_switches_and_is_remembered() {
    let mut ui = in_kitty(Harness::playing(&classic()));
    assert!(ui.keys("i ctrl-t").shows("Hint 1/").shows("┏").picture.is_none());
    let mut ui = in_kitty(ui.restart(|_| Route::Editor(None)));
    assert!(ui.picture.is_none() && ui.keys("ctrl-t").picture.is_some());
    assert_eq!(ui.app.context.settings.board, BoardStyle::Auto);

    let mut plain = answering(Harness::playing(&classic()), CHARACTER, &[PLAIN]);
    plain.keys("ctrl-t").shows("cannot show pictures");
    assert_eq!(plain.app.context.settings.board, BoardStyle::Auto);
}

/// Where each of the picture's glyphs of this height is on the screen, in pixels.
fn glyphs(ui: &Harness, heights: std::ops::Range<f32>) -> Vec<(char, Position)> {
    let picture = ui.picture.as_ref().unwrap();
    let corner = pixels_of(picture.area, picture.character);
    let found = picture.drawing.shapes.iter().filter_map(|shape| {
        let (Figure::Glyph(glyph), ink) = (&shape.figure, shape.bounds) else { return None };
        let x = corner.left + ink.left.midpoint(ink.right);
        let y = corner.top + ink.top.midpoint(ink.bottom);
        heights.contains(&glyph.height).then_some((glyph.symbol, Position::new(x as u16, y as u16)))
    });
    found.collect()
}

const PRESS: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

#[test]
fn a_click_on_a_digit_lands_on_its_cell_in_pixels_and_in_characters() {
    let givens: Vec<Cell> = classic().givens().filled().iter().collect();
    for (character, is_fine) in [(CHARACTER, true), (CHARACTER, false), (Size::new(17, 35), false)]
    {
        let reports = [&[Report::FineMouse][..is_fine.into()], KITTY].concat();
        let mut ui = answering(Harness::playing(&classic()), character, &reports);
        let places = glyphs(&ui, 20.0..99.0);
        assert_eq!(places.len(), givens.len());
        for (given, (_, pixel)) in givens.iter().zip(places) {
            let coarse = Position::new(pixel.x / character.width, pixel.y / character.height);
            ui.mouse(PRESS, if is_fine { pixel } else { coarse }).shows(&given.to_string());
        }
    }
}

#[test]
fn a_click_on_a_note_takes_that_note_where_the_terminal_reports_pixels() {
    let reports = [&[Report::FineMouse], KITTY].concat();
    let mut ui = answering(Harness::playing(&killer()), CHARACTER, &reports);
    ui.keys("g 5 5 c 1 2 3 4 5 6 7 8 9");
    let notes = glyphs(&ui, 0.0..20.0).split_last_chunk::<9>().map(|it| *it.1).unwrap();
    assert_eq!(String::from_iter(notes.map(|it| it.0)), "123456789");
    for number in [1, 5, 6, 9, 5] {
        ui.mouse(PRESS, notes[number - 1].1);
    }
    ui.app.save();
    ui.app.context.saver.flush().unwrap();
    assert_eq!(ui.game().notes()[cell("r5c5")], digits("234578"));
}

#[test]
fn the_picture_follows_the_window_and_the_font_up_to_a_limit() {
    let mut ui = in_kitty(Harness::playing(&killer()));
    let side = |ui: &mut Harness| ui.picture.as_ref().map(|picture| picture.drawing.side);
    assert!(matches!(side(&mut ui), Some(425..=435)));
    assert!(matches!(side(ui.resize(160, 45)), Some(845..=855)));
    let doubled = Event::Report(Report::Character(Size::new(20, 40)));
    assert!(matches!(side(ui.send(doubled)), Some(1705..=1715)));
    assert!(side(ui.resize(600, 200)).is_some_and(|side| side <= MOST_PIXELS));

    let context = &mut ui.app.context;
    for character in [(6, 13), (8, 16), (10, 20), (12, 12), (256, 512)] {
        context.hear(Report::Character(character.into()));
        for (width, height) in (73..200).flat_map(|w| (23..90).map(move |h| (w, h))) {
            context.display.size = Size { width, height };
            let (layout, room) = (context.board_layout(), Rect::new(0, 1, width, height - 2));
            assert_eq!(room.union(layout.board).union(layout.panel), room, "{width}x{height}");
            let least = if layout.beside { Size::new(20, 8) } else { Size::new(71, 2) };
            assert!(
                layout.panel.width >= least.width && layout.panel.height >= least.height,
                "{layout:?}"
            );
            assert!(!layout.board.intersects(layout.panel), "{width}x{height}");
        }
    }
}

#[test]
fn the_board_is_shared_as_it_stands_and_as_a_sheet() {
    let mut ui = Harness::playing(&extreme());
    let saved = |ui: &mut Harness, form: &str, more: &str| {
        ui.keys("y").click(&format!(" {form} ")).keys(more).keys("enter enter").shows("Saved as");
        let path = ui.keys("esc").home.path().join(format!("puzzle.{form}"));
        (std::fs::read(&path).unwrap(), std::fs::remove_file(path).unwrap()).0
    };
    let (puzzle, board) = (saved(&mut ui, "svg", "space"), saved(&mut ui, "svg", ""));
    let hinted = saved(ui.keys("i i i"), "svg", "");
    assert!(puzzle != board && board != hinted && hinted.starts_with(b"<svg"));
    assert_eq!(saved(&mut ui, "svg", "space"), puzzle);
    assert_eq!(crate::drawing::decode_png(&saved(&mut ui, "png", "")).width, 1000);
    assert!(saved(&mut ui, "pdf", "").starts_with(b"%PDF"));
}
