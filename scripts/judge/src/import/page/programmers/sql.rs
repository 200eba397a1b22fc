//! Recognises an SQL lesson, whose table of columns looks much like a table of examples.

use super::tables::{LineOrTable, Rows};
use crate::import::page::lines::plain;

const EDITORS_TAB: &str = "solution.sql";
const TYPE_HEADINGS: [&str; 4] = ["type", "data type", "타입", "자료형"];
/// How the usual types start.
const TYPES: [&str; 5] = ["varchar", "int", "date", "number", "char"];

pub fn shows_in(block: &LineOrTable) -> bool {
    match block {
        LineOrTable::Line(line) => line.trim().eq_ignore_ascii_case(EDITORS_TAB),
        LineOrTable::Table(rows) => rows.as_ref().is_ok_and(lists_columns),
    }
}

/// A column's name comes first, and then its type, without the quotes that a string would have.
fn lists_columns(rows: &Rows) -> bool {
    let mut second_cells =
        rows.iter().filter_map(|row| row.get(1)).map(|cell| plain(cell).to_lowercase());

    second_cells.next().is_some_and(|heading| TYPE_HEADINGS.contains(&heading.as_str()))
        && second_cells.any(|cell| TYPES.iter().any(|start| cell.starts_with(start)))
}
