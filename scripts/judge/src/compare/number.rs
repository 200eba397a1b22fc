//! When two numbers, given as text, count as the same.

#[derive(Clone, Copy)]
pub struct Tolerance {
    /// Absolute, or relative to the expected number.
    pub error: f64,
    /// Whether two numbers that are both written as integers may differ too.
    pub covers_integers: bool,
}

impl Tolerance {
    pub fn accepts(self, expected: &str, actual: &str) -> bool {
        let is_integer = |text: &str| !text.contains(['.', 'e', 'E']);
        let both_integers = is_integer(expected) && is_integer(actual);
        let finite = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
        let (Some(wanted), Some(found)) = (finite(expected), finite(actual)) else {
            return false;
        };
        let gap = match (expected.parse::<i128>(), actual.parse::<i128>()) {
            // As floats, neighbours above 2^53 would be no distance apart.
            (Ok(wanted), Ok(found)) => wanted.abs_diff(found) as f64,
            _ => (wanted - found).abs(),
        };
        (self.covers_integers || !both_integers) && gap <= self.error * wanted.abs().max(1.0)
    }
}

/// Whether two JSON numbers are exactly equal, however they are spelt: `1.50` and `15e-1` are.
pub fn same_value(left: &str, right: &str) -> bool {
    left == right || normal_form(left).is_some_and(|left| Some(left) == normal_form(right))
}

/// The sign, the digits with no zero at either end, and the power of ten of the last digit.
fn normal_form(number: &str) -> Option<(bool, String, i64)> {
    let (decimal, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    let all = format!("{whole}{fraction}");
    let padded = all.trim_start_matches(['-', '0']);
    let digits = padded.trim_end_matches('0');
    if digits.is_empty() {
        return Some((false, String::new(), 0));
    }
    let shift = (padded.len() - digits.len()) as i64 - fraction.len() as i64;
    Some((number.starts_with('-'), digits.into(), i64::from(exponent.parse::<i32>().ok()?) + shift))
}
