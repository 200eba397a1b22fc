//! Reads the error that a special judge allows, from the page's output section.

use crate::compare::SMALLEST_TOLERANCE;

const ERROR: [&str; 2] = ["오차", "error"];
const ABSOLUTE: [&str; 2] = ["절대", "absolute"];
const RELATIVE: [&str; 2] = ["상대", "relative"];
/// Between the two kinds of error, one of these says that either is enough.
const OR: [&str; 6] = ["/", "또는", "혹은", "나 ", " or ", "-or-"];
const BOTH: [&str; 2] = ["모두", "both"];

// A power of ten is the whole bound only between known words, which are written here without spaces.
// Any other neighbour may change it, as in `0.5 × 10-6`, `10-4%` and `10-4의 절반`.
const BEFORE_BOUND: [&str; 27] = [
    "오차",
    "오차는",
    "오차가",
    "오차를",
    "오차:",
    "범위는",
    "최대",
    "답과",
    "답과의",
    "값과",
    "error",
    "erroris",
    "error:",
    "errorof",
    "errorsof",
    "toleranceof",
    "precisionof",
    "exceed",
    "exceeding",
    "atmost",
    "upto",
    "than",
    "under",
    "below",
    "within",
    "≤",
    "\\le",
];
const AFTER_BOUND: [&str; 20] = [
    "까지",
    "이하",
    "이내",
    "미만",
    "안",
    "내",
    "보다작",
    "보다크지",
    "을넘",
    "를넘",
    "을초과",
    "를초과",
    "이다",
    "is",
    "are",
    "will",
    "orless",
    "atmost",
    "from",
    "ofthe",
];
/// What Markdown and MathJax put around a power of ten.
const MARKUP: [&str; 12] =
    ["<sup>", "</sup>", "</p>", "&nbsp;", "\\(", "\\)", "**", "^", "{", "}", "$", "`"];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

#[derive(Debug, PartialEq)]
pub enum AllowedError {
    /// An absolute or a relative error of 10 to minus this power, which is `float-tolerance`.
    Either(u8),
    /// What the page says, when `float-tolerance` could pass more than the judge does.
    Other(String),
}

/// In `text`, a `^` stands for `<sup>`, and a line is a paragraph.
pub fn find(text: &str) -> Option<AllowedError> {
    let sentences: Vec<&str> = text
        .lines()
        .flat_map(|line| line.split_inclusive(". "))
        .filter(|sentence| has_any(&sentence.to_lowercase(), &ERROR))
        .collect();

    let with_figures = sentences.iter().filter(|sentence| sentence.contains(char::is_numeric));
    let quoted: Vec<&str> = with_figures.map(|sentence| sentence.trim()).collect();
    let first = either_power(quoted.first()?);

    Some(match first {
        Some(power) if quoted.iter().all(|sentence| either_power(sentence) == first) => {
            AllowedError::Either(power)
        }
        _ => AllowedError::Other(quoted.join(" ")),
    })
}

fn either_power(sentence: &str) -> Option<u8> {
    let sentence = plain_spelling(sentence);
    if !allows_either_kind(&sentence) {
        return None;
    }

    let powers = negative_powers(&sentence)?;
    let power = *powers.first()?;
    let can_be_checked = power > 0 && 10_f64.powi(-i32::from(power)) > SMALLEST_TOLERANCE / 2.0;
    (can_be_checked && powers.iter().all(|&other| other == power)).then_some(power)
}

/// `10-6` for `10^{-6}`, `10<sup>−6</sup>`, `10⁻⁶` and `1e-6`. That is also how copied text has it.
fn plain_spelling(sentence: &str) -> String {
    let mut text = sentence.to_lowercase().replace("&minus;", "-").replace("\\-", "-");
    for mark in MARKUP {
        text = text.replace(mark, "");
    }

    let mut plain = String::new();
    for ch in text.replace("1e-", "10-").chars() {
        match (ch, SUPERSCRIPTS.chars().position(|digit| digit == ch)) {
            (_, Some(digit)) => plain += &digit.to_string(),
            ('−' | '–' | '⁻', _) => plain.push('-'),
            ('\u{a0}', _) => plain.push(' '),
            ('(' | ')', _) => {}
            _ => plain.push(ch),
        }
    }
    plain
}

