//! Reads JSON: a small document as a tree, and a large one as a stream.
//! Numbers keep their text, so none is rounded.

use super::{is_digits, too_deep, Text, TextKind, MAX_DEPTH};
use crate::util::error::Result;
use std::collections::BTreeMap;
use std::str::{self, FromStr};

const LONGEST_NUMBER: usize = 4096;

#[derive(Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(String),
    String(String),
    Array(Vec<Value>),
    Object(BTreeMap<String, Value>),
}

impl Value {
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Value::String(text) => Some(text),
            _ => None,
        }
    }

    pub fn number<T: FromStr>(&self) -> Option<T> {
        match self {
            Value::Number(digits) => digits.parse().ok(),
            _ => None,
        }
    }

    /// There are none, unless it is an array.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::Array(items) => items,
            _ => &[],
        }
    }

    /// A missing field is null.
    pub fn field(&self, key: &str) -> &Value {
        match self {
            Value::Object(fields) => fields.get(key).unwrap_or(&Value::Null),
            _ => &Value::Null,
        }
    }
}

/// A whole document, which may be nested so many levels deep.
pub fn parse(source: &str, levels: usize) -> Result<Value> {
    let text = &mut Text::of(source.as_bytes(), TextKind::Printed);
    let document = tree(text, levels)?;
    require_end(text).and(Ok(document))
}

/// About how many values its tree would hold.
pub fn count_values(source: &str) -> Result<usize> {
    let text = &mut Text::of(source.as_bytes(), TextKind::Printed);
    let mut count = 0;

    while let Some(byte) = text.next_byte()? {
        count += usize::from(b",[{".contains(&byte));
        while byte == b'"' && string_char(text)?.is_some() {}
    }
    Ok(count)
}

/// The next value, held in memory.
pub fn tree(text: &mut Text, levels: usize) -> Result<Value> {
    match upcoming(text)? {
        Some(b'[' | b'{') if levels == 0 => Err(too_deep()),
        Some(b'[') => {
            let mut items = Vec::new();
            each_item(text, |_, text| tree(text, levels - 1).map(|item| items.push(item)))?;
            Ok(Value::Array(items))
        }
        Some(b'{') => {
            let mut fields = BTreeMap::new();
            each_field(text, |key, text| match fields.insert(key, tree(text, levels - 1)?) {
                Some(_) => bail!("not JSON: an object has a key twice"),
                None => Ok(()),
            })?;
            Ok(Value::Object(fields))
        }
        _ => scalar(text),
    }
}

/// Checks that the text is one value and nothing else.
pub fn require_one_value(text: &mut Text) -> Result {
    text.rewind()?;
    skip_value(text)?;
    require_end(text)
}

pub fn is_value(source: &str) -> bool {
    require_one_value(&mut Text::of(source.as_bytes(), TextKind::Printed)).is_ok()
}

pub fn require_end(text: &mut Text) -> Result {
    match upcoming(text)? {
        Some(_) => expected(text, "nothing after the value"),
        None => Ok(()),
    }
}

/// Names an item of nested arrays, as in `[2][0]`.
pub fn place(indices: &[usize]) -> String {
    indices.iter().map(|index| format!("[{index}]")).collect()
}

/// An array of items that are JSON already.
pub fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');

    for ch in text.chars() {
        match ch {
            '"' | '\\' => quoted.extend(['\\', ch]),
            '\n' => quoted += "\\n",
            _ if ch.is_control() => quoted += &format!("\\u{:04x}", u32::from(ch)),
            _ => quoted.push(ch),
        }
    }
    quoted + "\""
}

