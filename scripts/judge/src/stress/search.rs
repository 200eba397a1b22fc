//! Tries inputs of growing SIZE until one fails.

use super::{Failure, Glimpse, Round, Stress, Trial, SEED_LIMIT};
use crate::error::Result;
use crate::parallel;
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

const ROUNDS_PER_SIZE: usize = 4;

/// When a search gives up.
pub struct Budget {
    pub rounds: usize,
    pub time: Option<Duration>,
}

/// The largest figures of a search, and the failure that ended it.
#[derive(Default)]
pub struct Summary {
    pub rounds: usize,
    pub largest_size: usize,
    /// A generator may keep to a maximum, so SIZE alone does not tell how large this was.
    pub largest_input: Glimpse,
    pub slowest_ms: u64,
    pub peak_memory_kb: u64,
    pub failure: Option<Failure>,
}

impl Summary {
    fn add(&mut self, trial: Trial) {
        self.rounds += 1;
        self.largest_size = self.largest_size.max(trial.round.size);
        self.slowest_ms = self.slowest_ms.max(trial.time_ms);
        self.peak_memory_kb = self.peak_memory_kb.max(trial.memory_kb);
        self.failure = trial.failure;

        if trial.input.bytes > self.largest_input.bytes {
            self.largest_input = trial.input;
        }
    }
}

impl Stress<'_> {
    pub fn search(&self, budget: Budget, progress: fn(&str)) -> Result<Summary> {
        let started = Instant::now();
        let mut summary = Summary::default();

        let ending = parallel::in_order(
            budget.rounds,
            |launcher, number| self.play(launcher, self.search_round(number), usize::MAX),
            |trial| {
                match trial {
                    Ok(trial) => summary.add(trial),
                    Err(error) => return Break(Err(error)),
                }

                let is_time_up = budget.time.is_some_and(|time| started.elapsed() >= time);
                if summary.failure.is_some() || is_time_up {
                    return Break(Ok(()));
                }
                Continue(())
            },
            |done| progress(&format!("{done} rounds, SIZE up to {}", self.largest_size_at(done))),
        );

        ending.transpose()?;
        Ok(summary)
    }

    /// Every other round goes back to a smaller size, where a rare failure may still lie.
    pub(super) fn search_round(&self, number: usize) -> Round {
        let mut random = self.random(number);

        let mut size = self.largest_size_at(number);
        if !number.is_multiple_of(2) {
            let power = random.below(1001) as f64 / 1000.0;
            size = (size as f64).powf(power).round() as usize;
        }

        Round { seed: random.below(SEED_LIMIT), size: self.fixed_size.unwrap_or(size) }
    }

    fn largest_size_at(&self, round_number: usize) -> usize {
        self.fixed_size.unwrap_or(1 + round_number / ROUNDS_PER_SIZE)
    }
}
