//! Runs a solution against its interactor, relaying and recording what each says.
//!
//! The side that fails first decides the verdict, and the other side is then stopped. "First" goes
//! by the dialogue and not by the clock: a reply is wrong from the moment that it is printed, however
//! long the interactor takes to say so. So the interactor may finish what a failed solution has said.
//! A side sees the end of its input only after the other's end has been recorded.

use super::watchdog::{fresh_file, spawn, Running};
use super::{os, Exit, Job, Stop, Usage};
use crate::util::error::{At, Result};
use std::collections::VecDeque;
use std::io::{self, BufReader, PipeReader, PipeWriter, Read, Write};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

const KEPT_LINES: usize = 10;
const KEPT_LINE_BYTES: usize = 400;
/// An interactor that uses no CPU time for this long is waiting for more input.
const IDLE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Solution,
    Interactor,
}

struct Line {
    speaker: Side,
    text: Vec<u8>,
}

/// What has happened so far.
#[derive(Default)]
struct DialogueLog {
    last_lines: VecDeque<Line>,
    line_is_open: bool,
    solution_has_exited: bool,
    /// Those whose exit has been weighed for `failed_first`.
    ended: Vec<Side>,
    failed_first: Option<Side>,
}

/// The two running programs, shared by the threads that serve them.
struct Dialogue {
    solution: Running,
    interactor: Running,
    log: Mutex<DialogueLog>,
    side_ended: Condvar,
}

/// Returns what the solution used, and then the interactor. All that the solution said is left as
/// its stdout, and the end of the dialogue as the interactor's.
pub fn run(folder: &Path, solution: &Job, interactor: &Job) -> Result<Vec<Usage>> {
    let (interactor_stdin, to_interactor) = io::pipe().at(folder)?;
    let (from_interactor, interactor_stdout) = io::pipe().at(folder)?;
    let (solution_stdin, to_solution) = io::pipe().at(folder)?;
    let (from_solution, solution_stdout) = io::pipe().at(folder)?;
    let unread = interactor_stdin.try_clone().at(folder)?;
    let (said, mut transcript) = (fresh_file(&solution.stdout)?, fresh_file(&interactor.stdout)?);

    let interactor = spawn(folder, interactor, interactor_stdin.into(), interactor_stdout.into())?;
    let solution = match spawn(folder, solution, solution_stdin.into(), solution_stdout.into()) {
        Ok(solution) => solution,
        Err(error) => {
            interactor.stop(Stop::Cancelled);
            return Err(error);
        }
    };
    let dialogue =
        Dialogue { solution, interactor, log: Mutex::default(), side_ended: Condvar::new() };

    let (mut solution, mut interactor) = thread::scope(|scope| -> Result<_> {
        scope.spawn(|| dialogue.relay(Side::Solution, from_solution, to_interactor, said));
        scope.spawn(|| dialogue.relay(Side::Interactor, from_interactor, to_solution, io::sink()));
        let left_unread = scope.spawn(|| dialogue.is_left_unread(unread));

        let interactor = scope.spawn(|| dialogue.wait(Side::Interactor));
        let solution = dialogue.wait(Side::Solution);
        let interactor = interactor.join().expect("waiting does not panic");

        // An orphan could hold a pipe open, and the relays with it.
        os::kill_orphans();
        let left_unread = left_unread.join().expect("reading does not panic");
        Ok((Usage { left_unread, ..solution? }, interactor?))
    })?;

    let log = dialogue.log();
    match log.failed_first {
        Some(Side::Solution) => interactor.stop = interactor.stop.or(Some(Stop::Cancelled)),
        Some(Side::Interactor) => solution.stop = Some(Stop::Cancelled),
        None => {}
    }

    transcript.write_all(&log.transcript()).at(folder)?;
    Ok(vec![solution, interactor])
}

impl Side {
    fn other(self) -> Self {
        match self {
            Self::Solution => Self::Interactor,
            Self::Interactor => Self::Solution,
        }
    }
}

