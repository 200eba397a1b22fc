//! Which inputs are tried, and in which order: fixed ones, the generators' rounds, singlegens,
//! and last the validator's.

use super::helpers::LazyHelper;
use super::play::Goal;
use super::round::{Round, Source, SEED_LIMIT};
use super::search::{Count, Lineup};
use super::validator::LARGEST;
use super::{shrink, sizes, Gap, Search, Summary};
use crate::error::Result;
use crate::process::interrupt;
use crate::util::random::Random;
use crate::workspace::Role;
use std::thread;
use std::time::{Duration, Instant};

/// The starter generator and a validator have this many patterns, and pick by the remainder of the seed.
const PATTERNS: usize = 7;
const ROUNDS_PER_SIZE: usize = 4;
/// Large inputs often have no answer, so this many are also tried in the debug build.
const OVERFLOW_ROUNDS: usize = 20;
/// Node is slow to start. After the first rounds, it gets one in so many.
const FIRST_NODE_ROUNDS: usize = 100;
const NODE_PERIOD: usize = 9;
/// A validator gets this many rounds after the generators, and this long unless `--runs` ends them.
const SMALL_ROUNDS: usize = 20 * PATTERNS;
const SMALL_TIME: Duration = Duration::from_millis(700);
const LARGE_ROUNDS: usize = 3 * PATTERNS;
const LARGE_TIME: Duration = Duration::from_millis(3500);
/// The generators leave it some of their time.
const GENERATORS_SHARE: f64 = 0.8;
/// A validator's small inputs stay small enough to read.
const SMALL_SIZE_LIMIT: usize = 12;
const POLL: Duration = Duration::from_millis(5);

/// What the user asked for.
#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    /// The generators' rounds end after this many, or after this long.
    pub rounds: usize,
    pub time: Option<Duration>,
    /// The SIZE of every round. Without it, SIZE grows from 1.
    pub size: Option<usize>,
}

/// Rounds of one kind.
pub(super) struct Stage<'a> {
    pub sources: Vec<Source<'a>>,
    pub sizes: Sizes,
    pub purpose: Purpose,
    pub rounds: usize,
    pub time: Option<Duration>,
    /// It only fills the wait for these.
    pub until_built: &'a [LazyHelper<'a>],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// Without these rounds, finding no failure shows nothing.
    Main,
    Extra,
}

#[derive(Clone, Copy)]
pub(super) enum Sizes {
    /// Each source has one input.
    Given,
    Growing,
    Always(usize),
    Shrinking(shrink::Batch),
}

impl<'a> Search<'a> {
    pub fn find_failure(&mut self) -> Result {
        let steps = [
            Self::try_fixed_inputs,
            Self::try_generators,
            Self::try_singlegens,
            Self::try_validator,
        ];

        for step in steps {
            if self.failure.is_none() {
                step(self)?;
            }
        }
        Ok(())
    }

    fn try_fixed_inputs(&mut self) -> Result {
        if self.plan.size.is_some() {
            return Ok(());
        }

        // A brute that is too slow for one is not asked about the later ones.
        let mut inputs = Vec::from_iter(&self.stress.problem.shared.inputs);
        inputs.sort_by_key(|input| input.path.metadata().map_or(0, |file| file.len()));
        self.play_stage(&Stage::of_each(inputs.into_iter().map(Source::Fixed))).map(drop)
    }

    fn try_generators(&mut self) -> Result {
        let generators = &self.stress.helpers.generators;
        let has_validator = self.stress.helpers.validator.is_some() && self.plan.size.is_none();
        let share = if has_validator { GENERATORS_SHARE } else { 1.0 };

        let mut stage = Stage {
            sources: generators.iter().map(Source::Generator).collect(),
            sizes: self.plan.size.map_or(Sizes::Growing, Sizes::Always),
            purpose: Purpose::Main,
            rounds: self.plan.rounds,
            time: self.plan.time.map(|time| time.mul_f64(share)),
            until_built: &[],
        };

        match self.plan.size {
            Some(size) => stage.sources = self.those_that_heed(size, stage.sources)?,
            None => self.play_while_building(&stage)?,
        }
        if self.failure.is_none() {
            for generator in generators {
                let _ = generator.build();
            }
            self.summary.runs_to_repeat = self.play_stage(&stage)?.next + generators.len();
        }
        Ok(())
    }

    /// Uses the generators that are built first, until all are. Only a failure counts.
    fn play_while_building(&mut self, stage: &Stage<'a>) -> Result {
        let all = &self.stress.helpers.generators[..];
        let is_ready = |generator: &&LazyHelper| generator.is_built() && generator.build().is_ok();
        while !all.iter().all(LazyHelper::is_built)
            && !all.iter().any(|generator| is_ready(&generator))
        {
            thread::sleep(POLL);
        }

        let sources = all.iter().filter(is_ready).map(Source::Generator).collect();
        let before: Summary = self.summary.clone();
        let count = self.play_stage(&Stage { sources, until_built: all, ..*stage })?;

        self.summary = Summary { runs_to_repeat: count.next * all.len(), ..before };
        Ok(())
    }

    fn those_that_heed(
        &mut self,
        size: usize,
        generators: Vec<Source<'a>>,
    ) -> Result<Vec<Source<'a>>> {
        let launcher = &mut self.stress.new_launcher()?;
        let mut heeding = Vec::new();

