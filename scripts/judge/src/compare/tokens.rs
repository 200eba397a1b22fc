//! The comparison that ignores white space.

use super::layout::common_length;
use super::number::{self, Tolerance};
use super::{Compared, Difference};
use crate::formats::Text;
use crate::util::error::Result;

/// A longer token is compared as text only, so that none has to be held in memory.
const LONGEST_NUMBER: usize = 4096;

pub fn difference(
    tolerance: Option<Tolerance>,
    expected: &mut Text,
    actual: &mut Text,
) -> Compared {
    let mut common = Vec::new();

    loop {
        skip_common_tokens(expected, actual)?;
        expected.skip_while(is_space)?;
        actual.skip_while(is_space)?;
        if expected.peek()?.is_none() && actual.peek()?.is_none() {
            return Ok(None);
        }

        pass_common_start(expected, actual, &mut common)?;
        if token_byte(expected)?.is_none() && token_byte(actual)?.is_none() {
            continue;
        }

        let here = Difference::here(expected, actual);
        let (Some(tolerance), Some(left), Some(right)) =
            (tolerance, whole_token(&common, expected)?, whole_token(&common, actual)?)
        else {
            return Ok(Some(here));
        };
        if let Some(mismatch) = number::mismatch(tolerance, &left, &right) {
            return Ok(Some(Difference { mismatch, ..here }));
        }
    }
}

/// Most of two outputs is alike byte for byte, and that is much faster to see.
fn skip_common_tokens(expected: &mut Text, actual: &mut Text) -> Result {
    let chunk = expected.chunk()?;
    let common = &chunk[..common_length(chunk, actual.chunk()?)];
    let whole_tokens = common.iter().rposition(|&byte| is_space(byte)).unwrap_or(0);

    expected.advance(whole_tokens);
    actual.advance(whole_tokens);
    Ok(())
}

/// Passes the bytes that the two tokens start with alike, and keeps them in `common`.
fn pass_common_start(expected: &mut Text, actual: &mut Text, common: &mut Vec<u8>) -> Result {
    common.clear();

    while let Some(byte) = token_byte(expected)? {
        if !actual.eat(byte)? {
            break;
        }
        expected.advance(1);

        if common.len() <= LONGEST_NUMBER {
            common.push(byte);
        }
    }
    Ok(())
}

#[inline(always)]
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[inline(always)]
fn token_byte(text: &mut Text) -> Result<Option<u8>> {
    Ok(text.peek()?.filter(|&byte| !is_space(byte)))
}

/// The token that began with `start`, unless it is too long to be a number or is not text.
fn whole_token(start: &[u8], text: &mut Text) -> Result<Option<String>> {
    let mut token = start.to_vec();
    while token.len() <= LONGEST_NUMBER {
        match text.next_if(|byte| !is_space(byte))? {
            Some(byte) => token.push(byte),
            None => return Ok(String::from_utf8(token).ok()),
        }
    }
    Ok(None)
}
