//! Splits a page into lines and tables, whether those are tab-separated, Markdown or HTML.

use crate::formats::html::{self, Token};
use crate::formats::json;
use crate::import::page::lines::{is_blank, plain};
use crate::import::page::samples::MAX_SAMPLES;
use crate::util::error::Result;
use std::str::Lines;

/// More than an examples table can have, so that a larger one is refused without being read.
const MAX_ROWS: usize = MAX_SAMPLES + 2;
const MAX_CELLS: usize = 30;
const HEADINGS: [&str; 4] = ["입출력예", "입출력예제", "입출력예시", "예제입출력"];

/// They are read one at a time, so that a huge page takes little memory.
pub type Blocks<'a> = Box<dyn Iterator<Item = LineOrTable<'a>> + 'a>;
pub type Rows = Vec<Vec<String>>;

pub enum LineOrTable<'a> {
    Line(&'a str),
    /// Only the fault of the table that is chosen matters.
    Table(Result<Rows>),
}

impl LineOrTable<'_> {
    pub fn is_table(&self) -> bool {
        matches!(self, Self::Table(_))
    }
}

/// Whether the line is the heading of the examples.
pub fn is_heading(line: &str) -> bool {
    let words: String = plain(line).split_whitespace().take(4).collect();
    HEADINGS.contains(&words.trim_matches(['[', ']']))
}

/// Whether the page names the examples anywhere.
pub fn is_mentioned_in(source: &str) -> bool {
    ["입출력 예", "입출력예", "예제 입출력"].iter().any(|heading| source.contains(heading))
}

pub fn from_html<'a>(tokens: &'a [Token<'a>]) -> Blocks<'a> {
    Box::new(HtmlBlocks { tokens, lines: "".lines() })
}

pub fn from_text(source: &str) -> Blocks<'_> {
    Box::new(TextBlocks { lines: source.lines(), is_under_heading: false })
}

struct HtmlBlocks<'a> {
    tokens: &'a [Token<'a>],
    /// What is left of the last run of text.
    lines: Lines<'a>,
}

impl<'a> Iterator for HtmlBlocks<'a> {
    type Item = LineOrTable<'a>;

    fn next(&mut self) -> Option<LineOrTable<'a>> {
        loop {
            if let Some(line) = self.lines.next() {
                return Some(LineOrTable::Line(line));
            }

            let (first, rest) = self.tokens.split_first()?;
            if first.opens("table") {
                return Some(LineOrTable::Table(self.read_table()));
            }
            self.lines = first.text().unwrap_or("").lines();
            self.tokens = rest;
        }
    }
}

impl HtmlBlocks<'_> {
    fn read_table(&mut self) -> Result<Rows> {
        // A table that is not closed takes all the rest.
        let from_table = std::mem::take(&mut self.tokens);
        let inside = html::inside(from_table)?;
        self.tokens = &from_table[1 + inside.len()..];

        inside.split(|token| token.opens("tr")).skip(1).take(MAX_ROWS).map(html_cells).collect()
    }
}

fn html_cells(row: &[Token]) -> Result<Vec<String>> {
    let cells = row.split(|token| token.opens("td") || token.opens("th")).skip(1);
    cells.take(MAX_CELLS).map(html_cell).collect()
}

fn html_cell(tokens: &[Token]) -> Result<String> {
    let mut cell = String::new();

    for token in tokens {
        let text = html::text(&[*token])?;
        cell += &if token.text().is_some() { unwrapped(&text) } else { text };
    }
    Ok(tidy(&cell))
}

/// Firefox wraps long lines in what it copies. A line break stays unless it surely was a space,
/// since Firefox may also break between two syllables. A string with one is then refused.
fn unwrapped(text: &str) -> String {
    let mut lines = text.split('\n');
    let mut result = lines.next().unwrap_or("").to_owned();

    for line in lines {
        let is_in_word = result.ends_with(|last: char| !last.is_ascii_alphanumeric())
            || line.starts_with(|first: char| !first.is_ascii_alphanumeric());

        if result.ends_with(' ') || line.starts_with(' ') || !is_in_word {
            result.truncate(result.trim_end_matches(' ').len());
            result.extend([" ", line.trim_start_matches(' ')]);
        } else {
            result.extend(["\n", line]);
        }
    }
    result
}

