//! Lets an interactor decide whether a dialogue is right.

use super::checker::{Checker, DECOY_ANSWER};
use super::helper::{probe_limits, LIMITS};
use super::ruling::{rule_on, Facts, Finding};
use super::{Call, DecidedBy, FinishedRun, JudgedRun, Verdict};
use crate::build::Helper;
use crate::formats::text::is_blank;
use crate::formats::{Text, TextKind};
use crate::process::{Exit, Launcher, Limits, Stop};
use crate::util::error::{unless_machine_failed, Fault, Result};
use crate::util::preview::Preview;
use crate::util::temp_file::TempFile;
use crate::workspace::{Case, Language};
use std::path::Path;
use std::sync::OnceLock;

/// Low enough that a spinning interactor is caught before the solution seems blocked.
const EXTRA_CPU_MS: u64 = 500;
const UNCHECKED_RESULT: &str =
    "the interactor wrote a RESULT, and there is no checker to judge it. Add the contest's checker";
const ACCEPTS_SILENCE: &str =
    "accepts a solution that prints nothing. Make it exit with 1 when its input ends too early";
const NEEDS_ANSWER: &str =
    "there is no expected output, and the interactor reads one. Add the .out";

pub struct Interactor<'a> {
    launcher: &'a Launcher,
    helper: Helper,
    /// Whether it gets RESULT and ANSWER after INPUT.
    takes_three_files: bool,
    /// It is tried once, on the first case that it accepts.
    accepts_silence: OnceLock<Result<bool>>,
}

/// Those of one run.
struct Files {
    input: TempFile,
    result: TempFile,
    answer: TempFile,
}

/// All that an interactor did: how it ended, and what it wrote.
#[derive(PartialEq)]
struct Reaction {
    exit: Exit,
    replies: String,
    result: String,
}

impl<'a> Interactor<'a> {
    pub fn new(launcher: &'a Launcher, helper: Helper, has_checker: bool) -> Self {
        let takes_three_files = has_checker || helper.file.language == Language::Cpp;
        Self { launcher, helper, takes_three_files, accepts_silence: OnceLock::new() }
    }

    /// Runs the solution against it. The launcher marks as cancelled the side that did not fail first.
    pub fn play(
        &self,
        solution: Call<'a>,
        case: &Case,
        checker: Option<&Checker>,
    ) -> Result<JudgedRun, Fault> {
        let limits = Limits { cpu_ms: solution.job.limits.cpu_ms + EXTRA_CPU_MS, ..LIMITS };
        let files = self.files(case, case.answer_text()?)?;
        let [run, interactor] = solution.run_against(self.call(&files, limits))?;

        let first_failure = run.failure().filter(|_| run.usage.stop != Some(Stop::Cancelled));
        let misses_answer = case.answer.is_none()
            && self.takes_three_files
            && interactor.broken_limit().is_none()
            && self.depends_on_answer(case, &run.stdout, limits)?;

        let ruling = match first_failure {
            // What it sent for want of an answer may have caused the crash.
            Some(_) if misses_answer => Verdict::Unsure.because(NEEDS_ANSWER),
            None if misses_answer => Verdict::Ran.because(NEEDS_ANSWER),
            Some(failure) => failure,
            None => match self.helper.verdict(&interactor)? {
                Verdict::Accepted if run.usage.left_unread => Verdict::WrongAnswer
                    .because("it printed more after the interactor had accepted"),
                Verdict::Accepted => {
                    return self.weigh_acceptance(case, run, interactor, files.result, checker)
                }
                rejection => rejection.because("the interactor rejects it"),
            },
        };
        Ok(JudgedRun::new(run, ruling, DecidedBy::Interactor(interactor)))
    }

    fn weigh_acceptance(
        &self,
        case: &Case,
        run: FinishedRun,
        interactor: FinishedRun,
        result: TempFile,
        checker: Option<&Checker>,
    ) -> Result<JudgedRun, Fault> {
        let limits = probe_limits(&interactor);
        let (mut finding, decided_by) = match checker {
            Some(checker) => {
                let (finding, checker) = checker.examine(case, &result)?;
                (finding, DecidedBy::InteractorAndChecker { interactor, result, checker })
            }
            None if is_blank(&result) => (Finding::Right, DecidedBy::Interactor(interactor)),
            None => {
                (Finding::Undecided(UNCHECKED_RESULT.into()), DecidedBy::Interactor(interactor))
            }
        };

        let accepts_silence =
            || self.accepts_silence.get_or_init(|| self.try_silence(case, limits, checker)).clone();
        if matches!(finding, Finding::Right) && (is_blank(&run.stdout) || accepts_silence()?) {
            finding = Finding::Undecided(format!("{}, {ACCEPTS_SILENCE}", self.helper.file));
        }
        Ok(JudgedRun::new(run, rule_on(finding, Facts::default()), decided_by))
    }

    /// Whether it, with its checker, accepts a solution that prints nothing.
    fn try_silence(&self, case: &Case, limits: Limits, checker: Option<&Checker>) -> Result<bool> {
        let files = self.files(case, case.answer_text()?)?;
        let run = self.call(&files, limits).run()?;

        Ok(match (run.failure(), checker) {
            (Some(_), _) => false,
            (None, Some(checker)) => {
                matches!(
                    unless_machine_failed(checker.examine(case, &files.result))?,
                    Ok((Finding::Right, _))
                )
            }
            (None, None) => is_blank(&files.result),
        })
    }

    /// Plays the solution's side to it again, with other ANSWERs. The solution does not run,
    /// since it may be random. The first and the last run show whether the interactor is.
    fn depends_on_answer(&self, case: &Case, said: &Path, limits: Limits) -> Result<bool> {
        let reaction_to = |answer: &[u8]| -> Result<Reaction> {
            let files = self.files(case, Text::of(answer, TextKind::Printed))?;
            let FinishedRun { usage, stdout, .. } =
                self.call(&files, limits).with_input(said)?.run()?;
            let (replies, result) =
                (Preview::of(&stdout)?.text(), Preview::of(&files.result)?.text());
            Ok(Reaction { exit: usage.exit, replies, result })
        };

        // A dialogue mostly ends with the solution's answer, as in `! 42`.
        let said = Preview::of(said)?.text();
        let last_line = said.lines().last().unwrap_or_default().trim_start_matches(['!', ' ']);
        let last_word = last_line.split_whitespace().last().unwrap_or_default();

        let without_answer = reaction_to(b"")?;
        for other in [DECOY_ANSWER, last_line.as_bytes(), last_word.as_bytes()] {
            if reaction_to(other)? != without_answer {
                return Ok(reaction_to(b"")? == without_answer);
            }
        }
        Ok(false)
    }

    fn files(&self, case: &Case, answer: Text) -> Result<Files> {
        Ok(Files {
            input: self.launcher.file_with(Text::open(&case.input, TextKind::Saved)?)?,
            result: self.launcher.file_with(Text::of(b"", TextKind::Printed))?,
            answer: self.launcher.file_with(answer)?,
        })
    }

    fn call(&self, Files { input, result, answer }: &Files, limits: Limits) -> Call<'a> {
        let files: &[&Path] =
            if self.takes_three_files { &[input, result, answer] } else { &[input] };
        self.helper.call_with(self.launcher, files, limits)
    }
}
