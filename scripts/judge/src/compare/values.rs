//! The `json` comparison. It streams, and only an object is held in memory.

use super::number::{self, same_value, Tolerance};
use super::{Compared, Difference};
use crate::formats::json::{self, Value};
use crate::formats::{too_deep, Text, MAX_DEPTH};
use crate::util::error::Result;

/// An expected text that is not JSON is an error; such an output is a difference.
pub fn difference(
    tolerance: Option<Tolerance>,
    expected: &mut Text,
    actual: &mut Text,
) -> Compared {
    let mut comparer = JsonComparer { tolerance, place: Vec::new(), here: Difference::default() };

    let remark = match comparer.same_documents(expected, actual) {
        Ok(true) => return Ok(None),
        Ok(false) if comparer.place.is_empty() => "the values differ".into(),
        Ok(false) => format!("the values differ at {}", json::place(&comparer.place)),
        Err(cause) => format!("the output is {cause}"),
    };

    json::require_one_value(expected).map_err(|cause| format!("the expected output is {cause}"))?;
    Ok(Some(Difference { remark: Some(remark), ..comparer.here }))
}

/// Goes through two JSON texts side by side, and stops where they differ.
struct JsonComparer {
    tolerance: Option<Tolerance>,
    /// The index in each array that it is inside.
    place: Vec<usize>,
    here: Difference,
}

impl JsonComparer {
    fn same_documents(&mut self, expected: &mut Text, actual: &mut Text) -> Result<bool> {
        if !self.same(expected, actual)? {
            return Ok(false);
        }

        self.mark(expected, actual)?;
        json::require_end(expected)?;
        json::require_end(actual)?;
        Ok(true)
    }

    /// Moves `here` to what comes next.
    fn mark(&mut self, expected: &mut Text, actual: &mut Text) -> Result {
        json::upcoming(expected)?;
        json::upcoming(actual)?;
        self.here = Difference::here(expected, actual);
        Ok(())
    }

    fn same(&mut self, expected: &mut Text, actual: &mut Text) -> Result<bool> {
        self.mark(expected, actual)?;

        match (expected.peek()?, actual.peek()?) {
            (Some(b'['), Some(b'[')) => self.same_arrays(expected, actual),
            (Some(b'"'), Some(b'"')) => self.same_strings(expected, actual),
            (Some(b'{'), Some(b'{')) => {
                // The order of the keys does not count, so a difference is shown at the object's start.
                let (wanted, found) =
                    (json::tree(expected, MAX_DEPTH)?, json::tree(actual, MAX_DEPTH)?);
                Ok(self.same_values(&wanted, &found))
            }
            (Some(b'[' | b'"' | b'{'), _) | (_, Some(b'[' | b'"' | b'{')) => Ok(false),
            _ => Ok(self.same_values(&json::scalar(expected)?, &json::scalar(actual)?)),
        }
    }

    fn same_arrays(&mut self, expected: &mut Text, actual: &mut Text) -> Result<bool> {
        if self.place.len() >= MAX_DEPTH {
            return Err(too_deep());
        }

        let mut index = 0;
        loop {
            self.mark(expected, actual)?;
            let expects_item = json::has_item(expected, index, b']')?;
            let has_item = json::has_item(actual, index, b']')?;
            if !expects_item && !has_item {
                return Ok(true);
            }

            self.place.push(index);
            if expects_item != has_item || !self.same(expected, actual)? {
                return Ok(false);
            }
            self.place.pop();
            index += 1;
        }
    }

    fn same_strings(&mut self, expected: &mut Text, actual: &mut Text) -> Result<bool> {
        expected.advance(1);
        actual.advance(1);

        loop {
            self.here = Difference::here(expected, actual);
            match (json::string_char(expected)?, json::string_char(actual)?) {
                (None, None) => return Ok(true),
                (wanted, found) if wanted != found => return Ok(false),
                _ => {}
            }
        }
    }

    fn same_values(&mut self, expected: &Value, actual: &Value) -> bool {
        match (expected, actual) {
            (Value::Number(wanted), Value::Number(found)) => self.same_numbers(wanted, found),
            (Value::Array(wanted), Value::Array(found)) if wanted.len() == found.len() => {
                wanted.iter().zip(found).all(|(wanted, found)| self.same_values(wanted, found))
            }
            (Value::Object(wanted), Value::Object(found)) if wanted.keys().eq(found.keys()) => {
                wanted.iter().all(|(key, wanted)| self.same_values(wanted, &found[key]))
            }
            _ => expected == actual,
        }
    }

    fn same_numbers(&mut self, expected: &str, actual: &str) -> bool {
        if same_value(expected, actual) {
            return true;
        }
        let Some(tolerance) = self.tolerance else { return false };

        let mismatch = number::mismatch(tolerance, expected, actual);
        self.here.mismatch = mismatch.unwrap_or_default();
        mismatch.is_none()
    }
}
