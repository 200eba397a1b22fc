//! Lets an interactor decide whether a dialogue is right.

use super::checker::DECOY_ANSWER;
use super::{helper, DecidedBy, Decider, FinishedRun, JudgedRun, Verdict, INPUT};
use crate::build::Helper;
use crate::formats::text::is_blank;
use crate::process::{Exit, Job, Launcher, Stdin, Stop};
use crate::util::error::{At, Result};
use crate::util::preview::Preview;
use crate::workspace::{Case, Language};
use std::fs;
use std::path::Path;

/// The name of the file that it may write for a checker.
const RESULT: &str = "result";
const ANSWER: &str = "answer";
/// Low enough that a spinning interactor is caught before the solution seems blocked.
const EXTRA_CPU_MS: u64 = 500;
const UNCHECKED_RESULT: &str =
    "the interactor wrote a RESULT, and there is no checker to judge it. Add the contest's checker";
const NEEDS_ANSWER: &str =
    "there is no expected output, and the interactor reads one. Add the .out";

/// All that an interactor did: how it ended, and what it wrote.
#[derive(PartialEq)]
struct Reaction {
    exit: Exit,
    texts: [String; 2],
}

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
        if self.gets_answer(interactor) {
            files.extend([result, case.answer_text()?.save_as(launcher.file(ANSWER))?]);
        }

        let arguments = helper::file_arguments(interactor, &files);
        let mut job = helper::job(interactor, &arguments, Stdin::Empty);
        job.limits.cpu_ms = solution.limits.cpu_ms + EXTRA_CPU_MS;
        Ok(job)
    }

    fn gets_answer(&self, interactor: &Helper) -> bool {
        interactor.file.language == Language::Cpp || self.checker().is_some()
    }

    /// The launcher has marked as cancelled the side that did not fail first.
    pub(super) fn decide_dialogue<'j>(
        &'j self,
        launcher: &mut Launcher,
        interactor: &Helper,
        case: &Case,
        solution: FinishedRun<'j>,
        other_side: FinishedRun<'j>,
    ) -> Result<JudgedRun<'j>> {
        let mut judged = JudgedRun::of(solution);

        let is_cancelled = judged.solution.usage.stop == Some(Stop::Cancelled);
        let has_failed_first = judged.verdict.is_failure() && !is_cancelled;

        let may_miss_answer = case.answer.is_none()
            && self.gets_answer(interactor)
            && other_side.broken_limit().is_none();
        if may_miss_answer && depends_on_answer(launcher, &other_side, &judged.solution.files.said)?
        {
            // What it sent for want of an answer may have caused a crash.
            judged.decide(
                if has_failed_first { Verdict::Unsure } else { Verdict::Ran },
                NEEDS_ANSWER,
            );
            judged.decided_by = DecidedBy::Interactor(other_side);
            return Ok(judged);
        }

        if !has_failed_first {
            match helper::verdict(interactor, &other_side)? {
                Verdict::Accepted if judged.solution.usage.left_unread => judged.decide(
                    Verdict::WrongAnswer,
                    "it printed more after the interactor had accepted",
                ),
                verdict => judged.decide(verdict, "the interactor rejects it"),
            }
        }

        judged.decided_by = DecidedBy::Interactor(other_side);
        if judged.verdict != Verdict::Accepted {
            return Ok(judged);
        }

        let result = launcher.file(RESULT);
        match self.checker() {
            Some(checker) => checker.decide(launcher, case, Some(result), &mut judged)?,
            None if is_blank(&result) => {}
            None => judged.decide(Verdict::Unsure, UNCHECKED_RESULT),
        }
        Ok(judged)
    }
}

/// Plays the solution's side to the interactor again, with other ANSWERs. The solution does not run,
/// since it may be random. The first and the last run show whether the interactor is.
fn depends_on_answer(
    launcher: &mut Launcher,
    interactor: &FinishedRun,
    said: &Path,
) -> Result<bool> {
    let (answer_file, result_file) = (launcher.file(ANSWER), launcher.file(RESULT));
    let job =
        Job { name: "probe".into(), stdin: Stdin::File(said.into()), ..interactor.job.clone() };
    let result = fs::read(&result_file).at(&result_file)?;

    let mut reaction_to = |answer: &[u8]| -> Result<Reaction> {
        fs::write(&answer_file, answer).at(&answer_file)?;
        let exit = launcher.run(&job)?.exit;
        let [replies, result] =
            [&launcher.output_files(&job.name).stdout, &result_file].map(|file| Preview::of(file));
        Ok(Reaction { exit, texts: [replies?.text(), result?.text()] })
    };

    // A dialogue mostly ends with the solution's answer, as in `! 42`.
    let said = Preview::of(said)?.text();
    let last_line = said.lines().last().unwrap_or_default().trim_start_matches(['!', ' ']);
    let last_word = last_line.split_whitespace().last().unwrap_or_default();

    let without_answer = reaction_to(b"")?;
    let mut differs = false;
    for other in [DECOY_ANSWER, last_line.as_bytes(), last_word.as_bytes()] {
        differs = differs || reaction_to(other)? != without_answer;
    }
    let depends = differs && reaction_to(b"")? == without_answer;

    fs::write(&result_file, result).at(&result_file)?;
    Ok(depends)
}
