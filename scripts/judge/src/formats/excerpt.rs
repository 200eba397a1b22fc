//! Takes the small parts of a large text that a report shows.

use super::Text;
use crate::error::{At, Result};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::mem;
use std::path::{Path, PathBuf};

const KEPT_LINE_BYTES: usize = 400;
const LINES_BEFORE: usize = 2;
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

/// The lines around one spot. Each keeps its newline, unless it is too long to keep whole.
#[derive(Default)]
pub struct Excerpt {
    /// Both from 1; the column counts letters, not bytes.
    pub line: u64,
    pub column: u64,
    pub earlier_lines: VecDeque<Vec<u8>>,
    pub before_spot: Vec<u8>,
    pub from_spot: Vec<u8>,
    pub next_line: Vec<u8>,
}

impl Excerpt {
    pub fn around(text: &mut Text, offset: u64) -> Result<Self> {
        text.rewind()?;
        let mut excerpt = Self { line: 1, column: 1, ..Self::default() };
        // The first and the last bytes of the current line. A long line's middle is not kept.
        let mut line_start = Vec::new();
        let mut line_end = VecDeque::new();
        let mut bytes_left_in_letter = 0;

        while text.offset() < offset {
            let Some(byte) = text.next_byte()? else { break };

            if line_start.len() < KEPT_LINE_BYTES {
                line_start.push(byte);
            } else {
                line_end.pop_front();
            }
            line_end.push_back(byte);

            if continues_letter(byte) && bytes_left_in_letter > 0 {
                bytes_left_in_letter -= 1;
            } else {
                excerpt.column += 1;
                bytes_left_in_letter = byte.leading_ones().saturating_sub(1);
            }

            if byte == b'\n' {
                excerpt.finish_line(mem::take(&mut line_start));
                line_end.clear();
            }
        }

        excerpt.before_spot = line_end.into();
        excerpt.from_spot = rest_of_line(text)?;
        excerpt.next_line = rest_of_line(text)?;
        excerpt.move_to_start_of_letter();
        Ok(excerpt)
    }

    fn finish_line(&mut self, line: Vec<u8>) {
        self.earlier_lines.push_back(line);
        if self.earlier_lines.len() > LINES_BEFORE {
            self.earlier_lines.pop_front();
        }

        self.line += 1;
        self.column = 1;
    }

    /// Two Hangul letters can first differ in their last byte.
    fn move_to_start_of_letter(&mut self) {
        let last_chunk = self.before_spot.utf8_chunks().last();
        let unfinished = last_chunk.map_or(0, |chunk| chunk.invalid().len());
        let start = self.before_spot.len() - unfinished;

        if self.before_spot.get(start).is_some_and(|&byte| starts_long_letter(byte)) {
            self.column -= 1;
            self.from_spot.splice(..0, self.before_spot.split_off(start));
        }
    }
}

fn starts_long_letter(byte: u8) -> bool {
    byte >= 0xc2
}

fn continues_letter(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

fn rest_of_line(text: &mut Text) -> Result<Vec<u8>> {
    let mut line = Vec::new();

    while let Some(byte) = text.next_byte()? {
        if line.len() < KEPT_LINE_BYTES {
            line.push(byte);
        }
        if byte == b'\n' {
            break;
        }
    }
    Ok(line)
}
