//! Runs numbered jobs on several cores and hands their results over in order.

use std::collections::HashMap;
use std::iter;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::Mutex;
use std::thread::{self, Scope};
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
    let next_job = AtomicUsize::new(0);
    let results = Mutex::new(HashMap::new());

    let worker = |job_ended: Sender<()>| {
        let mut state = State::default();

        for job in
            iter::repeat_with(|| next_job.fetch_add(1, Relaxed)).take_while(|&job| job < count)
        {
            let result = work(&mut state, job);
            results.lock().expect("no holder panics").insert(job, result);
            if job_ended.send(()).is_err() {
                break;
            }
        }
    };

    thread::scope(|scope| {
        let job_ends = start_workers(scope, count, &worker);
        hand_over(&results, job_ends, receive, progress).break_value()
    })
}

/// It is not generic, since each copy of a thread's and a channel's code is slow to compile.
fn start_workers<'s>(
    scope: &'s Scope<'s, '_>,
    jobs: usize,
    worker: &'s (dyn Fn(Sender<()>) + Sync),
) -> Receiver<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (job_ended, job_ends) = mpsc::channel();

    for _ in 0..cores.min(MAX_WORKERS).min(jobs) {
        let job_ended = job_ended.clone();
        scope.spawn(move || worker(job_ended));
    }
    job_ends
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

/// Dropping `job_ends` at the end tells the workers to stop.
fn hand_over<T, Reason>(
    results: &Mutex<HashMap<usize, T>>,
    job_ends: Receiver<()>,
    mut receive: impl FnMut(T) -> ControlFlow<Reason>,
    progress: impl Fn(usize),
) -> ControlFlow<Reason> {
    let take_result = |job| results.lock().expect("no holder panics").remove(&job);
    let mut ended = 0;
    let mut handed_over = 0;
    let mut next_tick = Instant::now() + QUIET_AT_FIRST;

    loop {
        match job_ends.recv_timeout(TICK) {
            Ok(()) => ended += 1,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return ControlFlow::Continue(()),
        }

        while let Some(result) = take_result(handed_over) {
            receive(result)?;
            handed_over += 1;
        }

        if Instant::now() >= next_tick {
            progress(ended);
            next_tick = Instant::now() + TICK;
        }
    }
}
