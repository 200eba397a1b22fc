//! Finds the ends of a sample that has no borders, as in copied text, and says what is in doubt.

use super::languages::{ALLOWED, BANNED};
use super::prose::{self, Ending};
use super::sample_blocks::SampleBlock;
use crate::formats::hangul::has_hangul;
use crate::page::lines::{has_html, is_blank, plain, split_at_line};
use crate::page::samples::Half;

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

/// How the page as a whole sets its samples apart. A sample that differs from that is in doubt.
pub struct Layout {
    /// How many blank lines every block has at its start, and at its end.
    leading_blanks: usize,
    trailing_blanks: usize,
    /// An output starts with a rule, so rules are a part of this problem's output.
    draws_rules: bool,
}

impl Layout {
    pub fn of(blocks: &[SampleBlock]) -> Self {
        let loose: Vec<&SampleBlock> = blocks
            .iter()
            .filter(|block| block.enclosed.is_none() && !is_blank(&block.loose))
            .collect();

        let mut layout = Self {
            leading_blanks: loose
                .iter()
                .map(|block| leading_blanks(&block.loose))
                .min()
                .unwrap_or(0),
            trailing_blanks: 0,
            draws_rules: loose
                .iter()
                .any(|block| block.half == Half::Output && starts_with_rule(&block.loose)),
        };

        let spacings = loose.iter().filter_map(|block| layout.spacing_after(block));
        layout.trailing_blanks = spacings.min().unwrap_or(0);
        layout
    }

    /// `input` is that of the same sample, when this block is an output.
    pub fn sample(
        &self,
        block: &SampleBlock,
        input: &str,
        doubts: &mut Vec<&'static str>,
    ) -> String {
        let (text, rest) = self.split(block);
        let sample = self.without_spacing(text);
        let ending = self.ending_of(text);
        let is_output = block.half == Half::Output;

        if sample.lines().next().is_some_and(is_blank) {
            doubts.push("starts with a blank line, which was kept");
        }

        if is_output && sample.lines().any(is_rule) {
            doubts.push("has a line like a rule, which was kept");
        }
        if self.is_doubtful_end(block, text, rest) {
            doubts.push("was ended at a line taken to be a rule or a heading");
        }
        if has_markup(block, &sample) {
            doubts.push("may still have Markdown or HTML in it");
        }

        let is_copied_input = !is_output && block.has_own_heading && !block.is_markdown;
        if is_copied_input && ending == Ending::Spaced && !sample.is_empty() {
            doubts.push("ends with a blank line, which was dropped");
        }
        if is_output && prose::may_be_in(&sample, input, ending) {
            doubts.push("may have the page's prose (an explanation) run into it");
        }
        sample
    }

    /// `None` for a block that ends the whole text, and so shows nothing of the page's spacing.
    fn spacing_after(&self, block: &SampleBlock) -> Option<usize> {
        let (text, rest) = self.split(block);
        if block.is_last && rest.is_empty() {
            return None;
        }
        Some(trailing_blanks(text))
    }

    fn ending_of(&self, text: &str) -> Ending {
        if trailing_blanks(text) > self.trailing_blanks {
            Ending::Spaced
        } else if self.trailing_blanks == 0 {
            Ending::Tight
        } else {
            Ending::Usual
        }
    }

    fn without_spacing(&self, text: &str) -> String {
        let mut sample: String = text
            .lines()
            .skip(self.leading_blanks)
            // No sample starts with a line of no-break spaces, but pages do.
            .skip_while(|line| is_blank(line) && line.contains('\u{a0}'))
            .map(|line| line.replace('\u{a0}', " ") + "\n")
            .collect();

        let blank_end = sample.split_inclusive('\n').rev().take_while(|line| is_blank(line));
        let blank_bytes: usize = blank_end.map(str::len).sum();
        sample.truncate(sample.len() - blank_bytes);
        sample
    }

    /// The block's text up to a heading or a rule that ends the sample, and the rest.
    fn split<'b>(&self, block: &'b SampleBlock) -> (&'b str, &'b str) {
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
        block.loose.split_at(length)
    }

    fn is_doubtful_end(&self, block: &SampleBlock, text: &str, rest: &str) -> bool {
        let Some((end, below)) = rest.split_once('\n') else { return false };
        let is_set_off = trailing_blanks(text) > 0;

        if !is_section(end) {
            return !is_set_off || (!block.is_markdown && self.trailing_blanks == 0);
        }

        // On the site, 메모 is never first, and a hint is a paragraph, which a blank line follows.
        match end.trim() {
            "메모" => true,
            "힌트" | "노트" => {
                let (hint, next_section) = split_at_line(below, is_section);
                !is_set_off && !next_section.is_empty() && trailing_blanks(hint) == 0
            }
            _ => false,
        }
    }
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
fn has_markup(block: &SampleBlock, sample: &str) -> bool {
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

/// A line of no-break spaces is the page's own spacing, and does not count.
fn trailing_blanks(text: &str) -> usize {
    let blanks = text.lines().rev().take_while(|line| is_blank(line));
    blanks.filter(|line| !line.contains('\u{a0}')).count()
}
