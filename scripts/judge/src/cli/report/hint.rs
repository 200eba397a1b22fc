//! Lays out a hint.

use super::{visible, Stream, Style};

const LABEL: &str = "hint:";
const COLUMNS: usize = 300;

pub fn lines(stream: Stream, indent: &str, text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut start = stream.paint(Style::Yellow, LABEL);

    for line in text.lines() {
        lines.push(format!("{indent}{start} {}", visible::cut(line.as_bytes(), COLUMNS)));
        start = " ".repeat(LABEL.len());
    }
    lines
}
