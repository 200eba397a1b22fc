//! Takes a problem's title, limits and samples from what the user has in the browser.
//! Everything here is pure: bytes in, a `Page` out.

mod baekjoon;
pub mod companion;
mod lines;
mod links;
mod programmers;
mod recognise;
mod samples;
#[cfg(test)]
mod tests;

pub use baekjoon::loose_sample::starts_with_border;
pub use recognise::{parse, parse_copied_html};
pub use samples::Sample;

use crate::formats::text::with_plain_spaces;
use crate::util::error::Result;
use crate::workspace::settings::{MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS};
use crate::workspace::signature::Signature;
use crate::workspace::url::public_part;
use crate::workspace::{Doubt, Id, JudgeKind, Problem};
use baekjoon::languages::ProblemLabels;
use baekjoon::tolerance::{self, AllowedError};
use samples::{SampleSide, SampleText};
use std::fmt;

const LONGEST_TITLE: usize = 200;
const INTERACTIVE: &str = "the page says interactive (인터랙티브). Its samples are dialogues, so \
    they were not saved. Judging it takes an interactor, and stress creates a starter";
const TWO_STEPS: &str =
    "the page says 투 스텝. The runner cannot judge this kind of problem, so its \
    samples were not saved";

/// What a page was recognised as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageFormat {
    BaekjoonHtml,
    BaekjoonText,
    Programmers,
    Companion,
}

/// What a problem's page says, as far as the workspace stores it.
#[derive(Debug, Default, PartialEq)]
pub struct Page {
    /// `None` for the empty page of a problem that is created by its id alone.
    pub format: Option<PageFormat>,
    pub id: Option<Id>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_mb: Option<u64>,
    pub kind: JudgeKind,
    /// 6, when an absolute or a relative error of 1e-6 is allowed.
    pub tolerance_power: Option<u8>,
    pub samples: Vec<Sample>,
    /// How the samples may differ from the real ones.
    pub doubt: Option<Doubt>,
    /// Why the samples were left out: passing them would show nothing.
    unusable_samples: Option<String>,
    /// Only a Programmers table has one.
    pub signature: Option<Signature>,
    /// The id of the problems that Competitive Companion sent together, if there are several.
    pub batch: Option<String>,
    restrictions: ProblemLabels,
    /// What was left out for certain reasons.
    pub notes: Vec<String>,
    /// What is in doubt, and so the user should look at.
    pub cautions: Vec<String>,
}

impl fmt::Display for PageFormat {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::BaekjoonHtml => "a Baekjoon page (HTML)",
            Self::BaekjoonText => "a Baekjoon page (text)",
            Self::Programmers => "a Programmers examples table",
            Self::Companion => "Competitive Companion's JSON",
        })
    }
}

impl Page {
    fn new(format: PageFormat) -> Self {
        Self { format: Some(format), ..Self::default() }
    }

    /// What to call it in a message.
    pub fn description(&self) -> String {
        self.format.map_or("an empty page".into(), |format| format.to_string())
    }

    /// Baekjoon's labels stand beside the title.
    pub fn shows_kind(&self) -> bool {
        self.title.is_some() && self.format != Some(PageFormat::Companion)
    }

