//! The editor and the console that stand beside a Programmers statement, and are copied with it.

use super::tables::Rows;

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