/// Skips white space and shows the byte after it.
pub fn upcoming(text: &mut Text) -> Result<Option<u8>> {
    text.skip_while(|byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\r'))?;
    text.peek()
}

/// Steps to item `index` of the array or object that `close` ends. For item 0 the text stands
/// at the opening bracket. False, with the bracket passed, when there are no more.
pub fn has_item(text: &mut Text, index: usize, close: u8) -> Result<bool> {
    if index == 0 {
        text.advance(1);
    }
    if upcoming(text)? == Some(close) {
        text.advance(1);
        return Ok(false);
    }

    if index > 0 && !text.eat(b',')? {
        return expected(text, &format!("a comma or {}", char::from(close)));
    }
    Ok(true)
}

/// Calls `read` at each item of the array that comes next, with the item's index.
pub fn each_item(text: &mut Text, mut read: impl FnMut(usize, &mut Text) -> Result) -> Result {
    let close = if upcoming(text)? == Some(b'{') { b'}' } else { b']' };
    let mut index = 0;
    while has_item(text, index, close)? {
        read(index, text)?;
        index += 1;
    }
    Ok(())
}

/// Calls `read` at each value of the object that comes next, with the value's key.
fn each_field(text: &mut Text, mut read: impl FnMut(String, &mut Text) -> Result) -> Result {
    each_item(text, |_, text| {
        if upcoming(text)? != Some(b'"') {
            return expected(text, "a key in quotes");
        }
        let key = string(text)?;

        upcoming(text)?;
        if !text.eat(b':')? {
            return expected(text, "a colon");
        }
        read(key, text)
    })
}

/// The next value. An array or an object is passed, not held in memory, and counts as null.
pub fn scalar(text: &mut Text) -> Result<Value> {
    match upcoming(text)? {
        Some(b'[' | b'{') => skip_value(text).map(|()| Value::Null),
        Some(b'"') => string(text).map(Value::String),
        _ => literal(text),
    }
}

fn string(text: &mut Text) -> Result<String> {
    text.advance(1);
    let mut string = String::new();
    while let Some(letter) = string_char(text)? {
        string.push(letter);
    }
    Ok(string)
}

/// Checks a value and passes it, holding none of it in memory.
pub fn skip_value(text: &mut Text) -> Result {
    skip_within(text, MAX_DEPTH)
}

fn skip_within(text: &mut Text, levels: usize) -> Result {
    match upcoming(text)? {
        Some(b'[' | b'{') if levels == 0 => Err(too_deep()),
        Some(b'[') => each_item(text, |_, text| skip_within(text, levels - 1)),
        Some(b'{') => each_field(text, |_, text| skip_within(text, levels - 1)),
        Some(b'"') => {
            text.advance(1);
            while string_char(text)?.is_some() {}
            Ok(())
        }
        _ => literal(text).map(drop),
    }
}

/// The next letter of a string whose opening quote is passed; `None` passes the closing quote.
pub fn string_char(text: &mut Text) -> Result<Option<char>> {
    let Some(first) = text.next_if(|byte| byte >= b' ')? else {
        return expected(text, "a closing quote");
    };
    let letter = match first {
        b'"' => return Ok(None),
        b'\\' => escape(text)?,
        ..0x80 => Some(char::from(first)),
        _ => multibyte_letter(first, text)?,
    };

    if letter.is_none() {
        return expected(text, "UTF-8 text or a valid escape");
    }
    Ok(letter)
}

/// In UTF-8, the leading ones of a letter's first byte count its bytes.
fn multibyte_letter(first: u8, text: &mut Text) -> Result<Option<char>> {
    let length = first.leading_ones().min(4) as usize;
    let mut bytes = [first, 0, 0, 0];
    for slot in &mut bytes[1..length] {
        *slot = text.next_if(|byte| byte & 0xc0 == 0x80)?.unwrap_or(0);
    }

    Ok(str::from_utf8(&bytes).ok().and_then(|valid| valid.chars().next()))
}

fn escape(text: &mut Text) -> Result<Option<char>> {
    Ok(match text.next_byte()? {
        Some(byte @ (b'"' | b'\\' | b'/')) => Some(char::from(byte)),
        Some(b'n') => Some('\n'),
        Some(b't') => Some('\t'),
        Some(b'r') => Some('\r'),
        Some(b'b') => Some('\x08'),
        Some(b'f') => Some('\x0c'),
        Some(b'u') => unicode_escape(text)?,
        _ => None,
    })
}

fn unicode_escape(text: &mut Text) -> Result<Option<char>> {
    let mut units = vec![code_unit(text)?];

    let is_half_of_pair = (0xd800..0xdc00).contains(&units[0]);
    if is_half_of_pair && text.eat(b'\\')? && text.eat(b'u')? {
        units.push(code_unit(text)?);
    }

    Ok(char::decode_utf16(units).next().and_then(Result::ok))
}

fn code_unit(text: &mut Text) -> Result<u16> {
    let mut unit = 0;
    for _ in 0..4 {
        match text.next_byte()?.and_then(|byte| char::from(byte).to_digit(16)) {
            Some(digit) => unit = unit * 16 + digit as u16,
            None => return expected(text, "four hex digits"),
        }
    }
    Ok(unit)
}

fn literal(text: &mut Text) -> Result<Value> {
    let start = text.offset();

    let mut word = String::new();
    while let Some(byte) =
        text.next_if(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte))?
    {
        word.push(char::from(byte));
        if word.len() > LONGEST_NUMBER {
            return expected(text, "a shorter number");
        }
    }

    match word.as_str() {
        "null" => Ok(Value::Null),
        "true" => Ok(Value::Bool(true)),
        "false" => Ok(Value::Bool(false)),
        _ if is_number(&word) => Ok(Value::Number(word)),
        _ => bail!("not JSON: expected a value at byte {}", start + 1),
    }
}

fn is_number(word: &str) -> bool {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let (decimal, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, "0"));
    let exponent = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);

    let has_leading_zero = whole.len() > 1 && whole.starts_with('0');
    [whole, fraction, exponent].into_iter().all(is_digits) && !has_leading_zero
}

fn expected<T>(text: &Text, what: &str) -> Result<T> {
    Err(format!("not JSON: expected {what} at byte {}", text.offset() + 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::util::random::Random;

    fn read(source: &str) -> Result<Value> {
        parse(source, MAX_DEPTH)
    }

    #[test]
    fn quoted_text_reads_back() {
        let mut random = Random(2);
        for _ in 0..2000 {
            let text = random.text(&["\"", "\\", "\n", "\r", "\0", "\x7f", "u", "한", "🚀"], 8);
            assert_eq!(read(&quote(&text)), Ok(Value::String(text)));
        }
        assert_eq!(read(r#""\ud83d\ude80\/""#), Ok(Value::String("🚀/".into())));
    }

    #[test]
    fn what_is_not_json_is_refused() {
        for bad in ["", "[1,]", "[,1]", "[1 2]", "01", "1.", "+1", "NaN", "\"a", r#""\ud83d""#] {
            assert!(!is_value(bad), "{bad}");
        }
    }

    #[test]
    fn nesting_stops_at_64() {
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        assert!(is_value(&nested(64)));
        assert_eq!(read(&nested(65)), Err(too_deep()));
    }
}
