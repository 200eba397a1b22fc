//! Which inputs are tried, and in which order.

use super::inputs::{InputSource, Round, SEED_LIMIT};
use super::validator::LARGEST;
use crate::util::random::Random;
use crate::workspace::{HelperFile, Role};
use std::collections::HashSet;
use std::time::Duration;

/// The starter generator and a validator have so many patterns, and pick by the remainder of the seed.
const PATTERNS: usize = 7;
const VALIDATOR_PATTERNS: usize = 8;
const ROUNDS_PER_SIZE: usize = 4;
/// Node is slow to start. After the first small rounds, it gets one in so many.
const FIRST_NODE_ROUNDS: usize = 100;
const NODE_PERIOD: usize = 9;

/// Most wrong solutions fail in the generators' first rounds, and most slow ones on a validator's first.
const FIRST_ROUNDS: usize = 100;
const FIRST_TIME: Duration = Duration::from_millis(150);
const FIRST_LARGE_ROUNDS: usize = 4;
const FIRST_LARGE_TIME: Duration = Duration::from_millis(1500);

/// A validator gets this many rounds after the generators, and this long unless `--runs` ends them.
const SMALL_ROUNDS: usize = 20 * VALIDATOR_PATTERNS;
const SMALL_TIME: Duration = Duration::from_millis(700);
const LARGE_ROUNDS: usize = 3 * VALIDATOR_PATTERNS;
const LARGE_TIME: Duration = Duration::from_millis(3500);
/// The generators leave it some of their time.
const GENERATORS_SHARE: f64 = 0.8;
/// Its small inputs stay small enough to read.
const SMALL_SIZE_LIMIT: usize = 12;

/// A shorter failure is rarer, so it is awaited this many times as long as any so far took.
const PATIENCE: usize = 30;
const MIN_WAIT_ROUNDS: usize = 600;
const MAX_WAIT_ROUNDS: usize = 4000;
/// An input of this SIZE can be checked by hand, so a shorter one is worth little waiting.
const TINY_SIZE: usize = 4;
const WAIT_ROUNDS_PER_TINY_SIZE: usize = 200;
const SIZE_OF_FIXED_INPUT: usize = 10;

/// What the user asked for.
#[derive(Clone, Copy)]
pub struct Options {
    pub seed: u64,
    /// The generators' rounds end after this many, or after this long.
    pub rounds: usize,
    pub time: Option<Duration>,
    /// The SIZE of every round. Without it, SIZE grows from 1.
    pub size: Option<usize>,
}

/// All that a round knows of the rounds before it.
#[derive(Clone, Default, PartialEq)]
pub struct Restrictions<'a> {
    /// The labels of the helpers that this stage goes on without.
    pub left_out: HashSet<&'a str>,
    /// What the brute can finish.
    pub size_limit: Option<usize>,
    /// The length of the shortest failure.
    pub shorter_than: Option<u64>,
}

/// Rounds of one kind. After an earlier stage of its series, it goes on where that stopped.
#[derive(Clone)]
pub struct Stage<'a> {
    sources: Vec<InputSource<'a>>,
    sizes: Sizes<'a>,
    /// It is an early look at the largest inputs, whose failure is told at once.
    pub is_preview: bool,
    /// It is over when its series has used this many rounds, or this long.
    pub rounds: usize,
    pub time: Option<Duration>,
}

#[derive(Clone, Copy)]
enum Sizes<'a> {
    /// Each source has one input.
    Given,
    Growing,
    Always(usize),
    /// Up to that of this round, which gave the shortest failure.
    Below(Round<'a>),
}

