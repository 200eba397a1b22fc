//! Plays one round: gets its input and its answer, and judges the solution.

use super::{Glimpse, Round, Stress};
use crate::builder::Helper;
use crate::error::{At, Result};
use crate::explain::Outcome;
use crate::judging::{helper, is_blank, Candidate, Verdict};
use crate::process::{Launcher, LazyLauncher};
use crate::workspace::{Case, Owner};
use std::fs;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

/// What one round gave.
pub(super) struct Trial<'a> {
    pub round: Round<'a>,
    pub input: Glimpse,
    pub verdict: Verdict,
    pub time_ms: u64,
    pub memory_kb: u64,
    /// Its output went unchecked, because the helpers that should have checked it are dropped.
    pub lost_its_check: bool,
    /// What the debug build says about it.
    pub overflow: Option<String>,
    pub failure: Option<Failure<'a>>,
}

/// An input on which the solution fails.
pub struct Failure<'a> {
    pub round: Round<'a>,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    /// The collection's file that the answer is from, if it is borrowed.
    pub lender: Option<String>,
    pub outcome: Outcome,
}

/// What a round is played for.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    AnyFailure,
    FailureOrOverflow,
    FailureShorterThan(usize),
}

/// A judged input.
struct Judged {
    case: Case,
    lender: Option<String>,
    outcome: Outcome,
    lost_its_check: bool,
}

impl<'a> Stress<'a> {
    /// `None` when the round has no input.
    pub(super) fn play(
        &self,
        launcher: &mut LazyLauncher,
        round: Round<'a>,
        goal: Goal,
    ) -> Result<Option<Trial<'a>>> {
        let launcher = launcher.get(|| self.builder.scratch.new_folder())?;
        self.try_round(launcher, round, goal)
            .map_err(|error| format!("{error}\nThis was the round of: {round}"))
    }

    fn try_round(
        &self,
        launcher: &mut Launcher,
        round: Round<'a>,
        goal: Goal,
    ) -> Result<Option<Trial<'a>>> {
        let Some(input) = round.input(launcher)? else { return Ok(None) };
        let mut trial = Trial::unjudged(round, Glimpse::of(&input)?);
        if matches!(goal, Goal::FailureShorterThan(bytes) if trial.input.bytes >= bytes) {
            return Ok(Some(trial));
        }
        if let Err(cause) = self.explainer.judge.check_input(&input) {
            return round.reject_input(&cause).map(|()| None);
        }

        let Judged { case, lender, outcome, lost_its_check } = self
            .answer_and_judge(launcher, round, &input)
            .map_err(|error| format!("{error}\nThe input was:{}", trial.input.quoted()))?;
        trial.verdict = outcome.verdict;
        trial.time_ms = outcome.time_ms;
        trial.memory_kb = outcome.memory_kb;
        trial.lost_its_check = lost_its_check;

        if outcome.verdict.is_failure() {
            let answer = case.answer.as_deref().map(read).transpose()?;
            trial.failure = Some(Failure { round, input: read(&input)?, answer, lender, outcome });
        } else if matches!(goal, Goal::FailureOrOverflow) {
            trial.overflow = self.explainer.overflow_hint(launcher, &case);
        }
        Ok(Some(trial))
    }

    /// With the answer that the input came with, or else with that of the first brute that can give one.
    fn answer_and_judge(
        &self,
        launcher: &mut Launcher,
        round: Round,
        input: &Path,
    ) -> Result<Judged> {
        let mut case = Case { name: String::new(), input: input.into(), answer: None };
        if let Round::Fixed(fixed) = round {
            if fixed.answer.is_some() {
                case.answer.clone_from(&fixed.answer);
                return self.judge(
                    launcher,
                    case,
                    Some(format!("the answer beside {}", fixed.label)),
                );
            }
        }

        while let Some((candidate, brute)) = self.helpers.brutes.first(launcher, self.decider())? {
            let answer = match helper::answer(launcher, brute, input) {
                Ok(answer) => answer,
                Err(fault) => {
                    self.blame_brute(candidate, round, &fault)?;
                    continue;
                }
            };

            let lender = (brute.file.owner == Owner::Collection).then(|| brute.file.label.clone());
            let judged = self.judge(
                launcher,
                Case { answer: Some(answer.clone()), ..case.clone() },
                lender,
            )?;
            if judged.outcome.verdict.is_failure()
                && is_blank(&answer)
                && !self.ever_prints(brute)?
            {
                candidate.blame(&format!("{}, printed nothing", brute.file))?;
                continue;
            }
            return Ok(judged);
        }
        self.judge(launcher, case, None)
    }

    fn blame_brute(&self, brute: &Candidate, round: Round, fault: &str) -> Result {
        if self.may_be_large(round) {
            brute.drop_for(fault);
            return Ok(());
        }
        brute.blame(fault)
    }

    /// No brute is expected to manage such an input.
    pub(super) fn may_be_large(&self, round: Round) -> bool {
        self.fixed_size.is_some() || round.size().is_none()
    }

    /// Nothing can be the right output for some inputs, but not for all.
    fn ever_prints(&self, brute: &Helper) -> Result<bool> {
        let launcher = &mut self.new_launcher()?;
        if self.helpers.brutes.prints_on_some_case(launcher, brute) {
            return Ok(true);
        }

        for round in self.first_rounds() {
            let Some(input) = round.input(launcher)? else { continue };
            if helper::answer(launcher, brute, &input).is_ok_and(|output| !is_blank(&output)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn judge(&self, launcher: &mut Launcher, case: Case, lender: Option<String>) -> Result<Judged> {
        // A checker may need the brute's answer, so it is dropped with the brute.
        let brutes_are_dropped =
            !self.helpers.brutes.candidates.is_empty() && case.answer.is_none();
        let lost_its_check = brutes_are_dropped || self.checker_is_dropped.load(Relaxed);
        let judge = if lost_its_check {
            &self.explainer.judge.without_decider()
        } else {
            self.explainer.judge
        };

        let judgement = match (
            judge.judge(launcher, &case),
            self.decider().borrowed_checker().filter(|_| !lost_its_check),
        ) {
            (Err(fault), Some(checker)) => {
                if !self.checker_is_dropped.swap(true, Relaxed) {
                    (self.on_drop)(checker, &fault);
                }
                return self.judge(launcher, case, lender);
            }
            (judgement, _) => judgement?,
        };

        let outcome = if judgement.verdict.is_failure() {
            self.explainer.describe(&judgement, &case)?
        } else {
            Outcome::of(&judgement)
        };
        if outcome.verdict == Verdict::Unsure {
            bail!("UNSURE: {}", outcome.reason);
        }
        Ok(Judged { case, lender, outcome, lost_its_check })
    }
}

impl<'a> Trial<'a> {
    fn unjudged(round: Round<'a>, input: Glimpse) -> Self {
        Self {
            round,
            input,
            verdict: Verdict::Ran,
            time_ms: 0,
            memory_kb: 0,
            lost_its_check: false,
            overflow: None,
            failure: None,
        }
    }
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).at(file)
}
