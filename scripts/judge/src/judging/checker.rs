//! Runs a checker: on the output, and on the other files that `trust` asks about.

use super::helper::{probe_limits, LIMITS};
use super::ruling::Finding;
use super::trust::{flaw_of, trust, Claim, Flaw, Probe, Trust};
use super::{FinishedRun, Verdict};
use crate::build::Helper;
use crate::formats::text::is_blank;
use crate::formats::{Text, TextKind};
use crate::process::{Launcher, Limits};
use crate::util::error::{unless_machine_failed, Fault, Result};
use crate::util::preview::Preview;
use crate::util::temp_file::TempFile;
use crate::workspace::{Case, Problem};
use std::path::Path;
use std::sync::OnceLock;
use CheckerFile::{AnswerOf, Bytes, Output};

/// No problem asks for this output.
const NONSENSE: &[u8] = b"?nonsense! @#$ ~\n";
/// A helper that takes this for the answer finds hardly any output equal to it, or as good.
pub(super) const DECOY_ANSWER: &[u8] = b"999999937\n";
/// How many of the stored cases a probe tries.
const TRIED_CASES: usize = 10;
/// On a larger input, a checker that runs out of time may only be slow.
const SMALL_INPUT_BYTES: u64 = 100_000;

const ORDER: &str = "Make it read INPUT OUTPUT ANSWER (not Baekjoon's INPUT ANSWER OUTPUT), \
    and exit with 1 on a wrong output";
const NO_ANSWER_ACCEPTED: &str = "rejects this output, but it accepts no expected output either. \
    Import the samples, or write a checker of your own";
const REJECTS_NOTHING: &str = "rejects no wrong output, except by crashing. \
    Make it exit with 1 on a wrong output, and on an empty one";
const ONE_ORDER: &str = "accepts this output in only one order of its files";
const NEEDS_ANSWER: &str = "there is no expected output, and the checker needs one";

