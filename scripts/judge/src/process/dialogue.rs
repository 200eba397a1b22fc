//! Runs a solution against its interactor, relaying and recording what each says.
//!
//! Which side failed first decides the verdict. So a side's end of input is held back until the
//! other's exit is recorded, and whichever fails first has the other dismissed.

use super::job::{Exit, Job, Stop, Usage};
use super::launcher::{fresh_file, spawn, stdout_file};
use super::os;
use super::watchdog::Running;
use crate::error::{At, Result};
use std::collections::VecDeque;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

const SOLUTION: usize = 0;
const INTERACTOR: usize = 1;
const SPEAKERS: [&str; 2] = ["solution:   ", "interactor: "];
const KEPT_LINES: usize = 10;
const KEPT_LINE_BYTES: usize = 400;
/// An interactor that says "wrong" and leaves can be slower to exit than the solution is to choke
/// on that word. It gets this long to show that it was leaving anyway.
const GRACE: Duration = Duration::from_millis(250);

#[derive(Default)]
struct Record {
    lines: VecDeque<(usize, Vec<u8>)>,
    line_is_open: bool,
    ended: [bool; 2],
    failed_first: Option<usize>,
}

struct Dialogue {
    sides: [Running; 2],
    record: Mutex<Record>,
    side_ended: Condvar,
}

/// The end of the dialogue is left as the solution's stdout.
pub fn run(folder: &Path, jobs: [&Job; 2]) -> Result<Vec<Usage>> {
    let start = |job| -> Result<_> {
        let ((stdin, to), (from, stdout)) = (io::pipe().at(folder)?, io::pipe().at(folder)?);
        Ok((spawn(folder, job, stdin.into(), stdout.into())?, to, from))
    };
    let (interactor, to_interactor, from_interactor) = start(jobs[INTERACTOR])?;
    let (solution, to_solution, from_solution) =
        start(jobs[SOLUTION]).inspect_err(|_| interactor.stop(Stop::Dismissed))?;
    let dialogue = Dialogue {
        sides: [solution, interactor],
        record: Mutex::default(),
        side_ended: Condvar::new(),
    };
    let usages = thread::scope(|scope| {
        scope.spawn(|| dialogue.relay(SOLUTION, from_solution, to_interactor));
        scope.spawn(|| dialogue.relay(INTERACTOR, from_interactor, to_solution));
        let interactor = scope.spawn(|| dialogue.wait(INTERACTOR));
        let usages = [dialogue.wait(SOLUTION), interactor.join().expect("waiting does not panic")];
        // An orphan could hold a pipe open, and the relays with it.
        os::kill_orphans();
        usages
    });
    let mut usages = usages.into_iter().collect::<Result<Vec<_>>>()?;
    let record = dialogue.record();
    if let Some(side) = record.failed_first {
        usages[1 - side].stop.get_or_insert(Stop::Dismissed);
    }
    let mut transcript = fresh_file(&stdout_file(folder, &jobs[SOLUTION].name))?;
    for (side, line) in &record.lines {
        transcript.write_all(&[SPEAKERS[*side].as_bytes(), line, b"\n"].concat()).at(folder)?;
    }
    Ok(usages)
}

impl Dialogue {
    fn relay(&self, side: usize, mut from: PipeReader, mut to: PipeWriter) {
        let mut buffer = [0; 16 * 1024];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            self.sides[side].relayed_bytes.fetch_add(count as u64, Relaxed);
            self.record().add(side, &buffer[..count]);
            // With the listener gone, the speaker may still finish in peace.
            let _ = to.write_all(&buffer[..count]);
        }
        self.await_end(side, 2 * GRACE);
    }

    fn wait(&self, side: usize) -> Result<Usage> {
        let usage = self.sides[side].wait();
        let failed = !usage.as_ref().is_ok_and(|usage| usage.exit == Exit::Code(0));
        let was_answered = self.record().lines.back().is_some_and(|line| line.0 == INTERACTOR);
        if failed && side == SOLUTION && was_answered {
            self.await_end(INTERACTOR, GRACE);
        }
        let mut record = self.record();
        if failed {
            record.failed_first.get_or_insert(side);
            self.sides[1 - side].stop(Stop::Dismissed);
        }
        record.ended[side] = true;
        self.side_ended.notify_all();
        usage
    }

    fn await_end(&self, side: usize, at_most: Duration) {
        drop(
            self.side_ended
                .wait_timeout_while(self.record(), at_most, |record| !record.ended[side]),
        );
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().expect("no holder panics")
    }
}

impl Record {
    fn add(&mut self, side: usize, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.line_is_open || self.lines.back().is_none_or(|line| line.0 != side) {
                if self.lines.len() == KEPT_LINES {
                    self.lines.pop_front();
                }
                self.lines.push_back((side, Vec::new()));
            }
            self.line_is_open = !piece.ends_with(b"\n");
            if let Some((_, line)) = self.lines.back_mut() {
                line.extend(
                    piece.iter().filter(|&&byte| byte != b'\n').take(KEPT_LINE_BYTES - line.len()),
                );
            }
        }
    }
}
