//! Lays out the texts that stand below a verdict: the input, the outputs and their difference.

use super::visible::{self, safe};
use super::{difference, Stream, Style, INDENT};
use crate::judging::explain::{Excerpt, ShownOutput, ShownText, FIRST_LINES};
use crate::util::paths::shown;
use crate::util::preview::Preview;

/// A text of up to this many rows fits on a screen.
const WHOLE_TEXT_ROWS: usize = 30;
const LONGEST_LINE: usize = 1000;

/// How much of the texts is shown, from the least to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Room {
    Least,
    Tight,
    /// A text that fits on a screen is shown whole.
    WholeTexts,
    /// So are both outputs, besides their difference.
    WholeOutputs,
    /// For `--case`.
    Full,
}

impl Room {
    fn lines_per_text(self) -> usize {
        match self {
            Self::Least => 3,
            Self::Tight => 7,
            Self::WholeTexts => WHOLE_TEXT_ROWS,
            Self::WholeOutputs => 40,
            Self::Full => 200,
        }
    }
}

/// The part of one text that is shown.
#[derive(Clone, Copy)]
struct Window {
    lines: usize,
    columns: usize,
}

/// Gathers the lines to print.
struct Layout {
    stream: Stream,
    room: Room,
    lines: Vec<String>,
}

pub fn in_full(stream: Stream, texts: &[ShownText]) -> Vec<String> {
    lay_out(stream, texts, Room::Full)
}

/// The most that fits in so many rows.
pub fn within(stream: Stream, texts: &[ShownText], rows: usize) -> Vec<String> {
    let rooms = [Room::WholeOutputs, Room::WholeTexts, Room::Tight];
    let mut layouts = rooms.into_iter().map(|room| lay_out(stream, texts, room));
    let fitting = layouts.find(|lines| visible::rows(lines) <= rows);
    fitting.unwrap_or_else(|| visible::first_rows(lay_out(stream, texts, Room::Least), rows))
}

fn lay_out(stream: Stream, texts: &[ShownText], room: Room) -> Vec<String> {
    let mut layout = Layout { stream, room, lines: Vec::new() };

    for piece in texts {
        match piece {
            ShownText::Text { label, preview, lines } => layout.add_text(label, preview, *lines),
            ShownText::Difference { expected, actual, is_json } => {
                layout.add_outputs(expected, actual, *is_json)
            }
        }
    }
    layout.lines
}

impl Layout {
    fn add_outputs(&mut self, expected: &ShownOutput, actual: &ShownOutput, is_json: bool) {
        let has_room = self.room >= Room::WholeOutputs;
        let both_fit =
            has_room && fits_on_a_screen(&expected.preview) && fits_on_a_screen(&actual.preview);
        let difference_shows_all =
            !is_json && difference::shows_all_of(expected) && difference::shows_all_of(actual);

        let shows_outputs = (both_fit && !difference_shows_all) || self.room == Room::Full;
        if shows_outputs {
            self.add_text("expected output", &expected.preview, usize::MAX);
            self.add_text("output", &actual.preview, usize::MAX);
        }

        // For JSON, the verdict's own line names the place.
        let Excerpt { line, column, .. } = actual.excerpt;
        if !is_json {
            self.lines.push(format!("{INDENT}first difference at line {line}, column {column}"));
        }
        if !(is_json && both_fit) {
            let has_neighbours = self.room > Room::Least && !(shows_outputs && both_fit);
            self.lines.extend(difference::lines(
                self.stream,
                &expected.excerpt,
                &actual.excerpt,
                has_neighbours,
            ));
        }
    }

    fn add_text(&mut self, label: &str, preview: &Preview, lines_if_long: usize) {
        let is_full = self.room == Room::Full;
        let shows_only_the_start = lines_if_long == FIRST_LINES && !is_full;
        let is_whole = self.room >= Room::WholeTexts && fits_on_a_screen(preview);

        let lines = self.room.lines_per_text();
        let window = match self.room {
            _ if is_full || (is_whole && !shows_only_the_start) => {
                Window { lines, columns: LONGEST_LINE }
            }
            Room::Least => Window { lines: lines.min(lines_if_long), columns: 70 },
            _ => Window { lines: lines.min(lines_if_long), columns: 100 },
        };
        let head = preview.head_lines();
        let tail = preview.tail_lines();
        let has_all_lines = tail.is_empty() && head.len() <= window.lines;
        let has_long_line = head.iter().any(|line| line.len() > window.columns);

        let remark = match preview.size {
            0 => ": nothing".into(),
            _ if has_all_lines && !(is_full && has_long_line) => String::new(),
            _ if is_full && preview.path.exists() => format!(" (all in {})", shown(&preview.path)),
            bytes => format!(" ({bytes} bytes, cut)"),
        };
        let heading = self.stream.paint(Style::Dim, &safe(&format!("{label}{remark}")));
        self.lines.push(format!("{INDENT}{heading}"));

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
