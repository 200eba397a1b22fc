//! Baekjoon's page, copied as text or kept in Markdown notes.

use super::{linked_id, plain, Page, Sample, INTERACTIVE, SPECIAL_JUDGE};
use crate::error::Result;
use crate::workspace::id::{is_number, Id};
use std::collections::BTreeMap;

/// The headings that follow the samples.
const SECTIONS: [&str; 9] = [
    "힌트",
    "노트",
    "출처",
    "비슷한 문제",
    "알고리즘 분류",
    "채점 및 기타 정보",
    "시간 제한",
    "메모리 제한",
    "메모",
];
/// What the site appends to a title.
const LABELS: [&str; 13] = [
    "성공",
    "실패",
    "다국어",
    "스페셜 저지",
    "인터랙티브",
    "서브태스크",
    "부분 점수",
    "전체 채점",
    "언어 제한",
    "함수 구현",
    "투 스텝",
    "출처",
    "분류",
];
const RULE: &str = "---";

struct Block<'a> {
    is_output: bool,
    number: Option<u32>,
    lines: Vec<&'a str>,
    is_fenced: bool,
    /// A later heading has ended it, so it cannot have been cut short.
    is_closed: bool,
}

pub fn has_samples(source: &str) -> bool {
    source.lines().any(|line| heading(line, "예제").is_some())
}

pub fn parse(source: &str) -> Result<Page> {
    let lines: Vec<&str> = source.lines().collect();
    let start =
        lines.iter().position(|line| heading(line, "예제").is_some()).unwrap_or(lines.len());
    let mut page = Page { form: "a Baekjoon page (text)", ..Page::default() };
    read_top(&lines[..start], &mut page);

    let blocks = blocks(&lines[start..])?;
    let loose = || {
        blocks
            .iter()
            .filter(|block| !block.is_fenced && block.lines.iter().any(|line| !is_blank(line)))
    };
    // Blank lines that open every block only part it from its heading.
    let spacing =
        loose().map(|block| block.lines.iter().take_while(|line| is_blank(line)).count()).min();
    let draws_rules = loose().any(|block| {
        block.is_output && block.lines.iter().find(|line| !is_blank(line)) == Some(&RULE)
    });
    let (mut parts, mut counts) = (Vec::new(), [0, 0]);
    for (index, block) in blocks.iter().enumerate() {
        counts[usize::from(block.is_output)] += 1;
        let number = block.number.unwrap_or(counts[usize::from(block.is_output)]);
        let mut body = &block.lines[..];
        if !block.is_fenced {
            let name = format!(
                "the {} of sample {number}",
                if block.is_output { "output" } else { "input" }
            );
            let is_last = index + 1 == blocks.len();
            let mut caution =
                |what: &str| page.cautions.push(format!("{name} {what}; check its file"));
            body = trim(&body[spacing.unwrap_or(0).min(body.len())..]);
            body = without_rule(body, is_last && !draws_rules, &mut caution);
            if body.first().is_some_and(|line| is_blank(line)) {
                caution("starts with a blank line, which was kept");
            }
            if block.is_output && has_prose(body, is_last) {
                caution("may have the page's prose run into it");
            }
            if block.is_output && body.is_empty() && !block.is_closed {
                continue;
            }
        }
        parts.push((
            number,
            block.is_output,
            body.iter().map(|line| line.replace('\u{a0}', " ") + "\n").collect(),
        ));
    }
    page.samples = pair_up(parts)?;
    Ok(page)
}

/// Joins the parts, each a sample's number, whether it is the output, and its text.
pub fn pair_up(parts: Vec<(u32, bool, String)>) -> Result<Vec<Sample>> {
    let mut pairs = BTreeMap::<u32, [Option<String>; 2]>::new();
    for (number, is_output, text) in parts {
        if pairs.entry(number).or_default()[usize::from(is_output)].replace(text).is_some() {
            return Err(format!("sample {number} appears twice; give one problem at a time"));
        }
    }
    let sample = |(number, pair): (u32, [Option<String>; 2])| match pair {
        [Some(input), Some(output)] => Ok(Sample { input, output }),
        [Some(_), None] => Err(format!("sample {number} has an input but no output (예제 출력)")),
        _ => Err(format!("sample {number} has an output but no input (예제 입력)")),
    };
    pairs.into_iter().map(sample).collect()
}

/// The number, title, labels and limits, which stand above the statement.
fn read_top(lines: &[&str], page: &mut Page) {
    let text = lines.join("\n").replace('\u{a0}', " ");
    let lines: Vec<&str> = text.lines().map(plain).filter(|line| !line.is_empty()).collect();
    let statement = lines.iter().rposition(|&line| line == "문제");
    let limits = lines.iter().position(|line| line.contains("시간 제한"));
    if let Some(at) = limits {
        page.read_limits(&lines[at..lines.len().min(at + 8)].join("\n"));
    }
    // The statement itself may name and link other problems.
    let top = &lines[..limits.or(statement).unwrap_or(lines.len().min(3))];
    let numbered = top.iter().find_map(|line| {
        let (number, rest) = line.split_once('번').filter(|(number, _)| is_number(number))?;
        let title =
            if rest.is_empty() { rest } else { rest.trim_start().strip_prefix([':', '-'])? };
        Some((Id::parse(number).ok()?, title.trim()))
    });
    page.id =
        numbered.as_ref().map(|(id, _)| id.clone()).or_else(|| linked_id(top.iter().copied()));
    let above_limits = top
        .iter()
        .rev()
        .filter(|line| limits.is_some() && !line.contains("://"))
        .map(|line| without_labels(line));
    let named = numbered.map(|(_, title)| without_labels(title));
    page.title =
        named.into_iter().chain(above_limits).find(|title| !title.is_empty()).map(Into::into);
    let labelled = &lines[..statement.unwrap_or(0).max(top.len())];
    for (label, caution) in [("스페셜 저지", SPECIAL_JUDGE), ("인터랙티브", INTERACTIVE)]
    {
        if labelled.iter().any(|line| line.contains(label)) || lines.contains(&label) {
            page.cautions.push(caution.into());
        }
    }
}

