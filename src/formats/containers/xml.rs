//! An XML document with puzzles in it, gathered and parsed within limits.

use roxmltree::{Document, Node};

use super::xml_puzzles;
use crate::formats::base::entry::{Found, placed};
use crate::formats::base::error::{Fault, ReadError};
use crate::formats::base::limits::{self, MIB};
use crate::formats::base::rules;
use crate::formats::base::text::{Line, Lines};

/// The puzzles of the document that starts at this line.
pub(crate) fn read(first: &Line, lines: &mut Lines) -> Option<Vec<Found>> {
    let start = first.trimmed();
    let starts = ["<?xml", "<opensudoku", "<ksudoku", "<!DOCTYPE ksudoku", "<sudoku"];
    if !starts.iter().any(|sign| start.starts_with(sign)) {
        return None;
    }
    let found = gather(first, lines)
        .map_err(|fault| fault.at(first.number))
        .and_then(|xml| games(&xml, first.number));
    Some(found.unwrap_or_else(|error| vec![Err(error)]))
}

fn gather(first: &Line, lines: &mut Lines) -> Result<String, Fault> {
    let mut xml = first.raw[first.raw.find('<').unwrap_or(0)..].to_owned();
    let mut end = closing_tag(&xml);
    let mut is_closed = end.as_ref().is_some_and(|end| xml.contains(end));
    while !is_closed && let Some(line) = lines.next_if(|_| true) {
        end = end.or_else(|| closing_tag(&line.raw));
        is_closed = end.as_ref().is_some_and(|end| line.raw.contains(end));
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
    // The parser refuses any DTD, though this one defines nothing.
    Ok(xml.replacen("<!DOCTYPE ksudoku>", "", 1))
}

/// The tag that closes the first element of the text.
fn closing_tag(text: &str) -> Option<String> {
    let tag = text.split('<').skip(1).find(|tag| tag.starts_with(char::is_alphabetic))?;
    Some(format!("</{}>", tag.split([' ', '\t', '>', '/']).next()?))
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
    let (mut games, mut read_to, mut rule) = (Vec::new(), 0, None);
    for node in document.descendants().filter(Node::is_element) {
        let is_outside = node.range().start >= read_to;
        if is_outside
            && games.len() <= limits::XML_GAMES
            && let Some(read) = xml_puzzles::read(node)
        {
            games.push((node.range().start, read));
            read_to = node.range().end;
        }
        // KSudoku's graph has been read, cages and all.
        if !node.ancestors().any(|above| is_named(&above, "graph")) {
            rule = rule.or_else(|| xml_puzzles::rule(node));
        }
    }
    if let Some(rule) = rule {
        return Err(rules::unread(&rule).at(first_line));
    }
    if games.len() > limits::XML_GAMES {
        return Err(ReadError::new(
            first_line,
            format!("the XML has more than the limit of {} games", limits::XML_GAMES),
        ));
    } else if games.is_empty() {
        return Err(ReadError::new(first_line, "this XML has no grid that ninefold can read"));
    }
    let (mut line, mut counted_to) = (first_line, 0);
    let is_alone = games.len() == 1;
    let mut found = Vec::new();
    for (number, (start, read)) in (1..).zip(games) {
        line += xml[counted_to..start].matches('\n').count();
        counted_to = start;
        let title = name
            .map(|name| if is_alone { name.to_owned() } else { format!("{name:.150} {number}") });
        found.push(placed(read.map(|entry| entry.labelled(title.as_deref(), author)), line));
    }
    Ok(found)
}
