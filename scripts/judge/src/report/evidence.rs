//! Lays out what stands below a verdict: inputs, outputs, the difference and hints.

use super::visible::{self, safe};
use super::{Stream, Style};
use crate::explain::{Detail, Evidence, Outcome, Room};
use crate::formats::{Excerpt, Preview};
use crate::util::paths::shown;

pub const INDENT: &str = "      ";
const HINT_COLUMNS: usize = 300;
const DIFF_COLUMNS: usize = 62;
const COLUMNS_BEFORE_SPOT: usize = 40;

/// How much of a text is shown.
#[derive(Clone, Copy)]
struct Window {
    lines: usize,
    columns: usize,
}

impl Window {
    fn of(room: Room, detail: Detail) -> Self {
        match (detail, room) {
            (Detail::Full, _) => Self { lines: 200, columns: 1000 },
            (_, Room::Large) => Self { lines: 40, columns: 100 },
            (_, Room::Usual) => Self { lines: 7, columns: 100 },
            (_, Room::Small) => Self { lines: 2, columns: 100 },
        }
    }
}

pub fn show(stream: Stream, outcome: &Outcome, detail: Detail) {
    for evidence in &outcome.evidence {
        match evidence {
            Evidence::Text { label, preview, room } => text(stream, label, preview, *room, detail),
            Evidence::Difference { expected, actual } => difference(stream, expected, actual),
        }
    }
}

pub fn hint(stream: Stream, indent: &str, hint: &str) {
    labelled(stream, indent, "hint:", hint);
}

pub fn note(stream: Stream, indent: &str, note: &str) {
    labelled(stream, indent, "note:", note);
}

fn labelled(stream: Stream, indent: &str, label: &str, text: &str) {
    let mut start = stream.paint(Style::Yellow, label);

    for line in text.lines() {
        stream.line(&format!("{indent}{start} {}", visible::cut(line.as_bytes(), HINT_COLUMNS)));
        start = " ".repeat(label.len());
    }
}

fn text(stream: Stream, label: &str, preview: &Preview, room: Room, detail: Detail) {
    let window = Window::of(room, detail);
    let head = lines_of(&preview.head);
    let tail = lines_of(&preview.tail);
    let has_all_lines = tail.is_empty() && head.len() <= window.lines;
    let has_long_line = head.iter().any(|line| line.len() > window.columns);

    let is_full = detail == Detail::Full;
    let remark = match preview.size {
        0 => ": nothing".into(),
        _ if has_all_lines && !(is_full && has_long_line) => String::new(),
        _ if is_full && preview.path.exists() => format!(" (all in {})", shown(&preview.path)),
        bytes => format!(" ({bytes} bytes, cut)"),
    };
    stream
        .line(&format!("{INDENT}{}", stream.paint(Style::Dim, &safe(&format!("{label}{remark}")))));

    let shows_only_the_start = matches!(room, Room::Small) && !is_full;
    if has_all_lines || shows_only_the_start {
        return text_lines(stream, &head[..window.lines.min(head.len())], window);
    }

    // The first piece of the tail starts in the middle of a line.
    let ending = tail.get(1..).unwrap_or(&head);
    let half = window.lines / 2;
    text_lines(stream, &head[..half.min(head.len())], window);
    stream.line(&format!("{INDENT}  …"));
    text_lines(stream, &ending[ending.len().saturating_sub(half)..], window);
}

fn lines_of(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n').collect()
}

fn text_lines(stream: Stream, lines: &[&[u8]], window: Window) {
    for line in lines {
        let line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
        stream.line(format!("{INDENT}  {}", visible::cut(line, window.columns)).trim_end());
    }
}

fn difference(stream: Stream, expected: &Excerpt, actual: &Excerpt) {
    let Excerpt { line, column, .. } = actual;
    stream.line(&format!("{INDENT}first difference at line {line}, column {column}"));

    let digits = (expected.line.max(actual.line) + 1).to_string().len();
    let listing = Listing { stream, digits };
    listing.excerpt("expected", Style::Green, expected);
    listing.excerpt("actual", Style::Red, actual);
}

/// Prints lines behind their numbers, with their white space marked.
struct Listing {
    stream: Stream,
    digits: usize,
}

impl Listing {
    fn excerpt(&self, label: &str, style: Style, excerpt: &Excerpt) {
        self.stream.line(&format!("{INDENT}{}", self.stream.paint(Style::Dim, label)));

        let first = excerpt.line - excerpt.earlier_lines.len() as u64;
        for (number, line) in (first..).zip(&excerpt.earlier_lines) {
            self.whole_line(number, line);
        }

        let before = visible::end(&visible::marked(&excerpt.before_spot), COLUMNS_BEFORE_SPOT);
        let indent = visible::width(&before);
        let from_spot = match &excerpt.from_spot[..] {
            [] => "(end of output)".into(),
            rest => visible::start(&visible::marked(rest), DIFF_COLUMNS - indent),
        };
        self.row(
            &excerpt.line.to_string(),
            &format!("{before}{}", self.stream.paint(style, &from_spot)),
        );
        self.row("", &format!("{}{}", " ".repeat(indent), self.stream.paint(style, "^")));

        if !excerpt.next_line.is_empty() {
            self.whole_line(excerpt.line + 1, &excerpt.next_line);
        }
    }

    fn whole_line(&self, number: u64, line: &[u8]) {
        self.row(&number.to_string(), &visible::start(&visible::marked(line), DIFF_COLUMNS));
    }

    fn row(&self, number: &str, text: &str) {
        self.stream.line(&format!("{INDENT}  {number:>digits$} | {text}", digits = self.digits));
    }
}
