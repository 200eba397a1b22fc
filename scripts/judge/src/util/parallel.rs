//! Runs numbered jobs on several cores and hands their results over in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Every worker may run a solution that takes its whole memory limit.
const MAX_WORKERS: usize = 4;
const TICK: Duration = Duration::from_millis(100);
const QUIET_AT_FIRST: Duration = Duration::from_millis(400);

/// Runs `work` on `0..count`, each worker with a state of its own, until `receive` breaks off.
/// Returns what it broke off with.
///
/// Once the run is long, `progress` is told ten times a second how many jobs are done.
pub fn in_order<State: Default, T: Send, Reason>(
    count: usize,
    work: impl Fn(&mut State, usize) -> T + Sync,
    receive: impl FnMut(T) -> ControlFlow<Reason>,
    progress: impl Fn(usize),
) -> Option<Reason> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let next_job = &AtomicUsize::new(0);
    let work = &work;

    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();

        for _ in 0..cores.min(MAX_WORKERS).min(count) {
            let sender = sender.clone();
            scope.spawn(move || {
                let mut state = State::default();
                loop {
                    let job = next_job.fetch_add(1, Relaxed);
                    if job >= count || sender.send((job, work(&mut state, job))).is_err() {
                        break;
                    }
                }
            });
        }

        drop(sender);
        hand_over(results, receive, progress).break_value()
    })
}

/// The same for a list of items, none of which is left out.
pub fn for_each<'a, Item: Sync, State: Default, T: Send>(
    items: &'a [Item],
    work: impl Fn(&mut State, &'a Item) -> T + Sync,
    mut receive: impl FnMut(T),
    progress: impl Fn(usize),
) {
    in_order(
        items.len(),
        |state, index| work(state, &items[index]),
        |result| {
            receive(result);
            ControlFlow::<()>::Continue(())
        },
        progress,
    );
}

/// Dropping `results` at the end tells the workers to stop.
fn hand_over<T, Reason>(
    results: Receiver<(usize, T)>,
    mut receive: impl FnMut(T) -> ControlFlow<Reason>,
    progress: impl Fn(usize),
) -> ControlFlow<Reason> {
    let mut early = BTreeMap::new();
    let mut done = 0;
    let mut next_tick = Instant::now() + QUIET_AT_FIRST;

    loop {
        match results.recv_timeout(TICK) {
            Ok((job, result)) => {
                early.insert(job, result);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return ControlFlow::Continue(()),
        }

        while let Some(result) = early.remove(&done) {
            receive(result)?;
            done += 1;
        }

        if Instant::now() >= next_tick {
            progress(done + early.len());
            next_tick = Instant::now() + TICK;
        }
    }
}
