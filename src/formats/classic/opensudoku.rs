//! OpenSudoku's XML: a `<game data="81 digits"/>` for each puzzle.

use roxmltree::{Document, Node};

use super::cells;
use crate::formats::base::entry::{Entry, Found};
use crate::formats::base::error::{Fault, ReadError};
use crate::formats::base::limits::{self, MIB};
use crate::formats::base::text::{Line, Lines, tidy};

/// The puzzles of the document that starts at this line.
pub(crate) fn read(first: &Line, lines: &mut Lines) -> Option<Vec<Found>> {
    let start = first.trimmed();
    if !start.starts_with("<?xml") && !start.starts_with("<opensudoku") {
        return None;
    }
    let found = gather(first, lines)
        .map_err(|fault| fault.at(first.number))
        .and_then(|xml| games(&xml, first.number));
    Some(found.unwrap_or_else(|error| vec![Err(error)]))
}

fn gather(first: &Line, lines: &mut Lines) -> Result<String, Fault> {
    let mut xml = first.raw[first.raw.find('<').unwrap_or(0)..].to_owned();
    let mut is_closed = xml.contains("</opensudoku");
    while !is_closed && let Some(line) = lines.next_if(|_| true) {
        is_closed = line.raw.contains("</opensudoku");
        if xml.len() <= limits::DOCUMENT {
            xml.extend(["\n", &line.raw]);
        }
    }
    if xml.len() > limits::DOCUMENT {
        return Err(
            format!("the XML is larger than the limit of {} MiB", limits::DOCUMENT / MIB).into()
        );
    }
    check_limits(&xml)?;
    Ok(xml)
}

/// Refuses what would cost the parser too much stack or time. It leaves the syntax to the parser.
fn check_limits(mut xml: &str) -> Result<(), Fault> {
    const NOT_ELEMENTS: [(&str, &str); 3] = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
    let mut depth = 0_usize;
    while let Some((_, tag)) = xml.split_once('<') {
        let skipped =
            NOT_ELEMENTS.iter().find_map(|(start, end)| Some((tag.strip_prefix(start)?, end)));
        if let Some((inside, end)) = skipped {
            xml = inside.split_once(end).map_or("", |(_, rest)| rest);
            continue;
        }
        let (mut rest, mut attributes) = (tag, 0);
        let is_empty_element = loop {
            let Some(at) = rest.find(['>', '"', '\'']) else { return Ok(()) };
            let (before, sign, after) = (&rest[..at], &rest[at..=at], &rest[at + 1..]);
            if sign == ">" {
                xml = after;
                break before.ends_with('/');
            }
            rest = after.split_once(sign).map_or("", |(_, rest)| rest);
            attributes += 1;
        };
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !is_empty_element {
            depth += 1;
        }
        if depth > limits::XML_DEPTH {
            return Err(
                format!("the XML nests deeper than the limit of {}", limits::XML_DEPTH).into()
            );
        } else if attributes > limits::XML_ATTRIBUTES {
            return Err(format!(
                "an XML element has more than the limit of {} attributes",
                limits::XML_ATTRIBUTES
            )
            .into());
        }
    }
    Ok(())
}

fn games(xml: &str, first_line: usize) -> Result<Vec<Found>, ReadError> {
    let document = Document::parse(xml).map_err(|error| {
        let line = first_line + (error.pos().row as usize).saturating_sub(1);
        ReadError::new(line, format!("the XML is not valid: {error}"))
    })?;
    let is_named = |node: &Node, name: &str| node.tag_name().name().eq_ignore_ascii_case(name);
    let text_of =
        |name| document.root_element().children().find(|node| is_named(node, name))?.text();
    let (name, author) = (text_of("name").map(str::trim), text_of("author"));
    let games: Vec<Node> = document.descendants().filter(|node| is_named(node, "game")).collect();
    if games.len() > limits::XML_GAMES {
        return Err(ReadError::new(
            first_line,
            format!("the XML has more than the limit of {} games", limits::XML_GAMES),
        ));
    } else if games.is_empty() {
        return Err(ReadError::new(first_line, "this XML has no OpenSudoku <game> in it"));
    }
    let (mut line, mut counted_to) = (first_line, 0);
    let read = |(number, game): (usize, &Node)| {
        line += xml[counted_to..game.range().start].matches('\n').count();
        counted_to = game.range().start;
        let data = game.attribute("data").ok_or_else(|| Fault::from("this <game> has no data"));
        let givens =
            data.and_then(|data| cells::grid(&tidy(data))).map_err(|fault| fault.at(line))?;
        let title = name.map(|name| {
            if games.len() == 1 { name.to_owned() } else { format!("{name:.150} {number}") }
        });
        Ok(Entry::classic(givens).at(line).labelled(title.as_deref(), author))
    };
    Ok((1..).zip(&games).map(read).collect())
}
