//! Runs the programs on one input, and returns the evidence. It changes nothing.

use super::brutes::{BruteFault, BruteQueue, Brutes, FaultKind};
use super::decide::{decide, Decision, Evidence};
use super::helpers::{Helpers, InputSource};
use super::inputs::{Input, Round};
use super::stages::Restrictions;
use crate::formats::text::is_blank;
use crate::formats::{Text, TextKind};
use crate::judging::explain::{CaseReport, Detail, Explainer};
use crate::judging::{Decider, Judge, Verdict};
use crate::process::{Launcher, LazyLauncher};
use crate::util::error::Result;
use crate::workspace::{Case, Role};
use std::time::{Duration, Instant};

const ODD_INPUT: &str = "but a validator allows inputs that the judge's data never has";
const DEBUG_PANIC: &str = "the debug build panics, and there is no answer to check the output with";

/// A solution, and all that is needed to try it on an input.
pub struct Programs<'a> {
    pub helpers: &'a Helpers<'a>,
    pub decider: &'a Decider<'a>,
    pub brutes: Brutes<'a>,
    pub explainer: Explainer<'a>,
    for_borrowed_answers: Judge<'a>,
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
    pub time_ms: u64,
    pub memory_kb: u64,
    /// For a failure, and for `UNSURE`.
    pub counterexample: Option<Counterexample<'a>>,
}

pub struct Counterexample<'a> {
    /// It tries Node only if the failure is there.
    pub round: Round<'a>,
    pub input: Input,
    /// Copies, since the next round overwrites a launcher's files.
    pub case: Case,
    /// The solution's own, which `case_report` may have turned into `UNSURE`.
    pub verdict: Verdict,
    pub case_report: CaseReport,
    /// The collection's file that the answer is from, if it is borrowed.
    pub borrowed_from: Option<&'a str>,
}

impl<'a> Programs<'a> {
    pub fn new(helpers: &'a Helpers<'a>, judge: &'a Judge<'a>) -> Self {
        let decider = judge.decider.as_ref().expect("stress checks outputs");

        Self {
            helpers,
            decider,
            brutes: Brutes::new(helpers, decider),
            explainer: Explainer::new(judge, Detail::Usual),
            for_borrowed_answers: judge.clone().ignoring_white_space(),
        }
    }

    /// An error is a fault of the machine, or of a helper of the user's own.
    pub(super) fn run(
        &'a self,
        launcher: &mut LazyLauncher,
        round: Round<'a>,
        restrictions: &Restrictions,
    ) -> Result<RoundResult<'a>> {
        let launcher = launcher.get(|| self.helpers.builder.scratch.new_folder())?;
        let mut result = RoundResult::default();
        result.evidence.is_from_validator = round.source.is_validator();

        let input = round.input(self.helpers, launcher)?.and_then(|input| {
            let checked = self.explainer.judge.check_input(&input.path);
            checked
                .map_err(|cause| format!("{} gave a bad input: {cause}", round.source.label()))?;
            Ok(input)
        });
        match input {
            Ok(input) => result.input = input,
            Err(cause) if round.source.is_own_generator() => return Err(cause),
            Err(cause) => (result.has_no_input, result.cause_of_skip) = (true, cause),
        }

