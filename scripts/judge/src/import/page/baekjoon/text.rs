//! Baekjoon's page, copied as text or kept in Markdown notes.

use super::languages::{ALLOWED, BANNED, FUNCTION, LIMITED, PARTIAL_SCORE, SCORE, TWO_STEPS};
use super::loose_sample::{has_markup, Spacing};
use super::sample_blocks::{self, SampleBlock};
use crate::formats::hangul::has_hangul;
use crate::formats::is_digits;
use crate::import::page::lines::{
    is_blank, is_markdown_heading, plain, split_at_line, unescaped, TOP_LINES,
};
use crate::import::page::links::{agreed_id, linked_id};
use crate::import::page::samples::{SampleSide, SampleText};
use crate::import::page::{Page, PageFormat};
use crate::util::error::Result;
use crate::workspace::{Doubt, Id, JudgeKind};

const SPECIAL: &str = "스페셜 저지";
const INTERACTIVE: &str = "인터랙티브";
/// What the site appends to a title.
const LABELS: [&str; 15] = [
    "성공",
    "실패",
    "다국어",
    SPECIAL,
    INTERACTIVE,
    "서브태스크",
    PARTIAL_SCORE,
    SCORE,
    "번외",
    "전체 채점",
    LIMITED,
    FUNCTION,
    TWO_STEPS,
    "출처",
    "분류",
];
/// Titles end in these too, as 평균 점수 and 도형 분류 do. Alone, the site seldom shows them as labels.
const ORDINARY_WORDS: [&str; 3] = [SCORE, "출처", "분류"];
/// The links above the title.
const MENU: [&str; 11] = [
    "제출",
    "맞힌 사람",
    "맞은 사람",
    "숏코딩",
    "재채점 결과",
    "채점 현황",
    "내 제출",
    "난이도 기여",
    "강의",
    "질문 게시판",
    "질문 검색",
];
/// The table of limits may be copied with each cell on a line of its own.
const LIMITS_LINES: usize = 8;

/// The first two lines of the site's footer, whose links are named like the page's headings.
const FOOTER: [&str; 2] = ["Baekjoon Online Judge", "소개"];
const GUESSED_BORDERS: &str = "note: text does not show where a sample ends, so that is a guess";

/// A line such as `1000번` or `1000번: A+B`.
struct NumberedLine<'a> {
    id: Id,
    title: &'a str,
}

pub fn parse(source: &str) -> Result<Page> {
    let (top, samples) = split_at_line(without_footer(source), sample_blocks::is_heading);

    let mut page = Page::new(PageFormat::BaekjoonText);
    read_top(top, &mut page);
    if source.lines().any(is_markdown_heading) {
        page.title = page.title.as_deref().map(unescaped);
    }

    let (_, from_output) = split_at_line(top, |line| plain(line) == "출력");
    page.read_tolerance(split_at_line(from_output, |line| plain(line) == "제한").0);

    page.restrictions.allowed = list_under(ALLOWED, source);
    page.restrictions.banned = list_under(BANNED, source);

    let blocks = sample_blocks::split(samples)?;
    if page.kind != JudgeKind::Interactive && blocks.iter().any(|block| block.enclosed.is_none()) {
        page.notes.push(GUESSED_BORDERS.into());
        page.doubt = Some(Doubt::GuessedBorders);
    }

    let parts = sample_parts(&blocks, &mut page.cautions);
    page.take_samples(parts)?;
    Ok(page)
}

/// The lines under this heading, up to the next heading, which is in Hangul too.
fn list_under(heading: &str, text: &str) -> Option<String> {
    let mut list: Option<String> = None;
    let mut is_under = false;

    for line in text.lines().map(plain) {
        if line.starts_with(|first: char| has_hangul(&first.to_string())) {
            is_under = line == heading;
        } else if is_under {
            *list.get_or_insert_default() += line;
        }
    }
    list
}

fn without_footer(source: &str) -> &str {
    let Some((before, after)) = source.rsplit_once(FOOTER[0]) else { return source };

    let is_footer =
        after.lines().skip(1).map(str::trim).find(|line| !line.is_empty()) == Some(FOOTER[1]);
    if is_footer && !after.lines().any(sample_blocks::is_heading) {
        before.trim_end_matches(' ')
    } else {
        source
    }
}

