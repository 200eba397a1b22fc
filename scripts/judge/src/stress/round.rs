//! Runs the programs on one input, and returns the evidence. It changes nothing.

use super::brutes::{BruteFault, BruteQueue, Brutes, FaultKind};
use super::decide::{decide, Decision, Evidence};
use super::inputs::{Input, InputSource, Round};
use super::stages::Restrictions;
use crate::build::Builder;
use crate::formats::text::is_blank;
use crate::formats::{Text, TextKind};
use crate::judging::{Builds, Judge, JudgedRun, Time};
use crate::util::error::{unless_machine_failed, Fault, Result};
use crate::util::temp_file::TempFile;
use crate::workspace::{Case, FixedInput, Problem, Role};
use std::time::{Duration, Instant};

/// A solution, and all that is needed to try it on an input.
pub struct Programs<'a> {
    pub builder: &'a Builder,
    pub problem: &'a Problem,
    pub judge: &'a Judge<'a>,
    pub brutes: Brutes<'a>,
}

/// What the programs did on one input.
#[derive(Default)]
pub struct RoundResult<'a> {
    pub input: Input,
    /// It is no shorter than the failure that is known, so nothing has run.
    pub is_too_long: bool,
    /// Its source failed. That counts as an empty input.
    pub has_no_input: bool,
    pub evidence: Evidence,
    pub brute_faults: Vec<BruteFault<'a>>,
    /// How long the brutes took to give an answer, or to give up.
    pub brute_time: Duration,
    /// Empty unless the input is skipped.
    pub cause_of_skip: String,
    pub time: Option<Time>,
    pub memory_kb: u64,
    /// For a failure, and for `UNSURE`.
    pub counterexample: Option<Counterexample<'a>>,
}

/// An input, its answer, and how the solution did on it.
pub struct Counterexample<'a> {
    pub round: Round<'a>,
    pub input: Input,
    pub case: Case,
    pub judged: JudgedRun,
    /// The collection's file that the answer is from, if it is borrowed.
    pub borrowed_from: Option<&'a str>,
    /// Those of `case`.
    _files: Vec<TempFile>,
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
        let mut result = RoundResult::default();
        result.evidence.is_from_validator = round.source.is(Role::Validator);

        let file;
        (result.input, file) = match unless_machine_failed(self.checked_input(round))? {
            Ok(input_and_file) => input_and_file,
            Err(cause) if round.source.is_own() => return Err(cause),
            Err(cause) => {
                (result.has_no_input, result.cause_of_skip) = (true, cause);
                result.evidence.input_is_empty = true;
                return Ok(result);
            }
        };

        let stored = &self.problem.cases;
        if restrictions.shorter_than.is_some_and(|bytes| result.input.bytes >= bytes) {
            result.is_too_long = true;
        } else if is_blank(&file) && !stored.iter().any(|case| is_blank(&case.input)) {
            result.evidence.input_is_empty = true;
            result.cause_of_skip = "the input is empty".into();
        } else {
            let brutes = self.brutes.queue(|brute| !restrictions.left_out.contains(&*brute.label));
            let tried = self.try_input(round, file, brutes, &mut result);
            tried.map_err(|error| result.input.shown_with(&error))?;
        }
        Ok(result)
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

    fn try_input(
        &self,
        round: Round<'a>,
        file: TempFile,
        mut brutes: BruteQueue<'a>,
        result: &mut RoundResult<'a>,
    ) -> Result {
        let mut case = Case { input: file.to_path_buf(), ..Case::default() };
        let started = Instant::now();
        let borrowed_from = self.find_answer(round, &mut brutes, &mut case)?;
        result.brute_time = started.elapsed();
        result.evidence = brutes.added_to(result.evidence, &case);

        let mut judged = None;
        if !matches!(decide(result.evidence), Decision::Skipped(_)) {
            judged = self.judge(round, &case, result)?;
        }

        let would_blame = matches!(decide(result.evidence), Decision::Failure | Decision::Unsure);
        if would_blame && result.evidence.verdict.is_failure() {
            brutes.ask_the_others(&case)?;
            result.evidence = brutes.added_to(result.evidence, &case);
        }

        match (decide(result.evidence), judged) {
            (Decision::Skipped(Role::Brute), _) => result.cause_of_skip = brutes.cause_of_skip(),
            (Decision::Failure | Decision::Unsure, Some(judged)) => {
                let round = Round { tries_node: judged.is_on_node, ..round };
                let (input, _files) =
                    (result.input.clone(), Vec::from_iter(brutes.answer.into_iter().chain([file])));
                result.counterexample =
                    Some(Counterexample { round, input, case, judged, borrowed_from, _files });
            }
            _ => {}
        }
        result.brute_faults = brutes.faults;
        Ok(())
    }

    /// Returns the collection's file that it is from, if it is borrowed.
    fn find_answer(
        &self,
        round: Round<'a>,
        brutes: &mut BruteQueue<'a>,
        case: &mut Case,
    ) -> Result<Option<&'a str>> {
        let has_own_brute = self.problem.helpers.has_own(Role::Brute);

        match round.source {
            InputSource::Fixed(FixedInput { answer: Some(file), label, .. }) if !has_own_brute => {
                let answer =
                    self.builder.launcher.file_with_trimmed(Text::open(file, TextKind::Saved)?)?;
                (case.answer, case.has_borrowed_answer) = (Some(answer.to_path_buf()), true);
                brutes.answer = Some(answer);
                Ok(Some(label))
            }
            _ => {
                brutes.find_answer(case)?;
                Ok(brutes
                    .answered_by
                    .filter(|brute| brute.is_borrowed())
                    .map(|brute| &*brute.label))
            }
        }
    }

    /// Adds the solution's verdict to `result`. There is none if a borrowed checker crashes.
    fn judge(
        &self,
        round: Round,
        case: &Case,
        result: &mut RoundResult,
    ) -> Result<Option<JudgedRun>> {
        let builds = if round.tries_node { Builds::All } else { Builds::Native };
        let judged = match unless_machine_failed(self.judge.judge(case, builds))? {
            Err(cause) if self.judge.decider.borrowed_checker().is_some() => {
                result.evidence.borrowed_checker_crashes = true;
                result.cause_of_skip = cause;
                return Ok(None);
            }
            judged => judged?,
        };

        (result.time, result.memory_kb) = (Some(judged.run.time), judged.run.usage.memory_kb);
        result.evidence.verdict = judged.verdict;
        Ok(Some(judged))
    }
}

impl RoundResult<'_> {
    /// Then no later round is worth starting, and each may be as slow as this one.
    pub fn changes_later_rounds(&self) -> bool {
        let has_slow_brute = self.brute_faults.iter().any(|fault| fault.kind == FaultKind::TooSlow);
        has_slow_brute
            || self.counterexample.as_ref().is_some_and(Counterexample::is_crash_or_limit)
    }
}

impl Counterexample<'_> {
    pub fn is_crash_or_limit(&self) -> bool {
        self.judged.verdict.is_failure() && !self.judged.verdict.is_rejection()
    }
}