impl Dialogue {
    fn program(&self, side: Side) -> &Running {
        match side {
            Side::Solution => &self.solution,
            Side::Interactor => &self.interactor,
        }
    }

    fn relay(&self, speaker: Side, mut from: PipeReader, mut to: PipeWriter, mut copy: impl Write) {
        let mut buffer = [0; 16 * 1024];

        while let Ok(count @ 1..) = from.read(&mut buffer) {
            self.program(speaker).relayed_bytes.fetch_add(count as u64, Relaxed);
            self.log().add(speaker, &buffer[..count]);
            self.solution.note_progress();
            self.interactor.note_progress();

            // If the other side has exited, this side must still be able to finish.
            let _ = to.write_all(&buffer[..count]);
            let _ = copy.write_all(&buffer[..count]);
        }

        // One that has only closed its output may be waiting for a reply to that.
        self.await_end(speaker, 2 * IDLE);
        if speaker == Side::Solution && self.log().solution_has_exited {
            self.await_end(speaker, Duration::MAX);
        }
    }

    /// Once the interactor has exited, reads the rest of its input. White space does not count.
    fn is_left_unread(&self, input: PipeReader) -> bool {
        self.await_end(Side::Interactor, Duration::MAX);

        let bytes = BufReader::new(input).bytes().map_while(io::Result::ok);
        bytes.filter(|byte| !byte.is_ascii_whitespace()).count() > 0
    }

    fn wait(&self, side: Side) -> Result<Usage> {
        let usage = self.program(side).wait();
        let has_failed = !matches!(usage, Ok(Usage { exit: Exit::Code(0), .. }));

        // While a solution was blocked, the interactor had all the time that it needs.
        let was_blocked = matches!(usage, Ok(Usage { stop: Some(Stop::Wall), .. }));
        if side == Side::Solution && has_failed && !was_blocked {
            self.log().solution_has_exited = true;
            self.let_interactor_finish();
        }

        let mut log = self.log();
        if has_failed {
            log.failed_first.get_or_insert(side);
            self.program(side.other()).stop(Stop::Cancelled);
        }
        log.ended.push(side);
        self.side_ended.notify_all();

        usage
    }

    /// Returns when it has ended, or is idle.
    fn let_interactor_finish(&self) {
        let mut last_busy_ms = None;

        while !self.log().ended.contains(&Side::Interactor) {
            let busy_ms = Some(self.interactor.busy_ms());
            if busy_ms == last_busy_ms {
                return;
            }
            last_busy_ms = busy_ms;
            self.await_end(Side::Interactor, IDLE);
        }
    }

    fn await_end(&self, side: Side, at_most: Duration) {
        drop(
            self.side_ended
                .wait_timeout_while(self.log(), at_most, |log| !log.ended.contains(&side)),
        );
    }

    fn log(&self) -> MutexGuard<'_, DialogueLog> {
        self.log.lock().expect("no holder panics")
    }
}

impl DialogueLog {
    fn last_speaker(&self) -> Option<Side> {
        self.last_lines.back().map(|line| line.speaker)
    }

    fn add(&mut self, speaker: Side, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.line_is_open || self.last_speaker() != Some(speaker) {
                self.last_lines.push_back(Line { speaker, text: Vec::new() });
            }
            if self.last_lines.len() > KEPT_LINES {
                self.last_lines.pop_front();
            }

            self.line_is_open = !piece.ends_with(b"\n");
            if let Some(Line { text, .. }) = self.last_lines.back_mut() {
                let added = piece.strip_suffix(b"\n").unwrap_or(piece);
                text.extend(added.iter().take(KEPT_LINE_BYTES - text.len()));
            }
        }
    }

    fn transcript(&self) -> Vec<u8> {
        let mut transcript = Vec::new();

        for Line { speaker, text } in &self.last_lines {
            transcript.extend(match speaker {
                Side::Solution => b"solution:   ",
                Side::Interactor => b"interactor: ",
            });
            transcript.extend(text);
            transcript.push(b'\n');
        }
        transcript
    }
}
