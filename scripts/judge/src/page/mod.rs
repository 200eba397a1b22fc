//! Takes a problem's title, limits and samples from what the user has in the browser.
//! Everything here is pure: bytes in, a `Page` out.

mod baekjoon_html;
mod baekjoon_text;
pub mod companion;
mod examples;
mod programmers;
mod tables;
#[cfg(test)]
mod tests;

use crate::error::Result;
use crate::formats::{html, text, MAX_DOCUMENT_BYTES};
use crate::workspace::id::Id;
use crate::workspace::settings::{MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS};
pub use examples::{Signature, Type};

const MAX_SAMPLES: usize = 1000;
const SPECIAL_JUDGE: &str =
    "the page says special judge (스페셜 저지): other outputs may be right too. Set float-tolerance or add a checker";
const INTERACTIVE: &str =
    "the page says interactive (인터랙티브): its samples are dialogues, and judging it takes an interactor";

#[derive(Debug, Default, PartialEq)]
pub struct Page {
    /// What it was recognised as.
    pub form: &'static str,
    pub id: Option<Id>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_mb: Option<u64>,
    pub samples: Vec<Sample>,
    /// Only a Programmers table has one.
    pub signature: Option<Signature>,
    /// Every guess, and everything else that the user should look at.
    pub cautions: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

pub fn parse(bytes: &[u8]) -> Result<Page> {
    if bytes.len() > MAX_DOCUMENT_BYTES {
        return Err("it is over 16 MiB, which no problem's page is".into());
    }
    let source = text::decode(bytes)?;
    if source.trim().is_empty() {
        return Err("it is empty".into());
    }
    let has_headings = baekjoon_text::has_samples(&source);
    // Tags inside a sample do not make a page HTML, so copied text is recognised first.
    let page = if source.trim_start().starts_with('{') {
        companion::parse(&source)?
    } else if has_headings && !source.contains("sample-input-") {
        baekjoon_text::parse(&source)?
    } else {
        let lower = source.to_ascii_lowercase();
        let has_markup = ["<pre", "<table", "<html", "<div"].iter().any(|tag| lower.contains(tag));
        let markup = if has_markup { html::parse(&source)? } else { Vec::new() };
        if baekjoon_html::recognises(&markup) {
            baekjoon_html::parse(&markup)?
        } else if has_headings || (source.contains("메모리 제한") && !source.contains("입출력"))
        {
            // Its table of limits must not be taken for a table of examples.
            baekjoon_text::parse(&source)?
        } else {
            programmers::parse(&source, &markup)?
        }
    };
    page.checked()
}

impl Page {
    fn checked(mut self) -> Result<Self> {
        if self.samples.is_empty() {
            return Err(format!("it looks like {}, but has no samples", self.form));
        }
        require_few_samples(self.samples.len())?;
        for (number, sample) in (1..).zip(&mut self.samples) {
            for part in [&mut sample.input, &mut sample.output] {
                *part = part.replace("\r\n", "\n");
                if !part.is_empty() && !part.ends_with('\n') {
                    part.push('\n');
                }
            }
            if sample.output.trim().is_empty() {
                self.cautions.push(format!("the output of sample {number} is empty"));
            }
        }
        for (name, limit, most) in [
            ("time", &mut self.time_limit_ms, MAX_TIME_LIMIT_MS),
            ("memory", &mut self.memory_limit_mb, MAX_MEMORY_LIMIT_MB),
        ] {
            if limit.take_if(|limit| !(1..=most).contains(limit)).is_some() {
                self.cautions
                    .push(format!("the page's {name} limit is out of range, and was left out"));
            }
        }
        self.title = self.title.map(|title| one_line(&title)).filter(|title| !title.is_empty());
        Ok(self)
    }

    /// Reads limits such as `0.5 초 (추가 시간 없음)` and `128 MB`.
    fn read_limits(&mut self, text: &str) {
        let before = |unit: &str| {
            let numbers = text.match_indices(unit).map(|(at, _)| text[..at].trim_end());
            let mut numbers = numbers
                .filter_map(|start| start.rsplit(|c: char| !c.is_ascii_digit() && c != '.').next());
            numbers.find_map(|number| number.parse::<f64>().ok())
        };
        self.time_limit_ms = before("초").map(|seconds| (seconds * 1000.0).round() as u64);
        self.memory_limit_mb = before("MB").map(|megabytes| megabytes as u64);
        if text.contains("하단 참고") {
            self.cautions.push(
                "the page has other limits for some languages (하단 참고); check Rust's".into(),
            );
        }
    }
}

fn require_few_samples(count: usize) -> Result<()> {
    match count {
        ..=MAX_SAMPLES => Ok(()),
        _ => Err(format!("it has more than {MAX_SAMPLES} samples, which no problem's page has")),
    }
}

/// Without the controls that could end a comment, and the direction marks that rustc refuses in one.
fn one_line(text: &str) -> String {
    let is_gap = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(200).collect::<String>().trim_end().into()
}

/// The Baekjoon or Programmers problem that the first such link in these lines names.
fn linked_id<'a>(lines: impl IntoIterator<Item = &'a str>) -> Option<Id> {
    let words = lines
        .into_iter()
        .flat_map(|line| line.split(|c: char| !c.is_ascii_graphic() || "()[]<>\"".contains(c)));
    let links = words.filter(|word| {
        ["acmicpc.net/", "boj.kr/", "programmers.co.kr/"].iter().any(|site| word.contains(site))
    });
    links.filter_map(|link| Id::from_url(link).ok()).find(|id| id.url().is_some())
}

/// A line without the marks of a Markdown heading or of bold text.
fn plain(line: &str) -> &str {
    line.trim_matches(|letter: char| letter.is_whitespace() || "#*:".contains(letter))
}
