//! Hangul has two forms in Unicode: whole syllables (NFC), and their single letters (NFD).

use std::ops::RangeInclusive;

const SYLLABLES: RangeInclusive<char> = '가'..='힣';

// A syllable is an initial consonant, a vowel and perhaps a final consonant, in counting order.
const FIRST_INITIAL: u32 = 0x1100;
const FIRST_VOWEL: u32 = 0x1161;
const BEFORE_FIRST_FINAL: u32 = 0x11a7;
const VOWELS: u32 = 21;
/// Including none.
const FINALS: u32 = 28;

pub fn has_hangul(text: &str) -> bool {
    text.contains(|ch| SYLLABLES.contains(&ch))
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
