//! The puzzles in the elements of an XML document: OpenSudoku's, KSudoku's, and plain grids.

use roxmltree::Node;

use crate::formats::base::entry::{Entry, Progress};
use crate::formats::base::error::{Fault, quoted};
use crate::formats::base::rules;
use crate::formats::base::text::tidy;
use crate::formats::classic::cells;
use crate::formats::killer::areas;
use crate::puzzle::{Cage, Cell, Digit, DigitSet, Grid};

fn name(node: Node) -> String {
    node.tag_name().name().to_lowercase()
}

fn child<'a, 'b>(node: Node<'a, 'b>, wanted: &str) -> Option<Node<'a, 'b>> {
    node.children().find(|child| name(*child) == wanted)
}

/// The puzzle that is this very element, and not one further in.
pub(super) fn read(node: Node) -> Option<Result<Entry, Fault>> {
    let tag = name(node);
    if tag.starts_with("solution") || tag == "answer" {
        return None;
    } else if let Some(graph) = child(node, "graph") {
        return Some(ksudoku(graph, child(node, "values")?.text()?));
    }
    let read = match node.attribute("data").filter(|_| tag == "game") {
        Some(data) => opensudoku(&tidy(&data.replace('\n', " "))),
        None if tag == "game" && !node.has_children() && grid_in(node).is_none() => {
            Err("this <game> has no data".into())
        }
        None => cells::grid(&grid_in(node)?).map(Entry::classic),
    };
    Some(read)
}

/// The cells of an element that has them as its text, as an attribute, or as rows.
fn grid_in(node: Node) -> Option<String> {
    let packed = |text: &str| cells::words(&tidy(text)).collect::<String>();
    let parts: Vec<Node> = node.children().filter(Node::is_element).collect();
    let rows = || parts.iter().filter(|part| matches!(&*name(**part), "row" | "r" | "line" | "tr"));
    let text =
        |cell: Node| Some(packed(cell.text().unwrap_or_default())).filter(|text| !text.is_empty());
    let cell = |cell: Node| text(cell).unwrap_or_else(|| ".".to_owned());
    if rows().count() > 3 {
        let row = |row: &Node| {
            text(*row)
                .unwrap_or_else(|| row.children().filter(Node::is_element).map(cell).collect())
        };
        return Some(rows().map(row).collect());
    }
    let attributes = node.attributes().filter(|it| !it.name().to_lowercase().contains("solution"));
    let mut texts = text(node).into_iter().chain(attributes.map(|it| packed(it.value())));
    texts.find(|text| cells::is_whole_grid(text))
}

/// The rule that this element sets, which no puzzle beside it has taken in.
pub(super) fn rule(node: Node) -> Option<String> {
    let tag = name(node);
    let is_set = node.has_children() || node.attributes().len() > 0;
    let is_off = matches!(node.text().map(str::trim), Some("false" | "0" | "no"));
    let stated = || node.attributes().find_map(|it| rules::rule_stated(it.name(), it.value()));
    rules::rule_stated(&tag, node.text().unwrap_or_default().trim()).or_else(stated).or_else(|| {
        (is_set && !is_off && rules::is_rule_key(&rules::one_word(&tag))).then_some(tag)
    })
}

/// 81 digits; or, once it has been played, a version and `digit|notes|editable|` for each cell.
fn opensudoku(data: &str) -> Result<Entry, Fault> {
    let Some(played) = data.trim().strip_prefix("version:") else {
        return cells::grid(data).map(Entry::classic);
    };
    let damaged = || Fault::from("the cells of this played game are damaged");
    let (_, fields) = played.trim_start().split_once(' ').ok_or_else(damaged)?;
    let fields: Vec<&str> = fields.trim().split_terminator('|').collect();
    if fields.len() < 3 * 81 || !fields.len().is_multiple_of(81) {
        return Err(damaged());
    }
    // Later versions write the notes as a mask, and may have two kinds.
    let notes = |field: &&str| match field.parse::<u16>() {
        Ok(mask) => (mask < 512).then(|| DigitSet::from_bits(mask)),
        Err(_) => DigitSet::parse(&field.replace([',', '-'], "")),
    };
    let (mut givens, mut progress) = (Grid::BLANK, Progress::default());
    for (cell, fields) in Cell::all().zip(fields.chunks(fields.len() / 81)) {
        let [digit, marks @ .., editable] = fields else { return Err(damaged()) };
        let grid = if *editable == "0" { &mut givens } else { &mut progress.entries };
        grid[cell] =
            Digit::new(digit.parse().ok().filter(|&digit| digit <= 9).ok_or_else(damaged)?);
        progress.notes[cell] =
            marks.iter().map(notes).collect::<Option<_>>().ok_or_else(damaged)?;
    }
    Entry::classic(givens).with_progress(progress)
}

/// KSudoku counts its cells column by column, and writes 1 to 9 as `b` to `j`.
fn ksudoku(graph: Node, values: &str) -> Result<Entry, Fault> {
    let kind = graph.attribute("specific-type").or(graph.attribute("type")).unwrap_or("Plain");
    match graph.attribute("order").and_then(|order| order.parse().ok()) {
        Some(side) if side != 9 => return Err(rules::other_size(side)),
        _ if !["Plain", "sudoku", "KillerSudoku"].contains(&kind) => {
            return Err(rules::unplayed([kind]));
        }
        _ => {}
    }
    let cell = |index: usize| Cell::new(index % 9, index / 9);
    let values = values.trim();
    if values.len() != 81 {
        return Err(cells::miscount(values.chars().count()));
    }
    let mut givens = Grid::BLANK;
    for (cell, value) in (0..81).filter_map(cell).zip(values.bytes()) {
        givens[cell] = match value {
            b'_' => None,
            b'b'..=b'j' => Digit::new(value - b'a'),
            _ => return Err(format!("{} is no KSudoku digit", quoted(char::from(value))).into()),
        };
    }
    let cage = |cage: Node| {
        let cells = cage.text()?.split_whitespace().map(|index| cell(index.parse().ok()?));
        Cage::new(
            cells.collect::<Option<Vec<Cell>>>()?,
            Some(cage.attribute("value")?.parse().ok()?),
        )
        .ok()
    };
    let cages = graph.children().filter(|node| name(*node) == "cage").map(cage);
    let cages: Vec<Cage> = cages.collect::<Option<_>>().ok_or("a KSudoku cage is damaged")?;
    if kind == "KillerSudoku" && cages.is_empty() {
        return Err("this KSudoku killer has no cages".into());
    }
    areas::killer(givens, cages)
}
