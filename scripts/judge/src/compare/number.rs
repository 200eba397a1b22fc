//! When two numbers, given as text, count as the same.

/// Below this, f64 cannot tell whether an error is within the tolerance.
pub const SMALLEST_TOLERANCE: f64 = 1e-15;

/// A number's one exact spelling.
#[derive(Default, PartialEq)]
struct NormalForm {
    is_negative: bool,
    /// With no zero at either end.
    digits: String,
    /// The power of ten of the last digit.
    exponent: i64,
}

/// The tolerance is absolute, or relative to the expected number. Two integers must be equal.
pub fn is_within(tolerance: f64, expected: &str, actual: &str) -> bool {
    let (Some(wanted), Some(found)) = (finite(expected), finite(actual)) else {
        return false;
    };
    if is_written_as_integer(expected) && is_written_as_integer(actual) {
        return same_value(expected, actual);
    }

    let allowed = tolerance * wanted.abs().max(1.0);
    // In f64, 0.34 - 0.33 is a little over 0.01. This much of a gap may be such rounding.
    let rounding = f64::EPSILON * (wanted.abs().max(found.abs()) + 2.0 * allowed);
    (wanted - found).abs() <= allowed + rounding.min(allowed)
}

fn finite(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

fn is_written_as_integer(number: &str) -> bool {
    !number.contains(['.', 'e', 'E'])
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
