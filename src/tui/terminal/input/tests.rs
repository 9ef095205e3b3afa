//! From bytes to events, on a clock that the test moves.

use std::time::{Duration, Instant};

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::bursts::{Bursts, LULL};
use super::parser::{KEY_WAIT, LAST_WAIT, Parser};
use crate::drawing::Rgb;
use crate::formats::{self, Entry, Format};
use crate::game::testing::{small_classic, small_killer};
use crate::tui::event::Event;
use crate::tui::graphics::Report;
use crate::tui::keys::Key;

const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
/// Between two keys of a quick typist.
const BEAT: Duration = Duration::from_millis(120);

/// The input thread, without its terminal.
struct Line {
    parser: Parser,
    bursts: Bursts,
    now: Instant,
    events: Vec<Event>,
}

impl Line {
    fn new() -> Line {
        let (parser, bursts) = Default::default();
        Line { parser, bursts, now: Instant::now(), events: Vec::new() }
    }

    fn read(&mut self, bytes: impl AsRef<[u8]>) -> &mut Line {
        let tokens = self.parser.feed(bytes.as_ref(), self.now);
        self.events.extend(self.bursts.sort(tokens, self.now));
        self
    }

    fn wait(&mut self, time: Duration) -> &mut Line {
        let end = self.now + time;
        while let Some(deadline) = self
            .parser
            .deadline()
            .into_iter()
            .chain(self.bursts.deadline())
            .min()
            .filter(|&at| at <= end)
        {
            self.now = deadline;
            let tokens = self.parser.hear_nothing(self.now);
            self.events.extend(self.bursts.sort(tokens, self.now));
        }
        self.now = end;
        self
    }

    /// The events so far, with no regard to which keys came in a burst.
    fn take(&mut self) -> Vec<Event> {
        let plain = |event| if let Event::BurstKey(key) = event { Event::Key(key) } else { event };
        self.events.drain(..).map(plain).collect()
    }

    fn finish(&mut self) -> Vec<Event> {
        self.wait(LAST_WAIT + LULL).take()
    }
}

fn events(bytes: impl AsRef<[u8]>) -> Vec<Event> {
    Line::new().read(bytes).finish()
}

fn key(name: &str) -> Key {
    Key::parse(name).unwrap_or_else(|| panic!("no key {name}"))
}

fn keys(names: &str) -> Vec<Event> {
    names.split_whitespace().map(|name| Event::Key(key(name))).collect()
}

fn typed(text: &str) -> Vec<Event> {
    text.chars().map(|character| Event::Key(Key::sent_as(character))).collect()
}

fn paste(text: &str) -> Vec<Event> {
    vec![Event::Paste(text.to_owned())]
}

