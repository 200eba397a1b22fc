//! Runs a problem's own programs, whose faults must never be blamed on the solution.

use super::outcome::{self, Verdict};
use crate::builder::Program;
use crate::error::Result;
use crate::process::{Exit, Job, Limits, Sandbox, Usage};
use std::path::Path;

const LIMITS: Limits = Limits { cpu_ms: 5000, memory_kb: 2048 * 1024, output_bytes: 256 << 20 };

pub fn job(role: &str, program: &Program, arguments: &[String], stdin: Option<&Path>) -> Job {
    let command = [&program.command, arguments].concat();
    Job {
        name: role.into(),
        command,
        stdin: stdin.map(Into::into),
        limits: LIMITS,
        is_solution: false,
        backtrace: false,
    }
}

/// An error that names the helper, unless it exited with 0 within its limits.
pub fn require_success(
    sandbox: &Sandbox,
    program: &Program,
    job: &Job,
    usage: &Usage,
) -> Result<()> {
    let Some((_, reason)) = outcome::failure(sandbox, job, usage) else {
        return Ok(());
    };
    let mut message = format!("the {}, {}, failed: {reason}", job.name, program.label);
    if !reason.starts_with("panicked") {
        let stderr = outcome::stderr_of(sandbox, &job.name);
        for line in stderr.lines().skip(stderr.lines().count().saturating_sub(8)) {
            message.extend("\n  ".chars().chain(line.chars().take(200)));
        }
    }
    Err(message)
}

/// What a checker or an interactor decided.
pub fn ruling(sandbox: &Sandbox, program: &Program, job: &Job, usage: &Usage) -> Result<Verdict> {
    match (usage.exit, usage.broken_limit(job.limits)) {
        (Exit::Code(1), None) => Ok(Verdict::WrongAnswer),
        (Exit::Code(2), None) => Ok(Verdict::PresentationError),
        _ => require_success(sandbox, program, job, usage).map(|()| Verdict::Accepted),
    }
}
