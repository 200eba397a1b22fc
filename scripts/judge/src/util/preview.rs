//! Reads the two ends of a file of any size.

use crate::util::error::{At, Result};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

const KEPT_END_BYTES: u64 = 64 * 1024;

/// The two ends of a file.
pub struct Preview {
    pub head: Vec<u8>,
    /// Empty when `head` is the whole file.
    pub tail: Vec<u8>,
    pub size: u64,
    pub path: PathBuf,
}

impl Preview {
    pub fn of(path: &Path) -> Result<Self> {
        let mut file = File::open(path).at(path)?;
        let size = file.metadata().at(path)?.len();
        let mut head = Vec::new();
        let mut tail = Vec::new();

        if size > 2 * KEPT_END_BYTES {
            (&file).take(KEPT_END_BYTES).read_to_end(&mut head).at(path)?;
            file.seek(SeekFrom::Start(size - KEPT_END_BYTES)).at(path)?;
            file.take(KEPT_END_BYTES).read_to_end(&mut tail).at(path)?;
        } else {
            file.take(size).read_to_end(&mut head).at(path)?;
        }

        Ok(Self { head, tail, size, path: path.into() })
    }

    /// Each keeps its newline.
    pub fn head_lines(&self) -> Vec<&[u8]> {
        lines_of(&self.head)
    }

    /// The first of them starts in the middle of a line.
    pub fn tail_lines(&self) -> Vec<&[u8]> {
        lines_of(&self.tail)
    }

    pub fn text(&self) -> String {
        let both_ends = [&self.head[..], &self.tail].join(&b'\n');
        String::from_utf8_lossy(&both_ends).trim_end().into()
    }
}

fn lines_of(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n').collect()
}
