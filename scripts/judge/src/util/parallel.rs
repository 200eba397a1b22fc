//! Runs numbered jobs on several cores and hands their results over in order.

use std::collections::HashMap;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::Mutex;
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::{Duration, Instant};

/// Every worker may run a solution that takes its whole memory limit.
const MAX_WORKERS: usize = 4;
/// While one job is slow, the results of at most this many later ones wait in memory.
const MAX_JOBS_AHEAD: usize = 64;
const TICK: Duration = Duration::from_millis(100);
const QUIET_AT_FIRST: Duration = Duration::from_millis(400);

/// The threads that do the jobs. Dropping this tells them to start no more.
struct Workers<'s> {
    threads: Vec<ScopedJoinHandle<'s, ()>>,
    queue: Sender<usize>,
    unqueued: Range<usize>,
    job_ends: Receiver<()>,
}

/// Runs `work` on `0..count`, until `receive` breaks off.
/// Returns what it broke off with. After a result that `is_last`, no later job is started.
///
/// Once the run is long, `progress` is told ten times a second how many jobs are done.
pub fn in_order<T: Send, Reason>(
    count: usize,
    work: impl Fn(usize) -> T + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
    receive: impl FnMut(T) -> ControlFlow<Reason>,
    progress: impl Fn(usize),
) -> Option<Reason> {
    let (queue, queued) = mpsc::channel();
    let queued = Mutex::new(queued);
    let next_job = || queued.lock().expect("no holder panics").recv();
    let results = Mutex::new(HashMap::new());
    let end = AtomicUsize::new(count);

    let worker = |job_ended: Sender<()>| {
        while let Ok(job) = next_job() {
            if job >= end.load(Relaxed) {
                continue;
            }
            let result = work(job);
            if is_last(&result) {
                end.fetch_min(job + 1, Relaxed);
            }

            results.lock().expect("no holder panics").insert(job, result);
            if job_ended.send(()).is_err() {
                break;
            }
        }
    };

    thread::scope(|scope| {
        let workers = Workers::start(scope, count, queue, &worker);
        hand_over(&results, &end, workers, receive, progress).break_value()
    })
}

/// The same for a list of items, none of which is left out.
pub fn for_each<'a, Item: Sync, T: Send>(
    items: &'a [Item],
    work: impl Fn(&'a Item) -> T + Sync,
    mut receive: impl FnMut(T),
    progress: impl Fn(usize),
) {
    in_order(
        items.len(),
        |index| work(&items[index]),
        |_| false,
        |result| {
            receive(result);
            ControlFlow::<()>::Continue(())
        },
        progress,
    );
}

fn hand_over<T, Reason>(
    results: &Mutex<HashMap<usize, T>>,
    end: &AtomicUsize,
    mut workers: Workers,
    mut receive: impl FnMut(T) -> ControlFlow<Reason>,
    progress: impl Fn(usize),
) -> ControlFlow<Reason> {
    let take_result = |job| results.lock().expect("no holder panics").remove(&job);
    let mut ended = 0;
    let mut handed_over = 0;
    let mut next_tick = Instant::now() + QUIET_AT_FIRST;

    while handed_over < end.load(Relaxed) && !workers.has_panicked() {
        if workers.job_ends.recv_timeout(TICK).is_ok() {
            ended += 1;
        }

        while handed_over < end.load(Relaxed) {
            let Some(result) = take_result(handed_over) else { break };
            receive(result)?;
            handed_over += 1;
            workers.queue_jobs(1);
        }

        if Instant::now() >= next_tick {
            progress(ended);
            next_tick = Instant::now() + TICK;
        }
    }
    ControlFlow::Continue(())
}

impl<'s> Workers<'s> {
    /// It is not generic, since each copy of a thread's and a channel's code is slow to compile.
    fn start(
        scope: &'s Scope<'s, '_>,
        jobs: usize,
        queue: Sender<usize>,
        worker: &'s (dyn Fn(Sender<()>) + Sync),
    ) -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let (job_ended, job_ends) = mpsc::channel();
        let mut workers = Self { threads: Vec::new(), queue, unqueued: 0..jobs, job_ends };

        for _ in 0..cores.min(MAX_WORKERS).min(jobs) {
            let job_ended = job_ended.clone();
            workers.threads.push(scope.spawn(move || worker(job_ended)));
        }
        workers.queue_jobs(MAX_JOBS_AHEAD);
        workers
    }

    fn queue_jobs(&mut self, count: usize) {
        for job in self.unqueued.by_ref().take(count) {
            let _ = self.queue.send(job);
        }
    }

    /// Nothing else ends a worker while the queue is open.
    fn has_panicked(&self) -> bool {
        self.threads.iter().any(ScopedJoinHandle::is_finished)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_handed_over_after_a_result_that_is_last() {
        let mut received = Vec::new();
        let receive = |job| {
            received.push(job);
            ControlFlow::<()>::Continue(())
        };

        in_order(1000, |job| job, |&job| job == 2, receive, drop);
        assert_eq!(received, [0, 1, 2]);
    }

    #[test]
    fn workers_do_not_run_far_ahead_of_a_slow_job() {
        let started = AtomicUsize::new(0);
        let work = |job| {
            started.fetch_add(1, Relaxed);
            if job == 0 {
                thread::sleep(TICK);
            }
            job
        };

        assert_eq!(in_order(1_000_000, work, |_| false, ControlFlow::Break, drop), Some(0));
        assert!(started.into_inner() < 1000);
    }
}
