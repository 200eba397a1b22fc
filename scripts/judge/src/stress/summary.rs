//! What a search has really tried.

use super::play::Trial;
use super::{Failure, Glimpse};
use crate::judging::Verdict;
use std::collections::HashSet;

/// With fewer rounds for each generator, equal inputs may be chance.
const ROUNDS_THAT_SHOW_SAMENESS: usize = 5;
/// Enough to tell whether inputs differ.
const KEPT_HASHES: usize = 100;

/// The largest figures of a search, and the failure that ended it.
#[derive(Default)]
pub struct Summary<'a> {
    /// Those of the generators.
    pub rounds: usize,
    /// The collection's files, and what its singlegens print.
    pub fixed_inputs: usize,
    /// Outputs that nothing compared or checked.
    pub unchecked: usize,
    /// A helper's fault left the output for a small input unchecked.
    pub lost_its_check: bool,
    pub largest_size: usize,
    pub largest_generated: Glimpse,
    pub largest_fixed: Glimpse,
    pub slowest_ms: u64,
    pub peak_memory_kb: u64,
    pub overflow: Option<Overflow>,
    pub failure: Option<Failure<'a>>,
    generated_hashes: HashSet<u64>,
}

/// What the debug build says about an input on which the solution did not fail.
pub struct Overflow {
    pub hint: String,
    pub round: String,
    pub output_was_right: bool,
}

impl<'a> Summary<'a> {
    pub(super) fn add(&mut self, trial: Trial<'a>) {
        self.unchecked += usize::from(trial.verdict == Verdict::Ran);
        self.slowest_ms = self.slowest_ms.max(trial.time_ms);
        self.peak_memory_kb = self.peak_memory_kb.max(trial.memory_kb);
        self.failure = trial.failure;

        if let (None, Some(hint)) = (&self.overflow, trial.overflow) {
            let output_was_right = trial.verdict == Verdict::Accepted;
            self.overflow =
                Some(Overflow { hint, round: trial.round.to_string(), output_was_right });
        }

        match trial.round.size() {
            Some(size) => self.add_generated(size, trial.input),
            None => {
                self.fixed_inputs += 1;
                keep_larger(&mut self.largest_fixed, trial.input);
            }
        }
    }

    fn add_generated(&mut self, size: usize, input: Glimpse) {
        self.rounds += 1;
        self.largest_size = self.largest_size.max(size);

        if self.generated_hashes.len() < KEPT_HASHES {
            self.generated_hashes.insert(input.hash);
        }
        keep_larger(&mut self.largest_generated, input);
    }

    /// Whether each of so many generators printed one input every time.
    pub fn has_no_variety(&self, generators: usize) -> bool {
        let is_long_enough = self.rounds >= ROUNDS_THAT_SHOW_SAMENESS * generators;
        is_long_enough && (1..=generators).contains(&self.generated_hashes.len())
    }
}

fn keep_larger(largest: &mut Glimpse, input: Glimpse) {
    if input.bytes > largest.bytes {
        *largest = input;
    }
}
