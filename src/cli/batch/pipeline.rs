//! Mapping a stream on several threads, in order and in bounded memory.
//!
//! Each worker in turn reads a run of items, answers them, and hands the answers on, so reading
//! and writing are spread over the threads too. A run is as long as fits in [`TURN`]: hundreds of
//! quick items, or one slow one.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How long a worker aims to go between visits to the shared state.
const TURN: Duration = Duration::from_millis(2);
const LONGEST_RUN: usize = 1024;
/// A read that takes longer is waiting for input, and what it has so far is answered without it.
const PATIENCE: Duration = Duration::from_millis(40);
/// Reading pauses while so many bytes of answers wait behind a slow item.
const MOST_HELD_BACK: usize = 8 << 20;

/// The work to be done on a stream of items.
pub(super) trait Stages<Item>: Sync {
    /// The answers to a run of items.
    type Answers: Send;

    /// Called as a run begins, for its answers to be added to.
    fn begin(&self) -> Self::Answers;

    /// Adds the item's answer. It is `alone` if it is known to be the whole stream.
    fn answer(&self, item: &Item, alone: bool, answers: &mut Self::Answers);

    /// Roughly how many bytes the answers take.
    fn size(answers: &Self::Answers) -> usize;

    /// Called for one run at a time, in the stream's order. A break ends the work, and is
    /// its outcome.
    fn write(&self, answers: Self::Answers) -> ControlFlow<io::Result<()>>;
}

pub(super) fn run<I, S>(items: I, threads: usize, stages: &S) -> io::Result<()>
where
    I: Iterator<Item: Send> + Send,
    S: Stages<I::Item>,
{
    let state = State {
        stream: Stream::Idle(items),
        read: 0,
        queue: VecDeque::new(),
        answering: 0,
        held_back: BTreeMap::new(),
        held_back_size: 0,
        written: 0,
        outcome: None,
    };
    let pipeline = Pipeline { stages, threads, state: Mutex::new(state), changed: Condvar::new() };
    // There is one worker more than may be busy, to stand in for one that waits for input.
    std::thread::scope(|scope| {
        for _ in 0..threads {
            // If the system has no more threads to give, those that it gave do the work.
            if std::thread::Builder::new().spawn_scoped(scope, || pipeline.work()).is_err() {
                break;
            }
        }
        pipeline.work();
    });
    pipeline.lock().outcome.take().unwrap_or(Ok(()))
}

enum Stream<I> {
    Idle(I),
    /// A worker has been reading since then.
    Lent(Instant),
    Ended,
}

struct State<I: Iterator, Answers> {
    stream: Stream<I>,
    read: usize,
    /// Items that no worker has taken, with their places in the stream, in order.
    queue: VecDeque<(usize, I::Item)>,
    /// How many workers are answering a run.
    answering: usize,
    /// Answers that wait for earlier ones: by the place of their first item, with their count.
    held_back: BTreeMap<usize, (usize, Answers)>,
    held_back_size: usize,
    written: usize,
    /// Set when the work ends before the stream does.
    outcome: Option<io::Result<()>>,
}

struct Pipeline<'a, I: Iterator, S: Stages<I::Item>> {
    stages: &'a S,
    threads: usize,
    state: Mutex<State<I, S::Answers>>,
    changed: Condvar,
}

type Guard<'a, I, S> = MutexGuard<'a, State<I, <S as Stages<<I as Iterator>::Item>>::Answers>>;

impl<I: Iterator, S: Stages<I::Item>> Pipeline<'_, I, S> {
    fn lock(&self) -> Guard<'_, I, S> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        let _alarm =
            PanicAlarm(|| self.lock().outcome = Some(Err(io::Error::other("a job panicked"))));
        let mut run_length = 1;
        let mut state = self.lock();
        while state.outcome.is_none() {
            let may_start = state.answering < self.threads;
            let (may_read, may_answer) = match state.stream {
                Stream::Idle(_) => (state.held_back_size < MOST_HELD_BACK, true),
                Stream::Lent(since) => (false, since.elapsed() > PATIENCE),
                Stream::Ended if state.written == state.read => break,
                Stream::Ended => (false, true),
            };
            if may_start && may_answer && !state.queue.is_empty() {
                (state, run_length) = self.answer_run(state, run_length);
            } else if may_start && may_read {
                // Only a try for a second item can tell that the first is alone.
                let count = if state.read == 0 { 2 } else { run_length };
                let start = Instant::now();
                state = self.read_run(state, count);
                if start.elapsed() > PATIENCE {
                    run_length = 1;
                }
            } else {
                let woken = self.changed.wait_timeout(state, PATIENCE);
                state = woken.unwrap_or_else(PoisonError::into_inner).0;
            }
        }
        self.changed.notify_all();
    }

    /// Queues each item as it comes, since the next may be long in coming.
    fn read_run<'a>(&'a self, mut state: Guard<'a, I, S>, count: usize) -> Guard<'a, I, S> {
        let lent = Stream::Lent(Instant::now());
        let Stream::Idle(mut items) = std::mem::replace(&mut state.stream, lent) else {
            unreachable!("only an idle stream is read");
        };
        let first = state.read;
        let stream = 'reading: {
            for place in first..first + count {
                drop(state);
                let item = items.next();
                state = self.lock();
                let Some(item) = item else { break 'reading Stream::Ended };
                state.queue.push_back((place, item));
                state.read += 1;
            }
            Stream::Idle(items)
        };
        state.stream = stream;
        if state.answering + 1 < self.threads {
            self.changed.notify_one();
        }
        state
    }

    /// Answers up to `most` queued items. Also gives the length that suits the next run.
    fn answer_run<'a>(
        &'a self,
        mut state: Guard<'a, I, S>,
        most: usize,
    ) -> (Guard<'a, I, S>, usize) {
        let first = state.queue[0].0;
        let in_a_row = state.queue.iter().zip(first..first + most);
        let length = in_a_row.take_while(|((place, _), next)| place == next).count();
        let mut run: Vec<_> = state.queue.drain(..length).collect();
        let alone = state.read == 1 && matches!(state.stream, Stream::Ended);
        state.answering += 1;
        drop(state);

        let start = Instant::now();
        let mut answers = self.stages.begin();
        let mut done = 0;
        while done < length && (done == 0 || start.elapsed() < TURN * 2) {
            self.stages.answer(&run[done].1, alone, &mut answers);
            done += 1;
        }
        let fitting = TURN.as_nanos() * done as u128 / start.elapsed().as_nanos().max(1);
        let next_length = fitting.clamp(1, LONGEST_RUN.min(most * 2) as u128) as usize;

        let mut state = self.lock();
        state.answering -= 1;
        // Items that turned out slow go back, so that the other workers can share them.
        if done < length {
            state.queue.extend(run.drain(done..));
            state.queue.make_contiguous().sort_by_key(|(place, _)| *place);
            self.changed.notify_all();
        }
        state.held_back_size += S::size(&answers);
        state.held_back.insert(first, (done, answers));
        self.write_due(&mut state);
        (state, next_length)
    }

    fn write_due(&self, state: &mut State<I, S::Answers>) {
        while state.outcome.is_none()
            && let Some((count, answers)) = state.held_back.remove(&state.written)
        {
            state.held_back_size -= S::size(&answers);
            state.written += count;
            state.outcome = self.stages.write(answers).break_value();
        }
    }
}

