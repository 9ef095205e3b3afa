//! Laying puzzles out on pages.

use std::collections::BTreeSet;

use pdf_writer::{Filter, Name, Pdf, Rect, Ref, TextStr};

use super::canvas::{Canvas, GREY, Page, Type};
use super::printed::{Difficulty, Printed};
use super::rules::{Block, paragraphs};
use super::typeface;
use crate::drawing::{self, Plan, Point, Print, Rgb, settable};
use crate::formats::Entry;
use crate::scene::{Frame, Scene};
use crate::words::{capitalised, joined};

/// A PDF file.
pub(crate) struct Sheets {
    pub(crate) file: Vec<u8>,
    /// The characters of its titles and names that the font lacks.
    missing: BTreeSet<char>,
}

impl Sheets {
    /// What was left out, if anything, as a clause.
    pub(crate) fn omission(&self) -> Option<String> {
        const MOST_NAMED: usize = 12;
        let more = self.missing.len().saturating_sub(MOST_NAMED);
        let more = (more > 0).then(|| format!("and {more} more"));
        let named = self.missing.iter().take(MOST_NAMED).map(char::to_string).chain(more);
        (!self.missing.is_empty()).then(|| {
            format!(
                "the PDF's font has Latin, Greek and Cyrillic, and leaves out {}",
                joined(named, " ")
            )
        })
    }
}

/// Where a grid goes on the page.
#[derive(Clone, Copy)]
struct Board {
    corner: (f32, f32),
    side: f32,
}

impl Board {
    fn draw(self, canvas: &mut Canvas, scene: &Scene, plan: fn(Frame, i32) -> Plan) {
        // The finest line is then half a point wide, and a sum is as large as in a newspaper.
        const PIXELS_A_POINT: f32 = 2.0;
        let frame = Frame::of(scene.puzzle);
        let plan = Plan::fitting((self.side * PIXELS_A_POINT) as i32, |cell| plan(frame, cell));
        let corner = Point::new(self.corner.0, self.corner.1);
        canvas.draw(&drawing::draw(scene, plan, &Print), corner, self.side);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Its width and height in points.
    const fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

/// How the grids of a page are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PerPage {
    columns: u8,
    rows: u8,
}

impl PerPage {
    pub(crate) const ONE: PerPage = PerPage { columns: 1, rows: 1 };
    pub(crate) const FOUR: PerPage = PerPage { columns: 2, rows: 2 };
    const SOLUTIONS: PerPage = PerPage { columns: 3, rows: 4 };

    /// The arrangement of 1, 2, 4 or 6 puzzles.
    pub(crate) const fn new(count: usize) -> Option<PerPage> {
        let (columns, rows) = match count {
            1 => (1, 1),
            2 => (1, 2),
            4 => (2, 2),
            6 => (2, 3),
            _ => return None,
        };
        Some(PerPage { columns, rows })
    }

    fn count(self) -> usize {
        usize::from(self.columns * self.rows)
    }

    /// The size of the type above each grid.
    fn caption_size(self) -> f32 {
        match self.count() {
            1 => 14.0,
            2 => 12.0,
            3..=6 => 10.0,
            _ => 8.0,
        }
    }

    /// The largest grids that fit, in reading order, with the spare room shared out round them.
    /// Each has so much room under it for its rules.
    fn boards(self, paper: Paper, under: f32) -> impl Iterator<Item = Board> {
        let (columns, rows) = (f32::from(self.columns), f32::from(self.rows));
        let (width, height) = (paper.size().0 - 2.0 * MARGIN, paper.size().1 - HEAD - FOOT);
        let (caption, gutter) = (1.6 * self.caption_size(), 2.4 * self.caption_size());
        let widest = (width - gutter * (columns - 1.0)) / columns;
        let side = widest.min((height - 0.6 * gutter * (rows - 1.0)) / rows - caption - under);
        let spare_across = (width - side * columns - gutter * (columns - 1.0)) / (columns + 1.0);
        let spare_down = height - (side + caption + under) * rows - 0.6 * gutter * (rows - 1.0);
        // Less room above than below, or the page looks as if it sags.
        let spare_down = spare_down / (rows + 1.0);
        (0..self.rows).flat_map(move |row| {
            (0..self.columns).map(move |column| {
                let x = MARGIN + spare_across + f32::from(column) * (side + gutter + spare_across);
                let down = f32::from(row) * (side + caption + under + 0.6 * gutter + spare_down);
                Board { corner: (x, HEAD + 0.75 * spare_down + caption + down), side }
            })
        })
    }

