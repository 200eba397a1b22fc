//! Lets an interactor decide whether a dialogue is right.

use super::{
    checker, clean_answer, helper, is_blank, Basis, Doubt, Execution, Judgement, Verdict, INPUT,
};
use crate::builder::Helper;
use crate::error::{At, Result};
use crate::process::{Job, Launcher, Stdin, Stop};
use crate::workspace::{Case, Language};
use std::fs;

/// The name of the file that it may write for a checker.
const RESULT: &str = "result";
/// Low enough that a spinning interactor is caught before the solution seems blocked.
const EXTRA_CPU_MS: u64 = 500;

#[derive(Clone)]
pub struct Interactor {
    pub helper: Helper,
    /// It judges the RESULT of a dialogue that the interactor has accepted.
    pub checker: Option<Helper>,
}

impl Interactor {
    pub(super) fn job(&self, launcher: &Launcher, case: &Case, solution: &Job) -> Result<Job> {
        // The last case's must not be judged again.
        let result = launcher.file(RESULT);
        fs::write(&result, "").at(&result)?;

        let mut files = vec![launcher.file(INPUT)];
        if self.helper.file.language == Language::Cpp || self.checker.is_some() {
            files.extend([result, clean_answer(launcher, case)?]);
        }

        let arguments = helper::file_arguments(&self.helper, &files);
        let mut job = helper::job(&self.helper, &arguments, Stdin::Empty);
        job.limits.cpu_ms = solution.limits.cpu_ms + EXTRA_CPU_MS;
        Ok(job)
    }

    /// The launcher has marked as dismissed the side that did not fail first.
    pub(super) fn decide<'a>(
        &'a self,
        launcher: &mut Launcher,
        case: &Case,
        solution: Execution<'a>,
        interactor: Execution<'a>,
    ) -> Result<Judgement<'a>> {
        let mut judgement = Judgement::of(solution);

        let is_dismissed = judgement.solution.usage.stop == Some(Stop::Dismissed);
        if is_dismissed || !judgement.verdict.is_failure() {
            match helper::verdict(&self.helper, &interactor)? {
                Verdict::Accepted if judgement.solution.usage.left_unread => judgement.decide(
                    Verdict::WrongAnswer,
                    "it printed more after the interactor had accepted",
                ),
                verdict => judgement.decide(verdict, "the interactor rejects it"),
            }
        }

        judgement.basis = Basis::Interactor(interactor);
        if judgement.verdict != Verdict::Accepted {
            return Ok(judgement);
        }

        let result = launcher.file(RESULT);
        match &self.checker {
            Some(checker) => {
                checker::decide(launcher, checker, case, Some(result), &mut judgement)?
            }
            None if is_blank(&result) => {}
            None => judgement.doubt = Some(Doubt::UncheckedResult),
        }
        Ok(judgement)
    }
}
