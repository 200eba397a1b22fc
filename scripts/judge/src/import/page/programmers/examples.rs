//! Turns an examples table into cases and the signature of `solution`.

use super::column::Column;
use super::declaration::{Argument, EditorSignature};
use crate::formats::hangul::has_hangul;
use crate::formats::json;
use crate::formats::rust::KEYWORDS;
use crate::import::page::lines::plain;
use crate::import::page::samples::require_few_samples;
use crate::import::page::{Page, Sample};
use crate::util::error::Result;
use crate::workspace::signature::{Parameter, Signature};

/// As many as the template's harness takes.
const MAX_ARGUMENTS: usize = 12;
const LONGEST_NAME: usize = 40;
const RESULT_HEADINGS: [&str; 3] = ["result", "return", "answer"];
const REMARK_HEADINGS: [&str; 4] = ["설명", "비고", "해설", "풀이"];

/// One column of the table, as it is written.
struct Cells<'a> {
    heading: &'a str,
    cells: Vec<&'a str>,
}

/// `text` is all of the page, in which the editor may show the order and the types of the arguments.
pub fn read(table: &[Vec<String>], text: &str, page: &mut Page) -> Result {
    let [headings, rows @ ..] = table else { return Ok(()) };
    require_regular(headings, rows)?;

    let mut arguments = columns_of_values(headings, rows, page);
    let (Some(result), 1..=MAX_ARGUMENTS) = (arguments.pop(), arguments.len()) else {
        bail!("the table needs 1 to {MAX_ARGUMENTS} columns of arguments and a result");
    };

    let declared =
        EditorSignature::find(&Vec::from_iter(arguments.iter().map(|column| column.heading)), text);
    let columns = in_editors_order(arguments, declared.arguments, page)?;
    let results = Column::read(result.heading, &result.cells, declared.result, &mut page.cautions)?;

    for (row, output) in results.values.into_iter().enumerate() {
        let input = columns.iter().map(|(_, column)| format!("{}\n", column.values[row])).collect();
        page.samples.push(Sample { input, output });
    }
    page.signature = Some(Signature { parameters: parameters(columns), result: results.kind });
    Ok(())
}

fn require_regular(headings: &[String], rows: &[Vec<String>]) -> Result {
    require_few_samples(rows.len())?;
    if headings.iter().any(|heading| json::is_value(heading)) {
        bail!("the table's first row holds values; copy its header row too");
    }

    let last_label = rows.last().and_then(|row| row.first());
    if last_label.is_some_and(|label| RESULT_HEADINGS.contains(&plain(label))) {
        bail!("the table has a row for each argument, and not for each example");
    }

    for (number, row) in (1..).zip(rows) {
        if row.len() != headings.len() {
            bail!(
                "row {number} of the table has {} cells, and its header has {}",
                row.len(),
                headings.len()
            );
        }
    }
    Ok(())
}

fn columns_of_values<'a>(
    headings: &'a [String],
    rows: &'a [Vec<String>],
    page: &mut Page,
) -> Vec<Cells<'a>> {
    let mut columns = Vec::new();

    for (index, heading) in headings.iter().enumerate() {
        let cells: Vec<&str> = rows.iter().map(|row| row[index].as_str()).collect();
        let is_label = index == 0 && only_numbers_examples(heading, &cells);
        let is_remark = index == headings.len() - 1 && REMARK_HEADINGS.contains(&plain(heading));

        if headings.len() > 2 && (is_label || is_remark) {
            page.notes.push(format!("left out the column \"{heading}\", which holds no value"));
        } else {
            columns.push(Cells { heading, cells });
        }
    }
    columns
}

/// Each column with its heading.
fn in_editors_order<'a>(
    columns: Vec<Cells<'a>>,
    arguments: Vec<Argument>,
    page: &mut Page,
) -> Result<Vec<(&'a str, Column)>> {
    if !arguments.is_sorted_by_key(|argument| argument.place) {
        page.notes.push("put the arguments in the editor's order, which is not the table's".into());
    }
    let mut placed: Vec<_> = arguments.into_iter().zip(columns).collect();
    placed.sort_by_key(|(argument, _)| argument.place);

    let mut read = Vec::new();
    for (argument, Cells { heading, cells }) in placed {
        read.push((heading, Column::read(heading, &cells, argument.kind, &mut page.cautions)?));
    }
    Ok(read)
}

fn only_numbers_examples(heading: &str, cells: &[&str]) -> bool {
    let is_numbered = cells.iter().enumerate().all(|(index, cell)| {
        cell.trim_matches(|ch: char| !ch.is_ascii_alphanumeric() && ch != '[')
            == (index + 1).to_string()
    });

    let is_named = ["예", "번호", "케이스", "테스트"].iter().any(|name| heading.contains(name));
    let has_label_heading =
        (is_named && has_hangul(heading)) || ["", "#", "No", "No."].contains(&heading);
    let has_label_cells = cells.iter().all(|cell| has_hangul(cell) && !json::is_value(cell));

    is_numbered && (has_label_heading || has_label_cells)
}

fn parameters(columns: Vec<(&str, Column)>) -> Vec<Parameter> {
    let mut parameters: Vec<Parameter> = Vec::new();

    for (heading, column) in columns {
        let mut name = rust_name(heading).unwrap_or(format!("arg{}", parameters.len() + 1));
        while parameters.iter().any(|taken| taken.name == name) {
            name += "2";
        }
        parameters.push(Parameter { name, kind: column.kind });
    }
    parameters
}

/// `캐시크기(cacheSize)` gives `cache_size`; a heading with no Latin letter gives nothing.
fn rust_name(heading: &str) -> Option<String> {
    let mut spaced = String::new();
    let mut previous = ' ';

    for ch in plain(heading).chars().take(LONGEST_NAME) {
        if ch.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if ch.is_ascii_alphanumeric() { ch.to_ascii_lowercase() } else { ' ' });
        previous = ch;
    }

    let name = spaced.split_whitespace().collect::<Vec<_>>().join("_");
    match name.chars().next()? {
        '0'..='9' => Some(format!("arg_{name}")),
        _ if KEYWORDS.contains(&name.as_str()) => Some(name + "_"),
        _ => Some(name),
    }
}
