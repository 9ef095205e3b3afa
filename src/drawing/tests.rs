//! What a drawing shows. The palette here has one ink, so whatever differs does so by its shape.

use std::collections::HashSet;

use super::marks::Notes;
use super::*;
use crate::game::Colour;
use crate::puzzle::notation::{cell, cells, digit, digits, grid, puzzle};
use crate::puzzle::{CandidateSet, Grid, Puzzle};
use crate::scene::{Accent, Arrow, Frame, NamedSet, NoteRole, Outline, Scene, Tag, Wash};

/// Black on white, with a chip wherever a theme may have one.
struct OneInk;

impl Palette for OneInk {
    fn tints(&self) -> usize {
        0
    }

    fn shades(&self) -> Shades {
        Shades { is_grey: true, ..Print.shades() }
    }

    fn ground(&self, _: Ground) -> Rgb {
        Rgb::WHITE
    }

    fn ink(&self, role: Role, _: Ground) -> Ink {
        let has_chip = match role {
            Role::Note(role) => !matches!(role, NoteRole::Plain | NoteRole::Faded),
            _ => role == Role::Tag,
        };
        let (colour, chip) =
            if has_chip { (Rgb::WHITE, Some(Rgb::BLACK)) } else { (Rgb::BLACK, None) };
        Ink { colour, chip, is_bold: false, is_underlined: false }
    }
}

fn plan(scene: &Scene) -> Plan {
    Plan::numbered(Frame::of(scene.puzzle), 46)
}

fn pixels(scene: &Scene) -> Pixels {
    let drawing = draw(scene, plan(scene), &OneInk);
    Rasteriser::default().paint(&drawing, drawing.area())
}

fn note(name: &str, value: &str) -> CandidateSet {
    CandidateSet::of(cells(name), digits(value))
}

fn arrow(from: CandidateSet, to: CandidateSet, is_strong: bool) -> Arrow {
    Arrow { from, to, is_strong }
}

fn caged() -> Puzzle {
    puzzle("....5", &[(9, "r2c2 r2c3"), (17, "r4c4 r5c5 r5c6"), (8, "r7c1 r9c9")])
}

/// Each thing that a scene can say, on a board that has the note 5 in r2c2 and the entry 5 in r1c4.
const MEANINGS: [fn(&mut Scene); 25] = [
    |_| {},
    |it| it.accent(cells("r1c4"), Accent::Conflict),
    |it| it.accent(cells("r1c4"), Accent::Wrong),
    |it| it.mark(&note("r2c2", "5"), NoteRole::Key),
    |it| it.mark(&note("r2c2", "5"), NoteRole::Placed),
    |it| it.mark(&note("r2c2", "5"), NoteRole::Removed),
    |it| it.mark(&note("r2c2", "5"), NoteRole::On),
    |it| it.mark(&note("r2c2", "5"), NoteRole::Off),
    |it| it.mark(&note("r2c2", "5"), NoteRole::Painted(Colour(digit(1)))),
    |it| it.mark(&note("r2c2", "5"), NoteRole::Painted(Colour(digit(2)))),
    |it| it.cells[cell("r2c2")].colours = [Some(Colour(digit(1))), None],
    |it| it.cells[cell("r2c2")].colours = [1, 2].map(|it| Some(Colour(digit(it)))),
    |it| it.cells[cell("r2c2")].corners = digits("123456789"),
    |it| it.cells[cell("r3c3")].corners = digits("1"),
    |it| it.cells[cell("r3c3")].notes = digits("1"),
    |it| it.wash(cells("r2c2"), Wash::HintCell),
    |it| it.wash(cells("r2c2"), Wash::HintOther),
    |it| it.selection = cells("r2c2 r2c3"),
    |it| it.outline(cells("r2c2 r2c3"), Outline::Cursor),
    |it| it.outline(cells("r2c2 r2c3"), Outline::Hint),
    |it| it.outline(cells("r2c2 r2c3"), Outline::Conflict),
    |it| it.point_out("box 3"),
    |it| it.arrows.push(arrow(note("r2c2", "5"), note("r2c8", "5"), true)),
    |it| it.arrows.push(arrow(note("r2c2", "5"), note("r2c8", "5"), false)),
    |it| it.sets.push(NamedSet { name: 'A', cells: cells("r2c2 r2c3") }),
];

fn saying<'p>(puzzle: &'p Puzzle, meanings: &[fn(&mut Scene)]) -> Scene<'p> {
    let mut scene = Scene::new(puzzle, &grid("...55"));
    scene.mark(&note("r2c2", "5"), NoteRole::Plain);
    meanings.iter().for_each(|meaning| meaning(&mut scene));
    scene
}

#[test]
fn nothing_is_told_by_colour_alone() {
    let puzzle = caged();
    let mut seen = HashSet::new();
    for (number, meaning) in MEANINGS.into_iter().enumerate() {
        assert!(seen.insert(pixels(&saying(&puzzle, &[meaning])).colours), "meaning {number}");
    }
    let scene = saying(&puzzle, &[]);
    let (drawing, mut rasteriser) = (draw(&scene, plan(&scene), &OneInk), Rasteriser::default());
    let [entry, given] = ["r1c4", "r1c5"].map(|name| {
        let Area { left, top, .. } = plan(&scene).area(cell(name));
        rasteriser.paint(&drawing, Area::new(left + 4, top + 4, 38, 38))
    });
    assert_ne!(entry, given);
}

