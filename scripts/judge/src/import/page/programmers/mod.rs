//! A Programmers lesson, or only its examples table.

mod column;
mod declaration;
mod editor;
mod examples;
mod sql;
pub mod tables;

use crate::formats::hangul::has_hangul;
use crate::formats::html::{self, Token};
use crate::formats::{entities, is_digits};
use crate::import::page::lines::{has_html, is_blank, plain, unescaped, TOP_LINES};
use crate::import::page::links::{agreed_id, linked_id};
use crate::import::page::{Page, PageFormat};
use crate::util::error::Result;
use crate::workspace::Id;
use tables::{Blocks, LineOrTable, Rows};

const READS_STDIN: &str = "this Programmers lesson reads stdin (입력 #1), and only a lesson with \
    a `solution` function can be submitted from here";
const SQL: &str =
    "this Programmers lesson is SQL. Its tables describe a database, and only a lesson with \
    a `solution` function can be submitted from here";
const NO_SAMPLES: &str = "it has no samples: expected Baekjoon's 예제 입력 and 예제 출력, a \
    Programmers 입출력 예 table, or Competitive Companion's JSON";
const ONLY_EDITOR: &str = "it is only the code in the editor. Click the problem's statement, \
    then select all and copy again";
const BY_HAND: &str =
    "If this lesson has its examples in prose, or a column for each example, create it with \
    new ID (such as pgs42842), and save each example with add";
/// A line with one of these is the heading of what follows the examples.
const HEADING_MARKS: [&str; 5] = ["입출력", "설명", "제한", "※", "#"];

/// A lesson's page, which can be read from the top as often as needed.
struct Lesson<'a> {
    source: &'a str,
    markup: &'a [Token<'a>],
    has_html_tables: bool,
}

pub fn parse(source: &str, markup: &[Token]) -> Result<Page> {
    if source.contains("입력 #1") && source.contains("출력 #1") {
        bail!("{READS_STDIN}");
    }
    let lesson =
        Lesson { source, markup, has_html_tables: markup.iter().any(|token| token.opens("table")) };
    if lesson.blocks().any(|block| sql::shows_in(&block)) {
        bail!("{SQL}");
    }

    let mut page = Page::new(PageFormat::Programmers);
    lesson.read_top(&mut page);

    match lesson.read_examples(&mut page) {
        Ok(()) => Ok(page),
        Err(_) if editor::is_all_of(source) => bail!("{ONLY_EDITOR}"),
        Err(cause) if tables::is_mentioned_in(source) => bail!("{cause}.\n{BY_HAND}"),
        Err(cause) => Err(cause),
    }
}

impl<'a> Lesson<'a> {
    fn blocks(&self) -> Blocks<'a> {
        let blocks = if self.has_html_tables {
            tables::from_html(self.markup)
        } else {
            tables::from_text(self.source)
        };

        Box::new(blocks.filter(
            |block| !matches!(block, LineOrTable::Table(Ok(rows)) if editor::is_console(rows)),
        ))
    }

    fn read_examples(&self, page: &mut Page) -> Result {
        let (rows, following) = self.examples_table()?;
        if !self.has_html_tables {
            page.cautions.extend(caution_about_text(&rows, following));
        }

        examples::read(&rows, &self.without_tags(), page)
    }

    /// The editor puts each word of its code in a tag of its own, and each line in a `<pre>` or a `<div>`.
    fn without_tags(&self) -> String {
        if !self.has_html_tables {
            return self.source.into();
        }

        let mut plain = String::new();
        for token in self.markup {
            match token.text() {
                Some(text) => plain += &entities::decode(text).unwrap_or(text.into()),
                None if token.is("pre") || token.is("div") => plain.push('\n'),
                None => {}
            }
        }
        plain
    }

    /// The first table under 입출력 예, or else the only one. Also gives what follows it.
    fn examples_table(&self) -> Result<(Rows, Blocks<'a>)> {
        let mut blocks = self.blocks();
        let has_heading = blocks
            .any(|block| matches!(block, LineOrTable::Line(line) if tables::is_heading(line)));

        if !has_heading {
            if self.blocks().filter(LineOrTable::is_table).nth(1).is_some() {
                bail!(
                    "it has several tables and none under 입출력 예; copy only the examples table"
                );
            }
            blocks = self.blocks();
        }

        match blocks.find(LineOrTable::is_table) {
            Some(LineOrTable::Table(rows)) => Ok((rows?, blocks)),
            _ => bail!("{NO_SAMPLES}"),
        }
    }

    fn read_top(&self, page: &mut Page) {
        let lines: Vec<&str> = self
            .blocks()
            .map_while(|block| match block {
                LineOrTable::Line(line) => Some(line.trim()),
                LineOrTable::Table(_) => None,
            })
            .filter(|line| !line.is_empty())
            .take(TOP_LINES)
            .collect();

        // The statement itself may link other lessons.
        let statement = lines.iter().position(|line| plain(line) == "문제 설명");
        let top = &lines[..statement.unwrap_or(lines.len().min(3))];
        page.id = own_id(self.markup).or_else(|| linked_id(top.iter().copied()));

        let markdown_title =
            top.iter().find(|line| line.starts_with("# ") && !line.contains("입출력"));
        let above_statement =
            top.last().filter(|line| statement.is_some() && !line.contains("://"));
        let in_text = match markdown_title {
            Some(line) => Some(unescaped(plain(line))),
            None => above_statement.map(|line| plain(line).into()),
        };
        page.title = title_in_markup(self.markup).or(in_text.map(|line| bare_title(&line).into()));
    }
}

