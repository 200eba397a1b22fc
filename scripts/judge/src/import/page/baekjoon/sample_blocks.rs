//! Splits text at the headings of Baekjoon's samples, and reads a sample that has exact borders.

use crate::formats::html;
use crate::import::page::lines::{is_blank, plain, split_at_line};
use crate::import::page::samples::{require_few_samples, SampleSide};
use crate::util::error::Result;

/// All that stands under the heading of one input or output.
pub struct SampleBlock {
    pub number: u32,
    pub side: SampleSide,
    pub is_last: bool,
    /// False for `입력 2` under a common heading.
    has_own_heading: bool,
    /// Its heading has Markdown's marks.
    pub is_markdown: bool,
    /// The sample, if it is in a code fence, `<pre>` or `<code>`.
    pub enclosed: Option<String>,
    /// The rest of the text up to the next heading.
    pub loose: String,
    pub cautions: Vec<&'static str>,
}

/// `예제 입력 1 복사` and the like.
struct Heading {
    side: SampleSide,
    number: Option<u32>,
}

pub fn is_heading(line: &str) -> bool {
    Heading::read(line, "예제").is_some()
}

/// One heading `예제 입력` may stand over `입력 1`, `입력 2` and so on.
fn is_inner_heading(line: &str) -> bool {
    Heading::read(line, "").is_some_and(|heading| heading.number.is_some())
}

impl Heading {
    fn read(line: &str, prefix: &str) -> Option<Self> {
        let rest = plain(line).strip_prefix(prefix)?.trim_start();
        let (side, rest) = match rest.strip_prefix("입력") {
            Some(rest) => (SampleSide::Input, rest),
            None => (SampleSide::Output, rest.strip_prefix("출력")?),
        };

        let number = match plain(rest.trim_end_matches("복사")) {
            "" => None,
            digits => Some(digits.parse().ok()?),
        };
        Some(Self { side, number })
    }
}

/// `text` starts with a heading.
pub fn split(mut text: &str) -> Result<Vec<SampleBlock>> {
    let mut blocks: Vec<SampleBlock> = Vec::new();

    while let Some((line, below)) = text.split_once('\n') {
        let Some(heading) = Heading::read(line, "예제").or(Heading::read(line, "")) else {
            break;
        };
        let earlier = blocks.iter().filter(|block| block.side == heading.side);
        let mut block = SampleBlock::under(
            line,
            heading.side,
            heading.number.unwrap_or_else(|| earlier.count() as u32 + 1),
        );

        let below = block.read_enclosed(below.strip_prefix("복사\n").unwrap_or(below))?;
        let is_in_group = heading.number.is_none() || !block.has_own_heading;
        let (loose, rest) = split_at_line(below, |line| {
            is_heading(line) || (is_in_group && is_inner_heading(line))
        });
        text = rest;

        let is_empty = block.enclosed.is_none() && is_blank(loose);
        let only_heads_a_group = heading.number.is_none()
            && is_empty
            && rest.lines().next().is_some_and(is_inner_heading);
        if only_heads_a_group {
            continue;
        }

        block.set_loose(loose);
        block.is_last = rest.is_empty();
        blocks.push(block);
        require_few_samples(blocks.len().div_ceil(2))?;
    }
    Ok(blocks)
}

impl SampleBlock {
    fn under(heading: &str, side: SampleSide, number: u32) -> Self {
        Self {
            number,
            side,
            is_last: false,
            has_own_heading: is_heading(heading),
            is_markdown: heading.trim_start().starts_with(['#', '*']),
            enclosed: None,
            loose: String::new(),
            cautions: Vec::new(),
        }
    }

    fn set_loose(&mut self, text: &str) {
        self.loose = text.into();
        if self.is_markdown {
            for tag in ["<br>", "<br/>", "<br />"] {
                self.loose = self.loose.replace(&format!("{tag}\n"), "\n").replace(tag, "\n");
            }
        }

        if self.side == SampleSide::Input
            && self.enclosed.is_some()
            && self.loose.contains(char::is_alphanumeric)
        {
            self.cautions.push("has more text after its code block, which was left out");
        }
    }

    /// Reads the code block that `text` starts with, if it does, and returns what follows.
    fn read_enclosed<'a>(&mut self, text: &'a str) -> Result<&'a str> {
        let (_, from_first) = split_at_line(text, |line| !is_blank(line));
        let (first, below) = from_first.split_once('\n').unwrap_or_default();

        if let Some(fence) = self.opening_fence(first.trim()) {
            let indent = &first[..first.len() - first.trim_start().len()];
            return self.read_fenced(fence, indent, below);
        }

        // In copied text, tags may be the sample itself.
        for name in ["pre", "code"] {
            if self.is_markdown && first.trim().starts_with(&format!("<{name}")) {
                return self.read_element(name, from_first.trim_start());
            }
        }
        Ok(text)
    }

    fn opening_fence<'a>(&self, line: &'a str) -> Option<&'a str> {
        // In copied text, ~~~ may be the sample itself.
        let mark = if self.is_markdown && line.starts_with('~') { '~' } else { '`' };
        let language = line.trim_start_matches(mark);
        let fence = &line[..line.len() - language.len()];

        (fence.len() >= 3 && !language.contains(mark)).then_some(fence)
    }

    fn read_fenced<'a>(&mut self, fence: &str, indent: &str, text: &'a str) -> Result<&'a str> {
        let (inside, from_closing) = split_at_line(text, |line| {
            line.trim().starts_with(fence) && line.trim().chars().all(|ch| fence.starts_with(ch))
        });
        let (_, rest) =
            from_closing.split_once('\n').ok_or("a sample's code fence is not closed")?;

        let lines =
            inside.split_inclusive('\n').map(|line| line.strip_prefix(indent).unwrap_or(line));
        self.enclosed = Some(lines.collect());
        Ok(rest)
    }

    fn read_element<'a>(&mut self, name: &str, text: &'a str) -> Result<&'a str> {
        let Some((element, rest)) = text.split_once(&format!("</{name}>")) else {
            bail!("a sample's <{name}> is not closed");
        };

        let tokens = html::parse(element)?;
        let has_other_tag = tokens.iter().any(|token| {
            token.text().is_none() && !["pre", "code", "br"].iter().any(|name| token.is(name))
        });
        if has_other_tag || element.contains("<!--") {
            self.cautions.push("has a tag, or a < that looks like one, which was removed");
        }

        let sample = html::text(&tokens)?;
        self.enclosed = Some(sample.strip_prefix('\n').unwrap_or(&sample).into());
        Ok(rest)
    }
}
