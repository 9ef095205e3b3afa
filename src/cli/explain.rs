//! `ninefold explain`.

use std::io::{self, IsTerminal, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::batch::{self, Reply, Threads, TimeLimit};
use super::grade::{BEYOND, UNKNOWN, verdict};
use super::input::Input;
use super::status::Status;
use crate::analysis::{Steps, grade_until};
use crate::cancel::Cancel;
use crate::formats::{Entry, framed_grid};
use crate::logic::{Grade, Position, Step, Technique, instances, moves};
use crate::puzzle::{Candidate, Cell, Puzzle, Solution};
use crate::search::{Improper, unique_solution};
use crate::words::{capitalised, counted};

const EXAMPLES: &str = "\
Examples:
  ninefold generate --killer | ninefold explain
  ninefold explain puzzles.txt --json
  ninefold explain position.txt --from-position
  ninefold explain position.txt --technique x-wing
  ninefold explain position.txt --technique all";

/// Lines longer than this are tiring to read, however wide the terminal.
const WIDEST_LINE: u16 = 100;

/// Explain a puzzle's solution step by step
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Write one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// List every instance of this technique in the position as given, pencil marks included;
    /// or with `all`, every move there by every technique
    #[arg(long, value_name = "ID", value_parser = listing_parser())]
    technique: Option<Listing>,
    /// Start from the player's digits and pencil marks, where the input has them
    #[arg(long)]
    from_position: bool,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    threads: Threads,
}

/// What to list in place of a solution.
#[derive(Clone, Copy, Debug)]
enum Listing {
    Instances(Technique),
    AllSteps,
}

fn listing_parser() -> impl TypedValueParser<Value = Listing> {
    let ids = Technique::ALL.iter().map(|technique| technique.id());
    PossibleValuesParser::new(["all"].into_iter().chain(ids)).map(|id| {
        Technique::from_id(&id.to_lowercase()).map_or(Listing::AllSteps, Listing::Instances)
    })
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let columns = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    let width = columns.map(|(columns, _)| usize::from(columns.clamp(40, WIDEST_LINE)));
    batch::run(args.input.open()?, args.input.total(), args.threads, |entry, reply| {
        let cancel = &args.time_limit.start(reply.cancel());
        let report = match args.technique {
            Some(listing) => Report::of_listing(entry, listing, cancel, reply),
            None => Report::of_solution(entry, args.from_position, cancel, reply),
        };
        match args.json {
            true => report.write_json(&entry.puzzle, reply)?,
            false => report.write_text(&entry.puzzle, width, reply)?,
        }
        Ok(report.status)
    })
}

struct Report {
    /// As `ninefold grade` prints it.
    grade: &'static str,
    /// Whether the steps fill the grid.
    solved: bool,
    steps: Vec<Step>,
    summary: String,
    status: Status,
}

impl Report {
    fn of_solution(
        entry: &Entry,
        from_position: bool,
        cancel: &Cancel,
        reply: &mut Reply,
    ) -> Report {
        let solution = match unique_solution(&entry.puzzle, cancel) {
            Ok(solution) => solution,
            Err(improper) => return Report::of_improper(&improper, reply),
        };
        let mut start = Position::new(&entry.puzzle, entry.puzzle.givens());
        if from_position {
            start = position_of(entry);
            if let Some(fault) = fault_in(&start, &solution) {
                reply.remark(&fault);
                let summary = format!("{}.", capitalised(fault));
                return Report {
                    grade: "none",
                    solved: false,
                    steps: Vec::new(),
                    summary,
                    status: Status::Unsolved,
                };
            }
        } else if position_of(entry).all_candidates() != start.all_candidates() {
            reply.remark("the player's digits and pencil marks are left out: add --from-position to start from them");
        }
        let mut path = Steps::from_proper(start, cancel);
        let steps: Vec<Step> = path.by_ref().collect();
        let count = counted(steps.len(), "step");
        if !path.is_solved() && cancel.is_cancelled() {
            let summary = format!("Out of time after {count}.");
            let status = Status::Unsolved;
            return Report { grade: UNKNOWN, solved: false, steps, summary, status };
        }
        let hardest = steps.iter().map(Step::technique).max();
        let grade = hardest.map_or(Grade::Easy, Technique::grade);
        let summary = match hardest {
            _ if !path.is_solved() => format!("Stuck after {count}: no known technique applies."),
            Some(hardest) => {
                format!("Solved in {count}. Grade: {grade}. Hardest technique: {hardest}.")
            }
            None => "The grid is already full.".to_owned(),
        };
        let grade = if path.is_solved() { grade.id() } else { BEYOND };
        Report { grade, solved: path.is_solved(), steps, summary, status: Status::Success }
    }

