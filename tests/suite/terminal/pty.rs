//! A program in a pseudo-terminal. The benchmarks use this too.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use super::view::{Size, View};

/// How long to wait for what should come at once, before failing.
const PATIENCE: Duration = Duration::from_secs(90);

/// Waits for the answer to something that can only be asked again and again.
#[track_caller]
pub(crate) fn eventually<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(1));
    }
}

pub(crate) struct Terminal {
    pub(crate) view: View,
    /// When the last output that the view has taken in arrived.
    pub(crate) heard_at: Instant,
    process: Process,
    keyboard: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
    reader: Option<Reader>,
    first_termios: String,
}

/// A thread that takes in the output as it comes.
struct Reader {
    chunks: Receiver<(Instant, Vec<u8>)>,
    stopping: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl Reader {
    fn start(master: &dyn MasterPty) -> Reader {
        let (sender, chunks) = mpsc::channel();
        let stopping = Arc::new(AtomicBool::new(false));
        let (mut output, stop) = (master.try_clone_reader().unwrap(), stopping.clone());
        let thread = thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                let sent = sender.send((Instant::now(), buffer[..length].to_vec()));
                if sent.is_err() || stop.load(Ordering::SeqCst) {
                    return;
                }
            }
        });
        Reader { chunks, stopping, thread }
    }
}

impl Terminal {
    pub(crate) fn run(command: CommandBuilder, size: Size) -> Terminal {
        let pair = native_pty_system().openpty(pty_size(size)).unwrap();
        Terminal {
            first_termios: termios(&*pair.master),
            view: View::new(size),
            keyboard: pair.master.take_writer().unwrap(),
            reader: Some(Reader::start(&*pair.master)),
            heard_at: Instant::now(),
            process: Process(pair.slave.spawn_command(command).unwrap()),
            master: pair.master,
        }
    }

    /// Sends the bytes in one burst.
    pub(crate) fn send(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn resize(&mut self, size: Size) -> &mut Terminal {
        self.view.resize(size);
        self.master.resize(pty_size(size)).unwrap();
        self
    }

    /// Waits for a whole frame of which this is true.
    #[track_caller]
    pub(crate) fn until(&mut self, what: &str, wanted: impl Fn(&View) -> bool) -> &mut Terminal {
        let deadline = Instant::now() + PATIENCE;
        while self.view.is_mid_frame() || !wanted(&self.view) {
            if let Err(why) = self.listen(deadline) {
                panic!("waiting for {what}: {why}. The screen:\n{}", self.view.text());
            }
        }
        self
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, words: &str) -> &mut Terminal {
        self.until(words, |view| view.has(words))
    }

    #[track_caller]
    pub(crate) fn hides(&mut self, words: &str) -> &mut Terminal {
        self.until(&format!("the end of {words}"), |view| !view.has(words))
    }

    /// Waits for the board's first cells to show these.
    #[track_caller]
    pub(crate) fn shows_cells(&mut self, cells: &[impl AsRef<str>]) -> &mut Terminal {
        let cells: Vec<String> = cells.iter().map(|cell| cell.as_ref().to_owned()).collect();
        self.until(&format!("{cells:?}"), |view| view.cells().starts_with(&cells))
    }

    fn listen(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let reader = self.reader.get_or_insert_with(|| Reader::start(&*self.master));
        let patience = deadline.checked_duration_since(Instant::now());
        let (at, bytes) = reader.chunks.recv_timeout(patience.ok_or(RecvTimeoutError::Timeout)?)?;
        self.heard_at = at;
        self.view.receive(&bytes);
        Ok(())
    }

    /// Reads no more output until the screen is next waited for.
    pub(crate) fn stall(&mut self) -> &mut Terminal {
        if let Some(Reader { chunks, stopping, thread }) = self.reader.take() {
            stopping.store(true, Ordering::SeqCst);
            // The thread needs a byte to wake it.
            let device = File::options().write(true).open(self.master.tty_name().unwrap());
            device.unwrap().write_all(&[0]).unwrap();
            thread.join().unwrap();
            chunks.into_iter().for_each(|(_, bytes)| self.view.receive(&bytes));
        }
        self
    }

    /// Closes the terminal, as closing its window does.
    pub(crate) fn close(mut self) -> Process {
        self.stall();
        self.process
    }

    pub(crate) fn process(&mut self) -> &mut Process {
        &mut self.process
    }

    /// Takes in the last of the output, and checks how the program ended.
    #[track_caller]
    pub(crate) fn ends_with_status(&mut self, code: u32) -> &mut Terminal {
        let deadline = Instant::now() + PATIENCE;
        while self.listen(deadline).is_ok() {}
        let status = self.process.status();
        assert_eq!((status.exit_code(), status.signal()), (code, None), "{}", self.view.text());
        self
    }

    pub(crate) fn has_its_first_termios(&self) -> bool {
        termios(&*self.master) == self.first_termios
    }
}

/// A child of ours. Dropping it kills it.
pub(crate) struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    pub(crate) fn id(&self) -> u32 {
        self.0.process_id().unwrap()
    }

    /// Sends the signal of this name, such as `TERM`, and says whether it could.
    pub(crate) fn signal(&mut self, name: &str) -> bool {
        // The id of a child that has been waited for may be another's by now.
        matches!(self.0.try_wait(), Ok(None))
            && Command::new("kill")
                .args(["-s", name, &self.id().to_string()])
                .status()
                .is_ok_and(|status| status.success())
    }

    #[track_caller]
    pub(crate) fn status(&mut self) -> ExitStatus {
        eventually("the process to end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.signal("KILL") {
            let _ = self.0.wait();
        }
    }
}

fn pty_size((cols, rows): Size) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn termios(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap())
}
