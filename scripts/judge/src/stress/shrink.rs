//! Looks for a shorter input that fails too. It never edits one, so each is the generator's own.

use super::play::{Goal, Trial};
use super::{Failure, Round, Stress, SEED_LIMIT};
use crate::error::Result;
use crate::process::interrupt;
use crate::util::parallel;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

const BATCH_ROUNDS: usize = 100;
/// A shorter failure is rarer. So it waits this many times as long as any failure so far took.
const PATIENCE: usize = 30;
const MIN_WAIT_ROUNDS: usize = 600;
const MAX_WAIT_ROUNDS: usize = 4000;
/// An input of this SIZE can be checked by hand, so a shorter one is worth little waiting.
const TINY_SIZE: usize = 4;
const WAIT_ROUNDS_PER_TINY_SIZE: usize = 200;
/// What a fixed input counts as.
const SIZE_OF_FIXED_INPUT: usize = 10;

/// How far the shrinking has come.
struct Shrinking<'a, 'b> {
    best: &'b mut Failure<'a>,
    deadline: Instant,
    /// The largest SIZE of the next batch.
    top_size: usize,
    /// The rounds since `best` was found.
    waited: usize,
    /// The most rounds that finding any failure took.
    longest_wait: usize,
}

impl<'a> Stress<'a> {
    /// The search took `rounds` to find `best`. After an error, `best` still fails.
    pub fn shrink(
        &self,
        best: &mut Failure<'a>,
        rounds: usize,
        time: Duration,
        progress: fn(&str),
    ) -> Result {
        self.helpers.wait_for_a_generator()?;
        self.helpers.take_back_brutes();

        let mut state = Shrinking {
            deadline: Instant::now() + time,
            top_size: size_argument(best),
            waited: 0,
            longest_wait: rounds,
            best,
        };

        let mut batch = 0;
        while !state.has_waited_enough() && self.helpers.has_ready_generator()? {
            progress(&format!("the shortest so far has {} bytes", state.best.input.len()));
            self.play_batch(batch, &mut state)?;
            batch += 1;
        }
        Ok(())
    }

    fn play_batch(&self, batch: usize, state: &mut Shrinking<'a, '_>) -> Result {
        let top_size = state.top_size;
        let length_before = state.best.input.len();
        let shortest = AtomicUsize::new(length_before);
        let mut too_long = 0;

        let error = parallel::in_order(
            BATCH_ROUNDS,
            |launcher, number| {
                self.play(
                    launcher,
                    self.shrink_round(batch, number, top_size),
                    Goal::FailureShorterThan(shortest.load(Relaxed)),
                )
            },
            |trial| {
                let trial = match trial {
                    Ok(Some(trial)) => trial,
                    Ok(None) => return Continue(()),
                    Err(error) => return Break(error),
                };

                too_long += usize::from(trial.input.bytes >= length_before);
                state.take(trial);
                shortest.store(state.best.input.len(), Relaxed);

                if interrupt::was_pressed() {
                    return Break("you pressed Ctrl-C".into());
                }
                if Instant::now() >= state.deadline {
                    return Break("the time ran out".into());
                }
                Continue(())
            },
            |_| {},
        );

        state.adjust_top_size(too_long);
        error.map_or(Ok(()), Err)
    }

    /// A batch goes from small sizes to large ones, and has more of the large.
    fn shrink_round(&self, batch: usize, number: usize, top_size: usize) -> Round<'a> {
        // Counting down from the top keeps these seeds apart from the search's.
        let mut random = self.random(u32::MAX as usize - batch * BATCH_ROUNDS - number);
        let share = ((number + 1) as f64 / BATCH_ROUNDS as f64).sqrt();
        let size = (top_size as f64 * share).ceil() as usize;

        self.generated(number, random.below(SEED_LIMIT), size)
    }
}

impl<'a> Shrinking<'a, '_> {
    fn take(&mut self, trial: Trial<'a>) {
        self.waited += 1;

        let Some(failure) = trial.failure else { return };
        if trial.input.bytes < self.best.input.len() {
            *self.best = failure;
            self.longest_wait = self.longest_wait.max(self.waited);
            self.waited = 0;
        }
    }

    fn has_waited_enough(&self) -> bool {
        let enough = match size_argument(self.best) {
            size @ ..=TINY_SIZE => size * WAIT_ROUNDS_PER_TINY_SIZE,
            _ => (PATIENCE * self.longest_wait).clamp(MIN_WAIT_ROUNDS, MAX_WAIT_ROUNDS),
        };
        self.waited >= enough
    }

    /// The likeliest failures are the longest inputs that are still shorter than the best.
    fn adjust_top_size(&mut self, too_long: usize) {
        let step = self.top_size.div_ceil(8);
        let moved =
            if too_long > BATCH_ROUNDS / 3 { self.top_size - step } else { self.top_size + step };
        self.top_size = moved.clamp(1, size_argument(self.best));
    }
}

fn size_argument(failure: &Failure) -> usize {
    failure.round.size().unwrap_or(SIZE_OF_FIXED_INPUT)
}
