//! Looks for a shorter input that fails too. It never edits one, so each is the generator's own.

use super::round::Source;
use super::stages::{Purpose, Sizes, Stage};
use super::{Counterexample, Search};
use crate::error::Result;
use crate::process::interrupt;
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

/// Its rounds go from small sizes to large ones, and it has more of the large.
#[derive(Clone, Copy)]
pub(super) struct Batch {
    number: usize,
    top_size: usize,
    pub is_on_node: bool,
}

impl Batch {
    /// Counting down from the top keeps these seeds apart from the search's.
    pub fn stream(self, round: usize) -> usize {
        u32::MAX as usize - self.number * BATCH_ROUNDS - round
    }

    pub fn size(self, round: usize) -> usize {
        let share = ((round + 1) as f64 / BATCH_ROUNDS as f64).sqrt();
        (self.top_size as f64 * share).ceil() as usize
    }

    /// The likeliest failures are the longest inputs that are still shorter than the best.
    fn next(self, had_many_too_long: bool, best_size: usize) -> Self {
        let step = self.top_size.div_ceil(8);
        let moved = if had_many_too_long { self.top_size - step } else { self.top_size + step };
        Self { number: self.number + 1, top_size: moved.clamp(1, best_size), ..self }
    }
}

impl Search<'_> {
    /// A later source fails only when the generators have had their turn.
    pub fn can_shrink(&self) -> bool {
        let source = self.failure.as_ref().map(|failure| failure.round.source);
        let is_early = matches!(source, Some(Source::Fixed(_) | Source::Generator(_)));
        is_early && self.plan.size.is_none() && !self.stress.helpers.generators.is_empty()
    }

    /// The error is why it stopped early. The shortest failure so far stays.
    pub fn shrink(&mut self, time: Duration) -> Result {
        let Some(first) = &self.failure else { return Ok(()) };
        let mut batch = Batch { number: 0, top_size: size_of(first), is_on_node: first.is_on_node };
        let mut best_size = batch.top_size;
        let mut longest_wait = self.summary.runs_to_repeat;
        let mut waited = 0;

        let deadline = Instant::now() + time;
        while waited < rounds_to_wait(best_size, longest_wait) {
            let time = deadline.checked_duration_since(Instant::now()).ok_or("the time ran out")?;
            let shortest_before = self.lineup.shorter_than;

            let count = self.play_stage(&Stage {
                sources: self.stress.helpers.generators.iter().map(Source::Generator).collect(),
                sizes: Sizes::Shrinking(batch),
                purpose: Purpose::Extra,
                rounds: BATCH_ROUNDS,
                time: Some(time),
                until_built: &[],
            })?;
            if interrupt::was_pressed() {
                bail!("you pressed Ctrl-C");
            }
            if count.next == 0 {
                bail!("no generator is left");
            }

            waited += count.next;
            if self.lineup.shorter_than < shortest_before {
                best_size = self.failure.as_ref().map_or(best_size, size_of);
                longest_wait = longest_wait.max(waited);
                waited = 0;
            }
            batch = batch.next(3 * count.too_long > count.next, best_size);
        }
        Ok(())
    }
}

fn rounds_to_wait(best_size: usize, longest_wait: usize) -> usize {
    match best_size {
        ..=TINY_SIZE => best_size * WAIT_ROUNDS_PER_TINY_SIZE,
        _ => (PATIENCE * longest_wait).clamp(MIN_WAIT_ROUNDS, MAX_WAIT_ROUNDS),
    }
}

fn size_of(failure: &Counterexample) -> usize {
    match failure.round.source {
        Source::Generator(_) => failure.round.size,
        _ => SIZE_OF_FIXED_INPUT,
    }
}
