//! Takes a problem's title, limits and samples from what the user has in the browser.
//! Everything here is pure: bytes in, a `Page` out.

mod baekjoon_html;
mod baekjoon_text;
pub mod companion;
mod examples;
mod loose_sample;
mod programmers;
mod sample_blocks;
mod tables;
#[cfg(test)]
mod tests;

use crate::error::Result;
use crate::formats::{hangul::has_hangul, is_digits};
use crate::formats::{html, text, MAX_DOCUMENT_BYTES};
use crate::workspace::settings::{MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS};
use crate::workspace::{Id, Kind, Signature};
use std::collections::BTreeMap;

const MAX_SAMPLES: usize = 1000;
/// The number, the title and the limits are among this many first lines.
const TOP_LINES: usize = 1000;
const INTERACTIVE: &str = "the page says interactive (인터랙티브). Its samples are dialogues, so \
    they were not saved. Judging it takes an interactor";
const SPECIAL: &str = "the page says special judge (스페셜 저지): other outputs may be right too. \
    Set float-tolerance or add a checker";
const COMMENT_MARKS: [&str; 6] = ["//!", "///", "//", "#", "*", "--"];

#[derive(Debug, Default, PartialEq)]
pub struct Page {
    /// What it was recognised as.
    pub form: &'static str,
    pub id: Option<Id>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_mb: Option<u64>,
    pub kind: Kind,
    pub samples: Vec<Sample>,
    /// Only a Programmers table has one.
    pub signature: Option<Signature>,
    /// What was left out for certain reasons.
    pub notes: Vec<String>,
    /// What is in doubt, and so the user should look at.
    pub cautions: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

pub fn parse(bytes: &[u8]) -> Result<Page> {
    let source = decode(bytes)?;
    if source.trim_start().starts_with('{') {
        return companion::parse(&source)?.checked();
    }
    let Some((mark, uncommented)) = without_comment_marks(&source) else {
        return parse_document(&source)?.checked();
    };
    let mut page = parse_document(&uncommented)?;
    let doubt = format!("the page seems to be in a comment, so {mark} was removed from each line");
    page.cautions.push(format!("{doubt} of sample 1 and of any others; check their files"));
    page.checked()
}

/// The HTML that a browser puts on the clipboard. On Windows a header before it has the page's URL.
pub fn parse_copied_html(bytes: &[u8]) -> Result<Page> {
    let source = decode(bytes)?;
    let markup = html::parse(&source)?;
    let mut page = if baekjoon_html::recognises(&markup) {
        baekjoon_html::parse(&markup, true)?
    } else if source.contains("입출력 예") && markup.iter().any(|token| token.opens("table")) {
        programmers::parse(&source, &markup)?
    } else {
        return Err("it is not a page of Baekjoon or Programmers".into());
    };
    let mut header = source.lines().take_while(|line| !line.contains('<'));
    let url = header.find_map(|line| line.strip_prefix("SourceURL:"));
    page.id = linked_id(url).or(page.id);
    page.checked()
}

fn decode(bytes: &[u8]) -> Result<String> {
    bail_if!(bytes.len() > MAX_DOCUMENT_BYTES, "it is over 16 MiB, which no problem's page is");
    Some(text::decode(bytes)?).filter(|text| !text.trim().is_empty()).ok_or("it is empty".into())
}

fn parse_document(source: &str) -> Result<Page> {
    let has_headings = source.lines().any(sample_blocks::is_heading);
    // Tags inside a sample do not make a page HTML, so copied text is recognised first.
    if has_headings && !source.contains("sample-input-") {
        return baekjoon_text::parse(source);
    }
    let lower = source.to_ascii_lowercase();
    let has_markup = ["<pre", "<table", "<html", "<div"].iter().any(|tag| lower.contains(tag));
    let markup = if has_markup { html::parse(source)? } else { Vec::new() };
    // A table of limits must not be taken for a table of examples.
    let has_only_limits = source.contains("메모리 제한") && !source.contains("입출력 예");
    if baekjoon_html::recognises(&markup) {
        baekjoon_html::parse(&markup, false)
    } else if has_headings || has_only_limits {
        baekjoon_text::parse(source)
    } else {
        programmers::parse(source, &markup)
    }
}

/// The mark and the comment's text, when the samples' heading and the line below it have one.
fn without_comment_marks(source: &str) -> Option<(&'static str, String)> {
    fn inside<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
        let rest = line.trim_start().strip_prefix(mark)?;
        rest.strip_prefix(' ').or(Some(rest).filter(|rest| rest.is_empty()))
    }
    let is_heading = |line: &str| sample_blocks::is_heading(line) || tables::is_heading(line);
    let mut lines = source.lines().filter(|line| !is_blank(line));
    let heading = lines.find(|line| is_heading(line.trim_start_matches([' ', '/', '!', '-'])))?;
    let below = lines.next()?;
    let has_mark = |mark: &&str| inside(heading, mark).and(inside(below, mark)).is_some();
    let mark = COMMENT_MARKS.into_iter().find(has_mark)?;
    let text = source.lines().filter_map(|line| inside(line, mark)).flat_map(|line| [line, "\n"]);
    Some((mark, text.collect()))
}