    /// A position with several solutions still has patterns, though no uniqueness argument holds.
    fn of_listing(entry: &Entry, listing: Listing, cancel: &Cancel, reply: &mut Reply) -> Report {
        let mut position = position_of(entry);
        let (grade, mut status) = match grade_until(&entry.puzzle, Grade::Extreme, cancel) {
            Ok(rating) => {
                position = position.known_unique();
                (rating.grade().map_or(BEYOND, Grade::id), Status::Success)
            }
            Err(several @ Improper::Multiple(_)) => (verdict(&several, reply), Status::Unsolved),
            Err(improper) => return Report::of_improper(&improper, reply),
        };
        let several =
            if status == Status::Unsolved { " The puzzle has more than one solution." } else { "" };
        let (steps, summary) = match listing {
            Listing::Instances(technique) => {
                let Ok(steps) = instances(&position, technique, cancel) else {
                    return Report::of_improper(&Improper::Cancelled, reply);
                };
                let summary =
                    format!("{} of {}.", counted(steps.len(), "instance"), technique.id());
                (steps, summary)
            }
            Listing::AllSteps => {
                let found =
                    Technique::ALL.iter().map_while(|&it| moves(&position, it, cancel).ok());
                let found: Vec<Vec<Step>> = found.collect();
                let used = counted(found.iter().filter(|it| !it.is_empty()).count(), "technique");
                let unfinished = Technique::ALL.get(found.len());
                let steps: Vec<Step> = found.into_iter().flatten().collect();
                let mut summary = format!("{} by {used}.", counted(steps.len(), "step"));
                if let Some(technique) = unfinished {
                    reply.remark(format!("out of time at {}", technique.id()));
                    summary += &format!(" Out of time at {}.", technique.id());
                    status = Status::Unsolved;
                }
                (steps, summary)
            }
        };
        let summary = summary + several;
        Report { grade, solved: false, steps, summary, status }
    }

    fn of_improper(improper: &Improper, reply: &mut Reply) -> Report {
        Report {
            grade: verdict(improper, reply),
            solved: false,
            steps: Vec::new(),
            summary: format!("{}.", capitalised(improper)),
            status: Status::Unsolved,
        }
    }

    /// A line for each step and each link of a chain, or wrapped to `width` for a terminal.
    fn write_text(&self, puzzle: &Puzzle, width: Option<usize>, out: &mut Reply) -> io::Result<()> {
        match out.is_alone_on_terminal() && puzzle.is_plain() {
            true => writeln!(out, "{}", framed_grid(puzzle, puzzle.givens()))?,
            false => writeln!(out, "{puzzle}")?,
        }
        let mut write = |line: String, indent| {
            let wrapped =
                width.map(|width| textwrap::Options::new(width).subsequent_indent(indent));
            writeln!(
                out,
                "{}",
                wrapped.map(|options| textwrap::fill(&line, options)).unwrap_or(line)
            )
        };
        for (number, step) in (1..).zip(&self.steps) {
            let reasoning = &step.reasoning;
            write(
                format!("{number:3}. {}: {}", capitalised(step.name()), reasoning.text),
                "     ",
            )?;
            for (number, link) in (1..).zip(&reasoning.links) {
                write(format!("     {number:3}) {}", link.text), "          ")?;
            }
            if !reasoning.notation.is_empty() {
                write(format!("     Eureka: {}", reasoning.notation), "             ")?;
            }
        }
        writeln!(out, "{}\n", self.summary)
    }

    fn write_json(&self, puzzle: &Puzzle, out: &mut Reply) -> io::Result<()> {
        let Report { grade, solved, .. } = *self;
        let steps = self.steps.iter().map(JsonStep::new).collect();
        serde_json::to_writer(
            &mut *out,
            &Json { puzzle: puzzle.to_string(), grade, solved, steps },
        )?;
        writeln!(out)
    }
}

/// The position as given, pencil marks included.
fn position_of(entry: &Entry) -> Position<'_> {
    let (grid, ruled_out) = entry.position();
    let mut position = Position::new(&entry.puzzle, &grid);
    position.remove(&ruled_out);
    position
}

/// Why the position does not lead to the solution. A wrong digit comes first, since it takes true
/// candidates from other cells.
fn fault_in(position: &Position, solution: &Solution) -> Option<String> {
    let is_wrong = |&cell: &Cell| position.grid()[cell] != Some(solution.digit(cell));
    let lacks_its_digit = |&cell: &Cell| !position.candidates(cell).contains(solution.digit(cell));
    let wrong = position
        .grid()
        .filled()
        .iter()
        .find(is_wrong)
        .map(|cell| format!("the digit in {cell} is wrong"));
    let lacking = position.open().iter().find(lacks_its_digit);
    let fault =
        wrong.or(lacking.map(|cell| format!("the pencil marks of {cell} lack its digit")))?;
    Some(format!("the position has no solution: {fault}"))
}

#[derive(Serialize)]
struct Json {
    puzzle: String,
    grade: &'static str,
    solved: bool,
    steps: Vec<JsonStep>,
}

#[derive(Serialize)]
struct JsonStep {
    technique: &'static str,
    text: String,
    place: Vec<JsonCandidate>,
    remove: Vec<JsonCandidate>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    eureka: String,
}

#[derive(Serialize)]
struct JsonCandidate {
    cell: String,
    digit: u8,
}

impl JsonStep {
    fn new(step: &Step) -> JsonStep {
        let listed = |candidates: Vec<Candidate>| {
            let written = |Candidate { cell, digit }| JsonCandidate {
                cell: cell.to_string(),
                digit: digit.get(),
            };
            candidates.into_iter().map(written).collect()
        };
        JsonStep {
            technique: step.technique().id(),
            links: step.reasoning.links.iter().map(|link| link.text.clone()).collect(),
            eureka: step.reasoning.notation.clone(),
            text: step.text(),
            place: listed(step.placements()),
            remove: listed(step.eliminations()),
        }
    }
}