/// Singlegens come late, since a large input is a poor counter-example.
pub fn stages<'a>(options: Options, all: &[InputSource<'a>]) -> Vec<Stage<'a>> {
    let Options { rounds, time, .. } = options;
    let stage = |is_wanted: fn(InputSource) -> bool, sizes, rounds, time| {
        let sources = Vec::from_iter(all.iter().copied().filter(|&source| is_wanted(source)));
        let rounds = if matches!(sizes, Sizes::Given) { sources.len() } else { rounds };
        Stage { sources, sizes, is_preview: false, rounds, time }
    };
    let validator =
        |sizes, rounds, time| stage(|source| source.is(Role::Validator), sizes, rounds, time);

    let fixed = stage(|source| matches!(source, InputSource::Fixed(_)), Sizes::Given, 0, None);
    let singlegens = stage(|source| source.is(Role::Singlegen), Sizes::Given, 0, None);
    let small = validator(Sizes::Growing, rounds.min(SMALL_ROUNDS), time.and(Some(SMALL_TIME)));
    let large_rounds = rounds.clamp(VALIDATOR_PATTERNS, LARGE_ROUNDS);
    let large = validator(Sizes::Always(LARGEST), large_rounds, time.and(Some(LARGE_TIME)));

    let share = if large.sources.is_empty() { 1.0 } else { GENERATORS_SHARE };
    let shared_time = time.map(|time| time.mul_f64(share));
    let generators =
        stage(|source| source.is(Role::Generator), Sizes::Growing, rounds, shared_time);

    let first = generators.start(FIRST_ROUNDS, FIRST_TIME);
    let first_large =
        Stage { is_preview: true, ..large.start(FIRST_LARGE_ROUNDS, FIRST_LARGE_TIME) };

    let mut stages = match options.size {
        None => vec![fixed, first, first_large, generators, singlegens, small, large],
        Some(size) if all.iter().any(|source| source.is_own()) => {
            vec![Stage { sizes: Sizes::Always(size), time, ..generators }, singlegens]
        }
        // Hardly any borrowed generator reads SIZE.
        Some(_) => vec![singlegens, Stage { rounds, time, ..large }],
    };
    stages.retain(|stage| !stage.sources.is_empty());
    stages
}

/// The search for a shorter failure than that of `best`. `longest_wait` is in rounds.
pub fn shrinking<'a>(
    all: &[InputSource<'a>],
    mut best: Round<'a>,
    longest_wait: usize,
) -> Stage<'a> {
    if best.source.has_one_input() {
        best.size = SIZE_OF_FIXED_INPUT;
    }
    let rounds = match best.size {
        ..=TINY_SIZE => best.size * WAIT_ROUNDS_PER_TINY_SIZE,
        _ => (PATIENCE * longest_wait).clamp(MIN_WAIT_ROUNDS, MAX_WAIT_ROUNDS),
    };

    let sources = all.iter().copied().filter(|source| source.is(Role::Generator)).collect();
    Stage { sources, sizes: Sizes::Below(best), is_preview: false, rounds, time: None }
}

impl<'a> Stage<'a> {
    fn start(&self, rounds: usize, time: Duration) -> Self {
        Self { rounds: self.rounds.min(rounds), time: self.time.and(Some(time)), ..self.clone() }
    }

    pub fn series(&self) -> (&'static str, &'a str) {
        (self.title(), self.sources[0].label())
    }

    pub fn is_validators(&self) -> bool {
        self.sources.iter().all(|source| source.is(Role::Validator))
    }

    pub fn is_small(&self) -> bool {
        matches!(self.sizes, Sizes::Growing | Sizes::Below(_))
    }