impl Page {
    fn checked(mut self) -> Result<Self> {
        self.title = self.title.map(|title| one_line(&title)).filter(|title| !title.is_empty());
        let has_limit = self.time_limit_ms.or(self.memory_limit_mb).is_some();
        if self.kind == Kind::Interactive {
            self.samples.clear();
            self.cautions = vec![INTERACTIVE.into()];
        } else if self.samples.is_empty() && self.title.is_some() && has_limit {
            self.cautions.push("the page has no samples; save a case of your own with add".into());
        } else if self.samples.is_empty() {
            bail!("it looks like {}, but has no samples", self.form);
        }
        if self.kind == Kind::Special {
            self.cautions.push(SPECIAL.into());
        }
        for (number, sample) in (1..).zip(&mut self.samples) {
            for part in [&mut sample.input, &mut sample.output] {
                *part = part.replace("\r\n", "\n");
                if !part.is_empty() && !part.ends_with('\n') {
                    part.push('\n');
                }
                if part.contains(['\u{a0}', '\u{200b}', '\u{feff}']) {
                    let doubt = "has a no-break or zero-width space, which was kept";
                    self.cautions.push(format!("sample {number} {doubt}; check its files"));
                }
            }
            if sample.output.trim().is_empty() {
                self.cautions.push(format!("the output of sample {number} is empty"));
            }
        }
        let limits = [
            ("time", &mut self.time_limit_ms, MAX_TIME_LIMIT_MS),
            ("memory", &mut self.memory_limit_mb, MAX_MEMORY_LIMIT_MB),
        ];
        for (name, limit, most) in limits {
            if limit.take_if(|limit| !(1..=most).contains(limit)).is_some() {
                self.cautions.push(format!("the {name} limit is out of range, and was left out"));
            }
        }
        Ok(self)
    }

    /// Reads limits such as `0.5 초 (추가 시간 없음)` and `128 MB`.
    fn read_limits(&mut self, text: &str) {
        let is_border = |ch: char| !ch.is_ascii_digit() && ch != '.';
        let before = |unit: &str| {
            let mut numbers = text.match_indices(unit).map(|(at, _)| text[..at].trim_end());
            numbers.find_map(|start| start.rsplit(is_border).next()?.parse::<f64>().ok())
        };
        self.time_limit_ms = before("초").map(|seconds| (seconds * 1000.0).round() as u64);
        self.memory_limit_mb = before("MB").map(|megabytes| megabytes as u64);
        if text.contains("하단 참고") {
            self.cautions.push("some languages have other limits (하단 참고); check Rust's".into());
        }
    }
}

/// Joins the parts, each a sample's number, whether it is the output, and its text.
fn pair_up(parts: Vec<(u32, bool, String)>) -> Result<Vec<Sample>> {
    let mut pairs = BTreeMap::<u32, [Option<String>; 2]>::new();
    for (number, is_output, text) in parts {
        let earlier = pairs.entry(number).or_default()[usize::from(is_output)].replace(text);
        bail_if!(earlier.is_some(), "sample {number} appears twice; give one problem at a time");
    }
    let sample = |(number, pair): (u32, [Option<String>; 2])| match pair {
        [Some(input), Some(output)] => Ok(Sample { input, output }),
        [Some(_), None] => Err(format!("sample {number} has an input but no output (예제 출력)")),
        _ => Err(format!("sample {number} has an output but no input (예제 입력)")),
    };
    pairs.into_iter().map(sample).collect()
}

fn require_few_samples(count: usize) -> Result {
    bail_if!(count > MAX_SAMPLES, "it has more than {MAX_SAMPLES} samples, which no page has");
    Ok(())
}

/// A title goes into a comment, where rustc allows no line break and no direction mark.
fn one_line(text: &str) -> String {
    let is_mark = |ch| matches!(ch, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_gap = |ch: char| ch.is_whitespace() || ch.is_control() || is_mark(ch);
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).take(200).collect();
    words.join(" ").chars().take(200).collect::<String>().trim_end().into()
}

/// The one Baekjoon or Programmers problem that these lines link to.
fn linked_id<'a>(lines: impl IntoIterator<Item = &'a str>) -> Option<Id> {
    let ends_link = |ch: char| !ch.is_ascii_graphic() || "()[]<>\"".contains(ch);
    let words = lines.into_iter().flat_map(|line| line.split(ends_link));
    let sites = ["acmicpc.net/", "boj.kr/", "programmers.co.kr/"];
    let links = words.filter(|word| sites.iter().any(|site| word.contains(site)));
    only(links.filter_map(|link| Id::from_url(link).ok()).filter(|id| id.url().is_some()))
}

/// The id that all agree on. When they differ, the page's own cannot be told.
fn only(mut ids: impl Iterator<Item = Id>) -> Option<Id> {
    ids.next().filter(|first| ids.all(|id| id == *first))
}

/// The text before the first wanted line, and the text from that line on.
fn split_at_line(text: &str, mut is_wanted: impl FnMut(&str) -> bool) -> (&str, &str) {
    let before =
        text.split_inclusive('\n').take_while(|line| !is_wanted(line.trim_end_matches('\n')));
    text.split_at(before.map(str::len).sum())
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// Whether a text from Markdown still seems to have a tag or an entity in it.
fn has_html(text: &str) -> bool {
    let has_entity = text.split('&').skip(1).any(|rest| rest.chars().take(8).any(|ch| ch == ';'));
    has_entity || ["</", "<br", "<pre", "<code", "<img"].iter().any(|tag| text.contains(tag))
}

/// A line without the marks of a Markdown heading or of bold text.
fn plain(line: &str) -> &str {
    line.trim_matches(|ch: char| ch.is_whitespace() || "#*:".contains(ch))
}
