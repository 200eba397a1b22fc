//! A FILE or stdin that the user gives to a command.

use crate::formats::{text, Text, TextKind};
use crate::util::error::{At, Result};
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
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

    /// A blog shows its spaces as no-break ones, and no real case has one. A line that is not UTF-8 stays.
    pub fn with_plain_spaces(self) -> Result<Self> {
        let clean = self.copy.with_extension("clean");
        self.text()?.save_as(&clean)?;
        let mut copy = BufWriter::new(File::create(&self.copy).at(&self.copy)?);

        for line in BufReader::new(File::open(&clean).at(&clean)?).split(b'\n') {
            let line = match String::from_utf8(line.at(&clean)?) {
                Ok(text) => text::with_plain_spaces(&text).into_bytes(),
                Err(other) => other.into_bytes(),
            };
            copy.write_all(&line).and_then(|()| copy.write_all(b"\n")).at(&self.copy)?;
        }

        copy.flush().at(&self.copy)?;
        Ok(self)
    }

    pub fn text(&self) -> Result<Text<'static>> {
        Text::open(&self.copy, TextKind::Saved)
    }
}