fn allows_either_kind(sentence: &str) -> bool {
    let (Some(absolute), Some(relative)) =
        (find_any(sentence, &ABSOLUTE), find_any(sentence, &RELATIVE))
    else {
        return false;
    };

    let between = &sentence[absolute.min(relative)..absolute.max(relative)];
    // A figure between them belongs to one kind alone.
    has_any(between, &OR) && !between.contains(char::is_numeric) && !has_any(sentence, &BOTH)
}

/// `None` unless each of them surely is a whole bound.
fn negative_powers(sentence: &str) -> Option<Vec<u8>> {
    let sentence = sentence.replace(' ', "");
    let mut powers = Vec::new();

    for (at, ten) in sentence.match_indices("10-") {
        let (before, rest) = (&sentence[..at], &sentence[at + ten.len()..]);
        let after = rest.trim_start_matches(|ch: char| ch.is_ascii_digit());
        if !can_start_bound(before) || !can_end_bound(after) {
            return None;
        }
        powers.push(rest[..rest.len() - after.len()].parse().ok()?);
    }
    Some(powers)
}

fn can_start_bound(before: &str) -> bool {
    before.is_empty() || BEFORE_BOUND.iter().any(|word| before.ends_with(word))
}

fn can_end_bound(after: &str) -> bool {
    let after_word = AFTER_BOUND.iter().find_map(|word| after.strip_prefix(word));
    let names_a_kind =
        |text: &str| ABSOLUTE.iter().chain(&RELATIVE).any(|kind| text.starts_with(kind));

    // 의 ties the bound to the next noun, which must be the error itself.
    match after_word.unwrap_or(after).strip_prefix('의') {
        Some(noun) => names_a_kind(noun),
        None => {
            after_word.is_some() || names_a_kind(after) || after.trim_end_matches('.').is_empty()
        }
    }
}

fn find_any(text: &str, words: &[&str]) -> Option<usize> {
    words.iter().find_map(|word| text.find(word))
}

fn has_any(text: &str, words: &[&str]) -> bool {
    find_any(text, words).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_kind_of_error_gives_its_power_in_any_spelling() {
        for text in [
            "3번째 값을 쓴다. 절대/상대 오차는 10^-6까지 좋다. 2줄이다.",
            "상대 오차나 절대 오차가 $10^{-6}$ 안이면 된다.\n오차에 주의하자.",
            "절대 또는 상대 오차: 10-6",
            "An Absolute or relative error of 10^−6 is fine.",
            "절대오차 혹은 상대오차 10⁻⁶",
            "<p>절대/상대 오차가 10<sup>-6</sup>&nbsp;이하이면 된다.</p>",
            "정답과 \\(10^{-6}\\) 이내의 절대/상대 오차는 좋다.",
            "Its absolute or relative error must not exceed 1e-6.",
        ] {
            assert_eq!(find(text), Some(AllowedError::Either(6)), "{text}");
        }
    }

    #[test]
    fn any_other_rule_is_only_quoted() {
        for text in [
            "절대 오차는 10^-6까지 좋다.",
            "A relative error of 10^-6 is fine.",
            "오차는 10^-6까지 좋다.",
            "The absolute and relative error must be under 10^-6.",
            "절대/상대 오차가 모두 10^-6 안이어야 한다.",
            "An absolute error of 0.1 or a relative one of 10^-6 is fine.",
            "절대/상대 오차는 10^-6, 넓이는 10^-9까지 좋다.",
            "절대/상대 오차는 10^-6까지 좋다. 넓이의 절대 오차는 0.001까지 좋다.",
            "절대/상대 오차는 $0.5 \\times 10^{-6}$까지 좋다.",
            "절대/상대 오차는 10^-30까지 좋다.",
            "절대/상대 오차는 10^-4의 절반까지 좋다.",
            "절대/상대 오차는 10^-4 이하의 절반이다.",
            "절대/상대 오차는 10^-4%까지 좋다.",
            "절대/상대 오차는 10^-4/2까지 좋다.",
            "절대/상대 오차는 10^-4.5까지 좋다.",
            "절대/상대 오차는 $\\frac{10^{-4}}{2}$까지 좋다.",
            "An absolute or relative error of half of 10^-4 is fine.",
            "An absolute or relative error of 10^-4 percent is fine.",
        ] {
            assert_eq!(find(text), Some(AllowedError::Other(text.into())));
        }
        assert_eq!(find("10^-6을 곱한다. 안 되면 error를 쓴다."), None);
    }
}
