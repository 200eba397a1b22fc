//! A Programmers lesson, or only its examples table.

use super::tables::{self, Block, Rows};
use super::{examples, linked_id, plain, Page};
use crate::error::Result;
use crate::formats::html::{self, Token};
use crate::workspace::id::{is_number, Id};

pub fn parse(source: &str, markup: &[Token]) -> Result<Page> {
    let is_html = markup.iter().any(|token| token.opens("table"));
    let blocks = if is_html { tables::from_html(markup) } else { tables::from_text(source) };
    let mut page = Page { form: "a Programmers examples table", ..Page::default() };
    read_top(&blocks, markup, &mut page);
    examples::read(&examples_table(blocks)?, &mut page)?;
    Ok(page)
}

/// The first table under 입출력 예, or else the only one.
fn examples_table(blocks: Vec<Block>) -> Result<Rows> {
    let is_heading = |block: &Block| {
        let Block::Line(line) = block else { return false };
        let words: String = plain(line).split_whitespace().take(4).collect();
        ["입출력예", "입출력예제", "입출력예시", "예제입출력"]
            .contains(&words.trim_matches(['[', ']']))
    };
    let heading = blocks.iter().position(is_heading);
    let mut tables =
        blocks.into_iter().skip(heading.unwrap_or(0)).filter_map(|block| match block {
            Block::Table(rows) => Some(rows),
            Block::Line(_) => None,
        });
    match (tables.next(), heading) {
        (Some(_), None) if tables.next().is_some() => {
            Err("it has several tables and none under the heading 입출력 예; copy only the examples table".into())
        }
        (Some(rows), _) => rows,
        (None, _) => Err("it has no samples: expected Baekjoon's 예제 입력 and 예제 출력, a Programmers \
                          입출력 예 table, or Competitive Companion's JSON"
            .into()),
    }
}

fn read_top(blocks: &[Block], markup: &[Token], page: &mut Page) {
    let lines = blocks.iter().map_while(|block| match block {
        Block::Line(line) => Some(line.trim()),
        Block::Table(_) => None,
    });
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    // The statement itself may link other lessons.
    let statement = lines.iter().position(|line| plain(line) == "문제 설명");
    let top = &lines[..statement.unwrap_or(lines.len().min(3))];
    let attribute = |name| markup.iter().find_map(|token| token.attribute(name));
    let own_links = markup
        .iter()
        .filter(|token| token.opens("meta") || token.attribute("rel") == Some("canonical"));
    let own_links =
        own_links.filter_map(|token| token.attribute("content").or(token.attribute("href")));
    let lesson = attribute("data-lesson-id").filter(|lesson| is_number(lesson));
    page.id = lesson.and_then(|lesson| Id::parse(&format!("pgs{lesson}")).ok());
    page.id = page.id.take().or_else(|| linked_id(own_links.chain(top.iter().copied())));

    let window_title = || {
        let title = html::find_text(markup, |token| token.opens("title"))?;
        Some(title.trim().strip_prefix("코딩테스트 연습 - ")?.rsplit_once(" | ")?.0.to_owned())
    };
    let markdown_title = top.iter().find(|line| line.starts_with("# ") && !line.contains("입출력"));
    let above_statement = top.last().filter(|line| statement.is_some() && !line.contains("://"));
    page.title = (attribute("data-lesson-title").and_then(|title| html::decode(title).ok()))
        .or_else(|| html::find_text(markup, |token| token.has_class("challenge-title")))
        .or_else(window_title)
        .or(markdown_title.or(above_statement).map(|line| plain(line).into()));
}
