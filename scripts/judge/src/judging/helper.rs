//! Runs a problem's helpers. A helper's failure is an error, and never the solution's fault.

use super::{FinishedRun, Verdict};
use crate::build::Helper;
use crate::process::{Exit, Job, JobKind, Launcher, Limits, Stdin};
use crate::util::error::Result;
use crate::workspace::Language;
use std::ffi::OsStr;
use std::path::PathBuf;

pub const LIMITS: Limits = Limits { cpu_ms: 5000, memory_kb: 2 << 20, output_bytes: 256 << 20 };
const QUOTED_STDERR_LINES: usize = 8;
/// What a helper with testlib exits with when it gives points.
const POINTS: Exit = Exit::Code(7);

/// What a generator or a brute gave. A failure comes with a sentence that names the helper.
pub enum HelperOutput {
    /// The file with its output.
    Printed(PathBuf),
    Crashed(String),
    BrokeALimit(String),
}

/// An error is the machine's, and not the helper's.
pub fn output(
    launcher: &mut Launcher,
    helper: &Helper,
    arguments: &[String],
    stdin: Stdin,
    limits: Limits,
) -> Result<HelperOutput> {
    let run = run(launcher, helper, Job { limits, ..job(helper, arguments, stdin) })?;

    Ok(match require_success(helper, &run) {
        Ok(()) => HelperOutput::Printed(run.files.stdout),
        Err(cause) if run.broken_limit().is_some() => HelperOutput::BrokeALimit(cause),
        Err(cause) => HelperOutput::Crashed(cause),
    })
}

/// Files of the launcher's folder, as the helper's arguments.
///
/// A program from MinGW can lose the Hangul in a whole path, so C++ gets short ones.
pub(super) fn file_arguments(helper: &Helper, files: &[PathBuf]) -> Vec<PathBuf> {
    match helper.file.language {
        Language::Cpp => files.iter().map(|file| Launcher::seen_by_job(file)).collect(),
        Language::Rust | Language::Python => files.into(),
    }
}

pub(super) fn job(helper: &Helper, arguments: &[impl AsRef<OsStr>], stdin: Stdin) -> Job {
    let mut command = helper.program.command.clone();
    command.extend(arguments.iter().map(|argument| argument.as_ref().to_string_lossy().into()));

    Job {
        name: helper.file.role.name().into(),
        kind: JobKind::Helper,
        command,
        stdin,
        limits: LIMITS,
    }
}

pub(super) fn run<'a>(
    launcher: &mut Launcher,
    helper: &'a Helper,
    job: Job,
) -> Result<FinishedRun<'a>> {
    let usage = launcher.run(&job)?;
    Ok(FinishedRun::new(launcher, &helper.program, job, usage))
}

/// What a checker or an interactor decided.
pub(super) fn verdict(helper: &Helper, run: &FinishedRun) -> Result<Verdict> {
    match (run.usage.exit, run.broken_limit()) {
        (Exit::Code(1), None) => Ok(Verdict::WrongAnswer),
        (Exit::Code(2), None) => Ok(Verdict::PresentationError),
        (POINTS, None) if helper.file.language == Language::Cpp => bail!(
            "{}, gave points and no verdict, so the case is not judged:{}",
            helper.file,
            end_of_stderr(run)
        ),
        _ => require_success(helper, run).map(|()| Verdict::Accepted),
    }
}

fn require_success(helper: &Helper, run: &FinishedRun) -> Result {
    let Some((verdict, mut reason)) = run.failure() else { return Ok(()) };

    // A traceback or a failed assertion would quote its source.
    if helper.file.is_borrowed() {
        let cause = if verdict == Verdict::RuntimeError { run.how_it_exited() } else { reason };
        bail!("{}, failed: {cause}", helper.file);
    }

    // A panic's message is in the reason already.
    if run.panic().is_none() {
        reason += &end_of_stderr(run);
    }

    bail!("{}, failed: {reason}", helper.file)
}

/// Its last lines, indented, for an error message.
fn end_of_stderr(run: &FinishedRun) -> String {
    let stderr = run.stderr_text();
    let skipped = stderr.lines().count().saturating_sub(QUOTED_STDERR_LINES);
    stderr.lines().skip(skipped).map(|line| format!("\n  {line:.200}")).collect()
}
