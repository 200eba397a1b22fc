//! Splits a page into lines and tables, whether those are tab-separated, Markdown or HTML.

use crate::error::Result;
use crate::formats::html::{self, Token};
use crate::formats::json;

pub type Rows = Vec<Vec<String>>;

pub enum Block<'a> {
    Line(&'a str),
    /// Unread tables may be faulty: only the chosen one's fault matters.
    Table(Result<Rows>),
}

pub fn from_html<'a>(tokens: &[Token<'a>]) -> Vec<Block<'a>> {
    let mut blocks = Vec::new();
    let mut rest = tokens;
    while let Some(token) = rest.first() {
        let mut passed = 1;
        if let Token::Text(text) = token {
            blocks.extend(text.lines().map(Block::Line));
        } else if token.opens("table") {
            let inside = html::inside(rest);
            passed += inside.as_ref().map_or(rest.len() - 1, |inside| inside.len());
            blocks.push(Block::Table(inside.and_then(html_rows)));
        }
        rest = &rest[passed..];
    }
    blocks
}

fn html_rows(table: &[Token]) -> Result<Rows> {
    let row = |row: &[Token]| {
        let cells = row.split(|token| token.opens("td") || token.opens("th")).skip(1);
        cells.map(|cell| Ok(tidy(&html::text(cell)?))).collect()
    };
    table.split(|token| token.opens("tr")).skip(1).map(row).collect()
}

pub fn from_text(source: &str) -> Vec<Block<'_>> {
    let is_divider = |line: &&str| {
        line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
    };
    // A row that lost its other cells must be reported, not dropped.
    let is_row = |line: &&str, separator: char| {
        let line = line.trim_matches(' ');
        (line.contains(separator) && !line.trim().is_empty())
            || json::parse(line).is_ok()
            || (line.starts_with('[') && !line.contains(']'))
    };
    let mut blocks = Vec::new();
    let mut lines = source.lines().peekable();
    while let Some(line) = lines.next() {
        let (separator, cells): (char, fn(&str) -> Vec<String>) =
            if line.contains('|') && lines.next_if(is_divider).is_some() {
                ('|', markdown_cells)
            } else if line.trim().contains('\t') {
                ('\t', |line| line.trim_end().split('\t').map(tidy).collect())
            } else {
                blocks.push(Block::Line(line));
                continue;
            };
        let mut rows = vec![cells(line)];
        rows.extend(
            std::iter::from_fn(|| lines.next_if(|line| is_row(line, separator))).map(cells),
        );
        blocks.push(Block::Table(Ok(rows)));
    }
    blocks
}

fn markdown_cells(line: &str) -> Vec<String> {
    // NUL cannot be in a decoded page, so it can stand in for an escaped bar.
    let line = line.trim().replace("\\|", "\0");
    let line = line.strip_prefix('|').unwrap_or(&line);
    let cell = |cell: &str| {
        let cell = tidy(cell).replace('\0', "|");
        match cell.strip_prefix('`').and_then(|code| code.strip_suffix('`')) {
            Some(code) => code.trim().into(),
            None => ["[", "]", "_", "*"]
                .iter()
                .fold(cell, |cell, mark| cell.replace(&format!("\\{mark}"), mark)),
        }
    };
    line.strip_suffix('|').unwrap_or(line).split('|').map(cell).collect()
}

fn tidy(cell: &str) -> String {
    cell.trim().replace('\u{a0}', " ")
}
