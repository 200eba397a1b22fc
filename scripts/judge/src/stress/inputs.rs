//! Gets one round's input.

use super::helpers::{Helpers, InputSource};
use super::validator;
use crate::formats::{Text, TextKind};
use crate::judging::helper::LIMITS;
use crate::judging::Call;
use crate::util::error::{unless_machine_failed, Fault, Result};
use crate::util::hash::stable_hash;
use crate::util::preview::Preview;
use crate::util::random::Random;
use crate::util::temp_file::TempFile;
use std::fmt;

/// Any language can read a seed below this into its usual integer.
pub const SEED_LIMIT: usize = 1 << 31;
/// More than the screen shows of an input.
const KEPT_BYTES: usize = 1000;
const QUOTED_LINES: usize = 20;
/// Most problems allow an input of at least this length.
const LARGE_BYTES: u64 = 100_000;

/// How many seeds are tried to learn whether a generator uses SIZE.
const PROBED_SEEDS: usize = 15;
/// Below this SIZE, an input need not be longer than one of SIZE 1.
const SIZE_THAT_SHOWS: usize = 100;

/// A source that has only one input ignores the seed and the size.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub source: &'a InputSource,
    pub seed: usize,
    pub size: usize,
    /// Whether the search has picked a small SIZE, which a brute should manage.
    pub is_small: bool,
    /// For a function problem: whether the JavaScript file is tried too.
    pub tries_node: bool,
}

/// What is remembered of an input when its file is gone.
#[derive(Clone, Default)]
pub struct Input {
    pub bytes: u64,
    pub beginning: Vec<u8>,
    pub hash: u32,
    /// Whether it can show that a solution is fast enough.
    pub is_large: bool,
}

impl Round<'_> {
    /// An error that is a program's fault is that of the round's source.
    pub(super) fn input(self, helpers: &Helpers) -> Result<(Input, TempFile), Fault> {
        let launcher = &helpers.builder.launcher;
        let print = |file, arguments: &[usize]| -> Result<TempFile, Fault> {
            let helper = helpers.build(file)?;
            let run =
                Call::new(launcher, &helper.program, LIMITS).with_arguments(arguments).run()?;
            helper.require_success(&run).map(|()| run.stdout)
        };

        let mut is_at_bound = false;
        let file = match self.source {
            InputSource::Fixed(input) => {
                launcher.file_with(Text::open(&input.path, TextKind::Saved)?)?
            }
            InputSource::Generator(file) => print(file, &[self.seed, self.size])?,
            InputSource::Singlegen(file) => print(file, &[])?,
            InputSource::Validator(file) => {
                let drawn = validator::draw(launcher, helpers.build(file)?, self.seed, self.size)?;
                is_at_bound = drawn.is_at_bound;
                drawn.input
            }
        };

        let Preview { head, size: bytes, .. } = Preview::of(&file)?;
        let is_large = match self.source {
            InputSource::Validator(_) => !self.is_small && is_at_bound,
            source => bytes >= LARGE_BYTES || (source.is_own_generator() && !self.is_small),
        };
        let beginning = head[..head.len().min(KEPT_BYTES)].into();
        Ok((Input { bytes, beginning, hash: stable_hash(&head) ^ bytes as u32, is_large }, file))
    }
}

impl fmt::Display for Round<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { source, seed, size, .. } = *self;
        match source {
            InputSource::Generator(_) => write!(formatter, "{} {seed} {size}", source.label()),
            _ => formatter.write_str(source.label()),
        }
    }
}

impl Input {
    pub(super) fn shown_with(&self, error: &str) -> String {
        let text = String::from_utf8_lossy(&self.beginning);
        let lines = Vec::from_iter(text.lines().take(QUOTED_LINES));
        format!("{error}\nThe input began:\n  {}", lines.join("\n  "))
    }
}

/// Whether the generator makes larger inputs for this SIZE than for 1.
pub fn uses_size(helpers: &Helpers, source: &InputSource, size: usize) -> Result<bool> {
    let mut longest_small = 0;
    let mut large_lengths = Vec::new();
    let mut random = Random(0);

    for _ in 0..PROBED_SEEDS {
        let seed = random.below(SEED_LIMIT);
        let round = Round { source, seed, size, is_small: true, tries_node: false };
        let large = unless_machine_failed(round.input(helpers))?;
        let small = unless_machine_failed(Round { size: 1, ..round }.input(helpers))?;

        // A generator that fails does not ignore SIZE, and its round will name it.
        let (Ok((large, _)), Ok((small, _))) = (large, small) else { return Ok(true) };
        let is_far_longer = large.is_large && large.bytes >= 10 * small.bytes;
        if is_far_longer || size == 1 || (size < SIZE_THAT_SHOWS && large.hash != small.hash) {
            return Ok(true);
        }
        longest_small = longest_small.max(small.bytes);
        large_lengths.push(large.bytes);
    }

    // Other inputs are no proof, since testlib seeds itself from all of its arguments.
    large_lengths.sort();
    Ok(large_lengths[PROBED_SEEDS / 2] > longest_small)
}
