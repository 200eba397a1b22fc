//! Looks for a small generated input on which the solution fails.
//!
//! A round's seed and size follow from the run's seed and the round's number, and results are
//! taken in the rounds' order. So the cores' timing never changes what is found.

use super::outcome::Outcome;
use super::suite::start_sandbox;
use super::{clean_copy, helper, Judge};
use crate::builder::Program;
use crate::error::{At, Result};
use crate::formats::text::{Origin, Text};
use crate::parallel;
use crate::process::Sandbox;
use crate::random::Random;
use crate::workspace::cases::Case;
use std::fs;
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

const ROUNDS_A_SIZE: usize = 4;
const SHRINK_PASSES: usize = 4;
const ROUNDS_A_PASS: usize = 300;

pub struct Hunt<'a> {
    pub judge: &'a Judge<'a>,
    pub generator: Program,
    pub brute: Option<Program>,
    pub seed: u64,
    /// For the search, and as much again for shrinking.
    pub time: Option<Duration>,
}

pub struct Failure {
    pub round: Round,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    pub outcome: Outcome,
}

/// The generator's arguments.
#[derive(Clone, Copy)]
pub struct Round {
    pub seed: usize,
    pub size: usize,
}

enum Finding {
    Nothing,
    Failure(Box<Failure>),
    TimeIsUp,
}

impl Hunt<'_> {
    /// How many rounds were run, and the failure that ended them, if one did.
    pub fn search(&self, runs: usize, progress: impl Fn(&str)) -> Result<(usize, Option<Failure>)> {
        let deadline = self.time.map(|time| Instant::now() + time);
        let ended = parallel::in_order(
            runs,
            || start_sandbox(self.judge.builder),
            |sandbox, number| {
                // Every other round goes back to a smaller size, where a rare failure may still lie.
                let (mut random, largest) = (self.random(number), 1 + number / ROUNDS_A_SIZE);
                let share = if number % 2 == 0 { 1.0 } else { random.below(1001) as f64 / 1000.0 };
                self.play(sandbox, Round::new(&mut random, largest, share), deadline, usize::MAX)
            },
            |number, finding| match finding {
                Ok(Finding::Nothing) => Continue(()),
                Ok(Finding::Failure(failure)) => Break(Ok((number + 1, Some(*failure)))),
                Ok(Finding::TimeIsUp) => Break(Ok((number, None))),
                Err(error) => Break(Err(error)),
            },
            |done| progress(&format!("{done} rounds, SIZE up to {}", 1 + done / ROUNDS_A_SIZE)),
        );
        ended.unwrap_or(Ok((runs, None)))
    }

    /// Replaces `best` with shorter failing inputs, generated at its size and below.
    /// An error says why it stopped early; `best` is then still a true failure.
    pub fn shrink(&self, best: &mut Failure, progress: impl Fn(&str)) -> Result<()> {
        let deadline = self.time.map(|time| Instant::now() + time);
        for pass in 0..SHRINK_PASSES {
            let (largest, length_before) = (best.round.size, best.input.len());
            let shortest = AtomicUsize::new(length_before);
            let stopped = parallel::in_order(
                ROUNDS_A_PASS,
                || start_sandbox(self.judge.builder),
                |sandbox, number| {
                    let mut random = self.random(u32::MAX as usize - pass * ROUNDS_A_PASS - number);
                    let round = Round::new(
                        &mut random,
                        largest,
                        (number + 1) as f64 / ROUNDS_A_PASS as f64,
                    );
                    self.play(sandbox, round, deadline, shortest.load(Relaxed))
                },
                |_, finding| match finding {
                    Ok(Finding::Failure(failure)) if failure.input.len() < best.input.len() => {
                        shortest.store(failure.input.len(), Relaxed);
                        *best = *failure;
                        Continue(())
                    }
                    Ok(Finding::TimeIsUp) => Break("the time ran out".into()),
                    Ok(_) => Continue(()),
                    Err(error) => Break(error),
                },
                |_| {
                    progress(&format!(
                        "found a failure; looking for one under {} bytes",
                        shortest.load(Relaxed)
                    ))
                },
            );
            stopped.map_or(Ok(()), Err)?;
            if best.input.len() == length_before {
                break;
            }
        }
        Ok(())
    }

    fn random(&self, number: usize) -> Random {
        Random(self.seed.rotate_left(32) ^ number as u64)
    }

    /// Judges the round's input, unless it is too long to be of interest.
    fn play(
        &self,
        sandbox: &mut Result<Sandbox>,
        round: Round,
        deadline: Option<Instant>,
        shorter_than: usize,
    ) -> Result<Finding> {
        if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Ok(Finding::TimeIsUp);
        }
        let sandbox = sandbox.as_mut().map_err(|error| error.clone())?;
        let found = self.judge_round(sandbox, round, shorter_than);
        found.map_err(|error| {
            format!("{error}\nThis was the round of: generator {} {}", round.seed, round.size)
        })
    }

    fn judge_round(
        &self,
        sandbox: &mut Sandbox,
        round: Round,
        shorter_than: usize,
    ) -> Result<Finding> {
        let arguments = [round.seed.to_string(), round.size.to_string()];
        let mut input = output_of(sandbox, "generator", &self.generator, &arguments, None)?;
        if !Text::open(&input, Origin::Saved)?.is_clean()? {
            input = clean_copy(&input, Origin::Saved, sandbox.file("generated"))?;
        }
        if fs::metadata(&input).at(&input)?.len() >= shorter_than as u64 {
            return Ok(Finding::Nothing);
        }
        let blame_generator =
            |cause| format!("the generator, {}, gave a bad input: {cause}", self.generator.label);
        self.judge.check_input(&input).map_err(blame_generator)?;
        let answer = self
            .brute
            .as_ref()
            .map(|brute| output_of(sandbox, "brute", brute, &[], Some(&input)))
            .transpose()?;
        let case = Case { name: String::new(), input, answer };
        let outcome = self.judge.judge(sandbox, &case)?;
        if !outcome.verdict.is_failure() {
            return Ok(Finding::Nothing);
        }
        let read = |path: &PathBuf| fs::read(path).at(path);
        let (input, answer) = (read(&case.input)?, case.answer.as_ref().map(read).transpose()?);
        Ok(Finding::Failure(Box::new(Failure { round, input, answer, outcome })))
    }
}

impl Round {
    /// `share`, from 0 to 1, places the size between 1 and `largest`, with the small ones favoured.
    fn new(random: &mut Random, largest: usize, share: f64) -> Self {
        Self { seed: random.below(1 << 31), size: (largest as f64).powf(share).round() as usize }
    }
}

fn output_of(
    sandbox: &mut Sandbox,
    role: &str,
    program: &Program,
    arguments: &[String],
    stdin: Option<&Path>,
) -> Result<PathBuf> {
    let job = helper::job(role, program, arguments, stdin);
    let usage = sandbox.run(&job)?;
    helper::require_success(sandbox, program, &job, &usage)?;
    Ok(sandbox.stdout(role))
}
