//! Signals, turned into events, and the shell's job control.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};

use crate::tui::event::Event;

const ENDINGS: [i32; 4] = [SIGTERM, SIGHUP, SIGINT, SIGQUIT];
/// Longer than the last save and the terminal's tidying are ever given. After it, a signal that
/// asked the process to end has its way, whatever is stuck.
const LAST_RESORT: Duration = Duration::from_secs(20);
/// How long a signal that was sent along with SIGCONT may take to be noticed.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub(in crate::tui) struct Signals {
    ending: Arc<AtomicBool>,
}

impl Signals {
    pub(in crate::tui) fn listen(events: Sender<Event>) -> io::Result<Signals> {
        let ending = Arc::new(AtomicBool::new(false));
        for signal in ENDINGS {
            signal_hook::flag::register(signal, ending.clone())?;
        }
        let caught = ENDINGS.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ]);
        let mut signals = signal_hook::iterator::Signals::new(caught)?;
        // If nobody is listening, the game is ending already.
        let tell = move |event| drop(events.send(event));
        let listen = move || {
            for signal in &mut signals {
                match signal {
                    SIGTSTP => tell(Event::Suspend),
                    SIGCONT => tell(Event::Continued),
                    SIGWINCH => {
                        if let Ok(size) = crossterm::terminal::size() {
                            tell(Event::Resize(size.into()));
                        }
                    }
                    // Caught only so that a file size limit fails the write and spares the process.
                    SIGXFSZ => {}
                    _ => {
                        tell(Event::End);
                        thread::sleep(LAST_RESORT);
                        let _ = signal_hook::low_level::emulate_default_handler(signal);
                    }
                }
            }
        };
        thread::Builder::new().name("signals".into()).spawn(listen)?;
        Ok(Signals { ending })
    }

    /// Whether a shell could continue the process. None can when a terminal, or `ssh -t`, runs the
    /// game directly.
    pub(in crate::tui) fn can_stop(&self) -> bool {
        getsid(None).is_ok_and(|session| session != getpgrp())
    }

    /// Stops the whole job, as Ctrl+Z does: a script that started the game must stop too, or the
    /// shell would go on waiting for it.
    pub(in crate::tui) fn stop(&self) {
        // It fails only if the job is gone, and then there is nothing to stop.
        let _ = kill_current_process_group(Signal::STOP);
    }

    /// Stays stopped until `fg`. It is false if the process is asked to end first, as by `kill %1`.
    pub(in crate::tui) fn wait_for_foreground(&self) -> bool {
        while is_in_background() {
            thread::sleep(SIGNAL_DELAY);
            if self.ending.load(Ordering::Relaxed) {
                return false;
            }
            if is_in_background() {
                self.stop();
            }
        }
        true
    }
}

fn is_in_background() -> bool {
    tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp())
}
