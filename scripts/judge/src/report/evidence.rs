//! Lays out the texts that stand below a verdict: the input, the outputs and their difference.

use super::difference::{self, Context};
use super::visible::{self, safe};
use super::{Stream, Style, INDENT};
use crate::explain::{Compared, Evidence, Room};
use crate::formats::Preview;
use crate::util::paths::shown;

/// A text of up to this many rows fits on a screen.
const WHOLE_TEXT_ROWS: usize = 30;
const LONGEST_LINE: usize = 1000;

/// How much is shown, from the most to the least.
#[derive(Clone, Copy, PartialEq)]
enum Size {
    /// For the one case that the user asked for.
    Full,
    /// Each text that fits on a screen is whole.
    Whole,
    /// The same, but of two outputs only their difference.
    WholeInput,
    Brief,
    Tight,
}

/// How much of one text is shown.
#[derive(Clone, Copy)]
struct Window {
    lines: usize,
    columns: usize,
}

/// Gathers the lines to print.
struct Layout {
    stream: Stream,
    size: Size,
    lines: Vec<String>,
}

pub fn in_full(stream: Stream, evidence: &[Evidence]) -> Vec<String> {
    lay_out(stream, evidence, Size::Full)
}

/// The most that fits in so many rows.
pub fn within(stream: Stream, evidence: &[Evidence], rows: usize) -> Vec<String> {
    let mut lines = Vec::new();

    for size in [Size::Whole, Size::WholeInput, Size::Brief, Size::Tight] {
        lines = lay_out(stream, evidence, size);
        if visible::rows(&lines) <= rows {
            break;
        }
    }
    visible::first_rows(lines, rows)
}

fn lay_out(stream: Stream, evidence: &[Evidence], size: Size) -> Vec<String> {
    let mut layout = Layout { stream, size, lines: Vec::new() };

    for piece in evidence {
        match piece {
            Evidence::Text { label, preview, room } => layout.add_text(label, preview, *room),
            Evidence::Difference { expected, actual } => layout.add_outputs(expected, actual),
        }
    }
    layout.lines
}

impl Layout {
    fn add_outputs(&mut self, expected: &Compared, actual: &Compared) {
        let both_fit = fits_on_a_screen(&expected.preview) && fits_on_a_screen(&actual.preview);
        let difference_shows_all =
            difference::shows_all_of(expected) && difference::shows_all_of(actual);

        let shows_texts = match self.size {
            Size::Full => true,
            Size::Whole => both_fit && !difference_shows_all,
            Size::WholeInput | Size::Brief | Size::Tight => false,
        };
        if shows_texts {
            self.add_text("expected output", &expected.preview, Room::Usual);
            self.add_text("output", &actual.preview, Room::Usual);
        }

        let context = match self.size {
            Size::Whole if shows_texts => Context::None,
            Size::Tight => Context::None,
            _ => Context::Neighbours,
        };
        self.lines.extend(difference::lines(
            self.stream,
            &expected.excerpt,
            &actual.excerpt,
            context,
        ));
    }

    fn window(&self, preview: &Preview, room: Room) -> Window {
        match (self.size, room) {
            (Size::Full, _) => Window { lines: 200, columns: LONGEST_LINE },
            (_, Room::Small) => Window { lines: 2, columns: 100 },
            (Size::Whole | Size::WholeInput, _) if fits_on_a_screen(preview) => {
                Window { lines: WHOLE_TEXT_ROWS, columns: LONGEST_LINE }
            }
            (Size::Tight, _) => Window { lines: 3, columns: 70 },
            (Size::Whole | Size::WholeInput, Room::Large) => Window { lines: 40, columns: 100 },
            _ => Window { lines: 7, columns: 100 },
        }
    }

    fn add_text(&mut self, label: &str, preview: &Preview, room: Room) {
        let window = self.window(preview, room);
        let head = preview.head_lines();
        let tail = preview.tail_lines();
        let has_all_lines = tail.is_empty() && head.len() <= window.lines;
        let has_long_line = head.iter().any(|line| line.len() > window.columns);

        let is_full = self.size == Size::Full;
        let remark = match preview.size {
            0 => ": nothing".into(),
            _ if has_all_lines && !(is_full && has_long_line) => String::new(),
            _ if is_full && preview.path.exists() => format!(" (all in {})", shown(&preview.path)),
            bytes => format!(" ({bytes} bytes, cut)"),
        };
        let heading = self.stream.paint(Style::Dim, &safe(&format!("{label}{remark}")));
        self.lines.push(format!("{INDENT}{heading}"));

        let shows_only_the_start = matches!(room, Room::Small) && !is_full;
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