struct TextBlocks<'a> {
    lines: Lines<'a>,
    is_under_heading: bool,
}

/// Splits a line into its cells.
type Splitter = fn(&str) -> Vec<String>;

impl<'a> Iterator for TextBlocks<'a> {
    type Item = LineOrTable<'a>;

    fn next(&mut self) -> Option<LineOrTable<'a>> {
        let line = self.lines.next()?;
        let is_markdown = line.contains('|') && self.lines.clone().next().is_some_and(is_divider);
        let has_cells =
            line.trim().contains('\t') || (self.is_under_heading && line.trim().contains("  "));
        self.is_under_heading = is_heading(line) || (self.is_under_heading && is_blank(line));

        if is_markdown {
            let _divider = self.lines.next();
            Some(self.read_table(line, markdown_cells))
        } else if has_cells {
            Some(self.read_table(line, text_cells))
        } else {
            Some(LineOrTable::Line(line))
        }
    }
}

impl<'a> TextBlocks<'a> {
    fn read_table(&mut self, header: &str, split: Splitter) -> LineOrTable<'a> {
        let mut rows = vec![split(header)];

        while rows.len() <= MAX_ROWS {
            let Some(row) = self.next_row(split) else { break };
            rows.push(row);
        }
        LineOrTable::Table(Ok(rows))
    }

    /// A row that has lost its other cells is a row too, so that it is reported and not dropped.
    fn next_row(&mut self, split: Splitter) -> Option<Vec<String>> {
        let follows_blank = is_blank(self.lines.clone().next()?);
        let mut ahead = self.lines.clone();
        let mut line = ahead.find(|line| !is_blank(line))?.to_owned();

        // A long array may be wrapped after a comma.
        let has_open_array = line.matches('[').count() > line.matches(']').count();
        while has_open_array && line.trim_end().ends_with(',') {
            line += ahead.next()?.trim_matches(' ');
        }

        let row = split(&line);
        let starts_with_value =
            json::is_value(&row[0]) || (has_open_array && row[0].starts_with('['));
        let continues_table = !follows_blank && (row.len() > 1 || line.contains('\t'));
        if !starts_with_value && !continues_table {
            return None;
        }

        self.lines = ahead;
        Some(row)
    }
}

/// The `|---|---|` under a Markdown table's header.
fn is_divider(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|ch| "|-: \t".contains(ch))
}

fn text_cells(line: &str) -> Vec<String> {
    let line = line.trim_end();
    if line.contains('\t') {
        return line.split('\t').take(MAX_CELLS).map(tidy).collect();
    }

    // Editors turn tabs into runs of spaces.
    line.split("  ").filter(|cell| !is_blank(cell)).take(MAX_CELLS).map(tidy).collect()
}

fn markdown_cells(line: &str) -> Vec<String> {
    // NUL cannot be in a decoded page, so it can stand in for an escaped bar.
    let line = line.trim().replace("\\|", "\0");
    let line = line.strip_prefix('|').unwrap_or(&line);
    let line = line.strip_suffix('|').unwrap_or(line);

    line.split('|').take(MAX_CELLS).map(|cell| markdown_cell(&cell.replace('\0', "|"))).collect()
}

fn markdown_cell(cell: &str) -> String {
    let mut cell = tidy(cell);
    if let Some(code) = cell.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')) {
        return tidy(code);
    }

    for mark in ["[", "]", "_", "*"] {
        cell = cell.replace(&format!("\\{mark}"), mark);
    }
    cell
}

fn tidy(cell: &str) -> String {
    cell.trim().replace('\u{a0}', " ")
}
