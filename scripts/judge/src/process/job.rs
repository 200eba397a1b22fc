//! What the runner asks of a launcher, and what it gets back.

use std::path::PathBuf;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_ms: u64,
    pub memory_kb: u64,
    pub output_bytes: u64,
}

impl Limits {
    pub fn plus(self, cpu_ms: u64, memory_kb: u64) -> Self {
        Self { cpu_ms: self.cpu_ms + cpu_ms, memory_kb: self.memory_kb + memory_kb, ..self }
    }

    /// Far enough over the CPU limit that only a sleeping or blocked program reaches it.
    pub fn wall_ms(self) -> u64 {
        2 * self.cpu_ms + 1000
    }
}

#[derive(Clone, PartialEq)]
pub enum Stdin {
    Empty,
    File(PathBuf),
    /// What the user types at the terminal. Waiting for it is never a timeout.
    Typed,
}

#[derive(Clone, Copy, PartialEq)]
pub enum JobKind {
    /// Its memory is measured exactly.
    Solution,
    /// The same, and a panic prints a backtrace.
    DebugSolution,
    /// It starts faster, but its peak memory may include the server's.
    Helper,
}

/// One program to run.
#[derive(Clone)]
pub struct Job {
    pub kind: JobKind,
    pub command: Vec<String>,
    pub stdin: Stdin,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    pub limits: Limits,
    /// How much CPU time it may use after it has broken that limit.
    pub overtime_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Code(i32),
    Signal(i32),
}

/// Why the launcher killed a program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Cpu,
    Wall,
    Memory,
    Output,
    /// The other side of the dialogue had already failed.
    Cancelled,
}

/// What a process has used so far.
#[derive(Clone, Copy, Default)]
pub(super) struct UsedSoFar {
    pub cpu_ms: u64,
    pub memory_kb: u64,
}

/// How a job ended, and what it used.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub exit: Exit,
    pub stop: Option<Stop>,
    pub cpu_ms: u64,
    pub wall_ms: u64,
    pub memory_kb: u64,
    pub output_bytes: u64,
    /// It printed something that its interactor never read.
    pub left_unread: bool,
}

impl Usage {
    /// The limit that the program broke, whether or not it ended before it could be stopped.
    pub fn broken_limit(&self, limits: Limits) -> Option<Stop> {
        let excesses = [
            (Stop::Output, self.output_bytes > limits.output_bytes),
            (Stop::Memory, self.memory_kb > limits.memory_kb),
            (Stop::Cpu, self.cpu_ms > limits.cpu_ms),
            (Stop::Wall, false),
        ];

        for (limit, is_over) in excesses {
            if is_over || self.stop == Some(limit) {
                return Some(limit);
            }
        }
        None
    }
}
