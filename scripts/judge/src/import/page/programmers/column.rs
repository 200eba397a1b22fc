//! Reads one column of an examples table: its cells as JSON, and the type that holds them all.

use crate::formats::json::{self, Value};
use crate::formats::{is_digits, Text, TextKind};
use crate::util::error::Result;
use crate::workspace::signature::{Type, I64};

pub struct Column {
    pub kind: Type,
    pub values: Vec<String>,
}

impl Column {
    /// `declared` is its type in the site's editor.
    pub fn read(
        heading: &str,
        cells: &[&str],
        declared: Option<Type>,
        cautions: &mut Vec<String>,
    ) -> Result<Self> {
        if let Some(kind) = declared {
            match Self::of_type(kind.clone(), cells) {
                Ok(column) => return Ok(column),
                Err(_) => cautions.push(format!(
                    "the column \"{heading}\" does not fit the editor's type, {kind}"
                )),
            }
        }
        Self::by_its_values(heading, cells, cautions)
    }

    fn of_type(kind: Type, cells: &[&str]) -> Result<Self> {
        let mut column = Self { kind, values: Vec::new() };

        for &cell in cells {
            let value = match (&column.kind, column.kind.innermost()) {
                _ if cell.is_empty() || cell.starts_with(['"', '“']) => cell.into(),
                (Type::String, _) => json::quote(cell),
                (_, Type::String) if !cell.contains(['"', '“']) => with_quoted_items(cell),
                _ => without_thousands(cell).unwrap_or(cell.into()),
            };
            column.add(value)?;
        }
        Ok(column)
    }

    fn by_its_values(heading: &str, cells: &[&str], cautions: &mut Vec<String>) -> Result<Self> {
        let integers: Option<Vec<String>> =
            cells.iter().map(|cell| without_thousands(cell)).collect();
        let cells = integers.unwrap_or(cells.iter().map(|&cell| cell.into()).collect());

        let has_words = cells.iter().any(|cell| is_bare(cell) && !json::is_value(cell));
        if has_words {
            cautions.push(format!("the column \"{heading}\" has unquoted text, read as strings"));
        }

        // Until a value shows the type, i64 is only a guess.
        let mut column = Self { kind: Type::Other(I64.to_string()), values: Vec::new() };
        for (row, cell) in (1..).zip(&cells) {
            let added = match cell.as_str() {
                "" => Err("it is empty".into()),
                word if has_words && is_bare(word) => column.add(json::quote(word)),
                value => column.add(value.into()),
            };
            if let Err(cause) = added {
                bail!(
                    "cannot read the cell in row {row}, column \"{heading}\" ({cell:.60}): {cause}"
                );
            }
        }

        if !cells.is_empty() && matches!(column.kind.innermost(), Type::Other(_)) {
            cautions
                .push(format!("the column \"{heading}\" has only empty arrays; i64 is a guess"));
        }
        Ok(column)
    }

    fn add(&mut self, value: String) -> Result {
        json::require_one_value(&mut Text::of(value.as_bytes(), TextKind::Printed))?;
        widen(&mut self.kind, &mut Text::of(value.as_bytes(), TextKind::Printed))?;
        self.values.push(value);
        Ok(())
    }
}

/// A cell that opens like an array or a string and is not one is a fault, not a bare word.
fn is_bare(cell: &str) -> bool {
    !cell.starts_with(['[', '"', '“'])
}

/// `["1","a"]` for `[1, a]`.
fn with_quoted_items(array: &str) -> String {
    const MARKS: [char; 3] = ['[', ']', ','];
    let mut quoted = String::new();

    for piece in array.split_inclusive(MARKS) {
        let item = piece.trim_end_matches(MARKS);
        if !item.trim().is_empty() {
            quoted += &json::quote(item.trim());
        }
        quoted += &piece[item.len()..];
    }
    quoted
}

/// `1500` for `1,500` and for `1500`. `None` for what is not an integer.
fn without_thousands(cell: &str) -> Option<String> {
    let unsigned = cell.strip_prefix('-').unwrap_or(cell);

    let is_integer = match unsigned.split_once(',') {
        None => is_digits(unsigned),
        Some((first, rest)) => {
            is_digits(first)
                && first.len() <= 3
                && rest.split(',').all(|group| group.len() == 3 && is_digits(group))
        }
    };
    is_integer.then(|| cell.replace(',', ""))
}

/// Changes `kind` so that it also holds the next value.
fn widen(kind: &mut Type, text: &mut Text) -> Result {
    if json::upcoming(text)? == Some(b'[') {
        if let Type::Other(_) = kind {
            *kind = Type::Vec(Box::new(kind.clone()));
        }
        let Type::Vec(item) = kind else { bail!("it has an array where others have {kind}") };
        return json::each_item(text, |_, text| widen(item, text));
    }

    let value = json::scalar(text)?;
    match (&*kind, type_of(&value)?) {
        (Type::Other(_), own) | (Type::Integer { .. }, own @ Type::F64) => *kind = own,
        _ if kind.holds(&value) => {}
        (_, own) => bail!("it has {own} where others have {kind}"),
    }
    Ok(())
}

/// Integers are i64, as the site's real tests may need.
fn type_of(scalar: &Value) -> Result<Type> {
    match scalar {
        Value::Bool(_) => Ok(Type::Bool),
        Value::String(_) => Ok(Type::String),
        Value::Number(_) if I64.holds(scalar) => Ok(I64),
        Value::Number(digits) if digits.contains(['.', 'e', 'E']) && Type::F64.holds(scalar) => {
            Ok(Type::F64)
        }
        Value::Number(_) => bail!("the number is too large for i64"),
        _ => bail!("null and objects have no type here"),
    }
}
