//! Runs a checker: on the output, and on the other files that `trust` asks about.

use super::helper::LIMITS;
use super::ruling::Finding;
use super::trust::{trust, Claim, Probe, Trust};
use super::{FinishedRun, Verdict};
use crate::build::Helper;
use crate::formats::{Text, TextKind};
use crate::process::{Launcher, Limits};
use crate::util::error::{Fault, Result};
use crate::util::temp_file::TempFile;
use crate::workspace::{Case, Problem};
use std::path::Path;
use std::sync::OnceLock;
use CheckerFile::{AnswerOf, Bytes, Output};

/// No problem asks for this output.
const NONSENSE: &[u8] = b"?nonsense! @#$ ~\n";
/// A sound checker may loop forever on such an output, and nobody should wait for that.
const NONSENSE_CPU_MS: u64 = 300;
/// A helper that takes this for the answer finds hardly any output equal to it, or as good.
pub(super) const DECOY_ANSWER: &[u8] = b"999999937\n";
/// How many of the stored cases a probe tries.
const TRIED_CASES: usize = 10;

const ORDER: &str = "Make it read INPUT OUTPUT ANSWER (not Baekjoon's INPUT ANSWER OUTPUT), \
    and exit with 1 on a wrong output";
const NO_ANSWER_ACCEPTED: &str = "rejects this output, but it accepts no expected output either. \
    Import the samples, or write a checker of your own";
const ONE_ORDER: &str = "accepts this output in only one order of its files";
const NEEDS_ANSWER: &str = "there is no expected output, and the checker needs one";

pub struct Checker<'a> {
    launcher: &'a Launcher,
    problem: &'a Problem,
    pub helper: Helper,
    accepts_nonsense: OnceLock<Result<bool>>,
    accepts_a_stored_answer: OnceLock<Result<bool>>,
    needs_a_stored_answer: OnceLock<Result<bool>>,
}

