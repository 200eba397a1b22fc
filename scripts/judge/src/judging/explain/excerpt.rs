//! Takes the lines around one spot of a large text.

use crate::formats::Text;
use crate::util::error::Result;
use std::collections::VecDeque;
use std::mem;

const KEPT_LINE_BYTES: usize = 400;
const LINES_BEFORE: usize = 2;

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
    pub fn around(mut text: Text, offset: u64) -> Result<Self> {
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
        excerpt.from_spot = rest_of_line(&mut text)?;
        excerpt.next_line = rest_of_line(&mut text)?;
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