    pub fn programs(&self) -> Vec<&'a HelperFile> {
        self.sources.iter().filter_map(|source| source.program()).collect()
    }

    /// A source with one input keeps its place, so that each has one round.
    pub(super) fn sources_in_use(&self, restrictions: &Restrictions) -> Vec<InputSource<'a>> {
        let mut sources = self.sources.clone();
        sources.retain(|source| {
            source.has_one_input() || !restrictions.left_out.contains(source.label())
        });
        sources
    }

    /// The sources take turns.
    pub(super) fn round(&self, seed: u64, number: usize, restrictions: &Restrictions) -> Round<'a> {
        let sources = self.sources_in_use(restrictions);
        let (source, turn) = (sources[number % sources.len()], number / sources.len());

        // Each shorter failure starts a new series of seeds.
        let series = seed ^ restrictions.shorter_than.map_or(0, |bytes| bytes.rotate_left(20));
        let mut random = Random(series.rotate_left(32) ^ turn as u64);
        let patterns = if source.is(Role::Validator) { VALIDATOR_PATTERNS } else { PATTERNS };
        let seed = random.below(SEED_LIMIT / patterns) * patterns + turn % patterns;

        let size = match self.sizes {
            Sizes::Given => 1,
            Sizes::Always(size) => size,
            _ if source.is(Role::Validator) => {
                2 + random.below(SMALL_SIZE_LIMIT.min(1 + turn / patterns))
            }
            // Some turns go back to a much smaller size, where a rare failure may still lie.
            Sizes::Growing if turn % 2 == 1 => any_scale(1 + turn / ROUNDS_PER_SIZE, &mut random),
            Sizes::Growing => 1 + turn / ROUNDS_PER_SIZE,
            Sizes::Below(best) if turn % 4 == 1 => any_scale(best.size, &mut random),
            // The likeliest failures are the longest inputs that are still shorter than the best.
            Sizes::Below(best) => 1 + random.below(best.size).max(random.below(best.size)),
        };

        let tries_node = match self.sizes {
            Sizes::Given | Sizes::Always(_) => true,
            Sizes::Growing => turn < FIRST_NODE_ROUNDS || turn.is_multiple_of(NODE_PERIOD),
            Sizes::Below(best) => best.tries_node,
        };
        let is_small = self.is_small();
        let limit = restrictions.size_limit.filter(|_| is_small).unwrap_or(size);
        Round { source, seed, size: size.min(limit), is_small, tries_node }
    }

    pub fn title(&self) -> &'static str {
        match self.sizes {
            Sizes::Given => "fixed inputs",
            Sizes::Growing => "small inputs",
            Sizes::Always(_) => "large inputs",
            Sizes::Below(_) => "shorter inputs",
        }
    }
}

/// From 1 to `size`. It is as often from 1 to 10 as from 10 to 100.
fn any_scale(size: usize, random: &mut Random) -> usize {
    let power = random.below(1001) as f64 / 1000.0;
    (size as f64).powf(power).round() as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stress::inputs::tests::source;

    const OPTIONS: Options = Options { seed: 1, rounds: 500, time: None, size: None };

    #[test]
    fn the_stages_follow_from_the_size_and_the_helpers() {
        for (size, labels, expected) in [
            (
                None,
                "validator single lent fixed",
                "fixed fixed, small lent, large validator, small lent, fixed single, small validator, large validator",
            ),
            (None, "validator", "large validator, small validator, large validator"),
            (None, "own", "small own, small own"),
            (Some(9), "validator single own fixed", "large own, fixed single"),
            (Some(9), "validator single lent fixed", "fixed single, large validator"),
            (Some(9), "lent fixed", ""),
        ] {
            let sources = Vec::from_iter(labels.split(' ').map(source));
            let stages = stages(Options { size, ..OPTIONS }, &sources);
            let names = stages
                .iter()
                .map(|stage| stage.title().replace("inputs", stage.sources[0].label()));
            assert_eq!(Vec::from_iter(names).join(", "), expected);
        }
    }

    #[test]
    fn sizes_grow_from_1_within_the_limit_and_each_generator_gets_every_pattern() {
        let sources = [source("a"), source("b")];
        let [_, stage] = &stages(OPTIONS, &sources)[..] else { panic!() };
        let within_20 = Restrictions { size_limit: Some(20), ..Restrictions::default() };
        let rounds = Vec::from_iter((0..500).map(|at| stage.round(1, at, &within_20)));

        assert_eq!(rounds[0].size, 1);
        assert_eq!(rounds.iter().map(|round| round.size).max(), Some(20));
        for label in ["a", "b"] {
            let own = rounds.iter().filter(|round| round.source.label() == label);
            assert!(own.map(|round| round.seed % PATTERNS).take(PATTERNS).eq(0..PATTERNS));
        }
    }
}