/// What terminals send, and the keys that it is.
const KEYS: &[(&str, &str)] = &[
    ("5é４ \r\n\t\x7f\x08", "5 é ４ space enter enter tab backspace backspace"),
    ("\x03\x1a\0\x1c", "ctrl-c ctrl-z ctrl-space ctrl-4"),
    ("\x1b5\x1bé\x1b\r\x1b\\", "alt-5 alt-é alt-enter alt-\\"),
    ("\x1b\x1b[A", "esc up"),
    ("\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D\x1b[Z", "up down shift-right ctrl-left shift-tab"),
    ("\x1b[H\x1b[4~\x1b[3~\x1b[5;3~\x1b[6~", "home end delete alt-pageup pagedown"),
    ("\x1bOP\x1bO2Q\x1b[15~\x1b[24~\x1b[[A", "f1 shift-f2 f5 f12 f1"),
    // rxvt, and a number pad in application mode.
    ("\x1b[a\x1bOd\x1b[3$\x1bOu\x1bOM", "shift-up ctrl-left shift-delete 5 enter"),
    // Keys with Alt that could have opened a sequence.
    ("\x1b_é\x1bPq\x1b]x\x1bOk", "alt-_ é alt-P q alt-] x +"),
    ("\x1bO5\x1b[B", "alt-O 5 down"),
    // xterm's modifyOtherKeys.
    ("\x1b[27;5;51~\x1b[27;5;99~\x1b[27;2;72~\x1b[27;2;33~", "ctrl-3 ctrl-c H !"),
    ("\x1b[27;3;49~\x1b[27;2;9~\x1b[27;5;91~\x1b[27;2;13~", "alt-1 shift-tab esc enter"),
    // kitty: plain keys, with Num Lock and with Caps Lock.
    ("\x1b[53;;53u\x1b[53;129;53u\x1b[104;65;72u\x1b[104:72;2;72u\x1b[104;2u", "5 5 H H H"),
    ("\x1b[27u\x1b[13u\x1b[9;2u\x1b[127u\x1b[1;129A", "esc enter shift-tab backspace up"),
    ("\x1b[51;5u\x1b[99;5u\x1b[49;3u\x1b[47:63;2;63u", "ctrl-3 ctrl-c alt-1 ?"),
    // Its number pad, and an input method's text.
    (
        "\x1b[57404;129;53u\x1b[57404;133u\x1b[57414u\x1b[57419u\x1b[0;;65300u",
        "5 ctrl-5 enter up ４",
    ),
    // AZERTY's Shift+& and Ctrl+&, and a Russian Ctrl+C.
    ("\x1b[38:49:49;2;49u\x1b[38::49;5u\x1b[1089::99;5u", "1 ctrl-1 ctrl-c"),
    // Shift itself, a release, and Super+Q.
    ("\x1b[57441;2u\x1b[53;1:3u\x1b[113;9u", ""),
];

/// Replies to queries, none of which the game has a use for.
const REPLIES: &[&str] = &[
    "\x1b[>41;379;0c",
    "\x1b[4;480;800t",
    "\x1b[4;2$y",
    "\x1b[?2;0;1000;1000S",
    "\x1b[?29u",
    "\x1b[1;2R",
    "\x1b[0n",
    "\x1b_Gi=1;ENOENT:no such 5 q\x1b\\",
    "\x1bP>|kitty(0.26.5)\x1b\\",
    "\x1bP1+r5463=31\x1b\\",
    "\x1b]10;rgb:0000/0000/0000\x07",
    "\x1b]52;c;MTIz\x1b\\",
    "\x1b[<35;10;10M",
];

#[test]
fn every_terminals_keys_are_read() {
    for (bytes, names) in KEYS {
        assert_eq!(events(bytes), keys(names), "{bytes:?}");
    }
}

#[test]
fn shift_with_a_digit_is_known_by_its_place_and_keeps_its_sign() {
    let german_seven = Event::Key(Key::shifted_digit('7', '/'));
    assert_eq!(events("\x1b[55:47;2;47u"), [german_seven]);
}

#[test]
fn replies_are_never_keys() {
    for reply in REPLIES {
        assert_eq!(events(format!("1{reply}2")), keys("1 2"), "{reply:?}");
        // Nor when the line stalls anywhere within one.
        for cut in 1..reply.len() {
            let mut line = Line::new();
            line.read(&reply[..cut]).wait(KEY_WAIT).take();
            let late = line.read(&reply[cut..]).finish();
            let is_like_typing = cut <= 2 && !reply.contains(';');
            assert!(late.is_empty() || is_like_typing, "{reply:?} at {cut}: {late:?}");
        }
    }
}

#[test]
fn answers_about_pictures_are_taken_from_among_the_keys() {
    let reports = [
        Report::TakesKittys,
        Report::FineMouse,
        Report::Character((10, 20).into()),
        Report::Attributes { has_sixel: true },
    ];
    assert_eq!(
        events("5\x1b_Gi=31;OK\x1b\\\x1b[?1016;2$y\x1b[6;20;10t\x1b[?62;4;22c7"),
        [keys("5"), reports.map(Event::Report).into(), keys("7")].concat()
    );
}

