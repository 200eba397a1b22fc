//! Lays out the first difference of two outputs, with line numbers and marks for white space.

use super::{visible, Stream, Style, INDENT};
use crate::judging::explain::{Excerpt, ShownOutput};

const COLUMNS: usize = 62;
const COLUMNS_BEFORE_SPOT: usize = 40;

/// Gathers lines behind their numbers.
struct NumberedLines {
    stream: Stream,
    has_neighbours: bool,
    digits: usize,
    lines: Vec<String>,
}

pub fn lines(
    stream: Stream,
    expected: &Excerpt,
    actual: &Excerpt,
    has_neighbours: bool,
) -> Vec<String> {
    let digits = (expected.line.max(actual.line) + 1).to_string().len();

    let mut numbered = NumberedLines { stream, has_neighbours, digits, lines: Vec::new() };
    numbered.add_excerpt("expected", Style::Green, expected);
    numbered.add_excerpt("actual", Style::Red, actual);
    numbered.lines
}

/// Whether the line that differs and its neighbours are all of the output, and none of them is cut.
pub fn shows_all_of(output: &ShownOutput) -> bool {
    let Excerpt { line, earlier_lines, .. } = &output.excerpt;
    let lines = output.preview.head_lines();

    *line == earlier_lines.len() as u64 + 1
        && lines.len() as u64 <= line + 1
        && lines.iter().all(|line| line.len() <= COLUMNS_BEFORE_SPOT)
}

impl NumberedLines {
    fn add_excerpt(&mut self, label: &str, style: Style, excerpt: &Excerpt) {
        self.lines.push(format!("{INDENT}{}", self.stream.paint(Style::Dim, label)));

        let first = excerpt.line - excerpt.earlier_lines.len() as u64;
        for (number, line) in (first..).zip(&excerpt.earlier_lines) {
            self.add_neighbour(number, line);
        }

        let before = visible::end(&visible::marked(&excerpt.before_spot), COLUMNS_BEFORE_SPOT);
        let indent = visible::width(&before);
        let from_spot = match &excerpt.from_spot[..] {
            [] => "(end of output)".into(),
            rest => visible::start(&visible::marked(rest), COLUMNS - indent),
        };
        self.add_row(
            &excerpt.line.to_string(),
            &format!("{before}{}", self.stream.paint(style, &from_spot)),
        );
        self.add_row("", &format!("{}{}", " ".repeat(indent), self.stream.paint(style, "^")));

        self.add_neighbour(excerpt.line + 1, &excerpt.next_line);
    }

    fn add_neighbour(&mut self, number: u64, line: &[u8]) {
        if self.has_neighbours && !line.is_empty() {
            self.add_row(&number.to_string(), &visible::start(&visible::marked(line), COLUMNS));
        }
    }

    fn add_row(&mut self, number: &str, text: &str) {
        self.lines.push(format!("{INDENT}  {number:>digits$} | {text}", digits = self.digits));
    }
}
