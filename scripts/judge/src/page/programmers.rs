//! A Programmers lesson, or only its examples table.

use super::tables::{self, Block, Rows};
use super::*;
use crate::formats::html::Token;

const READS_STDIN: &str = "this Programmers lesson reads stdin (입력 #1), and only a lesson with \
    a `solution` function can be submitted from here";
const NO_SAMPLES: &str = "it has no samples: expected Baekjoon's 예제 입력 and 예제 출력, a \
    Programmers 입출력 예 table, or Competitive Companion's JSON";

pub fn parse(source: &str, markup: &[Token]) -> Result<Page> {
    bail_if!(source.contains("입력 #1") && source.contains("출력 #1"), "{READS_STDIN}");
    let is_html = markup.iter().any(|token| token.opens("table"));
    let blocks = || if is_html { tables::from_html(markup) } else { tables::from_text(source) };
    let mut page = Page { form: "a Programmers examples table", ..Page::default() };
    read_top(blocks(), markup, &mut page);

    // The first table under 입출력 예, or else the only one.
    let heading =
        blocks().position(|it| matches!(it, Block::Line(line) if tables::is_heading(line)));
    let mut rest = blocks().skip(heading.unwrap_or(0));
    let is_table = |block: &Block| matches!(block, Block::Table(_));
    let is_unclear = heading.is_none() && blocks().filter(is_table).nth(1).is_some();
    bail_if!(is_unclear, "it has several tables, none under 입출력 예; copy only the examples");
    let Some(Block::Table(rows)) = rest.find(is_table) else { bail!("{NO_SAMPLES}") };
    let rows = rows?;
    if !is_html {
        page.cautions.extend(doubt_about_text(&rows, rest));
    }
    examples::read(rows, &mut page)?;
    Ok(page)
}

/// A table in text has no border, so what follows it must be a heading or plain prose.
fn doubt_about_text<'a>(rows: &Rows, rest: impl Iterator<Item = Block<'a>>) -> Option<String> {
    if let Some(number) = rows.iter().position(|row| row.iter().any(|cell| has_html(cell))) {
        return Some(format!("sample {number} may still have HTML in it; check its files"));
    }
    let is_gap = |block: &Block| matches!(block, Block::Line(line) if is_blank(line));
    let is_doubtful = match rest.enumerate().find(|(_, block)| !is_gap(block))? {
        (_, Block::Table(_)) => true,
        (gap, Block::Line(line)) => {
            let is_heading =
                ["입출력", "설명", "제한", "※", "#"].iter().any(|it| line.contains(it));
            let is_prose = gap > 0 && has_hangul(line) && !line.starts_with(['[', '"']);
            !is_heading && !is_prose && line.contains(char::is_alphanumeric)
        }
    };
    let doubt = "may be more of the table, and was left out";
    is_doubtful.then(|| format!("what follows sample {} {doubt}", rows.len() - 1))
}

fn read_top<'a>(blocks: impl Iterator<Item = Block<'a>>, markup: &[Token], page: &mut Page) {
    let lines = blocks.map_while(|block| match block {
        Block::Line(line) => Some(line.trim()),
        Block::Table(_) => None,
    });
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).take(TOP_LINES).collect();
    // The statement itself may link other lessons.
    let statement = lines.iter().position(|line| plain(line) == "문제 설명");
    let top = &lines[..statement.unwrap_or(lines.len().min(3))];
    page.id = own_id(markup).or_else(|| linked_id(top.iter().copied()));

    let window_title = || {
        let title = html::find_text(markup, |token| token.opens("title"))?;
        Some(title.trim().strip_prefix("코딩테스트 연습 - ")?.rsplit_once(" | ")?.0.to_owned())
    };
    let markdown_title = top.iter().find(|line| line.starts_with("# ") && !line.contains("입출력"));
    let above_statement = top.last().filter(|line| statement.is_some() && !line.contains("://"));
    let attribute = markup.iter().find_map(|token| token.attribute("data-lesson-title"));
    page.title = (attribute.and_then(|title| crate::formats::entities::decode(title).ok()))
        .or_else(|| html::find_text(markup, |token| token.has_class("challenge-title")))
        .or_else(window_title)
        .or(markdown_title.or(above_statement).map(|line| plain(line).into()));
}

/// From the page's data, its `<head>`, or its links to its own questions and solutions.
fn own_id(markup: &[Token]) -> Option<Id> {
    let lesson =
        |number: &str| Id::parse(&format!("pgs{number}")).ok().filter(|_| is_digits(number));
    let is_in_head = |it: &&Token| it.opens("meta") || it.attribute("rel") == Some("canonical");
    let in_head = markup.iter().filter(is_in_head);
    let in_head = in_head.filter_map(|it| it.attribute("content").or(it.attribute("href")));
    let in_buttons = markup.iter().filter_map(|token| {
        let (number, rest) = token.attribute("href")?.split_once("/lessons/")?.1.split_once('/')?;
        lesson(number).filter(|_| rest.starts_with("questions") || rest.starts_with("solution_"))
    });
    let in_data = markup.iter().filter_map(|token| lesson(token.attribute("data-lesson-id")?));
    only(in_data).or_else(|| linked_id(in_head)).or_else(|| only(in_buttons))
}