#[test]
fn the_background_is_taken_from_among_the_keys() {
    let light = vec![Event::Report(Report::Background(Rgb::WHITE))];
    assert_eq!(events("5\x1b]11;rgb:ffff/ffff/ffff\x077"), [keys("5"), light, keys("7")].concat());
    assert_eq!(
        events("\x1b]11;rgb:18/18/18\x1b\\"),
        [Event::Report(Report::Background(Rgb([0x18; 3])))]
    );
}

#[test]
fn the_mouse_is_read_in_each_form_and_at_any_distance() {
    use MouseButton::{Left, Right};
    use MouseEventKind::{Down, Drag, ScrollDown, Up};
    let none = KeyModifiers::NONE;
    for (bytes, kind, column, row, modifiers) in [
        (&b"\x1b[<0;12;7M"[..], Down(Left), 11, 6, none),
        (b"\x1b[<18;3840;2160M", Down(Right), 3839, 2159, KeyModifiers::CONTROL),
        (b"\x1b[<32;70000;0M", Drag(Left), u16::MAX, 0, none),
        (b"\x1b[<0;1;1m", Up(Left), 0, 0, none),
        (b"\x1b[<65;1;1M", ScrollDown, 0, 0, none),
        (b"\x1b[32;300;7M", Down(Left), 299, 6, none),
        (b"\x1b[M \xff'", Down(Left), 222, 6, none),
    ] {
        assert_eq!(events(bytes), [Event::Mouse(MouseEvent { kind, column, row, modifiers })]);
    }
}

#[test]
fn two_escs_in_one_read_are_two() {
    assert_eq!(events("\x1b\x1b"), keys("esc esc"));
    assert_eq!(events("\x1b\x1b\x1b"), keys("esc esc esc"));
}

#[test]
fn a_lone_key_waits_for_nothing_and_esc_only_briefly() {
    let mut line = Line::new();
    for bytes in ["l", "4", "4", "j", "7", "\x1b[C"].repeat(20) {
        assert_eq!(line.read(bytes).take().len(), 1);
    }
    assert_eq!(line.read("\x1b").wait(KEY_WAIT).take(), keys("esc"));
    assert_eq!(line.read("5").take(), keys("5"));
}

#[test]
fn an_arrow_that_is_cut_after_its_esc_is_an_arrow() {
    for rest in ["OC", "[C"] {
        assert_eq!(Line::new().read("\x1b").wait(KEY_WAIT / 2).read(rest).finish(), keys("right"));
        assert_eq!(Line::new().read("\x1b").wait(BEAT).read(rest).finish(), keys("esc right"));
    }
    assert_eq!(Line::new().read("\x1b").wait(LAST_WAIT).read("OC").finish(), keys("esc O C"));
}

#[test]
fn a_sequence_that_never_ends_is_left_after_a_pause() {
    for start in
        ["\x1b[<", "\x1b[<0;12", "\x1b[1;", "\x1b]11;rgb:ff", "\x1b_Gi=1", "\x1bP>|x", "\x1b[M"]
    {
        let mut line = Line::new();
        assert_eq!(line.read(start).wait(LAST_WAIT).read("5").take(), keys("5"), "{start:?}");
        assert_eq!(line.read(start).read("\x03").take(), keys("ctrl-c"), "{start:?}");
        assert_eq!(line.read(start).read("\x1b[C").take(), keys("right"), "{start:?}");
    }
}

#[test]
fn keys_typed_after_alt_and_a_bracket_are_kept() {
    for opener in ["[", "]", "O", "P", "_"] {
        let mut line = Line::new();
        for bytes in [&format!("\x1b{opener}"), "1", "2", "q", "\x03"] {
            line.read(bytes).wait(BEAT);
        }
        assert_eq!(line.take(), keys(&format!("alt-{opener} 1 2 q ctrl-c")));
    }
}

