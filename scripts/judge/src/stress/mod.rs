//! Looks for a generated input on which the solution fails.
//!
//! A round's seed and size follow from the run's seed and the round's number, and results are
//! taken in the rounds' order. So the timing of the cores never changes what is found.

mod shrink;

use crate::builder::{Builder, Program};
use crate::error::{At, Result};
use crate::judging::{clean_input, helper_job, Judge, Outcome, Run};
use crate::parallel;
use crate::process::{Launcher, Stdin};
use crate::random::Random;
use crate::workspace::Case;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

const ROUNDS_PER_SIZE: usize = 4;

pub struct Stress<'a> {
    pub builder: &'a Builder,
    pub judge: &'a Judge<'a>,
    pub generator: Program,
    pub brute: Option<Program>,
    pub seed: u64,
    /// The SIZE of every round. Without it, SIZE grows from 1.
    pub size: Option<usize>,
    pub notes: Notes,
}

/// With a fixed SIZE: why the brute was dropped, and the debug build's hint for the first input.
#[derive(Default)]
pub struct Notes {
    pub brute_fault: OnceLock<String>,
    pub debug_hint: OnceLock<String>,
}

pub struct Budget {
    pub rounds: usize,
    pub time: Option<Duration>,
}

/// The generator's arguments: SEED and SIZE.
pub type Round = [usize; 2];

pub struct Failure {
    pub round: Round,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    pub outcome: Outcome,
}

/// The largest figures of some rounds, and the failure that ended them.
#[derive(Default)]
pub struct Summary {
    pub rounds: usize,
    pub size: usize,
    pub input_bytes: usize,
    pub time_ms: u64,
    pub memory_kb: u64,
    pub failure: Option<Failure>,
}

impl Stress<'_> {
    pub fn search(&self, budget: Budget, progress: fn(&str)) -> Result<Summary> {
        let started = Instant::now();
        let mut all = Summary::default();
        let run = |slot: &mut _, number| self.run_round(slot, self.round(number), usize::MAX);
        let add = |number, one: Result<Summary>| {
            let one = one?;
            all.rounds += 1;
            all.size = all.size.max(self.round(number)[1]);
            all.time_ms = all.time_ms.max(one.time_ms);
            all.memory_kb = all.memory_kb.max(one.memory_kb);
            all.failure = one.failure;
            Ok(all.failure.is_none() && budget.time.is_none_or(|time| started.elapsed() < time))
        };
        parallel::in_order(budget.rounds, run, add, |done| progress(&format!("{done} rounds")))?;
        Ok(all)
    }

    /// Every other round goes back to a smaller size, where a rare failure may still lie.
    fn round(&self, number: usize) -> Round {
        let mut random = self.random(number);
        let largest = (1 + number / ROUNDS_PER_SIZE) as f64;
        let thousandths = if number.is_multiple_of(2) { 1000 } else { random.below(1001) };
        let size = largest.powf(thousandths as f64 / 1000.0).round() as usize;
        [random.below(1 << 31), self.size.unwrap_or(size)]
    }

    fn random(&self, number: usize) -> Random {
        Random(self.seed.rotate_left(32) ^ number as u64)
    }

    /// Judges the round's input, if it has fewer bytes than `cap`.
    fn run_round(
        &self,
        slot: &mut crate::process::LazyLauncher,
        round: Round,
        cap: usize,
    ) -> Result<Summary> {
        let [seed, size] = round;
        let summary = self.try_round(slot.get(|| self.builder.scratch.new_folder())?, round, cap);
        summary.map_err(|error| format!("{error}\nThis was the round of: generator {seed} {size}"))
    }

    fn try_round(&self, launcher: &mut Launcher, round: Round, cap: usize) -> Result<Summary> {
        let arguments = round.map(|number| number.to_string().into());
        let job = helper_job("generator", &self.generator, &arguments, Stdin::Empty);
        let input = Run::start(launcher, &self.generator, job)?.output()?;
        let input_bytes = fs::metadata(&input).at(&input)?.len() as usize;
        let mut summary = Summary { input_bytes, ..Summary::default() };
        if input_bytes >= cap {
            return Ok(summary);
        }
        self.judge.check_input(&input).map_err(|cause| {
            format!("the generator, {}, gave a bad input: {cause}", self.generator.source.label())
        })?;
        let mut case = Case { input, ..Case::default() };
        case.answer = self.answer(launcher, &case)?;
        // A checker may need the brute's answer, so it is dropped with the brute.
        let is_dropped = self.brute.is_some() && case.answer.is_none();
        let judge = if is_dropped { &self.judge.without_decider() } else { self.judge };
        let outcome = judge.judge(launcher, &case)?;
        summary.time_ms = outcome.time_ms;
        summary.memory_kb = outcome.memory_kb;
        if outcome.verdict.is_failure() {
            let read = |path: &Path| fs::read(path).at(path);
            let answer = case.answer.as_deref().map(read).transpose()?;
            summary.failure = Some(Failure { round, input: read(&case.input)?, answer, outcome });
        } else if self.size.is_some() && round == self.round(0) {
            self.judge.debug_hint(launcher, &case).map(|hint| self.notes.debug_hint.set(hint));
        }
        Ok(summary)
    }

    fn answer(&self, launcher: &mut Launcher, case: &Case) -> Result<Option<PathBuf>> {
        let brute_fault = &self.notes.brute_fault;
        let (Some(brute), None) = (&self.brute, brute_fault.get()) else { return Ok(None) };
        let job = helper_job("brute", brute, &[], Stdin::File(clean_input(launcher, case)?));
        match Run::start(launcher, brute, job)?.output() {
            Err(fault) if self.size.is_some() => {
                let _ = brute_fault.set(fault);
                Ok(None)
            }
            output => output.map(Some),
        }
    }
}
