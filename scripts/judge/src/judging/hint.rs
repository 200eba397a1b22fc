//! Likely causes of a failure. A hint never changes a verdict.

use super::crash::Panic;
use super::outcome::{stderr_of, Evidence, Outcome, Verdict};
use super::{Judge, SOLUTION};
use crate::process::Sandbox;
use crate::workspace::cases::Case;
use crate::workspace::problem::Problem;

pub fn tolerance(problem: &Problem) -> Evidence {
    Evidence::Hint(format!(
        "only nearby decimals differ. If the problem allows an error (스페셜 저지), set \
         float-tolerance to it in {}",
        problem.label("Cargo.toml")
    ))
}

pub fn flush() -> Evidence {
    Evidence::Hint(
        "both sides seem to be waiting. Flush after each line that you write, and never \
         read all of stdin at once"
            .into(),
    )
}

impl Judge<'_> {
    /// Tries a wrong answer's case in a debug build, where a silent overflow is a panic.
    pub fn add_debug_hint(&self, sandbox: &mut Sandbox, case: &Case, outcome: &mut Outcome) {
        if outcome.verdict == Verdict::WrongAnswer && !self.debug {
            outcome.evidence.extend(self.debug_panic(sandbox, case).map(Evidence::Hint));
        }
    }

    fn debug_panic(&self, sandbox: &mut Sandbox, case: &Case) -> Option<String> {
        let build = || self.builder.solution(self.problem, true).ok()?.ok();
        let program = self.debug_build.get_or_init(build).as_ref()?;
        let (_, jobs) = self.jobs(sandbox, case, program, true).ok()?;
        let usage = sandbox.run_together(&Vec::from_iter(&jobs)).ok()?[0];
        let stderr = stderr_of(sandbox, SOLUTION);
        // A solution that only choked on its interactor's goodbye has nothing to tell.
        let panic = Panic::find(&stderr).filter(|_| usage.stop.is_none())?;
        Some(format!("{} at {}", panic.message, panic.line(&program.label)))
    }
}
