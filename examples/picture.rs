//! Draws the README's text board: runs the real program in a pseudo-terminal, types a few keys, and
//! writes its screen as SVG.
//!
//!     cargo build && cargo run --example picture -- target/debug/ninefold > docs/text.svg

use std::fmt::Write as _;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, ensure};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const ARGUMENTS: [&str; 4] = ["play", "--killer", "--seed", "7"];
/// Every note, and a hint's three stages.
const KEYS: &str = "Aiii";
const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;

/// Box lines are drawn as shapes, so that they join in any font. A character's place here, in
/// base 3, gives the weights of its arms: up, right, down, left.
const LINES: &str =
    " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

fn main() -> anyhow::Result<()> {
    let program = std::env::args_os().nth(1).context("name the ninefold binary to run")?;
    let screen = play(&std::fs::canonicalize(program)?)?;
    Ok(io::stdout().write_all(svg(&screen)?.as_bytes())?)
}

fn play(program: &Path) -> anyhow::Result<vt100::Screen> {
    let home = tempfile::tempdir()?;
    let pty =
        native_pty_system().openpty(PtySize { rows: ROWS, cols: COLUMNS, ..PtySize::default() })?;
    let mut command = CommandBuilder::new(program);
    command.args(ARGUMENTS);
    command.env_clear();
    command.env("NINEFOLD_HOME", home.path());
    command.env("COLORTERM", "truecolor");
    let mut child = pty.slave.spawn_command(command)?;
    let (mut reader, mut keyboard) = (pty.master.try_clone_reader()?, pty.master.take_writer()?);
    let (sender, output) = mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut bytes)
            && sender.send(bytes[..count].to_vec()).is_ok()
        {}
    });
    let mut terminal = vt100::Parser::new(ROWS.try_into()?, COLUMNS.try_into()?, 0);
    for (wanted, next_keys) in [("Killer", KEYS), ("Hint 3/3", "q")] {
        while let Ok(bytes) = output.recv_timeout(Duration::from_secs(2)) {
            terminal.process(&bytes);
            if terminal.screen().contents().contains(wanted) {
                std::thread::sleep(Duration::from_millis(200));
                output.try_iter().for_each(|bytes| terminal.process(&bytes));
                break;
            }
        }
        ensure!(terminal.screen().contents().contains(wanted), "the game never showed {wanted}");
        keyboard.write_all(next_keys.as_bytes())?;
    }
    child.wait()?;
    Ok(terminal.screen().clone())
}

fn svg(screen: &vt100::Screen) -> anyhow::Result<String> {
    let hex = |colour| match colour {
        vt100::Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => "none".to_owned(),
    };
    // One path for each colour keeps the file small.
    let mut layers = [(); 2].map(|()| std::collections::BTreeMap::<String, String>::new());
    let mut text = String::new();
    for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).context("the screen is too small")?;
        let (x, y) = (column * WIDTH, row * HEIGHT);
        let [mut ink, mut paper] = [cell.fgcolor(), cell.bgcolor()].map(hex);
        if cell.inverse() {
            std::mem::swap(&mut ink, &mut paper);
        }
        write!(layers[0].entry(paper).or_default(), "M{x} {y}h{WIDTH}v{HEIGHT}h-{WIDTH}z")?;
        let symbol = cell.contents().chars().next().unwrap_or(' ');
        if let Some(shape) = line_shape(symbol, x, y) {
            *layers[1].entry(ink).or_default() += &shape;
        } else {
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            let (x, y, code) = (x + WIDTH / 2, y + HEIGHT * 3 / 4, u32::from(symbol));
            writeln!(text, r#"<text x="{x}" y="{y}" fill="{ink}"{weight}>&#{code};</text>"#)?;
        }
    }
    let path = |(colour, shape)| format!("<path fill=\"{colour}\" d=\"{shape}\"/>\n");
    let paths: String = layers.into_iter().flatten().map(path).collect();
    let (width, height) = (COLUMNS * WIDTH, ROWS * HEIGHT);
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<g shape-rendering="crispEdges">
{paths}</g>
<g font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="16" text-anchor="middle">
{text}</g>
</svg>
"#
    ))
}

/// The outline of a box-drawing character, or of a space, in the cell with this corner.
fn line_shape(symbol: char, x: u16, y: u16) -> Option<String> {
    let block = |x, y, width: u16, height: u16| format!("M{x} {y}h{width}v{height}h-{width}z");
    let (middle_x, middle_y) = (x + WIDTH / 2 - 1, y + HEIGHT / 2 - 1);
    let place = match symbol {
        '╎' => return Some(block(middle_x, y + 2, 2, 5) + &block(middle_x, y + 12, 2, 5)),
        _ => LINES.chars().position(|line| line == symbol)? as u16,
    };
    let [up, right, down, left] = [27, 9, 3, 1].map(|worth| place / worth % 3);
    let arms = [
        (up, block(middle_x, y, up, HEIGHT / 2)),
        (right, block(middle_x, middle_y, WIDTH / 2 + 1, right)),
        (down, block(middle_x, middle_y, down, HEIGHT / 2 + 1)),
        (left, block(x, middle_y, WIDTH / 2, left)),
    ];
    Some(arms.into_iter().filter(|(weight, _)| *weight > 0).map(|(_, shape)| shape).collect())
}
