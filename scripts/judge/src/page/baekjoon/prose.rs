//! The site prints an explanation right below a sample's output, and copied text has no border
//! between them. This looks for a line that is unlike the output's first, and is not input.

use crate::formats::hangul::has_hangul;
use crate::page::lines::is_blank;
use std::collections::HashSet;

/// What the blank lines after an output say about it.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// There is none. A browser would have ended a paragraph with one.
    Tight,
    /// As many as after every other sample of the page.
    Usual,
    /// More than after the others.
    Spaced,
}

/// The kinds of character that a line has.
struct Alphabet {
    letters: bool,
    non_ascii: bool,
    symbols: bool,
}

impl Alphabet {
    fn of(line: &str) -> Self {
        Self {
            letters: line.contains(char::is_alphabetic),
            non_ascii: !line.is_ascii(),
            symbols: line.contains(|ch| "=+<>()$,:".contains(ch)),
        }
    }

    fn exceeds(&self, other: &Self) -> bool {
        (self.letters && !other.letters)
            || (self.non_ascii && !other.non_ascii)
            || (self.symbols && !other.symbols)
    }
}

pub fn may_be_in(output: &str, input: &str, ending: Ending) -> bool {
    let mut lines = output.trim().lines();
    let first = lines.next().unwrap_or("");
    let usual = Alphabet::of(first);

    let expects_words = ending == Ending::Tight && is_wordy(first, &usual);
    let input_lines: HashSet<&str> = input.lines().map(str::trim).collect();
    let mut is_paragraph = ending == Ending::Spaced;

    for line in lines {
        is_paragraph |= is_blank(line);

        let has_odd_words = !expects_words && is_wordy(line, &usual);
        let has_odd_characters = is_paragraph && Alphabet::of(line).exceeds(&usual);
        if (has_odd_words || has_odd_characters) && !input_lines.contains(line.trim()) {
            return true;
        }
    }
    false
}

fn is_wordy(line: &str, usual: &Alphabet) -> bool {
    let words = line.split_whitespace().filter(|word| word.starts_with(char::is_alphabetic));
    let many = if usual.letters { 4 } else { 2 };

    words.count() >= many || has_hangul(line) || line.contains(['=', '→', '$'])
}
