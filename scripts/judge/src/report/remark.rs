//! Lays out a hint or a note.

use super::{visible, Stream, Style};

const COLUMNS: usize = 300;

pub fn hint(stream: Stream, indent: &str, hint: &str) -> Vec<String> {
    labelled(stream, indent, "hint:", hint)
}

pub fn note(stream: Stream, indent: &str, note: &str) -> Vec<String> {
    labelled(stream, indent, "note:", note)
}

fn labelled(stream: Stream, indent: &str, label: &str, text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut start = stream.paint(Style::Yellow, label);

    for line in text.lines() {
        lines.push(format!("{indent}{start} {}", visible::cut(line.as_bytes(), COLUMNS)));
        start = " ".repeat(label.len());
    }
    lines
}