/// What a checker is given as its OUTPUT or its ANSWER.
#[derive(Clone, Copy)]
enum CheckerFile<'a> {
    Output(&'a Path),
    AnswerOf(&'a Case),
    Bytes(&'a [u8]),
}

impl<'a> Checker<'a> {
    pub fn new(launcher: &'a Launcher, problem: &'a Problem, helper: Helper) -> Self {
        Self {
            launcher,
            problem,
            helper,
            accepts_nonsense: OnceLock::new(),
            accepts_a_stored_answer: OnceLock::new(),
            needs_a_stored_answer: OnceLock::new(),
        }
    }

    /// It is asked once: about the problem's smallest case, or about `other` if there is none.
    pub(super) fn accepts_nonsense(&self, other: &Case) -> Result<bool> {
        let ask = || {
            let cases = self.problem.cases.iter().chain([other]);
            let smallest = cases.min_by_key(|case| (case.answer.is_none(), case.input_bytes()));
            let case = smallest.unwrap_or(other);

            let limits = Limits { cpu_ms: NONSENSE_CPU_MS, ..LIMITS };
            let run = self.run(case, Bytes(NONSENSE), AnswerOf(case), limits)?;
            Ok(self.helper.verdict(&run).ok() == Some(Verdict::Accepted))
        };
        self.accepts_nonsense.get_or_init(ask).clone()
    }

    /// Why no verdict of it counts, as far as it has been tried.
    pub(super) fn known_flaw(&self) -> Option<String> {
        let accepts_nonsense = self.accepts_nonsense.get() == Some(&Ok(true));
        accepts_nonsense.then(|| format!("{}, accepts a nonsense output", self.helper.file))
    }

    /// Also returns the run in which it judged this output.
    pub(super) fn examine(
        &self,
        case: &Case,
        output: &Path,
    ) -> Result<(Finding, FinishedRun), Fault> {
        let run = self.run(case, Output(output), AnswerOf(case), LIMITS)?;
        let verdict = self.helper.verdict(&run);

        let claim = Claim {
            verdict: verdict.as_ref().ok().copied(),
            is_borrowed: self.helper.file.is_borrowed(),
            has_answer: case.answer.is_some(),
        };
        let in_doubt =
            |cause: &str| Finding::CheckerInDoubt(format!("{}, {cause}", self.helper.file));

        let finding = match trust(claim, |probe| self.probe(probe, case, Output(output), claim))? {
            Trust::Counts => match verdict? {
                Verdict::Accepted => Finding::Right,
                rejection => Finding::Wrong(rejection.because("the checker rejects it")),
            },
            Trust::AcceptsNonsense => in_doubt(&format!("accepts a nonsense output. {ORDER}")),
            Trust::MayTakeAnotherOrder => in_doubt(&format!("{ONE_ORDER}. {ORDER}")),
            Trust::AcceptsNoAnswer => in_doubt(NO_ANSWER_ACCEPTED),
            Trust::NeedsTheMissingAnswer => Finding::Unchecked(NEEDS_ANSWER),
        };
        Ok((finding, run))
    }

    fn probe(&self, probe: Probe, case: &Case, output: CheckerFile, claim: Claim) -> Result<bool> {
        let answer = AnswerOf(case);

        match probe {
            Probe::AcceptsNonsense => self.accepts_nonsense(case),
            Probe::AcceptsTheAnswer => self.accepts(case, answer, answer),
            Probe::AcceptsAStoredAnswer => self.accepts_a_stored_answer(),
            Probe::AcceptsSwappedFiles => self.accepts(case, answer, output),
            Probe::AcceptsWithoutTheAnswer => self.accepts(case, output, Bytes(NONSENSE)),
            Probe::DependsOnAnswer => {
                // The ANSWER that is the likeliest to change what it said with an empty one.
                let other = match claim.verdict {
                    Some(Verdict::Accepted) => Bytes(DECOY_ANSWER),
                    _ => output,
                };
                Ok(self.needs_a_stored_answer()?
                    || self.verdict_on(case, output, other)? != claim.verdict)
            }
        }
    }

    fn accepts_a_stored_answer(&self) -> Result<bool> {
        let accepts = |case: &Case| self.accepts(case, AnswerOf(case), AnswerOf(case));
        self.accepts_a_stored_answer.get_or_init(|| self.any_answered_case(accepts)).clone()
    }

    fn needs_a_stored_answer(&self) -> Result<bool> {
        let needs = |case: &Case| {
            let answer = AnswerOf(case);
            Ok(self.verdict_on(case, answer, answer)?
                != self.verdict_on(case, answer, Bytes(b""))?)
        };
        self.needs_a_stored_answer.get_or_init(|| self.any_answered_case(needs)).clone()
    }

    fn any_answered_case(&self, holds: impl Fn(&Case) -> Result<bool>) -> Result<bool> {
        let answered = self.problem.cases.iter().filter(|case| case.answer.is_some());

        for case in answered.take(TRIED_CASES) {
            if holds(case)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn accepts(&self, case: &Case, output: CheckerFile, answer: CheckerFile) -> Result<bool> {
        Ok(self.verdict_on(case, output, answer)? == Some(Verdict::Accepted))
    }

    /// `None` when the checker fails.
    fn verdict_on(
        &self,
        case: &Case,
        output: CheckerFile,
        answer: CheckerFile,
    ) -> Result<Option<Verdict>> {
        Ok(self.helper.verdict(&self.run(case, output, answer, LIMITS)?).ok())
    }

    fn run(
        &self,
        case: &Case,
        output: CheckerFile,
        answer: CheckerFile,
        limits: Limits,
    ) -> Result<FinishedRun> {
        let input = self.launcher.file_with(Text::open(&case.input, TextKind::Saved)?)?;
        let (output, answer) = (self.copy_of(output)?, self.copy_of(answer)?);
        self.helper.call_with(self.launcher, &[&input, &output, &answer], limits).run()
    }

    /// A collection's own site trims both texts, and its checkers were only ever tried so.
    fn copy_of(&self, file: CheckerFile) -> Result<TempFile> {
        let text = match file {
            Output(file) => Text::open(file, TextKind::Printed)?,
            AnswerOf(case) => case.answer_text()?,
            Bytes(bytes) => Text::of(bytes, TextKind::Printed),
        };

        match self.helper.file.is_borrowed() {
            true => self.launcher.file_with_trimmed(text),
            false => self.launcher.file_with(text),
        }
    }
}
