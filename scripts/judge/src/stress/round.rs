//! Where one round's input comes from, and the little that is kept of it.

use crate::error::{At, Result};
use crate::judging::{helper, Candidate};
use crate::process::{Launcher, Stdin};
use crate::workspace::{FixedInput, Owner};
use std::fmt;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};

/// More than the screen shows of an input.
const KEPT_BYTES: usize = 1000;
/// Two inputs of one length that agree this far count as the same.
const HASHED_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub enum Round<'a> {
    Generated { generator: &'a Candidate<'a>, seed: usize, size: usize },
    Singlegen(&'a Candidate<'a>),
    Fixed(&'a FixedInput),
}

/// How long an input is, and how it begins.
#[derive(Clone, Default)]
pub struct Glimpse {
    pub bytes: usize,
    pub beginning: Vec<u8>,
    pub hash: u64,
}

impl Round<'_> {
    /// `None` for an input that is always the same.
    pub fn size(self) -> Option<usize> {
        match self {
            Self::Generated { size, .. } => Some(size),
            Self::Singlegen(_) | Self::Fixed(_) => None,
        }
    }

    /// The file with the input. `None` when its generator is dropped, or is still being built.
    pub(super) fn input(self, launcher: &mut Launcher) -> Result<Option<PathBuf>> {
        let (generator, arguments) = match self {
            Self::Fixed(input) => return Ok(Some(input.path.clone())),
            Self::Singlegen(generator) => (generator, Vec::new()),
            Self::Generated { generator, .. } if !generator.is_built() => return Ok(None),
            Self::Generated { generator, seed, size } => {
                (generator, vec![seed.to_string(), size.to_string()])
            }
        };
        let Some(program) = generator.usable()? else { return Ok(None) };

        match helper::output(launcher, program, &arguments, Stdin::Empty) {
            Ok(input) => Ok(Some(input)),
            Err(fault) => generator.blame(&fault).map(|()| None),
        }
    }

    /// For an input that does not fit the parameters of `solution`.
    pub(super) fn reject_input(self, cause: &str) -> Result {
        match self {
            Self::Generated { generator, .. } | Self::Singlegen(generator) => {
                generator.blame(&format!("{}, gave a bad input: {cause}", generator.file))
            }
            Self::Fixed(_) => Ok(()),
        }
    }
}

impl fmt::Display for Round<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Generated { generator, seed, size } => match generator.file.owner {
                Owner::User => write!(formatter, "generator {seed} {size}"),
                Owner::Collection => write!(formatter, "{} {seed} {size}", generator.file.label),
            },
            Self::Singlegen(generator) => formatter.write_str(&generator.file.label),
            Self::Fixed(input) => formatter.write_str(&input.label),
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
        beginning.truncate(KEPT_BYTES);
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
