//! Decides whether an output is the expected one. Every comparison streams.

mod layout;
mod number;
#[cfg(test)]
mod tests;
mod tokens;
mod values;

use crate::formats::Text;
use crate::util::error::Result;
use number::Tolerance;
pub use number::SMALLEST_TOLERANCE;

/// How near two decimals must be for a tolerance to be worth suggesting.
const NEARBY: Tolerance = Tolerance { absolute: 1e-3, relative: 1e-9 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Lines,
    Tokens,
    Exact,
    Json,
}

/// How a problem's outputs are compared.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub mode: Mode,
    pub tolerance: Option<f64>,
}

impl Comparison {
    pub fn ignoring_white_space(self) -> Self {
        match self.mode {
            Mode::Lines | Mode::Exact => Self { mode: Mode::Tokens, ..self },
            Mode::Tokens | Mode::Json => self,
        }
    }
}

/// The first place at which two texts differ.
#[derive(Debug, Default, PartialEq)]
pub struct Difference {
    pub expected_offset: u64,
    pub actual_offset: u64,
    pub mismatch: Mismatch,
    /// What a reader of the two texts could not see at a glance, such as the place in an array.
    pub remark: Option<String>,
}

/// What differs at that place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mismatch {
    #[default]
    Text,
    /// Nothing else differs, there or later.
    WhiteSpace,
    /// Two numbers that are further apart than the tolerance allows.
    DistantDecimals,
    DistantIntegers,
}

impl Difference {
    fn here(expected: &Text, actual: &Text) -> Self {
        Self {
            expected_offset: expected.offset(),
            actual_offset: actual.offset(),
            ..Self::default()
        }
    }
}

/// `None` when the output is accepted.
type Compared = Result<Option<Difference>>;

pub fn first_difference(rule: Comparison, expected: &mut Text, actual: &mut Text) -> Compared {
    if matches!(rule.mode, Mode::Json | Mode::Tokens) || rule.tolerance.is_some() {
        let tolerance = rule.tolerance.map(|error| Tolerance { absolute: error, relative: error });
        return in_content(rule.mode, tolerance, expected, actual);
    }

    expected.rewind()?;
    actual.rewind()?;
    let Some(in_layout) = layout::difference(rule.mode, expected, actual)? else {
        return Ok(None);
    };

    match in_content(rule.mode, None, expected, actual)? {
        Some(in_tokens) => Ok(Some(in_tokens)),
        None => Ok(Some(Difference { mismatch: Mismatch::WhiteSpace, ..in_layout })),
    }
}

/// Whether a small tolerance would accept the output.
pub fn only_nearby_decimals_differ(
    mode: Mode,
    expected: &mut Text,
    actual: &mut Text,
) -> Result<bool> {
    Ok(in_content(mode, Some(NEARBY), expected, actual)?.is_none())
}

/// Only its start is read.
pub fn has_a_decimal(text: &mut Text) -> Result<bool> {
    text.rewind()?;
    Ok(text.chunk()?.windows(3).any(|three| matches!(three, [b'0'..=b'9', b'.', b'0'..=b'9'])))
}

fn in_content(
    mode: Mode,
    tolerance: Option<Tolerance>,
    expected: &mut Text,
    actual: &mut Text,
) -> Compared {
    expected.rewind()?;
    actual.rewind()?;

    match mode {
        Mode::Json => values::difference(tolerance, expected, actual),
        _ => tokens::difference(tolerance, expected, actual),
    }
}