/// Calls its function if the thread panics, so that the other workers do not wait for ever.
struct PanicAlarm<F: Fn()>(F);

impl<F: Fn()> Drop for PanicAlarm<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::sync::mpsc;

    use super::*;

    /// Hands each item to `job`, and the item again, with whether it was alone, to `sink`.
    struct Echo<Job, Sink> {
        job: Job,
        sink: Sink,
    }

    /// What an answer is said to weigh.
    const ANSWER_SIZE: usize = 1 << 10;

    impl<Job, Sink> Stages<usize> for Echo<Job, Sink>
    where
        Job: Fn(usize) + Sync,
        Sink: Fn(usize, bool) -> io::Result<()> + Sync,
    {
        type Answers = Vec<(usize, bool)>;

        fn begin(&self) -> Self::Answers {
            Vec::new()
        }

        fn answer(&self, &item: &usize, alone: bool, answers: &mut Self::Answers) {
            (self.job)(item);
            answers.push((item, alone));
        }

        fn size(answers: &Self::Answers) -> usize {
            answers.len() * ANSWER_SIZE
        }

        fn write(&self, answers: Self::Answers) -> ControlFlow<io::Result<()>> {
            match answers.into_iter().try_for_each(|(item, alone)| (self.sink)(item, alone)) {
                Ok(()) => ControlFlow::Continue(()),
                failure => ControlFlow::Break(failure),
            }
        }
    }

    fn written(count: usize, threads: usize, job: impl Fn(usize) + Sync) -> Vec<(usize, bool)> {
        let (sender, written) = mpsc::channel();
        let sink = move |item, alone| sender.send((item, alone)).map_err(io::Error::other);
        run(0..count, threads, &Echo { job, sink }).unwrap();
        written.into_iter().collect()
    }

    #[test]
    fn order_and_the_thread_count_are_kept_when_some_items_are_slow() {
        for threads in [1, 2, 5] {
            let at_work = AtomicUsize::new(0);
            let job = |item| {
                assert!(at_work.fetch_add(1, SeqCst) < threads);
                if item % 5000 > 4994 {
                    std::thread::sleep(TURN * 3);
                }
                at_work.fetch_sub(1, SeqCst);
            };
            assert!(written(20_000, threads, job).into_iter().eq((0..20_000).map(|n| (n, false))));
        }
    }

    #[test]
    fn only_a_single_item_is_alone() {
        assert_eq!(written(0, 2, drop), []);
        assert_eq!(written(1, 2, drop), [(0, true)]);
        assert_eq!(written(2, 2, drop), [(0, false), (1, false)]);
    }

    #[test]
    fn items_are_answered_while_the_source_waits() {
        for threads in [1, 3] {
            // Each item past a burst comes only once all before it have been written.
            let (sender, written) = mpsc::channel();
            let mut received = 0;
            let items = (0..3005).inspect(move |&item| {
                while matches!(item, 1 | 3000..) && received < item {
                    received = written.recv_timeout(Duration::from_secs(60)).unwrap();
                }
            });
            let sink = |item, _| {
                let _ = sender.send(item + 1);
                Ok(())
            };
            run(items, threads, &Echo { job: drop, sink }).unwrap();
        }
    }

    #[test]
    fn reading_pauses_behind_a_slow_item_and_ends_when_writing_fails() {
        let read = AtomicUsize::new(0);
        let endless = (0..).inspect(|_| _ = read.fetch_add(1, SeqCst));
        let job = |item| {
            if item == 0 {
                std::thread::sleep(PATIENCE * 5);
            }
        };
        let sink = |_, _| Err(io::ErrorKind::BrokenPipe.into());
        assert_eq!(
            run(endless, 2, &Echo { job, sink }).unwrap_err().kind(),
            io::ErrorKind::BrokenPipe
        );
        assert!(read.into_inner() <= MOST_HELD_BACK / ANSWER_SIZE + 3 * LONGEST_RUN);
    }

    #[test]
    #[should_panic(expected = "panicked")]
    fn a_panic_does_not_leave_the_other_workers_waiting() {
        written(100, 2, |item| assert_ne!(item, 50, "the job panicked"));
    }
}
