//! Turns the cells of an examples table into cases and the signature of `solution`.

use super::tables::Rows;
use super::*;
use crate::formats::{json, Origin, Text};
fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
use crate::workspace::signature::I64;
use crate::workspace::Type;

/// As many as the template's harness takes.
const MAX_ARGUMENTS: usize = 12;
const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref \
    return self static struct super trait true try type typeof unsafe unsized use virtual where while yield";

pub fn read(mut rows: Rows, page: &mut Page) -> Result {
    let Some(width) = rows.first().map(Vec::len) else { return Ok(()) };
    require_few_samples(rows.len() - 1)?;
    let has_values = rows[0].iter().any(|heading| json::is_value(heading));
    bail_if!(has_values, "the table's first row holds values; copy its header row too");
    if let Some(number) = rows.iter().position(|row| row.len() != width) {
        let found = rows[number].len();
        bail!("row {number} of the table has {found} cells, and its header has {width}");
    }
    let headings = rows.remove(0);
    let mut parameters: Vec<(String, Type)> = Vec::new();
    let mut columns = Vec::new();
    for (index, heading) in headings.iter().enumerate() {
        let cells: Vec<&str> = rows.iter().map(|row| row[index].as_str()).collect();
        let is_label = index == 0 && is_label(heading, &cells);
        let is_remark = index == width - 1 && is_in("설명 비고 해설 풀이", plain(heading));
        if width > 2 && (is_label || is_remark) {
            page.notes.push(format!("left out the column {heading:?}, which holds no value"));
            continue;
        }
        let (kind, values) = column(heading, &cells, page)?;
        let mut name = rust_name(heading).unwrap_or(format!("arg{}", columns.len() + 1));
        while parameters.iter().any(|(taken, _)| *taken == name) {
            name += "2";
        }
        parameters.push((name, kind));
        columns.push(values);
    }
    let is_valid = (2..=MAX_ARGUMENTS + 1).contains(&columns.len());
    bail_if!(!is_valid, "the table needs 1 to {MAX_ARGUMENTS} columns of arguments and a result");
    let (_, result) = parameters.remove(parameters.len() - 1);
    let answers = columns.remove(columns.len() - 1);
    for (row, output) in answers.into_iter().enumerate() {
        let input = columns.iter().map(|column| format!("{}\n", column[row])).collect();
        page.samples.push(Sample { input, output });
    }
    let parameters = parameters
        .into_iter()
        .map(|(name, kind)| crate::workspace::signature::Parameter { name, kind })
        .collect();
    page.signature = Some(Signature { parameters, result });
    Ok(())
}

/// Whether the column only numbers the examples.
fn is_label(heading: &str, cells: &[&str]) -> bool {
    let is_digitsed = (1..).zip(cells).all(|(number, cell): (usize, _)| {
        cell.trim_matches(|ch: char| !ch.is_ascii_alphanumeric() && ch != '[') == number.to_string()
    });
    let names = ["예", "번호", "케이스", "테스트"];
    let is_named = has_hangul(heading) && names.iter().any(|name| heading.contains(name));
    is_digitsed && (is_named || ["", "#", "No", "No."].contains(&heading))
}

/// The type that holds every cell, and the cells as JSON.
fn column(heading: &str, cells: &[&str], page: &mut Page) -> Result<(Type, Vec<String>)> {
    let numbers: Option<Vec<String>> = cells.iter().map(|cell| without_thousands(cell)).collect();
    let cells = numbers.unwrap_or(cells.iter().map(|&cell| cell.into()).collect());
    // A cell that opens like an array or a string and is not one is a fault, not a bare word.
    let is_bare = |cell: &str| !cell.starts_with(['[', '"', '“']);
    let has_words = cells.iter().any(|cell| is_bare(cell) && !json::is_value(cell));
    if has_words {
        page.cautions.push(format!("the column {heading:?} has unquoted text, read as strings"));
    }
    // Until a value shows the type, i64 is only a guess.
    let mut kind = Type::Other(I64.to_string());
    let mut values = Vec::new();
    for (row, cell) in (1..).zip(&cells) {
        let value = if has_words && is_bare(cell) { json::quote(cell) } else { cell.clone() };
        let text = &mut Text::of(value.as_bytes(), Origin::Printed);
        let checked =
            if cell.is_empty() { Err("it is empty".into()) } else { json::require_one_value(text) };
        let widened = checked.and_then(|()| text.rewind()).and_then(|()| widen(&mut kind, text));
        widened.map_err(|cause| {
            format!("cannot read the cell in row {row}, column {heading:?} ({cell:.60}): {cause}")
        })?;
        values.push(value.clone());
    }
    if !cells.is_empty() && is_guess(&kind) {
        page.cautions.push(format!("the column {heading:?} has only empty arrays; i64 is a guess"));
    }
    Ok((kind, values))
}

/// `1500` for `1,500` and for `1500`. `None` for what is not an integer.
fn without_thousands(cell: &str) -> Option<String> {
    let digits = cell.strip_prefix('-').unwrap_or(cell);
    let (first, rest) = digits.split_once(',').unwrap_or((digits, "000"));
    let has_groups = rest.split(',').all(|group| group.len() == 3 && is_digits(group));
    let is_integer = is_digits(first) && has_groups && (first.len() <= 3 || first == digits);
    is_integer.then(|| cell.replace(',', ""))
}

/// Changes `kind` so that it also holds the next value. Integers are i64, as the site may need.
fn widen(kind: &mut Type, text: &mut Text) -> Result {
    if json::upcoming(text)? == Some(b'[') {
        if let Type::Other(_) = kind {
            *kind = Type::Vec(Box::new(kind.clone()));
        }
        let Type::Vec(item) = kind else { bail!("it has an array where others have {kind}") };
        return json::each_item(text, |_, text| widen(item, text));
    }
    let value = json::scalar(text)?;
    let own = [I64, Type::F64, Type::Bool, Type::String].into_iter().find(|it| it.holds(&value));
    let own = match (own, &value) {
        (Some(own @ Type::Integer { .. }), _) => own,
        (_, json::Value::Number(digits)) if !digits.contains(['.', 'e', 'E']) => {
            return Err("the number is too large for i64".into())
        }
        (own, _) => own.ok_or("null and objects have no type here")?,
    };
    match (&*kind, own) {
        (Type::Other(_), own) | (Type::Integer { .. }, own @ Type::F64) => *kind = own,
        (_, own) => bail_if!(!kind.holds(&value), "it has {own} where others have {kind}"),
    }
    Ok(())
}

fn is_guess(kind: &Type) -> bool {
    match kind {
        Type::Vec(item) => is_guess(item),
        _ => matches!(kind, Type::Other(_)),
    }
}

/// `캐시크기(cacheSize)` gives `cache_size`; a heading with no Latin letter gives nothing.
fn rust_name(heading: &str) -> Option<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for ch in plain(heading).chars().take(40) {
        if ch.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if ch.is_ascii_alphanumeric() { ch.to_ascii_lowercase() } else { ' ' });
        previous = ch;
    }
    let name = spaced.split_whitespace().collect::<Vec<_>>().join("_");
    match name.chars().next()? {
        '0'..='9' => Some(format!("arg_{name}")),
        _ if is_in(KEYWORDS, &name) => Some(name + "_"),
        _ => Some(name),
    }
}
