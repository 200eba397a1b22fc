//! Lets an interactor decide whether a dialogue is right.

use super::{helper, Basis, Decider, Execution, Judgement, Verdict, INPUT};
use crate::builder::Helper;
use crate::error::{At, Result};
use crate::formats::text::is_blank;
use crate::process::{Job, Launcher, Stdin, Stop};
use crate::workspace::{Case, Language};
use std::fs;

/// The name of the file that it may write for a checker.
const RESULT: &str = "result";
/// Low enough that a spinning interactor is caught before the solution seems blocked.
const EXTRA_CPU_MS: u64 = 500;
const UNCHECKED_RESULT: &str =
    "the interactor wrote a RESULT, and there is no checker to judge it. Add the contest's checker";

impl Decider<'_> {
    pub(super) fn interactor_job(
        &self,
        launcher: &Launcher,
        interactor: &Helper,
        case: &Case,
        solution: &Job,
    ) -> Result<Job> {
        // The last case's must not be judged again.
        let result = launcher.file(RESULT);
        fs::write(&result, "").at(&result)?;

        let mut files = vec![launcher.file(INPUT)];
        if interactor.file.language == Language::Cpp || self.checker().is_some() {
            files.extend([result, case.answer_text()?.save_as(launcher.file("answer"))?]);
        }

        let arguments = helper::file_arguments(interactor, &files);
        let mut job = helper::job(interactor, &arguments, Stdin::Empty);
        job.limits.cpu_ms = solution.limits.cpu_ms + EXTRA_CPU_MS;
        Ok(job)
    }

    /// The launcher has marked as dismissed the side that did not fail first.
    pub(super) fn decide_dialogue<'j>(
        &'j self,
        launcher: &mut Launcher,
        interactor: &Helper,
        case: &Case,
        solution: Execution<'j>,
        other_side: Execution<'j>,
    ) -> Result<Judgement<'j>> {
        let mut judgement = Judgement::of(solution);

        let is_dismissed = judgement.solution.usage.stop == Some(Stop::Dismissed);
        if is_dismissed || !judgement.verdict.is_failure() {
            match helper::verdict(interactor, &other_side)? {
                Verdict::Accepted if judgement.solution.usage.left_unread => judgement.decide(
                    Verdict::WrongAnswer,
                    "it printed more after the interactor had accepted",
                ),
                verdict => judgement.decide(verdict, "the interactor rejects it"),
            }
        }

        judgement.basis = Basis::Interactor(other_side);
        if judgement.verdict != Verdict::Accepted {
            return Ok(judgement);
        }

        let result = launcher.file(RESULT);
        match self.checker() {
            Some(checker) => checker.decide(launcher, case, Some(result), &mut judgement)?,
            None if is_blank(&result) => {}
            None => judgement.decide(Verdict::Unsure, UNCHECKED_RESULT),
        }
        Ok(judgement)
    }
}