    /// Competitive Companion sends a blank output where the page has none.
    pub fn answer_of<'s>(&self, sample: &'s Sample) -> Option<&'s str> {
        let is_missing =
            self.format == Some(PageFormat::Companion) && sample.output.trim().is_empty();
        (!is_missing).then_some(&sample.output)
    }

    /// Whether or not they can be cases.
    pub fn has_samples(&self) -> bool {
        !self.samples.is_empty() || self.unusable_samples.is_some()
    }

    /// For a second solution, whose main.rs starts with the first one's header and signature.
    pub fn complete_from(&mut self, first: &Problem) {
        let title = Some(one_line(&first.settings.title)).filter(|title| !title.is_empty());
        self.title = self.title.take().or(title);
        self.url = self.url.take().or(first.settings.url.as_deref().map(public_part));
        self.signature = first.signature().or(self.signature.take());
    }

    /// Baekjoon hides an empty input, so a copy that has the page's top may have outputs alone.
    fn take_samples(&mut self, mut parts: Vec<SampleText>) -> Result {
        let has_top = self.title.is_some() && self.time_limit_ms.is_some();

        if let (true, [SampleText { number, side: SampleSide::Output, .. }]) = (has_top, &parts[..])
        {
            parts.push(SampleText {
                number: *number,
                side: SampleSide::Input,
                text: String::new(),
            });
            self.notes.push("the page shows no input, so the sample's input is empty".into());
        }

        self.samples = samples::pair_up(parts)?;
        Ok(())
    }

    /// The last step for a page of any form.
    fn checked(mut self) -> Result<Self> {
        self.title = self.title.map(|title| one_line(&title)).filter(|title| !title.is_empty());

        if self.kind == JudgeKind::Interactive {
            self.unusable_samples = Some(INTERACTIVE.into());
        } else if self.restrictions.has_two_steps() {
            self.unusable_samples = Some(TWO_STEPS.into());
        }

        if let Some(cause) = &self.unusable_samples {
            self.samples.clear();
            self.cautions = vec![cause.clone()];
        } else if self.samples.is_empty() {
            let has_limit = self.time_limit_ms.is_some() || self.memory_limit_mb.is_some();
            if self.title.is_none() || !has_limit {
                bail!("it looks like {}, but has no samples", self.description());
            }
            self.cautions.push("the page has no samples; save a case of your own with add".into());
        }

        self.cautions.extend(self.restrictions.about_languages());
        if self.kind == JudgeKind::Plain && self.restrictions.is_scored() {
            self.kind = JudgeKind::Special;
        }
        for (number, sample) in (1..).zip(&mut self.samples) {
            sample.tidy();
            self.cautions.extend(sample.cautions(number));
        }

        self.time_limit_ms = self.in_range("time", self.time_limit_ms, MAX_TIME_LIMIT_MS);
        self.memory_limit_mb = self.in_range("memory", self.memory_limit_mb, MAX_MEMORY_LIMIT_MB);

        // A message may quote the page, and a no-break space would be shown as its code.
        for message in self.notes.iter_mut().chain(&mut self.cautions) {
            *message = with_plain_spaces(message);
        }
        Ok(self)
    }

    fn in_range(&mut self, name: &str, limit: Option<u64>, most: u64) -> Option<u64> {
        if !(1..=most).contains(&limit?) {
            self.cautions.push(format!("the {name} limit is out of range, and was left out"));
            return None;
        }
        limit
    }

    /// Without a special judge, decimals must match as text whatever the statement says.
    fn read_tolerance(&mut self, output_section: &str) {
        if self.kind != JudgeKind::Special {
            return;
        }

        match tolerance::find(output_section) {
            Some(AllowedError::Either(power)) => {
                self.tolerance_power = Some(power);
                self.notes.push(format!(
                    "the page allows an absolute or relative error: float-tolerance = 1e-{power}"
                ));
            }
            Some(AllowedError::Other(sentence)) => self.cautions.push(format!(
                "no float-tolerance was stored, since it could pass more than the judge does. \
                 The page says: {sentence:.300}"
            )),
            None => {}
        }
    }

    /// Reads limits such as `0.5 초 (추가 시간 없음)` and `128 MB`.
    fn read_limits(&mut self, text: &str) {
        self.time_limit_ms =
            number_before("초", text).map(|seconds| (seconds * 1000.0).round() as u64);
        self.memory_limit_mb = number_before("MB", text).map(|megabytes| megabytes as u64);
    }
}

fn number_before(unit: &str, text: &str) -> Option<f64> {
    text.match_indices(unit).find_map(|(at, _)| {
        let before = text[..at].trim_end();
        before.rsplit(|ch: char| !ch.is_ascii_digit() && ch != '.').next()?.parse().ok()
    })
}

/// A title goes into a comment, where rustc allows no line break and no direction mark.
fn one_line(text: &str) -> String {
    let words: Vec<&str> = text
        .split(|ch: char| ch.is_whitespace() || ch.is_control() || is_direction_mark(ch))
        .filter(|word| !word.is_empty())
        .take(LONGEST_TITLE)
        .collect();

    let title: String = words.join(" ").chars().take(LONGEST_TITLE).collect();
    title.trim_end().into()
}

fn is_direction_mark(ch: char) -> bool {
    matches!(ch, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