/// Labels follow the title after a space, but one another without: `DSLR 스페셜 저지다국어`.
fn without_labels(line: &str) -> &str {
    let (mut title, mut rest) = (line, line);
    while let Some(shorter) = LABELS.iter().find_map(|label| rest.strip_suffix(label)) {
        rest = shorter.trim_end();
        if rest.len() < shorter.len() || rest.is_empty() {
            title = rest;
        }
    }
    title
}

/// Reads `예제 입력 1 복사` and its kin as whether it heads an output, and its number.
fn heading(line: &str, prefix: &str) -> Option<(bool, Option<u32>)> {
    let rest = plain(line).strip_prefix(prefix)?.trim_start();
    let (is_output, rest) = [(false, "입력"), (true, "출력")]
        .iter()
        .find_map(|&(side, word)| Some((side, rest.strip_prefix(word)?)))?;
    match plain(rest.trim_end_matches("복사")) {
        "" => Some((is_output, None)),
        number => Some((is_output, Some(number.parse().ok()?))),
    }
}

fn blocks<'a>(lines: &[&'a str]) -> Result<Vec<Block<'a>>> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut is_grouped = false;
    let mut lines = lines.iter().copied();
    while let Some(line) = lines.next() {
        let outer = heading(line, "예제");
        let inner = heading(line, "").filter(|(_, number)| is_grouped && number.is_some());
        let open = blocks.last_mut().filter(|block| !block.is_closed);
        let is_empty =
            |block: &Block| !block.is_fenced && block.lines.iter().rev().all(|line| is_blank(line));
        if let Some((is_output, number)) = outer.or(inner) {
            let was_only_a_group = open.is_some_and(|block| {
                block.is_closed = true;
                inner.is_some() && block.number.is_none() && is_empty(block)
            });
            if was_only_a_group {
                blocks.pop();
            }
            is_grouped = inner.is_some() || number.is_none();
            blocks.push(Block {
                is_output,
                number,
                lines: Vec::new(),
                is_fenced: false,
                is_closed: false,
            });
        } else if let Some(block) = open {
            let is_fence =
                |line: &str| line.starts_with("```") && !line.trim_start_matches('`').contains('`');
            if is_fence(line.trim()) && is_empty(block) {
                let fence = line.trim().trim_end_matches(|letter| letter != '`');
                block.lines = lines
                    .by_ref()
                    .take_while(|line| {
                        block.is_closed = line.trim() == fence;
                        !block.is_closed
                    })
                    .collect();
                block.is_fenced = true;
                if !block.is_closed {
                    return Err("a sample's code fence is not closed".into());
                }
            } else if SECTIONS.contains(&&*plain(line).replace('\u{a0}', " ")) {
                block.is_closed = true;
            } else if line.trim() != "복사" || !block.lines.is_empty() {
                block.lines.push(line);
            }
        }
    }
    Ok(blocks)
}

/// Drops a Markdown rule that ends a sample; after the last one, the notes below it go too.
fn without_rule<'l, 'a>(
    body: &'l [&'a str],
    ends_page: bool,
    caution: &mut impl FnMut(&str),
) -> &'l [&'a str] {
    let is_set_off = |at: usize| at > 0 && is_blank(body[at - 1]);
    let mut rules = (0..body.len()).filter(|&at| body[at].trim_end() == RULE);
    match rules.clone().find(|&at| ends_page || (is_set_off(at) && at + 1 == body.len())) {
        Some(at) => {
            if !is_set_off(at) {
                caution("was ended at a --- line, taken to be a rule");
            }
            trim(&body[..at])
        }
        None => {
            if rules.next().is_some() {
                caution("has a --- line, which was kept");
            }
            body
        }
    }
}

/// The site prints a sample's explanation right below it, and copied text keeps no border between.
fn has_prose(body: &[&str], is_last: bool) -> bool {
    let is_sentence = |line: &&str| {
        let has_hangul = line.chars().any(|letter| ('가'..='힣').contains(&letter));
        let words =
            line.split_whitespace().filter(|word| word.starts_with(char::is_alphabetic)).count();
        has_hangul || words >= 4
    };
    let mut after_gap = body.iter().skip_while(|line| !is_blank(line));
    body.iter().skip(1).any(is_sentence)
        || (is_last && after_gap.any(|line| line.contains(char::is_alphabetic)))
}

fn trim<'l, 'a>(mut body: &'l [&'a str]) -> &'l [&'a str] {
    while let [rest @ .., last] = body {
        if !is_blank(last) {
            break;
        }
        body = rest;
    }
    // No sample starts with a blank line of no-break spaces; pages do.
    &body[body.iter().take_while(|line| is_blank(line) && line.contains('\u{a0}')).count()..]
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}