#[test]
fn a_paste_with_no_end_mark_ends_at_a_pause_or_at_ctrl_c() {
    let mut line = Line::new();
    assert_eq!(line.read("\x1b[200~53").wait(LAST_WAIT).take(), paste("53"));
    assert_eq!(line.read("7").take(), keys("7"));
    line.read("\x1b[200~53").wait(BEAT).read("\x03").wait(KEY_WAIT);
    assert_eq!(line.take(), [paste("53"), keys("ctrl-c")].concat());
}

#[test]
fn nothing_inside_a_marked_paste_is_a_key() {
    let text = "1\x03q\x1b[A\x1b[200~\r";
    assert_eq!(events(format!("\x1b[200~{text}\x1b[201~5")), [paste(text), keys("5")].concat());
    // Not even if it stalls for so long that it is given up.
    let mut line = Line::new();
    line.read("\x1b[200~123").wait(LAST_WAIT).read("456q\x1b[201~");
    assert_eq!(line.finish(), [paste("123"), paste("456q")].concat());
}

#[test]
fn bytes_that_are_not_utf8_cost_no_key() {
    assert_eq!(events(b"1\xe92\xff3\xe2\x824\x1b\xe95"), keys("1 2 3 4 5"));
}

fn rows(separator: &str) -> String {
    (0..9).map(|row| format!("{}{separator}", &PUZZLE[row * 9..][..9])).collect()
}

#[test]
fn a_burst_that_reads_as_a_puzzle_is_a_paste() {
    let entries = [small_classic(), small_killer()].map(|game| Entry::new(game.puzzle().clone()));
    let written =
        entries.iter().flat_map(|entry| Format::ALL.map(|format| formats::write(format, entry)));
    let others = [rows("\r"), rows("\r\n"), rows(" "), format!("{PUZZLE}\r{PUZZLE}\r")];
    for text in written.flatten().chain(others) {
        // Terminals paste a line end as a return.
        for text in [text.replace('\n', "\r"), text] {
            assert_eq!(events(&text), paste(&text));
        }
    }
    assert_eq!(events(PUZZLE.replace('7', "\x1b[38;5;1m7\x1b[0m")), paste(PUZZLE));
}

#[test]
fn a_faulty_puzzle_and_any_link_are_pastes_too() {
    for text in [
        &PUZZLE[1..],
        &format!("{PUZZLE}12"),
        &rows("\r")[10..],
        &rows("\r")[1..],
        &format!("A {}", &rows("\rA ")[1..]),
        &"17,0,1,9\r".repeat(30),
        "https://sudokupad.app/abcdef1234",
        "https://example.org/sudoku?id=1230",
        r#"{"ninefold":1,"givens":"123"}"#,
        "3x3::k:3584:3584:3584:5635:5635:5635:5635:3591:3591:4361:",
    ] {
        assert_eq!(events(text), paste(text));
    }
}

#[test]
fn keys_that_are_typed_ahead_stay_keys() {
    let by_address =
        PUZZLE.chars().enumerate().map(|(n, c)| format!("g{}{}{c}", n / 9 + 1, n % 9 + 1));
    let along_rows = PUZZLE.chars().map(|digit| format!("{digit}l"));
    for text in [
        by_address.collect(),
        along_rows.collect(),
        "ag1324".to_owned(),
        "c123456789l".repeat(9),
        "i\r".repeat(81),
        ":restart\r".repeat(12),
        "5".repeat(81),
        "123456789".repeat(100),
        "530070000".to_owned(),
    ] {
        assert_eq!(events(&text), typed(&text), "{text}");
    }
}

