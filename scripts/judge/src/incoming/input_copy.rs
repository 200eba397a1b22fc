//! A FILE or stdin that the user gives to a command.

use crate::error::{At, Result};
use crate::formats::{Text, TextKind};
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

/// A copy on disk, since a pipe can be read only once and an input may be too large for memory.
pub struct InputCopy {
    pub copy: PathBuf,
    /// What messages call it.
    pub name: String,
}

impl InputCopy {
    /// With no file, it reads stdin.
    pub fn read(file: Option<&str>, copy: PathBuf) -> Result<Self> {
        match file {
            Some(file) => Self::copy_of(File::open(file).at(file)?, file, copy),
            None => Self::copy_of(io::stdin(), "stdin", copy),
        }
    }

    pub fn copy_of(mut source: impl Read, name: &str, copy: PathBuf) -> Result<Self> {
        let copied = io::copy(&mut source, &mut File::create(&copy).at(&copy)?);
        copied.map_err(|cause| format!("cannot copy {name}: {cause}"))?;

        // Damaged text is reported now, under the name that the user knows.
        let input = Self { copy, name: name.into() };
        input.text()?.copy_to(&mut io::sink()).at(name)?;
        Ok(input)
    }

    pub fn text(&self) -> Result<Text<'static>> {
        Text::open(&self.copy, TextKind::Saved)
    }
}
