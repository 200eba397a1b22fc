//! Finds the ends of a sample that has no borders, as in copied text.

use super::languages::{ALLOWED, BANNED};
use super::sample_blocks::SampleBlock;
use crate::formats::hangul::has_hangul;
use crate::import::page::lines::{has_html, is_blank, plain};
use crate::import::page::samples::SampleSide;

/// The headings that follow the samples.
const SECTIONS: [&str; 11] = [
    "힌트",
    "노트",
    "출처",
    "비슷한 문제",
    "알고리즘 분류",
    ALLOWED,
    BANNED,
    "채점 및 기타 정보",
    "시간 제한",
    "메모리 제한",
    "메모",
];
/// A Markdown rule, and the ends of block comments.
const RULES: [&str; 4] = ["---", "*/", "'''", "\"\"\""];

/// How the page as a whole sets its samples apart.
pub struct Spacing {
    /// How many blank lines every block has at its start.
    leading_blanks: usize,
    /// An output starts with a rule, so rules are a part of this problem's output.
    draws_rules: bool,
}

impl Spacing {
    pub fn of(blocks: &[SampleBlock]) -> Self {
        let mut loose =
            blocks.iter().filter(|block| block.enclosed.is_none() && !is_blank(&block.loose));
        let leading_blanks = loose.clone().map(|block| leading_blanks(&block.loose)).min();

        Self {
            leading_blanks: leading_blanks.unwrap_or(0),
            draws_rules: loose
                .any(|block| block.side == SampleSide::Output && starts_with_rule(&block.loose)),
        }
    }

    pub fn sample(&self, block: &SampleBlock) -> String {
        let sample = self.without_spacing(self.up_to_border(block));
        if block.is_markdown {
            return without_backticks(&sample);
        }
        sample
    }

    fn without_spacing(&self, text: &str) -> String {
        let mut sample: String = text
            .lines()
            .skip(self.leading_blanks)
            // No sample starts with a line of no-break spaces, but pages do.
            .skip_while(|line| is_blank(line) && line.contains('\u{a0}'))
            .map(|line| format!("{line}\n"))
            .collect();

        let blank_end = sample.split_inclusive('\n').rev().take_while(|line| is_blank(line));
        let blank_bytes: usize = blank_end.map(str::len).sum();
        sample.truncate(sample.len() - blank_bytes);
        sample
    }

    /// The block's text up to a heading or a rule that ends the sample.
    fn up_to_border<'b>(&self, block: &'b SampleBlock) -> &'b str {
        let mut length = 0;
        let mut has_begun = false;
        let mut follows_blank = false;

        for line in block.loose.split_inclusive('\n') {
            // The page's own sections come after the last sample. Notes may put a rule after each.
            let is_heading =
                is_markdown_heading(block, line) || (block.is_last && is_section(line));
            let ends_page = block.is_last && is_rule(line) && !self.draws_rules;
            let ends_note =
                follows_blank && is_rule(line) && is_blank(&block.loose[length + line.len()..]);
            if is_heading || (has_begun && (ends_page || ends_note)) {
                break;
            }

            length += line.len();
            follows_blank = is_blank(line);
            has_begun |= !follows_blank;
        }
        &block.loose[..length]
    }
}

/// Markdown's backticks may stand around the whole sample, or around each line.
fn without_backticks(sample: &str) -> String {
    match inside_backticks(sample) {
        Some(whole) => format!("{}\n", whole.trim_matches('\n')),
        None => sample
            .lines()
            .map(|line| format!("{}\n", inside_backticks(line).unwrap_or(line)))
            .collect(),
    }
}

fn inside_backticks(text: &str) -> Option<&str> {
    let text = text.trim();
    let inside = text.trim_matches('`');
    let is_enclosed = text.starts_with('`') && text.ends_with('`');
    (is_enclosed && !inside.is_empty() && !inside.contains('`')).then_some(inside)
}

/// Whether its first line would have been taken for the end of a sample.
pub fn starts_with_border(text: &str) -> bool {
    text.lines().next().is_some_and(|line| is_section(line) || is_rule(line))
}

fn is_markdown_heading(block: &SampleBlock, line: &str) -> bool {
    if !line.trim_start().starts_with(['#', '*']) {
        return false;
    }

    let is_title =
        line.trim_start_matches('#').starts_with(' ') && line.contains(char::is_alphabetic);
    is_section(line) || (block.is_markdown && is_title)
}

/// Whether the sample would look different once Markdown is rendered.
pub fn has_markup(block: &SampleBlock, sample: &str) -> bool {
    let is_element = sample.starts_with("<pre") && sample.contains("</pre>");
    if is_element || ["```", "<br>\n", "<br/>\n"].iter().any(|mark| sample.contains(mark)) {
        return true;
    }

    block.is_markdown
        && (has_html(sample) || sample.contains("~~~") || sample.lines().any(has_markdown_mark))
}

fn has_markdown_mark(line: &str) -> bool {
    line.contains(['`', '\\'])
        || line.ends_with("  ")
        || ["    ", "\t", "> "].iter().any(|indent| line.starts_with(indent))
        || (line.starts_with("**") && line.contains(char::is_alphanumeric))
}

fn is_section(line: &str) -> bool {
    let name = plain(line);
    has_hangul(name) && SECTIONS.contains(&name.replace('\u{a0}', " ").as_str())
}

fn is_rule(line: &str) -> bool {
    RULES.contains(&line.trim())
}

fn starts_with_rule(text: &str) -> bool {
    text.trim_start().lines().next().is_some_and(is_rule)
}

fn leading_blanks(text: &str) -> usize {
    text.lines().take_while(|line| is_blank(line)).count()
}
