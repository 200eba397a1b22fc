//! Saves cases: never over a file, and never twice.

use super::Change;
use crate::error::{At, Result};
use crate::formats::text;
use crate::page::Sample;
use crate::paths::shown;
use crate::workspace::{cases, files, Case, Id};
use std::fs;
use std::path::Path;

/// Above this, the message gives the input's size.
const LARGE_INPUT_BYTES: usize = 1_000_000;

/// How a new case gets its name.
#[derive(Clone, Copy)]
pub enum CaseName<'a> {
    Exactly(&'a str),
    /// The first free one of `PREFIX-1`, `PREFIX-2` and so on.
    Numbered(&'a str),
    /// `sample-N`, or else the first free one of `sample-N-2`, `sample-N-3` and so on.
    Sample(usize),
}

impl CaseName<'_> {
    /// `attempt` counts from 1.
    fn choice(self, attempt: usize) -> Option<String> {
        match (self, attempt) {
            (Self::Exactly(name), 1) => Some(name.into()),
            (Self::Exactly(_), _) => None,
            (Self::Numbered(prefix), _) => Some(format!("{prefix}-{attempt}")),
            (Self::Sample(number), 1) => Some(format!("sample-{number}")),
            (Self::Sample(number), _) => Some(format!("sample-{number}-{attempt}")),
        }
    }

    fn first_free_in(self, folder: &Path) -> Result<String> {
        let files = files::list(folder)?;
        let taken: Vec<String> = files
            .iter()
            .filter_map(|file| file.rsplit_once('.'))
            .map(|(stem, _)| stem.to_lowercase())
            .collect();

        let mut choices = (1..).map_while(|attempt| self.choice(attempt));
        let free = choices.find(|name| !taken.contains(&name.to_lowercase()));
        free.ok_or("a case has that name already; pick another").at(folder)
    }
}

impl Change<'_> {
    pub(super) fn add_samples(&mut self, id: &Id, samples: &[Sample]) -> Result {
        let folder = self.workspace.cases_folder(id);
        self.add_folder(&folder)?;

        // Two samples may be alike, so only the cases from before count as already there.
        let existing = cases::list(&folder, &mut Vec::new())?;
        for (number, Sample { input, output }) in (1..).zip(samples) {
            self.add_case(
                id,
                &existing,
                CaseName::Sample(number),
                input.as_bytes(),
                Some(output.as_bytes()),
            )?;
        }
        Ok(())
    }

    /// Saves the case, unless it is among `existing`.
    pub fn add_case(
        &mut self,
        id: &Id,
        existing: &[Case],
        name: CaseName,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<Case> {
        let input = text::clean(input)?;
        let answer = answer.map(text::clean).transpose()?;

        let twins: Vec<&Case> = existing.iter().filter(|case| holds(&case.input, &input)).collect();
        if let Some(&case) = twins.iter().find(|case| agrees(case, answer.as_deref())) {
            self.done.push(format!("{} is already there", shown(&case.input)));
            return Ok(case.clone());
        }

        let mut case = match twins.into_iter().find(|case| needs_only_an_answer(case)) {
            Some(case) => case.clone(),
            // The input first: alone it is harmless, while an output alone is an error.
            None => self.add_input(id, name, &input)?,
        };

        let mut message = format!("saved {}", shown(&case.input));
        if let Some(answer) = &answer {
            let path = case.input.with_extension("out");
            self.add_file(path.clone(), answer)?;
            case.answer = Some(path);
            message += " and .out";
        }

        if input.len() > LARGE_INPUT_BYTES {
            message += &format!(" ({:.1} MB of input)", input.len() as f64 / f64::from(1 << 20));
        }
        self.done.push(message);
        Ok(case)
    }

    fn add_input(&mut self, id: &Id, name: CaseName, input: &[u8]) -> Result<Case> {
        let folder = self.workspace.cases_folder(id);
        let name = name.first_free_in(&folder)?;
        let path = folder.join(format!("{name}.in"));

        self.add_file(path.clone(), input)?;
        Ok(Case { name, input: path, answer: None })
    }
}

/// Whether a case with the same input already has all that the new one would bring.
fn agrees(case: &Case, answer: Option<&[u8]>) -> bool {
    match (answer, &case.answer) {
        (Some(answer), Some(saved)) => holds(saved, answer),
        (Some(_), None) => false,
        (None, _) => true,
    }
}

/// An input alone is what a killed command leaves.
fn needs_only_an_answer(case: &Case) -> bool {
    case.answer.is_none() && case.input.extension() == Some("in".as_ref())
}

/// Whether the file, once clean, is these bytes.
fn holds(file: &Path, clean: &[u8]) -> bool {
    // UTF-16 and CRLF make a file at most four times its clean size.
    let may_hold = fs::metadata(file).is_ok_and(|file| file.len() / 4 <= clean.len() as u64);
    may_hold
        && fs::read(file).is_ok_and(|bytes| text::clean(&bytes).is_ok_and(|found| found == clean))
}