pub struct Checker<'a> {
    launcher: &'a Launcher,
    problem: &'a Problem,
    pub helper: Helper,
    flaw: OnceLock<Result<Option<Flaw>>>,
    /// How it failed, once it has run out of time on a small input. It is not asked again.
    endless_loop: OnceLock<Fault>,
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
            flaw: OnceLock::new(),
            endless_loop: OnceLock::new(),
            accepts_a_stored_answer: OnceLock::new(),
            needs_a_stored_answer: OnceLock::new(),
        }
    }

    /// Tries it on wrong outputs, if the problem has an answer to make those from.
    pub(super) fn try_out(&self) -> Result {
        let answered = self.problem.cases.iter().filter(|case| case.answer.is_some());

        // An empty answer shows little, so such a case comes last.
        match answered.min_by_key(|case| (!has_text_in_answer(case), case.input_bytes())) {
            Some(case) => self.flaw(case, AnswerOf(case)).map(drop),
            None => Ok(()),
        }
    }

    /// If it has not been tried yet, the wrong outputs are made from this case's answer or output.
    pub(super) fn flaw_on(&self, case: &Case, output: &Path) -> Result<Option<Flaw>> {
        self.flaw(case, if case.answer.is_some() { AnswerOf(case) } else { Output(output) })
    }

    /// Why no verdict of it counts, as far as it has been tried.
    pub(super) fn known_flaw(&self) -> Option<String> {
        Some(self.describe((*self.flaw.get()?.as_ref().ok()?)?))
    }

    fn describe(&self, flaw: Flaw) -> String {
        let file = &self.helper.file;

        match flaw {
            Flaw::AcceptsNonsense => format!("{file}, accepts a nonsense output. {ORDER}"),
            Flaw::AcceptsNoOutput => format!("{file}, accepts an empty output. {ORDER}"),
            Flaw::RejectsNothing => format!("{file}, {REJECTS_NOTHING}"),
        }
    }

    fn flaw(&self, case: &Case, right: CheckerFile) -> Result<Option<Flaw>> {
        self.flaw.get_or_init(|| self.find_flaw(case, right)).clone()
    }

    fn find_flaw(&self, case: &Case, right: CheckerFile) -> Result<Option<Flaw>> {
        let Ok(usual) = unless_machine_failed(self.run_in_full(case, right))? else {
            return Ok(None);
        };
        let verdict_on = |output: &[u8]| {
            self.verdict_on(case, Bytes(output), AnswerOf(case), probe_limits(&usual))
        };

        let (on_nonsense, on_nothing) = (verdict_on(NONSENSE)?, verdict_on(b"")?);
        let rejects_other_digits = || {
            let in_answer =
                |other: &Case| self.rejects_other_digits(other, AnswerOf(other), &usual);
            Ok(self.rejects_other_digits(case, right, &usual)?
                || self.any_answered_case(in_answer)?)
        };
        flaw_of(on_nonsense, on_nothing, has_text_in_answer(case), rejects_other_digits)
    }

    fn rejects_other_digits(
        &self,
        case: &Case,
        right: CheckerFile,
        usual: &FinishedRun,
    ) -> Result<bool> {
        for text in
            with_other_digits(&String::from_utf8_lossy(&Preview::of(&self.copy_of(right)?)?.head))
        {
            let verdict =
                self.verdict_on(case, Bytes(text.as_bytes()), AnswerOf(case), probe_limits(usual))?;
            if verdict.is_some_and(Verdict::is_rejection) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Also returns the run in which it judged this output.
    pub(super) fn examine(
        &self,
        case: &Case,
        output: &Path,
    ) -> Result<(Finding, FinishedRun), Fault> {
        let flaw = self.flaw_on(case, output)?;
        let run = self.run_in_full(case, Output(output))?;
        let verdict = self.helper.verdict(&run);

        let claim = Claim {
            verdict: verdict.as_ref().ok().copied(),
            flaw,
            is_borrowed: self.helper.file.is_borrowed(),
            has_answer: case.answer.is_some(),
        };
        let probe = |probe| self.probe(probe, case, Output(output), claim, probe_limits(&run));
        let undecided = |cause: &str| Finding::Undecided(format!("{}, {cause}", self.helper.file));

        let finding = match trust(claim, probe)? {
            Trust::Counts => match verdict? {
                Verdict::Accepted => Finding::Right,
                rejection => Finding::Wrong(rejection.because("the checker rejects it")),
            },
            Trust::Flawed(flaw) => Finding::Undecided(self.describe(flaw)),
            Trust::MayTakeAnotherOrder => undecided(&format!("{ONE_ORDER}. {ORDER}")),
            Trust::AcceptsNoAnswer => undecided(NO_ANSWER_ACCEPTED),
            Trust::NeedsTheMissingAnswer => Finding::Unchecked(NEEDS_ANSWER),
        };
        Ok((finding, run))
    }

    /// With all the time that a helper gets. It is at fault only if that runs out.
    fn run_in_full(&self, case: &Case, output: CheckerFile) -> Result<FinishedRun, Fault> {
        if let Some(fault) = self.endless_loop.get() {
            return Err(fault.clone());
        }

        let run = self.run(case, output, AnswerOf(case), LIMITS)?;
        let is_late = run.failure().is_some_and(|failure| failure.verdict == Verdict::TimeLimit);
        match self.helper.require_success(&run) {
            Err(fault) if is_late && case.input_bytes() < SMALL_INPUT_BYTES => {
                Err(self.endless_loop.get_or_init(|| fault).clone())
            }
            _ => Ok(run),
        }
    }

    fn probe(
        &self,
        probe: Probe,
        case: &Case,
        output: CheckerFile,
        claim: Claim,
        limits: Limits,
    ) -> Result<bool> {
        let answer = AnswerOf(case);
        let verdict_on = |output, answer| self.verdict_on(case, output, answer, limits);
        let accepts = |output, answer| Ok(verdict_on(output, answer)? == Some(Verdict::Accepted));

        match probe {
            Probe::AcceptsTheAnswer => accepts(answer, answer),
            Probe::AcceptsAStoredAnswer => self.accepts_a_stored_answer(),
            Probe::AcceptsSwappedFiles => accepts(answer, output),
            Probe::AcceptsWithoutTheAnswer => accepts(output, Bytes(NONSENSE)),
            Probe::DependsOnAnswer => {
                // The ANSWER that is the likeliest to change what it said with an empty one.
                let other = match claim.verdict {
                    Some(Verdict::Accepted) => Bytes(DECOY_ANSWER),
                    _ => output,
                };
                Ok(self.needs_a_stored_answer()? || verdict_on(output, other)? != claim.verdict)
            }
        }
    }

    fn accepts_a_stored_answer(&self) -> Result<bool> {
        let accepts = |case: &Case| {
            Ok(self.verdict_on(case, AnswerOf(case), AnswerOf(case), LIMITS)?
                == Some(Verdict::Accepted))
        };
        self.accepts_a_stored_answer.get_or_init(|| self.any_answered_case(accepts)).clone()
    }

    fn needs_a_stored_answer(&self) -> Result<bool> {
        let needs = |case: &Case| {
            let usual = self.run(case, AnswerOf(case), AnswerOf(case), LIMITS)?;
            let without =
                self.verdict_on(case, AnswerOf(case), Bytes(b""), probe_limits(&usual))?;
            Ok(self.helper.verdict(&usual).ok() != without)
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

    /// `None` when the checker fails.
    fn verdict_on(
        &self,
        case: &Case,
        output: CheckerFile,
        answer: CheckerFile,
        limits: Limits,
    ) -> Result<Option<Verdict>> {
        Ok(self.helper.verdict(&self.run(case, output, answer, limits)?).ok())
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

fn has_text_in_answer(case: &Case) -> bool {
    case.answer.as_deref().is_some_and(|answer| !is_blank(answer))
}

/// The text with each digit changed: a little, and a lot.
fn with_other_digits(text: &str) -> [String; 2] {
    let next =
        |letter: char| letter.to_digit(10).and_then(|digit| char::from_digit(digit % 9 + 1, 10));
    let near = text.chars().map(|letter| next(letter).unwrap_or(letter)).collect();
    [near, text.replace(|letter: char| letter.is_ascii_digit(), "999")]
}
