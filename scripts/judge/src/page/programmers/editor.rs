//! The editor and the console that stand beside a Programmers statement, and are copied with it.

use super::tables::Rows;

/// The parentheses after `solution` are read up to this many bytes.
const LONGEST_LIST: usize = 1000;

/// The editor's tab, such as `solution.js`.
pub fn is_tab(line: &str) -> bool {
    line.trim().to_lowercase().starts_with("solution.")
}

/// The console lays out an earlier run as a table: `테스트 1 〉`, and `입력값 〉`.
pub fn is_console(rows: &Rows) -> bool {
    rows.iter().filter_map(|row| row.first()).any(|cell| cell.ends_with(['〉', '\u{232a}']))
}

/// What a copy holds when the editor had the focus.
pub fn is_all_of(source: &str) -> bool {
    source.contains("solution(")
        && !["문제 설명", "입출력"].iter().any(|word| source.contains(word))
}

/// Where each heading's name stands in the first `solution(...)` that has all of them.
/// Only the names are compared, so the editor's language does not matter.
pub fn places_of(headings: &[&str], text: &str) -> Option<Vec<usize>> {
    text.split("solution(").skip(1).find_map(|rest| {
        let (list, _) = rest.split_once(')').filter(|(list, _)| list.len() <= LONGEST_LIST)?;
        let declared: Vec<&str> = names_in(list).collect();

        headings.iter().map(|heading| place_of(heading, &declared)).collect()
    })
}

/// A type may differ from a name by its case alone, as `Array` does from `array`.
fn place_of(heading: &str, declared: &[&str]) -> Option<usize> {
    let name = names_in(heading).last()?;
    let exact = declared.iter().position(|word| *word == name);
    exact.or(declared.iter().position(|word| word.eq_ignore_ascii_case(name)))
}

fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|ch: char| !ch.is_ascii_alphanumeric() && ch != '_').filter(|word| !word.is_empty())
}
