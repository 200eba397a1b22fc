//! Hangul has two forms in Unicode: whole syllables (NFC), and their single letters (NFD).

use std::ops::RangeInclusive;

const SYLLABLES: RangeInclusive<char> = '가'..='힣';

// A syllable is an initial consonant, a vowel and perhaps a final consonant, in counting order.
const FIRST_INITIAL: u32 = 0x1100;
const FIRST_VOWEL: u32 = 0x1161;
const BEFORE_FIRST_FINAL: u32 = 0x11a7;
const INITIALS: u32 = 19;
const VOWELS: u32 = 21;
/// Including none.
const FINALS: u32 = 28;

pub fn has_hangul(text: &str) -> bool {
    text.contains(|ch| SYLLABLES.contains(&ch))
}

/// Whether more of its syllables are split than whole.
pub fn is_mostly_decomposed(text: &str) -> bool {
    let split = text.chars().filter(|&ch| place(ch, FIRST_VOWEL, VOWELS).is_some()).count();
    split > text.chars().filter(|ch| SYLLABLES.contains(ch)).count()
}

/// The text with its letters joined into syllables.
pub fn composed(text: &str) -> String {
    let mut result = String::new();

    for ch in text.chars() {
        match result.chars().next_back().and_then(|last| joined(last, ch)) {
            Some(syllable) => {
                result.pop();
                result.push(syllable);
            }
            None => result.push(ch),
        }
    }
    result
}

/// An initial consonant with a vowel, or an open syllable with a final consonant.
fn joined(first: char, second: char) -> Option<char> {
    let first_syllable = u32::from(*SYLLABLES.start());

    if let Some(initial) = place(first, FIRST_INITIAL, INITIALS) {
        let vowel = place(second, FIRST_VOWEL, VOWELS)?;
        return char::from_u32(first_syllable + (initial * VOWELS + vowel) * FINALS);
    }

    let is_open = place(first, first_syllable, INITIALS * VOWELS * FINALS)?.is_multiple_of(FINALS);
    let last = place(second, BEFORE_FIRST_FINAL, FINALS)?;
    char::from_u32(u32::from(first) + last).filter(|_| is_open && last > 0)
}

/// Its place among the `count` characters from `first` on.
fn place(ch: char, first: u32, count: u32) -> Option<u32> {
    u32::from(ch).checked_sub(first).filter(|&place| place < count)
}

/// The text with its syllables split into their letters, as macOS may store a file's name.
pub fn decomposed(text: &str) -> String {
    let mut result = String::new();

    for ch in text.chars() {
        if !SYLLABLES.contains(&ch) {
            result.push(ch);
            continue;
        }

        let index = u32::from(ch) - u32::from(*SYLLABLES.start());
        result.extend(char::from_u32(FIRST_INITIAL + index / FINALS / VOWELS));
        result.extend(char::from_u32(FIRST_VOWEL + index / FINALS % VOWELS));
        if !index.is_multiple_of(FINALS) {
            result.extend(char::from_u32(BEFORE_FIRST_FINAL + index % FINALS));
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_syllable_is_split_and_joined_again() {
        let all: String = SYLLABLES.chain("a \u{11a8}".chars()).collect();
        assert!(composed(&decomposed(&all)) == all);
        assert_eq!(composed("\u{1112}\u{1161}\u{11ab}\u{11ab}"), "한\u{11ab}");
    }
}
