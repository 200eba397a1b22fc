//! Runs the programs on one input, and returns the evidence. It decides nothing, and changes nothing.

use super::answers::{FaultKind, Inquiry};
use super::brutes::Brutes;
use super::decide::{CrashingBrutes, Evidence};
use super::inputs::{Input, InputSource, Round};
use super::stages::Restrictions;
use crate::build::Builder;
use crate::formats::text::is_blank;
use crate::judging::{Builds, Judge, JudgedRun};
use crate::util::error::{unless_machine_failed, Fault, Result};
use crate::util::temp_file::TempFile;
use crate::workspace::{FixedInput, Problem, Role};
use std::time::{Duration, Instant};

/// A solution, and all that is needed to try it on an input.
pub struct Programs<'a> {
    pub builder: &'a Builder,
    pub problem: &'a Problem,
    pub judge: &'a Judge<'a>,
    pub brutes: Brutes<'a>,
}

pub enum RoundResult<'a> {
    /// Its source failed, for this reason.
    NoInput(String),
    /// The input is no shorter than the failure that is known, so nothing has run.
    TooLong,
    Tried(Box<Trial<'a>>),
}

/// What the programs did on one input.
pub struct Trial<'a> {
    pub round: Round<'a>,
    pub input: Input,
    pub inquiry: Inquiry<'a>,
    /// How long the brutes took to give an answer, or to give up.
    pub brute_time: Duration,
    pub judged: Result<JudgedRun, NotJudged>,
}

/// Why the solution has no verdict.
pub enum NotJudged {
    InputIsEmpty,
    EveryBruteCrashes,
    BorrowedCheckerCrashes(String),
}

impl<'a> Programs<'a> {
    pub fn new(judge: &'a Judge<'a>) -> Result<Self> {
        let (builder, problem) = (judge.solution.builder, judge.solution.problem);
        Ok(Self { builder, problem, judge, brutes: Brutes::new(builder, &judge.decider)? })
    }

    /// An error is a fault of the machine, or of a helper of the user's own.
    pub(super) fn run(
        &'a self,
        round: Round<'a>,
        restrictions: &Restrictions,
    ) -> Result<RoundResult<'a>> {
        let (input, file) = match unless_machine_failed(self.checked_input(round))? {
            Err(cause) if !round.source.is_own() => return Ok(RoundResult::NoInput(cause)),
            given => given?,
        };
        if restrictions.shorter_than.is_some_and(|bytes| input.bytes >= bytes) {
            return Ok(RoundResult::TooLong);
        }

        let mut inquiry = Inquiry::new(&self.brutes, file);
        inquiry.leave_out(|label| restrictions.left_out.contains(label));
        let judged = Err(NotJudged::InputIsEmpty);
        let mut trial = Trial { round, input, inquiry, brute_time: Duration::ZERO, judged };

        let may_be_empty = || self.problem.cases.iter().any(|case| is_blank(&case.input));
        if !is_blank(&trial.inquiry.case.input) || may_be_empty() {
            self.try_input(&mut trial).map_err(|error| trial.input.shown_with(&error))?;
        }
        Ok(RoundResult::Tried(trial.into()))
    }

    fn checked_input(&self, round: Round) -> Result<(Input, TempFile), Fault> {
        let (input, file) = round.input(self.builder, self.problem)?;

        match self.judge.solution.check_input(&file) {
            Ok(()) => Ok((input, file)),
            Err(cause) => {
                Err(Fault::Program(format!("{} gave a bad input: {cause}", round.source.label())))
            }
        }
    }

    fn try_input(&self, trial: &mut Trial<'a>) -> Result {
        let started = Instant::now();
        match trial.round.source {
            InputSource::Fixed(FixedInput { answer: Some(answer), label, .. })
                if !self.problem.helpers.has_own(Role::Brute) =>
            {
                trial.inquiry.borrow_answer(answer, label)?
            }
            _ => trial.inquiry.find_answer()?,
        }
        trial.brute_time = started.elapsed();

        trial.judged = self.judge(trial)?;
        let Ok(JudgedRun { verdict, .. }) = trial.judged else { return Ok(()) };
        if !verdict.is_failure() {
            return Ok(());
        }

        // The other brutes are asked only before the solution is blamed. They may take its answer away.
        trial.inquiry.ask_the_others()?;
        if verdict.is_rejection() && trial.evidence().has_no_sure_answer {
            trial.judged = self.judge(trial)?;
        }
        Ok(())
    }

    fn judge(&self, Trial { round, inquiry, .. }: &Trial) -> Result<Result<JudgedRun, NotJudged>> {
        if inquiry.evidence().crashing_brutes == CrashingBrutes::All {
            return Ok(Err(NotJudged::EveryBruteCrashes));
        }

        let builds = if round.tries_node { Builds::All } else { Builds::Native };
        match unless_machine_failed(self.judge.judge(&inquiry.case, builds))? {
            Err(cause) if self.judge.decider.borrowed_checker().is_some() => {
                Ok(Err(NotJudged::BorrowedCheckerCrashes(cause)))
            }
            judged => judged.map(Ok),
        }
    }
}

impl Trial<'_> {
    pub fn evidence(&self) -> Evidence {
        let mut evidence = self.inquiry.evidence();
        evidence.is_from_validator = self.round.source.is(Role::Validator);

        match &self.judged {
            Ok(judged) => evidence.verdict = judged.verdict,
            Err(NotJudged::InputIsEmpty) => evidence.input_is_empty = true,
            Err(NotJudged::BorrowedCheckerCrashes(_)) => evidence.borrowed_checker_crashes = true,
            Err(NotJudged::EveryBruteCrashes) => {}
        }
        evidence
    }

    /// Why the input is skipped or has no sure answer, if it is.
    pub fn trouble(&self) -> String {
        match &self.judged {
            Err(NotJudged::InputIsEmpty) => "the input is empty".into(),
            Err(NotJudged::BorrowedCheckerCrashes(cause)) => cause.clone(),
            _ => self.inquiry.trouble().unwrap_or_default(),
        }
    }

    pub fn is_crash_or_limit(&self) -> bool {
        self.judged
            .as_ref()
            .is_ok_and(|judged| judged.verdict.is_failure() && !judged.verdict.is_rejection())
    }
}

impl RoundResult<'_> {
    /// Then no later round is worth starting, and each may be as slow as this one.
    pub fn changes_later_rounds(&self) -> bool {
        let Self::Tried(trial) = self else { return false };
        trial.is_crash_or_limit()
            || trial.inquiry.faults.iter().any(|fault| fault.kind == FaultKind::TooSlow)
    }
}