#[test]
fn every_size_can_be_drawn_and_stays_within_its_square() {
    let puzzle = caged();
    let scene = saying(&puzzle, &MEANINGS);
    for side in [0, 100, 180, 233, 340, 435, 612, 1000] {
        let plan = Plan::fitting(side, |cell| Plan::numbered(Frame::of(&puzzle), cell));
        let drawing = draw(&scene, plan, &OneInk);
        assert!(side < 100 || (side - 16..=side).contains(&drawing.side), "{side}");
        let beyond = Area::new(-9, -9, drawing.side + 18, drawing.side + 18);
        let [whole, within] = [beyond, drawing.area()].map(|area| {
            let pixels = Rasteriser::default().paint(&drawing, area);
            pixels.colours.into_iter().filter(|&colour| colour != Rgb::WHITE).count()
        });
        assert!(side < 340 || whole == within, "{side}");
    }
}

#[test]
fn a_link_runs_from_chip_to_chip_and_round_the_notes_between() {
    let puzzle = Puzzle::classic(Grid::BLANK);
    let mut scene = Scene::new(&puzzle, &Grid::BLANK);
    scene.mark(&note("r5c2 r5c3 r5c4 r5c5", "456"), NoteRole::Plain);
    scene.arrows.push(arrow(note("r5c2", "5"), note("r5c5", "5"), true));
    let (plan, shapes) = (plan(&scene), draw(&scene, plan(&scene), &OneInk).shapes);
    let place = |name, value| Notes::of(&scene, plan, cell(name)).centre(digit(value));
    let mut figures = shapes
        .iter()
        .map(|shape| &shape.figure)
        .filter(|it| matches!(it, Figure::Line(..) | Figure::Polygon(_)));
    let (Some(Figure::Polygon(head)), Some(Figure::Line(shaft, _))) =
        (figures.next(), figures.next())
    else {
        panic!("no arrow")
    };
    assert!(shaft[0].distance(place("r5c2", 5)) < 9.0 && head[0].distance(place("r5c5", 5)) < 10.0);
    for hidden in ["r5c3", "r5c4"].into_iter().flat_map(|name| [4, 5, 6].map(|it| place(name, it)))
    {
        assert!(shaft.iter().all(|point| point.distance(hidden) > 6.0), "{hidden:?}");
    }
}

#[test]
fn a_name_keeps_off_the_notes_and_off_other_names() {
    let puzzle = Puzzle::classic(Grid::BLANK);
    let mut scene = Scene::new(&puzzle, &Grid::BLANK);
    scene.mark(&note("r5c5", "135"), NoteRole::Plain);
    scene.tags = ["#1", "#2"].map(|text| Tag { cells: cells("r5c5"), text: text.into() }).into();
    let (within, shapes) =
        (plan(&scene).area(cell("r5c5")), draw(&scene, plan(&scene), &OneInk).shapes);
    let is_mark = |shape: &&shape::Shape| match shape.figure {
        Figure::Glyph(_) => shape.colour == Rgb::BLACK,
        _ => matches!(shape.figure, Figure::Polygon(_)),
    };
    let marks: Vec<Area> =
        shapes.iter().filter(is_mark).filter_map(|it| it.bounds.within(within)).collect();
    assert_eq!(marks.len(), 5);
    for (number, mark) in (1..).zip(&marks) {
        let shared = marks[number..].iter().filter_map(|other| other.within(*mark));
        assert!(shared.into_iter().all(|it| it.width().min(it.height()) <= 2), "{marks:?}");
    }
}

#[test]
fn a_frame_keeps_clear_of_a_sum() {
    let puzzle = caged();
    let mut scene = Scene::new(&puzzle, &Grid::BLANK);
    scene
        .outline(puzzle.geometry().cells_of(puzzle.geometry().box_of(cell("r4c4"))), Outline::Hint);
    let label = super::sketch::Sketch::new(&scene, plan(&scene), &OneInk);
    let (label, pixels) = (label.label_area(cell("r4c4"), "17"), pixels(&scene));
    let above = (label.top - 1) as usize * pixels.width + label.left as usize;
    assert_eq!(pixels.colours[above..above + 8], [Rgb::WHITE; 8]);
}

#[test]
fn a_small_jigsaw_is_drawn_from_its_geometry() {
    let puzzle = Puzzle::classic(Grid::BLANK).on("aaab acbb ccdb cddd");
    let scene = Scene::new(&puzzle, &Grid::BLANK);
    let (plan, pixels) = (plan(&scene), pixels(&scene));
    let is_thick_after = |name| {
        let Area { right, top, .. } = plan.area(cell(name));
        pixels.colours[(top as usize + 20) * pixels.width + right as usize - 1] == Rgb::BLACK
    };
    assert_eq!(plan.grid().width(), 4 * 46);
    assert_eq!(
        ["r1c1", "r1c2", "r1c3", "r1c4", "r2c1"].map(is_thick_after),
        [false, false, true, true, true]
    );
}

#[test]
fn the_files_hold_the_whole_drawing() {
    let puzzle = caged();
    let scene = saying(&puzzle, &MEANINGS);
    let drawing = draw(&scene, plan(&scene), &OneInk);
    assert_eq!(decode_png(&png_file(&drawing)), pixels(&scene));

    let text = String::from_utf8(svg_file(&drawing)).unwrap();
    let svg = roxmltree::Document::parse(&text).unwrap();
    let defined: HashSet<_> = svg.descendants().filter_map(|it| it.attribute("id")).collect();
    let used: Vec<_> = svg.descendants().filter(|it| it.has_tag_name("use")).collect();
    let is_glyph = |shape: &&shape::Shape| matches!(shape.figure, Figure::Glyph(_));
    assert_eq!(used.len(), drawing.shapes.iter().filter(is_glyph).count());
    let link = ("http://www.w3.org/1999/xlink", "href");
    assert!(used.iter().all(|it| defined.contains(&it.attribute(link).unwrap()[1..])));
}
