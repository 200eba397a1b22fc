//! Turns the cells of an examples table into cases and the signature of `solution`.

use super::tables::Rows;
use super::{plain, require_few_samples, Page, Sample};
use crate::error::Result;
use crate::formats::json::{self, Value};
use std::fmt;

/// As many as the template's harness takes.
const MAX_ARGUMENTS: usize = 12;
const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref \
    return self static struct super trait true try type typeof unsafe unsized use virtual where while yield";

#[derive(Debug, PartialEq)]
pub struct Signature {
    pub parameters: Vec<(String, Type)>,
    pub result: Type,
}

impl Signature {
    /// Each parameter as Rust declares it.
    pub fn declarations(&self) -> Vec<String> {
        self.parameters.iter().map(|(name, kind)| format!("{name}: {kind}")).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// The items of arrays that are all empty.
    Unseen,
    I32,
    I64,
    F64,
    Bool,
    String,
    Vec(Box<Type>),
}

pub fn read(rows: &Rows, page: &mut Page) -> Result<()> {
    let Some((headings, rows)) = rows.split_first() else { return Ok(()) };
    require_few_samples(rows.len())?;
    if headings.iter().any(|heading| json::parse(heading).is_ok()) {
        return Err("the table's first row holds values; copy its header row too".into());
    }
    if !(2..=MAX_ARGUMENTS + 1).contains(&headings.len()) {
        return Err(format!(
            "the table needs 1 to {MAX_ARGUMENTS} columns of arguments and one for the result"
        ));
    }
    if let Some((number, row)) = (1..).zip(rows).find(|(_, row)| row.len() != headings.len()) {
        let (found, wanted) = (row.len(), headings.len());
        return Err(format!(
            "row {number} of the table has {found} cells, and its header has {wanted}"
        ));
    }
    let mut parameters: Vec<(String, Type)> = Vec::new();
    let mut columns = Vec::new();
    for (index, heading) in headings.iter().enumerate() {
        let cells: Vec<&str> = rows.iter().map(|row| row[index].as_str()).collect();
        let (kind, values) = column(heading, &cells, &mut page.cautions)?;
        let mut name = rust_name(heading).unwrap_or(format!("arg{}", index + 1));
        while parameters.iter().any(|(taken, _)| *taken == name) {
            name += "2";
        }
        parameters.push((name, kind));
        columns.push(values);
    }
    let (Some((_, result)), Some(answers)) = (parameters.pop(), columns.pop()) else {
        return Ok(());
    };
    for (row, output) in answers.into_iter().enumerate() {
        page.samples.push(Sample {
            input: columns.iter().map(|column| format!("{}\n", column[row])).collect(),
            output,
        });
    }
    page.signature = Some(Signature { parameters, result });
    Ok(())
}

/// The type that holds every cell, and the cells as JSON.
fn column(
    heading: &str,
    cells: &[&str],
    cautions: &mut Vec<String>,
) -> Result<(Type, Vec<String>)> {
    // A cell that opens like an array or a string and is not one is a fault, not a bare word.
    let is_bare = |cell: &str| !cell.starts_with(['[', '"', '“']);
    let has_words = cells.iter().any(|cell| is_bare(cell) && json::parse(cell).is_err());
    if has_words {
        cautions.push(format!(
            "the column {heading:?} has text without quotes, which was read as strings"
        ));
    }
    let (mut kind, mut values) = (Type::Unseen, Vec::new());
    for (row, &cell) in (1..).zip(cells) {
        let text = if has_words && is_bare(cell) { json::quote(cell) } else { cell.into() };
        let value = if cell.is_empty() { Err("it is empty".into()) } else { json::parse(&text) };
        kind = value.and_then(|value| kind.widened_for(&value)).map_err(|cause| {
            let start: String = cell.chars().take(60).collect();
            format!("cannot read the cell in row {row}, column {heading:?} ({start}): {cause}")
        })?;
        values.push(text);
    }
    if !cells.is_empty() && *kind.innermost() == Type::Unseen {
        cautions.push(format!("the column {heading:?} has only empty arrays; i32 is a guess"));
    }
    Ok((kind, values))
}

impl Type {
    fn widened_for(self, value: &Value) -> Result<Self> {
        let own = match value {
            Value::Array(items) => {
                let item = match self {
                    Type::Vec(item) => *item,
                    Type::Unseen => Type::Unseen,
                    other => return Err(format!("it has an array where others have {other}")),
                };
                return Ok(Type::Vec(Box::new(items.iter().try_fold(item, Type::widened_for)?)));
            }
            Value::Number(_) if value.number::<i32>().is_some() => Type::I32,
            Value::Number(_) if value.number::<i64>().is_some() => Type::I64,
            Value::Number(text)
                if text.contains(['.', 'e', 'E']) && value.number().is_some_and(f64::is_finite) =>
            {
                Type::F64
            }
            Value::Number(_) => return Err("the number is too large for i64".into()),
            Value::Bool(_) => Type::Bool,
            Value::String(_) => Type::String,
            Value::Null | Value::Object(_) => {
                return Err("null and objects have no type here".into())
            }
        };
        match (self, own) {
            (Type::Unseen, kind)
            | (Type::I32, kind @ (Type::I64 | Type::F64))
            | (Type::I64, kind @ Type::F64) => Ok(kind),
            (kind @ (Type::I64 | Type::F64), Type::I32 | Type::I64) => Ok(kind),
            (kind, own) if kind == own => Ok(kind),
            (kind, own) => Err(format!("it has {own} where others have {kind}")),
        }
    }

    fn innermost(&self) -> &Self {
        match self {
            Type::Vec(item) => item.innermost(),
            other => other,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Type::Unseen | Type::I32 => "i32",
            Type::I64 => "i64",
            Type::F64 => "f64",
            Type::Bool => "bool",
            Type::String => "String",
            Type::Vec(item) => return write!(formatter, "Vec<{item}>"),
        })
    }
}

/// `캐시크기(cacheSize)` gives `cache_size`; a heading with no Latin letter gives nothing.
fn rust_name(heading: &str) -> Option<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in plain(heading).chars().take(40) {
        if letter.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { ' ' });
        previous = letter;
    }
    let name = spaced.split_whitespace().collect::<Vec<_>>().join("_");
    match name.chars().next()? {
        '0'..='9' => Some(format!("arg_{name}")),
        _ if KEYWORDS.split(' ').any(|keyword| keyword == name) => Some(name + "_"),
        _ => Some(name),
    }
}