        let stored = &self.helpers.problem.cases;
        if result.has_no_input {
            result.evidence.input_is_empty = true;
        } else if restrictions.shorter_than.is_some_and(|bytes| result.input.bytes >= bytes) {
            result.is_too_long = true;
        } else if is_blank(&result.input.path) && !stored.iter().any(|case| is_blank(&case.input)) {
            result.evidence.input_is_empty = true;
            result.cause_of_skip = "the input is empty".into();
        } else {
            let brutes = self.brutes.queue(|brute| !restrictions.left_out.contains(&*brute.label));
            let tried = self.try_input(launcher, round, brutes, &mut result);
            tried.map_err(|error| result.input.shown_with(&error))?;
        }
        Ok(result)
    }

    fn try_input(
        &self,
        launcher: &mut Launcher,
        mut round: Round<'a>,
        mut brutes: BruteQueue<'a>,
        result: &mut RoundResult<'a>,
    ) -> Result {
        let mut case = Case { input: result.input.path.clone(), ..Case::default() };
        let started = Instant::now();
        let borrowed_from = self.find_answer(launcher, round, &mut brutes, &mut case)?;
        result.brute_time = started.elapsed();
        result.evidence = brutes.added_to(result.evidence, &case);

        let mut case_report = None;
        if !matches!(decide(result.evidence), Decision::Skipped(_)) {
            case_report = self.judge(launcher, round, &case, borrowed_from.is_some(), result)?;
        }

        let would_blame = matches!(decide(result.evidence), Decision::Failure | Decision::Unsure);
        if would_blame && result.evidence.verdict.is_failure() {
            brutes.ask_the_others(launcher, &case)?;
            result.evidence = brutes.added_to(result.evidence, &case);
        }

        match (decide(result.evidence), case_report) {
            (Decision::Skipped(Role::Brute), _) => {
                result.cause_of_skip = brutes.cause_of_skip();
            }
            (decision @ (Decision::Failure | Decision::Unsure), Some(case_report)) => {
                round.tries_node = case_report.is_on_node;
                result.counterexample = Some(Counterexample {
                    round,
                    input: result.input.clone(),
                    case: self.copy_of(&case, borrowed_from.is_some())?,
                    verdict: case_report.verdict,
                    case_report: as_decided(case_report, decision),
                    borrowed_from,
                });
            }
            _ => {}
        }
        result.brute_faults = brutes.faults;
        Ok(())
    }

    /// Returns the collection's file that it is from, if it is borrowed.
    fn find_answer(
        &self,
        launcher: &mut Launcher,
        round: Round<'a>,
        brutes: &mut BruteQueue<'a>,
        case: &mut Case,
    ) -> Result<Option<&'a str>> {
        let has_own_brute = self.helpers.brutes.iter().any(|brute| !brute.is_borrowed());

        match round.source {
            InputSource::Fixed(fixed) if fixed.answer.is_some() && !has_own_brute => {
                case.answer.clone_from(&fixed.answer);
                Ok(Some(&fixed.label))
            }
            _ => {
                brutes.find_answer(launcher, case)?;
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
        launcher: &mut Launcher,
        round: Round,
        case: &Case,
        is_borrowed: bool,
        result: &mut RoundResult,
    ) -> Result<Option<CaseReport>> {
        let judge = if is_borrowed { &self.for_borrowed_answers } else { self.explainer.judge };
        let judged = match round.tries_node {
            true => judge.judge(launcher, case),
            false => judge.judge_natively(launcher, case),
        };
        let judged = match judged {
            Err(cause) if self.decider.borrowed_checker().is_some() => {
                result.evidence.borrowed_checker_crashes = true;
                result.cause_of_skip = cause;
                return Ok(None);
            }
            judged => judged?,
        };

        let mut case_report = self.explainer.describe(&judged, case)?;
        (result.time_ms, result.memory_kb) = (case_report.time_ms, case_report.memory_kb);
        result.evidence.verdict = case_report.verdict;
        if case_report.verdict == Verdict::Ran && round.tries_debug_build {
            case_report.hints.extend(self.explainer.overflow_hint(launcher, case));
            result.evidence.debug_build_panics = !case_report.hints.is_empty();
        }
        Ok(Some(case_report))
    }

    /// A borrowed answer is tidied.
    fn copy_of(&self, case: &Case, is_borrowed: bool) -> Result<Case> {
        let folder = self.helpers.builder.scratch.new_folder()?;
        let input = Text::open(&case.input, TextKind::Saved)?.save_as(folder.join("input"))?;

        let save = if is_borrowed { Text::save_trimmed_as } else { Text::save_as };
        let answer = match case.answer {
            Some(_) => Some(save(case.answer_text()?, folder.join("answer"))?),
            None => None,
        };
        Ok(Case { input, answer, ..Case::default() })
    }
}

fn as_decided(mut case_report: CaseReport, decision: Decision) -> CaseReport {
    let (code, reason) = (case_report.verdict.code(), case_report.reason.clone());

    match case_report.verdict {
        _ if decision == Decision::Failure => {}
        Verdict::Unsure => {}
        Verdict::Ran => case_report.doubt(DEBUG_PANIC),
        _ if reason.is_empty() => case_report.doubt(&format!("this would be {code}, {ODD_INPUT}")),
        _ => case_report.doubt(&format!("this would be {code} ({reason}), {ODD_INPUT}")),
    }
    case_report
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
        self.verdict.is_failure() && !self.verdict.is_rejection()
    }
}

impl Drop for Counterexample<'_> {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(self.case.input.with_file_name(""));
    }
}
