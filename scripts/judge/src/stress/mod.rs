//! Looks for an input on which the solution fails.
//!
//! A round's generator, seed and size follow from the run's seed and the round's number, and results
//! are taken in the rounds' order. So once all is built, the timing of the cores changes nothing.

mod helpers;
mod play;
mod round;
mod search;
mod shrink;
mod summary;

pub use helpers::Helpers;
pub use play::Failure;
pub use round::{Glimpse, Round};
pub use search::{Budget, Searched};
pub use summary::{Overflow, Summary};

use crate::builder::{Builder, Helper};
use crate::error::Result;
use crate::explain::{Detail, Explainer};
use crate::judging::{Decider, Judge, OnDrop};
use crate::process::Launcher;
use crate::util::random::Random;
use std::sync::atomic::AtomicBool;

/// Any language can read a seed below this into its usual integer.
const SEED_LIMIT: usize = 1 << 31;
/// How many rounds it takes to learn a helper's habit.
const PROBE_ROUNDS: usize = 20;

/// A solution, and the helpers that make its inputs and their answers.
pub struct Stress<'a> {
    builder: &'a Builder,
    pub explainer: Explainer<'a>,
    pub helpers: &'a Helpers<'a>,
    pub seed: u64,
    /// The SIZE of every round. Without it, SIZE grows from 1.
    pub fixed_size: Option<usize>,
    on_drop: OnDrop,
    /// The borrowed checker is broken. Comparing in its place would blame a right solution.
    checker_is_dropped: AtomicBool,
}

impl<'a> Stress<'a> {
    pub fn new(
        builder: &'a Builder,
        judge: &'a Judge<'a>,
        helpers: &'a Helpers<'a>,
        seed: u64,
        fixed_size: Option<usize>,
        on_drop: OnDrop,
    ) -> Self {
        Self {
            builder,
            explainer: Explainer::new(builder, judge, Detail::Brief),
            helpers,
            seed,
            fixed_size,
            on_drop,
            checker_is_dropped: AtomicBool::new(false),
        }
    }

    /// The brute that will give the answers.
    pub fn first_brute(&self) -> Result<Option<&Helper>> {
        let first = self.helpers.brutes.first(&mut self.new_launcher()?, self.decider())?;
        Ok(first.map(|(_, brute)| brute))
    }

    pub fn decider(&self) -> &'a Decider<'a> {
        self.explainer.judge.decider.as_ref().expect("stress checks outputs")
    }

    fn new_launcher(&self) -> Result<Launcher> {
        Launcher::start(self.builder.scratch.new_folder()?)
    }

    fn random(&self, round_number: usize) -> Random {
        Random(self.seed.rotate_left(32) ^ round_number as u64)
    }
}
