//! Baekjoon's page, copied as text or kept in Markdown notes.

use super::loose_sample::Layout;
use super::*;

const SPECIAL: &str = "스페셜 저지";
/// What the site appends to a title.
const LABELS: &str = "성공,실패,다국어,스페셜 저지,인터랙티브,서브태스크,부분 점수,전체 채점,언어 제한,함수 구현,투 스텝,출처,분류";

pub fn parse(source: &str) -> Result<Page> {
    let (top, samples) = split_at_line(source, sample_blocks::is_heading);
    let mut page = Page { form: "a Baekjoon page (text)", ..Page::default() };
    read_top(top, &mut page);

    let blocks = sample_blocks::split(samples)?;
    let layout = Layout::of(&blocks);
    let mut parts: Vec<(u32, bool, String)> = Vec::new();
    for block in &blocks {
        let mut doubts = block.doubts.clone();
        let input = parts.iter().find(|part| part.0 == block.number).map_or("", |part| &part.2);
        let text =
            block.enclosed.clone().unwrap_or_else(|| layout.sample(block, input, &mut doubts));
        let side = if block.is_output { "output" } else { "input" };
        let name = format!("the {side} of sample {}", block.number);
        page.cautions.extend(doubts.iter().map(|doubt| format!("{name} {doubt}; check its file")));
        let is_cut_off = block.is_last && block.enclosed.is_none() && is_blank(&block.loose);
        if !(block.is_output && is_cut_off) {
            parts.push((block.number, block.is_output, text));
        }
    }
    page.samples = pair_up(parts)?;
    Ok(page)
}

/// The number, title, labels and limits, which stand above the statement.
fn read_top(text: &str, page: &mut Page) {
    let text = text.replace('\u{a0}', " ");
    let lines: Vec<&str> =
        text.lines().map(plain).filter(|it| !it.is_empty()).take(TOP_LINES).collect();
    let statement = lines.iter().rposition(|&line| line == "문제");
    let limits = lines.iter().position(|line| line.contains("시간 제한"));
    if let Some(at) = limits {
        page.read_limits(&lines[at..lines.len().min(at + 8)].join("\n"));
    }
    // The statement itself may name and link other problems.
    let top = &lines[..limits.or(statement).unwrap_or(lines.len().min(3))];
    let numbered: Vec<(Id, &str)> = top.iter().filter_map(|line| number_and_title(line)).collect();
    page.id = match numbered[..] {
        [] => linked_id(top.iter().copied()),
        _ => only(numbered.iter().map(|(id, _)| id.clone())),
    };
    let above_limits = top.iter().rev().filter(|line| limits.is_some() && !line.contains("://"));
    let titles = numbered.iter().map(|(_, title)| title).chain(above_limits);
    let mut titles = titles.map(|it| without_labels(it));
    page.title = titles.find(|it| !is_blank(it.trim_matches('/'))).map(Into::into);
    let labelled = &lines[..statement.unwrap_or(0).max(top.len())];
    let labels = || labelled.iter().map(|line| &line[without_labels(line).len()..]);
    if labels().any(|labels| labels.contains("인터랙티브")) {
        page.kind = Kind::Interactive;
    } else if labelled.iter().any(|it| it.contains(SPECIAL)) || lines.contains(&SPECIAL) {
        page.kind = Kind::Special;
    }
}

/// From `1000번`, or from `1000번: A+B` and the like, where a badge may follow the title.
fn number_and_title(line: &str) -> Option<(Id, &str)> {
    let (number, rest) = line.split_once('번').filter(|(number, _)| is_digits(number))?;
    let title =
        rest.trim_start().strip_prefix([':', '：', '-']).or(rest.is_empty().then_some(""))?;
    Some((Id::parse(number).ok()?, title.split(" - <img").next()?.trim()))
}

/// There is a space before the first label, but maybe not between labels: `DSLR 스페셜 저지다국어`.
fn without_labels(line: &str) -> &str {
    let mut title = line;
    let mut rest = line;
    while let Some(shorter) = LABELS.split(',').find_map(|label| rest.strip_suffix(label)) {
        rest = shorter.trim_end();
        if rest.len() < shorter.len() || rest.is_empty() {
            title = rest;
        }
    }
    title
}
