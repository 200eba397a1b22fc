//! Lets an interactor decide whether a dialogue is right.

use super::{helper, Basis, Execution, Judgement, Verdict};
use crate::builder::Helper;
use crate::error::Result;
use crate::process::{Job, Launcher, Stdin};
use crate::workspace::Language;
use std::path::PathBuf;

/// Low enough that a spinning interactor is caught before the solution seems blocked.
const EXTRA_CPU_MS: u64 = 500;

#[derive(Clone)]
pub struct Interactor {
    pub helper: Helper,
}

impl Interactor {
    pub(super) fn job(&self, launcher: &Launcher, input: PathBuf, solution: &Job) -> Result<Job> {
        let mut files = vec![input];
        // testlib does not start without a file that it may write.
        if self.helper.file.language == Language::Cpp {
            files.push(launcher.file("interactor.log"));
        }

        let arguments = helper::file_arguments(&self.helper, &files);
        let mut job = helper::job(&self.helper, &arguments, Stdin::Empty);
        job.limits.cpu_ms = solution.limits.cpu_ms + EXTRA_CPU_MS;
        Ok(job)
    }

    /// The launcher has marked as dismissed the side that did not fail first.
    pub(super) fn decide<'a>(
        &'a self,
        solution: Execution<'a>,
        interactor: Execution<'a>,
    ) -> Result<Judgement<'a>> {
        let mut judgement = Judgement::of(solution);

        if !judgement.verdict.is_failure() {
            match helper::verdict(&self.helper, &interactor)? {
                Verdict::Accepted if judgement.solution.usage.left_unread => judgement.decide(
                    Verdict::WrongAnswer,
                    "it printed more after the interactor had accepted",
                ),
                verdict => judgement.decide(verdict, "the interactor rejects it"),
            }
        }

        judgement.basis = Basis::Interactor(interactor);
        Ok(judgement)
    }
}