/// BaekjoonHub's archives write `[level 1] 카펫 - 42842`.
fn bare_title(line: &str) -> &str {
    let after_level = line.strip_prefix('[').and_then(|rest| rest.split_once("] "));

    match after_level.and_then(|(_, rest)| rest.rsplit_once(" - ")) {
        Some((title, number)) if is_digits(number) => title,
        _ => line,
    }
}

/// A table in text has no border, so what follows it must be a heading or plain prose.
fn caution_about_text(rows: &Rows, following: Blocks) -> Option<String> {
    if let Some(number) = rows.iter().position(|row| row.iter().any(|cell| has_html(cell))) {
        return Some(format!("sample {number} may still have HTML in it; check its files"));
    }

    let last = rows.len() - 1;
    may_continue_table(following)
        .then(|| format!("what follows sample {last} may be more of the table, and was left out"))
}

fn may_continue_table(following: Blocks) -> bool {
    let mut follows_blank = false;

    for block in following {
        match block {
            LineOrTable::Table(_) => return true,
            LineOrTable::Line(line) if is_blank(line) => follows_blank = true,
            LineOrTable::Line(line) if editor::is_tab(line) => return false,
            LineOrTable::Line(line) => {
                let is_heading = HEADING_MARKS.iter().any(|mark| line.contains(mark));
                let is_prose = follows_blank && has_hangul(line) && !line.starts_with(['[', '"']);
                return !is_heading && !is_prose && line.contains(char::is_alphanumeric);
            }
        }
    }
    false
}

fn title_in_markup(markup: &[Token]) -> Option<String> {
    let attribute = markup.iter().find_map(|token| token.attribute("data-lesson-title"));
    if let Some(Ok(title)) = attribute.map(entities::decode) {
        return Some(title);
    }
    if let Some(title) = html::find_text(markup, |token| token.has_class("challenge-title")) {
        return Some(title);
    }

    let window_title = html::find_text(markup, |token| token.opens("title"))?;
    let (title, _site) =
        window_title.trim().strip_prefix("코딩테스트 연습 - ")?.rsplit_once(" | ")?;
    Some(title.into())
}

/// From the page's data, its `<head>`, or its links to its own questions and solutions.
fn own_id(markup: &[Token]) -> Option<Id> {
    let in_data = markup.iter().filter_map(|token| lesson_id(token.attribute("data-lesson-id")?));
    let links_in_head = markup
        .iter()
        .filter(|token| token.opens("meta") || token.attribute("rel") == Some("canonical"))
        .filter_map(|token| token.attribute("content").or(token.attribute("href")));
    let in_buttons = markup.iter().filter_map(|token| id_in_button(token.attribute("href")?));

    agreed_id(in_data).or_else(|| linked_id(links_in_head)).or_else(|| agreed_id(in_buttons))
}

fn id_in_button(link: &str) -> Option<Id> {
    let (_, path) = link.split_once("/lessons/")?;
    let (number, page) = path.split_once('/')?;

    if !page.starts_with("questions") && !page.starts_with("solution_") {
        return None;
    }
    lesson_id(number)
}

fn lesson_id(number: &str) -> Option<Id> {
    Id::parse(&format!("pgs{number}")).ok().filter(|_| is_digits(number))
}
