//! Lays out what stands below a verdict: inputs, outputs, the difference and hints.

use super::visible::{self, letters, safe};
use super::{Stream, Style};
use crate::explain::{Evidence, Outcome, Room};
use crate::formats::{Excerpt, Preview};
use crate::paths::shown;

const INDENT: &str = "      ";
const TEXT_COLUMNS: usize = 100;
/// Under `--case`, where lines may also be ten times as long.
const FULL_LINES: usize = 200;
const DIFF_COLUMNS: usize = 62;
const COLUMNS_BEFORE_SPOT: usize = 40;

pub fn show(stream: Stream, outcome: &Outcome, in_full: bool) {
    let lines = |usual| if in_full { FULL_LINES } else { usual };
    for evidence in &outcome.evidence {
        match evidence {
            Evidence::Text { label, preview, room: Room::Usual } => {
                text(stream, label, preview, lines(7))
            }
            Evidence::Text { label, preview, room: Room::Large } => {
                text(stream, label, preview, lines(40))
            }
            Evidence::Difference { expected, actual } => difference(stream, expected, actual),
        }
    }
    show_hints(stream, outcome);
}

pub fn show_hints(stream: Stream, outcome: &Outcome) {
    for text in &outcome.hints {
        hint(stream, INDENT, text);
    }
}

pub fn hint(stream: Stream, indent: &str, hint: &str) {
    let mut label = stream.paint(Style::Yellow, "hint:");
    for line in hint.lines() {
        let line = visible::start(&letters(line.as_bytes(), false), 3 * TEXT_COLUMNS);
        stream.line(&format!("{indent}{label} {line}"));
        label = " ".repeat("hint:".len());
    }
}

fn text(stream: Stream, label: &str, preview: &Preview, most_lines: usize) {
    let in_full = most_lines == FULL_LINES;
    let columns = if in_full { 10 * TEXT_COLUMNS } else { TEXT_COLUMNS };
    let [head, tail] = [&preview.head, &preview.tail]
        .map(|end| end.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
    let is_whole = tail.is_empty() && head.len() <= most_lines;
    let size = match preview.size {
        0 => ": nothing".into(),
        _ if is_whole && (!in_full || head.iter().all(|it| it.len() <= columns)) => String::new(),
        _ if in_full && preview.path.exists() => format!(" (all in {})", shown(&preview.path)),
        bytes => format!(" ({bytes} bytes, cut)"),
    };
    stream.line(&(INDENT.to_owned() + &stream.paint(Style::Dim, &safe(&format!("{label}{size}")))));
    let row = |line: &&[u8]| {
        let line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
        let shown = visible::start(&letters(line, false), columns);
        stream.line(format!("{INDENT}  {shown}").trim_end());
    };
    if is_whole {
        return head.iter().for_each(row);
    }
    head.iter().take(most_lines / 2).for_each(row);
    stream.line(&format!("{INDENT}  …"));
    // The first piece of the tail starts in the middle of a line.
    let ending = tail.get(1..).unwrap_or(&head);
    ending[ending.len().saturating_sub(most_lines / 2)..].iter().for_each(row);
}

fn difference(stream: Stream, expected: &Excerpt, actual: &Excerpt) {
    let Excerpt { line, column, .. } = actual;
    stream.line(&format!("{INDENT}first difference at line {line}, column {column}"));
    let digits = (expected.line.max(actual.line) + 1).to_string().len();
    let sides = [("expected", Style::Green, expected), ("actual", Style::Red, actual)];
    for (label, style, excerpt) in sides {
        stream.line(&format!("{INDENT}{}", stream.paint(Style::Dim, label)));
        let row = |at: &str, text: &str| stream.line(&format!("{INDENT}  {at:>digits$} | {text}"));
        let context = |number: u64, line: &[u8]| {
            row(&number.to_string(), &visible::start(&letters(line, true), DIFF_COLUMNS))
        };
        let first = excerpt.line - excerpt.earlier_lines.len() as u64;
        (first..).zip(&excerpt.earlier_lines).for_each(|(number, line)| context(number, line));

        let before = visible::end(&letters(&excerpt.before_spot, true), COLUMNS_BEFORE_SPOT);
        let indent = visible::width(&before);
        let rest = match &excerpt.from_spot[..] {
            [] => "(end of output)".into(),
            rest => visible::start(&letters(rest, true), DIFF_COLUMNS - indent),
        };
        row(&excerpt.line.to_string(), &format!("{before}{}", stream.paint(style, &rest)));
        row("", &format!("{}{}", " ".repeat(indent), stream.paint(style, "^")));
        if !excerpt.next_line.is_empty() {
            context(excerpt.line + 1, &excerpt.next_line);
        }
    }
}
