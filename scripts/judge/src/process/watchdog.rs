//! Starts a server's programs, and kills one that breaks a limit.

use super::os::Process;
use super::{Job, JobKind, Limits, Stdin, Stop, Usage};
use crate::util::error::{At, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(10);
/// The stack may be as large as the memory limit. This leaves room to report its overflow.
const MEMORY_SLACK_KB: u64 = 16 * 1024;
/// stderr has no limit, but only its end is kept once it grows past this.
const KEPT_STDERR_BYTES: u64 = 32 << 20;

static WATCHED: Mutex<Vec<Weak<RunningProgram>>> = Mutex::new(Vec::new());
static ABANDONED: AtomicBool = AtomicBool::new(false);

pub type Running = Arc<RunningProgram>;

/// A program that has started, and what is needed to check its limits.
pub struct RunningProgram {
    pub process: Process,
    /// Counted by whoever relays its output, when that is not a file.
    pub relayed_bytes: AtomicU64,
    /// Wall time that a dialogue has earned by making progress.
    earned_ms: AtomicU64,
    limits: Limits,
    overtime_ms: u64,
    is_typed: bool,
    started: Instant,
    /// Set by whoever sends its output to a file.
    pub stdout: OnceLock<File>,
    stderr: PathBuf,
    /// Set once: to why it was killed, or to `None` when it ended by itself.
    exit_reason: OnceLock<Option<Stop>>,
}

pub fn start() {
    thread::spawn(|| loop {
        thread::sleep(TICK);
        let watched = WATCHED.lock().expect("no holder panics");
        let all: Vec<Running> = watched.iter().filter_map(Weak::upgrade).collect();

        for running in &all {
            running.check(&all);
        }
    });
}

/// Stops every program, now and later, because the runner has ended.
pub fn abandon() {
    ABANDONED.store(true, Relaxed);
}

pub fn spawn(folder: &Path, job: &Job, stdin: Stdio, stdout: Stdio) -> Result<Running> {
    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]).current_dir(folder);
    command.stdin(stdin).stdout(stdout).stderr(fresh_file(&job.stderr)?);
    if job.kind == JobKind::DebugSolution {
        command.env("RUST_BACKTRACE", "1");
    }

    let running = Arc::new(RunningProgram {
        process: Process::spawn(command, job).at(&job.command[0])?,
        relayed_bytes: AtomicU64::new(0),
        earned_ms: AtomicU64::new(0),
        limits: job.limits,
        overtime_ms: job.overtime_ms,
        is_typed: job.stdin == Stdin::Typed,
        started: Instant::now(),
        stdout: OnceLock::new(),
        stderr: job.stderr.clone(),
        exit_reason: OnceLock::new(),
    });

    let mut watched = WATCHED.lock().expect("no holder panics");
    watched.retain(|earlier| earlier.strong_count() > 0);
    watched.push(Arc::downgrade(&running));
    Ok(running)
}

/// It is opened for appending, so that it can be emptied while a program writes to it.
pub fn fresh_file(path: &Path) -> Result<File> {
    File::create(path).at(path)?;
    File::options().read(true).append(true).open(path).at(path)
}

impl RunningProgram {
    /// Each message earns a millisecond, which is far more than passing it on takes. The time is
    /// never saved up, so a dialogue that gets stuck is still stopped within the wall limit.
    pub fn note_progress(&self) {
        self.earned_ms.store(self.wall_ms().min(self.earned_ms.load(Relaxed) + 1), Relaxed);
    }

    /// Its time on a core, and its time waiting for one.
    pub fn busy_ms(&self) -> u64 {
        self.process.measure().unwrap_or_default().cpu_ms + self.process.starved_ms()
    }

    pub fn stop(&self, reason: Stop) {
        if self.exit_reason.set(Some(reason)).is_ok() {
            self.process.kill();
        }
    }

    pub fn wait(&self) -> Result<Usage> {
        let waited = self.process.wait();
        let stop = *self.exit_reason.get_or_init(|| None);
        // It has ended, but children of its own may not have.
        self.process.kill();

        let (exit, used) = waited.map_err(|cause| format!("cannot wait for a program: {cause}"))?;
        Ok(Usage {
            exit,
            stop,
            cpu_ms: used.cpu_ms,
            wall_ms: self.wall_ms(),
            memory_kb: used.memory_kb,
            output_bytes: self.output_bytes(),
            left_unread: false,
        })
    }

    fn check(&self, all: &[Running]) {
        let used = self.process.measure().unwrap_or_default();

        if ABANDONED.load(Relaxed) {
            self.stop(Stop::Cancelled);
        } else if self.output_bytes() > self.limits.output_bytes {
            self.stop(Stop::Output);
        } else if used.memory_kb > self.limits.memory_kb + MEMORY_SLACK_KB {
            self.stop(Stop::Memory);
        } else if used.cpu_ms > self.limits.cpu_ms + self.overtime_ms {
            self.stop(Stop::Cpu);
        } else if self.is_blocked(used.cpu_ms, all) {
            self.stop(Stop::Wall);
        } else if fs::metadata(&self.stderr).is_ok_and(|file| file.len() > KEPT_STDERR_BYTES) {
            let _ = File::create(&self.stderr);
        }
    }

    fn is_blocked(&self, cpu_ms: u64, all: &[Running]) -> bool {
        let overtime_ms = cpu_ms.saturating_sub(self.limits.cpu_ms);
        let allowed_ms = self.limits.wall_ms() + self.earned_ms.load(Relaxed) + 2 * overtime_ms;
        if self.is_typed || self.wall_ms() <= allowed_ms {
            return false;
        }

        // On a busy machine, waiting for a core is not sleeping, whichever side of a dialogue waits.
        let starved_ms: u64 = all.iter().map(|running| running.process.starved_ms()).sum();
        self.wall_ms() > allowed_ms + starved_ms
    }

    fn wall_ms(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn output_bytes(&self) -> u64 {
        match self.stdout.get().map(File::metadata) {
            Some(Ok(file)) => file.len(),
            _ => self.relayed_bytes.load(Relaxed),
        }
    }
}
