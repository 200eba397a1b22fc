//! What judging one case gives.

use super::excerpt::{Excerpt, Preview};
use crate::process::{Exit, Job, Sandbox, Stop, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    Ran,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Ran => "RAN",
        }
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Ran)
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub time_ms: u64,
    pub memory_kb: u64,
    pub reason: String,
    /// What to show below the verdict, in order.
    pub evidence: Vec<Evidence>,
}

pub enum Evidence {
    Text(&'static str, Preview),
    /// What the user ran the case to see, and so is given more of the screen.
    LongText(&'static str, Preview),
    Difference {
        expected: Excerpt,
        actual: Excerpt,
    },
    Hint(String),
}

/// Why a program failed whatever its output: a broken limit, or a crash.
pub fn failure(sandbox: &Sandbox, job: &Job, usage: &Usage) -> Option<(Verdict, String)> {
    let limits = job.limits;
    let crashed = usage.exit != Exit::Code(0) && usage.stop.is_none();
    let stderr = if crashed { stderr_of(sandbox, &job.name) } else { String::new() };
    // The stack may fill the memory limit, and then the overflow is the more useful thing to say.
    if stderr.contains("has overflowed its stack") {
        return Some((
            Verdict::RuntimeError,
            "stack overflow: the recursion is too deep or endless".into(),
        ));
    }
    Some(match usage.broken_limit(limits) {
        Some(Stop::Cpu) => {
            (Verdict::TimeLimit, format!("over the time limit of {} ms", limits.cpu_ms))
        }
        Some(Stop::Wall) => (
            Verdict::TimeLimit,
            format!(
                "asleep or blocked: not done after {} ms, with {} ms of CPU time",
                usage.wall_ms, usage.cpu_ms
            ),
        ),
        Some(Stop::Memory) => (
            Verdict::MemoryLimit,
            format!("over the memory limit of {} MB", limits.memory_kb / 1024),
        ),
        Some(Stop::Output) => {
            (Verdict::OutputLimit, format!("printed more than {} MB", limits.output_bytes >> 20))
        }
        _ if crashed => (Verdict::RuntimeError, super::crash::explain(usage.exit, &stderr)),
        _ => return None,
    })
}

/// The two ends of what a job wrote to stderr.
pub fn stderr_of(sandbox: &Sandbox, job: &str) -> String {
    Preview::of(&sandbox.stderr(job)).map(|file| file.text()).unwrap_or_default()
}
