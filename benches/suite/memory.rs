//! How much memory a long list takes.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use ninefold::{Grade, Kind, Request};

use crate::measure::{Options, Table, ninefold};

const LENGTHS: [usize; 2] = [100_000, 1_000_000];

pub(crate) fn run(_options: &Options) -> anyhow::Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(writeln!(io::stdout(), "\nPeak memory is measured on Linux only.")?);
    }
    let generate = |seed| {
        let grade = [Grade::Easy, Grade::Medium, Grade::Hard][seed as usize % 3];
        Ok(ninefold::generate(&Request::new(Kind::Classic, grade), seed)?.to_string())
    };
    let puzzles: Vec<String> = (0..300).map(generate).collect::<anyhow::Result<_>>()?;
    let folder = tempfile::tempdir()?;
    let list = folder.path().join("puzzles.txt");

    let headings = ["puzzles", "solve", "grade"];
    let mut table = Table::new("Peak resident memory on a list of easy to hard classics", headings);
    for length in LENGTHS {
        let mut file = BufWriter::new(File::create(&list)?);
        puzzles.iter().cycle().take(length).try_for_each(|puzzle| writeln!(file, "{puzzle}"))?;
        file.flush()?;
        let peak = |command| {
            peak_megabytes(ninefold(&[command]), &list, length).map(|peak| format!("{peak:.1} MB"))
        };
        table.row([length.to_string(), peak("solve")?, peak("grade")?]);
    }
    Ok(table.print()?)
}

/// The most memory that the command has held by the time it has answered the whole list.
///
/// Its standard input stays open until then, so that the process is still there to be asked.
fn peak_megabytes(mut command: Command, list: &Path, length: usize) -> anyhow::Result<f64> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let mut file = File::open(list)?;
    let feeder = std::thread::spawn(move || io::copy(&mut file, &mut input).map(|_| input));
    let answers = BufReader::new(output).lines().map_while(Result::ok).take(length).count();
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    drop(feeder.join().ok().context("the feeder failed")??);
    ensure!(child.wait()?.success() && answers == length, "{command:?} failed");

    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.context("no peak in the process's status")?.trim().parse::<f64>()? * 1024.0 / 1e6)
}
