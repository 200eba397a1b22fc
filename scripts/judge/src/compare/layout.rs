//! The comparisons in which white space counts: `lines` and `exact`.

use super::{Compared, Difference, Mode};
use crate::formats::Text;
use crate::util::error::Result;

pub fn difference(mode: Mode, expected: &mut Text, actual: &mut Text) -> Compared {
    loop {
        let follows_space = skip_common_bytes(expected, actual)? == Some(b' ');
        let here = Difference::here(expected, actual);

        let is_forgiven = match (expected.peek()?, actual.peek()?) {
            (None, None) => return Ok(None),
            _ if mode == Mode::Exact => false,
            (Some(b' '), None | Some(b'\n')) => skip_spaces(expected, actual)?,
            (None | Some(b'\n'), Some(b' ')) => skip_spaces(actual, expected)?,
            (Some(b'\n'), None) => expected.eat(b'\n')?,
            (None, Some(b'\n')) => actual.eat(b'\n')?,
            // That space ended a line, and the newline stands for the other text's space.
            _ => follows_space && (expected.eat(b'\n')? || actual.eat(b'\n')?),
        };

        if !is_forgiven {
            return Ok(Some(here));
        }
    }
}

/// Returns the last of them.
fn skip_common_bytes(expected: &mut Text, actual: &mut Text) -> Result<Option<u8>> {
    let mut last = None;

    loop {
        let chunk = expected.chunk()?;
        let common = common_length(chunk, actual.chunk()?);
        if common == 0 {
            return Ok(last);
        }

        last = Some(chunk[common - 1]);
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

/// Passes the spaces of `text`, where a line of `other` ends. True if there is one at a line's end,
/// or if `other` has as many newlines and spaces in their place.
fn skip_spaces(text: &mut Text, other: &mut Text) -> Result<bool> {
    let mut spaces = 0;
    while text.eat(b' ')? {
        spaces += 1;
    }
    if matches!(text.peek()?, None | Some(b'\n')) {
        return Ok(spaces == 1);
    }

    while spaces > 0 && (other.eat(b'\n')? || other.eat(b' ')?) {
        spaces -= 1;
    }
    Ok(spaces == 0)
}
