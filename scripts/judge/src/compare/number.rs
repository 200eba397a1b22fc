//! When two numbers, given as text, count as the same.

use super::Mismatch;
use crate::formats::is_digits;

/// Below this, f64 cannot tell whether an error is within the tolerance.
pub const SMALLEST_TOLERANCE: f64 = 1e-15;

/// The error that is allowed. Either kind is enough.
#[derive(Clone, Copy)]
pub struct Tolerance {
    pub absolute: f64,
    /// To the expected number.
    pub relative: f64,
}

/// A number's one exact spelling.
#[derive(Default, PartialEq)]
struct NormalForm {
    is_negative: bool,
    /// With no zero at either end.
    digits: String,
    /// The power of ten of the last digit.
    exponent: i64,
}

/// How two tokens differ, if they do. A number can stand inside one, as in `1.5%` or `(1.5,2)`.
pub fn mismatch(tolerance: Tolerance, mut expected: &str, mut actual: &str) -> Option<Mismatch> {
    if expected.parse::<f64>().is_ok() && actual.parse::<f64>().is_ok() {
        return of_numbers(tolerance, expected, actual);
    }

    while !expected.is_empty() || !actual.is_empty() {
        let (wanted, found) = (take_piece(&mut expected), take_piece(&mut actual));
        if wanted == found {
            continue;
        }

        // A07 is not A7.
        if is_integer(wanted) && is_integer(found) {
            return Some(Mismatch::Text);
        }
        if let Some(mismatch) = of_numbers(tolerance, wanted, found) {
            return Some(mismatch);
        }
    }
    None
}

/// Takes the number that the text starts with, or else its first letter.
fn take_piece<'a>(text: &mut &'a str) -> &'a str {
    let end = text.find(|ch: char| !ch.is_ascii_digit() && !"+-.eE".contains(ch));
    let number = text[..end.unwrap_or(text.len())].trim_end_matches(['+', '-', '.', 'e', 'E']);

    let length = match number.parse::<f64>() {
        Ok(_) => number.len(),
        Err(_) => text.chars().next().map_or(0, char::len_utf8),
    };
    let (piece, rest) = text.split_at(length);
    *text = rest;
    piece
}

/// Two integers must be equal.
fn of_numbers(tolerance: Tolerance, expected: &str, actual: &str) -> Option<Mismatch> {
    let (Ok(wanted), Ok(found)) = (expected.parse(), actual.parse()) else {
        return Some(Mismatch::Text);
    };

    match (is_integer(expected) && is_integer(actual), is_within(tolerance, wanted, found)) {
        (false, true) => None,
        (false, false) => Some(Mismatch::DistantDecimals),
        (true, _) if same_value(expected, actual) => None,
        (true, true) => Some(Mismatch::Text),
        (true, false) => Some(Mismatch::DistantIntegers),
    }
}

fn is_within(tolerance: Tolerance, wanted: f64, found: f64) -> bool {
    let allowed = tolerance.absolute.max(tolerance.relative * wanted.abs());
    // In f64, 0.34 - 0.33 is a little over 0.01. This much of a gap may be such rounding.
    let rounding = f64::EPSILON * (wanted.abs().max(found.abs()) + 2.0 * allowed);

    let are_finite = wanted.is_finite() && found.is_finite();
    are_finite && (wanted - found).abs() <= allowed + rounding.min(allowed)
}

fn is_integer(text: &str) -> bool {
    is_digits(text.strip_prefix(['+', '-']).unwrap_or(text))
}

/// Whether two JSON numbers are exactly equal, however they are spelt: `1.50` and `15e-1` are.
pub fn same_value(left: &str, right: &str) -> bool {
    left == right || normal_form(left).is_some_and(|left| Some(left) == normal_form(right))
}

fn normal_form(number: &str) -> Option<NormalForm> {
    let (decimal, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));

    let all = format!("{whole}{fraction}");
    let padded = all.trim_start_matches(['-', '+', '0']);
    let digits = padded.trim_end_matches('0');
    if digits.is_empty() {
        return Some(NormalForm::default());
    }

    let shift = (padded.len() - digits.len()) as i64 - fraction.len() as i64;
    Some(NormalForm {
        is_negative: number.starts_with('-'),
        digits: digits.into(),
        exponent: i64::from(exponent.parse::<i32>().ok()?) + shift,
    })
}