fn sample_parts(blocks: &[SampleBlock], cautions: &mut Vec<String>) -> Vec<SampleText> {
    let spacing = Spacing::of(blocks);
    let mut parts: Vec<SampleText> = Vec::new();

    for block in blocks {
        let SampleBlock { number, side, .. } = *block;
        let mut remarks = block.cautions.clone();

        let text = match &block.enclosed {
            Some(text) => text.clone(),
            // The copy was cut off before the last output.
            None if side == SampleSide::Output && block.is_last && is_blank(&block.loose) => break,
            None => {
                let text = spacing.sample(block);
                if has_markup(block, &text) {
                    remarks.push("may still have Markdown or HTML in it");
                }
                text
            }
        };

        for remark in remarks {
            cautions.push(format!("the {side} of sample {number} {remark}; check its file"));
        }
        parts.push(SampleText { number, side, text });
    }
    parts
}

/// The number, title, labels and limits, which stand above the statement.
fn read_top(text: &str, page: &mut Page) {
    let text = text.replace('\u{a0}', " ");
    let lines: Vec<&str> =
        text.lines().map(plain).filter(|line| !line.is_empty()).take(TOP_LINES).collect();
    let statement = lines.iter().rposition(|&line| line == "문제");
    let limits = lines.iter().position(|line| line.contains("시간 제한"));

    if let Some(start) = limits {
        page.read_limits(&lines[start..lines.len().min(start + LIMITS_LINES)].join("\n"));
    }

    // The statement itself may name and link other problems.
    let top = &lines[..limits.or(statement).unwrap_or(lines.len().min(3))];
    let numbered: Vec<NumberedLine> = top.iter().filter_map(|line| numbered_line(line)).collect();
    page.id = match numbered[..] {
        [] => linked_id(top.iter().copied()),
        _ => agreed_id(numbered.iter().map(|line| line.id.clone())),
    };

    let above_limits = if limits.is_some() { top } else { &[] };
    page.title = title(&numbered, above_limits);

    let above_statement = &lines[..statement.unwrap_or(0).max(top.len())];
    page.restrictions.labels = above_statement.iter().map(|line| labels_of(line)).collect();
    if page.restrictions.labels.contains(INTERACTIVE) {
        page.kind = JudgeKind::Interactive;
    } else if above_statement.iter().any(|line| line.contains(SPECIAL)) || lines.contains(&SPECIAL)
    {
        page.kind = JudgeKind::Special;
    }
}

/// The title stands after the number, or else right above the limits.
fn title(numbered: &[NumberedLine], above_limits: &[&str]) -> Option<String> {
    let after_number = numbered.iter().map(|line| line.title);
    let below_menu = above_limits.iter().rev().take_while(|line| !is_menu(line));
    let from_below = below_menu.copied().filter(|line| !line.contains("://"));

    let mut titles = after_number.chain(from_below).map(without_labels);
    titles.find(|title| !is_blank(title.trim_matches('/'))).map(String::from)
}

fn is_menu(line: &str) -> bool {
    let link = line.trim_matches(|ch: char| !ch.is_alphanumeric());
    MENU.contains(&link) || numbered_line(line).is_some_and(|line| line.title.is_empty())
}

fn numbered_line(line: &str) -> Option<NumberedLine<'_>> {
    let (number, rest) = line.split_once('번').filter(|(number, _)| is_digits(number))?;
    let title = match rest {
        "" => "",
        _ => rest.trim_start().strip_prefix([':', '：', '-'])?,
    };

    let without_badge = title.split(" - <img").next()?;
    Some(NumberedLine { id: Id::parse(number).ok()?, title: without_badge.trim() })
}

fn labels_of(line: &str) -> &str {
    &line[without_labels(line).len()..]
}

/// There is a space before the first label, but maybe not between labels: `DSLR 스페셜 저지다국어`.
fn without_labels(line: &str) -> &str {
    let mut title = line;
    let mut rest = line;

    while let Some(&label) = LABELS.iter().find(|label| rest.ends_with(*label)) {
        let shorter = &rest[..rest.len() - label.len()];
        let is_a_whole_word = rest == title && shorter.ends_with(' ');
        if ORDINARY_WORDS.contains(&label) && is_a_whole_word {
            break;
        }

        rest = shorter.trim_end();
        if rest.len() < shorter.len() || rest.is_empty() {
            title = rest;
        }
    }
    title
}
