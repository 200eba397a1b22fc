//! Tries inputs until one fails: the fixed ones, generated ones of growing SIZE, and the singlegens'.

use super::play::{Goal, Trial};
use super::{Glimpse, Round, Stress, Summary, PROBE_ROUNDS, SEED_LIMIT};
use crate::error::Result;
use crate::util::parallel;
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

const ROUNDS_PER_SIZE: usize = 4;
/// Below this SIZE, an input need not be longer than one of SIZE 1.
const TELLING_SIZE: usize = 1000;

/// When the generators' rounds end.
#[derive(Clone, Copy)]
pub struct Budget {
    pub rounds: usize,
    pub time: Option<Duration>,
}

/// How a search ended.
pub struct Searched<'a> {
    pub summary: Summary<'a>,
    /// The `--runs` that reaches its failure again.
    pub runs: usize,
}

impl<'a> Stress<'a> {
    pub fn search(&self, budget: Budget, progress: fn(&str)) -> Result<Searched<'a>> {
        let mut searched = Searched { summary: Summary::default(), runs: 1 };
        let files = self.explainer.judge.problem.shared.inputs.iter().map(Round::Fixed);
        self.try_each(files.collect(), &mut searched.summary)?;

        if searched.summary.failure.is_none() {
            if let Some(early) = self.search_while_building(budget)? {
                return Ok(early);
            }
            self.try_generators(budget, &mut searched, progress, || false)?;
        }

        // These come last, since a large input is a poor counter-example.
        if searched.summary.failure.is_none() {
            let singlegens = self.helpers.singlegens.iter().map(Round::Singlegen);
            self.try_each(singlegens.collect(), &mut searched.summary)?;
        }
        Ok(searched)
    }

    /// Uses the generators that are ready, until all are. Only a failure counts.
    fn search_while_building(&self, budget: Budget) -> Result<Option<Searched<'a>>> {
        self.helpers.wait_for_a_generator()?;

        if !self.helpers.are_generators_built() {
            let mut early = Searched { summary: Summary::default(), runs: 1 };
            self.try_generators(
                budget,
                &mut early,
                |_| {},
                || self.helpers.are_generators_built(),
            )?;
            if early.summary.failure.is_some() {
                return Ok(Some(early));
            }
        }

        for generator in &self.helpers.generators {
            generator.usable()?;
        }
        Ok(None)
    }

    fn try_each(&self, rounds: Vec<Round<'a>>, summary: &mut Summary<'a>) -> Result {
        self.helpers.take_back_brutes();

        let ending = parallel::in_order(
            rounds.len(),
            |launcher, number| self.play(launcher, rounds[number], self.goal(number)),
            |trial| match self.record(trial, summary) {
                Ok(()) if summary.failure.is_none() => Continue(()),
                ending => Break(ending),
            },
            |_| {},
        );
        ending.unwrap_or(Ok(()))
    }

    fn try_generators(
        &self,
        budget: Budget,
        searched: &mut Searched<'a>,
        progress: fn(&str),
        is_cut_short: impl Fn() -> bool,
    ) -> Result {
        self.helpers.take_back_brutes();
        let Searched { summary, runs } = searched;
        let started = Instant::now();
        let mut number = 0;

        // The rounds of a generator that is dropped do not count.
        let ending = parallel::in_order(
            budget.rounds * self.helpers.generators.len(),
            |launcher, number| self.play(launcher, self.search_round(number), self.goal(number)),
            |trial| {
                number += 1;
                if let Err(error) = self.record(trial, summary) {
                    return Break(Err(error));
                }
                if summary.failure.is_some() {
                    *runs = number;
                    return Break(Ok(()));
                }

                let is_time_up = budget.time.is_some_and(|time| started.elapsed() >= time);
                let is_spent =
                    summary.rounds >= budget.rounds || (is_time_up && summary.rounds > 0);
                if is_spent || is_cut_short() || self.helpers.has_ready_generator() == Ok(false) {
                    return Break(Ok(()));
                }
                Continue(())
            },
            |done| progress(&format!("{done} rounds")),
        );
        ending.unwrap_or(Ok(()))
    }

    fn record(&self, trial: Result<Option<Trial<'a>>>, summary: &mut Summary<'a>) -> Result {
        if let Some(trial) = trial? {
            summary.lost_its_check |= trial.lost_its_check && !self.may_be_large(trial.round);
            summary.add(trial);
        }
        Ok(())
    }

    /// Large inputs often have no answer, so the first few are also tried in the debug build.
    fn goal(&self, round_number: usize) -> Goal {
        if self.fixed_size.is_some() && round_number < PROBE_ROUNDS {
            Goal::FailureOrOverflow
        } else {
            Goal::AnyFailure
        }
    }

    /// The generators take turns. Every other turn goes back to a smaller size, where a rare
    /// failure may still lie.
    fn search_round(&self, number: usize) -> Round<'a> {
        let mut random = self.random(number);
        let turn = number / self.helpers.generators.len();

        let mut size = 1 + turn / ROUNDS_PER_SIZE;
        if !turn.is_multiple_of(2) {
            let power = random.below(1001) as f64 / 1000.0;
            size = (size as f64).powf(power).round() as usize;
        }
        self.generated(number, random.below(SEED_LIMIT), self.fixed_size.unwrap_or(size))
    }

    pub(super) fn generated(&self, number: usize, seed: usize, size: usize) -> Round<'a> {
        let generators = &self.helpers.generators;
        Round::Generated { generator: &generators[number % generators.len()], seed, size }
    }

    pub(super) fn first_rounds(&self) -> Vec<Round<'a>> {
        let count = PROBE_ROUNDS * self.helpers.generators.len();
        (0..count).map(|number| self.search_round(number)).collect()
    }

    /// Whether the inputs of the fixed SIZE were no longer than those of SIZE 1.
    pub fn generators_ignore_size(&self, summary: &Summary) -> Result<bool> {
        let Some(size) = self.fixed_size.filter(|&size| size >= TELLING_SIZE) else {
            return Ok(false);
        };

        // An input can be large and short, when it is n and little else.
        let Glimpse { bytes, beginning, .. } = &summary.largest_generated;
        let has_size = String::from_utf8_lossy(beginning).contains(&size.to_string());
        if summary.rounds == 0 || *bytes >= size || has_size {
            return Ok(false);
        }
        Ok(2 * self.generated_bytes(size)? <= 3 * self.generated_bytes(1)?)
    }

    /// The length of several inputs of this SIZE together.
    fn generated_bytes(&self, size: usize) -> Result<usize> {
        let launcher = &mut self.new_launcher()?;
        let mut bytes = 0;

        for number in 0..2 * PROBE_ROUNDS {
            let round = self.generated(number, self.random(number).below(SEED_LIMIT), size);
            // A generator that fails at SIZE 1 does not ignore it.
            if let Ok(Some(input)) = round.input(launcher) {
                bytes += Glimpse::of(&input)?.bytes;
            }
        }
        Ok(bytes)
    }
}
