//! What a person at a terminal sees of a batch command: grids, and progress while they wait.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::program::PROGRAM;
use crate::solve::{ENDLESS_KILLER, PUZZLE, SLOW_KILLER, SOLUTION};

/// Everything that the command sent to its terminal.
fn on_terminal(args: &[&str]) -> Vec<u8> {
    sent_until(args, |_| false)
}

/// What the command has sent to its terminal by the time that it ends, or that is `enough`.
fn sent_until(args: &[&str], enough: impl Fn(&str) -> bool) -> Vec<u8> {
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(PROGRAM);
    command.env("TERM", "xterm");
    command.args(args);
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let (mut reader, mut sent) = (terminal.master.try_clone_reader().unwrap(), Vec::new());
    let mut chunk = [0; 4096];
    while let Ok(length @ 1..) = reader.read(&mut chunk) {
        sent.extend(&chunk[..length]);
        if enough(&screen(&sent)) {
            child.kill().unwrap();
            break;
        }
    }
    child.wait().unwrap();
    sent
}

fn screen(sent: &[u8]) -> String {
    let mut terminal = vt100::Parser::default();
    terminal.process(sent);
    terminal.screen().contents().trim_end().to_owned()
}

#[test]
fn a_terminal_gets_a_grid_for_one_puzzle_and_lines_for_two() {
    let grid = screen(&on_terminal(&["solve", PUZZLE]));
    assert_eq!(grid.lines().count(), 13, "{grid}");
    assert_eq!(grid.replace(|c: char| !c.is_ascii_digit(), ""), SOLUTION);
    let lines = screen(&on_terminal(&["solve", &format!("{PUZZLE}\n{PUZZLE}")]));
    assert_eq!(lines, format!("{SOLUTION}\n{SOLUTION}"));
}

#[test]
fn long_work_shows_progress_and_leaves_no_trace_of_it() {
    let sent = on_terminal(&["solve", SLOW_KILLER, "--engine", "ilp", "--time-limit", "1.5"]);
    assert!(String::from_utf8_lossy(&sent).contains("0 done in"));
    assert_eq!(screen(&sent), "unknown");
}

#[test]
fn a_list_of_known_length_gets_a_bar() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{PUZZLE}\n{ENDLESS_KILLER}\n{PUZZLE}")).unwrap();
    let (path, pdf) = (file.path().to_str().unwrap(), file.path().with_extension("pdf"));
    let lists: [(&[&str], &str); 3] = [
        (&["grade", path], "░ 1 of 3 done in"),
        (&["print", path, "--output", pdf.to_str().unwrap()], "░ 1 of 3 done in"),
        (&["generate", "--killer", "--grade", "expert", "--count", "5000"], " of 5,000 done in"),
    ];
    for (args, bar) in lists {
        let shown = screen(&sent_until(args, |screen| screen.contains(bar)));
        assert!(shown.contains(bar), "{args:?}: {shown}");
    }
}

#[test]
fn play_says_what_it_is_waiting_for() {
    let words = "Checking that the puzzle has one solution";
    let shown = screen(&sent_until(&["play", ENDLESS_KILLER], |screen| screen.contains(words)));
    assert!(shown.contains(words), "{shown}");
}
