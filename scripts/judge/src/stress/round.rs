//! Where one round's input comes from, and the little that is kept of it.

use super::helpers::LazyHelper;
use super::validator::{self, LARGEST};
use crate::error::{At, Result};
use crate::judging::helper::{self, Ending};
use crate::process::{Launcher, Stdin};
use crate::workspace::FixedInput;
use std::fmt;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::Path;

/// Any language can read a seed below this into its usual integer.
pub const SEED_LIMIT: usize = 1 << 31;
/// More than the screen shows of an input.
const KEPT_BYTES: usize = 1000;
/// Two inputs of one length that agree this far count as the same.
const HASHED_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Fixed(&'a FixedInput),
    Generator(&'a LazyHelper<'a>),
    Singlegen(&'a LazyHelper<'a>),
    Validator(&'a LazyHelper<'a>),
}

/// A source that has only one input ignores the two numbers.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub source: Source<'a>,
    pub seed: usize,
    pub size: usize,
}

/// How long an input is, and how it begins.
#[derive(Clone, Default)]
pub struct Glimpse {
    pub bytes: usize,
    pub beginning: Vec<u8>,
    pub hash: u64,
}

impl<'a> Source<'a> {
    pub fn label(self) -> &'a str {
        match self {
            Self::Fixed(input) => &input.label,
            Self::Generator(helper) | Self::Singlegen(helper) | Self::Validator(helper) => {
                &helper.file.label
            }
        }
    }

    pub fn is_users_own(self) -> bool {
        matches!(self, Self::Generator(generator) if !generator.file.is_borrowed())
    }

    pub fn is_validator(self) -> bool {
        matches!(self, Self::Validator(_))
    }

    pub fn has_one_input(self) -> bool {
        matches!(self, Self::Fixed(_) | Self::Singlegen(_))
    }
}

impl Round<'_> {
    pub(super) fn input(self, launcher: &mut Launcher) -> Result<Ending> {
        let Self { source, seed, size } = self;
        let built = match source {
            Source::Fixed(input) => return Ok(Ending::Printed(input.path.clone())),
            Source::Generator(helper) | Source::Singlegen(helper) | Source::Validator(helper) => {
                helper.build()
            }
        };
        let program = match built {
            Ok(program) => program,
            Err(cause) => return Ok(Ending::Crashed(cause)),
        };

        let arguments = match source {
            Source::Validator(_) if size == LARGEST => {
                return validator::draw_large(launcher, program, seed)
            }
            Source::Validator(_) => return validator::draw_small(launcher, program, seed, size),
            Source::Generator(_) => vec![seed.to_string(), size.to_string()],
            Source::Fixed(_) | Source::Singlegen(_) => Vec::new(),
        };
        helper::output(launcher, program, &arguments, Stdin::Empty, helper::LIMITS)
    }
}

impl fmt::Display for Round<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { source, seed, size } = *self;
        match source {
            Source::Generator(_) => write!(formatter, "{} {seed} {size}", source.label()),
            Source::Validator(_) => write!(formatter, "the bounds in {}", source.label()),
            _ => formatter.write_str(source.label()),
        }
    }
}

impl Glimpse {
    pub(super) fn of(path: &Path) -> Result<Self> {
        let file = File::open(path).at(path)?;
        let bytes = file.metadata().at(path)?.len() as usize;
        let mut beginning = Vec::new();
        file.take(HASHED_BYTES).read_to_end(&mut beginning).at(path)?;

        let mut hasher = DefaultHasher::new();
        (bytes, &beginning).hash(&mut hasher);
        let beginning = beginning[..beginning.len().min(KEPT_BYTES)].into();
        Ok(Self { bytes, beginning, hash: hasher.finish() })
    }

    /// Its first lines, indented, for an error message.
    pub(super) fn quoted(&self) -> String {
        const LINES: usize = 20;
        let text = String::from_utf8_lossy(&self.beginning);

        let mut lines: Vec<&str> = text.lines().take(LINES).collect();
        if self.bytes > self.beginning.len() || text.lines().count() > LINES {
            lines.push("…");
        }
        lines.iter().map(|line| format!("\n  {line}")).collect()
    }
}
