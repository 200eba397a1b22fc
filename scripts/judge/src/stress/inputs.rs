//! Gets one round's input.

use super::validator;
use crate::build::Builder;
use crate::formats::{Text, TextKind};
use crate::judging::helper::LIMITS;
use crate::judging::Call;
use crate::util::error::{unless_machine_failed, Fault, Result};
use crate::util::hash::stable_hash;
use crate::util::preview::Preview;
use crate::util::random::Random;
use crate::util::temp_file::TempFile;
use crate::workspace::{FixedInput, HelperFile, Problem, Role};
use std::fmt;

/// Any language can read a seed below this into its usual integer.
pub const SEED_LIMIT: usize = 1 << 31;
/// More than the screen shows of an input.
const KEPT_BYTES: usize = 1000;
const QUOTED_LINES: usize = 10;
const QUOTED_COLUMNS: usize = 70;
/// Most problems allow an input of at least this length.
const LARGE_BYTES: u64 = 100_000;

/// How many seeds are tried to learn whether a generator uses SIZE.
const PROBED_SEEDS: usize = 15;
/// Below this SIZE, an input need not be longer than one of SIZE 1.
const SIZE_THAT_SHOWS: usize = 100;

#[derive(Clone, Copy)]
pub enum InputSource<'a> {
    Fixed(&'a FixedInput),
    Program(&'a HelperFile),
}

/// A source that has only one input ignores the seed and the size.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub source: InputSource<'a>,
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

impl<'a> InputSource<'a> {
    pub fn all_of(problem: &'a Problem) -> Result<Vec<Self>> {
        let mut sources = Vec::from_iter(problem.helpers.fixed_inputs.iter().map(Self::Fixed));

        for role in [Role::Generator, Role::Singlegen, Role::Validator] {
            sources.extend(problem.helpers.all(role)?.into_iter().map(Self::Program));
        }
        Ok(sources)
    }

    pub fn program(self) -> Option<&'a HelperFile> {
        match self {
            Self::Fixed(_) => None,
            Self::Program(file) => Some(file),
        }
    }

    pub fn label(self) -> &'a str {
        match self {
            Self::Fixed(input) => &input.label,
            Self::Program(file) => &file.label,
        }
    }

    pub fn is(self, role: Role) -> bool {
        self.program().is_some_and(|file| file.role == role)
    }

    /// Only a generator can be.
    pub fn is_own(self) -> bool {
        self.program().is_some_and(|file| !file.is_borrowed())
    }

    pub fn has_one_input(self) -> bool {
        !self.is(Role::Generator) && !self.is(Role::Validator)
    }
}

impl Round<'_> {
    /// An error that is a program's fault is that of the round's source.
    pub(super) fn input(
        self,
        builder: &Builder,
        problem: &Problem,
    ) -> Result<(Input, TempFile), Fault> {
        let launcher = &builder.launcher;
        let mut is_at_bound = false;

        let file = match self.source {
            InputSource::Fixed(input) => {
                launcher.file_with(Text::open(&input.path, TextKind::Saved)?)?
            }
            InputSource::Program(file) if file.role == Role::Validator => {
                let drawn = validator::draw(
                    launcher,
                    &builder.helper(problem, file)?,
                    self.seed,
                    self.size,
                )?;
                is_at_bound = drawn.is_at_bound;
                drawn.input
            }
            InputSource::Program(file) => {
                let helper = builder.helper(problem, file)?;
                let arguments: &[usize] =
                    if file.role == Role::Generator { &[self.seed, self.size] } else { &[] };
                let run =
                    Call::new(launcher, &helper.program, LIMITS).with_arguments(arguments).run()?;
                helper.require_success(&run)?;
                run.stdout
            }
        };

        let Preview { head, size: bytes, .. } = Preview::of(&file)?;
        let is_large = match self.source.is(Role::Validator) {
            true => !self.is_small && is_at_bound,
            false => bytes >= LARGE_BYTES || (self.source.is_own() && !self.is_small),
        };
        let beginning = head[..head.len().min(KEPT_BYTES)].into();
        Ok((Input { bytes, beginning, hash: stable_hash(&head) ^ bytes as u32, is_large }, file))
    }
}

impl fmt::Display for Round<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { source, seed, size, .. } = *self;
        match source.is(Role::Generator) {
            true => write!(formatter, "{} {seed} {size}", source.label()),
            false => formatter.write_str(source.label()),
        }
    }
}

impl Input {
    pub(super) fn shown_with(&self, error: &str) -> String {
        let text = String::from_utf8_lossy(&self.beginning);
        let lines = Vec::from_iter(
            text.lines().take(QUOTED_LINES).map(|line| format!("{line:.QUOTED_COLUMNS$}")),
        );
        format!("{error}\nThe input began:\n  {}", lines.join("\n  "))
    }
}

/// Whether the generator makes larger inputs for this SIZE than for 1.
pub fn uses_size(
    builder: &Builder,
    problem: &Problem,
    source: InputSource,
    size: usize,
) -> Result<bool> {
    let mut longest_small = 0;
    let mut large_lengths = Vec::new();
    let mut random = Random(0);

    for _ in 0..PROBED_SEEDS {
        let seed = random.below(SEED_LIMIT);
        let round = Round { source, seed, size, is_small: true, tries_node: false };
        let large = unless_machine_failed(round.input(builder, problem))?;
        let small = unless_machine_failed(Round { size: 1, ..round }.input(builder, problem))?;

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

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::workspace::{Language, Owner};

    pub fn file(label: &str) -> &'static HelperFile {
        let owner = if label == "own" { Owner::User } else { Owner::Collection };
        let role = match label {
            "single" => Role::Singlegen,
            "validator" => Role::Validator,
            _ => Role::Generator,
        };
        let (path, label) = (label.into(), label.into());
        Box::leak(HelperFile { role, language: Language::Rust, path, label, owner }.into())
    }

    pub fn source(label: &str) -> InputSource<'static> {
        let fixed = FixedInput { label: label.into(), path: label.into(), answer: None };
        match label {
            "fixed" => InputSource::Fixed(Box::leak(fixed.into())),
            _ => InputSource::Program(file(label)),
        }
    }
}