        for generator in generators {
            if sizes::is_heeded(launcher, generator, size)? {
                heeding.push(generator);
            } else {
                let cause = format!("{} ignores SIZE, its second argument", generator.label());
                self.summary.drop_generator(generator.label(), Gap::new(Role::Generator, cause));
            }
        }
        Ok(heeding)
    }

    /// These come late, since a large input is a poor counter-example.
    fn try_singlegens(&mut self) -> Result {
        let singlegens = self.stress.helpers.singlegens.iter().map(Source::Singlegen);
        self.play_stage(&Stage::of_each(singlegens)).map(drop)
    }

    /// Where no generator has worked, the validator takes their place.
    fn try_validator(&mut self) -> Result {
        let Some(validator) = &self.stress.helpers.validator else { return Ok(()) };
        let Plan { rounds, time, size, .. } = self.plan;
        let has_generator = !self.summary.generators.is_empty();

        let stage = |sizes, purpose, rounds, time| Stage {
            sources: vec![Source::Validator(validator)],
            sizes,
            purpose,
            rounds,
            time,
            until_built: &[],
        };
        let largest = Sizes::Always(LARGEST);
        let last = stage(
            largest,
            Purpose::Extra,
            rounds.clamp(PATTERNS, LARGE_ROUNDS),
            time.and(Some(LARGE_TIME)),
        );

        let stages = match (size, has_generator) {
            (Some(_), true) => return Ok(()),
            (Some(_), false) => vec![stage(largest, Purpose::Main, rounds, time)],
            (None, true) => vec![
                stage(
                    Sizes::Growing,
                    Purpose::Extra,
                    rounds.min(SMALL_ROUNDS),
                    time.and(Some(SMALL_TIME)),
                ),
                last,
            ],
            (None, false) => vec![
                stage(
                    Sizes::Growing,
                    Purpose::Main,
                    rounds,
                    time.map(|time| time.mul_f64(GENERATORS_SHARE)),
                ),
                last,
            ],
        };

        let _ = validator.build();
        for stage in stages {
            if self.failure.is_none() {
                self.summary.runs_to_repeat = self.play_stage(&stage)?.next;
            }
        }
        Ok(())
    }
}

impl<'a> Stage<'a> {
    fn of_each(sources: impl Iterator<Item = Source<'a>>) -> Self {
        let sources: Vec<Source> = sources.collect();
        Self {
            rounds: sources.len(),
            sources,
            sizes: Sizes::Given,
            purpose: Purpose::Extra,
            time: None,
            until_built: &[],
        }
    }

    /// The rounds of a generator that fails do not count.
    pub fn rounds_left(&self, count: &Count) -> usize {
        match self.sizes {
            Sizes::Given => self.rounds - count.next,
            _ => self.rounds - count.inputs,
        }
    }

    pub fn is_over(&self, lineup: &Lineup, count: &Count, deadline: Option<Instant>) -> bool {
        let is_late =
            count.inputs > 0 && deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let has_waited =
            !self.until_built.is_empty() && self.until_built.iter().all(LazyHelper::is_built);
        let has_source = self.sources.iter().any(|source| lineup.has(source.label()));

        self.rounds_left(count) == 0
            || is_late
            || has_waited
            || !has_source
            || interrupt::was_pressed()
    }

    /// The sources take turns.
    pub fn round(&self, plan: Plan, number: usize, lineup: &Lineup) -> (Round<'a>, Goal) {
        let mut sources = self.sources.clone();
        sources.retain(|source| source.has_one_input() || lineup.has(source.label()));
        let (source, turn) = (sources[number % sources.len()], number / sources.len());

        let mut random = match self.sizes {
            Sizes::Shrinking(batch) => plan.random(batch.stream(number)),
            _ => plan.random(turn),
        };
        let seed = random.below(SEED_LIMIT / PATTERNS) * PATTERNS + turn % PATTERNS;
        let size = match self.sizes {
            Sizes::Given => 1,
            Sizes::Growing if source.is_validator() => {
                random.below(SMALL_SIZE_LIMIT.min(1 + turn / PATTERNS)) + 2
            }
            Sizes::Growing => growing_size(turn, &mut random).min(lineup.size_limit),
            Sizes::Always(size) => size,
            Sizes::Shrinking(batch) => batch.size(number).min(lineup.size_limit),
        };

        (Round { source, seed, size }, self.goal(plan, turn))
    }

    fn goal(&self, plan: Plan, turn: usize) -> Goal {
        let tries_node = match self.sizes {
            Sizes::Growing => turn < FIRST_NODE_ROUNDS || turn.is_multiple_of(NODE_PERIOD),
            Sizes::Shrinking(batch) => batch.is_on_node,
            Sizes::Given | Sizes::Always(_) => true,
        };
        let seeks_overflow = plan.size.is_some() && turn < OVERFLOW_ROUNDS;
        Goal { is_large: self.is_large(), tries_node, seeks_overflow }
    }

    pub fn is_large(&self) -> bool {
        matches!(self.sizes, Sizes::Always(_))
            || matches!(self.sources[..], [Source::Singlegen(_), ..])
    }

    pub fn picks_sizes(&self) -> bool {
        matches!(self.sizes, Sizes::Growing | Sizes::Shrinking(_))
    }

    pub fn title(&self) -> &'static str {
        match self.sizes {
            Sizes::Given => "fixed inputs",
            Sizes::Growing => "small inputs",
            Sizes::Always(_) => "large inputs",
            Sizes::Shrinking(_) => "shorter inputs",
        }
    }
}

impl Plan {
    fn random(self, stream: usize) -> Random {
        Random(self.seed.rotate_left(32) ^ stream as u64)
    }
}

/// Every other turn goes back to a smaller size, where a rare failure may still lie.
fn growing_size(turn: usize, random: &mut Random) -> usize {
    let size = 1 + turn / ROUNDS_PER_SIZE;
    if turn.is_multiple_of(2) {
        return size;
    }

    let power = random.below(1001) as f64 / 1000.0;
    (size as f64).powf(power).round() as usize
}
