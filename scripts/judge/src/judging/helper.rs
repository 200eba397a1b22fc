//! What a helper's finished run means. A helper's failure is never the solution's fault.

use super::{Call, FinishedRun, Ruling, Verdict};
use crate::build::Helper;
use crate::process::{Exit, Launcher, Limits, TRAPS};
use crate::util::error::{Fault, Result};
use crate::workspace::{Language, Role};
use std::path::Path;

pub const LIMITS: Limits = Limits { cpu_ms: 5000, memory_kb: 2 << 20, output_bytes: 256 << 20 };
const PROBE_CPU_MS: u64 = 300;
const QUOTED_STDERR_LINES: usize = 8;
/// What a helper with testlib exits with when it gives points.
const POINTS: Exit = Exit::Code(7);

/// For a run on odd files. A sound helper may loop forever on those, and nobody should wait for that.
pub(super) fn probe_limits(usual: &FinishedRun) -> Limits {
    Limits { cpu_ms: LIMITS.cpu_ms.min(PROBE_CPU_MS + 3 * usual.usage.cpu_ms), ..LIMITS }
}

impl Helper {
    /// Its arguments are these files, which are the launcher's.
    pub(super) fn call_with<'a>(
        &self,
        launcher: &'a Launcher,
        files: &[&Path],
        limits: Limits,
    ) -> Call<'a> {
        let arguments = files.iter().map(|file| self.path_to(file));
        Call::new(launcher, &self.program, limits).with_arguments(arguments)
    }

    /// A program from MinGW can lose the Hangul in a whole path, so C++ gets a short one.
    pub fn path_to(&self, file: &Path) -> String {
        match self.file.language {
            Language::Cpp => Launcher::seen_by_job(file).display().to_string(),
            Language::Rust | Language::Python => file.display().to_string(),
        }
    }

    /// What a checker or an interactor decided.
    pub(super) fn verdict(&self, run: &FinishedRun) -> Result<Verdict, Fault> {
        match (run.usage.exit, run.broken_limit()) {
            (Exit::Code(1), None) => Ok(Verdict::WrongAnswer),
            (Exit::Code(2), None) => Ok(Verdict::PresentationError),
            (POINTS, None) if self.file.language == Language::Cpp => Err(Fault::Program(format!(
                "{}, gave points and no verdict, so the case is not judged:{}",
                self.file,
                end_of_stderr(run)
            ))),
            _ => self.require_success(run).map(|()| Verdict::Accepted),
        }
    }

    /// Whether its overflow checks have ended it. In C++, only a brute has them.
    pub fn has_overflowed(&self, run: &FinishedRun) -> bool {
        match self.file.language {
            Language::Rust => {
                run.failure().is_some() && run.panic().is_some_and(|panic| panic.is_overflow())
            }
            Language::Cpp => self.file.role == Role::Brute && TRAPS.contains(&run.usage.exit),
            Language::Python => false,
        }
    }

    pub fn require_success(&self, run: &FinishedRun) -> Result<(), Fault> {
        match self.cause_of_failure(run) {
            Some(cause) => Err(Fault::Program(format!("{}, failed: {cause}", self.file))),
            None => Ok(()),
        }
    }

    pub fn cause_of_failure(&self, run: &FinishedRun) -> Option<String> {
        let Ruling { verdict, reason } = run.failure()?;

        Some(match (self.file.is_borrowed(), verdict) {
            // A panic's message is in the reason already.
            (false, _) if run.panic().is_some() => reason,
            _ if self.has_overflowed(run) => "an integer overflows in it".into(),
            (false, _) => reason + &end_of_stderr(run),
            // A traceback or a failed assertion would quote its source.
            (true, Verdict::RuntimeError) => run.how_it_exited(),
            (true, _) => reason,
        })
    }
}

/// Its last lines, indented, for an error message.
fn end_of_stderr(run: &FinishedRun) -> String {
    let stderr = run.stderr_text();
    let skipped = stderr.lines().count().saturating_sub(QUOTED_STDERR_LINES);
    stderr.lines().skip(skipped).map(|line| format!("\n  {line:.200}")).collect()
}
