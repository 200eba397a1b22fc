//! The comparisons in which white space counts: `lines` and `exact`.

use super::{Compared, Difference, Mode};
use crate::error::Result;
use crate::formats::Text;

pub fn difference(mode: Mode, expected: &mut Text, actual: &mut Text) -> Compared {
    loop {
        skip_common_bytes(expected, actual)?;
        let here = Difference::here(expected, actual);

        let is_forgiven = match (expected.peek()?, actual.peek()?) {
            (None, None) => return Ok(None),
            _ if mode == Mode::Exact => false,
            (Some(b' '), None | Some(b'\n')) => skip_last_space(expected)?,
            (None | Some(b'\n'), Some(b' ')) => skip_last_space(actual)?,
            (Some(b'\n'), None) => expected.eat(b'\n')?,
            (None, Some(b'\n')) => actual.eat(b'\n')?,
            _ => false,
        };

        if !is_forgiven {
            return Ok(Some(here));
        }
    }
}

fn skip_common_bytes(expected: &mut Text, actual: &mut Text) -> Result {
    loop {
        let common = common_length(expected.chunk()?, actual.chunk()?);
        if common == 0 {
            return Ok(());
        }

        expected.advance(common);
        actual.advance(common);
    }
}

pub fn common_length(left: &[u8], right: &[u8]) -> usize {
    // Comparing whole slices is much faster, and they are nearly always equal.
    let length = left.len().min(right.len());
    if left[..length] == right[..length] {
        return length;
    }

    left.iter().zip(right).take_while(|(left, right)| left == right).count()
}

/// Passes one space; true when the line ends there.
fn skip_last_space(text: &mut Text) -> Result<bool> {
    text.advance(1);
    Ok(matches!(text.peek()?, None | Some(b'\n')))
}
