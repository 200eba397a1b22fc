//! Lays out the texts that stand below a verdict: the input, the outputs and their difference.

use super::visible::{self, safe};
use super::{difference, Stream, Style, INDENT};
use crate::judging::explain::{Detail, Evidence, ShownOutput};
use crate::util::paths::shown;
use crate::util::preview::Preview;

/// A text of up to this many rows fits on a screen.
const WHOLE_TEXT_ROWS: usize = 30;
const LONGEST_LINE: usize = 1000;

/// The part of one text that is shown.
#[derive(Clone, Copy)]
struct Window {
    lines: usize,
    columns: usize,
}

/// Gathers the lines to print.
struct Layout {
    stream: Stream,
    detail: Detail,
    lines: Vec<String>,
}

pub fn in_full(stream: Stream, evidence: &[Evidence]) -> Vec<String> {
    lay_out(stream, evidence, Detail::Full)
}

/// The most that fits in so many rows.
pub fn within(stream: Stream, evidence: &[Evidence], rows: usize) -> Vec<String> {
    let mut lines = Vec::new();

    for detail in [Detail::Usual, Detail::WholeInput, Detail::Brief, Detail::Tight] {
        lines = lay_out(stream, evidence, detail);
        if visible::rows(&lines) <= rows {
            break;
        }
    }
    visible::first_rows(lines, rows)
}

fn lay_out(stream: Stream, evidence: &[Evidence], detail: Detail) -> Vec<String> {
    let mut layout = Layout { stream, detail, lines: Vec::new() };

    for piece in evidence {
        match piece {
            Evidence::Text { label, preview, detail } => layout.add_text(label, preview, *detail),
            Evidence::Difference { expected, actual } => layout.add_outputs(expected, actual),
        }
    }
    layout.lines
}

impl Layout {
    fn add_outputs(&mut self, expected: &ShownOutput, actual: &ShownOutput) {
        let both_fit = fits_on_a_screen(&expected.preview) && fits_on_a_screen(&actual.preview);
        let difference_shows_all =
            difference::shows_all_of(expected) && difference::shows_all_of(actual);

        let is_worth_the_rows = self.detail == Detail::Usual && both_fit && !difference_shows_all;
        if is_worth_the_rows || self.detail == Detail::Full {
            self.add_text("expected output", &expected.preview, Detail::Brief);
            self.add_text("output", &actual.preview, Detail::Brief);
        }

        let detail = if is_worth_the_rows { Detail::Tight } else { self.detail };
        self.lines.extend(difference::lines(
            self.stream,
            &expected.excerpt,
            &actual.excerpt,
            detail,
        ));
    }

    fn window(&self, preview: &Preview, deserved: Detail) -> Window {
        let has_room = self.detail >= Detail::WholeInput;

        match (self.detail, deserved) {
            (Detail::Full, _) => Window { lines: 200, columns: LONGEST_LINE },
            (_, Detail::Tight) => Window { lines: 2, columns: 100 },
            (Detail::Tight, _) => Window { lines: 3, columns: 70 },
            _ if has_room && fits_on_a_screen(preview) => {
                Window { lines: WHOLE_TEXT_ROWS, columns: LONGEST_LINE }
            }
            (_, Detail::Usual) if has_room => Window { lines: 40, columns: 100 },
            _ => Window { lines: 7, columns: 100 },
        }
    }

    fn add_text(&mut self, label: &str, preview: &Preview, deserved: Detail) {
        let window = self.window(preview, deserved);
        let head = preview.head_lines();
        let tail = preview.tail_lines();
        let has_all_lines = tail.is_empty() && head.len() <= window.lines;
        let has_long_line = head.iter().any(|line| line.len() > window.columns);

        let is_full = self.detail == Detail::Full;
        let remark = match preview.size {
            0 => ": nothing".into(),
            _ if has_all_lines && !(is_full && has_long_line) => String::new(),
            _ if is_full && preview.path.exists() => format!(" (all in {})", shown(&preview.path)),
            bytes => format!(" ({bytes} bytes, cut)"),
        };
        let heading = self.stream.paint(Style::Dim, &safe(&format!("{label}{remark}")));
        self.lines.push(format!("{INDENT}{heading}"));

        let shows_only_the_start = deserved == Detail::Tight && !is_full;
        if has_all_lines || shows_only_the_start {
            return self.add_lines(&head[..window.lines.min(head.len())], window);
        }

        // The first piece of the tail starts in the middle of a line.
        let ending = tail.get(1..).unwrap_or(&head);
        let half = window.lines / 2;
        self.add_lines(&head[..half.min(head.len())], window);
        self.lines.push(format!("{INDENT}  …"));
        self.add_lines(&ending[ending.len().saturating_sub(half)..], window);
    }

    fn add_lines(&mut self, lines: &[&[u8]], window: Window) {
        for line in lines {
            let line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
            self.lines.push(
                format!("{INDENT}  {}", visible::cut(line, window.columns)).trim_end().into(),
            );
        }
    }
}

fn fits_on_a_screen(preview: &Preview) -> bool {
    let lines = preview.head_lines();
    let rows: usize = lines.iter().map(|line| line.len().div_ceil(visible::SCREEN_COLUMNS)).sum();

    preview.tail.is_empty()
        && rows <= WHOLE_TEXT_ROWS
        && lines.iter().all(|line| line.len() <= LONGEST_LINE)
}