#[test]
fn a_paste_that_comes_in_pieces_is_one_paste() {
    let text = rows("\r");
    for size in 1..40 {
        let mut line = Line::new();
        for piece in text.as_bytes().chunks(size) {
            line.read(piece).wait(Duration::from_millis(5));
        }
        let mut events = line.finish();
        assert_eq!(events.pop(), paste(&text).pop(), "{size}");
        // Until a trickle shows itself to be a grid, it cannot be told from keys.
        assert!(events.len() <= if size < 4 { 8 } else { 0 }, "{size}: {events:?}");
    }
}

#[test]
fn a_key_that_repeats_after_a_burst_is_not_held_back() {
    let mut line = Line::new();
    line.read("llll");
    for _ in 0..10 {
        line.wait(Duration::from_millis(15)).read("l");
    }
    assert_eq!(line.take().len(), 14);
}

#[test]
fn only_the_first_key_of_a_burst_stands_alone() {
    let (zero, enter) = (key("0"), key("enter"));
    let mut line = Line::new();
    line.read("0\r").wait(BEAT).read("\r");
    assert_eq!(line.events, [Event::Key(zero), Event::BurstKey(enter), Event::Key(enter)]);

    for pieces in [&["x0xx", "\r"][..], &["x", "0", "x", "x", "x", "x", "x", "x", "x", "\r"]] {
        for piece in pieces {
            line.wait(Duration::from_millis(5)).read(piece);
        }
        assert_eq!(line.wait(BEAT).events.last(), Some(&Event::BurstKey(enter)));
    }
}

#[test]
fn any_cutting_of_a_stream_into_prompt_reads_gives_the_same_events() {
    const OTHERS: &[&str] = &[
        "\x1b",
        "\x1b[",
        "\x1b[<",
        "\x1bO",
        "\x1b]11;",
        "\x1b[200~",
        "\x1b[201~",
        "\x1b[<0;12;7M",
        "\x1b[M !!",
        "\x1b[I",
        "\x1b]11;rgb:ff/ff/ff\x07",
        "\x1b[200~5\r3\x1b[201~",
    ];
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..2_000 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut stream = Vec::new();
        for _ in 0..random.random_range(1..20) {
            stream.extend(match random.random_range(0..4) {
                0 => KEYS[random.random_range(..KEYS.len())].0.into(),
                1 => REPLIES[random.random_range(..REPLIES.len())].into(),
                2 => OTHERS[random.random_range(..OTHERS.len())].into(),
                _ => vec![random.random::<u8>()],
            });
        }
        let mut line = Line::new();
        let mut rest = &stream[..];
        while !rest.is_empty() {
            let read;
            (read, rest) = rest.split_at(random.random_range(1..=rest.len().min(12)));
            line.read(read).wait(random.random_range(Duration::ZERO..KEY_WAIT));
        }
        let whole = events(&stream);
        assert_eq!(line.finish(), whole, "seed {seed}: {}", stream.escape_ascii());
        kinds.extend(whole.iter().map(std::mem::discriminant));
    }
    assert_eq!(kinds.len(), 5, "keys, the mouse, pastes, the focus and the background");
}

#[test]
fn twenty_thousand_keys_in_one_burst_all_arrive() {
    let mut line = Line::new();
    for read in "5l\x1b[C\x1b7é".repeat(4_000).as_bytes().chunks(1021) {
        line.read(read);
    }
    assert_eq!(line.finish(), keys(&"5 l right alt-7 é ".repeat(4_000)));
}

#[test]
fn random_play_that_is_typed_ahead_stays_keys() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    for keyboard in
        ["123456789hjkl", "1234567890l. ", "1234567890hjkl xczur.-\t", "123456789gbi\r:"]
    {
        for length in [5, 20, 81, 100, 162, 200, 500, 2_000, 20_000] {
            for _ in 0..10 {
                let key =
                    |_| char::from(keyboard.as_bytes()[random.random_range(..keyboard.len())]);
                let text: String = (0..length).map(key).collect();
                assert!(events(&text) == typed(&text), "{text:?}");
            }
        }
    }
}
