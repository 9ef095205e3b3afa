//! A home folder to run the game in. The benchmarks use this too.

use std::fs;
use std::path::PathBuf;

use portable_pty::CommandBuilder;
use tempfile::TempDir;

use super::pty::{Terminal, eventually};
use super::view::Size;

pub(crate) const STANDARD: Size = (80, 24);
const PROGRAM: &str = env!("CARGO_BIN_EXE_ninefold");

pub(crate) struct Home(TempDir);

impl Home {
    /// Beside the build, since the system's temporary folder may be memory, where a sync is free.
    pub(crate) fn new() -> Home {
        Home(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    /// Runs the game with these arguments, at 80x24.
    pub(crate) fn run(&self, args: &[&str]) -> Terminal {
        Terminal::run(self.command(args), STANDARD)
    }

    /// Runs a shell script, in which `"$@"` is the game with these arguments.
    pub(crate) fn run_script(&self, script: &str, args: &[&str]) -> Terminal {
        let mut command = self.command(args);
        command.get_argv_mut().splice(..0, ["sh", "-c", script, "sh"].map(Into::into));
        Terminal::run(command, STANDARD)
    }

    /// The game, which knows nothing of the terminal that the tests were started in.
    pub(crate) fn command(&self, args: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(args);
        command.cwd(self.0.path());
        command.env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap());
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env("LANG", "C.UTF-8");
        // A short path, so that no message that names a file is cut off.
        command.env("NINEFOLD_HOME", ".");
        command
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The file's text, or none if it is missing.
    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// The files in the saves folder whose names end so, as `saves/NAME`.
    pub(crate) fn saves_ending(&self, ending: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path("saves")).into_iter().flatten().flatten();
        let names = entries.map(|entry| format!("saves/{}", entry.file_name().display()));
        names.filter(|name| name.ends_with(ending)).collect()
    }

    /// The name of the only save, once there is one.
    #[track_caller]
    pub(crate) fn save(&self) -> String {
        eventually("one save", || {
            self.saves_ending(".toml").try_into().ok().map(|[name]: [_; 1]| name)
        })
    }

    /// A number in a save, such as `made` or `milliseconds`.
    pub(crate) fn number_in(&self, save: &str, key: &str) -> Option<u64> {
        let text = self.read(save);
        text.split_once(&format!("\n{key} = "))?.1.lines().next()?.parse().ok()
    }

    /// Waits until the only save has so many moves made.
    #[track_caller]
    pub(crate) fn wait_for_moves(&self, count: u64) {
        let save = self.save();
        eventually("a move to be saved", || {
            (self.number_in(&save, "made")? == count).then_some(())
        });
    }
}
