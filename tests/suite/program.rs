//! Running the real program as a script would.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");

/// The program, with a pipe for each of its streams.
pub(crate) fn start(args: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.args(args).spawn().unwrap()
}

/// The exit status, standard output and standard error.
pub(crate) fn ninefold(args: &[&str], input: &str) -> (i32, String, String) {
    let mut child = start(args);
    let mut pipe = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program need not read its input, so the pipe may break.
        scope.spawn(move || pipe.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code().unwrap(), text(&output.stdout), text(&output.stderr))
}
