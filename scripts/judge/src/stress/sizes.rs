//! Finds out whether a generator makes larger inputs for a larger SIZE. Most borrowed ones do not.

use super::round::{Glimpse, Round, Source, SEED_LIMIT};
use crate::error::Result;
use crate::judging::helper::Ending;
use crate::process::Launcher;
use crate::util::random::Random;

const SEEDS: usize = 15;
/// Below this SIZE, an input need not be longer than one of SIZE 1.
const TELLING_SIZE: usize = 100;
/// An input of this length is no accident, if the one of SIZE 1 is much shorter.
const SURELY_LARGE_BYTES: usize = 10_000;

pub fn is_heeded(launcher: &mut Launcher, source: Source, size: usize) -> Result<bool> {
    if size == 1 {
        return Ok(true);
    }
    let mut longest_small = 0;
    let mut large_lengths = Vec::new();

    let mut random = Random(0);
    for _ in 0..SEEDS {
        let seed = random.below(SEED_LIMIT);

        // A generator that fails does not ignore SIZE, and its round will name it.
        let Some(large) = glimpse(launcher, Round { source, seed, size })? else { return Ok(true) };
        let Some(small) = glimpse(launcher, Round { source, seed, size: 1 })? else {
            return Ok(true);
        };

        let is_surely_large = large.bytes >= SURELY_LARGE_BYTES.max(10 * small.bytes);
        if is_surely_large || (size < TELLING_SIZE && large.hash != small.hash) {
            return Ok(true);
        }
        longest_small = longest_small.max(small.bytes);
        large_lengths.push(large.bytes);
    }

    // Other inputs are no proof, since testlib seeds itself from all of its arguments.
    large_lengths.sort();
    Ok(large_lengths[SEEDS / 2] > longest_small)
}

fn glimpse(launcher: &mut Launcher, round: Round) -> Result<Option<Glimpse>> {
    match round.input(launcher)? {
        Ending::Printed(file) => Glimpse::of(&file).map(Some),
        Ending::Crashed(_) | Ending::BrokeALimit(_) => Ok(None),
    }
}
