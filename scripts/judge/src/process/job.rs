//! What the runner asks of a launcher and what it gets back, each as one line of JSON.

use crate::formats::json::{self, Value};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_ms: u64,
    pub memory_kb: u64,
    pub output_bytes: u64,
}

impl Limits {
    /// Far enough over the CPU limit that only a sleeping or blocked program reaches it.
    pub fn wall_ms(self) -> u64 {
        2 * self.cpu_ms + 1000
    }
}

pub struct Job {
    /// Names the files that take its stdout and stderr.
    pub name: String,
    pub command: Vec<String>,
    pub stdin: Option<PathBuf>,
    pub limits: Limits,
    pub is_solution: bool,
    pub backtrace: bool,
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
    Dismissed,
}

const STOPS: [Stop; 5] = [Stop::Cpu, Stop::Wall, Stop::Memory, Stop::Output, Stop::Dismissed];

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub exit: Exit,
    pub stop: Option<Stop>,
    pub cpu_ms: u64,
    pub wall_ms: u64,
    pub memory_kb: u64,
    pub output_bytes: u64,
}

impl Job {
    pub(super) fn encode(&self) -> String {
        let command: Vec<_> = self.command.iter().map(|word| json::quote(word)).collect();
        let stdin = self.stdin.as_deref().map(Path::to_string_lossy);
        let Limits { cpu_ms, memory_kb, output_bytes } = self.limits;
        format!(
            "[{},[{}],{},{cpu_ms},{memory_kb},{output_bytes},{},{}]",
            json::quote(&self.name),
            command.join(","),
            stdin.map_or("null".into(), |path| json::quote(&path)),
            self.is_solution,
            self.backtrace
        )
    }

    pub(super) fn decode(value: &Value) -> Option<Self> {
        let [name, command, stdin, cpu, memory, output, is_solution, backtrace] = value.items()
        else {
            return None;
        };
        Some(Self {
            name: name.as_str()?.into(),
            command: command.items().iter().filter_map(Value::as_str).map(Into::into).collect(),
            stdin: stdin.as_str().map(Into::into),
            limits: Limits {
                cpu_ms: cpu.number()?,
                memory_kb: memory.number()?,
                output_bytes: output.number()?,
            },
            is_solution: *is_solution == Value::Bool(true),
            backtrace: *backtrace == Value::Bool(true),
        })
    }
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
        let broken = excesses.into_iter().find(|&(stop, over)| over || self.stop == Some(stop));
        broken.map(|(stop, _)| stop)
    }

    pub(super) fn encode(&self) -> String {
        let Self { cpu_ms, wall_ms, memory_kb, output_bytes, .. } = self;
        let (signalled, number) = match self.exit {
            Exit::Code(code) => (false, code),
            Exit::Signal(signal) => (true, signal),
        };
        let stop = STOPS.iter().position(|&stop| Some(stop) == self.stop).unwrap_or(STOPS.len());
        format!("[{signalled},{number},{stop},{cpu_ms},{wall_ms},{memory_kb},{output_bytes}]")
    }

    pub(super) fn decode(value: &Value) -> Option<Self> {
        let [signalled, number, stop, cpu, wall, memory, output] = value.items() else {
            return None;
        };
        Some(Self {
            exit: match signalled {
                Value::Bool(true) => Exit::Signal(number.number()?),
                _ => Exit::Code(number.number()?),
            },
            stop: STOPS.get(stop.number::<usize>()?).copied(),
            cpu_ms: cpu.number()?,
            wall_ms: wall.number()?,
            memory_kb: memory.number()?,
            output_bytes: output.number()?,
        })
    }
}
