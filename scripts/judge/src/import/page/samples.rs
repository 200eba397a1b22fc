//! A page's samples, and how their inputs and outputs are paired.

use crate::formats::text::with_plain_spaces;
use crate::util::error::Result;
use std::collections::BTreeMap;
use std::fmt;

pub const MAX_SAMPLES: usize = 1000;

#[derive(Debug, PartialEq)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SampleSide {
    Input,
    Output,
}

/// One input or one output, with the number of its sample.
pub struct SampleText {
    pub number: u32,
    pub side: SampleSide,
    pub text: String,
}

#[derive(Default)]
struct Pair {
    input: Option<String>,
    output: Option<String>,
}

impl fmt::Display for SampleSide {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Input => "input",
            Self::Output => "output",
        })
    }
}

impl Sample {
    /// Ends every line with LF. No real sample has a no-break space.
    pub(super) fn tidy(&mut self) {
        for text in [&mut self.input, &mut self.output] {
            *text = with_plain_spaces(text).replace("\r\n", "\n");
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
        }
    }

    pub(super) fn cautions(&self, number: usize) -> Vec<String> {
        let mut cautions = Vec::new();

        if [&self.input, &self.output].iter().any(|text| text.contains(['\u{200b}', '\u{feff}'])) {
            cautions.push(format!(
                "sample {number} has a zero-width space, which was kept; check its files"
            ));
        }
        if self.output.trim().is_empty() {
            cautions.push(format!("the output of sample {number} is empty"));
        }
        cautions
    }
}

pub fn pair_up(parts: Vec<SampleText>) -> Result<Vec<Sample>> {
    let mut pairs = BTreeMap::<u32, Pair>::new();
    for SampleText { number, side, text } in parts {
        let pair = pairs.entry(number).or_default();
        let earlier = match side {
            SampleSide::Input => pair.input.replace(text),
            SampleSide::Output => pair.output.replace(text),
        };
        if earlier.is_some() {
            bail!("sample {number} appears twice; give one problem at a time");
        }
    }

    let mut samples = Vec::new();
    for (number, pair) in pairs {
        match (pair.input, pair.output) {
            (Some(input), Some(output)) => samples.push(Sample { input, output }),
            (Some(_), None) => bail!("sample {number} has an input but no output (예제 출력)"),
            (None, _) => bail!("sample {number} has an output but no input (예제 입력)"),
        }
    }
    Ok(samples)
}

pub fn require_few_samples(count: usize) -> Result {
    if count > MAX_SAMPLES {
        bail!("it has more than {MAX_SAMPLES} samples, which no problem's page has");
    }
    Ok(())
}
