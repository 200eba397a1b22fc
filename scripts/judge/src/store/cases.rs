//! Saves cases: never over a file, and never twice.

use super::*;
use crate::formats::text;
use crate::page::Sample;
use crate::workspace::{cases, Case};

impl Change<'_> {
    pub(super) fn add_samples(&mut self, id: &Id, samples: &[Sample]) -> Result {
        self.add_folder(&self.workspace.cases_folder(id))?;
        // Two samples may be alike, so only the cases from before count as already there.
        let existing = cases::list(&self.workspace.cases_folder(id), &mut Vec::new())?;
        for (number, Sample { input, output }) in (1..).zip(samples) {
            let copies = (2..).map(|copy| format!("sample-{number}-{copy}"));
            let names = std::iter::once(format!("sample-{number}")).chain(copies);
            self.add_case(id, &existing, names, input.as_bytes(), Some(output.as_bytes()))?;
        }
        Ok(())
    }

    /// Saves the case under the first of `names` that no file uses, unless it is among `existing`.
    pub fn add_case(
        &mut self,
        id: &Id,
        existing: &[Case],
        mut names: impl Iterator<Item = String>,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<Case> {
        let input = text::clean(input)?;
        let answer = answer.map(text::clean).transpose()?;
        let twins: Vec<&Case> = existing.iter().filter(|case| holds(&case.input, &input)).collect();
        let is_same = |case: &Case| match (&answer, &case.answer) {
            (Some(answer), saved) => saved.as_ref().is_some_and(|file| holds(file, answer)),
            (None, _) => true,
        };
        if let Some(&case) = twins.iter().find(|case| is_same(case)) {
            self.done.push(format!("{} is already there", shown(&case.input)));
            return Ok(case.clone());
        }
        // An input alone is what a killed command leaves. It only needs its output.
        let is_alone =
            |case: &Case| case.answer.is_none() && case.input.extension() == Some("in".as_ref());
        let mut case = match twins.into_iter().find(|case| is_alone(case)) {
            Some(case) => case.clone(),
            None => {
                let folder = self.workspace.cases_folder(id);
                let files = crate::workspace::files::list(&folder)?;
                let stem = |file: &String| Some(file.rsplit_once('.')?.0.to_lowercase());
                let taken: Vec<String> = files.iter().filter_map(stem).collect();
                let name = names.find(|name| !taken.contains(&name.to_lowercase()));
                let name = name.ok_or("a case has that name already; pick another").at(&folder)?;
                let case = Case { input: folder.join(format!("{name}.in")), name, answer: None };
                // The input first: alone it is harmless, while an output alone is an error.
                self.add_file(case.input.clone(), &input)?;
                case
            }
        };
        let mut message = format!("saved {}", shown(&case.input));
        if let Some(answer) = &answer {
            self.add_file(case.answer.insert(case.input.with_extension("out")).clone(), answer)?;
            message += " and .out";
        }
        if input.len() > 1_000_000 {
            message += &format!(" ({:.1} MB of input)", input.len() as f64 / f64::from(1 << 20));
        }
        self.done.push(message);
        Ok(case)
    }
}

/// Whether the file, once clean, is these bytes.
fn holds(file: &Path, clean: &[u8]) -> bool {
    // UTF-16 and CRLF make a file at most four times its clean size.
    let may_hold = fs::metadata(file).is_ok_and(|file| file.len() / 4 <= clean.len() as u64);
    may_hold && fs::read(file).is_ok_and(|bytes| text::clean(&bytes).is_ok_and(|it| it == clean))
}
