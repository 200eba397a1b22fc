//! Saves a page's samples. One that is in doubt gives way to a better copy of it.

use super::stored_cases::StoredCases;
use super::{CaseName, NewCase, Transaction};
use crate::formats::{Text, TextKind};
use crate::import::page::{Page, Sample};
use crate::util::error::Result;
use crate::util::paths::shown;
use crate::workspace::{Case, Doubt, Doubts, Id};
use std::collections::HashMap;

/// What an explanation may have added to a sample from text.
const MOST_EXTRA_BYTES: u64 = 1 << 20;

/// A sample from an earlier import.
struct StoredSample {
    case: Case,
    output: String,
    /// It is in doubt, and so the user has not edited it.
    can_be_replaced: bool,
}

enum SampleAction<'a> {
    Add,
    Keep(&'a Case),
    Replace(&'a Case),
}

impl Transaction<'_> {
    pub(super) fn add_samples(&mut self, id: &Id, page: &Page) -> Result {
        self.add_folder(&self.workspace.cases_folder(id))?;

        // Two samples may be alike, so only the cases from before count as already there.
        let mut stored = self.cases_of(id)?;
        let earlier = earlier_samples(&stored, page)?;
        let actions = plan(page, &earlier);

        for (number, (sample, action)) in (1..).zip(page.samples.iter().zip(actions)) {
            let (input, answer) = (text(&sample.input), page.answer_of(sample).map(text));
            let mut new =
                NewCase { name: CaseName::Sample(number), input, answer, doubt: page.doubt };

            match action {
                SampleAction::Keep(case) => {
                    self.done.push(format!("{} is already there", shown(&case.input)))
                }
                SampleAction::Replace(case) => {
                    self.save_doubt(&stored.folder_of(case), &mut new)?;
                    self.replace_sample(case, sample)?;
                }
                SampleAction::Add => {
                    let duplicate = stored.duplicate_of(&mut new)?;
                    self.save(&mut stored, new, duplicate)?;
                }
            }
        }
        Ok(())
    }

    fn replace_sample(&mut self, case: &Case, sample: &Sample) -> Result {
        if let Some(answer) = &case.answer {
            self.replace(answer, sample.output.as_bytes())?;
        }
        self.replace(&case.input, sample.input.as_bytes())?;

        self.done.push(format!(
            "replaced {} and .out, which may not have been exact",
            shown(&case.input)
        ));
        Ok(())
    }
}

/// What to do with each sample of the page.
fn plan<'a>(page: &Page, earlier: &'a HashMap<String, Vec<StoredSample>>) -> Vec<SampleAction<'a>> {
    let mut unclaimed: HashMap<_, _> =
        earlier.iter().map(|(input, alike)| (input, alike.iter())).collect();
    let mut actions = Vec::new();

    for sample in &page.samples {
        let duplicate = unclaimed.get_mut(&stripped(&sample.input)).and_then(Iterator::next);
        actions.push(match duplicate {
            Some(duplicate) if page.answer_of(sample).is_none() => {
                SampleAction::Keep(&duplicate.case)
            }
            Some(duplicate) if is_no_better(sample, page.doubt, &duplicate.output) => {
                SampleAction::Keep(&duplicate.case)
            }
            Some(duplicate) if duplicate.can_be_replaced => SampleAction::Replace(&duplicate.case),
            _ => SampleAction::Add,
        });
    }
    actions
}

/// Whether the sample may be only a damaged copy of the stored output.
fn is_no_better(sample: &Sample, doubt: Option<Doubt>, stored: &str) -> bool {
    match doubt {
        Some(Doubt::GuessedBorders) => sample.output.starts_with(stored) && !stored.is_empty(),
        Some(Doubt::StrippedLines) => stripped(&sample.output) == stripped(stored),
        Some(Doubt::BorrowedSpacing) | None => false,
    }
}

/// By their stripped inputs. A far larger one is no copy of the page's, and is only compared as a stream.
fn earlier_samples(
    stored: &StoredCases,
    page: &Page,
) -> Result<HashMap<String, Vec<StoredSample>>> {
    let longest = page.samples.iter().map(|sample| sample.input.len() + sample.output.len()).max();
    let most_bytes = MOST_EXTRA_BYTES + 4 * longest.unwrap_or(0) as u64;
    let mut samples = HashMap::<String, Vec<StoredSample>>::new();

    for case in stored.cases.iter().cloned() {
        let is_near = case.input_bytes() + case.answer_bytes() <= most_bytes;
        if case.answer.is_none() || !case.name.starts_with("sample-") || !is_near {
            continue;
        }

        let input = Text::open(&case.input, TextKind::Saved)?.into_string()?;
        let output = case.answer_text()?.into_string()?;
        let can_be_replaced = Doubts::read(&stored.folder_of(&case))?.about(&case)?.is_some();
        samples.entry(stripped(&input)).or_default().push(StoredSample {
            case,
            output,
            can_be_replaced,
        });
    }
    Ok(samples)
}

/// Without the white space that text or Competitive Companion can lose or add.
fn stripped(text: &str) -> String {
    text.trim_matches('\n').trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

fn text(sample: &str) -> Text<'_> {
    Text::of(sample.as_bytes(), TextKind::Saved)
}
