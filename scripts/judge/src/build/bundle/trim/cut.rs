//! Takes pieces out of a text, and leaves what remains formatted as it was.

use super::items::Shape;
use super::outline::{Node, Origin, Outline};
use crate::formats::rust::{Token, TokenKind};
use std::ops::Range;

/// Ranges of a text's bytes, in order and apart.
#[derive(Default)]
struct Ranges(Vec<Range<usize>>);

/// What goes from a text.
pub struct Cuts {
    removed: Ranges,
    /// Only here may comments and blank lines go.
    library: Ranges,
}

pub struct Line {
    pub old_number: usize,
    /// With its line break.
    pub text: String,
}

impl Ranges {
    fn new(mut ranges: Vec<Range<usize>>) -> Self {
        ranges.sort_by_key(|range| range.start);

        let mut merged: Vec<Range<usize>> = Vec::new();
        for range in ranges {
            match merged.last_mut() {
                Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
                _ => merged.push(range),
            }
        }
        Self(merged)
    }

    /// Those that end after the offset.
    fn from(&self, offset: usize) -> &[Range<usize>] {
        &self.0[self.0.partition_point(|range| range.end <= offset)..]
    }

    fn contains(&self, offset: usize) -> bool {
        self.from(offset).first().is_some_and(|range| range.start <= offset)
    }
}

impl Cuts {
    pub fn of_items(outline: &Outline, stays: &[bool]) -> Self {
        let mut removed = Vec::new();
        let mut library = Vec::new();

        for (index, node) in outline.nodes.iter().enumerate() {
            match node.origin {
                Origin::Library if stays[index] => {
                    removed.extend(spare_comma(outline, node, stays));
                    // `#[doc = ..]` is a comment too, and may read a file that the judge does not have.
                    removed.extend(outline.preamble_of(index).attribute("doc").map(span));
                    library.push(span(outline.tokens_of(index)));
                }
                Origin::Library => removed.push(span(outline.tokens_of(index))),
                Origin::Solution | Origin::Implied => {}
            }
        }

        Self { removed: Ranges::new(removed), library: Ranges::new(library) }
    }

    pub fn add(&mut self, more: Vec<Range<usize>>) {
        self.removed = Ranges::new([&self.removed.0[..], &more].concat());
    }

    pub fn removes(&self, offset: usize) -> bool {
        self.removed.contains(offset)
    }

    pub fn is_in_library(&self, offset: usize) -> bool {
        self.library.contains(offset)
    }

    /// The lines that remain.
    pub fn apply(&self, text: &str, code: &[Token]) -> Vec<Line> {
        let literals = code.iter().filter(|token| token.kind == TokenKind::Literal);
        let literals = Ranges::new(literals.map(|token| token.start..token.end()).collect());

        let mut lines: Vec<Line> = Vec::new();
        // A blank line waits until it is known to stand between two lines of code.
        let mut blank = None;
        let mut start = 0;

        for (old_number, old) in (1..).zip(text.split_inclusive('\n')) {
            let may_go = self.is_in_library(start) && !literals.contains(start);
            let remainder = self.remainder(old, start);
            start += old.len();

            let Some(text) = remainder else { continue };
            let line = Line { old_number, text };
            if may_go && line.text.trim().is_empty() {
                blank = Some(line);
                continue;
            }

            let follows_opening =
                lines.last().is_some_and(|last| last.text.trim_end().ends_with('{'));
            let is_closing = line.text.trim_start().starts_with('}');
            lines.extend(blank.take().filter(|_| !follows_opening && !is_closing));
            lines.push(line);
        }
        lines
    }

    /// What is left of the line at this offset. `None` when the cuts leave only white space.
    fn remainder(&self, line: &str, offset: usize) -> Option<String> {
        let content = line.trim_end_matches(['\r', '\n']);
        let cuts =
            self.removed.from(offset).iter().take_while(|cut| cut.start < offset + line.len());

        let mut kept = String::new();
        let mut done = None;
        for cut in cuts {
            let cut_start = cut.start.saturating_sub(offset).min(content.len());
            match done {
                None => kept += &content[..cut_start],
                Some(done) => join(&mut kept, &content[done..cut_start]),
            }
            done = Some((cut.end - offset).min(content.len()));
        }

        let Some(done) = done else { return Some(line.into()) };
        join(&mut kept, &content[done..]);
        (!kept.trim().is_empty()).then(|| kept + &line[content.len()..])
    }
}

/// Adds what follows a cut to what stands before it.
fn join(before: &mut String, after: &str) {
    if before.trim().is_empty() {
        *before += after.trim_start();
        return;
    }

    before.truncate(before.trim_end().len());
    let needs_no_space = before.ends_with(['(', '[', '{'])
        || after.trim_start().starts_with([')', ']', '}', ',', ';']);
    let closes_generics = before.ends_with(char::is_alphanumeric) && after.starts_with('>');
    if !needs_no_space && !closes_generics && !after.trim().is_empty() {
        before.push(' ');
    }
    *before += after.trim_start();
}

fn span(tokens: &[Token]) -> Range<usize> {
    match tokens {
        [] => 0..0,
        [first, ..] => first.start..tokens[tokens.len() - 1].end(),
    }
}

/// When `b` goes from `{a, b}`, so does the comma.
fn spare_comma(outline: &Outline, group: &Node, stays: &[bool]) -> Option<Range<usize>> {
    if !matches!(group.item.shape, Shape::ImportGroup) {
        return None;
    }

    let last = *group.children.last()?;
    let last_kept = *group.children.iter().rfind(|&&child| stays[child])?;
    let [ending, kept_ending] =
        [last, last_kept].map(|child| outline.tokens[outline.nodes[child].item.tokens.end - 1]);

    (last != last_kept && ending.text != ",").then(|| span(&[kept_ending]))
}
