//! Looks for a generated input on which the solution fails.
//!
//! A round's seed and size follow from the run's seed and the round's number, and results are
//! taken in the rounds' order. So the timing of the cores never changes what is found.

mod search;
mod shrink;

pub use search::{Budget, Summary};

use crate::builder::{Builder, Helper};
use crate::disk;
use crate::error::{At, Result};
use crate::explain::{Detail, Explainer, Outcome};
use crate::judging::{helper, Judge};
use crate::process::{Launcher, LazyLauncher, Stdin};
use crate::random::Random;
use crate::workspace::Case;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Any language can read a seed below this into its usual integer.
const SEED_LIMIT: usize = 1 << 31;
/// More than a line on the screen can show.
const GLIMPSE_BYTES: u64 = 200;

/// A solution, and the helpers that make its inputs and their answers.
pub struct Stress<'a> {
    builder: &'a Builder,
    pub explainer: Explainer<'a>,
    generator: Helper,
    brute: Option<Helper>,
    pub seed: u64,
    /// The SIZE of every round. Without it, SIZE grows from 1.
    pub fixed_size: Option<usize>,
    /// With a fixed SIZE: why the brute was dropped.
    pub brute_fault: OnceLock<String>,
    /// With a fixed SIZE: what the debug build says about the first input.
    pub overflow_hint: OnceLock<String>,
}

/// The generator's arguments.
#[derive(Clone, Copy, PartialEq)]
pub struct Round {
    pub seed: usize,
    pub size: usize,
}

/// What one round gave.
struct Trial {
    round: Round,
    input: Glimpse,
    time_ms: u64,
    memory_kb: u64,
    failure: Option<Failure>,
}

/// How long an input is, and how it begins.
#[derive(Default)]
pub struct Glimpse {
    pub bytes: usize,
    pub beginning: Vec<u8>,
}

/// An input on which the solution fails.
pub struct Failure {
    pub round: Round,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    pub outcome: Outcome,
}

impl Glimpse {
    fn of(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let bytes = file.metadata()?.len() as usize;

        let mut beginning = Vec::new();
        file.take(GLIMPSE_BYTES).read_to_end(&mut beginning)?;
        Ok(Self { bytes, beginning })
    }
}

impl fmt::Display for Round {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "generator {} {}", self.seed, self.size)
    }
}

impl<'a> Stress<'a> {
    pub fn new(
        builder: &'a Builder,
        judge: &'a Judge<'a>,
        generator: Helper,
        brute: Option<Helper>,
        seed: u64,
        fixed_size: Option<usize>,
    ) -> Self {
        Self {
            builder,
            explainer: Explainer::new(builder, judge, Detail::Brief),
            generator,
            brute,
            seed,
            fixed_size,
            brute_fault: OnceLock::new(),
            overflow_hint: OnceLock::new(),
        }
    }

    fn random(&self, round_number: usize) -> Random {
        Random(self.seed.rotate_left(32) ^ round_number as u64)
    }

    /// Generates the round's input, and judges it if it has fewer bytes than `too_long`.
    fn play(&self, launcher: &mut LazyLauncher, round: Round, too_long: usize) -> Result<Trial> {
        let launcher = launcher.get(|| self.builder.scratch.new_folder())?;
        self.try_round(launcher, round, too_long).or_else(|error| {
            launcher.require_free_space(disk::FOR_WORK)?;
            bail!("{error}\nThis was the round of: {round}")
        })
    }

    fn try_round(&self, launcher: &mut Launcher, round: Round, too_long: usize) -> Result<Trial> {
        let arguments = [round.seed.to_string(), round.size.to_string()];
        let input = helper::output(launcher, &self.generator, &arguments, Stdin::Empty)?;

        let glimpse = Glimpse::of(&input).at(&input)?;
        let mut trial = Trial { round, input: glimpse, time_ms: 0, memory_kb: 0, failure: None };
        if trial.input.bytes >= too_long {
            return Ok(trial);
        }

        let case = self.case_for(launcher, input)?;
        let outcome = self.judge(launcher, &case)?;
        trial.time_ms = outcome.time_ms;
        trial.memory_kb = outcome.memory_kb;

        if outcome.verdict.is_failure() {
            let answer = case.answer.as_deref().map(read).transpose()?;
            trial.failure = Some(Failure { round, input: read(&case.input)?, answer, outcome });
        } else if self.fixed_size.is_some() && round == self.search_round(0) {
            if let Some(hint) = self.explainer.overflow_hint(launcher, &case) {
                self.overflow_hint.get_or_init(|| hint);
            }
        }
        Ok(trial)
    }

    fn case_for(&self, launcher: &mut Launcher, input: PathBuf) -> Result<Case> {
        if let Err(cause) = self.explainer.judge.check_input(&input) {
            bail!(
                "the generator, {}, gave a bad input: {cause}",
                self.generator.program.source.label()
            );
        }

        let answer = self.ask_brute(launcher, &input)?;
        Ok(Case { name: String::new(), input, answer })
    }

    fn ask_brute(&self, launcher: &mut Launcher, input: &Path) -> Result<Option<PathBuf>> {
        let (Some(brute), None) = (&self.brute, self.brute_fault.get()) else { return Ok(None) };

        match helper::answer(launcher, brute, input) {
            Ok(answer) => Ok(Some(answer)),
            // A brute is not expected to manage a large input.
            Err(fault) if self.fixed_size.is_some() => {
                self.brute_fault.get_or_init(|| fault);
                Ok(None)
            }
            Err(fault) => Err(fault),
        }
    }

    fn judge(&self, launcher: &mut Launcher, case: &Case) -> Result<Outcome> {
        // A checker may need the brute's answer, so it is dropped with the brute.
        let brute_is_dropped = self.brute.is_some() && case.answer.is_none();
        let judge = if brute_is_dropped {
            &self.explainer.judge.without_decider()
        } else {
            self.explainer.judge
        };

        let judgement = judge.judge(launcher, case)?;
        if judgement.verdict.is_failure() {
            self.explainer.describe(&judgement, case)
        } else {
            Ok(Outcome::of(&judgement))
        }
    }
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).at(file)
}