    /// The grids of a page, each with its rules if they fit under it. The grids give up at most a
    /// third of their size for that.
    fn with_rules(self, paper: Paper, rules: &[Vec<String>]) -> Vec<(Board, Option<Block>)> {
        let side_over = |under| self.boards(paper, under).next().map_or(0.0, |board| board.side);
        // Text may be a little wider than a grid that has shrunk for it.
        let width_over = |under| side_over(0.0).min(1.3 * side_over(under));
        let size = (0.78 * self.caption_size()).max(7.5);
        let blocks = |under: f32, least: f32| -> Vec<Option<Block>> {
            let block =
                |it: &Vec<String>| Block::fitting(it, [size, least], [width_over(under), under]);
            rules.iter().map(block).collect()
        };
        let rooms = (0..).map(|step| 5.0 * step as f32);
        let rooms: Vec<f32> =
            rooms.take_while(|&it| side_over(it) > side_over(0.0) / 1.5).collect();
        let most = rooms.last().copied().unwrap_or(0.0);
        let fitting = |under, least| blocks(under, least).iter().flatten().count();
        // Smaller type is tried only where the grids cannot give more. A pointer takes one line.
        let count = fitting(most, 0.0);
        let least = if fitting(most, size) == count { size } else { 0.0 };
        let is_enough = |&under: &f32| {
            fitting(under, least) == count && (count == rules.len() || under > 2.0 * size)
        };
        let under = rooms.into_iter().find(is_enough).unwrap_or(most);
        self.boards(paper, under).zip(blocks(under, least)).collect()
    }
}

const MARGIN: f32 = 42.0;
/// The room that the masthead and the foot of a page take, with their margins.
const HEAD: f32 = 74.0;
const FOOT: f32 = 54.0;

/// The PDF file: the puzzles, numbered from 1, and then the solutions of those that have one.
/// `title` heads each page of puzzles, in place of the kind of puzzle.
pub(crate) fn sheets(
    puzzles: &[Printed],
    paper: Paper,
    per_page: PerPage,
    title: Option<&str>,
) -> Sheets {
    let mut missing = BTreeSet::new();
    let heading = title.and_then(|title| legible(title, &mut missing));
    let numbered: Vec<(usize, &Printed)> = (1..).zip(puzzles).collect();
    let mut pages = Vec::new();
    for on_page in numbered.chunks(per_page.count()) {
        let entries: Vec<&Entry> = on_page.iter().map(|(_, printed)| &printed.entry).collect();
        let (kind, foot) = heading_and_foot(&entries);
        let mut canvas = page(paper, heading.as_ref().unwrap_or(&kind), foot, pages.len() + 1);
        let rules: Vec<_> = entries.iter().map(|entry| paragraphs(entry, &mut missing)).collect();
        let mut overleaf = Vec::new();
        let placed = on_page.iter().zip(per_page.with_rules(paper, &rules)).zip(&rules);
        for ((&(number, printed), (board, block)), rules) in placed {
            let number = (puzzles.len() > 1).then_some(number);
            caption(
                &mut canvas,
                board,
                per_page.caption_size(),
                number,
                labels(&printed.entry, &mut missing),
                Some(&printed.difficulty),
            );
            board.draw(&mut canvas, &Scene::of_entry(&printed.entry), Plan::bare);
            let block = block.unwrap_or_else(|| {
                overleaf.push((number, rules));
                Block::new(&["Its rules follow this page.".to_owned()], 7.5, board.side)
            });
            let left = board.corner.0 + (board.side - block.width) / 2.0;
            block.draw(&mut canvas, Point::new(left, board.corner.1 + board.side));
        }
        pages.push(canvas.finish());
        for (number, rules) in overleaf {
            let heading = number.map_or("Rules".to_owned(), |it| format!("Rules of puzzle {it}"));
            let (width, height) = paper.size();
            for part in Block::new(rules, 10.5, width - 2.0 * MARGIN).split(height - HEAD - FOOT) {
                let mut canvas = page(paper, &heading, "", pages.len() + 1);
                part.draw(&mut canvas, Point::new(MARGIN, HEAD));
                pages.push(canvas.finish());
            }
        }
    }

    let solved = numbered
        .iter()
        .filter_map(|&(number, printed)| Some((number, &printed.entry, printed.solution?)));
    for on_page in solved.collect::<Vec<_>>().chunks(PerPage::SOLUTIONS.count()) {
        let heading = if puzzles.len() > 1 { "Solutions" } else { "Solution" };
        let mut canvas = page(paper, heading, "", pages.len() + 1);
        for (&(number, entry, solution), board) in
            on_page.iter().zip(PerPage::SOLUTIONS.boards(paper, 0.0))
        {
            let number = (puzzles.len() > 1).then_some(number);
            let labels = labels(entry, &mut missing);
            caption(&mut canvas, board, PerPage::SOLUTIONS.caption_size(), number, labels, None);
            board.draw(
                &mut canvas,
                &Scene::new(&entry.puzzle, &solution.to_grid()),
                Plan::without_clues,
            );
        }
        pages.push(canvas.finish());
    }
    Sheets { file: document(&pages, paper, title.unwrap_or("Sudoku")), missing }
}

/// The text as the font can set it, unless that leaves too little to make sense.
fn legible(text: &str, missing: &mut BTreeSet<char>) -> Option<String> {
    let letters = |text: &str| text.chars().filter(|symbol| symbol.is_alphanumeric()).count();
    Some(settable(text, missing)).filter(|kept| 2 * letters(kept) >= letters(text))
}

/// Its title and its byline.
fn labels(entry: &Entry, missing: &mut BTreeSet<char>) -> [Option<String>; 2] {
    let [title, author] = [&entry.title, &entry.author]
        .map(|label| legible(label.as_ref()?, missing).filter(|label| !label.is_empty()));
    [title, author.map(|author| format!("by {author}"))]
}

const RULES: &str = "Fill the grid so that each row, column and box holds the digits 1 to 9.";
const KILLER_RULES: &str = "Each row, column and box holds 1 to 9. The digits in a dashed cage add up to its number, and do not repeat.";

/// What a page of these puzzles is called, and the rules of any that state none of their own.
fn heading_and_foot(entries: &[&Entry]) -> (String, &'static str) {
    let puzzles = || entries.iter().map(|entry| &entry.puzzle);
    let mut genres: Vec<String> = puzzles().map(|puzzle| puzzle.genre().to_string()).collect();
    genres.dedup();
    let heading = match &genres[..] {
        [genre] if puzzles().all(|it| !it.is_plain() && it.drawn().is_none()) => {
            format!("{} sudoku", capitalised(genre))
        }
        _ => "Sudoku".to_owned(),
    };
    let standard = || puzzles().filter(|puzzle| puzzle.is_standard());
    let foot = match standard().next() {
        None => "",
        Some(_) if standard().any(|puzzle| puzzle.has_cages()) => KILLER_RULES,
        Some(_) => RULES,
    };
    (heading, foot)
}

/// A page with its masthead and foot.
fn page(paper: Paper, heading: &str, rules: &str, number: usize) -> Canvas {
    let (width, height) = paper.size();
    let (left, right) = (MARGIN, width - MARGIN);
    let mut canvas = Canvas::new(height);
    let style = Type::bold(20.0);
    canvas.text(Point::new(left, HEAD - 21.0), style, &style.fitted(heading, right - left));
    canvas.line(&[left, right].map(|x| Point::new(x, HEAD - 12.0)), 0.6, Rgb::BLACK);

    let (small, baseline) = (Type::regular(8.0, GREY), height - FOOT + 22.0);
    let folio = format!("ninefold   {number}");
    canvas.text(Point::new(left, baseline), small, rules);
    canvas.text(Point::new(right - small.width(&folio), baseline), small, &folio);
    canvas
}

/// The line above a grid: its number, title and author, and at the right how hard it is.
fn caption(
    canvas: &mut Canvas,
    board: Board,
    size: f32,
    number: Option<usize>,
    labels: [Option<String>; 2],
    difficulty: Option<&Difficulty>,
) {
    let baseline = board.corner.1 - 0.65 * size;
    let (mut left, mut right) = (board.corner.0, board.corner.0 + board.side);
    if let Some(Difficulty { name, filled_dots, dots }) = difficulty {
        for dot in (0..*dots).rev() {
            let shade = if dot < *filled_dots { Rgb::BLACK } else { Rgb([204; 3]) };
            canvas.line(
                &[Point::new(right - 0.25 * size, baseline - 0.33 * size)],
                0.5 * size,
                shade,
            );
            right -= if dot == 0 { size } else { 0.7 * size };
        }
        let style = Type::regular(0.9 * size, Rgb::BLACK);
        right -= style.width(name);
        canvas.text(Point::new(right, baseline), style, name);
        right -= size;
    }
    if let Some(number) = number.map(|number| number.to_string()) {
        let style = Type::bold(1.2 * size);
        canvas.text(Point::new(left, baseline), style, &number);
        left += style.width(&number) + 0.6 * size;
    }
    for (label, shade) in labels.into_iter().zip([Rgb::BLACK, GREY]) {
        let style = Type::regular(0.9 * size, shade);
        if let Some(label) = label.filter(|_| right - left > 4.0 * size) {
            let label = style.fitted(&label, right - left);
            canvas.text(Point::new(left, baseline), style, &label);
            left += style.width(&label) + 0.4 * size;
        }
    }
}

fn document(pages: &[Page], paper: Paper, title: &str) -> Vec<u8> {
    let mut next = Ref::new(1);
    let [catalogue, tree, information] = [(); 3].map(|()| next.bump());
    let mut pdf = Pdf::new();
    pdf.catalog(catalogue).pages(tree);
    pdf.document_info(information).title(TextStr(title)).producer(TextStr("ninefold"));
    let glyphs = pages.iter().flat_map(|page| &page.glyphs).copied().collect();
    let fonts = typeface::embed(&mut pdf, &mut next, &glyphs);
    let (width, height) = paper.size();
    let mut kids = Vec::new();
    for Page { packed, .. } in pages {
        let (id, contents) = (next.bump(), next.bump());
        pdf.stream(contents, packed).filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        page.resources().fonts().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_go_under_their_grid_and_clear_of_the_next_unless_they_are_too_long() {
        let words = |count| vec!["Some rule. ".repeat(count)];
        let rules = [Vec::new(), words(15), words(2000), words(5)];
        for per_page in [4, 6].into_iter().filter_map(PerPage::new) {
            let placed = per_page.with_rules(Paper::Letter, &rules);
            let heights: Vec<_> =
                placed.iter().map(|(_, it)| it.as_ref().map(Block::height)).collect();
            assert!(
                matches!(heights[..], [Some(0.0), Some(20.0..), None, Some(5.0..)]),
                "{heights:?}"
            );
            let (upper, lower) = (placed[1].0, placed[3].0);
            let end = upper.corner.1 + upper.side + heights[1].unwrap();
            assert!(end < lower.corner.1 - 1.6 * per_page.caption_size());
        }
    }

    #[test]
    fn grids_stay_within_the_margins_and_apart() {
        let layouts = [1, 2, 4, 6].into_iter().filter_map(PerPage::new).chain([PerPage::SOLUTIONS]);
        for (per_page, paper) in
            layouts.flat_map(|layout| [(layout, Paper::A4), (layout, Paper::Letter)])
        {
            let boards: Vec<Board> = per_page.boards(paper, 0.0).collect();
            assert_eq!(boards.len(), per_page.count());
            for (index, &Board { corner: (x, y), side }) in boards.iter().enumerate() {
                assert!(x > MARGIN - 0.01 && x + side < paper.size().0 - MARGIN + 0.01);
                assert!(y > HEAD && y + side < paper.size().1 - FOOT + 0.01);
                let is_clear = |other: &Board| {
                    other.corner.0 > x + side || other.corner.1 > y + side + per_page.caption_size()
                };
                assert!(boards[index + 1..].iter().all(is_clear), "{per_page:?} on {paper:?}");
            }
        }
    }
}
